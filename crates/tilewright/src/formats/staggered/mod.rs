//! Text forms of the hex and triangle grids: drawings and lettered pictures.

mod marks;
mod overlay;

use std::collections::BTreeMap;

pub(super) use overlay::Overlay;

use super::drawing::{self, Flaw, Read, coordinates, narrowed, shown};
use super::encoding::plain_lines;
use super::figure::{Figure, Role};
use crate::error::Result;
use crate::lattice::{Cell, Grid};
use crate::words::message;
use marks::{Mark, OPTIONAL};

/// Whether the mark of a cell shows its sort, as `^` and `v` do.
pub(super) fn has_arrows(grid: Grid) -> bool {
    grid.sorts().len() > 1
}

/// Reads one drawing. `chosen` is the user's choice of the mark for a hexagon.
pub(super) fn figure(text: &str, grid: Grid, role: Role, chosen: Option<char>) -> Result<Figure> {
    let text = plain_lines(text);
    let body = drawing::below_title(&text, role.into());
    marks::all(body, grid)
        .and_then(|marks| read(&marks, grid, role, chosen))
        .map_err(|flaw| flaw.located(&text))
}

/// Reads one drawing of a file of pieces as one piece.
pub(super) fn piece(text: &str, grid: Grid, chosen: Option<char>) -> Read<'_, Figure> {
    read(&marks::all(text, grid)?, grid, Role::Piece, chosen)
}

/// The marks of a drawing in a file of pieces that are no gap marks, and whether it has those too.
pub(super) fn piece_marks(
    text: &str,
    grid: Grid,
    chosen: Option<char>,
) -> Read<'_, (Vec<drawing::Mark<'_>>, bool)> {
    coordinates::refuse(&Vec::from_iter(text.lines()), chosen == Some('1'))?;
    let mut marks = marks::all(text, grid)?;
    let has_gaps = marks.iter().any(|mark| marks::is_gap(mark.sign));
    let cells = match has_arrows(grid) {
        false => {
            marks::hexagons(grid, &marks).or_else(|flaw| letter_by_letter(grid, &mut marks).ok_or(flaw))?
        }
        true => triangles(grid, &marks)?.into_iter().map(|(cell, _)| cell).collect(),
    };
    let placed = marks.iter().zip(cells).filter(|(mark, _)| !marks::is_gap(mark.sign)).map(|(mark, cell)| {
        // Both ways that a triangle points are one mark.
        let sign = if has_arrows(grid) { '^' } else { narrowed(mark.sign) };
        drawing::Mark { sign, word: mark.word, value: None, cell }
    });
    Ok((placed.collect(), has_gaps))
}

/// Lettered pieces that stand side by side need not be in step with each other. Sorts the marks by their letters.
fn letter_by_letter(grid: Grid, marks: &mut Vec<Mark>) -> Option<Vec<Cell>> {
    let mut by_letter: BTreeMap<char, Vec<Mark>> = BTreeMap::new();
    for &mark in marks.iter().filter(|mark| mark.could_be_cell()) {
        by_letter.entry(mark.sign).or_default().push(mark);
    }
    let cells: Vec<Vec<Cell>> =
        by_letter.values().map(|marks| marks::hexagons(grid, marks).ok()).collect::<Option<_>>()?;
    (cells.len() > 1).then(|| {
        *marks = by_letter.into_values().flatten().collect();
        cells.concat()
    })
}

/// Whether an argument is one drawing, which the rules for squares might take for a word or for several pieces.
pub(super) fn is_one_drawing(text: &str, grid: Grid) -> bool {
    let is_alone = |word: &str| word.split('/').all(|part| part.chars().count() <= 1);
    let is_arrow = |sign: char| pointing(sign).is_some();
    match has_arrows(grid) {
        false => text.split_whitespace().nth(1).is_some() && text.split_whitespace().all(is_alone),
        true => {
            (text.contains(['/', '|']) || !text.trim().contains(' '))
                && text.contains(is_arrow)
                && text.chars().all(|sign| is_arrow(sign) || marks::is_gap(sign) || "?/| ".contains(sign))
                && !has_blank_between_marks(text)
        }
    }
}

fn has_blank_between_marks(text: &str) -> bool {
    text.split(['/', '|']).any(|row| row.trim().contains(' '))
}

/// The sort of the triangle that a mark shows.
fn pointing(sign: char) -> Option<i32> {
    match sign {
        'v' | 'V' | '▽' | '▼' => Some(0),
        '^' | '△' | '▲' => Some(1),
        _ => None,
    }
}

fn read<'a>(marks: &[Mark<'a>], grid: Grid, role: Role, chosen: Option<char>) -> Read<'a, Figure> {
    let drawn = if has_arrows(grid) { triangles(grid, marks)? } else { hexagons(grid, marks, role, chosen)? };
    let mut figure = Figure { is_solid: grid.dimensions() == 3, ..Figure::default() };
    for (mark, (cell, is_cell)) in marks.iter().zip(drawn) {
        if mark.sign == OPTIONAL && !is_cell {
            if role == Role::Piece {
                return Err(mark.error(message!(drawing_optional_in_piece)));
            }
            figure.optional.push(cell);
        }
        figure.cells.extend((is_cell || mark.sign == OPTIONAL).then_some(cell));
    }
    role.check_size(figure.cells.len())?;
    Ok(figure)
}

/// The cell under each mark, and whether the mark is that of a cell.
fn triangles<'a>(grid: Grid, marks: &[Mark<'a>]) -> Read<'a, Vec<(Cell, bool)>> {
    if let Some(odd) = marks.iter().find(|mark| mark.could_be_cell() && pointing(mark.sign).is_none()) {
        return Err(odd.error(message!(staggered_no_triangle, mark = shown(odd.sign))));
    }
    let first = marks.iter().find_map(|mark| Some((mark, pointing(mark.sign)?)));
    let (first, sort) = first.ok_or_else(|| Flaw::anywhere(message!(staggered_without_triangles)))?;
    let cells = marks::triangles(grid, marks, first.row + first.across + sort);
    let drawn = |(mark, cell): (&Mark<'a>, Cell)| match pointing(mark.sign) {
        Some(sort) if grid.sort_of(cell) != Some(sort as usize) => {
            Err(mark.error(message!(staggered_points_wrong_way, mark = shown(mark.sign))))
        }
        sort => Ok((cell, sort.is_some())),
    };
    marks.iter().zip(cells).map(drawn).collect()
}

fn hexagons<'a>(
    grid: Grid,
    marks: &[Mark<'a>],
    role: Role,
    chosen: Option<char>,
) -> Read<'a, Vec<(Cell, bool)>> {
    let cells = marks::hexagons(grid, marks)?;
    let find = |sign: char| marks.iter().find(|mark| mark.is(sign));
    let chosen = match chosen {
        Some(sign) if role == Role::Piece => {
            let signs = marks.iter().map(|mark| if mark.is(sign) { sign } else { narrowed(mark.sign) });
            drawing::applies_to_piece(grid, sign, signs.zip(cells.iter().copied()))?.then_some(sign)
        }
        _ => chosen,
    };
    let first = match chosen {
        Some(sign) => find(sign)
            .ok_or_else(|| Flaw::anywhere(message!(drawing_lacks_chosen_mark, mark = shown(sign))))?,
        None => marks
            .iter()
            .find(|mark| mark.could_be_cell())
            .ok_or_else(|| Flaw::anywhere(message!(staggered_only_gaps)))?,
    };
    let drawn = Vec::from_iter(marks.iter().zip(cells).map(|(mark, cell)| (cell, mark.is(first.sign))));
    if chosen.is_some() {
        return Ok(drawn);
    }
    if let Some(rival) = marks.iter().find(|mark| mark.could_be_cell() && !mark.is(first.sign)) {
        return Err(rival.error(message!(
            staggered_rival_marks,
            first = shown(first.sign),
            second = shown(rival.sign)
        )));
    }
    let [gaps, others] = [true, false].map(|wanted| {
        let marked = marks.iter().zip(&drawn).filter(|(mark, _)| marks::is_gap(mark.sign) == wanted);
        Vec::from_iter(marked.map(|(_, &(cell, _))| cell))
    });
    if role == Role::Board && gaps.len() > others.len() && !grid.connects(&others) && grid.connects(&gaps) {
        return Err(Flaw::anywhere(message!(staggered_inverted, cell = shown(first.sign))));
    }
    Ok(drawn)
}
