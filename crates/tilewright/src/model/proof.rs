//! Why a puzzle has no tiling.

use crate::lattice::{Cell, Grid};

/// The reason that a puzzle has no tiling: weights that the pieces cannot add up to, or an
/// exhaustive search.
#[derive(Clone, Debug)]
pub struct Proof {
    reason: String,
    sentences: Vec<String>,
    pub(crate) weights: Option<Weights>,
}

/// A whole number for each cell. Whoever holds one makes no claim that it proves anything.
#[derive(Clone, Debug)]
pub(crate) struct Weights {
    pub(crate) grid: Grid,
    /// In ascending order, each cell once. A cell that is left out has weight 0.
    pub(crate) cells: Vec<(Cell, i64)>,
    /// At least 1.
    pub(crate) modulus: Option<i64>,
}

impl Proof {
    /// An exhaustive method found no tiling.
    pub(crate) fn by_search(reason: String) -> Self {
        Self { sentences: vec![reason.clone()], reason, weights: None }
    }

    /// The weights must have passed the verifier.
    pub(crate) fn by_weights(weights: Weights, reason: String, sentences: Vec<String>) -> Self {
        Self { reason, sentences, weights: Some(weights) }
    }

    pub(crate) fn preceded_by(mut self, sentence: String) -> Self {
        self.sentences.insert(0, sentence);
        self
    }

    /// The argument in a sentence or two.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The argument step by step, to be read beside [`Picture::of_proof`](crate::Picture::of_proof).
    pub fn sentences(&self) -> &[String] {
        &self.sentences
    }

    /// The cells whose weight is not 0, in ascending order. `None` if the proof is a search.
    pub fn weights(&self) -> Option<&[(Cell, i64)]> {
        self.weights.as_ref().map(|weights| &weights.cells[..])
    }

    /// The number that totals of weights are divided by, if only their remainders matter.
    pub fn modulus(&self) -> Option<i64> {
        self.weights.as_ref()?.modulus
    }
}
