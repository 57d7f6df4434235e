//! The sweep as an operator that moves one slice along a strip without end.
//!
//! Between two slices, one state says that every cell behind is covered and none ahead. Paths from
//! that state back to it over n slices are the tilings of the strip of length n.

use dashu_int::UBig;

use super::account::Account;
use super::counters::{Question, counters};
use super::counting::Supplied;
use super::counts::{Counts, Spare, digit_bits};
use super::diagram::Diagram;
use super::image::image;
use super::layout::Layout;
use super::program::{Program, compile};
use super::relation::Relation;
use super::schedule::{Anchor, Scan, Schedule};
use super::step::Step;
use crate::budget::{Flow, Halt, Meter, Reservation};
use crate::cover::Cover;
use crate::engines::Operator;
use crate::error::{Error, Result};
use crate::lattice::ScanOrder;
use crate::words::message;

pub(crate) struct StripSweep<'a> {
    /// The states before each step of a slice. The last step leads back to the first set.
    sets: Vec<Diagram>,
    programs: Vec<(Program, Account<'a>)>,
    /// The states that end a tiling.
    ends: Vec<usize>,
    counts: Counts<'a>,
    spare: Spare<'a>,
    meter: &'a Meter,
    _memory: Reservation<'a>,
}

impl<'a> StripSweep<'a> {
    /// The cover is a stretch of the strip, whose slices are those of `order`. No cell of `slice` is
    /// dead, and the stretch goes on to both sides of it for twice the length of any placement. The result is `None`
    /// if finding the states, or one pass over them, takes more work than the allowance.
    pub(crate) fn new(
        cover: &Cover,
        order: ScanOrder,
        slice: i32,
        allowance: u64,
        meter: &'a Meter,
    ) -> Result<Option<Self>> {
        let too_large = || Error::input(message!(strip_too_large));
        let scan = Scan::new(cover, order);
        let schedule = Schedule::new(cover, &scan, Anchor::LateMiddle, false, false);
        let layout = Layout::new(cover, &scan, schedule, &counters(cover, Question::StripSweep));
        let layout = layout.filter(|layout| !layout.is_cut).ok_or_else(too_large)?;
        let steps_before =
            |slice: i32| layout.schedule.anchors.partition_point(|&cell| scan.keys[cell as usize][0] < slice);
        let first = steps_before(slice);
        let steps: Vec<Step> =
            (first..steps_before(slice + 1)).map(|step| Step::new(&layout, step)).collect();

        let mut flush = vec![0; layout.level_count()];
        let mut is_lane = vec![false; layout.level_count()];
        for &cell in scan.cells.iter().filter(|&&cell| scan.keys[cell as usize][0] == slice) {
            let slot = layout.slot(cell, first);
            flush[slot.level as usize] = !u64::MAX.unbounded_shl(slot.bit);
            is_lane[slot.level as usize] = true;
        }
        let mut account = Account::new(meter, allowance);
        let sets = Halt::settle(closure(Diagram::of_state(&flush), &steps, &mut account, meter))?;
        let Some(sets) = sets.filter(|sets| sets.iter().all(|set| set.states() as u64 <= allowance)) else {
            return Ok(None);
        };
        let _memory =
            meter.reserve(sets.iter().map(Diagram::bytes).sum(), || message!(memory_sweep_sets_of_states))?;
        let compile_step =
            |step: usize| compile(&sets[step], &steps[step].relation, &sets[(step + 1) % sets.len()], meter);
        let programs = (0..steps.len()).map(compile_step).collect::<Result<Vec<_>>>()?;

        let (supplied, mut start, mut ends) = (Supplied::new(&layout), 0, Vec::new());
        sets[0].each_state(&|level, label| label == flush[level], &mut |index, _| start = index);
        let is_end = |level: usize, label: u64| {
            if is_lane[level] { label == flush[level] } else { supplied.admits(level, label) }
        };
        sets[0].each_state(&is_end, &mut |index, _| ends.push(index));
        let fan_in = steps.iter().map(|step| step.relation.fan_in).max().unwrap_or(1);
        let counts = Counts::unit(sets[0].states(), start, digit_bits(fan_in).ok_or_else(too_large)?, meter)?;
        let spare = Spare::new(sets.iter().map(Diagram::states).max().unwrap_or(1), meter);
        Ok(Some(Self { sets, programs, ends, counts, spare, meter, _memory }))
    }
}

impl Operator for StripSweep<'_> {
    fn first_length(&self) -> usize {
        0
    }

    fn states(&self) -> usize {
        self.sets[0].states()
    }

    fn count(&self) -> UBig {
        self.ends.iter().map(|&end| self.counts.get(end)).sum()
    }

    fn work_per_slice(&self) -> f64 {
        let states: usize = self.sets.iter().map(Diagram::states).sum();
        states as f64 * (1.0 + 0.4 * self.counts.limbs() as f64) + 200.0 * self.sets.len() as f64
    }

    fn pass_slice(&mut self) -> Result<()> {
        self.meter.with_pool(self.work_per_slice() > super::WORK_FOR_THREADS, |pool| {
            let targets = self.sets.iter().cycle().skip(1);
            self.programs.iter().zip(targets).try_for_each(|((program, _), target)| {
                self.counts.advance(program, target, &mut self.spare, pool)
            })
        })
    }
}

/// The sets before each step, for the least first set that holds `start` and all that it leads to.
fn closure(start: Diagram, steps: &[Step], account: &mut Account, meter: &Meter) -> Flow<Vec<Diagram>> {
    let mut sets = vec![start];
    loop {
        for step in steps {
            let after = step.after(&sets[sets.len() - 1], account)?;
            drop(
                meter
                    .reserve(after.states().saturating_mul(16), || message!(memory_states_of_the_strip))
                    .map_err(Halt::Failed)?,
            );
            sets.push(after);
        }
        let union = image(&[&sets[0], &sets[steps.len()]], &Relation::new(&[], &[], false), account)?;
        if union.states() == sets[0].states() {
            sets.pop();
            return Ok(sets);
        }
        sets = vec![union];
    }
}
