//! For each palette and each byte of the key, the set of moves that each value of the byte allows.

use super::moves::{Move, Moves};
use super::palette::{Palette, palettes};

/// Past this, building the tables and missing the cache cost more than they gain.
const MOST_BYTES: usize = 32 << 20;
const CACHE_LINE: usize = 64;

/// The dimensions of the tables, rounded up to those that the kernels are compiled for.
#[derive(Clone, Copy)]
pub(in crate::engines::search) struct Format {
    pub(super) key_bytes: usize,
    /// Words in a set of moves.
    pub(super) words: usize,
    cells: usize,
}

impl Format {
    /// A quick test that rules out covers far too large for tables.
    pub(in crate::engines::search) fn may_hold(cells: usize, placements: usize) -> bool {
        Self { key_bytes: 4, words: 1, cells }.bytes() <= MOST_BYTES && placements <= 256 * cells
    }

    pub(in crate::engines::search) fn of(moves: &Moves) -> Option<Self> {
        // The window needs a zero bit above it.
        let key_bits = moves.key_bits.max(moves.window_bits + 1) as usize;
        let busiest = (0..moves.at.len()).map(|cell| moves.at.get(cell).len()).max().unwrap_or(0);
        let format = Self {
            key_bytes: [4, 5, 6, 8, 10, 12, 16].into_iter().find(|bytes| 8 * bytes >= key_bits)?,
            words: [1, 2, 4].into_iter().find(|words| 64 * words >= busiest)?,
            cells: moves.at.len() + 1,
        };
        (format.bytes() <= MOST_BYTES).then_some(format)
    }

    /// If no cells share their tables.
    pub(in crate::engines::search) fn bytes(self) -> usize {
        self.cells * self.key_bytes * 256 * self.words * 8
    }

    /// Whether the moves of every cell fit in one word.
    pub(in crate::engines::search) fn is_narrow(self) -> bool {
        self.words == 1
    }

    /// In the units of the other methods, as measured on boxes of pentominoes and polycubes.
    pub(in crate::engines::search) fn work_per_move(self) -> f64 {
        1.5 + 0.4 * self.key_bytes as f64 * (1.0 + 0.3 * self.words as f64)
            + if self.key_bytes > 8 { 2.0 } else { 0.0 }
    }

    pub(in crate::engines::search) fn work_to_build(self) -> f64 {
        self.bytes() as f64 / 24.0
    }
}

/// Kept from branch to branch, so that its memory is touched only once.
#[derive(Default)]
pub(in crate::engines::search) struct Tables {
    storage: Vec<u64>,
    /// For each cell, its palette and the slots of its own moves.
    cells: Vec<(usize, [u64; 4])>,
    /// For each cell and word, the placements of 64 slots, and their addends in one of two widths.
    pub(super) placements: Vec<[u32; 64]>,
    pub(super) narrow_addends: Vec<[u64; 64]>,
    pub(super) wide_addends: Vec<[u128; 64]>,
}

/// What decides the moves that fit at one cell.
pub(super) struct Spot<'a, const BYTES: usize, const WORDS: usize> {
    pub(super) tables: &'a PaletteTables<BYTES, WORDS>,
    pub(super) own_slots: [u64; WORDS],
}

type PaletteTables<const BYTES: usize, const WORDS: usize> = [[[u64; WORDS]; 256]; BYTES];

impl Tables {
    pub(super) fn fill<const BYTES: usize, const WORDS: usize>(&mut self, moves: &Moves) {
        let palettes = palettes(moves, 64 * WORDS);
        let needed = (palettes.len() * size_of::<PaletteTables<BYTES, WORDS>>() + CACHE_LINE) / 8;
        if self.storage.len() < needed {
            self.storage = vec![0; needed];
        }
        let start = self.start();
        let entries = self.storage[start..].as_chunks_mut::<WORDS>().0;
        let tables = entries.as_chunks_mut::<256>().0.as_chunks_mut::<BYTES>().0;
        tables.iter_mut().zip(&palettes).for_each(|(tables, palette)| fill_palette(tables, palette, moves));
        self.cells.clear();
        self.placements.clear();
        self.narrow_addends.clear();
        self.wide_addends.clear();
        for (number, palette) in palettes.iter().enumerate() {
            for _ in 0..palette.cell_count {
                self.add_cell::<BYTES, WORDS>(moves.starting_at(self.cells.len()), number, palette);
            }
        }
    }

    fn add_cell<const BYTES: usize, const WORDS: usize>(
        &mut self,
        here: &[Move],
        number: usize,
        palette: &Palette,
    ) {
        let (mut own_slots, mut words) = ([0; 4], [[Move::default(); 64]; WORDS]);
        for (slot, &own) in palette.find(here).zip(here) {
            let slot = slot.expect("a palette has the moves of its cells");
            own_slots[slot / 64] |= 1 << (slot % 64);
            words[slot / 64][slot % 64] = own;
        }
        self.cells.push((number, own_slots));
        for word in &words {
            self.placements.push(std::array::from_fn(|slot| word[slot].placement));
            if BYTES <= 8 {
                self.narrow_addends.push(std::array::from_fn(|slot| word[slot].addend as u64));
            } else {
                self.wide_addends.push(std::array::from_fn(|slot| word[slot].addend));
            }
        }
    }

    fn start(&self) -> usize {
        self.storage.as_ptr().align_offset(CACHE_LINE).min(CACHE_LINE / 8)
    }

    pub(super) fn spots<const BYTES: usize, const WORDS: usize>(&self) -> Vec<Spot<'_, BYTES, WORDS>> {
        let entries = self.storage[self.start()..].as_chunks::<WORDS>().0;
        let tables = entries.as_chunks::<256>().0.as_chunks::<BYTES>().0;
        let spot = |&(palette, slots): &(usize, [u64; 4])| Spot {
            tables: &tables[palette],
            own_slots: std::array::from_fn(|word| slots[word]),
        };
        self.cells.iter().map(spot).collect()
    }
}

fn fill_palette<const BYTES: usize, const WORDS: usize>(
    tables: &mut PaletteTables<BYTES, WORDS>,
    palette: &Palette,
    moves: &Moves,
) {
    let mut lacking = [[u64::MAX; WORDS]; 128];
    for (index, candidate) in palette.slots.iter().enumerate() {
        let mut rest = candidate.addend;
        while rest != 0 {
            lacking[rest.trailing_zeros() as usize][index / 64] &= !(1 << (index % 64));
            rest &= rest - 1;
        }
    }
    let mut counters = moves.counters.iter().peekable();
    for (byte, table) in tables.iter_mut().enumerate() {
        table[0] = [u64::MAX; WORDS];
        let mut low = 0;
        while low < 8 {
            let shift = 8 * byte as u32 + low;
            let counter = counters.next_if(|counter| counter.shift == shift);
            let (bits, least, most) = counter
                .map_or((1, 0, 1), |counter| (counter.bits, counter.supply.least, counter.supply.most));
            // The entries so far ignore these bits. Each value gets a copy, the value 0 last and in place.
            let done = 1 << low;
            for value in (0..1 << bits).rev() {
                let allowed = if value < least && palette.still_usable >> shift & 1 == 0 {
                    [0; WORDS]
                } else if value >= most {
                    lacking[shift as usize]
                } else {
                    [u64::MAX; WORDS]
                };
                let start = value as usize * done;
                table.copy_within(..done, start);
                for entry in &mut table[start..start + done] {
                    *entry = std::array::from_fn(|word| entry[word] & allowed[word]);
                }
            }
            low += bits;
        }
    }
}
