//! A large array of words, claimed from the budget.

use memmap2::MmapMut;

use super::{Meter, Reservation, ThreadPool};
use crate::error::{Error, ErrorKind, Result};
use crate::words::{Message, message};

const PURPOSE: fn() -> Message = || message!(memory_sweep_counts);
const HUGE_PAGE: usize = 2 << 20;
/// A small mapping gets room to grow, which costs nothing until it is written to.
const LEAST_MAPPED: usize = 16 << 20;

enum Storage {
    Heap(Vec<u64>),
    /// With the byte at which the words begin.
    Mapped(MmapMut, usize),
}

pub(crate) struct Buffer<'a> {
    storage: Storage,
    capacity: usize,
    /// How many huge pages have been made ready.
    pages_ready: usize,
    _memory: Option<Reservation<'a>>,
}

impl<'a> Buffer<'a> {
    pub(crate) const NONE: Self =
        Self { storage: Storage::Heap(Vec::new()), capacity: 0, pages_ready: 0, _memory: None };

    pub(crate) fn new(capacity: usize, meter: &'a Meter) -> Result<Self> {
        Self::with_room(capacity, capacity, meter)
    }

    /// A mapping has `room` for more words. That takes no memory, so it is claimed only as the buffer grows into it.
    fn with_room(capacity: usize, room: usize, meter: &'a Meter) -> Result<Self> {
        let bytes = room.saturating_mul(8);
        if bytes < HUGE_PAGE / 4 || cfg!(target_family = "wasm") {
            let _memory = Some(meter.reserve(bytes, PURPOSE)?);
            return Ok(Self {
                storage: Storage::Heap(vec![0; room]),
                capacity: room,
                pages_ready: 0,
                _memory,
            });
        }
        let _memory = Some(meter.reserve(capacity.saturating_mul(8), PURPOSE)?);
        let refused = |cause: std::io::Error| {
            let message = message!(memory_refused, bytes, purpose = PURPOSE(), cause = cause.to_string());
            Error::new(ErrorKind::MemoryLimit, message)
        };
        let map = MmapMut::map_anon(bytes.max(LEAST_MAPPED).next_multiple_of(HUGE_PAGE) + HUGE_PAGE)
            .map_err(refused)?;
        // Faulting in small pages would take as long as a short sweep. It is only a hint.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        let start = map.as_ptr().align_offset(HUGE_PAGE);
        Ok(Self { storage: Storage::Mapped(map, start), capacity, pages_ready: 0, _memory })
    }

    /// A larger buffer with any contents. It keeps the pages if it can, since new ones must be cleared.
    pub(crate) fn grown(self, capacity: usize, room: usize, meter: &'a Meter) -> Result<Self> {
        let Self { storage, pages_ready, _memory, .. } = self;
        drop(_memory);
        if matches!(&storage, Storage::Mapped(map, start) if capacity <= (map.len() - start) / 8) {
            return Ok(Self {
                storage,
                capacity,
                pages_ready,
                _memory: Some(meter.reserve(8 * capacity, PURPOSE)?),
            });
        }
        drop(storage);
        Self::with_room(capacity, room, meter)
    }

    /// The first words, to be written over. Threads that met a new page together would each clear one for it,
    /// so each new page is first touched by one alone.
    pub(crate) fn blank(&mut self, length: usize, pool: ThreadPool, meter: &Meter) -> Result<&mut [u64]> {
        let ready = self.pages_ready;
        self.pages_ready = ready.max(length.div_ceil(HUGE_PAGE / 8));
        let words = &mut self.words_mut()[..length];
        let pages: Vec<&mut u64> = words.iter_mut().step_by(HUGE_PAGE / 8).skip(ready).collect();
        let pool = if pages.len() > 1 { pool } else { ThreadPool::ALONE };
        pool.map(pages, |word| meter.check().map(|()| *word = 0)).into_iter().collect::<Result<()>>()?;
        Ok(words)
    }

    pub(crate) fn capacity(&self) -> usize {
        self.capacity
    }

    pub(crate) fn words(&self) -> &[u64] {
        match &self.storage {
            Storage::Heap(words) => words,
            Storage::Mapped(map, start) => bytemuck::cast_slice(&map[*start..][..8 * self.capacity]),
        }
    }

    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        match &mut self.storage {
            Storage::Heap(words) => words,
            Storage::Mapped(map, start) => bytemuck::cast_slice_mut(&mut map[*start..][..8 * self.capacity]),
        }
    }
}
