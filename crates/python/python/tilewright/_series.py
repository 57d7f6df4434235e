"""The counts for strips of every length."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from . import _core
from ._asking import ask
from ._budget import Budget
from ._numbers import digits, from_bytes, whole
from ._picture import on_one_line
from ._recipe import FilePath, Grid, Moves, Piece, Recipe, Supply, piece_words, rule_words, supply_word

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import Rules

_MOST = 2**32 - 1
"""What the extension module can take. The library has lower limits, and names them."""


@dataclass(frozen=True)
class Recurrence:
    """The shortest rule a(n) = c₁·a(n−1) + … + c_k·a(n−k) that a series obeys from some n on.

    Attributes:
        coefficients: c₁ to c_k, the last of which is not 0.
        holds_from: The least n from which on the rule holds.
        is_proved: Whether it holds for certain. If not, it is a conjecture that has foretold at least 20 terms.
        numerator: That of the generating function in lowest terms, from the constant up.
        denominator: That of the generating function, from the constant up.
    """

    coefficients: tuple[int, ...]
    holds_from: int
    is_proved: bool
    numerator: tuple[int, ...]
    denominator: tuple[int, ...]


class Series:
    """The numbers of tilings of strips with one section and every length.

    >>> Series(2, "dominoes").terms(6)
    [1, 1, 2, 3, 5, 8]

    The questions take the same limits as those of a `Puzzle`.
    """

    def __init__(
        self,
        section: int | str,
        *pieces: FilePath | Piece,
        step: int = 1,
        gaps: Supply | None = None,
        moves: Moves | None = None,
        grid: Grid | None = None,
        cell: str | None = None,
        one_piece: bool = False,
        encoding: str | None = None,
        **rules: "Unpack[Rules]",
    ) -> None:
        """Read a series. The other arguments are those of a `Puzzle`.

        Args:
            section: 4 for the boards 4xn, or "2x3" for the boxes 2x3xn.
            pieces: Strings or files. A supply that is left out is "any".
            step: Makes term n the count for length `step` × n.
            rules: Those that are local, such as `tatami=True`. With `wrap="cylinder"` the boards are nx4.
        """
        board = section if isinstance(section, str) else str(whole(section, "section"))
        gaps = supply_word(gaps, "gaps")
        recipe = Recipe(
            board,
            pieces=piece_words(pieces, "a series"),
            gaps=gaps,
            moves=moves,
            grid=grid,
            rules=rule_words(rules),
            cell=cell,
            one_piece=one_piece,
            encoding=encoding,
        )
        self._core = _core.Subject.series(recipe, whole(step, "step", 1, _MOST))

    def terms(
        self, n: int, *, threads: int | None = None, time_limit: float | None = None, memory_limit: int | None = None
    ) -> list[int]:
        """Return terms 0 to `n` − 1."""
        budget = Budget(threads, time_limit, memory_limit)
        terms, _, _ = ask(self._core, budget, "series", terms=whole(n, "n", 0, _MOST))
        return list(map(from_bytes, terms))

    def term(
        self,
        n: int,
        *,
        mod: int | None = None,
        threads: int | None = None,
        time_limit: float | None = None,
        memory_limit: int | None = None,
    ) -> int:
        """Return term `n`, or its remainder modulo `mod`, for which `n` may be huge. It never rests on a conjecture."""
        at, modulus = digits(whole(n, "n", 0)), None if mod is None else digits(whole(mod, "mod", 1))
        _, value, _ = ask(self._core, Budget(threads, time_limit, memory_limit), "series", at=at, modulus=modulus)
        return from_bytes(value)

    def recurrence(
        self,
        *,
        prove: bool = False,
        threads: int | None = None,
        time_limit: float | None = None,
        memory_limit: int | None = None,
    ) -> Recurrence | None:
        """Find the shortest recurrence, which every series has.

        If a fixed amount of work or the time limit comes first, return a conjectured one, or `None`.
        `prove` lifts the limit on work.
        """
        if not isinstance(prove, bool):
            raise TypeError(f"prove must be True or False, not {prove!r}")
        budget = Budget(threads, time_limit, memory_limit)
        _, _, found = ask(self._core, budget, "series", recurrence="unlimited" if prove else "fixed")
        if found is None:
            return None
        (coefficients, numerator, denominator), holds_from, is_proved = found
        return Recurrence(_numbers(coefficients), holds_from, is_proved, _numbers(numerator), _numbers(denominator))

    def __repr__(self) -> str:
        return f"<Series: {on_one_line(self._core.summary())}>"


def _numbers(numbers: list[bytes]) -> tuple[int, ...]:
    return tuple(map(from_bytes, numbers))
