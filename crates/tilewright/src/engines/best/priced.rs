//! The general method, on any cover: [prices](super::prices) give a bound, and steer a [beam](super::beam) that grows
//! wider until it has proved a solution best.

use super::beam::{Beam, Market};
use super::cheaper::solve_part;
use super::fields::Fields;
use super::prices::{Prices, binding_supplies};
use super::{NO_TILING, Record};
use crate::budget::{Halt, Reservation};
use crate::cover::BoardCover;
use crate::engines::{Engine, Goal, Job, Jobs, Outcome, Problem, Profile, Progress, Stage, Turn};
use crate::error::Result;
use crate::lattice::ScanOrder;
use crate::model::Supply;
use crate::words::{Message, message};

/// These keep a beam to about a gigabyte: its width, and its width times the cells.
const WIDEST: usize = 1 << 20;
const LONGEST_TRAIL: usize = 1 << 26;
/// After the widest beam comes a complete one, so many times narrower.
const NARROWING: usize = 64;
/// A waste below a unit of cost divided by this is the linear program's rounding.
const NOISE: i128 = 1_000;

pub(crate) struct PricedSearch;

impl Engine for PricedSearch {
    fn profile(&self) -> Profile {
        Profile::named("search", Stage::Cover)
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let Goal::Best(record) = goal else { return Ok(Vec::new()) };
        let (board, meter) = (problem.own_board()?, problem.meter);
        let cover = &board.cover;
        let bytes = 12 * cover.size() + 80 * cover.placements().len() + 100 * cover.supplies.len();
        let _memory = meter.reserve(bytes, || message!(memory_beam_search))?;
        let (supplies, costs) = (binding_supplies(cover), record.costs.of_placements(board));
        Ok(vec![Box::new(PricedJob {
            problem,
            board,
            record,
            prices: Prices::new(cover, &supplies, &costs, &[]),
            supplies,
            #[cfg(feature = "lp")]
            costs,
            order: cover.narrowest_orders(meter)?[0],
            wants_program: cfg!(feature = "lp"),
            may_waste_nothing: true,
            beams: 0,
            beam: None,
            _memory,
        })])
    }
}

struct PricedJob<'p, 'm> {
    problem: &'p Problem<'m>,
    board: &'p BoardCover<'m>,
    record: &'p Record<'p>,
    supplies: Vec<Supply>,
    #[cfg(feature = "lp")]
    costs: Vec<i64>,
    prices: Prices,
    order: ScanOrder,
    wants_program: bool,
    may_waste_nothing: bool,
    /// How many have ended with these prices.
    beams: u32,
    beam: Option<Beam<'m>>,
    _memory: Reservation<'m>,
}

impl PricedJob<'_, '_> {
    #[cfg(feature = "lp")]
    fn improve_prices(&mut self, turn: &Turn) -> Result<()> {
        let (cover, meter) = (&self.board.cover, self.problem.meter);
        let proposal =
            super::prices::propose(cover, &self.supplies, &self.costs, meter, &mut turn.clock(meter));
        let Some(proposal) = Halt::settle(proposal)? else { return Ok(()) };
        self.wants_program = false;
        let prices = proposal.map(|proposal| Prices::new(cover, &self.supplies, &self.costs, &proposal));
        if let Some(prices) = prices.filter(|prices| prices.cost(0) >= self.prices.cost(0)) {
            (self.prices, self.may_waste_nothing, self.beams, self.beam) = (prices, true, 0, None);
        }
        Ok(())
    }

    /// A solution that wastes nothing solves a smaller cover with no costs, which every engine can work on.
    fn waste_nothing(&mut self, turn: &Turn) -> Result<()> {
        let (cover, prices) = (&self.board.cover, &self.prices);
        let noise = (prices.scale / NOISE) as i64;
        if prices.cost(0) < self.record.bound() {
            self.may_waste_nothing = false;
            return Ok(());
        }
        let supplies = cover.supplies.iter().zip(&prices.items).map(|(&supply, &price)| match price {
            _ if price > noise => Supply::exactly(supply.least),
            _ if price < -noise => Supply::exactly(supply.most),
            _ => supply,
        });
        let is_tight = |placement: u32| (prices.wastes[placement as usize] <= noise as u64).then_some(0);
        let outcome = solve_part(self.board, supplies.collect(), &is_tight, self.record, turn, turn.work)?;
        self.may_waste_nothing = matches!(outcome, Outcome::Unknown);
        Ok(())
    }

    fn search(&mut self, turn: &Turn) -> Result<()> {
        let (cover, meter) = (&self.board.cover, self.problem.meter);
        let market = Market { board: self.board, supplies: &self.supplies, prices: &self.prices };
        let (widest, mut clock) = ((LONGEST_TRAIL / cover.cell_count).clamp(1, WIDEST), turn.clock(meter));
        while !self.record.is_settled() {
            let beam = self.beam.get_or_insert_with(|| {
                let (fields, width) = (Fields::new(cover, &self.supplies, self.order), 1 << (2 * self.beams));
                match width < 4 * widest {
                    true => Beam::new(fields, width.min(widest), false, meter),
                    false => Beam::new(fields, widest.div_ceil(NARROWING), true, meter),
                }
            });
            if Halt::settle(beam.resume(market, self.record, &mut clock))?.is_none() {
                break;
            }
            (self.beams, self.beam) = (self.beams + 1, None);
        }
        Ok(())
    }
}

impl Job for PricedJob<'_, '_> {
    fn describe(&self) -> Message {
        message!(best_method, method = "beam")
    }

    fn advance(&mut self, turn: &mut Turn) -> Result<Progress> {
        if self.board.cover.cell_count == 0 {
            if self.supplies.iter().all(|supply| supply.least == 0) {
                self.record.offer(self.board.tiling(&[]), "beam");
            }
            self.record.raise(NO_TILING, "beam");
        }
        #[cfg(feature = "lp")]
        if self.wants_program && !self.record.is_settled() {
            self.improve_prices(turn)?;
        }
        self.record.raise(self.prices.cost(0), "prices");
        if !self.record.is_settled() {
            self.search(turn)?;
        }
        if self.may_waste_nothing && !self.wants_program && !self.record.is_settled() {
            self.waste_nothing(turn)?;
        }
        Ok(self.record.progress(true))
    }
}
