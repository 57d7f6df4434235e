//! Lays out graphs and trees.

use std::f64::consts::TAU;

use super::ink::{Ink, Point, width_of};
use super::{Label, Tone};

const BEND: f64 = 44.0;

fn towards(from: Point, to: Point, distance: f64) -> Point {
    let share = distance / (to.0 - from.0).hypot(to.1 - from.1);
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

pub(super) fn graph(vertices: &[Label], edges: &[(usize, usize, Label)], is_directed: bool) -> Ink {
    let size = vertices.iter().map(|label| width_of(&label.0) / 2.0 + 5.0).fold(14.0, f64::max);
    let count = vertices.len() as f64;
    let radius = if count < 2.0 { 1.0 } else { (count * (size + 12.0) / 2.5).max(110.0) };
    let centre = radius + size + BEND;
    let place = |vertex: f64, radius: f64| {
        let (sine, cosine) = (TAU * vertex / count).sin_cos();
        (centre + radius * sine, centre - radius * cosine)
    };
    let (mut ink, mut tags) = (Ink::default(), Vec::new());
    for (at, (a, b, Label(text, tone))) in edges.iter().enumerate() {
        let ends = |edge: &(usize, usize, Label)| (edge.0.min(edge.1), edge.0.max(edge.1));
        let earlier = edges[..at].iter().filter(|other| ends(other) == ends(&edges[at])).count();
        let [low, high] = [a.min(b), a.max(b)].map(|&end| place(end as f64, radius));
        if a == b {
            let (via, side) = (place(*a as f64, radius + size + BEND + 30.0 * earlier as f64), size * 0.7);
            let out = towards(low, via, 1.0);
            let (x, y) = (out.0 - low.0, out.1 - low.1);
            let [from, to] =
                [1.0, -1.0].map(|hand| (low.0 + side * (x + hand * y), low.1 + side * (y - hand * x)));
            ink.line([from, via, to], *tone, is_directed);
            tags.push((towards(low, via, size + BEND / 2.0 + 15.0 * earlier as f64), text));
            continue;
        }
        // Edges with the same ends bend to one side and the other in turn.
        let bend = earlier.div_ceil(2) as f64 * if earlier % 2 == 0 { BEND } else { -BEND };
        let middle = ((low.0 + high.0) / 2.0, (low.1 + high.1) / 2.0);
        let via = towards(middle, (middle.0 + high.1 - low.1, middle.1 + low.0 - high.0), bend);
        let [from, to] = if a < b { [low, high] } else { [high, low] };
        ink.line([towards(from, via, size), via, towards(to, via, size)], *tone, is_directed);
        // Off the middle, where edges cross most.
        let along = |from: f64, via: f64, to: f64| 0.52 * from + 0.4 * via + 0.08 * to;
        tags.push(((along(low.0, via.0, high.0), along(low.1, via.1, high.1)), text));
    }
    tags.into_iter().for_each(|(at, text)| ink.tag(at, text));
    for (at, Label(text, tone)) in vertices.iter().enumerate() {
        ink.disc(place(at as f64, radius), size, *tone);
        ink.words(place(at as f64, radius), text);
    }
    ink
}

pub(super) fn tree(nodes: &[(Label, Vec<usize>)]) -> Ink {
    let width = nodes.iter().map(|node| width_of(&node.0.0) + 10.0).fold(28.0, f64::max);
    let (mut ink, mut left) = (Ink::default(), 0.0);
    for root in (0..nodes.len()).filter(|at| !nodes.iter().any(|node| node.1.contains(at))) {
        subtree(nodes, root, (width, 0.0), &mut left, &mut ink);
    }
    ink
}

/// Leaves take the next free place from the left. Returns the middle of the root.
fn subtree(
    nodes: &[(Label, Vec<usize>)],
    root: usize,
    (width, top): Point,
    left: &mut f64,
    ink: &mut Ink,
) -> f64 {
    let (Label(text, tone), children) = &nodes[root];
    let below =
        Vec::from_iter(children.iter().map(|&child| subtree(nodes, child, (width, top + 52.0), left, ink)));
    let middle = if below.is_empty() {
        *left += width + 8.0;
        *left - 8.0 - width / 2.0
    } else {
        below.iter().sum::<f64>() / below.len() as f64
    };
    for child in below {
        ink.line([(middle, top + 26.0), (middle, top + 26.0), (child, top + 52.0)], Tone::Plain, false);
    }
    ink.rectangle((middle - width / 2.0, top), (width, 26.0), *tone, 1.0);
    ink.words((middle, top + 13.0), text);
    middle
}
