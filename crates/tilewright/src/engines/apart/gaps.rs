//! How far one piece can slide before it meets another.

use rustc_hash::FxHashMap;

use crate::lattice::{Axis, Cell, Grid, Shape, subtract};

/// Each axis has two ways: `2 * axis` along its step, and the next number against it.
pub(super) const WAYS: usize = 8;
/// The gap between pieces that never meet.
pub(super) const CLEAR: u16 = u16::MAX;
const BITS: u32 = 21;

/// A slide as one number, so that slides add up as numbers do.
pub(super) type Packed = i64;

pub(super) fn packed(slide: Cell) -> Packed {
    slide.into_iter().fold(0, |sum, along| (sum << BITS) + Packed::from(along))
}

fn unpacked(mut slide: Packed) -> Cell {
    let mut cell = [0; 3];
    for along in cell.iter_mut().rev() {
        *along = (slide << (64 - BITS) >> (64 - BITS)) as i32;
        slide = (slide - Packed::from(*along)) >> BITS;
    }
    cell
}

/// A copy of a piece, where it lies.
#[derive(Clone, Copy)]
pub(crate) struct Placed {
    pub(super) piece: u32,
    /// Its number among the [`Solids`].
    pub(super) solid: u32,
    pub(super) at: Packed,
}

/// Cells that follow each other in a line along an axis.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    line: [i32; 2],
    first: i32,
    last: i32,
}

/// The orientations that pieces lie in.
pub(crate) struct Solids {
    grid: Grid,
    /// The slide that the others are measured from, which keeps them small.
    origin: Cell,
    numbers: FxHashMap<Shape, u32>,
    /// For each solid and axis, in ascending order.
    runs: Vec<Vec<Vec<Run>>>,
}

impl Solids {
    pub(crate) fn new(grid: Grid, board: &[Cell]) -> Self {
        Self {
            grid,
            origin: grid.corner(board.iter().copied()),
            numbers: FxHashMap::default(),
            runs: Vec::new(),
        }
    }

    /// The cells are in ascending order.
    pub(crate) fn place(&mut self, piece: usize, cells: &[Cell]) -> Placed {
        let shape = Shape::new(self.grid, cells.iter().copied());
        let at = packed(subtract(subtract(cells[0], self.origin), shape.placed().next().unwrap_or_default()));
        let solid = *self.numbers.entry(shape).or_insert_with_key(|shape| {
            self.runs.push(self.grid.axes().iter().map(|axis| runs(shape, axis)).collect());
            self.runs.len() as u32 - 1
        });
        Placed { piece: piece as u32, solid, at }
    }

    pub(super) fn way_count(&self) -> usize {
        2 * self.grid.axes().len()
    }

    pub(super) fn step(&self, way: u8) -> Cell {
        self.grid.axes()[usize::from(way / 2)].step.map(|along| if way & 1 == 0 { along } else { -along })
    }

    /// For each way, how many steps the first solid can slide, if the second lies `apart` from it.
    pub(super) fn gaps(&self, solids: [u32; 2], apart: Packed) -> [u16; WAYS] {
        let (mut gaps, apart) = ([CLEAR; WAYS], unpacked(apart));
        for (number, axis) in self.grid.axes().iter().enumerate() {
            let ((aside, ahead), stride) = ((axis.locate)(apart), (axis.locate)(axis.step).1);
            let [own, mut others] = solids.map(|solid| &self.runs[solid as usize][number][..]);
            for run in own {
                let line = [run.line[0] - aside[0], run.line[1] - aside[1]];
                others = &others[others.iter().take_while(|other| other.line < line).count()..];
                for other in others.iter().take_while(|other| other.line == line) {
                    let (way, cells) = match other.first + ahead - run.last {
                        cells @ 1.. => (2 * number, cells),
                        _ => (2 * number + 1, run.first - other.last - ahead),
                    };
                    gaps[way] = gaps[way].min(((cells - 1) / stride).min(i32::from(CLEAR) - 1) as u16);
                }
            }
        }
        gaps
    }

    /// How many steps take some pieces past all the others, with room between.
    pub(super) fn steps_to_clear(&self, moving: &[Placed], still: &[Placed], way: u8) -> i32 {
        let number = usize::from(way / 2);
        let (axis, sign) = (&self.grid.axes()[number], if way & 1 == 0 { 1 } else { -1 });
        let ends = |pieces: &[Placed]| {
            Vec::from_iter(pieces.iter().flat_map(|placed| {
                let ahead = (axis.locate)(unpacked(placed.at)).1;
                let runs = self.runs[placed.solid as usize][number].iter();
                runs.flat_map(move |run| [run.first, run.last].map(|end| sign * (end + ahead)))
            }))
        };
        let overlap =
            ends(still).into_iter().max().unwrap_or(0) - ends(moving).into_iter().min().unwrap_or(0);
        (overlap / (axis.locate)(axis.step).1 + 2).max(1)
    }
}

fn runs(shape: &Shape, axis: &Axis) -> Vec<Run> {
    let located = shape.placed().map(axis.locate);
    let mut runs = Vec::from_iter(located.map(|(line, along)| Run { line, first: along, last: along }));
    runs.sort_unstable();
    runs.dedup_by(|next, run| {
        let follows = next.line == run.line && next.first == run.last + 1;
        run.last += i32::from(follows);
        follows
    });
    runs
}
