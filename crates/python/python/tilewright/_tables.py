"""Answers that are rows."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from . import _core

if TYPE_CHECKING:
    import pandas


class Rows:
    """A table for a spreadsheet or for pandas."""

    _csv: bytes

    def _columns(self) -> list[tuple[str, Sequence[Any]]]:
        raise NotImplementedError

    def save_csv(self, path: str | os.PathLike[str]) -> None:
        """Write the rows for a spreadsheet, as the command does. The file is replaced whole or not at all."""
        _core.save(os.fspath(path), self._csv)

    def to_pandas(self) -> "pandas.DataFrame":
        """Return the rows as a data frame. Counts stay exact, and what is unknown is `pandas.NA`."""
        import pandas

        columns = [
            pandas.Series([pandas.NA if value is None else value for value in values], name=name, dtype=_dtype(values))
            for name, values in self._columns()
        ]
        frame: pandas.DataFrame = pandas.concat(columns, axis=1)
        return frame


def _dtype(values: Sequence[Any]) -> Any:
    """Left to itself, pandas makes floats of a column with a gap, and adds up in 64 bits with no check."""
    known = [value for value in values if value is not None]
    if any(isinstance(value, str) for value in known):
        return "string"
    if any(isinstance(value, bool) for value in known):
        return "boolean"
    return "Int64" if sum(known) < 2**63 else object


@dataclass(frozen=True)
class CensusRow:
    """The tilings of one sort.

    Attributes:
        key: The copies of each piece by its name, or a number of pieces, of fault lines or of symmetries.
        tilings: How many tilings have the key.
        distinct: How many classes of tilings meet the row, or `None` if that was not asked for.
    """

    key: dict[str, int] | int
    tilings: int
    distinct: int | None


class Census(Rows, list[CensusRow]):
    """A list of rows, which goes into a spreadsheet or pandas."""

    def __init__(self, rows: Iterable[CensusRow], keys: Sequence[str], has_distinct: bool, csv: bytes) -> None:
        """A census comes from `Puzzle.census`; do not call this."""
        super().__init__(rows)
        self._headings, self._csv = [*keys, "tilings", *["distinct"] * has_distinct], csv

    def _columns(self) -> list[tuple[str, Sequence[Any]]]:
        lines = [
            [*(row.key.values() if isinstance(row.key, dict) else [row.key]), row.tilings, row.distinct] for row in self
        ]
        return [(name, [line[place] for line in lines]) for place, name in enumerate(self._headings)]
