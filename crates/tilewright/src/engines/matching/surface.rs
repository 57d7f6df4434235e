//! Dominoes on a torus or a Möbius strip, whose graphs are not planar, from a few Pfaffians (Kasteleyn 1961; Tesler 2000).
//!
//! Number the cells column by column. A Pfaffian gives a matching the sign of the crossings among its edges, as chords
//! of that order. Counted modulo 2, those come to:
//!
//! - for each edge to the next column, the cells below it in its own;
//! - for each edge across the top seam, the cells in the columns before it;
//! - on a torus, the product of the numbers of edges across the two seams;
//! - on a Möbius strip, the pairs of edges across the seam.
//!
//! The first two are signs of single edges. The others are undone by weighting the seams in four ways, or two.

use super::pfaffian::{Prime, pfaffian};
use crate::budget::Meter;
use crate::budget::journal::Term;
use crate::cover::{BoardCover, ranks};
use crate::engines::remainders::{Congruence, Form, Share, primes};
use crate::engines::{Goal, Job, Progress, Split, Turn};
use crate::error::Result;
use crate::lattice::{Cell, subtract};
use crate::sorting::Arrange;
use crate::words::{Message, message};

pub(super) struct Surface<'p> {
    edges: Vec<Edge>,
    order: usize,
    /// How far an entry lies from the diagonal, at most.
    width: usize,
    is_twisted: bool,
    /// Whether the order of elimination is an odd permutation of the order by columns.
    is_odd: bool,
    /// The count is below two to this power.
    bits: usize,
    share: Share,
    meter: &'p Meter,
}

struct Edge {
    /// Ascending, in the order of elimination.
    ends: [usize; 2],
    is_negative: bool,
    /// The axis of the seam that it crosses.
    seam: Option<usize>,
}

impl<'p> Surface<'p> {
    /// The cover must be a matching. `None` unless it is one of dominoes, on a flat wrapped board.
    pub(super) fn new(board: &BoardCover, goal: Goal, meter: &'p Meter) -> Option<Self> {
        let (wrap, cover) = (board.puzzle.wrap?, &board.cover);
        let ([rows, columns, layers], low) = (wrap.frame.sides().map(|side| side as i32), wrap.frame.low);
        if rows.min(columns) < 3 || layers > 1 {
            return None;
        }
        let site = |cell: u32| subtract(board.site(cell), low);
        let sorted = |key: &dyn Fn(Cell) -> [i32; 2]| {
            let mut cells = Vec::from_iter(0..cover.cell_count as u32);
            cells.arrange_by_key(|&cell| key(site(cell)));
            cells
        };
        let by_columns = sorted(&|[row, column, _]| [column, row]);
        let place = ranks(&by_columns);
        let before = |column: i32| by_columns.partition_point(|&cell| site(cell)[1] < column);

        // Taking lines from both ends in turn brings the two sides of a seam together.
        let folded = |line: i32, lines: i32| (2 * line).min(2 * (lines - line) - 1);
        let order = sorted(&|[row, column, _]| match rows < columns {
            true => [folded(column, columns), row],
            false => [folded(row, rows), column],
        });
        let (rank, mut degrees) = (ranks(&order), vec![0.0f64; cover.cell_count]);
        let mut edge = |placement: u32| {
            let placed = board.placement(placement)?;
            let (&[a, b], &[from, to]) = (cover.cells(placement), placed.on_plane()) else { return None };
            let (from, to) = match subtract(to, from) {
                [0, 1, 0] | [1, 0, 0] => (a, b),
                [0, -1, 0] | [-1, 0, 0] => (b, a),
                _ => return None,
            };
            let axis = usize::from(placed.on_plane()[0][0] == placed.on_plane()[1][0]);
            let (seam, column) = (placed.unrolled().map(|_| axis), site(from)[1]);
            let crossings = match (axis, seam) {
                (1, _) => before(column + 1) - place[from as usize] as usize - 1,
                (_, Some(_)) => before(column),
                _ => 0,
            };
            let [from, to] = [from as usize, to as usize];
            [from, to].into_iter().for_each(|cell| degrees[cell] += 1.0);
            let is_reversed = (place[from] < place[to]) != (rank[from] < rank[to]);
            let ends = [rank[from].min(rank[to]), rank[from].max(rank[to])].map(|end| end as usize);
            Some(Edge { ends, is_negative: (crossings % 2 == 1) != is_reversed, seam })
        };
        let edges: Vec<Edge> = cover.placements().map(&mut edge).collect::<Option<_>>()?;
        let mut surface = Self {
            width: edges.iter().map(|edge| edge.ends[1] - edge.ends[0]).max()?,
            edges,
            order: cover.cell_count,
            is_twisted: wrap.is_twisted(),
            is_odd: is_odd(by_columns.iter().map(|&cell| rank[cell as usize] as usize).collect()),
            // Twice a matching is a permutation that moves each cell along one of its edges.
            bits: degrees.iter().map(|degree| degree.log2() / 2.0).sum::<f64>() as usize + 2,
            share: Share::ALL,
            meter,
        };
        surface.share = Share::first(goal, surface.estimate()?, surface.prime_count());
        Some(surface)
    }

    fn prime_count(&self) -> usize {
        self.bits.div_ceil(Prime::BITS as usize - 1)
    }

    fn remainder(&self, prime: Prime) -> Result<u32> {
        let minus = prime.negated(1);
        // The weights of the two seams, and twice the share of that Pfaffian in the count.
        let terms = if self.is_twisted {
            let mut roots = (2..).map(|base| prime.power(base, prime.0 / 4));
            let root = roots.find(|&root| prime.times(root, root) == minus).unwrap_or(0);
            [root, prime.negated(root)].map(|root| ([1, root], prime.plus(1, prime.negated(root)))).to_vec()
        } else {
            vec![([1, 1], 1), ([minus, 1], 1), ([1, minus], 1), ([minus, minus], minus)]
        };
        let mut twice = 0;
        for (weights, share) in terms {
            let mut rows = vec![Vec::new(); self.order];
            for &Edge { ends: [from, to], is_negative, seam } in &self.edges {
                let (weight, row) = (seam.map_or(1, |axis| weights[axis]), &mut rows[from]);
                row.resize(row.len().max(to - from + 1), 0);
                row[to - from] =
                    prime.plus(row[to - from], if is_negative { prime.negated(weight) } else { weight });
            }
            twice = prime.plus(twice, prime.times(share, pfaffian(rows, prime, self.meter)?));
        }
        Ok(prime.times(twice, prime.inverse(if self.is_odd { prime.negated(2) } else { 2 })))
    }

    fn congruence(&self, checkpoint: Option<&Term>) -> Result<Congruence> {
        const PRIMES_AT_ONCE: usize = 16;
        let bytes = 8 * self.order * self.width * self.meter.threads().min(PRIMES_AT_ONCE);
        let _memory = self.meter.reserve(bytes, || message!(memory_determinant))?;
        // These have a square root of -1.
        let own =
            self.share.take(primes(Prime::BITS).filter(|prime| prime % 4 == 1).take(self.prime_count()));
        let (own, mut known) = (Vec::from_iter(own), Congruence::new(Form::Count, self.bits));
        let part = |prime: u32| -> Result<u32> {
            let name = format!("count modulo {prime}");
            let remainder = checkpoint
                .and_then(|term| term.part(&name))
                .map_or_else(|| self.remainder(Prime(prime)), Ok)?;
            checkpoint.inspect(|term| term.keep_part(&name, remainder));
            Ok(remainder)
        };
        for (done, batch) in (0..).step_by(PRIMES_AT_ONCE).zip(own.chunks(PRIMES_AT_ONCE)) {
            self.meter.progress(f64::from(done) / own.len() as f64);
            let remainders = self.meter.with_pool(self.order > 200, |pool| pool.map(batch.to_vec(), part));
            batch
                .iter()
                .zip(remainders)
                .try_for_each(|(&prime, found)| found.map(|found| known.add(prime, found)))?;
        }
        Ok(known)
    }
}

fn is_odd(mut permutation: Vec<usize>) -> bool {
    let mut is_odd = false;
    for place in 0..permutation.len() {
        while permutation[place] != place {
            let target = permutation[place];
            permutation.swap(place, target);
            is_odd = !is_odd;
        }
    }
    is_odd
}

impl Job for Surface<'_> {
    fn describe(&self) -> Message {
        message!(
            job_pfaffians,
            count = if self.is_twisted { 2 } else { 4 },
            order = self.order,
            primes = self.prime_count()
        )
    }

    fn estimate(&self) -> Option<f64> {
        let each = self.order as f64 * (200.0 + 0.2 * (self.width as f64).powi(2));
        Some(4.0 * each * self.prime_count().div_ceil(self.share.of as usize) as f64)
    }

    fn advance(&mut self, turn: &mut Turn) -> Result<Progress> {
        self.share.outcome(|| self.congruence(turn.checkpoint)).map(Progress::Done)
    }

    fn split(&mut self, index: u32) -> Result<Option<Split>> {
        Ok(self.share.split(index))
    }
}
