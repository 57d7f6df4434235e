//! Ways to point at cells of a board: coordinates, blocks and labels.

use rustc_hash::FxHashMap;

use super::entry::check_coordinates;
use super::figure::TypedCell;
use super::source::Origin;
use super::words::{is_number, plain, quoted, unknown};
use crate::error::{Error, Result};
use crate::lattice::{Bounds, Cell, Grid};
use crate::limits;
use crate::model::Board;

pub(super) enum Spot<'a> {
    Cell(TypedCell, Origin<'a>),
    /// Any number of blocks, and of labels if the board has labels or else of cells such as `3,4`.
    Text(String, Origin<'a>),
}

/// Looks up cells on the board as it is before any is removed.
pub(super) struct Finder {
    grid: Grid,
    pub(super) board: Board,
    pub(super) labels: Vec<(String, Cell)>,
    by_label: FxHashMap<String, Cell>,
    /// How many cells the blocks have spanned so far.
    spanned: usize,
}

impl Finder {
    pub(super) fn new(grid: Grid, board: Board, labels: Vec<(String, TypedCell, Origin)>) -> Result<Self> {
        let mut finder = Self { grid, board, labels: Vec::new(), by_label: FxHashMap::default(), spanned: 0 };
        for (name, cell, origin) in labels {
            finder.add_label(name, cell).map_err(|error| origin.blame(error))?;
        }
        for (name, cell) in &finder.labels {
            finder.by_label.entry(plain(name).to_lowercase()).or_insert(*cell);
        }
        Ok(finder)
    }

    fn add_label(&mut self, name: String, typed: TypedCell) -> Result<()> {
        let cell = self.on_board(typed, "labelled")?;
        if self.by_label.insert(name.to_lowercase(), cell).is_some() {
            return Err(Error::input(format!(
                "the label {} comes twice; letter case does not count",
                quoted(&name)
            )));
        }
        self.labels.push((name, cell));
        Ok(())
    }

    pub(super) fn find(&mut self, spots: &[Spot], purpose: &str) -> Result<Vec<Cell>> {
        let mut cells = Vec::new();
        for spot in spots {
            let (found, origin) = match spot {
                Spot::Cell(typed, origin) => (self.on_board(*typed, purpose).map(|cell| vec![cell]), origin),
                Spot::Text(text, origin) => (self.listed(text, purpose), origin),
            };
            cells.extend(found.map_err(|error| origin.blame(error))?);
        }
        Ok(cells)
    }

    fn listed(&mut self, text: &str, purpose: &str) -> Result<Vec<Cell>> {
        // A label may hold blanks and commas of its own.
        if let Some(cell) = self.labelled(text) {
            return Ok(vec![cell]);
        }
        let mut cells = Vec::new();
        for word in words(&plain(text)) {
            if let Some(cell) = self.labelled(&word) {
                cells.push(cell);
            } else if word.contains("..") {
                cells.extend(self.block(&word, purpose)?);
            } else if self.labels.is_empty() {
                cells.push(self.on_board(TypedCell::parse(&word)?, purpose)?);
            } else if word.split(',').all(is_number) {
                // On a calendar, `1,5` could be a cell or two days.
                return Err(self.no_label(&word));
            } else {
                for label in word.split(',') {
                    cells.push(self.labelled(label).ok_or_else(|| self.no_label(label))?);
                }
            }
        }
        if cells.is_empty() {
            return Err(Error::input(format!("{} names no {purpose} cell", quoted(text))));
        }
        Ok(cells)
    }

    fn labelled(&self, text: &str) -> Option<Cell> {
        [text, plain(text).trim()].iter().find_map(|name| self.by_label.get(&name.to_lowercase()).copied())
    }

    fn no_label(&self, text: &str) -> Error {
        let names: Vec<&str> = self.labels.iter().map(|(name, _)| name.as_str()).collect();
        unknown("label", text, &names).within("the cells of this board go by their labels")
    }

    /// The cells of the board within `3..4,3..4`, both ends included.
    fn block(&mut self, word: &str, purpose: &str) -> Result<Vec<Cell>> {
        let refuse = |why: &str| Error::input(format!("the {purpose} block {} {why}", quoted(word)));
        let ends = word.split(',').map(|range| {
            let (low, high) = range.split_once("..").unwrap_or((range, range));
            low.parse::<i64>().ok().zip(high.parse::<i64>().ok())
        });
        let (low, high): (Vec<i64>, Vec<i64>) = ends
            .collect::<Option<_>>()
            .ok_or_else(|| refuse("is malformed; write its rows and its columns as in 3..4,3..4"))?;
        let corner = |ends| TypedCell::new(ends).map_err(|error| error.within(quoted(word)));
        let (low, high) = (corner(&low)?, corner(&high)?);
        if (0..3).any(|axis| low.cell[axis] > high.cell[axis]) {
            return Err(refuse("runs backwards; put the smaller number first"));
        }
        for corner in [low, high] {
            if let Some(flaw) = self.outside(corner)? {
                return Err(refuse(&flaw));
            }
        }
        let (block, all) = (Bounds { low: low.cell, high: high.cell }, self.board.cells());
        self.spanned += block.volume().min(all.len());
        if self.spanned > limits::BOARD_CELLS {
            return Err(refuse(&format!("is past the limit of {} cells in all blocks", limits::BOARD_CELLS)));
        }
        let cells: Vec<Cell> = match block.volume() < all.len() {
            true => block.cells().filter(|&cell| self.board.number(cell).is_some()).collect(),
            false => all.iter().copied().filter(|&cell| block.contains(cell)).collect(),
        };
        if cells.is_empty() { Err(refuse("holds no cell of the board")) } else { Ok(cells) }
    }

    pub(super) fn on_board(&self, typed: TypedCell, purpose: &str) -> Result<Cell> {
        let flaw = match self.outside(typed)? {
            Some(flaw) => flaw,
            None if self.board.number(typed.cell).is_some() => return Ok(typed.cell),
            None if self.grid.is_staggered() => OFF_STAGGERED.to_owned(),
            None => "is not on the board, which has a gap there".to_owned(),
        };
        let typed_grid = if typed.is_solid { Grid::Cube } else { Grid::Square };
        Err(Error::input(format!("the {purpose} cell {} {flaw}", typed_grid.spell(typed.cell))))
    }

    /// Why a cell does not lie in the box round the board.
    fn outside(&self, typed: TypedCell) -> Result<Option<String>> {
        let bounds = self.board.bounds();
        check_coordinates(&[typed.cell], typed.is_solid, self.grid)?;
        Ok(Some(if typed.is_solid && self.grid.dimensions() == 2 {
            format!("has a layer, but the grid is {}", self.grid)
        } else if !typed.is_solid && bounds.sides()[2] > 1 {
            "needs a third coordinate, its layer".to_owned()
        } else if bounds.contains(typed.cell) {
            return Ok(None);
        } else if self.grid.is_staggered() {
            OFF_STAGGERED.to_owned()
        } else {
            let [low, high] = [bounds.low, bounds.high].map(|cell| self.grid.spell(cell));
            format!("is not on the board, which runs from {low} to {high}")
        }))
    }
}

const OFF_STAGGERED: &str = "is not on the board; a picture of the board gives the first cell of each row";

/// Splits at semicolons, brackets and blanks, but not at the blanks within `3, 4` or `3 .. 4`.
fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for group in text.split([';', '(', ')', '[', ']']) {
        let first = words.len();
        for word in group.trim_matches(|sign: char| sign == ',' || sign.is_whitespace()).split_whitespace() {
            let goes_on = |last: &str| {
                last.ends_with(',') || last.ends_with("..") || word.starts_with(',') || word.starts_with("..")
            };
            match words[first..].last_mut() {
                Some(last) if goes_on(last) => last.push_str(word),
                _ => words.push(word.to_owned()),
            }
        }
    }
    words
}
