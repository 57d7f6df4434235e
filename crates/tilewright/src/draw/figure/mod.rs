//! Sets a scene on a page, as paths and words.

mod edges;
mod outline;
mod panel;
mod pen;
mod region;
mod view;

use unicode_width::UnicodeWidthChar;

use super::colour::Colour;
use super::scene::{Role, Scene, Sight};
use super::words;
use crate::lattice::{CELL, Point};
use crate::words::message;
pub(super) use outline::{Stretch, stretches};
use panel::PanelLayout;
pub(super) use pen::{Pen, STRIPE_PITCH, STRIPES, Stroke};

pub(super) const MARGIN: i64 = 10;
const SMALL_SIZE: i64 = 7;
/// Sentences and long legends may run so wide even under a small board.
const SENTENCE_COLUMNS: usize = 64;
const LONGEST_SENTENCE_COLUMNS: usize = 100;

#[derive(Clone)]
pub(super) struct Figure {
    pub(super) size: Point,
    /// Screen pixels to the unit.
    pub(super) zoom: f64,
    pub(super) outline_width: f64,
    pub(super) title: Option<String>,
    /// Back to front.
    pub(super) items: Vec<Item>,
}

#[derive(Clone)]
pub(super) struct Item {
    pub(super) pen: Pen,
    /// Where it differs from item to item.
    pub(super) fill: Option<Colour>,
    pub(super) form: Form,
}

#[derive(Clone)]
pub(super) enum Form {
    /// SVG path data.
    Path(String),
    /// Text, and the middle or the left end of its baseline.
    Words(String, Point),
}

struct Canvas {
    items: Vec<Item>,
    detailed: bool,
}

impl Figure {
    /// `fits_detail` tells whether, on a page of some size, the format can show what is smaller than a cell.
    pub(super) fn new(scene: &Scene, fits_detail: impl Fn(Point) -> bool) -> Self {
        let scene = &scene.on_paper();
        let legend = if scene.sight == Sight::View { Vec::new() } else { scene.legend("figure") };
        Self::with_legend(scene, legend, fits_detail)
    }

    pub(super) fn with_legend(
        scene: &Scene,
        mut legend: Vec<String>,
        fits_detail: impl Fn(Point) -> bool,
    ) -> Self {
        let mut canvas = Canvas { items: Vec::new(), detailed: true };
        let panels: Vec<_> = scene.panels.iter().map(|panel| PanelLayout::new(scene, panel)).collect();
        let (corners, body) =
            arrange(&panels.iter().map(|panel| panel.size).collect::<Vec<_>>(), CELL * 3 / 4);

        // Title, notes and margin grow with the body, to stay legible when it is scaled down.
        let note_size = (body[0].max(body[1]) / 70).max(7);
        let (title_size, margin) = (12 * note_size / 7, MARGIN * (note_size / 10).max(1));
        let columns = |size: i64| (body[0] * 8 / (5 * size)).max(36) as usize;
        let title = scene.title.iter().flat_map(|title| words::wrap(title, columns(title_size)));
        let title: Vec<String> = title.collect();
        canvas.detailed = fits_detail(body);
        if !canvas.detailed {
            legend.push(scene.say(message!(picture_scaled_down)));
        } else if scene.regions().any(|region| region.lettered) {
            legend.extend_from_slice(&scene.key);
        }
        let least_columns = if scene.sentences.is_empty() && scene.notes.len() + legend.len() < 4 {
            0
        } else {
            SENTENCE_COLUMNS
        };
        let note_columns = columns(note_size).max(least_columns);
        let notes = scene.footer(legend, ";  ", note_columns);
        let paragraphs = scene.paragraphs(note_columns.min(LONGEST_SENTENCE_COLUMNS));
        let prose = widest(&paragraphs.concat(), note_size);

        let width =
            body[0].max(prose).max(widest(&title, title_size)).max(widest(&notes, note_size)) + 2 * margin;
        let mut top = margin;
        top += canvas.lines(title, [width / 2, top], title_size, Pen::Heading, Colour::INK);
        for (panel, [x, y]) in panels.iter().zip(corners) {
            panel.draw([(width - body[0]) / 2 + x, top + y], &mut canvas);
        }
        top += body[1] + if notes.is_empty() && paragraphs.is_empty() { 0 } else { note_size };
        for lines in paragraphs {
            top += canvas.lines(lines, [(width - prose) / 2, top], note_size, Pen::Prose, Colour::INK);
        }
        top += canvas.lines(notes, [width / 2, top], note_size, Pen::Heading, Colour::FAINT_INK);

        canvas.items.sort_by_key(Item::layer);
        let size = [width, top + margin];
        let is_mosaic = scene.panels.iter().any(|panel| panel.is_mosaic);
        let (least_zoom, outline_width) = if is_mosaic { (0.25, 0.8) } else { (1.0, 1.2) };
        // Large pieces have room for an outline that still shows when the board is scaled down.
        let pieces = scene.regions().filter(|region| region.role == Role::Piece);
        let smallest = pieces.map(|region| region.cells.len()).min().unwrap_or(0) as i64;
        let outline_width = f64::max(outline_width, (body[0].max(body[1]) / 500).min(smallest) as f64);
        let zoom = (1000.0 / size[0] as f64).clamp(least_zoom, 2.0);
        Self { size, zoom, outline_width, title: scene.title.clone(), items: canvas.items }
    }
}

impl Item {
    /// The faces and edges of a solid keep their order, which is by depth.
    fn layer(&self) -> Pen {
        if self.pen == Pen::Edge { Pen::Face } else { self.pen }
    }
}

#[cfg(any(feature = "pdf", feature = "png"))]
impl Item {
    /// What it is filled with, and what it is then outlined with.
    pub(super) fn look(&self, outline: f64) -> (Option<Colour>, Option<Stroke>) {
        let (fill, stroke) = self.pen.look(outline as f32);
        (self.fill.or(fill), stroke)
    }
}

impl Canvas {
    fn path(&mut self, pen: Pen, fill: Option<Colour>, path: String) {
        if !path.is_empty() && (self.detailed || !matches!(pen, Pen::Ruling | Pen::Dot)) {
            self.items.push(Item { pen, fill, form: Form::Path(path) });
        }
    }

    /// Centres text on a point, shrunk if need be to fit in `room`.
    fn detail(&mut self, text: &str, [x, y]: Point, size: i64, room: i64, colour: Colour) {
        // Text that is larger than a cell survives any scaling down.
        if (!self.detailed && size < CELL) || text.is_empty() {
            return;
        }
        let tenths = (10 * size).min(1000 * room / text_width(text, 100).max(1)).max(1);
        let form = Form::Words(text.to_owned(), [x, y + (tenths * 36 + 500) / 1000]);
        self.items.push(Item { pen: Pen::Detail(tenths), fill: Some(colour), form });
    }

    /// Hangs lines from a point, and returns their height.
    fn lines(
        &mut self,
        lines: Vec<String>,
        [x, y]: Point,
        size: i64,
        pen: fn(i64) -> Pen,
        colour: Colour,
    ) -> i64 {
        let height = lines_height(lines.len(), size);
        for (line, number) in lines.into_iter().zip(0..) {
            let form = Form::Words(line, [x, y + size * 9 / 10 + number * (size * 4 / 3)]);
            self.items.push(Item { pen: pen(10 * size), fill: Some(colour), form });
        }
        height
    }
}

fn lines_height(count: usize, size: i64) -> i64 {
    if count == 0 { 0 } else { count as i64 * (size * 4 / 3) + size / 3 }
}

/// A generous estimate, since the viewer of an SVG picks the font.
fn text_width(text: &str, size: i64) -> i64 {
    let hundredths = |c: char| match c {
        ' ' | ',' | '.' | ':' | ';' | '-' | 'i' | 'j' | 'l' | 'I' | 'J' | 'f' | 't' | 'r' | '[' | ']' => 40,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 100,
        'a'..='z' | '0'..='9' => 64,
        '!'..='~' => 80,
        _ if c.width() == Some(0) => 0,
        _ if c.is_lowercase() => 85,
        _ => 110,
    };
    text.chars().map(hundredths).sum::<i64>() * size / 100
}

fn widest(lines: &[String], size: i64) -> i64 {
    lines.iter().map(|line| text_width(line, size)).max().unwrap_or(0)
}

/// Sets boxes in rows and columns on a page of pleasant proportions. Returns their corners and its size.
fn arrange(sizes: &[Point], gap: i64) -> (Vec<Point>, Point) {
    let [pitch, tallest] = [0, 1].map(|axis| sizes.iter().map(|size| size[axis]).max().unwrap_or(0) + gap);
    let square = (sizes.len() as f64 * tallest as f64 / pitch as f64).sqrt().ceil() as usize;
    let most_across = square.max((30 * CELL / pitch) as usize).max(1);
    // Even out the rows, so that the last is not left nearly empty.
    let across = sizes.len().div_ceil(sizes.len().div_ceil(most_across).max(1)).max(1);
    let (mut corners, mut top) = (Vec::new(), 0);
    for row in sizes.chunks(across) {
        corners.extend(row.iter().zip(0..).map(|(size, n)| [n * pitch + (pitch - gap - size[0]) / 2, top]));
        top += row.iter().map(|size| size[1]).max().unwrap_or(0) + gap;
    }
    (corners, [across as i64 * pitch - gap, (top - gap).max(0)])
}
