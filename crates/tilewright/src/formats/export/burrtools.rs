//! Writes BurrTools' `.xmpuzzle`. Given pieces are taken off the board and out of the supplies.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use quick_xml::escape::escape;

use super::{on_one_line, text};
use crate::budget::Meter;
use crate::error::{Error, Result};
use crate::formats::voxels::{self, COLOURS, GRIDS};
use crate::lattice::{Bounds, Cell, Grid, Moves, Shape, add};
use crate::limits;
use crate::model::{Piece, Puzzle, Supply, colours, max_holes, tell_apart};
use crate::words::{Message, message};

/// BurrTools keeps counts and the numbers of shapes in 16 bits.
const MOST: usize = u16::MAX as usize;

/// The state and the colour of each voxel that is not empty.
type Voxels = BTreeMap<Cell, (char, Option<char>)>;

fn refusal(what: Message) -> Error {
    Error::input(message!(burrtools_cannot_hold, what))
}

pub(super) fn write(puzzle: &Puzzle, meter: &Meter) -> Result<String> {
    let holds = |grid: &Grid| [*grid, grid.flat()].contains(&puzzle.grid);
    let kind = GRIDS
        .iter()
        .position(holds)
        .ok_or_else(|| refusal(message!(unheld_grid, grid = puzzle.grid.name())))?;
    let grid = GRIDS[kind];
    check_rules(puzzle, grid, meter)?;
    let (open, imported) = (puzzle.open_cells(), puzzle.imported.as_deref().cloned().unwrap_or_default());
    let voxel = |cell| voxels::voxel(grid, grid.lifted(puzzle.grid, cell));
    let result = Voxels::from_iter(
        puzzle.cells().iter().enumerate().filter(|&(number, _)| open[number]).map(|(number, cell)| {
            let is_variable = puzzle.gaps.most > 0
                || puzzle.board.is_optional(number)
                || imported.filled.binary_search(cell).is_ok();
            (voxel(*cell), (if is_variable { '+' } else { '#' }, puzzle.colour(number)))
        }),
    );
    if result.is_empty() {
        return Err(refusal(message!(unheld_full_board)));
    }
    let capped = |(piece, supply): (&Piece, Supply)| match supply.most {
        // The number of copies decides which mirror pieces BurrTools pairs.
        most if most as usize <= MOST && puzzle.imported.is_some() => supply,
        most => Supply { most: most.min((result.len() / piece.size()) as u32).max(supply.least), ..supply },
    };
    let supplies: Vec<Supply> = puzzle.pieces.iter().zip(puzzle.open_supplies()).map(capped).collect();
    if supplies.len() > MOST || supplies.iter().any(|supply| supply.most as usize > MOST) {
        return Err(refusal(message!(unheld_pieces, limit = MOST)));
    }
    let most_holes = most_holes(puzzle, result.len(), &supplies)?;
    let shape = |piece: &Piece| {
        let colour = |at: usize| piece.colours().and_then(|colours| colours[at]);
        Voxels::from_iter(
            piece.cells().into_iter().enumerate().map(|(at, cell)| (voxel(cell), ('#', colour(at)))),
        )
    };
    let shapes = Vec::from_iter(puzzle.pieces.iter().map(shape).chain([result]));
    if shapes.iter().map(|voxels| frame(grid, voxels).volume()).fold(0, usize::saturating_add)
        > limits::BOARD_CELLS
    {
        return Err(refusal(message!(unheld_boxes, limit = limits::BOARD_CELLS)));
    }
    let letters = letters(&shapes, imported.palette.len())?;
    text(meter, |out| {
        writeln!(
            out,
            "<?xml version=\"1.0\"?>\n<puzzle version=\"2\">\n  <gridType type=\"{kind}\"/>\n  <colors>"
        )?;
        for number in 0..letters.len() {
            let made_up = [97, 173, 59].map(|factor| (40 + (number + 1) * factor % 200) as u8);
            let [red, green, blue] = imported.palette.get(number).copied().unwrap_or(made_up);
            writeln!(out, "    <color red=\"{red}\" green=\"{green}\" blue=\"{blue}\"/>")?;
        }
        writeln!(out, "  </colors>\n  <shapes>")?;
        for (name, voxels) in puzzle.pieces.iter().map(Piece::name).chain(["Result"]).zip(&shapes) {
            write_voxels(out, name, frame(grid, voxels), voxels, &letters)?;
        }
        let name = puzzle.title.as_deref().map(name_attribute).unwrap_or_default();
        let holes = most_holes.map(|most| format!(" maxHoles=\"{most}\"")).unwrap_or_default();
        writeln!(out, "  </shapes>\n  <problems>\n    <problem{name} state=\"0\"{holes}>\n      <shapes>")?;
        write_parts(out, &puzzle.pieces, &supplies)?;
        writeln!(out, "      </shapes>\n      <result id=\"{}\"/>\n      <bitmap>", supplies.len())?;
        let table = puzzle.colour_table();
        for (piece, &own) in letters.iter().enumerate() {
            for (result, _) in letters.iter().enumerate().filter(|&(_, &under)| table.allows(own, under)) {
                writeln!(out, "        <pair piece=\"{piece}\" result=\"{result}\"/>")?;
            }
        }
        writeln!(out, "      </bitmap>\n    </problem>\n  </problems>\n  <comment/>\n</puzzle>")
    })
}

fn check_rules(puzzle: &Puzzle, grid: Grid, meter: &Meter) -> Result<()> {
    let held = [colours::KEY, max_holes::KEY, tell_apart::KEY];
    if let Some(rule) = puzzle.rules.iter().find(|rule| !held.contains(&rule.key())) {
        return Err(refusal(message!(unheld_rule, rule = rule.name())));
    }
    if puzzle.has_values() {
        return Err(refusal(message!(unheld_values)));
    }
    let room = Bounds::around(puzzle.cells().iter().map(|&cell| grid.lifted(puzzle.grid, cell))).sides();
    let fits = |shape: &Shape| {
        Bounds::around(shape.cells().iter().copied())
            .sides()
            .iter()
            .zip(room)
            .all(|(&side, room)| side <= room)
    };
    for piece in &puzzle.pieces {
        meter.check()?;
        let turned = piece.shape.lifted(puzzle.grid, grid).orientations(grid, Moves::Rotate);
        let own = piece.orientations.iter().map(|shape| shape.lifted(puzzle.grid, grid));
        if BTreeSet::from_iter(turned.into_iter().filter(fits)) != own.filter(fits).collect() {
            return Err(refusal(message!(unheld_moves, name = on_one_line(&piece.name))));
        }
    }
    Ok(())
}

/// With gaps, every voxel of the result is variable. Returns the limit on holes that they or the rule then need.
fn most_holes(puzzle: &Puzzle, area: usize, supplies: &[Supply]) -> Result<Option<u32>> {
    let volume = |count: fn(&Supply) -> u32| -> u64 {
        let pieces = puzzle.pieces.iter().zip(supplies);
        pieces.map(|(piece, supply)| piece.size() as u64 * u64::from(count(supply))).sum()
    };
    let (least_volume, most_volume) = (volume(|supply| supply.least), volume(|supply| supply.most));
    let (gaps, area, optional) = (puzzle.gaps, area as u64, puzzle.board.optional_count() as u64);
    let (most_empty, is_heeded) = (area.saturating_sub(least_volume), least_volume < most_volume);
    if let Some(most) = puzzle.settings().get(max_holes::KEY).and_then(|most| most.as_u64()) {
        let is_held = gaps.most == 0 && (is_heeded || most >= most_empty);
        let rule = message!(max_holes, most = most as u32);
        return if is_held { Ok(Some(most as u32)) } else { Err(refusal(message!(unheld_rule, rule))) };
    }
    let imported = puzzle.imported.as_deref();
    let fewest = if optional > 0 { 0 } else { area.saturating_sub(most_volume) };
    let keeps_least = u64::from(gaps.least) <= fewest;
    if gaps.most == 0 && imported.is_some_and(|imported| !imported.filled.is_empty()) {
        if optional == 0 && (is_heeded || most_empty == 0) {
            return Ok(Some(0));
        }
    } else if gaps.most == 0 || (keeps_least && u64::from(gaps.most) >= most_empty) {
        // A limit that was read is passed on, so long as it rules out nothing more.
        let variable = if gaps.most == 0 { optional } else { area };
        let is_idle = |most: &u32| !is_heeded || u64::from(*most) >= variable.min(most_empty);
        return Ok(imported.and_then(|imported| imported.most_holes).filter(is_idle));
    } else if keeps_least && optional == 0 && is_heeded {
        return Ok(Some(gaps.most));
    }
    let gaps = gaps.to_string();
    Err(refusal(if optional > 0 {
        message!(unheld_gaps_and_optional, gaps)
    } else {
        message!(unheld_gaps, gaps)
    }))
}

/// The colours in the order of their numbers. Those that were read, of which there were so many, keep theirs.
fn letters(shapes: &[Voxels], read: usize) -> Result<Vec<char>> {
    let mut letters = Vec::from_iter(COLOURS.chars().take(read));
    let used = BTreeSet::from_iter(shapes.iter().flat_map(Voxels::values).filter_map(|&(_, colour)| colour));
    letters.extend(Vec::from_iter(used.into_iter().filter(|letter| !letters.contains(letter))));
    let limit = COLOURS.chars().count();
    if letters.len() > limit { Err(refusal(message!(unheld_colours, limit))) } else { Ok(letters) }
}

fn write_parts(out: &mut dyn Write, pieces: &[Piece], supplies: &[Supply]) -> io::Result<()> {
    let groups = BTreeSet::from_iter(pieces.iter().flat_map(|piece| piece.groups.keys()));
    // BurrTools never lists a shape with no copies, and its solvers miscount beside one.
    let has_none = supplies.iter().all(|supply| supply.most == 0);
    for (id, &Supply { least, most }) in supplies.iter().enumerate().filter(|(_, it)| it.most > 0 || has_none)
    {
        let count = if least == most {
            format!("count=\"{most}\"")
        } else {
            format!("min=\"{least}\" max=\"{most}\"")
        };
        let numbered = |(name, &copies): (&String, &u32)| {
            (groups.range::<&String, _>(..=name).count(), copies.min(most))
        };
        let mut own = Vec::from_iter(pieces[id].groups.iter().map(numbered));
        match own[..] {
            [] => writeln!(out, "        <shape id=\"{id}\" {count}/>")?,
            [(group, copies)] if copies == most => {
                writeln!(out, "        <shape id=\"{id}\" {count} group=\"{group}\"/>")?
            }
            _ => {
                // A second group, with no copies, makes BurrTools heed the number in the first.
                own.extend((own.len() == 1).then_some((groups.len() + 1, 0)));
                let tags = own
                    .iter()
                    .map(|(group, copies)| format!("<group group=\"{group}\" count=\"{copies}\"/>"));
                writeln!(out, "        <shape id=\"{id}\" {count}>{}</shape>", String::from_iter(tags))?;
            }
        }
    }
    Ok(())
}

fn name_attribute(name: &str) -> String {
    format!(" name=\"{}\"", escape(on_one_line(name)))
}

/// The box of a shape, which starts where the grid repeats.
fn frame(grid: Grid, voxels: &Voxels) -> Bounds {
    let (Bounds { low, high }, periods) = (Bounds::around(voxels.keys().copied()), voxels::periods(grid));
    Bounds { low: [0, 1, 2].map(|axis| low[axis] - low[axis].rem_euclid(periods[axis])), high }
}

fn write_voxels(
    out: &mut dyn Write,
    name: &str,
    frame: Bounds,
    voxels: &Voxels,
    letters: &[char],
) -> io::Result<()> {
    let [x, y, z] = frame.sides();
    write!(out, "    <voxel x=\"{x}\" y=\"{y}\" z=\"{z}\"{} type=\"0\">", name_attribute(name))?;
    for place in 0..frame.volume() {
        let voxel = add(frame.low, [place % x, place / x % y, place / x / y].map(|offset| offset as i32));
        let (state, colour) = voxels.get(&voxel).copied().unwrap_or(('_', None));
        match letters.iter().position(|&letter| Some(letter) == colour) {
            Some(number) => write!(out, "{state}{}", number + 1)?,
            None => write!(out, "{state}")?,
        }
    }
    writeln!(out, "</voxel>")
}
