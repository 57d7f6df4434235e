"""Puzzles with exactly one tiling, and worksheets."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from . import _core
from ._answers import Tiling
from ._asking import ask
from ._budget import Budget
from ._errors import NoTilingError
from ._numbers import seed_or_random, whole
from ._picture import Style, format_of

if TYPE_CHECKING:
    from ._puzzle import Puzzle

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]


@dataclass(frozen=True)
class Design:
    """A puzzle with exactly one tiling.

    Attributes:
        puzzle: With its given pieces.
        tiling: Its answer.
        difficulty: The nearest that was found to the one that was asked for.
        wrong_moves: What the difficulty rests on. The count stops at 10,000.
    """

    puzzle: "Puzzle"
    tiling: Tiling
    difficulty: Difficulty
    wrong_moves: int


def design(
    subject: _core.Subject, budget: Budget, n: int, seed: int | None, difficulty: Difficulty | None, comes_apart: bool
) -> list[Design]:
    from ._puzzle import Puzzle

    fields = {"number": whole(n, "n", 1, 2**32 - 1), "seed": seed_or_random(seed)}
    designs = []
    for made, tiling, *rating in ask(
        subject, budget, "design", difficulty=difficulty, comes_apart=comes_apart, **fields
    ):
        puzzle = Puzzle.__new__(Puzzle)._hold(made)
        designs.append(Design(puzzle, Tiling(puzzle, tiling), *rating))
    if not designs:
        raise NoTilingError("there is no tiling to design from; why() gives the reason")
    return designs


def save_worksheet(
    path: str | os.PathLike[str],
    puzzles: "Iterable[Puzzle | Design]",
    *,
    paper: Literal["a4", "letter"] = "a4",
    cell_size: float | None = None,
    style: Style = "colour",
    threads: int | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
) -> None:
    """Write a PDF with a page for each puzzle and its pieces, then the answers. `cell_size` is in millimetres."""
    format_of(path, {".pdf": "pdf"})
    subject = _core.Subject.of_puzzles([(each.puzzle if isinstance(each, Design) else each)._core for each in puzzles])
    budget = Budget(threads, time_limit, memory_limit)
    _core.save(os.fspath(path), ask(subject, budget, "worksheet", paper=paper, cell_size=cell_size, style=style))
