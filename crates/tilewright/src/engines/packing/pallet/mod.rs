//! Rectangles in any number on a rectangle, which is known as pallet loading.

mod colours;
mod partition;

use num_integer::Integer;

use super::bound::Bound;
use super::task::{Kind, Laid, Task};
use super::{Attempt, Packer};
use crate::budget::{Halt, Meter, Reservation, WorkClock};
use crate::engines::Stage;
use crate::engines::cuts::{Cuts, Lengths};
use crate::error::Result;
use crate::lattice::add;
use crate::words::{Message, message};
use colours::most_covered;
use partition::{Ell, Pair, Part, Partition};

/// Where it applies, it is worth so many turns of another method.
const SHARES: u64 = 3;
const WORK_PER_STRAIGHT_CUT: u64 = 5;
/// The longest side that a bound gives a piece in place of its own.
const LONGEST_SCALE: usize = 48;

pub(crate) const PALLET_BOUND: Packer = Packer::new("sides", Stage::Opening, || {
    Box::new(|attempt| {
        let task = attempt.task;
        let is_whole = |pallet: &Pallet| task.kinds.iter().all(|kind| kind.supply == 0 || pallet.has(kind));
        if let Some(pallet) = Pallet::new(task, |_| true).filter(is_whole) {
            attempt.limit(pallet.bound(task));
        }
        Ok(())
    })
});

pub(crate) const PALLETS: Packer = Packer::new("pallet", Stage::Board, || {
    let mut partition = None;
    Box::new(move |attempt| {
        let task = attempt.task;
        let pallet = Pallet::new(task, |kind| task.kinds.len() == 1 || !task.is_scarce(kind));
        match pallet.filter(|pallet| pallet.whole().area() <= 2 * task.live.len()) {
            Some(pallet) => pallet.load(&mut partition, attempt),
            None => Ok(()),
        }
    })
});

/// The box round a flat board, and some of the pieces that are rectangles.
struct Pallet {
    sides: Pair,
    /// The sides and the number of each orientation, the largest first.
    pieces: Vec<(Pair, u32)>,
}

impl Pallet {
    fn new(task: &Task, is_wanted: impl Fn(&Kind) -> bool) -> Option<Self> {
        let (grid, [rows, columns, _]) = (task.puzzle.grid, task.board().bounds().sides());
        if !grid.has_boxes() || grid.is_solid() || rows.max(columns) > u16::MAX.into() {
            return None;
        }
        let kinds = task.kinds.iter().filter(|kind| kind.supply > 0 && is_wanted(kind));
        let rectangle = |number: u32| {
            task.orientations[number as usize].1.as_box().map(|sides| ([sides[0], sides[1]], number))
        };
        let pieces = Vec::from_iter(kinds.flat_map(|kind| kind.orientations.clone()).filter_map(rectangle));
        (!pieces.is_empty()).then_some(Self { sides: [rows, columns], pieces })
    }

    fn has(&self, kind: &Kind) -> bool {
        self.pieces.iter().any(|(_, number)| kind.orientations.contains(number))
    }

    fn whole(&self) -> Ell {
        Ell::rectangle(self.sides)
    }

    /// The sums of the pieces' sides along an axis: the normal points of Herz (1972).
    fn lengths(&self, axis: usize) -> Lengths {
        let mut is_sum = vec![true];
        for length in 1..=self.sides[axis] {
            is_sum.push(
                self.pieces
                    .iter()
                    .any(|(sides, _)| length.checked_sub(sides[axis]).is_some_and(|rest| is_sum[rest])),
            );
        }
        Lengths::new(self.sides[axis], |length| is_sum[length])
    }

    /// The numbers that divide a side of every piece.
    fn moduli(&self) -> Vec<usize> {
        let divides = |&modulus: &usize| {
            self.pieces.iter().all(|(sides, _)| sides.iter().any(|side| side % modulus == 0))
        };
        let all = Vec::from_iter((2..=self.pieces[0].0[0].max(self.pieces[0].0[1])).filter(divides));
        all.iter()
            .copied()
            .filter(|&modulus| all.iter().all(|&other| other == modulus || other % modulus != 0))
            .collect()
    }

    /// From the longest rows and columns of pieces, and the colours of the rectangle that those make.
    fn bound(&self, task: &Task) -> Bound {
        let diagonals = |(cells, colours): (usize, usize)| {
            (colours > 1).then(|| message!(packing_diagonals, colours, cells = cells / colours))
        };
        let explained = |cells: usize, sentences: [Option<Message>; 3]| {
            let sentences = sentences.into_iter().flatten().chain([message!(packing_so, cells)]).collect();
            Bound { cells, sentences, weights: Vec::new() }
        };
        let [rows, columns] = [0, 1].map(|axis| self.lengths(axis).floor(self.sides[axis]));
        let coloured = most_covered(Ell::rectangle([rows, columns]), &self.moduli());
        let mut best = explained(
            task.sum_within(coloured.0),
            [Some(message!(packing_pushed, rows, columns)), diagonals(coloured), None],
        );
        // The same for an oblong with other sides, which is Dowsland's (1984) equivalence of pallets, one way round.
        let [([short, long], _), (turned, _)] = self.pieces[..] else { return best };
        let [short, long] = [short.min(long), short.max(long)];
        if turned != [long, short] && turned != [short, long] {
            return best;
        }
        for new_long in 1..=LONGEST_SCALE {
            for new_short in (1..=new_long).filter(|new_short| new_short.gcd(&new_long) == 1) {
                let longest = |side: usize| {
                    (0..=side / long)
                        .map(|longs| longs * new_long + (side - longs * long) / short * new_short)
                        .fold(0, usize::max)
                };
                let [rows, columns] = self.sides.map(longest);
                let coloured = most_covered(Ell::rectangle([rows, columns]), &[new_long, new_short]);
                let pieces = coloured.0 / (new_long * new_short);
                if pieces * long * short < best.cells {
                    let rescaled =
                        message!(packing_rescaled, long, new_long, short, new_short, rows, columns);
                    best = explained(
                        pieces * long * short,
                        [Some(rescaled), diagonals(coloured), Some(message!(packing_pieces_fit, pieces))],
                    );
                }
            }
        }
        best
    }

    /// The largest piece that fits.
    fn piece_within(&self, room: Pair) -> Option<(Pair, u32)> {
        self.pieces.iter().copied().find(|(sides, _)| sides[0] <= room[0] && sides[1] <= room[1])
    }

    /// `None` if its straight cuts take more work.
    fn partition(&self, work: u64, meter: &Meter) -> Result<Option<Partition>> {
        let (lengths, area) =
            ([self.lengths(0), self.lengths(1), Lengths::new(1, |_| true)], |(sides, _): (Pair, u32)| {
                sides[0] * sides[1]
            });
        // A slice as thick as a piece has cells can be filled whichever way that piece lies.
        let thickest = area(self.pieces[0]);
        let cuts: usize =
            (0..2).map(|axis| lengths[axis].between(0, thickest.min(self.sides[axis] / 2)).len()).sum();
        let boxes = (lengths[0].all.len() * lengths[1].all.len()) as u64;
        if boxes * (WORK_PER_STRAIGHT_CUT * cuts as u64 + self.pieces.len() as u64) > work {
            return Ok(None);
        }
        let _memory = Cuts::reserve(&lengths, meter)?;
        let whole = &mut |[rows, columns, _]: [usize; 3], by_cuts: i64| {
            Ok(by_cuts.max(self.piece_within([rows, columns]).map_or(0, area) as i64))
        };
        let unit = self.pieces.iter().fold(0, |unit, &piece| area(piece).gcd(&unit));
        Ok(Some(Partition::new(Cuts::new(lengths, thickest, 0, meter, whole)?, unit, self.moduli())))
    }

    fn load(&self, partition: &mut Option<Partition>, attempt: &mut Attempt) -> Result<()> {
        let (work, meter) = (SHARES * attempt.turn.work, attempt.meter);
        let mut is_new = partition.is_none();
        if is_new {
            *partition = self.partition(work, meter)?;
        }
        let Some(partition) = partition else { return Ok(()) };
        let (clock, memory) = (&mut WorkClock::alone(meter, work), &mut Reservation::empty(meter));
        while !attempt.best.is_settled() {
            if !is_new
                && Halt::settle(partition.improves(self.whole(), attempt.best.covered, clock, memory))?
                    != Some(true)
            {
                break;
            }
            attempt.offer_filled(&self.laid(partition, attempt.task), 0)?;
            is_new = false;
            if Halt::settle(clock.spend(10 * self.whole().area() as u64))?.is_none() {
                break;
            }
        }
        Ok(())
    }

    fn laid(&self, partition: &Partition, task: &Task) -> Vec<Laid> {
        let mut pieces = Vec::new();
        for Part { ell: Ell { outer, .. }, corner, is_backwards } in
            partition.rectangles(Part::whole(self.whole()))
        {
            let [row, column] =
                [0, 1].map(|axis| (corner[axis] - if is_backwards[axis] { outer[axis] } else { 0 }) as i32);
            let first = add(task.board().bounds().low, [row, column, 0]);
            for (slide, [rows, columns, _]) in partition.cuts.blocks([outer[0], outer[1], 1]) {
                pieces.extend(
                    self.piece_within([rows, columns])
                        .map(|(_, orientation)| Laid { orientation, origin: add(first, slide) }),
                );
            }
        }
        pieces
    }
}
