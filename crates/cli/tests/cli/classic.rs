//! `classic`, all but `stress`.

use serde_json::json;

use crate::{Folder, run};

#[test]
fn problems_are_found_by_any_name() {
    assert_eq!(run("classic list --json").exits(0).json()["problems"].as_array().unwrap().len(), 53);
    assert!(run("classic show p1908").exits(0).out.starts_with("# Inversions"));
    assert!(run("classic show 逆序对 --lang zh --solution").exits(0).out.contains("## 常见错误"));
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
fn check_writes_a_report_but_not_over_a_test() {
    let folder = Folder::new().with("1.in", "2 2 1").with("1.out", "1").with("mine", "<").with("2.out", "5");
    let text = |name| std::fs::read_to_string(folder.path(name)).unwrap();
    folder.run("classic check inversions 1.in 1.out 1.out report").exits(0);
    assert_eq!(text("report"), "the answer is right");
    folder.run("classic check inversions 1.in mine 1.out report -appes").exits(1);
    assert!(
        text("report").contains(r#"<result outcome = "wrong-answer">"#) && text("report").contains("&lt;")
    );
    folder.run("classic check inversions missing mine 1.out report -appes").exits(3);
    assert!(text("report").contains(r#""fail""#));
    for (report, kept) in [("2.out", "5"), ("mine", "<")] {
        folder.run(&format!("classic check inversions 1.in mine 1.out {report}")).exits(3);
        assert_eq!(text(report), kept);
    }
}

#[test]
fn a_witness_is_drawn_as_svg() {
    let folder = Folder::new().with("in", "2 2 1");
    for arguments in ["inversions in --explain", "round-robin --players 3"] {
        folder.run(&format!("classic solve {arguments} -o a.svg")).exits(0);
        assert!(std::fs::read_to_string(folder.path("a.svg")).unwrap().starts_with("<svg"));
    }
    folder.run("classic solve inversions in -o a.png").exits(2).says("only as SVG");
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

fn read(zip: &mut zip::ZipArchive<std::fs::File>, name: &str) -> String {
    std::io::read_to_string(zip.by_name(name).unwrap()).unwrap()
}

#[test]
fn a_pack_is_flat_numbered_and_right() {
    let folder = Folder::new();
    folder.run("classic export fractional-knapsack -n 5 --seed 1 -o pack.zip").exits(0).says("special judge");
    let mut zip = zip::ZipArchive::new(std::fs::File::open(folder.path("pack.zip")).unwrap()).unwrap();
    assert_eq!(zip.len(), 12);
    assert!(read(&mut zip, "checker.cpp").contains("registerTestlibCmd"));
    assert!(read(&mut zip, "config.yaml").ends_with("checker_type: testlib\nchecker: checker.cpp\n"));
    for case in 1..=5 {
        let [input, output] = ["in", "out"].map(|ending| read(&mut zip, &format!("{case}.{ending}")));
        assert_eq!(folder.pipe(&input, "classic solve fractional-knapsack").out, output);
    }
    drop(zip);
    folder.run("classic export inversions -n 1 --seed 1 --judge luogu -o pack.zip").exits(0);
    let mut zip = zip::ZipArchive::new(std::fs::File::open(folder.path("pack.zip")).unwrap()).unwrap();
    assert_eq!(zip.len(), 3);
    assert_eq!(read(&mut zip, "config.yml"), "1.in:\n  timeLimit: 1000\n  memoryLimit: 262144\n");
    run("classic export inversions").exits(2).says("-o inversions.zip");
}
