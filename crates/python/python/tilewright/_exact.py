"""Exact-cover problems that have no board."""

import os
from collections.abc import Generator
from functools import cached_property

from . import _core
from ._asking import ask, stream
from ._budget import Budget
from ._cells import Cells, matrix_text
from ._numbers import from_bytes
from ._recipe import FilePath, Recipe, file_word


class ExactCover:
    """Items, and options that each hold some of them. A solution is a tuple of options, which count from 0.

    >>> ExactCover([[1, 1, 0], [0, 1, 1], [0, 0, 1]]).solve()
    (0, 2)

    The questions take the same limits as those of a `Puzzle`.
    """

    def __init__(self, source: FilePath | Cells, *, matrix: bool = False, encoding: str | None = None) -> None:
        """Read a problem.

        Args:
            source: Rows of 0 and 1, in which each column is an item, or the path of a file.
            matrix: Whether the file holds such rows. If not, it is a DLX file.
            encoding: The encoding of a file that is not UTF-8 and has no byte order mark.
        """
        if isinstance(source, str | os.PathLike):
            recipe = Recipe(file_word(source), matrix=matrix, encoding=encoding)
        else:
            recipe = Recipe(_core.ARGUMENTS, document=matrix_text(source), matrix=True)
        self._core = _core.Subject.exact_cover(recipe)

    @cached_property
    def options(self) -> tuple[tuple[str, ...], ...]:
        """The names of the items of each option. The columns of a matrix are called "0", "1" and so on."""
        return tuple(map(tuple, self._core.options()))

    def solve(
        self, *, threads: int | None = None, time_limit: float | None = None, memory_limit: int | None = None
    ) -> tuple[int, ...] | None:
        """Find one solution, the same every time. `None` if there is none."""
        chosen: tuple[int, ...] | None = ask(self._core, Budget(threads, time_limit, memory_limit), "solve")
        return chosen

    def count(
        self, *, threads: int | None = None, time_limit: float | None = None, memory_limit: int | None = None
    ) -> int:
        """Count the solutions exactly. Equal options are told apart, and an empty one is never chosen."""
        return from_bytes(ask(self._core, Budget(threads, time_limit, memory_limit), "count")[0])

    def solutions(
        self, *, time_limit: float | None = None, memory_limit: int | None = None
    ) -> Generator[tuple[int, ...], None, None]:
        """Yield every solution. The work stops when the iterator is closed or dropped.

        The order depends on the problem alone, unless the memory is too short for a sweep that would be quicker.
        """
        return stream(self._core, Budget(None, time_limit, memory_limit), "list")

    def __repr__(self) -> str:
        return f"<ExactCover: {self._core.summary().removeprefix('exact cover: ')}>"
