//! Draws hexagons and triangles with slanting lines. Each row is headed by its first cell.

use rustc_hash::FxHashMap;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::block::{Block, Line};
use super::layer::{background, cell_background, cell_text};
use crate::draw::colour::Colour;
use crate::draw::frame::Frame;
use crate::draw::lattice;
use crate::draw::scene::{Numbering, Panel};
use crate::lattice::{Cell, Grid, Point};

/// Stands in the second column of a wide character.
const TAKEN: char = '\0';
/// Where the outline of triangles bends or forks.
const JOINT: char = '•';

/// A line of the page and a column.
type Spot = [usize; 2];

#[derive(Clone, Copy)]
struct Glyph {
    sign: char,
    fill: Option<Colour>,
}

struct Page {
    grid: Grid,
    /// Two for each row, and one more.
    lines: Vec<Vec<Glyph>>,
    /// Columns to half a side. It is even, so that a slanting side has a middle.
    half: usize,
    /// What to draw at each corner that an outline passes.
    corners: FxHashMap<Spot, char>,
}

pub(super) fn set(grid: Grid, panel: &Panel, frame: &Frame, layer: usize, coloured: bool) -> Block {
    let regions = || panel.regions.iter().zip(0..);
    let cells = || {
        regions().flat_map(|(region, number)| region.cells.iter().map(move |&cell| (cell, region, number)))
    };
    let owners: FxHashMap<Cell, u32> = cells().map(|(cell, _, number)| (cell, number)).collect();
    let widest = cells().map(|(cell, region, _)| cell_text(panel, region, cell).width()).max().unwrap_or(1);
    let half = (if has_upright_sides(grid) { widest / 2 + 1 } else { widest + 1 }).next_multiple_of(2);
    let blank = vec![Glyph { sign: ' ', fill: None }; frame.columns.len() * half + 1];
    let mut page =
        Page { grid, lines: vec![blank; 2 * frame.rows.len() + 1], half, corners: FxHashMap::default() };
    for (cell, region, number) in cells() {
        let [row, column, slot] = frame.place(cell);
        if slot != layer {
            continue;
        }
        let (text, fill) = (cell_text(panel, region, cell), cell_background(panel, region, cell));
        page.write([2 * row + 1, (column + 1) * half], &text, fill);
        for side in lattice::sides(grid, cell) {
            let is_inner = owners.get(&side.neighbour) == Some(&number);
            page.side([2 * row, column * half], [side.from, side.to], is_inner, background(region));
        }
    }
    for (&[line, column], &sign) in &page.corners {
        page.lines[line][column] =
            Glyph { sign: if has_upright_sides(grid) { ' ' } else { sign }, fill: None };
    }

    let numbered = panel.numbering != Numbering::Nowhere || frame.has_breaks();
    let headings = if numbered { frame.row_headings(layer) } else { Vec::new() };
    let margin = headings.iter().map(|heading| heading.width() + 1).max().unwrap_or(0);
    let mut block = Block::default();
    let mut breaks = Line::default();
    for (column, heading) in frame.column_headings().iter().enumerate().filter(|(_, it)| !it.is_empty()) {
        breaks.pad_to(margin + column * half + half / 2);
        breaks.push(heading);
    }
    if breaks.width() > 0 {
        block.push(breaks);
    }
    for (number, glyphs) in page.lines.iter().enumerate() {
        let mut line = Line::default();
        if let Some(heading) = headings.get(number / 2).filter(|_| number % 2 == 1) {
            line.push(heading);
        }
        line.pad_to(margin);
        for glyph in glyphs.iter().filter(|glyph| glyph.sign != TAKEN) {
            line.paint(glyph.fill.filter(|_| coloured));
            line.push(glyph.sign.encode_utf8(&mut [0; 4]));
        }
        block.push(line);
    }
    block
}

/// Such a cell is as wide halfway down as it is anywhere, and its corners need no sign.
fn has_upright_sides(grid: Grid) -> bool {
    grid.layout().overhang > 0
}

impl Page {
    fn write(&mut self, [line, middle]: Spot, text: &str, fill: Option<Colour>) {
        let reach = if has_upright_sides(self.grid) { self.half } else { self.half / 2 } - 1;
        let inside = &mut self.lines[line][middle - reach..=middle + reach];
        inside.iter_mut().for_each(|glyph| glyph.fill = fill);
        // A blank would make a label look like two cells.
        let signs = text.chars().map(|sign| if sign == ' ' { '\u{a0}' } else { sign });
        let signs =
            Vec::from_iter(signs.flat_map(|sign| [sign, TAKEN].into_iter().take(sign.width().unwrap_or(0))));
        let room = inside.iter_mut().skip(reach.saturating_sub(signs.len() / 2));
        room.zip(signs).for_each(|(glyph, sign)| glyph.sign = sign);
    }

    /// Draws a side of the cell whose top left is `corner`, or colours it if it lies inside a region.
    fn side(&mut self, corner: Spot, ends: [Point; 2], is_inner: bool, fill: Option<Colour>) {
        let fill = fill.filter(|_| is_inner);
        let step = self.grid.layout().step;
        let spot = |[x, y]: Point| {
            [corner[0] + if 2 * y > step[1] { 2 } else { 0 }, corner[1] + (x / step[0]) as usize * self.half]
        };
        let [from, to] = ends.map(spot);
        let sign = match [ends[1][0] - ends[0][0], ends[1][1] - ends[0][1]] {
            [0, _] => '│',
            [_, 0] => '─',
            [x, y] if x * y > 0 => '╲',
            _ => '╱',
        };
        let [line, middle] = [0, 1].map(|axis| (from[axis] + to[axis]) / 2);
        let reach = if from[0] == to[0] { from[1].abs_diff(to[1]) / 2 - 1 } else { 0 };
        for column in middle - reach..=middle + reach {
            let is_drawn = !is_inner && (sign == '─' || column == middle);
            self.lines[line][column] = Glyph { sign: if is_drawn { sign } else { ' ' }, fill };
        }
        for end in [from, to] {
            if is_inner {
                self.lines[end[0]][end[1]].fill = fill;
            } else if *self.corners.entry(end).or_insert(sign) != sign {
                self.corners.insert(end, JOINT);
            }
        }
    }
}
