//! Rasterises a figure with resvg.

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, ShapeRendering};
use rustc_hash::FxHashMap;

use super::figure::{Figure, Form, Item, Pen};
use super::scene::Scene;
use super::svg;
use super::typesetter::Typesetter;
use crate::error::{Error, Result};
use crate::lattice::{CELL, Point};

const MOST_PIXELS: f64 = 32e6;
const LONGEST_SIDE: f64 = 16_384.0;
/// Below this many pixels to a cell, its letter and its seams would be mere smudges.
const SMALLEST_DETAILED_CELL: f64 = 10.0;
const SMALLEST_OUTLINED_CELL: f64 = 4.0;
/// resvg refuses a million elements, and holds all that it is given in memory.
const ITEMS_PER_BATCH: usize = 2_000;

pub(super) fn render(scene: &Scene) -> Result<Vec<u8>> {
    let fits_detail = |size: Point| largest_scale(size) * CELL as f64 >= SMALLEST_DETAILED_CELL;
    let mut figure = Figure::new(scene, fits_detail);
    // Whole pixels to a cell keep the outlines even.
    let cell = (2.0 * figure.zoom).min(largest_scale(figure.size)) * CELL as f64;
    let scale = if cell < 1.0 { cell } else { cell.floor() } / CELL as f64;
    let [width, height] = figure.size.map(|side| side as f64);
    figure.zoom = 1.0;

    let mut pixmap = Pixmap::new(((width * scale) as u32).max(1), ((height * scale) as u32).max(1))
        .ok_or_else(|| Error::internal("a picture has no room for its pixels"))?;
    pixmap.fill(Color::WHITE);
    let mut options = Options::default();
    if (1.0..SMALLEST_DETAILED_CELL).contains(&cell) {
        // Smoothing only blurs cells this small, and takes most of the time.
        options.shape_rendering = ShapeRendering::CrispEdges;
        // An outline is then a whole pixel wide or absent.
        figure.outline_width = if cell < SMALLEST_OUTLINED_CELL { 0.0 } else { 1.0 / scale };
    }
    let typesetter = Typesetter::default();
    for batch in figure.items.chunks(ITEMS_PER_BATCH) {
        let svg = svg::enclose(&figure, "", &merged(batch));
        let tree = typesetter.set(&svg, &options)?;
        resvg::render(&tree, Transform::from_scale(scale as f32, scale as f32), &mut pixmap.as_mut());
    }
    pixmap.encode_png().map_err(Error::internal)
}

/// The most pixels to the unit that the limits allow.
fn largest_scale(size: Point) -> f64 {
    let [width, height] = size.map(|side| side as f64);
    (MOST_PIXELS / (width * height)).sqrt().min(LONGEST_SIDE / width.max(height))
}

/// Joins the pieces of one colour into one path, since small paths cost more to set up than to draw.
fn merged(items: &[Item]) -> Vec<Item> {
    let mut merged: Vec<Item> = Vec::new();
    let mut by_fill = FxHashMap::default();
    for item in items {
        let at = if item.pen == Pen::Piece {
            *by_fill.entry(item.fill).or_insert(merged.len())
        } else {
            merged.len()
        };
        match (merged.get_mut(at), &item.form) {
            (Some(Item { form: Form::Path(path), .. }), Form::Path(more)) => *path += more,
            _ => merged.push(item.clone()),
        }
    }
    merged
}
