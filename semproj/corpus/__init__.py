"""Corpora for training: read articles, select some, and write their tokens.

articles and wikitext read; store holds; topics and categories select; sampling cuts and mixes;
build writes one corpus, and grid all those of a study; names says what their files are called.
"""

from semproj.corpus.articles import example_dump, read_tokens

__all__ = ["example_dump", "read_tokens"]
