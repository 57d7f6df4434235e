//! The search for walls, as a job for the planner.

use super::Walls;
use crate::budget::Meter;
use crate::cover::BoardCover;
use crate::engines::{Engine, Goal, Job, Jobs, Problem, Profile, Progress, Stage, Turn};
use crate::error::Result;
use crate::model::Rule;
use crate::words::{Message, message};

/// Where walls apply, a puzzle that outlasts the first rounds mostly falls to them.
const SHARES: u64 = 12;

pub(crate) struct WallSearch;

struct WallJob<'p> {
    board: &'p BoardCover<'p>,
    meter: &'p Meter,
    /// Set up in the first turn.
    walls: Option<Walls<'p>>,
}

impl Engine for WallSearch {
    fn profile(&self) -> Profile {
        Profile::named("walls", Stage::Cover).complete()
    }

    /// It knows a placement by the sides between its cells.
    fn meets(&self, rule: &dyn Rule) -> bool {
        rule.is_in_cover() && !rule.refines_placements()
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let board = problem.board()?.filter(|board| matches!(goal, Goal::Find) && Walls::suit(board));
        Ok(Vec::from_iter(
            board.map(|board| Box::new(WallJob { board, meter: problem.meter, walls: None }) as _),
        ))
    }
}

impl Job for WallJob<'_> {
    fn describe(&self) -> Message {
        message!(job_walls)
    }

    fn shares(&self) -> u64 {
        SHARES
    }

    fn advance(&mut self, turn: &mut Turn) -> Result<Progress> {
        if self.walls.is_none() {
            self.walls = Walls::new(self.board, self.meter)?;
        }
        let Some(walls) = &mut self.walls else { return Ok(Progress::GivesUp(None)) };
        Progress::of_search(walls.resume(&mut turn.clock(self.meter)))
    }
}
