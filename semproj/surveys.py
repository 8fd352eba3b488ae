"""Survey exports, which have a row for each person and a column for each question."""

from __future__ import annotations

import re
import warnings
from collections import Counter, defaultdict
from dataclasses import replace
from os.path import commonprefix

import numpy as np

from semproj.tables import Table, listed

_METADATA = re.compile(
    r"(start|end|recorded) ?date|status|response ?(type|id)|ip ?address|progress|finished"
    r"|duration \(in seconds\)|recipient.*|external.*reference|location ?l.*|user ?language"
    r"|distribution ?channel|q_\D.*|sc\d+"
    r"|.*_(text|do(_.*)?|(first|last) click|page submit|click count)",
    re.IGNORECASE,
)


def is_qualtrics(grid: Table) -> np.ndarray:
    """For each of the top rows, whether it is one of Qualtrics' header rows."""
    marks = re.compile(
        r'(start|recorded) ?date$|duration \(in seconds\)$|{"importid', re.IGNORECASE
    )
    found = np.array([any(map(marks.match, row)) for row in grid.cells[:10]])
    names = [sum(map(bool, map(_METADATA.fullmatch, row))) > 1 for row in grid.cells[:10]]
    ids = np.array([row[-1].startswith('{"') for row in grid.cells[:10]])
    if (found & ids).any() and (row := int((found & ids).argmax())) >= 2:
        return np.isin(np.arange(len(found)), [row - 2, row - 1, row])
    return found & np.array(names)


def qualtrics(grid: Table) -> Table:
    """The answers alone, under the headings "feature [item]", after a column of raters."""
    tops = np.flatnonzero(is_qualtrics(grid))
    tags, texts = grid.cells[tops[0]], grid.cells[tops[min(1, len(tops) - 1)]]
    body = grid.rows(slice(tops[-1] + 1, None))
    for column in np.flatnonzero(np.isin(tags, ["Status", "DistributionChannel"])):
        trial = np.isin(body.cells[:, column], ["Survey Preview", "Spam", "preview", "1", "8"])
        if trial.any():
            warnings.warn(f"{grid.source}: left out {trial.sum()} previews or spam.", stacklevel=2)
            body = body.rows(~trial)
    asked = [c for c, tag in enumerate(tags) if not _METADATA.fullmatch(tag)]
    headings = _headings({c: (tags[c], texts[c]) for c in asked})
    if others := [tags[c] for c in body.kinds()[0] if c in asked and c not in headings]:
        warnings.warn(f"{grid.source}: left out the questions {listed(others)}.", stacklevel=2)
    answers = body.cells[:, list(headings)]
    answers[answers == "-99"] = ""  # Qualtrics' code for seen but not answered
    raters = np.array([[f"line {line}"] for line in body.lines], dtype=object).reshape(-1, 1)
    return replace(body, cells=np.hstack([raters, answers]), header=["rater", *headings.values()])


def _headings(questions: dict[int, tuple[str, str]]) -> dict[int, str]:
    """Find the item in each question, given its tag and its text."""
    found = max(_grid_rows(questions), _varying_words(questions), key=len)
    return found or {column: text for column, (_, text) in questions.items()}


def _grid_rows(questions: dict[int, tuple[str, str]]) -> dict[int, str]:
    """The rows of a matrix ("How big? - cat") and the turns of a loop ("cat - How big?")."""
    rows = {}
    for column, (tag, text) in questions.items():
        if " - " in text:
            looped = re.fullmatch(r"\d+_(.*)", tag)
            stem, item = text.split(" - ", 1)[::-1] if looped else text.rsplit(" - ", 1)
            name = looped[1] if looped else re.sub(r"_\d+$", "", tag)
            untagged = name == tag or re.fullmatch(r"Q(ID)?[\d._#]+", name)
            rows[column] = stem if untagged else name, item
    sizes = Counter(name for name, _ in rows.values())
    return {column: f"{name} [{item}]" for column, (name, item) in rows.items() if sizes[name] > 1}


def _varying_words(questions: dict[int, tuple[str, str]]) -> dict[int, str]:
    """Separate questions that open alike ("How big is a cat?"), less the words that all share."""
    groups: dict[tuple, dict[int, list[str]]] = defaultdict(dict)
    for column, (_, text) in questions.items():
        words = text.replace("?", " ").rstrip(".: ").split()
        groups[tuple(words[:2])][column] = words
    headings = {}
    for alike in (group for group in groups.values() if len(group) > 2):
        texts = list(alike.values())
        start, end = len(commonprefix(texts)), len(commonprefix([text[::-1] for text in texts]))
        for column, words in alike.items():
            item = re.sub("^(an?|the) ", "", " ".join(words[start : len(words) - end]))
            headings[column] = f"{' '.join(words[:start])} ...? [{item or questions[column][0]}]"
    return headings


def feature_and_item(heading: str) -> tuple[str, str]:
    """Split a heading in the form that Google Forms gives to the rows of a grid.

    >>> feature_and_item("How big? [polar bear]"), feature_and_item("cat")
    (('How big?', 'polar bear'), ('', 'cat'))
    """
    match = re.fullmatch(r"(.*?) ?\[(.+)\]", heading)
    return (match[1], match[2]) if match else ("", heading)
