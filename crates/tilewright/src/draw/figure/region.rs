//! Draws one region: its outline, and what each of its cells shows.

use rustc_hash::FxHashSet;

use super::{Canvas, Pen, SMALL_SIZE, outline};
use crate::draw::lattice::{self, shifted};
use crate::draw::scene::{Panel, Region, Role};
use crate::draw::style::Style;
use crate::lattice::{Bounds, CELL, Cell, Grid, Point};

const MARK_SIZE: i64 = 9;
/// Of a cell's colour and value, under other text.
const REMARK_SIZE: i64 = 5;
/// Long paths are slow to rasterise and too much for some XML readers.
const CIRCLES_PER_PATH: usize = 256;

pub(super) struct Painter<'a> {
    pub(super) grid: Grid,
    pub(super) style: Style,
    pub(super) panel: &'a Panel,
    /// The size that a mark may grow to, on a piece with room for it.
    pub(super) largest_mark: i64,
    /// The top left of a cell.
    pub(super) corner: &'a dyn Fn(Cell) -> Point,
}

impl Painter<'_> {
    pub(super) fn region(&self, region: &Region, canvas: &mut Canvas) {
        let (seams, mut path, mut lettered) = (&self.panel.seams, String::new(), FxHashSet::default());
        for part in seams.split(&region.cells) {
            path += &outline::around(self.grid, &part, self.corner, seams);
            if region.lettered && !self.large_mark(region, &part, canvas) && canvas.detailed {
                lettered.extend(lattice::patches(self.grid, &part).map(|patch| self.most_central(&patch)));
            }
        }
        if region.role == Role::Given {
            canvas.path(Pen::Hatching, None, path.clone());
        }
        match region.role {
            Role::Hole => {}
            Role::Uncovered => canvas.path(Pen::Uncovered, Some(region.fill), path),
            _ => canvas.path(Pen::Piece, Some(region.fill), path),
        }
        let mut dots = Vec::new();
        for &cell in &region.cells {
            let is_blank = self.cell(region, cell, lettered.contains(&cell), canvas);
            dots.extend((is_blank && region.role == Role::Uncovered).then(|| self.middle(cell)));
        }
        circles(Pen::Dot, &dots, 1, canvas);
    }

    /// Writes the mark large in the middle, if the cells are a rectangle with room and nothing else to show.
    fn large_mark(&self, region: &Region, cells: &[Cell], canvas: &mut Canvas) -> bool {
        let bounds = Bounds::around(cells.iter().copied());
        let [height, width, layers] = bounds.sides().map(|side| side as i64);
        let size = (height.min(width) * CELL * 3 / 5).min(self.largest_mark);
        let is_plain = self.panel.markings.is_empty() && self.panel.labels.is_empty();
        let is_rectangle = self.grid.has_boxes() && layers == 1 && bounds.volume() == cells.len();
        let has_room = is_plain && is_rectangle && height.min(width) > 1 && size > MARK_SIZE;
        if has_room {
            let middle = shifted((self.corner)(bounds.low), [width, height].map(|side| side * CELL / 2));
            canvas.detail(&region.mark, middle, size, width * CELL * 4 / 5, region.fill.ink());
        }
        has_room
    }

    pub(super) fn rings(&self, canvas: &mut Canvas) {
        let rings = Vec::from_iter(self.panel.optional.iter().map(|&cell| self.middle(cell)));
        circles(Pen::Ring, &rings, (self.grid.layout().room / 2).min(CELL * 2 / 5), canvas);
    }

    /// Returns whether it had nothing to show.
    fn cell(&self, region: &Region, cell: Cell, is_lettered: bool, canvas: &mut Canvas) -> bool {
        let (role, middle, room) = (region.role, || self.middle(cell), self.grid.layout().room);
        let inset = |per_cent| lattice::corners(self.grid, cell, (self.corner)(cell), per_cent);
        let marking = self.panel.marking(region, cell);
        let top = marking.top(role);
        match (top, marking.under) {
            (Some(top), _) => {
                // Round a piece's colour, its own fill still tells it from its neighbours.
                let corners = inset(if role == Role::Uncovered { 90 } else { 70 });
                canvas.path(Pen::Swatch, Some(top.fill), outline::polygon(&corners));
            }
            (None, Some(under)) => {
                let corners = inset(90);
                // A hexagon's corner is blunt.
                let fifths = if corners.len() > 4 { 5 } else { 2 };
                let toward = |to: Point| {
                    [0, 1].map(|axis| corners[0][axis] + (to[axis] - corners[0][axis]) * fifths / 5)
                };
                let ear = [corners[0], toward(corners[1]), toward(corners[corners.len() - 1])];
                canvas.path(Pen::Swatch, Some(under.fill), outline::polygon(&ear));
            }
            (None, None) => {}
        }
        let writes_mark = role == Role::Shaded && self.style != Style::Colour;
        let words = match (self.panel.labels.get(&cell), region.mark.as_str()) {
            (Some(label), _) if role == Role::Hole => {
                canvas.path(Pen::Sign, None, outline::polygon(&inset(85)));
                Some((label.as_str(), MARK_SIZE))
            }
            (Some(label), _) => Some((label.as_str(), SMALL_SIZE)),
            (None, _) if role == Role::Hole => {
                let arm = room * 2 / 5;
                let stroke =
                    |way: i64| outline::line(&[-arm, arm].map(|by| shifted(middle(), [by, way * by])));
                canvas.path(Pen::Sign, None, stroke(1) + &stroke(-1));
                None
            }
            (None, "■") if writes_mark && self.style == Style::Outline => {
                canvas.path(Pen::Block, None, outline::polygon(&inset(40)));
                None
            }
            (None, mark) if is_lettered => Some((mark, MARK_SIZE)),
            (None, mark) => (writes_mark && !["■", "·"].contains(&mark)).then_some((mark, SMALL_SIZE)),
        };
        let room = if top.is_some() && role != Role::Uncovered { room * 4 / 5 } else { room };
        let (remark, ink) = (marking.in_figure(role), top.map_or(region.fill, |top| top.fill).ink());
        let mut write = |text, size, down| canvas.detail(text, shifted(middle(), [0, down]), size, room, ink);
        match words {
            Some((text, size)) if remark.is_empty() => write(text, size, 0),
            Some((text, _)) => {
                write(text, SMALL_SIZE, -3);
                write(&remark, REMARK_SIZE, 3);
            }
            None if remark.is_empty() => return top.is_none(),
            None => write(&remark, SMALL_SIZE - 1, 0),
        }
        false
    }

    fn middle(&self, cell: Cell) -> Point {
        shifted((self.corner)(cell), lattice::middle(self.grid, cell))
    }

    /// The cell that is nearest to the centre of gravity of all.
    fn most_central(&self, cells: &[Cell]) -> Cell {
        let total = cells.iter().fold([0; 2], |total, &cell| shifted(total, self.middle(cell)));
        let distance = |&cell: &Cell| {
            let middle = self.middle(cell);
            (0..2)
                .map(|axis| i128::from(middle[axis] * cells.len() as i64 - total[axis]).pow(2))
                .sum::<i128>()
        };
        cells.iter().copied().min_by_key(distance).unwrap_or_default()
    }
}

fn circles(pen: Pen, centres: &[Point], radius: i64, canvas: &mut Canvas) {
    centres.chunks(CIRCLES_PER_PATH).for_each(|some| canvas.path(pen, None, outline::circles(some, radius)));
}
