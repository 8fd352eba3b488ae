"""Predict human ratings by projecting words on an axis in an embedding."""

from importlib import import_module
from typing import Any

# Imported on first use, so that the command line starts quickly.
_HOMES = {
    "Ratings": "ratings",
    "SemprojError": "errors",
    "Space": "space",
    "load_seeds": "loading",
    "load_space": "loading",
    "evaluate": "evaluation",
    "load_ratings": "datasets",
    "load_study": "declaration",
    "run_study": "study",
    "project": "projection",
    "rate": "rating",
    "check_anchors": "advice",
    "suggest_items": "advice",
    "read_items": "tables",
    "read_ratings": "rating_files",
    "read_similarity": "rating_files",
}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'semproj' has no attribute {name!r}")
    return getattr(import_module(f"semproj.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
