"""Read articles from the files that people have, one at a time."""

from __future__ import annotations

import html
import io
import json
import lzma
import re
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any, NamedTuple

from lxml import etree
from tqdm import tqdm
from xopen import xopen

from semproj.corpus import wikitext
from semproj.errors import SemprojError
from semproj.files import PathLike

LONGEST = 20_000_000  # characters in a line; Wikipedia's limit for a page is a tenth of this
PIECE = 100_000  # characters; a longer text file is read as several articles


class Article(NamedTuple):
    """`form` is "text", "wikitext", "tokens" (a line of a corpus) or "category" (a category page)."""

    title: str
    text: str
    categories: tuple[str, ...] = ()
    form: str = "text"


def manifest_path(corpus: PathLike) -> Path:
    """NAME.manifest.json, beside NAME.txt."""
    return Path(corpus).with_suffix(".manifest.json")


def list_files(sources: Iterable[PathLike]) -> list[Path]:
    """Each file once: those named, and those below the folders named, except hidden ones."""
    files: list[Path] = []
    for source in map(Path, sources):
        if not source.exists():
            raise SemprojError(f"{source} does not exist.")
        below = [
            path
            for path in sorted(source.rglob("*"))
            if path.is_file()
            and not any(part.startswith(".") for part in path.relative_to(source).parts)
            and not path.name.endswith((".manifest.json", "Thumbs.db", "desktop.ini"))
        ]
        files += below if source.is_dir() else [source]
    return list({file.resolve(): file for file in files}.values())


def read_articles(sources: Iterable[PathLike], lines: bool = False) -> Iterator[Article]:
    """Stream files and folders. A text file is one article, or with `lines` one to a line."""
    files = list_files(sources)
    size = sum(file.stat().st_size for file in files)
    with tqdm(desc="Reading", total=size, unit="B", unit_scale=True, **BAR) as bar:
        for file in files:
            start = bar.n
            try:
                with file.open("rb") as raw:
                    for article in _read_file(file, raw, lines):
                        bar.update(start + raw.tell() - bar.n)
                        yield article
            except UnicodeError as error:
                raise SemprojError(f"{file} is not UTF-8 text. Save it as UTF-8.") from error
            except _DAMAGED as error:
                raise SemprojError(f"{file} is cut short or damaged: {error}") from error


BAR: dict[str, Any] = {"disable": None, "leave": False}
_DAMAGED = (EOFError, OSError, lzma.LZMAError, zlib.error, etree.XMLSyntaxError)


def _read_file(file: Path, raw: IO[bytes], lines: bool) -> Iterator[Article]:
    with xopen(raw, "rb", threads=0) as stream:
        for line in stream:
            yield _from_record(json.loads(line), "")


def _from_record(record: Any, where: str) -> Article:
    return Article(record["title"], record["text"], tuple(record.get("categories", ())))
