//! Builds scenes from puzzles, tilings and pieces.

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_width::UnicodeWidthStr;

use super::colour::{self, Colour};
use super::markings::{Marking, Palette};
use super::marks;
use super::scene::{Numbering, Panel, Region, Role, Scene};
use super::seams::Seams;
use super::words::{self, printable};
use crate::lattice::{Cell, Grid, Shape};
use crate::model::{Piece, Placement, Puzzle, Tiling};
use crate::words::{Argument, message};

/// In columns. A longer label is cut short in its cell and given whole in a note.
const LONGEST_LABEL: usize = 9;
/// From so many on, two-cell pieces of one kind are coloured by the way that they lie.
const SMALLEST_MOSAIC: usize = 200;

pub(super) fn tiling(puzzle: &Puzzle, tiling: &Tiling) -> Scene {
    let composer = Composer::new(puzzle, &tiling.placements);
    let panel = composer.panel(&tiling.placements);
    let mut scene = composer.finish(vec![panel]);
    let total = puzzle
        .has_values()
        .then(|| message!(picture_total_value, value = puzzle.value_of(tiling).to_string()));
    scene.notes.splice(..0, total.map(Into::into));
    scene
}

pub(super) fn board(puzzle: &Puzzle) -> Scene {
    let given: Vec<Placement> = puzzle.given_placements().collect();
    let composer = Composer::new(puzzle, &given);
    let panel = Panel { numbering: Numbering::Everywhere, ..composer.panel(&given) };
    composer.finish(vec![panel])
}

pub(super) fn sheet(puzzle: &Puzzle, tilings: &[Tiling], first: usize) -> Scene {
    let mut composer = Composer::new(puzzle, tilings.iter().flat_map(|tiling| &tiling.placements));
    composer.letters_kinds &= has_lookalikes(puzzle);
    let numbered = |(tiling, number): (&Tiling, usize)| Panel {
        caption: Some(match puzzle.has_values() {
            true => {
                message!(picture_valued, name = number, value = puzzle.value_of(tiling).to_string()).into()
            }
            false => number.into(),
        }),
        ..composer.panel(&tiling.placements)
    };
    let panels = tilings.iter().zip(first..).map(numbered).collect();
    let mut scene = composer.finish(panels);
    if tilings.is_empty() {
        scene.notes = vec![message!(picture_without_tilings).into()];
    }
    scene
}

pub(super) fn pieces(grid: Grid, pieces: &[Piece]) -> Scene {
    let palette = Palette::new(pieces, []);
    let panel = |(kind, piece): (usize, &Piece)| {
        let name = Vec::from_iter(names_of(piece).map(printable)).join(", ");
        let caption = match piece.value() {
            0 => name.into(),
            value => message!(picture_valued, name, value = value.to_string()).into(),
        };
        Panel { caption: Some(caption), ..lone_piece(&piece.shape, kind, &palette) }
    };
    let notes = Vec::from_iter(pieces.is_empty().then(|| message!(picture_without_pieces).into()));
    Scene { notes, ..Scene::new(grid, pieces.iter().enumerate().map(panel).collect()) }
}

fn lone_piece(shape: &Shape, kind: usize, palette: &Palette) -> Panel {
    let (cells, fill) = (shape.in_corner(), Colour::of_kind(kind));
    let mut markings = FxHashMap::default();
    palette.mark_piece(&cells, shape.colours(), &mut markings);
    let (mark, fill) = if palette.is_empty() { ("■", fill) } else { ("x", fill.paled()) };
    let region = Region { cells, role: Role::Piece, fill, mark: mark.to_owned(), lettered: false };
    Panel { regions: vec![region], markings, ..Panel::default() }
}

/// Those that the user gave it.
fn names_of(piece: &Piece) -> impl Iterator<Item = &str> {
    let entries = piece.entries.iter().map(|(name, _)| &**name);
    entries.chain(piece.entries.is_empty().then(|| piece.name()))
}

/// Whether an outline may not tell all that matters about a piece.
pub(super) fn has_lookalikes(puzzle: &Puzzle) -> bool {
    !puzzle.has_plain_placements()
        || puzzle.pieces.iter().any(|piece| piece.entries.len() > 1 || piece.value() != 0)
}

/// What the panels of one puzzle share.
pub(super) struct Composer<'a> {
    puzzle: &'a Puzzle,
    /// A piece with several names is drawn as so many kinds.
    kinds: FxHashMap<&'a str, usize>,
    marks: Vec<String>,
    key: Vec<String>,
    /// What the pieces that are shown are worth.
    values: Vec<Argument>,
    palette: Palette,
    given: FxHashSet<&'a [Cell]>,
    /// Whether to letter even the pieces that their outlines alone make plain. Letters would crowd out labels.
    letters_kinds: bool,
}

impl<'a> Composer<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, shown: impl IntoIterator<Item = &'a Placement>) -> Self {
        let (mut kinds, mut names) = (FxHashMap::default(), Vec::new());
        let mut number = |name: &'a str| {
            *kinds.entry(name).or_insert_with(|| {
                names.push(name);
                names.len() - 1
            })
        };
        let worth = puzzle.pieces.iter().flat_map(|piece| names_of(piece).map(|name| (name, piece.value())));
        let worth = Vec::from_iter(worth.map(|(name, value)| (number(name), value)));
        // A caller may pass the tiling of another puzzle, whose pieces then get new numbers.
        let used: FxHashSet<usize> = shown.into_iter().map(|placement| number(placement.piece())).collect();
        let has_labels = !puzzle.labels.is_empty();
        let sides = marks::sides_of_squares(&puzzle.pieces).filter(|sides| sides.len() == names.len());
        let sides = sides.filter(|_| puzzle.grid.has_boxes() && !has_labels);
        let marks = sides.unwrap_or_else(|| marks::for_kinds(&names, has_labels));
        let several = names.len() > 1;
        let explained = (0..names.len())
            .filter(|&kind| several && used.contains(&kind) && !marks::speaks_for(&marks[kind], names[kind]));
        let key = explained.map(|kind| format!("{} = {}", marks[kind], printable(names[kind]))).collect();
        let valued = worth.into_iter().filter(|(kind, value)| *value != 0 && used.contains(kind));
        let values = valued.map(|(kind, value)| {
            message!(picture_piece_value, name = printable(names[kind]), value = value.to_string()).into()
        });
        Self {
            puzzle,
            kinds,
            key,
            values: values.collect(),
            marks,
            palette: Palette::new(&puzzle.pieces, puzzle.colours.values().copied()),
            given: puzzle.given().iter().map(|given| &given.cells[..]).collect(),
            letters_kinds: several && (!has_labels || has_lookalikes(puzzle)),
        }
    }

    /// A piece by itself, with the colour and the letter that its name has in tilings.
    #[cfg(feature = "pdf")]
    pub(super) fn loose(&self, name: &str, shape: &Shape) -> Panel {
        let kind = self.kinds[name];
        let mut panel = lone_piece(shape, kind, &self.palette);
        panel.regions[0].mark = self.marks[kind].clone();
        panel.regions[0].lettered = self.marks.len() > 1 && has_lookalikes(self.puzzle);
        panel
    }

    fn panel(&self, placements: &[Placement]) -> Panel {
        let board = &self.puzzle.board;
        let grid = self.puzzle.grid;
        let is_mosaic = placements.len() >= SMALLEST_MOSAIC
            && self.marks.len() == 1
            && !grid.is_solid()
            && self.puzzle.has_plain_placements()
            && placements
                .iter()
                .all(|placement| placement.cells.len() == 2 && grid.connects(&placement.cells));
        let regions = self.regions(placements, is_mosaic);
        let (markings, seams) = (self.markings(placements), Seams::new(self.puzzle.wrap, placements));
        let mut panel =
            Panel { numbering: Numbering::InText, is_mosaic, regions, markings, seams, ..Panel::default() };
        let mut covered = vec![false; board.cells().len()];
        panel.cells().filter_map(|cell| board.number(cell)).for_each(|number| covered[number] = true);
        let uncovered = (0..covered.len()).filter(|&number| !covered[number]);
        let cell = |number: usize| board.cells()[number];
        panel.optional = uncovered.clone().filter(|&number| board.is_optional(number)).map(cell).collect();
        let cells: Vec<Cell> = uncovered.map(cell).collect();
        // A cell that was taken off by its label, as a calendar's date is, still shows it.
        let is_removed = |cell: &Cell| board.number(*cell).is_none();
        let showing = self
            .puzzle
            .labels
            .iter()
            .filter(|(_, cell)| is_removed(cell) || cells.binary_search(cell).is_ok());
        panel.labels = showing.map(|(label, cell)| (*cell, shortened(printable(label)))).collect();
        panel.regions.extend(Region::of_holes(panel.labels.keys().copied().filter(is_removed).collect()));
        if !cells.is_empty() {
            let (role, fill) = (Role::Uncovered, Colour::UNCOVERED);
            panel.regions.push(Region { cells, role, fill, mark: "·".to_owned(), lettered: false });
        }
        panel
    }

    fn markings(&self, placements: &[Placement]) -> FxHashMap<Cell, Marking> {
        let mut markings = FxHashMap::<_, Marking>::default();
        for (&cell, &letter) in &self.puzzle.colours {
            markings.entry(cell).or_default().under = Some(self.palette.swatch(letter));
        }
        for (&cell, &value) in &self.puzzle.values {
            markings.entry(cell).or_default().value = value;
        }
        for placement in placements {
            self.palette.mark_piece(&placement.cells, placement.colours().unwrap_or_default(), &mut markings);
        }
        markings
    }

    fn regions(&self, placements: &[Placement], is_mosaic: bool) -> Vec<Region> {
        let grid = self.puzzle.grid;
        let several = self.marks.len() > 1;
        let kinds: Vec<usize> = placements.iter().map(|placement| self.kinds[placement.piece()]).collect();
        let hues: Vec<_> = kinds.iter().map(|&kind| several.then_some(kind)).collect();
        let fills = if is_mosaic {
            colour::by_direction(grid, placements)
        } else {
            colour::assign(self.puzzle, placements, &hues)
        };
        let (mut copies, mut seen) = (FxHashMap::<_, usize>::default(), FxHashMap::<_, usize>::default());
        kinds.iter().for_each(|&kind| *copies.entry(kind).or_default() += 1);

        let region = |((placement, kind), fill): ((&Placement, usize), Colour)| {
            let cells = placement.cells.clone();
            // No one outline holds such a piece, so its mark must tell it from the other copies.
            let scattered = grid.is_solid() || placement.unrolled().is_some() || !grid.connects(&cells);
            let mut mark = self.marks[kind].clone();
            if scattered && copies[&kind] > 1 || placement.unrolled().is_some() {
                let copy = marks::letters(*seen.entry(kind).and_modify(|seen| *seen += 1).or_default());
                mark = if several || self.puzzle.wrap.is_some() { mark + &copy.to_lowercase() } else { copy };
            }
            let role = if self.given.contains(&cells[..]) { Role::Given } else { Role::Piece };
            let fill = if self.palette.is_empty() { fill } else { fill.paled() };
            Region { cells, role, fill, mark, lettered: scattered || self.letters_kinds }
        };
        placements.iter().zip(kinds).zip(fills).map(region).collect()
    }

    fn finish(self, panels: Vec<Panel>) -> Scene {
        let Puzzle { grid, title, labels, .. } = self.puzzle;
        let showing: FxHashSet<&Cell> = panels.iter().flat_map(|panel| panel.labels.keys()).collect();
        let notes = labels
            .iter()
            .map(|(label, cell)| (printable(label), cell))
            .filter(|(label, cell)| label.width() > LONGEST_LABEL && showing.contains(cell))
            .map(|(label, &cell)| format!("{}: {label}", grid.spell(cell)).into())
            .chain(self.values)
            .collect();
        Scene { title: title.as_deref().map(printable), notes, key: self.key, ..Scene::new(*grid, panels) }
    }
}

fn shortened(label: String) -> String {
    if label.width() <= LONGEST_LABEL {
        return label;
    }
    format!("{}…", words::split(&label, LONGEST_LABEL - 1)[0])
}
