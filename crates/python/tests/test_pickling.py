"""Puzzles and tilings travel without their files."""

import pickle
from pathlib import Path

import pytest

from tilewright import Piece, Puzzle


def travelled(value):
    return pickle.loads(pickle.dumps(value))


@pytest.mark.parametrize(
    "puzzle",
    [
        Puzzle("soma"),
        Puzzle("calendar", remove=["Jan", "25"]),
        Puzzle("tetrahexes-4x7"),
        Puzzle("lozenges-hexagon"),
        Puzzle("5x6", "dominoes", fault_free=True),
        Puzzle("?xx/xxx/xxx", Piece([(0, 0), (0, 1)], name="bar"), gaps="0..1", given=".../.../AA."),
        Puzzle("4x4", "one-sided-tetrominoes:any"),
        Puzzle("3x3", "one-sided-tetrominoes:any P5:1"),
    ],
    ids=repr,
)
def test_a_puzzle_keeps_its_rules(puzzle):
    copy = travelled(travelled(puzzle))
    assert (copy.cells, copy.pieces, copy.counts()) == (puzzle.cells, puzzle.pieces, puzzle.counts())
    assert travelled(puzzle.solve()) == puzzle.solve()
    assert travelled(puzzle.solve()).to_svg() == puzzle.solve().to_svg()


def test_files_are_not_needed_again():
    files = {Path("board.txt"): "xxxx\nxxxx", Path("piece.txt"): "xx", Path("given.txt"): "AA"}
    for path, text in files.items():
        path.write_text(text)
    puzzle = Puzzle("board.txt", "piece.txt", given="given.txt")
    for path in files:
        path.unlink()
    assert travelled(puzzle).count() == 2


def test_a_puzzle_that_convert_cannot_write_travels_too():
    Path("xxx").write_text("xxx\nxx.")
    puzzle = Puzzle("3x3", "one-sided-tetrominoes:any", "xxx:1")
    Path("xxx").unlink()
    assert travelled(puzzle).counts() == puzzle.counts()


def test_a_pickle_of_the_first_release_opens():
    puzzle = Puzzle.__new__(Puzzle)
    puzzle.__setstate__({"board": "5x6", "pieces": ["dominoes"], "fault_free": True, "opens_files": False})
    assert puzzle.count() == 6
