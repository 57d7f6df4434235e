//! Invents a board by laying the pieces against each other.
//!
//! The tightest boards have many tilings. So pieces are moved one at a time, wherever that leaves
//! fewer tilings and the board not much looser. Once one is left, they are moved wherever that
//! makes the board tighter and keeps it so.

use fastrand::Rng;

use super::cluster::{Care, Cluster};
use crate::budget::{Halt, Meter};
use crate::engines::{Goal, Outcome, Problem};
use crate::error::{Error, Result};
use crate::lattice::{Bounds, Cell, Grid, Moves, Turn, subtract};
use crate::model::{Board, Piece, Placement, Puzzle, Tiling};
use crate::plan::Planner;
use crate::random::shuffle;
use crate::words::{message, printable};

const FIRST_LAYING: Care = Care { slack: 0, draws: 8 };
const MOVING: Care = Care { slack: 2, draws: 3 };
/// For each piece: the moves tried to reach one tiling, and then to tighten the board.
const MOVES_TO_THIN: usize = 300;
const MOVES_TO_TIGHTEN: usize = 30;
/// The spread that is allowed grows by its first value over this many moves for each piece.
const MOVES_TO_DOUBLE: usize = 100;
/// Boards with more tilings than this all seem equally bad.
const MANY: usize = 60;
/// A board that takes more work than this is passed over, and a few of those end the search.
const WORK_PER_BOARD: u64 = 200_000_000;
const MOST_UNSETTLED: u32 = 20;

pub(super) struct Inventor<'a> {
    grid: Grid,
    pieces: &'a [Piece],
    moves: Moves,
}

impl<'a> Inventor<'a> {
    pub(super) fn new(grid: Grid, pieces: &'a [Piece]) -> Result<Self> {
        if let Some(piece) = pieces.iter().find(|piece| piece.supply.least != piece.supply.most) {
            let (piece, supply) = (printable(&piece.name), piece.supply.to_string());
            return Err(Error::input(message!(invent_needs_exact_supply, piece, supply)));
        }
        if pieces.iter().all(|piece| piece.supply.most == 0) {
            return Err(Error::input(message!(invent_needs_pieces)));
        }
        let explains = |&moves: &Moves| pieces.iter().all(|piece| piece.has_moves(grid, moves));
        let moves =
            [grid.default_moves(), Moves::Free, Moves::Rotate, Moves::Fixed].into_iter().find(explains);
        Ok(Self { grid, pieces, moves: moves.unwrap_or(grid.default_moves()) })
    }

    pub(super) fn piece_count(&self) -> usize {
        self.pieces.iter().map(|piece| piece.supply.most as usize).sum()
    }

    pub(super) fn area(&self) -> usize {
        self.pieces.iter().map(|piece| piece.size() * piece.supply.most as usize).sum()
    }

    pub(super) fn invent(&self, random: &mut Rng, meter: &Meter) -> Result<Option<(Puzzle, Tiling)>> {
        let copies = |piece: &'a Piece| std::iter::repeat_n(piece, piece.supply.most as usize);
        let mut turns: Vec<&Piece> = self.pieces.iter().flat_map(copies).collect();
        shuffle(&mut turns, random);
        let mut cluster = Cluster { grid: self.grid, placed: Vec::new() };
        for piece in turns {
            meter.check()?;
            cluster.lay(piece, FIRST_LAYING, random);
        }
        let Some(cluster) = self.thinned(cluster, random, meter)? else { return Ok(None) };
        self.puzzle(&self.tightened(cluster, random, meter)?).map(Some)
    }

    fn thinned(
        &self,
        mut cluster: Cluster<'a>,
        random: &mut Rng,
        meter: &Meter,
    ) -> Result<Option<Cluster<'a>>> {
        let (mut flaws, mut spread) = cluster.looseness();
        let first_spread = spread;
        let (mut tilings, mut unsettled) = (self.tilings(&cluster, MANY, meter)?.unwrap_or(MANY), 0);
        let pace = (MOVES_TO_DOUBLE * self.piece_count()) as i128;
        for tried in 0..MOVES_TO_THIN * self.piece_count() {
            if tilings == 1 || unsettled == MOST_UNSETTLED {
                break;
            }
            meter.check()?;
            let Some(moved) = cluster.with_one_moved(MOVING, random) else { continue };
            let (new_flaws, new_spread) = moved.looseness();
            let is_too_loose = new_spread * pace > first_spread * (pace + pace / 20 + tried as i128);
            // Where the count gives no lead, only a looser board is a step ahead.
            let is_idle = tilings == MANY && new_spread <= spread;
            if new_flaws > flaws || is_too_loose || is_idle {
                continue;
            }
            match self.tilings(&moved, MANY.min(tilings + 1), meter)? {
                Some(fewer) if fewer <= tilings => {
                    (cluster, tilings, flaws, spread) = (moved, fewer, new_flaws, new_spread)
                }
                Some(_) => {}
                None => unsettled += 1,
            }
        }
        Ok((tilings == 1).then_some(cluster))
    }

    fn tightened(&self, mut cluster: Cluster<'a>, random: &mut Rng, meter: &Meter) -> Result<Cluster<'a>> {
        let mut looseness = cluster.looseness();
        for _ in 0..MOVES_TO_TIGHTEN * self.piece_count() {
            meter.check()?;
            let Some(moved) = cluster.with_one_moved(MOVING, random) else { continue };
            let new_looseness = moved.looseness();
            if new_looseness < looseness && self.tilings(&moved, 2, meter)? == Some(1) {
                (cluster, looseness) = (moved, new_looseness);
            }
        }
        Ok(cluster)
    }

    /// Turned, if the pieces may be, to have the fewest layers and then the fewest rows.
    fn puzzle(&self, cluster: &Cluster) -> Result<(Puzzle, Tiling)> {
        let cells = cluster.cells();
        let turned = |turn: Turn| cells.iter().map(move |&cell| turn.apply(cell));
        let height = |&turn: &Turn| {
            let [rows, _, layers] = Bounds::around(turned(turn)).sides();
            (layers, rows)
        };
        let turns = self.grid.turns(if self.moves == Moves::Fixed { Moves::Fixed } else { Moves::Rotate });
        let turn = turns.min_by_key(height).unwrap_or(Turn::IDENTITY);
        let corner = self.grid.corner(turned(turn));
        let moved = |&cell: &Cell| subtract(turn.apply(cell), corner);
        let placed = |(piece, cells): &(&Piece, Vec<Cell>)| {
            Placement::new(piece.name.clone(), cells.iter().map(moved).collect())
        };
        let tiling = Tiling::new(self.grid, cluster.placed.iter().map(placed).collect());
        let board = Board::new(self.grid, cells.iter().map(moved).collect(), &[])?;
        Ok((Puzzle::new(self.grid, board, self.pieces.to_vec(), self.moves), tiling))
    }

    /// Counted no further than `most`. `None` if that takes too much work.
    ///
    /// A turned or mirrored tiling counts as another, as it does for whoever solves the puzzle.
    fn tilings(&self, cluster: &Cluster, most: usize, meter: &Meter) -> Result<Option<usize>> {
        let (puzzle, _) = self.puzzle(cluster)?;
        let (problem, mut found) = (Problem::of_puzzle(&puzzle, meter), 0);
        let outcome = Planner::new(&problem).within(WORK_PER_BOARD).show(Goal::List, &mut |_| {
            found += 1;
            if found == most { Err(Halt::Enough) } else { Ok(()) }
        })?;
        Ok((!matches!(outcome, Outcome::Unknown)).then_some(found))
    }
}
