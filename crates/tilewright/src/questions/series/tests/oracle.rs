//! A plain broken-profile count of strips, which shares nothing with the sweep.

use std::collections::HashMap;

use dashu_int::UBig;

use crate::model::{Puzzle, Supply};

/// The covered cells from the next one on, and what is left of each supply.
type State = (u128, Vec<Supply>);

pub(super) struct Oracle {
    /// For each cell of the section, the kinds and masks of what can start there.
    moves: Vec<Vec<(usize, u128)>>,
    counts: HashMap<State, UBig>,
}

impl Oracle {
    pub(super) fn new(section: &Puzzle, axis: usize) -> Self {
        let across = |mut cell: [i32; 3]| {
            cell[axis] = 0;
            cell
        };
        let width = section.cells().len();
        let mut moves = vec![vec![(section.pieces.len(), 1)]; width];
        for (kind, piece) in section.pieces.iter().enumerate() {
            for shape in &piece.orientations {
                let first = *shape.cells().iter().min_by_key(|&&cell| (cell[axis], cell)).unwrap();
                for (start, anchor) in section.cells().iter().enumerate() {
                    let bit = |cell: &[i32; 3]| {
                        let cell = [0, 1, 2].map(|k| cell[k] - first[k] + anchor[k]);
                        let place = section.cells().iter().position(|&other| other == across(cell))?;
                        Some(1u128 << (cell[axis] as usize * width + place - start))
                    };
                    moves[start]
                        .extend(shape.cells().iter().map(bit).sum::<Option<u128>>().map(|mask| (kind, mask)));
                }
            }
        }
        let supplies = section.pieces.iter().map(|piece| piece.supply).chain([section.gaps]).collect();
        Self { moves, counts: HashMap::from([((0, supplies), UBig::ONE)]) }
    }

    pub(super) fn next_term(&mut self) -> UBig {
        let is_done = |(covered, left): &State| *covered == 0 && left.iter().all(|supply| supply.least == 0);
        let term = self.counts.iter().filter(|(state, _)| is_done(state)).map(|(_, count)| count).sum();
        for moves in &self.moves {
            for ((covered, left), count) in std::mem::take(&mut self.counts) {
                let mut add =
                    |covered: u128, left| *self.counts.entry((covered >> 1, left)).or_default() += &count;
                if covered & 1 == 1 {
                    add(covered, left.clone());
                }
                for &(kind, mask) in moves.iter().filter(|(_, mask)| mask & covered == 0) {
                    if let Some(rest) = left[kind].after(1) {
                        let mut left = left.clone();
                        left[kind] = rest;
                        add(covered | mask, left);
                    }
                }
            }
        }
        term
    }
}
