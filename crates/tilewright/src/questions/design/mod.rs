//! Makes puzzles that have exactly one tiling.

mod cluster;
mod given;
mod invent;
mod rating;
mod tilings;

use fastrand::Rng;
use rustc_hash::FxHashSet;

pub use rating::{Difficulty, Rating};

use super::apart::comes_apart;
use super::count::{count_to_two, is_unique};
use crate::budget::{Budget, Meter};
use crate::error::{Error, Result};
use crate::lattice::{Cell, Grid, Moves, Turn, subtract};
use crate::limits;
use crate::model::{Piece, Puzzle, Tiling};
use crate::plan::verified;
use crate::sorting::Arrange;
use crate::words::message;

/// Candidates are drawn for each design until their pieces add up to about this many.
const PIECES_TRIED: usize = 1_500;
const FEWEST_TRIES: usize = 4;
/// An invented board takes about this many times the work of a choice of given pieces.
const COST_OF_INVENTING: usize = 8;

/// Makes puzzles with one tiling. The same seed and version of Tilewright give the same puzzles.
///
/// ```
/// use tilewright::{Budget, Designer, Puzzle};
///
/// let budget = Budget::default();
/// let designs = Designer::new(1).choose_given(&Puzzle::parse("6x10", "pentominoes")?, &budget)?;
/// assert_eq!(*designs[0].puzzle().count(&budget)?.tilings(), 1);
/// # Ok::<(), tilewright::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Designer {
    seed: u64,
    count: usize,
    difficulty: Option<Difficulty>,
    comes_apart: bool,
}

/// A puzzle with its only tiling.
#[derive(Clone, Debug)]
pub struct Design {
    puzzle: Puzzle,
    tiling: Tiling,
    wrong_moves: u32,
}

impl Design {
    /// Where the count of [wrong moves](Self::wrong_moves) stops.
    pub const MOST_WRONG_MOVES: u32 = rating::MOST_WRONG_MOVES;

    /// The puzzle, with its given pieces.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its only tiling. No turn or mirror image of the board gives a second.
    pub fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    /// The placements that lead nowhere, for a solver who always works on the cell with the fewest
    /// ways to be covered and tries every way.
    pub fn wrong_moves(&self) -> u32 {
        self.wrong_moves
    }

    /// The class of [`Self::wrong_moves`].
    pub fn difficulty(&self) -> Difficulty {
        Difficulty::of(self.wrong_moves)
    }
}

impl Puzzle {
    /// Whether it has just one tiling, and if so how hard that is to find. `None` if it has no tiling.
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn rating(&self, budget: &Budget) -> Result<Option<Rating>> {
        let meter = Meter::start(budget);
        let found = count_to_two(self, &meter)?;
        if !found.is_one() {
            return Ok((!found.is_zero()).then_some(Rating::Several));
        }
        let is_rated = self.cells().len() <= limits::DESIGN_CELLS;
        let wrong_moves = is_rated.then(|| rating::wrong_moves(self, &meter)).transpose()?;
        Ok(Some(Rating::Unique(wrong_moves.map(Difficulty::of))))
    }
}

impl Designer {
    /// The largest set.
    pub const MOST_DESIGNS: usize = limits::DESIGNS;

    /// Makes one puzzle, of any difficulty.
    pub fn new(seed: u64) -> Self {
        Self { seed, count: 1, difficulty: None, comes_apart: false }
    }

    /// Makes a set of up to 1,000, in which no puzzle is another turned or mirrored.
    pub fn with_count(mut self, count: usize) -> Self {
        self.count = count;
        self
    }

    /// Aims for a difficulty. Where a fixed number of tries misses it, the nearest puzzle is taken.
    pub fn with_difficulty(mut self, difficulty: Difficulty) -> Self {
        self.difficulty = Some(difficulty);
        self
    }

    /// Takes only solids whose tiling [comes apart](Puzzle::take_apart), if so.
    pub fn coming_apart(self, comes_apart: bool) -> Self {
        Self { comes_apart, ..self }
    }

    /// Adds given pieces so that one tiling is left, and none of those added can be dropped.
    /// There are no designs if the puzzle has no tiling.
    ///
    /// # Errors
    ///
    /// Also if it finds fewer different puzzles than were asked for.
    pub fn choose_given(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Vec<Design>> {
        let (meter, mut random) = (self.start(puzzle.cells().len(), budget)?, Rng::with_seed(self.seed));
        let Some(mut tilings) = tilings::Random::new(puzzle, random.fork(), &meter)? else {
            return Ok(Vec::new());
        };
        let piece_count = tilings.piece_count();
        self.collect(piece_count, &meter, || {
            given::fewest(puzzle, tilings.next()?, &mut random, &meter).map(Some)
        })
    }

    /// Invents a compact board that the pieces tile in exactly one way.
    /// Each piece needs an exact supply.
    ///
    /// # Errors
    ///
    /// Also if it finds fewer different boards than were asked for.
    pub fn invent_board(&self, grid: Grid, pieces: &[Piece], budget: &Budget) -> Result<Vec<Design>> {
        let inventor = invent::Inventor::new(grid, pieces)?;
        let (meter, mut random) = (self.start(inventor.area(), budget)?, Rng::with_seed(self.seed));
        self.collect(COST_OF_INVENTING * inventor.piece_count(), &meter, || {
            inventor.invent(&mut random, &meter)
        })
    }

    fn start(&self, cells: usize, budget: &Budget) -> Result<Meter> {
        if cells > limits::DESIGN_CELLS {
            return Err(Error::input(message!(design_too_large, limit = limits::DESIGN_CELLS, cells)));
        }
        if !(1..=limits::DESIGNS).contains(&self.count) {
            return Err(Error::input(message!(design_count, limit = limits::DESIGNS)));
        }
        Ok(Meter::start(budget))
    }

    /// `draw` gives `None` when it has searched in vain.
    fn collect(
        &self,
        cost: usize,
        meter: &Meter,
        mut draw: impl FnMut() -> Result<Option<(Puzzle, Tiling)>>,
    ) -> Result<Vec<Design>> {
        let miss = |design: &Design| self.difficulty.map_or(0, |aim| aim.distance(design.wrong_moves));
        let (mut designs, mut near_misses, mut seen) = (Vec::new(), Vec::new(), FxHashSet::default());
        let tries = (PIECES_TRIED / cost.max(1)).max(FEWEST_TRIES);
        while designs.len() < self.count {
            for _ in 0..tries {
                meter.check()?;
                let Some((puzzle, tiling)) = draw()? else { break };
                if seen.insert(likeness(&puzzle))
                    && (!self.comes_apart || comes_apart(&puzzle, &tiling, meter)?)
                {
                    let wrong_moves = rating::wrong_moves(&puzzle, meter)?;
                    let design = Design { tiling: verified(&puzzle, tiling)?, puzzle, wrong_moves };
                    let is_hit = miss(&design) == 0;
                    near_misses.push(design);
                    if is_hit {
                        break;
                    }
                }
            }
            near_misses.arrange_by_key(|design| std::cmp::Reverse(miss(design)));
            let design = near_misses.pop().ok_or_else(|| too_few(designs.len(), self.count))?;
            // Whatever shows a design says that it has one tiling, so this very puzzle is counted.
            if !is_unique(&design.puzzle, meter)? {
                return Err(Error::internal("a design has more than one tiling"));
            }
            designs.push(design);
            meter.progress(designs.len() as f64 / self.count as f64);
        }
        Ok(designs)
    }
}

fn too_few(found: usize, wanted: usize) -> Error {
    Error::input(if found == 0 {
        message!(no_design_found)
    } else {
        message!(too_few_designs, wanted, found)
    })
}

/// The same for two puzzles whose boards and given pieces differ only by a turn, a mirror or a slide.
fn likeness(puzzle: &Puzzle) -> Vec<Vec<Cell>> {
    let image = |turn: Turn| {
        let corner = puzzle.grid.corner(puzzle.cells().iter().map(|&cell| turn.apply(cell)));
        let parts = puzzle.given().iter().map(|given| &given.cells[..]).chain([puzzle.cells()]);
        let moved = |cells: &[Cell]| sorted(cells.iter().map(|&cell| subtract(turn.apply(cell), corner)));
        sorted(parts.map(moved))
    };
    puzzle.grid.turns(Moves::Free).map(image).min().unwrap_or_default()
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort_unstable();
    items
}
