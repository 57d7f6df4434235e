//! Why a puzzle has no tiling.

use std::sync::OnceLock;

use crate::lattice::{Cell, Grid};
use crate::words::Message;

/// The reason that a puzzle has no tiling: weights that the pieces cannot add up to, a count of the pieces that
/// cross the grid lines, a tree of cases, or an exhaustive search.
#[derive(Clone, Debug)]
pub struct Proof {
    /// Boxed, like the evidence, since the planner passes a proof up through every step.
    reason: Box<Message>,
    sentences: Vec<Message>,
    pub(crate) evidence: Box<Evidence>,
    /// What the sentences refer to, besides the board with its weights.
    pub(crate) sketches: Vec<Sketch>,
    /// About how many things a reader has to check. A search has the greatest value.
    pub(crate) difficulty: usize,
    /// Both in the default wording, once somebody asks.
    worded: OnceLock<Box<(String, Vec<String>)>>,
}

/// What can be checked. Each part that is there is a whole proof, or claims to be. A search leaves none.
#[derive(Clone, Debug)]
pub(crate) struct Evidence {
    pub(crate) grid: Grid,
    pub(crate) weights: Option<Weights>,
    /// At most one for each direction.
    pub(crate) lines: Option<Vec<Crossings>>,
    /// Each step is followed by the steps for its first way, then by those for its second, and so on.
    pub(crate) cases: Option<Vec<Step>>,
}

/// A whole number for each cell. Whoever holds one makes no claim that it proves anything.
#[derive(Clone, Debug)]
pub(crate) struct Weights {
    /// In ascending order, each cell once. A cell that is left out has weight 0.
    pub(crate) cells: Vec<(Cell, i64)>,
    /// At least 1.
    pub(crate) modulus: Option<i64>,
}

/// How many pieces must cross some parallel grid lines.
#[derive(Clone, Debug)]
pub(crate) struct Crossings {
    pub(crate) direction: usize,
    /// For the cells of each band, going back from a line and repeating. The cells beyond the line have weight 0.
    pub(crate) weights: Vec<i32>,
    /// It divides the weight of whatever does not cross the line. At least 1.
    pub(crate) modulus: u16,
    /// The band that each line follows, in ascending order, and the fewest pieces that cross it.
    pub(crate) least: Vec<(i32, u32)>,
}

/// Something that every tiling must still do, and all the ways to do it. With no way, the case is closed.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) need: Need,
    pub(crate) ways: Vec<Way>,
}

#[derive(Clone, Debug)]
pub(crate) enum Need {
    Cell(Cell),
    /// One more copy of the piece with this name.
    Piece(String),
    /// Something that the rule with this key demands, or with [`Need::GAPS`] one more gap.
    Rule(String),
    /// To fill the part that holds this cell, which no piece leads out of.
    Pocket(Cell),
}

impl Need {
    pub(crate) const GAPS: &str = "gaps";
}

#[derive(Clone, Debug)]
pub(crate) struct Way {
    /// `None` for a cell that stays empty.
    pub(crate) piece: Option<String>,
    pub(crate) cells: Vec<Cell>,
}

/// One picture of an argument.
#[derive(Clone, Debug)]
pub(crate) struct Sketch {
    pub(crate) caption: Message,
    /// Or else its patches stand alone.
    pub(crate) is_on_board: bool,
    /// No two share a cell, and the cells of each are in ascending order.
    pub(crate) patches: Vec<(Paint, Vec<Cell>)>,
    pub(crate) labels: Vec<(Cell, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    /// The piece that is laid after so many others.
    Piece(usize),
    Empty,
    /// Where the next cases differ.
    Fork,
    /// Where a case fails.
    Trouble,
    Weight(i64),
}

impl Paint {
    /// What the sentences and the pictures call the piece that is laid after so many others.
    pub(crate) fn letter(earlier: usize) -> String {
        format!("{}{}", char::from(b'A' + (earlier % 26) as u8), "'".repeat(earlier / 26))
    }
}

impl Evidence {
    pub(crate) fn none(grid: Grid) -> Self {
        Self { grid, weights: None, lines: None, cases: None }
    }

    /// Whether the sentences are about its weights, which otherwise only come along.
    pub(crate) fn tells_weights(&self) -> bool {
        self.lines.is_none() && self.cases.is_none()
    }
}

impl Proof {
    /// An exhaustive method found no tiling.
    pub(crate) fn by_search(reason: Message) -> Self {
        // With no cells to write, any grid will do.
        Self::new(Evidence::none(Grid::Square), reason.clone(), vec![reason]).rated(usize::MAX, Vec::new())
    }

    /// The evidence must pass the verifier before anybody sees the proof.
    pub(crate) fn new(evidence: Evidence, reason: Message, sentences: Vec<Message>) -> Self {
        let (sketches, difficulty, worded) = Default::default();
        Self { reason: reason.into(), sentences, evidence: evidence.into(), sketches, difficulty, worded }
    }

    pub(crate) fn rated(self, difficulty: usize, sketches: Vec<Sketch>) -> Self {
        Self { difficulty, sketches, ..self }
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

    /// The cells whose weight is not 0, in ascending order. `None` if no weights were found.
    ///
    /// The sentences may tell an argument that is easier to follow than the weights.
    pub fn weights(&self) -> Option<&[(Cell, i64)]> {
        self.evidence.weights.as_ref().map(|weights| &weights.cells[..])
    }

    /// The number that totals of weights are divided by, if only their remainders matter.
    pub fn modulus(&self) -> Option<i64> {
        self.evidence.weights.as_ref()?.modulus
    }
}
