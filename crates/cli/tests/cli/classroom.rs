//! Source files, a user's own problem, a folder of tests and a class. It needs C and Python.

use serde_json::{Value, json};

use crate::Folder;

/// Counts inversions, rightly with `>`.
fn program(relation: &str) -> String {
    format!(
        "#include <stdio.h>\nint a[500005];\nint main() {{ int n; long long t = 0; scanf(\"%d\", &n);\n\
         for (int i = 0; i < n; i++) {{ scanf(\"%d\", a + i); for (int j = 0; j < i; j++) t += a[j] {relation} a[i]; }}\n\
         printf(\"%lld\\n\", t); }}\n"
    )
}

fn with_folder(name: &str, files: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    std::fs::create_dir(folder.path(name)).unwrap();
    files.iter().fold(folder, |folder, (file, text)| folder.with(&format!("{name}/{file}"), text))
}

#[test]
fn a_source_file_is_built_or_its_errors_are_shown() {
    let stress = |name: &str, text: &str, flags: &str| {
        let folder = Folder::new().with(name, text);
        let done = folder
            .run(&format!("classic stress inversions --seed 1 --size small --rounds 12 {flags} ./{name}"));
        assert!(folder.names().iter().all(|left| left == name || left.starts_with("inversions-1.")));
        done
    };
    stress("-a.C", &program(">"), "").exits(0);
    assert_eq!(stress("a.c", &program(">="), "--json").exits(1).json()["input"], "2\n1 1\n");
    for (name, text) in [("a.c", "int main( {"), ("a.py", "print(")] {
        let answer = stress(name, text, "--json").exits(1).json();
        assert_eq!(answer["verdict"], "compile-error");
        assert!(answer["errors"].as_str().unwrap().contains(name), "{answer}");
    }
    assert!(stress("a.c", "int main( {", "--lang zh").exits(1).out.starts_with("编译错误"));

    let folder = Folder::new().with("a.pas", "");
    let output = folder.command("classic stress inversions a.pas").env("PATH", "").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("not on the PATH; install fpc"));
}

#[test]
fn an_own_problem_is_shrunk_by_size_and_may_have_a_checker() {
    let folder = Folder::new()
        .with("gen", "#!/bin/sh\nseq $2")
        .with("right.c", "#include <stdio.h>\nint main() { int n, k = 0; while (scanf(\"%d\", &n) > 0) k++; printf(\"%d\\n\", k); }")
        .with("mine.sh", "head -7 | wc -l")
        .with("lax", "#!/bin/sh\n[ $(cat $2) -le $(cat $3) ] || { echo too many >&2; exit 1; }")
        .with("broken", "#!/bin/sh\necho oops >&2; exit 3");
    for name in ["gen", "lax", "broken"] {
        std::fs::set_permissions(folder.path(name), std::os::unix::fs::PermissionsExt::from_mode(0o755))
            .unwrap();
    }
    let stress =
        |flags: &str| folder.run(&format!("classic stress --reference right.c --rounds 4 --json {flags}"));
    let answer = stress("--generator-command gen -- sh mine.sh").exits(1).json();
    assert_eq!((&answer["input"], &answer["expected"]), (&json!("1\n2\n3\n4\n5\n6\n7\n8\n"), &json!("8\n")));
    stress("--generator-command gen right.c").exits(0);
    stress("--generator-command gen --checker lax -- sh mine.sh").exits(0);
    assert_eq!(
        stress("--generator-command gen --checker lax -- echo 5").exits(1).json()["reason"],
        "too many"
    );
    stress("--generator-command gen --checker broken right.c")
        .exits(2)
        .says("the checker failed")
        .says("oops");
    stress("--generator-command broken right.c").exits(2).says("the generator failed");
}

#[test]
fn a_folder_of_tests_is_run_in_order_and_a_wrong_test_is_refused() {
    let files = [
        ("10.in", "\u{feff}2\r\n2 1\r\n"),
        ("10.out", "1"),
        ("9.IN", "2\n5 5"),
        ("9.ans", "0\n"),
        ("9.out", "1"),
    ];
    let folder = with_folder("data", &files).with("a.c", &program(">="));
    let test = |folder: &Folder| folder.run("classic test inversions --tests data a.c --json");
    let answer = test(&folder).exits(1).json();
    assert_eq!((&answer["passed"], &answer["total"]), (&json!(1), &json!(2)));
    assert_eq!([&answer["cases"][0]["name"], &answer["cases"][0]["verdict"]], ["9.IN", "wrong-answer"]);
    let folder = folder.with("data/1.in", "1\n1\n");
    test(&folder).exits(2).says("1.in has no .ans");
    test(&folder.with("data/1.out", "7")).exits(2).says("1.out is no right answer");
}

#[test]
fn a_class_is_graded_alike_on_any_threads_whatever_its_programs_do() {
    let folder = with_folder(
        "class",
        &[
            ("甲.c", &program(">")),
            ("=1+1.c", &program(">=")),
            ("broken.c", "int main( {"),
            ("endless.c", "int main() { for (volatile int i = 0;;) i = 1; }"),
            ("flood.c", "#include <stdio.h>\nint main() { for (;;) puts(\"x\"); }"),
            ("notes.txt", ""),
        ],
    );
    let grade = |flags: &str| {
        let limits = "--case-time 0.2 --case-output 4k --shrink-time 60";
        folder
            .run(&format!(
                "classic grade inversions class --seed 1 --size small --rounds 12 {limits} {flags}"
            ))
            .exits(0)
    };
    let rows = grade("--json --threads 3").says("left out 1 file").json()["rows"].take();
    let column = |name: &str| Value::from_iter(rows.as_array().unwrap().iter().map(|row| row[name].clone()));
    assert_eq!(
        column("verdict"),
        json!(["wrong-answer", "compile-error", "time-limit", "output-limit", "accepted"])
    );
    assert_eq!(
        (&rows[0]["input"], &rows[4]["passed"], &rows[2]["passed"]),
        (&json!("2\n1 1\n"), &json!(12), &json!(0))
    );
    grade("--threads 1 -o marks.csv");
    let marks = folder.read("marks.csv");
    let first = format!("'=1+1.c,wrong-answer,{},12,'2 / 1 1\r\n", rows[0]["passed"]);
    assert!(
        marks.starts_with("\u{feff}file,")
            && marks.contains(&first)
            && marks.ends_with("甲.c,accepted,12,12,\r\n"),
        "{marks}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_leaves_its_group_does_not_outlive_the_run() {
    let folder = Folder::new();
    let path = folder.path("id");
    let script = format!(
        "setsid sh -c 'echo $$ > {0}; exec sleep 60' & while [ ! -s {0} ]; do :; done",
        path.display()
    );
    let folder = folder.with("a.sh", &script);
    folder
        .run("classic stress inversions --seed 1 --rounds 1 --size small --case-time 60 -- sh a.sh")
        .exits(1);
    assert!(!std::path::Path::new("/proc").join(folder.read("id").trim()).exists());
}

#[test]
fn a_statement_gives_away_only_what_is_asked_for() {
    let headings = |flags: &str| {
        let text = crate::run(&format!("classic show [NOIP2004提高组]合并果子 {flags}")).exits(0).out;
        Vec::from_iter(text.lines().filter_map(|line| line.strip_prefix("## ")).skip(4)).join(", ")
    };
    assert_eq!(headings(""), "");
    assert_eq!(headings("--hint 1"), "Hint 1");
    assert_eq!(headings("--hint 9 --solution"), "Hint 1, Hint 2, Method, A common mistake");
    assert_eq!(crate::run("classic show 栈 --json").json()["slug"], "stack-sequences");
}
