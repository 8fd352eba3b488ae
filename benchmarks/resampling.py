"""Bootstrap intervals for many models' r, against scipy.stats.bootstrap.

The work: for each space and method, the mean r over seeds, and its percentile interval over 1,000
resamples of items. SciPy gets all of a feature's models in one vectorised call, at the fastest of
several batch sizes. It is timed with its own `pearsonr`, and with a statistic written for speed.
"""

import time
from collections.abc import Callable
from functools import partial

import numpy as np
import scipy.stats

from semproj import stats

RESAMPLES, SEEDS, GOAL = 1000, 10, 20
BATCHES = (10, 50, 250, None)


def ours(scores: np.ndarray, ratings: np.ndarray) -> np.ndarray:
    """Intervals, shape (2, cells), from scores of shape (cells, seeds, items)."""
    weights = stats.resample(len(ratings), RESAMPLES)
    return np.transpose([stats.bootstrap_r(cell, ratings, weights).interval() for cell in scores])


def with_pearsonr(scores: np.ndarray, ratings: np.ndarray, rows: np.ndarray) -> np.ndarray:
    return scipy.stats.pearsonr(scores[..., rows], ratings[rows], axis=-1).statistic.mean(axis=1)


def tuned(scores: np.ndarray, ratings: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """The same from one gather and three sums, with no p-values and no checks."""
    x = np.ascontiguousarray(scores.reshape(-1, len(ratings)).T)[rows]
    y = ratings[rows] - ratings[rows].mean(axis=-1, keepdims=True)
    sums = np.stack([np.ones_like(y), y / np.linalg.norm(y, axis=-1, keepdims=True)], axis=-2) @ x
    spread = np.einsum("...im,...im->...m", x, x) - sums[..., 0, :] ** 2 / len(ratings)
    r = sums[..., 1, :] / np.sqrt(spread)
    return r.reshape(*r.shape[:-1], *scores.shape[:2]).mean(axis=-1).T


def theirs(
    statistic: Callable, batch: int | None, scores: np.ndarray, ratings: np.ndarray
) -> np.ndarray:
    result = scipy.stats.bootstrap(
        (np.arange(len(ratings)),),
        lambda rows, axis: statistic(scores, ratings, rows.astype(np.intp, copy=False)),
        n_resamples=RESAMPLES,
        batch=batch,
        vectorized=True,
        method="percentile",
        rng=0,
    )
    return np.array(result.confidence_interval)


def fastest(work: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def run(quick: bool) -> list[dict]:
    rng, rows, repeats = np.random.default_rng(0), [], 2 if quick else 7
    for items, cells in [(20, 2), (177, 8), *([] if quick else [(1500, 8)])]:
        ratings = rng.normal(size=items)
        scores = ratings + rng.normal(scale=1.5, size=(cells, SEEDS, items))
        our_time = fastest(partial(ours, scores, ratings), 3 * repeats)
        for name, statistic in {"pearsonr": with_pearsonr, "a tuned statistic": tuned}.items():
            expected = theirs(statistic, 50, scores, ratings)
            np.testing.assert_allclose(ours(scores, ratings), expected, atol=0.3 / items**0.5)
            peers = [partial(theirs, statistic, batch, scores, ratings) for batch in BATCHES]
            # One batch of a large input would take gigabytes, and is never the fastest.
            their_time = min(fastest(peer, repeats) for peer in peers[: 2 if items > 500 else 4])
            rows.append(
                {"task": "bootstrap intervals", "input": f"{items:,} items, {cells * SEEDS} models"}
                | {"unit": "s", "ours": our_time, "peer": f"scipy.stats.bootstrap with {name}"}
                | {"theirs": their_time, "ratio": their_time / our_time, "goal": GOAL}
            )
    return rows
