//! The stages of the search for weights.

use super::classes::Classes;
use super::ledger::{Argument, Ledger};
use super::patterns::{self, Pattern};
use super::stock::Stock;
use super::words::{self, Look};
use super::{modular, regions};
use crate::budget::{Flow, Halt, Meter, WorkClock};
use crate::error::{Error, Result};
use crate::model::{Proof, Puzzle, Weights};
use crate::verify::{self, Finding};
use crate::words::Message;

/// Weights that repeat are solved for only if one period has no more cells than this.
const MOST_CLASSES: usize = 216;

pub(super) type Found = Flow<Option<Proof>>;

pub(super) struct Finder<'a> {
    pub(super) stock: Stock<'a>,
    pub(super) meter: &'a Meter,
}

impl Finder<'_> {
    pub(super) fn dead_cell(&self, clock: &mut WorkClock) -> Found {
        let Some(number) = regions::dead_cell(&self.stock, clock)? else { return Ok(None) };
        let (puzzle, cell) = (self.stock.puzzle, self.stock.puzzle.cells()[number]);
        let reason = words::dead_cell(&self.stock, cell);
        let weights = Weights { grid: puzzle.grid, cells: vec![(cell, 1)], modulus: None };
        checked(puzzle, weights, reason.clone(), vec![reason], self.meter).map_err(Halt::Failed)
    }

    pub(super) fn islands(&self, clock: &mut WorkClock) -> Found {
        self.parts(regions::islands(&self.stock, clock)?, clock)
    }

    pub(super) fn enclaves(&self, clock: &mut WorkClock) -> Found {
        self.parts(regions::enclaves(&self.stock, clock)?, clock)
    }

    fn parts(&self, parts: Vec<Vec<u32>>, clock: &mut WorkClock) -> Found {
        first(parts, |part| {
            let mut weights = vec![0; self.stock.placer.open.len()];
            part.iter().for_each(|&cell| weights[cell as usize] = 1);
            self.try_weights(&weights, Look::Part(self.stock.puzzle.cells()[part[0] as usize]), clock)
        })
    }

    /// `weights` has one for each cell of the board, which is 0 under a given piece.
    pub(super) fn try_weights(&self, weights: &[i64], look: Look, clock: &mut WorkClock) -> Found {
        let ledger = Ledger::survey(&self.stock, weights, clock)?;
        let Some(argument) = ledger.argument(&self.stock, clock)? else { return Ok(None) };
        self.proof(weights, look, &ledger, &argument)
    }

    pub(super) fn colourings(&self, clock: &mut WorkClock) -> Found {
        self.each_pattern(clock, |ledger, _| Ok(ledger.short_argument(&self.stock)))
    }

    pub(super) fn colourings_with_tables(&self, clock: &mut WorkClock) -> Found {
        self.each_pattern(clock, |ledger, clock| ledger.table(&self.stock, clock))
    }

    fn each_pattern(
        &self,
        clock: &mut WorkClock,
        argue: impl Fn(&Ledger, &mut WorkClock) -> Flow<Option<Argument>>,
    ) -> Found {
        first(patterns::periods(&self.stock), |period| {
            let classes = Classes::of_stock(&self.stock, Some(period), clock)?;
            first(patterns::patterns(self.stock.puzzle.board.bounds(), period), |pattern: Pattern| {
                let dark =
                    Vec::from_iter(classes.places.iter().map(|&place| pattern.is_dark(place, period).into()));
                let ledger = classes.ledger(&dark, clock)?;
                let Some(argument) = argue(&ledger, clock)? else { return Ok(None) };
                self.proof(&classes.unfold(&dark), Look::Pattern(pattern, period), &ledger, &argument)
            })
        })
    }

    /// Solves for weights that repeat, the shortest period first.
    pub(super) fn repeating_weights(&self, clock: &mut WorkClock) -> Found {
        let sides = self.stock.puzzle.board.bounds().sides();
        let is_small = |&period: &i32| {
            let classes: usize = sides.iter().map(|&side| side.min(period as usize)).product();
            classes <= MOST_CLASSES && sides.iter().any(|&side| side >= 2 * period as usize)
        };
        first(patterns::periods(&self.stock).into_iter().filter(is_small), |period| {
            let classes = Classes::of_stock(&self.stock, Some(period), clock)?;
            self.linear(&classes, clock)?
                .map_or_else(|| self.modular(&classes, clock), |proof| Ok(Some(proof)))
        })
    }

    pub(super) fn any_linear_weights(&self, clock: &mut WorkClock) -> Found {
        self.linear(&Classes::of_stock(&self.stock, None, clock)?, clock)
    }

    pub(super) fn any_modular_weights(&self, clock: &mut WorkClock) -> Found {
        self.modular(&Classes::of_stock(&self.stock, None, clock)?, clock)
    }

    #[cfg(feature = "lp")]
    fn linear(&self, classes: &Classes, clock: &mut WorkClock) -> Found {
        let weights = super::linear::weights(&self.stock, classes, self.meter, clock)?;
        first(weights, |weights| self.try_classes(classes, &weights, clock))
    }

    #[cfg(not(feature = "lp"))]
    fn linear(&self, _: &Classes, _: &mut WorkClock) -> Found {
        Ok(None)
    }

    fn modular(&self, classes: &Classes, clock: &mut WorkClock) -> Found {
        first(modular::MODULI, |modulus| {
            let weights = modular::weights(&self.stock, classes, modulus, self.meter, clock)?;
            first(weights, |weights| self.try_classes(classes, &weights, clock))
        })
    }

    fn try_classes(&self, classes: &Classes, weights: &[i64], clock: &mut WorkClock) -> Found {
        let weights = super::tidied(weights);
        let ledger = classes.ledger(&weights, clock)?;
        let Some(argument) = ledger.short_argument(&self.stock) else { return Ok(None) };
        self.proof(&classes.unfold(&weights), Look::Drawn(classes.fold.period), &ledger, &argument)
    }

    fn proof(&self, weights: &[i64], look: Look, ledger: &Ledger, argument: &Argument) -> Found {
        let puzzle = self.stock.puzzle;
        let cells =
            puzzle.cells().iter().copied().zip(weights.iter().copied()).filter(|&(_, weight)| weight != 0);
        let modulus = if let Argument::Residue { modulus, .. } = argument { Some(*modulus) } else { None };
        let weights = Weights { grid: puzzle.grid, cells: cells.collect(), modulus };
        let (reason, sentences) = words::explain(&self.stock, &weights, look, ledger, argument);
        checked(puzzle, weights, reason, sentences, self.meter).map_err(Halt::Failed)
    }
}

fn first<T>(tries: impl IntoIterator<Item = T>, attempt: impl FnMut(T) -> Found) -> Found {
    tries.into_iter().map(attempt).find_map(Flow::transpose).transpose()
}

/// The only way to a proof by weights. One that the verifier cannot settle is dropped.
pub(super) fn checked(
    puzzle: &Puzzle,
    weights: Weights,
    reason: Message,
    sentences: Vec<Message>,
    meter: &Meter,
) -> Result<Option<Proof>> {
    match verify::judge_weights(puzzle, &weights, meter)? {
        Finding::NoTiling => Ok(Some(Proof::by_weights(weights, reason, sentences))),
        Finding::Unsettled => Ok(None),
        Finding::Nothing => Err(Error::internal(format!("the proof found is wrong: {reason}"))),
    }
}
