//! Every input of a problem that has few, found by asking its reader what may come next.

use super::dice::Scale;
use crate::kit::{Judged, Limit, Wanted};

/// In rising order. `None` if there are more than about `most`, or they hold anything but whole numbers.
pub(super) fn every_input(problem: &dyn Judged, scale: Scale, most: u64) -> Option<Vec<String>> {
    // Beginnings and dead ends are met on the way too.
    let mut room = 2 * most;
    let (mut inputs, mut beginnings) = (Vec::new(), vec![String::new()]);
    while let Some(beginning) = beginnings.pop() {
        match problem.rewrite(&beginning, scale.rules) {
            Ok(input) => inputs.push(input),
            Err(None) => {}
            Err(Some(Wanted::Word)) => return None,
            Err(Some(Wanted::Integer(limit))) => {
                let (least, greatest) = range(limit, scale);
                room = room.checked_sub(greatest.abs_diff(least).saturating_add(1))?;
                beginnings.extend((least..=greatest).rev().map(|value| format!("{beginning} {value}")));
            }
        }
    }
    (1..=most).contains(&(inputs.len() as u64)).then_some(inputs)
}

fn range(limit: Limit, scale: Scale) -> (i64, i64) {
    let (least, most) = limit.range(scale.rules);
    let bound = if scale.growth == 0 { limit.small } else { limit.small.max(most / scale.divisor) };
    (least.max(-bound).min(most), most.min(bound).max(least))
}
