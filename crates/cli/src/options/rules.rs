//! A flag for each rule that the library knows.

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use serde_json::Value;
use tilewright::{PuzzleBuilder, RuleKind};

use crate::wording::worded;

/// The rules that were named, by their keys in a puzzle file.
pub struct RuleOptions(Vec<(&'static str, Value)>);

impl RuleOptions {
    pub fn apply(&self, builder: PuzzleBuilder) -> PuzzleBuilder {
        self.0.iter().fold(builder, |builder, (key, value)| builder.rule(key, value.clone()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Each with what its value may be. A table is for a puzzle file.
fn flags() -> impl Iterator<Item = (&'static RuleKind, String)> {
    RuleKind::all().iter().filter_map(|rule| Some((rule, rule.value_name()?)))
}

impl Args for RuleOptions {
    fn augment_args(command: Command) -> Command {
        command.args(flags().map(|(rule, value_name)| {
            let flag = Arg::new(rule.key())
                .long(&*rule.key().replace('_', "-").leak())
                .help(worded(&rule.about()))
                .help_heading("Puzzle");
            match &*value_name.leak() {
                "" => flag
                    .value_name("VALUE")
                    .num_args(0..=1)
                    .require_equals(true)
                    .default_missing_value("true"),
                name => flag.value_name(name),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for RuleOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let stated = |(rule, _): (&RuleKind, _)| {
            let text: &String = matches.get_one(rule.key())?;
            // As in a puzzle file, but a word needs no quotes.
            Some((rule.key(), text.parse().unwrap_or_else(|_| text.as_str().into())))
        };
        Ok(Self(flags().filter_map(stated).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|rules| *self = rules)
    }
}
