//! Lays out a worksheet.

use super::flow::{Flow, MARGIN};
use super::{Exercise, Paper, Worksheet};
use crate::draw::colour::Colour;
use crate::draw::figure::{self, Figure};
use crate::draw::frame::Frame;
use crate::draw::page::{POINTS_PER_MILLIMETRE, Page};
use crate::draw::pdf::{self, Fonts};
use crate::draw::scene::{Numbering, Scene};
use crate::draw::typesetter::Typesetter;
use crate::draw::{compose, words};
use crate::error::{Error, Result};
use crate::lattice::{Grid, Layout, Moves};
use crate::model::{Piece, Puzzle};
use crate::{limits, verify};

/// In millimetres. Unless a size is asked for, it is the largest of the first range at which a puzzle
/// takes one page, or else at which its board fits.
const HANDY_CELLS: std::ops::RangeInclusive<u32> = 10..=20;
const SMALLEST_CELL: u32 = 2;
const ANSWER_CELL: f64 = 8.0;

pub(super) fn document(sheet: &Worksheet) -> Result<Vec<u8>> {
    let first = sheet.exercises.first().ok_or_else(|| Error::input("a worksheet needs a puzzle"))?;
    if sheet.cell_size.is_some_and(|size| !(f64::from(SMALLEST_CELL)..=200.0).contains(&size)) {
        return Err(Error::input(format!("the size of a cell must be from {SMALLEST_CELL} to 200 mm")));
    }
    let fonts = Fonts::new(Typesetter::default())?;
    let paper = match sheet.paper {
        Paper::A4 => [210.0, 297.0],
        Paper::Letter => [215.9, 279.4],
    };
    let setter = Setter { sheet, paper: paper.map(|side| side * POINTS_PER_MILLIMETRE), fonts: &fonts };
    let mut pages = Vec::new();
    for (exercise, number) in sheet.exercises.iter().zip(1..) {
        if let Some(flaw) = verify::first_flaw(&exercise.puzzle, &exercise.tiling) {
            return Err(Error::input(format!("the answer to puzzle {number} is no tiling of it: {flaw}")));
        }
        pages.extend(setter.puzzle(exercise, number)?);
        if pages.len() > limits::WORKSHEET_PAGES {
            return Err(Error::input(format!("a worksheet has at most {} pages", limits::WORKSHEET_PAGES)));
        }
    }
    pages.extend(setter.answers());
    let title = first.puzzle.title.as_deref().map_or("Tiling puzzles".to_owned(), words::printable);
    pdf::document(Some(&title), &pages, fonts)
}

struct Setter<'a> {
    sheet: &'a Worksheet,
    paper: [f64; 2],
    fonts: &'a Fonts,
}

impl Setter<'_> {
    fn figure(mut scene: Scene) -> Figure {
        (scene.title, scene.key) = (None, Vec::new());
        for panel in &mut scene.panels {
            panel.numbering = Numbering::Nowhere;
            panel.regions.iter_mut().for_each(|region| region.lettered &= scene.grid.is_solid());
        }
        let notes = scene.notes.iter().map(String::as_str).collect();
        Figure::with_notes(&scene, notes, |_| true)
    }

    fn puzzle(&self, exercise: &Exercise, number: usize) -> Result<Vec<Page>> {
        let (grid, [short, long]) = (exercise.puzzle.grid, self.paper);
        if rule_of_moves(&exercise.puzzle).is_none() {
            return Err(Error::input("a one-sided family beside pieces that flip cannot go on a worksheet"));
        }
        let board = compose::board(&exercise.puzzle);
        let mut panels =
            board.panels.iter().cloned().chain(compose::pieces(grid, &exercise.puzzle.pieces).panels);
        if panels.any(|panel| Frame::around(grid, &panel).has_breaks()) {
            return Err(Error::input(
                "the parts of the board or of a piece lie too far apart for a worksheet",
            ));
        }
        let (board, pieces) = (Self::figure(board), Self::loose_pieces(exercise));
        let fits = |cell: f64, paper: [f64; 2]| {
            let fits = |figure: &Figure, axis: usize| {
                (figure.size[axis] - 2 * figure::MARGIN) as f64 * scale(grid, cell)[axis]
                    <= paper[axis] - 2.0 * MARGIN
            };
            pieces.iter().chain([&board]).all(|figure| fits(figure, 0) && fits(figure, 1))
        };
        let paper_for =
            |cell: f64| [[short, long], [long, short]].into_iter().find(|&paper| fits(cell, paper));
        let largest =
            |most: u32| (SMALLEST_CELL..=most).rev().map(f64::from).find(|&cell| paper_for(cell).is_some());
        let set = |cell: f64| Some(self.set(exercise, number, &board, &pieces, cell, paper_for(cell)?));
        let pages = match self.sheet.cell_size {
            Some(cell) => set(cell),
            None => {
                let on_one_page = |cell: u32| set(cell.into()).filter(|pages| pages.len() == 1);
                HANDY_CELLS.rev().find_map(on_one_page).or_else(|| set(largest(*HANDY_CELLS.start())?))
            }
        };
        pages.ok_or_else(|| {
            Error::input(match largest(200) {
                Some(cell) => {
                    format!("at that size the board does not fit on the paper; cells of {cell} mm would")
                }
                None => format!("the board does not fit on the paper, even with cells of {SMALLEST_CELL} mm"),
            })
        })
    }

    fn set(
        &self,
        exercise: &Exercise,
        number: usize,
        board: &Figure,
        pieces: &[Figure],
        cell: f64,
        paper: [f64; 2],
    ) -> Vec<Page> {
        let (puzzle, mut flow) = (&exercise.puzzle, Flow::new(paper, self.fonts));
        let scale = scale(puzzle.grid, cell);
        let sized = |figure: &Figure| (Figure { outline_width: 1.0 / scale[0], ..figure.clone() }, scale);
        let overlap = figure::MARGIN as f64 * scale[1];
        let introduce = |flow: &mut Flow| {
            flow.header("Name ______________________________");
            flow.paragraph(&self.heading(exercise, number), 20.0, Colour::INK);
            flow.paragraph(&instructions(exercise), 11.0, Colour::INK);
            if self.sheet.cell_size.is_some() {
                flow.paragraph(
                    &format!("Print at actual size for cells of {cell} mm."),
                    9.0,
                    Colour::FAINT_INK,
                );
            }
            flow.skip(8.0);
        };
        introduce(&mut flow);
        flow.rows([sized(board)], overlap);
        if flow.pages.len() > 1 {
            // The board needs a page to itself, so the words go with the pieces.
            flow = Flow::new(paper, self.fonts);
            flow.header(&format!("Puzzle {number}"));
            flow.rows([sized(board)], overlap);
            flow.keep_together(f64::INFINITY);
            introduce(&mut flow);
        }
        if let Some(first) = pieces.first() {
            flow.skip(8.0);
            flow.keep_together(24.0 + first.size[1] as f64 * scale[1] - overlap);
            flow.paragraph(
                if puzzle.grid.is_solid() { "The pieces" } else { "Pieces to cut out" },
                13.0,
                Colour::INK,
            );
            flow.rows(pieces.iter().map(sized), overlap);
        }
        flow.pages
    }

    fn heading(&self, exercise: &Exercise, number: usize) -> String {
        match (exercise.puzzle.title.as_deref().map(words::printable), self.sheet.exercises.len()) {
            (Some(title), 1) => title,
            (Some(title), _) => format!("{number}. {title}"),
            (None, 1) => "A tiling puzzle".to_owned(),
            (None, _) => format!("Puzzle {number}"),
        }
    }

    /// The tallest first, so that rows waste little paper. How a piece lies tells nothing of the answer.
    fn loose_pieces(Exercise { puzzle, tiling, .. }: &Exercise) -> Vec<Figure> {
        let mut figures = Vec::new();
        for (kind, piece) in puzzle.pieces.iter().enumerate() {
            let used = tiling.placements.iter().filter(|placement| placement.piece == piece.name).count();
            let given = puzzle.given().iter().filter(|given| given.piece == kind).count();
            let lying = piece.orientations.iter().filter(|_| used > given).map(|shape| {
                let mut scene =
                    compose::pieces(puzzle.grid, &[Piece { shape: shape.clone(), ..piece.clone() }]);
                (scene.panels[0].caption, scene.panels[0].regions[0].fill) = (None, Colour::of_kind(kind));
                Self::figure(scene)
            });
            let flattest = lying.min_by_key(|figure| (figure.size[1], figure.size[0]));
            figures.extend(flattest.into_iter().flat_map(|figure| vec![figure; used - given]));
        }
        figures.sort_by_key(|figure| std::cmp::Reverse(figure.size[1]));
        figures
    }

    fn answers(&self) -> Vec<Page> {
        let mut flow = Flow::new(self.paper, self.fonts);
        let is_set = self.sheet.exercises.len() > 1;
        flow.paragraph(if is_set { "Answers" } else { "Answer" }, 20.0, Colour::INK);
        let room = flow.room();
        let answer = |(exercise, number): (&Exercise, usize)| {
            let mut scene = compose::tiling(&exercise.puzzle, &exercise.tiling);
            scene.panels[0].caption = is_set.then(|| format!("Puzzle {number}"));
            let figure = Self::figure(scene);
            let wanted = scale(exercise.puzzle.grid, if is_set { ANSWER_CELL } else { 1.5 * ANSWER_CELL })[0];
            let scale = (0..2).map(|axis| room[axis] / figure.size[axis] as f64).fold(wanted, f64::min);
            (figure, [scale; 2])
        };
        flow.rows(self.sheet.exercises.iter().zip(1..).map(answer), 0.0);
        flow.pages
    }
}

/// Points to the unit, across and down. A figure's rows of hexagons or triangles have a rounded height.
fn scale(grid: Grid, millimetres: f64) -> [f64; 2] {
    let &Layout { width, squared_spacing: [rows, columns, _], step, .. } = grid.layout();
    let column = millimetres * POINTS_PER_MILLIMETRE / f64::from(width);
    [column / step[0] as f64, column * (f64::from(rows) / f64::from(columns)).sqrt() / step[1] as f64]
}

/// `None` if no one rule holds for all the pieces.
fn rule_of_moves(puzzle: &Puzzle) -> Option<&'static str> {
    let rules: &[(Moves, &str)] = match (puzzle.moves, puzzle.grid) {
        (Moves::Fixed, _) => return Some("Slide them, but do not turn them."),
        (_, grid) if grid.is_solid() => &[
            (Moves::Rotate, "They may be turned in any way."),
            (Moves::Free, "They may be turned and mirrored."),
        ],
        _ => &[
            (Moves::Free, "They may be turned and flipped over."),
            (Moves::Rotate, "They may be turned, but not flipped over."),
        ],
    };
    let usable = puzzle.pieces.iter().filter(|piece| piece.supply.most > 0);
    let holds = |moves| usable.clone().all(|piece| piece.has_moves(puzzle.grid, moves));
    rules.iter().find(|&&(moves, _)| holds(moves)).map(|&(_, rule)| rule)
}

/// Without rings, the pieces to cut out settle how many cells stay empty. With them, it must be said.
fn rule_of_rings(puzzle: &Puzzle) -> Option<String> {
    let others = match (puzzle.gaps.least, puzzle.gaps.most) {
        (_, 0) => "none".to_owned(),
        (least, most) if least == most => format!("exactly {most}"),
        (0, most) if most as usize >= puzzle.cells().len() => "any number".to_owned(),
        (least, most) if most as usize >= puzzle.cells().len() => format!("at least {least}"),
        (least, most) => format!("from {least} to {most}"),
    };
    (puzzle.board.optional_count() > 0)
        .then(|| format!("A ringed cell may stay empty. Of the other cells, leave {others} empty."))
}

fn instructions(Exercise { puzzle, difficulty, .. }: &Exercise) -> String {
    let has_gaps = puzzle.gaps.most > 0 || puzzle.board.optional_count() > 0;
    let rule_of_rings = rule_of_rings(puzzle);
    let sentences = [
        Some(if has_gaps {
            "Fit all the pieces on the board."
        } else {
            "Cover the board with all the pieces."
        }),
        rule_of_moves(puzzle),
        puzzle.grid.is_solid().then_some("Solids are drawn layer by layer."),
        (!puzzle.given().is_empty()).then_some("The hatched pieces are already in place."),
        rule_of_rings.as_deref(),
    ];
    let rules = puzzle.rules.iter().map(|rule| rule.instruction().to_string());
    let sentences = Vec::from_iter(sentences.into_iter().flatten().map(String::from).chain(rules)).join(" ");
    difficulty.map_or(sentences.clone(), |difficulty| {
        format!("{sentences} There is just one way. Difficulty: {difficulty}.")
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PuzzleBuilder;

    #[test]
    fn with_rings_the_number_of_other_empty_cells_is_stated() {
        for (gaps, words) in [
            ("0", "none"),
            ("1", "exactly 1"),
            ("0..2", "from 0 to 2"),
            ("2+", "at least 2"),
            ("any", "any number"),
        ] {
            let puzzle = PuzzleBuilder::new().board("?xx/xxx").pieces("I2:any").gaps(gaps).build().unwrap();
            assert!(rule_of_rings(&puzzle).unwrap().ends_with(&format!("leave {words} empty.")), "{gaps}");
        }
    }

    #[test]
    fn the_rule_for_flipping_is_the_one_that_was_counted() {
        for (pieces, moves, words) in [
            ("L4:2", Moves::Free, "turned and flipped"),
            ("L4:2", Moves::Rotate, "not flipped"),
            ("one-sided-tetrominoes:any", Moves::Free, "not flipped"),
            ("one-sided-tetrominoes:any", Moves::Fixed, "do not turn"),
        ] {
            let puzzle = PuzzleBuilder::new().board("2x4").pieces(pieces).moves(moves).build().unwrap();
            assert!(rule_of_moves(&puzzle).unwrap().contains(words), "{pieces}");
        }
    }
}
