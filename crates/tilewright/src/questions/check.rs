//! Judges an answer, and describes a tiling that is right.

use std::ops::Range;

use super::Solution;
use super::blocks::{Block, blocks};
use super::layout::Layout;
use super::rearrange::rearrangements;
use crate::budget::{Budget, Meter};
use crate::error::Result;
use crate::model::lines::{Lines, fault_lines};
use crate::model::{Answer, Claim, Puzzle, Tiling, by_name};
use crate::number::Number;
use crate::symmetry::{Images, Symmetries, symmetries};
use crate::verify::{self, Finding};
use crate::words::message;

/// Whether an answer is right. The sentences are in the [wording](Budget::with_wording) of the budget.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Verdict {
    /// It is a tiling of the puzzle.
    Tiling(Description),
    /// Its moves take a tiling of the puzzle apart. The sentence gives their levels.
    Plan(String),
    /// It proves that there is no tiling. The sentence says how that was established.
    Proof(String),
    /// It is a proof that a fixed amount of work could neither confirm nor refute.
    Unknown(String),
    /// It is wrong, and this is the first reason found.
    Invalid(String),
}

/// What there is to say of one tiling.
#[derive(Clone, Debug)]
pub struct Description {
    tiling: Tiling,
    mix: Vec<u32>,
    symmetries: usize,
    fault_lines: Vec<Lines>,
    blocks: Option<Vec<Block>>,
    rearrangements: Option<Number>,
}

impl Description {
    /// The tiling itself.
    pub fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    /// How many copies it has of each of [`Puzzle::pieces`], the given ones included.
    pub fn mix(&self) -> &[u32] {
        &self.mix
    }

    /// How many of the puzzle's turns and mirrors keep it, the identity included.
    pub fn symmetries(&self) -> usize {
        self.symmetries
    }

    /// How many grid lines with cells on both sides no piece crosses.
    pub fn faults(&self) -> usize {
        self.fault_lines.iter().map(|(_, lines)| lines.len()).sum()
    }

    /// Those lines in runs: an axis (0 for rows, 1 for columns, 2 for layers), and the coordinates
    /// that the lines follow. On the triangle grid axis 2 is the sum of the three coordinates.
    pub fn fault_lines(&self) -> &[(usize, Range<i32>)] {
        &self.fault_lines
    }

    /// The whole tiling, then the parts that all its fault lines cut it into, each followed in the
    /// same way by its own parts. `None` past a fixed amount of work, on the hex and triangle grids, and on a
    /// wrapped board.
    pub fn blocks(&self) -> Option<&[Block]> {
        self.blocks.as_deref()
    }

    /// How many distinct tilings of the puzzle, this one included, are reached by again and again
    /// turning or mirroring in place a rectangle of whole pieces. The steps on the way need not be
    /// tilings of the puzzle. `None` past a fixed amount of work, on the hex and triangle grids, and with seams,
    /// colours or pieces told apart.
    pub fn rearrangements(&self) -> Option<&Number> {
        self.rearrangements.as_ref()
    }
}

impl Puzzle {
    /// Checks an answer, with none of the engines that find one. Only a proof by search, which holds
    /// nothing to check, is judged by [solving](Self::solve) the puzzle again.
    ///
    /// ```
    /// use tilewright::{Answer, Budget, Puzzle, Verdict};
    ///
    /// let puzzle = Puzzle::parse("2x3", "dominoes")?;
    /// let answer = Answer::read(&puzzle, "my answer", "AAB\nCCB".as_bytes())?;
    /// let Verdict::Tiling(tiling) = puzzle.check(answer, &Budget::default())? else { panic!() };
    /// assert_eq!((tiling.faults(), tiling.symmetries()), (1, 2));
    /// # Ok::<(), tilewright::Error>(())
    /// ```
    pub fn check(&self, answer: Answer, budget: &Budget) -> Result<Verdict> {
        let (meter, say) = (Meter::start(budget), |message| budget.wording().say(&message));
        Ok(match answer.claim {
            Claim::Tiling(tiling) => match verify::first_flaw(self, &tiling) {
                Some(flaw) => Verdict::Invalid(say(flaw)),
                None => Verdict::Tiling(describe(self, tiling, &meter)?),
            },
            Claim::Plan(plan, stated) => {
                self.check_for_taking_apart()?;
                let (flaw, level) = (verify::plan_flaw(self, &plan, &meter)?, plan.level_message());
                match flaw {
                    Some(flaw) => Verdict::Invalid(say(flaw)),
                    None if stated.iter().any(|levels| !plan.levels().starts_with(levels)) => {
                        Verdict::Invalid(say(message!(plan_has_other_levels, level)))
                    }
                    None => Verdict::Plan(say(message!(plan_is_right, moves = plan.moves.len(), level))),
                }
            }
            Claim::Proof(evidence) => match verify::judge(self, &evidence, &meter)? {
                Some((Finding::NoTiling, how)) => Verdict::Proof(say(how)),
                Some((Finding::Nothing, flaw)) => Verdict::Invalid(say(flaw)),
                Some((Finding::Unsettled, why)) => Verdict::Unknown(say(why)),
                None => match self.solve(budget)? {
                    Solution::Solved(_) => Verdict::Invalid(say(message!(has_a_tiling))),
                    Solution::Impossible(_) => Verdict::Proof(say(message!(solved_again))),
                },
            },
        })
    }
}

fn describe(puzzle: &Puzzle, tiling: Tiling, meter: &Meter) -> Result<Description> {
    let (numbers, mut mix) = (by_name(&puzzle.pieces), vec![0; puzzle.pieces.len()]);
    tiling.placements.iter().for_each(|placed| mix[numbers[placed.piece()]] += 1);
    let group = symmetries(puzzle, Symmetries::All);
    let own_symmetries = Images::new(puzzle).own_symmetries(&tiling, &group);
    meter.check()?;
    let has_boxes = puzzle.grid.has_boxes();
    let blocks = if has_boxes && puzzle.wrap.is_none() { blocks(&tiling, meter)? } else { None };
    let rearrangements = match has_boxes && puzzle.has_plain_placements() {
        true => rearrangements(puzzle, &group, Layout::new(&puzzle.board, &tiling), meter)?.map(Number::from),
        false => None,
    };
    Ok(Description {
        mix,
        symmetries: own_symmetries,
        fault_lines: fault_lines(puzzle, &tiling),
        blocks,
        rearrangements,
        tiling,
    })
}
