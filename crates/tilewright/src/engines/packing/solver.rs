//! A packing that meets the bound is a tiling with the other cells as gaps. So whatever finds or refutes tilings
//! either finds that packing or lowers the bound.

use super::bound::Bound;
use super::{Attempt, Packer};
use crate::engines::{Goal, Outcome, Problem, Stage, weights};
use crate::error::{ErrorKind, Result};
use crate::model::{Board, Proof, Puzzle, Supply};
use crate::words::message;

/// Asks the planner, which has every engine.
pub(crate) const SOLVER: Packer = Packer::new("solver", Stage::Board, || {
    Box::new(|attempt| match solve(attempt) {
        // The puzzle is past a limit of the solver's, which the other methods do not share.
        Err(error) if error.kind() == ErrorKind::Input => Ok(()),
        other => other,
    })
});

/// Parity arguments need no list of placements, so they reach boards that the solver does not.
pub(crate) const REFUTATION: Packer = Packer::new("refutation", Stage::Board, || {
    let mut unrefuted = None;
    Box::new(move |attempt| {
        let (area, cells) = (attempt.best.bound.cells, attempt.task.live.len() as u64);
        let is_last_step = attempt.task.sum_above(attempt.best.covered) == area;
        if is_last_step && unrefuted != Some(area) && 5_000_000 + 100 * cells <= attempt.turn.work {
            match weights::repeating(&at_the_bound(attempt)?, attempt.meter)? {
                Some(proof) => lower_the_bound(attempt, Some(proof)),
                None => unrefuted = Some(area),
            }
        }
        Ok(())
    })
});

fn solve(attempt: &mut Attempt) -> Result<()> {
    let (work, answer) = (attempt.turn.work, attempt.turn.answer_part);
    if 20 * attempt.task.look_ups() > work {
        return Ok(());
    }
    let puzzle = at_the_bound(attempt)?;
    let problem = &Problem::of_puzzle(&puzzle, attempt.meter);
    match answer(problem, Goal::Find, work)? {
        Outcome::Tiling(tiling) => attempt.best.adopt(tiling, attempt.method, attempt.meter),
        Outcome::Impossible(proof) => {
            let mut proof = proof.filter(|proof| proof.weights().is_some());
            if proof.is_none()
                && problem.has_cover()
                && let Outcome::Impossible(better) = answer(problem, Goal::Refute, work.min(weights::BRIEF))?
            {
                proof = better;
            }
            lower_the_bound(attempt, proof);
        }
        _ => {}
    }
    Ok(())
}

fn at_the_bound(Attempt { task, best, .. }: &Attempt) -> Result<Puzzle> {
    let mut exact = task.puzzle.clone();
    // Optional cells would stay empty without counting as gaps.
    exact.board = Board::new(exact.grid, exact.cells().to_vec(), &[])?;
    exact.gaps = Supply::exactly((best.open - best.bound.cells) as u32);
    Ok(exact)
}

/// With no proof by weights, a search has found nothing.
fn lower_the_bound(attempt: &mut Attempt, proof: Option<Proof>) {
    let Bound { cells, mut sentences, weights } = attempt.best.bound.clone();
    if let Some(proof) = proof {
        let (gaps, reason) = (attempt.best.open - cells, proof.reason_message().clone());
        sentences.push(message!(packing_but_refuted, cells, gaps, reason));
    } else {
        // Several searches in a row make one sentence.
        let searched = message!(packing_but_searched, cells);
        sentences.pop_if(|last| last.id() == searched.id());
        sentences.push(searched);
    }
    attempt.limit(Bound { cells: attempt.task.sum_within(cells - 1), sentences, weights });
}
