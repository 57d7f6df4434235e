//! Lays out and draws one panel: its caption, and its layers with their numbers and cells.

use super::{Canvas, Pen, arrange, lines_height, outline, text_width, widest};
use crate::draw::colour::Colour;
use crate::draw::frame::Frame;
use crate::draw::lattice::{self, shifted};
use crate::draw::scene::{Numbering, Panel, Region, Role, Scene};
use crate::draw::style::Style;
use crate::lattice::{CELL, Cell, Grid, Layout, Point};

const CAPTION_SIZE: i64 = 10;
const CAPTION_COLUMNS: usize = 24;
const MARK_SIZE: i64 = 9;
const SMALL_SIZE: i64 = 7;
/// Along one side of a board.
const MOST_NUMBERS: i64 = 40;
/// Long paths are slow to rasterise and too much for some XML readers.
const CIRCLES_PER_PATH: usize = 256;

pub(super) struct PanelLayout<'a> {
    pub(super) size: Point,
    grid: Grid,
    style: Style,
    panel: &'a Panel,
    frame: Frame,
    caption: Vec<String>,
    /// The top left of each layer's cells, from the top left of the panel.
    layers: Vec<Point>,
    /// Empty if there is only layer 0.
    layer_names: Vec<String>,
    /// Room for the row and column numbers; none if they are not shown.
    margin: Option<Point>,
    /// From one numbered row or column to the next.
    stride: i64,
}

impl<'a> PanelLayout<'a> {
    pub(super) fn new(scene: &Scene, panel: &'a Panel) -> Self {
        let (grid, caption) = (scene.grid, scene.caption(panel, CAPTION_COLUMNS));
        let frame = Frame::around(grid, panel);
        let names_layers = frame.layers != [0];
        let named = frame.layers.iter().filter(|_| names_layers);
        let layer_names = Vec::from_iter(named.map(|&number| scene.layer_name(number)));
        let numbered = (panel.numbering == Numbering::Everywhere || frame.has_breaks())
            && !frame.cannot_afford(frame.rows.len() + frame.columns.len());
        let cells = frame.size();
        let longest = if frame.has_breaks() { 0 } else { cells[0].max(cells[1]) / CELL };
        let mut strides = (0..).flat_map(|power| [1, 5].map(|digit| digit * 10_i64.pow(power)));
        let stride = strides.find(|stride| longest <= MOST_NUMBERS * stride).unwrap_or(1);
        // On a strip, larger numbers would crowd out the cells.
        let stride = if cells[0].min(cells[1]) < 2 * stride * CELL { stride.min(5) } else { stride };
        let size = number_size(stride);
        let margin = numbered.then(|| [widest(&frame.row_headings(), size) + 6, size + 5]);
        let mut layer = shifted(cells, margin.unwrap_or_default());
        if names_layers {
            layer =
                [layer[0].max(widest(&layer_names, SMALL_SIZE)), layer[1] + lines_height(1, SMALL_SIZE) + 3];
        }
        let (corners, body) = arrange(&vec![layer; frame.layers.len()], CELL / 2);
        // The layers of one panel must look closer to each other than to the next panel.
        let padding = if names_layers && panel.caption.is_some() { CELL } else { 0 };
        let width = (body[0] + padding).max(widest(&caption, CAPTION_SIZE));
        let caption_height = lines_height(caption.len(), CAPTION_SIZE);
        let inset = margin.unwrap_or_default();
        let left = (width - body[0] + layer[0] - cells[0] + inset[0]) / 2;
        let layers = corners.into_iter().map(|at| shifted(at, [left, caption_height + inset[1]])).collect();
        Self {
            size: [width, caption_height + body[1]],
            grid,
            style: scene.style,
            panel,
            frame,
            caption,
            layers,
            layer_names,
            margin,
            stride,
        }
    }

    pub(super) fn draw(&self, origin: Point, canvas: &mut Canvas) {
        canvas.lines(self.caption.clone(), shifted(origin, [self.size[0] / 2, 0]), CAPTION_SIZE, Colour::INK);
        for (slot, &corner) in self.layers.iter().enumerate() {
            self.draw_headings(slot, shifted(origin, corner), canvas);
        }
        let step = self.grid.layout().step;
        let corner = |cell: Cell| {
            let [row, column, layer] = self.frame.place(cell);
            shifted(shifted(origin, self.layers[layer]), [column as i64 * step[0], row as i64 * step[1]])
        };
        self.panel.regions.iter().for_each(|region| self.draw_region(region, corner, canvas));
        if !self.panel.is_mosaic {
            let mut cells: Vec<Cell> = self
                .panel
                .regions
                .iter()
                .filter(|it| it.role != Role::Hole)
                .flat_map(|it| it.cells.iter().copied())
                .collect();
            cells.sort_unstable();
            canvas.path(Pen::Seam, None, outline::seams(self.grid, &cells, corner));
        }
        let rings: Vec<Point> = self.panel.optional.iter().map(|&cell| self.middle(cell, corner)).collect();
        circles(Pen::Ring, &rings, (self.grid.layout().room / 2).min(CELL * 2 / 5), canvas);
    }

    fn draw_headings(&self, slot: usize, corner: Point, canvas: &mut Canvas) {
        if let Some(name) = self.layer_names.get(slot) {
            let [width, height] = self.frame.size();
            if !self.frame.cannot_afford(self.frame.rows.len() + self.frame.columns.len()) {
                canvas.path(Pen::Backdrop, None, outline::rectangle(corner, [width, height]));
            }
            let below = [width / 2, height + 8];
            let room = text_width(name, SMALL_SIZE + 1);
            canvas.detail(name, shifted(corner, below), SMALL_SIZE, room, Colour::FAINT_INK);
        }
        let Some([left, top]) = self.margin else { return };
        let &Layout { step, overhang, .. } = self.grid.layout();
        let size = number_size(self.stride);
        for (heading, row) in self.frame.rows.thinned(&self.frame.row_headings(), self.stride) {
            let at = [-4 - text_width(heading, size) / 2, row * step[1] + (step[1] + overhang) / 2];
            canvas.detail(heading, shifted(corner, at), size, left, Colour::FAINT_INK);
        }
        for (heading, column) in self.frame.columns.thinned(&self.frame.column_headings(), self.stride) {
            let at = [column * step[0] + step[0] / 2, -top / 2 - 1];
            canvas.detail(heading, shifted(corner, at), size, self.stride * CELL - 2, Colour::FAINT_INK);
        }
    }

    fn draw_region(&self, region: &Region, corner: impl Fn(Cell) -> Point + Copy, canvas: &mut Canvas) {
        let path = outline::around(self.grid, &region.cells, corner);
        if region.role == Role::Given {
            canvas.path(Pen::Hatching, None, path.clone());
        }
        match region.role {
            Role::Hole => {}
            Role::Uncovered => canvas.path(Pen::Uncovered, Some(region.fill), path),
            _ => canvas.path(Pen::Piece, Some(region.fill), path),
        }

        let (ink, room) = (region.fill.ink(), self.grid.layout().room);
        let mut dots = Vec::new();
        let writes_mark = region.role == Role::Shaded && self.style != Style::Colour;
        for &cell in &region.cells {
            let middle = self.middle(cell, corner);
            let inset = |per_cent| lattice::corners(self.grid, cell, corner(cell), per_cent);
            match (self.panel.labels.get(&cell), region.role) {
                (Some(label), Role::Hole) => {
                    canvas.path(Pen::Cross, None, outline::polygon(&inset(85)));
                    canvas.detail(label, middle, MARK_SIZE, room - 1, ink);
                }
                (Some(label), _) => canvas.detail(label, middle, SMALL_SIZE, room, ink),
                (None, Role::Uncovered) => dots.push(middle),
                (None, Role::Hole) => {
                    let arm = room * 2 / 5;
                    let stroke =
                        |way: i64| outline::line(&[-arm, arm].map(|by| shifted(middle, [by, way * by])));
                    canvas.path(Pen::Cross, None, stroke(1) + &stroke(-1));
                }
                (None, _) if writes_mark => match region.mark.as_str() {
                    "■" if self.style == Style::Outline => {
                        canvas.path(Pen::Block, None, outline::polygon(&inset(40)))
                    }
                    "■" | "·" => {}
                    mark => canvas.detail(mark, middle, SMALL_SIZE, room, ink),
                },
                (None, _) => {}
            }
        }
        circles(Pen::Dot, &dots, 1, canvas);
        if region.lettered && canvas.detailed {
            for patch in lattice::patches(self.grid, &region.cells) {
                let middles = Vec::from_iter(patch.into_iter().map(|cell| self.middle(cell, corner)));
                canvas.detail(&region.mark, most_central(&middles), MARK_SIZE, room, ink);
            }
        }
    }

    fn middle(&self, cell: Cell, corner: impl Fn(Cell) -> Point) -> Point {
        shifted(corner(cell), lattice::middle(self.grid, cell))
    }
}

/// Fewer numbers are larger, to stay legible when a large board is scaled down.
fn number_size(stride: i64) -> i64 {
    SMALL_SIZE + 2 * (stride - 1)
}

fn circles(pen: Pen, centres: &[Point], radius: i64, canvas: &mut Canvas) {
    centres.chunks(CIRCLES_PER_PATH).for_each(|some| canvas.path(pen, None, outline::circles(some, radius)));
}

/// The point that is nearest to the centre of gravity of all.
fn most_central(points: &[Point]) -> Point {
    let total = [0, 1].map(|axis| points.iter().map(|point| point[axis]).sum::<i64>());
    let offset = |point: Point, axis: usize| i128::from(point[axis] * points.len() as i64 - total[axis]);
    let distance = |&point: &Point| offset(point, 0).pow(2) + offset(point, 1).pow(2);
    points.iter().copied().min_by_key(distance).unwrap_or_default()
}
