"""Turns the arguments of a puzzle into the words and the puzzle file that the library reads."""

import datetime
import errno
import json
import os
import re
import stat
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, SupportsIndex, TypeAlias

from . import _core
from ._cells import Cell, Cells, read_cell, read_cells, read_shape
from ._errors import InputError
from ._numbers import whole

FilePath: TypeAlias = str | os.PathLike[str]
Shape: TypeAlias = FilePath | Cells
Supply: TypeAlias = int | str
Moves: TypeAlias = Literal["free", "rotate", "fixed"]
Grid: TypeAlias = Literal["square", "cube", "hex", "triangle", "prism", "sphere", "rhombic", "tetra-octa"]
Removed: TypeAlias = str | Cell | Iterable[str] | Cells
Given: TypeAlias = FilePath | Iterable[tuple[str, Cells]]
Colours: TypeAlias = str | Mapping[Cell, str]
Values: TypeAlias = Mapping[Cell, int]

_MOST_READ = 2**30
"""Bytes. It is past the library's limit, so a file that is cut here is refused."""


@dataclass(frozen=True, eq=False)
class Piece:
    """A shape with more said of it, for use as a piece of a `Puzzle`.

    >>> hook = Piece([(0, 0), (0, 1), (1, 0)], supply="1..3", name="hook")

    Attributes:
        shape: A string as on the command line, a path, a list of cells or a mask.
        supply: An exact number, or a string such as "1..3", "1+" or "any".
        name: What tilings call it.
        colours: A picture laid over the shape with a letter for each colour, or the letter of each coloured cell.
        moves: How it may turn, if not as the other pieces do.
        value: What each copy that is used is worth.
        group: A name for the pieces that need not come apart from each other, or a dict of names and copies.
    """

    shape: Shape
    supply: Supply | None = None
    name: str | None = None
    colours: Colours | None = None
    moves: Moves | None = None
    value: int | None = None
    group: str | Mapping[str, int] | None = None


@dataclass(frozen=True)
class Recipe:
    """The extension module reads the fields."""

    board: str | None
    document: str | None = None
    pieces: Sequence[str] = ()
    remove: Sequence[str] = ()
    date: str | None = None
    gaps: str | None = None
    moves: str | None = None
    grid: str | None = None
    rules: Sequence[tuple[str, str]] = ()
    given_file: str | None = None
    given_text: str | None = None
    cell: str | None = None
    encoding: str | None = None
    problem: int | None = None
    one_piece: bool = False
    matrix: bool = False
    opens_files: bool = True

    def __post_init__(self) -> None:
        for name in ("moves", "grid", "cell", "encoding"):
            if not isinstance(getattr(self, name), str | None):
                raise TypeError(f"{name} must be a string, not {getattr(self, name)!r}")
        for name in ("one_piece", "matrix"):
            if not isinstance(getattr(self, name), bool):
                raise TypeError(f"{name} must be True or False, not {getattr(self, name)!r}")
        if self.cell is not None and (len(self.cell) != 1 or self.cell.isspace()):
            raise InputError(f"cell must be one visible character, not {self.cell!r}")
        if self.problem is not None:
            whole(self.problem, "problem", 1, 2**32 - 1)


def with_shapes(options: Recipe, board: Shape, pieces: Iterable[Shape | Piece], paint: dict[str, object]) -> Recipe:
    """Only a puzzle file can hold cells, or the colours and values in `paint`, so one is made if there are any."""
    entries = [piece_entry(piece) for piece in pieces]
    words = [entry for entry in entries if isinstance(entry, str)]
    drawn = _word_or_cells(board, "the board")
    if len(words) == len(entries) and isinstance(drawn, str) and not paint:
        return replace(options, board=drawn, pieces=words)

    document: dict[str, Any] = {"board": drawn}
    if isinstance(drawn, str) and (_is_file(drawn) or _core.is_in_catalog(drawn)):
        document, options = _board_document(drawn, options), replace(options, problem=None)
    if len(words) < len(entries):
        if "pieces" in document:
            raise InputError(f"{drawn} has pieces of its own, so more can be added only as strings without a name")
        # A puzzle file names no other file. All else goes into it, since a name beside it would replace a supply in it.
        words = [word for word in words if _mentions_file(word)]
        document["pieces"] = [entry for entry in entries if entry not in words]
    return replace(options, board=_core.ARGUMENTS, document=json.dumps(document | paint), pieces=words)


def piece_entry(piece: Shape | Piece) -> str | dict[str, object]:
    """A word of the command line where one will do, and otherwise a table of a puzzle file."""
    piece = piece if isinstance(piece, Piece) else Piece(piece)
    for key, word in (("name", piece.name), ("moves", piece.moves)):
        if not isinstance(word, str | None):
            raise TypeError(f"the {key} of a piece must be a string, not {word!r}")
    shape, supply = _word_or_cells(piece.shape, "a piece"), supply_word(piece.supply, "a supply")
    value = None if piece.value is None else whole(piece.value, "the value of a piece")
    group = dict(piece.group) if isinstance(piece.group, Mapping) else piece.group
    own = _stated({"name": piece.name, "moves": piece.moves, "value": value, "group": group})
    own |= paint_keys(piece.colours, None)
    if isinstance(shape, str) and not own:
        if supply is None:
            return shape
        # After several words a supply would go to the last alone, whereas a table holds one shape.
        if _is_file(shape) or not re.search(r"[,\s]", shape):
            return f"{shape}:{supply}"
    if isinstance(shape, str) and _is_file(shape):
        raise InputError(f"a file may hold several pieces, so it cannot be given a {next(iter(own))} of its own")
    return own | _stated({"shape": shape, "count": supply})


def piece_words(pieces: Iterable[FilePath | Piece], taker: str) -> list[str]:
    """For where there is no board, and so no puzzle file to hold cells."""
    entries = [piece_entry(piece) for piece in pieces]
    words = [entry for entry in entries if isinstance(entry, str)]
    if len(words) < len(entries):
        raise InputError(
            f'{taker} takes its pieces as strings or files with no name, such as "T4:2" or "xx/x."; '
            "a string with a separate supply can have no blanks or commas"
        )
    return words


def paint_keys(colours: Colours | None, values: Values | None) -> dict[str, object]:
    """As a puzzle file states them."""
    if not isinstance(colours, str | Mapping | None):
        raise TypeError(f'colours must be a picture such as "bw/wb", or a dict of cells and letters, not {colours!r}')
    if not isinstance(values, Mapping | None):
        raise TypeError(f"values must be a dict of cells and numbers, not {values!r}")
    keys: dict[str, object] = {"colours": colours}
    if isinstance(colours, Mapping):
        keys["colours"] = [[*read_cell(cell, "colours"), letter] for cell, letter in colours.items()]
    if values is not None:
        keys["values"] = [[*read_cell(cell, "values"), whole(value, "a value")] for cell, value in values.items()]
    return _stated(keys)


def _stated(fields: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in fields.items() if value is not None}


def supply_word(supply: Supply | None, name: str) -> str | None:
    return supply if supply is None or isinstance(supply, str) else str(whole(supply, name, 0))


def date_word(date: str | datetime.date | None) -> str | None:
    if isinstance(date, str) and date.lower() == "today":
        date = datetime.date.today()
    if isinstance(date, datetime.date):
        return f"{date.year}-{date.month}-{date.day}"
    if not isinstance(date, str | None):
        raise TypeError(f'date must be a date or a string such as "12-25", not {date!r}')
    return date


def rule_words(rules: Mapping[str, object]) -> list[tuple[str, str]]:
    """Each rule that is stated, with its value in JSON."""
    if unknown := [key for key in rules if key not in _core.rules()]:
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}; the rules are {', '.join(_core.rules())}")
    return [(key, json.dumps(value)) for key, value in rules.items() if value is not None]


def removed_words(removed: Removed) -> list[str]:
    if isinstance(removed, str):
        return [removed]
    spots: Any = removed if hasattr(removed, "tolist") or not isinstance(removed, Iterable) else list(removed)
    if isinstance(spots, list) and all(isinstance(spot, str) for spot in spots):
        return spots
    if isinstance(spots, list) and any(isinstance(spot, str) for spot in spots):
        raise TypeError('remove takes either cells or strings, and a label is a string even if it is a number: "25"')
    is_one_cell = isinstance(removed, tuple) and all(isinstance(item, SupportsIndex) for item in removed)
    cells = [read_cell(spots, "remove")] if is_one_cell else read_cells(spots, "remove")
    return [",".join(map(str, cell)) for cell in cells]


def with_given(options: Recipe, given: Given | None) -> Recipe:
    if given is None:
        return options
    if isinstance(given, str | os.PathLike):
        word = file_word(given)
        return replace(options, given_file=word) if _names_file(word) else replace(options, given_text=word)
    try:
        placements = list(given)
        pairs = [(name, cells) for name, cells in placements]
    except (TypeError, ValueError):
        raise TypeError("given must be a lettered picture, a path, or pairs of a piece's name and its cells") from None
    placed = [
        {"piece": name, "cells": read_cells(cells, "a given piece")} | _pose(placement)
        for placement, (name, cells) in zip(placements, pairs, strict=True)
    ]
    return replace(options, given_text=json.dumps(placed) if placed else None)


def _pose(placement: object) -> dict[str, object]:
    """What a `Placement` says beyond its cells."""
    colours = getattr(placement, "colours", None)
    letters = None if colours is None else "".join(letter or "." for letter in colours)
    return _stated({"unrolled": getattr(placement, "unrolled", None), "colours": letters})


def _word_or_cells(shape: Shape, what: str) -> str | dict[str, list[Cell]]:
    if isinstance(shape, str | os.PathLike):
        return file_word(shape)
    if not (cells := read_shape(shape, what)):
        raise InputError(f"{what} has no cells")
    return {"cells": cells}


def file_word(text: FilePath) -> str:
    """A path object must name a file, and is made absolute so that it cannot be read as anything else."""
    if isinstance(text, str):
        return text
    if stat.S_ISDIR(os.stat(text).st_mode):
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), os.fspath(text))
    return os.path.join(os.getcwd(), text)


def name_and_content(source: FilePath, name: str) -> tuple[str, bytes]:
    """A string is the content, unless it names a file."""
    if not _names_file(word := file_word(source)):
        return name, word.encode()
    with open(word, "rb") as file:
        return word, file.read(_MOST_READ)


def _names_file(word: str) -> bool:
    """The name of a missing file would read as a lettered picture."""
    return _is_file(word) or word.lower().endswith((".txt", ".json"))


def _is_file(word: str) -> bool:
    return os.path.exists(word) and not os.path.isdir(word)


def _mentions_file(pieces: str) -> bool:
    words = [pieces, *pieces.split(","), *re.split(r"[,\s]+", pieces)]
    return any(_is_file(word) or _is_file(word.rpartition(":")[0]) for word in words)


def _board_document(board: str, options: Recipe) -> dict[str, Any]:
    alone = Recipe(board, grid=options.grid, cell=options.cell, encoding=options.encoding, problem=options.problem)
    document: dict[str, Any] = json.loads(_core.puzzle_file(alone))
    return document
