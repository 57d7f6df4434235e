//! Cells in space. There x runs to the right, y down the page and z away from the reader, who sees layer 0 first.

use super::table::Body;
use super::{Cell, Grid};

/// A corner of a cell, in the whole units of [`Grid::unit`].
pub(crate) type Corner = [i64; 3];

/// In sides of a cell.
pub(crate) type Vector = [f64; 3];

pub(crate) fn dot(a: Vector, b: Vector) -> f64 {
    (0..3).map(|axis| a[axis] * b[axis]).sum()
}

pub(crate) fn cross(a: Vector, b: Vector) -> Vector {
    [1, 2, 0].map(|axis| a[axis] * b[(axis + 1) % 3] - a[(axis + 1) % 3] * b[axis])
}

pub(crate) fn between(from: Vector, to: Vector) -> Vector {
    [0, 1, 2].map(|axis| to[axis] - from[axis])
}

pub(crate) fn of_length(length: f64, way: Vector) -> Vector {
    way.map(|part| part * length / dot(way, way).sqrt())
}

/// Of length 1, on the side from which the corners run anticlockwise.
pub(crate) fn normal(a: Vector, b: Vector, c: Vector) -> Vector {
    of_length(1.0, cross(between(a, b), between(a, c)))
}

impl Grid {
    /// The middle of a cell that is a ball, on axes on which its neighbours are 1 away in two coordinates.
    pub(crate) fn ball(self, cell: Cell) -> Option<Cell> {
        if let Body::Ball(middle) = self.table().body { Some(middle(cell)) } else { None }
    }

    pub(crate) fn has_balls(self) -> bool {
        self.ball([0; 3]).is_some()
    }

    /// The faces of a cell that is moved so many layers down, each anticlockwise from outside. Three meet at each
    /// corner. A flat cell is as thick as it is wide, and a ball has none.
    pub(crate) fn faces(self, cell: Cell, down: i32) -> Vec<Vec<Corner>> {
        let mut faces = match self.table().body {
            Body::Ball(_) => return Vec::new(),
            Body::Tetrahedron(corners) => {
                let corners = corners(cell).map(|[row, column, layer]| [column, row, layer].map(i64::from));
                Vec::from_iter((0..4).map(|first| Vec::from_iter((0..3).map(|at| corners[(first + at) % 4]))))
            }
            Body::Upright => {
                let ([row, column, layer], step) = (self.on_paper(cell).map(i64::from), self.layout().step);
                let outline = self.sorts()[self.sort_of(cell).unwrap_or(0)].outline;
                let corner = |at: usize, lower: i64| {
                    let [x, y] = outline[at % outline.len()].0;
                    [column * step[0] + x, row * step[1] + y, layer + i64::from(down) + lower]
                };
                let end = |lower| Vec::from_iter((0..outline.len()).map(|at| corner(at, lower)));
                let wall = |at| vec![corner(at, 0), corner(at + 1, 0), corner(at + 1, 1), corner(at, 1)];
                (0..outline.len()).map(wall).chain([end(0), end(1)]).collect()
            }
        };
        let corners = faces.concat();
        for face in &mut faces {
            let [a, b, c] = [0, 1, 2].map(|at| self.in_space(face[at]));
            let other = corners.iter().find(|corner| !face.contains(corner)).expect("a cell is not flat");
            if dot(normal(a, b, c), between(a, self.in_space(*other))) > 0.0 {
                face.reverse();
            }
        }
        faces
    }

    /// The size of a step in each coordinate of a corner, or of the middle of a ball.
    fn unit(self) -> Vector {
        let layout = self.layout();
        let [rows, columns, _] = layout.squared_spacing.map(f64::from);
        let (column, step) = (1.0 / f64::from(layout.width), layout.step.map(|step| step as f64));
        match self.table().body {
            Body::Upright => [column / step[0], column * (rows / columns).sqrt() / step[1], 1.0],
            Body::Ball(_) => [std::f64::consts::FRAC_1_SQRT_2; 3],
            Body::Tetrahedron(_) => [0.5; 3],
        }
    }

    pub(crate) fn in_space(self, corner: Corner) -> Vector {
        let unit = self.unit();
        [0, 1, 2].map(|axis| corner[axis] as f64 * unit[axis])
    }
}
