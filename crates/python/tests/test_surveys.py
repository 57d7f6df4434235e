"""Holes, tables and best tilings."""

import pickle
from pathlib import Path

import pytest

from tilewright import Holes, InputError, NoTilingError, Piece, Puzzle, Series, Table


def test_holes_are_the_plain_counts_under_a_rule() -> None:
    counts = Holes("3x3", "I2", tatami=True).counts()
    assert len(counts) == 9 and counts.stopped_by is None
    assert all(count == Puzzle("3x3", "I2", tatami=True, remove=[cell]).count() for cell, count in counts.items())


def test_a_table_takes_cells_as_pieces_and_writes_csv(tmp_path: Path) -> None:
    exists = Table(3, range(1, 3), Piece([(0, 0), (0, 1)], name="bar")).exists()
    assert dict(exists) == {(3, 1): False, (3, 2): True}
    exists.save_csv(tmp_path / "t.csv")
    assert (tmp_path / "t.csv").read_text("utf-8-sig").splitlines()[1:] == ["3x1,3,1,false", "3x2,3,2,true"]
    assert "yes" in str(exists)
    with pytest.raises(InputError, match="steps of 1"):
        Table(range(2, 9, 2), 2, "I2")
    with pytest.raises(InputError, match="its own boards"):
        Table(2, 2, "I1", given="A")


def test_a_limit_leaves_none() -> None:
    counts = Table(10, 21, "hexominoes:0..1", "I1:0..6").counts(time_limit=0.2)
    assert counts[10, 21] is None and counts.stopped_by is not None


def test_a_series_keeps_its_rules() -> None:
    assert Series(2, "I2", tatami=True).terms(8) == [1, 1, 2, 3, 4, 6, 9, 13]


def test_the_best_tiling_has_its_bound_and_can_be_pickled() -> None:
    best = pickle.loads(pickle.dumps(Puzzle("2x3", "I1:any", "I2:any").solve(minimize="pieces")))
    assert (best.objective, best.bound, best.is_optimal, len(best.placements)) == (3, 3, True, 3)
    with pytest.raises(NoTilingError):
        Puzzle("3x3", "I2").solve(maximize="pieces")
    with pytest.raises(InputError):
        Puzzle("2x2", "I2").solve(minimize="pieces", maximize="value")


def test_a_placement_is_a_pair_that_knows_how_it_crosses_a_seam() -> None:
    tilings = set(Puzzle("2x2", "I2", wrap="torus").tilings())
    assert len(tilings) == 8
    placements = [pickle.loads(pickle.dumps(placed)) for tiling in tilings for placed in tiling.placements]
    assert {len(placed) for placed in placements} == {2}
    assert sum(placed.unrolled is not None for placed in placements) == 8
