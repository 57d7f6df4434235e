//! Lays out and draws one panel: its caption, and its layers with their numbers and cells.

use super::region::Painter;
use super::view::View;
use super::{Canvas, Pen, SMALL_SIZE, arrange, edges, lines_height, outline, text_width, widest};
use crate::draw::colour::Colour;
use crate::draw::frame::Frame;
use crate::draw::lattice::shifted;
use crate::draw::scene::{Numbering, Panel, Role, Scene, Sight};
use crate::draw::style::Style;
use crate::lattice::{CELL, Cell, Grid, Layout, Point};

const CAPTION_SIZE: i64 = 10;
const CAPTION_COLUMNS: usize = 24;
/// Along one side of a board.
const MOST_NUMBERS: i64 = 40;
/// A larger solid is shown only by its layers.
const MOST_VIEWED: usize = 200_000;

pub(super) struct PanelLayout<'a> {
    pub(super) size: Point,
    grid: Grid,
    style: Style,
    panel: &'a Panel,
    frame: Frame,
    caption: Vec<String>,
    /// The top left of each layer's cells, from the top left of the panel.
    layers: Vec<Point>,
    /// With its top left, likewise.
    view: Option<(View<'a>, Point)>,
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
        let headed = 0..if grid.is_staggered() { frame.layers.len() } else { 1 };
        let headings = || Vec::from_iter(headed.flat_map(|slot| frame.row_headings(slot)));
        let margin = numbered.then(|| [widest(&headings(), size) + 6, size + 5]);
        let border = edges::room(&panel.seams, cells);
        let mut layer = shifted(shifted(cells, margin.unwrap_or_default()), border.map(|room| 2 * room));
        if names_layers {
            layer =
                [layer[0].max(widest(&layer_names, SMALL_SIZE)), layer[1] + lines_height(1, SMALL_SIZE) + 3];
        }
        let is_compact =
            !frame.has_breaks() && frame.spans_layers() && panel.cells().nth(MOST_VIEWED).is_none();
        let view = (scene.sight != Sight::Layers && is_compact).then(|| View::new(scene, panel));
        let shows_layers = view.is_none() || scene.sight == Sight::Both;
        let (corners, flat) = match shows_layers {
            true => arrange(&vec![layer; frame.layers.len()], CELL / 2),
            false => (Vec::new(), [0; 2]),
        };
        let solid =
            view.as_ref().map_or([0; 2], |view| shifted(view.size, [if shows_layers { CELL } else { 0 }, 0]));
        let body = [solid[0] + flat[0], solid[1].max(flat[1])];
        // The layers of one panel must look closer to each other than to the next panel.
        let padding = if names_layers && panel.caption.is_some() { CELL } else { 0 };
        let width = (body[0] + padding).max(widest(&caption, CAPTION_SIZE));
        let caption_height = lines_height(caption.len(), CAPTION_SIZE);
        let inset = margin.unwrap_or_default();
        let left = solid[0] + (width - body[0] + layer[0] - cells[0] + inset[0]) / 2;
        let top = |part: Point| caption_height + (body[1] - part[1]) / 2;
        let layers =
            corners.into_iter().map(|at| shifted(at, [left, top(flat) + inset[1] + border[1]])).collect();
        Self {
            size: [width, caption_height + body[1]],
            grid,
            style: scene.style,
            panel,
            frame,
            caption,
            layers,
            view: view.map(|view| (view, [(width - body[0]) / 2, top(solid)])),
            layer_names,
            margin,
            stride,
        }
    }

    pub(super) fn draw(&self, origin: Point, canvas: &mut Canvas) {
        canvas.lines(
            self.caption.clone(),
            shifted(origin, [self.size[0] / 2, 0]),
            CAPTION_SIZE,
            Pen::Heading,
            Colour::INK,
        );
        self.view.iter().for_each(|(view, corner)| view.draw(shifted(origin, *corner), canvas));
        if self.layers.is_empty() {
            return;
        }
        for (slot, &corner) in self.layers.iter().enumerate() {
            self.draw_headings(slot, shifted(origin, corner), canvas);
            edges::draw(&self.panel.seams, shifted(origin, corner), self.frame.size(), canvas);
        }
        let step = self.grid.layout().step;
        let corner = |cell: Cell| {
            let [row, column, layer] = self.frame.place(cell);
            shifted(shifted(origin, self.layers[layer]), [column as i64 * step[0], row as i64 * step[1]])
        };
        let largest_mark = self.size[0].max(self.size[1]) / 25;
        let painter =
            Painter { largest_mark, grid: self.grid, style: self.style, panel: self.panel, corner: &corner };
        self.panel.regions.iter().for_each(|region| painter.region(region, canvas));
        painter.rings(canvas);
        if !self.panel.is_mosaic {
            let on_board = self.panel.regions.iter().filter(|region| region.role != Role::Hole);
            let mut cells = Vec::from_iter(on_board.flat_map(|region| region.cells.iter().copied()));
            cells.sort_unstable();
            canvas.path(Pen::Ruling, None, outline::ruling(self.grid, &cells, corner));
        }
    }

    fn draw_headings(&self, slot: usize, corner: Point, canvas: &mut Canvas) {
        let border = edges::room(&self.panel.seams, self.frame.size());
        if let Some(name) = self.layer_names.get(slot) {
            let [width, height] = self.frame.size();
            if !self.frame.cannot_afford(self.frame.rows.len() + self.frame.columns.len()) {
                canvas.path(Pen::Backdrop, None, outline::rectangle(corner, [width, height]));
            }
            let below = [width / 2, height + border[1] + 8];
            let room = text_width(name, SMALL_SIZE + 1);
            canvas.detail(name, shifted(corner, below), SMALL_SIZE, room, Colour::FAINT_INK);
        }
        let Some([left, top]) = self.margin else { return };
        let &Layout { step, overhang, .. } = self.grid.layout();
        let size = number_size(self.stride);
        for (heading, row) in self.frame.rows.thinned(&self.frame.row_headings(slot), self.stride) {
            let at =
                [-4 - border[0] - text_width(heading, size) / 2, row * step[1] + (step[1] + overhang) / 2];
            canvas.detail(heading, shifted(corner, at), size, left, Colour::FAINT_INK);
        }
        for (heading, column) in self.frame.columns.thinned(&self.frame.column_headings(), self.stride) {
            let at = [column * step[0] + step[0] / 2, -border[1] - top / 2 - 1];
            canvas.detail(heading, shifted(corner, at), size, self.stride * CELL - 2, Colour::FAINT_INK);
        }
    }
}

/// Fewer numbers are larger, to stay legible when a large board is scaled down.
fn number_size(stride: i64) -> i64 {
    SMALL_SIZE + 2 * (stride - 1)
}
