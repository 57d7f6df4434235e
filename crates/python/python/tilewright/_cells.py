"""Reads lists of cells and masks, and refuses what could be either."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Protocol, TypeAlias

from ._errors import InputError
from ._numbers import whole

Cell: TypeAlias = tuple[int, ...]


class Array(Protocol):
    """What is needed of a NumPy array, so that NumPy itself is not."""

    def tolist(self) -> Any: ...


Cells: TypeAlias = Iterable[Iterable[int]] | Array


def read_cell(coordinates: Iterable[object], what: str) -> Cell:
    cell = tuple(whole(coordinate, f"a coordinate of {what}") for coordinate in coordinates)
    if len(cell) not in (2, 3):
        raise InputError(f"a cell has two or three coordinates, but {what} has the cell {cell}")
    return cell


def read_cells(shape: Cells, what: str) -> list[Cell]:
    """Tuples are cells and booleans are a mask. Other tables of numbers must fit just one of the two readings."""
    is_array = hasattr(shape, "tolist")
    rows = _plain(shape)
    if isinstance(rows, str | bytes | Mapping) or not isinstance(rows, Iterable):
        raise TypeError(f"{what} must be a string, a path, a list of cells or a mask, not {type(shape).__name__}")
    rows = [_plain(row) for row in rows]
    if not is_array and not all(isinstance(row, list | tuple) and not any(map(_is_nested, row)) for row in rows):
        raise TypeError(
            f"{what} must be one list of cells, such as [(0, 0), (0, 1)], or one mask, which is an array if it has "
            "layers; several pieces are separate arguments, as in Puzzle(board, *pieces)"
        )
    if all(isinstance(row, tuple) and not any(isinstance(_plain(item), bool) for item in row) for row in rows):
        return _listed(rows, what)
    return _from_table(rows, what)


def read_shape(shape: Cells, what: str) -> list[Cell]:
    """As `read_cells`, but refuses tuples that make a better mask than a list of cells."""
    cells = read_cells(shape, what)
    if not isinstance(shape, list | tuple) or not all(isinstance(row, tuple) for row in shape):
        return cells
    is_listed = not any(isinstance(_plain(item), bool) for row in shape for item in row)
    if cells and is_listed and all(set(cell) <= {0, 1} and any(cell) for cell in cells):
        ones = [(row, column) for row, cell in enumerate(cells) for column, value in enumerate(cell) if value]
        is_unlike_cells = not _hang_together(cells) or (isinstance(shape, tuple) and cells != sorted(cells))
        if ones and is_unlike_cells and _hang_together(ones):
            raise InputError(
                f"{what} could be a mask or a list of cells; write a mask with booleans, as in np.array(rows, bool), "
                "and these cells as a set"
            )
    return cells


def matrix_text(table: Cells) -> str:
    """Rows of numbers or booleans, as a nested list that the library reads."""
    try:
        rows = [[_plain(entry) for entry in _plain(row)] for row in _plain(table)]
    except TypeError:
        raise TypeError("a matrix must be a list of rows or an array with 2 dimensions") from None
    if len({len(row) for row in rows}) > 1:
        raise InputError("the rows of the matrix differ in length")
    if not all(entry in (0, 1) for row in rows for entry in row):
        raise InputError("a matrix holds only 0 and 1")
    return json.dumps([[bool(entry) for entry in row] for row in rows])


def _hang_together(cells: Sequence[Cell]) -> bool:
    """For a handful of squares or cubes."""
    reached, rest = [cells[0]], set(cells[1:])
    for cell in reached:
        beside = {other for other in rest if sum(abs(a - b) for a, b in zip(cell, other, strict=True)) == 1}
        reached.extend(beside)
        rest -= beside
    return not rest


def _from_table(rows: list[Any], what: str) -> list[Cell]:
    entries = dict(_entries(rows, ()))
    if {len(index) for index in entries} not in ({2}, {3}):
        raise InputError(f"{what} must have 2 or 3 dimensions as a mask, or 2 or 3 columns as a list of cells")
    if len({len(row) for row in rows}) > 1:
        raise InputError(f"the rows of {what} differ in length")
    values = entries.values()
    if not all(isinstance(value, int | float) for value in values):
        raise TypeError(f"{what} must hold booleans or numbers")
    fits_mask = all(value in (0, 1) for value in values)
    fits_cells = len(rows[0]) in (2, 3) and (0, 0) in entries and not all(isinstance(value, bool) for value in values)
    if fits_mask and fits_cells:
        raise InputError(
            f"{what} could be a mask or a list of cells; write a mask with booleans, as in np.array(rows, bool), "
            "and cells as tuples, as in map(tuple, rows)"
        )
    if fits_cells:
        return _listed(rows, what)
    if not fits_mask:
        raise InputError(f"{what} is no mask, which holds only 0 and 1, and no list of cells, which has 2 or 3 columns")
    return [index for index, value in entries.items() if value]


def _listed(rows: list[Any], what: str) -> list[Cell]:
    cells = [read_cell(row, what) for row in rows]
    if len({len(cell) for cell in cells}) > 1:
        raise InputError(f"some cells of {what} have two coordinates, and some three")
    if len(set(cells)) < len(cells):
        raise InputError(f"{what} lists a cell twice; if it is a mask, write it with booleans")
    return cells


def _entries(table: Any, index: Cell) -> Iterator[tuple[Cell, object]]:
    if isinstance(table, list | tuple):
        for position, part in enumerate(table):
            yield from _entries(part, (*index, position))
    else:
        yield index, _plain(table)


def _plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value


def _is_nested(item: object) -> bool:
    return isinstance(_plain(item), list | tuple)
