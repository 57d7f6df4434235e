"""The forms that a puzzle may take, and those that are refused."""

import datetime
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tilewright import ExactCover, InputError, Piece, Puzzle, Series

HOOK = ((0, 0), (0, 1), (1, 0))
DOMINO = [(0, 0), (0, 1)]


@pytest.mark.parametrize(
    "shape",
    [
        "xx/x.",
        HOOK,
        set(HOOK),
        [[True, True], [True, False]],
        ((True, True), (True, False)),
        np.array([[1, 1], [1, 0]], bool),
        list(np.array([[1, 1], [1, 0]], bool)),
        np.array([[1, 1, 0, 0], [1, 0, 0, 0]]),
        np.array([[1.0, 1, 0, 0], [1, 0, 0, 0]]),
        [[1, 1, 0, 0], [1, 0, 0, 0]],
        [tuple(cell) for cell in np.array(HOOK)],
    ],
)
def test_a_shape_in_every_form(shape):
    assert Puzzle(shape, "L3").cells == HOOK
    assert Puzzle("4x6", shape).count() == 18


def test_coordinates_are_kept_as_typed():
    cells = [(-1, 5), (0, 5)]
    assert Puzzle(np.array(cells), "dominoes").solve().placements == (("I2", tuple(cells)),)
    assert Puzzle(np.eye(4, dtype=bool)[:, ::-1][1:], "I1").cells == ((0, 2), (1, 1), (2, 0))


def test_masks_on_other_grids():
    assert Puzzle(np.ones((3, 3, 3)), "soma").count(distinct=True) == 240
    assert Puzzle(np.ones((4, 7), bool), "tetrahexes").count(distinct=True) == 9
    assert Puzzle(np.ones((6, 6, 2), bool), "hexiamonds").cells == Puzzle("hexiamonds-6x6").cells


@pytest.mark.parametrize("table", [[[1, 1], [1, 0]], [[0, 0], [0, 1], [1, 0]], np.array(HOOK), np.ones((4, 3))])
def test_what_could_be_cells_or_a_mask_is_refused(table):
    with pytest.raises(InputError, match="could be a mask or a list of cells"):
        Puzzle(table, "I1")
    with pytest.raises(InputError, match="could be a mask or a list of cells"):
        Puzzle("6x6", table)


@pytest.mark.parametrize("rows", [[[1, 1, 1], [0, 1, 0]], [(1, 1, 1), (0, 1, 0)], ((1, 1), (1, 0))])
def test_rows_are_not_taken_for_cells(rows):
    with pytest.raises(InputError, match="could be a mask or a list of cells"):
        Puzzle("4x4", rows)
    assert Puzzle(set(map(tuple, rows)), "I1").count() == 1


def test_cells_are_not_taken_for_rows():
    assert Puzzle([(0, 1), (1, 1)], [(1, 1), (1, 0)]).count() == 1
    assert Puzzle("4x4", np.array([[1, 1, 1], [0, 1, 0]], bool)).count() == 2


def test_full_width_signs_blocks_and_dates():
    assert Puzzle("８×８", "pentominoes", remove="３．．４，３．．４").count() == 520
    assert Puzzle("8x8", "dominoes", remove="0,0 7,7").count() == 0
    for date in ("1-25", "2027-01-25", datetime.date(2027, 1, 25)):
        assert Puzzle("calendar", date=date).count() == 216
    assert len(Puzzle("calendar", date="today").cells) == 41


def test_a_drawing_in_parts_can_be_one_piece():
    Path("pieces.txt").write_text("x.x\n")
    assert Puzzle("1x4", "pieces.txt", one_piece=True).count() == 1


def test_an_exact_cover_in_every_form():
    rows = [[1, 0, 0, 1], [0, 1, 1, 0], [1, 1, 0, 0], [0, 0, 1, 1], [0, 1, 0, 0], [0, 0, 1, 0]]
    np.savetxt("m.txt", rows)
    Path("m.dlx").write_text("a b c d\na d\nb c\na b\nc d\nb\nc\n")
    sources = [rows, np.array(rows), np.array(rows, bool), np.array(rows, float), Path("m.dlx")]
    for problem in [*map(ExactCover, sources), ExactCover("m.txt", matrix=True)]:
        assert sorted(problem.solutions()) == [(0, 1), (0, 4, 5), (2, 3)]
        assert problem.count() == 3
        assert problem.solve() in problem.solutions()
    assert ExactCover(rows).options[0] == ("0", "3")
    assert (ExactCover([[1], [1]]).count(), ExactCover([[1, 0]]).solve()) == (2, None)
    with pytest.raises(InputError, match="matrix"):
        ExactCover("m.txt")
    with pytest.raises(InputError, match="only 0 and 1"):
        ExactCover([[1, 2]])


@pytest.mark.parametrize("pieces", [["T4", "L4"], [DOMINO, DOMINO], [np.ones((2, 2), bool)] * 2])
def test_a_list_of_pieces_is_not_taken_for_one_piece(pieces):
    with pytest.raises(TypeError, match="separate arguments"):
        Puzzle("4x4", pieces)


def test_pieces_with_supplies_and_names():
    named = Puzzle("2x4", Piece(HOOK, 2, name="hook"), Piece("I2", "0..1"))
    assert list(named.pieces) == ["hook", "I2"]
    assert named.count() == Puzzle("2x4", "L3:2 I2:0..1").count() > 0
    assert Puzzle("2x2", DOMINO, "I2").count() == 2
    assert Puzzle("6x6", "tetrominoes:1+", Piece("T4", 4)).count() == 2144


def test_files_mix_with_cells():
    Path("board.txt").write_text("xxxx\nxxxx\n")
    Path("hook.txt").write_text("xx\nx.\n")
    expected = Puzzle("2x4", "L3:2 I2:1").count()
    assert Puzzle(Path("board.txt"), Piece(Path("hook.txt"), 2), "I2").count() == expected
    assert Puzzle("board.txt", "hook.txt:2", DOMINO).count() == expected
    assert Puzzle("board.txt", DOMINO).count() == 5
    with pytest.raises(InputError, match="pieces of its own"):
        Puzzle("scott", DOMINO)
    Path("single.toml").write_text('board = "3x3"\npieces = ["I1:1"]\n')
    assert Puzzle("single.toml", "I2:4").count() == 18
    with pytest.raises(InputError, match="pieces of its own"):
        Puzzle("single.toml", DOMINO)


def test_a_supply_goes_with_one_shape():
    assert Puzzle("2x3", Piece("xx\nx ", supply=2)).count() == 2
    assert Puzzle("2x4", Piece("trominoes", supply="any"), "I2:any").count() == 17
    for several in ("I2,L3", "I2 L3"):
        with pytest.raises(InputError, match="I2.L3"):
            Puzzle("2x4", Piece(several, supply="any"))
        with pytest.raises(InputError):
            Series(2, Piece(several, supply="any"))


def test_options_apply_on_top_of_a_puzzle_file():
    Path("p.toml").write_text('board = "5x6"\npieces = ["dominoes"]\nfault_free = true\n')
    assert (Puzzle("p.toml").count(), Puzzle("p.toml", fault_free=False).count()) == (6, 1183)


def test_rules():
    assert Puzzle("3x3", "dominoes", gaps=1).count() == 18
    assert Puzzle("2x2", "dominoes", moves="fixed").count() == 1
    assert Puzzle("2x2", DOMINO, grid="hex").grid == "hex"
    assert Puzzle("ab/bb", "L3", cell="b").cells == ((0, 1), (1, 0), (1, 1))
    assert Puzzle("calendar", remove=["Jan", "25"]).count() == 216


@pytest.mark.parametrize("centre", ["1,1", (1, 1), [(1, 1)], ["1,1"], np.pad([[True]], 1)])
def test_remove_in_every_form(centre):
    assert set(Puzzle("3x3", "I1").cells) - set(Puzzle("3x3", "I1", remove=centre).cells) == {(1, 1)}


def test_given_in_every_form():
    Path("given.txt").write_text("AA..\n....\n")
    for given in ["AA../....", "given.txt", Path("given.txt"), [("I2", DOMINO)]]:
        assert Puzzle("2x4", "dominoes", given=given).count() == 2
    tiling = Puzzle("3x20", "pentominoes").solve()
    assert Puzzle("3x20", "pentominoes", given=tiling.placements[:8]).solve() == tiling


@pytest.mark.parametrize(
    ("attempt", "error", "words"),
    [
        (lambda: Puzzle("6x10", "pentominos2"), InputError, "did you mean"),
        (lambda: Puzzle("6x6", "tetrominoes"), InputError, "at most one in `pack`"),
        (lambda: Puzzle("6x6"), InputError, "no pieces"),
        (lambda: Puzzle("6x6", DOMINO, "T"), InputError, "^.T. needs its size: write T4 or T5$"),
        (lambda: Puzzle(6, "I1"), TypeError, "not int"),
        (lambda: Puzzle(b"6x6", "I1"), TypeError, "not bytes"),
        (lambda: Puzzle((6, 6), "I1"), TypeError, "list of cells"),
        (lambda: Puzzle([], "I1"), InputError, "no cells"),
        (lambda: Puzzle(np.zeros((2, 2), bool), "I1"), InputError, "no cells"),
        (lambda: Puzzle(np.ones(4, bool), "I1"), InputError, "dimensions"),
        (lambda: Puzzle(np.ones((2,) * 4, bool), "I1"), InputError, "dimensions"),
        (lambda: Puzzle(np.full((4, 4), 2), "I1"), InputError, "only 0 and 1"),
        (lambda: Puzzle(np.full((2, 2), "x"), "I1"), TypeError, "booleans or numbers"),
        (lambda: Puzzle([[0, 0], [0, 1, 0]], "I1"), InputError, "differ in length"),
        (lambda: Puzzle([(0, 0), (0, 1, 0)], "I1"), InputError, "and some three"),
        (lambda: Puzzle([(1, 1), (1, 1)], "I1"), InputError, "twice"),
        (lambda: Puzzle([(0.5, 2)], "I1"), TypeError, "whole number"),
        (lambda: Puzzle([(10**30, 2)], "I1"), InputError, None),
        (lambda: Puzzle(Path("xx"), "I1"), FileNotFoundError, "xx"),
        (lambda: Puzzle(Path("."), "I1"), IsADirectoryError, None),
        (lambda: Puzzle("2x2", "I1", remove=[(2, 2)]), InputError, "not on the board"),
        (lambda: Puzzle("2x2", "I1", remove=3), TypeError, "remove"),
        (lambda: Puzzle("calendar", remove=["Jan", 25]), TypeError, "label"),
        (lambda: Puzzle("9x9", "I1", given="a.txt"), InputError, "cannot read a.txt"),
        (lambda: Puzzle("2x2", Piece("I1", name=1)), TypeError, "name"),
        (lambda: Puzzle("2x2", "I1", moves="spin"), InputError, "spin"),
        (lambda: Puzzle("2x2", "I1", grid=4), TypeError, "grid"),
        (lambda: Puzzle("2x2", "I1", gaps=True), TypeError, "gaps"),
        (lambda: Puzzle("2x2", "I1", fault_free=1), TypeError, "true or false"),
        (lambda: Puzzle("2x2", "I1", faultfree=True), TypeError, "fault_free"),
        (lambda: Puzzle("4x4", "L4", "J4"), InputError, 'add moves="rotate" to'),
        (lambda: Puzzle("2x2", "I1", given=3), TypeError, "given"),
        (lambda: Puzzle("soma").count(threads=0), InputError, "threads"),
        (lambda: Puzzle("soma").count(time_limit=float("nan")), InputError, "time_limit"),
        (lambda: Puzzle("soma").count(memory_limit="2G"), TypeError, "in bytes"),
        (lambda: Puzzle("soma").count(shards=4), InputError, "executor"),
        (lambda: Puzzle("soma").count(executor=4), TypeError, "executor"),
        (lambda: Puzzle("soma").counts(distinct=False), InputError, "use count"),
        (lambda: Puzzle("soma").tilings(distinct="mirrors"), InputError, "rotations"),
        (lambda: Puzzle("soma").census("colour"), InputError, "faults"),
        (lambda: Puzzle("soma").sample(-1), InputError, "at least 0"),
        (lambda: Series(0, "I2"), InputError, "section"),
        (lambda: Series(2, DOMINO), InputError, "strings or files"),
        (lambda: Series(2, "I2").term(5, mod=0), InputError, "mod"),
    ],
)
def test_bad_input_is_named(attempt, error, words):
    with pytest.raises(error, match=words):
        attempt()


def test_no_other_package_is_needed():
    script = (
        "import sys; sys.modules.update(numpy=None, distributed=None); import tilewright; "
        "print(tilewright.Puzzle([[True, True]], 'I2').count())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "1\n"
