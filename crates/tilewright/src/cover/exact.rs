//! An exact-cover problem with no geometry, and the cover that stands for it.

use std::fmt;

use super::{Cover, Lists, Use};
use crate::budget::{Meter, Reservation};
use crate::error::Result;
use crate::lattice::Grid;
use crate::model::Supply;
use crate::words::message;

/// Items, and options that each hold some of them, as in Knuth's DLX programs.
///
/// A solution is a set of options that holds each primary item as often as its bounds allow, and each
/// secondary item at most once. Options are numbered from 0, in the order of the file.
///
/// ```
/// let problem = tilewright::ExactCover::parse("a b c | x\na b x\nc x\nc\n")?;
/// assert_eq!(problem.solve(&Default::default())?, Some(vec![0, 2]));
/// assert_eq!(problem.option(0), Some(vec!["a", "b", "x"]));
/// # Ok::<(), tilewright::Error>(())
/// ```
#[derive(Clone)]
pub struct ExactCover {
    /// The primary items come first.
    pub(crate) items: Vec<Item>,
    pub(crate) primary_count: usize,
    /// No option holds an item twice.
    pub(crate) options: Lists,
}

#[derive(Clone)]
pub(crate) struct Item {
    pub(crate) name: String,
    /// The upper bound is at least 1.
    pub(crate) bounds: Supply,
}

impl Item {
    pub(crate) const SECONDARY: Supply = Supply { least: 0, most: 1 };
}

impl ExactCover {
    /// The names of an option's items, if there is such an option.
    pub fn option(&self, number: usize) -> Option<Vec<&str>> {
        (number < self.options.len()).then(|| self.names(number).collect())
    }

    pub(crate) fn names(&self, option: usize) -> impl Iterator<Item = &str> {
        self.options.get(option).iter().map(|&item| self.items[item as usize].name.as_str())
    }

    /// As in Knuth's programs, an option with no primary item is never chosen.
    pub(crate) fn usable_options(&self) -> impl Iterator<Item = usize> {
        let is_primary = |&item: &u32| (item as usize) < self.primary_count;
        (0..self.options.len()).filter(move |&option| self.options.get(option).iter().any(is_primary))
    }

    /// For each item, how many of these options hold it.
    pub(crate) fn tally(&self, options: impl Iterator<Item = usize>) -> Vec<usize> {
        let mut counts = vec![0; self.items.len()];
        options.flat_map(|option| self.options.get(option)).for_each(|&item| counts[item as usize] += 1);
        counts
    }
}

impl fmt::Debug for ExactCover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (items, options) = (self.items.len(), self.options.len());
        f.debug_struct("ExactCover").field("items", &items).field("options", &options).finish()
    }
}

/// A cover with one solution for each solution of an [`ExactCover`].
///
/// Items that are needed exactly once are its cells, and lie in a line. Every placement needs a cell, so an
/// option without one gets a spare cell, which has a placement of its own for when no option takes it.
pub(crate) struct OptionCover<'a> {
    pub(crate) cover: Cover,
    /// The option of each placement. Those of the spare cells come after them.
    pub(crate) options: Vec<usize>,
    _memory: Reservation<'a>,
}

#[derive(Clone, Copy)]
enum Role {
    Cell(u32),
    Supplied(u32),
    /// Every set of options keeps its bounds.
    Idle,
}

impl<'a> OptionCover<'a> {
    pub(crate) fn new(problem: &ExactCover, meter: &'a Meter) -> Result<Self> {
        let bytes = 24 * problem.options.total() + 128 * problem.options.len() + 64 * problem.items.len();
        let _memory = meter.reserve(bytes, || message!(memory_options))?;
        let options: Vec<usize> = problem.usable_options().collect();
        let holders = problem.tally(options.iter().copied());
        let bounds = |item: u32| problem.items[item as usize].bounds;
        let mut is_cell: Vec<bool> =
            problem.items.iter().map(|item| item.bounds == Supply::exactly(1)).collect();
        let mut own_cells = 0;
        for items in options.iter().map(|&option| problem.options.get(option)) {
            // An item that is wanted at most once is one spare cell for all its options.
            if !items.iter().any(|&item| is_cell[item as usize]) {
                match items.iter().find(|&&item| bounds(item).most == 1) {
                    Some(&item) => is_cell[item as usize] = true,
                    None => own_cells += 1,
                }
            }
        }
        let (mut cell_count, mut spare, mut supplies) = (0, Vec::new(), Vec::new());
        let mut role = |(number, item): (usize, &Item)| {
            let binds = (item.bounds.most as usize) < holders[number];
            if is_cell[number] {
                spare.extend((item.bounds.least == 0).then_some(cell_count));
                cell_count += 1;
                Role::Cell(cell_count - 1)
            } else if binds || item.bounds.least > 0 {
                supplies.push(if binds { item.bounds } else { Supply::at_least(item.bounds.least) });
                Role::Supplied(supplies.len() as u32 - 1)
            } else {
                Role::Idle
            }
        };
        let roles: Vec<Role> = problem.items.iter().enumerate().map(&mut role).collect();
        let mut own = cell_count..(cell_count + own_cells).max(1);
        spare.extend(own.clone());
        let sites = (0..own.end).map(|cell| ([cell as i32, 0, 0], cell)).collect();
        let mut cover = Cover::new(Grid::Square, sites, supplies);
        let (mut cells, mut uses) = (Vec::new(), Vec::new());
        for (placement, &option) in options.iter().enumerate() {
            if placement % 4096 == 0 {
                meter.check()?;
            }
            cells.clear();
            uses.clear();
            for &item in problem.options.get(option) {
                match roles[item as usize] {
                    Role::Cell(cell) => cells.push(cell),
                    Role::Supplied(item) => uses.push(Use { item, times: 1 }),
                    Role::Idle => {}
                }
            }
            if cells.is_empty() {
                cells.extend(own.next());
            }
            cells.sort_unstable();
            uses.sort_unstable();
            cover.add(&cells, &uses);
        }
        spare.into_iter().for_each(|cell| cover.add(&[cell], &[]));
        Ok(Self { cover, options, _memory })
    }

    /// The options of a solution, ascending.
    pub(crate) fn chosen(&self, solution: &[u32]) -> Vec<usize> {
        let mut chosen: Vec<usize> =
            solution.iter().filter_map(|&placement| self.options.get(placement as usize).copied()).collect();
        chosen.sort_unstable();
        chosen
    }
}
