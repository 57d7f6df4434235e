//! Why a puzzle has no tiling.

use std::sync::OnceLock;

use crate::lattice::{Cell, Grid};
use crate::words::Message;

/// The reason that a puzzle has no tiling: weights that the pieces cannot add up to, or an
/// exhaustive search.
#[derive(Clone, Debug)]
pub struct Proof {
    /// Boxed, since the planner passes a proof up through every step.
    reason: Box<Message>,
    sentences: Vec<Message>,
    pub(crate) weights: Option<Weights>,
    /// Both in the default wording, once somebody asks.
    worded: OnceLock<Box<(String, Vec<String>)>>,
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
    pub(crate) fn by_search(reason: Message) -> Self {
        Self {
            sentences: vec![reason.clone()],
            reason: reason.into(),
            weights: None,
            worded: OnceLock::new(),
        }
    }

    /// The weights must have passed the verifier.
    pub(crate) fn by_weights(weights: Weights, reason: Message, sentences: Vec<Message>) -> Self {
        Self { reason: reason.into(), sentences, weights: Some(weights), worded: OnceLock::new() }
    }

    pub(crate) fn preceded_by(mut self, sentence: Message) -> Self {
        self.sentences.insert(0, sentence);
        Self { worded: OnceLock::new(), ..self }
    }

    pub(crate) fn with_reason(self, reason: Message) -> Self {
        Self { reason: reason.into(), worded: OnceLock::new(), ..self }
    }

    /// The argument in a sentence or two.
    pub fn reason(&self) -> &str {
        &self.worded().0
    }

    /// [`Self::reason`], for a [`Wording`](crate::Wording) to say.
    pub fn reason_message(&self) -> &Message {
        &self.reason
    }

    /// The argument step by step, to be read beside [`Picture::of_proof`](crate::Picture::of_proof).
    pub fn sentences(&self) -> &[String] {
        &self.worded().1
    }

    /// [`Self::sentences`], for a [`Wording`](crate::Wording) to say.
    pub fn sentence_messages(&self) -> &[Message] {
        &self.sentences
    }

    fn worded(&self) -> &(String, Vec<String>) {
        let sentences = || self.sentences.iter().map(Message::to_string).collect();
        self.worded.get_or_init(|| Box::new((self.reason.to_string(), sentences())))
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
