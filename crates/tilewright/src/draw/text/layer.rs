//! Draws layers of square cells with box-drawing characters.

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

use super::block::{Block, Line};
use crate::draw::colour::Colour;
use crate::draw::frame::Frame;
use crate::draw::scene::{Numbering, Panel, Region, Role};
use crate::lattice::{Cell, add};

/// Indexed by the lines that meet: up 1, right 2, down 4, left 8.
const JOINTS: [char; 16] = [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];

/// Up to this many columns, cells widen to fit their numbers. Past it, numbers that would touch are skipped.
const FULLY_NUMBERED: usize = 40;

/// The number of a region, and of its part between seams.
type Owner = Option<(u32, u32)>;

pub(super) struct Layers<'a> {
    panel: &'a Panel,
    coloured: bool,
    rows: Vec<String>,
    columns: Vec<String>,
    /// By layer, row and column: the number of a region, and of the cell within it.
    slots: Vec<Option<(u32, u32)>>,
    cell_width: usize,
    /// Room for the row numbers; 0 when there are none.
    numbers: usize,
    /// Room for those, and for the arrows of a seam.
    margin: usize,
}

impl<'a> Layers<'a> {
    pub(super) fn new(panel: &'a Panel, frame: &Frame, coloured: bool) -> Self {
        let (rows, columns) = (frame.row_headings(0), frame.column_headings());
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
        let numbers = if numbered { widest(&rows) + 1 } else { 0 };
        let margin = numbers + if panel.seams.joins(1) { 2 } else { 0 };
        Self { panel, coloured, rows, columns, slots, cell_width, numbers, margin }
    }

    pub(super) fn set(&self, layer: usize) -> Block {
        let (mut block, width) = (Block::default(), self.columns.len());
        let rows =
            Vec::from_iter(self.slots.chunks(width).skip(layer * self.rows.len()).take(self.rows.len()));
        let arrows = || self.panel.seams.joins(0).then(|| self.over_columns(&vec!["→".to_owned(); width]));
        let numbers = (self.numbers > 0).then(|| self.over_columns(&self.columns));
        numbers.into_iter().chain(arrows()).for_each(|line| block.push(line));
        let mut above = self.beyond(rows[0], -1);
        for (heading, row) in self.rows.iter().zip(&rows) {
            let owners = self.owners(row);
            block.push(self.between(&above, &owners));
            block.push(self.through(heading, row, &owners));
            above = owners;
        }
        block.push(self.between(&above, &self.beyond(rows[rows.len() - 1], 1)));
        arrows().into_iter().for_each(|line| block.push(line));
        block
    }

    fn cell(&self, (region, within): (u32, u32)) -> (&Region, Cell) {
        let region = &self.panel.regions[region as usize];
        (region, region.cells[within as usize])
    }

    /// With a step, only if it goes on that way through a seam.
    fn owner(&self, slot: Option<(u32, u32)>, step: Option<Cell>) -> Owner {
        let (seams, (_, cell)) = (&self.panel.seams, self.cell(slot?));
        step.is_none_or(|step| seams.is_open(cell, add(cell, step))).then_some((slot?.0, seams.part(cell)))
    }

    /// Of a row, and of what lies beyond each of its ends.
    fn owners(&self, row: &[Option<(u32, u32)>]) -> Vec<Owner> {
        let ends = [(row[0], -1), (row[row.len() - 1], 1)];
        let [west, east] = ends.map(|(slot, way)| self.owner(slot, Some([0, way, 0])));
        [west].into_iter().chain(row.iter().map(|&slot| self.owner(slot, None))).chain([east]).collect()
    }

    /// The same for what lies above the first row or below the last.
    fn beyond(&self, row: &[Option<(u32, u32)>], way: i32) -> Vec<Owner> {
        let owners = row.iter().map(|&slot| self.owner(slot, Some([way, 0, 0])));
        [None].into_iter().chain(owners).chain([None]).collect()
    }

    fn over_columns(&self, headings: &[String]) -> Line {
        let mut line = Line::default();
        for (column, heading) in headings.iter().enumerate() {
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
    fn between(&self, above: &[Owner], below: &[Owner]) -> Line {
        let mut line = Line::default();
        // An outline that goes through a seam sticks out.
        let sticks_out = |end: usize| usize::from(above[end] != below[end]);
        line.pad_to(self.margin - sticks_out(0));
        line.repeat('─', sticks_out(0));
        for column in 0..=self.columns.len() {
            let ([north_west, north_east], [south_west, south_east]) =
                ([above[column], above[column + 1]], [below[column], below[column + 1]]);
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
        line.repeat('─', sticks_out(self.columns.len() + 1));
        line
    }

    /// The line through the middle of a row.
    fn through(&self, heading: &str, row: &[Option<(u32, u32)>], owners: &[Owner]) -> Line {
        let (mut line, seams) = (Line::default(), &self.panel.seams);
        if self.numbers > 0 {
            line.pad_to(self.numbers - 1 - heading.width());
            line.push(heading);
            line.pad_to(self.numbers);
        }
        line.push(if seams.joins(1) { "↓ " } else { "" });
        for column in 0..=self.columns.len() {
            let [west, east] = [owners[column], owners[column + 1]];
            line.paint(self.fill(east.filter(|_| west == east)));
            line.repeat(if west == east { ' ' } else { '│' }, 1);
            let Some(slot) = row.get(column) else { break };
            let (end, cell) = (line.width() + self.cell_width, slot.map(|slot| self.cell(slot)));
            let fill = cell.and_then(|(region, cell)| cell_background(self.panel, region, cell));
            line.paint(fill.filter(|_| self.coloured));
            if let Some((region, cell)) = cell {
                let text = cell_text(self.panel, region, cell);
                line.repeat(' ', self.cell_width / 2 - text.width() / 2);
                line.push(&text);
            }
            line.pad_to(end);
        }
        if seams.joins(1) {
            line.paint(None);
            line.push(if seams.is_twisted() { " ↑" } else { " ↓" });
        }
        line
    }

    fn fill(&self, owner: Owner) -> Option<Colour> {
        background(&self.panel.regions[owner?.0 as usize]).filter(|_| self.coloured)
    }
}

pub(super) fn background(region: &Region) -> Option<Colour> {
    let is_bare = matches!(region.role, Role::Hole | Role::Uncovered) || region.fill == Colour::UNCOVERED;
    (!is_bare).then_some(region.fill)
}

/// A black or a white square looks so only on a light ground.
pub(super) fn cell_background(panel: &Panel, region: &Region, cell: Cell) -> Option<Colour> {
    match panel.marking(region, cell).top(region.role) {
        Some(top) if top.square().is_none() => Some(top.fill),
        Some(_) => Some(region.fill),
        None => background(region),
    }
}

pub(super) fn cell_text<'a>(panel: &'a Panel, region: &'a Region, cell: Cell) -> Cow<'a, str> {
    let marking = panel.marking(region, cell).in_text(region.role);
    let text: Cow<str> = match (panel.labels.get(&cell), panel.is_optional(cell)) {
        (Some(label), true) => format!("{label}?").into(),
        (Some(label), false) => label.into(),
        (None, true) => "?".into(),
        (None, false) if region.role == Role::Given => format!("[{}]", region.mark).into(),
        (None, false) if region.role == Role::Uncovered && !marking.is_empty() => "".into(),
        (None, false) => region.mark.as_str().into(),
    };
    if marking.is_empty() { text } else { (text.into_owned() + &marking).into() }
}
