//! Writes BurrTools' `.xmpuzzle`. Given pieces are taken off the board and out of the supplies.

use std::io::{self, Write};

use quick_xml::escape::escape;

use super::{on_one_line, text};
use crate::budget::Meter;
use crate::error::{Error, Result};
use crate::lattice::{Bounds, Cell, Grid, Moves, Shape, add};
use crate::limits;
use crate::model::{Piece, Puzzle, Supply};
use crate::words::{Message, message};

/// BurrTools keeps counts and the numbers of shapes in 16 bits.
const MOST: usize = u16::MAX as usize;

fn refusal(what: Message) -> Error {
    Error::input(message!(burrtools_cannot_hold, what))
}

pub(super) fn write(puzzle: &Puzzle, meter: &Meter) -> Result<String> {
    check_rules(puzzle, meter)?;
    let open = puzzle.open_cells();
    let cells: Vec<Cell> =
        puzzle.cells().iter().zip(&open).filter(|(_, open)| **open).map(|(&cell, _)| cell).collect();
    if cells.is_empty() {
        return Err(refusal(message!(unheld_full_board)));
    }
    let capped = |(piece, supply): (&Piece, Supply)| Supply {
        least: supply.least,
        most: supply.most.min((cells.len() / piece.size()) as u32).max(supply.least),
    };
    let supplies: Vec<Supply> = puzzle.pieces.iter().zip(puzzle.open_supplies()).map(capped).collect();
    if supplies.len() > MOST || supplies.iter().any(|supply| supply.most as usize > MOST) {
        return Err(refusal(message!(unheld_pieces, limit = MOST)));
    }
    let most_holes = most_holes(puzzle, cells.len(), &supplies)?;
    let shapes: Vec<Vec<Cell>> = puzzle.pieces.iter().map(Piece::cells).collect();
    let volumes = shapes.iter().chain([&cells]).map(|cells| Bounds::around(cells.iter().copied()).volume());
    if volumes.fold(0, usize::saturating_add) > limits::BOARD_CELLS {
        return Err(refusal(message!(unheld_boxes, limit = limits::BOARD_CELLS)));
    }
    let is_variable = |cell| {
        puzzle.gaps.most > 0 || puzzle.board.number(cell).is_some_and(|cell| puzzle.board.is_optional(cell))
    };
    text(meter, |out| {
        writeln!(out, "<?xml version=\"1.0\"?>\n<puzzle version=\"2\">")?;
        writeln!(out, "  <gridType type=\"0\"/>\n  <colors/>\n  <shapes>")?;
        for (piece, cells) in puzzle.pieces.iter().zip(&shapes) {
            write_voxels(out, &piece.name, cells, |_| false)?;
        }
        write_voxels(out, "Result", &cells, is_variable)?;
        let name = puzzle.title.as_deref().map(name_attribute).unwrap_or_default();
        let holes = most_holes.map(|most| format!(" maxHoles=\"{most}\"")).unwrap_or_default();
        writeln!(out, "  </shapes>\n  <problems>\n    <problem{name} state=\"0\"{holes}>\n      <shapes>")?;
        // BurrTools never lists a shape with no copies, and its solvers miscount beside one.
        let has_none = supplies.iter().all(|supply| supply.most == 0);
        let listed = supplies.iter().enumerate().filter(|(_, supply)| supply.most > 0 || has_none);
        for (id, Supply { least, most }) in listed {
            match least == most {
                true => writeln!(out, "        <shape id=\"{id}\" count=\"{most}\"/>")?,
                false => writeln!(out, "        <shape id=\"{id}\" min=\"{least}\" max=\"{most}\"/>")?,
            }
        }
        writeln!(out, "      </shapes>\n      <result id=\"{}\"/>\n      <bitmap/>", shapes.len())?;
        writeln!(out, "    </problem>\n  </problems>\n  <comment/>\n</puzzle>")
    })
}

fn check_rules(puzzle: &Puzzle, meter: &Meter) -> Result<()> {
    if !puzzle.grid.has_boxes() {
        return Err(refusal(message!(unheld_grid, grid = puzzle.grid.name())));
    }
    if let Some(rule) = puzzle.rules.first() {
        return Err(refusal(message!(unheld_rule, rule = rule.name())));
    }
    if puzzle.has_values() {
        return Err(refusal(message!(unheld_values)));
    }
    if puzzle.imported.as_ref().is_some_and(|imported| imported.has_colours) {
        return Err(Error::input(message!(colours_not_written)));
    }
    let room = puzzle.board.bounds().sides();
    let fits = |shape: &&Shape| {
        Bounds::around(shape.cells().iter().copied())
            .sides()
            .iter()
            .zip(room)
            .all(|(&side, room)| side <= room)
    };
    for piece in &puzzle.pieces {
        meter.check()?;
        let turned = piece.shape.orientations(Grid::Cube, Moves::Rotate);
        if !turned.iter().filter(fits).eq(piece.orientations.iter().filter(fits)) {
            return Err(refusal(message!(unheld_moves, name = on_one_line(&piece.name))));
        }
    }
    Ok(())
}

/// With gaps, every voxel of the result is variable. Returns the limit on holes that they then need.
fn most_holes(puzzle: &Puzzle, area: usize, supplies: &[Supply]) -> Result<Option<u32>> {
    let volume = |count: fn(&Supply) -> u32| -> u64 {
        puzzle
            .pieces
            .iter()
            .zip(supplies)
            .map(|(piece, supply)| piece.size() as u64 * u64::from(count(supply)))
            .sum()
    };
    let (least_volume, most_volume) = (volume(|supply| supply.least), volume(|supply| supply.most));
    let (gaps, area, has_optional) = (puzzle.gaps, area as u64, puzzle.board.optional_count() > 0);
    let fewest = if has_optional { 0 } else { area.saturating_sub(most_volume) };
    let keeps_least = u64::from(gaps.least) <= fewest;
    if gaps.most == 0 || (keeps_least && u64::from(gaps.most) >= area.saturating_sub(least_volume)) {
        // A limit that was read is passed on, so long as it rules out nothing more.
        let variable = if gaps.most == 0 { puzzle.board.optional_count() as u64 } else { area };
        let is_idle = |most: &u32| {
            least_volume == most_volume || u64::from(*most) >= variable.min(area.saturating_sub(least_volume))
        };
        Ok(puzzle.imported.as_ref().and_then(|imported| imported.most_holes).filter(is_idle))
    } else if keeps_least && !has_optional && least_volume < most_volume {
        Ok(Some(gaps.most))
    } else {
        let gaps = gaps.to_string();
        Err(refusal(if has_optional {
            message!(unheld_gaps_and_optional, gaps)
        } else {
            message!(unheld_gaps, gaps)
        }))
    }
}

fn name_attribute(name: &str) -> String {
    format!(" name=\"{}\"", escape(on_one_line(name)))
}

/// The cells are ascending. Columns are x, rows y and layers z.
fn write_voxels(
    out: &mut dyn Write,
    name: &str,
    cells: &[Cell],
    is_variable: impl Fn(Cell) -> bool,
) -> io::Result<()> {
    let bounds = Bounds::around(cells.iter().copied());
    let [y, x, z] = bounds.sides();
    write!(out, "    <voxel x=\"{x}\" y=\"{y}\" z=\"{z}\"{} type=\"0\">", name_attribute(name))?;
    for place in 0..bounds.volume() {
        let cell = add(bounds.low, [place / x % y, place % x, place / x / y].map(|offset| offset as i32));
        out.write_all(match cells.binary_search(&cell) {
            Ok(_) if is_variable(cell) => b"+",
            Ok(_) => b"#",
            Err(_) => b"_",
        })?;
    }
    writeln!(out, "</voxel>")
}
