//! The rows that are rectangles. On the hex and triangle grids they are rhombuses.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{Survey, SurveyKey, Surveyor};
use crate::engines::Problem;
use crate::error::{Error, Result};
use crate::lattice::{Bounds, Cell, Grid};
use crate::limits;
use crate::model::{Puzzle, Supply};
use crate::plan::Planner;
use crate::spec::{CellList, PuzzleSpec};
use crate::symmetry::{Symmetries, symmetries};
use crate::words::message;

/// Fewer rectangles are better counted one by one, since a sweep then needs only half of each.
const FEWEST_FOR_A_STRIP: usize = 3;

fn cells(grid: Grid, rows: usize, columns: usize) -> Vec<Cell> {
    Bounds { low: [0; 3], high: [rows, columns, grid.sorts().len()].map(|side| side as i32 - 1) }
        .cells()
        .collect()
}

impl Survey {
    /// Every rectangle with so many rows and columns. The spec has pieces and rules, but no board. A supply that
    /// is left out is `any`.
    ///
    /// # Errors
    ///
    /// If a range is empty or past the limit, the spec says something of a board, or it cannot be built.
    pub fn of_rectangles(
        spec: &PuzzleSpec,
        rows: RangeInclusive<usize>,
        columns: RangeInclusive<usize>,
    ) -> Result<Self> {
        if [&rows, &columns].iter().any(|range| range.is_empty() || *range.start() == 0) {
            return Err(Error::input(message!(table_without_boards)));
        }
        let boards = [&rows, &columns].map(|range| range.end() - range.start() + 1);
        if boards[0].saturating_mul(boards[1]) > limits::TABLE_BOARDS
            || rows.end().saturating_mul(*columns.end()) > limits::TABLE_CELLS
        {
            return Err(Error::input(message!(
                table_too_large,
                boards = limits::TABLE_BOARDS,
                cells = limits::TABLE_CELLS
            )));
        }
        let mut spec = spec.clone();
        let has_board = !spec.board.cells.is_empty();
        spec.pieces.iter_mut().for_each(|piece| _ = piece.supply.get_or_insert(Supply::ANY));
        let grid = *spec.grid.insert(spec.build_pieces()?.0);
        grid.check_rectangles()?;
        spec.board =
            CellList { cells: cells(grid, *rows.end(), *columns.end()), dimensions: grid.dimensions() };
        let puzzle = spec.build()?;
        if has_board
            || !(spec.remove.is_empty()
                && spec.optional.is_empty()
                && spec.given.is_empty()
                && puzzle.colours.is_empty())
        {
            return Err(Error::input(message!(table_with_cells)));
        }
        let keys =
            rows.flat_map(|rows| columns.clone().map(move |columns| SurveyKey::Rectangle { rows, columns }));
        Ok(Self { puzzle, keys: keys.collect(), removed: Vec::new() })
    }

    pub(super) fn rectangle(&self, rows: usize, columns: usize) -> Result<Puzzle> {
        self.puzzle.on_board(cells(self.puzzle.grid, rows, columns))
    }

    fn sides(&self, row: usize) -> [usize; 2] {
        if let SurveyKey::Rectangle { rows, columns } = self.keys[row] { [rows, columns] } else { [0; 2] }
    }

    fn row_of(&self, [rows, columns]: [usize; 2]) -> Option<usize> {
        let [first, last] = [0, self.keys.len() - 1].map(|row| self.sides(row));
        let is_in = (first[0]..=last[0]).contains(&rows) && (first[1]..=last[1]).contains(&columns);
        is_in.then(|| (rows - first[0]) * (last[1] - first[1] + 1) + columns - first[1])
    }

    /// Whether some symmetry of a square, but for a slide, takes each of its rows to a column.
    fn may_transpose(&self) -> Result<bool> {
        let square = self.rectangle(3, 3)?;
        Ok(symmetries(&square, Symmetries::All).iter().any(|symmetry| {
            let [origin, down, across] =
                [[0, 0, 0], [1, 0, 0], [0, 1, 0]].map(|cell| symmetry.motion.apply(cell));
            down[0] == origin[0] && down[1] != origin[1] && across[1] == origin[1] && across[0] != origin[0]
        }))
    }

    pub(super) fn alike_rectangles(&self) -> Result<Vec<usize>> {
        let may_transpose = self.may_transpose()?;
        let transposed = |[rows, columns]: [usize; 2]| self.row_of([columns, rows]).filter(|_| may_transpose);
        Ok((0..self.keys.len())
            .map(|row| transposed(self.sides(row)).map_or(row, |other| other.min(row)))
            .collect())
    }
}

impl Surveyor<'_> {
    /// Whether it is enough to know that two smaller rectangles, which make up this one, have tilings.
    pub(super) fn is_joined_of_two(&self, rows: usize, columns: usize) -> bool {
        let puzzle = &self.survey.puzzle;
        let mut supplies = puzzle.pieces.iter().map(|piece| piece.supply).chain([puzzle.gaps]);
        let is_tiled = |sides| {
            self.survey.row_of(sides).and_then(|row| self.known(row)).is_some_and(|count| !count.is_zero())
        };
        !self.wants_counts
            && puzzle.rules.is_empty()
            && supplies.all(|supply| matches!(supply.most, 0 | Supply::UNLIMITED))
            && ((1..rows).any(|top| is_tiled([top, columns]) && is_tiled([rows - top, columns]))
                || (1..columns).any(|left| is_tiled([rows, left]) && is_tiled([rows, columns - left])))
    }

    /// Counts the rectangles of each width in one sweep, for as long as that is within their allowance.
    pub(super) fn sweep_strips(&self, open: &[usize], allowance: &dyn Fn(usize) -> u64) -> Result<()> {
        let survey = self.survey;
        let axes = Vec::from_iter((0..2).filter(|&axis| survey.puzzle.rule_against_strips(axis).is_none()));
        let may_transpose = survey.may_transpose()?;
        let mut strips = BTreeMap::<(usize, usize), BTreeMap<usize, usize>>::new();
        for &row in open {
            let [rows, columns] = survey.sides(row);
            let sides = if may_transpose && rows > columns { [columns, rows] } else { [rows, columns] };
            if let Some(&axis) = axes.iter().max_by_key(|&&axis| sides[axis]) {
                strips.entry((sides[1 - axis], axis)).or_default().insert(sides[axis], row);
            }
        }
        for ((width, axis), rows) in strips.into_iter().filter(|(_, rows)| rows.len() >= FEWEST_FOR_A_STRIP) {
            let section = if axis == 0 { survey.rectangle(1, width)? } else { survey.rectangle(width, 1)? };
            let (work, longest) = (allowance(rows.len()), rows.keys().last().copied().unwrap_or(0));
            let problem = Problem::of_puzzle(&section, self.meter);
            let strip = Planner::new(&problem).within(work).strip(axis)?;
            // A wider one would be no easier.
            let Some(mut strip) = strip.filter(|strip| strip.work_per_term() * longest as f64 <= work as f64)
            else {
                break;
            };
            for (length, row) in rows {
                self.record(row, strip.term(length)?);
            }
        }
        Ok(())
    }
}
