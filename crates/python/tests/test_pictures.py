"""Pictures in Jupyter, in text and in files."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

from tilewright import InputError, Puzzle

PUZZLE = Puzzle("3x20", "pentominoes")


@pytest.mark.parametrize(
    "picture",
    [
        PUZZLE,
        PUZZLE.solve(),
        PUZZLE.draw_pieces(),
        PUZZLE.draw_tilings(PUZZLE.tilings(distinct=True)),
        Puzzle("mutilated-chessboard").why(),
        Puzzle("5x5", "O4").pack(),
    ],
    ids=["board", "tiling", "pieces", "sheet", "proof", "packing"],
)
def test_everything_draws_itself(picture):
    assert ElementTree.fromstring(picture._repr_svg_()).tag == "{http://www.w3.org/2000/svg}svg"
    for name, start in [
        ("a.svg", b"<svg"),
        ("a.PNG", b"\x89PNG"),
        ("a.pdf", b"%PDF"),
        ("a.txt", str(picture).encode()),
    ]:
        picture.save(name)
        assert Path(name).read_bytes().startswith(start)
    assert repr(picture).startswith(f"<{type(picture).__name__}") and "\n" not in repr(picture)


def test_a_tiling_has_a_path_for_each_piece():
    groups = ElementTree.fromstring(PUZZLE.solve().to_svg()).findall("*[@class='pieces']")
    assert sum(map(len, groups)) == 12


def test_an_unknown_ending_writes_nothing():
    with pytest.raises(InputError, match=r"\.svg"):
        PUZZLE.save("board.jpg")
    assert not Path("board.jpg").exists()


def test_a_sheet_takes_only_tilings_of_its_puzzle():
    twin = Puzzle("3x20", "pentominoes")
    assert str(twin.draw_tilings([PUZZLE.solve()])) == str(PUZZLE.draw_tilings([PUZZLE.solve()]))
    with pytest.raises(InputError):
        PUZZLE.draw_tilings([Puzzle("2x2", "dominoes").solve()])
