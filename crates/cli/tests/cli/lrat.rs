//! `why --lrat`. The library's tests check the proofs themselves.

use crate::Folder;

#[test]
fn a_formula_and_a_proof_are_written() {
    let folder = Folder::new();
    let run = folder.run("why 4x6 T4 --lrat out/t4 --json").exits(0).says("proof.lrat");
    assert_eq!(run.json()["status"], "impossible");
    assert!(folder.read("out/t4/puzzle.cnf").contains("\np cnf "));
    assert_eq!(folder.read("out/t4/proof.lrat").lines().last().unwrap().split(' ').nth(1), Some("0"));
}

#[test]
fn nothing_is_written_without_a_whole_proof() {
    let folder = Folder::new().with("mine", "old");
    folder.run("why 4x4 T4 --lrat out").exits(1);
    folder.run("why 40x40 dominoes --remove 0,0 --remove 39,39 --lrat . --time-limit 0.3").exits(3);
    folder.run("why 4x6 T4 --lrat mine").exits(2).says("mine");
    assert_eq!((folder.names(), folder.read("mine")), (vec!["mine".into()], "old".into()));
}
