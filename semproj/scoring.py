"""Project a study's items in every space, and correlate the scores with people."""

from __future__ import annotations

import zlib
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Self

import numpy as np

from semproj.declaration import Analysis, Study
from semproj.errors import SemprojError
from semproj.projection import project
from semproj.ratings import Ratings
from semproj.space import Space
from semproj.stats import Estimate, bootstrap_r, resample
from semproj.words import key

Cell = tuple[str, str]  # a space and a method


@dataclass(frozen=True, eq=False)
class WordVectors:
    """One space's vectors for a list of words, in every seed.

    Attributes:
        row: Each word's row.
        vectors: Shape (seeds, words, dimensions), with NaN for an unknown word.
        space: The first seed, for counts and messages.
    """

    row: dict[str, int]
    vectors: np.ndarray
    space: Space

    @classmethod
    def look_up(cls, seeds: Sequence[Space], words: Sequence[str], unit: bool) -> WordVectors:
        """Embed the words in as many of the seeds as hold all that the first one does."""
        known = [word in seeds[0] for word in words]
        found = [word for word, is_known in zip(words, known, strict=True) if is_known]
        first = seeds[0].embed(found, unit)
        rows = [seeds[0].rows(word) for word in found]
        spelled = {seeds[0].words[row] for each in rows for row in each}
        whole = [seed for seed in seeds[1:] if spelled.issubset(seed.words)]
        vectors = np.full((1 + len(whole), len(words), first.shape[1]), np.nan)
        vectors[:, known] = [first, *(seed.embed(found, unit) for seed in whole)]
        return cls({word: row for row, word in enumerate(words)}, vectors, seeds[0])

    def __getitem__(self, words: Sequence[str]) -> np.ndarray:
        return self.vectors[:, [self.row[word] for word in words]]


def context_vectors(study: Study, space: str, context: str) -> WordVectors:
    """The vectors of all of a context's words in one of the study's spaces."""
    words = study.words(context)
    seeds = study.seeds(space, context, words)
    return WordVectors.look_up(seeds, words, study.analysis.unit_vectors)


@dataclass(frozen=True, eq=False)
class Scored:
    """One feature's ratings, with the scores of every space and method.

    Attributes:
        ratings: Of the test items: the feature's endpoints are left out.
        scores: For each cell, shape (seeds, items), with NaN for an item that the space lacks.
        pool: All of the context's items, which its features resample jointly.
    """

    context: str
    feature: str
    kind: str
    source: str
    ratings: Ratings
    scores: dict[Cell, np.ndarray] = field(repr=False)
    pool: tuple[str, ...] = field(repr=False)
    analysis: Analysis = field(repr=False)

    def subset(self, keep: np.ndarray) -> Self:
        """Only the items in a mask."""
        return replace(
            self,
            ratings=self.ratings.subset(self.ratings.means.index[keep]),
            scores={cell: scores[:, keep] for cell, scores in self.scores.items()},
        )

    def shared(self, spaces: Iterable[str]) -> Self:
        """Only these spaces, and only the items that all of them know."""
        scores = {cell: each for cell, each in self.scores.items() if cell[0] in set(spaces)}
        known = ~np.isnan(sum(each[0] for each in scores.values()))
        return replace(self, scores=scores).subset(known)

    def only(self, items: Collection[str]) -> Self:
        """Only the items among these, which are given as keys."""
        return self.subset(np.array([key(item) in items for item in self.items], dtype=bool))

    @property
    def items(self) -> list[str]:
        """The test items."""
        return self.ratings.items

    @property
    def n_items(self) -> int:
        """How many items there are to resample."""
        return len(self.items)

    def flaw(self) -> str:
        """Why no correlation can be estimated; empty if one can."""
        means, fewest = self.ratings.means, self.analysis.fewest_items
        if self.n_items < fewest:
            return f"only {self.n_items} items can be scored, and {fewest} are needed"
        return "every item has the same rating" if means.nunique() == 1 else ""

    def resampled(self, items: Sequence[str]) -> np.ndarray:
        """How often each resample holds each of some items: shape (resamples, items)."""
        return _item_weights(self.pool, tuple(items), self.analysis.resamples, self.analysis.seed)

    @cached_property
    def weights(self) -> np.ndarray:
        """How often each resample holds each rating."""
        return self.resampled(self.items)

    def estimate(self, cell: Cell) -> Estimate:
        """One cell's r over resampled items and seeds. Call `shared` first, to drop unknowns."""
        scores, resamples, seed = self.scores[cell], self.analysis.resamples, self.analysis.seed
        seeds = _seed_weights(cell[0], len(scores), resamples, seed)
        estimate = bootstrap_r(scores, self.ratings.means.to_numpy(), self.weights, seeds)
        return replace(estimate, n_items=self.n_items)


@lru_cache(maxsize=64)
def _item_weights(
    pool: tuple[str, ...], items: tuple[str, ...], resamples: int, seed: int
) -> np.ndarray:
    position = {item: index for index, item in enumerate(pool)}
    places = np.array([position[key(item)] for item in items])
    mask = np.isin(np.arange(len(pool)), places)
    return resample(mask, resamples, [seed, len(pool)])[:, places.argsort().argsort()]


@lru_cache(maxsize=64)
def _seed_weights(space: str, n_seeds: int, resamples: int, seed: int) -> np.ndarray:
    return resample(n_seeds, resamples, [seed, zlib.crc32(space.encode())])


def score_study(study: Study, second: bool = False) -> list[Scored]:
    """Score every feature, against its first source of ratings or (if it has one) its second."""
    scored = []
    for context, declared in study.contexts.items():
        spaces = {space: context_vectors(study, space, context) for space in study.spaces}
        features = {n: f for n, f in declared.features.items() if f.second or not second}
        rated = {name: study.ratings(context, name, second) for name in features}
        pool = tuple(sorted({key(item) for ratings in rated.values() for item in ratings.items}))
        for name, feature in features.items():
            endpoints = set(map(key, feature.endpoints))
            items = [item for item in rated[name].items if key(item) not in endpoints]
            scores = {}
            for space, vectors in spaces.items():
                try:
                    vectors.space.require(feature.endpoints)
                    for method in feature.methods:
                        low, high = feature.poles(method)
                        scores[space, method] = project(vectors[items], vectors[low], vectors[high])
                except SemprojError as error:
                    raise study.mistake(f"contexts.{context}.features.{name}", error) from error
            source = study.source(str(feature.second if second else feature.ratings))
            ratings = rated[name].subset(items)
            scored.append(
                Scored(context, name, feature.kind, source, ratings, scores, pool, study.analysis)
            )
    return scored
