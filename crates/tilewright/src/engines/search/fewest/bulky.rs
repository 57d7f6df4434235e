//! The search for large pieces: a placement is a row of bits, and a position is the list of those that fit.
//!
//! Keeping a count for each column would take a step for every cell of every placement that drops out. Here a few
//! vector instructions deal with a whole placement. A cell that may simply stay empty is never waited for.

use multiversion::multiversion;

use super::Visitor;
use super::state::State;
use crate::engines::search::{Flow, Residual, WorkClock, bits};
use crate::model::Supply;

/// As many columns as one vector instruction takes.
type Chunk = [u64; 4];
const COLUMNS: usize = 256;
/// From this mean size of the placements on, it is the faster search.
const LEAST_MEAN_SIZE: usize = 8;
const MOST_CHUNKS: usize = 1 << 18;
/// The search goes one call deeper for each placement.
const MOST_CELLS: usize = 2_000;
/// Binary digits of the count of a column. Larger counts are all alike.
const DIGITS: usize = 7;

#[inline(always)]
fn each(a: Chunk, b: Chunk, join: impl Fn(u64, u64) -> u64) -> Chunk {
    std::array::from_fn(|word| join(a[word], b[word]))
}

fn put(set: &mut [Chunk], column: usize, is_in: bool) {
    let word = &mut set[column / COLUMNS][column % COLUMNS / 64];
    *word = *word & !(1 << (column % 64)) | u64::from(is_in) << (column % 64);
}

fn has(set: &[Chunk], column: usize) -> bool {
    set[column / COLUMNS][column % COLUMNS / 64] >> (column % 64) & 1 == 1
}

fn first(set: &[Chunk]) -> Option<usize> {
    set.as_flattened().iter().enumerate().find_map(|(at, &word)| Some(64 * at + bits(word).next()?))
}

pub(super) struct Bulky<'a> {
    residual: &'a Residual<'a>,
    /// Chunks to a set of columns.
    width: usize,
    /// The columns of each placement.
    rows: Vec<Chunk>,
    /// For each cell, a placement of just that cell that no supply limits. It is in no list.
    fillers: Vec<Option<u32>>,
    /// The columns that are cells.
    cells: Vec<Chunk>,
    /// The position: how often each item has yet to be used, and the placements made.
    demands: Vec<Supply>,
    path: Vec<u32>,
    /// Stacks with an entry for each depth: the placements that fit, and the columns that must still be used.
    lists: Vec<u32>,
    needed: Vec<Chunk>,
    /// The columns that one more use exhausts.
    nearly_full: Vec<Chunk>,
    scratch: Vec<Chunk>,
}

/// What stays the same throughout one search.
struct Walk<'s, 'v, 'c> {
    state: &'s State<'s>,
    visit: Option<Visitor<'v>>,
    clock: &'s mut WorkClock<'c>,
}

impl<'a> Bulky<'a> {
    /// `None` unless the pieces are large, and each placement uses a few items, once each.
    pub(super) fn new(residual: &'a Residual<'a>) -> Option<Self> {
        let (cover, width) = (residual.cover, residual.column_count().div_ceil(COLUMNS));
        let sizes = || residual.placements.iter().map(|&own| cover.cells(own).len()).filter(|&size| size > 1);
        let suits = cover.grid.is_solid()
            && width * cover.placements().len() <= MOST_CHUNKS
            && cover.cell_count <= MOST_CELLS
            && sizes().sum::<usize>() >= LEAST_MEAN_SIZE * sizes().count().max(1)
            && residual
                .placements
                .iter()
                .map(|&own| cover.uses(own))
                .all(|uses| uses.len() <= 64 && uses.iter().all(|used| used.times == 1));
        if !suits {
            return None;
        }
        let mut rows = vec![Chunk::default(); width * cover.placements().len()];
        let (mut fillers, mut cells) = (vec![None; cover.cell_count], vec![Chunk::default(); width]);
        for &placement in &residual.placements {
            let row = &mut rows[placement as usize * width..][..width];
            residual.columns(placement).for_each(|column| put(row, column as usize, true));
            if residual.columns(placement).nth(1).is_none() {
                fillers[cover.cells(placement)[0] as usize] = Some(placement);
            }
        }
        (0..cover.cell_count).for_each(|cell| put(&mut cells, cell, true));
        let (demands, path, lists, needed) = Default::default();
        let (nearly_full, scratch) = (cells.clone(), cells.clone());
        Some(Self {
            residual,
            width,
            rows,
            fillers,
            cells,
            demands,
            path,
            lists,
            needed,
            nearly_full,
            scratch,
        })
    }

    /// Counts the solutions that go on from a position, and shows each to `visit` if there is one.
    pub(super) fn search(
        &mut self,
        state: &State,
        visit: Option<Visitor>,
        clock: &mut WorkClock,
    ) -> Flow<u64> {
        let cover = self.residual.cover;
        self.needed = vec![Chunk::default(); self.width];
        state
            .open_cells()
            .for_each(|cell| put(&mut self.needed, cell as usize, self.fillers[cell as usize].is_none()));
        self.demands =
            (cover.cell_count..self.residual.column_count()).map(|at| state.demand(at as u32)).collect();
        for (column, demand) in (cover.cell_count..).zip(&self.demands) {
            put(&mut self.needed, column, demand.least > 0);
            put(&mut self.nearly_full, column, demand.most == 1);
        }
        let is_listed = |&own: &u32| {
            state.is_alive[own as usize] && self.fillers[cover.cells(own)[0] as usize] != Some(own)
        };
        self.lists = self.residual.placements.iter().copied().filter(is_listed).collect();
        self.path.clone_from(&state.path);
        self.go_on(0, state.cells_owed, &mut Walk { state, visit, clock })
    }

    /// The list of the position starts at `start`. The pieces that are due take at least `owed` cells.
    fn go_on(&mut self, mut start: usize, owed: u64, walk: &mut Walk) -> Flow<u64> {
        let (width, end, mut solutions) = (self.width, self.lists.len(), 0);
        loop {
            walk.clock.spend((20 + 2 * width * (end - start)) as u64)?;
            let (needed, list) = (&self.needed[self.needed.len() - width..], &self.lists[start..]);
            let column = match look(&self.rows, list, needed, &self.cells, owed, &mut self.scratch) {
                Outlook::Dead => return Ok(solutions),
                Outlook::Open(Some(column)) => column,
                Outlook::Open(None) => match list.first() {
                    Some(&own) => self.residual.cover.cells(own)[0] as usize,
                    None => return self.show(walk).map(|()| solutions + 1),
                },
            };
            let is_needed = has(needed, column);
            // Each option goes to the front, and so out of the lists of those that follow it.
            let listed = start..end;
            for at in listed {
                if has(&self.rows[self.lists[at] as usize * width..], column) {
                    self.lists.swap(start, at);
                    start += 1;
                    solutions += self.after(start, owed, walk)?;
                }
            }
            if is_needed {
                return Ok(solutions);
            }
        }
    }

    /// Makes the placement that stands before `start`.
    fn after(&mut self, start: usize, mut owed: u64, walk: &mut Walk) -> Flow<u64> {
        let (cover, width, placement) = (self.residual.cover, self.width, self.lists[start - 1]);
        let (end, depth) = (self.lists.len(), self.needed.len());
        let row = &self.rows[placement as usize * width..][..width];
        for (chunk, &columns) in row.iter().enumerate() {
            self.scratch[chunk] = each(columns, self.nearly_full[chunk], |own, full| own & full);
            self.needed.push(each(self.needed[depth - width + chunk], columns, |needed, own| needed & !own));
        }
        keep_clear(&self.rows, &mut self.lists, start, &self.scratch);
        let items = || cover.uses(placement).iter().map(|used| used.item as usize);
        let mut were_due = 0u64;
        for (place, item) in items().enumerate() {
            let demand = &mut self.demands[item];
            if demand.least > 0 {
                owed -= u64::from(walk.state.cells_per_use[item]);
                were_due |= 1 << place;
            }
            *demand = demand.after(1).expect("exhausted items are filtered out");
            put(&mut self.needed[depth..], cover.cell_count + item, demand.least > 0);
            put(&mut self.nearly_full, cover.cell_count + item, demand.most == 1);
        }
        self.path.push(placement);
        let solutions = self.go_on(end, owed, walk);
        self.path.pop();
        for (place, item) in items().enumerate() {
            let demand = &mut self.demands[item];
            *demand = demand.plus(Supply { least: (were_due >> place & 1) as u32, most: 1 });
            put(&mut self.nearly_full, cover.cell_count + item, demand.most == 1);
        }
        self.lists.truncate(end);
        self.needed.truncate(depth);
        solutions
    }

    /// Fills the cells that are left.
    fn show(&mut self, walk: &mut Walk) -> Flow {
        let Some(visit) = &mut walk.visit else { return Ok(()) };
        let (left, made) = (&mut self.scratch, self.path.len());
        left.copy_from_slice(&self.cells);
        for &placement in &self.path {
            let row = &self.rows[placement as usize * self.width..];
            left.iter_mut()
                .zip(row)
                .for_each(|(left, &own)| *left = each(*left, own, |left, own| left & !own));
        }
        let cells = left
            .as_flattened()
            .iter()
            .enumerate()
            .flat_map(|(at, &word)| bits(word).map(move |bit| 64 * at + bit));
        self.path.extend(cells.filter_map(|cell| self.fillers[cell]));
        let flow = visit(&self.path);
        self.path.truncate(made);
        flow
    }
}

enum Outlook {
    Dead,
    /// With the needed column that has the fewest options, if any is needed.
    Open(Option<usize>),
}

/// Adds to the stack those of its placements from `start` on that have none of these columns.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn keep_clear(rows: &[Chunk], lists: &mut Vec<u32>, start: usize, taken: &[Chunk]) {
    let (width, end) = (taken.len(), lists.len());
    lists.resize(2 * end - start, 0);
    let (before, after) = lists.split_at_mut(end);
    let mut kept = 0;
    for &placement in &before[start..] {
        let row = rows[placement as usize * width..][..width].iter().zip(taken);
        let shared = row.fold(Chunk::default(), |all, (&own, &taken)| {
            each(all, each(own, taken, |a, b| a & b), |a, b| a | b)
        });
        after[kept] = placement;
        kept += usize::from(shared.iter().fold(0, |all, word| all | word) == 0);
    }
    lists.truncate(end + kept);
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn look(
    rows: &[Chunk],
    list: &[u32],
    needed: &[Chunk],
    cells: &[Chunk],
    owed: u64,
    lone: &mut [Chunk],
) -> Outlook {
    let (width, mut reached) = (needed.len(), 0);
    let of_chunk = |chunk: usize| list.iter().map(move |&placement| rows[placement as usize * width + chunk]);
    // Items come last, and run out most often.
    for chunk in (0..width).rev() {
        let (mut once, mut twice) = (Chunk::default(), Chunk::default());
        for row in of_chunk(chunk) {
            twice = each(twice, each(once, row, |a, b| a & b), |a, b| a | b);
            once = each(once, row, |a, b| a | b);
        }
        if each(needed[chunk], once, |needed, once| needed & !once) != Chunk::default() {
            return Outlook::Dead;
        }
        reached += (0..4).map(|word| u64::from((once[word] & cells[chunk][word]).count_ones())).sum::<u64>();
        lone[chunk] = each(needed[chunk], twice, |needed, twice| needed & !twice);
    }
    if reached < owed {
        return Outlook::Dead;
    }
    if let Some(column) = first(lone) {
        return Outlook::Open(Some(column));
    }
    let mut rarest = None;
    for chunk in (0..width).filter(|&chunk| needed[chunk] != Chunk::default()) {
        let mut digits = [Chunk::default(); DIGITS];
        for mut carry in of_chunk(chunk) {
            for digit in &mut digits[..DIGITS - 1] {
                (*digit, carry) = (each(*digit, carry, |a, b| a ^ b), each(*digit, carry, |a, b| a & b));
            }
            digits[DIGITS - 1] = each(digits[DIGITS - 1], carry, |a, b| a | b);
        }
        let (mut least, mut count) = (needed[chunk], 0);
        for &digit in digits.iter().rev() {
            let lower = each(least, digit, |least, digit| least & !digit);
            count = 2 * count + usize::from(lower == Chunk::default());
            least = if lower == Chunk::default() { least } else { lower };
        }
        let found = first(&[least]).map(|column| (count, COLUMNS * chunk + column));
        rarest = rarest.into_iter().chain(found).min();
    }
    Outlook::Open(rarest.map(|(_, column)| column))
}
