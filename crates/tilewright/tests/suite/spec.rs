//! A puzzle as plain data, which the oracle reads directly and the library reads as a puzzle file.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde_json::{Value, json};
use tilewright::{Grid, Moves, Puzzle, PuzzleBuilder};

use crate::space::{Cell, Shape, Turn, images, is_staggered, shape_of};

pub type Supply = RangeInclusive<usize>;
pub const UNLIMITED: usize = usize::MAX;

/// The built-in names whose hand is documented or does not matter.
const NAMES: [(&str, &str); 15] = [
    ("I1", "x"),
    ("I2", "xx"),
    ("I3", "xxx"),
    ("L3", "x./xx"),
    ("I4", "xxxx"),
    ("O4", "xx/xx"),
    ("T4", "xxx/.x."),
    ("L4", "x./x./xx"),
    ("J4", ".x/.x/xx"),
    ("S4", ".xx/xx."),
    ("Z4", "xx./.xx"),
    ("T5", "xxx/.x./.x."),
    ("U5", "x.x/xxx"),
    ("V5", "x../x../xxx"),
    ("W5", "x../xx./.xx"),
];

#[derive(Clone)]
pub struct Piece {
    pub shape: Shape,
    pub supply: Supply,
}

#[derive(Clone)]
pub struct Spec {
    pub grid: Grid,
    /// Ascending, and at most 128.
    pub board: Vec<Cell>,
    pub optional: Vec<Cell>,
    /// No two are the same under the moves.
    pub pieces: Vec<Piece>,
    pub moves: Moves,
    pub gaps: Supply,
    pub given: Vec<Vec<Cell>>,
    pub fault_free: bool,
    /// Whether the puzzle file calls pieces by their built-in names where it can.
    pub uses_names: bool,
}

impl Spec {
    pub fn orientations(&self, cells: &[Cell]) -> BTreeSet<Shape> {
        let mut turns = Turn::all(self.grid);
        match self.moves {
            Moves::Fixed => turns.truncate(1),
            Moves::Rotate => turns.retain(|turn| turn.is_rotation()),
            _ => {}
        }
        images(cells, &turns)
    }

    /// The whole puzzle, turned or mirrored about the origin.
    pub fn turned(&self, turn: Turn) -> Self {
        let piece =
            |piece: &Piece| Piece { shape: shape_of(self.grid, &turn.cells(&piece.shape)), ..piece.clone() };
        Self {
            board: turn.cells(&self.board),
            optional: turn.cells(&self.optional),
            pieces: self.pieces.iter().map(piece).collect(),
            given: self.given.iter().map(|cells| turn.cells(cells)).collect(),
            ..self.clone()
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        let file = self.to_json().to_string();
        let built = PuzzleBuilder::new().read("random.json", file.as_bytes()).and_then(|read| read.build());
        built.unwrap_or_else(|error| panic!("{error}\n{file}"))
    }

    pub fn to_json(&self) -> Value {
        let dimensions = if matches!(self.grid, Grid::Cube | Grid::Triangle) { 3 } else { 2 };
        let list = |cells: &[Cell]| Value::from_iter(cells.iter().map(|cell| &cell[..dimensions]));
        let piece = |piece: &Piece| match self.name_of(piece) {
            Some(name) => json!(format!("{name}:{}", spell(&piece.supply))),
            None => json!({"shape": {"cells": list(&piece.shape)}, "count": spell(&piece.supply)}),
        };
        json!({
            "grid": self.grid.to_string(),
            "board": {"cells": list(&self.board)},
            "optional": list(&self.optional),
            "pieces": Value::from_iter(self.pieces.iter().map(piece)),
            "moves": self.moves.to_string(),
            "gaps": spell(&self.gaps),
            "given": Value::from_iter(self.given.iter().map(|cells| json!({"cells": list(cells)}))),
            "fault_free": self.fault_free,
        })
    }

    fn name_of(&self, piece: &Piece) -> Option<&'static str> {
        if !self.uses_names || is_staggered(self.grid) || self.moves == Moves::Fixed {
            return None;
        }
        let orientations = self.orientations(&piece.shape);
        NAMES.iter().find(|(_, drawing)| orientations.contains(&drawn(drawing))).map(|&(name, _)| name)
    }
}

fn drawn(drawing: &str) -> Shape {
    let rows = (0..).zip(drawing.split('/'));
    rows.flat_map(|(row, marks)| marks.match_indices('x').map(move |(column, _)| [row, column as i32, 0]))
        .collect()
}

fn spell(supply: &Supply) -> String {
    match (*supply.start(), *supply.end()) {
        (0, UNLIMITED) => "any".into(),
        (least, UNLIMITED) => format!("{least}+"),
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("{least}..{most}"),
    }
}
