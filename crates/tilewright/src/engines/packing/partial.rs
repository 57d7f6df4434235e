//! A packing that is being worked on.

use std::ops::Range;

use super::task::{Laid, Task};
use crate::budget::Meter;
use crate::error::Result;

const EMPTY: u32 = u32::MAX;

pub(super) struct Partial<'a> {
    pub(super) task: &'a Task<'a>,
    /// For each cell of the board, the origin of the piece on it and that piece's orientation.
    owners: Vec<(u32, u32)>,
    /// The copies of each kind that are not placed.
    pub(super) spare: Vec<u32>,
    pub(super) covered: usize,
    /// Room for the cells of one placement.
    under: Vec<u32>,
}

impl<'a> Partial<'a> {
    /// Places as many of the pieces as fit.
    pub(super) fn new(task: &'a Task<'a>, pieces: &[Laid]) -> Self {
        let owners = vec![(EMPTY, 0); task.board().cells().len()];
        let mut partial = Self { task, owners, spare: task.supplies(), covered: 0, under: Vec::new() };
        pieces.iter().for_each(|&laid| _ = partial.place(laid));
        partial
    }

    /// Returns whether there was room, and a copy to spare.
    pub(super) fn place(&mut self, laid: Laid) -> bool {
        let (task, (kind, shape)) = (self.task, self.task.orientations[laid.orientation as usize]);
        let is_free = |number: u32| self.owners[number as usize].0 == EMPTY;
        let fits = self.spare[kind] > 0
            && task.placer.lay_where(task.kinds[kind].piece, shape, laid.origin, is_free, &mut self.under);
        if fits {
            self.under
                .iter()
                .for_each(|&cell| self.owners[cell as usize] = (self.under[0], laid.orientation));
            self.spare[kind] -= 1;
            self.covered += shape.size();
        }
        fits
    }

    pub(super) fn lift(&mut self, laid: Laid) {
        let kind = self.task.kind_of(laid);
        for number in self.task.cells_of(laid).filter_map(|cell| self.task.board().number(cell)) {
            self.owners[number].0 = EMPTY;
        }
        self.spare[kind] += 1;
        self.covered -= self.task.kinds[kind].size;
    }

    pub(super) fn is_empty(&self, number: u32) -> bool {
        self.owners[number as usize].0 == EMPTY
    }

    pub(super) fn piece_on(&self, number: u32) -> Option<Laid> {
        let (origin, orientation) = self.owners[number as usize];
        (origin != EMPTY).then(|| Laid { orientation, origin: self.task.cell(origin) })
    }

    pub(super) fn pieces(&self) -> Vec<Laid> {
        let origins = self.task.live.iter().filter(|&&number| self.owners[number as usize].0 == number);
        origins.filter_map(|&number| self.piece_on(number)).collect()
    }

    /// Goes through the empty cells, and puts on each the first piece that fits. `variant` picks
    /// the orientation that is tried first.
    pub(super) fn fill_greedily(&mut self, variant: usize, meter: &Meter) -> Result<()> {
        let task = self.task;
        let stride = task.cells_between_checks();
        for (index, &number) in task.live.iter().enumerate() {
            if index % stride == 0 {
                meter.check()?;
            }
            for (kind, Range { start, end }) in
                task.kinds.iter().map(|kind| kind.orientations.clone()).enumerate()
            {
                if !self.is_empty(number) {
                    break;
                }
                if self.spare[kind] > 0 {
                    let first = start + variant as u32 % (end - start);
                    let mut orientations = (first..end).chain(start..first);
                    orientations
                        .any(|orientation| self.place(Laid { orientation, origin: task.cell(number) }));
                }
            }
        }
        Ok(())
    }
}
