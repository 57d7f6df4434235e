//! Boards and pieces written as words: each is tried as a size, a name, a file, then a drawing.

use super::encoding::Encoding;
use super::entry::{Entries, Request};
use super::family::{self, Family};
use super::figure::{Figure, Role, Size};
use super::source::{Opener, Origin, Source};
use super::words::{self, is_number, nearest, plain, quoted};
use super::{boards, catalog, drawing, names, staggered};
use crate::error::{Error, Result};
use crate::lattice::Grid;

/// These include what an East Asian keyboard types. A drawing keeps its other wide signs, whose width counts.
const COMMAS: [char; 3] = [',', '，', '、'];
const COLONS: [char; 2] = [':', '：'];

/// How words are to be read.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reader {
    pub(super) encoding: Encoding,
    /// `None` if no file may be opened.
    pub(super) opener: Option<Opener>,
    /// A drawing in a file of pieces is one piece, even in several parts.
    pub(super) keeps_parts: bool,
    pub(super) cell_mark: Option<char>,
    /// The grid that is stated, or that a family implies.
    pub(super) grid: Option<Grid>,
}

impl Reader {
    /// The grid, if that is hex or triangle.
    pub(super) fn staggered(self) -> Option<Grid> {
        self.grid.filter(|grid| grid.is_staggered())
    }

    pub(super) fn names_file(self, word: &str) -> bool {
        self.opener.is_some() && Size::parse(word).is_none() && Source::exists(word)
    }

    pub(super) fn open(self, path: &str) -> Result<Source> {
        let opener = self.opener.ok_or_else(|| Error::internal("files are not allowed"))?;
        Source::open(path, opener, self.encoding)
    }

    /// A size, a named board or a drawing.
    pub(super) fn board(self, typed: &str) -> Result<Figure> {
        let text = &plain(typed);
        if let Some(size) = Size::parse(text) {
            return size.figure_on(self.staggered(), Role::Board);
        }
        if let Some(figure) = boards::named(text, self.staggered(), Role::Board)? {
            return Ok(figure);
        }
        if family::member(text)?.is_some() || Family::parse(text)?.is_some() {
            return Err(Error::input(format!(
                "{} names pieces, but the board comes first, as in 6x10 pentominoes",
                quoted(text)
            )));
        }
        if self.is_word(text) {
            if let Some(name) = catalog::suggestion(text) {
                return Err(Error::input(format!(
                    "unknown board or puzzle {}; did you mean {}?",
                    quoted(text),
                    quoted(&name)
                )));
            }
            let file = if self.opener.is_some() { ", a file that exists" } else { "" };
            return Err(Error::input(format!(
                "the board {} is not a size such as 6x10{file} or a drawing such as \"xxx/x.x\"{}",
                quoted(text),
                cell_advice(text)
            )));
        }
        self.drawing(&typed.replace('／', "/"), Role::Board)
    }

    pub(super) fn drawing(self, text: &str, role: Role) -> Result<Figure> {
        match self.staggered() {
            Some(grid) => staggered::figure(text, grid, role, self.cell_mark),
            None => drawing::figure(text, role, self.cell_mark),
        }
    }

    fn is_staggered_drawing(self, text: &str) -> bool {
        self.staggered().is_some_and(|grid| staggered::is_one_drawing(text, grid))
    }

    /// Any number of pieces, each with an optional supply.
    pub(super) fn pieces<'a>(self, text: &str, origin: Origin<'a>, entries: &mut Entries<'a>) -> Result<()> {
        if self.names_file(text)
            || self.names_file(without_supply(text))
            || drawing::holds_its_commas(without_supply(text))
        {
            return self.supplied(text, origin, entries);
        }
        for part in text.split(COMMAS).filter(|part| !part.trim().is_empty()) {
            if self.is_one_piece(without_supply(part))? {
                self.supplied(part, origin, entries)?;
            } else {
                part.split_whitespace().try_for_each(|word| self.supplied(word, origin, entries))?;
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
        if text.trim().contains('\n') || !text.trim().contains(['/', ' ']) {
            return Ok(true);
        }
        match (has_even_rows(text), text.split_whitespace().all(has_even_rows)) {
            (as_one, as_several) if as_one != as_several => Ok(as_one),
            _ => Err(Error::input(format!(
                "the blanks in {} could be gaps or could separate pieces; write `.` for a gap and a comma between pieces",
                quoted(text)
            ))),
        }
    }

    fn supplied<'a>(self, text: &str, origin: Origin<'a>, entries: &mut Entries<'a>) -> Result<()> {
        let (shape, supply) = match text.rsplit_once(COLONS) {
            Some((shape, supply)) if !self.names_file(text) => (shape, Some(words::supply(supply)?)),
            _ => (text, None),
        };
        if shape.trim().is_empty() {
            return Err(Error::input(format!(
                "the supply {} must follow its piece with no blank, as in T4:2",
                quoted(text)
            )));
        }
        self.shape(shape, Request { supply, origin }, entries)
    }

    /// One brick, name, family, file or drawing.
    pub(super) fn shape<'a>(self, text: &str, request: Request<'a>, entries: &mut Entries<'a>) -> Result<()> {
        let word = plain(text);
        if entries.add_built_in(word.trim(), request)? {
            return Ok(());
        }
        if self.names_file(text) {
            let source = self.open(text)?;
            let add = |name, figure| entries.add_figure(name, figure, request);
            return drawing::each_piece(&source.text, self, add).map_err(|error| source.blame(error));
        }
        if let Some(figure) = boards::named(&word, self.staggered(), Role::Piece)? {
            return entries.add_figure(Some(word.trim().replace(':', "-")), figure, request);
        }
        self.refuse_unknown_name(word.trim())?;
        let figure = self.drawing(&text.replace('／', "/"), Role::Piece);
        entries.add_figure(
            None,
            figure.map_err(|error| error.within(format!("the piece {}", quoted(text))))?,
            request,
        )
    }

    fn refuse_unknown_name(self, word: &str) -> Result<()> {
        let is_initial = |name: &&str| self.staggered().is_none() && name[..1].eq_ignore_ascii_case(word);
        let sized: Vec<&str> = names::all().filter(is_initial).collect();
        if !sized.is_empty() {
            return Err(Error::input(format!(
                "{} needs its size: write {}",
                quoted(word),
                sized.join(" or ")
            )));
        }
        if !self.is_word(word) {
            return Ok(());
        }
        let advice = match nearest(word, names::all().map(String::from).chain(Family::spellings())) {
            _ if is_number(word) => format!("a supply follows its piece after a colon, as in T4:{word}"),
            Some(name) => format!("did you mean {}?", quoted(&name)),
            None => format!(
                "it is not a name such as T4, a family such as pentominoes, a brick such as 2x3{} or a drawing such as \"xx/x.\"{}",
                if self.opener.is_some() { ", a file that exists" } else { "" },
                cell_advice(word)
            ),
        };
        Err(Error::input(format!("unknown piece {}; {advice}", quoted(word))))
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

fn cell_advice(text: &str) -> &'static str {
    if drawing::has_three_letters(text) || text.contains(|sign: char| sign.is_ascii_digit()) {
        return "";
    }
    "; a drawing with two marks needs --cell MARK"
}

fn without_supply(text: &str) -> &str {
    text.rsplit_once(COLONS)
        .filter(|(_, supply)| words::supply(supply).is_ok())
        .map_or(text, |(shape, _)| shape)
}

fn has_even_rows(drawing: &str) -> bool {
    let mut widths = drawing.split('/').map(|row| row.chars().count());
    let first = widths.next();
    widths.all(|width| Some(width) == first)
}
