//! What somebody claims of a puzzle.

use super::proof::Evidence;
use super::{Plan, Proof, Tiling};

/// An answer that has yet to be [checked](crate::Puzzle::check). It may be wrong in any way.
#[derive(Clone, Debug)]
pub struct Answer {
    pub(crate) claim: Claim,
}

#[derive(Clone, Debug)]
pub(crate) enum Claim {
    Tiling(Tiling),
    /// With each list that its levels are said to start with.
    Plan(Plan, Vec<Vec<usize>>),
    /// There is no tiling.
    Proof(Evidence),
}

impl From<Proof> for Answer {
    fn from(proof: Proof) -> Self {
        Self { claim: Claim::Proof(*proof.evidence) }
    }
}

impl From<Tiling> for Answer {
    fn from(tiling: Tiling) -> Self {
        Self { claim: Claim::Tiling(tiling) }
    }
}

impl From<Plan> for Answer {
    fn from(plan: Plan) -> Self {
        Self { claim: Claim::Plan(plan, Vec::new()) }
    }
}
