//! Drawings as people type them and as spreadsheets save them.

use super::{assert_refused, builder, file};
use crate::formats::drawing;
use crate::formats::figure::Role;
use crate::formats::reader::Reader;
use crate::{Cell, Error, Puzzle, PuzzleBuilder};

/// How a cell and a gap are written, what stands between them, and what stands around each row.
const STYLES: [[&str; 5]; 31] = [
    ["#", ".", "", "", ""],
    ["X", " ", "", "    ", ""],
    ["*", "-", "", "\t", " \t"],
    ["o", "\u{a0}", "", "", ""],
    ["#", "_", " ", "", ""],
    ["#", " ", " ", "  ", ""],
    ["1", "0", "  ", "", ""],
    ["1", "0", ",", "", ""],
    ["1.0", "0.0", ", ", "", ""],
    ["x", "", ";", "", ""],
    ["x", "", "\t", "", ""],
    ["\"x\"", "\"\"", ",", "", ",,"],
    ["口", "", "，", "", ""],
    ["1", "0", ", ", "[", "],"],
    ["1.", "0.", " ", " [", "]"],
    ["1.0", "0.0", " ", "", ""],
    ["1.000000000000000000e+00", "0.000000000000000000e+00", " ", "", ""],
    ["   1.0000", "        0", " ", "", ""],
    [" True", "False", " ", " [", "]"],
    ["TRUE", "FALSE", ",", "", ""],
    ["■", "□", "", "", ""],
    ["■", "□", " ", "", ""],
    ["■", ".", "", "", ""],
    ["■", " ", "", "", ""],
    ["⬛\u{fe0f}", "⬜\u{fe0f}", "", "", ""],
    ["＃", "．", "　", "", ""],
    ["口", "　", "", "  ", ""],
    ["口", "  ", "", "", ""],
    ["口", "..", "", "", ""],
    ["口", ".", "", "", ""],
    ["口", "  ", " ", "", ""],
];

fn draw(rows: &[Vec<bool>], [cell, gap, between, before, after]: [&str; 5], ending: &str) -> String {
    let marks = |row: &Vec<bool>| Vec::from_iter(row.iter().map(|&is_cell| if is_cell { cell } else { gap }));
    rows.iter().map(|row| format!("{before}{}{after}{ending}", marks(row).join(between))).collect()
}

/// Every row has a cell, the first is full and the second is not, so that the blanks can be told from padding.
fn random_rows(random: &mut fastrand::Rng) -> Vec<Vec<bool>> {
    let width = random.usize(3..7);
    let row = |number| {
        let sure = random.usize(..width);
        let is_gap = |column| number == 1 && column == (sure + 1) % width;
        Vec::from_iter(
            (0..width).map(|column| number == 0 || column == sure || (!is_gap(column) && random.u8(..3) > 0)),
        )
    };
    (0..4).map(row).collect()
}

fn cells_of(rows: &[Vec<bool>]) -> Vec<Cell> {
    let all = (0..)
        .zip(rows)
        .flat_map(|(row, marks)| (0..).zip(marks).map(move |(column, &is)| (is, [row, column, 0])));
    all.filter_map(|(is_cell, cell)| is_cell.then_some(cell)).collect()
}

#[test]
fn every_style_reads_as_the_cells_that_were_drawn() {
    let random = &mut fastrand::Rng::with_seed(1);
    for style in STYLES.repeat(20) {
        let [rows, other] = [(); 2].map(|()| random_rows(random));
        let ending = *random.choice(&["\n", "\r\n", "\r"]).unwrap();
        let title =
            random.choice(["", "Yard/garden, 2nd try\n", "\n我的棋盘\n\n"]).unwrap().replace('\n', ending);
        let board = title + &draw(&rows, style, ending);
        let read =
            file("b.txt", &board).pieces("I1").build().unwrap_or_else(|error| panic!("{board}{error}"));
        assert_eq!(read.cells(), cells_of(&rows), "{board}");

        let (text, mut pieces) =
            (file_text(&format!("{board}{ending}{}", draw(&other, style, ending))), Vec::new());
        drawing::each_piece(&text, Reader { keeps_parts: true, ..Reader::default() }, |_, figure| {
            pieces.push(figure.cells);
            Ok(())
        })
        .unwrap_or_else(|error| panic!("{text}{error}"));
        assert_eq!(pieces, [cells_of(&rows), cells_of(&other)], "{text}");
    }
}

fn file_text(text: &str) -> String {
    crate::Encoding::default().decode_all(text.as_bytes()).unwrap().0
}

#[test]
fn lists_tables_and_wide_rows_read_as_the_clean_drawing() {
    let cells = |text: &str| drawing::figure(text, Role::Board, None).map(|figure| figure.cells).unwrap();
    for (typed, clean) in [
        ("[[0,1,1],[1,1]]", ".xx/xx"),
        ("[\n  [\n    0,\n    1\n  ],\n\n  [1, 1]\n]", ".x/xx"),
        ("[['.', 'x'], ['x', 'x']]", ".x/xx"),
        ("sep=;\nMy garden;;\n;;\n;x\n;;\nx;x", ".x/../xx"),
        (",,\n,x,x", "./.xx"),
        ("\tx\t\n\tx\t", ".x/.x"),
        ("\tx\n\tx", "x/x"),
        ("xx. / .xx", "xx./.xx"),
        ("xxx/ x", "xxx/.x"),
        ("  口口\n口口", ".xx/xx"),
        ("口.口\n口", "x.x/x"),
        ("　■■\n■  ■", ".xx/x.x"),
        (" ■■\n■■", ".xx/xx"),
        ("■  ■\n■■■", "x.x/xxx"),
        ("A,B,C\n0,1,1", ".xx"),
        ("# My garden\n##", "xx"),
        ("#．#\n##", "x.x/xx"),
        ("\u{a0}xx\n xx", "xx/xx"),
    ] {
        assert_eq!(cells(typed), cells(clean), "{typed:?}");
    }
    assert_eq!(file("b.json", "[[1, 1], [0, 1]]").pieces("I1").build().unwrap().cells(), cells("xx/.x"));
    for piece in ["[[1,1],[0,1]]:1", "x,x\nx,"] {
        assert_eq!(Puzzle::parse("xx/x.", piece).unwrap().pieces()[0].name(), "L3", "{piece}");
    }
}

#[test]
fn doubtful_drawings_are_refused_at_their_place() {
    for (board, place, says) in [
        ("xx,x\nx,x", "line 1, column 1", "cannot be read as one mark"),
        ("x,x;x,x\nx,x", "line 1, column 3", "cannot be read as one mark"),
        ("xx\n\txx", "line 1, column 1", "cannot be read as one mark"),
        ("[[1,1],\n[1,1]", "line 2, column 6", "is missing"),
        ("[[1,1]]]", "line 1, column 8", "closes no list"),
        ("[[[1]]]", "line 1, column 3", "nested too deep"),
        ("[x][x]\n[x][x]", "line 1, column 4", "second list"),
        ("[[0,0],[0,1],[1,0]]", "line 1, column 3", "list of cells"),
        ("[[0,2],[1,2]]", "line 1, column 3", "list of cells"),
        ("口 口\n口口口", "line 1, column 2", "wide and narrow"),
        ("  ■■\n■■■■■\n■", "line 1, column 1", "wide and narrow"),
        ("##　##\n######", "line 1, column 1", "wide and narrow"),
        ("x x x\n x x", "line 2, column 2", "gaps or padding"),
        ("x  x\nx  x", "line 1, column 4", "gaps or padding"),
        ("xxx / xxx", "line 1, column 5", "gaps or padding"),
        ("xxxx\nx…", "line 2, column 2", "three dots"),
        ("#N/A!err,1,0\n1,1,1", "line 1, column 1", "cannot be read as one mark"),
        (".xxx top row\nxxxx", "line 1, column 6", "could be the cell"),
        ("xx top row\nxxxx", "line 1, column 4", "could be the cell"),
        ("AAB C\nAABCC", "line 1, column 3", "could be the cell"),
        ("6 6", "line 1, column 1", "looks like a size"),
        ("xx\n\nxx", "line 3, column 1", "blank row"),
        ("Title\n..\n.?", "line 2, column 1", "only '.' and '?'"),
        ("....\n.x..\n...x", "line 2, column 2", "inverted"),
    ] {
        for words in [place, says] {
            assert_refused(file("b.txt", board).pieces("I1").build(), words);
        }
    }
    let mixed = drawing::each_piece("xx\n\nx x", Reader::default(), |_, _| Ok(())).unwrap_err();
    assert!(mixed.to_string().contains("line 3, column 1 of the drawing: this piece has blanks"), "{mixed}");
}

#[test]
fn an_error_shows_its_line() {
    let message = |text: &str| file("b.txt", text).pieces("I1").build().unwrap_err().to_string();
    assert!(message("口口\r\n口田口").ends_with("\n  2 | 口田口\n    |   ^"));
    let long = message(&format!("{0}o{0}", "x".repeat(500)));
    assert!(long.ends_with(&format!(
        "\n  1 | …{}o{}…\n    | {}^",
        "x".repeat(40),
        "x".repeat(39),
        " ".repeat(41)
    )));
    assert_eq!(message("board = 'xo/xx'").matches('^').count(), 1);
}

#[test]
fn areas_that_match_when_swapped_are_noticed() {
    let outcome =
        |builder: PuzzleBuilder| builder.build().map_or_else(|it| it.to_string(), |it| it.to_string());
    let said = |board, pieces| outcome(builder(board, pieces));
    assert!(said("■□□□/□□□□", "I1:7").ends_with("with `cell` set to '□' or `cell` set to '■'"));
    assert!(said("■□□□/□□□□", "L4 L3:any").contains("swapped"));
    assert!(said("x,,\n,,", "P5").contains("if the blanks are the cells"));
    for (board, pieces) in [("■□□□/□□□□", "I1"), ("■□□□/□□□□", "I2"), ("xxx/x../xxx", "I2")]
    {
        assert!(!said(board, pieces).contains("swapped"), "{board} {pieces}");
    }
    assert!(!outcome(builder("■□□□/□□□□", "I1:7").cell_mark('■')).contains("swapped"));
    assert_refused(Puzzle::parse("■□□□/□□□□", "L3 L4"), "swapped");
}

fn given(text: &str) -> Result<Puzzle, Error> {
    builder("2x4", "I2:3 I1:2").read_given("g.txt", text.as_bytes())?.build()
}

#[test]
fn lettered_pictures_take_the_same_forms() {
    for text in [
        ". A B B\r\n. A . .\r\n",
        ",A,B,B\n,A,,",
        "My start;;;\n;;;\n;A;B;B\n;A;;",
        "\tA\tB\tB\n\tA\t\t",
        "．ＡＢＢ\n．Ａ．．",
        "[[0, 1, 2, 2], [0, 1, 0, 0]]",
        "0,10,11,11\n0,10,0,0",
        " 0 10 11 11\n 0 10  0  0",
        "0.0 1.0 12.0 12.0\n0.0 1.0 0.0 0.0",
        "[[ 0. 10. 11. 11.]\n [ 0. 10.  0.  0.]]",
        "[0 1 2 2; 0 1 0 0]",
        "2 4\n0 1 2 2\n0 1 0 0",
        "2 4\n.ABB\n.A..",
        ",0,1,2,3\n0,0,1,2,2\n1,0,1,0,0",
        "0,1,2,3\n,A,B,B\n,A,,",
        "     [,1] [,2] [,3] [,4]\n[1,]    0    1    2    2\n[2,]    0    1    0    0",
        "⬜🟥🟦🟦\n⬜🟥⬜⬜",
    ] {
        let puzzle = given(text).unwrap_or_else(|error| panic!("{text}\n{error}"));
        let cells = Vec::from_iter(puzzle.given().iter().map(|given| given.cells.clone()));
        assert_eq!(cells, [[[0, 1, 0], [1, 1, 0]], [[0, 2, 0], [0, 3, 0]]], "{text}");
    }
    assert_eq!(given("A,B,C,C\n,,,").unwrap().given().len(), 3);
}

#[test]
fn a_wrong_given_piece_is_blamed_on_its_line() {
    for (text, says) in [
        ("AA..\n.BBB", "g.txt, line 2, column 2: the given piece at 1,1 is none of the pieces"),
        ("AABB\r\nCCDD", "g.txt, line 2, column 3: the given piece at 1,2 is one I2 too many"),
        ("....\n...AA", "g.txt, line 2, column 4: the given piece at 1,3 covers 1,4"),
        (
            "[{\"cells\": [[0,0]]},\n {\"cells\": [[0,0]]}]",
            "g.txt, line 2, column 2: the given piece at 0,0 covers",
        ),
    ] {
        assert_refused(given(text), says);
    }
}
