//! The two-colour patterns of the textbooks: checkerboards, stripes, diagonals, dots and blocks.

use num_integer::Integer;

use super::stock::Stock;
use crate::lattice::{Bounds, Cell};
use crate::sorting::Arrange;

/// Every period is tried up to here. Longer ones are tried only if they divide a side of a piece.
const SHORT_PERIODS: i32 = 8;
const LONGEST_PERIOD: i32 = 256;
/// Up to this period, lines may have any slope.
const ANY_SLOPE: i32 = 13;

/// Which cells are dark, in terms of their coordinates modulo a period.
#[derive(Clone, Copy)]
pub(crate) enum Pattern {
    /// The coordinates, times `factors`, add up to one of `width` remainders from `first` on.
    Lines { factors: Cell, first: i32, width: i32 },
    /// Each coordinate that has a remainder here leaves it.
    Dots { remainders: [Option<i32>; 3] },
    /// A checkerboard of blocks of half a period along some axes, one of which starts at `corner`.
    Blocks { corner: [Option<i32>; 3] },
}

impl Pattern {
    /// The same with dark for light, if that is a pattern too.
    pub(super) fn swapped(self, period: i32) -> Option<Self> {
        let Self::Lines { factors, first, width } = self else { return None };
        Some(Self::Lines { factors, first: (first + width) % period, width: period - width })
    }

    pub(crate) fn is_dark(self, place: Cell, period: i32) -> bool {
        match self {
            Self::Lines { factors, first, width } => {
                ((0..3).map(|axis| factors[axis] * place[axis]).sum::<i32>() - first).rem_euclid(period)
                    < width
            }
            Self::Dots { remainders } => {
                (0..3).all(|axis| remainders[axis].is_none_or(|it| it == place[axis]))
            }
            Self::Blocks { corner } => {
                let block = |axis: usize| Some((place[axis] - corner[axis]?).div_euclid(period / 2));
                (0..3).filter_map(block).sum::<i32>() % 2 == 0
            }
        }
    }
}

/// The periods that are worth trying, in ascending order.
pub(super) fn periods(stock: &Stock) -> Vec<i32> {
    let mut lengths = Vec::new();
    for filler in &stock.fillers {
        lengths.extend((filler.size <= i64::from(ANY_SLOPE)).then_some(filler.size as usize));
        let sides =
            stock.shapes(filler).next().map(|shape| Bounds::around(shape.cells().iter().copied()).sides());
        lengths.extend(sides.into_iter().flatten());
    }
    lengths.sort_unstable();
    lengths.dedup();
    let longest_side = stock.puzzle.board.bounds().sides().into_iter().max().unwrap_or(0);
    let is_promising = |period: i32| lengths.iter().any(|length| length % period as usize == 0);
    let periods = (2..=LONGEST_PERIOD).take_while(|&period| period as usize <= longest_side.max(2));
    periods.filter(|&period| period <= SHORT_PERIODS || is_promising(period)).collect()
}

/// The patterns with this period and no shorter one, the plainest first.
pub(crate) fn patterns(board: Bounds, period: i32) -> impl Iterator<Item = Pattern> {
    let varies = board.sides().map(|side| side > 1);
    // Every triple with coordinates in a range along the axes that the board has, and 0 along the others.
    let triples = move |low: i32, high: i32| {
        let corner = |value: i32| varies.map(|varies| if varies { value } else { 0 });
        Bounds { low: corner(low), high: corner(high) }.cells()
    };
    let steepest = if period <= ANY_SLOPE { period / 2 } else { 1 };
    let mut slopes = Vec::from_iter(triples(-steepest.min((period - 1) / 2), steepest).filter(|factors| {
        factors.iter().find(|&&factor| factor != 0).is_some_and(|&first| first > 0 && period % first == 0)
            && factors.iter().fold(period, |gcd, factor| gcd.gcd(factor)) == 1
    }));
    slopes.arrange_by_key(|factors| {
        let axes = factors.iter().filter(|&&factor| factor != 0).count() as i32;
        let steepness = factors.iter().map(|factor| factor.abs()).max();
        (steepness, if period == 2 { -axes } else { axes }, factors.map(|factor| -factor))
    });
    let (plain, steep): (Vec<Cell>, _) =
        slopes.into_iter().partition(|factors| factors.iter().all(|factor| factor.abs() <= 1));
    // With two remainders, the second pattern is the first with its colours swapped.
    let lines = move |slopes: Vec<Cell>, width: i32| {
        let firsts = if 2 * width == period { width } else { period };
        slopes
            .into_iter()
            .flat_map(move |factors| (0..firsts).map(move |first| Pattern::Lines { factors, first, width }))
    };
    // -1 stands for an axis that plays no part.
    let corners = move |count: i32| {
        let along = move |corner: Cell| {
            [0, 1, 2].map(|axis| Some(corner[axis]).filter(|&it| varies[axis] && it >= 0))
        };
        triples(-1, count - 1).map(along).filter(|corner| corner.iter().flatten().count() > 1)
    };
    let half = if period % 2 == 0 && period > 2 && period <= ANY_SLOPE { period / 2 } else { 0 };
    let dots =
        corners(if period <= ANY_SLOPE { period } else { 0 }).map(|remainders| Pattern::Dots { remainders });
    let blocks = corners(half).map(|corner| Pattern::Blocks { corner });
    let bands = lines(if half > 0 { plain.clone() } else { Vec::new() }, half);
    lines(plain, 1).chain(dots).chain(bands).chain(blocks).chain(lines(steep, 1))
}
