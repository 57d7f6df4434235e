//! A valid tiling, in words.

use tilewright::{Block, Message, Piece, Puzzle, message};
use tilewright_api::Described;

use crate::console::printable;
use crate::wording::worded;

/// Text names this many fault lines and blocks. JSON has them all.
const LINES_SHOWN: usize = 10;
const BLOCKS_SHOWN: usize = 30;

pub fn in_words(valid: &Described) -> String {
    let Described { puzzle, description: described } = valid;
    let used =
        puzzle.pieces().iter().map(Piece::name).zip(described.mix()).filter(|&(_, &copies)| copies > 0);
    let mix = used.map(|(name, copies)| format!("{}:{copies}", printable(name)));
    let mix = Some(Vec::from_iter(mix).join(" ")).filter(|mix| !mix.is_empty());
    let mix = mix.unwrap_or_else(|| worded(&message!(valid_none)));
    let mut parts = vec![message!(valid_tiling, mix, symmetries = described.symmetries())];
    if puzzle.grid().has_lines() {
        parts.push(faults(valid));
    }
    if puzzle.grid().has_boxes() {
        let unknown = worded(&message!(valid_not_worked_out));
        let blocks =
            described.blocks().map_or(format!(" {unknown}"), |blocks| blocks_in_words(puzzle, blocks));
        let rearrangements = described.rearrangements().map_or(unknown, ToString::to_string);
        parts.push(message!(valid_boxes, rearrangements, blocks));
    }
    Vec::from_iter(parts.iter().map(worded)).join("\n")
}

fn faults(valid: &Described) -> Message {
    let described = &valid.description;
    let band = |axis| valid.puzzle.grid().band_name(axis).unwrap_or_default();
    let runs = described.fault_lines().iter();
    let lines = runs.flat_map(|(axis, lines)| lines.clone().map(|after| format!("{} {after}", band(*axis))));
    let shown = Vec::from_iter(lines.take(LINES_SHOWN)).join(", ");
    let faults = described.faults();
    message!(valid_fault_lines, faults, lines = shown + if faults > LINES_SHOWN { ", …" } else { "" })
}

/// A line for each block, indented under the one that it is a part of.
fn blocks_in_words(puzzle: &Puzzle, blocks: &[Block]) -> String {
    let line = |block: &Block| {
        let sides = block.sides().map(|side| side.to_string())[..puzzle.grid().dimensions()].join("x");
        let corner =
            block.corner().map(|coordinate| coordinate.to_string())[..puzzle.grid().dimensions()].join(",");
        let extent = if block.is_full() { "full" } else { "part" };
        format!(
            "\n{}{}",
            "  ".repeat(block.depth() + 1),
            worded(&message!(valid_block, extent, sides, corner))
        )
    };
    let shown: String = blocks.iter().take(BLOCKS_SHOWN).map(line).collect();
    match blocks.len() {
        0 => format!(" {}", worded(&message!(valid_none))),
        1..=BLOCKS_SHOWN => shown,
        all => format!("{shown}\n  {}", worded(&message!(valid_more_blocks, more = all - BLOCKS_SHOWN))),
    }
}
