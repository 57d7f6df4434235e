//! BurrTools' `.xmpuzzle`: a list of shapes, and problems that each name some as pieces and one as the result.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::voxels::Voxels;
use super::xml::{Tag, Xml};
use super::{Names, no_such_problem, title};
use crate::error::{Error, Result};
use crate::formats::figure::Role;
use crate::formats::reading::{Reading, Request};
use crate::formats::source::{Origin, Source};
use crate::formats::voxels::{COLOURS, GRIDS};
use crate::lattice::{Bounds, Grid, Moves, Shape};
use crate::limits;
use crate::model::{colours, max_holes, tell_apart};
use crate::spec::{Imported, PuzzleSpec, ShapeSpec, Spot, Supply};
use crate::words::{message, quoted};

struct Problem<'a> {
    tag: Tag<'a>,
    parts: Vec<Part<'a>>,
    result: Option<(u32, Origin<'a>)>,
    /// A colour of a piece, and one of the result that it may lie on.
    allowed: BTreeSet<(char, char)>,
}

/// A shape, as a problem lists it.
struct Part<'a> {
    shape: u32,
    supply: Supply,
    groups: BTreeMap<String, u32>,
    origin: Origin<'a>,
}

/// What the problems of a file share.
struct File<'a> {
    grid: Grid,
    palette: Vec<[u8; 3]>,
    shapes: Vec<Voxels<'a>>,
}

/// `wanted` counts from 1.
pub(super) fn read(source: &Source, wanted: usize) -> Result<Reading<'_>> {
    let mut xml = Xml::new(source);
    let root = xml.child(None)?.filter(|root| root.name() == "puzzle");
    let root = root.ok_or_else(|| source.blame(Error::input(message!(not_burrtools))))?;
    if let Some(version) = root.number("version")?.filter(|version| !(1..=2).contains(version)) {
        return Err(root.origin.error(message!(burrtools_version, version)));
    }
    let mut file = File { grid: Grid::Cube, palette: Vec::new(), shapes: Vec::new() };
    let (mut problem, mut count) = (None, 0);
    while let Some(section) = xml.child(Some(&root))? {
        match section.name() {
            "gridType" => {
                let number = section.required("type")?;
                let unknown = || section.origin.error(message!(burrtools_grid, number));
                file.grid = *GRIDS.get(number as usize).ok_or_else(unknown)?;
            }
            "colors" => {
                while let Some(tag) = xml.child_named(&section, "color")? {
                    let channel = |key| tag.number(key).map(|value| value.unwrap_or(0) as u8);
                    let colour = [channel("red")?, channel("green")?, channel("blue")?];
                    file.palette.extend(COLOURS.chars().nth(file.palette.len()).map(|_| colour));
                }
            }
            "shapes" => {
                while let Some(tag) = xml.child_named(&section, "voxel")? {
                    check_room(file.shapes.len(), &tag)?;
                    file.shapes.push(Voxels { tag, marks: xml.text()? });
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
    let mut reading = problem.reading(file)?;
    reading.spec.title = title(problem.tag.text("name")?, wanted, count);
    Ok(reading)
}

fn check_room(listed: usize, tag: &Tag) -> Result<()> {
    let refusal = || message!(burrtools_many_shapes, limit = limits::PIECES);
    if listed < limits::PIECES { Ok(()) } else { Err(tag.origin.error(refusal())) }
}

impl<'a> Part<'a> {
    fn read(xml: &mut Xml<'a>, tag: &Tag<'a>) -> Result<Self> {
        let supply = match (tag.number("count")?, tag.number("min")?, tag.number("max")?) {
            (Some(count), ..) => Supply::exactly(count),
            (None, None, None) => Supply::exactly(1),
            (None, Some(least), Some(most)) if least <= most => Supply { least, most },
            _ => return Err(tag.origin.error(message!(burrtools_supply))),
        };
        let mut listed =
            Vec::from_iter(tag.number("group")?.filter(|&group| group > 0).map(|group| (group, 0)));
        if listed.is_empty() {
            while let Some(group) = xml.child_named(tag, "group")? {
                listed.push((group.required("group")?, group.required("count")?));
            }
        }
        // Of a shape with just one group, BurrTools lets any number of copies stay together.
        if let [(_, copies)] = &mut listed[..] {
            *copies = supply.most;
        }
        let mut groups = BTreeMap::<_, u32>::new();
        for (group, copies) in listed.into_iter().filter(|&(group, copies)| group > 0 && copies > 0) {
            let total = groups.entry(group.to_string()).or_default();
            *total = total.saturating_add(copies);
        }
        Ok(Self { shape: tag.required("id")?, supply, groups, origin: tag.origin })
    }
}

impl<'a> Problem<'a> {
    fn read(xml: &mut Xml<'a>, tag: Tag<'a>) -> Result<Self> {
        let mut problem = Self { tag, parts: Vec::new(), result: None, allowed: BTreeSet::new() };
        while let Some(section) = xml.child(Some(&problem.tag))? {
            match section.name() {
                "shapes" => {
                    while let Some(part) = xml.child_named(&section, "shape")? {
                        check_room(problem.parts.len(), &part)?;
                        problem.parts.push(Part::read(xml, &part)?);
                    }
                }
                "result" => problem.result = Some((section.required("id")?, section.origin)),
                "bitmap" => {
                    while let Some(pair) = xml.child_named(&section, "pair")? {
                        let colour =
                            |key| pair.required(key).map(|number| COLOURS.chars().nth(number as usize));
                        problem.allowed.extend(colour("piece")?.zip(colour("result")?));
                    }
                }
                _ => {}
            }
        }
        Ok(problem)
    }

    fn reading(&self, File { grid, palette, shapes }: File<'a>) -> Result<Reading<'a>> {
        let shape = |number: u32, origin: Origin| {
            let missing = || message!(burrtools_no_shape, number, count = shapes.len());
            shapes.get(number as usize).ok_or_else(|| origin.error(missing()))
        };
        let (result, origin) =
            self.result.ok_or_else(|| self.tag.origin.error(message!(burrtools_no_result)))?;
        if self.parts.is_empty() {
            return Err(self.tag.origin.error(message!(burrtools_no_pieces)));
        }
        let (board, colours) = shape(result, origin)?.decode(grid, Role::Board)?;
        let mut reading = Reading::of_board(board);
        (reading.spec.grid, reading.spec.colours) = (Some(grid), colours);
        let (mut names, mut least_volume) = (Names::default(), 0usize);
        for Part { shape: number, supply, groups, origin } in &self.parts {
            let voxels = shape(*number, *origin)?;
            let (figure, colours) = voxels.decode(grid, Role::Piece)?;
            least_volume =
                least_volume.saturating_add(figure.cells.len().saturating_mul(supply.least as usize));
            let name = voxels.tag.text("name")?.and_then(|name| names.unique(&name));
            let request = Request { supply: Some(*supply), origin: *origin };
            reading.add_figure(name, figure, request).map_err(|error| origin.blame(error))?;
            if let Some(added) = reading.spec.pieces.last_mut() {
                (added.colours, added.groups) = (colours, groups.clone());
            }
        }
        let spec = &mut reading.spec;
        if has_twins(spec, grid) {
            spec.rules.insert(tell_apart::KEY.to_owned(), true.into());
        }
        self.add_colour_table(spec, palette.is_empty());
        let mut imported = Imported { palette, most_holes: self.tag.number("maxHoles")?, filled: Vec::new() };
        // BurrTools heeds the limit only when the pieces leave the number of holes open.
        if self.parts.iter().any(|part| part.supply.least < part.supply.most) {
            limit_holes(spec, &mut imported, least_volume);
        }
        spec.imported = Some(Box::new(imported));
        Ok(reading)
    }

    /// In a file that lists no colours, any lies on any.
    fn add_colour_table(&self, spec: &mut PuzzleSpec, allows_all: bool) {
        let of_board = BTreeSet::from_iter(spec.colours.iter().map(|&(_, colour)| colour));
        let of_pieces =
            BTreeSet::from_iter(spec.pieces.iter().flat_map(|piece| &piece.colours).map(|it| it.1));
        let is_allowed = |own: char, under: char| allows_all || self.allowed.contains(&(own, under));
        let is_odd = |&own: &char| of_board.iter().any(|&under| is_allowed(own, under) != (own == under));
        let row = |own: char| {
            let under = String::from_iter(of_board.iter().filter(|&&under| is_allowed(own, under)));
            (own.to_string(), under.into())
        };
        let table = serde_json::Map::from_iter(of_pieces.into_iter().filter(is_odd).map(row));
        spec.rules.extend((!table.is_empty()).then(|| (colours::TABLE_KEY.to_owned(), table.into())));
    }
}

/// Whether one shape is listed twice with copies that may fit. BurrTools tells those apart.
fn has_twins(spec: &PuzzleSpec, grid: Grid) -> bool {
    let sorted_sides = |cells: &[_]| {
        let mut sides = Bounds::around(cells.iter().copied()).sides();
        sides.sort_unstable();
        sides
    };
    let (room, mut seen) = (sorted_sides(&spec.board.cells), FxHashSet::default());
    spec.pieces.iter().filter(|piece| piece.supply.is_some_and(|supply| supply.most > 0)).any(|piece| {
        let ShapeSpec::Cells(list) = &piece.shape else { return false };
        let colours =
            BTreeMap::from_iter(piece.colours.iter().map(|&(written, colour)| (written.cell, colour)));
        let shape = Shape::coloured(
            grid,
            list.cells.iter().map(|cell| (*cell, colours.get(cell).copied())).collect(),
        );
        let may_fit =
            !grid.has_boxes() || sorted_sides(&list.cells).iter().zip(room).all(|(&own, room)| own <= room);
        may_fit && !seen.insert(shape.canonical(grid, Moves::Rotate))
    })
}

/// Where it can, it says `maxHoles` without a rule, which would keep some engines from the puzzle.
fn limit_holes(spec: &mut PuzzleSpec, imported: &mut Imported, least_volume: usize) {
    let (cells, optional) = (spec.board.cells.len(), spec.optional.len());
    let rules_out = |&most: &u32| (most as usize) < optional.min(cells.saturating_sub(least_volume));
    let Some(most) = imported.most_holes.filter(rules_out) else { return };
    if most > 0 && optional < cells {
        spec.rules.insert(max_holes::KEY.to_owned(), most.into());
        return;
    }
    let variable = spec.optional.drain(..).filter(|_| optional < cells);
    imported
        .filled
        .extend(variable.filter_map(|spot| if let Spot::Cell(it) = spot { Some(it.cell) } else { None }));
    imported.filled.sort_unstable();
    spec.gaps = Some(Supply { least: 0, most });
}
