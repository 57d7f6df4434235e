//! Traces the edges of sets of cells as SVG path data, and reads that back for the other formats.

use std::fmt::Write;

use rustc_hash::{FxHashMap, FxHashSet};

use super::edges::OVERHANG;
use crate::draw::lattice::{self, shifted};
use crate::draw::seams::Seams;
use crate::lattice::{Cell, Grid, Point};

/// Closed loops around cells in ascending order: clockwise outside, anticlockwise around holes. They bulge where
/// the cells go on through a seam.
pub(super) fn around(grid: Grid, cells: &[Cell], corner: impl Fn(Cell) -> Point, seams: &Seams) -> String {
    let (mut edges, mut flanks) = (Vec::new(), FxHashSet::default());
    for &cell in cells {
        let at = corner(cell);
        for side in lattice::sides(grid, cell).filter(|side| cells.binary_search(&side.neighbour).is_err()) {
            let [from, to] = [side.from, side.to].map(|end| shifted(end, at));
            if !seams.is_open(cell, side.neighbour) {
                edges.push((from, to));
                continue;
            }
            let out = [1, 0].map(|axis| OVERHANG * i64::from(side.neighbour[axis] - cell[axis]));
            edges.push((shifted(from, out), shifted(to, out)));
            flanks.extend([(from, shifted(from, out)), (shifted(to, out), to)]);
        }
    }
    edges.extend(flanks.iter().filter(|&&(from, to)| !flanks.contains(&(to, from))));
    edges.sort_unstable();
    let mut walked = vec![false; edges.len()];
    let mut path = String::new();
    for first in 0..edges.len() {
        if walked[first] {
            continue;
        }
        let (mut pen, mut at) = edges[first];
        walked[first] = true;
        move_to(&mut path, pen);
        // As many edges leave a point as reach it, so a walk can only stop where it began.
        loop {
            let mut leaving =
                (edges.partition_point(|edge| edge.0 < at)..edges.len()).take_while(|&n| edges[n].0 == at);
            let Some(next) = leaving.find(|&n| !walked[n]) else { break };
            walked[next] = true;
            let (so_far, onward) = (step(pen, at), step(at, edges[next].1));
            if so_far[0] * onward[1] != so_far[1] * onward[0] {
                line_by(&mut path, so_far);
                pen = at;
            }
            at = edges[next].1;
        }
        path.push('z');
    }
    path
}

/// The sides that cells in ascending order share, joined into long strokes.
pub(super) fn ruling(grid: Grid, cells: &[Cell], corner: impl Fn(Cell) -> Point) -> String {
    let mut strokes: Vec<(Point, Point)> = Vec::new();
    let mut by_end_and_heading = FxHashMap::default();
    for &cell in cells {
        let at = corner(cell);
        for side in lattice::sides(grid, cell) {
            if side.neighbour < cell || cells.binary_search(&side.neighbour).is_err() {
                continue;
            }
            let [from, to] = [side.from.min(side.to), side.from.max(side.to)].map(|end| shifted(end, at));
            let stroke = by_end_and_heading.remove(&(from, step(from, to))).unwrap_or_else(|| {
                strokes.push((from, to));
                strokes.len() - 1
            });
            strokes[stroke].1 = to;
            by_end_and_heading.insert((to, step(from, to)), stroke);
        }
    }
    let mut path = String::new();
    for (from, to) in strokes {
        move_to(&mut path, from);
        line_by(&mut path, step(from, to));
    }
    path
}

pub(super) fn rectangle([x, y]: Point, [width, height]: Point) -> String {
    format!("M{x} {y}h{width}v{height}h-{width}z")
}

/// Straight strokes through the points.
pub(super) fn line(points: &[Point]) -> String {
    let mut path = String::new();
    move_to(&mut path, points[0]);
    points.windows(2).for_each(|pair| line_by(&mut path, step(pair[0], pair[1])));
    path
}

pub(super) fn polygon(corners: &[Point]) -> String {
    line(corners) + "z"
}

pub(super) fn circles(centres: &[Point], radius: i64) -> String {
    let (mut path, across) = (String::new(), 2 * radius);
    for &[x, y] in centres {
        move_to(&mut path, [x - radius, y]);
        _ = write!(path, "a{radius} {radius} 0 0 0 {across} 0a{radius} {radius} 0 0 0 -{across} 0");
    }
    path
}

/// What is drawn without lifting the pen.
pub(in crate::draw) enum Stretch {
    Line { points: Vec<Point>, is_closed: bool },
    Circle { centre: Point, radius: i64 },
}

/// Reads a path that this module wrote.
pub(in crate::draw) fn stretches(path: &str) -> impl Iterator<Item = Stretch> {
    path.split('M').skip(1).map(|stretch| {
        let mut pairs = stretch.split(char::is_alphabetic).map(|numbers| {
            let mut numbers = numbers.split(' ').map(|number| number.parse().unwrap_or(0));
            [(); 2].map(|()| numbers.next().unwrap_or(0))
        });
        let mut points = Vec::from_iter(pairs.next());
        for (command, [first, second]) in stretch.matches(char::is_alphabetic).zip(pairs) {
            let at = points[points.len() - 1];
            points.push(match command {
                "a" => return Stretch::Circle { centre: shifted(at, [first, 0]), radius: first },
                "z" => return Stretch::Line { points, is_closed: true },
                "v" => shifted(at, [0, first]),
                _ => shifted(at, [first, second]),
            });
        }
        Stretch::Line { points, is_closed: false }
    })
}

fn step(from: Point, to: Point) -> Point {
    [to[0] - from[0], to[1] - from[1]]
}

fn move_to(path: &mut String, [x, y]: Point) {
    _ = write!(path, "M{x} {y}");
}

fn line_by(path: &mut String, step: Point) {
    _ = match step {
        [x, 0] => write!(path, "h{x}"),
        [0, y] => write!(path, "v{y}"),
        [x, y] => write!(path, "l{x} {y}"),
    };
}
