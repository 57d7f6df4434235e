"""Describes a puzzle so that a process without its files can build it again."""

from dataclasses import asdict, replace
from pickle import PicklingError
from typing import Any

from . import _core
from ._errors import InputError
from ._recipe import Recipe, built


def portable(puzzle: _core.Puzzle, recipe: Recipe) -> dict[str, Any]:
    """The fields of a recipe that opens no file."""
    try:
        return {"board": "the pickled puzzle", "document": puzzle.json(), "opens_files": False}
    except InputError as refusal:
        # A few puzzles fit no puzzle file. Their own words will do, unless they name files.
        words = replace(recipe, opens_files=False)
        if recipe.given_file is None and _builds(words, puzzle):
            return asdict(words)
        raise PicklingError(f"this puzzle comes from files and cannot be pickled without them: {refusal}") from None


def _builds(recipe: Recipe, puzzle: _core.Puzzle) -> bool:
    if (copy := built(recipe)) is None:
        return False
    return (copy.summary(), copy.pieces(), copy.cells()) == (puzzle.summary(), puzzle.pieces(), puzzle.cells())
