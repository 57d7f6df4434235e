//! What the single characters of a drawing mean.

pub(super) const OPTIONAL: char = '?';

/// Of a sign that is already [`narrowed`].
pub(super) fn is_gap(sign: char) -> bool {
    matches!(sign, '.' | '-' | '_' | '0' | '□' | '⬜')
}

/// Whether a [`narrowed`] sign could be the cell.
pub(super) fn is_candidate(sign: char) -> bool {
    !is_gap(sign) && sign != OPTIONAL
}

/// Variation selectors, zero-width spaces and byte order marks.
pub(super) fn is_invisible(sign: char) -> bool {
    matches!(sign, '\u{fe00}'..='\u{fe0f}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Whether the sign can stand for a piece: a letter, a digit, or a coloured square or circle among the emoji.
pub(super) fn is_letter(sign: char) -> bool {
    sign.is_alphanumeric() || matches!(sign, '🔴' | '🔵' | '🟠'..='🟫')
}

pub(super) fn is_blank(sign: char) -> bool {
    sign.is_whitespace() || is_invisible(sign)
}

pub(super) fn is_separator(sign: char) -> bool {
    matches!(narrowed(sign), ',' | ';' | '\t')
}

/// Whether the sign arranges marks and cannot be one.
pub(super) fn is_punctuation(sign: char) -> bool {
    is_separator(sign) || matches!(narrowed(sign), '[' | ']')
}

pub(in crate::formats) fn narrowed(sign: char) -> char {
    match sign {
        '！'..='～' => char::from((sign as u32 - '！' as u32) as u8 + b'!'),
        _ => sign,
    }
}

/// As a message cites it.
pub(in crate::formats) fn shown(sign: char) -> String {
    format!("{sign:?}")
}

pub(super) fn folded(sign: char) -> char {
    if sign.is_ascii() { sign.to_ascii_lowercase() } else { sign.to_lowercase().next().unwrap_or(sign) }
}

pub(in crate::formats) fn has_three_letters(text: &str) -> bool {
    let mut letters = text.chars().filter(|letter| letter.is_alphabetic()).map(narrowed).map(folded);
    let first = letters.next();
    let second = letters.find(|&letter| Some(letter) != first);
    letters.any(|letter| Some(letter) != first && Some(letter) != second)
}
