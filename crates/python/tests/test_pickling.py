"""Puzzles and results travel without their files."""

import pickle
from pathlib import Path

import pytest

from tilewright import Holes, Piece, Puzzle, Series, Table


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


RESULTS = {
    "colouring": lambda: Puzzle("mutilated-chessboard").why(),
    "lines": lambda: Puzzle("6x6", "dominoes", fault_free=True).why(),
    "remainders": lambda: Puzzle("10x10", "T4").why(),
    "packing": lambda: Puzzle("5x5", "T4:any").pack(),
    "plan": lambda: Puzzle("six-piece-burr").take_apart().best,
    "heat map": lambda: Holes("5x5", "L3").counts(),
    "table": lambda: Table(range(1, 5), range(1, 9), "T4").exists(),
    "best": lambda: Puzzle("4x4", "dominoes", maximal=True).solve(minimize="pieces"),
    "torus": lambda: Puzzle("3x4", "L3", wrap="torus").solve().draw_steps().with_style("print"),
    "colours": lambda: Puzzle("broken-chessboard").draw_pieces(),
}


@pytest.mark.parametrize("name", RESULTS)
def test_a_result_keeps_its_facts_and_its_pictures(name):
    result = RESULTS[name]()
    copy = travelled(travelled(result))
    facts = [key for key in dir(result) if not key.startswith("_") and not callable(getattr(result, key))]
    assert [getattr(copy, key) for key in facts] == [getattr(result, key) for key in facts]
    for show in [repr, str, lambda it: it.to_svg(), lambda it: it.with_style("outline").to_tikz()]:
        assert show(copy) == show(result)
    if hasattr(result, "draw_steps"):
        assert (copy.draw_steps().to_svg(), copy.to_json()) == (result.draw_steps().to_svg(), result.to_json())


def test_plain_results_travel():
    puzzle = Puzzle("4x4", "dominoes")
    census, survey = puzzle.census("pieces", distinct=True), Table(2, range(1, 4), "I2").counts()
    for result in [census, survey, puzzle.counts(), puzzle.check("AABB"), Series(2, "I2").recurrence()]:
        assert travelled(result) == result
    assert travelled(census).to_pandas().equals(census.to_pandas())
    assert travelled(puzzle.design(seed=1))[0].puzzle.count() == 1
