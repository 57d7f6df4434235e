"""How a solid comes apart."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from . import _core
from ._answers import Tiling
from ._cells import Cell
from ._errors import InputError
from ._picture import Picture, Result

if TYPE_CHECKING:
    from ._puzzle import Puzzle


class Move(NamedTuple):
    """Some pieces slide together in a straight line.

    Attributes:
        pieces: Places in the `placements` of the plan's tiling.
        by: What is added to each of their cells.
        frees: Whether they could slide on for ever, and so are out of the way of the rest.
    """

    pieces: tuple[int, ...]
    by: Cell
    frees: bool


class Plan(Result):
    """A tiling, and the moves that take it apart.

    Attributes:
        tiling: The pieces before the first move.
    """

    def __init__(self, puzzle: "Puzzle", plan: _core.Plan) -> None:
        """Plans come from a `Puzzle`; do not call this."""
        super().__init__(plan.picture())
        self._core, self.tiling = plan, Tiling(puzzle, plan.tiling())

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """Each is a move within the pieces that are still together."""
        moves = json.loads(self.to_json())["moves"]
        return tuple(Move(tuple(move["pieces"]), tuple(move["by"]), move["frees"]) for move in moves)

    @cached_property
    def levels(self) -> tuple[int, ...]:
        """For each move that frees, how many moves its part took to split."""
        return tuple(json.loads(self.to_json())["levels"])

    @property
    def level(self) -> int:
        """The fewest moves that free a first piece or group."""
        return self.levels[0]

    def draw_steps(self) -> Picture:
        """Draw a frame for each move."""
        if isinstance(self._steps, str):
            raise InputError(self._steps)
        return self._steps

    @cached_property
    def _steps(self) -> Picture | str:
        """Or why they cannot be drawn, which must not keep the plan from being pickled."""
        try:
            return Picture(self._core.steps())
        except InputError as error:
            return str(error)

    @cached_property
    def _json(self) -> str:
        return self._core.json()

    def to_json(self) -> str:
        """Return the plan as the command writes it, and as `tilewright check` reads it."""
        return self._json

    def __repr__(self) -> str:
        return f"<Plan: level {'.'.join(map(str, self.levels))}>"


@dataclass(frozen=True)
class Disassembly:
    """Which assemblies of a puzzle come apart.

    Attributes:
        assemblies: How many tilings, up to symmetry, were tried.
        solutions: How many of those come apart by straight moves.
        best: The plan for one of the highest level, or `None`.
        stopped_by: The limit that came before the last assembly, in words, or `None`.
    """

    assemblies: int
    solutions: int
    best: Plan | None
    stopped_by: str | None
