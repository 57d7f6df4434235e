//! A partial solution that knows how many placements each column has left.

use crate::cover::Lists;
use crate::engines::search::Residual;
use crate::model::Supply;

/// Work for each placement that is ruled out and later restored.
pub(super) const WORK_PER_REMOVAL: u64 = 20;

pub(super) struct State<'a> {
    pub(super) residual: &'a Residual<'a>,
    members: Lists,
    pub(super) is_alive: Vec<bool>,
    /// For each column, its members that are alive.
    pub(super) alive_in: Vec<u32>,
    pub(super) alive_count: usize,
    used: Vec<u32>,
    /// For each item, the most uses that one placement makes of it, and the fewest cells that a use covers.
    most_times: Vec<u32>,
    pub(super) cells_per_use: Vec<u32>,
    /// The cells that the least counts of the items have yet to take up.
    pub(super) cells_owed: u64,
    /// A ring of the open cells in scan order, whose head is the cover's cell count.
    next: Vec<u32>,
    previous: Vec<u32>,
    pub(super) open_count: usize,
    /// Columns that are still needed and have no placement left.
    starved: usize,
    removed: Vec<u32>,
    pub(super) path: Vec<u32>,
    removed_before: Vec<usize>,
}

impl<'a> State<'a> {
    pub(super) fn new(residual: &'a Residual<'a>, scan: &[u32]) -> Self {
        let (cover, columns, items) = (residual.cover, residual.column_count(), residual.supplies.len());
        let members = Lists::grouped(columns, residual.entries());
        let alive_in: Vec<u32> = (0..columns).map(|column| members.get(column).len() as u32).collect();
        let mut is_alive = vec![false; cover.placements().len()];
        let (mut most_times, mut cells_per_use) = (vec![0; items], vec![cover.cell_count as u32; items]);
        for &placement in &residual.placements {
            is_alive[placement as usize] = true;
            let uses = cover.uses(placement);
            let share =
                cover.cells(placement).len() as u32 / uses.iter().map(|used| used.times).sum::<u32>().max(1);
            for used in uses {
                most_times[used.item as usize] = used.times.max(most_times[used.item as usize]);
                cells_per_use[used.item as usize] = share.min(cells_per_use[used.item as usize]);
            }
        }
        let head = cover.cell_count as u32;
        let ring: Vec<u32> =
            scan.iter().copied().filter(|&cell| residual.is_open[cell as usize]).chain([head]).collect();
        let (mut next, mut previous) = (vec![head; cover.cell_count + 1], vec![head; cover.cell_count + 1]);
        for (&cell, &after) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            (next[cell as usize], previous[after as usize]) = (after, cell);
        }
        Self {
            cells_owed: residual
                .supplies
                .iter()
                .zip(&cells_per_use)
                .map(|(supply, &cells)| u64::from(supply.least) * u64::from(cells))
                .sum(),
            starved: (0..columns)
                .filter(|&column| alive_in[column] == 0 && residual.demand(column as u32).least > 0)
                .count(),
            alive_count: residual.placements.len(),
            open_count: ring.len() - 1,
            used: vec![0; columns],
            removed: Vec::new(),
            path: Vec::new(),
            removed_before: Vec::new(),
            residual,
            members,
            is_alive,
            alive_in,
            most_times,
            cells_per_use,
            next,
            previous,
        }
    }

    /// How often a column has yet to be used.
    pub(super) fn demand(&self, column: u32) -> Supply {
        self.residual
            .demand(column)
            .after(self.used[column as usize])
            .expect("only placements that fit are made")
    }

    fn is_needed(&self, column: u32) -> bool {
        self.used[column as usize] < self.residual.demand(column).least
    }

    pub(super) fn is_dead_end(&self) -> bool {
        self.starved > 0 || self.cells_owed > self.open_count as u64
    }

    pub(super) fn open_cells(&self) -> impl Iterator<Item = u32> {
        let head = self.residual.cover.cell_count as u32;
        std::iter::successors(Some(head), |&cell| Some(self.next[cell as usize]))
            .skip(1)
            .take_while(move |&cell| cell != head)
    }

    pub(super) fn alive_members(&self, column: u32) -> impl Iterator<Item = u32> {
        self.members
            .get(column as usize)
            .iter()
            .copied()
            .filter(|&placement| self.is_alive[placement as usize])
    }

    pub(super) fn is_used_singly(&self, item: usize) -> bool {
        self.most_times[item] <= 1
    }

    /// Makes a placement that is alive, and returns the work done.
    pub(super) fn place(&mut self, placement: u32) -> u64 {
        let cover = self.residual.cover;
        let before = self.removed.len();
        self.path.push(placement);
        self.removed_before.push(before);
        self.record(placement, true);
        let members = std::mem::take(&mut self.members);
        let mut looked_at = 0;
        for &cell in cover.cells(placement) {
            let (before, after) = (self.previous[cell as usize], self.next[cell as usize]);
            (self.next[before as usize], self.previous[after as usize]) = (after, before);
            looked_at += members.get(cell as usize).len();
            members.get(cell as usize).iter().for_each(|&other| self.remove(other));
        }
        for used in cover.uses(placement) {
            let column = cover.cell_count as u32 + used.item;
            let room = self.demand(column).most;
            if room < self.most_times[used.item as usize] {
                let exceeds = |&&other: &&u32| {
                    room == 0 || cover.uses(other).iter().any(|its| its.item == used.item && its.times > room)
                };
                looked_at += members.get(column as usize).len();
                members.get(column as usize).iter().filter(exceeds).for_each(|&other| self.remove(other));
            }
        }
        self.members = members;
        looked_at as u64 + WORK_PER_REMOVAL * (self.removed.len() - before) as u64
    }

    /// Takes placements back until `depth` are left.
    pub(super) fn unwind(&mut self, depth: usize) {
        while self.path.len() > depth {
            let (Some(placement), Some(before)) = (self.path.pop(), self.removed_before.pop()) else {
                return;
            };
            for index in before..self.removed.len() {
                let restored = self.removed[index];
                self.is_alive[restored as usize] = true;
                self.residual.columns(restored).for_each(|column| {
                    self.starved -=
                        usize::from(self.alive_in[column as usize] == 0 && self.is_needed(column));
                    self.alive_in[column as usize] += 1;
                });
            }
            self.alive_count += self.removed.len() - before;
            self.removed.truncate(before);
            for &cell in self.residual.cover.cells(placement).iter().rev() {
                self.next[self.previous[cell as usize] as usize] = cell;
                self.previous[self.next[cell as usize] as usize] = cell;
            }
            self.record(placement, false);
        }
    }

    /// Counts a placement's cells and items as used, or as unused again.
    fn record(&mut self, placement: u32, is_made: bool) {
        let cover = self.residual.cover;
        let cells = cover.cells(placement);
        cells.iter().for_each(|&cell| self.used[cell as usize] = is_made.into());
        self.open_count = if is_made { self.open_count - cells.len() } else { self.open_count + cells.len() };
        for used in cover.uses(placement) {
            let (item, least) = (used.item as usize, self.residual.supplies[used.item as usize].least);
            let owed =
                |count: u32| u64::from(least.saturating_sub(count)) * u64::from(self.cells_per_use[item]);
            let count = &mut self.used[cover.cell_count + item];
            self.cells_owed -= owed(*count);
            *count = if is_made { *count + used.times } else { *count - used.times };
            self.cells_owed += owed(*count);
        }
    }

    #[inline(always)]
    fn remove(&mut self, placement: u32) {
        if std::mem::take(&mut self.is_alive[placement as usize]) {
            self.removed.push(placement);
            self.alive_count -= 1;
            self.residual.columns(placement).for_each(|column| {
                self.alive_in[column as usize] -= 1;
                self.starved += usize::from(self.alive_in[column as usize] == 0 && self.is_needed(column));
            });
        }
    }
}
