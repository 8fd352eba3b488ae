"""Rating 100 words from a vector file, against gensim's load and look-up. Whole processes."""

import tempfile
from pathlib import Path

import numpy as np

from benchmarks.processes import compared, measure

GENSIM = """
import sys
from gensim.models import KeyedVectors
path, *words = sys.argv[1:]
vectors = KeyedVectors.load_word2vec_format(path, binary=path.endswith("bin"))[words]
print(vectors[6:] @ (vectors[3:6].mean(axis=0) - vectors[:3].mean(axis=0)))
"""


def made_up_words(count: int) -> list[str]:
    """Distinct words of seven letters."""
    codes = np.random.default_rng(0).choice(26**7, count, replace=False)
    letters = codes[:, None] // 26 ** np.arange(7) % 26 + ord("a")
    return letters.astype(np.uint8).view("S7").ravel().astype(str).tolist()


def write_vectors(path: Path, words: list[str]) -> None:
    """Random vectors with GloVe's five digits. They repeat, which helps neither reader."""
    vectors = np.random.default_rng(0).normal(0, 0.4, (1999, 300)).astype("<f4")
    rows = [
        row.tobytes() if path.suffix == ".bin" else " ".join(f"{x:.5g}" for x in row).encode()
        for row in vectors
    ]
    with path.open("wb") as file:
        file.write(b"%d 300\n" % len(words))
        for index, word in enumerate(words):
            file.write(b"%s %s\n" % (word.encode(), rows[index % len(rows)]))


def run(quick: bool) -> list[dict]:
    cases = [(10_000, "txt", {"s": 2})]
    if not quick:
        cases += [(400_000, "txt", {"s": 20, "MB": 5}), (400_000, "bin", {"s": 2, "MB": 5})]
    rows = []
    for count, ending, goals in cases:
        with tempfile.TemporaryDirectory() as folder:
            path, words = Path(folder) / f"vectors.{ending}", made_up_words(count)
            write_vectors(path, words)
            asked = words[:: count // 106][:106]
            poles = "--low", ",".join(asked[:3]), "--high", ",".join(asked[3:6])
            options = *poles, "--space", str(path)
            ours = measure("-m", "semproj", "rate", *asked[6:], *options)
            theirs = measure("-c", GENSIM, str(path), *asked)
        what = f"{count:,} by 300, {'text' if ending == 'txt' else 'binary'}"
        rows += compared("rate 100 words from a vector file", what, ours, "gensim", theirs, goals)
    return rows
