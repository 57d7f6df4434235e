//! Merges entries into pieces, no two of which share an orientation.

use rustc_hash::FxHashMap;

use super::entry::{Entry, Form, check_oriented_cells};
use super::family::Family;
use super::names;
use super::words::quoted;
use crate::error::Result;
use crate::lattice::{Grid, Moves, Shape};
use crate::limits;
use crate::model::{Piece, Supply};

pub(super) struct Stock {
    pub(super) pieces: Vec<Piece>,
    /// The piece that each name stands for, in lower case, merged entries included.
    pub(super) by_name: FxHashMap<String, usize>,
    /// Whether some supply was left out and taken to be 1.
    pub(super) assumes_ones: bool,
}

/// The entries that are one piece.
struct Group<'a> {
    entries: Vec<&'a Entry<'a>>,
    orientations: Vec<Shape>,
    /// Where its first entry was listed.
    position: usize,
}

/// With `unlimited_by_default`, a supply that is left out is `any` even beside other pieces.
pub(super) fn merge(
    entries: &[Entry],
    grid: Grid,
    moves: Option<Moves>,
    unlimited_by_default: bool,
) -> Result<Stock> {
    let groups = group(entries, grid, moves.unwrap_or(grid.default_moves()))?;
    if moves.is_none() && !grid.is_solid() {
        groups.iter().try_for_each(|group| group.refuse_both_hands(grid))?;
    }
    let counted: Vec<Vec<&Entry>> = groups.iter().map(Group::counted).collect();
    let is_unlimited = unlimited_by_default || counted.iter().flatten().count() == 1;
    let default = if is_unlimited { Supply::ANY } else { Supply::exactly(1) };
    let assumes_ones = !is_unlimited && counted.iter().flatten().any(|entry| entry.supply.is_none());
    let mut stock = Stock { pieces: Vec::new(), by_name: index_names(&groups)?, assumes_ones };
    let mut unnamed = (1..).map(|number| format!("piece-{number}"));
    for (group, counted) in groups.into_iter().zip(counted) {
        let namer = group.namer();
        let name = namer.name.clone().unwrap_or_else(|| {
            let built_in = names::of_size(namer.shape.size())
                .filter(|(_, shape)| grid.has_boxes() && group.orientations.contains(shape));
            let mut choices = built_in.map(|(name, _)| name).chain(&mut unnamed);
            choices.find(|name| !stock.by_name.contains_key(&name.to_lowercase())).unwrap_or_default()
        });
        stock.by_name.insert(name.to_lowercase(), stock.pieces.len());
        let (shape, supply) = (namer.shape.clone(), total(&counted, default)?);
        stock.pieces.push(Piece { name: name.into(), shape, orientations: group.orientations, supply });
    }
    Ok(stock)
}

fn is_one_sided(entry: &Entry) -> bool {
    matches!(entry.form, Form::Member(Family::OneSided(..)))
}

fn group<'a>(entries: &'a [Entry<'a>], grid: Grid, moves: Moves) -> Result<Vec<Group<'a>>> {
    let mut groups: Vec<Group> = Vec::new();
    let mut owners: FxHashMap<Shape, usize> = FxHashMap::default();
    let mut oriented_cells = 0;
    // One-sided members go first, so that a name finds its hand wherever it is listed.
    let (one_sided, others): (Vec<_>, Vec<_>) =
        entries.iter().enumerate().partition(|(_, entry)| is_one_sided(entry));
    for (position, entry) in one_sided.into_iter().chain(others) {
        if is_one_sided(entry) && grid.is_solid() {
            return Err(entry
                .origin
                .error("a one-sided family cannot be used on the cube grid, where flat pieces turn over"));
        }
        let own_moves = if is_one_sided(entry) && moves == Moves::Free { Moves::Rotate } else { moves };
        let orientations = entry.shape.orientations(grid, own_moves);
        let Some(&owner) = owners.get(&entry.shape) else {
            oriented_cells += orientations.len() * entry.shape.size();
            check_oriented_cells(oriented_cells)?;
            owners.extend(orientations.iter().map(|shape| (shape.clone(), groups.len())));
            groups.push(Group { entries: vec![entry], orientations, position });
            continue;
        };
        // A one-sided family has both hands of a shape, so no overlap escapes the look-up above.
        let group = &mut groups[owner];
        if entry.form != Form::BuiltInName && group.orientations != orientations {
            return Err(entry.origin.error(format!(
                "{} may flip, but it has the shape of the one-sided {}; add --moves rotate so that no piece flips",
                entry.name.as_deref().map_or("a drawn piece".to_owned(), quoted),
                group.entries[0].name.as_deref().unwrap_or_default()
            )));
        }
        group.entries.push(entry);
    }
    groups.sort_by_key(|group| group.position);
    Ok(groups)
}

impl<'a> Group<'a> {
    /// The entries whose supplies add up. A built-in name replaces what came from a family, and
    /// as an argument it replaces all that came from the puzzle file.
    fn counted(&self) -> Vec<&'a Entry<'a>> {
        let named = |in_file| self.named().any(|entry| entry.origin.is_file() == in_file);
        let (in_file, as_argument) = (named(true), named(false));
        let is_replaced = |entry: &Entry| {
            let is_member = matches!(entry.form, Form::Member(_));
            if entry.origin.is_file() {
                as_argument || (is_member && in_file)
            } else {
                is_member && as_argument
            }
        };
        self.entries.iter().copied().filter(|entry| !is_replaced(entry)).collect()
    }

    fn named(&self) -> impl Iterator<Item = &'a Entry<'a>> {
        self.entries.iter().copied().filter(|entry| entry.form == Form::BuiltInName)
    }

    /// The entry that the piece takes its name from: a family's, or else the first with a name.
    fn namer(&self) -> &'a Entry<'a> {
        let rank = |entry: &&Entry| (!matches!(entry.form, Form::Member(_)), entry.name.is_none());
        self.entries.iter().copied().min_by_key(rank).expect("a group starts with one entry")
    }

    fn refuse_both_hands(&self, grid: Grid) -> Result<()> {
        let Some(first) = self.named().next() else { return Ok(()) };
        let hand = first.shape.orientations(grid, Moves::Rotate);
        let Some(other) = self.named().find(|entry| !hand.contains(&entry.shape)) else { return Ok(()) };
        let [first_name, other_name] =
            [first, other].map(|entry| quoted(entry.name.as_deref().unwrap_or_default()));
        Err(other.origin.error(format!(
            "{first_name} and {other_name} are mirror images; add --moves rotate to keep them apart, \
             or --moves free to let pieces flip, which makes them one piece"
        )))
    }
}

fn index_names(groups: &[Group]) -> Result<FxHashMap<String, usize>> {
    let mut by_name = FxHashMap::default();
    for (number, group) in groups.iter().enumerate() {
        for (entry, name) in group.entries.iter().filter_map(|entry| Some((entry, entry.name.as_ref()?))) {
            if *by_name.entry(name.to_lowercase()).or_insert(number) != number {
                return Err(entry.origin.error(format!("two different pieces are called {}", quoted(name))));
            }
        }
    }
    Ok(by_name)
}

fn total(entries: &[&Entry], default: Supply) -> Result<Supply> {
    entries.iter().try_fold(Supply::exactly(0), |sum, entry| {
        let sum = sum.plus(entry.supply.unwrap_or(default));
        if sum.least > limits::SUPPLY || (sum.most > limits::SUPPLY && sum.most != Supply::UNLIMITED) {
            return Err(entry
                .origin
                .error(format!("the supplies of one piece add up past the limit of {}", limits::SUPPLY)));
        }
        Ok(sum)
    })
}
