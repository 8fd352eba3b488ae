"""What every chapter needs: the book's look, and numbers for its prose."""

import re

import matplotlib as mpl
import pandas as pd

from semproj.style import RC


def start() -> None:
    """Give figures and tables the book's look."""
    mpl.use("module://matplotlib_inline.backend_inline")
    mpl.rcParams.update(RC)
    pd.set_option("display.precision", 2, "display.max_rows", 60)


def as_text(value: object) -> str:
    """A value as the book writes it.

    >>> as_text(-0.456), as_text(12000), as_text(-0.001)
    ('−.46', '12,000', '.00')
    """
    if isinstance(value, str):
        return value
    if pd.api.types.is_integer(value):
        return f"{value:,}"
    return re.sub(r"\b0\.", ".", f"{value:z.2f}").replace("-", "−")


def with_interval(row: pd.Series, value: str = "difference", prefix: str = "ci") -> str:
    """A row's value and interval, such as ".12 [.03, .20]"."""
    middle, low, high = map(as_text, row[[value, f"{prefix}_low", f"{prefix}_high"]])
    return f"{middle} [{low}, {high}]"


def quote(**values: object) -> None:
    """Keep values for the prose, which cites them as {glue:text}`name`."""
    from myst_nb import glue

    for name, value in values.items():
        glue(name, as_text(value), display=False)
