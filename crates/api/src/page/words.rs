//! The library's messages for the page: in every language, and with settings named as its controls are.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use tilewright::{Language, Wording, message};

/// Something in each language, by its tag. With all at hand, the page changes its language without asking again.
pub type Translated<T> = BTreeMap<&'static str, T>;

static WORDINGS: LazyLock<[Wording; 3]> = LazyLock::new(|| {
    let spellings = [control::<0>, control::<1>, control::<2>];
    Language::ALL.map(|language| Wording::new(spellings[language as usize]).in_language(language))
});

pub fn wording(language: Language) -> &'static Wording {
    &WORDINGS[language as usize]
}

pub fn translated<T>(word: impl Fn(&Wording) -> T) -> Translated<T> {
    Language::ALL.into_iter().map(|language| (language.tag(), word(wording(language)))).collect()
}

fn control<const LANGUAGE: usize>(setting: &str, value: Option<&str>) -> String {
    WORDINGS[LANGUAGE].say(&message!(page_control, setting, value = value.unwrap_or_default()))
}
