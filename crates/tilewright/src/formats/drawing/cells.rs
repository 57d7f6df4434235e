//! Decides which mark of a drawing is the cell.

use std::collections::BTreeMap;

use super::layout::{Layout, Mark};
use super::signs::{OPTIONAL, folded, is_blank, is_candidate, is_gap, is_punctuation, narrowed};
use super::{Flaw, Read, shown};
use crate::formats::figure::{Figure, Inverse, Role};
use crate::lattice::{Bounds, Cell, Grid};
use crate::limits;
use crate::words::{Message, message};

/// Refuses a drawing that has too many cells in one pass, before it is laid out.
pub(super) fn check_size(text: &str, role: Role, chosen: Option<char>) -> Read<'static, ()> {
    let chosen = chosen.map(narrowed).map(folded);
    let is_cell = |sign: char| match chosen {
        Some(chosen) if role == Role::Board || !is_gap(chosen) => folded(sign) == chosen || sign == OPTIONAL,
        _ => !is_gap(sign) && !is_blank(sign) && !is_punctuation(sign) && !matches!(sign, '/' | '"' | '\''),
    };
    let cells = text.chars().map(narrowed).filter(|&sign| is_cell(sign));
    Ok(role.check_size(cells.take(limits::BOARD_CELLS + 1).count())?)
}

/// `chosen` is the user's choice of cell mark.
pub(super) fn read<'a>(layout: &Layout<'a>, role: Role, chosen: Option<char>) -> Read<'a, Figure> {
    let chosen = chosen.map(narrowed).map(folded);
    let chosen = match chosen {
        Some(sign) if role == Role::Piece => {
            let marks = layout.marks().map(|mark| (folded(mark.sign), mark.cell));
            applies_to_piece(Grid::Cube, sign, marks)?.then_some(sign)
        }
        _ => chosen,
    };
    let cell_sign = chosen.map_or_else(|| only_candidate(layout), Ok)?;
    let mut figure = Figure { is_solid: layout.is_solid(), ..Figure::default() };
    let (mut others, mut last_other) = (BTreeMap::new(), None);
    for mark in layout.marks() {
        if folded(mark.sign) != cell_sign {
            if mark.sign != OPTIONAL {
                *others.entry(folded(mark.sign)).or_insert(0) += 1;
                last_other = Some(mark);
                continue;
            }
            if role == Role::Piece {
                return Err(mark.flaw(message!(drawing_optional_in_piece)));
            }
            figure.optional.push(mark.cell);
        }
        figure.cells.push(mark.cell);
        role.check_size(figure.cells.len())?;
    }
    if figure.cells.is_empty() {
        let message = message!(drawing_lacks_chosen_mark, mark = shown(cell_sign));
        return Err(Flaw { at: last_other.map(|mark| mark.word), ..Flaw::anywhere(message) });
    }
    if role == Role::Board && chosen.is_none() && !figure.is_solid {
        refuse_inverted(layout, &figure.cells, others.values().sum())?;
        let (cells, optional) = (figure.cells.len(), figure.optional.len());
        let [rows, columns] = layout.sides();
        let commonest =
            others.into_iter().max_by_key(|&(_, count)| count).map(|(sign, count)| (Some(sign), count));
        // Blanks are not drawn on purpose, so they could be meant as the board only if they are most of it.
        let blanks = || Some((None, rows * columns - cells)).filter(|&(_, blanks)| blanks > cells);
        let [height, width, _] = Bounds::around(figure.cells.iter().copied()).sides();
        figure.inverse = commonest.or_else(blanks).map(|(sign, count)| Inverse {
            sign,
            cell_sign,
            cells: count,
            in_place_of: cells - optional,
            is_like_hole: count > cells && [height, width] != [rows, columns],
        });
    }
    Ok(figure)
}

/// Whether the mark that was chosen for the board's sake is also the cell of a piece with these marks.
/// It leaves alone a piece that lacks it, and one in which it is an ordinary gap.
pub(in crate::formats) fn applies_to_piece(
    grid: Grid,
    chosen: char,
    marks: impl Iterator<Item = (char, Cell)>,
) -> Read<'static, bool> {
    let (mut own, mut others) = (Vec::new(), Vec::new());
    for (sign, cell) in marks {
        if sign == chosen && own.len() <= limits::PIECE_CELLS {
            own.push(cell);
        } else if sign != chosen && is_candidate(sign) && others.len() <= limits::PIECE_CELLS {
            others.push(cell);
        }
    }
    if own.is_empty() || others.is_empty() || !is_gap(chosen) {
        return Ok(!own.is_empty());
    }
    let sides = Bounds::around(own.iter().chain(&others).copied()).sides();
    let is_neat =
        |cells: &[Cell]| Bounds::around(cells.iter().copied()).sides() == sides && grid.connects(cells);
    if is_neat(&own) && !is_neat(&others) {
        return Err(Flaw::anywhere(message!(drawing_chosen_mark_or_gap, mark = shown(chosen))));
    }
    Ok(false)
}

fn only_candidate<'a>(layout: &Layout<'a>) -> Read<'a, char> {
    refuse_list_of_cells(layout)?;
    let mut candidates = layout.marks().filter(|mark| is_candidate(mark.sign));
    let Some(first) = candidates.next() else {
        let mut signs = Vec::new();
        for mark in layout.marks() {
            signs.extend(Some(mark.sign).filter(|sign| !signs.contains(sign)));
        }
        let marks = Message::joined(signs.into_iter().map(shown), |first, second| {
            message!(drawing_marks, first, second)
        });
        let (first, marks) =
            layout.marks().next().zip(marks).ok_or_else(|| Flaw::anywhere(message!(drawing_empty)))?;
        return Err(first.flaw(message!(drawing_only_gaps, marks)));
    };
    match candidates.find(|mark| folded(mark.sign) != folded(first.sign)) {
        None => Ok(folded(first.sign)),
        Some(rival) => Err(rival.flaw(message!(
            drawing_rival_marks,
            first = shown(first.sign),
            second = shown(rival.sign)
        ))),
    }
}

pub(super) fn refuse_list_of_cells<'a>(layout: &Layout<'a>) -> Read<'a, ()> {
    if let Some(start) = layout.list_of_pairs() {
        return Err(Flaw::at(start, message!(drawing_pairs)));
    }
    let number = layout.is_list().then(|| layout.marks().find(|mark| ('2'..='9').contains(&mark.sign)));
    number.flatten().map_or(Ok(()), |mark| Err(mark.flaw(message!(drawing_list_of_numbers))))
}

/// Scattered cells in a sea of gap marks are most likely holes in a board of those marks.
fn refuse_inverted<'a>(layout: &Layout<'a>, cells: &[Cell], gap_count: usize) -> Read<'a, ()> {
    let gaps = || layout.marks().filter(|mark| is_gap(mark.sign));
    // Past the limit the gap marks could not be a board.
    let looks_inverted = (cells.len() + 1..=limits::BOARD_CELLS).contains(&gap_count)
        && !Grid::Square.connects(cells)
        && Grid::Square.connects(&Vec::from_iter(gaps().map(|gap| gap.cell)));
    let examples = || gaps().next().zip(layout.marks().find(|mark| is_candidate(mark.sign)));
    match looks_inverted.then(examples).flatten() {
        Some((Mark { sign: gap, .. }, cell)) => {
            Err(cell.flaw(message!(drawing_inverted, cell = shown(cell.sign), gap = shown(gap))))
        }
        None => Ok(()),
    }
}
