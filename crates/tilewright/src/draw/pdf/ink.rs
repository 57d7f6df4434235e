//! Draws one item of a figure, in the look that its pen has in SVG.

use pdf_writer::types::LineJoinStyle;
use pdf_writer::{Content, Name};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use super::{Fonts, fill, shares};
use crate::draw::colour::Colour;
use crate::draw::figure::{Form, Item, Pen};
use crate::error::{Error, Result};

/// The names of the graphics states, each with its opacity for strokes.
pub(super) const FAINTNESS: [(&[u8], f32); 2] = [(b"Half", 0.5), (b"Faint", 0.2)];
const HATCHING_PITCH: usize = 7;

pub(super) fn draw(item: &Item, outline: f64, fonts: &mut Fonts, content: &mut Content) -> Result<()> {
    content.save_state().set_line_join(LineJoinStyle::RoundJoin);
    fill(item.fill.unwrap_or(if item.pen == Pen::Dot { Colour::FAINT_INK } else { Colour::INK }), content);
    match (&item.form, item.pen) {
        (Form::Words(text, [x, y]), Pen::Detail(tenths) | Pen::Heading(tenths)) => {
            let size = tenths as f32 / 10.0;
            fonts.show(text, [*x as f32 - fonts.width(text) * size / 2.0, *y as f32], size, content)?;
        }
        (Form::Words(..), _) => return Err(Error::internal("words have a pen for paths")),
        (Form::Path(path), Pen::Hatching) => hatch(path, outline as f32, content)?,
        (Form::Path(path), pen) => {
            match pen {
                Pen::Backdrop => stroke(Colour::FAINT_INK, 0.5, content).set_dash_pattern([1.0, 1.5], 0.0),
                Pen::Ring => stroke(Colour::FAINT_INK, 0.5, content),
                Pen::Seam => stroke(Colour::INK, 0.4, content).set_parameters(Name(FAINTNESS[1].0)),
                _ => stroke(Colour::INK, outline as f32, content),
            };
            trace(path, content)?;
            match pen {
                Pen::Piece | Pen::Uncovered => content.fill_nonzero_and_stroke(),
                Pen::Dot => content.fill_nonzero(),
                _ => content.stroke(),
            };
        }
    }
    content.restore_state();
    Ok(())
}

fn stroke(colour: Colour, width: f32, content: &mut Content) -> &mut Content {
    let [red, green, blue] = shares(colour);
    content.set_stroke_rgb(red, green, blue).set_line_width(width)
}

/// Returns the least and the greatest coordinates of its corners.
fn trace(path: &str, content: &mut Content) -> Result<[[f32; 2]; 2]> {
    let (mut low, mut high) = ([f32::MAX; 2], [f32::MIN; 2]);
    let mut seen = |x: f64, y: f64| {
        let [x, y] = [x as f32, y as f32];
        (low, high) = ([low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]);
        (x, y)
    };
    for segment in SimplifyingPathParser::from(path) {
        match segment.map_err(Error::internal)? {
            SimplePathSegment::MoveTo { x, y } => {
                let (x, y) = seen(x, y);
                content.move_to(x, y)
            }
            SimplePathSegment::LineTo { x, y } => {
                let (x, y) = seen(x, y);
                content.line_to(x, y)
            }
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                let (x, y) = seen(x, y);
                content.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x, y)
            }
            SimplePathSegment::ClosePath => content.close_path(),
            _ => return Err(Error::internal("a figure has a curve that PDF lacks")),
        };
    }
    Ok([low, high])
}

/// Light and dark stripes together show on any colour.
fn hatch(path: &str, outline: f32, content: &mut Content) -> Result<()> {
    content.save_state();
    let [[left, top], [right, bottom]] = trace(path, content)?;
    content.clip_nonzero().end_path();
    for (colour, width, shift, (faintness, _)) in
        [(Colour::PAPER, 1.0, 0.0, FAINTNESS[0]), (Colour::INK, 0.5, 1.0, FAINTNESS[1])]
    {
        stroke(colour, width, content).set_parameters(Name(faintness));
        for start in (left as i64..(right + bottom - top) as i64).step_by(HATCHING_PITCH) {
            let x = start as f32 + shift;
            content.move_to(x, top).line_to(x - (bottom - top), bottom);
        }
        content.stroke();
    }
    content.restore_state();
    trace(path, stroke(Colour::INK, outline, content))?;
    content.stroke();
    Ok(())
}
