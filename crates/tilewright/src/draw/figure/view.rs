//! A solid in three dimensions, seen from the front, a little from the right and from above.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Canvas, Pen, outline};
use crate::draw::colour::Colour;
use crate::draw::lattice::shifted;
use crate::draw::scene::{Panel, Region, Role, Scene, Sight};
use crate::draw::style::Style;
use crate::lattice::body::{Corner, Vector, between, cross, dot, normal, of_length};
use crate::lattice::{Cell, Grid, Point};
use crate::sorting::Arrange;

/// Where a step along x, y and z goes on the page, across and down. They are whole, so that cubes line up exactly.
const ACROSS: Vector = [20.0, -8.0, 0.0];
const DOWN: Vector = [4.0, 11.0, 19.0];
const BALL_RADIUS: i64 = 11;
/// With more patches than this, a mark would be lost among them.
const MOST_LETTERED: usize = 2_000;
const TO_LIGHT: Vector = [-0.2, 0.45, -0.87];

/// What is painted for one cell. Nearer cells are painted over it.
struct Patch<'a> {
    mark: &'a str,
    nearness: f64,
    fill: Colour,
    /// A face, or the middle of a ball.
    corners: Vec<Point>,
    /// The sides of a face at which the surface bends or the piece ends, by their first corners.
    edges: Vec<usize>,
}

pub(super) struct View<'a> {
    pub(super) size: Point,
    /// The top left of the box round the patches.
    corner: Point,
    patches: Vec<Patch<'a>>,
    is_shaded: bool,
    /// Whether the pieces need their marks, since no layers show them.
    is_lettered: bool,
}

fn on_page(point: Vector, scale: f64) -> Point {
    [ACROSS, DOWN].map(|axis| (dot(axis, point) * scale).round() as i64)
}

fn to_eye() -> Vector {
    cross(DOWN, ACROSS)
}

impl<'a> View<'a> {
    /// It shows the pieces, or else the board.
    pub(super) fn new(&Scene { grid, style, sight, .. }: &Scene, panel: &'a Panel) -> Self {
        let with_role =
            |roles: [Role; 2]| Vec::from_iter(panel.regions.iter().filter(|it| roles.contains(&it.role)));
        let pieces = Some(with_role([Role::Piece, Role::Given])).filter(|pieces| !pieces.is_empty());
        let regions = pieces.unwrap_or_else(|| with_role([Role::Uncovered, Role::Shaded]));
        let taken = FxHashSet::from_iter(regions.iter().flat_map(|region| region.cells.iter().copied()));
        let is_shaded = style != Style::Outline;
        let mut patches = match grid.has_balls() {
            true => balls(grid, &regions, panel),
            false => regions.iter().flat_map(|region| faces(grid, region, &taken, is_shaded)).collect(),
        };
        patches.arrange_by(|a, b| a.nearness.total_cmp(&b.nearness));
        let rim = if grid.has_balls() { BALL_RADIUS + 1 } else { 1 };
        let along =
            |axis: usize| patches.iter().flat_map(|patch| &patch.corners).map(move |point| point[axis]);
        let corner = [0, 1].map(|axis| along(axis).min().unwrap_or(0) - rim);
        let size = [0, 1].map(|axis| along(axis).max().unwrap_or(0) + rim - corner[axis]);
        Self {
            size,
            corner,
            is_shaded,
            is_lettered: sight == Sight::View && patches.len() <= MOST_LETTERED,
            patches,
        }
    }

    pub(super) fn draw(&self, origin: Point, canvas: &mut Canvas) {
        let by = [0, 1].map(|axis| origin[axis] - self.corner[axis]);
        for Patch { fill, corners, edges, .. } in &self.patches {
            let corners = Vec::from_iter(corners.iter().map(|&corner| shifted(corner, by)));
            if let [middle] = corners[..] {
                canvas.path(Pen::Edge, Some(*fill), outline::circles(&corners, BALL_RADIUS));
                let gleam = outline::circles(&[shifted(middle, [-3, -4])], 3);
                canvas.path(
                    Pen::Face,
                    Some(fill.shaded(60)),
                    if self.is_shaded { gleam } else { String::new() },
                );
                continue;
            }
            canvas.path(Pen::Face, Some(*fill), outline::polygon(&corners));
            let side = |&at: &usize| outline::line(&[corners[at], corners[(at + 1) % corners.len()]]);
            canvas.path(Pen::Edge, None, edges.iter().map(side).collect());
        }
        let mut lettered = FxHashSet::default();
        for (at, patch) in self.patches.iter().enumerate().rev().filter(|_| self.is_lettered) {
            let middle = patch.middle();
            let is_clear = || !self.patches[at + 1..].iter().any(|nearer| nearer.covers(middle));
            if !lettered.contains(patch.mark) && patch.holds_letter(middle) && is_clear() {
                lettered.insert(patch.mark);
                canvas.detail(patch.mark, shifted(middle, by), 9, 16, patch.fill.ink());
            }
        }
    }
}

impl Patch<'_> {
    fn middle(&self) -> Point {
        [0, 1].map(|axis| {
            self.corners.iter().map(|corner| corner[axis]).sum::<i64>() / self.corners.len() as i64
        })
    }

    fn covers(&self, [x, y]: Point) -> bool {
        if let [[left, top]] = self.corners[..] {
            return (x - left).pow(2) + (y - top).pow(2) < BALL_RADIUS.pow(2);
        }
        let sides = self.corners.iter().zip(self.corners.iter().cycle().skip(1));
        let turns =
            sides.map(|(from, to)| (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]));
        turns.clone().all(|turn| turn >= 0) || turns.into_iter().all(|turn| turn <= 0)
    }

    fn holds_letter(&self, at: Point) -> bool {
        [[-3, -4], [3, -4], [3, 4], [-3, 4]].into_iter().all(|by| self.covers(shifted(at, by)))
    }
}

/// Those that are turned to the eye and lie against no other cell.
fn faces<'a>(grid: Grid, region: &'a Region, taken: &FxHashSet<Cell>, is_shaded: bool) -> Vec<Patch<'a>> {
    // Prisms and tetrahedra are small parts of a cube.
    let scale = if grid.has_boxes() { 1.0 } else { 2.0 };
    let mut seen: Vec<(Vec<Corner>, Vector, f64)> = Vec::new();
    for &cell in region.cells.iter().filter(|&&cell| grid.neighbours(cell).any(|next| !taken.contains(&next)))
    {
        let around = grid.neighbours(cell).filter(|next| taken.contains(next));
        let around = Vec::from_iter(around.map(|next| grid.faces(next, 0).concat()));
        let faces = grid.faces(cell, 0);
        let corners = faces.concat();
        let nearness =
            corners.iter().map(|&at| dot(grid.in_space(at), to_eye())).sum::<f64>() / corners.len() as f64;
        for face in faces {
            let [a, b, c] = [0, 1, 2].map(|at| grid.in_space(face[at]));
            let is_covered = around.iter().any(|corners| face.iter().all(|corner| corners.contains(corner)));
            if dot(normal(a, b, c), to_eye()) > 0.0 && !is_covered {
                seen.push((face, normal(a, b, c), nearness));
            }
        }
    }
    let sides =
        |face: &[Corner]| Vec::from_iter((0..face.len()).map(|at| [face[at], face[(at + 1) % face.len()]]));
    let planes = FxHashMap::from_iter(
        seen.iter().flat_map(|(face, out, _)| sides(face).into_iter().map(move |side| (side, *out))),
    );
    let patch = |(face, out, nearness): &(Vec<Corner>, Vector, f64)| {
        let is_flat =
            |[from, to]: [Corner; 2]| planes.get(&[to, from]).is_some_and(|&other| dot(other, *out) > 0.999);
        let light = if is_shaded { (40.0 * dot(*out, TO_LIGHT)) as i32 - 20 } else { 0 };
        Patch {
            mark: &region.mark,
            nearness: *nearness,
            fill: region.fill.shaded(light),
            corners: face.iter().map(|&corner| on_page(grid.in_space(corner), scale)).collect(),
            edges: sides(face)
                .into_iter()
                .enumerate()
                .filter(|&(_, side)| !is_flat(side))
                .map(|(at, _)| at)
                .collect(),
        }
    };
    seen.iter().map(patch).collect()
}

/// They stand on the plane of the board that has most balls, which may be one of triangles.
fn balls<'a>(grid: Grid, regions: &[&'a Region], panel: &Panel) -> Vec<Patch<'a>> {
    let middle = |cell| grid.in_space(grid.ball(cell).unwrap_or(cell).map(i64::from));
    let footing = |&down: &Vector| {
        let lowest = panel.cells().map(|cell| dot(middle(cell), down)).fold(f64::MIN, f64::max);
        panel.cells().filter(|&cell| dot(middle(cell), down) > lowest - 0.1).count()
    };
    let slants = [[1.0, 1.0], [-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0]].into_iter();
    let downs = slants.flat_map(|[x, y]| [[x, y, -1.0], [x, y, 1.0]]).chain([[0.0, 0.0, 1.0]]);
    let down = of_length(1.0, downs.max_by_key(footing).unwrap_or_default());
    let rows = [[0, 1, 0], [1, 0, 0]].map(|step| between(middle([0; 3]), middle(step)));
    let right = rows.into_iter().find(|&row| dot(row, down).abs() < 0.1).unwrap_or_default();
    let patch = |&Region { fill, ref mark, .. }: &'a Region, cell: Cell| {
        let upright = [right, cross(down, right), down].map(|axis| dot(axis, middle(cell)));
        Patch {
            mark,
            nearness: dot(upright, to_eye()),
            fill,
            corners: vec![on_page(upright, 1.0)],
            edges: Vec::new(),
        }
    };
    regions.iter().flat_map(|&region| region.cells.iter().map(move |&cell| patch(region, cell))).collect()
}
