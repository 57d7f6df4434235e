//! `holes`, `table`, `solve --minimize` and CSV. The pages in docs/ show their text, and `docs.rs` compares it.

use serde_json::json;

use crate::{Folder, run};

#[test]
fn json_has_a_row_for_each_board() {
    let rows = json!([{"remove": [0, 0], "tilings": "1"}, {"remove": [0, 1], "tilings": "0"}, {"remove": [0, 2], "tilings": "1"}]);
    assert_eq!(run("holes 1x3 I2 --json").exits(0).json(), json!({"status": "counted", "rows": rows}));
    let rows = json!([{"board": "3x1", "tileable": false}, {"board": "3x2", "tileable": true}]);
    assert_eq!(
        run("table 3 １..２ I2 --exists --json").exits(0).json(),
        json!({"status": "decided", "rows": rows})
    );
}

#[test]
fn a_limit_keeps_the_rows_that_are_known() {
    let folder = Folder::new();
    let table = "table 1..20 21 hexominoes:0..1 I1:0..6 --time-limit 0.5";
    let answer = folder.run(&format!("{table} --json")).exits(3).says("unknown").json();
    assert_eq!((&answer["status"], &answer["rows"][19]["tilings"]), (&json!("unknown"), &json!("0")));
    assert_eq!(answer["rows"][9], json!({"board": "10x21", "tilings": null}));
    folder.run(&format!("{table} -o t.csv")).exits(3);
    assert!(folder.read("t.csv").contains("\r\n10x21,10,21,unknown\r\n"));
}

#[test]
fn csv_opens_in_a_spreadsheet_and_runs_no_formula() {
    let file = json!({
        "board": "1x3",
        "labels": {"=1+1": [0, 0], "1-2": [0, 1], "家, a;=b": [0, 2]},
        "pieces": [{"name": "@SUM(A1)", "shape": "xx", "count": "any"}, {"name": "dot", "shape": "x", "count": "0..1"}],
    });
    let folder = Folder::new().with("p.json", &file.to_string());
    for (command, lines) in [
        ("holes p.json", "row,column,label,tilings|0,0,'=1+1,1|0,1,'1-2,0|0,2,\"家, a;'=b\",1|"),
        ("census p.json --by pieces --distinct", "'@SUM(A1),dot,tilings,distinct|1,1,2,1|"),
        ("census p.json --by total", "pieces,tilings|2,2|"),
        ("table 3 1..2 I2 --exists", "board,rows,columns,tileable|3x1,3,1,false|3x2,3,2,true|"),
        ("series 2 I2 --terms 3", "n,tilings|0,1|1,1|2,2|"),
    ] {
        folder.run(&format!("{command} -o rows.CSV")).exits(0);
        assert_eq!(folder.read("rows.CSV"), format!("\u{feff}{}", lines.replace('|', "\r\n")));
    }
}

#[test]
fn the_best_tiling_comes_with_its_bound() {
    let answer = run("solve 2x3 I1:any I2:any --minimize pieces --json").exits(0).json();
    assert_eq!(
        [&answer["objective"], &answer["bound"], &answer["optimal"]],
        [&json!(3), &json!(3), &json!(true)]
    );
    assert_eq!(run("solve 3x3 I2 --maximize pieces --json").exits(1).json()["status"], "impossible");
}

#[test]
fn what_makes_no_sense_is_refused() {
    let folder = Folder::new().with("p.dlx", "a b\na b\n");
    for (arguments, words) in [
        ("table 1..1000 1..1000 I2", "at most 10000 boards"),
        ("table 99999999999999999999999 2 I2", "at most"),
        ("table 8..1 2 I2", "go upwards"),
        ("table 0..3 2 I2", "at least 1"),
        ("table 8x8 2 I2", "such as 8 or 1..8"),
        ("table 2 2 I2 --json -o t.csv", "leave one out"),
        ("holes 1000x1000 L3", "at most"),
        ("holes 5x5 L3 --dates", "labels"),
        ("holes calendar", "--dates"),
        ("holes calendar --dates --remove Jan", "every month and day"),
        ("holes 8x8 pentominoes", "cells"),
        ("series 2 I2 --at 5 -o t.csv", "only the first terms"),
        ("series 2 I2 --wrap torus", "--wrap cylinder"),
        ("series 2 I2:0..3 --maximal", "--maximal"),
        ("solve 2x2 I2 --minimize pieces --maximize value", "cannot be used"),
        ("solve p.dlx --minimize pieces", "no best solution"),
    ] {
        folder.run(arguments).exits(2).says(words);
    }
}
