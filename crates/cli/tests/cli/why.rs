//! `why`, and `check` on what it prints.

use crate::{Folder, run};

const MUTILATED: &str = "8x8 dominoes --remove 0,0 --remove 7,7";

#[test]
fn a_saved_proof_holds_only_for_its_puzzle() {
    let folder = Folder::new();
    folder.run(&format!("why {MUTILATED} -o proof.json")).exits(0);
    let valid = folder.run(&format!("check {MUTILATED} --answer proof.json --json")).exits(0);
    assert_eq!(valid.json()["status"], "valid");
    let invalid =
        folder.run("check 8x8 dominoes --remove 0,0 --remove 7,6 --answer proof.json --json").exits(1);
    assert_eq!(invalid.json()["status"], "invalid");
}

#[test]
fn a_tiling_is_a_negative_answer() {
    assert_eq!(run("why 3x3 L3:2 --gaps 3 --json").exits(1).json()["status"], "solved");
}

#[test]
fn every_format_has_the_board_and_the_argument() {
    let folder = Folder::new();
    let text = folder.run(&format!("why {MUTILATED}")).exits(0).out;
    assert_eq!(text.matches('■').count(), 30);
    folder.run(&format!("why {MUTILATED} -o proof.svg")).exits(0);
    assert!(text.contains("checkerboard") && folder.read("proof.svg").contains("checkerboard"));
    let large = folder.run("why 102x102 T4").exits(0).out;
    assert!(large.contains("Only the cells from 0,0 to 11,11 are drawn."), "{large}");
}

#[test]
fn cases_and_lines_are_drawn_saved_and_checked() {
    let folder = Folder::new();
    for (puzzle, tileable, drawn) in [
        ("5x10 U5", "5x10 U5:any X5:any P5:any", "Case 4"),
        ("6x6 dominoes --fault-free", "6x6 dominoes", "Pieces across the line"),
    ] {
        folder.run(&format!("why {puzzle} -o proof.svg")).exits(0);
        assert!(folder.read("proof.svg").contains(drawn));
        folder.run(&format!("why {puzzle} -o proof.json")).exits(0);
        assert!(
            !folder.run(&format!("check {puzzle} --answer proof.json")).exits(0).out.contains("solved again")
        );
        folder.run(&format!("check {tileable} --answer proof.json")).exits(1);
    }
}

#[test]
fn a_hole_is_no_light_cell() {
    assert!(run("why 5x5 L3 --remove 1,1").exits(0).out.contains("│ × │"));
}

#[test]
fn a_malformed_proof_is_bad_input() {
    for (proof, says) in [
        (r#"{"kind":"weight"}"#, "weights"),
        (r#"{"proof":{"weights":[]}}"#, "no `kind`"),
        (r#"{"kind":"weights"}"#, "no `weights`"),
        (r#"{"kind":"weights","weights":[[0,0]]}"#, "2 coordinates and a weight"),
        (r#"{"kind":"weights","weights":[[0,0,0.5]]}"#, "whole numbers"),
        (r#"{"kind":"weights","weights":[[0,0,1],[0,0,2]]}"#, "has a weight already"),
        (r#"{"kind":"weights","weights":[],"modulus":0}"#, "from 1"),
        (r#"{"kind":"search","cases":{}}"#, "a list of steps"),
        (r#"{"kind":"search","cases":[{"ways":[]}]}"#, "one of `cell`"),
        (r#"{"kind":"search","cases":[{"cell":[0,0]}]}"#, "no `ways`"),
        (r#"{"kind":"search","cases":[{"cell":[0,0,0],"ways":[]}]}"#, "2 coordinates"),
        (r#"{"kind":"search","lines":[{"after":"colum","modulus":2}]}"#, "column"),
        (r#"{"kind":"search","lines":[{"after":"row","modulus":0,"weights":[1],"least":[]}]}"#, "nonzero"),
        (
            r#"{"kind":"search","lines":[{"after":"row","modulus":2,"weights":[1],"least":[[0,1],[0,2]]}]}"#,
            "repeats",
        ),
    ] {
        Folder::new().pipe(proof, "check 2x2 dominoes --answer -").exits(2).says(says);
    }
}
