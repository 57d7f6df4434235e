//! Text forms of the hex and triangle grids: drawings, lettered pictures, and pictures as they are printed.

mod marks;
mod outlined;
mod overlay;

use std::collections::BTreeMap;

pub(super) use overlay::Overlay;

use super::drawing::parts::patches_on;
use super::drawing::{self, Flaw, Read, coordinates, narrowed};
use super::encoding::plain_lines;
use super::figure::{Figure, Role};
use crate::error::Result;
use crate::lattice::{Cell, Grid};
use marks::{Mark, OPTIONAL};

/// Reads one drawing. `chosen` is the user's choice of the mark for a hexagon.
pub(super) fn figure(text: &str, grid: Grid, role: Role, chosen: Option<char>) -> Result<Figure> {
    let text = plain_lines(text);
    let body = drawing::below_title(&text, role.into());
    marks::all(body).and_then(|marks| read(&marks, grid, role, chosen)).map_err(|flaw| flaw.located(&text))
}

/// Reads one drawing of a file of pieces as one piece.
pub(super) fn piece(text: &str, grid: Grid, chosen: Option<char>) -> Read<'_, Figure> {
    read(&marks::all(text)?, grid, Role::Piece, chosen)
}

/// The marks of a drawing in a file of pieces that are no gap marks, and whether it has those too.
pub(super) fn piece_marks(
    text: &str,
    grid: Grid,
    chosen: Option<char>,
) -> Read<'_, (Vec<drawing::Mark<'_>>, bool)> {
    coordinates::refuse(&Vec::from_iter(text.lines()), chosen == Some('1'))?;
    let mut marks = marks::all(text)?;
    let has_gaps = marks.iter().any(|mark| marks::is_gap(mark.sign));
    let cells = match grid {
        Grid::Hex => marks::hexagons(&marks).or_else(|flaw| letter_by_letter(&mut marks).ok_or(flaw))?,
        _ => triangles(&marks)?.into_iter().map(|(cell, _)| cell).collect(),
    };
    let placed = marks.iter().zip(cells).filter(|(mark, _)| !marks::is_gap(mark.sign)).map(|(mark, cell)| {
        // Both ways that a triangle points are one mark.
        let sign = if grid == Grid::Triangle { '^' } else { narrowed(mark.sign) };
        drawing::Mark { sign, word: mark.word, value: None, cell }
    });
    Ok((placed.collect(), has_gaps))
}

/// Lettered pieces that stand side by side need not be in step with each other. Sorts the marks by their letters.
fn letter_by_letter(marks: &mut Vec<Mark>) -> Option<Vec<Cell>> {
    let mut by_letter: BTreeMap<char, Vec<Mark>> = BTreeMap::new();
    for &mark in marks.iter().filter(|mark| mark.could_be_cell()) {
        by_letter.entry(mark.sign).or_default().push(mark);
    }
    let cells: Vec<Vec<Cell>> =
        by_letter.values().map(|marks| marks::hexagons(marks).ok()).collect::<Option<_>>()?;
    (cells.len() > 1).then(|| {
        *marks = by_letter.into_values().flatten().collect();
        cells.concat()
    })
}

/// Whether an argument is one drawing, which the rules for squares might take for a word or for several pieces.
pub(super) fn is_one_drawing(text: &str, grid: Grid) -> bool {
    let is_alone = |word: &str| word.split('/').all(|part| part.chars().count() <= 1);
    let is_arrow = |sign: char| pointing(sign).is_some();
    match grid {
        Grid::Hex => text.split_whitespace().nth(1).is_some() && text.split_whitespace().all(is_alone),
        _ => {
            (text.contains('/') || !text.trim().contains(' '))
                && text.contains(is_arrow)
                && text.chars().all(|sign| is_arrow(sign) || marks::is_gap(sign) || "?/ ".contains(sign))
                && !has_blank_between_marks(text)
        }
    }
}

fn has_blank_between_marks(text: &str) -> bool {
    text.split('/').any(|row| row.trim().contains(' '))
}

/// The third coordinate of the triangle that a mark shows.
fn pointing(sign: char) -> Option<i32> {
    match sign {
        'v' | 'V' | '▽' | '▼' => Some(0),
        '^' | '△' | '▲' => Some(1),
        _ => None,
    }
}

fn read<'a>(marks: &[Mark<'a>], grid: Grid, role: Role, chosen: Option<char>) -> Read<'a, Figure> {
    let is_solid = grid == Grid::Triangle;
    let drawn = if is_solid { triangles(marks)? } else { hexagons(marks, role, chosen)? };
    let mut figure = Figure { is_solid, ..Figure::default() };
    for (mark, (cell, is_cell)) in marks.iter().zip(drawn) {
        if mark.sign == OPTIONAL && !is_cell {
            if role == Role::Piece {
                return Err(mark.error("only a board can have a `?`, a cell that may stay empty"));
            }
            figure.optional.push(cell);
        }
        figure.cells.extend((is_cell || mark.sign == OPTIONAL).then_some(cell));
    }
    role.check_size(figure.cells.len())?;
    Ok(figure)
}

/// The cell under each mark, and whether the mark is that of a cell.
fn triangles<'a>(marks: &[Mark<'a>]) -> Read<'a, Vec<(Cell, bool)>> {
    let advice = "draw each triangle as ^ or v, the way that it points, and a gap as `.`";
    if let Some(odd) = marks.iter().find(|mark| mark.could_be_cell() && pointing(mark.sign).is_none()) {
        return Err(odd.error(format!("{:?} is no triangle; {advice}", odd.sign)));
    }
    let first = marks.iter().find_map(|mark| Some((mark, pointing(mark.sign)?)));
    let (first, third) =
        first.ok_or_else(|| Flaw::anywhere(format!("the drawing has no triangle; {advice}")))?;
    let cells = marks::triangles(marks, first.row + first.across + third);
    let drawn = |(mark, cell): (&Mark<'a>, Cell)| match pointing(mark.sign) {
        Some(third) if third != cell[2] => Err(mark.error(format!(
            "{:?} points the wrong way; ^ and v take turns, both along a row and down the page",
            mark.sign
        ))),
        third => Ok((cell, third.is_some())),
    };
    marks.iter().zip(cells).map(drawn).collect()
}

fn hexagons<'a>(marks: &[Mark<'a>], role: Role, chosen: Option<char>) -> Read<'a, Vec<(Cell, bool)>> {
    let cells = marks::hexagons(marks)?;
    let find = |sign: char| marks.iter().find(|mark| mark.is(sign));
    let missing = |what: String| Flaw::anywhere(format!("the drawing has no {what}"));
    let chosen = match chosen {
        Some(sign) if role == Role::Piece => {
            let signs = marks.iter().map(|mark| if mark.is(sign) { sign } else { narrowed(mark.sign) });
            drawing::applies_to_piece(Grid::Hex, sign, signs.zip(cells.iter().copied()))?.then_some(sign)
        }
        _ => chosen,
    };
    let first = match chosen {
        Some(sign) => find(sign).ok_or_else(|| missing(format!("{sign:?}, the mark that --cell names")))?,
        None => marks
            .iter()
            .find(|mark| mark.could_be_cell())
            .ok_or_else(|| missing("cell mark; name the cell with --cell MARK".into()))?,
    };
    let drawn = Vec::from_iter(marks.iter().zip(cells).map(|(mark, cell)| (cell, mark.is(first.sign))));
    if chosen.is_some() {
        return Ok(drawn);
    }
    if let Some(rival) = marks.iter().find(|mark| mark.could_be_cell() && !mark.is(first.sign)) {
        return Err(rival.error(format!(
            "{:?} and {:?} could each be the cell; name it with --cell MARK",
            first.sign, rival.sign
        )));
    }
    let [gaps, others] = [true, false].map(|wanted| {
        let marked = marks.iter().zip(&drawn).filter(|(mark, _)| marks::is_gap(mark.sign) == wanted);
        Vec::from_iter(marked.map(|(_, &(cell, _))| cell))
    });
    let parts = |cells: &[Cell]| patches_on(Grid::Hex, cells).count();
    if role == Role::Board && gaps.len() > others.len() && parts(&others) > 1 && parts(&gaps) == 1 {
        return Err(Flaw::anywhere(format!(
            "the board looks inverted: its {:?} cells lie scattered among gaps; name the cell with --cell MARK",
            first.sign
        )));
    }
    Ok(drawn)
}
