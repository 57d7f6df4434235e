//! Single words of input: supplies, moves, grids and languages.

use std::str::FromStr;

use crate::error::{Error, Result};
use crate::lattice::{Grid, Moves};
use crate::limits;
use crate::questions::Difficulty;
use crate::spec::Supply;
use crate::words::{Argument, Language, Message, is_number, message, none_of, plain, quoted};

/// The error for a word that is none of `choices`. `what` is the noun for such a word.
pub(super) fn unknown(what: impl Into<Argument>, typed: &str, choices: &[&str]) -> Error {
    Error::input(none_of(what.into(), typed, choices))
}

/// The choice that displays as the text, in any letter case.
fn one_of<T: Copy + ToString>(what: Message, text: &str, choices: &[T]) -> Result<T> {
    let (text, names) = (&*plain(text), Vec::from_iter(choices.iter().map(T::to_string)));
    let found = names.iter().position(|name| name.eq_ignore_ascii_case(text));
    found
        .map(|at| choices[at])
        .ok_or_else(|| unknown(what, text, &Vec::from_iter(names.iter().map(String::as_str))))
}

impl FromStr for Supply {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let count = |digits: &str| {
            if !is_number(digits) {
                return Err(Error::input(message!(not_a_supply, word = quoted(typed))));
            }
            let too_large = || message!(supply_past_limit, word = quoted(typed), limit = limits::SUPPLY);
            digits
                .parse()
                .ok()
                .filter(|&count| count <= limits::SUPPLY)
                .ok_or_else(|| Error::input(too_large()))
        };
        let text = plain(typed);
        let text = text.trim();
        if text.eq_ignore_ascii_case("any") {
            return Ok(Self::ANY);
        }
        if let Some(least) = text.strip_suffix('+') {
            return count(least).map(Self::at_least);
        }
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        match (count(least)?, count(most)?) {
            (least, most) if least <= most => Ok(Self { least, most }),
            (least, most) => Err(Error::input(message!(supply_backwards, least, most))),
        }
    }
}

/// Reads its [name](Grid::name), in any letter case.
impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        one_of(message!(a_grid), text, &Self::ALL)
    }
}

/// Reads `easy`, `medium` or `hard`, in any letter case.
impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        one_of(message!(a_difficulty), text, &[Self::Easy, Self::Medium, Self::Hard])
    }
}

/// Reads `free`, `rotate` or `fixed`, in any letter case.
impl FromStr for Moves {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        one_of(message!(a_moves), text, &[Self::Free, Self::Rotate, Self::Fixed])
    }
}

/// It also takes the names of locales, such as `zh_CN.UTF-8` and `zh-Hant`.
impl FromStr for Language {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = text.trim().to_lowercase();
        match Vec::from_iter(lower.split(['-', '_', '.']))[..] {
            ["en", ..] => Ok(Self::English),
            ["zh", "tw" | "hk" | "mo" | "hant", ..] => Ok(Self::TraditionalChinese),
            ["zh" | "cn", ..] => Ok(Self::Chinese),
            _ => Err(unknown(message!(a_language), text, &Self::ALL.map(Self::tag))),
        }
    }
}
