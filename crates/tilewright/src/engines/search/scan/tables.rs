//! For each byte of the key, the set of moves that each value of the byte allows.

use std::rc::Rc;

use super::key::Key;
use super::moves::{Move, Moves};
use super::palette::{Palette, palettes};

/// Aligned, so that no entry lies in two cache lines.
#[repr(align(32))]
struct Tables<const BYTES: usize, const WORDS: usize>([[[u64; WORDS]; 256]; BYTES]);

/// One word of a cell's slots. A cell has `WORDS` rows, and any of them can say what fits.
pub(super) struct Row<K, const BYTES: usize, const WORDS: usize> {
    pub(super) addends: [K; 64],
    pub(super) placements: Box<[u32; 64]>,
    pub(super) word: usize,
    tables: Rc<Tables<BYTES, WORDS>>,
    /// The slots of the palette that hold a move of this cell.
    own_slots: [u64; WORDS],
}

impl<K: Key, const BYTES: usize, const WORDS: usize> Row<K, BYTES, WORDS> {
    /// Those of every cell of the scan, and of its end.
    pub(super) fn all(moves: &Moves) -> Vec<[Self; WORDS]> {
        let mut cells = Vec::with_capacity(moves.at.len() + 1);
        for palette in palettes(moves, 64 * WORDS) {
            let tables = tabulate(&palette, moves);
            for _ in 0..palette.cell_count {
                cells.push(Self::of_cell(moves.starting_at(cells.len()), &palette, &tables));
            }
        }
        cells
    }

    fn of_cell(here: &[Move], palette: &Palette, tables: &Rc<Tables<BYTES, WORDS>>) -> [Self; WORDS] {
        let mut rows = std::array::from_fn(|word| Self {
            addends: [K::default(); 64],
            placements: Box::new([0; 64]),
            word,
            tables: tables.clone(),
            own_slots: [0; WORDS],
        });
        let mut own_slots = [0; WORDS];
        for (slot, own) in palette.find(here).zip(here) {
            let slot = slot.expect("a palette has the moves of its cells");
            own_slots[slot / 64] |= 1 << (slot % 64);
            rows[slot / 64].addends[slot % 64] = K::narrowed(own.addend);
            rows[slot / 64].placements[slot % 64] = own.placement;
        }
        rows.iter_mut().for_each(|row| row.own_slots = own_slots);
        rows
    }

    /// The slots of the cell's moves that can be made from `key`.
    #[inline(always)]
    pub(super) fn fitting(&self, key: K) -> [u64; WORDS] {
        let mut fitting = self.own_slots;
        for (byte, table) in self.tables.0.iter().enumerate() {
            let allowed = &table[key.byte(byte) as usize];
            fitting = std::array::from_fn(|word| fitting[word] & allowed[word]);
        }
        fitting
    }
}

fn tabulate<const BYTES: usize, const WORDS: usize>(
    palette: &Palette,
    moves: &Moves,
) -> Rc<Tables<BYTES, WORDS>> {
    let mut tables = Tables([[[0; WORDS]; 256]; BYTES]);
    let mut lacking = [[u64::MAX; WORDS]; 128];
    for (index, candidate) in palette.slots.iter().enumerate() {
        let mut rest = candidate.addend;
        while rest != 0 {
            lacking[rest.trailing_zeros() as usize][index / 64] &= !(1 << (index % 64));
            rest &= rest - 1;
        }
    }
    let mut counters = moves.counters.iter().peekable();
    for (byte, table) in tables.0.iter_mut().enumerate() {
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
    Rc::new(tables)
}
