//! The languages of the catalogue.

use std::str::FromStr;

use super::{message, none_of};
use crate::error::Error;

/// A language that a [`Wording`](super::Wording) can speak. It is read from a tag such as `zh-TW`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `zh`, in simplified characters.
    Chinese,
    /// `zh-TW`, in traditional characters and with the terms of Taiwan.
    TraditionalChinese,
}

impl Language {
    /// Every one.
    pub const ALL: [Self; 3] = [Self::English, Self::Chinese, Self::TraditionalChinese];

    /// Its tag.
    pub fn tag(self) -> &'static str {
        ["en", "zh", "zh-TW"][self as usize]
    }
}

/// It also takes the names of locales, such as `zh_CN.UTF-8` and `zh-Hant`.
impl FromStr for Language {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let lower = text.trim().to_lowercase();
        match Vec::from_iter(lower.split(['-', '_', '.']))[..] {
            ["en", ..] => Ok(Self::English),
            ["zh", "tw" | "hk" | "mo" | "hant", ..] => Ok(Self::TraditionalChinese),
            ["zh" | "cn", ..] => Ok(Self::Chinese),
            _ => Err(Error::input(none_of(message!(a_language).into(), text, &Self::ALL.map(Self::tag)))),
        }
    }
}
