//! The last 64 columns: a placement is one word, and a position is the list of those that fit.

use super::Visitor;
use super::lanes::{Block, Lanes, PADDING};
use super::sample::Sample;
use super::state::State;
use crate::engines::search::{Flow, WorkClock, bits};
use crate::model::Supply;

/// The work of a position with so many placements that fit and so many options.
#[inline(always)]
fn work(alive: usize, options: usize) -> u64 {
    (30 + alive / 4 + options * (4 + alive / 16)) as u64
}

pub(super) enum Goal<'a, 'r> {
    Count,
    /// Shows each solution, after the placements in `prefix`.
    List {
        prefix: &'a [u32],
        visit: Visitor<'a>,
    },
    Estimate(&'a mut Sample<'r>),
}

/// What the columns demand, as sets of bits.
#[derive(Clone, Copy, Default)]
struct Demands {
    needed: u64,
    /// Columns that one more use satisfies, and those that one more use exhausts.
    nearly_met: u64,
    nearly_full: u64,
}

impl Demands {
    #[inline(always)]
    fn set(&mut self, bit: usize, demand: Supply) {
        let put = |set: &mut u64, is_in: bool| *set = *set & !(1 << bit) | u64::from(is_in) << bit;
        put(&mut self.needed, demand.least > 0);
        put(&mut self.nearly_met, demand.least == 1);
        put(&mut self.nearly_full, demand.most == 1);
    }

    #[inline(always)]
    fn needed_after(self, placement: u64) -> u64 {
        self.needed & !(placement & self.nearly_met)
    }
}

/// A position whose options are being tried.
#[derive(Clone, Copy, Default)]
struct Level {
    demands: Demands,
    /// The blocks that hold its placements, less the options.
    start: usize,
    end: usize,
    next_option: usize,
    end_option: usize,
    chosen: u64,
}

#[derive(Default)]
pub(super) struct Endgame {
    demands: Vec<Supply>,
    bit_of_column: Vec<u64>,
    /// Each placement as a set of bits, with its number. Sorted when solutions are listed.
    placements: Vec<(u64, u32)>,
    blocks: Vec<Block>,
    options: Vec<u64>,
}

impl Endgame {
    /// The items that need a bit. A solution is named by its bits, so listing gives one to every item.
    fn items<'a>(state: &'a State, is_listing: bool) -> impl Iterator<Item = u32> + 'a {
        let columns = state.residual.cover.cell_count as u32..state.residual.column_count() as u32;
        columns.filter(move |&column| match state.demand(column) {
            Supply::ANY => is_listing,
            _ => state.alive_in[column as usize] > 0,
        })
    }

    fn fits(state: &State, is_listing: bool) -> bool {
        let cells = state.residual.cover.cell_count;
        let is_plain = |column: u32| state.is_used_singly(column as usize - cells);
        (1..=64).contains(&state.open_count)
            && !state.is_dead_end()
            && Self::items(state, is_listing)
                .enumerate()
                .all(|(index, column)| state.open_count + index < 64 && is_plain(column))
    }

    /// Takes over the position, if it fits.
    pub(super) fn load(&mut self, state: &State, is_listing: bool) -> bool {
        if !Self::fits(state, is_listing) {
            return false;
        }
        let cover = state.residual.cover;
        self.bit_of_column.resize(state.residual.column_count(), 0);
        self.bit_of_column[cover.cell_count..].fill(0);
        self.demands.clear();
        for (bit, column) in state.open_cells().chain(Self::items(state, is_listing)).enumerate() {
            self.bit_of_column[column as usize] = 1 << bit;
            self.demands.push(state.demand(column));
        }
        self.placements.clear();
        for cell in state.open_cells() {
            for placement in state.alive_members(cell).filter(|&placement| cover.cells(placement)[0] == cell)
            {
                let items = cover.uses(placement).iter().map(|used| cover.cell_count as u32 + used.item);
                let columns = cover.cells(placement).iter().copied().chain(items);
                self.placements.push((
                    columns.fold(0, |set, column| set | self.bit_of_column[column as usize]),
                    placement,
                ));
            }
        }
        let word = |index: usize| self.placements.get(index).map_or(PADDING, |placement| placement.0);
        let first_list = (0..self.placements.len().div_ceil(8))
            .map(|block| Block(std::array::from_fn(|lane| word(8 * block + lane))));
        self.blocks.splice(..first_list.len().min(self.blocks.len()), first_list);
        if is_listing {
            self.placements.sort_unstable();
        }
        // Two placements with the same bits could not be told apart in a list.
        !is_listing || self.placements.windows(2).all(|pair| pair[0].0 != pair[1].0)
    }

    pub(super) fn work_to_load(&self) -> u64 {
        20 * self.placements.len() as u64
    }

    /// Returns the number of solutions that it met.
    pub(super) fn search(&mut self, goal: Goal, clock: &mut WorkClock) -> Flow<u64> {
        #[cfg(target_arch = "x86_64")]
        if let Some(lanes) = super::lanes::avx512::Avx512::detect() {
            return lanes.run(
                #[inline(always)]
                || self.search_with(lanes, goal, clock),
            );
        }
        #[cfg(target_arch = "x86_64")]
        if let Some(lanes) = super::lanes::avx2::Avx2::detect() {
            return lanes.run(
                #[inline(always)]
                || self.search_with(lanes, goal, clock),
            );
        }
        self.search_with(super::lanes::portable::Portable, goal, clock)
    }

    #[inline(always)]
    fn search_with(&mut self, lanes: impl Lanes, mut goal: Goal, clock: &mut WorkClock) -> Flow<u64> {
        let mut demands = Demands::default();
        self.demands.iter().enumerate().for_each(|(bit, &demand)| demands.set(bit, demand));
        let repeatable = (0..self.demands.len())
            .filter(|&bit| self.demands[bit].most > 1)
            .fold(0, |set, bit| set | 1u64 << bit);
        let mut used = [0u32; 64];
        let mut levels = [Level::default(); 65];
        let (mut depth, mut solutions) = (0, 0);
        let (mut start, mut length, mut first_option) = (0, self.placements.len(), 0);
        loop {
            // Enter the position whose list of `length` placements is at `start`.
            let blocks = length.div_ceil(8);
            if self.blocks.len() < start + 2 * blocks + 2
                || self.options.len() < first_option + 8 * blocks + 8
            {
                self.grow(start + 2 * blocks + 2, first_option + 8 * blocks + 8);
            }
            let column =
                lanes.rarest(&self.blocks[start..start + blocks], demands.needed & demands.nearly_full);
            let options = &mut self.options[first_option..];
            let others = lanes.split_off(&mut self.blocks[start..start + blocks + 1], column, options);
            let end = start + others.div_ceil(8);
            let mut promising = 0;
            for index in 0..length - others {
                let option = options[index];
                let needed = demands.needed_after(option);
                if needed == 0 {
                    solutions += 1;
                    if let Goal::List { prefix, visit } = &mut goal {
                        visit(&named(&self.placements, prefix, &levels[..depth], option))?;
                    }
                    continue;
                }
                let reachable = lanes.union_avoiding(&self.blocks[start..end], option & demands.nearly_full);
                options[promising] = option;
                promising += usize::from(needed & !reachable == 0);
            }
            clock.spend(work(length, length - others))?;
            if let Goal::Estimate(sample) = &mut goal {
                promising = sample.thin(depth, work(length, length - others), &mut options[..promising]);
            }
            levels[depth] = Level {
                demands,
                start,
                end,
                next_option: first_option,
                end_option: first_option + promising,
                chosen: 0,
            };

            // Back up to a position with an option left, and take it.
            while levels[depth].next_option == levels[depth].end_option {
                if depth == 0 {
                    return Ok(solutions);
                }
                depth -= 1;
                bits(levels[depth].chosen & repeatable).for_each(|bit| used[bit] -= 1);
            }
            let level = &mut levels[depth];
            level.chosen = self.options[level.next_option];
            level.next_option += 1;
            demands = Demands { needed: level.demands.needed_after(level.chosen), ..level.demands };
            for bit in bits(level.chosen & repeatable) {
                used[bit] += 1;
                demands
                    .set(bit, self.demands[bit].after(used[bit]).expect("exhausted items are filtered out"));
            }
            let (below, above) = self.blocks.split_at_mut(level.end);
            length =
                lanes.copy_avoiding(&below[level.start..], level.chosen & level.demands.nearly_full, above);
            (start, first_option) = (level.end, level.end_option);
            depth += 1;
        }
    }

    #[cold]
    fn grow(&mut self, blocks: usize, options: usize) {
        self.blocks.resize(blocks.max(self.blocks.len()), Block([PADDING; 8]));
        self.options.resize(options.max(self.options.len()), 0);
    }
}

fn named(placements: &[(u64, u32)], prefix: &[u32], levels: &[Level], last: u64) -> Vec<u32> {
    let number = |set: u64| placements[placements.partition_point(|placement| placement.0 < set)].1;
    prefix.iter().copied().chain(levels.iter().map(|level| level.chosen).chain([last]).map(number)).collect()
}
