//! Gives every method its turn, in rounds of growing effort. Effort is counted in work, so a run
//! that ends by itself ends the same way everywhere.

mod exact;
mod start;
mod whole;

use fastrand::Rng;

use super::beam::STATE_WORK;
use super::bound::{self, Weights};
use super::boxes::Boxes;
use super::partial::Partial;
use super::standing::Standing;
use super::task::{Laid, Task};
use super::{periodic, windows};
use crate::budget::Meter;
use crate::error::Result;

/// The work that each method gets in the first round, and how it grows.
const FIRST_EFFORT: u64 = 2_000_000;
const GROWTH: u64 = 4;
/// How many rounds there are when there is no time limit.
const ROUNDS: u32 = 6;
/// Later rounds take no more than this one, and differ only in their random choices.
const HARDEST_ROUND: u32 = 12;
/// A board with more cells than this is also packed from small boxes and repeating patterns.
const SMALL_BOARD: usize = 150;

pub(super) fn run(standing: &mut Standing, meter: &Meter) -> Result<()> {
    let mut task = Task::new(standing.puzzle);
    let Some(pieces) = start::start(&mut task, standing, meter)? else { return Ok(()) };
    let task = &task;
    let mut rounds = Rounds {
        task,
        standing,
        meter,
        pieces,
        guide: None,
        boxes: Boxes::default(),
        #[cfg(feature = "lp")]
        programs: bound::Programs::new(task),
        random: Rng::with_seed(0),
        idle_windows: 0,
        unrefuted: None,
        state_work: STATE_WORK + 4 * task.oriented_cells(),
        round: 0,
    };
    rounds.take_turns(&[Rounds::greedily, Rounds::colourings, Rounds::patterns])?;
    while !rounds.standing.is_settled() && (rounds.round < ROUNDS || meter.share_of_time().is_some()) {
        rounds.take_turns(&[
            Rounds::boxes,
            Rounds::beam,
            Rounds::windows,
            #[cfg(feature = "lp")]
            Rounds::linear_programs,
            Rounds::solver,
            Rounds::refutation,
            Rounds::exhaustively,
        ])?;
        rounds.round = rounds.round.saturating_add(1);
    }
    Ok(())
}

struct Rounds<'a, 'b> {
    task: &'a Task<'a>,
    standing: &'a mut Standing<'b>,
    meter: &'a Meter,
    /// As full as the best packing, which windows move on from.
    pieces: Vec<Laid>,
    /// The weights that know most about where empty cells belong.
    guide: Option<Weights>,
    boxes: Boxes,
    #[cfg(feature = "lp")]
    programs: bound::Programs,
    /// For how many rounds windows have found nothing, which lessens their share.
    idle_windows: u32,
    /// The work of the last beam, for each state that it had room for.
    state_work: u64,
    /// The last bound that repeating weights failed to refute.
    unrefuted: Option<usize>,
    random: Rng,
    round: u32,
}

impl Rounds<'_, '_> {
    fn take_turns(&mut self, methods: &[fn(&mut Self) -> Result<()>]) -> Result<()> {
        for (turn, method) in methods.iter().enumerate() {
            if !self.standing.is_settled() {
                self.meter.check()?;
                let rounds_done = f64::from(self.round) + turn as f64 / methods.len() as f64;
                let share_of_work = (GROWTH as f64).powf(rounds_done - f64::from(ROUNDS));
                self.meter.progress(self.meter.share_of_time().unwrap_or(share_of_work));
                method(self)?;
            }
        }
        Ok(())
    }

    fn effort(&self) -> u64 {
        FIRST_EFFORT * GROWTH.pow(self.round.min(HARDEST_ROUND))
    }

    fn offer(&mut self, pieces: Vec<Laid>, method: &str) {
        if self.standing.offer(self.task, &pieces, method, self.meter) {
            (self.pieces, self.idle_windows) = (pieces, 0);
        }
    }

    /// Keeps those of the pieces that fit, and adds any more that do.
    fn offer_filled(&mut self, pieces: &[Laid], variant: usize, method: &str) -> Result<()> {
        let mut partial = Partial::new(self.task, pieces);
        let filled = partial.fill_greedily(variant, self.meter);
        self.offer(partial.pieces(), method);
        filled
    }

    fn greedily(&mut self) -> Result<()> {
        let variants = self.task.kinds.iter().map(|kind| kind.orientations.len()).max().unwrap_or(0);
        for variant in 1..variants.min(1 + (100_000_000 / (1 + self.task.look_ups())) as usize) {
            if !self.standing.is_settled() {
                self.offer_filled(&[], variant, "a greedy scan")?;
            }
        }
        Ok(())
    }

    fn colourings(&mut self) -> Result<()> {
        let Standing { covered, bound, .. } = &*self.standing;
        if let Some((bound, weights)) = bound::by_colouring(self.task, *covered, bound.cells, self.meter)? {
            self.standing.limit(bound, "a colouring", self.meter);
            self.guide = Some(weights);
        }
        Ok(())
    }

    fn patterns(&mut self) -> Result<()> {
        let task = self.task;
        if task.live.len() <= SMALL_BOARD {
            return Ok(());
        }
        let mut tries = 2 + 300_000 / task.live.len().max(task.look_ups() as usize / 40).max(3_000);
        for pattern in periodic::patterns(task) {
            for shift in pattern.shifts(task) {
                if tries == 0 || self.standing.is_settled() {
                    return Ok(());
                }
                tries -= 1;
                self.offer_filled(&pattern.spread(task, shift), 0, "a repeating pattern")?;
            }
        }
        Ok(())
    }

    fn boxes(&mut self) -> Result<()> {
        // The number of boxes, their cells and the width of the beam all grow with the volume.
        let per_cube = (20 + self.task.oriented_cells() / 2) * [1, 4][self.task.axes() - 2];
        let volume = (1..).take_while(|volume| volume * volume * volume * per_cube <= self.effort()).count();
        if self.task.live.len() > SMALL_BOARD.max(2 * volume) && volume >= self.task.largest_size() {
            let pieces = self.boxes.pack(self.task, volume, self.meter)?;
            if !pieces.is_empty() {
                self.offer_filled(&pieces, 0, "cutting the board into boxes")?;
            }
        }
        Ok(())
    }

    fn windows(&mut self) -> Result<()> {
        let mut partial = Partial::new(self.task, &self.pieces);
        let (goal, effort) = (self.standing.bound.cells, self.effort() >> self.idle_windows.min(2));
        let improved = windows::improve(&mut partial, goal, self.round, effort, &mut self.random, self.meter);
        self.pieces = partial.pieces();
        let has_helped = self.standing.offer(self.task, &self.pieces, "packing windows again", self.meter);
        self.idle_windows = if has_helped { 0 } else { self.idle_windows.saturating_add(1) };
        improved
    }

    #[cfg(feature = "lp")]
    fn linear_programs(&mut self) -> Result<()> {
        while !self.standing.is_settled()
            && let Some((bound, weights)) =
                self.programs.next(self.task, self.effort(), self.standing.bound.cells, self.meter)?
        {
            self.standing.limit(bound, "a linear program", self.meter);
            self.guide = Some(weights);
        }
        Ok(())
    }
}
