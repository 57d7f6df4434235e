//! What is left to cover, and what there is to cover it with.

use num_integer::Integer;

use crate::budget::{Flow, WorkClock};
use crate::lattice::Shape;
use crate::model::{Placer, Puzzle, Supply, area};

/// The work of looking up one cell.
pub(super) const LOOK_UP: u64 = 3;
/// With more sorts of spare copies than this, their sizes are not compared pair by pair.
const FEW_FILLERS: usize = 32;

/// A piece, or the cells that stay empty, which count as pieces of one cell.
pub(super) struct Filler {
    pub(super) sort: Sort,
    pub(super) size: i64,
    pub(super) least: i64,
    pub(super) most: i64,
    /// The cells of one placement. None if it fits nowhere.
    pub(super) example: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    Piece(usize),
    Gap,
    OptionalCell,
}

pub(super) struct Stock<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) placer: Placer<'a>,
    pub(super) area: i64,
    /// Those that a tiling could use, with their supplies narrowed to what the area allows.
    pub(super) fillers: Vec<Filler>,
    /// Those that fit nowhere on the board.
    pub(super) misfits: Vec<Filler>,
    /// Those that fit, but that no choice with the right area includes.
    pub(super) left_over: Vec<Filler>,
    one_cell: [Shape; 1],
}

impl Filler {
    pub(super) fn spare(&self) -> i64 {
        self.most - self.least
    }
}

impl<'a> Stock<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, clock: &mut WorkClock) -> Flow<Self> {
        let (area, supplies) = puzzle.open_stock();
        let (placer, one_cell) = (Placer::new(puzzle), [Shape::any_cell()]);
        let mut stock = Self {
            puzzle,
            placer,
            area: area as i64,
            fillers: Vec::new(),
            misfits: Vec::new(),
            left_over: Vec::new(),
            one_cell,
        };
        let sorts = (0..puzzle.pieces.len()).map(Sort::Piece).chain([Sort::Gap, Sort::OptionalCell]);
        for (sort, (size, supply)) in sorts.zip(supplies).filter(|(_, (_, supply))| supply.most > 0) {
            let (least, most) = (supply.least.into(), supply.most.into());
            let mut filler = Filler { sort, size: size as i64, least, most, example: Vec::new() };
            filler.example = stock.find_placement(&filler, clock, |_| true)?;
            if filler.example.is_empty() { &mut stock.misfits } else { &mut stock.fillers }.push(filler);
        }
        Ok(stock)
    }

    /// Whether the pieces that fit on the board can have its area, and no other piece is needed.
    pub(super) fn has_the_area(&self) -> bool {
        let supply =
            |it: &Filler| (it.size as usize, Supply { least: it.least as u32, most: it.most as u32 });
        self.misfits.iter().all(|misfit| misfit.least == 0)
            && area::can_total(&Vec::from_iter(self.fillers.iter().map(supply)), self.area as usize)
    }

    /// Whether a piece may leave the board at one edge and come back at another.
    pub(super) fn has_seams(&self) -> bool {
        self.puzzle.rules.iter().any(|rule| !rule.only_takes_away())
    }

    /// The area that is left once every filler has its least count.
    pub(super) fn rest(&self) -> i64 {
        self.area - self.fillers.iter().map(|filler| filler.least * filler.size).sum::<i64>()
    }

    /// Drops counts that cannot be part of the area. It must be known that some counts can.
    pub(super) fn narrow(&mut self) {
        for _ in 0..2 {
            let rest = self.rest();
            self.fillers.iter_mut().for_each(|it| it.most = it.most.min(it.least + rest / it.size));
            let surplus = self.fillers.iter().map(|it| it.most * it.size).sum::<i64>() - self.area;
            self.fillers.iter_mut().for_each(|it| it.least = it.least.max(it.most - surplus / it.size));
            let flexible = Vec::from_iter((0..self.fillers.len()).filter(|&n| self.fillers[n].spare() > 0));
            for &number in flexible.iter().filter(|_| flexible.len() <= FEW_FILLERS) {
                let others = flexible.iter().filter(|&&other| other != number);
                let unit = others.fold(0, |unit: i64, &other| unit.gcd(&self.fillers[other].size));
                let rest = self.rest();
                let filler = &mut self.fillers[number];
                let (least, size) = (filler.least, filler.size);
                let suits = |count: &i64| unit == 0 || (rest - (count - least) * size) % unit == 0;
                filler.least = (least..=filler.most).find(suits).unwrap_or(least);
                filler.most = (least..=filler.most).rfind(suits).unwrap_or(filler.most);
            }
        }
        self.left_over = self.fillers.extract_if(.., |filler| filler.most == 0).collect();
    }

    /// The orientations of a filler that are no larger than the board.
    pub(super) fn shapes(&self, filler: &Filler) -> impl Iterator<Item = &Shape> + use<'_, 'a> {
        let all = match filler.sort {
            Sort::Piece(piece) => &self.puzzle.pieces[piece].orientations[..],
            Sort::Gap | Sort::OptionalCell => &self.one_cell,
        };
        all.iter().filter(|shape| self.placer.most_positions(shape) > 0)
    }

    /// Whether the filler can lie with its first cell on `origin`. If so, `cells` gets the numbers of its cells.
    #[inline]
    pub(super) fn place(&self, filler: &Filler, shape: &Shape, origin: usize, cells: &mut Vec<u32>) -> bool {
        let board = &self.puzzle.board;
        if let Sort::Piece(piece) = filler.sort {
            return self.placer.lay(piece, shape, board.cells()[origin], cells);
        }
        cells.clear();
        cells.push(origin as u32);
        self.placer.open[origin] && board.is_optional(origin) == (filler.sort == Sort::OptionalCell)
    }

    /// Shows `visit` the cells of every placement of a filler.
    pub(super) fn each_placement(
        &self,
        filler: &Filler,
        clock: &mut WorkClock,
        mut visit: impl FnMut(&[u32]),
    ) -> Flow {
        self.find_placement(filler, clock, |cells| {
            visit(cells);
            false
        })
        .map(drop)
    }

    /// The cells of the first placement that is wanted. There are none if none is.
    fn find_placement(
        &self,
        filler: &Filler,
        clock: &mut WorkClock,
        mut is_wanted: impl FnMut(&[u32]) -> bool,
    ) -> Flow<Vec<u32>> {
        let mut cells = Vec::new();
        for shape in self.shapes(filler) {
            // On a Möbius strip, starting a piece on each cell would miss some of its placements.
            if let (Sort::Piece(piece), true) = (filler.sort, self.has_seams()) {
                let pause =
                    |tries: usize| clock.spend(LOOK_UP * (tries * (1 + shape.size())) as u64).map_err(Err);
                let visit = |cells: &[u32]| if is_wanted(cells) { Err(Ok(cells.to_vec())) } else { Ok(()) };
                match self.placer.each(piece, shape, pause, visit) {
                    Ok(()) => continue,
                    Err(end) => return end,
                }
            }
            for origin in 0..self.placer.open.len() {
                if self.place(filler, shape, origin, &mut cells) && is_wanted(&cells) {
                    return Ok(cells);
                }
                clock.spend(LOOK_UP * (1 + cells.len() as u64))?;
            }
        }
        Ok(Vec::new())
    }
}
