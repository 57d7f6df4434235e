//! The rows that take cells off one board.

use rustc_hash::FxHashMap;

use super::{Survey, SurveyKey, Surveyor};
use crate::cover::{BoardCover, Cover, Tally, Use};
use crate::engines::{Goal, Outcome, Problem};
use crate::error::{Error, Result};
use crate::lattice::Cell;
use crate::limits;
use crate::model::{Board, Puzzle, Supply};
use crate::plan::Planner;
use crate::spec::{PuzzleSpec, Spot, WrittenCell};
use crate::symmetry::{Symmetries, symmetries};
use crate::words::message;

/// A row, and the cells that it takes off.
type Removal = (SurveyKey, Vec<Cell>);

impl Survey {
    /// The board less each of its cells in turn. Where a given piece lies on that cell, there is no tiling.
    ///
    /// # Errors
    ///
    /// As for [`PuzzleSpec::build`] with a cell taken off; also if the board is past the limit.
    pub fn of_holes(spec: &PuzzleSpec) -> Result<Self> {
        Self::of_removals(spec, &|puzzle| {
            Ok(puzzle.cells().iter().map(|&cell| (SurveyKey::Hole(cell), vec![cell])).collect())
        })
    }

    /// Each row takes off as many cells as the others, all different and on the board.
    pub(crate) fn of_removals(
        spec: &PuzzleSpec,
        rows: &dyn Fn(&Puzzle) -> Result<Vec<Removal>>,
    ) -> Result<Self> {
        let puzzle = spec.clone().assemble(0)?.puzzle;
        if puzzle.cells().len() > limits::HOLES_CELLS {
            return Err(Error::input(message!(
                holes_too_many,
                cells = puzzle.cells().len(),
                limit = limits::HOLES_CELLS
            )));
        }
        let (keys, removed): (Vec<_>, Vec<_>) = rows(&puzzle)?.into_iter().unzip();
        // Supplies of 1 that were only assumed are a slip if no area matches. Without optional cells, one row tells.
        let open = puzzle.open_cells();
        let is_open = |&cell: &Cell| puzzle.board.number(cell).is_some_and(|number| open[number]);
        let plain = removed.iter().find(|cells| cells.iter().all(is_open) && cells.len() < open.len());
        if let Some(cells) = plain.filter(|_| puzzle.board.optional_count() == 0) {
            let (mut spec, dimensions) = (spec.clone(), puzzle.grid.dimensions());
            spec.remove.extend(cells.iter().map(|&cell| Spot::Cell(WrittenCell { cell, dimensions })));
            spec.build()?;
        }
        Ok(Self { puzzle, keys, removed })
    }

    /// The puzzle of a row, or else its count, if it has no board or has lost a cell of a given piece.
    pub(super) fn less(&self, row: usize) -> Result<std::result::Result<Puzzle, u8>> {
        let (whole, removed) = (&self.puzzle, &self.removed[row]);
        if whole.given().iter().any(|given| removed.iter().any(|cell| given.cells.contains(cell))) {
            return Ok(Err(0));
        }
        let kept = || whole.cells().iter().copied().enumerate().filter(|(_, cell)| !removed.contains(cell));
        if kept().next().is_none() {
            return Ok(Err(whole.open_stock().1.iter().all(|(_, supply)| supply.least == 0).into()));
        }
        let optional = Vec::from_iter(
            kept().filter(|&(number, _)| whole.board.is_optional(number)).map(|(_, cell)| cell),
        );
        let mut puzzle = whole.clone();
        puzzle.board = Board::new(whole.grid, kept().map(|(_, cell)| cell).collect(), &optional)?;
        Ok(Ok(puzzle))
    }

    pub(super) fn alike_holes(&self) -> Vec<usize> {
        let rows = FxHashMap::from_iter(self.removed.iter().zip(0..));
        let (group, mut alike) = (symmetries(&self.puzzle, Symmetries::All), vec![None; self.removed.len()]);
        for (row, cells) in self.removed.iter().enumerate() {
            for symmetry in if alike[row].is_none() { &group[..] } else { &[] } {
                let image = Vec::from_iter(cells.iter().map(|&cell| symmetry.apply(cell)));
                rows.get(&image).into_iter().for_each(|&other: &usize| _ = alike[other].get_or_insert(row));
            }
        }
        alike.into_iter().zip(0..).map(|(first, row)| first.unwrap_or(row)).collect()
    }
}

impl Surveyor<'_> {
    /// Counts all the rows in one cover, where the first tilings of a search serve many of them.
    ///
    /// A hole is a gap that also uses an item for its place in the row's list, and items that spell its number in binary.
    pub(super) fn tally_holes(&self, open: &[usize], work: u64) -> Result<()> {
        let Survey { puzzle, removed, .. } = self.survey;
        if !self.wants_counts || open.len() < 2 || !puzzle.rules.iter().all(|rule| rule.is_blind_to_holes()) {
            return Ok(());
        }
        let (mut with_gaps, gap) = (puzzle.clone(), puzzle.pieces.len() as u32);
        with_gaps.gaps = puzzle.gaps.plus(Supply::exactly(removed[0].len() as u32));
        let board = BoardCover::new(&with_gaps, self.meter)?;
        let _memory =
            self.meter.reserve(6 * board.cover.size() + 12 * board.cover.placements().len(), || {
                message!(memory_placements)
            })?;
        let mut cover = Cover::new(puzzle.grid, board.cover.sites.clone(), board.cover.supplies.clone());
        cover.local_items.clone_from(&board.cover.local_items);
        for placement in board.cover.placements() {
            let uses = board.cover.uses(placement);
            if uses[0].item != gap || puzzle.gaps.most > 0 {
                cover.add(board.cover.cells(placement), uses);
            }
        }
        let (mut digits, mut keys) = (Vec::new(), vec![Vec::new(); open.len()]);
        let in_place = |place: usize| Vec::from_iter(open.iter().map(|&row| removed[row][place]));
        for of_rows in (0..removed[0].len()).map(in_place) {
            let mut cells = of_rows.clone();
            cells.sort_unstable();
            cells.dedup();
            let (first, bits) = (cover.supplies.len() as u32, cells.len().next_power_of_two().ilog2());
            cover.supplies.extend((0..bits).map(|_| Supply::ANY).chain([Supply::exactly(1)]));
            digits.extend(first..first + bits);
            for (&cell, number) in cells.iter().zip(0u32..) {
                let ones = (0..bits).filter(|bit| number >> bit & 1 == 1).map(|bit| first + bit);
                let items = [gap].into_iter().chain(ones).chain([first + bits]);
                let uses = Vec::from_iter(items.map(|item| Use { item, times: 1 }));
                board.number(cell).into_iter().for_each(|cell| cover.add(&[cell], &uses));
            }
            for (own, key) in of_rows.iter().zip(&mut keys) {
                let number = cells.partition_point(|cell| cell < own) as u32;
                key.extend((0..bits).map(|bit| number >> bit & 1));
            }
        }
        let (problem, tally) = (Problem::of_cover(&cover, self.meter), Tally::Uses(digits));
        let mut totals = match Planner::new(&problem).within(work).answer(Goal::Tally(&tally))? {
            Outcome::Totals(totals) => totals,
            Outcome::Impossible(_) => Default::default(),
            _ => return Ok(()),
        };
        open.iter()
            .zip(keys)
            .for_each(|(&row, key)| self.record(row, totals.remove(&key).unwrap_or_default()));
        Ok(())
    }
}
