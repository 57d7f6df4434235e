//! Published counts under the rules, and files as people write them.

use tilewright::{Answer, Budget, FileFormat, Puzzle, PuzzleBuilder, Solution, Verdict};

fn read(file: &str) -> Result<Puzzle, tilewright::Error> {
    PuzzleBuilder::new().read("p.toml", file.replace("; ", "\n").as_bytes())?.build()
}

fn count(file: &str) -> String {
    read(file).unwrap().count(&Budget::default()).unwrap().tilings().to_string()
}

#[test]
fn counts_from_the_oeis() {
    let kings = "pieces = 'I1'; gaps = 'any'; no_touch = 'all'";
    for (board, rest, expected, source) in [
        ("4x4", "pieces = 'dominoes'; wrap = 'torus'", "272", "A335586"),
        (
            "18x18",
            "pieces = 'dominoes'; wrap = 'torus'",
            "256955886436135671144699761794930161483776",
            "A335586",
        ),
        (
            "20x20",
            "pieces = 'dominoes'; wrap = 'mobius'",
            "26895841132028233579514694272575933932911355677831",
            "A334124",
        ),
        ("4x6", "pieces = 'dominoes'; wrap = 'mobius'", "539", "A103997"),
        ("8x8", "pieces = 'I1:any I2:any'; wrap = 'torus'", "2645142169931308801", "A270247"),
        ("6x66", "pieces = 'dominoes'; tatami = true", "1468", "A068925"),
        ("16x16", "pieces = 'I1:16 I2:any'; tatami = true", "524288", "A001787"),
        ("16x16", &format!("{kings}; corners = true"), "44222017282082621251230960522832336", "A063443"),
        ("4x4", kings, "1234", "A006506"),
        ("4x4", &format!("{kings}; wrap = 'torus'"), "743", "A027683"),
        ("4x4", &format!("{kings}; maximal = true"), "42", "A197054"),
        ("8x8", &format!("{kings}; corners = true; maximal = true"), "6214593", "A288956"),
        ("8x8", "pieces = 'dominoes'; maximal = true", "1147204164108", "A287595"),
    ] {
        assert_eq!(count(&format!("board = '{board}'; {rest}")), expected, "{source}");
    }
}

#[test]
fn pfaffians_agree_with_the_sweep_whatever_the_holes() {
    let mut random = fastrand::Rng::with_seed(0);
    for round in 0..60 {
        let (rows, columns) = (random.usize(3..=7), random.usize(3..=7));
        let mut cells = Vec::from_iter((0..rows * columns).map(|cell| [cell / columns, cell % columns]));
        random.shuffle(&mut cells);
        let (holes, wrap) = (&cells[..rows * columns % 2 + round % 3 * 2], ["torus", "mobius"][round % 2]);
        let file = format!("board = '{rows}x{columns}'; pieces = 'I2'; wrap = '{wrap}'; remove = {holes:?}");
        let by = |engine| read(&file).unwrap().count(&Budget::default().with_engine(engine)).unwrap();
        assert_eq!(by("matching"), by("sweep"), "{file}");
    }
}

#[test]
fn corners_count_on_every_grid() {
    // All the cells meet at one point, and round it they form a ring or a cube.
    for (board, by_sides, by_corners) in [
        ("grid = 'triangle'; board = 'hexagon:1'; pieces = 'moniamonds'", "18", "7"),
        ("board = '2x2x2'; pieces = 'I1'", "35", "9"),
    ] {
        assert_eq!(count(&format!("{board}; gaps = 'any'; no_touch = 'all'")), by_sides);
        assert_eq!(count(&format!("{board}; gaps = 'any'; no_touch = 'all'; corners = true")), by_corners);
    }
}

#[test]
fn entries_of_one_shape_keep_their_names_and_may_be_told_apart() {
    let file = "board = '2x3'; pieces = [{ name = 'desk', shape = 'xx', count = 1 }, { name = 'sofa', shape = 'xx', count = 2 }]";
    assert_eq!([count(file), count(&format!("tell_apart = true; {file}"))], ["3", "9"]);
    let saved = read(file).unwrap().export(FileFormat::Toml, &Budget::default()).unwrap();
    assert!(saved.starts_with("format = 1\n"), "{saved}");
    let Solution::Solved(tiling) = read(&saved).unwrap().solve(&Budget::default()).unwrap() else { panic!() };
    assert_eq!(
        Vec::from_iter(tiling.placements().iter().map(|placed| placed.piece())),
        ["desk", "sofa", "sofa"]
    );
    assert_eq!(count("board = '2x2'; pieces = 'I2:1 I2:1'; tell_apart = true"), "4");
}

#[test]
fn a_name_lends_its_moves_to_the_member_of_a_family() {
    let with = |moves| {
        count(&format!(
            "board = '2x3'; pieces = ['dominoes:any', {{ name = 'I2', count = 'any', moves = '{moves}' }}]"
        ))
    };
    assert_eq!(with("free"), "3");
    assert!(["0", "1"].contains(&&*with("fixed")));
    assert_eq!(count("board = '2x3'; tell_apart = true; pieces = 'dominoes:1 I2:3'"), "3");
}

#[test]
fn colours_read_the_same_however_they_are_typed() {
    let pieces = "pieces = [{ shape = 'xx/x.', colours = 'bw/w.', count = 1 }, 'I1:any']";
    for colours in [
        "colours = 'bwb/wbw'",
        "colors = \"b w b\\r\\nw b w\\r\\n\"",
        "colours = \"b,w,b\\nw,b,w\"",
        "colours = 'ｂｗｂ/ｗｂｗ'",
    ] {
        assert_eq!(count(&format!("board = '2x3'; {pieces}; {colours}")), "4", "{colours}");
    }
    let saved =
        read(&format!("board = '2x3'; {pieces}")).unwrap().export(FileFormat::Toml, &Budget::default());
    assert!(saved.unwrap().starts_with("format = 2\n"));
}

#[test]
fn a_letter_goes_on_across_a_seam() {
    let puzzle = read("board = '2x4'; pieces = 'I2:any I1:0..2'; wrap = 'mobius'").unwrap();
    let answer = Answer::read(&puzzle, "answer", "abbc\ncdda".as_bytes()).unwrap();
    let Verdict::Tiling(said) = puzzle.check(answer, &Budget::default()).unwrap() else { panic!() };
    assert_eq!(said.tiling().placements()[0].unrolled(), Some(&[[0, 0, 0], [0, -1, 0]][..]));
}

#[test]
fn what_cannot_be_meant_is_refused_by_name() {
    for (rest, said) in [
        ("pieces = 'dihexes'; wrap = 'torus'", "the hex grid does not have"),
        ("pieces = 'dihexes'; tatami = true", "tatami rule is for the square grid"),
        ("pieces = 'I2'; wrap = 'klein'", "one of cylinder, torus, mobius"),
        ("pieces = 'I2'; corners = true", "no_touch"),
        ("pieces = 'I2'; colours = 'bwbwb'", "coloured cell 0,4"),
        ("pieces = 'I2'; values = [[0, 0, 1], [0, 0, 2]]", "cell 0,0 twice"),
        ("pieces = 'I2'; values = [[0, 0, 1.5]]", "cells with their values"),
        ("pieces = [{ shape = 'xx/x.', colours = 'bw/wb' }]", "letter at 1,1"),
        ("pieces = [{ name = 'trominoes', colours = 'bw' }]", "not with a family"),
        ("pieces = 'I1'; no_touch = 'all'; given = 'ab'", "cells 0,0 and 0,1 touch"),
        ("pieces = 'I2:4 I2:4'; tell_apart = true; given = 'aa'", "could be I2 or I2-2"),
    ] {
        let error = read(&format!("board = '4x4'; {rest}")).unwrap_err().to_string();
        assert!(error.contains(said), "{error}");
    }
}
