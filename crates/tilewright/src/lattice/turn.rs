//! Rotations and mirrors of a grid.

use super::{Bounds, Cell, Grid, add, subtract};

/// A rotation or mirror about the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    /// For each coordinate of the image: the factors of a cell's three coordinates, and a constant.
    rows: [[i8; 4]; 3],
    is_rotation: bool,
}

impl Turn {
    pub(crate) const IDENTITY: Self = Self::rotation([[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0]]);

    const fn rotation(rows: [[i8; 4]; 3]) -> Self {
        Self { rows, is_rotation: true }
    }

    /// The identity comes first.
    pub(super) fn all(grid: Grid) -> Vec<Self> {
        const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [1, 0, 2], [0, 2, 1], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let with_reversals = |orders: &[[usize; 3]]| {
            let reversals = |&axes| (0..1 << grid.dimensions()).map(move |bits| Self::signed(axes, bits));
            orders.iter().flat_map(reversals).collect()
        };
        let with_powers = |sixth: Self| {
            let powers =
                |first| std::iter::successors(Some(first), move |&turn| Some(sixth.after(turn))).take(6);
            [Self::IDENTITY, Self::reordering(ORDERS[1])].into_iter().flat_map(powers).collect()
        };
        match grid {
            Grid::Square => with_reversals(&ORDERS[..2]),
            Grid::Cube => with_reversals(&ORDERS),
            Grid::Hex => with_powers(Self::rotation([[0, -1, 0, 0], [1, 1, 0, 0], [0, 0, 1, 0]])),
            Grid::Triangle => with_powers(Self::rotation([[0, -1, 0, -1], [1, 1, 1, 0], [0, 0, -1, 1]])),
        }
    }

    pub(super) fn reordering(axes: [usize; 3]) -> Self {
        Self::signed(axes, 0)
    }

    /// Reorders the axes, and reverses those whose bits are set.
    fn signed(axes: [usize; 3], reversed: u8) -> Self {
        let mut rows = [[0; 4]; 3];
        (0..3).for_each(|k| rows[k][axes[k]] = if reversed >> k & 1 == 1 { -1 } else { 1 });
        let [a, b, c] = axes;
        let swaps = u32::from(a > b) + u32::from(a > c) + u32::from(b > c);
        Self { rows, is_rotation: (swaps + reversed.count_ones()).is_multiple_of(2) }
    }

    fn after(self, first: Self) -> Self {
        let rows = self.rows.map(|row| {
            let own = [0, 0, 0, row[3]];
            std::array::from_fn(|column| {
                (0..3).fold(own[column], |sum, k| sum + row[k] * first.rows[k][column])
            })
        });
        Self { rows, is_rotation: self.is_rotation == first.is_rotation }
    }

    pub(crate) fn apply(self, cell: Cell) -> Cell {
        let coordinate = |k: usize| {
            let row = &self.rows[k];
            row[0] as i32 * cell[0] + row[1] as i32 * cell[1] + row[2] as i32 * cell[2] + row[3] as i32
        };
        [coordinate(0), coordinate(1), coordinate(2)]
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
    /// The motion that turns a box of squares or cubes in place, if the turned box has the same sides.
    pub(crate) fn within(bounds: Bounds, turn: Turn) -> Option<Self> {
        Self::between(Bounds::around([turn.apply(bounds.low), turn.apply(bounds.high)]), bounds, turn)
    }

    /// The only motion with this turn that could map the cells, whose box is `bounds`, onto themselves.
    pub(crate) fn keeping(grid: Grid, cells: &[Cell], bounds: Bounds, turn: Turn) -> Option<Self> {
        if !grid.is_staggered() {
            return Self::within(bounds, turn);
        }
        let turned = Bounds::around(cells.iter().map(|&cell| turn.apply(cell)));
        Self::between(turned, bounds, turn).filter(|motion| motion.slide[2] == 0)
    }

    fn between(turned: Bounds, target: Bounds, turn: Turn) -> Option<Self> {
        (turned.sides() == target.sides()).then(|| Self { turn, slide: subtract(target.low, turned.low) })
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
