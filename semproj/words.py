"""How words are spelled as keys, so that items, corpora and vocabularies meet."""

import re
import unicodedata

RARE = 20  # a word that a corpus has less often gets an unsteady vector, or none
_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015]+")
_LETTER_RUNS = re.compile(r"[^\W\d_]+")


def parts(word: str) -> list[str]:
    """The words of a phrase, whether spaces, underscores or hyphens join them."""
    if word.isascii() and word.isalnum():
        return [word]
    plain = unicodedata.normalize("NFKC", word).replace("\u2019", "'")
    return [part for part in _SEPARATORS.split(plain) if part] or [word.strip()]


def cased_key(word: str) -> str:
    """One spelling for "Polar bear", "Polar_bear" and "Polar-bear"."""
    return "_".join(parts(word))


def key(word: str) -> str:
    """One spelling for a word, whatever its capitals and separators.

    >>> key(" Polar-Bear")
    'polar_bear'
    """
    return cased_key(word).lower()


def tokenize(text: str) -> list[str]:
    """Lower-cased runs of letters: the tokens of a corpus, before phrases are joined.

    >>> tokenize("The bear's 2 cubs")
    ['the', 'bear', 's', 'cubs']
    """
    return _LETTER_RUNS.findall(unicodedata.normalize("NFKC", text).lower())
