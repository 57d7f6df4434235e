//! Boards that have names, such as `hexagon:4`. Each grid's table lists its own.

use super::figure::{Figure, Role, Size, TIMES};
use crate::error::{Error, Result};
use crate::lattice::{Grid, NamedBoard};
use crate::words::{Message, is_number, message, plain, quoted};

fn all() -> impl Iterator<Item = (Grid, &'static NamedBoard)> {
    Grid::ALL.into_iter().flat_map(|grid| grid.boards().iter().map(move |board| (grid, board)))
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    all().map(|(_, board)| board.name)
}

/// `None` if the text names no board. `unboxed` is the grid, unless that is squares or cubes.
pub(super) fn named(text: &str, unboxed: Option<Grid>, role: Role) -> Result<Option<Figure>> {
    let text = &*plain(text);
    let (name, size) = text.split_once(':').unwrap_or((text, ""));
    let grid = unboxed.unwrap_or(Grid::Square);
    let called = all().filter(|(_, board)| board.name.eq_ignore_ascii_case(name.trim()));
    let Some((own, board)) = called.min_by_key(|&(own, _)| own != grid) else { return Ok(None) };
    // A side too long to parse is past every limit anyway.
    let side = |side: &str| is_number(side).then(|| i64::from(side.parse().unwrap_or(i32::MAX)));
    let sides: Option<Vec<i64>> =
        size.split(TIMES).map(|text| side(text.trim()).filter(|&side| side > 0)).collect();
    let typed = quoted(text.trim());
    let examples = board.examples.iter().map(|size| format!("{}:{size}", board.name));
    let examples = Message::joined(examples, |first, second| message!(board_examples, first, second));
    let examples = examples.expect("a named board has an example");
    Err(Error::input(match &sides {
        _ if own != grid && unboxed.is_some() => {
            message!(board_of_other_grid, typed, own = own.name(), grid = grid.name())
        }
        Some(_) if own != grid => message!(board_without_grid, typed, own = own.name()),
        _ => match filled(grid, board, &sides.unwrap_or_default(), role)? {
            Some(figure) => return Ok(Some(figure)),
            None if role == Role::Piece => message!(piece_without_size, typed, examples),
            None => message!(board_without_size, typed, examples),
        },
    }))
}

impl Size {
    /// `unboxed` is the grid, unless that is squares or cubes. It may have a board that a size stands for.
    pub(super) fn figure_on(&self, unboxed: Option<Grid>, role: Role) -> Result<Figure> {
        let is_sound = self.0.len() <= 3 && !self.0.contains(&0);
        let sized = |grid: Grid| grid.boards().iter().find(|board| ["rhombus", "box"].contains(&board.name));
        let Some((grid, board)) = unboxed.zip(unboxed.and_then(sized)).filter(|_| is_sound) else {
            return self.figure(role);
        };
        let sides = Vec::from_iter(self.0.iter().map(|&side| side.min(i32::MAX as usize) as i64));
        let (size, name) = (quoted(&self.name()), grid.name());
        filled(grid, board, &sides, role)?.ok_or_else(|| {
            Error::input(match grid.is_solid() {
                true => message!(size_on_solid_grid, size, grid = name),
                false => message!(size_on_flat_grid, size, grid = name),
            })
        })
    }
}

fn filled(grid: Grid, board: &NamedBoard, sides: &[i64], role: Role) -> Result<Option<Figure>> {
    let runs = || (board.runs)(grid, sides);
    let Some(counted) = runs() else { return Ok(None) };
    let mut size = 0usize;
    for (_, columns, _) in counted {
        size = size.saturating_add((columns.end - columns.start).max(0) as usize);
        role.check_size(size)?;
    }
    let mut cells = Vec::with_capacity(size);
    for (row, columns, third) in runs().into_iter().flatten() {
        cells.extend(columns.map(|column| [row, column, third].map(|coordinate| coordinate as i32)));
    }
    Ok(Some(Figure { cells, is_solid: grid.dimensions() == 3, ..Figure::default() }))
}
