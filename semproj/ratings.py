"""Human ratings of one feature, whatever file they came from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import pandas as pd


@dataclass(frozen=True, eq=False)
class Ratings:
    """What people said about some items on one feature.

    Attributes:
        name: The feature.
        means: The mean rating, indexed by item. No item repeats, and no mean is missing.
        by_rater: Items by raters, with NaN for a blank, where the source has single raters.
        errors: The standard error of each mean, where the source has only SD and n.
    """

    name: str
    means: pd.Series = field(repr=False)
    by_rater: pd.DataFrame | None = field(default=None, repr=False)
    errors: pd.Series | None = field(default=None, repr=False)

    @classmethod
    def from_raters(cls, name: str, by_rater: pd.DataFrame) -> Ratings:
        """Ratings from a table of items by raters."""
        rated = by_rater.dropna(how="all").dropna(how="all", axis=1).astype(float)
        return cls(name, rated.mean(axis=1), rated if rated.shape[1] > 1 else None)

    @property
    def items(self) -> list[str]:
        """The rated items."""
        return list(self.means.index)

    def subset(self, items: Sequence[str]) -> Ratings:
        """The ratings of these items alone, in this order."""
        chosen = list(items)
        return Ratings(
            self.name,
            self.means.loc[chosen],
            None if self.by_rater is None else self.by_rater.loc[chosen],
            None if self.errors is None else self.errors.loc[chosen],
        )

    def reversed(self) -> Ratings:
        """The same ratings with the scale turned round."""
        by_rater = None if self.by_rater is None else -self.by_rater
        return Ratings(self.name, -self.means, by_rater, self.errors)

    def reliability(self) -> float:
        """The share of the variance between item means that is not rater noise, or NaN."""
        if self.by_rater is not None:
            noise = _rater_noise(self.by_rater.to_numpy(dtype=float))
        elif self.errors is not None:
            noise = float((self.errors**2).mean())
        else:
            return np.nan
        variance = self.means.var()
        return float(np.clip(1 - noise / variance, 0, 1)) if variance > 0 else np.nan

    def ceiling(self) -> float:
        """The r that a perfect model would reach against these noisy means, or NaN."""
        return float(np.sqrt(self.reliability()))


def _rater_noise(table: np.ndarray) -> float:
    """The error variance of the row means of items by raters; Cronbach's, if nothing is blank."""
    rated = ~np.isnan(table)
    table, rated = table[:, rated.any(axis=0)], rated[:, rated.any(axis=0)]
    freedom = rated.sum() - sum(table.shape) + 1
    if freedom < 1:
        return np.nan
    # Fit rating = item + rater. Generosity is noise only as far as items had different raters.
    share = rated / rated.sum(axis=1, keepdims=True)
    centred = np.nan_to_num(table - np.nanmean(table, axis=1, keepdims=True))
    normal = np.diag(rated.sum(axis=0)) - rated.T @ share
    generosity = np.linalg.lstsq(normal, centred.sum(axis=0), rcond=1e-10)[0]
    luck = share @ generosity
    residuals = rated * (centred - generosity + luck[:, None])
    return float((residuals**2).sum() / freedom * np.mean(1 / rated.sum(axis=1)) + luck.var())
