//! Finds bytes that stand for no text, but passes over comments: those cannot spoil a file.

use toml_parser::lexer::TokenKind;

use super::foreign::{self, dlx, polycube};
use super::place::offset_in;
use super::source::Source;

/// Where the first U+FFFD stands in what will be read of the source.
pub(super) fn first(source: &Source) -> Option<usize> {
    let text = &source.text;
    let damage = |part: &str| Some(offset_in(text, part) + part.find(char::REPLACEMENT_CHARACTER)?);
    let sets_board = |line: &str| line.split_once('=').is_some_and(|(key, _)| key.trim() == "board");
    if foreign::is_xml(source) {
        // Which parts are read depends on the problem that is picked, so the reader checks each.
        None
    } else if polycube::is_one(source) {
        polycube::lines(source).find_map(damage)
    } else if text.lines().any(sets_board) {
        let tokens = toml_parser::Source::new(text).lex().filter(|token| token.kind() != TokenKind::Comment);
        tokens.map(|token| &text[token.span().start()..token.span().end()]).find_map(damage)
    } else if dlx::is_one(source, true) {
        text.lines().filter(|line| !line.trim_start().starts_with('|')).find_map(damage)
    } else {
        damage(text)
    }
}
