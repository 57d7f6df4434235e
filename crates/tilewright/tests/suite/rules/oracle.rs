//! Every tiling under any mix of rules, by plain backtracking on the square grid.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use tilewright::{Puzzle, PuzzleSpec};

pub type Cell = (i32, i32);
/// The piece, and its cells on the unrolled plane with their colours. It is the least of its copies there.
pub type Laid = (usize, Vec<(Cell, char)>);
pub type Tiling = BTreeSet<Laid>;
type Turn = [i32; 4];

const ROTATIONS: [Turn; 4] = [[1, 0, 0, 1], [0, 1, -1, 0], [-1, 0, 0, -1], [0, -1, 1, 0]];
pub const UNLIMITED: usize = 99;

#[derive(Clone, Default)]
pub struct Piece {
    /// `.` is no colour.
    pub cells: Vec<(Cell, char)>,
    pub supply: (usize, usize),
    pub moves: &'static str,
    pub value: i64,
}

#[derive(Clone, Default)]
pub struct Case {
    pub sides: Cell,
    pub removed: Vec<Cell>,
    pub pieces: Vec<Piece>,
    pub gaps: (usize, usize),
    pub colours: BTreeMap<Cell, char>,
    pub values: BTreeMap<Cell, i64>,
    pub given: Vec<Laid>,
    /// Empty for none, as is `no_touch`.
    pub wrap: &'static str,
    pub no_touch: &'static str,
    pub corners: bool,
    pub tatami: bool,
    pub maximal: bool,
    pub fault_free: bool,
    pub tell_apart: bool,
}

fn turns(moves: &str) -> Vec<Turn> {
    let mirrors = ROTATIONS.map(|[a, b, c, d]| [a, -b, c, -d]);
    match moves {
        "fixed" => vec![ROTATIONS[0]],
        "rotate" => ROTATIONS.to_vec(),
        _ => [ROTATIONS, mirrors].concat(),
    }
}

fn moved(cells: &[(Cell, char)], [a, b, c, d]: Turn, (down, across): Cell) -> Vec<(Cell, char)> {
    let one = |&((row, column), colour): &(Cell, char)| {
        ((a * row + b * column + down, c * row + d * column + across), colour)
    };
    let mut all = Vec::from_iter(cells.iter().map(one));
    all.sort_unstable();
    all
}

fn slid_to_origin(cells: Vec<(Cell, char)>) -> Vec<(Cell, char)> {
    moved(&cells, ROTATIONS[0], (-cells[0].0.0, -cells[0].0.1))
}

impl Case {
    pub fn cells(&self) -> Vec<Cell> {
        let all = (0..self.sides.0).flat_map(|row| (0..self.sides.1).map(move |column| (row, column)));
        all.filter(|cell| !self.removed.contains(cell)).collect()
    }

    /// The motion of the plane that brings this cell onto the board.
    fn homeward(&self, (row, column): Cell) -> (Turn, Cell) {
        let (rows, columns) = self.sides;
        let down = if self.wrap == "torus" { row.div_euclid(rows) } else { 0 };
        let across = if self.wrap.is_empty() { 0 } else { column.div_euclid(columns) };
        match self.wrap == "mobius" && across % 2 != 0 {
            true => ([-1, 0, 0, 1], (rows - 1, -across * columns)),
            false => (ROTATIONS[0], (-down * rows, -across * columns)),
        }
    }

    fn home(&self, cell: Cell) -> Cell {
        let (turn, slide) = self.homeward(cell);
        moved(&[(cell, '.')], turn, slide)[0].0
    }

    pub fn homes(&self, laid: &Laid) -> Vec<Cell> {
        laid.1.iter().map(|&(cell, _)| self.home(cell)).collect()
    }

    fn least_copy(&self, piece: usize, cells: &[(Cell, char)]) -> Laid {
        let copies =
            cells.iter().map(|&(cell, _)| self.homeward(cell)).map(|(turn, slide)| moved(cells, turn, slide));
        (piece, copies.min().unwrap())
    }

    /// The ways in which a piece lies on the plane, after a turn of everything.
    pub fn ways(&self, piece: &Piece, after: Turn) -> BTreeSet<Vec<(Cell, char)>> {
        let mut ways =
            Vec::from_iter(turns(piece.moves).into_iter().map(|turn| moved(&piece.cells, turn, (0, 0))));
        if self.wrap == "mobius" {
            ways.extend(ways.clone().iter().map(|cells| moved(cells, [-1, 0, 0, 1], (0, 0))));
        }
        ways.iter().map(|cells| slid_to_origin(moved(cells, after, (0, 0)))).collect()
    }

    pub fn placements(&self) -> Vec<Laid> {
        let (mut all, board) = (BTreeSet::new(), self.cells());
        for (number, piece) in self.pieces.iter().enumerate() {
            for way in self.ways(piece, ROTATIONS[0]) {
                for at in
                    (0..self.sides.0).flat_map(|row| (0..2 * self.sides.1).map(move |column| (row, column)))
                {
                    let laid = (number, moved(&way, ROTATIONS[0], at));
                    let homes = self.homes(&laid);
                    let suits = |(home, &(_, own)): (&Cell, &(Cell, char))| {
                        board.contains(home)
                            && (own == '.' || self.colours.get(home).is_none_or(|&under| under == own))
                    };
                    if homes.iter().zip(&laid.1).all(suits)
                        && BTreeSet::from_iter(&homes).len() == homes.len()
                    {
                        all.insert(self.least_copy(number, &laid.1));
                    }
                }
            }
        }
        all.into_iter().collect()
    }

    /// `None` if there are too many ways to try.
    pub fn tilings(&self) -> Option<BTreeSet<Tiling>> {
        let (placements, board) = (self.placements(), self.cells());
        let mask = |laid: &Laid| -> u32 {
            self.homes(laid).iter().map(|cell| 1 << board.binary_search(cell).unwrap()).sum()
        };
        let masks = Vec::from_iter(placements.iter().map(mask));
        let given = self.given.iter().map(|laid| placements.binary_search(laid).unwrap());
        let (mut found, mut steps) = (BTreeSet::new(), 0);
        let mut stack = vec![(Vec::from_iter(given), self.given.iter().map(mask).sum::<u32>(), 0)];
        while let Some((placed, decided, gaps)) = stack.pop() {
            steps += 1;
            let (cell, chosen) =
                (decided.trailing_ones(), Vec::from_iter(placed.iter().map(|&at| &placements[at])));
            if steps > 3_000 {
                return None;
            } else if gaps > self.gaps.1 || !self.may_grow_from(&chosen) {
                continue;
            } else if cell as usize == board.len() {
                found.extend(
                    (gaps >= self.gaps.0 && self.is_finished(&chosen, &placements))
                        .then(|| chosen.into_iter().cloned().collect()),
                );
                continue;
            }
            stack.push((placed.clone(), decided | 1 << cell, gaps + 1));
            for at in (0..masks.len()).filter(|&at| masks[at] >> cell & 1 == 1 && masks[at] & decided == 0) {
                stack.push(([&placed[..], &[at]].concat(), decided | masks[at], gaps));
            }
        }
        Some(found)
    }

    /// Whether the last piece keeps to its supply, and off the others.
    fn may_grow_from(&self, placed: &[&Laid]) -> bool {
        let Some((last, others)) = placed.split_last() else { return true };
        let own = self.homes(last);
        let minds = |other: &Laid| self.no_touch == "all" || self.no_touch == "same" && other.0 == last.0;
        let meets = |other: &&Laid| {
            let steps = (-1..=1).flat_map(|down| (-1..=1).map(move |across| (down, across)));
            let mut steps = steps.filter(|&(down, across)| {
                (down, across) == (0, 0) || minds(other) && (self.corners || down * across == 0)
            });
            let homes = self.homes(other);
            steps.any(|(down, across)| {
                homes.iter().any(|cell| own.contains(&self.home((cell.0 + down, cell.1 + across))))
            })
        };
        placed.iter().filter(|laid| laid.0 == last.0).count() <= self.pieces[last.0].supply.1
            && !others.iter().any(meets)
    }

    fn is_finished(&self, placed: &[&Laid], placements: &[Laid]) -> bool {
        let (board, homes) = (self.cells(), Vec::from_iter(placed.iter().map(|laid| self.homes(laid))));
        let owner = |cell: Cell| homes.iter().position(|own| own.contains(&cell)).ok_or(cell);
        let four_meet = |&(row, column): &Cell| {
            let round = [(0, 0), (0, 1), (1, 0), (1, 1)]
                .map(|(down, across)| self.home((row + down, column + across)));
            round.iter().all(|cell| board.contains(cell)) && BTreeSet::from(round.map(owner)).len() == 4
        };
        let has_room = || placements.iter().any(|laid| self.may_grow_from(&[placed, &[laid]].concat()));
        let copies = |piece: usize| placed.iter().filter(|laid| laid.0 == piece).count();
        (0..self.pieces.len()).all(|piece| copies(piece) >= self.pieces[piece].supply.0)
            && !(self.tatami && board.iter().any(four_meet))
            && !(self.maximal && has_room())
            && !(self.fault_free && self.faults(placed) > 0)
    }

    /// A line goes by the least row or column that it follows, on any copy of the board.
    pub fn faults(&self, placed: &[&Laid]) -> usize {
        let (rows, columns) = self.sides;
        let line = |axis: usize, after: i32| match (axis, self.wrap) {
            (0, "torus") => (0, after.rem_euclid(rows)),
            (0, "mobius") => (0, after.min(rows - 2 - after)),
            (0, _) | (_, "") => (axis, after),
            _ => (1, after.rem_euclid(columns)),
        };
        let crossed = |cells: Vec<Cell>| {
            let bands =
                [0, 1].map(|axis| BTreeSet::from_iter(cells.iter().map(|cell| [cell.0, cell.1][axis])));
            let lines = |axis: usize| {
                (*bands[axis].first().unwrap()..*bands[axis].last().unwrap())
                    .map(move |after| line(axis, after))
            };
            Vec::from_iter(lines(0).chain(lines(1)))
        };
        let mut all = self.cells();
        let (row, column) = all[0];
        all.extend(match self.wrap {
            "" => vec![],
            "torus" => vec![(row + rows, column + columns)],
            "mobius" => vec![(0, column + columns), (rows - 1, column)],
            _ => vec![(row, column + columns)],
        });
        let cut =
            Vec::from_iter(placed.iter().flat_map(|laid| crossed(laid.1.iter().map(|own| own.0).collect())));
        BTreeSet::from_iter(crossed(all)).iter().filter(|line| !cut.contains(line)).count()
    }

    /// For each symmetry, where it takes each placement.
    pub fn symmetries(&self) -> Vec<BTreeMap<Laid, Laid>> {
        let (board, placements, (rows, columns)) = (self.cells(), self.placements(), self.sides);
        let look = |cell: &Cell| (board.contains(cell), self.colours.get(cell), self.values.get(cell));
        let mut found = Vec::new();
        for turn in turns("free") {
            let swaps_axes = turn[0] == 0;
            let Some(pieces) = self.piece_images(turn) else { continue };
            if swaps_axes && !(self.wrap.is_empty() || self.wrap == "torus" && rows == columns) {
                continue;
            }
            let downs = match self.wrap {
                "torus" => 0..rows,
                "mobius" => (rows - 1) * i32::from(turn[0] < 0)..(rows - 1) * i32::from(turn[0] < 0) + 1,
                _ => -8..9,
            };
            let acrosses = if self.wrap.is_empty() { -8..9 } else { 0..columns };
            for slide in downs.flat_map(|down| acrosses.clone().map(move |across| (down, across))) {
                let image = |laid: &Laid| self.least_copy(pieces[laid.0], &moved(&laid.1, turn, slide));
                if board
                    .iter()
                    .all(|cell| look(cell) == look(&self.home(moved(&[(*cell, '.')], turn, slide)[0].0)))
                    && self.given.iter().all(|laid| self.given.contains(&image(laid)))
                {
                    found.push(placements.iter().map(|laid| (laid.clone(), image(laid))).collect());
                }
            }
        }
        found
    }

    fn piece_images(&self, turn: Turn) -> Option<Vec<usize>> {
        let traits = |piece: usize, turn| {
            (self.ways(&self.pieces[piece], turn), self.pieces[piece].supply, self.pieces[piece].value)
        };
        let mut left = Vec::from_iter(0..self.pieces.len());
        let image =
            |piece| {
                Some(left.remove(
                    left.iter().position(|&other| traits(other, ROTATIONS[0]) == traits(piece, turn))?,
                ))
            };
        (0..self.pieces.len()).map(image).collect()
    }

    pub fn value(&self, tiling: &Tiling) -> i64 {
        let cells = tiling.iter().flat_map(|laid| self.homes(laid)).filter_map(|cell| self.values.get(&cell));
        cells.sum::<i64>() + tiling.iter().map(|laid| self.pieces[laid.0].value).sum::<i64>()
    }

    /// One of the library's tilings in the oracle's form.
    pub fn read(&self, tiling: &tilewright::Tiling) -> Tiling {
        let laid = |placed: &tilewright::Placement| {
            let colour = |at: usize| placed.colours().and_then(|colours| colours[at]).unwrap_or('.');
            let cells = placed.unrolled().unwrap_or(placed.cells()).iter().enumerate();
            let cells = Vec::from_iter(cells.map(|(at, cell)| ((cell[0], cell[1]), colour(at))));
            self.least_copy(placed.piece()[1..].parse().unwrap(), &cells)
        };
        tiling.placements().iter().map(laid).collect()
    }

    pub fn to_json(&self) -> Value {
        let supply =
            |(least, most)| if most == UNLIMITED { format!("{least}+") } else { format!("{least}..{most}") };
        let cells = |cells: &[(Cell, char)]| Vec::from_iter(cells.iter().map(|own| own.0));
        let piece = |(number, piece): (usize, &Piece)| {
            let colours = piece
                .cells
                .iter()
                .filter(|own| own.1 != '.')
                .map(|&((row, column), colour)| (row, column, colour));
            json!({"name": format!("p{number}"), "shape": {"cells": cells(&piece.cells)}, "count": supply(piece.supply),
                "colours": Vec::from_iter(colours), "moves": piece.moves, "value": piece.value})
        };
        let given = |laid: &Laid| {
            json!({"piece": format!("p{}", laid.0), "cells": self.homes(laid), "unrolled": cells(&laid.1),
                "colours": String::from_iter(laid.1.iter().map(|own| own.1))})
        };
        let mark = |row, column| self.colours.get(&(row, column)).unwrap_or(&'.');
        let rows =
            (0..self.sides.0).map(|row| String::from_iter((0..self.sides.1).map(|column| mark(row, column))));
        let or_none = |word: &'static str| if word.is_empty() { "none" } else { word };
        json!({
            "board": format!("{}x{}", self.sides.0, self.sides.1), "remove": self.removed, "gaps": supply(self.gaps),
            "pieces": Vec::from_iter(self.pieces.iter().enumerate().map(piece)),
            "given": Vec::from_iter(self.given.iter().map(given)),
            "colours": Vec::from_iter(rows).join("/"),
            "values": Vec::from_iter(self.values.iter().map(|(&(row, column), value)| (row, column, value))),
            "wrap": or_none(self.wrap), "no_touch": or_none(self.no_touch), "corners": self.corners, "tatami": self.tatami,
            "maximal": self.maximal, "fault_free": self.fault_free, "tell_apart": self.tell_apart,
        })
    }

    pub fn puzzle(&self) -> Puzzle {
        serde_json::from_value::<PuzzleSpec>(self.to_json()).unwrap().build().unwrap()
    }
}
