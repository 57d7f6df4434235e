//! Paths in the terms that PNG and PDF share.

use super::figure::{self, Stretch};

/// How far along its tangent a control point lies, for a quarter of a circle of radius 1.
const QUARTER_CIRCLE: f32 = 0.552_285;

#[derive(Clone, Copy)]
pub(super) enum Segment {
    Move([f32; 2]),
    Line([f32; 2]),
    /// Two control points and the end.
    Cubic([[f32; 2]; 3]),
    Close,
}

pub(super) fn segments(path: &str) -> Vec<Segment> {
    let mut segments = Vec::new();
    for stretch in figure::stretches(path) {
        match stretch {
            Stretch::Line { points, is_closed } => {
                let mut points = points.iter().map(|point| point.map(|part| part as f32));
                segments.extend(points.next().map(Segment::Move));
                segments.extend(points.map(Segment::Line).chain(is_closed.then_some(Segment::Close)));
            }
            Stretch::Circle { centre, radius } => {
                let at = |way: [f32; 2]| [0, 1].map(|axis| centre[axis] as f32 + radius as f32 * way[axis]);
                let quarter = |[x, y]: [f32; 2]| {
                    let ways = [[1.0, QUARTER_CIRCLE], [QUARTER_CIRCLE, 1.0], [0.0, 1.0]];
                    Segment::Cubic(ways.map(|[out, round]| at([out * x - round * y, out * y + round * x])))
                };
                segments.push(Segment::Move(at([1.0, 0.0])));
                segments.extend([[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]].map(quarter));
            }
        }
    }
    segments
}
