"""Keep articles on disk while corpora are cut, so that memory does not follow the text."""

from __future__ import annotations

import hashlib
import re
import sqlite3
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import numpy as np
import zstandard
from joblib import effective_n_jobs
from tqdm import tqdm

from semproj.corpus import wikitext
from semproj.corpus.articles import BAR, Article
from semproj.errors import SemprojError
from semproj.words import tokenize

T = TypeVar("T")

# A corpus is an array of these: which stored line, how many of its words, and a hash of its text.
LINE = np.dtype([("id", "i8"), ("words", "i8"), ("hash", "i8")])
BATCH = 500  # articles handed to a process at a time

_SCHEMA = """
    PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
    CREATE TABLE articles (title, form, text);
    CREATE TABLE members (category, article);
    CREATE TABLE subcategories (parent, child);
    CREATE TABLE lines (text);
"""


def to_line(article: Article, phrases: Sequence[str] = ()) -> str:
    """An article's tokens, separated by spaces, with each phrase joined into one.

    >>> to_line(Article("", "A [[Polar bear|Polar-bear]]'s cub", form="wikitext"), ["polar bear"])
    'a polar_bear s cub'
    """
    text = wikitext.plain(article.text) if article.form == "wikitext" else article.text
    line = " ".join(text.split() if article.form == "tokens" else tokenize(text))
    if not phrases:
        return line
    return _pattern(tuple(phrases)).sub(lambda m: " " + "_".join(m[0].split()), f" {line} ").strip()


@cache
def _pattern(phrases: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted((" ".join(tokenize(phrase)) for phrase in phrases), key=len)[::-1]
    return re.compile(f" (?:{'|'.join(longest_first)})(?= )")


@dataclass
class Store:
    """Raw articles, their categories, and the lines of tokens made from them so far."""

    db: sqlite3.Connection
    jobs: int = -1

    def add(self, articles: Iterable[Article], categories: bool = False) -> np.ndarray:
        """Keep articles as they are, and return their ids."""
        compress = zstandard.ZstdCompressor(level=1).compress
        ids = array("q")
        for title, text, parents, form in articles:
            if form == "category":
                links = [(parent, title) for parent in parents]
                self.db.executemany("INSERT INTO subcategories VALUES (?, ?)", links)
                continue
            row = (title, form, compress(text.encode(errors="replace")))
            ids.append(self.db.execute("INSERT INTO articles VALUES (?, ?, ?)", row).lastrowid or 0)
            if categories:
                members = [(parent, ids[-1]) for parent in parents]
                self.db.executemany("INSERT INTO members VALUES (?, ?)", members)
        if not ids:
            raise SemprojError("The sources hold no articles.")
        return np.array(ids)

    def article(self, id_: int) -> Article:
        """One stored article."""
        query = "SELECT title, form, text FROM articles WHERE rowid = ?"
        title, form, text = self.db.execute(query, (int(id_),)).fetchone()
        return Article(title, zstandard.decompress(text).decode(), form=form)

    def map(self, work: Callable[[Article], T], ids: np.ndarray, label: str) -> Iterator[T]:
        """`work(article)` for each id in turn, in parallel where that pays."""
        step = BATCH * 8 * effective_n_jobs(self.jobs)
        with tqdm(desc=label, total=len(ids), unit=" articles", **BAR) as bar:
            for start in range(0, len(ids), step):
                articles = [self.article(id_) for id_ in ids[start : start + step]]
                yield from map(work, articles)
                bar.update(len(articles))

    def keep(self, lines: Iterable[str]) -> np.ndarray:
        """Store lines of tokens as a corpus, without empty lines or repeats, in hash order."""

        def insert(line: str) -> tuple[int | None, int, int]:
            text = line.encode()
            digest = int.from_bytes(hashlib.sha256(text).digest()[:7])
            row = self.db.execute("INSERT INTO lines VALUES (?)", (text,)).lastrowid
            return row, text.count(b" ") + 1, digest

        return distinct(np.fromiter(map(insert, filter(None, lines)), LINE))

    def tokens(self, corpus: np.ndarray) -> Iterator[list[str]]:
        """The tokens of each line of a corpus."""
        for id_, words, _ in corpus:
            query = "SELECT text FROM lines WHERE rowid = ?"
            yield self.db.execute(query, (int(id_),)).fetchone()[0].decode().split()[:words]


def distinct(corpus: np.ndarray) -> np.ndarray:
    """Each line once, in an order that does not depend on the order of the sources."""
    return corpus[np.unique(corpus["hash"], return_index=True)[1]]


@contextmanager
def open_store(folder: Path, jobs: int = -1) -> Iterator[Store]:
    """An empty store in a hidden folder inside `folder`, which is removed afterwards."""
    folder.mkdir(parents=True, exist_ok=True)
    with (
        TemporaryDirectory(prefix=".partial-", dir=folder) as scratch,
        closing(sqlite3.connect(Path(scratch, "articles.db"))) as db,
    ):
        try:
            db.executescript(_SCHEMA)
            yield Store(db, jobs)
        except sqlite3.OperationalError as error:
            raise SemprojError(f"Could not keep the articles in {folder}: {error}.") from error
