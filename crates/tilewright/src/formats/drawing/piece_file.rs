//! Files of pieces, on every grid: drawings with blank lines between them, under headings, or with a letter each.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::layout::{Layout, Mark};
use super::signs::{OPTIONAL, folded, is_candidate, is_gap, is_letter, narrowed};
use super::title::{self, Line};
use super::{Content, Flaw, Read, cells, layers, rows, shown};
use crate::error::{Error, Result};
use crate::formats::figure::{Figure, Role};
use crate::formats::place::offset_in;
use crate::formats::reader::Reader;
use crate::formats::staggered;
use crate::lattice::{Cell, Grid, Moves, Shape};
use crate::spec::names;
use crate::words::message;

/// Pairs of letters that are a cell and a gap when they fill a drawing.
const CELL_AND_GAP: [[char; 2]; 3] = [['o', 'x'], ['f', 't'], ['n', 'y']];
/// Of one drawing, with those that the choice of a cell mark makes gaps.
const MOST_MARKS: usize = 1 << 20;

/// A drawing, and the name that its heading gives.
struct Block<'a> {
    name: Option<&'a str>,
    text: &'a str,
}

struct Piece<'a> {
    name: Option<&'a str>,
    /// The first of its cells.
    mark: Mark<'a>,
    figure: Figure,
    /// Whether it shares its drawing with other letters.
    is_lettered: bool,
    /// Whether its first line is one capital at the margin, as a heading without its colon would be.
    starts_like_label: bool,
}

/// Hands each piece to `take`, with its name if the file gives it one.
pub(in crate::formats) fn each_piece(
    text: &str,
    reader: Reader,
    mut take: impl FnMut(Option<String>, Figure) -> Result<()>,
) -> Result<()> {
    let pieces = pieces(text, reader).map_err(|flaw| flaw.located(text))?;
    let mut uses = FxHashMap::default();
    for name in pieces.iter().filter_map(|piece| piece.name) {
        *uses.entry(name.to_lowercase()).or_insert(0) += 1;
    }
    for Piece { name, mark, figure, .. } in pieces {
        // A heading such as `Piece:` on each drawing names none of them.
        let name = name.filter(|name| uses[&name.to_lowercase()] == 1).map(str::to_owned);
        take(name, figure).map_err(|error| Flaw { error, at: Some(mark.word) }.located(text))?;
    }
    Ok(())
}

fn pieces(text: &str, reader: Reader) -> Read<'_, Vec<Piece<'_>>> {
    let blocks = blocks(text)?;
    let chosen = reader.cell_mark.map(narrowed).map(folded);
    let has_chosen = |block: &&Block| block.text.chars().any(|sign| Some(folded(narrowed(sign))) == chosen);
    let is_chosen_shared = blocks.iter().filter(has_chosen).nth(1).is_some();
    let mut file =
        File { reader, chosen, is_chosen_shared, pieces: Vec::new(), spaced: None, has_tight: false };
    for block in &blocks {
        file.add(block).map_err(|flaw| Flaw { at: flaw.at.or(Some(block.text)), ..flaw })?;
    }
    let mut pieces = file.pieces;
    check_marks(&pieces)?;
    refuse_labels(&pieces)?;
    if pieces.iter().any(|piece| piece.is_lettered) {
        pieces.iter_mut().for_each(|piece| piece.name = piece.name.or(Some(piece.mark.word)));
    }
    if !reader.keeps_parts {
        pieces.iter().try_for_each(|piece| piece.refuse_parts(reader.unboxed().unwrap_or(Grid::Cube)))?;
    }
    Ok(pieces)
}

/// A heading or a title may stand on its drawing or above a blank line. The file may have one of its own.
fn blocks(text: &str) -> Read<'_, Vec<Block<'_>>> {
    let text = title::without_hint(text);
    // A title may hold a slash, so lines stay whole here.
    let lines = rows::lines(text)?;
    let (mut blocks, mut name, mut above) = (Vec::new(), None, Vec::new());
    let no_drawing = |line| Flaw::at(line, message!(piece_file_lone_heading));
    // A heading also ends the drawing above it.
    let is_joined =
        |above: &&str, line: &&str| title::heading(above).is_some() || title::heading(line).is_none();
    for run in lines.split(|line| rows::is_empty(line)).flat_map(|run| run.chunk_by(is_joined)) {
        let Some(last) = run.last() else { continue };
        for &line in run {
            let rest = &text[offset_in(text, line)..offset_in(text, last) + last.len()];
            match title::first_line(rest)? {
                Line::Row => {
                    blocks.push(Block { name: name.take(), text: rest });
                    above.clear();
                    break;
                }
                Line::Heading(_) if name.is_some() && !blocks.is_empty() => return Err(no_drawing(above[0])),
                Line::Heading(given) => name = Some(given),
                Line::Title => {}
            }
            above.push(line);
            if above.len() > 2 + usize::from(blocks.is_empty()) {
                return Err(no_drawing(above[0]));
            }
        }
    }
    match above.first() {
        Some(line) => Err(no_drawing(line)),
        None if blocks.is_empty() => Err(Error::input(message!(piece_file_empty)).into()),
        None => Ok(blocks),
    }
}

struct File<'a> {
    reader: Reader,
    chosen: Option<char>,
    /// Whether several drawings have the mark that was chosen for the cell, so that it is not the letter of one piece.
    is_chosen_shared: bool,
    pieces: Vec<Piece<'a>>,
    /// The first drawing that has blanks between all its marks and no gap mark.
    spaced: Option<&'a str>,
    has_tight: bool,
}

impl<'a> File<'a> {
    fn add(&mut self, block: &Block<'a>) -> Read<'a, ()> {
        let chosen = self.reader.cell_mark;
        if let Some(grid) = self.reader.staggered() {
            let (marks, has_gaps) = staggered::piece_marks(block.text, grid, chosen)?;
            return self.add_marks(block, &marks, has_gaps, || staggered::piece(block.text, grid, chosen));
        }
        if layers::is_only_bar(block.text)
            && !self.pieces.last().is_none_or(|piece| layers::is_bar(piece.mark.sign))
        {
            return Err(Flaw::at(block.text, message!(layer_empty)));
        }
        cells::check_size(block.text, Role::Piece, chosen)?;
        let layout = Layout::whole(block.text, Content::Piece, chosen)?;
        if chosen.is_none() {
            cells::refuse_list_of_cells(&layout)?;
        }
        let has_gaps = layout.marks().any(|mark| is_gap(mark.sign));
        let marks = Vec::from_iter(layout.marks().filter(|mark| !is_gap(mark.sign)).take(MOST_MARKS));
        if chosen.is_none() {
            refuse_piece_zero(&layout, &marks)?;
        }
        let first = self.pieces.len();
        self.add_marks(block, &marks, has_gaps, || cells::read(&layout, Role::Piece, chosen))?;
        self.pieces[first..].iter_mut().for_each(|piece| piece.figure.is_solid = layout.is_solid());
        match layout.is_spaced() {
            _ if self.pieces.last().is_some_and(|piece| piece.is_lettered) => {}
            Some(true) if !has_gaps && !marks.iter().all(|mark| mark.sign == '1') => {
                self.spaced = self.spaced.or(Some(block.text))
            }
            spaced => self.has_tight |= spaced == Some(false),
        }
        self.spaced
            .filter(|_| self.has_tight)
            .map_or(Ok(()), |text| Err(Flaw::at(text, message!(piece_file_mixed_spacing))))
    }

    /// `marks` are those that are no gap marks. `as_one` reads the drawing as one piece.
    fn add_marks(
        &mut self,
        block: &Block<'a>,
        marks: &[Mark<'a>],
        has_gaps: bool,
        as_one: impl FnOnce() -> Read<'a, Figure>,
    ) -> Read<'a, ()> {
        if self.has_letters(marks, has_gaps)? {
            if marks.len() == MOST_MARKS {
                Role::Piece.check_size(MOST_MARKS)?;
            }
            return self.add_letters(marks);
        }
        let figure = as_one()?;
        let unmarked = Mark { sign: '0', word: block.text, value: None, cell: [0; 3] };
        let mark = marks.iter().find(|mark| mark.cell == figure.cells[0]).map_or(unmarked, |&mark| mark);
        let starts_like_label = block.name.is_none()
            && figure.cells.len() > 1
            && mark.sign.is_ascii_uppercase()
            && title::is_like_label(block.text);
        self.pieces.push(Piece { name: block.name, mark, figure, is_lettered: false, starts_like_label });
        Ok(())
    }

    /// Whether different marks are different pieces, and not a cell and its gaps.
    fn has_letters(&self, marks: &[Mark<'a>], has_gaps: bool) -> Read<'a, bool> {
        let mut signs = Vec::from_iter(marks.iter().map(|mark| folded(mark.sign)));
        signs.sort_unstable();
        signs.dedup();
        if signs.len() < 2
            || signs.contains(&OPTIONAL)
            || self.reader.staggered().is_some_and(staggered::has_arrows)
        {
            return Ok(false);
        }
        let are_letters = signs.iter().copied().all(is_letter);
        let could_be_gap = signs.len() == 2 && !has_gaps && is_filled(marks);
        if could_be_gap && CELL_AND_GAP.iter().any(|pair| pair[..] == signs) {
            return Ok(false);
        }
        let other = |chosen| marks.iter().find(|mark| folded(mark.sign) != chosen);
        let Some(other) = self.chosen.filter(|chosen| signs.contains(chosen)).and_then(other) else {
            return Ok(are_letters);
        };
        match (could_be_gap, are_letters) {
            (true, true) if !self.is_chosen_shared => {}
            (true, _) => return Ok(false),
            (false, true) => return Ok(true),
            (false, false) => {}
        }
        Err(other.flaw(message!(piece_file_piece_or_gap, mark = shown(other.sign))))
    }

    fn add_letters(&mut self, marks: &[Mark<'a>]) -> Read<'a, ()> {
        let mut by_letter = BTreeMap::new();
        for &mark in marks {
            let index = *by_letter.entry(mark.sign).or_insert(self.pieces.len());
            if index == self.pieces.len() {
                let figure = Figure::default();
                self.pieces.push(Piece {
                    name: None,
                    mark,
                    figure,
                    is_lettered: true,
                    starts_like_label: false,
                });
            }
            let cells = &mut self.pieces[index].figure.cells;
            cells.push(mark.cell);
            Role::Piece.check_size(cells.len())?;
        }
        Ok(())
    }
}

/// Among pieces that are numbered, the zeros may be the first piece, and not gaps. `marks` are the others.
fn refuse_piece_zero<'a>(layout: &Layout<'a>, marks: &[Mark<'a>]) -> Read<'a, ()> {
    if marks.is_empty() || !marks.iter().all(|mark| mark.sign.is_ascii_digit()) {
        return Ok(());
    }
    let zeros = Vec::from_iter(layout.marks().filter(|mark| mark.sign == '0').take(MOST_MARKS));
    let has_other_gaps = layout.marks().any(|mark| is_gap(mark.sign) && mark.sign != '0');
    let are_numbered = marks.iter().any(|mark| mark.sign != marks[0].sign);
    let is_one_patch = || Grid::Square.connects(&Vec::from_iter(zeros.iter().map(|mark| mark.cell)));
    match zeros.first() {
        Some(zero) if has_other_gaps || are_numbered && is_one_patch() => {
            Err(zero.flaw(message!(piece_file_zero)))
        }
        _ => Ok(()),
    }
}

/// Whether the marks leave no blank in any row, and no row holds only a piece that the others lack.
fn is_filled(marks: &[Mark]) -> bool {
    let rows = || marks.chunk_by(|a, b| a.cell[0] == b.cell[0]);
    let is_in_all = |mark: &Mark| rows().all(|row| row.iter().any(|it| folded(it.sign) == folded(mark.sign)));
    let other = marks.iter().find(|mark| folded(mark.sign) != folded(marks[0].sign));
    let height = rows().count();
    rows().all(|row| row.windows(2).all(|pair| pair[0].cell[1] + 1 == pair[1].cell[1]))
        && (rows().all(|row| row.len() * height == marks.len())
            || marks.first().into_iter().chain(other).any(is_in_all))
}

/// Letters are pieces only if each piece has its own, and a lone one among other drawings may be a heading.
fn check_marks<'a>(pieces: &[Piece<'a>]) -> Read<'a, ()> {
    let mut uses = FxHashMap::default();
    pieces.iter().for_each(|piece| *uses.entry(piece.mark.sign).or_insert(0) += 1);
    let is_own = |piece: &Piece| is_letter(piece.mark.sign) && uses[&piece.mark.sign] == 1;
    let Some(common) = pieces.iter().find(|piece| !is_own(piece)) else { return Ok(()) };
    if let Some(piece) = pieces.iter().find(|piece| piece.is_lettered) {
        return Err(piece.mark.flaw(message!(piece_file_shared_letter, mark = shown(common.mark.sign))));
    }
    let is_like_heading = |piece: &&Piece| {
        piece.name.is_none()
            && piece.figure.cells == [[0; 3]]
            && is_own(piece)
            && is_candidate(common.mark.sign)
    };
    let followed = &pieces[..pieces.len() - 1];
    followed.iter().find(is_like_heading).map_or(Ok(()), |piece| {
        Err(piece.mark.flaw(message!(piece_file_heading_or_cell, mark = shown(common.mark.sign))))
    })
}

/// `T` above `TTT` may be a heading as well as a cell. It is taken for a cell if the piece then has the shape of that
/// name. Otherwise it is in doubt if the rest has that shape, or if every drawing has a heading or its own such letter.
fn refuse_labels<'a>(pieces: &[Piece<'a>]) -> Read<'a, ()> {
    let mut letters = FxHashSet::default();
    let are_all_labelled = pieces
        .iter()
        .all(|piece| piece.name.is_some() || (piece.starts_like_label && letters.insert(piece.mark.sign)));
    let is_doubtful = |piece: &&Piece| {
        let is_named = |cells: &[Cell]| {
            let shapes =
                Shape::new(names::GRID, cells.iter().copied()).orientations(names::GRID, Moves::Free);
            names::find(&format!("{}{}", piece.mark.sign, cells.len()))
                .is_some_and(|(_, named)| shapes.contains(&named))
        };
        let cells = &piece.figure.cells;
        // These two are also the usual marks for any cell.
        let is_usual = matches!(piece.mark.sign, 'X' | 'O');
        let is_hinted = || {
            if is_usual {
                are_all_labelled && pieces.len() > 1
            } else {
                are_all_labelled || is_named(&cells[1..])
            }
        };
        piece.starts_like_label && !is_named(cells) && is_hinted()
    };
    pieces.iter().find(is_doubtful).map_or(Ok(()), |piece| {
        Err(piece.mark.flaw(message!(piece_file_label_or_cell, mark = shown(piece.mark.sign))))
    })
}

impl<'a> Piece<'a> {
    fn refuse_parts(&self, grid: Grid) -> Read<'a, ()> {
        let parts = grid.patches(&self.figure.cells).count();
        if parts == 1 {
            return Ok(());
        }
        let form = if self.is_lettered { "lettered" } else { "plain" };
        Err(self.mark.flaw(message!(piece_file_in_parts, parts, form)))
    }
}
