"""Checking answers, designing puzzles, and writing files."""

import inspect
import json
from pathlib import Path

import pytest

from tilewright import InputError, NoTilingError, Pieces, Puzzle, _core, catalog, save_worksheet
from tilewright._options import PuzzleOptions, Rules


def test_a_tiling_is_checked_in_every_form():
    puzzle = Puzzle("2x3", "dominoes")
    tiling = puzzle.solve()
    Path("saved.json").write_text(tiling.to_json(), encoding="utf-16")
    for answer in [tiling, tiling.to_json(), "saved.json", Path("saved.json")]:
        assert puzzle.check(answer).tiling == tiling
    assert puzzle.check("AAB/CCB")
    wrong = puzzle.check("AAB/..B")
    assert (bool(wrong), wrong.is_valid, wrong.tiling) == (False, False, None) and wrong.reason
    with pytest.raises(FileNotFoundError):
        puzzle.check("missing.txt")


def test_a_proof_and_a_plan_hold_only_for_their_puzzle():
    board, burr = Puzzle("mutilated-chessboard"), Puzzle("six-piece-burr")
    assert board.check(board.why()) and not Puzzle("8x8", "dominoes").check(board.why())
    plan = json.loads(burr.solve(comes_apart=True).to_json())
    assert burr.check(json.dumps(plan)) and not burr.check(json.dumps(plan | {"moves": plan["moves"][1:]}))


def test_designs_have_one_tiling_and_go_on_a_worksheet():
    designs = Puzzle("4x5", "L4:any I2:any").design(2, seed=1) + Pieces("tetrominoes").design(seed=1)
    assert [list(design.puzzle.tilings()) for design in designs] == [[design.tiling] for design in designs]
    save_worksheet("sheet.pdf", [*designs, Puzzle("2x2", "I2")], paper="letter")
    assert Path("sheet.pdf").read_bytes().startswith(b"%PDF")
    with pytest.raises(NoTilingError):
        Puzzle("mutilated-chessboard").design()
    with pytest.raises(InputError, match=r"end its name in \.pdf"):
        save_worksheet("sheet.svg", designs)


def test_an_exported_puzzle_reads_again():
    for name in ["a.toml", "a.json", "a.xmpuzzle"]:
        Puzzle("soma").export(name)
        assert Puzzle(name).count() == 11520


def test_pieces_are_drawn_and_printed():
    soma = Pieces("soma")
    soma.save_mesh("soma.3mf")
    assert sum(map(len, soma.shapes.values())) == 27 and Path("soma.3mf").read_bytes().startswith(b"PK")
    assert soma.to_svg().count("<path") >= 7


def test_the_catalogue_names_puzzles():
    [soma] = [entry for entry in catalog() if entry.name == "soma"]
    assert len(catalog()) > 30 and soma.known == f"{Puzzle(soma.name).count(distinct=True)} distinct"


def test_every_rule_and_keyword_has_a_type():
    keywords = {name for name, it in inspect.signature(Puzzle).parameters.items() if it.kind == it.KEYWORD_ONLY}
    assert set(Rules.__annotations__) == set(_core.rules())
    assert set(PuzzleOptions.__annotations__) == keywords | set(_core.rules())
