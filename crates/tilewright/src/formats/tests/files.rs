use super::{assert_refused, builder, file, stock};
use crate::model::{Placement, Supply, Tiling};
use crate::{Grid, Moves, Puzzle};

pub(super) const TOML: &str = r#"
format = 1
title = "Every key"
grid = "square"
board = "4x4"
remove = [[3, 3]]
optional = [[0, 0]]
labels = { Start = [0, 1] }
moves = "rotate"
gaps = "0..2"
fault_free = true
given = [{ piece = "I2", cells = [[1, 0], [1, 1]] }]
pieces = ["dominoes:any", { name = "hook", shape = "xx/x.", count = 1 }]
"#;

pub(super) const JSON: &str = r#"{"format": 1, "title": "Every key", "grid": "square", "board": "4x4",
"remove": [[3, 3]], "optional": [[0, 0]], "labels": {"Start": [0, 1]}, "moves": "rotate", "gaps": "0..2",
"fault_free": true, "given": "../AA",
"pieces": ["dominoes:any", {"name": "hook", "shape": [[-1, 0], [-1, 1], [0, 0]], "count": "1"}]}"#;

#[test]
fn toml_and_json_read_alike() {
    let [toml, json] = [TOML, JSON].map(|text| file("puzzle", text).build().unwrap());
    assert_eq!(format!("{toml:?}"), format!("{json:?}"));
    let expected = "title:  Every key\nboard:  15 cells within 4x4, 1 of them optional\n\
                    pieces: any number of I2; 1 of hook\nrules:  moves rotate, gaps 0..2, 1 piece given, fault-free";
    assert_eq!(toml.to_string(), expected);
}

#[test]
fn options_apply_on_top_of_a_file() {
    let puzzle = file("p.toml", TOML).remove("START").moves(Moves::Free).gaps("1").build().unwrap();
    assert_eq!((puzzle.cells().len(), puzzle.moves, puzzle.gaps), (14, Moves::Free, Supply::exactly(1)));
    assert_eq!(stock(file("p.toml", TOML).pieces("L3:3 1x2:1")), "I2:1+ hook:3");
    assert_refused(file("p.toml", TOML).remove("0,1").build(), "labels");
    assert_refused(file("p.toml", TOML).remove("Strat").build(), "did you mean `Start`");
}

#[test]
fn errors_give_line_and_column() {
    for (text, says) in [
        ("board = '4x4'\npeices = ['T4']", "line 2, column 1: unknown key `peices`; did you mean `pieces`?"),
        ("{\"board\": \"4x4\",\n \"pieces\": [\"T\"]}", "line 2, column 13: `T` needs its size"),
        ("{\"board\": \"4x4\",\n \"board\": 1}", "line 2, column 2: the key `board` comes twice"),
        ("{\"board\":\n  }", "line 2, column 3: not valid JSON"),
        ("board = '4x4'\npieces = [T4]", "line 2, column 11: not valid TOML"),
        ("board = '4x4'\npieces = ['T4']\nremove = [[9, 9]]", "line 3, column 11: the removed cell 9,9"),
        ("novelty = 1\nformat = 3", "format 3 needs a newer"),
        ("pieces = ['T4']", "`board` is missing"),
        ("board = [[0, 1], [0, 1]]", "listed twice"),
        ("board = [[0, 1], [0, 1, 2]]", "as many coordinates"),
        ("board = [[0, 1.5]]", "whole numbers"),
        ("board = [[0, 2000000000]]", "limit"),
        ("board = '4x4'\npieces = [{ shape = 'xx', cuont = 1 }]", "did you mean `count`"),
        ("board = '4x4'\npieces = ['T4', { name = 't4', shape = 'xx' }]", "two different pieces"),
        ("board = '4x4'\npieces = [{ name = 'a', shape = 'trominoes' }]", "whole family"),
    ] {
        assert_refused(file("puzzle", text).build(), says);
    }
}

#[test]
fn deep_nesting_is_refused() {
    let nest = "[".repeat(100_000) + &"]".repeat(100_000);
    assert_refused(file("p.json", &format!("{{\"board\": {nest}}}")).build(), "80 levels of nesting");
    assert_refused(file("p.toml", &format!("board = {nest}")).build(), "80 levels of nesting");
    let list = format!("{{\"board\": [{}0]}}", "0,".repeat(8_000_000));
    assert_refused(file("p.json", &list).build(), "8000000 items");
}

#[test]
fn files_are_opened_only_when_allowed() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    assert_refused(Puzzle::parse(path, "T4"), "is not a size");
    assert_refused(Puzzle::parse("4x4", path), "unknown piece");
    assert_refused(builder(path, "T4").allow_files().build(), "unknown key `package`");
    assert_refused(
        file("p.json", &format!("{{\"board\": {path:?}}}")).allow_files().build(),
        "is not a size",
    );
}

#[test]
fn given_pieces_come_as_letters_or_json() {
    let given = |text: &str| builder("2x4", "I2:3 I1:2").read_given("g", text.as_bytes()).unwrap().build();
    let cells =
        |text| given(text).unwrap().given().iter().map(|given| given.cells.clone()).collect::<Vec<_>>();
    let expected = [[[0, 0, 0], [1, 0, 0]], [[0, 2, 0], [0, 3, 0]]];
    let json = r#"[{"piece":"I2","cells":[[0,0],[1,0]]},{"piece":"I2","cells":[[0,2],[0,3]]}]"#;
    let placements = expected.iter().map(|cells| Placement::new("I2".into(), cells.to_vec())).collect();
    assert_eq!(Tiling::new(Grid::Square, placements).to_json(), json);
    for text in
        ["A.AA\nA...", "My start\n\nA.BB\nA", json, &format!(r#"{{"status":"solved","tiling":{json}}}"#)]
    {
        assert_eq!(cells(text), expected, "{text}");
    }
    assert_refused(given("AAA"), "none of the pieces");
    assert_refused(given("AABB/CCDD"), "too many");
    assert_refused(given(&json.replace("I2", "I1")), "does not have the shape of `I1`");
}
