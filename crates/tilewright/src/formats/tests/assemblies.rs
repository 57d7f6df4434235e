//! A BurrTools file gives BurrTools' number of assemblies.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::file;
use crate::lattice::{Grid, Motion, Moves};
use crate::{Budget, CensusBy, Error, FileFormat, Puzzle, Symmetries, Tiling};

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

/// Other files, and the list of classes, hold the same puzzle.
#[track_caller]
fn assert_assemblies(puzzle: &Puzzle, expected: u128) {
    assert_eq!(assemblies(puzzle).unwrap(), expected);
    for format in [FileFormat::BurrTools, FileFormat::Toml] {
        let written = export(puzzle, format).unwrap();
        assert_eq!(assemblies(&read(&written)).unwrap(), expected, "{written}");
    }
    let mut listed = 0;
    let visit = |_| {
        listed += 1;
        ControlFlow::Continue(())
    };
    puzzle.list(Some(Symmetries::All), &Budget::default(), visit).unwrap();
    assert_eq!(listed, expected);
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
        assert_assemblies(&puzzle, expected);
        if assemblies(&as_our_own(&puzzle)).unwrap() != expected {
            let (all, budget) = (Some(Symmetries::All), &Budget::default());
            assert_says(puzzle.census(CensusBy::Pieces, all, budget), "mirror image");
            assert_says(puzzle.count_shard(0, 2, all, budget), "mirror image");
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

/// The numbers from here on are those that BurrTools' `burrTxt` gives.
#[test]
fn the_order_of_the_pieces_decides_whether_mirror_pieces_are_paired() {
    let (lone, rest) = (("3 2 2 ####____#___", 0, 1), [(LEFT, 0, 1), (RIGHT, 0, 1), ("2 1 1 ##", 0, 6)]);
    assert_assemblies(&read(&text(SLAB, &[&[lone], &rest[..]].concat())), 27);
    let lone_last = read(&text(SLAB, &[&rest[..], &[lone]].concat()));
    assert_assemblies(&lone_last, classes_by_brute_force(&lone_last));
}

#[test]
fn a_shape_that_is_listed_twice_is_two_pieces() {
    let twins = text("3 2 1 ######", &[(CORNER, 1, 1), ("2 1 2 #_##", 1, 1)]);
    assert_eq!(tilings(&read(&twins)), 4);
    assert_assemblies(&read(&twins), 1);
    assert_assemblies(&read(&text("4 2 1 ########", &[("2 1 1 ##", 2, 2), ("1 2 1 ##", 2, 2)])), 14);
}

#[test]
fn colours_tell_turns_apart_and_keep_pieces_off_cells() {
    let coloured = |text: String| {
        let colours = "<color red='9' green='0' blue='0'/>".repeat(2);
        read(&text.replacen("<shapes>", &format!("<colors>{colours}</colors><shapes>"), 1))
    };
    assert_assemblies(&coloured(text("2 2 1 ####", &[("2 1 1 #1#", 2, 2)])), 2);
    assert_assemblies(&coloured(text("2 2 1 #1#1##", &[("2 1 1 ##", 2, 2)])), 2);
    let red_end = text("2 2 1 #2#2##", &[("2 1 1 #1#", 2, 2)]);
    assert_assemblies(&coloured(red_end.clone()), 1);
    let allowed = red_end.replace("</problem>", "<bitmap><pair piece='0' result='1'/></bitmap></problem>");
    assert_assemblies(&coloured(allowed), 5);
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
