//! Lays out a puzzle file for people: a line for each key, and one for each table in a list.
//!
//! TOML's inline values differ from JSON's only in their keys, so one formatter serves both. The `toml` crate
//! would spread tables and cells over many lines, and would not escape what our reader takes for damage.

use std::io::{Result, Write};

use serde_json::ser::{CharEscape, CompactFormatter, Formatter};

use crate::formats::encoding::is_no_character;

#[derive(Default)]
pub(super) struct Layout {
    is_toml: bool,
    /// How many lists and tables are open.
    depth: usize,
    /// Whether the open list of a top key holds tables.
    has_tables: bool,
    /// Whether the value to come is the first item of a list.
    starts_list: bool,
    is_key: bool,
    string: Vec<u8>,
}

impl Layout {
    pub(super) fn new(is_toml: bool) -> Self {
        Self { is_toml, ..Self::default() }
    }

    fn put<W: ?Sized + Write>(&self, out: &mut W, toml: &str, json: &str) -> Result<()> {
        out.write_all(if self.is_toml { toml } else { json }.as_bytes())
    }
}

impl Formatter for Layout {
    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.depth += 1;
        if self.depth == 1 {
            return self.put(out, "", "{");
        }
        if self.depth == 3 && (self.starts_list || self.has_tables) {
            self.has_tables = true;
            self.put(out, "\n  ", "\n    ")?;
        }
        out.write_all(b"{")
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.depth -= 1;
        if self.depth == 0 { self.put(out, "\n", "\n}\n") } else { out.write_all(b" }") }
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, is_first: bool) -> Result<()> {
        (self.is_key, self.starts_list) = (true, false);
        match (self.depth, is_first) {
            (1, true) => self.put(out, "", "\n  "),
            (1, false) => self.put(out, "\n", ",\n  "),
            (_, true) => out.write_all(b" "),
            (_, false) => out.write_all(b", "),
        }
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.is_key = false;
        self.put(out, " = ", ": ")
    }

    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.depth += 1;
        out.write_all(b"[")
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.depth -= 1;
        if self.depth == 1 && std::mem::take(&mut self.has_tables) {
            self.put(out, "\n", "\n  ")?;
        }
        out.write_all(b"]")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, is_first: bool) -> Result<()> {
        self.starts_list = is_first;
        match is_first {
            true => Ok(()),
            false if self.depth == 2 && self.has_tables => out.write_all(b","),
            false => out.write_all(b", "),
        }
    }

    fn begin_string<W: ?Sized + Write>(&mut self, _: &mut W) -> Result<()> {
        self.string.clear();
        Ok(())
    }

    fn write_string_fragment<W: ?Sized + Write>(&mut self, _: &mut W, text: &str) -> Result<()> {
        text.chars().try_for_each(|letter| match letter.is_control() || is_no_character(letter) {
            true => write!(self.string, "\\u{:04x}", u32::from(letter)),
            false => write!(self.string, "{letter}"),
        })
    }

    fn write_char_escape<W: ?Sized + Write>(&mut self, _: &mut W, escape: CharEscape) -> Result<()> {
        CompactFormatter.write_char_escape(&mut self.string, escape)
    }

    fn end_string<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        let is_word = !self.string.is_empty()
            && self.string.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let quote: &[u8] = if self.is_toml && self.is_key && is_word { b"" } else { b"\"" };
        [quote, &self.string, quote].iter().try_for_each(|part| out.write_all(part))
    }
}
