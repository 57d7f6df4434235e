//! Turns a tree into the steps that `check` reads, and into a paragraph and a sketch for each case.

use std::collections::BTreeSet;

use super::Tree;
use super::position::{DeadEnd, Game, Need, Position};
use crate::budget::{Flow, Halt, WorkClock};
use crate::engines::weights::listed;
use crate::error::Error;
use crate::lattice::Cell;
use crate::model::proof::{self, Evidence, Paint, Sketch, Step, Way};
use crate::model::{Items, Proof, Puzzle, Rule, Supply};
use crate::sorting::Arrange;
use crate::words::{Argument, Message, message};

struct Story<'a, 'c> {
    game: &'a Game<'a>,
    /// The rules that have items, each with the need of its first.
    rules: Vec<(Need, &'a dyn Rule, Box<dyn Items>)>,
    steps: Vec<Step>,
    paragraphs: Vec<Message>,
    sketches: Vec<Sketch>,
    /// The need at the first fork, and its number of ways.
    first_fork: Option<(Message, usize)>,
    difficulty: usize,
    clock: &'a mut WorkClock<'c>,
}

/// More forced steps in a row than this share one sentence.
const SHORT_RUN: usize = 3;

/// A need as it is saved, as it is said with a verb and with a noun, and the cells that it is about.
struct Named(proof::Need, [Message; 2], Vec<Cell>);

/// The proof has yet to be checked.
pub(super) fn tell<'a>(game: &'a Game<'a>, tree: Tree, clock: &'a mut WorkClock) -> Flow<Proof> {
    let (puzzle, start) = (game.board.puzzle, game.start(clock)?);
    let tree = tree.trimmed(&start, clock)?;
    let (mut rules, mut first) = (Vec::new(), game.cover().cell_count + puzzle.pieces.len() + 2);
    for (rule, items) in puzzle.rules.iter().filter_map(|rule| Some((&**rule, rule.items(puzzle)?))) {
        let count = items.supplies().len();
        rules.push((first, rule, items));
        first += count;
    }
    let rules_to_mind = puzzle.rules.iter().map(|rule| message!(proof_cases_rule, rule = rule.instruction()));
    let paragraphs = rules_to_mind.chain(supply_to_mind(puzzle)).collect();
    let (steps, sketches, first_fork, difficulty) = Default::default();
    let mut story = Story { game, rules, steps, paragraphs, sketches, first_fork, difficulty, clock };
    story.case(start, &tree, Some(""), Vec::new())?;
    let (need, cases) = story.first_fork.unwrap_or((message!(verbatim, text = ""), 0));
    story.paragraphs.push(message!(proof_cases_end, cases));
    let evidence = Evidence { cases: Some(story.steps), ..Evidence::none(puzzle.grid) };
    let proof = Proof::new(evidence, message!(proof_reason_cases, cases, need), story.paragraphs);
    Ok(proof.rated(story.difficulty, story.sketches))
}

fn supply_to_mind(puzzle: &Puzzle) -> Option<Message> {
    let (area, stock) = puzzle.open_stock();
    let can_run_out = |&(size, supply): &(usize, Supply)| (1..area / size).contains(&(supply.most as usize));
    let limited = match (stock[..puzzle.pieces.len()].iter().any(can_run_out), can_run_out(&(1, puzzle.gaps)))
    {
        (false, false) => return None,
        (true, false) => "pieces",
        (false, true) => "gaps",
        (true, true) => "both",
    };
    Some(message!(proof_cases_supply, limited))
}

impl Story<'_, '_> {
    /// Follows one case to its dead end or its fork, and on into the cases of that fork. `said` starts its paragraph.
    /// A case with no `name` is like an earlier one, so it is saved but not told.
    fn case(
        &mut self,
        mut position: Position,
        mut tree: &Tree,
        name: Option<&str>,
        mut said: Vec<Message>,
    ) -> Flow {
        let (mut sentences, mut clauses) = (Vec::new(), Vec::new());
        let end = loop {
            if let Some(dead_end) = position.dead_end(self.clock)? {
                break Err(dead_end);
            }
            let need = position.need_with(&tree.ways());
            let need =
                need.ok_or_else(|| Halt::Failed(Error::internal("a step of a proof meets no need")))?;
            let [(laid, then)] = &tree.0[..] else { break Ok(need) };
            let (Named(saved, [need, spot], _), (way, letter, cell)) =
                (self.named(&position, need), self.laying(&position, *laid));
            clauses.push(message!(proof_forces, spot, way, letter = letter.clone(), cell = cell.clone()));
            let way = if way == "empty" && matches!(saved, proof::Need::Cell(_)) { "same" } else { way };
            sentences.push(message!(proof_forced, need, way, letter, cell));
            self.steps.push(Step { need: saved, ways: vec![self.way(*laid)] });
            (position, tree) = (position.after(*laid, self.clock)?, then);
        };
        if clauses.len() > SHORT_RUN {
            self.difficulty += name.map_or(0, |_| clauses.len() - 1);
            sentences = vec![message!(proof_forced_run, steps = listed(clauses, "semicolon"))];
        }
        said.extend(sentences);
        let need = match end {
            Ok(need) => need,
            Err(dead_end) => {
                self.close(&position, dead_end, name, said);
                return Ok(());
            }
        };
        let (cover, mut cases) = (self.game.cover(), Vec::from_iter(&tree.0));
        cases.arrange_by_key(|&&(way, _)| (cover.cells(way).len() == 1, cover.cells(way), cover.uses(way)));
        let (ways, Named(saved, [need, _], cells)) =
            (Vec::from_iter(cases.iter().map(|case| case.0)), self.named(&position, need));
        self.steps.push(Step { need: saved, ways: ways.iter().map(|&way| self.way(way)).collect() });
        let number = |case: usize| match name {
            None | Some("") => (case + 1).to_string(),
            Some(name) => format!("{name}.{}", case + 1),
        };
        let (count, marked) = (ways.len(), cells.len());
        self.first_fork.get_or_insert_with(|| (need.clone(), count));
        said.push(message!(
            proof_cases_split,
            count,
            need,
            marked,
            first = number(0),
            last = number(count - 1)
        ));
        self.show(&position, name, said, &cells, "*");
        for (case, (&(way, ref then), likeness)) in
            cases.into_iter().zip(position.likenesses(&ways)).enumerate()
        {
            let (next, own) = (position.after(way, self.clock)?, number(case));
            let own = name.map(|_| own.as_str());
            if let Some((earlier, _)) = likeness {
                let has_slides = self.game.board.puzzle.rules.iter().any(|rule| !rule.only_takes_away());
                let moved = if has_slides { "slid" } else { "turned" };
                let again = message!(proof_case_again, case = number(case), other = number(earlier), moved);
                self.show(&next, own, vec![again], &[], "");
                self.case(next, then, None, Vec::new())?;
            } else {
                let (way, letter, cell) = self.laying(&position, way);
                self.case(
                    next,
                    then,
                    own,
                    vec![message!(proof_case, case = number(case), way, letter, cell)],
                )?;
            }
        }
        Ok(())
    }

    fn close(&mut self, position: &Position, dead_end: DeadEnd, name: Option<&str>, mut said: Vec<Message>) {
        let when = if position.laid.is_empty() { "start" } else { "later" };
        let (need, sentence, cells) = match dead_end {
            DeadEnd::NoWay(need) => {
                let Named(saved, [need, _], cells) = self.named(position, need);
                (saved, message!(proof_no_way, when, need, marked = cells.len()), cells)
            }
            DeadEnd::Pocket(cells) => {
                let cells = Vec::from_iter(cells.into_iter().map(|cell| self.game.board.site(cell)));
                (proof::Need::Pocket(cells[0]), message!(proof_pocket, when, area = cells.len()), cells)
            }
        };
        self.steps.push(Step { need, ways: Vec::new() });
        said.push(sentence);
        self.show(position, name, said, &cells, "!");
    }

    /// Adds the paragraph and the sketch of a case that has a name.
    fn show(
        &mut self,
        position: &Position,
        name: Option<&str>,
        said: Vec<Message>,
        marked: &[Cell],
        mark: &str,
    ) {
        let Some(case) = name else { return };
        self.difficulty += said.len();
        self.paragraphs.extend(said.into_iter().reduce(|first, then| message!(proof_sentences, first, then)));
        let (mut patches, mut labels, mut pieces) = (Vec::new(), Vec::new(), 0..);
        let mut bare = BTreeSet::from_iter(marked.iter().copied());
        for &laid in &position.laid {
            let Way { piece, cells } = self.way(laid);
            let earlier = piece.and_then(|_| pieces.next());
            let label = earlier.map_or(String::new(), Paint::letter) + mark;
            labels.extend(cells.iter().filter(|cell| bare.remove(*cell)).map(|&cell| (cell, label.clone())));
            patches.push((earlier.map_or(Paint::Empty, Paint::Piece), cells));
        }
        labels.extend(bare.iter().map(|&cell| (cell, mark.to_owned())));
        let paint = if mark == "!" { Paint::Trouble } else { Paint::Fork };
        patches.extend((!bare.is_empty()).then(|| (paint, Vec::from_iter(bare))));
        let stage = match (case, mark) {
            ("", "*") => "start",
            ("", _) => "only",
            _ => "case",
        };
        self.sketches.push(Sketch {
            caption: message!(proof_case_caption, stage, case),
            is_on_board: true,
            patches,
            labels,
        });
    }

    fn way(&self, placement: u32) -> Way {
        let board = self.game.board;
        Way {
            piece: board.piece(placement).map(|piece| board.puzzle.pieces[piece].name().to_owned()),
            cells: board.cover.cells(placement).iter().map(|&cell| board.site(cell)).collect(),
        }
    }

    /// Whether a way is a `piece` or stays `empty`, what the next piece is called, and the way's first cell.
    fn laying(&self, position: &Position, way: u32) -> (&'static str, Argument, String) {
        let board = self.game.board;
        let earlier = position.laid.iter().filter(|&&laid| board.piece(laid).is_some()).count();
        let cell = board.puzzle.grid.spell(board.site(board.cover.cells(way)[0]));
        let (letter, pieces) = (Paint::letter(earlier), &board.puzzle.pieces);
        match board.piece(way) {
            Some(piece) if pieces.len() > 1 => {
                ("piece", message!(proof_letter, letter, name = pieces[piece].name()).into(), cell)
            }
            Some(_) => ("piece", letter.into(), cell),
            None => ("empty", letter.into(), cell),
        }
    }

    fn named(&self, position: &Position, need: Need) -> Named {
        let (board, puzzle) = (self.game.board, self.game.board.puzzle);
        let said = |sort: &str, first: &str, last: &str| {
            [message!(proof_need, sort, first, last), message!(proof_spot, sort, first, last)]
        };
        let Some(item) = need.checked_sub(board.cover.cell_count) else {
            let (cell, bounds) = (board.site(need as u32), puzzle.board.bounds());
            let is_corner = puzzle.grid.has_boxes()
                && puzzle.rules.iter().all(|rule| rule.only_takes_away())
                && (0..3).all(|axis| [bounds.low[axis], bounds.high[axis]].contains(&cell[axis]));
            let sort = if is_corner { "corner" } else { "cell" };
            return Named(proof::Need::Cell(cell), said(sort, &puzzle.grid.spell(cell), ""), vec![cell]);
        };
        if let Some(piece) = puzzle.pieces.get(item) {
            let is_another =
                position.times_met(need) > 0 || puzzle.given().iter().any(|given| given.piece == item);
            let need = said(if is_another { "copy" } else { "piece" }, piece.name(), "");
            return Named(proof::Need::Piece(piece.name().to_owned()), need, Vec::new());
        }
        let Some((first, rule, items)) = self.rules.iter().rfind(|(first, ..)| *first <= need) else {
            return Named(proof::Need::Rule(proof::Need::GAPS.to_owned()), said("gaps", "", ""), Vec::new());
        };
        let spots = self.spots(&**items, (need - first) as u32);
        let cells = Vec::from_iter(BTreeSet::from_iter(spots.iter().flatten().copied()));
        // Two cells with the line between them, or else two opposite corners.
        let ends = spots.first().filter(|_| rule.key() == crate::model::fault_free::KEY).unwrap_or(&cells);
        let [first, last] =
            [ends.first(), ends.last()].map(|end| end.map_or(String::new(), |&end| puzzle.grid.spell(end)));
        let sort = if cells.is_empty() { "other" } else { rule.key() };
        Named(proof::Need::Rule(rule.key().to_owned()), said(sort, &first, &last), cells)
    }

    /// Where a rule's item is: the single cells on which a piece would use it, or else the pairs of neighbours.
    fn spots(&self, items: &dyn Items, item: u32) -> Vec<Vec<Cell>> {
        let puzzle = self.game.board.puzzle;
        let uses = |cells: &Vec<Cell>| {
            let mut is_used = false;
            // No piece has this number, so only the cells can count.
            items.used_by(Some(puzzle.pieces.len()), cells, &mut |used| is_used |= used == item);
            is_used
        };
        let singles = Vec::from_iter(puzzle.cells().iter().map(|&cell| vec![cell]).filter(uses));
        if !singles.is_empty() {
            return singles;
        }
        let pairs = puzzle
            .cells()
            .iter()
            .flat_map(|&cell| puzzle.grid.neighbours(cell).map(move |next| vec![cell, next]));
        let at_home =
            pairs.filter(uses).map(|pair| Vec::from_iter(pair.into_iter().map(|cell| puzzle.home(cell))));
        at_home.filter(|pair| puzzle.board.number(pair[1]).is_some()).collect()
    }
}
