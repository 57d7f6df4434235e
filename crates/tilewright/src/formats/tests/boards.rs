use super::{assert_refused, builder, file};
use crate::{Cell, Grid, Puzzle, PuzzleBuilder};

fn cells(board: &str) -> Vec<Cell> {
    Puzzle::parse(board, "I1").unwrap().cells().to_vec()
}

#[test]
fn sizes_have_many_spellings() {
    for size in ["2x3", "2X3", "2×3", "2*3", "2 x 3"] {
        assert_eq!(cells(size), cells("xxx/xxx"), "{size}");
    }
    let solid = Puzzle::parse("3x4x5", "pentominoes").unwrap();
    assert_eq!((solid.grid(), solid.cells().last()), (Grid::Cube, Some(&[2, 3, 4])));
}

#[test]
fn untidy_drawings_read_as_the_clean_one() {
    let clean = [[0, 1, 0], [0, 2, 0], [1, 0, 0], [1, 1, 0], [2, 1, 0]];
    for drawing in [
        ".xx/xx./.x.",
        ".Xx/xX/.x/",
        " ##\n##\n #",
        "\u{feff}\r\n\r\n   -**  \r\n   **-\r\n   _*\r\n\r\n",
        "011\r110\r010",
        "\t.oo\n\too\n\t.o",
        "□■■\n■■□\n□■□",
        "⬜\u{fe0f}⬛\u{fe0f}⬛\n⬛⬛⬜\n⬜⬛⬜",
        "．＃＃\n＃＃．\n．＃．",
        "　口口\n口口\n　口",
        "  # #\n# #\n  #",
        "Front/back yard\n.xx\nxx\n.x",
    ] {
        assert_eq!(file("b.txt", drawing).pieces("I1").build().unwrap().cells(), clean, "{drawing:?}");
    }
}

#[test]
fn visible_gaps_at_the_border_count() {
    assert_eq!(cells("../.x"), [[1, 1, 0]]);
}

#[test]
fn the_cell_mark_can_be_chosen() {
    assert_eq!(builder("OX/XX", "I1").cell_mark('o').build().unwrap().cells(), [[0, 0, 0]]);
    let dots = builder("*../...", "xx").cell_mark('.').build().unwrap();
    assert_eq!((dots.cells().len(), dots.pieces()[0].size()), (5, 2));
    assert_refused(builder("xx/xx", "I1").cell_mark('o').build(), "has no 'o'");
}

#[test]
fn unclear_boards_are_refused() {
    for (board, says) in [
        ("", "empty"),
        ("0x4", "at least 1"),
        ("2x2x2x2", "three sides"),
        ("6x", "not a size"),
        ("60", "not a size"),
        ("-3x4", "not a size"),
        ("boards/missing.txt", "not a size"),
        ("pentominoes", "board comes first"),
        ("4000000000x99999999999999999999999", "limit"),
        ("OX/XX", "line 1, column 2"),
        ("../..", "`cell`"),
        ("x.../..../..x./....", "inverted"),
        ("xx\n\nxx", "blank row"),
    ] {
        assert_refused(Puzzle::parse(board, "I1"), says);
    }
}

#[test]
fn cells_can_be_removed_or_optional() {
    let puzzle = builder("??x/xxx", "I1").remove("0, 0").build().unwrap();
    assert_eq!((puzzle.cells().len(), puzzle.board.optional_count()), (5, 1));
    assert!(puzzle.board.is_optional(0));
    for (board, cell, says) in [
        ("4x4", "4,0", "4,0 is not on the board"),
        ("4x4", "1,1,0", "has a layer"),
        ("2x2x2", "1,1", "third coordinate"),
        ("4x4", "Dec", "ROW,COLUMN"),
        ("4x4", "0,-9223372036854775808", "limit"),
        ("1x1", "0,0", "no cells"),
    ] {
        assert_refused(builder(board, "I1").remove(cell).build(), says);
    }
}

#[test]
fn endless_and_binary_input_is_refused() {
    let message = |result: Result<PuzzleBuilder, crate::Error>| result.unwrap_err().to_string();
    assert!(message(PuzzleBuilder::new().read("b", std::io::repeat(b'x'))).contains("limit"));
    assert!(message(PuzzleBuilder::new().read("b", &b"\x7fELF\x02\x01\0\0\0\0"[..])).contains("not text"));
}
