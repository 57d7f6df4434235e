//! Words the catalogue's messages in the user's language, with settings spelt as flags.

use std::ffi::OsString;
use std::sync::{LazyLock, OnceLock};

use tilewright::{Language, Message, Wording, message};

use crate::outcome::Result;

const VARIABLE: &str = "TILEWRIGHT_LANG";

static CHOSEN: OnceLock<Language> = OnceLock::new();

pub static FLAGS: LazyLock<Wording> = LazyLock::new(|| Wording::new(flag).in_language(language()));

/// Call it before anything is worded. It looks at the words themselves, since parsing them may have errors to word.
pub fn choose_language(arguments: &[OsString]) -> Result<()> {
    let words =
        Vec::from_iter(arguments.iter().take_while(|&word| word != "--").map(|word| word.to_string_lossy()));
    let stated = (0..words.len()).rev().find_map(|at| match words[at].strip_prefix("--lang")? {
        "" => words.get(at + 1).map(|next| next.as_ref()),
        rest => rest.strip_prefix('='),
    });
    let inherited = std::env::var(VARIABLE).ok().filter(|tag| !tag.is_empty());
    let Some((place, tag)) =
        stated.map(|tag| ("--lang", tag)).or(inherited.as_deref().map(|tag| (VARIABLE, tag)))
    else {
        return Ok(());
    };
    let refusal = |error: tilewright::Error| message!(within, place, cause = error.message().clone());
    let language = tilewright::plain_signs(tag).parse().map_err(refusal)?;
    CHOSEN.get_or_init(|| language);
    Ok(())
}

pub fn language() -> Language {
    CHOSEN.get().copied().unwrap_or_default()
}

/// The classics are in one form of Chinese.
pub fn classics_language() -> tilewright_classics::Language {
    match language() {
        Language::English => tilewright_classics::Language::English,
        _ => tilewright_classics::Language::Chinese,
    }
}

pub fn worded(message: &Message) -> String {
    FLAGS.say(message)
}

fn flag(setting: &str, value: Option<&str>) -> String {
    let flag = format!("--{}", setting.replace('_', "-"));
    match value {
        Some(words) if words.contains(' ') => format!("{flag} \"{words}\""),
        Some(word) => format!("{flag} {word}"),
        None => flag,
    }
}
