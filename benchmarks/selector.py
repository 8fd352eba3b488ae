"""How well the topic selector finds labelled articles: `python -m benchmarks.selector`.

The labels are the Schools Wikipedia subjects of Wikispeedia (West and Leskovec 2012). The selector
and the study's seed words were chosen on the titles with an even CRC-32. This scores the others,
and writes data/results/selector.csv. It needs SEMPROJ_DATA.
"""

import os
import tempfile
import zlib
from pathlib import Path

import numpy as np
import pandas as pd

from semproj.corpus.articles import read_articles
from semproj.corpus.store import open_store
from semproj.corpus.topics import select_topics
from semproj.declaration import load_study
from semproj.files import DATA, write_csv
from semproj.words import tokenize

SUBJECTS = {
    "nature": ("Birds", "Mammals", "Dinosaurs", "Insects_Reptiles_and_Fish"),
    "transportation": ("_transport",),
}
# Added to the seed words for the keyword rule, which does poorly on a few words. Model-chosen.
KEYWORDS = {
    "nature": "species subspecies genus habitat breeding nest egg larva larvae fur feather "
    "wildlife fauna bird fish insect reptile dinosaur carnivore herbivore mating offspring",
    "transportation": "transportation aircraft airline airport aviation flight locomotive railway "
    "railroad rail road highway vessel cargo engine traffic spacecraft travel driver wheel tram",
}
SHARE = 0.015  # of an article's words, in the plain keyword rule


def scores(chosen: np.ndarray, truth: np.ndarray) -> dict[str, float]:
    hits = (chosen & truth).sum()
    return {
        "precision": hits / max(chosen.sum(), 1),
        "recall": hits / truth.sum(),
        "f1": 2 * hits / (chosen.sum() + truth.sum()),
    }


def keyword_share(texts: list[list[str]], words: list[str]) -> np.ndarray:
    forms = {word + ending for word in words for ending in ("", "s", "es")}
    return np.array([sum(map(forms.__contains__, text)) / max(len(text), 1) for text in texts])


def main() -> None:
    folder, study = Path(os.environ["SEMPROJ_DATA"]), load_study()
    labelled = folder / "wikipedia" / "labelled.jsonl.xz"
    topics = {name: study.contexts[name].corpus.topic for name in SUBJECTS}
    with tempfile.TemporaryDirectory() as scratch, open_store(Path(scratch)) as store:
        ids = store.add([labelled])
        snapshot = store.add([folder / name for name in study.text.general + study.text.extra])
        alone = select_topics(store, ids, topics)
        together = select_topics(store, np.concatenate([ids, snapshot]), topics)
    articles = list(read_articles([labelled]))
    texts = [tokenize(article.text) for article in articles]
    held_out = np.array([zlib.crc32(article.title.encode()) % 2 == 1 for article in articles])
    rows = []
    for name, subjects in SUBJECTS.items():
        truth = np.array([any(c.endswith(subjects) for c in a.categories) for a in articles])
        share = keyword_share(texts, topics[name] + KEYWORDS[name].split())
        tuned = max(
            np.arange(1, 61) / 1000,
            key=lambda cut, x=share[~held_out], y=truth[~held_out]: scores(x >= cut, y)["f1"],
        )
        methods = {
            "selector": np.isin(ids, alone[name][0]),
            "selector, with the snapshot": np.isin(ids, together[name][0]),
            "keyword rule, seed words": keyword_share(texts, topics[name]) >= SHARE,
            "keyword rule, long list": share >= SHARE,
            "keyword rule, long list, tuned share": share >= tuned,
        }
        sizes = {"articles": held_out.sum(), "on_topic": truth[held_out].sum()}
        rows += [
            {"context": name, "method": method} | scores(chosen[held_out], truth[held_out]) | sizes
            for method, chosen in methods.items()
        ]
    write_csv(pd.DataFrame(rows), DATA / "results" / "selector.csv")


if __name__ == "__main__":
    main()
