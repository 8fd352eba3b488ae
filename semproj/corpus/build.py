"""Build one corpus, or all those of a study, each with its manifest."""

from __future__ import annotations

import hashlib
import json
import os
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from tqdm import tqdm

from semproj.corpus import sampling
from semproj.corpus.articles import BAR, list_files, manifest_path, read_articles
from semproj.corpus.sampling import head, shuffled, size
from semproj.corpus.store import Store, distinct, open_store, to_line
from semproj.corpus.topics import select_topics
from semproj.declaration import Selection, Study
from semproj.errors import SemprojError
from semproj.files import PathLike, refuse_overwrite, write_csv, written_whole
from semproj.words import tokenize

FORMAT = 1
RARE = 20  # a word that occurs less often gets an unsteady vector

Facts = dict[str, Any]


def build_study(
    study: Study, folder: PathLike, sources: Sequence[PathLike] = (), seed: int = 0, jobs: int = -1
) -> dict[str, Facts]:
    """Write every corpus of a study, and corpora.csv. Return the manifests by name."""
    selections = {name: c.corpus for name, c in study.contexts.items() if c.corpus}
    general_files = list_files(sources or [_locate(study, name) for name in study.text.general])
    extra_files = [] if sources else list_files(_locate(study, name) for name in study.text.extra)
    items = {name: study.words(name) for name in selections}
    categories = any(selection.roots for selection in selections.values())
    clean = partial(to_line, phrases=study.phrases)
    with open_store(Path(folder), jobs) as store:
        general_ids = store.add(read_articles(general_files), categories)
        ids = general_ids
        if extra_files:
            ids = np.concatenate([ids, store.add(read_articles(extra_files), categories)])
        chosen = select_topics(store, ids, {name: s.topic for name, s in selections.items()})
        pools = {name: store.keep(store.map(clean, c[0], name)) for name, c in chosen.items()}
        general = store.keep(store.map(clean, general_ids, "general"))
        hashes, uses = np.unique(np.concatenate([*pools.values()])["hash"], return_counts=True)
        plan: dict[str, tuple[np.ndarray, Facts, list[str]]] = {}
        everything = [word for words in items.values() for word in words]
        plan["general"] = general, {}, everything
        for name, pool in pools.items():
            is_shared = np.isin(pool["hash"], hashes[uses > 1])
            pools[name] = own = shuffled(pool[~is_shared], seed, name)
            matched = head(shuffled(general, seed, name), size(own), "The general text")
            plan[name] = own, chosen[name][1] | {"shared_dropped": int(is_shared.sum())}, items[name]
            plan[f"{name}-matched"] = matched, {"matched_to": name}, items[name]
            for whole, corpus in ((name, own), (f"{name}-matched", matched)):
                for fraction in study.learning_curve:
                    part = head(corpus, round(fraction * size(corpus)))
                    plan[f"{whole}-part-{_percent(fraction)}"] = part, {}, items[name]
            tokens = [_token(word) for word in items[name]]
            counts = sampling.count(store, own, tokens)
            targets = {token: counts[token] for token in tokens}
            order = shuffled(general, seed, f"{name}-mentions")
            control = sampling.match_mentions(store, order, targets, size(own), seed)
            plan[f"{name}-mentions"] = control, {"targets": targets}, items[name]
        pair = dict(list(pools.items())[:2])
        for share in study.mixtures:
            mixed = sampling.mixture(pair, [share, 1 - share], min(map(size, pair.values())))
            plan[f"mix-{_percent(share)}"] = mixed, {}, everything
        plan["mix-whole"] = np.concatenate([*pair.values()]), {}, everything
        return {
            name: _write(store, shuffled(corpus, seed), Path(folder, f"{name}.txt"), words, facts)
            for name, (corpus, facts, words) in tqdm(plan.items(), "Writing", **BAR)
        }


def _percent(fraction: float) -> int:
    return int(round(100 * fraction, 6))


def _token(word: str) -> str:
    return "_".join(tokenize(word))


def _locate(study: Study, name: str) -> Path:
    path = study.path.parent / Path(name).expanduser()
    return path if path.exists() else Path(os.environ["SEMPROJ_DATA"], name)


def _write(store: Store, corpus: np.ndarray, path: Path, items: list[str], facts: Facts) -> Facts:
    digest = hashlib.sha256()
    with written_whole(manifest_path(path)) as manifest, written_whole(path) as scratch:
        with scratch.open("wb") as file:
            for tokens in store.tokens(corpus):
                line = f"{' '.join(tokens)}\n".encode()
                file.write(line)
                digest.update(line)
        facts = {"format": FORMAT, "selection": facts, "articles": len(corpus), "words": size(corpus), "sha256": digest.hexdigest()}
        manifest.write_text(json.dumps(facts, indent=1, ensure_ascii=False), encoding="utf-8")
    return facts
