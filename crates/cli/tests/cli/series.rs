//! `tilewright series`.

use serde_json::json;

use crate::run;

#[test]
fn text_gives_terms_recurrence_and_generating_function() {
    let expected = "\
a(0) = 1
a(1) = 3
a(2) = 11
recurrence of order 2 (proved):
  a(n) = 4*a(n-1) - a(n-2) for n >= 2
generating function (proved):
  (1 - x) / (1 - 4*x + x^2)
";
    assert_eq!(run("series 3 dominoes --step 2 --terms 3").exits(0).says("3 x 2n").out, expected);
}

#[test]
fn json_tells_when_a_recurrence_starts_late() {
    let expected = json!({
        "status": "counted",
        "terms": ["1", "2", "6", "18"],
        "recurrence": ["3"],
        "holds_from": 2,
        "proved": true,
        "generating_function": {"numerator": ["1", "-1"], "denominator": ["1", "-3"]},
        "value": "62",
    });
    assert_eq!(run("series 4 T4 --step 4 --terms 4 --at 5 --mod 100 --json").exits(0).json(), expected);
}

#[test]
fn a_far_term_comes_alone() {
    let answer = run("series 2 domino --at 10^18 --mod 1000000007 --json").exits(0).json();
    assert_eq!(answer, json!({"status": "counted", "value": "680057396"}));
    assert_eq!(run("series 8 dominoes --at 8").exits(0).out, "a(8) = 12988816\n");
}

#[test]
fn a_b_file_has_only_terms() {
    assert_eq!(run("series 2x2 dominoes --terms 4 --bfile").exits(0).out, "0 1\n1 2\n2 9\n3 32\n");
}

#[test]
fn the_section_gives_the_rows() {
    assert_eq!(run("series 2 2x1 --moves fixed --terms 3 --bfile").out, "0 1\n1 1\n2 1\n");
    assert_eq!(run("series 2 1x2 --moves fixed --terms 3 --bfile").out, "0 1\n1 0\n2 1\n");
    assert_eq!(run("series 1x2 1x2x1 --moves fixed --terms 3 --bfile").out, "0 1\n1 1\n2 1\n");
}

#[test]
fn what_makes_no_sense_for_a_strip_is_refused() {
    for (arguments, words) in [
        ("2 I2 --remove 0,0", "--remove is for one board"),
        ("2 I2 --given a.txt", "--given is for one board"),
        ("2 I2 --fault-free", "cannot have the rule --fault-free"),
        ("2 I2 --distinct", "--distinct is for one board"),
        ("2x2x2 I2", "not the section"),
        ("0 I2", "not the section"),
        ("xx/x. I2", "not the section"),
        ("2 I2 --step 0", "step must be from 1"),
        ("2 I2 --terms 100001", "past the limit"),
        ("2 I2 --mod 7", "--at"),
        ("2 I2 --at -1", "whole number"),
        ("2 I2 --at 10^1001 --mod 7", "to 10^1000"),
        ("2 I2 --at 10^18", "--mod"),
        ("2 I2 --bfile --json", "not both"),
        ("2 I2 -o a.svg", "not a picture"),
    ] {
        run(&format!("series {arguments}")).exits(2).says(words);
    }
}
