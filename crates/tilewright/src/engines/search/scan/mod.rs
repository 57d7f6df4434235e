//! Search that always fills the first empty cell of a scan order.
//!
//! Only a window of cells ahead can be full, so a position fits in one key on a board of any
//! length. Each byte of the key indexes a table of the moves that it allows, and a few ANDs give
//! exactly the moves that fit.

mod estimate;
mod kernel;
mod key;
mod moves;
mod palette;
mod tables;

use kernel::Kernel;
pub(super) use moves::Moves;
pub(super) use tables::{Format, Tables};

use super::{Flow, Pulse};

/// Evaluates `$body` with the format's dimensions as the constants `BYTES` and `WORDS`, and with
/// `$addends` as the tables' addends of the matching width.
macro_rules! with_format {
    ($format:expr, $tables:expr, |$addends:pat_param| $body:expr) => {
        with_format!(@bytes $format, $tables, $addends, $body, 4 narrow_addends, 5 narrow_addends, 6 narrow_addends,
            8 narrow_addends, 10 wide_addends, 12 wide_addends, 16 wide_addends)
    };
    (@bytes $format:expr, $tables:expr, $addends:pat_param, $body:expr, $($bytes:literal $field:ident),*) => {
        match $format.key_bytes {
            $($bytes => {
                const BYTES: usize = $bytes;
                let $addends = &$tables.$field;
                with_format!(@words $format, $body, 1, 2, 4)
            })*
            _ => unreachable!("Format::of rounds up to these"),
        }
    };
    (@words $format:expr, $body:expr, $($words:literal),*) => {
        match $format.words {
            $($words => {
                const WORDS: usize = $words;
                $body
            })*
            _ => unreachable!("Format::of rounds up to these"),
        }
    };
}

pub(super) struct Scan<'m> {
    moves: &'m Moves,
    format: Format,
    pub(super) tables: Tables,
}

impl<'m> Scan<'m> {
    pub(super) fn new(moves: &'m Moves, format: Format, mut tables: Tables) -> Self {
        with_format!(format, tables, |_| tables.fill::<BYTES, WORDS>(moves));
        Self { moves, format, tables }
    }

    fn kernel<'a, K, const BYTES: usize, const WORDS: usize>(
        &'a self,
        addends: &'a [[K; 64]],
    ) -> Kernel<'a, K, BYTES, WORDS> {
        Kernel {
            moves: self.moves,
            spots: self.tables.spots(),
            placements: &self.tables.placements,
            addends,
            work_per_move: self.format.work_per_move() as u64,
        }
    }

    pub(super) fn count(&self, prefix: &[u32], pulse: &mut Pulse) -> Flow<u64> {
        let start = self.moves.follow(prefix);
        with_format!(self.format, self.tables, |addends| kernel::count(
            &self.kernel::<_, BYTES, WORDS>(addends),
            start,
            pulse
        ))
    }

    pub(super) fn list(
        &self,
        prefix: &[u32],
        visit: &mut dyn FnMut(&[u32]) -> Flow,
        pulse: &mut Pulse,
    ) -> Flow {
        let (start, path) = (self.moves.follow(prefix), &mut prefix.to_vec());
        with_format!(self.format, self.tables, |addends| kernel::list(
            &self.kernel::<_, BYTES, WORDS>(addends),
            start,
            path,
            visit,
            pulse
        ))
    }
}
