//! Where the costs are small and of one sign, their sum is one more item of the cover. Its supply asks for a solution
//! that beats the best so far, and the engines that `solve` has find one or refute it. SAT is often the one that does.

use super::{NO_TILING, Record};
use crate::cover::{BoardCover, Cover, Use};
use crate::engines::{Engine, Goal, Jobs, Outcome, Problem, Profile, Stage, Turn, job};
use crate::error::Result;
use crate::model::Supply;
use crate::words::message;

const DEAREST: u64 = 16;
/// Those engines may overrun, so they get only this part of a turn.
const PARTS_OF_A_TURN: u64 = 4;

pub(crate) struct Cheaper;

impl Engine for Cheaper {
    fn profile(&self) -> Profile {
        Profile::named("sat", Stage::Cover)
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let Goal::Best(record) = goal else { return Ok(Vec::new()) };
        let board = problem.own_board()?;
        let costs = record.costs.of_placements(board);
        let gains = costs.iter().any(|&cost| cost < 0);
        if costs.iter().any(|&cost| cost.unsigned_abs() > DEAREST || gains && cost > 0) {
            return Ok(Vec::new());
        }
        let advance = move |turn: &mut Turn| {
            while !record.is_settled() {
                let sum = match record.cost() {
                    NO_TILING => Supply::ANY,
                    cost if gains => Supply::at_least((1 - cost) as u32),
                    cost => Supply { least: 0, most: (cost - 1).max(0) as u32 },
                };
                let times = |placement: u32| Some(costs[placement as usize].unsigned_abs() as u32);
                let (supplies, before) = ([&board.cover.supplies[..], &[sum]].concat(), record.cost());
                match solve_part(board, supplies, &times, record, turn, turn.work / PARTS_OF_A_TURN)? {
                    Outcome::Unknown => break,
                    _ if record.cost() < before => {}
                    // There is none, or the best so far costs nothing.
                    _ => record.raise(NO_TILING, "solver"),
                }
            }
            Ok(record.progress(true))
        };
        Ok(vec![job(message!(best_method, method = "solver"), advance)])
    }
}

/// Solves the cover with other supplies, and offers the tiling to the record. It has only the placements for which
/// `times` says how often they use the last item, which may be a new one.
pub(super) fn solve_part(
    board: &BoardCover,
    supplies: Vec<Supply>,
    times: &dyn Fn(u32) -> Option<u32>,
    record: &Record,
    turn: &Turn,
    work: u64,
) -> Result<Outcome> {
    let (cover, item) = (&board.cover, supplies.len() as u32 - 1);
    let _memory = record
        .meter
        .reserve(12 * cover.size() + 200 * cover.placements().len(), || message!(memory_placements))?;
    let (mut part, mut kept) = (Cover::new(cover.grid, cover.sites.clone(), supplies), Vec::new());
    part.local_items.clone_from(&cover.local_items);
    for placement in cover.placements() {
        let Some(times) = times(placement) else { continue };
        let uses = cover.uses(placement).iter().copied().chain((times > 0).then_some(Use { item, times }));
        part.add(cover.cells(placement), &Vec::from_iter(uses));
        kept.resize(part.placements().len(), placement);
    }
    let outcome = (turn.answer_part)(&Problem::of_cover(&part, record.meter), Goal::Find, work)?;
    if let Outcome::Solution(solution) = &outcome {
        let solution = Vec::from_iter(solution.iter().map(|&placement| kept[placement as usize]));
        record.offer(board.tiling(&solution), "solver");
    }
    Ok(outcome)
}
