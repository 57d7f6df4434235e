//! Draws layers of square cells with box-drawing characters.

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

use super::block::{Block, Line};
use crate::draw::colour::Colour;
use crate::draw::frame::Frame;
use crate::draw::scene::{Numbering, Panel, Region, Role};
use crate::lattice::Cell;

/// Indexed by the lines that meet: up 1, right 2, down 4, left 8.
const JOINTS: [char; 16] = [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];

/// Up to this many columns, cells widen to fit their numbers. Past it, numbers that would touch are skipped.
const FULLY_NUMBERED: usize = 40;

pub(super) struct Layers<'a> {
    panel: &'a Panel,
    coloured: bool,
    rows: Vec<String>,
    columns: Vec<String>,
    /// By layer, row and column: the number of a region, and of the cell within it.
    slots: Vec<Option<(u32, u32)>>,
    cell_width: usize,
    /// Room for the row numbers; 0 when there are none.
    margin: usize,
}

impl<'a> Layers<'a> {
    pub(super) fn new(panel: &'a Panel, frame: &Frame, coloured: bool) -> Self {
        let (rows, columns) = (frame.row_headings(), frame.column_headings());
        let mut slots = vec![None; frame.layers.len() * rows.len() * columns.len()];
        let mut cell_width = 3;
        for (region, number) in panel.regions.iter().zip(0..) {
            for (&cell, within) in region.cells.iter().zip(0..) {
                let [row, column, layer] = frame.place(cell);
                slots[(layer * rows.len() + row) * columns.len() + column] = Some((number, within));
                cell_width = cell_width.max(cell_text(panel, region, cell).width());
            }
        }
        let widest = |headings: &[String]| headings.iter().map(|text| text.width()).max().unwrap_or(0);
        // Without numbers, neither a break nor the way that layers stack could be read.
        let numbered = panel.numbering != Numbering::Nowhere || frame.has_breaks() || frame.layers.len() > 1;
        if numbered && columns.len() <= FULLY_NUMBERED {
            cell_width = cell_width.max(widest(&columns));
        }
        let margin = if numbered { widest(&rows) + 1 } else { 0 };
        Self { panel, coloured, rows, columns, slots, cell_width, margin }
    }

    pub(super) fn set(&self, layer: usize) -> Block {
        let mut block = Block::default();
        if self.margin > 0 {
            block.push(self.column_numbers());
        }
        let mut rows = self.slots.chunks(self.columns.len()).skip(layer * self.rows.len());
        let mut above: &[_] = &[];
        for (heading, row) in self.rows.iter().zip(&mut rows) {
            block.push(self.between(above, row));
            block.push(self.through(heading, row));
            above = row;
        }
        block.push(self.between(above, &[]));
        block
    }

    fn column_numbers(&self) -> Line {
        let mut line = Line::default();
        for (column, heading) in self.columns.iter().enumerate() {
            let middle = self.margin + 1 + column * (self.cell_width + 1) + self.cell_width / 2;
            let start = middle.saturating_sub(heading.width() / 2);
            if column == 0 || start > line.width() {
                line.pad_to(start);
                line.push(heading);
            }
        }
        line
    }

    /// The line of outlines between two rows.
    fn between(&self, above: &[Option<(u32, u32)>], below: &[Option<(u32, u32)>]) -> Line {
        let mut line = Line::default();
        line.pad_to(self.margin);
        for column in 0..=self.columns.len() {
            let ([north_west, north_east], [south_west, south_east]) =
                (owners(above, column), owners(below, column));
            let joint = usize::from(north_west != north_east)
                | usize::from(north_east != south_east) << 1
                | usize::from(south_west != south_east) << 2
                | usize::from(north_west != south_west) << 3;
            line.paint(self.fill(south_east.filter(|_| joint == 0)));
            line.repeat(JOINTS[joint], 1);
            if column < self.columns.len() {
                let inside = north_east == south_east;
                line.paint(self.fill(south_east.filter(|_| inside)));
                line.repeat(if inside { ' ' } else { '─' }, self.cell_width);
            }
        }
        line
    }

    /// The line through the middle of a row.
    fn through(&self, heading: &str, row: &[Option<(u32, u32)>]) -> Line {
        let mut line = Line::default();
        if self.margin > 0 {
            line.pad_to(self.margin - 1 - heading.width());
            line.push(heading);
            line.pad_to(self.margin);
        }
        for column in 0..=self.columns.len() {
            let [west, east] = owners(row, column);
            line.paint(self.fill(east.filter(|_| west == east)));
            line.repeat(if west == east { ' ' } else { '│' }, 1);
            let Some(slot) = row.get(column) else { break };
            let end = line.width() + self.cell_width;
            line.paint(self.fill(east));
            if let &Some((region, within)) = slot {
                let region = &self.panel.regions[region as usize];
                let text = cell_text(self.panel, region, region.cells[within as usize]);
                line.repeat(' ', self.cell_width / 2 - text.width() / 2);
                line.push(&text);
            }
            line.pad_to(end);
        }
        line
    }

    fn fill(&self, region: Option<u32>) -> Option<Colour> {
        background(&self.panel.regions[region? as usize]).filter(|_| self.coloured)
    }
}

/// The regions to the west and east of a column's left edge.
fn owners(row: &[Option<(u32, u32)>], column: usize) -> [Option<u32>; 2] {
    [column.wrapping_sub(1), column].map(|column| row.get(column).copied().flatten().map(|slot| slot.0))
}

pub(super) fn background(region: &Region) -> Option<Colour> {
    (!matches!(region.role, Role::Hole | Role::Uncovered)).then_some(region.fill)
}

pub(super) fn cell_text<'a>(panel: &'a Panel, region: &'a Region, cell: Cell) -> Cow<'a, str> {
    match (panel.labels.get(&cell), panel.is_optional(cell)) {
        (Some(label), true) => format!("{label}?").into(),
        (Some(label), false) => label.into(),
        (None, true) => "?".into(),
        (None, false) if region.role == Role::Given => format!("[{}]", region.mark).into(),
        (None, false) => region.mark.as_str().into(),
    }
}
