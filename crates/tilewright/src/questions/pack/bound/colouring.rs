//! Bounds that can be checked by hand: mark cells in a regular pattern that no piece can avoid.

use super::super::task::{Laid, Task};
use super::weights::Balance;
use super::{Bound, Weights};
use crate::budget::Meter;
use crate::error::Result;
use crate::lattice::{Bounds, Cell};

const LONGEST_PERIOD: i32 = 12;
/// How many look-ups all the colourings together may take.
const ALLOWANCE: u64 = 30_000_000;

#[derive(Clone, Copy)]
enum Colouring {
    /// The coordinates, each times its factor, add up to `remainder`.
    Stripes { factors: Cell, remainder: i32 },
    /// Each of the first so many coordinates leaves its own remainder.
    Dots { remainders: Cell, axes: usize },
}

impl Colouring {
    fn all(period: i32, axes: usize) -> Vec<Self> {
        let corner = |value: i32| [0, 1, 2].map(|axis| if axis < axes { value } else { 0 });
        let mut factors: Vec<Cell> =
            Bounds { low: corner(-(period - 1).min(4) / 2), high: corner(period.min(4) / 2) }
                .cells()
                .collect();
        factors.retain(|factors| factors.iter().find(|&&factor| factor != 0) == Some(&1));
        factors.sort_by_key(|factors| factors.iter().map(|factor| (2 * factor - 1).abs()).sum::<i32>());
        let stripes = factors
            .into_iter()
            .flat_map(|factors| (0..period).map(move |remainder| Self::Stripes { factors, remainder }));
        let dots = Bounds { low: [0; 3], high: corner(period - 1) }
            .cells()
            .map(|remainders| Self::Dots { remainders, axes });
        stripes.chain(dots).collect()
    }

    fn marks(self, cell: Cell, period: i32) -> bool {
        match self {
            Self::Stripes { factors, remainder } => {
                (0..3).map(|axis| factors[axis] * cell[axis]).sum::<i32>().rem_euclid(period) == remainder
            }
            Self::Dots { remainders, axes } => {
                (0..axes).all(|axis| cell[axis].rem_euclid(period) == remainders[axis])
            }
        }
    }

    fn describe(self, period: i32) -> String {
        const AXES: [&str; 3] = ["row", "column", "layer"];
        let leaves = |sum: &str, remainder: i32| match (period, remainder) {
            (2, _) => format!("{sum} is {}", ["even", "odd"][remainder as usize]),
            _ => format!("{sum} is {remainder} modulo {period}"),
        };
        match self {
            Self::Stripes { factors, remainder } => {
                let terms =
                    AXES.iter().zip(factors).filter(|&(_, factor)| factor != 0).map(|(axis, factor)| {
                        let times =
                            if factor.abs() == 1 { String::new() } else { format!("{} × ", factor.abs()) };
                        format!(" {} {times}{axis}", if factor < 0 { '-' } else { '+' })
                    });
                leaves(terms.collect::<String>().trim_start_matches(" + "), remainder)
            }
            Self::Dots { remainders, axes } => {
                (0..axes).map(|axis| leaves(AXES[axis], remainders[axis])).collect::<Vec<_>>().join(" and ")
            }
        }
    }
}

/// The simplest of the colourings that give the least bound, if that is below `known`. It stops
/// at `covered`, which no bound can beat.
pub(in super::super) fn by_colouring(
    task: &Task,
    covered: usize,
    mut known: usize,
    meter: &Meter,
) -> Result<Option<(Bound, Weights)>> {
    let (mut best, mut work) = (None, 0);
    for period in 2..=LONGEST_PERIOD.min(task.largest_size() as i32) {
        let classes = classes(task, period);
        for colouring in Colouring::all(period, task.axes()) {
            if known <= covered || work > ALLOWANCE {
                break;
            }
            meter.check()?;
            let marked = classes.iter().filter(|&&(cell, _)| colouring.marks(cell, period));
            let total = marked.map(|&(_, count)| count).sum();
            // Every placement is one of these, slid by whole periods.
            let mut least = vec![u64::MAX; task.kinds.len()];
            for (orientation, &(kind, shape)) in (0..).zip(&task.orientations) {
                for &(origin, _) in &classes {
                    if least[kind] > 0 {
                        let cells = task.cells_of(Laid { orientation, origin });
                        least[kind] = least[kind]
                            .min(cells.filter(|&cell| colouring.marks(cell, period)).count() as u64);
                        work += shape.size() as u64;
                    }
                }
                if work > ALLOWANCE {
                    least.fill(0);
                    break;
                }
            }
            let cells = Balance { total, least }.most_cells(task);
            if cells < known {
                (known, best) = (cells, Some((colouring, period)));
            }
        }
    }
    let Some((colouring, period)) = best else { return Ok(None) };
    let weights = Weights::new(task, |cell| colouring.marks(task.cell(cell), period).into(), meter)?;
    let reach =
        if task.live.len() < task.board().cells().len() { " that a piece can still cover and" } else { "" };
    let premise = format!(
        "Mark the cells{reach} whose {}. That marks {}",
        colouring.describe(period),
        weights.balance.total
    );
    Ok(Some((weights.bound(task, &premise), weights)))
}

/// A cell and a count for each set of live cells that lie whole periods apart.
fn classes(task: &Task, period: i32) -> Vec<(Cell, u64)> {
    let mut classes = vec![([0; 3], 0); period.pow(3) as usize];
    for cell in task.live.iter().map(|&number| task.cell(number)) {
        let class = &mut classes
            [cell.iter().fold(0, |class, value| class * period + value.rem_euclid(period)) as usize];
        *class = (cell, class.1 + 1);
    }
    classes.retain(|&(_, count)| count > 0);
    classes
}
