//! Rules beyond covering the board, a file each. A new one is that file and a line in [`KINDS`].

pub(crate) mod colours;
pub(crate) mod fault_free;
pub(crate) mod max_holes;
pub(super) mod maximal;
mod no_touch;
mod tatami;
pub(crate) mod tell_apart;
pub(super) mod wrap;
mod zones;

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::Arc;

use serde_json::Value;

use super::{Puzzle, Supply, Tiling};
use crate::error::{Error, Result};
use crate::lattice::{Cell, Motion, Shape};
use crate::words::{Message, message, printable};

/// The order numbers the items of a cover, which checkpoints name.
const KINDS: &[RuleKind] = &[
    wrap::KIND,
    fault_free::KIND,
    tatami::KIND,
    no_touch::KIND,
    no_touch::CORNERS,
    maximal::KIND,
    tell_apart::KIND,
    max_holes::KIND,
    colours::KIND,
];

/// The value of each rule's key in a puzzle file.
pub(super) type Settings = BTreeMap<String, Value>;

pub(crate) trait Rule: Debug + Send + Sync {
    /// Its key in a puzzle file.
    fn key(&self) -> &'static str;

    /// What a puzzle file says to ask for it.
    fn settings(&self) -> Vec<(&'static str, Value)> {
        vec![(self.key(), true.into())]
    }

    /// A word or two for the summary of a puzzle.
    fn name(&self) -> Message;

    /// A sentence for somebody who solves the puzzle by hand.
    fn instruction(&self) -> Message;

    /// Whether the cells of an orientation of a piece may lie, in order, on the cells of the board with these numbers.
    fn allows(&self, _puzzle: &Puzzle, _piece: usize, _shape: &Shape, _cells: &[u32]) -> bool {
        true
    }

    /// What it adds to the puzzle's cover.
    fn items(&self, _puzzle: &Puzzle) -> Option<Box<dyn Items>> {
        None
    }

    /// Whether [`Self::allows`] and [`Self::items`] say all of it. Then an engine that works on the cover keeps
    /// the rule without knowing it.
    fn is_in_cover(&self) -> bool {
        true
    }

    /// If so, a proof that ignores the rule holds with it too.
    fn only_takes_away(&self) -> bool {
        true
    }

    /// Whether it was read from a BurrTools file, and neither takes a placement away nor tells two apart.
    fn is_only_decoration(&self, _puzzle: &Puzzle) -> bool {
        false
    }

    /// Whether two placements on the same cells may differ.
    fn refines_placements(&self) -> bool {
        false
    }

    /// Whether a motion that keeps the board keeps the rule too.
    fn is_kept_by(&self, _puzzle: &Puzzle, _motion: Motion) -> bool {
        true
    }

    /// Why it does not ask the same of every stretch of a strip that grows along this axis, unless it does.
    fn against_strips(&self, _section: &Puzzle, _axis: usize) -> Option<Message> {
        Some(message!(series_with_rule, key = self.key()))
    }

    /// Whether it takes a cell that is off the board for an empty one.
    fn is_blind_to_holes(&self) -> bool {
        false
    }

    /// How a tiling, whose pieces lie on the board and do not overlap, breaks the rule.
    fn flaw(&self, _puzzle: &Puzzle, _tiling: &Tiling) -> Option<Message> {
        None
    }

    /// Whether no further piece can mend a [flaw](Self::flaw).
    fn is_broken_for_good(&self) -> bool {
        false
    }

    /// Mends a tiling that has a [flaw](Self::flaw), where that is easy.
    fn mend(&self, _puzzle: &Puzzle, _tiling: &mut Tiling) {}

    /// The cells round a placement that some other pieces must then keep off.
    fn margin(&self, _puzzle: &Puzzle, _cells: &[Cell]) -> Option<Margin> {
        None
    }
}

#[derive(Default)]
pub(crate) struct Margin {
    cells: Vec<Cell>,
    /// Or else it holds for every piece.
    is_for_copies: bool,
}

/// The items of one rule, numbered from 0.
pub(crate) trait Items {
    /// For all the pieces, the given ones included.
    fn supplies(&self) -> Vec<Supply>;

    /// Shows each item that a placement uses, once for each use. `piece` is `None` for an empty cell. On a wrapped
    /// board, the cells are those of the unrolled plane.
    fn used_by(&self, piece: Option<usize>, cells: &[Cell], visit: &mut dyn FnMut(u32));

    /// Whether each item is used near one spot only, so that a sweep soon leaves it behind.
    fn are_local(&self) -> bool {
        false
    }

    /// Within how many slices of a strip the users of an item start, if no piece is longer than `reach`.
    fn span(&self, reach: usize) -> usize {
        reach + 1
    }
}

/// Makes a rule from its value in a puzzle file. `None` for a value that turns it off.
type Reader = fn(&Value, &Settings, &Puzzle) -> Result<Option<Arc<dyn Rule>>>;

/// A rule that a puzzle may have.
#[derive(Debug)]
pub struct RuleKind {
    key: &'static str,
    about: fn() -> Message,
    form: Form,
    read: Reader,
}

/// What the value of a rule is.
#[derive(Debug)]
enum Form {
    Switch,
    Choice(&'static [&'static str]),
    Number,
    Table,
}

impl RuleKind {
    /// All of them.
    pub fn all() -> &'static [Self] {
        KINDS
    }

    /// Its key in a puzzle file, such as `fault_free`.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// What its value may be, as in `all|same` or `N`. It is empty for `true` or `false`, and `None` for a table.
    pub fn value_name(&self) -> Option<String> {
        match self.form {
            Form::Number => Some("N".to_owned()),
            Form::Table => None,
            _ => Some(self.choices().join("|")),
        }
    }

    fn choices(&self) -> &'static [&'static str] {
        if let Form::Choice(choices) = self.form { choices } else { &[] }
    }

    /// What it asks, in a sentence.
    pub fn about(&self) -> Message {
        (self.about)()
    }

    fn is_on(&self, value: &Value) -> Result<bool> {
        let refusal = || message!(rule_is_a_switch, key = self.key, value = printable(&value.to_string()));
        value.as_bool().ok_or_else(|| Error::input(refusal()).in_spec(self.key, None))
    }

    /// The place of a value among the choices. `false` and `none` turn the rule off.
    fn choice(&self, value: &Value) -> Result<Option<usize>> {
        let word = value.as_str().map(|word| word.trim().to_lowercase().replace('ö', "o"));
        if *value == false || word.as_deref() == Some("none") {
            return Ok(None);
        }
        let (choices, value) = (self.choices().join(", "), printable(&value.to_string()));
        let refusal = || Error::input(message!(rule_has_choices, key = self.key, choices, value));
        let place = self.choices().iter().position(|&choice| Some(choice) == word.as_deref());
        place.map(Some).ok_or_else(|| refusal().in_spec(self.key, None))
    }

    fn is_on_in(&self, settings: &Settings) -> Result<bool> {
        settings.get(self.key).map_or(Ok(false), |value| self.is_on(value))
    }
}

impl Puzzle {
    /// Sets the rules as a puzzle file does, with those that the board and the pieces imply.
    pub(crate) fn set_rules(&mut self, settings: &Settings) -> Result<()> {
        if let Some(key) = settings.keys().find(|&key| KINDS.iter().all(|kind| kind.key != key)) {
            return Err(Error::input(message!(unknown_rule, key = printable(key))));
        }
        self.rules.clear();
        for kind in KINDS {
            let value = settings.get(kind.key).unwrap_or(&Value::Bool(false));
            let rule = (kind.read)(value, settings, self).map_err(|error| error.in_spec(kind.key, None))?;
            self.rules.extend(rule);
        }
        Ok(())
    }

    /// Changes one rule.
    #[cfg(test)]
    pub(crate) fn set_rule(&mut self, key: &str, value: &Value) -> Result<()> {
        let mut settings = self.settings();
        settings.insert(key.to_owned(), value.clone());
        self.set_rules(&settings)
    }

    pub(crate) fn settings(&self) -> Settings {
        let all = self.rules.iter().flat_map(|rule| rule.settings());
        all.map(|(key, value)| (key.to_owned(), value)).collect()
    }

    pub(crate) fn has_rule(&self, key: &str) -> bool {
        self.rules.iter().any(|rule| rule.key() == key)
    }

    /// Whether the cells of a placement say all there is to say of it.
    pub(crate) fn has_plain_placements(&self) -> bool {
        !self.rules.iter().any(|rule| rule.refines_placements())
    }

    /// The puzzle as it would be without its rules, if its tilings are made of placements of this one.
    pub(crate) fn without_rules(&self) -> Option<Self> {
        let is_plain = |rule: &Arc<dyn Rule>| !rule.refines_placements() || !rule.only_takes_away();
        let may_drop =
            self.rules.iter().all(is_plain) && self.given().iter().all(|given| given.pose.is_none());
        (may_drop && !self.rules.is_empty()).then(|| Self { rules: Vec::new(), wrap: None, ..self.clone() })
    }

    /// What the first rule that a strip with this section cannot have says against it.
    pub(crate) fn rule_against_strips(&self, axis: usize) -> Option<Message> {
        self.rules.iter().find_map(|rule| rule.against_strips(self, axis))
    }

    /// How a tiling breaks the first rule that it breaks.
    pub(crate) fn broken_rule(&self, tiling: &Tiling) -> Option<Message> {
        self.rules.iter().find_map(|rule| rule.flaw(self, tiling))
    }
}
