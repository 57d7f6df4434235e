//! Kasteleyn's determinant: counts the solutions of a cover that are the perfect matchings of a
//! planar graph, such as domino tilings of a flat board, in polynomial time.
//!
//! The edges of a planar graph can be given signs so that every matching adds to a determinant with the same
//! sign (Kasteleyn 1961 and 1967; Temperley and Fisher 1961). It is evaluated modulo many primes, in the order of
//! George's nested dissection (1973), and put together by the Chinese remainder theorem.

pub(crate) mod bipartite;
mod dissection;
mod elimination;
mod engine;
mod front;
mod graph;
mod odds;
mod pfaffian;
mod planar;
mod residues;
mod sampling;
mod surface;
#[cfg(test)]
mod tests;
mod unrank;

use std::sync::atomic::{AtomicUsize, Ordering};

use dissection::{Region, dissect};
use elimination::{Elimination, peak_entries};
pub(super) use engine::Kasteleyn;
use graph::{Graph, Matrix};
use residues::{LANES, PRIME_BITS};
pub(super) use sampling::RandomMatchings;

use super::remainders::{Congruence, Share};
use crate::budget::Meter;
use crate::budget::journal::Term;
use crate::cover::Cover;
use crate::error::{Error, Result};
use crate::words::message;

/// Far more cells than a determinant can be finished for; the primes would begin to run short.
const MOST_CELLS: usize = 2_000_000;
/// Less work than this is not worth starting a thread for.
const WORK_PER_THREAD: f64 = 2e5;

/// A determinant that is ready to be evaluated.
pub(crate) struct Determinant {
    matrix: Matrix,
    regions: Vec<Region>,
    /// Its size is below two to this power; 0 if it is plain that there is no matching.
    bits: usize,
}

impl Determinant {
    /// `None` if the method does not apply.
    pub(crate) fn plan(cover: &Cover, meter: &Meter) -> Result<Option<Self>> {
        if cover.cell_count > MOST_CELLS || !graph::is_matching(cover) {
            return Ok(None);
        }
        let _memory = meter
            .reserve(160 * (cover.placements().len() + cover.cell_count), || message!(memory_determinant))?;
        let Some(graph) = Graph::of(cover) else { return Ok(None) };
        meter.check()?;
        let Some(matrix) = graph.matrix()? else { return Ok(None) };
        let bits = matrix.determinant_bits().map_or(0, |bits| bits.ceil() as usize);
        let regions = if bits == 0 { Vec::new() } else { dissect(&matrix, meter)? };
        Ok(Some(Self { matrix, regions, bits }))
    }

    /// Estimated, in units of two nanoseconds.
    fn work(&self, share: Share) -> f64 {
        let of_region = |region: &Region| {
            let (pivots, border) = (region.own.len() as f64 / 2.0, region.border.len() as f64 / 2.0);
            let products = pivots * (border * (border + pivots) + pivots * pivots / 3.0);
            0.3 * products + 2.0 * (pivots + border).powi(2) + 100.0 * pivots
        };
        batches_for(self.bits.div_ceil(share.of as usize)) as f64
            * (2e4 + self.regions.iter().map(of_region).sum::<f64>())
    }

    fn evaluate(
        &self,
        primes: &mut dyn Iterator<Item = u32>,
        share: Share,
        checkpoint: Option<&Term>,
        meter: &Meter,
    ) -> Result<Congruence> {
        let _memory = meter.reserve(80 * self.matrix.sites.len(), || message!(memory_determinant))?;
        let (mut known, mut primes) = (Congruence::new(self.matrix.form(), self.bits), share.take(primes));
        let wanted = known.bits_lacking(share.of) as f64;
        while known.bits_lacking(share.of) > 0 {
            let mut batch = Vec::new();
            while batch.len() < LANES * batches_for(known.bits_lacking(share.of)) {
                meter.check()?;
                let prime = primes.next().ok_or_else(|| Error::internal("the primes ran out"))?;
                match checkpoint.and_then(|term| term.part(&part_name(prime))) {
                    Some(residue) => known.add(prime, residue),
                    None => batch.push(prime),
                }
            }
            let share_known = 1.0 - known.bits_lacking(share.of) as f64 / wanted;
            for (prime, residue) in self.residues(batch.as_chunks().0, share_known, checkpoint, meter)? {
                meter.check()?;
                known.add(prime, residue);
            }
        }
        Ok(known)
    }

    fn residues(
        &self,
        batches: &[[u32; LANES]],
        share_known: f64,
        checkpoint: Option<&Term>,
        meter: &Meter,
    ) -> Result<Vec<(u32, u32)>> {
        let taken = AtomicUsize::new(0);
        let work = |mut elimination: Elimination, reports: bool| {
            let mut found = Vec::new();
            loop {
                let batch = taken.fetch_add(1, Ordering::Relaxed);
                let Some(&primes) = batches.get(batch) else { return Ok(found) };
                if reports {
                    meter.progress(share_known + (1.0 - share_known) * batch as f64 / batches.len() as f64);
                }
                for (prime, residue) in elimination.run(&self.regions, primes)? {
                    checkpoint.inspect(|term| term.keep_part(&part_name(prime), residue));
                    found.push((prime, residue));
                }
            }
        };
        let work_or_stop = |(number, elimination)| {
            work(elimination, number == 0).inspect_err(|_| taken.store(batches.len(), Ordering::Relaxed))
        };
        let worthwhile = batches.len().min((self.work(Share::ALL) / WORK_PER_THREAD) as usize);
        let threads = if worthwhile > 1 { worthwhile.min(meter.threads()) } else { 1 };
        let entries = peak_entries(&self.matrix, &self.regions);
        // A quarter more is for lines that wait. There are only as many threads as the memory has room for.
        let prepare = || Elimination::new(&self.matrix, entries + entries / 4, meter);
        let more = (1..threads).map_while(|_| prepare().ok());
        let eliminations = Vec::from_iter([prepare()?].into_iter().chain(more).enumerate());
        let found = meter.with_pool(eliminations.len() > 1, |pool| pool.map(eliminations, work_or_stop));
        Ok(found.into_iter().collect::<Result<Vec<_>>>()?.concat())
    }
}

/// The sign of the determinant depends on the matrix, so another matrix needs other names in a checkpoint.
fn part_name(prime: u32) -> String {
    format!("determinant modulo {prime}")
}

fn batches_for(bits: usize) -> usize {
    bits.div_ceil(LANES * PRIME_BITS as usize - 2)
}
