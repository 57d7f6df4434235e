//! Runs a program: the inner loops of the sweep.

use multiversion::multiversion;

use super::diagram::{Diagram, Node};
use super::program::{Block, Program, TARGET_BITS};
use crate::budget::{Meter, ThreadPool};
use crate::error::Result;

/// The words that one thread writes at a time: enough to be worth handing over, and few enough to
/// notice a limit soon.
const LEAST_SHARE: usize = 1 << 13;
const MOST_SHARE: usize = 1 << 22;

/// A link into the node being filled, with the index at which its source begins.
type Feed = (u32, usize);

/// Fills `target`, the counts of `states`, from `source`, where each count has `limbs` words. Returns the OR of the words written.
pub(super) fn transfer(
    program: &Program,
    states: &Diagram,
    source: &[u64],
    target: &mut [u64],
    limbs: usize,
    pool: ThreadPool,
    meter: &Meter,
) -> Result<u64> {
    let most_words = (target.len() / (8 * pool.size())).clamp(LEAST_SHARE, MOST_SHARE);
    let transfer = Transfer { program, states, source, limbs };
    let mut shares = Vec::new();
    let mut feeds: Vec<Feed> = program.root.map(|root| (root, 0)).into_iter().collect();
    let most_states = (most_words / limbs).max(program.block_size);
    transfer.descend(states.root, target, &mut feeds, 0, most_states, &mut |node, target, feeds| {
        shares.push((node, target, feeds.to_vec()));
    });
    let pool = if source.len() > 2 * LEAST_SHARE { pool } else { ThreadPool::ALONE };
    let written = pool.map(shares, |(node, target, mut feeds)| {
        meter.check()?;
        let mut written = 0;
        transfer.descend(node, target, &mut feeds, 0, program.block_size, &mut |_, target, feeds| {
            written |= transfer.fill(target, feeds);
        });
        Ok(written)
    });
    written.into_iter().try_fold(0, |all, written: Result<u64>| Ok(all | written?))
}

struct Transfer<'a> {
    program: &'a Program,
    states: &'a Diagram,
    source: &'a [u64],
    limbs: usize,
}

impl Transfer<'_> {
    /// Cuts a node, whose feeds are those from `first` on, into nodes of at most `most_states`.
    fn descend<'t>(
        &self,
        node: Node,
        mut target: &'t mut [u64],
        feeds: &mut Vec<Feed>,
        first: usize,
        most_states: usize,
        visit: &mut impl FnMut(Node, &'t mut [u64], &[Feed]),
    ) {
        let diagram = self.states;
        if diagram.size(node) <= most_states {
            return visit(node, target, &feeds[first..]);
        }
        let end = feeds.len();
        for (offset, edge) in diagram.offset_edges(node) {
            for feed in first..end {
                let (link, source) = feeds[feed];
                let wires = self.program.wires.get(link as usize);
                let here = wires[wires.partition_point(|wire| wire.target < offset)..].iter();
                feeds.extend(
                    here.take_while(|wire| wire.target == offset)
                        .map(|wire| (wire.link, source + wire.source)),
                );
            }
            let (own, rest) = target.split_at_mut(diagram.size(edge.child) * self.limbs);
            target = rest;
            self.descend(edge.child, own, feeds, end, most_states, visit);
            feeds.truncate(end);
        }
    }

    fn fill(&self, target: &mut [u64], feeds: &[Feed]) -> u64 {
        match self.limbs {
            1 => fill::<1>(self, target, feeds),
            2 => fill::<2>(self, target, feeds),
            3 => fill::<3>(self, target, feeds),
            4 => fill::<4>(self, target, feeds),
            _ => fill::<0>(self, target, feeds),
        }
    }
}

/// `LIMBS` is 0 where the number is known only at run time.
#[multiversion(targets("x86_64+avx2"))]
fn fill<const LIMBS: usize>(transfer: &Transfer<'_>, target: &mut [u64], feeds: &[Feed]) -> u64 {
    let limbs = if LIMBS == 0 { transfer.limbs } else { LIMBS };
    target.fill(0);
    for &(link, start) in feeds {
        let block: &Block =
            transfer.program.blocks[link as usize].as_ref().expect("small links are written out");
        let source = &transfer.source[start * limbs..];
        for addition in &block.additions {
            let words = addition.length * limbs;
            add_words(
                &mut target[addition.target * limbs..][..words],
                &source[addition.source * limbs..][..words],
            );
        }
        for &single in &block.singles {
            let (to, from) =
                ((single % (1 << TARGET_BITS)) as usize * limbs, (single >> TARGET_BITS) as usize * limbs);
            add(&mut target[to..to + limbs], &source[from..from + limbs]);
        }
    }
    target.iter().fold(0, |all, word| all | word)
}

/// Most runs are short, and this spares them the set-up of an unrolled loop.
#[inline(always)]
fn add_words(target: &mut [u64], source: &[u64]) {
    let ((targets, target_rest), (sources, source_rest)) =
        (target.as_chunks_mut::<4>(), source.as_chunks::<4>());
    for (target, source) in targets.iter_mut().zip(sources) {
        *target = std::array::from_fn(|word| target[word] + source[word]);
    }
    add(target_rest, source_rest);
}

#[inline(always)]
fn add(target: &mut [u64], source: &[u64]) {
    target.iter_mut().zip(source).for_each(|(target, source)| *target += source);
}
