//! Sets a scene in characters for a terminal.

mod block;
mod layer;
mod staggered;

use super::frame::Frame;
use super::scene::{Numbering, Panel, Role, Scene};
use super::words;
use crate::lattice::Cell;
use crate::words::message;
use block::Block;

/// Columns that layers, panels and notes are wrapped to. One wide board is never broken.
const PAGE: usize = 80;

pub(super) fn render(scene: &Scene, coloured: bool) -> String {
    let title = scene.title.iter().flat_map(|title| words::wrap(title, PAGE));
    let panels = scene.panels.iter().map(|panel| set_panel(scene, panel, coloured));
    let mut legend = scene.legend("text");
    legend.extend_from_slice(&scene.key);
    let mut page = Block::of_lines(title);
    page.append(Block::flow(panels, 4, PAGE));
    page.append(Block::of_lines(scene.paragraphs(PAGE).concat()));
    page.append(Block::of_lines(scene.footer(legend, "   ", PAGE)));
    page.into_string()
}

fn set_panel(scene: &Scene, panel: &Panel, coloured: bool) -> Block {
    let grid = scene.grid;
    let frame = Frame::around(grid, panel);
    let mut block = Block::of_lines(scene.caption(panel, PAGE));
    if frame.cannot_afford(frame.rows.len().saturating_mul(frame.columns.len())) {
        block.append(list_cells(scene, panel));
        return block;
    }
    let named = grid.is_solid() && (frame.layers.len() > 1 || panel.numbering != Numbering::Nowhere);
    let squares = (!grid.is_staggered()).then(|| layer::Layers::new(panel, &frame, coloured));
    let set_layer = |(slot, &number): (usize, &i32)| {
        let mut block = Block::of_lines(named.then(|| scene.layer_name(number)));
        block.append(match &squares {
            Some(layers) => layers.set(slot),
            None => staggered::set(grid, panel, &frame, slot, coloured),
        });
        block
    };
    // Rows that are headed by their first cells are read back line by line.
    let width = if grid.is_staggered() { 0 } else { PAGE };
    block.append(Block::flow(frame.layers.iter().enumerate().map(set_layer), 2, width));
    block
}

fn list_cells(scene: &Scene, panel: &Panel) -> Block {
    let (grid, mut lines) = (scene.grid, vec![scene.say(message!(picture_as_list))]);
    for region in &panel.regions {
        let spell = |&cell: &Cell| match panel.labels.get(&cell) {
            Some(label) => format!("{}={label}", grid.spell(cell)),
            None => grid.spell(cell),
        } + if panel.is_optional(cell) { "?" } else { "" } + &panel.marking(region, cell).in_text(region.role);
        let name = match region.role {
            Role::Piece | Role::Shaded | Role::Hole => region.mark.clone(),
            Role::Given => format!("[{}]", region.mark),
            Role::Uncovered => scene.say(message!(picture_uncovered)),
        };
        let cells: Vec<String> = region.cells.iter().map(spell).collect();
        lines.extend(words::wrap(&format!("{name}: {}", cells.join(" ")), PAGE));
    }
    Block::of_lines(lines)
}
