"""The keywords that several classes share, for type checkers and editors."""

import datetime
from typing import Literal, TypedDict

from ._recipe import Colours, Given, Grid, Moves, Removed, Supply, Values


class Rules(TypedDict, total=False):
    """The rules of a puzzle file. `None` leaves one as it is."""

    wrap: Literal["cylinder", "torus", "mobius", "none", False] | None
    fault_free: bool | None
    tatami: bool | None
    no_touch: Literal["all", "same", "none"] | bool | None
    corners: bool | None
    maximal: bool | None
    tell_apart: bool | None
    max_holes: int | None
    lies_on: dict[str, str] | None


class PuzzleOptions(Rules, total=False):
    """The keywords of a `Puzzle`."""

    remove: Removed
    date: str | datetime.date | None
    gaps: Supply | None
    moves: Moves | None
    grid: Grid | None
    given: Given | None
    cell: str | None
    one_piece: bool
    encoding: str | None
    problem: int | None
    colours: Colours | None
    values: Values | None
