"""The built-in puzzles."""

import json
from typing import NamedTuple

from . import _core


class CatalogEntry(NamedTuple):
    """A built-in puzzle.

    Attributes:
        name: What a `Puzzle` takes in place of a board.
        title: What it is.
        known: Its known number of tilings, in words.
        source: Where that number comes from.
    """

    name: str
    title: str
    known: str
    source: str


def catalog() -> list[CatalogEntry]:
    """Return the built-in puzzles."""
    entries = json.loads(_core.catalog())["puzzles"]
    return [CatalogEntry(entry["name"], entry["title"], entry["count"], entry["source"]) for entry in entries]
