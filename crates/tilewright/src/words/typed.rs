//! What users type: its plain form, and how messages cite it.

use std::borrow::Cow;

use super::{Argument, Message, message, printable};

const MOST_CHOICES: usize = 12;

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

pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(crate) fn quoted(text: &str) -> String {
    format!("`{}`", printable(text))
}

/// The choice that `typed` is most like, if it could be a slip for it.
pub(crate) fn nearest<T: AsRef<str>>(typed: &str, choices: impl IntoIterator<Item = T>) -> Option<T> {
    let typed = printable(typed).to_lowercase();
    let distance = |choice: &T| strsim::osa_distance(&typed, &printable(choice.as_ref()).to_lowercase());
    choices.into_iter().min_by_key(distance).filter(|choice| distance(choice) <= typed.len().div_ceil(3))
}

/// Says that a word is none of `choices`. `what` is the noun for such a word.
pub(crate) fn none_of(what: Argument, typed: &str, choices: &[&str]) -> Message {
    let word = quoted(typed);
    match nearest(typed, choices) {
        Some(choice) => message!(unknown_but_near, what, word, choice = quoted(choice)),
        None => {
            let first = Vec::from_iter(choices.iter().take(MOST_CHOICES).map(|choice| printable(choice)));
            let choices = first.join(", ") + if choices.len() > MOST_CHOICES { " …" } else { "" };
            message!(unknown_among, what, word, choices)
        }
    }
}
