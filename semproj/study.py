"""Run a study: from its file to tidy tables."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pandas as pd

from semproj.claims import run_claims, score_similarity, similarity_table
from semproj.comparisons import compare, compare_kinds, declared_contrasts
from semproj.declaration import Study, load_study
from semproj.errors import SemprojError
from semproj.files import PathLike, refuse_overwrite, write_csv
from semproj.scoring import Scored, score_study
from semproj.stats import further_measures
from semproj.words import key


@dataclass(frozen=True, eq=False)
class Results:
    """A study's tables, by name. `results["features"]` is one of them.

    - features: r with its interval for each feature, space and method, on all that a space knows.
    - differences: each comparison on each feature, on the items that its spaces share.
    - comparisons: each comparison's mean in each context, with better, tied and worse counts.
    - kinds: concrete against subjective features.
    - ratings: each feature's source, items, ceiling and agreement with a second source.
    - unmatched: every word that a space lacks or spells otherwise.
    - similarity: r for each category and space, if the study has similarity ratings.
    """

    study: Study = field(repr=False)
    tables: dict[str, pd.DataFrame]

    def __getitem__(self, name: str) -> pd.DataFrame:
        return self.tables[name]

    def __repr__(self) -> str:
        if self["comparisons"].empty:
            return self.study.title
        columns = ["comparison", "context", "difference", "ci_low", "ci_high"]
        table = self["comparisons"][[*columns, "better", "tied", "worse"]].round(2)
        parts = [self.study.title, table.to_string(index=False)]
        lacking = self["unmatched"].query("matched == ''").groupby("space", sort=False).size()
        if len(lacking):
            counts = ", ".join(f"{count:,} in {space}" for space, count in lacking.items())
            parts.append(f"Items left out for lack of a vector: {counts}. See the table unmatched.")
        return "\n\n".join(parts)

    def save(self, folder: PathLike) -> None:
        """Write each table that has rows as NAME.csv."""
        paths = {name: Path(folder) / f"{name}.csv" for name in self.tables}
        refuse_overwrite(paths.values(), self.study.inputs())
        for name, table in self.tables.items():
            if len(table.columns):
                write_csv(table, paths[name])
            else:
                paths[name].unlink(missing_ok=True)  # an earlier run's would pass for this one's


def feature_table(scored: Sequence[Scored]) -> pd.DataFrame:
    """A row for each feature, space and method, on every item that the space knows."""
    rows = []
    for each in scored:
        for space, method in each.scores:
            known = each.shared([space])
            if flaw := known.flaw():
                where = f"contexts.{each.context}.features.{each.feature}"
                raise SemprojError(f"{where}: in the space {space}, {flaw}.")
            scores, means = known.scores[space, method], known.ratings.means.to_numpy()
            r, ceiling = known.estimate((space, method)), known.ratings.ceiling()
            rows.append(
                {"context": each.context, "feature": each.feature, "kind": each.kind}
                | {"source": each.source, "space": space, "method": method, **r.columns()}
                | {"n_items": len(means), "n_rated": len(each.ratings.means)}
                | {"n_seeds": len(scores), "ceiling": ceiling}
                | further_measures(scores, means, r.value, ceiling)
            )
    return pd.DataFrame(rows)


def ratings_table(study: Study) -> pd.DataFrame:
    """Who rated each feature, how noisy the means are, and how well a second source agrees."""
    rows = []
    for context, declared in study.contexts.items():
        for name, feature in declared.features.items():
            ratings = study.ratings(context, name)
            row = {"context": context, "feature": name, "kind": feature.kind}
            about = {
                "source": study.source(feature.ratings),
                "n_items": len(ratings.means),
                "tied": ratings.means.round(6).value_counts(normalize=True).max(),
                "ceiling": ratings.ceiling(),
                **dict.fromkeys(["second_source", "n_shared", "agreement"], np.nan),
            }
            if feature.second:
                second = study.ratings(context, name, second=True)
                first, other = ratings.means.rename(key).align(second.means.rename(key), "inner")
                varies = len(first) > 2 and min(first.nunique(), other.nunique()) > 1
                about["second_source"] = study.source(feature.second)
                about["n_shared"] = len(first)
                about["agreement"] = first.corr(other) if varies else np.nan
            rows.append(row | about)
    return pd.DataFrame(rows).astype({"n_shared": "Int64"})


def unmatched_table(study: Study) -> pd.DataFrame:
    """Each word that a space does not spell exactly, with what stood in; blank if nothing could."""
    rows = []
    for context in study.contexts:
        words = study.words(context)
        for name in study.spaces:
            space = study.first_seed(name, context, words)
            used = space.inexact(words) | {word: "" for word in words if word not in space}
            rows += [(context, name, word, match) for word, match in used.items()]
    return pd.DataFrame(rows, columns=["context", "space", "word", "matched"])


def run_study(study: Study | PathLike | None = None, further: bool = False) -> Results:
    """Score a study, and make the book's comparisons. It is the book's own study by default.

    With `further`, the tables of `claims.run_claims` are added.

    >>> run_study("lancaster")["features"].shape[0]
    30
    """
    declared = study if isinstance(study, Study) else load_study(study)
    scored = score_study(declared)
    features = feature_table(scored)
    differences, comparisons = compare(scored, declared_contrasts(list(declared.spaces)))
    tables = {
        "features": features,
        "differences": differences,
        "comparisons": comparisons,
        "kinds": compare_kinds(features, declared.analysis.seed),
        "ratings": ratings_table(declared),
        "unmatched": unmatched_table(declared),
    }
    if further:
        tables |= run_claims(declared)
    elif any(context.similarity for context in declared.contexts.values()):
        tables["similarity"] = similarity_table(score_similarity(declared))
    return Results(declared, tables)
