//! How many tilings has a strip of each length?

use dashu_int::UBig;

use crate::budget::Meter;
use crate::cover::BoardCover;
use crate::engines::sweep::StripSweep;
use crate::error::{Error, Result};
use crate::lattice::{Bounds, ScanOrder};
use crate::model::{Board, Puzzle, Supply};
use crate::words::message;

const MOST_SECTION_CELLS: usize = 1_000;
const LONGEST_PIECE: usize = 64;

pub(crate) struct Strip<'a> {
    /// `None` when some cell of the section can never be covered.
    sweep: Option<StripSweep<'a>>,
    /// Whether placing nothing keeps to the supplies.
    may_be_empty: bool,
    length: u64,
}

impl<'a> Strip<'a> {
    /// `section` is a puzzle whose board is the strip of length 1, which grows along `axis`.
    pub(crate) fn new(section: &Puzzle, axis: usize, meter: &'a Meter) -> Result<Self> {
        let shapes = section.pieces.iter().flat_map(|piece| &piece.orientations);
        let reach = shapes
            .map(|shape| Bounds::around(shape.cells().iter().copied()).sides()[axis])
            .max()
            .unwrap_or(1);
        if reach > LONGEST_PIECE || section.cells().len() > MOST_SECTION_CELLS {
            return Err(Error::input(message!(
                series_too_wide,
                length = LONGEST_PIECE,
                cells = MOST_SECTION_CELLS
            )));
        }
        let supplies: Vec<Supply> =
            section.pieces.iter().map(|piece| piece.supply).chain([section.gaps]).collect();
        let stretch = stretch(section, axis, 2 * reach as i32)?;
        let mut board = BoardCover::new(&stretch, meter)?;
        board.cover.supplies[..supplies.len()].copy_from_slice(&supplies);

        let cover = &board.cover;
        let mut is_dead: Vec<bool> = cover.sites.iter().map(|&(site, _)| site[axis] == 0).collect();
        cover
            .placements()
            .flat_map(|placement| cover.cells(placement))
            .for_each(|&cell| is_dead[cell as usize] = false);
        let sweep = (!is_dead.contains(&true))
            .then(|| StripSweep::new(cover, ScanOrder::along(&stretch.board.bounds(), axis), 0, meter));
        let may_be_empty = supplies.iter().all(|supply| supply.least == 0);
        Ok(Self { sweep: sweep.transpose()?, may_be_empty, length: 0 })
    }

    /// An N such that the terms are u·Aⁿ·v for a whole-number matrix A of order N, for all n ≥ 0.
    pub(crate) fn live_states(&self) -> u64 {
        self.sweep.as_ref().map_or(1, |sweep| sweep.states() as u64)
    }

    /// The exact count for the next length, starting with length 0.
    pub(crate) fn next_term(&mut self) -> Result<UBig> {
        self.length += 1;
        let Some(sweep) = &mut self.sweep else {
            return Ok(UBig::from(self.length == 1 && self.may_be_empty));
        };
        if self.length > 1 {
            sweep.pass_slice()?;
        }
        Ok(sweep.count())
    }

    /// About how much work the next term will take.
    pub(crate) fn work_per_term(&self) -> f64 {
        self.sweep.as_ref().map_or(1.0, StripSweep::work_per_slice)
    }
}

/// The slices from `-margin` to `margin`. Its supplies are unlimited, so that none is simplified by its area.
fn stretch(section: &Puzzle, axis: usize, margin: i32) -> Result<Puzzle> {
    let cells = (-margin..=margin).flat_map(|slice| {
        section
            .cells()
            .iter()
            .map(move |&cell| std::array::from_fn(|index| if index == axis { slice } else { cell[index] }))
    });
    let unlimited = |supply: Supply| if supply.most == 0 { supply } else { Supply::ANY };
    let mut pieces = section.pieces.clone();
    pieces.iter_mut().for_each(|piece| piece.supply = unlimited(piece.supply));
    let mut stretch =
        Puzzle::new(section.grid, Board::new(section.grid, cells.collect(), &[])?, pieces, section.moves);
    stretch.gaps = unlimited(section.gaps);
    Ok(stretch)
}
