//! Finds a short tree of cases: "this corner can be covered in two ways; in the first …".
//!
//! It is a search that keeps its record, and that tries many orders to make the record short: iterative deepening on
//! the number of dead ends, with forced moves for free and one case for all those that a symmetry makes alike. Steps
//! that nothing later relies on are then taken out.

mod position;
mod search;
mod story;

use super::finder::checked;
use crate::budget::{Halt, WorkClock};
use crate::engines::Problem;
use crate::error::Result;
use crate::model::Proof;
use position::Game;

/// Cells summed over the placements of the largest puzzle that is tried.
const LARGEST_COVER: u64 = 400_000;
/// Nobody follows more dead ends, or more steps in all.
const MOST_DEAD_ENDS: usize = 24;
const MOST_STEPS: usize = 150;
/// How many needs each search tries at a fork, and the work that it may take.
const SEARCHES: [(usize, u64); 3] = [(1, 60_000_000), (3, 100_000_000), (10, 140_000_000)];
/// For shortening and telling one tree.
const TO_TELL: u64 = 400_000_000;

/// The ways to meet one need, each with what follows from it. With none, the position is a dead end.
#[derive(Clone, Default)]
struct Tree(Vec<(u32, Tree)>);

/// A proof by cases that is no more difficult than `hardest`.
pub(crate) fn by_cases(problem: &Problem, hardest: usize) -> Result<Option<Proof>> {
    if problem.cover_size() > LARGEST_COVER {
        return Ok(None);
    }
    let Some(game) = Game::new(problem)? else { return Ok(None) };
    let hardest = hardest.min(MOST_STEPS);
    let (mut dead_ends, mut easiest) = (MOST_DEAD_ENDS.min(hardest / 2), None::<Proof>);
    for (width, allowance) in SEARCHES {
        let clock = |allowance| WorkClock::alone(problem.meter, allowance);
        let found = Halt::settle(search::smallest(&game, width, dead_ends, hardest, &mut clock(allowance)))?;
        let Some((tree, size)) = found.flatten() else { continue };
        dead_ends = size;
        let told = Halt::settle(story::tell(&game, tree, &mut clock(TO_TELL)))?;
        easiest = easiest.into_iter().chain(told).min_by_key(|proof| proof.difficulty);
        if dead_ends == 1 {
            break;
        }
    }
    let easiest = easiest.filter(|proof| proof.difficulty <= hardest);
    easiest.map_or(Ok(None), |proof| checked(game.board.puzzle, proof, problem.meter))
}
