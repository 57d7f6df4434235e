//! The checkers that go into packs agree with ours. `TESTLIB` may name a folder with the real `testlib.h`.

use std::path::Path;
use std::process::Command;

use tilewright_classics::{Problem, Size, Verdict};

/// Inputs with a second right output, which random changes seldom find.
const ALSO_RIGHT: [(&str, &str, &str); 9] = [
    ("closest-pair", "2\n0 0\n0 0.00015\n", "0.0001\n"),
    ("cubic-roots", "1 -9.125 24 -16.875\n", "1.12 3.00 5.00\n"),
    ("cubic-roots", "1 0 -1 0\n", "-1.00 -0.00 1.00\n"),
    ("fractional-knapsack", "1 1\n8 1\n", "0.12\n"),
    ("fuel-budget", "1 1 8 1 0\n", "0.12\n"),
    ("egyptian-fraction", "59 211\n", "6 9 633 3798\n"),
    ("round-robin", "2\n", "1 3 2 4\n2 4 1 3\n3 1 4 2\n4 2 3 1\n"),
    ("shooting-contest", "1\n2 2\n1 2\n1 2\n", "2 1\n"),
    ("jigsaw", "2\n2 4\n1111\n1111\n2 4\n1111\n1111\n0\n", "2222\n2222\n1111\n1111\n"),
];

fn changed_outputs(answer: &str) -> Vec<String> {
    let mut outputs = vec![answer.to_owned(), answer.replace('\n', " \r\n"), answer.trim_end().to_owned()];
    outputs.extend(["", "NO", "No Solution", "No solution possible", "nan", "1e999"].map(String::from));
    outputs.extend([format!("{answer}1"), format!("{}0", answer.trim_end()), format!("-{answer}")]);
    let digits = Vec::from_iter(answer.match_indices(|mark: char| mark.is_ascii_digit()));
    for &(at, digit) in digits.iter().take(2).chain(digits.iter().rev().take(2)) {
        let (before, after, digit) = (&answer[..at], &answer[at + 1..], digit.parse::<u8>().unwrap());
        outputs.extend([1, 9].map(|step| format!("{before}{}{after}", (digit + step) % 10)));
        outputs.push(format!("{before}{after}"));
    }
    outputs
}

fn compare(problem: Problem, source: &str) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(problem.slug());
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("checker.cpp"), source).unwrap();
    let testlib =
        std::env::var("TESTLIB").unwrap_or(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/testlib").into());
    let flags =
        ["-std=c++14", "-Wall", "-Wextra", "-Werror", "-isystem", &testlib, "checker.cpp", "-o", "checker"];
    assert!(Command::new("c++").args(flags).current_dir(&folder).status().unwrap().success());

    let accepts = |input: &str, output: &str, answer: &str| {
        let files = [("in", input), ("out", output), ("ans", answer)];
        files.iter().for_each(|(name, text)| std::fs::write(folder.join(name), text).unwrap());
        let mut checker = Command::new(folder.join("checker"));
        let done = checker.args(files.map(|file| file.0)).current_dir(&folder).output().unwrap();
        let ours = problem.check(input.as_bytes(), output.as_bytes(), None);
        let codes: &[i32] = if ours == Verdict::Accepted { &[0] } else { &[1, 2] };
        let agree = done.status.code().is_some_and(|code| codes.contains(&code));
        assert!(agree, "{}: {input:.300} {output:.300?}: {ours:?}, but {done:?}", problem.slug());
        done.status.success()
    };
    for case in problem.cases(Size::Small, 1, 20) {
        let answer = problem.solve(case.input().as_bytes()).unwrap();
        let accepted =
            changed_outputs(&answer).into_iter().filter(|output| accepts(case.input(), output, &answer));
        assert!(accepted.count() >= 3);
    }
    for (_, input, output) in ALSO_RIGHT.iter().filter(|known| known.0 == problem.slug()) {
        assert!(accepts(input, output, &problem.solve(input.as_bytes()).unwrap()), "{input}");
    }
}

#[test]
fn each_special_judge_has_a_checker_that_agrees_with_ours() {
    std::thread::scope(|scope| {
        for problem in Problem::all() {
            assert_eq!(problem.cpp_checker().is_some(), problem.needs_special_judge(), "{}", problem.slug());
            if let Some(source) = problem.cpp_checker() {
                scope.spawn(move || compare(problem, source));
            }
        }
    });
}
