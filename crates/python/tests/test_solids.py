"""Taking solids apart, and printing them."""

import zipfile
from pathlib import Path

import pytest

from tilewright import InputError, NoTilingError, Piece, Puzzle

CAGE = "xxx/xxx/xxx|xxx/x.x/xxx|xxx/xxx/xxx"


def test_a_burr_comes_apart_in_five_moves() -> None:
    found = Puzzle("six-piece-burr").take_apart()
    assert (found.assemblies, found.solutions, found.stopped_by) == (24, 1, None)
    assert found.best is not None
    assert [move.frees for move in found.best.moves].index(True) + 1 == found.best.level == 5
    assert len(found.best.tiling.placements) == 6
    assert found.best.draw_steps().to_svg().count(", and") == 5


def test_a_caged_cube_comes_apart_only_as_a_group() -> None:
    with pytest.raises(NoTilingError, match="straight moves"):
        Puzzle("3x3x4", CAGE, "1x1x1", "3x3x1").solve(comes_apart=True)
    rattle = [Piece(shape, 1, group="rattle") for shape in (CAGE, "1x1x1")]
    assert Puzzle("3x3x4", *rattle, "3x3x1").solve(comes_apart=True).levels == (1,)


def test_a_tiling_is_saved_as_a_mesh(tmp_path: Path) -> None:
    tiling = Puzzle("2x3", "L3").solve()
    tiling.save_mesh(tmp_path / "puzzle.3mf", cell_size=20)
    assert zipfile.ZipFile(tmp_path / "puzzle.3mf").read("3D/3dmodel.model").count(b"<object ") == 3
    with pytest.raises(InputError, match="clearance"):
        tiling.save_mesh(tmp_path / "puzzle.stl", clearance=9)
    assert "2. L3" in str(tiling.draw_steps())
