import shutil
import socket
import sys

import numpy as np
import pytest

from semproj import SemprojError, load_space, project, rate
from semproj.encoders import load_encoder

WORDS = ["(", ")", "a", "very", "animal", "small", "tiny", "large", "huge"]
WORDS += ["polar", "bear", "whale", "rat"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A tiny BERT with random weights."""
    torch = pytest.importorskip("torch", reason="needs the transformers extra")
    transformers = pytest.importorskip("transformers", reason="needs the transformers extra")
    path = tmp_path_factory.mktemp("tiny-bert")
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS]
    (path / "vocab.txt").write_text("\n".join(vocabulary))
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}
    config = transformers.BertConfig(vocab_size=len(vocabulary), num_hidden_layers=1, **sizes)
    transformers.BertModel(config).save_pretrained(path)
    return path


def test_a_vector_is_the_mean_of_the_last_layer_whatever_its_batch(folder):
    from transformers import AutoModel, AutoTokenizer

    texts = ["a very large polar bear", "rat", "polar bear"]
    model, tokenizer = AutoModel.from_pretrained(folder), AutoTokenizer.from_pretrained(folder)
    alone = [model(**tokenizer(text, return_tensors="pt"))[0][0].mean(0).tolist() for text in texts]
    space = load_space(folder)
    np.testing.assert_allclose(space.embed(texts, unit=False), alone, atol=1e-5)
    np.testing.assert_allclose(space.embed(["polar_bear"], unit=False), alone[2:], atol=1e-5)


def test_rate_puts_the_category_in_the_text(folder):
    poles = {"low_adjectives": ["small", "tiny"], "high_adjectives": ["large", "huge"]}
    table = rate(["rat", "whale"], **poles, method="adjective", space=folder, context="animal")
    embed = load_encoder(folder).embed
    ends = [embed([f"a very {word} animal" for word in pole]) for pole in poles.values()]
    expected = project(embed(["rat (animal)", "whale (animal)"]), *ends)
    np.testing.assert_allclose(table["score"], expected, atol=1e-3)
    mixed = [rate("rat", **poles, space=["web", folder], context=c) for c in ("animal", None)]
    assert mixed[0].loc["rat", "score"] != pytest.approx(mixed[1].loc["rat", "score"])


def test_a_long_text_is_refused_and_never_cut(folder):
    with pytest.raises(SemprojError, match="more than 128 tokens"):
        load_encoder(folder).embed(["rat", "very " * 200])


def test_offline_opens_no_connection(folder, monkeypatch, tmp_path):
    cached = tmp_path / "models--somebody--tiny"
    shutil.copytree(folder, cached / "snapshots" / "abc")
    (cached / "refs").mkdir()
    (cached / "refs" / "main").write_text("abc")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    attempts = []

    def refuse(*arguments, **_):
        attempts.append(arguments)
        raise OSError("no network in tests")

    monkeypatch.setenv("SEMPROJ_OFFLINE", "1")
    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)
    with pytest.raises(SemprojError, match="SEMPROJ_OFFLINE"):
        load_encoder("nobody/not-downloaded")
    assert load_encoder("somebody/tiny").embed(["rat"]).shape == (1, 16)
    assert not attempts


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(SemprojError, match="'transformers' extra"):
        load_encoder("somebody/some-model")
