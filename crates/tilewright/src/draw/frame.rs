//! The rows, columns and layers that a panel shows, with long empty stretches left out.

use rustc_hash::{FxHashMap, FxHashSet};

use super::scene::Panel;
use crate::lattice::{Cell, Grid, Layout, Point};

/// More empty rows or columns than this in a run are drawn as one break.
const LONGEST_STRETCH: i32 = 8;

pub(super) struct Frame {
    pub(super) rows: Axis,
    /// A hexagon or a triangle is two columns wide.
    pub(super) columns: Axis,
    /// Those that hold a cell, in ascending order.
    pub(super) layers: Vec<i32>,
    cells: usize,
    grid: Grid,
    /// The first cell of each row of each layer, on a staggered grid.
    starts: FxHashMap<[i32; 2], Cell>,
}

/// In ascending order, each slot's first coordinate and whether it is a break.
pub(super) struct Axis(Vec<(i32, bool)>);

impl Frame {
    pub(super) fn around(grid: Grid, panel: &Panel) -> Self {
        let [rows, columns, layers] = [0, 1, 2].map(|axis| {
            let mut used: FxHashSet<i32> = panel.cells().map(|cell| grid.on_paper(cell)[axis]).collect();
            let joined = panel.seams.wrap.filter(|_| axis < 2);
            used.extend(joined.into_iter().flat_map(|wrap| [wrap.frame.low[axis], wrap.frame.high[axis]]));
            if grid.is_staggered() && axis == 1 {
                used.extend(panel.cells().map(|cell| grid.on_paper(cell)[1] + grid.layout().width - 1));
            }
            let mut used = Vec::from_iter(used);
            used.sort_unstable();
            used
        });
        let mut starts: FxHashMap<_, Cell> = FxHashMap::default();
        for cell in panel.cells().filter(|_| grid.is_staggered()) {
            starts
                .entry([cell[0], grid.on_paper(cell)[2]])
                .and_modify(|first| *first = cell.min(*first))
                .or_insert(cell);
        }
        Self {
            rows: Axis::new(&rows),
            columns: Axis::new(&columns),
            layers,
            cells: panel.cells().count(),
            grid,
            starts,
        }
    }

    /// Of one layer, in the units of a figure.
    pub(super) fn size(&self) -> Point {
        let &Layout { step, overhang, .. } = self.grid.layout();
        [self.columns.len() as i64 * step[0], self.rows.len() as i64 * step[1] + overhang]
    }

    /// The slots of a cell of the panel: row, first column and layer.
    pub(super) fn place(&self, cell: Cell) -> [usize; 3] {
        let [row, column, layer] = self.grid.on_paper(cell);
        [self.rows.slot(row), self.columns.slot(column), self.layers.partition_point(|&other| other < layer)]
    }

    /// On a staggered grid, whose columns slant, a row is headed by its first cell.
    pub(super) fn row_headings(&self, slot: usize) -> Vec<String> {
        if !self.grid.is_staggered() {
            return self.rows.headings(|row| row.to_string());
        }
        let start = |row| self.starts.get(&[row, *self.layers.get(slot)?]);
        self.rows.headings(|row| start(row).map_or(String::new(), |&cell| self.grid.spell(cell)))
    }

    /// On a staggered grid all are empty but the breaks.
    pub(super) fn column_headings(&self) -> Vec<String> {
        self.columns
            .headings(|column| if self.grid.is_staggered() { String::new() } else { column.to_string() })
    }

    pub(super) fn has_breaks(&self) -> bool {
        self.rows.numbers().chain(self.columns.numbers()).any(|number| number.is_none())
    }

    /// Whether no long run of layers is empty.
    pub(super) fn spans_layers(&self) -> bool {
        self.layers.windows(2).all(|pair| pair[1] - pair[0] <= LONGEST_STRETCH)
    }

    /// Whether this much work or room would be out of all proportion to the cells, as on a long diagonal.
    pub(super) fn cannot_afford(&self, per_layer: usize) -> bool {
        per_layer.saturating_mul(self.layers.len()) > 20 * self.cells + 100_000
    }
}

impl Axis {
    fn new(used: &[i32]) -> Self {
        let mut slots: Vec<(i32, bool)> = Vec::new();
        for &value in used {
            let next = slots.last().map_or(value, |&(last, _)| last + 1);
            if value - next > LONGEST_STRETCH {
                slots.push((next, true));
            } else {
                slots.extend((next..value).map(|empty| (empty, false)));
            }
            slots.push((value, false));
        }
        Self(slots)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    fn slot(&self, value: i32) -> usize {
        self.0.partition_point(|&(first, _)| first < value)
    }

    fn numbers(&self) -> impl Iterator<Item = Option<i32>> {
        self.0.iter().map(|&(first, is_break)| (!is_break).then_some(first))
    }

    /// The headings of the multiples of `stride`, each with its slot. Few slots keep the first too.
    pub(super) fn thinned<'a>(&self, headings: &'a [String], stride: i64) -> Vec<(&'a String, i64)> {
        let is_kept = |&(_, slot): &(_, i64)| {
            i64::from(self.0[slot as usize].0) % stride == 0 || (slot == 0 && (self.len() as i64) < stride)
        };
        headings.iter().zip(0..).filter(is_kept).collect()
    }

    /// What to write beside each slot.
    fn headings(&self, spell: impl Fn(i32) -> String) -> Vec<String> {
        self.numbers().map(|number| number.map_or("…".to_owned(), &spell)).collect()
    }
}
