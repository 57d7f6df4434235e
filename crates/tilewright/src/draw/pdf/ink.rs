//! Draws one item of a figure.

use pdf_writer::types::LineJoinStyle;
use pdf_writer::{Content, Name};

use super::{Fonts, fill, shares, trace};
use crate::draw::curves::{self, Segment};
use crate::draw::figure::{Form, Item, Pen, STRIPE_PITCH, STRIPES, Stroke};
use crate::error::Result;

/// The names of the graphics states, for each opacity that a stroke has.
pub(super) const FAINTNESS: [(&[u8], f32); 2] = [(b"Half", 0.5), (b"Faint", 0.2)];

pub(super) fn draw(item: &Item, outline: f64, fonts: &mut Fonts, content: &mut Content) -> Result<()> {
    content.save_state().set_line_join(LineJoinStyle::RoundJoin);
    let (inside, edge) = item.look(outline);
    inside.into_iter().for_each(|colour| fill(colour, content));
    match &item.form {
        Form::Words(text, [x, y]) => {
            let size = item.pen.size().unwrap_or(0.0);
            let indent = if item.pen.is_centred() { fonts.width(text) * size / 2.0 } else { 0.0 };
            fonts.show(text, [*x as f32 - indent, *y as f32], size, content)?;
        }
        Form::Path(path) => {
            let segments = curves::segments(path);
            if item.pen == Pen::Hatching {
                hatch(&segments, content);
            }
            edge.into_iter().for_each(|edge| set_stroke(edge, content));
            trace(&segments, content);
            match (inside, edge) {
                (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
                (Some(_), None) => content.fill_nonzero(),
                (None, _) => content.stroke(),
            };
        }
    }
    content.restore_state();
    Ok(())
}

fn set_stroke(stroke: Stroke, content: &mut Content) {
    let [red, green, blue] = shares(stroke.colour);
    content.set_stroke_rgb(red, green, blue).set_line_width(stroke.width);
    if let Some((name, _)) = FAINTNESS.iter().find(|(_, opacity)| *opacity == stroke.opacity) {
        content.set_parameters(Name(name));
    }
    if !stroke.dashes.is_empty() {
        content.set_dash_pattern(stroke.dashes.iter().copied(), 0.0);
    }
}

fn hatch(segments: &[Segment], content: &mut Content) {
    let [mut left, mut top, mut right, mut bottom] = [f32::MAX, f32::MAX, f32::MIN, f32::MIN];
    for segment in segments {
        if let Segment::Move([x, y]) | Segment::Line([x, y]) = *segment {
            [left, top, right, bottom] = [left.min(x), top.min(y), right.max(x), bottom.max(y)];
        }
    }
    trace(segments, content.save_state());
    content.clip_nonzero().end_path();
    for (stroke, shift) in STRIPES {
        set_stroke(stroke, content);
        for start in (left as i64..(right + bottom - top) as i64).step_by(STRIPE_PITCH as usize) {
            let x = start as f32 + shift;
            content.move_to(x, top).line_to(x - (bottom - top), bottom);
        }
        content.stroke();
    }
    content.restore_state();
}
