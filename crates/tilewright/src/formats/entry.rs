//! The pieces of a puzzle as they were listed, before equal shapes are merged.

use super::family::{self, Family};
use super::figure::{Figure, Role, Size};
use super::source::Origin;
use crate::error::{Error, Result};
use crate::lattice::{Cell, Grid, Shape};
use crate::limits;
use crate::model::Supply;

/// How a shape was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Member(Family),
    BuiltInName,
    /// A brick, a drawing or a list of cells.
    Figure,
}

#[derive(Debug)]
pub(super) struct Entry<'a> {
    pub(super) name: Option<String>,
    pub(super) shape: Shape,
    pub(super) form: Form,
    /// The grid that it is made for. Flat shapes of the square grid also lie in the cube grid.
    pub(super) grid: Grid,
    pub(super) supply: Option<Supply>,
    pub(super) origin: Origin<'a>,
}

/// What the entries made from one word, file or table have in common.
#[derive(Clone, Copy, Default)]
pub(super) struct Request<'a> {
    pub(super) supply: Option<Supply>,
    pub(super) origin: Origin<'a>,
}

/// A list that keeps within the limits as it grows.
#[derive(Default)]
pub(super) struct Entries<'a> {
    pub(super) list: Vec<Entry<'a>>,
    /// The grid of bricks, drawings and lists of cells, if that is hex or triangle.
    pub(super) staggered: Option<Grid>,
    cells: usize,
}

impl<'a> Entries<'a> {
    /// Adds a brick, a family or a named piece. Returns whether the word was one of those.
    pub(super) fn add_built_in(&mut self, word: &str, request: Request<'a>) -> Result<bool> {
        let Request { supply, origin } = request;
        let entry = |(name, shape), form, grid| Entry { name: Some(name), shape, form, grid, supply, origin };
        if let Some(size) = Size::parse(word) {
            self.add_figure(Some(size.name()), size.figure_on(self.staggered, Role::Piece)?, request)?;
        } else if let Some((named, grid)) = family::member(word)? {
            self.push(entry(named, Form::BuiltInName, grid))?;
        } else if let Some(family) = Family::parse(word)? {
            for named in family.members() {
                self.push(entry(named, Form::Member(family), family.grid()))?;
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    pub(super) fn add_figure(
        &mut self,
        name: Option<String>,
        figure: Figure,
        request: Request<'a>,
    ) -> Result<()> {
        let Request { supply, origin } = request;
        let grid = self.staggered.unwrap_or(if figure.is_solid { Grid::Cube } else { Grid::Square });
        check_coordinates(&figure.cells, figure.is_solid, grid)?;
        self.push(Entry {
            name,
            shape: Shape::new(grid, figure.cells),
            form: Form::Figure,
            grid,
            supply,
            origin,
        })
    }

    fn push(&mut self, entry: Entry<'a>) -> Result<()> {
        if self.list.len() == limits::PIECES {
            return Err(Error::input(format!("there are too many pieces: the limit is {}", limits::PIECES)));
        }
        self.cells += entry.shape.size();
        check_oriented_cells(self.cells)?;
        self.list.push(entry);
        Ok(())
    }
}

/// Refuses cells that are not hexagons or triangles, on those grids. `is_solid` tells that they have three coordinates.
pub(super) fn check_coordinates(cells: &[Cell], is_solid: bool, grid: Grid) -> Result<()> {
    let is_wrong = |cell: &&Cell| is_solid != (grid.dimensions() == 3) || grid.sort_of(**cell).is_none();
    let wrong = if grid.has_boxes() { None } else { cells.iter().find(is_wrong) };
    let form = match grid.dimensions() {
        2 => "a row and a column",
        _ => "a row, a column, and 0 for pointing down or 1 for pointing up",
    };
    let Some(&cell) = wrong else { return Ok(()) };
    let typed = if is_solid { Grid::Cube } else { Grid::Square }.spell(cell);
    Err(Error::input(format!("{typed} is no cell of the {grid} grid, where a cell is {form}")))
}

pub(super) fn check_oriented_cells(cells: usize) -> Result<()> {
    if cells > limits::ORIENTED_CELLS {
        return Err(Error::input(format!(
            "the pieces are too large: the limit is {} cells over all their orientations",
            limits::ORIENTED_CELLS
        )));
    }
    Ok(())
}
