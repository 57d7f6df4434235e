//! Bytes, as editors, shells and spreadsheets save them, into text whose lines end in `\n`.

use std::borrow::Cow;
use std::str::FromStr;

use encoding_rs::UTF_8;
use quick_xml::events::Event;
use unicode_script::{Script, UnicodeScript};

use crate::error::{Error, Result};
use crate::words::{message, quoted};

/// How the bytes of a file stand for text. The default is UTF-8, or what an XML declaration names.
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
            None => Err(Error::input(message!(unknown_encoding, word = quoted(text)))),
        }
    }
}

impl Encoding {
    /// The text, with U+FFFD for bytes that stand for none, and the encoding that was used if there are
    /// such bytes. A byte order mark overrides the encoding.
    pub(super) fn decode_all(self, bytes: &[u8]) -> Result<(String, Option<&'static str>)> {
        let named = self.0.map_or_else(|| declared(bytes), Ok)?;
        let (mut text, used, mut is_malformed) = named.decode(bytes);
        if self.0.is_none() && used == UTF_8 && text.contains(is_no_character) {
            (text, is_malformed) = (text.replace(is_no_character, "\u{fffd}").into(), true);
        }
        if text.contains('\0') {
            return Err(Error::input(message!(not_text)));
        }
        // Files that were joined have byte order marks in the middle, which would become part of a name.
        let text = if text.contains('\u{feff}') { text.replace('\u{feff}', "").into() } else { text };
        let text = plain_lines(&text);
        // Ctrl-Z ends what was typed at a Windows console.
        let text = without_fence(text.trim_end().strip_suffix('\x1a').unwrap_or(&text));
        Ok((text, is_malformed.then(|| used.name())))
    }

    /// Its name in the WHATWG Encoding Standard, such as `GBK`.
    pub fn name(self) -> &'static str {
        self.0.unwrap_or(encoding_rs::UTF_8).name()
    }
}

/// Two bytes of another encoding, such as `×·` in Windows-1252, can have the form of UTF-8 and yet stand
/// for no character. Longer sequences are left alone, since Unicode keeps adding emoji.
pub(super) fn is_no_character(sign: char) -> bool {
    sign.len_utf8() == 2 && sign.script() == Script::Unknown
}

fn declared(bytes: &[u8]) -> Result<&'static encoding_rs::Encoding> {
    let named = declared_label(bytes).map(|label| label.parse::<Encoding>()).transpose()?;
    // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
    Ok(named.and_then(|named| named.0).map_or(UTF_8, encoding_rs::Encoding::output_encoding))
}

/// The label in the XML declaration that the bytes start with.
fn declared_label(bytes: &[u8]) -> Option<String> {
    let bytes = Some(bytes.trim_ascii_start()).filter(|bytes| bytes.starts_with(b"<?xml"))?;
    match quick_xml::Reader::from_str(bytes.utf8_chunks().next()?.valid()).read_event() {
        Ok(Event::Decl(declaration)) => Some(declaration.encoding()?.ok()?.into_owned()),
        _ => None,
    }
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
