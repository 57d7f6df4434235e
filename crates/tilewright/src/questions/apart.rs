//! Which tilings of a solid come apart, and in how many moves?

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::budget::{Budget, Flow, Halt, Meter};
use crate::cover::BoardCover;
use crate::engines::apart::{Placed, Separator, Solids};
use crate::engines::{Found, Goal, Problem};
use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::model::{Move, Plan, Puzzle, Supply, Tiling, by_name};
use crate::plan::Planner;
use crate::sorting::Arrange;
use crate::symmetry::{OnePerPair, Symmetries};
use crate::verify::plan_flaw;
use crate::words::{Message, message};

/// The threads share out a batch of assemblies. Batches double up to this size.
const LARGEST_BATCH: usize = 1 << 12;
/// Neighbours in a batch have most pieces in common, so a thread takes this part of its share at a time.
const HELPINGS: usize = 16;

/// Which assemblies of a puzzle come apart by straight moves. An assembly is a tiling, up to symmetry.
#[derive(Clone, Debug, Default)]
pub struct Disassembly {
    assemblies: u64,
    solutions: u64,
    best: Option<Plan>,
    stopped_by: Option<Error>,
}

impl Disassembly {
    /// How many were tried, which is all of them unless it was [stopped](Self::stopped_by).
    pub fn assemblies(&self) -> u64 {
        self.assemblies
    }

    /// How many of those come apart.
    pub fn solutions(&self) -> u64 {
        self.solutions
    }

    /// One of the highest [level](Plan::level). It has passed a verifier that shares nothing with the search.
    pub fn best(&self) -> Option<&Plan> {
        self.best.as_ref()
    }

    /// The limit that came before the last assembly.
    pub fn stopped_by(&self) -> Option<&Error> {
        self.stopped_by.as_ref()
    }

    /// One line with its numbers.
    pub fn summary_message(&self) -> Message {
        let found =
            message!(assemblies_and_solutions, assemblies = self.assemblies, solutions = self.solutions);
        let found = match &self.best {
            Some(plan) => message!(solutions_with_level, found, level = plan.level_message()),
            None => found,
        };
        if self.stopped_by.is_some() { message!(assemblies_so_far, found) } else { found }
    }
}

impl Puzzle {
    /// Tries to take every assembly apart. A limit that comes after the first gives what there is so far.
    ///
    /// ```
    /// let soma = tilewright::Puzzle::parse("3x3x3", "soma")?.take_apart(&Default::default())?;
    /// assert_eq!((soma.assemblies(), soma.solutions(), soma.best().unwrap().level()), (240, 240, 1));
    /// # Ok::<(), tilewright::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Also if the grid is neither cubes nor prisms, the board is wrapped, or a tiling may have over 64 pieces.
    pub fn take_apart(&self, budget: &Budget) -> Result<Disassembly> {
        let mut found = Disassembly::default();
        match try_assemblies(self, u64::MAX, &Meter::start(budget), &mut found) {
            Err(limit)
                if found.assemblies > 0
                    && !matches!(limit.kind(), ErrorKind::Input | ErrorKind::Internal) =>
            {
                found.stopped_by = Some(limit);
            }
            ending => ending?,
        }
        found.verified(self)
    }

    /// The same, but it stops at the first assembly that comes apart.
    pub fn solve_apart(&self, budget: &Budget) -> Result<Disassembly> {
        let mut found = Disassembly::default();
        try_assemblies(self, 1, &Meter::start(budget), &mut found)?;
        found.verified(self)
    }

    pub(crate) fn check_for_taking_apart(&self) -> Result<()> {
        let (mut room, mut count) = (self.cells().len(), 0);
        let mut stock = Vec::from_iter(self.pieces.iter().map(|piece| (piece.size(), piece.supply)));
        stock.arrange_by_key(|&(size, _)| size);
        let due = |&(size, supply): &(usize, Supply)| (size, supply.least as usize);
        let spare = |&(size, supply): &(usize, Supply)| (size, (supply.most - supply.least) as usize);
        for (size, copies) in stock.iter().map(due).chain(stock.iter().map(spare)) {
            let copies = copies.min(room / size);
            (room, count) = (room - copies * size, count + copies);
        }
        Err(Error::input(if self.grid.axes().is_empty() {
            message!(apart_on_other_grid, grid = self.grid.name())
        } else if self.wrap.is_some() {
            message!(apart_when_wrapped)
        } else if count > limits::APART_PIECES {
            message!(apart_past_pieces, count, limit = limits::APART_PIECES)
        } else if self.board.bounds().sides().iter().any(|&side| side > limits::APART_SIDE) {
            message!(apart_past_side, limit = limits::APART_SIDE)
        } else {
            return Ok(());
        }))
    }
}

impl Disassembly {
    fn verified(self, puzzle: &Puzzle) -> Result<Self> {
        // The budget may be spent, and this takes no time beside the search.
        let meter = Meter::start(&Budget::default());
        match self.best.as_ref().map(|plan| plan_flaw(puzzle, plan, &meter)).transpose()?.flatten() {
            Some(flaw) => Err(Error::internal(format!("the plan found is wrong: {flaw}"))),
            None => Ok(self),
        }
    }
}

/// Whether one tiling does.
pub(super) fn comes_apart(puzzle: &Puzzle, tiling: &Tiling, meter: &Meter) -> Result<bool> {
    puzzle.check_for_taking_apart()?;
    let (mut solids, numbers) = (Solids::new(puzzle.grid, puzzle.cells()), by_name(&puzzle.pieces));
    let pieces =
        Vec::from_iter(tiling.placements.iter().map(|own| solids.place(numbers[own.piece()], &own.cells)));
    Ok(Separator::new(puzzle, &solids, meter).moves(&pieces)?.is_some())
}

/// Goes on until there are `enough` solutions.
fn try_assemblies(puzzle: &Puzzle, enough: u64, meter: &Meter, found: &mut Disassembly) -> Result<()> {
    puzzle.check_for_taking_apart()?;
    let (problem, part) = (Problem::of_puzzle(puzzle, meter), puzzle.mirrorable_part(Some(Symmetries::All))?);
    if Planner::new(&problem).is_plainly_impossible()? {
        return Ok(());
    }
    let (board, pairs) = (problem.own_board()?, part.as_ref().map(OnePerPair::new));
    let (mut solids, mut placed) = (Solids::new(puzzle.grid, puzzle.cells()), Vec::new());
    for placement in board.cover.placements().take_while(|&placement| board.piece(placement).is_some()) {
        meter.check()?;
        let cells = Vec::from_iter(board.cover.cells(placement).iter().map(|&cell| board.site(cell)));
        placed.extend(board.piece(placement).map(|piece| solids.place(piece, &cells)));
    }
    let given = Vec::from_iter(puzzle.given().iter().map(|given| solids.place(given.piece, &given.cells)));
    let separators =
        (0..meter.threads()).map(|_| Mutex::new(Separator::new(puzzle, &solids, meter))).collect();
    let mut trial = Trial { board, placed, given, separators, batch: Vec::new(), enough, found, meter };
    let mut size = 1;
    let listed = Planner::new(&problem).show(Goal::Classes, &mut |shown| {
        let Found::Placements(solution) = shown else {
            return Err(Halt::Failed(Error::internal("no placements")));
        };
        if pairs.as_ref().is_none_or(|pairs| pairs.accepts(&board.tiling(&solution))) {
            trial.add(&solution);
        }
        if trial.batch.len() < size {
            return Ok(());
        }
        size = if meter.threads() > 1 { LARGEST_BATCH.min(2 * size) } else { 1 };
        trial.work_off()
    });
    listed.and_then(|_| Halt::settle(trial.work_off())).map(drop)
}

/// The assemblies that wait to be taken apart, and what has been found.
struct Trial<'a> {
    board: &'a BoardCover<'a>,
    /// For each placement of a piece. Those of gaps come after them.
    placed: Vec<Placed>,
    given: Vec<Placed>,
    separators: Vec<Mutex<Separator<'a>>>,
    /// The placements of the pieces of each assembly, in ascending order.
    batch: Vec<Vec<u32>>,
    enough: u64,
    found: &'a mut Disassembly,
    meter: &'a Meter,
}

impl Trial<'_> {
    fn add(&mut self, solution: &[u32]) {
        let mut pieces =
            Vec::from_iter(solution.iter().copied().filter(|&at| (at as usize) < self.placed.len()));
        pieces.sort_unstable();
        self.batch.push(pieces);
    }

    fn work_off(&mut self) -> Flow {
        let (batch, next) = (std::mem::take(&mut self.batch), AtomicUsize::new(0));
        let helping = batch.len().div_ceil(HELPINGS * self.separators.len());
        let work = |separator: &Mutex<Separator>| {
            let (mut separator, mut done) = (separator.lock().expect("no thread panics"), Vec::new());
            let firsts = std::iter::repeat_with(|| next.fetch_add(helping, Ordering::Relaxed));
            for at in firsts
                .take_while(|&first| first < batch.len())
                .flat_map(|first| first..batch.len().min(first + helping))
            {
                let own = batch[at].iter().map(|&placement| self.placed[placement as usize]);
                done.push((at, separator.moves(&Vec::from_iter(self.given.iter().copied().chain(own)))));
                if done.last().is_some_and(|(_, moves)| moves.is_err()) {
                    break;
                }
            }
            done
        };
        let threads = Vec::from_iter(self.separators.iter().take(batch.len()));
        let done = self.meter.with_pool(threads.len() > 1, |pool| pool.map(threads, work));
        let (mut done, mut failure) = (Vec::from_iter(done.into_iter().flatten()), Ok(()));
        done.arrange_by_key(|&(at, _)| at);
        for (at, moves) in done {
            match moves {
                Ok(moves) => self.record(&batch[at], moves)?,
                Err(error) => failure = Err(Halt::Failed(error)),
            }
        }
        failure
    }

    fn record(&mut self, assembly: &[u32], moves: Option<Vec<Move>>) -> Flow {
        self.found.assemblies += 1;
        let Some(moves) = moves else { return Ok(()) };
        self.found.solutions += 1;
        let puzzle = self.board.puzzle;
        if self.found.best.as_ref().is_none_or(|best| best.levels() < Move::levels(&moves)) {
            let own = assembly.iter().filter_map(|&placement| self.board.placement(placement));
            let mut plan = Plan::new(puzzle.grid, puzzle.given_placements().chain(own).collect(), moves);
            plan.tiling = puzzle.named(plan.tiling);
            self.found.best = Some(plan);
        }
        if self.found.solutions < self.enough { Ok(()) } else { Err(Halt::Enough) }
    }
}
