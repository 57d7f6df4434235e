//! The library's messages, with its settings spelt as flags.

use std::sync::LazyLock;

use tilewright::Wording;

pub static FLAGS: LazyLock<Wording> = LazyLock::new(|| Wording::new(flag));

fn flag(setting: &str, value: Option<&str>) -> String {
    let flag = format!("--{}", setting.replace('_', "-"));
    match value {
        Some(words) if words.contains(' ') => format!("{flag} \"{words}\""),
        Some(word) => format!("{flag} {word}"),
        None => flag,
    }
}
