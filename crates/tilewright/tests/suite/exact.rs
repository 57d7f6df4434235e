//! Exact-cover problems, against trying every set of options.

use std::ops::ControlFlow;

use fastrand::Rng;
use tilewright::{Budget, ExactCover, FileFormat};

use crate::budgets;
use crate::export::models;
use crate::generator::seeds;
use crate::space::sorted;

/// The text of a random problem, and its solutions.
fn random_problem(random: &mut Rng) -> (String, Vec<Vec<usize>>) {
    let (primary, secondary, plainness) = (random.usize(1..=6), random.usize(0..=3), random.u32(0..=4));
    let mut bound = || match (random.u32(..4) < plainness, random.usize(0..=2)) {
        (true, _) => (1, 1),
        (false, least) => (least, (least + random.usize(0..=3)).max(1)),
    };
    let bounds: Vec<(usize, usize)> =
        (0..primary + secondary).map(|item| if item < primary { bound() } else { (0, 1) }).collect();
    let mut options: Vec<Vec<usize>> = Vec::new();
    for _ in 0..random.usize(0..=12) {
        let mut option = Vec::from_iter(0..bounds.len());
        random.shuffle(&mut option);
        option.truncate(random.usize(1..=3));
        options.push(random.choice(&options).filter(|_| random.u32(..6) == 0).cloned().unwrap_or(option));
    }
    let mut text = String::new();
    for (item, (least, most)) in bounds.iter().enumerate() {
        text += &match item {
            _ if item < primary => format!("{least}:{most}|i{item} "),
            _ if item == primary => format!("| i{item} "),
            _ => format!("i{item} "),
        };
    }
    let palette = if random.bool() { &[""][..] } else { &["", ":r", ":r", ":g", ":blue"] };
    let mut colour = |item| if item < primary { "" } else { palette[random.usize(..palette.len())] };
    let colours = Vec::from_iter(options.iter().map(|_| Vec::from_iter((0..bounds.len()).map(&mut colour))));
    for (option, colours) in options.iter().zip(&colours) {
        text +=
            &option.iter().fold("\n".to_owned(), |line, &item| format!("{line} i{item}{}", colours[item]));
    }
    let is_solution = |chosen: &Vec<usize>| {
        let held = |item| {
            let holders = chosen.iter().filter(|&&option| options[option].contains(&item));
            let mut given = Vec::from_iter(holders.map(|&option| colours[option][item]));
            given.dedup_by(|one, other| one == other && !one.is_empty());
            given.len()
        };
        chosen.iter().all(|&option| options[option].iter().any(|&item| item < primary))
            && bounds.iter().enumerate().all(|(item, &(least, most))| (least..=most).contains(&held(item)))
    };
    let subset = |bits: u32| (0..options.len()).filter(|option| bits >> option & 1 == 1).collect();
    (text, sorted((0..1 << options.len()).map(subset).filter(is_solution)))
}

#[test]
fn every_engine_finds_the_solutions_that_trying_every_set_does() {
    let mut solvable = 0;
    for seed in seeds(600) {
        let (text, solutions) = random_problem(&mut Rng::with_seed(seed));
        let (problem, count) = (ExactCover::parse(&text).unwrap(), solutions.len() as u64);
        for budget in budgets().chain([Budget::default()]) {
            assert_eq!(problem.count(&budget).unwrap(), count, "{budget:?}\n{text}");
            let found = problem.solve(&budget).unwrap();
            assert!(found.map_or(count == 0, |found| solutions.contains(&found)), "{budget:?}\n{text}");
        }
        let (budget, mut listed) = (Budget::default(), Vec::new());
        let keep = |chosen| {
            listed.push(chosen);
            ControlFlow::Continue(())
        };
        problem.list(&budget, keep).unwrap();
        assert_eq!(sorted(listed), solutions, "{text}");
        let again = ExactCover::parse(&problem.export(FileFormat::Dlx, &budget).unwrap()).unwrap();
        assert_eq!(again.count(&budget).unwrap(), count, "{text}");
        assert_eq!(models(&problem.export(FileFormat::Cnf, &budget).unwrap()), count, "{text}");
        solvable += usize::from(count > 0);
    }
    assert!(solvable > 150, "only {solvable} problems had a solution");
}

/// Proper colourings of a cycle, (k − 1)ⁿ + (−1)ⁿ(k − 1), and of a wheel, whose hub has an item in every option.
#[test]
fn colours_count_the_colourings_of_graphs() {
    for (has_hub, count) in [(false, 3u64.pow(9) - 3), (true, 4 * (2u64.pow(9) - 2))] {
        let names = |prefix: &str| String::from_iter((0..9).map(|n| format!("{prefix}{n} ")));
        let mut text = format!("{}| hub {}", names("e"), names("v"));
        for (edge, colours) in
            (0..9).flat_map(|edge| (0..if has_hub { 64 } else { 16 }).map(move |at| (edge, at)))
        {
            let [from, to, hub] = [colours % 4, colours / 4 % 4, colours / 16];
            if from != to && !(has_hub && [from, to].contains(&hub)) {
                text += &format!("\ne{edge} v{edge}:{from} v{}:{to} hub:{hub}", (edge + 1) % 9);
            }
        }
        let (problem, budget) = (ExactCover::parse(&text).unwrap(), Budget::default());
        assert_eq!(problem.count(&budget).unwrap(), count);
        let shards = Vec::from_iter((0..3).map(|index| problem.count_shard(index, 3, &budget).unwrap()));
        assert_eq!(*tilewright::Count::merge(&shards).unwrap().tilings(), count);
    }
}

#[test]
fn a_colour_needs_a_name_and_a_secondary_item() {
    for (option, words) in
        [("a:r", "primary item"), ("a x:", "needs a colour"), ("a x:r x:r", "twice"), ("a y:r", "unknown")]
    {
        let error = ExactCover::parse(&format!("a | x\n{option}\n")).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

/// OEIS A000170.
#[test]
fn queens_have_their_published_counts() {
    for (side, count) in [(3, 0), (8, 92), (11, 2680), (12, 14200)] {
        let names =
            |prefix: &str, count: usize| String::from_iter((0..count).map(|n| format!("{prefix}{n} ")));
        let mut text = format!(
            "{}{}| {}{}",
            names("r", side),
            names("c", side),
            names("a", 2 * side),
            names("b", 2 * side)
        );
        for (row, column) in (0..side * side).map(|square| (square / side, square % side)) {
            text += &format!("\nr{row} c{column} a{} b{}", row + column, side + row - column);
        }
        assert_eq!(ExactCover::parse(&text).unwrap().count(&Budget::default()).unwrap(), count);
    }
}

#[test]
fn counts_go_far_beyond_what_can_be_listed() {
    let count = |header: &str| {
        let problem = ExactCover::parse(&(header.to_owned() + &"\nA".repeat(100))).unwrap();
        problem.count(&Budget::default()).unwrap().to_u128().unwrap()
    };
    assert_eq!(count("0:100|A"), 1 << 100);
    // 100 choose 50.
    assert_eq!(count("50|A"), 100_891_344_545_564_193_334_812_497_256);
}
