use std::ops::ControlFlow;

use super::*;
use crate::draw::colour::Colour;
use crate::{Answer, Budget, PuzzleBuilder};

const STYLES: [Style; 3] = [Style::Colour, Style::Print, Style::Outline];

fn puzzle(toml: &str) -> Puzzle {
    PuzzleBuilder::new().read("a.toml", toml.as_bytes()).unwrap().build().unwrap()
}

fn tilings(puzzle: &Puzzle) -> Vec<Tiling> {
    let mut all = Vec::new();
    let keep = |tiling| {
        all.push(tiling);
        if all.len() < 150 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    puzzle.list(None, &Budget::default().with_threads(1), keep).unwrap();
    all
}

/// Each has tilings that cover the same cells with the same outlines.
const LOOKALIKES: [&str; 9] = [
    "board = '2x2'\npieces = 'dominoes'\nwrap = 'torus'",
    "board = '2x2'\npieces = '2x2:any'\nwrap = 'torus'",
    "board = '2x3'\npieces = 'L3:any I3:any'\nwrap = 'torus'",
    "board = '1x3'\npieces = 'I3:1'\nwrap = 'cylinder'",
    "board = '3x2'\npieces = 'I2:any L3:any'\nwrap = 'mobius'",
    "board = '2x2x2'\npieces = 'dominoes'\nwrap = 'cylinder'",
    "board = '2x2'\ncolours = 'bb/..'\npieces = [{ shape = 'xx', colours = 'b.', count = 'any' }]",
    "board = '2x2'\npieces = [{ shape = 'xx', colours = 'r7', count = 'any' }]\nvalues = [[0, 0, -2]]",
    "board = '2x2'\ntell_apart = true\npieces = [{ name = 'Ann', shape = 'xx' }, { name = 'Al', shape = 'xx' }]",
];

#[test]
fn different_tilings_look_different_in_every_form_and_style() {
    for file in LOOKALIKES {
        let puzzle = puzzle(file);
        let pictures =
            Vec::from_iter(tilings(&puzzle).iter().map(|tiling| Picture::of_tiling(&puzzle, tiling)));
        assert!(pictures.len() > 1, "{file}");
        for (style, render) in
            STYLES.into_iter().flat_map(|style| [Picture::to_text, Picture::to_svg].map(|it| (style, it)))
        {
            let drawn = BTreeSet::from_iter(
                pictures.iter().map(|picture| render(&picture.clone().with_style(style))),
            );
            assert_eq!(drawn.len(), pictures.len(), "{file} in {style:?}");
        }
    }
}

#[test]
fn text_with_rules_reads_back() {
    let others = [
        "board = '3x5'\npieces = 'pentominoes:0..1'\nwrap = 'mobius'",
        "board = '2x3'\ngrid = 'hex'\npieces = 'dihexes'\ngaps = 2\ncolours = [[0, 0, 'w'], [1, 1, 'q']]",
        "board = '2x3'\ngrid = 'hex'\npieces = 'dihexes:2 monohex'\nlabels = { M = [0, 1] }\nremove = 'M'",
    ];
    for file in LOOKALIKES.into_iter().chain(others) {
        let puzzle = puzzle(file);
        for tiling in tilings(&puzzle) {
            let picture = Picture::of_tiling(&puzzle, &tiling);
            for text in [picture.to_text(), picture.to_ansi()] {
                let answer = Answer::read(&puzzle, "answer", text.as_bytes()).expect(&text);
                let crate::model::Claim::Tiling(read) = answer.claim else { panic!("{text}") };
                // Which way a piece goes round a small board is not read.
                let parts =
                    |it: &Placement| (it.piece.clone(), it.cells.clone(), it.colours().map(<[_]>::to_vec));
                assert!(read.placements.iter().map(parts).eq(tiling.placements.iter().map(parts)), "{text}");
            }
        }
    }
}

#[test]
fn a_piece_is_open_at_a_seam_and_unlike_its_neighbours_across_it() {
    let strip = puzzle("board = '2x3'\npieces = 'I2:1'\ngaps = 4\nwrap = 'mobius'");
    let crossing = tilings(&strip).into_iter().find(|it| it.placements[0].cells == [[0, 0, 0], [1, 2, 0]]);
    let lines = [
        "      0   1   2",
        "   ─────┬───────┐",
        "0 ↓  Ia │ ·   · │ ↑",
        "   ─┬───┘   ┌───┴─",
        "1 ↓ │ ·   · │Ia   ↑",
        "    └───────┴─────",
        "edges join along their arrows\n",
    ];
    assert_eq!(Picture::of_tiling(&strip, &crossing.unwrap()).to_text(), lines.join("\n"));

    let ring = puzzle("board = '1x3'\npieces = 'I1:any'\nwrap = 'cylinder'");
    for style in [Style::Colour, Style::Print] {
        let fills = fills(&Picture::of_tiling(&ring, &tilings(&ring)[0]).with_style(style));
        assert_eq!(BTreeSet::from_iter(fills).len(), 3);
    }
}

#[test]
fn each_letter_has_a_colour_of_its_own() {
    let swatches = |letters: &str| {
        let board = puzzle(&format!("board = '1x{}'\npieces = 'I1'\ncolours = '{letters}'", letters.len()));
        let svg = Picture::of_board(&board).to_svg();
        let document = Document::parse(&svg).unwrap();
        Vec::from_iter(
            paths(&document, "colours").iter().map(|path| path.attribute("fill").unwrap().to_owned()),
        )
    };
    assert_eq!(swatches("bw"), [Colour::INK, Colour::PAPER].map(|colour| colour.to_string()));
    assert_ne!(swatches("bgr")[0], Colour::INK.to_string(), "blue");
    let many = "abcdefghijklmnopqrstuvwxyzBW1";
    assert_eq!(BTreeSet::from_iter(swatches(many)).len(), many.len());
}

#[test]
fn values_and_the_names_of_entries_are_shown() {
    let puzzle = puzzle(
        "board = '2x2'\nvalues = [[0, 0, 5]]\n\
         pieces = [{ name = 'Ann', shape = 'xx', value = 3 }, { name = 'Bob', shape = 'xx', value = 3 }]",
    );
    let picture = Picture::of_tiling(&puzzle, &tilings(&puzzle)[0]);
    for drawn in [picture.to_text(), picture.to_svg()] {
        for words in ["+5", "total value 11", "Bob is worth 3", "A = Ann", "B = Bob"] {
            assert!(drawn.contains(words), "{words} in {drawn}");
        }
    }
    assert!(Picture::of_pieces(puzzle.grid, &puzzle.pieces).to_text().starts_with("Ann, Bob: value 3"));
}
