//! Merges the entries of one shape into one piece.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Piece;
use super::entries::{Entry, Form, check_stock, entries};
use super::rules::{tell_apart, wrap};
use crate::error::Result;
use crate::lattice::{Grid, Moves, Shape, Turn};
use crate::limits;
use crate::sorting::Arrange;
use crate::spec::{PuzzleSpec, Supply, names};
use crate::words::{message, printable, quoted};

pub(super) struct Stock {
    pub(super) grid: Grid,
    pub(super) pieces: Vec<Piece>,
    /// The piece that each name stands for, in lower case, merged entries included.
    pub(super) by_name: FxHashMap<String, usize>,
    /// For each piece, whether it is listed once and with no supply.
    pub(super) is_unsupplied: Vec<bool>,
    /// Whether some supply was left out and taken to be 1.
    pub(super) assumes_ones: bool,
}

/// The entries that are one piece.
struct Group<'a> {
    entries: Vec<&'a Entry>,
    orientations: Vec<Shape>,
    moves: Moves,
    /// Where its first entry stands among all entries.
    position: usize,
}

/// What settles which entries are one piece.
#[derive(Clone, Copy)]
struct Merger {
    grid: Grid,
    moves: Moves,
    own: usize,
    tells_apart: bool,
    turns_over: bool,
}

impl Stock {
    /// The first `own` pieces of the spec are those of a puzzle file, and the others come on top.
    pub(super) fn new(spec: &PuzzleSpec, own: usize) -> Result<Self> {
        let (grid, mut entries) = entries(spec)?;
        let merger = Merger {
            grid,
            moves: spec.moves.unwrap_or(grid.default_moves()),
            own,
            tells_apart: tell_apart::is_stated(&spec.rules)?,
            turns_over: wrap::turns_pieces_over(&spec.rules)? && grid.has_boxes(),
        };
        merger.share_traits(&mut entries);
        let groups = merger.group(&entries)?;
        if spec.moves.is_none() && !grid.is_solid() {
            groups.iter().try_for_each(|group| group.refuse_both_hands(grid))?;
        }
        let counted = Vec::from_iter(groups.iter().map(|group| group.counted(own)));
        let is_alone = counted.iter().flatten().count() == 1;
        let default = if is_alone { Supply::ANY } else { Supply::exactly(1) };
        let mut stock = Self {
            grid,
            pieces: Vec::new(),
            by_name: index_names(&groups)?,
            is_unsupplied: counted
                .iter()
                .map(|all| matches!(all[..], [Entry { supply: None, .. }]))
                .collect(),
            assumes_ones: !is_alone && counted.iter().flatten().any(|entry| entry.supply.is_none()),
        };
        let mut unnamed = (1..).map(|number| format!("piece-{number}"));
        for (group, counted) in groups.into_iter().zip(counted) {
            let (number, namer) = (stock.pieces.len(), group.namer());
            let is_free =
                |name: &String| stock.by_name.get(&name.to_lowercase()).is_none_or(|&own| own == number);
            let name = match &namer.name {
                // Two pieces may come from one built-in name.
                Some(name) => {
                    [name.clone()].into_iter().chain((2..).map(|copy| format!("{name}-{copy}"))).find(is_free)
                }
                None => {
                    let has_outline =
                        |shape: &Shape| group.orientations.iter().any(|own| own.cells() == shape.cells());
                    let built_in = names::of_size(namer.shape.size())
                        .filter(|(_, shape)| grid.has_boxes() && has_outline(shape));
                    let mut choices = built_in.map(|(name, _)| name).chain(&mut unnamed);
                    choices.find(|name| !stock.by_name.contains_key(&name.to_lowercase()))
                }
            };
            let name: Arc<str> = name.unwrap_or_default().into();
            stock.by_name.insert(name.to_lowercase(), number);
            let (entries, supply) = (parts(&name, &counted, default), total(&counted, default)?);
            let piece = Piece::new(name, namer.shape.clone(), group.orientations, group.moves, supply);
            stock.pieces.push(Piece {
                value: namer.value,
                entries,
                groups: groups_of(spec, &counted, default),
                ..piece
            });
        }
        Ok(stock)
    }
}

/// Each name that the user gave to entries of one piece, with its supply. Empty if there is only the piece's own.
fn parts(own: &Arc<str>, entries: &[&Entry], default: Supply) -> Vec<(Arc<str>, Supply)> {
    let (mut parts, mut places) = (Vec::<(Arc<str>, Supply)>::new(), FxHashMap::default());
    for entry in entries {
        let name = entry
            .name
            .as_deref()
            .filter(|name| entry.is_renamed && name.to_lowercase() != own.to_lowercase());
        let place = *places.entry(name.map(str::to_lowercase)).or_insert(parts.len());
        parts.extend(
            (place == parts.len()).then(|| (name.map_or(own.clone(), Arc::from), Supply::exactly(0))),
        );
        parts[place].1 = parts[place].1.plus(entry.supply.unwrap_or(default));
    }
    if parts.iter().all(|(name, _)| name == own) { Vec::new() } else { parts }
}

/// The copies that the entries of one piece put in each group, added up.
fn groups_of(spec: &PuzzleSpec, entries: &[&Entry], default: Supply) -> BTreeMap<String, u32> {
    let mut groups = BTreeMap::<_, u32>::new();
    for entry in entries {
        for (name, &copies) in &spec.pieces[entry.listed].groups {
            let total = groups.entry(name.clone()).or_default();
            *total = total.saturating_add(copies.min(entry.supply.unwrap_or(default).most));
        }
    }
    groups
}

impl Merger {
    fn moves_of(self, entry: &Entry) -> Moves {
        match entry.moves.unwrap_or(self.moves) {
            Moves::Free if entry.is_one_sided() => Moves::Rotate,
            moves => moves,
        }
    }

    fn orientations(self, entry: &Entry) -> Vec<Shape> {
        let mut all = entry.shape.orientations(self.grid, self.moves_of(entry));
        if self.turns_over {
            all.extend(Vec::from_iter(all.iter().map(|shape| shape.turned(Turn::reversal(0)))));
            all.sort_unstable();
            all.dedup();
        }
        all
    }

    /// An entry and the one that it replaces are one piece, with the colours, moves and value that either states.
    fn share_traits(self, entries: &mut [Entry]) {
        if !entries.iter().any(Entry::has_traits) {
            return;
        }
        let mut named = FxHashMap::<Shape, Vec<usize>>::default();
        for (at, entry) in entries.iter().enumerate().filter(|(_, entry)| entry.form == Form::BuiltInName) {
            named.entry(entry.shape.outline()).or_default().push(at);
        }
        for old in 0..entries.len() {
            let moves = if entries[old].is_one_sided() { Moves::Rotate } else { self.moves };
            let ways = entries[old].shape.outline().orientations(self.grid, moves);
            for &new in ways.iter().filter_map(|way| named.get(way)).flatten() {
                let (from, to) = if entries[new].has_traits() { (new, old) } else { (old, new) };
                if entries[new].replaces(&entries[old], self.own) && entries[from].has_traits() {
                    let moves = Some(self.moves_of(&entries[old])).filter(|&moves| moves != self.moves);
                    let (moves, Entry { shape, value, .. }) = (entries[from].moves.or(moves), &entries[from]);
                    (entries[to].shape, entries[to].value) = (shape.clone(), *value);
                    (entries[old].moves, entries[new].moves) = (moves, moves);
                }
            }
        }
    }

    fn group(self, entries: &[Entry]) -> Result<Vec<Group<'_>>> {
        let mut groups: Vec<Group> = Vec::new();
        let mut owners: FxHashMap<Shape, Vec<usize>> = FxHashMap::default();
        let mut oriented_cells = 0;
        // One-sided members go first, so that a name finds its hand wherever it is listed.
        let (one_sided, others): (Vec<_>, Vec<_>) =
            entries.iter().enumerate().partition(|(_, entry)| entry.is_one_sided());
        for (position, entry) in one_sided.into_iter().chain(others) {
            if entry.is_one_sided() && self.grid.is_solid() {
                return Err(entry.error(message!(one_sided_in_space)));
            }
            let orientations = self.orientations(entry);
            let mut alike = owners.get(&entry.shape).into_iter().flatten().copied();
            let Some(owner) = alike.find(|&owner| self.joins(entry, &orientations, &groups[owner])) else {
                oriented_cells += orientations.len() * entry.shape.size();
                check_stock(groups.len(), oriented_cells)?;
                orientations
                    .iter()
                    .for_each(|shape| owners.entry(shape.clone()).or_default().push(groups.len()));
                groups.push(Group {
                    entries: vec![entry],
                    orientations,
                    moves: self.moves_of(entry),
                    position,
                });
                continue;
            };
            // A one-sided family has both hands of a shape, so no overlap escapes the look-up above.
            let group = &mut groups[owner];
            if entry.form != Form::BuiltInName && group.orientations != orientations {
                let member = printable(group.entries[0].name.as_deref().unwrap_or_default());
                return Err(entry.error(message!(flips_beside_one_sided, piece = entry.cited(), member)));
            }
            group.entries.push(entry);
        }
        groups.arrange_by_key(|group| group.position);
        Ok(groups)
    }

    /// For a group that has the entry's shape among its orientations.
    fn joins(self, entry: &Entry, orientations: &[Shape], group: &Group) -> bool {
        let first = group.entries[0];
        let moves_alike = group.orientations == orientations || entry.moves.or(first.moves).is_none();
        let is_replacement = entry.replaces(first, self.own) || first.replaces(entry, self.own);
        moves_alike && entry.value == first.value && (!self.tells_apart || is_replacement)
    }
}

impl<'a> Group<'a> {
    /// The entries whose supplies add up.
    fn counted(&self, own: usize) -> Vec<&'a Entry> {
        let named = [true, false].map(|in_file| self.named().find(|entry| (entry.listed < own) == in_file));
        let is_replaced = |entry: &Entry| named.iter().flatten().any(|named| named.replaces(entry, own));
        self.entries.iter().copied().filter(|entry| !is_replaced(entry)).collect()
    }

    fn named(&self) -> impl Iterator<Item = &'a Entry> {
        self.entries.iter().copied().filter(|entry| entry.form == Form::BuiltInName)
    }

    /// The entry that the piece takes its name from: a family's, or else the first with a name.
    fn namer(&self) -> &'a Entry {
        let rank = |entry: &&Entry| (!entry.is_member(), entry.name.is_none());
        self.entries.iter().copied().min_by_key(rank).expect("a group starts with one entry")
    }

    fn refuse_both_hands(&self, grid: Grid) -> Result<()> {
        let Some(first) = self.named().next() else { return Ok(()) };
        let hand = first.shape.orientations(grid, Moves::Rotate);
        let Some(other) = self.named().find(|entry| entry.moves.is_none() && !hand.contains(&entry.shape))
        else {
            return Ok(());
        };
        Err(other.error(message!(both_hands, first = first.cited(), other = other.cited())))
    }
}

fn index_names(groups: &[Group]) -> Result<FxHashMap<String, usize>> {
    let mut by_name = FxHashMap::default();
    for (number, group) in groups.iter().enumerate() {
        for (entry, name) in group.entries.iter().filter_map(|entry| Some((entry, entry.name.as_ref()?))) {
            let owner = *by_name.entry(name.to_lowercase()).or_insert(number);
            let outline = |entry: &Entry| entry.shape.outline();
            let is_twin = || group.entries.len() == 1 && outline(groups[owner].entries[0]) == outline(entry);
            if owner != number && (entry.is_renamed || groups[owner].namer().is_renamed) && !is_twin() {
                return Err(entry.error(message!(one_name_for_two, name = quoted(name))));
            }
        }
    }
    Ok(by_name)
}

fn total(entries: &[&Entry], default: Supply) -> Result<Supply> {
    entries.iter().try_fold(Supply::exactly(0), |sum, entry| {
        let sum = sum.plus(entry.supply.unwrap_or(default));
        if sum.least > limits::SUPPLY || (sum.most > limits::SUPPLY && sum.most != Supply::UNLIMITED) {
            return Err(entry.error(message!(supplies_past_limit, limit = limits::SUPPLY)));
        }
        Ok(sum)
    })
}
