//! Drawings of boards and pieces, and lettered pictures of pieces in place.

mod cells;
pub(super) mod coordinates;
mod fields;
mod frame;
mod inverse;
pub(super) mod layers;
mod layout;
mod lettered;
mod piece_file;
mod rows;
mod signs;
mod size_line;
mod spacing;
mod title;
mod values;

pub(super) use cells::applies_to_piece;
pub(super) use fields::list;
use layout::Layout;
pub(super) use layout::Mark;
pub(super) use lettered::{lettered, letters};
pub(super) use piece_file::each_piece;
use signs::{folded, is_blank, is_candidate};
pub(super) use signs::{has_three_letters, narrowed, shown};
pub(super) use title::below_title;

use super::encoding::plain_lines;
use super::figure::{Figure, Role};
use super::place::{Place, offset_in};
use crate::error::{Error, Result};
use crate::words::{Message, message};

/// What a drawing shows, which settles what its letters and digits can be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Board,
    Piece,
    /// Pieces in place, with a letter or a number each.
    Picture,
}

impl From<Role> for Content {
    fn from(role: Role) -> Self {
        if role == Role::Board { Self::Board } else { Self::Piece }
    }
}

pub(super) type Read<'a, T> = std::result::Result<T, Flaw<'a>>;

/// An error, and the slice of the drawing that starts where it arose.
pub(super) struct Flaw<'a> {
    error: Error,
    at: Option<&'a str>,
}

impl<'a> Flaw<'a> {
    pub(super) fn at(at: &'a str, message: Message) -> Self {
        Self { error: Error::input(message), at: Some(at) }
    }

    pub(super) fn anywhere(message: Message) -> Self {
        Error::input(message).into()
    }

    pub(super) fn located(self, text: &str) -> Error {
        let Some(at) = self.at else { return self.error };
        let error = Place::at(text, offset_in(text, at)).show(self.error);
        let (line, column) = error.place().unwrap_or_default();
        error.within(message!(drawing_place, line, column))
    }
}

impl From<Error> for Flaw<'_> {
    fn from(error: Error) -> Self {
        Self { error, at: None }
    }
}

/// Reads one drawing. `chosen` is the user's choice of cell mark.
pub(super) fn figure(text: &str, role: Role, chosen: Option<char>) -> Result<Figure> {
    let text = plain_lines(text);
    read(&text, role, chosen).map_err(|flaw| flaw.located(&text))
}

fn read(text: &str, role: Role, chosen: Option<char>) -> Read<'_, Figure> {
    let text = below_title(text, role.into());
    cells::check_size(text, role, chosen)?;
    if role == Role::Board && chosen.is_none() && is_like_size(text) {
        return Err(Flaw::at(text, message!(drawing_like_size)));
    }
    cells::read(&Layout::whole(text, role.into(), chosen)?, role, chosen)
}

/// `6 6` and `6,6` would be drawings of two cells.
fn is_like_size(text: &str) -> bool {
    let words = text.trim().split([' ', ',', ';', '\t']).filter(|word| !word.is_empty());
    let sides: Option<Vec<u16>> =
        words.take(4).map(|word| word.parse().ok().filter(|_| !word.starts_with('0'))).collect();
    sides.is_some_and(|sides| matches!(sides.len(), 2 | 3) && sides.iter().any(|&side| side > 1))
}

/// Whether the text is a nested list, or rows of single marks between commas: one drawing, and no list of pieces.
pub(super) fn holds_its_commas(text: &str) -> bool {
    let is_comma = |sign| narrowed(sign) == ',';
    let is_mark = |field: &str| {
        field.trim_matches(is_blank).chars().count() <= 1 || values::spelled(field.trim()).is_some()
    };
    let mut commas = text.split('/').map(|row| row.matches(is_comma).count());
    let is_table =
        text.contains('/') && commas.next().is_some_and(|first| first > 0 && commas.all(|it| it == first));
    let has_rows = is_table || text.trim().contains('\n');
    fields::list(text).is_some()
        || (has_rows
            && text.split(|sign| is_comma(sign) || sign == '\n' || (is_table && sign == '/')).all(is_mark))
}

/// Whether the text starts as a list of lists does.
pub(super) fn is_nested_list(text: &str) -> bool {
    text.trim_start().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('['))
}

/// Whether a text that starts with a bracket is a matrix, and so no list of tables in JSON.
pub(super) fn is_matrix(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('[').map(str::trim_start);
    inside.is_some_and(|inside| {
        inside.starts_with(|sign: char| sign.is_ascii_digit() || matches!(sign, '[' | ','))
    })
}

/// Whether the text has two or more marks that could be the cell.
pub(super) fn has_rival_marks(text: &str) -> bool {
    let signs = text.chars().filter(|&sign| !is_blank(sign) && !signs::is_punctuation(sign) && sign != '/');
    let signs = signs.filter(|&sign| !layers::is_bar(sign));
    let mut candidates = signs.map(narrowed).filter(|&sign| is_candidate(sign)).map(folded);
    let first = candidates.next();
    candidates.any(|sign| Some(sign) != first)
}
