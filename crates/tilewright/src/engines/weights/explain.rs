//! The engines that look for the proof that is easiest to follow, once a puzzle is thought to have no tiling.

use super::{BRIEF, THOROUGH, by_cases, by_lines, plainer};
use crate::engines::{Engine, Goal, Jobs, Outcome, Problem, Profile, Progress, Stage, Turn, job};
use crate::error::Result;
use crate::model::Proof;
use crate::words::message;

/// A proof that is no more difficult than this is not worth bettering.
const PLAIN: usize = 9;
/// Weights say more than cases do about why there is no tiling, so cases must be easier by this much.
const WORTH_OF_WEIGHTS: usize = 3;

/// The easiest proofs so far.
pub(crate) struct Explanation {
    weighted: Option<Proof>,
    /// By lines or by cases.
    told: Option<Proof>,
}

impl Explanation {
    pub(crate) fn new(known: Option<Proof>) -> Self {
        Self { weighted: known, told: None }
    }

    fn difficulty(&self) -> usize {
        self.weighted.as_ref().map_or(usize::MAX, |proof| proof.difficulty)
    }

    /// It has weights if any were found, even if it tells another argument.
    pub(crate) fn easiest(self) -> Option<Proof> {
        let is_hard = self.difficulty() > PLAIN;
        let Some(mut told) = self.told.filter(|_| is_hard) else { return self.weighted };
        told.evidence.weights = self.weighted.and_then(|proof| proof.evidence.weights);
        Some(told)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Explainer(fn(&mut Explanation, &Problem, &Turn) -> Result<()>);

pub(crate) const PLAINER: Explainer = Explainer(|known, problem, _| {
    known.weighted =
        plainer(problem.own_puzzle()?, known.difficulty(), problem.meter)?.or(known.weighted.take());
    Ok(())
});

pub(crate) const BY_LINES: Explainer = Explainer(|known, problem, _| {
    known.told = by_lines(problem.own_puzzle()?, problem.meter)?;
    Ok(())
});

pub(crate) const ANY_WEIGHTS: Explainer = Explainer(|known, problem, turn| {
    let allowance = if known.told.is_some() { BRIEF } else { THOROUGH };
    if known.difficulty() == usize::MAX
        && let Outcome::Impossible(proof @ Some(_)) = (turn.answer_part)(problem, Goal::Refute, allowance)?
    {
        known.weighted = proof;
    }
    Ok(())
});

pub(crate) const BY_CASES: Explainer = Explainer(|known, problem, _| {
    if known.told.is_none() {
        known.told = by_cases(problem, known.difficulty() - WORTH_OF_WEIGHTS)?;
    }
    Ok(())
});

impl Engine for Explainer {
    fn profile(&self) -> Profile {
        Profile::unnamed(Stage::Opening).keeping_rules()
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let (Goal::Explain(known), Self(improve)) = (goal, *self) else { return Ok(Vec::new()) };
        Ok(vec![job(message!(job_weights), move |turn| {
            let known = &mut *known.lock().expect("no job panics");
            if known.difficulty() > PLAIN {
                improve(known, problem, turn)?;
            }
            Ok(Progress::GivesUp(None))
        })])
    }
}
