//! `classic`, all but `stress`.

use std::io::Read;

use serde_json::json;

use crate::{Folder, run};

#[test]
fn problems_are_found_by_any_name() {
    assert_eq!(run("classic list --json").exits(0).json()["problems"].as_array().unwrap().len(), 53);
    assert!(run("classic show p1908").exits(0).out.starts_with("# Inversions"));
    assert!(run("classic show 逆序对 --lang zh").exits(0).out.contains("## 常见错误"));
    run("classic show inversion").exits(2).says("did you mean inversions?");
}

#[test]
fn solve_explains_and_points_at_bad_input() {
    let folder = Folder::new().with("bad.in", "2\n1 x\n");
    assert_eq!(folder.pipe("2\r\n2 1\r\n", "classic solve inversions").exits(0).out, "1\n");
    let explained = folder.pipe("2 2 1", "classic solve inversions --explain --json").exits(0).json();
    assert_eq!(explained["witness"]["pairs_of_positions"], json!([[1, 2]]));
    folder.run("classic solve inversions bad.in").exits(2).says("bad.in: line 2, column 3");
    assert_eq!(run("classic solve round-robin --players 3").exits(0).out, "1 0 3 2\n2 3 0 1\n3 2 1 0\n");
    run("classic solve inversions --players 3").exits(2);
}

#[test]
fn check_speaks_testlib() {
    let folder = Folder::new().with("in", "2 2 1").with("right", "1").with("wrong", "0").with("long", "1\n1");
    let cases = [
        ("inversions in right right", 0, "ok"),
        ("inversions in wrong", 1, "wrong answer"),
        ("inversions in long", 2, "wrong output format"),
        ("inversions in missing", 2, "wrong output format"),
        ("inversions in right wrong", 3, "FAIL"),
        ("inversions right right", 3, "FAIL"),
        ("inversions missing right", 3, "FAIL"),
        ("inversions in", 3, "FAIL"),
        ("nothing in right", 3, "FAIL"),
    ];
    for (arguments, code, prefix) in cases {
        let done = folder.run(&format!("classic check {arguments}")).exits(code);
        assert!(done.err.starts_with(prefix), "{arguments}: {}", done.err);
    }
}

#[test]
fn no_encoding_is_guessed() {
    let folder = Folder::new().with("out", "1\n");
    std::fs::write(folder.path("gbk.in"), b"2\n2\xa1\xa11\n").unwrap();
    std::fs::write(folder.path("wide.in"), b"2\0 \x002\0 \x001\0").unwrap();
    for (file, encoding) in [("gbk.in", "cp936"), ("wide.in", "utf-16le")] {
        folder
            .run(&format!("classic solve inversions {file}"))
            .exits(2)
            .says("--encoding gbk, --encoding big5");
        assert_eq!(folder.run(&format!("classic solve inversions {file} --encoding {encoding}")).out, "1\n");
    }
    folder.run("classic check inversions gbk.in out").exits(3).says("--encoding gbk");
    folder.run("classic check inversions gbk.in out --encoding gbk").exits(0);
}

#[test]
fn an_error_is_one_json_object() {
    let folder = Folder::new().with("in", "x");
    let commands = [
        "show nothing --json",
        "solve inversions in --json",
        "gen inversions --generator none --json",
        "export inversions --json",
        "stress inversions --json -- ./missing",
        "check inversions --json",
        "check inversions missing in --json",
        "check inversions in in --json",
    ];
    for command in commands {
        let error = folder.run(&format!("classic {command}")).json();
        assert!(error["status"] == "error" && error["message"].is_string(), "{command}: {error}");
    }
}

#[test]
fn a_pack_is_flat_numbered_and_right() {
    let folder = Folder::new();
    folder.run("classic export fractional-knapsack -n 5 --seed 1 -o pack.zip").exits(0).says("special judge");
    let mut zip = zip::ZipArchive::new(std::fs::File::open(folder.path("pack.zip")).unwrap()).unwrap();
    assert_eq!(zip.len(), 10);
    for case in 1..=5 {
        let [input, output] = ["in", "out"].map(|ending| {
            let mut text = String::new();
            zip.by_name(&format!("{case}.{ending}")).unwrap().read_to_string(&mut text).unwrap();
            text
        });
        assert_eq!(folder.pipe(&input, "classic solve fractional-knapsack").out, output);
    }
    run("classic export inversions").exits(2).says("-o inversions.zip");
}
