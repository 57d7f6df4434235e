//! `design`, and PDF from the commands that draw.

use crate::{Folder, run};

#[test]
fn a_set_goes_to_numbered_files_that_each_have_one_tiling() {
    let folder = Folder::new();
    folder.run("design 5x8 tetrominoes:2 -n 2 --seed 1 -o set.toml").exits(0).says("wrong move");
    assert_eq!(folder.names(), ["set-1.toml", "set-2.toml"]);
    for name in folder.names() {
        assert_eq!(folder.run(&format!("count {name}")).exits(0).out, "1 tiling\n");
    }
    assert_eq!(run("design 5x8 tetrominoes:2 -n 3 --json").exits(0).says("seed: ").out.lines().count(), 3);
}

#[test]
fn pieces_alone_get_a_board() {
    for pieces in ["tetrominoes", "L3:4", "T4 L4:2 I3", "2x3 L3:3 --invent"] {
        let file = run(&format!("design {pieces} --seed 553981")).exits(0).says("inventing").out;
        assert_eq!(Folder::new().pipe(&file, "count - --json").exits(0).json()["tilings"], "1");
    }
}

#[test]
fn what_cannot_be_designed_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("dominoes", "exact supply"),
        ("tetrominoes --gaps 1", "need a board"),
        ("60x60 dominoes", "at most 2500"),
        ("4x4 dominoes -n 0", "from 1 to 1000"),
        ("4x4 dominoes -n 2", "--json"),
        ("4x4 dominoes --cell-size 2cm", "worksheet"),
        ("4x4 dominoes --cell-size 9cm -o a.pdf", "45 mm"),
        ("xx..........xx/xx..........xx x...........x:4", "inverted"),
        ("1x12 x..........x:1 1x10:1 -o a.pdf", "too far apart"),
        ("4x4 dominoes -o a.doc", ".toml"),
        ("4x4 dominoes --difficulty medum", "medium"),
    ] {
        let folder = Folder::new();
        folder.run(&format!("design {arguments}")).exits(2).says(cause);
        assert_eq!(folder.names(), [""; 0], "{arguments}");
    }
    assert!(run("design 3x3 dominoes").exits(1).out.contains("no tiling"));
}

#[test]
fn every_command_that_draws_writes_pdf() {
    for command in [
        "solve 3x3x3 soma",
        "why 4x4 dominoes --remove 0,0 --remove 3,3",
        "list 2x4 dominoes",
        "sample hexagon:2 lozenges",
        "pack 5x5 T4",
        "tromino 2 0 1 --steps",
        "pieces trihexes",
        "catalog calendar",
        "design 4x4 dominoes",
    ] {
        let folder = Folder::new();
        folder.run(&format!("{command} -o a.pdf")).exits(0);
        let pdf = std::fs::read(folder.path("a.pdf")).unwrap();
        assert!(pdf.starts_with(b"%PDF-") && pdf.ends_with(b"%%EOF"), "{command}");
    }
}
