//! Single words of input (supplies, moves, grids), and how messages cite them.

use std::borrow::Cow;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::lattice::{Grid, Moves};
use crate::limits;
use crate::model::Supply;
use crate::questions::Difficulty;

/// The text with ASCII in place of the full-width digits, letters and signs that an East Asian keyboard types.
///
/// ```
/// assert_eq!(tilewright::plain_signs("Ｔ４：１．．３"), "T4:1..3");
/// ```
pub fn plain(text: &str) -> Cow<'_, str> {
    let narrow = |letter: char| match letter {
        '！'..='～' => char::from((u32::from(letter) - u32::from('！')) as u8 + b'!'),
        '\u{3000}' => ' ',
        '、' => ',',
        '。' => '.',
        '−' => '-',
        _ => letter,
    };
    if text.is_ascii() { text.into() } else { text.chars().map(narrow).collect() }
}

/// A user's text, cut short and with its control characters spelt out.
pub(super) fn printable(text: &str) -> String {
    let mut shown = String::new();
    for (count, letter) in text.chars().enumerate() {
        match letter {
            _ if count == 100 => return shown + "…",
            _ if letter.is_control() => shown.extend(letter.escape_default()),
            _ => shown.push(letter),
        }
    }
    shown
}

pub(super) fn quoted(text: &str) -> String {
    format!("`{}`", printable(text))
}

/// The choice that `typed` is most like, if it could be a slip for it.
pub(super) fn nearest<T: AsRef<str>>(typed: &str, choices: impl IntoIterator<Item = T>) -> Option<T> {
    let typed = printable(typed).to_lowercase();
    let distance = |choice: &T| strsim::osa_distance(&typed, &printable(choice.as_ref()).to_lowercase());
    choices.into_iter().min_by_key(distance).filter(|choice| distance(choice) <= typed.len().div_ceil(3))
}

/// The error for a word that is none of `choices`.
pub(super) fn unknown(what: &str, typed: &str, choices: &[&str]) -> Error {
    let advice = match nearest(typed, choices) {
        Some(choice) => format!("did you mean {}?", quoted(choice)),
        None => {
            let first: Vec<String> = choices.iter().take(12).map(|choice| printable(choice)).collect();
            format!("choose from {}{}", first.join(", "), if choices.len() > 12 { " …" } else { "" })
        }
    };
    Error::input(format!("unknown {what} {}; {advice}", quoted(typed)))
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn supply(text: &str) -> Result<Supply> {
    let count = |digits: &str| {
        if !is_number(digits) {
            return Err(Error::input(format!("{} is not a supply; write 2, 1..3, 1+ or any", quoted(text))));
        }
        digits.parse().ok().filter(|&count| count <= limits::SUPPLY).ok_or_else(|| {
            Error::input(format!("the supply {} is past the limit of {}", quoted(text), limits::SUPPLY))
        })
    };
    let text = plain(text);
    let text = text.trim();
    if text.eq_ignore_ascii_case("any") {
        return Ok(Supply::ANY);
    }
    if let Some(least) = text.strip_suffix('+') {
        return count(least).map(Supply::at_least);
    }
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    match (count(least)?, count(most)?) {
        (least, most) if least <= most => Ok(Supply { least, most }),
        (least, most) => {
            Err(Error::input(format!("the supply {text} runs backwards; write {most}..{least}")))
        }
    }
}

/// Reads `square`, `cube`, `hex` or `triangle`, in any letter case.
impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (text, names) = (&*plain(text), Self::ALL.map(|grid| grid.to_string()));
        let found = Self::ALL.into_iter().zip(&names).find(|(_, name)| name.eq_ignore_ascii_case(text));
        found
            .map(|(grid, _)| grid)
            .ok_or_else(|| unknown("grid", text, &names.each_ref().map(String::as_str)))
    }
}

/// Reads `easy`, `medium` or `hard`, in any letter case.
impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match plain(text).to_lowercase().as_str() {
            "easy" => Ok(Self::Easy),
            "medium" => Ok(Self::Medium),
            "hard" => Ok(Self::Hard),
            _ => Err(unknown("difficulty", text, &["easy", "medium", "hard"])),
        }
    }
}

/// Reads `free`, `rotate` or `fixed`, in any letter case.
impl FromStr for Moves {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match plain(text).to_lowercase().as_str() {
            "free" => Ok(Self::Free),
            "rotate" => Ok(Self::Rotate),
            "fixed" => Ok(Self::Fixed),
            _ => Err(unknown("moves", text, &["free", "rotate", "fixed"])),
        }
    }
}
