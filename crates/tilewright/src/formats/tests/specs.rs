//! A spec says what the builder was told, and its JSON says the same again.

use serde_json::json;

use super::files::TOML;
use super::foreign::{BURRTOOLS, POLYCUBE};
use super::{assert_refused, builder, file, stock};
use crate::{
    Budget, CatalogEntry, CellList, FileFormat, Grid, Moves, PieceSpec, Puzzle, PuzzleBuilder, PuzzleSpec,
    ShapeSpec,
};

fn through_json(spec: &PuzzleSpec) -> PuzzleSpec {
    serde_json::from_str(&serde_json::to_string(spec).unwrap()).unwrap()
}

/// All that a puzzle is, but for the words that it has for its moves.
fn whole(mut puzzle: Puzzle) -> String {
    puzzle.moves = Moves::Free;
    puzzle.pieces.iter_mut().for_each(|piece| piece.moves = Moves::Free);
    format!("{puzzle:?}")
}

fn piece(cells: &[[i32; 3]], dimensions: usize) -> PieceSpec {
    ShapeSpec::Cells(CellList { cells: cells.to_vec(), dimensions }).into()
}

#[test]
fn every_way_round_gives_the_same_puzzle() {
    let on_top = |pieces: &str| {
        file("p.toml", "board = '6x6'\npieces = ['T4:2', 'xx/x.:any', 'trominoes:any']").pieces(pieces)
    };
    let mut builders = vec![
        file("p.toml", TOML),
        file("p.toml", TOML).remove("Start 3,0..1").pieces("L3:3 1x2:1"),
        file("p", BURRTOOLS),
        file("p", BURRTOOLS).problem(2),
        file("p", POLYCUBE),
        builder("x./xx", "x./xx .x/xx:0..1").moves(Moves::Fixed),
        builder("x./.x", "x./.x"),
        builder("1x1x2", "1x1x2"),
        builder("6x6", "one-sided-tetrominoes:any"),
        builder("6x6", "I1:any one-sided-tetrominoes:0..1 J4:2 one-sided-trominoes:1 F5:0..1"),
        builder("400x400", "L3").remove("0,0"),
        on_top("tetrominoes:1+ L3:1"),
        on_top("one-sided-pentominoes:0..1 F5':1"),
        PuzzleBuilder::new().board("calendar").date("12-25"),
    ];
    let names = CatalogEntry::all().iter().map(CatalogEntry::name).filter(|&name| name != "calendar");
    builders.extend(names.map(|name| PuzzleBuilder::new().board(name)));
    for builder in builders {
        let puzzle = builder.build().unwrap();
        for spec in [builder.spec().unwrap(), puzzle.to_spec()] {
            let text = serde_json::to_string(&spec).unwrap();
            for again in [
                spec.build(),
                through_json(&spec).build(),
                file("p", &text).build(),
                PuzzleBuilder::from_spec(spec).build(),
            ] {
                assert!(whole(again.unwrap()) == whole(puzzle.clone()), "{puzzle}");
            }
        }
    }
}

#[test]
fn a_board_or_pieces_alone_are_a_spec() {
    let said = |builder: PuzzleBuilder| json!(through_json(&builder.spec().unwrap()));
    assert_eq!(
        said(PuzzleBuilder::new().board("1x3").remove("0,1..2").gaps("0")),
        json!({"format": 1, "grid": "square", "board": [[0, 0], [0, 1], [0, 2]], "remove": [[0, 1], [0, 2]], "gaps": 0})
    );
    assert_eq!(
        said(PuzzleBuilder::new().pieces("trihexes:1+").fault_free(false)),
        json!({"format": 1, "grid": "hex", "fault_free": false, "pieces": [{"shape": "trihexes", "count": "1+"}]})
    );
    let calendar = PuzzleBuilder::new().board("calendar").spec().unwrap();
    assert_eq!(calendar.gaps, None);
    assert_refused(calendar.build(), "take cells off by their labels");
    assert_refused(PuzzleSpec::default().build(), "no pieces");
    assert_refused(PuzzleBuilder::new().pieces("T4").spec().unwrap().build(), "no board");
}

#[test]
fn options_and_a_board_come_on_top_of_a_spec() {
    let spec = file("p.toml", TOML).spec().unwrap();
    assert_eq!(stock(PuzzleBuilder::from_spec(spec.clone()).pieces("L3:3 1x2:1")), "I2:1+ hook:3");
    let unruled =
        PuzzleBuilder::from_spec(spec).rule("fault_free", false.into()).remove("start").build().unwrap();
    assert_eq!((unruled.rules.len(), unruled.cells().len()), (0, 14));

    let spec = PuzzleSpec { pieces: vec![piece(&[[5, 5, 0], [5, 6, 0]], 2)], ..PuzzleSpec::default() };
    assert_eq!(stock(PuzzleBuilder::from_spec(spec.clone()).board("2x3")), "I2:any");
    assert_eq!(PuzzleBuilder::from_spec(spec).board("2x2x2").build().unwrap().grid(), Grid::Cube);
    assert_refused(builder("2x2", "I2").rule("tatami_mats", true.into()).build(), "no rule");
    assert_refused(
        file("p", "board = '2x2'\npieces = 'I2'\nfault_free = 1").build(),
        "line 3, column 14: `fault_free` must be true or false, not 1",
    );
    assert_refused(file("p", POLYCUBE).grid(Grid::Hex).build(), "needs the square grid");
}

#[test]
fn a_wrong_spec_is_refused_with_a_path() {
    let good = builder("4x4", "I1:any").spec().unwrap();
    for (wrong, says) in [
        (piece(&[], 2), "no cells"),
        (piece(&[[0, 0, 0], [0, 0, 0]], 2), "twice"),
        (piece(&[[0, 0, 1]], 2), "a row and a column"),
        (piece(&[[0, 0, 0]], 7), "a row and a column"),
        (piece(&[[i32::MIN, 0, 0], [i32::MAX, 0, 0]], 2), "past the limit"),
        (PieceSpec { shape: ShapeSpec::BuiltIn("pentominose".into()), ..piece(&[], 2) }, "`pentominoes`"),
    ] {
        let mut spec = good.clone();
        spec.pieces.push(wrong.clone());
        assert_eq!(spec.build().unwrap_err().path(), Some(("pieces", Some(1))));
        assert_refused(spec.build(), says);
        if let ShapeSpec::Cells(board) = wrong.shape {
            assert!(PuzzleSpec { board, ..good.clone() }.build().is_err(), "{says}");
        }
    }
    let error = builder("4x4", "I1").remove("0,0 9,9").spec().unwrap_err();
    assert_eq!(error.path(), Some(("remove", Some(1))));
}

#[test]
fn what_burrtools_means_is_in_a_puzzle_file_only_if_it_changes_a_count() {
    let puzzle = file("p", BURRTOOLS).problem(2).build().unwrap();
    assert!(through_json(&puzzle.to_spec()).imported.is_some());
    assert!(!puzzle.export(FileFormat::Json, &Budget::default()).unwrap().contains("burrtools"));
}

#[test]
fn a_word_is_told_from_a_board() {
    let builder = PuzzleBuilder::new();
    for word in ["pentominoes", "T4", "2x3:2", "trihexes", "T4 L4", "xx/x.:any", "aztec:2:any"] {
        assert!(builder.names_pieces(word), "{word}");
    }
    for word in ["2x3", "soma", "hexagon:3", "aztec:2", "xx/x.", "xx", "nonsense", ""] {
        assert!(!builder.names_pieces(word), "{word}");
    }
}

#[test]
fn a_tiling_is_written_as_serde_writes_it() {
    let far = r#"{"board": [[-12, 9], [-12, 10]], "pieces": [{"name": "a \"b\"", "shape": "xx"}]}"#;
    let empty = super::builder("1x1", "I2:any").gaps("1");
    for builder in [super::file("p.json", far), super::builder("2x2x2", "I2"), empty] {
        let crate::Solution::Solved(tiling) = builder.build().unwrap().solve(&Default::default()).unwrap()
        else {
            panic!()
        };
        assert_eq!(tiling.to_json(), serde_json::to_string(&tiling).unwrap());
    }
}
