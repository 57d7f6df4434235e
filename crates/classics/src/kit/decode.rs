//! Bytes into text: in the encoding that is named, unless they begin with a byte order mark.

use std::borrow::Cow;

use tilewright::Encoding;

use super::{Error, Result};

/// An input, as editors and shells save it. Its lines end in `\n` or `\r\n`.
pub(crate) fn decode_input(bytes: &[u8], encoding: Encoding) -> Result<Cow<'_, str>> {
    let (text, used, is_malformed) = named(encoding).decode(bytes);
    if is_malformed || text.contains('\0') {
        let before = text.split([char::REPLACEMENT_CHARACTER, '\0']).next().unwrap_or_default();
        return Err(
            Error::undecodable(format!("this is not {} text; save it as UTF-8", used.name())).after(before)
        );
    }
    let has_lone_return = text.contains('\r') && !text.contains('\n');
    if text.is_ascii() && !has_lone_return && !text.contains('\x1a') {
        return Ok(text);
    }
    // Copying from a web page brings wide and unbreakable blanks, and a DOS console ends with Ctrl-Z.
    let text = text.replace(['\u{a0}', '\u{3000}'], " ");
    let text = text.trim_end().strip_suffix('\x1a').unwrap_or(&text);
    Ok(Cow::Owned(if has_lone_return { text.replace('\r', "\n") } else { text.into() }))
}

/// An output is not tidied, since no judge would. Every right one is ASCII, so a stray byte makes it
/// wrong in any encoding, and is reported as any other difference is.
pub(crate) fn decode_output(bytes: &[u8], encoding: Encoding) -> Cow<'_, str> {
    named(encoding).decode(bytes).0
}

fn named(encoding: Encoding) -> &'static encoding_rs::Encoding {
    encoding_rs::Encoding::for_label(encoding.name().as_bytes()).expect("a name is a label too")
}
