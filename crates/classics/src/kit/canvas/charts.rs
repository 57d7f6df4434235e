//! Lays out the panels that have rows or axes.

use super::ink::{Ink, Point, width_of};
use super::{Label, Tone};

const ROW: f64 = 28.0;
const AXIS: f64 = 520.0;
const TALLEST_BAR: f64 = 150.0;
const SIDE_OF_PLANE: f64 = 380.0;

pub(crate) enum Part {
    Dot(Point),
    Line(Point, Point),
    /// Two opposite corners.
    Box(Point, Point),
}

fn widest<'a>(texts: impl Iterator<Item = &'a String>) -> f64 {
    texts.map(|text| width_of(text)).fold(0.0, f64::max)
}

/// The least value, and the distance to the greatest.
fn span(values: impl Iterator<Item = f64> + Clone) -> (f64, f64) {
    let least = values.clone().reduce(f64::min).unwrap_or(0.0);
    (least, values.fold(least, f64::max) - least)
}

fn scale(length: f64, span: f64) -> f64 {
    if span > 0.0 { length / span } else { 0.0 }
}

pub(super) fn grid(rows: &[(String, Vec<Label>)]) -> Ink {
    let (mut ink, names) = (Ink::default(), widest(rows.iter().map(|row| &row.0)));
    let width = ROW.max(10.0 + widest(rows.iter().flat_map(|row| &row.1).map(|label| &label.0)));
    for ((name, cells), row) in rows.iter().zip(0u8..) {
        let top = ROW * f64::from(row);
        ink.words((names - width_of(name) / 2.0, top + ROW / 2.0), name);
        for (Label(text, tone), column) in cells.iter().zip(0u8..).filter(|cell| cell.0.1 != Tone::Absent) {
            let left = names + 8.0 + width * f64::from(column);
            ink.rectangle((left, top), (width, ROW), *tone, 1.0);
            ink.words((left + width / 2.0, top + ROW / 2.0), text);
        }
    }
    ink
}

pub(super) fn bars(bars: &[(String, f64, Label)]) -> Ink {
    let mut ink = Ink::default();
    let width = ROW.max(10.0 + widest(bars.iter().flat_map(|bar| [&bar.0, &bar.2.0])));
    let (least, range) = span(bars.iter().map(|bar| bar.1).chain([0.0]));
    let level = |value: f64| 20.0 + (least + range - value) * scale(TALLEST_BAR, range);
    for ((name, value, Label(text, tone)), at) in bars.iter().zip(0u8..) {
        let (left, top) = (width * f64::from(at), level(value.max(0.0)));
        ink.rectangle((left + 3.0, top), (width - 6.0, (level(value.min(0.0)) - top).max(0.5)), *tone, 1.0);
        ink.words((left + width / 2.0, top - 10.0), text);
        ink.words((left + width / 2.0, level(least) + 12.0), name);
    }
    ink
}

pub(super) fn intervals(intervals: &[(String, [f64; 2], Label)]) -> Ink {
    let (mut ink, names) = (Ink::default(), widest(intervals.iter().map(|interval| &interval.0)));
    let (least, range) = span(intervals.iter().flat_map(|interval| interval.1));
    let place = |value: f64| names + 24.0 + (value - least) * scale(AXIS, range);
    let mut lanes = Vec::new();
    for (name, [from, to], Label(text, tone)) in intervals {
        let lane = lanes.iter().position(|known| *known == name).unwrap_or_else(|| {
            ink.words((names - width_of(name) / 2.0, ROW * (lanes.len() as f64 + 0.5)), name);
            lanes.push(name);
            lanes.len() - 1
        });
        let (top, left, right) = (ROW * lane as f64, place(*from), place(*to));
        ink.rectangle((left, top + 3.0), ((right - left).max(1.0), ROW - 6.0), *tone, 1.0);
        let middle = ((left + right) / 2.0).max(place(least) + width_of(text) / 2.0 - 8.0);
        ink.tag((middle, top + ROW / 2.0), text);
    }
    let bottom = ROW * lanes.len() as f64 + 4.0;
    for end in [least, least + range].into_iter().filter(|_| !intervals.is_empty()) {
        ink.line([0.0, 3.0, 6.0].map(|down| (place(end), bottom + down)), Tone::Plain, false);
        let value = ((end * 1e6).round() / 1e6).to_string();
        ink.words((place(end).max(width_of(&value) / 2.0), bottom + 16.0), &value);
    }
    ink
}

pub(super) fn plane(marks: &[(Part, Label)]) -> Ink {
    let points = marks.iter().flat_map(|mark| match mark.0 {
        Part::Dot(at) => [at, at],
        Part::Line(a, b) | Part::Box(a, b) => [a, b],
    });
    let ((left, width), (bottom, height)) =
        (span(points.clone().map(|at| at.0)), span(points.map(|at| at.1)));
    let (unit, margin) =
        (scale(SIDE_OF_PLANE, width.max(height)), 8.0 + widest(marks.iter().map(|mark| &mark.1.0)) / 2.0);
    let place = |(x, y): Point| (margin + (x - left) * unit, 24.0 + (bottom + height - y) * unit);
    let (mut ink, mut tags) = (Ink::default(), Vec::new());
    for (mark, Label(text, tone)) in marks.iter().rev() {
        let middle = |a: Point, b: Point| ((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0);
        let at = match *mark {
            Part::Dot(at) => {
                ink.disc(place(at), 4.0, *tone);
                (place(at).0, place(at).1 - 14.0)
            }
            Part::Line(a, b) => {
                ink.line([place(a), middle(place(a), place(b)), place(b)], *tone, false);
                middle(place(a), place(b))
            }
            Part::Box(a, b) => {
                let (a, b) = (place(a), place(b));
                ink.rectangle(
                    (a.0.min(b.0), a.1.min(b.1)),
                    ((a.0 - b.0).abs(), (a.1 - b.1).abs()),
                    *tone,
                    0.5,
                );
                middle(a, b)
            }
        };
        tags.push((at, text));
    }
    tags.into_iter().for_each(|(at, text)| ink.tag(at, text));
    ink
}
