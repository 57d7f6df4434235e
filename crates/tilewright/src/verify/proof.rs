//! Checks each part of a proof.

use super::{cases, lines, weights};
use crate::budget::{Flow, Halt, Meter, WorkClock};
use crate::error::Result;
use crate::model::Puzzle;
use crate::model::proof::Evidence;
use crate::words::{Message, message};

/// What checking an argument by lines or by cases may take, in the units of [`WorkClock`].
const MOST_WORK: u64 = 2_000_000_000;

/// What a proof shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    NoTiling,
    /// It has a flaw. The puzzle may still have no tiling.
    Nothing,
    /// The fixed allowance of work ran out.
    Unsettled,
}

/// The finding and its grounds; `None` if there is nothing to check. Every part must hold.
pub(crate) fn judge(
    puzzle: &Puzzle,
    evidence: &Evidence,
    meter: &Meter,
) -> Result<Option<(Finding, Message)>> {
    let mut findings = Vec::new();
    let mut follow = |first_flaw: &dyn Fn(&mut WorkClock) -> Flow<Option<Message>>, how: Message| {
        Halt::settle(first_flaw(&mut WorkClock::alone(meter, MOST_WORK))).map(|found| {
            findings.push(match found {
                Some(None) => (Finding::NoTiling, how),
                Some(Some(flaw)) => (Finding::Nothing, flaw),
                None => (Finding::Unsettled, message!(argument_too_long)),
            })
        })
    };
    if let Some(steps) = &evidence.cases {
        follow(&|clock| cases::first_flaw(puzzle, steps, meter, clock), message!(cases_prove))?;
    }
    if let Some(all) = &evidence.lines {
        follow(&|clock| lines::first_flaw(puzzle, all, meter, clock), message!(lines_prove))?;
    }
    if let Some(weights) = &evidence.weights {
        findings.push(match weights::judge(puzzle, weights, meter)? {
            Finding::NoTiling => (Finding::NoTiling, message!(weights_prove)),
            Finding::Nothing => (Finding::Nothing, message!(weights_prove_nothing)),
            Finding::Unsettled => (Finding::Unsettled, message!(weights_unsettled)),
        });
    }
    Ok(findings
        .into_iter()
        .min_by_key(|&(finding, _)| (finding != Finding::Nothing, finding == Finding::NoTiling)))
}
