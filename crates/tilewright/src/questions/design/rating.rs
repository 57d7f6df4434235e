//! How hard a puzzle is: the wrong moves of a solver who works as a careful person would.
//!
//! It has a search of its own, so that tuning an engine cannot change a rating.

use std::fmt;
use std::ops::RangeInclusive;

use crate::budget::Meter;
use crate::cover::{BoardCover, Cover};
use crate::error::Result;
use crate::model::{Puzzle, Supply};

pub(super) const MOST_WRONG_MOVES: u32 = 10_000;

/// A class of [`Design::wrong_moves`](crate::Design::wrong_moves).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Fewer than 100.
    Easy,
    /// From 100 to 999.
    Medium,
    /// 1,000 or more.
    Hard,
}

/// What a worksheet tells its solver about the ways to finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    /// There is one tiling. A board that is too large for a design has no difficulty.
    Unique(Option<Difficulty>),
    /// There are two or more.
    Several,
}

impl Difficulty {
    fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Easy => 0..=99,
            Self::Medium => 100..=999,
            Self::Hard => 1000..=u32::MAX,
        }
    }

    pub(super) fn of(wrong_moves: u32) -> Self {
        [Self::Easy, Self::Medium]
            .into_iter()
            .find(|own| own.distance(wrong_moves) == 0)
            .unwrap_or(Self::Hard)
    }

    pub(super) fn distance(self, wrong_moves: u32) -> u32 {
        wrong_moves.abs_diff(wrong_moves.clamp(*self.range().start(), *self.range().end()))
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

pub(super) fn wrong_moves(puzzle: &Puzzle, meter: &Meter) -> Result<u32> {
    let board = BoardCover::new(puzzle, meter)?;
    let cover = &board.cover;
    let mut solver = Solver { cover, is_open: vec![true; cover.cell_count], wrong_moves: 0, meter };
    solver.can_finish(&Vec::from_iter(cover.placements()), &cover.supplies)?;
    Ok(solver.wrong_moves.min(MOST_WRONG_MOVES))
}

struct Solver<'a> {
    cover: &'a Cover,
    is_open: Vec<bool>,
    wrong_moves: u32,
    meter: &'a Meter,
}

impl Solver<'_> {
    /// It recurses once for each piece, which the limit on a design's cells keeps shallow.
    fn can_finish(&mut self, fitting: &[u32], supplies: &[Supply]) -> Result<bool> {
        self.meter.check()?;
        let cover = self.cover;
        let Some(cell) = self.tightest_cell(fitting) else {
            return Ok(supplies.iter().all(|supply| supply.least == 0));
        };
        let mut can_finish = false;
        for &chosen in fitting.iter().filter(|&&placement| cover.cells(placement).contains(&cell)) {
            if self.wrong_moves >= MOST_WRONG_MOVES {
                break;
            }
            let mut left = supplies.to_vec();
            for used in cover.uses(chosen) {
                let supply = &mut left[used.item as usize];
                *supply = supply.after(used.times).expect("the placement fits");
            }
            self.set_open(chosen, false);
            let fits = |&placement: &u32| {
                cover.cells(placement).iter().all(|&cell| self.is_open[cell as usize])
                    && cover.uses(placement).iter().all(|used| used.times <= left[used.item as usize].most)
            };
            let still_fitting: Vec<u32> = fitting.iter().copied().filter(fits).collect();
            let is_right = self.can_finish(&still_fitting, &left)?;
            self.set_open(chosen, true);
            self.wrong_moves += u32::from(!is_right);
            can_finish |= is_right;
        }
        Ok(can_finish)
    }

    /// Of the open cells with the fewest placements, the first.
    fn tightest_cell(&self, fitting: &[u32]) -> Option<u32> {
        let mut ways = vec![0u32; self.is_open.len()];
        for &cell in fitting.iter().flat_map(|&placement| self.cover.cells(placement)) {
            ways[cell as usize] += 1;
        }
        let open = (0..ways.len()).filter(|&cell| self.is_open[cell]);
        open.min_by_key(|&cell| ways[cell]).map(|cell| cell as u32)
    }

    fn set_open(&mut self, placement: u32, is_open: bool) {
        self.cover.cells(placement).iter().for_each(|&cell| self.is_open[cell as usize] = is_open);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Budget;

    #[test]
    fn forced_moves_are_free_and_each_dead_end_costs_one() {
        let rate = |board, pieces| {
            wrong_moves(&Puzzle::parse(board, pieces).unwrap(), &Meter::start(&Budget::default())).unwrap()
        };
        assert_eq!(rate("1x6", "domino"), 0);
        // After the long piece, the last cell has no piece to cover it.
        assert_eq!(rate("1x4", "I2:any I3:any"), 1);
        assert_eq!(
            [0, 99, 100, 999, 1000].map(|moves| Difficulty::of(moves).to_string()),
            ["easy", "easy", "medium", "medium", "hard"]
        );
    }
}
