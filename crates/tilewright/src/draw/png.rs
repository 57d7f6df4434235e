//! Rasterises a figure with tiny-skia.

use rustc_hash::FxHashMap;
use tiny_skia::{
    Color, FillRule, FilterQuality, LineJoin, Paint, Path, PathBuilder, Pattern, Pixmap, Shader, SpreadMode,
    StrokeDash, Transform,
};

use super::colour::Colour;
use super::curves::{self, Segment};
use super::figure::{Figure, Form, Item, Pen, STRIPE_PITCH, STRIPES, Stroke};
use super::scene::Scene;
use super::typesetter::Typesetter;
use crate::error::{Error, Result};
use crate::lattice::{CELL, Point};

const MOST_PIXELS: f64 = 32e6;
const LONGEST_SIDE: f64 = 16_384.0;
/// Below this many pixels to a cell, its letter and its ruling would be mere smudges.
const SMALLEST_DETAILED_CELL: f64 = 10.0;
const SMALLEST_OUTLINED_CELL: f64 = 4.0;
/// So many are joined at most, since a very long path is slow too.
const ITEMS_PER_BATCH: usize = 2_000;

pub(super) fn render(scene: &Scene) -> Result<Vec<u8>> {
    let fits_detail = |size: Point| largest_scale(size) * CELL as f64 >= SMALLEST_DETAILED_CELL;
    let mut figure = Figure::new(scene, fits_detail);
    // Whole pixels to a cell keep the outlines even.
    let cell = (2.0 * figure.zoom).min(largest_scale(figure.size)) * CELL as f64;
    let scale = if cell < 1.0 { cell } else { cell.floor() } / CELL as f64;
    let [width, height] = figure.size.map(|side| side as f64);

    let mut pixmap = blank(width * scale, height * scale)?;
    pixmap.fill(Color::WHITE);
    // Smoothing only blurs cells this small, and takes most of the time.
    let is_crisp = (1.0..SMALLEST_DETAILED_CELL).contains(&cell);
    if is_crisp {
        // An outline is then a whole pixel wide or absent.
        figure.outline_width = if cell < SMALLEST_OUTLINED_CELL { 0.0 } else { 1.0 / scale };
    }
    let (typesetter, tile) = (Typesetter::default(), hatching_tile(scale as f32)?);
    let to_pixels = Transform::from_scale(scale as f32, scale as f32);
    for item in figure.items.chunks(ITEMS_PER_BATCH).flat_map(merged) {
        let (path, transform, anti_alias) = match &item.form {
            Form::Path(path) => (trace(&curves::segments(path)), to_pixels, !is_crisp),
            Form::Words(text, [x, y]) => {
                let (line, size) = (typesetter.set(text)?, item.pen.size().unwrap_or(0.0));
                let indent = if item.pen.is_centred() { line.width * size / 2.0 } else { 0.0 };
                let place = to_pixels.pre_translate(*x as f32 - indent, *y as f32);
                (trace(&line.outline), place.pre_scale(size, size), true)
            }
        };
        let Some(path) = path else { continue };
        let (fill, stroke) = item.look(figure.outline_width);
        let hatching = (item.pen == Pen::Hatching).then(|| {
            let shrink = STRIPE_PITCH / tile.width() as f32;
            let to_units = Transform::from_scale(shrink, shrink);
            Pattern::new(tile.as_ref(), SpreadMode::Repeat, FilterQuality::Bilinear, 1.0, to_units)
        });
        if let Some(shader) = hatching.or(fill.map(|fill| plain(fill, 1.0))) {
            let paint = Paint { shader, anti_alias, ..Paint::default() };
            pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None);
        }
        if let Some(stroke) = stroke.filter(|stroke| stroke.width > 0.0) {
            outline(&path, stroke, anti_alias, transform, &mut pixmap);
        }
    }
    pixmap.encode_png().map_err(Error::internal)
}

fn blank(width: f64, height: f64) -> Result<Pixmap> {
    Pixmap::new((width as u32).max(1), (height as u32).max(1))
        .ok_or_else(|| Error::internal("a picture has no room for its pixels"))
}

fn plain(colour: Colour, opacity: f32) -> Shader<'static> {
    let [red, green, blue] = colour.channels();
    Shader::SolidColor(Color::from_rgba8(red, green, blue, (255.0 * opacity).round() as u8))
}

/// `None` if there is nothing to see.
fn trace(segments: &[Segment]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for &segment in segments {
        match segment {
            Segment::Move([x, y]) => path.move_to(x, y),
            Segment::Line([x, y]) => path.line_to(x, y),
            Segment::Cubic([[x1, y1], [x2, y2], [x, y]]) => path.cubic_to(x1, y1, x2, y2, x, y),
            Segment::Close => path.close(),
        }
    }
    path.finish()
}

fn outline(path: &Path, stroke: Stroke, anti_alias: bool, transform: Transform, pixmap: &mut Pixmap) {
    let paint = Paint { shader: plain(stroke.colour, stroke.opacity), anti_alias, ..Paint::default() };
    let (width, dash) = (stroke.width, StrokeDash::new(stroke.dashes.to_vec(), 0.0));
    let stroke = tiny_skia::Stroke { width, dash, line_join: LineJoin::Round, ..Default::default() };
    pixmap.stroke_path(path, &paint, &stroke, transform, None);
}

/// A square of stripes that repeats in both directions.
fn hatching_tile(scale: f32) -> Result<Pixmap> {
    let side = (STRIPE_PITCH * scale).ceil();
    let mut tile = blank(side.into(), side.into())?;
    let to_pixels = Transform::from_scale(side / STRIPE_PITCH, side / STRIPE_PITCH);
    for (stroke, shift) in STRIPES {
        let starts = [1.0, 2.0, 3.0].map(|number| number * STRIPE_PITCH + shift);
        let stripe = |x| {
            [Segment::Move([x, -STRIPE_PITCH]), Segment::Line([x - 3.0 * STRIPE_PITCH, 2.0 * STRIPE_PITCH])]
        };
        if let Some(path) = trace(starts.map(stripe).as_flattened()) {
            outline(&path, stroke, true, to_pixels, &mut tile);
        }
    }
    Ok(tile)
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
