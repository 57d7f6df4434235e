"""One question, asked of many boards."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from . import _core
from ._asking import ask
from ._budget import Budget
from ._errors import InputError
from ._numbers import from_optional_bytes, whole
from ._picture import Picture, on_one_line
from ._puzzle import read_recipe
from ._recipe import Piece, Shape
from ._tables import Rows

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import PuzzleOptions

Key: TypeAlias = tuple[int | str, ...]
Known = TypeVar("Known", int, bool)

_MOST = 2**32 - 1
"""What the extension module can take. The library has lower limits, and names them."""


class Survey(Picture, Rows, Mapping[Key, Known | None]):
    """What is known of each board, or `None` where a limit came first. As a picture it is a heat map.

    A key is a cell, `(month, day)`, `(month, day, weekday)` or `(rows, columns)`.

    Attributes:
        stopped_by: Why some boards are unknown, or `None` if all are known.
    """

    def __init__(self, survey: _core.Survey) -> None:
        """Surveys come from `Holes` and `Table`; do not call this."""
        super().__init__(survey.picture())
        self._csv, self.stopped_by = survey.csv(), survey.stopped_by()
        self._rows: dict[Key, Any] = {
            key: is_tileable if count is None else from_optional_bytes(count)
            for key, count, is_tileable in survey.rows()
        }

    def _columns(self) -> list[tuple[str, Sequence[Any]]]:
        headings = self._csv.partition(b"\r")[0].decode("utf-8-sig").split(",")
        kept = [heading for heading in headings if heading not in ("board", "label")]
        return list(zip(kept, [*zip(*self._rows, strict=True), list(self._rows.values())], strict=True))

    def __getitem__(self, key: Key) -> Known | None:
        known: Known | None = self._rows[key]
        return known

    def __iter__(self) -> Iterator[Key]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __repr__(self) -> str:
        return f"<Survey of {len(self)} boards>"


class _Boards:
    _core: _core.Subject

    def counts(
        self, *, threads: int | None = None, time_limit: float | None = None, memory_limit: int | None = None
    ) -> Survey[int]:
        """Count the tilings of each board. At a limit, those that are not known yet are `None`."""
        return Survey(ask(self._core, Budget(threads, time_limit, memory_limit), "survey", exists=False))

    def exists(
        self, *, threads: int | None = None, time_limit: float | None = None, memory_limit: int | None = None
    ) -> Survey[bool]:
        """Find out which boards have a tiling, which reaches far larger ones."""
        return Survey(ask(self._core, Budget(threads, time_limit, memory_limit), "survey", exists=True))

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {on_one_line(self._core.summary())}>"


class Holes(_Boards):
    """A board less each of its cells in turn, or a calendar less each date.

    >>> Holes("5x5", "L3").counts()[2, 2]
    32
    """

    def __init__(
        self, board: Shape, *pieces: Shape | Piece, dates: bool = False, **options: "Unpack[PuzzleOptions]"
    ) -> None:
        """Read the board. With `dates`, each date of the year comes off. The options are those of a `Puzzle`."""
        if not isinstance(dates, bool):
            raise TypeError(f"dates must be True or False, not {dates!r}")
        self._core = _core.Subject.holes(read_recipe(board, pieces, **options), dates)


class Table(_Boards):
    """Every rectangle with some numbers of rows and columns.

    >>> Table(2, range(1, 6), "dominoes").counts()[2, 5]
    8
    """

    def __init__(
        self, rows: range | int, columns: range | int, *pieces: Shape | Piece, **options: "Unpack[PuzzleOptions]"
    ) -> None:
        """Read the pieces. A supply that is left out is "any". The options are those of a `Puzzle` that name no cell."""
        recipe = read_recipe("1x1", pieces, **options)
        self._core = _core.Subject.table(recipe, _ends(rows, "rows"), _ends(columns, "columns"))


def _ends(sides: range | int, name: str) -> tuple[int, int]:
    if not isinstance(sides, range):
        return (whole(sides, name, 1, _MOST),) * 2
    if sides.step != 1 or not sides:
        raise InputError(f"{name} must be a range that goes up in steps of 1, such as range(1, 9)")
    return whole(sides[0], name, 1, _MOST), whole(sides[-1], name, 1, _MOST)
