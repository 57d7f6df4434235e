//! Bytes, as editors, shells and spreadsheets save them, into text whose lines end in `\n`.

mod name;

use std::borrow::Cow;
use std::str::FromStr;

use encoding_rs::{GBK, UTF_8, UTF_16BE, UTF_16LE};

use super::place::Place;
use super::words::quoted;
use crate::error::{Error, Result};

const ADVICE: &str = "save it as UTF-8, or name its encoding, as in --encoding windows-1252";

/// How the bytes of a file stand for text. The default tells UTF-8, UTF-16 and GBK apart.
///
/// ```
/// let builder = tilewright::PuzzleBuilder::new().encoding("windows-1252".parse()?);
/// let puzzle = builder.read("board.txt", &b"\xd7\xd7\n\xd7\xd7"[..])?.pieces("dominoes").build()?;
/// assert_eq!(puzzle.cells().len(), 4);
/// # Ok::<(), tilewright::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Encoding(Option<&'static encoding_rs::Encoding>);

/// Reads a label of the WHATWG Encoding Standard, such as `big5`, or a Windows code page, such as `cp950`.
impl FromStr for Encoding {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = text.to_lowercase();
        let label = match lower.as_str() {
            "cp932" | "shiftjis" => "shift_jis",
            "cp936" => "gbk",
            "cp949" => "euc-kr",
            "cp950" => "big5",
            "cp65001" | "utf-8-sig" => "utf-8",
            "utf16" | "utf16le" => "utf-16le",
            "utf16be" => "utf-16be",
            "latin-1" => "latin1",
            other => other,
        };
        match encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()) {
            Some(encoding) => Ok(Self(Some(encoding))),
            None => Err(Error::input(format!(
                "unknown encoding {}; some are utf-8, utf-16, gbk, big5, shift_jis, euc-kr and windows-1252",
                quoted(text)
            ))),
        }
    }
}

impl Encoding {
    /// A byte order mark overrides the encoding.
    pub(super) fn decode(self, bytes: &[u8]) -> Result<String> {
        if bytes.starts_with(b"\xff\xfe\0\0") || bytes.starts_with(b"\0\0\xfe\xff") {
            return Err(Error::input("it is UTF-32; save it as UTF-8"));
        }
        let marked = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        let encoding = marked.or(self.0).unwrap_or_else(|| guess(bytes));
        let (text, is_malformed) = encoding.decode_without_bom_handling(bytes);
        if text.contains('\0') {
            return Err(Error::input("it is not text: it has NUL bytes"));
        }
        // Files that were joined have byte order marks in the middle, which would become part of a name.
        let text = if text.contains('\u{feff}') { text.replace('\u{feff}', "").into() } else { text };
        let text = plain_lines(&text);
        if is_malformed {
            let place = Place::at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
            return Err(place.show(Error::input(format!("{place} is not {}; {ADVICE}", encoding.name()))));
        }
        // Ctrl-Z ends what was typed at a Windows console.
        Ok(without_fence(text.trim_end().strip_suffix('\x1a').unwrap_or(&text)))
    }
}

fn guess(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    if bytes.contains(&0) {
        // Line endings settle the order of the bytes; without any, ASCII does.
        let evidence = |unit: fn([u8; 2]) -> u16| {
            let units = || bytes.as_chunks().0.iter().map(|&pair| unit(pair));
            (
                units().filter(|unit| matches!(unit, 10 | 13)).count(),
                units().filter(|&unit| unit < 128).count(),
            )
        };
        return if evidence(u16::from_le_bytes) >= evidence(u16::from_be_bytes) {
            UTF_16LE
        } else {
            UTF_16BE
        };
    }
    if str::from_utf8(bytes).is_err() && is_like_gbk(bytes) { GBK } else { UTF_8 }
}

/// Western text can be valid GBK too: an accent pairs with the ASCII letter after it, and in a row
/// of one mark each byte pairs with its twin, which would halve the row.
fn is_like_gbk(bytes: &[u8]) -> bool {
    const WIDE_BLANK: u8 = 0xa1;
    let (mut chinese, mut western, mut rest) = (0, 0, bytes.iter());
    while let Some(&lead) = rest.find(|byte| !byte.is_ascii()) {
        match rest.next() {
            Some(&trail) if trail == lead && lead != WIDE_BLANK => western += 1,
            Some(&trail) if lead >= 0xa1 && trail >= 0xa1 => chinese += 1,
            Some(_) => western += 1,
            None => return false,
        }
    }
    chinese > western && GBK.decode_without_bom_handling_and_without_replacement(bytes).is_some()
}

/// Turns every sort of line ending into `\n`.
pub(super) fn plain_lines(text: &str) -> Cow<'_, str> {
    const ENDINGS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    if !ENDINGS.iter().any(|&ending| text.contains(ending)) {
        return text.into();
    }
    // A file that was converted twice has two returns before each line feed. In JSON and TOML,
    // whose lines end otherwise, Unicode's own separators are part of a string.
    let endings =
        if text.contains(['\r', '\n']) || text.contains('"') { &ENDINGS[..1] } else { &ENDINGS[..] };
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(endings, "\n").into()
}

/// Empties the lines of a Markdown code fence that was copied along, so that the others keep their numbers.
fn without_fence(text: &str) -> String {
    let inner = || text.trim().strip_prefix("```")?.strip_suffix("```")?.split_once('\n');
    match inner() {
        Some((_, body)) if !body.contains('`') && !body.trim().is_empty() => {
            let lines_before = text[..text.len() - text.trim_start().len()].matches('\n').count();
            "\n".repeat(lines_before + 1) + body
        }
        _ => text.to_owned(),
    }
}
