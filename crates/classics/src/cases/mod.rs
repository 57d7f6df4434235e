//! Valid inputs: drawn from a seed, growing round by round, and shrunk when they show a bug.

mod dice;
mod domain;
mod shrink;
mod tape;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;

pub(crate) use dice::Dice;
use dice::{FULL_GROWTH, Scale};

use crate::kit::{Judged, Rules};

/// The rounds in which the generators are known to catch every common mistake.
pub const DEFAULT_ROUNDS: u64 = 200;
/// With no more inputs than this, all are tried unless the rounds are given.
const FEW_INPUTS: u64 = 1_000;
/// No more inputs than this are listed, however many rounds there are.
const MOST_LISTED: u64 = 100_000;
/// How often a generator may try for an input that is new.
const DRAWS: u32 = 12;

/// How large an input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Size {
    /// Within the judge's limits, and small enough to work through by hand.
    Small,
    /// At the judge's limits.
    Judge,
    /// At a tenth of our limits, which shows how time grows.
    Tenth,
    /// At our limits.
    Max,
}

impl Size {
    fn scale(self) -> Scale {
        let rules = if matches!(self, Self::Small | Self::Judge) { Rules::Judge } else { Rules::Ours };
        Scale {
            rules,
            growth: if self == Self::Small { 0 } else { FULL_GROWTH },
            divisor: if self == Self::Tenth { 10 } else { 1 },
        }
    }
}

/// A valid input of a problem.
#[derive(Clone)]
pub struct Case {
    /// `None` for one from the list of every input.
    recipe: Option<Recipe>,
    input: String,
}

#[derive(Clone, Copy)]
struct Recipe {
    problem: &'static dyn Judged,
    generator: usize,
    scale: Scale,
    seed: u64,
    round: u64,
}

impl Recipe {
    fn dice(self) -> Dice {
        Dice::seeded(self.scale, self.seed, self.round)
    }

    fn make(self) -> Case {
        Case { recipe: Some(self), input: self.problem.generate(self.generator, &mut self.dice()) }
    }

    /// The same generator with other luck, and with more room after a few attempts, up to `full`.
    fn again(self, attempt: u32, full: Scale) -> Self {
        let growth = (self.scale.growth + 2 * attempt.saturating_sub(3)).min(full.growth);
        let round = self.round.wrapping_add(u64::from(attempt) << 48);
        Self { scale: Scale { growth, ..self.scale }, round, ..self }
    }
}

impl Case {
    pub(crate) fn new(problem: &'static dyn Judged, generator: usize, size: Size, seed: u64) -> Self {
        Recipe { problem, generator, scale: size.scale(), seed, round: 0 }.make()
    }

    pub(crate) fn default_rounds(problem: &dyn Judged, size: Size) -> u64 {
        let every = domain::every_input(problem, size.scale(), FEW_INPUTS);
        every.map_or(0, |inputs| inputs.len() as u64).max(DEFAULT_ROUNDS)
    }

    /// What the generators make, with no repeats. Rounds that are left go to the inputs that they missed.
    pub(crate) fn distinct(
        problem: &'static dyn Judged,
        size: Size,
        seed: u64,
        rounds: u64,
    ) -> impl Iterator<Item = Self> {
        let full = size.scale();
        let every = domain::every_input(problem, full, rounds.clamp(FEW_INPUTS, MOST_LISTED));
        let drawn = every.as_ref().map_or(rounds, |inputs| rounds.min(inputs.len() as u64 + FEW_INPUTS));
        let (mut recipes, mut listed) =
            (Self::recipes(problem, size, seed, drawn), every.into_iter().flatten());
        let (mut seen, hasher) = (HashSet::new(), RandomState::new());
        let next = move || {
            let mut is_new = |input: &str| seen.insert(hasher.hash_one(input));
            let made = recipes.find_map(|recipe| {
                (0..DRAWS).map(|attempt| recipe.again(attempt, full).make()).find(|case| is_new(&case.input))
            });
            // Some faults of an input show only in solving.
            let is_valid = |input: &str| problem.answer(input, full.rules, &mut []).is_ok();
            made.or_else(|| {
                listed
                    .find(|input| is_new(input) && is_valid(input))
                    .map(|input| Self { recipe: None, input })
            })
        };
        std::iter::from_fn(next).take(usize::try_from(rounds).unwrap_or(usize::MAX))
    }

    /// The first draw of each round, repeated or not.
    #[cfg(test)]
    pub(crate) fn growing(
        problem: &'static dyn Judged,
        size: Size,
        seed: u64,
        rounds: u64,
    ) -> impl Iterator<Item = Self> {
        Self::recipes(problem, size, seed, rounds).map(Recipe::make)
    }

    /// The generators take turns. Most rounds are small, and the last of each generator is of full size.
    fn recipes(
        problem: &'static dyn Judged,
        size: Size,
        seed: u64,
        rounds: u64,
    ) -> impl Iterator<Item = Recipe> {
        let (full, generators) = (size.scale(), problem.generators().len() as u64);
        let full_rounds = generators.min(rounds.div_ceil(3));
        let growing_rounds = ((rounds - full_rounds) / 3).min(60 + rounds / 20);
        let small_rounds = rounds - full_rounds - growing_rounds;
        (0..rounds).map(move |round| {
            let grown = u128::from((round + 1).saturating_sub(small_rounds)) * u128::from(FULL_GROWTH);
            let growth = grown.div_ceil(u128::from(growing_rounds) + 1).min(full.growth.into()) as u32;
            Recipe {
                problem,
                generator: (round % generators) as usize,
                scale: Scale { growth, ..full },
                seed,
                round,
            }
        })
    }

    /// Small cases under the judge's rules and ours in turn.
    pub(crate) fn small(problem: &'static dyn Judged, round: u64) -> (Self, Rules) {
        let rules = [Rules::Judge, Rules::Ours][round as usize % 2];
        let generator = round as usize / 2 % problem.generators().len();
        (
            Recipe { problem, generator, scale: Scale { rules, growth: 0, divisor: 1 }, seed: 0, round }
                .make(),
            rules,
        )
    }

    /// The text, in the judge's format.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// The name of the generator that made it, or `every-input` for one that they all missed.
    pub fn generator(&self) -> &'static str {
        self.recipe.map_or("every-input", |recipe| recipe.problem.generators()[recipe.generator])
    }

    /// Looks for shorter and plainer inputs, all valid under the same limits, that `still_fails`
    /// says fail too. Returns the last of them, once none is left to try or `still_fails` breaks off.
    pub fn shrink(&self, mut still_fails: impl FnMut(&str) -> ControlFlow<(), bool>) -> String {
        // The list rises, so every lesser input has come before.
        self.recipe.map_or_else(|| self.input.clone(), |recipe| shrink::shrink(recipe, &mut still_fails))
    }
}
