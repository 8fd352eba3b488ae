"""`rate`: from words to scores. It checks the request, finds the vectors and calls a method."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd

from semproj.errors import SemprojError
from semproj.files import PathLike
from semproj.loading import load_space
from semproj.projection import project
from semproj.space import Space
from semproj.words import key

Words = str | Iterable[str] | None
POLES = {"contextual": ("low", "high"), "adjective": ("low_adjectives", "high_adjectives")}
METHODS = tuple(POLES)
MOST_NAMED = 20  # words that one warning names; `attrs` holds them all


def rate(
    items: Words,
    low: Words = None,
    high: Words = None,
    low_adjectives: Words = None,
    high_adjectives: Words = None,
    method: str | None = None,
    space: PathLike | Space = "web",
    missing: str = "error",
) -> pd.DataFrame:
    """Place items on the axis that runs from a low pole to a high pole.

    Args:
        items: The words or phrases to score.
        low, high: Anchors: examples, of the items' own kind, from each end of the feature.
        low_adjectives, high_adjectives: Words that describe each end.
        method: "contextual" uses the anchors and "adjective" the adjectives.
        space: The name of a shipped space, a path, or a `Space`.
        missing: "error" stops at unknown words, and "drop" leaves them out with a warning.

    Returns:
        A row for each distinct item, in the order given. `score` is 0 at the low pole and 1 at
        the high. `attrs` holds `method`, `space`, the `dropped` words and the `inexact` matches.
    """
    if missing not in ("error", "drop"):
        raise SemprojError(f"missing must be 'error' or 'drop', not {missing!r}.")
    words = {
        "items": _word_list("items", items),
        "low": _word_list("low", low),
        "high": _word_list("high", high),
        "low_adjectives": _word_list("low_adjectives", low_adjectives),
        "high_adjectives": _word_list("high_adjectives", high_adjectives),
    }
    if not words["items"]:
        raise SemprojError("There are no items to rate.")
    method = method or ("contextual" if words["low"] or words["high"] else "adjective")
    if method not in METHODS:
        raise SemprojError(f"method must be one of {', '.join(METHODS)}, not {method!r}.")
    ends = POLES[method]
    _check_poles(words, *ends)
    if unused := [name for name in words if words[name] and name not in ("items", *ends)]:
        _warn(f"The {method} method does not use {' or '.join(unused)}.")
    words = {name: words[name] for name in ("items", *ends)}

    everything = list(dict.fromkeys(word for group in words.values() for word in group))
    if not isinstance(space, Space):
        space = load_space(space, words=everything)
    words, report = _look_up(words, everything, space, missing)
    vectors = [space.embed(group) for group in words.values()]
    if np.allclose(vectors[1].mean(axis=0), vectors[2].mean(axis=0), atol=1e-6):
        raise SemprojError(f"The two poles have the same vector in {space.name!r}.")
    index = pd.Index(words["items"], name="item")
    table = pd.DataFrame({"score": project(*vectors)}, index=index, dtype=float)
    table.attrs = {"method": method, "space": space.name, **report}
    return table


def _warn(message: str, words: Sequence[str] = ()) -> None:
    more = f" and {len(words) - MOST_NAMED:,} more" if len(words) > MOST_NAMED else ""
    named = f" {', '.join(words[:MOST_NAMED])}{more}." if words else ""
    warnings.warn(message + named, stacklevel=3)


def _word_list(name: str, given: Words) -> list[str]:
    """Distinct words, in order. A lone string is one word."""
    if given is None:
        return []
    if isinstance(given, pd.DataFrame) or not isinstance(given, Iterable):
        raise SemprojError(f"{name} must be a list of words, not a {type(given).__name__}.")
    words = [given] if isinstance(given, str) else list(given)
    for position, word in enumerate(words, start=1):
        if not isinstance(word, str) or not word.strip():
            raise SemprojError(f"Entry {position} of {name} is {word!r}, which is not a word.")
    index = pd.Index([str(word) for word in words], dtype=object)
    if index.has_duplicates:
        _warn(f"Repeated in {name}, and used once:", list(index[index.duplicated()].unique()))
    return list(index.unique())


def _check_poles(words: dict[str, list[str]], low: str, high: str) -> None:
    if empty := [name for name in (low, high) if not words[name]]:
        raise SemprojError(f"An axis needs two poles. Give words for {' and '.join(empty)}.")
    low_keys = set(map(key, words[low]))
    if both := [word for word in words[high] if key(word) in low_keys]:
        raise SemprojError(f"A word cannot be at both poles: {', '.join(both)}.")


def _look_up(
    words: dict[str, list[str]], everything: list[str], space: Space, missing: str
) -> tuple[dict[str, list[str]], dict]:
    """The words that have vectors, and a report of those dropped or matched inexactly."""
    dropped = [word for word in everything if word not in space]
    if missing == "error":
        space.require(dropped)
    unknown = set(dropped)
    kept = {name: [word for word in group if word not in unknown] for name, group in words.items()}
    for name, group in words.items():
        if group and not kept[name]:
            raise SemprojError(f"No word of {name} has a vector in {space.name!r}.")
    if dropped:
        _warn(f"Dropped, for lack of a vector in {space.name!r}:", dropped)
    if inexact := space.inexact(everything):
        _warn("Not matched exactly:", [f"{word!r} as {used}" for word, used in inexact.items()])
    return kept, {"dropped": dropped, "inexact": inexact}
