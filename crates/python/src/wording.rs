//! The library's messages, with its settings spelt as keywords.

use std::sync::LazyLock;

use tilewright::Wording;

pub static KEYWORDS: LazyLock<Wording> = LazyLock::new(|| Wording::new(keyword));

fn keyword(setting: &str, value: Option<&str>) -> String {
    match value {
        None => format!("`{setting}`"),
        // A mark comes in quotes already, and a word in capitals stands for any value.
        Some(value) if value.starts_with('\'') || value == "MARK" => format!("{setting}={value}"),
        Some(value) => format!("{setting}={value:?}"),
    }
}
