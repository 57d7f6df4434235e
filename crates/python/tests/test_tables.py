"""Tables in pandas keep every digit."""

from pathlib import Path

import pandas as pd

from tilewright import Holes, Puzzle, Table


def fibonacci(n):
    low, high = 1, 1
    for _ in range(n):
        low, high = high, low + high
    return low


def test_counts_and_their_sums_are_exact():
    # The second table's counts fit 64 bits, but their sum does not.
    for longest in [85, 91, 100]:
        frame = Table(2, range(1, longest + 1), "dominoes").counts().to_pandas()
        assert list(frame) == ["rows", "columns", "tilings"]
        assert list(frame.tilings) == [fibonacci(n) for n in frame["columns"]]
        assert frame.tilings.sum() == fibonacci(longest + 2) - 2


def test_what_is_unknown_is_missing():
    survey = Table(range(2, 41), 40, "tetrominoes").counts(time_limit=0.3)
    frame = survey.to_pandas()
    assert list(frame.tilings.isna()) == [count is None for count in survey.values()]
    assert frame.tilings.isna().any()


def test_the_columns_are_those_of_the_csv():
    puzzle = Puzzle("4x4", "I2:any T4:any")
    tables = [puzzle.census(by, distinct=by != "total") for by in ["pieces", "total", "faults", "symmetry"]]
    for table in [*tables, Holes("3x3x1", "I2", grid="cube").exists(), Holes("calendar", dates=True).exists()]:
        table.save_csv("rows.csv")
        frame, read = table.to_pandas(), pd.read_csv(Path("rows.csv"))
        assert frame.to_dict("list") == read.to_dict("list")


def test_an_empty_census_has_its_columns():
    assert list(Puzzle("mutilated-chessboard").census("faults").to_pandas()) == ["faults", "tilings"]
