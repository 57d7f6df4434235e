//! Turns the colours of secondary items into plain items, so that no engine need know of them.
//!
//! The options that hold a coloured item fall into groups, of each of which a solution has at most one. Each colour of
//! a group gets a guard: an item that the group's options of that colour use up, and that a later group's options of
//! any other colour need once. An option that gives no colour agrees with no other.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use rustc_hash::FxHashMap;

use super::ExactCover;
use crate::budget::{Meter, Reservation};
use crate::cover::Lists;
use crate::error::Result;
use crate::words::message;

/// Each use is kept in the lists here, and twice in the cover.
const BYTES_PER_USE: usize = 48;

pub(super) struct Guard {
    pub(super) most: u32,
    /// If its item has just two groups, the primary item that each of them shares.
    pub(super) between: Option<[u32; 2]>,
}

pub(super) struct Guards<'a> {
    pub(super) all: Vec<Guard>,
    /// For each option, the guards that it uses, and how many times.
    pub(super) uses: Lists<(u32, u32)>,
    /// For each item, whether the guards say all there is to say of it.
    pub(super) replace: Vec<bool>,
    pub(super) memory: Reservation<'a>,
}

/// An option, by its place among the usable ones, and its colour.
type Holder = (u32, u32);

impl<'a> Guards<'a> {
    pub(super) fn new(problem: &ExactCover, options: &[usize], meter: &'a Meter) -> Result<Self> {
        let mut holders = BTreeMap::<u32, Vec<Holder>>::new();
        let replace = problem.coloured_items();
        for (place, &option) in (0..).zip(options).filter(|_| !problem.colours.names.is_empty()) {
            for (item, colour) in problem.entries(option).filter(|&(item, _)| replace[item as usize]) {
                holders.entry(item).or_default().push((place, colour));
            }
        }
        let (mut all, mut uses, mut memory) = (Vec::new(), Vec::new(), Reservation::empty(meter));
        for holders in holders.values() {
            let groups = groups(problem, options, holders);
            let between = if let [(Some(a), _), (Some(b), _)] = groups[..] { Some([a, b]) } else { None };
            for (number, (_, group)) in groups[..groups.len() - 1].iter().enumerate() {
                let later = &groups[number + 1..];
                let mut by_colour = BTreeMap::<u32, Vec<u32>>::new();
                group.iter().for_each(|&(place, colour)| by_colour.entry(colour).or_default().push(place));
                for (colour, own) in by_colour {
                    meter.check()?;
                    memory
                        .grow_to(BYTES_PER_USE * (uses.len() + holders.len()), || message!(memory_options))?;
                    let (guard, most) = (all.len() as u32, later.len() as u32);
                    let others = later.iter().flat_map(|(_, group)| group);
                    let rivals = others.filter(|&&(_, other)| other != colour || other == ExactCover::PLAIN);
                    uses.extend(own.into_iter().map(|place| (place, (guard, most))));
                    uses.extend(rivals.map(|&(place, _)| (place, (guard, 1))));
                    all.push(Guard { most, between });
                }
            }
        }
        Ok(Self { all, uses: Lists::grouped(options.len(), uses.iter().copied()), replace, memory })
    }

    /// For each item that is at one end of a guard, its turn in an order that leaves few guards half met.
    ///
    /// Such items are mostly the spots of an edge-matching puzzle, and the order is a scan of its board.
    pub(super) fn turns(&self) -> FxHashMap<u32, usize> {
        let mut links = BTreeMap::<u32, Vec<u32>>::new();
        for [a, b] in self.all.iter().filter_map(|guard| guard.between) {
            links.entry(a).or_default().push(b);
            links.entry(b).or_default().push(a);
        }
        // How many more guards an item would close than open.
        let mut gains = FxHashMap::from_iter(links.iter().map(|(&item, to)| (item, -(to.len() as i64))));
        let mut next =
            BinaryHeap::from_iter(gains.iter().map(|(&item, &gain)| (false, gain, Reverse((0, item)))));
        let mut turns = FxHashMap::default();
        while let Some((.., Reverse((_, item)))) = next.pop() {
            let turn = turns.len();
            if *turns.entry(item).or_insert(turn) == turn {
                for &other in &links[&item] {
                    let gain = gains.entry(other).or_default();
                    *gain += 2;
                    next.push((true, *gain, Reverse((turn, other))));
                }
            }
        }
        turns
    }
}

/// Each holder goes by the commonest of its primary items that a solution has at most once. One with none is alone.
fn groups(problem: &ExactCover, options: &[usize], holders: &[Holder]) -> Vec<(Option<u32>, Vec<Holder>)> {
    let singles = |&(place, _): &Holder| {
        let items = problem.options.get(options[place as usize]).iter().copied();
        items.filter(|&item| {
            (item as usize) < problem.primary_count && problem.items[item as usize].bounds.most == 1
        })
    };
    let mut counts = FxHashMap::<u32, usize>::default();
    holders.iter().flat_map(singles).for_each(|item| *counts.entry(item).or_default() += 1);
    let mut groups = BTreeMap::<std::result::Result<u32, u32>, Vec<Holder>>::new();
    for holder in holders {
        let shared = singles(holder).max_by_key(|item| (counts[item], Reverse(*item)));
        groups.entry(shared.ok_or(holder.0)).or_default().push(*holder);
    }
    groups.into_iter().map(|(shared, group)| (shared.ok(), group)).collect()
}
