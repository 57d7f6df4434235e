//! Writes the input of Knuth's DLX programs.

use std::io::{self, Write};

use super::{on_one_line, text};
use crate::budget::Meter;
use crate::cover::{BoardCover, ExactCover, Item, Lists, Use};
use crate::error::{Error, Result};
use crate::model::Supply;
use crate::sorting::Arrange;
use crate::words::message;

/// Knuth's programs read no longer name.
const LONGEST_NAME: usize = 8;

pub(super) fn write(problem: &ExactCover, out: &mut dyn Write) -> io::Result<()> {
    for (number, Item { name, bounds }) in problem.items.iter().enumerate() {
        match number {
            0 => {}
            _ if number == problem.primary_count => write!(out, " | ")?,
            _ => write!(out, " ")?,
        }
        match (bounds.least, bounds.most) {
            _ if number >= problem.primary_count => write!(out, "{name}")?,
            (1, 1) => write!(out, "{name}")?,
            (least, most) if least == most => write!(out, "{most}|{name}")?,
            (least, most) => write!(out, "{least}:{most}|{name}")?,
        }
    }
    writeln!(out)?;
    (0..problem.options.len())
        .try_for_each(|option| writeln!(out, "{}", Vec::from_iter(problem.names(option)).join(" ")))
}

/// The cells are items, and so is each supply that limits anything. Each placement is an option.
pub(super) fn of_board(board: &BoardCover, meter: &Meter) -> Result<String> {
    let (cover, puzzle) = (&board.cover, board.puzzle);
    if puzzle.has_values() {
        return Err(Error::input(message!(dlx_without_values)));
    }
    // An option holds an item once, which is as good as many times only where once is all that is asked.
    let needs_times = |used: &Use| {
        let supply = cover.supplies[used.item as usize];
        used.times > 1 && (supply.least > 1 || supply.most < Supply::UNLIMITED)
    };
    let uses = cover.placements().flat_map(|placement| cover.uses(placement));
    let lost = uses.filter(|used| needs_times(used)).map(|used| used.item as usize).max();
    // The items of the last rule come last.
    let mut end = cover.supplies.len();
    for rule in puzzle.rules.iter().rev() {
        end -= rule.items(puzzle).map_or(0, |items| items.supplies().len());
        if !rule.is_in_cover() || lost.is_some_and(|item| item >= end) {
            return Err(Error::input(message!(dlx_without_rule, key = rule.key())));
        }
    }
    let _memory = meter
        .reserve(8 * cover.size() + 32 * cover.placements().len() + 64 * cover.cell_count, || {
            message!(memory_file)
        })?;
    let once = |name| Item { name, bounds: Supply::exactly(1) };
    let cell_name =
        |cell: u32| short(puzzle.grid.spell(board.site(cell))).unwrap_or_else(|| format!("@{cell}"));
    let mut items: Vec<Item> = (0..cover.cell_count as u32).map(cell_name).map(once).collect();
    let mut options = Lists::default();
    if items.is_empty() {
        // Given pieces cover the whole board, but a file needs a primary item.
        items.push(once("#given".into()));
        options.push([0]);
    }
    let mut notes: Vec<String> = puzzle.title.iter().cloned().collect();
    let mut supplied: Vec<usize> = (0..cover.supplies.len())
        .filter(|&item| cover.supplies[item] != Supply::ANY && cover.supplies[item].most > 0)
        .collect();
    supplied.arrange_by_key(|&item| cover.supplies[item] == Item::SECONDARY);
    let primary_count =
        items.len() + supplied.partition_point(|&item| cover.supplies[item] != Item::SECONDARY);
    let mut numbers = vec![None; cover.supplies.len()];
    for item in supplied {
        let name = supply_name(board, item, &mut notes);
        let Supply { least, most } = cover.supplies[item];
        numbers[item] = Some(items.len() as u32);
        items.push(Item {
            name,
            bounds: Supply { least, most: most.min(cover.cell_count as u32).max(least).max(1) },
        });
    }
    for placement in cover.placements() {
        let uses = cover.uses(placement).iter().filter_map(|used| numbers[used.item as usize]);
        options.push(uses.chain(cover.cells(placement).iter().copied()));
    }
    text(meter, |out| {
        notes.iter().try_for_each(|note| writeln!(out, "| {}", on_one_line(note)))?;
        write(&ExactCover { items, primary_count, options, colours: Default::default() }, out)
    })
}

fn short(name: String) -> Option<String> {
    (name.len() <= LONGEST_NAME).then_some(name)
}

/// A piece keeps its name if that is short and plain. Names that are made up start with `#`.
fn supply_name(board: &BoardCover, item: usize, notes: &mut Vec<String>) -> String {
    let pieces = &board.puzzle.pieces;
    let is_plain = |name: &String| {
        name.starts_with(|sign: char| sign.is_ascii_alphabetic())
            && name.chars().all(|sign| sign.is_ascii_graphic() && sign != ':' && sign != '|')
    };
    match item.checked_sub(pieces.len()) {
        None => short(pieces[item].name.to_string()).filter(is_plain).unwrap_or_else(|| {
            notes.push(format!("#p{} is the piece {}", item + 1, pieces[item].name));
            format!("#p{}", item + 1)
        }),
        Some(0) => "#gap".into(),
        Some(1) => "#empty".into(),
        Some(of_rule) => format!("#x{}", of_rule - 1),
    }
}
