"""Colours, values and moves of one piece, as arguments."""

import pickle

import pytest

from tilewright import InputError, Piece, Puzzle


def test_colours_are_a_picture_or_a_dict() -> None:
    dark = Piece("xx/x.", 1, colours="bw/w.")
    light = Piece([(0, 0), (0, 1), (1, 0)], 1, colours={(0, 0): "w", (0, 1): "b", (1, 0): "b"})
    puzzle = Puzzle("2x3", dark, light, colours="bwb/wbw")
    assert puzzle.count() == 2
    assert Puzzle("2x3", dark, light, colours=puzzle.colours).count() == 2
    assert pickle.loads(pickle.dumps(puzzle)).colours == puzzle.colours
    assert Puzzle("2x3", dark, light).count() == 4


def test_values_choose_the_best_tiling() -> None:
    puzzle = Puzzle("1x3", Piece("I2", "0..1", value=5), values={(0, 0): -1, (0, 2): 2}, gaps="any")
    best = puzzle.solve(maximize="value")
    assert (best.objective, best.placements[0].cells) == (7, ((0, 1), (0, 2)))


def test_a_built_in_puzzle_takes_values() -> None:
    assert Puzzle("calendar", date="12-25", values={(0, 0): 3}).solve().value == 3


def test_a_piece_has_its_own_moves() -> None:
    assert Puzzle("2x2", Piece("xx", "any", moves="fixed")).count() == 1


def test_a_given_placement_keeps_its_way_across_the_seam() -> None:
    for tiling in Puzzle("2x2", "I2", wrap="torus").tilings():
        assert Puzzle("2x2", "I2", wrap="torus", given=tiling.placements).solve() == tiling


def test_paint_of_the_wrong_kind_is_refused() -> None:
    with pytest.raises(TypeError, match="values must be a dict"):
        Puzzle("2x2", "I2", values=[1, 2])
    with pytest.raises(TypeError, match="colours must be"):
        Puzzle("2x2", Piece("I2", colours=3))
    with pytest.raises(InputError):
        Puzzle("2x2", "I2", colours={(5, 5): "b"})
