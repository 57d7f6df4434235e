//! The stages of the search for weights.

use super::classes::Classes;
use super::ledger::{Argument, Ledger};
use super::patterns::{self, Pattern};
use super::stock::Stock;
use super::words::{self, Look};
use super::{edges, modular, regions};
use crate::budget::{Flow, Halt, Meter, WorkClock};
use crate::error::{Error, Result};
use crate::lattice::Cell;
use crate::model::proof::Evidence;
use crate::model::{Proof, Puzzle, Weights};
use crate::verify::{self, Finding};
use crate::words::Message;

/// Weights that repeat are solved for only if one period has no more cells than this.
const MOST_CLASSES: usize = 216;
/// What a light and a dark cell may count for, besides 0 and 1.
const LIGHT_AND_DARK: [[i64; 2]; 6] = [[-1, 1], [1, 2], [-1, 2], [-2, 1], [-1, 3], [-3, 1]];

pub(super) type Found = Flow<Option<Proof>>;

pub(super) struct Finder<'a> {
    pub(super) stock: Stock<'a>,
    pub(super) meter: &'a Meter,
    /// A proof that is this difficult, or more, is passed over.
    pub(super) to_beat: std::cell::Cell<usize>,
}

impl Finder<'_> {
    pub(super) fn dead_cell(&self, clock: &mut WorkClock) -> Found {
        let Some(number) = regions::dead_cell(&self.stock, clock)? else { return Ok(None) };
        let (puzzle, cell) = (self.stock.puzzle, self.stock.puzzle.cells()[number]);
        let reason = words::dead_cell(&self.stock, cell);
        checked(puzzle, in_one_sentence(puzzle, vec![(cell, 1)], reason), self.meter).map_err(Halt::Failed)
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
                if let Argument::Residue { rate: Some(_), .. } = argument
                    && let Some(proof) = self.without_a_rate(&classes, pattern, period, clock)?
                {
                    return Ok(Some(proof));
                }
                self.proof(&classes.unfold(&dark), Look::Pattern(pattern, period, [0, 1]), &ledger, &argument)
            })
        })
    }

    /// Gives the two colours other weights, under which the area of a piece need not come into the argument.
    fn without_a_rate(
        &self,
        classes: &Classes,
        pattern: Pattern,
        period: i32,
        clock: &mut WorkClock,
    ) -> Found {
        let swapped = pattern.swapped(period).map(|swapped| (swapped, [0, 1]));
        first(swapped.into_iter().chain(LIGHT_AND_DARK.map(|worth| (pattern, worth))), |(pattern, worth)| {
            let weight = |&place: &Cell| worth[usize::from(pattern.is_dark(place, period))];
            let weights = Vec::from_iter(classes.places.iter().map(weight));
            let ledger = classes.ledger(&weights, clock)?;
            match ledger.short_argument(&self.stock) {
                None | Some(Argument::Residue { rate: Some(_), .. }) => Ok(None),
                Some(argument) => self.proof(
                    &classes.unfold(&weights),
                    Look::Pattern(pattern, period, worth),
                    &ledger,
                    &argument,
                ),
            }
        })
    }

    /// Solves for weights on the first lines along an edge, which are even but for the cells at one end.
    pub(super) fn along_an_edge(&self, clock: &mut WorkClock) -> Found {
        first(edges::folds(self.stock.puzzle), |fold| {
            let classes = Classes::by_place(&self.stock, &fold, clock)?;
            let inner = classes.places.iter().position(|&place| place == edges::INNER);
            first(self.solved(&classes, clock)?, |weights| {
                let level = inner.map_or(0, |inner| weights[inner]);
                self.try_classes(
                    &classes,
                    &Vec::from_iter(weights.iter().map(|weight| weight - level)),
                    clock,
                )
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

    fn linear(&self, classes: &Classes, clock: &mut WorkClock) -> Found {
        first(self.solved(classes, clock)?, |weights| self.try_classes(classes, &weights, clock))
    }

    #[cfg(feature = "lp")]
    fn solved(&self, classes: &Classes, clock: &mut WorkClock) -> Flow<Vec<Vec<i64>>> {
        super::linear::weights(&self.stock, classes, self.meter, clock)
    }

    #[cfg(not(feature = "lp"))]
    fn solved(&self, _: &Classes, _: &mut WorkClock) -> Flow<Vec<Vec<i64>>> {
        Ok(Vec::new())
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
        let weights = Weights { cells: cells.collect(), modulus };
        let proof = words::explain(&self.stock, weights, look, ledger, argument);
        if proof.difficulty >= self.to_beat.get() {
            return Ok(None);
        }
        checked(puzzle, proof, self.meter).map_err(Halt::Failed)
    }
}

fn first<T>(tries: impl IntoIterator<Item = T>, attempt: impl FnMut(T) -> Found) -> Found {
    tries.into_iter().map(attempt).find_map(Flow::transpose).transpose()
}

pub(super) fn in_one_sentence(puzzle: &Puzzle, cells: Vec<(Cell, i64)>, reason: Message) -> Proof {
    let evidence =
        Evidence { weights: Some(Weights { cells, modulus: None }), ..Evidence::none(puzzle.grid) };
    Proof::new(evidence, reason.clone(), vec![reason])
}

/// Every proof goes through here. One that the verifier cannot settle is dropped.
pub(super) fn checked(puzzle: &Puzzle, proof: Proof, meter: &Meter) -> Result<Option<Proof>> {
    match verify::judge(puzzle, &proof.evidence, meter)? {
        Some((Finding::NoTiling, _)) => Ok(Some(proof)),
        Some((Finding::Nothing, flaw)) => Err(Error::internal(format!("the proof found is wrong: {flaw}"))),
        _ => Ok(None),
    }
}
