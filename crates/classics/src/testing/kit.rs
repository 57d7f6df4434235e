//! Reading, judging and shrinking, seen through one simple problem.

use std::ops::ControlFlow;

use crate::{Problem, Size, Verdict};

fn inversions() -> Problem {
    Problem::find("inversions").unwrap()
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let wide =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let plain = [
        "3\r\n3 1 2\r\n",
        "\u{feff}3\n3 1 2",
        "3\r3 1 2\r",
        "\n 3\t+3\u{3000}01\u{a0}2 \n\n",
        "3\r\n3 1 2\r\n\x1a\r\n",
    ];
    let encoded =
        [wide("\u{feff}3\r\n3 1 2\r\n", u16::to_le_bytes), wide("\u{feff}3 3 1 2", u16::to_be_bytes)];
    for text in plain.map(|text| text.as_bytes().to_vec()).into_iter().chain(encoded) {
        assert_eq!(inversions().solve(&text).unwrap(), "2\n", "{text:?}");
    }
}

#[test]
fn errors_name_the_cause_and_the_place() {
    let cases: [(&[u8], &str); 8] = [
        (b"", "line 1, column 1: the text ends before n"),
        (b"3\n1 2\n", "line 2, column 4: the text ends before"),
        (b"1\n5 6\n", "line 2, column 3: the text should end here"),
        (b"2\n1  2x\n", "line 2, column 4: a"),
        (b"0\n", "line 1, column 1: n must be from 1 to 5000000, but it is 0"),
        (b"1\n18446744073709551617", "but it is 18446744073709551617"),
        (b"1\n 7\xff", "line 2, column 3: this is not UTF-8"),
        (b"1\0 \x007\0", "line 1, column 2: this is not UTF-8"),
    ];
    for (text, message) in cases {
        let error = inversions().solve(text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn integers_of_every_length_are_read_exactly() {
    for digits in 1..=18 {
        let number: i64 = "987654321909876543"[..digits].parse().unwrap();
        let text = format!("4 {number} {} -{number} {}", number - 1, -number - 1);
        let json = inversions().explain_as_json(text.as_bytes()).unwrap().witness;
        assert!(
            [number, number - 1, -number, -number - 1]
                .iter()
                .all(|value| json.contains(&format!("\"{value}\""))),
            "{json}"
        );
    }
}

#[test]
fn the_fault_goes_to_whoever_made_it() {
    let check = |input: &str, output: &str, reference: Option<&str>| {
        inversions().check(input.as_bytes(), output.as_bytes(), reference.map(str::as_bytes))
    };
    assert_eq!(check("2 2 1", "1 \r\n\n", Some("1")), Verdict::Accepted);
    assert!(matches!(check("2 2 1", "0", None), Verdict::WrongAnswer(_)));
    assert!(
        [" 1", "", "1\n1"]
            .iter()
            .all(|output| matches!(check("2 2 1", output, None), Verdict::WrongFormat(_)))
    );
    assert!(matches!(check("2 2", "1", None), Verdict::Failed(_)));
    assert!(matches!(check("2 2 1", "1", Some("0")), Verdict::Failed(_)));
}

#[test]
fn an_output_is_not_tidied() {
    let check = |output: &[u8]| Problem::find("job-processing").unwrap().check(b"1 1 1 1 1", output, None);
    assert_eq!(check(b"\xff\xfe1\0 \x002\0"), Verdict::Accepted);
    for output in ["1\u{3000}2".as_bytes(), b"\xb4\xf0 1 2"] {
        assert!(matches!(check(output), Verdict::WrongAnswer(_)), "{output:?}");
    }
}

#[test]
fn decimals_have_the_places_that_the_statement_asks_for() {
    let cases = [
        ("fuel-budget", "3 2 1 1 2 1 1 2 2", "3.00", ["3", "3.0", "3.000000"]),
        ("fractional-knapsack", "1 1 2 1", "0.50", ["0.5", ".50", "+0.50"]),
        ("cubic-roots", "1 0 -1 0", "-1.00 -0.00 1.00", ["-1 0 1", "-1.00 0 1.00", "-1.00 0.00 1.001"]),
        ("closest-pair", "2 0 0 3 4", "5.0000", ["5", "5.00", "5.00000"]),
        ("car-route", "1 1 5 1 1 1 1 1 2 2 1 3", "0.0", ["0", "0.", "0.00"]),
    ];
    for (slug, input, right, wrong) in cases {
        let check =
            |output: &str| Problem::find(slug).unwrap().check(input.as_bytes(), output.as_bytes(), None);
        assert_eq!(check(right), Verdict::Accepted, "{slug}");
        for output in wrong {
            assert!(matches!(check(output), Verdict::WrongFormat(_)), "{slug}: {output}");
        }
    }
}

#[test]
fn failures_shrink_to_the_least_input() {
    let values = |input: &str| {
        input.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect::<Vec<i64>>()
    };
    let shrunk = |fails: &dyn Fn(&[i64]) -> bool, seed| {
        let case =
            inversions().cases(Size::Judge, seed, 200).find(|case| fails(&values(case.input()))).unwrap();
        case.shrink(|input| ControlFlow::Continue(fails(&values(input))))
    };
    for seed in 0..4 {
        assert_eq!(
            shrunk(&|values| (1..values.len()).any(|at| values[..at].contains(&values[at])), seed),
            "2\n1 1\n"
        );
        assert_eq!(shrunk(&|values| values.iter().any(|&value| value > 70_000), seed), "1\n70001\n");
        assert!(shrunk(&|values| values.len() > 100, seed).starts_with("101\n"));
    }
}

/// Students share seeds, so a seed must mean the same input on every platform.
#[test]
fn a_seed_fixes_the_input() {
    assert_eq!(inversions().generate(Size::Small, 1, Some("random")).unwrap().input(), "4\n1 6 2 3\n");
}

#[test]
fn reasons_come_in_chinese() {
    let cases = [
        ("inversions", "2 2 1", "0", r#"第 1 行：应为 "1"，实为 "0""#),
        ("egyptian-fraction", "3 4", "2 5", "各项之和是 7/10，不是 3/4"),
    ];
    for (slug, input, output, reason) in cases {
        let problem = Problem::find(slug).unwrap().with_language(crate::Language::Chinese);
        assert_eq!(
            problem.check(input.as_bytes(), output.as_bytes(), None),
            Verdict::WrongAnswer(reason.into())
        );
    }
}
