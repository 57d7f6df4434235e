//! A valid tiling, in words.

use tilewright::{Block, Piece, Puzzle};
use tilewright_api::Described;

use crate::console::printable;

/// Text names this many fault lines and blocks. JSON has them all.
const LINES_SHOWN: usize = 10;
const BLOCKS_SHOWN: usize = 30;
const TOO_MUCH_WORK: &str = "not worked out (past the limit on work)";

pub fn in_words(valid: &Described) -> String {
    let Described { puzzle, description: described } = valid;
    let used =
        puzzle.pieces().iter().map(Piece::name).zip(described.mix()).filter(|&(_, &copies)| copies > 0);
    let mix = used.map(|(name, copies)| format!("{}:{copies}", printable(name)));
    let mix = Some(Vec::from_iter(mix).join(" ")).filter(|mix| !mix.is_empty());
    let mix = mix.as_deref().unwrap_or("none");
    let mut text = format!("Valid tiling\npieces: {mix}\nsymmetries: {}", described.symmetries());
    if puzzle.grid().has_lines() {
        text += &format!("\nfault lines: {}", faults_in_words(valid));
    }
    if puzzle.grid().has_boxes() {
        text += &format!(
            "\nrearrangements: {}\nblocks:{}",
            described.rearrangements().map_or(TOO_MUCH_WORK.to_owned(), ToString::to_string),
            described.blocks().map_or(format!(" {TOO_MUCH_WORK}"), |blocks| blocks_in_words(puzzle, blocks)),
        );
    }
    text
}

fn faults_in_words(valid: &Described) -> String {
    let described = &valid.description;
    let band = |axis| valid.puzzle.grid().band_name(axis).unwrap_or_default();
    let runs = described.fault_lines().iter();
    let lines = runs.flat_map(|(axis, lines)| lines.clone().map(|after| format!("{} {after}", band(*axis))));
    let shown = Vec::from_iter(lines.take(LINES_SHOWN)).join(", ");
    match described.faults() {
        0 => "0".into(),
        faults => format!("{faults} (after {shown}{})", if faults > LINES_SHOWN { ", …" } else { "" }),
    }
}

/// A line for each block, indented under the one that it is a part of.
fn blocks_in_words(puzzle: &Puzzle, blocks: &[Block]) -> String {
    let line = |block: &Block| {
        let sides = block.sides().map(|side| side.to_string())[..puzzle.grid().dimensions()].join("x");
        let corner =
            block.corner().map(|coordinate| coordinate.to_string())[..puzzle.grid().dimensions()].join(",");
        let extent = if block.is_full() { "" } else { "part of " };
        format!("\n{}{extent}{sides} at {corner}", "  ".repeat(block.depth() + 1))
    };
    let shown: String = blocks.iter().take(BLOCKS_SHOWN).map(line).collect();
    match blocks.len() {
        0 => " none".into(),
        1..=BLOCKS_SHOWN => shown,
        all => format!("{shown}\n  … and {} more, which --json lists", all - BLOCKS_SHOWN),
    }
}
