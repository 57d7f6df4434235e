//! The best tiling and the best bound so far. They outlast a limit.

use std::sync::{Mutex, MutexGuard};

use super::Costs;
use super::mixes::least_by_area;
use crate::budget::Meter;
use crate::engines::{Outcome, Progress};
use crate::model::Tiling;
use crate::words::{Message, message};

/// The cost while no tiling is known, and the bound once it is known that there is none.
pub(crate) const NO_TILING: i64 = i64::MAX;

pub(crate) struct Record<'p> {
    pub(crate) costs: Costs<'p>,
    pub(crate) meter: &'p Meter,
    incumbent: Mutex<Incumbent>,
}

pub(crate) struct Incumbent {
    pub(crate) tiling: Option<Tiling>,
    pub(crate) cost: i64,
    /// No tiling costs less.
    pub(crate) bound: i64,
    /// The method that first reached the bound.
    pub(crate) bound_by: Message,
}

impl<'p> Record<'p> {
    pub(crate) fn new(costs: Costs<'p>, meter: &'p Meter) -> Self {
        let (bound, bound_by) = (least_by_area(&costs), message!(best_method, method = "area"));
        Self {
            costs,
            meter,
            incumbent: Mutex::new(Incumbent { tiling: None, cost: NO_TILING, bound, bound_by }),
        }
    }

    pub(crate) fn incumbent(&self) -> MutexGuard<'_, Incumbent> {
        self.incumbent.lock().expect("no job panics")
    }

    pub(crate) fn cost(&self) -> i64 {
        self.incumbent().cost
    }

    pub(crate) fn bound(&self) -> i64 {
        self.incumbent().bound
    }

    pub(crate) fn is_settled(&self) -> bool {
        let incumbent = self.incumbent();
        incumbent.bound >= incumbent.cost
    }

    /// Keeps the tiling if it is better. The method is one that `best_method` knows.
    pub(crate) fn offer(&self, tiling: Tiling, method: &str) {
        let (cost, mut incumbent) = (self.costs.of_tiling(&tiling), self.incumbent());
        if cost < incumbent.cost {
            let objective = self.costs.objective(cost).to_string();
            self.meter.note(|| message!(best_tiling, objective, method = message!(best_method, method)));
            (incumbent.tiling, incumbent.cost) = (Some(tiling), cost);
        }
    }

    /// Takes a proof that no tiling costs less than this, or else that none costs less than the best so far.
    pub(crate) fn raise(&self, bound: i64, method: &str) {
        let mut incumbent = self.incumbent();
        let bound = bound.min(incumbent.cost);
        if bound > incumbent.bound {
            (incumbent.bound, incumbent.bound_by) = (bound, message!(best_method, method));
            if bound != NO_TILING {
                let bound = self.costs.objective(bound).to_string();
                self.meter.note(|| message!(best_bound, bound, method = incumbent.bound_by.clone()));
            }
        }
    }

    /// How a job ends its turn, if it `can_go_on` or not.
    pub(crate) fn progress(&self, can_go_on: bool) -> Progress {
        match self.is_settled() {
            true if self.cost() == NO_TILING => Progress::Done(Outcome::Impossible(None)),
            true => Progress::Done(Outcome::Settled),
            false if can_go_on => Progress::Paused,
            false => Progress::GivesUp(None),
        }
    }
}
