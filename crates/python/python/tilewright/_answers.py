"""What questions about a puzzle return."""

import json
import os
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from itertools import starmap
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _core
from ._asking import save_mesh
from ._budget import Budget
from ._cells import Cell
from ._errors import InputError
from ._numbers import from_optional_bytes
from ._picture import Picture, Result

if TYPE_CHECKING:
    from ._puzzle import Puzzle


class Counts(NamedTuple):
    """The number of all tilings, and of those that differ under the puzzle's symmetries."""

    tilings: int
    distinct: int


class _Placed(NamedTuple):
    piece: str
    cells: tuple[Cell, ...]


class Placement(_Placed):
    """One piece on the board: a pair of its name, and its cells in ascending order.

    Attributes:
        unrolled: If it crosses a seam of a wrapped board, where each of its cells lies on the unrolled plane.
        colours: If the piece has colours, the one that it shows on each of its cells, or `None`.
    """

    unrolled: tuple[Cell, ...] | None = None
    colours: tuple[str | None, ...] | None = None


def _placement(
    piece: str, cells: tuple[Cell, ...], unrolled: tuple[Cell, ...] | None, colours: list[str | None] | None
) -> Placement:
    placed = Placement(piece, cells)
    if unrolled or colours:
        placed.unrolled, placed.colours = unrolled, None if colours is None else tuple(colours)
    return placed


class Tiling(Picture):
    """A set of placed pieces, the given ones included. Two tilings are equal if their placements are."""

    def __init__(self, puzzle: "Puzzle", tiling: _core.Tiling) -> None:
        """Tilings come from a `Puzzle`; do not call this."""
        super().__init__(tiling.picture())
        self._puzzle, self._core = puzzle, tiling

    @cached_property
    def placements(self) -> tuple[Placement, ...]:
        """The pieces, in the order of their first cells."""
        return tuple(starmap(_placement, self._core.placements()))

    @property
    def value(self) -> int:
        """The values of its pieces and of the cells that they cover, added up."""
        return self._core.value()

    @property
    def faults(self) -> int:
        """How many grid lines with cells on both sides no piece crosses."""
        return self._description[0]

    @property
    def symmetries(self) -> int:
        """How many of the puzzle's turns and mirrors keep it, the identity included."""
        return self._description[1]

    @property
    def rearrangements(self) -> int | None:
        """How many distinct tilings, itself included, come from turning or mirroring rectangles of whole pieces.

        It is `None` past a fixed amount of work, and on the hex and triangle grids.
        """
        return from_optional_bytes(self._description[2])

    @cached_property
    def _description(self) -> tuple[int, int, bytes | None]:
        return self._core.describe()

    def draw_steps(self) -> Picture:
        """Draw a frame for each piece that is put in."""
        return Picture(self._core.steps())

    def save_mesh(
        self, path: str | os.PathLike[str], *, cell_size: float | None = None, clearance: float | None = None
    ) -> None:
        """Write its pieces, and a tray for a flat board, to an .stl or .3mf file for a 3D printer.

        Args:
            path: The file, which is replaced whole or not at all.
            cell_size: The side of a cell in millimetres. The default is 15.
            clearance: The gap between two pieces that touch, in millimetres. The default is 0.3.
        """
        save_mesh(self._puzzle._core, path, tiling=self.to_json(), cell_size=cell_size, clearance=clearance)

    def to_json(self) -> str:
        """Return the tiling as the command writes it, and as `tilewright check` reads it."""
        return self._core.json()

    def __eq__(self, other: object) -> bool:
        return self.to_json() == other.to_json() if isinstance(other, Tiling) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.placements)

    def __repr__(self) -> str:
        return (
            f"<Tiling: {' '.join(placed.piece for placed in self.placements[:20])}{' …' * (len(self.placements) > 20)}>"
        )

    def __getstate__(self) -> tuple["Puzzle", str]:
        return self._puzzle, self.to_json()

    def __setstate__(self, state: tuple["Puzzle", str]) -> None:
        puzzle, text = state
        Tiling.__init__(self, puzzle, read_tiling(puzzle, text))


class BestTiling(Tiling):
    """The best tiling that was found, and how good one can be.

    Attributes:
        objective: Its number of pieces, or its value.
        bound: No tiling does better than this.
        stopped_by: The limit that ended the search short of the bound, in words, or `None`.
    """

    def __init__(
        self, puzzle: "Puzzle", tiling: _core.Tiling, objective: int, bound: int, stopped_by: str | None
    ) -> None:
        """Best tilings come from `Puzzle.solve`; do not call this."""
        super().__init__(puzzle, tiling)
        self.objective, self.bound, self.stopped_by = objective, bound, stopped_by

    @property
    def is_optimal(self) -> bool:
        """Whether the bound is met. If not, it is unknown whether there is a better tiling."""
        return self.objective == self.bound

    def __getstate__(self) -> tuple[Any, ...]:
        return *super().__getstate__(), self.objective, self.bound, self.stopped_by

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        puzzle, text, *rest = state
        BestTiling.__init__(self, puzzle, read_tiling(puzzle, text), *rest)


def read_tiling(puzzle: "Puzzle", text: str) -> _core.Tiling:
    tiling = puzzle._core.check("tiling", text.encode(), Budget())
    if isinstance(tiling, str):
        raise InputError(json.loads(tiling)["reason"])
    return tiling


@dataclass(frozen=True)
class Verdict:
    """What `Puzzle.check` found. It is true if the answer is right.

    Attributes:
        is_valid: Whether it is, or `None` if that could not be told.
        reason: What is wrong with it, or what a right proof or plan shows. `None` for a right tiling.
        tiling: The answer, if it is a right tiling.
    """

    is_valid: bool | None
    reason: str | None
    tiling: Tiling | None

    def __bool__(self) -> bool:
        return self.is_valid is True


def as_tilings(puzzle: "Puzzle", found: Generator[_core.Tiling, None, None]) -> Generator[Tiling, None, None]:
    with closing(found):
        for tiling in found:
            yield Tiling(puzzle, tiling)


class Proof(Result):
    """The reason that a puzzle has no tiling: weights that the pieces cannot add up to, or an exhaustive search."""

    def __init__(self, proof: _core.Proof) -> None:
        """Proofs come from `Puzzle.why`; do not call this."""
        super().__init__(proof.picture())
        self._core = proof

    @cached_property
    def reason(self) -> str:
        """The argument in a sentence or two."""
        return self._core.reason()

    @cached_property
    def sentences(self) -> tuple[str, ...]:
        """The argument step by step, to be read beside the picture."""
        return tuple(self._core.sentences())

    @cached_property
    def weights(self) -> dict[Cell, int] | None:
        """The weight of each cell where it is not 0, or `None` if the proof is a search."""
        weighted = self._core.weights()
        return None if weighted is None else dict(zip(*weighted, strict=True))

    @cached_property
    def modulus(self) -> int | None:
        """The number that totals of weights are divided by, if only their remainders matter."""
        return self._core.modulus()

    @cached_property
    def _json(self) -> str:
        return self._core.json()

    def to_json(self) -> str:
        """Return the proof as the command writes it, and as `check` reads it."""
        return self._json

    def __repr__(self) -> str:
        return f"<Proof: {self.reason}>"


class Packing(Result):
    """The fullest packing that was found, and how full one can be."""

    def __init__(self, packing: _core.Packing) -> None:
        """Packings come from `Puzzle.pack`; do not call this."""
        super().__init__(packing.picture())
        self._core = packing

    @cached_property
    def placements(self) -> tuple[Placement, ...]:
        """The pieces, the given ones included, in the order of their first cells."""
        return tuple(starmap(_placement, self._core.placements()))

    @cached_property
    def covered(self) -> int:
        """How many cells the pieces cover."""
        return self._core.covered()

    @cached_property
    def bound(self) -> int:
        """No packing covers more cells than this."""
        return self._core.bound()

    @property
    def is_optimal(self) -> bool:
        """Whether the bound is met."""
        return self.covered == self.bound

    @cached_property
    def stopped_by(self) -> str | None:
        """What ended the search short of the bound: `"time"`, `"memory"` or the fixed amount of `"work"`."""
        return self._core.stopped_by()

    @cached_property
    def reason(self) -> str:
        """Why the bound holds."""
        return self._core.reason()

    @cached_property
    def _summary(self) -> str:
        return self._core.summary()

    def __repr__(self) -> str:
        return f"<Packing: {self._summary}>"
