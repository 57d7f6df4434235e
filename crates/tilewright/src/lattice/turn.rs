//! Rotations and mirrors of a grid.

use std::iter::successors;

use super::grids::prism;
use super::table::{Matrix, Table};
use super::{Bounds, Cell, Grid, add, subtract};

/// A rotation or mirror about the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    /// For each coordinate of the image: the factors of a cell's three coordinates, and a constant.
    rows: [[i8; 4]; 3],
    is_rotation: bool,
    /// Whether the rows take the [middle](prism::middle) of a prism for its cell, and whether they give one.
    is_of_middles: [bool; 2],
}

impl Turn {
    pub(crate) const IDENTITY: Self = Self::rotation([[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0]]);

    pub(super) const fn rotation(rows: [[i8; 4]; 3]) -> Self {
        Self { rows, is_rotation: true, is_of_middles: [false; 2] }
    }

    pub(super) const fn mirror(rows: [[i8; 4]; 3]) -> Self {
        Self { is_rotation: false, ..Self::rotation(rows) }
    }

    pub(super) const fn of_prisms(self) -> Self {
        Self { is_of_middles: [true; 2], ..self }
    }

    pub(crate) const fn reversal(axis: usize) -> Self {
        let mut rows = Self::IDENTITY.rows;
        rows[axis][axis] = -1;
        Self::mirror(rows)
    }

    /// No true turn, but applied like one.
    pub(super) fn linear(factors: Matrix) -> Self {
        Self::rotation(factors.map(|[a, b, c]| [a, b, c, 0]))
    }

    pub(super) fn reordering(axes @ [a, b, c]: [usize; 3]) -> Self {
        let rows = axes.map(|axis| Self::IDENTITY.rows[axis]);
        Self { is_rotation: !((a > b) ^ (a > c) ^ (b > c)), ..Self::rotation(rows) }
    }

    /// The identity comes first.
    pub(super) fn all(table: &Table) -> Vec<Self> {
        let reorderings = table.axis_orders.iter().map(|&axes| Self::reordering(axes));
        table.generators.iter().fold(reorderings.collect(), |turns: Vec<Self>, generator| {
            let powers = |first| {
                successors(Some(first), move |&turn| {
                    Some(generator.after(turn)).filter(|&next| next != first)
                })
            };
            turns.into_iter().flat_map(powers).collect()
        })
    }

    pub(super) fn after(self, first: Self) -> Self {
        let rows = self.rows.map(|row| {
            let own = [0, 0, 0, row[3]];
            std::array::from_fn(|column| {
                (0..3).fold(own[column], |sum, k| sum + row[k] * first.rows[k][column])
            })
        });
        let [reads, writes] = if self == Self::IDENTITY { first.is_of_middles } else { self.is_of_middles };
        let is_of_middles =
            [reads || first.is_of_middles[0], writes].map(|is| is && rows != Self::IDENTITY.rows);
        Self { rows, is_rotation: self.is_rotation == first.is_rotation, is_of_middles }
    }

    /// The coordinates that the rows work on.
    pub(super) fn read(self, cell: Cell) -> Cell {
        if self.is_of_middles[0] { prism::middle(cell) } else { cell }
    }

    pub(crate) fn apply(self, cell: Cell) -> Cell {
        let cell = self.read(cell);
        let coordinate = |k: usize| {
            let row = &self.rows[k];
            row[0] as i32 * cell[0] + row[1] as i32 * cell[1] + row[2] as i32 * cell[2] + row[3] as i32
        };
        let image = [coordinate(0), coordinate(1), coordinate(2)];
        if self.is_of_middles[1] { prism::around(image) } else { image }
    }

    pub(crate) fn is_rotation(self) -> bool {
        self.is_rotation
    }
}

/// A turn followed by a slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Motion {
    pub(crate) turn: Turn,
    slide: Cell,
}

impl Motion {
    pub(crate) const IDENTITY: Self = Self { turn: Turn::IDENTITY, slide: [0; 3] };

    /// The motion that turns a box of squares or cubes in place, if the turned box has the same sides.
    pub(crate) fn within(bounds: Bounds, turn: Turn) -> Option<Self> {
        Self::between(Bounds::around([turn.apply(bounds.low), turn.apply(bounds.high)]), bounds, turn)
    }

    /// The only motion with this turn that could map the cells, whose box is `bounds`, onto themselves.
    pub(crate) fn keeping(grid: Grid, cells: &[Cell], bounds: Bounds, turn: Turn) -> Option<Self> {
        if grid.has_boxes() {
            return Self::within(bounds, turn);
        }
        let turned = Bounds::around(cells.iter().map(|&cell| turn.apply(cell)));
        let is_slide = |slide: Cell| grid.sort_of(add(grid.sorts()[0].cell, slide)) == Some(0);
        Self::between(turned, bounds, turn).filter(|motion| is_slide(motion.slide))
    }

    fn between(turned: Bounds, target: Bounds, turn: Turn) -> Option<Self> {
        (turned.sides() == target.sides()).then(|| Self { turn, slide: subtract(target.low, turned.low) })
    }

    pub(crate) fn then_slid(self, step: Cell) -> Self {
        Self { slide: add(self.slide, step), ..self }
    }

    pub(crate) fn apply(self, cell: Cell) -> Cell {
        add(self.turn.apply(cell), self.slide)
    }

    /// In ascending order.
    pub(crate) fn image(self, cells: &[Cell]) -> Vec<Cell> {
        let mut image: Vec<Cell> = cells.iter().map(|&cell| self.apply(cell)).collect();
        image.sort_unstable();
        image
    }
}
