//! The languages of the catalogue.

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
