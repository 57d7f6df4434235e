//! Sets a scene in characters for a terminal.

mod block;
mod layer;
mod staggered;

use super::frame::Frame;
use super::scene::{Numbering, Panel, Role, Scene};
use super::words;
use crate::lattice::{Cell, Grid};
use block::Block;

/// Columns that layers, panels and notes are wrapped to. One wide board is never broken.
const PAGE: usize = 80;

pub(super) fn render(scene: &Scene, coloured: bool) -> String {
    let title = scene.title.iter().flat_map(|title| words::wrap(title, PAGE));
    let panels = scene.panels.iter().map(|panel| set_panel(scene.grid, panel, coloured));
    let notes = scene.notes_with("[ ] given", "? may stay empty");
    let notes = words::notes(notes.into_iter().chain(scene.key.iter().map(String::as_str)), "   ", PAGE);
    let mut page = Block::of_lines(title);
    page.append(Block::flow(panels, 4, PAGE));
    page.append(Block::of_lines(notes));
    page.into_string()
}

fn set_panel(grid: Grid, panel: &Panel, coloured: bool) -> Block {
    let frame = Frame::around(grid, panel);
    let mut block = Block::of_lines(panel.caption.iter().flat_map(|caption| words::wrap(caption, PAGE)));
    if frame.cannot_afford(frame.rows.len().saturating_mul(frame.columns.len())) {
        block.append(list_cells(grid, panel));
        return block;
    }
    if grid.is_staggered() {
        block.append(staggered::set(grid, panel, &frame, coloured));
        return block;
    }
    let named = grid.is_solid() && (frame.layers.len() > 1 || panel.numbering != Numbering::Nowhere);
    let layers = layer::Layers::new(panel, &frame, coloured);
    let set_layer = |(slot, number): (usize, &i32)| {
        let mut block = Block::of_lines(named.then(|| format!("layer {number}")));
        block.append(layers.set(slot));
        block
    };
    block.append(Block::flow(frame.layers.iter().enumerate().map(set_layer), 2, PAGE));
    block
}

fn list_cells(grid: Grid, panel: &Panel) -> Block {
    let mut lines = vec!["The cells lie too far apart to draw as text:".to_owned()];
    for region in &panel.regions {
        let spell = |&cell: &Cell| match panel.labels.get(&cell) {
            Some(label) => format!("{}={label}", grid.spell(cell)),
            None => grid.spell(cell),
        } + if panel.is_optional(cell) { "?" } else { "" };
        let name = match region.role {
            Role::Piece => region.mark.clone(),
            Role::Given => format!("[{}]", region.mark),
            Role::Uncovered => "uncovered".to_owned(),
        };
        let cells: Vec<String> = region.cells.iter().map(spell).collect();
        lines.extend(words::wrap(&format!("{name}: {}", cells.join(" ")), PAGE));
    }
    Block::of_lines(lines)
}
