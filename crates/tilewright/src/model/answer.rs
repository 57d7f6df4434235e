//! What somebody claims of a puzzle.

use super::{Proof, Tiling, Weights};

/// An answer that has yet to be [checked](crate::Puzzle::check). It may be wrong in any way.
#[derive(Clone, Debug)]
pub struct Answer {
    pub(crate) claim: Claim,
}

#[derive(Clone, Debug)]
pub(crate) enum Claim {
    Tiling(Tiling),
    /// These show that there is no tiling.
    Weights(Weights),
    /// A search finds no tiling.
    Search,
}

impl From<Proof> for Answer {
    fn from(proof: Proof) -> Self {
        Self { claim: proof.weights.map_or(Claim::Search, Claim::Weights) }
    }
}

impl From<Tiling> for Answer {
    fn from(tiling: Tiling) -> Self {
        Self { claim: Claim::Tiling(tiling) }
    }
}
