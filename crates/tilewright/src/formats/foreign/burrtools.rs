//! BurrTools' `.xmpuzzle`: a list of shapes, and problems that each name some as pieces and one as the result.

use rustc_hash::{FxHashMap, FxHashSet};

use super::parts::{Part, has_one_handed_colours, told_apart};
use super::voxels::{LAST_COLOUR, Voxels};
use super::xml::{Tag, Xml};
use super::{Names, no_such_problem, title};
use crate::error::{Error, Result};
use crate::formats::figure::{Figure, Role};
use crate::formats::reading::{Reading, Request};
use crate::formats::source::{Origin, Source};
use crate::lattice::{Bounds, Cell, Grid};
use crate::limits;
use crate::spec::{Imported, PuzzleSpec, Supply};
use crate::words::{message, quoted};

struct Problem<'a> {
    tag: Tag<'a>,
    /// The number of a shape, its supply, and where it is first listed.
    parts: Vec<(u32, Supply, Origin<'a>)>,
    /// The shapes that are listed with copies more than once.
    repeated: FxHashSet<u32>,
    result: Option<(u32, Origin<'a>)>,
    /// For each colour of a piece, the colours of the result that it may lie on, as a set of bits.
    allowed: [u64; LAST_COLOUR as usize + 1],
}

/// `wanted` counts from 1.
pub(super) fn read(source: &Source, wanted: usize) -> Result<Reading<'_>> {
    let mut xml = Xml::new(source);
    let root = xml.child(None)?.filter(|root| root.name() == "puzzle");
    let root = root.ok_or_else(|| source.blame(Error::input(message!(not_burrtools))))?;
    if let Some(version) = root.number("version")?.filter(|version| !(1..=2).contains(version)) {
        return Err(root.origin.error(message!(burrtools_version, version)));
    }
    let (mut shapes, mut problem, mut count, mut has_colours) = (Vec::new(), None, 0, false);
    while let Some(section) = xml.child(Some(&root))? {
        match section.name() {
            "gridType" => check_grid(&section)?,
            "colors" => has_colours |= xml.child_named(&section, "color")?.is_some(),
            "shapes" => {
                while let Some(tag) = xml.child_named(&section, "voxel")? {
                    check_room(shapes.len(), &tag)?;
                    shapes.push(Voxels { tag, marks: xml.text()? });
                }
            }
            "problems" => {
                while let Some(tag) = xml.child_named(&section, "problem")? {
                    count += 1;
                    if count == wanted {
                        problem = Some(Problem::read(&mut xml, tag)?);
                    }
                }
            }
            _ => {}
        }
    }
    if let Some(extra) = xml.child(None)? {
        return Err(extra.origin.error(message!(burrtools_after_end, element = quoted(extra.name()))));
    }
    let problem = problem.ok_or_else(|| no_such_problem(source, wanted, count))?;
    let mut reading = problem.reading(&shapes, has_colours)?;
    reading.spec.title = title(problem.tag.text("name")?, wanted, count);
    Ok(reading)
}

fn check_grid(tag: &Tag) -> Result<()> {
    let number = tag.required("type")?;
    if number == 0 { Ok(()) } else { Err(tag.origin.error(message!(burrtools_grid, number))) }
}

fn check_room(listed: usize, tag: &Tag) -> Result<()> {
    let refusal = || message!(burrtools_many_shapes, limit = limits::PIECES);
    if listed < limits::PIECES { Ok(()) } else { Err(tag.origin.error(refusal())) }
}

fn supply(tag: &Tag) -> Result<Supply> {
    match (tag.number("count")?, tag.number("min")?, tag.number("max")?) {
        (Some(count), ..) => Ok(Supply::exactly(count)),
        (None, None, None) => Ok(Supply::exactly(1)),
        (None, Some(least), Some(most)) if least <= most => Ok(Supply { least, most }),
        _ => Err(tag.origin.error(message!(burrtools_supply))),
    }
}

fn as_bits(colours: &[u8]) -> u64 {
    colours.iter().fold(0, |bits, colour| bits | 1 << colour)
}

/// What a symmetry of the result must keep in BurrTools: a voxel's colour, and whether it is variable.
fn marks(result: &Figure, colours: &[u8]) -> Vec<(Cell, u8)> {
    let mut marks = FxHashMap::from_iter(result.cells.iter().copied().zip(colours.iter().copied()));
    for &cell in &result.optional {
        *marks.entry(cell).or_default() += LAST_COLOUR as u8 + 1;
    }
    result.cells.iter().map(|cell| (*cell, marks[cell])).collect()
}

impl<'a> Problem<'a> {
    fn read(xml: &mut Xml<'a>, tag: Tag<'a>) -> Result<Self> {
        let mut problem =
            Self { tag, parts: Vec::new(), repeated: FxHashSet::default(), result: None, allowed: [0; _] };
        let mut places = FxHashMap::default();
        while let Some(section) = xml.child(Some(&problem.tag))? {
            match section.name() {
                "shapes" => {
                    while let Some(part) = xml.child_named(&section, "shape")? {
                        check_room(problem.parts.len(), &part)?;
                        let shape = part.required("id")?;
                        let place = *places.entry(shape).or_insert_with(|| {
                            problem.parts.push((shape, Supply::exactly(0), part.origin));
                            problem.parts.len() - 1
                        });
                        let (before, more) = (problem.parts[place].1, supply(&part)?);
                        problem.repeated.extend((before.most > 0 && more.most > 0).then_some(shape));
                        problem.parts[place].1 = before.plus(more);
                    }
                }
                "result" => problem.result = Some((section.required("id")?, section.origin)),
                "bitmap" => {
                    while let Some(pair) = xml.child_named(&section, "pair")? {
                        // Pairs count colours from 0, and voxels from 1.
                        let (piece, result) = (pair.required("piece")? + 1, pair.required("result")? + 1);
                        if piece.max(result) <= LAST_COLOUR {
                            problem.allowed[piece as usize] |= 1 << result;
                        }
                    }
                }
                _ => {}
            }
        }
        Ok(problem)
    }

    fn reading(&self, shapes: &[Voxels<'a>], has_colours: bool) -> Result<Reading<'a>> {
        let shape = |number: u32, origin: Origin| {
            let missing = || message!(burrtools_no_shape, number, count = shapes.len());
            shapes.get(number as usize).ok_or_else(|| origin.error(missing()))
        };
        let (result, origin) =
            self.result.ok_or_else(|| self.tag.origin.error(message!(burrtools_no_result)))?;
        if self.parts.is_empty() {
            return Err(self.tag.origin.error(message!(burrtools_no_pieces)));
        }
        let (board, colours) = shape(result, origin)?.decode(Role::Board)?;
        let (board_colours, room) = (as_bits(&colours), Bounds::around(board.cells.iter().copied()));
        let most_holes = self.tag.number("maxHoles")?;
        let mut imported = Imported { has_colours: board_colours > 1, most_holes, ..Imported::default() };
        if imported.has_colours || most_holes == Some(0) {
            imported.marks = marks(&board, &colours);
        }
        let has_colours = has_colours || self.allowed.iter().any(|&colours| colours != 0);
        let mut reading = Reading::of_board(board);
        reading.spec.grid = Some(Grid::Cube);
        let (mut names, mut least_volume, mut is_volume_fixed) = (Names::default(), 0usize, true);
        let mut parts = Vec::new();
        for &(number, supply, origin) in &self.parts {
            let voxels = shape(number, origin)?;
            let (figure, colours) = voxels.decode(Role::Piece)?;
            let bits = as_bits(&colours);
            imported.has_colours |= bits > 1;
            let is_barred =
                |colour: usize| bits >> colour & 1 == 1 && board_colours & !self.allowed[colour] > 1;
            if has_colours && supply.most > 0 && (1..self.allowed.len()).any(is_barred) {
                return Err(origin.error(message!(burrtools_colour_constraints)));
            }
            least_volume =
                least_volume.saturating_add(figure.cells.len().saturating_mul(supply.least as usize));
            is_volume_fixed &= supply.least == supply.most;
            let name = voxels.tag.text("name")?.and_then(|name| names.unique(&name));
            let part = Part {
                // BurrTools shows the shapes as S1, S2 and so on.
                name: name.as_deref().map_or_else(|| format!("S{}", number + 1), quoted),
                cells: figure.cells.clone(),
                colours,
                is_repeated: self.repeated.contains(&number),
            };
            parts.extend((supply.most > 0 && part.fits(room)).then_some(part));
            let request = Request { supply: Some(supply), origin };
            reading.add_figure(name, figure, request).map_err(|error| origin.blame(error))?;
        }
        // BurrTools heeds the limit only when the pieces leave the number of holes open.
        if let Some(most) = most_holes.filter(|_| !is_volume_fixed) {
            self.limit_holes(&mut reading.spec, most, least_volume)?;
        }
        imported.told_apart = told_apart(&parts);
        imported.has_one_handed_colours = imported.has_colours && has_one_handed_colours(&parts);
        reading.spec.imported = Some(Box::new(imported));
        Ok(reading)
    }

    /// At most `most` variable voxels stay empty.
    fn limit_holes(&self, spec: &mut PuzzleSpec, most: u32, least_volume: usize) -> Result<()> {
        let (cells, optional) = (spec.board.cells.len(), spec.optional.len());
        if most as usize >= optional.min(cells.saturating_sub(least_volume)) {
            return Ok(());
        }
        if most > 0 && optional < cells {
            return Err(self.tag.origin.error(message!(burrtools_holes)));
        }
        spec.optional.clear();
        spec.gaps = Some(Supply { least: 0, most });
        Ok(())
    }
}
