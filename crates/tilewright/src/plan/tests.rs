//! One corpus, on which every engine meets every goal that it accepts, against a brute force.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};

use fastrand::Rng;
use serde_json::json;

use super::Planner;
use crate::budget::{Budget, Meter};
use crate::cover::{Tally, Totals};
use crate::engines::{Best, Costs, ENGINES, Engine, Explanation, Goal, Outcome, Problem, Record, Stage};
use crate::formats::PuzzleBuilder;
use crate::lattice::{Cell, Motion};
use crate::model::{Piece, Placement, Puzzle, Rule, Supply, Tiling};
use crate::words::{Message, message};
use crate::{Symmetries, verify};

/// Enough for any complete engine on these puzzles.
const WORK: u64 = 300_000_000;

/// No piece lies across the middle of the top row. With `is_in_cover`, it says so by filtering placements.
#[derive(Debug)]
struct Seam {
    is_in_cover: bool,
}

impl Seam {
    fn is_crossed_by(cells: &[Cell]) -> bool {
        cells.contains(&[0, 1, 0]) && cells.contains(&[0, 2, 0])
    }
}

impl Rule for Seam {
    fn key(&self) -> &'static str {
        "seam"
    }

    fn name(&self) -> Message {
        message!(verbatim, text = "seam")
    }

    fn instruction(&self) -> Message {
        self.name()
    }

    fn allows(&self, puzzle: &Puzzle, _: usize, _: &crate::lattice::Shape, cells: &[u32]) -> bool {
        !self.is_in_cover
            || !Self::is_crossed_by(&Vec::from_iter(cells.iter().map(|&cell| puzzle.cells()[cell as usize])))
    }

    fn is_in_cover(&self) -> bool {
        self.is_in_cover
    }

    fn is_kept_by(&self, _: &Puzzle, motion: Motion) -> bool {
        Self::is_crossed_by(&motion.image(&[[0, 1, 0], [0, 2, 0]]))
    }

    fn flaw(&self, _: &Puzzle, tiling: &Tiling) -> Option<Message> {
        tiling.placements.iter().any(|placed| Self::is_crossed_by(&placed.cells)).then(|| self.name())
    }
}

/// Small boards with a few cells removed, under each rule.
fn corpus() -> Vec<Puzzle> {
    let kinds = [
        ("square", "4x4", "I2:any"),
        ("square", "3x4", "I2:any I1:0..2"),
        ("square", "3x5", "L3:any"),
        ("square", "4x6", "L3:any"),
        ("square", "4x4", "tetrominoes:any"),
        ("square", "3x4", "L3:1+ I2:any"),
        ("square", "3x4", "L3:1 I1:1 I2:any"),
        ("square", "4x6", "T4:any"),
        ("square", "5x6", "I2:any"),
        ("square", "4x5", "2x5:0..1 2x3:1 I3:any I1:0..2"),
        ("cube", "2x3x2", "I2:any"),
        ("cube", "2x3x2", "L3:any"),
        ("hex", "rhombus:3x4", "trihexes:any"),
        ("triangle", "hexagon:2", "lozenges:any"),
    ];
    let (mut random, mut corpus) = (Rng::with_seed(1), Vec::new());
    for (grid, board, pieces) in kinds {
        let read = |file: serde_json::Value| {
            PuzzleBuilder::new().read("corpus.json", file.to_string().as_bytes()).unwrap().build().unwrap()
        };
        let whole = read(json!({"grid": grid, "board": board, "pieces": pieces}));
        for variant in 0..6 {
            let cells = random.choose_multiple(whole.cells().iter(), [0, 0, 0, 2, 2, 3][variant]);
            let remove = Vec::from_iter(cells.into_iter().map(|cell| &cell[..whole.grid.dimensions()]));
            let fault_free = variant == 1 && grid != "hex";
            let mut puzzle = read(
                json!({"grid": grid, "board": board, "pieces": pieces, "remove": remove, "fault_free": fault_free}),
            );
            if variant == 2 {
                puzzle.rules.push(Arc::new(Seam { is_in_cover: true }));
            }
            corpus.push(puzzle);
        }
    }
    corpus
}

/// Lays every shape on the first empty cell, and keeps what the verifier passes.
fn brute_force(puzzle: &Puzzle) -> BTreeSet<Vec<Placement>> {
    fn fill(
        puzzle: &Puzzle,
        empty: &BTreeSet<Cell>,
        placed: &mut Vec<Placement>,
        found: &mut BTreeSet<Vec<Placement>>,
    ) {
        let Some(&first) = empty.first() else {
            let tiling = Tiling::new(puzzle.grid, placed.clone());
            found.extend(verify::first_flaw(puzzle, &tiling).is_none().then_some(tiling.placements));
            return;
        };
        let covered: usize = placed.iter().map(|placed| placed.cells.len()).sum();
        if puzzle.cells().len() - empty.len() - covered < puzzle.gaps.most as usize {
            fill(puzzle, &(empty - &[first].into()), placed, found);
        }
        for piece in &puzzle.pieces {
            for cells in piece.orientations.iter().map(|shape| BTreeSet::from_iter(shape.at(first))) {
                if cells.is_subset(empty) {
                    placed.push(Placement::new(piece.name.clone(), Vec::from_iter(cells.clone())));
                    fill(puzzle, &(empty - &cells), placed, found);
                    placed.pop();
                }
            }
        }
    }
    let mut found = BTreeSet::new();
    fill(puzzle, &puzzle.cells().iter().copied().collect(), &mut Vec::new(), &mut found);
    found
}

/// Lays every shape, and nothing, on the first undecided cell.
fn most_covered(
    puzzle: &Puzzle,
    undecided: BTreeSet<Cell>,
    spare: Vec<u32>,
    known: &mut BTreeMap<(BTreeSet<Cell>, Vec<u32>), usize>,
) -> usize {
    let Some(&first) = undecided.first() else { return 0 };
    let key = (undecided.clone(), spare.clone());
    if let Some(&most) = known.get(&key) {
        return most;
    }
    let mut most = most_covered(puzzle, &undecided - &[first].into(), spare.clone(), known);
    for (number, piece) in puzzle.pieces.iter().enumerate().filter(|&(number, _)| spare[number] > 0) {
        let mut rest = spare.clone();
        rest[number] -= u32::from(rest[number] != u32::MAX);
        let placements = piece.orientations.iter().map(|shape| BTreeSet::from_iter(shape.at(first)));
        for cells in placements.filter(|cells| cells.is_subset(&undecided)) {
            most = most.max(cells.len() + most_covered(puzzle, &undecided - &cells, rest.clone(), known));
        }
    }
    known.insert(key, most);
    most
}

/// The engines that take part in packing the puzzle. By itself each stays on its side of the fullest packing, and
/// together they find it.
fn packers(puzzle: &Puzzle) -> Vec<usize> {
    if !puzzle.rules.is_empty() {
        return Vec::new();
    }
    let puzzle = &puzzle.clone().into_packing(None).unwrap();
    let (cells, spare) =
        (puzzle.cells().iter().copied(), puzzle.pieces.iter().map(|piece| piece.supply.most));
    let most = most_covered(puzzle, cells.collect(), spare.collect(), &mut BTreeMap::new());
    let packing = puzzle.pack(&Budget::default()).unwrap();
    assert_eq!((packing.covered(), packing.bound()), (most, most), "{puzzle}");
    let meter = Meter::start(&Budget::default().with_threads(1));
    let takes_part = |&number: &usize| {
        let (problem, best) = (Problem::of_puzzle(puzzle, &meter), Mutex::new(Best::new(puzzle)));
        if ENGINES[number].offer(&problem, Goal::Pack(&best)).unwrap().is_empty() {
            return false;
        }
        let planner =
            Planner { engines: &ENGINES[number..=number], ..Planner::new(&problem).within(WORK / 30) };
        let outcome = planner.answer(Goal::Pack(&best)).unwrap();
        let best = best.lock().unwrap();
        assert_eq!(verify::first_flaw(puzzle, &best.tiling), None, "engine {number}: {puzzle}");
        assert!((best.covered..=best.bound.cells).contains(&most), "engine {number}: {puzzle}");
        assert_eq!(matches!(outcome, Outcome::Settled), best.is_settled());
        true
    };
    (0..ENGINES.len()).filter(takes_part).collect()
}

/// Costs with no pattern, of either sign. Those of the last variant are too large for narrow numbers.
fn costs(puzzle: &Puzzle, variant: usize) -> Costs<'_> {
    let unit = if variant == 3 { 1_000_003 } else { 1 };
    let of_piece = |piece: &Piece| if variant == 0 { 1 } else { unit * (piece.size().pow(3) % 7) as i64 - 2 };
    let of_cell = |cell: usize| if variant < 2 { 0 } else { unit * (cell * cell % 5) as i64 - 1 };
    Costs::new(puzzle, variant == 1, &of_piece, &of_cell)
}

/// The engines that look for the best tiling. By itself each stays on its side of it, and those on the cover find it.
fn improvers(puzzle: &Puzzle, expected: &BTreeSet<Vec<Placement>>, variant: usize) -> Vec<usize> {
    let (meter, all) = (Meter::start(&Budget::default().with_threads(1)), costs(puzzle, variant));
    let cost = |placements: &Vec<_>| all.of_tiling(&Tiling::new(puzzle.grid, placements.clone()));
    let least = expected.iter().map(cost).min().unwrap_or(i64::MAX);
    let takes_part = |&number: &usize| {
        let (problem, record) =
            (Problem::of_puzzle(puzzle, &meter), Record::new(costs(puzzle, variant), &meter));
        if problem.cover().unwrap().dead_cell().is_some()
            || ENGINES[number].offer(&problem, Goal::Best(&record)).unwrap().is_empty()
        {
            return false;
        }
        let planner = Planner { engines: &ENGINES[number..=number], ..Planner::new(&problem).within(WORK) };
        let outcome = planner.answer(Goal::Best(&record)).unwrap();
        assert!((record.bound()..=record.cost()).contains(&least), "engine {number}: {puzzle}");
        match outcome {
            Outcome::Impossible(_) => assert!(expected.is_empty(), "engine {number}: {puzzle}"),
            Outcome::Settled => assert_eq!(record.bound(), record.cost()),
            _ => assert_ne!(ENGINES[number].profile().stage, Stage::Cover, "engine {number}: {puzzle}"),
        }
        let tiling = record.incumbent().tiling.take();
        assert!(
            tiling.is_none_or(|tiling| expected.contains(&tiling.placements)),
            "engine {number}: {puzzle}"
        );
        true
    };
    (0..ENGINES.len()).filter(takes_part).collect()
}

#[test]
fn every_engine_keeps_to_its_side_of_the_best_tiling() {
    for mut puzzle in corpus() {
        // Gaps make the costs of cells matter.
        if puzzle.cells().len() <= 12 {
            puzzle.gaps = Supply { least: 0, most: 2 };
        }
        let expected = brute_force(&puzzle);
        (1..4).for_each(|variant| drop(improvers(&puzzle, &expected, variant)));
    }
}

/// The engines that look for the easiest proof. Each by itself finds none that is false.
fn explainers(puzzle: &Puzzle, has_tiling: bool) -> Vec<usize> {
    let meter = Meter::start(&Budget::default().with_threads(1));
    let takes_part = |&number: &usize| {
        let (problem, known) = (Problem::of_puzzle(puzzle, &meter), Mutex::new(Explanation::new(None)));
        if ENGINES[number].offer(&problem, Goal::Explain(&known)).unwrap().is_empty() {
            return false;
        }
        let planner = Planner { engines: &ENGINES[number..=number], ..Planner::new(&problem) };
        planner.answer(Goal::Explain(&known)).unwrap();
        let is_proved = known.into_inner().unwrap().easiest().is_some();
        assert!(!(is_proved && has_tiling), "engine {number}: {puzzle}");
        is_proved
    };
    (0..ENGINES.len()).filter(takes_part).collect()
}

/// The engines that count the strips whose section is the first column of the board.
fn strip_counters(puzzle: &Puzzle) -> Vec<usize> {
    let meter = Meter::start(&Budget::default().with_threads(1));
    let section =
        puzzle.on_board(puzzle.cells().iter().copied().filter(|cell| cell[1] == 0).collect()).unwrap();
    let takes_part = |&number: &usize| {
        let problem = Problem::of_puzzle(&section, &meter);
        let planner = Planner { engines: &ENGINES[number..=number], ..Planner::new(&problem) };
        let Some(mut strip) = planner.strip(1).unwrap() else { return false };
        for length in 1..=3 {
            let expected = brute_force(&section.slices(1, 0..length).unwrap()).len();
            assert_eq!(strip.term(length as usize).unwrap(), expected.into(), "length {length}: {section}");
        }
        true
    };
    (0..ENGINES.len()).filter(takes_part).collect()
}

fn goals(tally: &Tally) -> [(&'static str, Goal<'_>); 7] {
    [
        ("find", Goal::Find),
        ("refute", Goal::Refute),
        ("count", Goal::Count),
        ("count to", Goal::CountTo(2)),
        ("tally", Goal::Tally(tally)),
        ("list", Goal::List),
        ("sample", Goal::Sample { count: 5, seed: 1 }),
    ]
}

/// Returns whether the engine, all by itself, met the goal.
fn is_met(
    puzzle: &Puzzle,
    expected: &BTreeSet<Vec<Placement>>,
    engine: &'static dyn Engine,
    goal: Goal,
) -> bool {
    let meter = Meter::start(&Budget::default().with_threads(1));
    let (problem, engines, mut shown) = (Problem::of_puzzle(puzzle, &meter), [engine], Vec::new());
    if problem.cover().unwrap().dead_cell().is_some() || engine.offer(&problem, goal).unwrap().is_empty() {
        return false;
    }
    let work = if engine.profile().is_complete || !expected.is_empty() { WORK } else { WORK / 30 };
    let planner = Planner { engines: &engines, ..Planner::new(&problem).within(work) };
    let outcome = planner.show(goal, &mut |solution| {
        shown.push(problem.tiling(solution).unwrap().placements);
        Ok(())
    });
    match (outcome.unwrap(), goal) {
        (Outcome::Unknown, _) => {
            assert!(!engine.profile().is_complete, "{:?} gave up on {puzzle}", engine.profile().name);
            return false;
        }
        (Outcome::Impossible(_), _) => assert!(expected.is_empty(), "{puzzle}"),
        (Outcome::Tiling(tiling), Goal::Find) => assert!(expected.contains(&tiling.placements), "{puzzle}"),
        (Outcome::Count(count), Goal::Count) => assert_eq!(count, expected.len().into(), "{puzzle}"),
        (Outcome::Count(count), Goal::CountTo(enough)) => {
            let allowed = expected.len().min(enough as usize)..=expected.len();
            assert!(allowed.contains(&count.try_into().unwrap()), "{puzzle}");
        }
        (Outcome::Totals(totals), Goal::Tally(_)) => {
            let mut by_copies = Totals::new();
            for tiling in expected {
                let copies = tiling.iter().filter(|placed| placed.piece == puzzle.pieces[0].name).count();
                *by_copies.entry(vec![copies as u32]).or_default() += 1u8;
            }
            assert_eq!(totals, by_copies, "{puzzle}");
        }
        (Outcome::Shown, Goal::List) => {
            shown.sort();
            assert!(shown.iter().eq(expected), "{puzzle}");
        }
        (Outcome::Shown, Goal::Sample { count, .. }) => {
            assert!(
                shown.len() as u64 == count && shown.iter().all(|tiling| expected.contains(tiling)),
                "{puzzle}"
            );
        }
        _ => panic!("{:?} gave the wrong sort of outcome for {puzzle}", engine.profile().name),
    }
    true
}

#[test]
fn every_engine_meets_every_goal_that_it_accepts() {
    let (tally, mut met) = (Tally::Uses(vec![0]), BTreeMap::<&str, BTreeSet<usize>>::new());
    for puzzle in corpus() {
        let expected = brute_force(&puzzle);
        for (name, goal) in goals(&tally) {
            let engines =
                (0..ENGINES.len()).filter(|&number| is_met(&puzzle, &expected, ENGINES[number], goal));
            met.entry(name).or_default().extend(engines);
        }
        met.entry("best").or_default().extend(improvers(&puzzle, &expected, 0));
        met.entry("explain").or_default().extend(explainers(&puzzle, !expected.is_empty()));
        met.entry("strip").or_default().extend(strip_counters(&puzzle));
        met.entry("pack").or_default().extend(packers(&puzzle));
        let meter = Meter::start(&Budget::default());
        for engine in ENGINES.iter().map(|&engine| [engine]) {
            let problem = Problem::of_puzzle(&puzzle, &meter);
            if problem.cover().unwrap().dead_cell().is_none()
                && engine[0].profile().name.is_some()
                && !engine[0].offer(&problem, Goal::Shard { of: 3 }).unwrap().is_empty()
            {
                let planner = Planner { engines: &engine, ..Planner::new(&problem) };
                let parts = Vec::from_iter((0..3).map(|index| planner.count_shard(index, 3).unwrap().count));
                assert_eq!(super::Portion::total(parts.iter()), Some(expected.len().into()), "{puzzle}");
            }
        }
    }
    assert!(met.values().all(|engines| !engines.is_empty()), "{met:?}");
    // The weights that repeat wait for a board that is too large for a cover.
    let idle = (0..ENGINES.len()).filter(|number| !met.values().any(|engines| engines.contains(number)));
    assert_eq!(idle.count(), 1, "{met:?}");
}

#[test]
fn every_engine_declines_a_rule_that_it_does_not_know() {
    let (tally, meter) = (Tally::Uses(vec![0]), Meter::start(&Budget::default()));
    let mut has_offered = vec![false; ENGINES.len()];
    for plain in corpus() {
        let (mut ruled, best) = (plain.clone(), Mutex::new(Best::new(&plain)));
        ruled.rules.push(Arc::new(Seam { is_in_cover: false }));
        let (record, known) = (Record::new(costs(&plain, 0), &meter), Mutex::new(Explanation::new(None)));
        let more = [Goal::Pack(&best), Goal::Best(&record), Goal::Explain(&known), Goal::Strip { axis: 1 }];
        let (plain, ruled_problem) = (Problem::of_puzzle(&plain, &meter), Problem::of_puzzle(&ruled, &meter));
        if plain.cover().unwrap().dead_cell().is_some() {
            continue;
        }
        for (number, engine) in ENGINES.iter().enumerate() {
            for goal in goals(&tally).map(|(_, goal)| goal).into_iter().chain(more) {
                has_offered[number] |= !engine.offer(&plain, goal).unwrap().is_empty();
                assert!(
                    engine.offer(&ruled_problem, goal).unwrap().is_empty(),
                    "{:?}",
                    engine.profile().name
                );
            }
        }
        assert_eq!(ruled.count(&Budget::default()).unwrap_err().message().id(), "no_engine_applies");
    }
    assert!(!has_offered.contains(&false), "{has_offered:?}");
}

#[test]
fn a_rule_that_is_in_the_cover_reaches_every_question() {
    let mut puzzle = Puzzle::parse("4x4", "dominoes").unwrap();
    puzzle.rules.push(Arc::new(Seam { is_in_cover: true }));
    let (budget, expected) = (Budget::default(), brute_force(&puzzle));
    let mut listed = BTreeSet::new();
    let keep = |tiling: Tiling| {
        listed.insert(tiling.placements);
        std::ops::ControlFlow::Continue(())
    };
    puzzle.list(None, &budget, keep).unwrap();
    assert_eq!(listed, expected);
    assert_eq!(*puzzle.count_distinct(&budget).unwrap().tilings(), expected.len() as u64);
    assert_eq!(puzzle.symmetry_count(Symmetries::All), 2);
}
