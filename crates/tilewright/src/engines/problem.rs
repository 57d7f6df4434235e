//! What an engine is asked about: a puzzle, or a cover with no board. What is dear to work out is worked out
//! once, when an engine first wants it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use super::Found;
use super::packing::Task;
use crate::budget::Meter;
use crate::cover::{BoardCover, Cover};
use crate::error::{Error, Result};
use crate::lattice::Motion;
use crate::limits;
use crate::model::{Piece, Placer, Puzzle, Rule, Tiling};
use crate::symmetry::{Action, Symmetries, Symmetry, symmetries};

pub(crate) struct Problem<'m> {
    source: Source<'m>,
    pub(crate) meter: &'m Meter,
    board: OnceLock<BoardCover<'m>>,
    kept: OnceLock<Cover>,
    group: OnceLock<Vec<Symmetry>>,
    action: OnceLock<Action<'m>>,
    task: OnceLock<Task<'m>>,
    is_solved: AtomicBool,
}

#[derive(Clone, Copy)]
enum Source<'m> {
    Puzzle(&'m Puzzle),
    Cover(&'m Cover),
    /// The tilings that a symmetry keeps, and how to make their cover.
    Kept(&'m Puzzle, Motion, MakeCover<'m>),
}

type MakeCover<'m> = &'m (dyn Fn() -> Result<Cover> + Sync);

impl<'m> Problem<'m> {
    pub(crate) fn of_puzzle(puzzle: &'m Puzzle, meter: &'m Meter) -> Self {
        Self::new(Source::Puzzle(puzzle), meter)
    }

    pub(crate) fn of_cover(cover: &'m Cover, meter: &'m Meter) -> Self {
        Self::new(Source::Cover(cover), meter)
    }

    /// It has no [`Self::puzzle`], since few engines that work on the board can keep a symmetry.
    pub(crate) fn of_kept(
        puzzle: &'m Puzzle,
        motion: Motion,
        cover: MakeCover<'m>,
        meter: &'m Meter,
    ) -> Self {
        Self::new(Source::Kept(puzzle, motion, cover), meter)
    }

    fn new(source: Source<'m>, meter: &'m Meter) -> Self {
        let (board, kept, group, action, task) = Default::default();
        Self { source, meter, board, kept, group, action, task, is_solved: AtomicBool::new(false) }
    }

    pub(crate) fn puzzle(&self) -> Option<&'m Puzzle> {
        if let Source::Puzzle(puzzle) = self.source { Some(puzzle) } else { None }
    }

    /// The puzzle, and the symmetry that is to keep its tilings.
    pub(super) fn kept(&self) -> Option<(&'m Puzzle, Motion)> {
        if let Source::Kept(puzzle, motion, _) = self.source { Some((puzzle, motion)) } else { None }
    }

    pub(crate) fn own_puzzle(&self) -> Result<&'m Puzzle> {
        self.puzzle().ok_or_else(|| Error::internal("the problem has no puzzle"))
    }

    pub(crate) fn rules(&self) -> &'m [Arc<dyn Rule>] {
        self.puzzle().map_or(&[], |puzzle| &puzzle.rules)
    }

    /// The puzzle's cover; `None` if there is no puzzle.
    pub(crate) fn board(&self) -> Result<Option<&BoardCover<'m>>> {
        self.puzzle().map(|_| self.own_board()).transpose()
    }

    /// The same, where there must be a puzzle.
    pub(crate) fn own_board(&self) -> Result<&BoardCover<'m>> {
        cached(&self.board, || BoardCover::new(self.own_puzzle()?, self.meter))
    }

    pub(crate) fn cover(&self) -> Result<&Cover> {
        match self.source {
            Source::Puzzle(_) => Ok(&self.own_board()?.cover),
            Source::Cover(cover) => Ok(cover),
            Source::Kept(.., make) => cached(&self.kept, make),
        }
    }

    pub(crate) fn tiling(&self, found: Found) -> Result<Tiling> {
        match found {
            Found::Placements(solution) => Ok(self.own_board()?.tiling(&solution)),
            Found::Tiling(tiling) => Ok(self.own_puzzle()?.named(tiling)),
        }
    }

    pub(crate) fn has_cover(&self) -> bool {
        self.sized().is_err() || self.board.get().is_some()
    }

    /// What sizes are taken from: a puzzle, or else a cover that has none.
    fn sized(&self) -> std::result::Result<&Puzzle, &Cover> {
        match self.source {
            Source::Puzzle(puzzle) => Ok(puzzle),
            Source::Cover(cover) => Err(cover),
            Source::Kept(puzzle, ..) => self.kept.get().map_or(Ok(puzzle), Err),
        }
    }

    /// The cells that are left to cover.
    pub(crate) fn cell_count(&self) -> usize {
        match self.sized() {
            Ok(puzzle) => {
                puzzle.cells().len() - puzzle.given().iter().map(|given| given.cells.len()).sum::<usize>()
            }
            Err(cover) => cover.cell_count,
        }
    }

    /// Whether it is a solid of a few large pieces, as a burr is. Those have few places, so that a search is soon
    /// set up and mostly soon over, while a colouring or a sweep takes long over each placement.
    pub(crate) fn has_bulky_pieces(&self) -> bool {
        const LEAST_MEAN_SIZE: usize = 8;
        const MOST_COPIES: usize = 12;
        const MOST_PIECES: usize = 64;
        let (Source::Puzzle(puzzle) | Source::Kept(puzzle, ..)) = self.source else { return false };
        let area = puzzle.cells().len();
        let copies = |piece: &Piece| (area / piece.size()).min(piece.supply.most as usize);
        let mean_size = || {
            let cells: usize = puzzle.pieces.iter().map(|piece| copies(piece) * piece.size()).sum();
            cells / puzzle.pieces.iter().map(copies).sum::<usize>().max(1)
        };
        puzzle.grid.is_solid()
            && puzzle.wrap.is_none()
            && puzzle.pieces.iter().all(|piece| copies(piece) <= MOST_COPIES)
            && mean_size() >= LEAST_MEAN_SIZE.max(area / MOST_PIECES)
    }

    /// About how many cells the placements have in all, up to the limit on that. It builds no cover.
    pub(crate) fn cover_size(&self) -> u64 {
        match self.sized() {
            Ok(puzzle) if self.has_bulky_pieces() => {
                let placer = Placer::bare(&puzzle.board);
                let ways = puzzle.pieces.iter().flat_map(|piece| &piece.orientations);
                let cells =
                    ways.map(|shape| (placer.most_positions(shape) * shape.size()) as u64).sum::<u64>();
                (cells / puzzle.grid.sorts().len() as u64).min(limits::PLACED_CELLS as u64)
            }
            Ok(puzzle) => {
                let moves: usize =
                    puzzle.pieces.iter().map(|piece| piece.orientations.len() * piece.size()).sum();
                ((moves as u64 + 1) * self.cell_count() as u64).min(limits::PLACED_CELLS as u64)
            }
            Err(cover) => cover.size() as u64,
        }
    }

    /// All the puzzle's symmetries, the identity first.
    pub(crate) fn group(&self) -> &[Symmetry] {
        self.group
            .get_or_init(|| self.puzzle().map_or(Vec::new(), |puzzle| symmetries(puzzle, Symmetries::All)))
    }

    /// The numbers of some of them.
    pub(crate) fn among(&self, which: Symmetries) -> Vec<usize> {
        (0..self.group().len()).filter(|&symmetry| self.group()[symmetry].is_among(which)).collect()
    }

    /// How they move the cover, for breaking symmetry. `None` if there is no puzzle, or if a wrapped board has so
    /// many slides that it would not pay.
    pub(crate) fn action(&self) -> Result<Option<&Action<'m>>> {
        const MOST_SLID_PLACEMENTS: usize = 1 << 19;
        let slides = self.puzzle().and_then(|puzzle| puzzle.wrap).map_or(0, |wrap| wrap.frame.volume());
        let pays = slides == 0 || slides * self.cover()?.placements().len() <= MOST_SLID_PLACEMENTS;
        self.puzzle().filter(|_| pays).map(|_| self.own_action()).transpose()
    }

    /// The same, where there must be a puzzle.
    pub(crate) fn own_action(&self) -> Result<&Action<'m>> {
        cached(&self.action, || Action::new(self.own_board()?, self.group(), self.meter))
    }

    /// What there is to pack, where there must be a puzzle.
    pub(super) fn task(&self) -> Result<&Task<'m>> {
        cached(&self.task, || Task::surveyed(self.own_puzzle()?, self.meter))
    }

    /// Whether some solution has been found.
    pub(crate) fn is_solved(&self) -> bool {
        self.is_solved.load(Ordering::Relaxed)
    }

    pub(crate) fn mark_solved(&self) {
        self.is_solved.store(true, Ordering::Relaxed);
    }
}

fn cached<T>(slot: &OnceLock<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    slot.get().map_or_else(|| make().map(|made| slot.get_or_init(|| made)), Ok)
}
