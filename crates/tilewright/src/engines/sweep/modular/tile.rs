//! Runs a wave of a leg: gathers each batch into a tile, does the sums there, and scatters the results.

use std::sync::atomic::{AtomicUsize, Ordering};

use multiversion::multiversion;

use super::arithmetic::{Arithmetic, LANES, Vector, run_sums};
use super::circuit::Slot;
use super::leg::{Batch, Group, Leg, Socket, VECTORS, Wave};
use super::memory::{Target, prefetch, transposed};
use crate::budget::{Meter, ThreadPool};
use crate::error::Result;

const WIDTH: usize = VECTORS * LANES;
/// The processor cannot guess where the words of a port lie, so they are asked for this many ports early.
const AHEAD: usize = 24;
/// Reading across words that were only just written stalls the processor, so this many ports take each step together.
const TOGETHER: usize = 8;

/// Room for their words, and for generous copies. What it held before does not matter.
type Staging = [[u32; 2 * WIDTH]; TOGETHER];

impl Leg {
    /// The vectors that a thread needs.
    pub(super) fn tile_length(&self) -> usize {
        self.vectors() * self.circuits.iter().map(|circuit| circuit.slots | 1).max().unwrap_or(0)
    }

    /// There is a tile for each thread to use.
    pub(super) fn run(
        &self,
        wave: &Wave,
        (source, target): (&[u32], &mut [u32]),
        arithmetic: Arithmetic,
        tiles: &mut [Vec<Vector>],
        pool: ThreadPool,
        meter: &Meter,
    ) -> Result<()> {
        #[expect(unsafe_code)]
        // SAFETY: a state has one prefix, labelling and suffix, hence one socket and one batch, which one thread takes.
        let target = &unsafe { Target::new(target) };
        // Neighbouring batches share lines of the cache, so a thread takes several at a time.
        let (taken, at_a_time) =
            (AtomicUsize::new(0), wave.batches.len().div_ceil(16 * tiles.len()).clamp(1, 64));
        let work = |tile: &mut Vec<Vector>| {
            let (mut pieces, mut staging) = (Pieces::default(), [[[0; 2 * WIDTH]; TOGETHER]; 2]);
            while let Some(batches) =
                wave.batches.chunks(at_a_time).nth(taken.fetch_add(1, Ordering::Relaxed))
            {
                meter.check()?;
                for batch in batches {
                    let (socket, source, target) = (&self.sockets[batch.socket], source, *target);
                    let circuit = &self.circuits[socket.circuit];
                    // An odd length keeps the parts of the tile out of one another's sets in the cache.
                    let length = circuit.slots | 1;
                    let tile = &mut tile[..self.vectors() * length];
                    for part in tile.chunks_exact_mut(length) {
                        socket.unfed.iter().for_each(|&slot| part[usize::from(slot)] = Vector::default());
                    }
                    for group in &socket.groups[0] {
                        match self.is_last {
                            true => gather_rows(group, batch, source, tile),
                            false => gather(
                                group,
                                pieces.find(socket, group, batch, 0),
                                source,
                                tile,
                                &mut staging[0],
                            ),
                        }
                    }
                    tile.chunks_exact_mut(length).for_each(|part| run_sums(arithmetic, &circuit.sums, part));
                    for group in &socket.groups[1] {
                        match self.is_last {
                            true => scatter_rows(group, batch, tile, target),
                            false => scatter(
                                group,
                                pieces.find(socket, group, batch, 1),
                                tile,
                                target,
                                &mut staging,
                            ),
                        }
                    }
                }
                target.finish();
            }
            Ok(())
        };
        pool.map(tiles.iter_mut().collect(), work).into_iter().collect()
    }
}

/// Consecutive contexts of a batch whose states lie side by side, from `at` on for the first labelling.
#[derive(Clone, Copy)]
struct Piece {
    context: usize,
    at: usize,
    length: usize,
}

/// The contexts of a batch that one group has.
#[derive(Default)]
struct Pieces {
    pieces: Vec<Piece>,
    /// A word in each line of the cache that they touch.
    lines: Vec<usize>,
}

impl Pieces {
    fn find(&mut self, socket: &Socket, group: &Group, batch: &Batch, side: usize) -> &Self {
        self.pieces.clear();
        let (mut context, mut first) = (0, batch.first_suffix);
        for prefix in &batch.prefixes {
            let end = socket.suffixes.min(first + WIDTH - context);
            let spans =
                &group.spans[group.spans.partition_point(|span| span.suffix + span.length <= first)..];
            self.pieces.extend(spans.iter().take_while(|span| span.suffix < end).map(|span| {
                let from = span.suffix.max(first);
                let length = end.min(span.suffix + span.length) - from;
                Piece {
                    context: context + from - first,
                    at: prefix[side] + span.rank + from - span.suffix,
                    length,
                }
            }));
            (context, first) = (context + end - first, 0);
        }
        self.lines.clear();
        for run in runs(&self.pieces) {
            let last = run[run.len() - 1].at + run[run.len() - 1].length - 1;
            self.lines.extend((run[0].at..last).step_by(LANES).chain([last]));
        }
        self
    }

    #[inline(always)]
    fn prefetch(&self, words: *const u32, port: Option<&u64>) {
        if let Some(&port) = port {
            self.lines.iter().for_each(|line| prefetch(words.wrapping_add(offset_and_slot(port).0 + line)));
        }
    }
}

/// Pieces that follow one another in memory.
fn runs(pieces: &[Piece]) -> impl Iterator<Item = &[Piece]> {
    pieces.chunk_by(|a, b| a.at + a.length == b.at)
}

#[inline(always)]
fn offset_and_slot(port: u64) -> (usize, usize) {
    ((port >> Slot::BITS) as usize, usize::from(port as Slot))
}

/// Copies `length` words or some more, since whole vectors are quicker to copy than a few words.
#[inline(always)]
fn copy_generously(to: &mut [u32], from: &[u32], length: usize) {
    // Were it inlined, the compiler would make one call of varying length of all three copies.
    #[cold]
    #[inline(never)]
    fn copy_exactly(to: &mut [u32], from: &[u32], length: usize) {
        to[..length].copy_from_slice(&from[..length]);
    }
    let Some(from) = from.first_chunk::<WIDTH>() else { return copy_exactly(to, from, length) };
    to[..LANES].copy_from_slice(&from[..LANES]);
    if length > LANES {
        to[LANES..WIDTH].copy_from_slice(&from[LANES..]);
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn gather(group: &Group, pieces: &Pieces, source: &[u32], tile: &mut [Vector], padded: &mut Staging) {
    let length = tile.len() / VECTORS;
    if let [Piece { at, length: WIDTH, .. }] = *pieces.pieces {
        for (number, &port) in group.ports.iter().enumerate() {
            pieces.prefetch(source.as_ptr(), group.ports.get(number + AHEAD));
            let (offset, slot) = offset_and_slot(port);
            let words = source[at + offset..][..WIDTH].as_chunks().0;
            (0..VECTORS).for_each(|part| tile[part * length + slot] = Vector(words[part]));
        }
        return;
    }
    let mut mask = [0; WIDTH];
    pieces.pieces.iter().for_each(|piece| mask[piece.context..][..piece.length].fill(u32::MAX));
    for (ports, first) in group.ports.chunks(TOGETHER).zip((0..).step_by(TOGETHER)) {
        for ((&port, words), number) in ports.iter().zip(padded.iter_mut()).zip(first..) {
            pieces.prefetch(source.as_ptr(), group.ports.get(number + AHEAD));
            let offset = offset_and_slot(port).0;
            for piece in &pieces.pieces {
                copy_generously(&mut words[piece.context..], &source[piece.at + offset..], piece.length);
            }
        }
        for (&port, words) in ports.iter().zip(padded.iter()) {
            for part in 0..VECTORS {
                let mut vector = Vector::default();
                (0..LANES)
                    .for_each(|lane| vector.0[lane] = words[part * LANES + lane] & mask[part * LANES + lane]);
                tile[part * length + offset_and_slot(port).1] = vector;
            }
        }
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn scatter(group: &Group, pieces: &Pieces, tile: &[Vector], target: Target<'_>, staging: &mut [Staging; 2]) {
    let length = tile.len() / VECTORS;
    if let [Piece { at, length: WIDTH, .. }] = *pieces.pieces {
        for (number, &port) in group.ports.iter().enumerate() {
            let (offset, slot) = offset_and_slot(port);
            let later = group
                .ports
                .get(number + AHEAD)
                .filter(|&&port| !target.streams(at + offset_and_slot(port).0));
            pieces.prefetch(target.start, later);
            for part in 0..VECTORS {
                target.write_vector(at + offset + part * LANES, &tile[part * length + slot].0);
            }
        }
        return;
    }
    let runs = Vec::from_iter(runs(&pieces.pieces));
    let [words, packed] = staging;
    for (ports, first) in group.ports.chunks(TOGETHER).zip((0..).step_by(TOGETHER)) {
        for ((&port, words), number) in ports.iter().zip(words.iter_mut()).zip(first..) {
            pieces.prefetch(target.start, group.ports.get(number + AHEAD));
            let parts = words.as_chunks_mut().0;
            (0..VECTORS).for_each(|part| parts[part] = tile[part * length + offset_and_slot(port).1].0);
        }
        for &run in &runs {
            let mut end = 0;
            for piece in run {
                for (packed, words) in packed.iter_mut().zip(words.iter()).take(ports.len()) {
                    copy_generously(&mut packed[end..], &words[piece.context..], piece.length);
                }
                end += piece.length;
            }
            for (&port, packed) in ports.iter().zip(packed.iter()) {
                target.write(run[0].at + offset_and_slot(port).0, &packed[..end]);
            }
        }
    }
}

/// With no suffix, the group has all the states of each prefix, in order.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn gather_rows(group: &Group, batch: &Batch, source: &[u32], tile: &mut [Vector]) {
    let mut square = [[0; LANES]; LANES];
    for (number, ports) in group.ports.chunks(LANES).enumerate() {
        for (row, prefix) in square.iter_mut().zip(&batch.prefixes) {
            let words = &source[prefix[0] + number * LANES..];
            prefetch(words.as_ptr().wrapping_add(AHEAD / VECTORS * LANES));
            match words.first_chunk() {
                Some(words) => *row = *words,
                None => row[..words.len()].copy_from_slice(words),
            }
        }
        for (&port, words) in ports.iter().zip(&transposed(&square)) {
            tile[offset_and_slot(port).1] = Vector(*words);
        }
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn scatter_rows(group: &Group, batch: &Batch, tile: &[Vector], target: Target<'_>) {
    let mut square = [[0; LANES]; LANES];
    for (number, ports) in group.ports.chunks(LANES).enumerate() {
        for &later in group.ports.iter().skip((number + 1) * LANES).take(LANES) {
            prefetch(tile.as_ptr().wrapping_add(offset_and_slot(later).1).cast());
        }
        for (words, &port) in square.iter_mut().zip(ports) {
            *words = tile[offset_and_slot(port).1].0;
        }
        for (row, prefix) in transposed(&square).iter().zip(&batch.prefixes) {
            match ports.len() {
                LANES => target.write_vector(prefix[1] + number * LANES, row),
                length => target.write(prefix[1] + number * LANES, &row[..length]),
            }
        }
    }
}
