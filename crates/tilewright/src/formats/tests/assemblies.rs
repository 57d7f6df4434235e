//! A BurrTools file gives BurrTools' number of assemblies, or is refused by name.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::file;
use crate::lattice::{Grid, Motion, Moves};
use crate::{Budget, CensusBy, Error, FileFormat, Puzzle, Solution, Symmetries, Tiling};

const LEFT: &str = "2 2 2 ###__#__";
const RIGHT: &str = "2 2 2 ###___#_";
const CORNER: &str = "2 2 1 ###_";
const SLAB: &str = "3 2 2 ############";

/// A shape is its three sides and its voxels. Each piece comes with its least and greatest count.
fn text(result: &str, pieces: &[(&str, u32, u32)]) -> String {
    let voxel = |shape: &str| {
        let words = Vec::from_iter(shape.split(' '));
        format!("<voxel x='{}' y='{}' z='{}'>{}</voxel>", words[0], words[1], words[2], words[3])
    };
    let shapes = String::from_iter(pieces.iter().map(|piece| voxel(piece.0))) + &voxel(result);
    let part = |(id, (_, min, max)): (usize, &(&str, u32, u32))| {
        format!("<shape id='{id}' min='{min}' max='{max}'/>")
    };
    let (parts, result) = (String::from_iter(pieces.iter().enumerate().map(part)), pieces.len());
    format!(
        "<puzzle><shapes>{shapes}</shapes><problems><problem><shapes>{parts}</shapes><result id='{result}'/>\
         </problem></problems></puzzle>"
    )
}

fn read(text: &str) -> Puzzle {
    file("p", text).build().unwrap()
}

fn as_our_own(puzzle: &Puzzle) -> Puzzle {
    let mut own = puzzle.clone();
    own.imported = None;
    own
}

fn tilings(puzzle: &Puzzle) -> u128 {
    puzzle.count(&Budget::default()).unwrap().tilings().to_u128().unwrap()
}

fn assemblies(puzzle: &Puzzle) -> Result<u128, Error> {
    Ok(puzzle.count_distinct(&Budget::default())?.distinct().unwrap().to_u128().unwrap())
}

fn export(puzzle: &Puzzle, format: FileFormat) -> Result<String, Error> {
    puzzle.export(format, &Budget::default())
}

#[track_caller]
fn assert_says<T: std::fmt::Debug>(result: Result<T, Error>, cause: &str) {
    let error = result.unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

/// Nothing that goes through the classes may answer.
#[track_caller]
fn assert_classes_refused(puzzle: &Puzzle, cause: &str) {
    let (all, budget) = (Some(Symmetries::All), &Budget::default());
    assert_says(puzzle.list(all, budget, |_| ControlFlow::Continue(())), cause);
    assert_says(puzzle.census(CensusBy::Pieces, all, budget), cause);
    assert_says(puzzle.count_shard(0, 2, all, budget), cause);
    assert_says(export(puzzle, FileFormat::Toml), cause);
}

/// How many of the tilings of a box no turn or mirror of it maps to each other.
fn classes_by_brute_force(puzzle: &Puzzle) -> u128 {
    let least_image = |tiling: &Tiling| {
        let motions =
            Grid::Cube.turns(Moves::Free).filter_map(|turn| Motion::within(puzzle.board.bounds(), turn));
        let image = |motion: Motion| {
            BTreeSet::from_iter(tiling.placements().iter().map(|placed| motion.image(placed.cells())))
        };
        motions.map(image).min()
    };
    let mut classes = BTreeSet::new();
    let visit = |tiling| {
        classes.insert(least_image(&tiling));
        ControlFlow::Continue(())
    };
    puzzle.list(None, &Budget::default(), visit).unwrap();
    classes.len() as u128
}

#[test]
fn mirror_images_are_one_whenever_the_supplies_allow_both() {
    let (supplies, mut joined) = ([(0, 0), (0, 1), (0, 2), (1, 1), (1, 2)], 0);
    for (left, right) in supplies.into_iter().flat_map(|left| supplies.map(|right| (left, right))) {
        let pieces = [(LEFT, left.0, left.1), (RIGHT, right.0, right.1), (CORNER, 0, 4), ("2 1 1 ##", 0, 2)];
        let puzzle = read(&text(SLAB, &pieces));
        let expected = classes_by_brute_force(&puzzle);
        assert_eq!(assemblies(&puzzle).unwrap(), expected, "{left:?} {right:?}");
        assert_eq!(assemblies(&read(&export(&puzzle, FileFormat::BurrTools).unwrap())).unwrap(), expected);
        if assemblies(&as_our_own(&puzzle)).unwrap() != expected {
            assert_classes_refused(&puzzle, "mirror image");
            joined += 1;
        }
    }
    assert!(joined > 5, "{joined}");
}

#[test]
fn mirror_images_give_the_number_that_burrtools_gives() {
    let pieces = [(LEFT, 1, 2), (RIGHT, 0, 2), ("2 2 2 ###_#___", 0, 2), (CORNER, 0, 2)];
    assert_eq!(assemblies(&read(&text(&format!("3 3 2 {}", "#".repeat(18)), &pieces))).unwrap(), 72);
}

#[test]
fn mirror_pieces_that_burrtools_fails_to_pair_are_refused() {
    let (lone, rest) = (("3 2 2 ####____#___", 0, 1), [(LEFT, 0, 1), (RIGHT, 0, 1), ("2 1 1 ##", 0, 6)]);
    assert_says(assemblies(&read(&text(SLAB, &[&[lone], &rest[..]].concat()))), "order of the pieces");
    let lone_last = read(&text(SLAB, &[&rest[..], &[lone]].concat()));
    assert_eq!(assemblies(&lone_last).unwrap(), classes_by_brute_force(&lone_last));
}

#[test]
fn what_burrtools_tells_apart_is_solved_but_not_counted() {
    let twins = text("3 2 1 ######", &[(CORNER, 1, 1), ("2 1 2 #_##", 1, 1)]);
    for (text, cause) in [
        (twins.clone(), "S1 and S2, which are one shape listed twice"),
        (twins.replace("id='1'", "id='0'"), "S1, which is listed twice"),
        (text("2 2 1 ####", &[("2 1 1 #1#", 2, 2)]), "differ only in their colours"),
    ] {
        let (puzzle, budget) = (read(&text), &Budget::default());
        assert!(matches!(puzzle.solve(budget), Ok(Solution::Solved(_))));
        assert_says(puzzle.count(budget), cause);
        assert_classes_refused(&puzzle, cause);
        assert_says(export(&puzzle, FileFormat::BurrTools), cause);
        assert_says(export(&puzzle, FileFormat::Dlx), cause);
    }
    // Twins that are never placed do no harm. `convert` writes them for one-sided pieces on a narrow board.
    let unplaced = [(CORNER, 0, 1), ("2 2 1 ##_#", 0, 1), ("2 1 1 ##", 2, 2), ("1 2 1 ##", 0, 0)];
    assert_eq!(tilings(&read(&text("4 1 1 ####", &unplaced))), 1);
}

#[test]
fn marks_that_take_away_symmetries_stop_only_the_distinct_count() {
    let dominoes = [("2 1 1 ##", 0, 2)];
    let mirror_pair = |colour| [("2 2 2 #1#1#1__#1__", 1, 1), (colour, 1, 1), ("2 1 1 ##", 2, 2)];
    for (text, cause) in [
        (text("2 2 1 #1#1##", &dominoes), "colours"),
        (text("2 2 1 ++##", &dominoes).replace("<problem>", "<problem maxHoles='0'>"), "maxHoles"),
        (text(SLAB, &mirror_pair("2 2 2 #2#2#2___#2_")), "colours of the pieces"),
    ] {
        let puzzle = read(&text);
        assert_eq!(tilings(&puzzle), tilings(&as_our_own(&puzzle)));
        assert_says(assemblies(&puzzle), cause);
        assert_classes_refused(&puzzle, cause);
        assert_says(export(&puzzle, FileFormat::BurrTools), cause);
    }
    for text in [text("2 2 1 #1#1#1#1", &dominoes), text(SLAB, &mirror_pair("2 2 2 #1#1#1___#1_"))] {
        let (puzzle, expected) = (read(&text), classes_by_brute_force(&read(&text)));
        assert_eq!(assemblies(&puzzle).unwrap(), expected);
        assert_eq!(assemblies(&read(&export(&puzzle, FileFormat::Toml).unwrap())).unwrap(), expected);
        assert_says(export(&puzzle, FileFormat::BurrTools), "colours");
    }
}

#[test]
fn the_limit_on_holes_is_written_again() {
    for (result, least, most_holes, expected) in
        [("++++", 0, 2, 4), ("++++", 0, 4, 5), ("+##+", 0, 0, 1), ("+##+", 0, 2, 2), ("++++", 2, 1, 1)]
    {
        let text = text(&format!("4 1 1 {result}"), &[("2 1 1 ##", least, 2)]);
        let puzzle = read(&text.replace("<problem>", &format!("<problem maxHoles='{most_holes}'>")));
        let written = export(&puzzle, FileFormat::BurrTools).unwrap();
        assert!(written.contains(&format!("maxHoles=\"{most_holes}\"")), "{written}");
        assert_eq!([tilings(&puzzle), tilings(&read(&written))], [expected; 2]);
    }
}
