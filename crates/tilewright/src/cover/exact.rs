//! An exact-cover problem with no geometry, and the cover that stands for it.

mod colours;

use std::fmt;

use colours::Guards;

use super::{Cover, Lists, Use, ranks};
use crate::budget::{Meter, Reservation};
use crate::error::Result;
use crate::lattice::Grid;
use crate::model::Supply;
use crate::sorting::Arrange;
use crate::words::message;

/// Items that are needed once are better as cells than as supplies, if there are more of them than this.
const MOST_PIECES: usize = 64;

/// Items, and options that each hold some of them, as in Knuth's DLX programs.
///
/// A solution is a set of options that holds each primary item as often as its bounds allow, and each
/// secondary item at most once, or else always in one colour, as in `x:red`. Options are numbered from 0, in the
/// order of the file.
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
    pub(crate) colours: Colours,
}

/// It is empty if no option has a colour.
#[derive(Clone, Default)]
pub(crate) struct Colours {
    /// Each with its item, as in `x:red`.
    pub(crate) names: Vec<String>,
    /// For each item of each option, the number of such a name, or [`ExactCover::PLAIN`].
    pub(crate) of_options: Lists,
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
    /// The colour of an item that an option gives none.
    pub(crate) const PLAIN: u32 = u32::MAX;

    /// The names of an option's items, each with any colour as in `x:red`, if there is such an option.
    pub fn option(&self, number: usize) -> Option<Vec<&str>> {
        (number < self.options.len()).then(|| self.names(number).collect())
    }

    pub(crate) fn names(&self, option: usize) -> impl Iterator<Item = &str> {
        self.entries(option).map(|(item, colour)| {
            self.colours.names.get(colour as usize).unwrap_or(&self.items[item as usize].name).as_str()
        })
    }

    /// The items of an option, each with its colour.
    fn entries(&self, option: usize) -> impl Iterator<Item = (u32, u32)> {
        let colours = if self.colours.names.is_empty() { &[] } else { self.colours.of_options.get(option) };
        self.options
            .get(option)
            .iter()
            .copied()
            .zip(colours.iter().copied().chain(std::iter::repeat(Self::PLAIN)))
    }

    /// For each item, whether some option gives it a colour.
    fn coloured_items(&self) -> Vec<bool> {
        let mut is_coloured = vec![false; self.items.len()];
        let entries = (0..self.colours.of_options.len()).flat_map(|option| self.entries(option));
        entries.for_each(|(item, colour)| is_coloured[item as usize] |= colour != Self::PLAIN);
        is_coloured
    }

    /// An item that these options hold too often, too seldom or in two colours.
    pub(crate) fn broken_item(&self, options: &[usize]) -> Option<&Item> {
        let mut held = vec![(0, Self::PLAIN); self.items.len()];
        for (item, colour) in options.iter().flat_map(|&option| self.entries(option)) {
            let (count, known) = &mut held[item as usize];
            *count += usize::from(std::mem::replace(known, colour) != colour || colour == Self::PLAIN);
        }
        self.items
            .iter()
            .zip(held)
            .find(|(item, (count, _))| !item.bounds.allows(*count))
            .map(|(item, _)| item)
    }

    /// As in Knuth's programs, an option with no primary item is never chosen.
    pub(crate) fn usable_options(&self) -> impl Iterator<Item = usize> {
        let is_primary = |&item: &u32| (item as usize) < self.primary_count;
        (0..self.options.len()).filter(move |&option| self.options.get(option).iter().any(is_primary))
    }

    /// The spots, and the items that are needed once. Those of them that only come with a spot are pieces, not cells.
    fn first_cells(&self, options: &[usize], is_spot: &dyn Fn(u32) -> bool) -> Vec<bool> {
        let has_no_spot = |&option: &usize| !self.options.get(option).iter().any(|&item| is_spot(item));
        let apart = self.tally(options.iter().copied().filter(has_no_spot));
        let is_single = |item: usize| self.items[item].bounds == Supply::exactly(1);
        let is_piece = |item: usize| is_single(item) && apart[item] == 0 && !is_spot(item as u32);
        let items = 0..self.items.len();
        let has_pieces = !self.colours.names.is_empty()
            && items.clone().filter(|&item| is_piece(item)).count() <= MOST_PIECES;
        items.map(|item| is_spot(item as u32) || is_single(item) && !(has_pieces && is_piece(item))).collect()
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
/// So has a guard between two items. It lies just after the later of them, and the other items are then supplies.
pub(crate) struct OptionCover<'a> {
    pub(crate) cover: Cover,
    /// The option of each placement. Those of the spare cells come after them.
    pub(crate) options: Vec<usize>,
    _memory: [Reservation<'a>; 2],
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
        let memory = meter.reserve(bytes, || message!(memory_options))?;
        let options: Vec<usize> = problem.usable_options().collect();
        let holders = problem.tally(options.iter().copied());
        let bounds = |item: u32| problem.items[item as usize].bounds;
        let guards = Guards::new(problem, &options, meter)?;
        let turns = guards.turns();
        let mut is_cell = problem.first_cells(&options, &|item| turns.contains_key(&item));
        let mut own_cells = 0;
        for items in options.iter().map(|&option| problem.options.get(option)) {
            // An item that is wanted at most once is one spare cell for all its options.
            if !items.iter().any(|&item| is_cell[item as usize]) {
                match items.iter().find(|&&item| bounds(item).most == 1 && !guards.replace[item as usize]) {
                    Some(&item) => is_cell[item as usize] = true,
                    None => own_cells += 1,
                }
            }
        }
        let (mut cell_count, mut spare, mut supplies) = (0, Vec::new(), Vec::new());
        let mut role = |(number, item): (usize, &Item)| {
            let binds = (item.bounds.most as usize) < holders[number] && !guards.replace[number];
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
        // Cells with no turn come last, in the order of their numbers.
        let mut keys = vec![(usize::MAX, false); cell_count as usize];
        for (&item, &turn) in &turns {
            if let Role::Cell(cell) = roles[item as usize] {
                keys[cell as usize] = (turn, false);
            }
        }
        let guard_roles = Vec::from_iter(guards.all.iter().map(|guard| match guard.between {
            Some([a, b]) => {
                keys.push((turns[&a].max(turns[&b]), true));
                spare.push(cell_count);
                cell_count += 1;
                Role::Cell(cell_count - 1)
            }
            None => {
                supplies.push(Supply { least: 0, most: guard.most });
                Role::Supplied(supplies.len() as u32 - 1)
            }
        }));
        let mut own = cell_count..(cell_count + own_cells).max(1);
        spare.extend(own.clone());
        let mut line = Vec::from_iter(0..own.end);
        line[..keys.len()].arrange_by_key(|&cell| keys[cell as usize]);
        let sites =
            ranks(&line).into_iter().zip(0..).map(|(place, cell)| ([place as i32, 0, 0], cell)).collect();
        let mut cover = Cover::new(Grid::Square, sites, supplies);
        let (mut cells, mut uses) = (Vec::new(), Vec::new());
        for (placement, &option) in options.iter().enumerate() {
            if placement % 4096 == 0 {
                meter.check()?;
            }
            cells.clear();
            uses.clear();
            let held = problem.options.get(option).iter().map(|&item| (roles[item as usize], 1));
            let guarded =
                guards.uses.get(placement).iter().map(|&(guard, times)| (guard_roles[guard as usize], times));
            for (role, times) in held.chain(guarded) {
                match role {
                    Role::Cell(cell) => cells.push(cell),
                    Role::Supplied(item) => uses.push(Use { item, times }),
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
        Ok(Self { cover, options, _memory: [memory, guards.memory] })
    }

    /// The options of a solution, ascending.
    pub(crate) fn chosen(&self, solution: &[u32]) -> Vec<usize> {
        let mut chosen: Vec<usize> =
            solution.iter().filter_map(|&placement| self.options.get(placement as usize).copied()).collect();
        chosen.sort_unstable();
        chosen
    }
}
