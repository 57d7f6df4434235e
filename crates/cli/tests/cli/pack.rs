//! `tilewright pack`.

use serde_json::json;

use crate::{Folder, run};

#[test]
fn a_packing_passes_check() {
    let board = "8x8 dominoes --remove 0,0 --remove 7,7";
    let packed = run(&format!("pack {board} --json")).exits(0);
    let answer = packed.json();
    assert_eq!(
        [&answer["status"], &answer["covered"], &answer["bound"]],
        [&json!("optimal"), &json!(60), &json!(60)]
    );
    assert_eq!(answer["weights"].as_array().unwrap().len(), 30);
    Folder::new().pipe(&packed.out, &format!("check {board} --gaps 2 --answer -")).exits(0);
}

#[test]
fn a_printed_packing_passes_check() {
    let packed = run("pack 10x10 I4").exits(0);
    Folder::new().pipe(&packed.out, "check 10x10 I4 --gaps 4 --answer -").exits(0);
}

#[test]
fn supplies_are_upper_limits_that_need_not_match_the_area() {
    assert_eq!(run("pack 6x6 tetrominoes --json").exits(0).says("0..1 each").json()["covered"], 20);
    assert_eq!(run("pack 3x3 dominoes:100 --json").exits(0).json()["covered"], 8);
}

#[test]
fn given_pieces_stay_and_count() {
    let folder = Folder::new().with("given.txt", ".AA.\n");
    let answer = folder.run("pack 1x4 dominoes --given given.txt --json").exits(0).json();
    assert_eq!([&answer["covered"], &answer["bound"]], [2, 2]);
    assert_eq!(answer["tiling"][0]["cells"], json!([[0, 1], [0, 2]]));
}

#[test]
fn the_time_limit_gives_the_best_so_far() {
    let answer = run("pack 60x60 Z4 --time-limit 1 --json").exits(0).says("time limit").json();
    assert_eq!([&answer["status"], &answer["stopped_by"]], ["best", "time"]);
    assert!(answer["covered"].as_u64() < answer["bound"].as_u64());
}

#[test]
fn rules_that_do_not_apply_are_refused_by_name() {
    run("pack 1x2 I1 --fault-free").exits(2).says("no packing keeps these rules");
    run("pack 5x5 dominoes --gaps 0").exits(2).says("gaps 0");
    run("pack 5x5 dominoes --gaps any").exits(0);
}
