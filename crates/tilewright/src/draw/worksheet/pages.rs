//! Lays out a worksheet.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::flow::{Flow, MARGIN};
use super::instructions::{instructions, remarks};
use super::{Exercise, Paper, Worksheet};
use crate::draw::colour::Colour;
use crate::draw::compose::{self, Composer};
use crate::draw::figure::{self, Figure};
use crate::draw::frame::Frame;
use crate::draw::page::{POINTS_PER_MILLIMETRE, Page};
use crate::draw::pdf::{self, Fonts};
use crate::draw::scene::{Numbering, Scene};
use crate::draw::typesetter::Typesetter;
use crate::draw::words;
use crate::error::{Error, Result};
use crate::lattice::{Grid, Layout};
use crate::model::{Puzzle, by_name};
use crate::sorting::Arrange;
use crate::words::{Message, message};
use crate::{limits, verify};

/// In millimetres. Unless a size is asked for, it is the largest of the first range at which a puzzle
/// takes one page, or else at which its board fits.
const HANDY_CELLS: std::ops::RangeInclusive<u32> = 10..=20;
const SMALLEST_CELL: u32 = 2;
const LARGEST_CELL: u32 = 200;
const ANSWER_CELL: f64 = 8.0;

pub(super) fn document(sheet: &Worksheet) -> Result<Vec<u8>> {
    let first = sheet.exercises.first().ok_or_else(|| Error::input(message!(worksheet_empty)))?;
    if sheet
        .cell_size
        .is_some_and(|size| !(f64::from(SMALLEST_CELL)..=f64::from(LARGEST_CELL)).contains(&size))
    {
        return Err(Error::input(message!(
            worksheet_odd_cell_size,
            least = SMALLEST_CELL,
            most = LARGEST_CELL
        )));
    }
    let fonts = Fonts::new(Typesetter::default())?;
    let paper = match sheet.paper {
        Paper::A4 => [210.0, 297.0],
        Paper::Letter => [215.9, 279.4],
    };
    let setter = Setter { sheet, paper: paper.map(|side| side * POINTS_PER_MILLIMETRE), fonts: &fonts };
    let mut pages = Vec::new();
    for (exercise, number) in sheet.exercises.iter().zip(1_usize..) {
        if let Some(flaw) = verify::first_flaw(&exercise.puzzle, &exercise.tiling) {
            return Err(Error::input(message!(worksheet_wrong_answer, number, flaw)));
        }
        pages.extend(setter.puzzle(exercise, number)?);
        if pages.len() > limits::WORKSHEET_PAGES {
            return Err(Error::input(message!(worksheet_too_long, limit = limits::WORKSHEET_PAGES)));
        }
    }
    pages.extend(setter.answers());
    let title = first
        .puzzle
        .title
        .as_deref()
        .map_or_else(|| setter.say(&message!(worksheet_title)), words::printable);
    pdf::document(Some(&title), &pages, fonts)
}

struct Setter<'a> {
    sheet: &'a Worksheet,
    paper: [f64; 2],
    fonts: &'a Fonts,
}

impl Setter<'_> {
    fn say(&self, message: &Message) -> String {
        self.sheet.wording.say(message)
    }

    /// Flat pieces are lettered only where their outlines do not tell them apart.
    fn figure(&self, mut scene: Scene, puzzle: &Puzzle) -> Figure {
        (scene.title, scene.style, scene.wording) = (None, self.sheet.style, self.sheet.wording.clone());
        let (mut scene, needs_letters) = (scene.on_paper().into_owned(), compose::has_lookalikes(puzzle));
        scene.key.retain(|_| needs_letters);
        for panel in &mut scene.panels {
            panel.numbering = Numbering::Nowhere;
            panel
                .regions
                .iter_mut()
                .for_each(|region| region.lettered &= needs_letters || scene.grid.is_solid());
        }
        Figure::with_legend(&scene, Vec::new(), |_| true)
    }

    fn puzzle(&self, exercise: &Exercise, number: usize) -> Result<Vec<Page>> {
        let (grid, [short, long]) = (exercise.puzzle.grid, self.paper);
        let words =
            [self.heading(exercise, number), instructions(exercise)].map(|message| self.say(&message));
        let board = compose::board(&exercise.puzzle);
        let mut panels =
            board.panels.iter().cloned().chain(compose::pieces(grid, &exercise.puzzle.pieces).panels);
        if panels.any(|panel| Frame::around(grid, &panel).has_breaks()) {
            return Err(Error::input(message!(worksheet_far_apart)));
        }
        let (board, pieces) = (self.figure(board, &exercise.puzzle), self.loose_pieces(exercise));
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
        let set = |cell: f64| Some(self.set(grid, number, &words, (&board, &pieces), cell, paper_for(cell)?));
        let pages = match self.sheet.cell_size {
            Some(cell) => set(cell),
            None => {
                let on_one_page = |cell: u32| set(cell.into()).filter(|pages| pages.len() == 1);
                HANDY_CELLS.rev().find_map(on_one_page).or_else(|| set(largest(*HANDY_CELLS.start())?))
            }
        };
        pages.ok_or_else(|| {
            Error::input(match largest(LARGEST_CELL) {
                Some(cell) => {
                    message!(worksheet_cells_too_large, millimetres = cell.to_string())
                }
                None => message!(worksheet_board_too_large, millimetres = SMALLEST_CELL),
            })
        })
    }

    fn set(
        &self,
        grid: Grid,
        number: usize,
        [heading, instructions]: &[String; 2],
        (board, pieces): (&Figure, &[Figure]),
        cell: f64,
        paper: [f64; 2],
    ) -> Vec<Page> {
        let (scale, mut flow) = (scale(grid, cell), Flow::new(paper, self.fonts));
        let sized = |figure: &Figure| (Figure { outline_width: 1.0 / scale[0], ..figure.clone() }, scale);
        let overlap = figure::MARGIN as f64 * scale[1];
        let introduce = |flow: &mut Flow| {
            flow.header(&self.say(&message!(worksheet_name)));
            flow.paragraph(heading, 20.0, Colour::INK);
            flow.paragraph(instructions, 11.0, Colour::INK);
            if self.sheet.cell_size.is_some() {
                let advice = message!(worksheet_actual_size, millimetres = cell.to_string());
                flow.paragraph(&self.say(&advice), 9.0, Colour::FAINT_INK);
            }
            flow.skip(8.0);
        };
        introduce(&mut flow);
        flow.rows([sized(board)], overlap);
        if flow.pages.len() > 1 {
            // The board needs a page to itself, so the words go with the pieces.
            flow = Flow::new(paper, self.fonts);
            flow.header(&self.say(&message!(worksheet_puzzle, number)));
            flow.rows([sized(board)], overlap);
            flow.keep_together(f64::INFINITY);
            introduce(&mut flow);
        }
        if let Some(first) = pieces.first() {
            flow.skip(8.0);
            flow.keep_together(24.0 + first.size[1] as f64 * scale[1] - overlap);
            let heading = if grid.is_solid() {
                message!(worksheet_solid_pieces)
            } else {
                message!(worksheet_flat_pieces)
            };
            flow.paragraph(&self.say(&heading), 13.0, Colour::INK);
            flow.rows(pieces.iter().map(sized), overlap);
        }
        flow.pages
    }

    fn heading(&self, exercise: &Exercise, number: usize) -> Message {
        match (exercise.puzzle.title.as_deref().map(words::printable), self.sheet.exercises.len()) {
            (Some(text), 1) => message!(verbatim, text),
            (Some(title), _) => message!(worksheet_titled_puzzle, number, title),
            (None, 1) => message!(worksheet_one_puzzle),
            (None, _) => message!(worksheet_puzzle, number),
        }
    }

    /// The tallest first, so that rows waste little paper. How a piece lies tells nothing of the answer.
    fn loose_pieces(&self, Exercise { puzzle, tiling, .. }: &Exercise) -> Vec<Figure> {
        let (composer, pieces) = (Composer::new(puzzle, &tiling.placements), by_name(&puzzle.pieces));
        let given = FxHashSet::from_iter(puzzle.given().iter().map(|given| given.cells[0]));
        let (mut figures, mut copies) = (Vec::new(), BTreeMap::<_, usize>::new());
        for placement in tiling.placements.iter().filter(|placement| !given.contains(&placement.cells[0])) {
            *copies.entry((pieces[placement.piece()], placement.piece())).or_default() += 1;
        }
        for ((kind, name), copies) in copies {
            let piece = &puzzle.pieces[kind];
            let lying = piece.orientations.iter().map(|shape| {
                let scene = Scene::new(puzzle.grid, vec![composer.loose(name, shape)]);
                self.figure(Scene { notes: remarks(puzzle, piece, name), ..scene }, puzzle)
            });
            let flattest = lying.min_by_key(|figure| (figure.size[1], figure.size[0]));
            figures.extend(flattest.into_iter().flat_map(|figure| vec![figure; copies]));
        }
        figures.arrange_by_key(|figure| std::cmp::Reverse(figure.size[1]));
        figures
    }

    fn answers(&self) -> Vec<Page> {
        let mut flow = Flow::new(self.paper, self.fonts);
        let is_set = self.sheet.exercises.len() > 1;
        flow.paragraph(
            &self.say(&message!(worksheet_answers, count = self.sheet.exercises.len())),
            20.0,
            Colour::INK,
        );
        let room = flow.room();
        let answer = |(exercise, number): (&Exercise, usize)| {
            let mut scene = compose::tiling(&exercise.puzzle, &exercise.tiling);
            scene.panels[0].caption = is_set.then(|| message!(worksheet_puzzle, number).into());
            let figure = self.figure(scene, &exercise.puzzle);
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
