//! Draws which edges of a wrapped board join: arrows that are to be laid on each other.

use super::{Canvas, Pen, outline};
use crate::draw::lattice::shifted;
use crate::draw::seams::Seams;
use crate::lattice::{CELL, Point};

/// How far a piece sticks out through a seam. The end of that is wiped off, to leave it open.
pub(super) const OVERHANG: i64 = 5;

/// Half the width of an arrow's head, beside cells of this extent.
fn barb([width, height]: Point) -> i64 {
    (width.max(height) / (4 * CELL)).min(width.min(height) / 6).max(3)
}

/// The room on either side of the cells, and above and below them.
pub(super) fn room(seams: &Seams, size: Point) -> Point {
    [1, 0].map(|axis| if seams.joins(axis) { OVERHANG + 2 + 2 * barb(size) } else { 0 })
}

pub(super) fn draw(seams: &Seams, corner: Point, size: Point, canvas: &mut Canvas) {
    if seams.wrap.is_some() {
        canvas.path(Pen::Ruling, None, outline::rectangle(corner, size));
    }
    let barb = barb(size);
    for (axis, is_far) in
        [(1, false), (1, true), (0, false), (0, true)].into_iter().filter(|it| seams.joins(it.0))
    {
        // A point by how far it is along the edge, and how far out from it.
        let at = |along: i64, out: i64| {
            let across = if is_far { size[1 - axis] + out } else { -out };
            shifted(corner, if axis == 1 { [across, along] } else { [along, across] })
        };
        let (length, out) = (size[axis], OVERHANG + 1 + barb);
        let band = [(-1, -1), (length + 1, -1), (length + 1, 1), (-1, 1)];
        canvas.path(Pen::Eraser, None, outline::polygon(&band.map(|(along, by)| at(along, OVERHANG + by))));
        let way = if is_far && seams.is_twisted() { -barb } else { barb };
        let head =
            |tip: i64| outline::line(&[at(tip - way, out - barb), at(tip, out), at(tip - way, out + barb)]);
        let tips = if axis == 1 { vec![way / 2] } else { vec![0, way] };
        let heads: String = tips.into_iter().map(|tip| head(length / 2 + tip)).collect();
        canvas.path(Pen::Sign, None, outline::line(&[at(0, out), at(length, out)]) + &heads);
    }
}
