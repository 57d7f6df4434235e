//! First fit: go through the cells, and put on each empty one the largest piece that fits.

use super::{Attempt, Packer};
use crate::engines::Stage;
use crate::error::Result;

/// How many look-ups the scans after the first may take.
const MOST_LOOK_UPS: u64 = 100_000_000;

/// It comes before anything that looks at every placement, so that a short time limit gets a packing.
pub(crate) const FIRST_SCAN: Packer = Packer {
    needs_survey: false,
    ..Packer::new("scan", Stage::Opening, || Box::new(|attempt| attempt.offer_filled(&[], 0)))
};

/// The same, with each of the other orientations tried first.
pub(crate) const SCANS: Packer = Packer::new("scan", Stage::Opening, || Box::new(scan_again));

fn scan_again(attempt: &mut Attempt) -> Result<()> {
    let task = attempt.task;
    let variants = task.kinds.iter().map(|kind| kind.orientations.len()).max().unwrap_or(0);
    for variant in 1..variants.min(1 + (MOST_LOOK_UPS / (1 + task.look_ups())) as usize) {
        if !attempt.best.is_settled() {
            attempt.offer_filled(&[], variant)?;
        }
    }
    Ok(())
}
