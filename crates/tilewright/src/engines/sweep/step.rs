//! Works out one step from a layout: its moves, and the guards on the states that they lead to.

use rustc_hash::FxHashSet;

use super::account::Account;
use super::counters::Fate;
use super::diagram::Diagram;
use super::guard::{CELLS_PER_GUARD, Guard, MOST_WAYS, Need};
use super::image::image;
use super::layout::{Layout, TALLY_LEVEL, Task};
use super::relation::{Op, Ops, Relation};
use super::schedule::Halves;
use crate::budget::Flow;
use crate::sorting::Arrange;

/// Cells with more placements than this are seldom stuck, and slow to guard.
const MOST_PLACEMENTS_GUARDED: usize = 20_000;
const WORK_PER_STEP: u64 = 2_000;
const WORK_PER_MOVE: u64 = 1_000;

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Step {
    pub(super) relation: Relation,
    /// Charts a few states more than can be reached, which makes for a far smaller diagram.
    looser: Option<Relation>,
    /// At least the number of moves.
    pub(super) move_count: usize,
    guards: Vec<Guard>,
}

impl Step {
    pub(super) fn new(layout: &Layout, step: usize) -> Self {
        // A cell can get stuck only if the step decides or blocks one of its placements.
        let covering = cells_of(layout, placements(layout, step).iter().copied())
            .into_iter()
            .map(|cell| layout.covering.get(cell as usize));
        let blocked =
            covering.filter(|covering| covering.len() <= MOST_PLACEMENTS_GUARDED).flatten().copied();
        let cells = cells_of(
            layout,
            blocked.filter(|&placement| layout.step_of_placement[placement as usize] as usize >= step),
        );
        let needs: Vec<Need> = cells.into_iter().filter_map(|cell| need(layout, cell, step)).collect();
        Self {
            relation: relation(layout, step, false),
            looser: looser(layout, step),
            move_count: placements(layout, step).len() + 2,
            guards: needs.chunks(CELLS_PER_GUARD).map(Guard::new).collect(),
        }
    }

    pub(super) fn work_to_make(&self) -> u64 {
        WORK_PER_STEP + WORK_PER_MOVE * self.move_count as u64
    }

    pub(super) fn bytes(&self) -> usize {
        self.relation.bytes() + self.guards.iter().map(Guard::bytes).sum::<usize>()
    }

    pub(super) fn after(&self, states: &Diagram, account: &mut Account) -> Flow<Diagram> {
        let reached = image(&[states], self.looser.as_ref().unwrap_or(&self.relation), account)?;
        self.guards.iter().try_fold(reached, |states, guard| guard.filter(&states, account))
    }
}

fn cells_of(layout: &Layout, placements: impl Iterator<Item = u32>) -> Vec<u32> {
    let cells: FxHashSet<u32> =
        placements.flat_map(|placement| layout.cover.cells(placement)).copied().collect();
    let mut cells = Vec::from_iter(cells);
    cells.sort_unstable();
    cells
}

pub(super) fn placements<'a>(layout: &'a Layout, step: usize) -> &'a [u32] {
    match layout.steps[step] {
        Task::Place(turn) => layout.schedule.steps.get(turn),
        Task::Tally(_) => &[],
    }
}

/// The moves are the step's [`placements`], and then making none of them.
pub(super) fn relation(layout: &Layout, step: usize, named: bool) -> Relation {
    if let Task::Tally(counter) = layout.steps[step] {
        let (counter, level, _) = layout.counters[counter];
        let one_more = (TALLY_LEVEL, Op::Add { times: 1, top: u32::MAX, saturates: false });
        let moves = [vec![one_more, (level, counter.clear(0, 0))], vec![(level, counter.clear(1, u32::MAX))]];
        return Relation::new(&moves, &[], named);
    }
    let placed = placements(layout, step).iter().map(|&placement| ops(layout, placement, step));
    let moves: Vec<Ops> = placed.chain([Ops::new()]).collect();
    Relation::new(&moves, &finish(layout, step), named)
}

/// The same for some of the placements, where `None` is to make none.
pub(super) fn relation_of(layout: &Layout, step: usize, moves: &[Option<u32>]) -> Relation {
    let moves = moves.iter().map(|made| made.map_or(Ops::new(), |placement| ops(layout, placement, step)));
    Relation::new(&Vec::from_iter(moves), &finish(layout, step), false)
}

/// The relation in which a piece may be counted as any of its kin. Then every frontier has every mix of its area.
fn looser(layout: &Layout, step: usize) -> Option<Relation> {
    let kin =
        Vec::from_iter(layout.counters.iter().filter_map(|(counter, level, _)| Some((counter.kin?, *level))));
    if kin.len() < 2 {
        return None;
    }
    let mut moves = vec![Ops::new()];
    for own in placements(layout, step).iter().map(|&placement| ops(layout, placement, step)) {
        for (at, (level, _)) in own.iter().enumerate() {
            let size = kin.iter().find(|kin| kin.1 == *level).map(|kin| kin.0);
            for &(_, other) in
                kin.iter().filter(|kin| Some(kin.0) == size && own.iter().all(|op| op.0 != kin.1))
            {
                let mut changed = own.clone();
                changed[at].0 = other;
                changed.sort_unstable();
                moves.push(changed);
            }
        }
        moves.push(own);
    }
    Some(Relation::new(&moves, &finish(layout, step), false))
}

/// The cells as a set of bits for each level.
fn by_level(layout: &Layout, cells: &[u32], step: usize) -> Vec<(u32, u64)> {
    let mut sets: Vec<(u32, u64)> = Vec::with_capacity(cells.len());
    for slot in cells.iter().map(|&cell| layout.slot(cell, step)) {
        match sets.iter_mut().find(|set| set.0 == slot.level) {
            Some(set) => set.1 |= 1 << slot.bit,
            None => sets.push((slot.level, 1 << slot.bit)),
        }
    }
    sets
}

fn ops(layout: &Layout, placement: u32, step: usize) -> Ops {
    let lanes = by_level(layout, layout.cover.cells(placement), step);
    let counted = layout.cover.uses(placement).iter().filter_map(|used| {
        let (counter, level, _) = layout.counters[layout.counter_of_item[used.item as usize]?];
        Some((level, counter.add(used.times)))
    });
    let mut ops: Ops =
        lanes.into_iter().map(|(level, cells)| (level, Op::Fill(cells))).chain(counted).collect();
    ops.sort_unstable();
    ops
}

/// Settles the cells and items that no later step can use.
fn finish(layout: &Layout, step: usize) -> Ops {
    let retire = |(level, full): (u32, u64)| {
        (level, Op::Retire { full, shift: layout.dropped(level, step + 1) - layout.dropped(level, step) })
    };
    let mut ops: Ops = by_level(layout, layout.ending.get(step), step).into_iter().map(retire).collect();
    for used in placements(layout, step).iter().flat_map(|&placement| layout.cover.uses(placement)) {
        if let Some(counter) = layout.counter_of_item[used.item as usize]
            && let (counter, level, life) = layout.counters[counter]
            && counter.fate == Fate::Cleared
            && life.last as usize == step
        {
            ops.push((level, counter.clear(0, u32::MAX)));
        }
    }
    ops.sort_unstable();
    ops.dedup();
    ops
}

/// Takes a state after the middle to the state after the top whose mirror image completes it.
pub(super) fn reflection(layout: &Layout, halves: Halves) -> Relation {
    let reflect = |level: u32| {
        let settled = layout.dropped(level, halves.top) + layout.dropped(level, halves.middle);
        (level, Op::Reflect { cells: layout.lane_length(level).saturating_sub(settled) })
    };
    Relation::new(&[(0..layout.level_count() as u32).map(reflect).collect()], &[], false)
}

/// The ways in which steps after `step` can cover a cell; `None` if there is nothing to guard.
///
/// Where there are too many ways, it looks at fewer neighbours, which can only keep more states.
fn need(layout: &Layout, cell: u32, step: usize) -> Option<Need> {
    let covering = layout.covering.get(cell as usize);
    if layout.lives[cell as usize].last as usize <= step || covering.len() > MOST_PLACEMENTS_GUARDED {
        return None;
    }
    let mut neighbours: Vec<(u32, u32)> = Vec::new();
    let mut sets = Vec::with_capacity(covering.len());
    for &placement in
        covering.iter().filter(|&&placement| layout.step_of_placement[placement as usize] as usize > step)
    {
        let mut set = 0u64;
        let is_live = |&&other: &&u32| other != cell && layout.lives[other as usize].first as usize <= step;
        for &other in layout.cover.cells(placement).iter().filter(is_live) {
            let index = neighbours.iter().position(|known| known.0 == other).unwrap_or(neighbours.len());
            if index == neighbours.len() && index < 64 {
                neighbours.push((other, 0));
            }
            if let Some((_, uses)) = neighbours.get_mut(index) {
                *uses += 1;
                set |= 1 << index;
            }
        }
        if set == 0 {
            return None;
        }
        sets.push(set);
    }
    let mut by_use: Vec<usize> = (0..neighbours.len()).collect();
    by_use.arrange_by_key(|&index| std::cmp::Reverse(neighbours[index].1));
    let ways = [64, 12, 8, 6].into_iter().find_map(|seen| {
        let seen = by_use.iter().take(seen).fold(0, |seen, index| seen | 1u64 << index);
        least_sets(sets.iter().map(|set| set & seen).collect())
    })?;
    let slot = |cell: u32| layout.slot(cell, step + 1);
    (!ways.contains(&0)).then(|| Need {
        cell: slot(cell),
        neighbours: neighbours.iter().map(|known| slot(known.0)).collect(),
        ways,
    })
}

/// The sets that contain no other, unless there are too many.
fn least_sets(mut sets: Vec<u64>) -> Option<Vec<u64>> {
    let mut least = Vec::new();
    while let Some(&smallest) = sets.iter().min_by_key(|set| set.count_ones()) {
        if least.len() == MOST_WAYS {
            return None;
        }
        least.push(smallest);
        sets.retain(|set| set & smallest != smallest);
    }
    Some(least)
}
