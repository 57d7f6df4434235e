//! Boards and pieces written as words: each is tried as a size, a name, a file, then a drawing.

use super::drawing::layers;
use super::encoding::plain_lines;
use super::figure::{Figure, Role, Size};
use super::reader::Reader;
use super::reading::{Reading, Request};
use super::source::{Origin, Source};
use super::{boards, catalog, drawing, load, staggered};
use crate::error::{Error, Result};
use crate::lattice::Grid;
use crate::spec::family::{self, Family};
use crate::spec::{ShapeSpec, Supply, names};
use crate::words::{Message, is_number, message, nearest, plain, quoted};

/// These include what an East Asian keyboard types. A drawing keeps its other wide signs, whose width counts.
const COMMAS: [char; 3] = [',', '，', '、'];
const COLONS: [char; 2] = [':', '：'];

impl Reader {
    pub(super) fn names_file(self, word: &str) -> bool {
        self.opener.is_some() && Size::parse(word).is_none() && Source::exists(word)
    }

    pub(super) fn open(self, path: &str) -> Result<Source> {
        let opener = self.opener.ok_or_else(|| Error::internal("files are not allowed"))?;
        load::read(path, opener(path.as_ref()), self.encoding)
    }

    /// A size, a named board or a drawing.
    pub(super) fn board(self, typed: &str) -> Result<Figure> {
        let text = &plain(typed);
        if let Some(size) = Size::parse(text) {
            return size.figure_on(self.unboxed(), Role::Board);
        }
        if let Some(figure) = boards::named(text, self.unboxed(), Role::Board)? {
            return Ok(figure);
        }
        if is_built_in(text)? {
            return Err(Error::input(message!(pieces_for_board, word = quoted(text))));
        }
        if self.is_word(text) {
            let word = quoted(text);
            return Err(Error::input(match catalog::suggestion(text) {
                Some(name) => {
                    message!(unknown_but_near, what = message!(a_board), word, choice = quoted(&name))
                }
                None => with_cell_advice(message!(not_a_board, word, files = self.files()), text),
            }));
        }
        self.drawing(&typed.replace('／', "/"), Role::Board)
    }

    pub(super) fn drawing(self, text: &str, role: Role) -> Result<Figure> {
        let is_solid_board = role == Role::Board && self.grid.is_some_and(Grid::is_solid);
        let barred = is_solid_board.then(|| layers::at_empty_lines(&plain_lines(text)));
        let text = barred.as_deref().unwrap_or(text);
        match self.staggered() {
            Some(grid) => staggered::figure(text, grid, role, self.cell_mark),
            None => drawing::figure(text, role, self.cell_mark),
        }
    }

    fn is_staggered_drawing(self, text: &str) -> bool {
        self.staggered().is_some_and(|grid| staggered::is_one_drawing(text, grid))
    }

    /// Any number of pieces, each with an optional supply.
    pub(super) fn pieces<'a>(self, text: &str, origin: Origin<'a>, reading: &mut Reading<'a>) -> Result<()> {
        if self.names_file(text)
            || self.names_file(without_supply(text))
            || drawing::holds_its_commas(without_supply(text))
        {
            return self.supplied(text, origin, reading);
        }
        for part in text.split(COMMAS).filter(|part| !part.trim().is_empty()) {
            if self.is_one_piece(without_supply(part))? {
                self.supplied(part, origin, reading)?;
            } else {
                part.split_whitespace().try_for_each(|word| self.supplied(word, origin, reading))?;
            }
        }
        Ok(())
    }

    /// Blanks may be gaps in one drawing or lie between several. The reading that gives even rows wins.
    fn is_one_piece(self, text: &str) -> Result<bool> {
        if !text.contains(char::is_whitespace)
            || Size::parse(&plain(text)).is_some()
            || self.is_staggered_drawing(text)
        {
            return Ok(true);
        }
        let is_drawing = |word: &str| {
            !word.contains(COLONS)
                && Size::parse(&plain(word)).is_none()
                && !self.is_word(&plain(word))
                && !self.names_file(word)
        };
        if !text.split_whitespace().all(is_drawing) {
            return Ok(false);
        }
        if text.trim().contains('\n') || text.contains(" | ") || !text.trim().contains(['/', ' ']) {
            return Ok(true);
        }
        match (has_even_rows(text), text.split_whitespace().all(has_even_rows)) {
            (as_one, as_several) if as_one != as_several => Ok(as_one),
            _ => Err(Error::input(message!(unclear_blanks, text = quoted(text)))),
        }
    }

    fn supplied<'a>(self, text: &str, origin: Origin<'a>, reading: &mut Reading<'a>) -> Result<()> {
        let (shape, supply) = match text.rsplit_once(COLONS) {
            Some((shape, supply)) if !self.names_file(text) => (shape, Some(supply.parse()?)),
            _ => (text, None),
        };
        if shape.trim().is_empty() {
            return Err(Error::input(message!(supply_without_piece, word = quoted(text))));
        }
        self.shape(shape, Request { supply, origin }, reading)
    }

    /// One brick, name, family, file or drawing.
    pub(super) fn shape<'a>(self, text: &str, request: Request<'a>, reading: &mut Reading<'a>) -> Result<()> {
        let word = plain(text);
        if self.built_in(word.trim(), request, reading)? {
            return Ok(());
        }
        if self.names_file(text) {
            let source = self.open(text)?;
            let add = |name, figure| reading.add_figure(name, figure, request);
            return drawing::each_piece(&source.text, self, add).map_err(|error| source.blame(error));
        }
        if let Some(figure) = boards::named(&word, self.unboxed(), Role::Piece)? {
            return reading.add_figure(Some(word.trim().replace(':', "-")), figure, request);
        }
        self.refuse_unknown_name(word.trim())?;
        let figure = self.drawing(&text.replace('／', "/"), Role::Piece);
        reading.add_figure(
            None,
            figure.map_err(|error| error.within(message!(the_piece, word = quoted(text))))?,
            request,
        )
    }

    /// Adds a brick, a family or a named piece. Returns whether the word was one of those.
    pub(super) fn built_in<'a>(
        self,
        word: &str,
        request: Request<'a>,
        reading: &mut Reading<'a>,
    ) -> Result<bool> {
        if let Some(size) = Size::parse(word) {
            reading.add_figure(Some(size.name()), size.figure_on(self.unboxed(), Role::Piece)?, request)?;
        } else if is_built_in(word)? {
            reading.add_piece(None, ShapeSpec::BuiltIn(word.to_owned()), request)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn refuse_unknown_name(self, word: &str) -> Result<()> {
        let is_initial = |name: &&str| self.staggered().is_none() && name[..1].eq_ignore_ascii_case(word);
        let sized: Vec<&str> = names::all().filter(is_initial).collect();
        if let Some(names) = Message::joined(sized, |one, other| message!(one_or_other, one, other)) {
            return Err(Error::input(message!(name_without_size, word = quoted(word), names)));
        }
        if !self.is_word(word) {
            return Ok(());
        }
        let (typed, word) = (word, quoted(word));
        Err(Error::input(match nearest(typed, family::known_names()) {
            _ if is_number(typed) => message!(number_for_piece, word, number = typed),
            Some(name) => message!(unknown_but_near, what = message!(a_piece), word, choice = quoted(&name)),
            None => with_cell_advice(message!(not_a_piece, word, files = self.files()), typed),
        }))
    }

    /// For messages that list what a word could have been.
    fn files(self) -> &'static str {
        if self.opener.is_some() { "allowed" } else { "none" }
    }

    /// Whether the text looks more like a name, a number or a path than like a drawing.
    fn is_word(self, text: &str) -> bool {
        let text = text.trim();
        if text.contains(['\n', '\r']) || self.is_staggered_drawing(text) {
            return false;
        }
        let is_count = is_number(text) && (text.len() <= 2 || text.contains(|digit| digit > '1'));
        let is_like_name = text.strip_prefix(char::is_alphabetic).is_some_and(is_number);
        let is_mixed = self.cell_mark.is_none()
            && !text.contains('/')
            && text.contains(char::is_alphanumeric)
            && drawing::has_rival_marks(text);
        let is_path = self.opener.is_some() && text.starts_with("./");
        is_count || is_like_name || is_path || is_mixed || drawing::has_three_letters(text)
    }
}

fn is_built_in(word: &str) -> Result<bool> {
    Ok(family::member(word)?.is_some() || Family::parse(word)?.is_some())
}

fn with_cell_advice(refusal: Message, text: &str) -> Message {
    let is_name = drawing::has_three_letters(text) || text.contains(|sign: char| sign.is_ascii_digit());
    if is_name { refusal } else { message!(two_marks_need_cell, refusal) }
}

fn without_supply(text: &str) -> &str {
    text.rsplit_once(COLONS)
        .filter(|(_, supply)| supply.parse::<Supply>().is_ok())
        .map_or(text, |(shape, _)| shape)
}

fn has_even_rows(drawing: &str) -> bool {
    let mut widths = drawing.split('/').map(|row| row.chars().count());
    let first = widths.next();
    widths.all(|width| Some(width) == first)
}
