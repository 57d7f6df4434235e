//! `classic stress`, on shell scripts.

use std::time::Duration;

use crate::{Folder, Run};

const RIGHT: &str = concat!(env!("CARGO_BIN_EXE_tilewright"), " classic solve inversions");
const COUNTS_TIES: &str =
    "awk 'NR == 2 { for (j = 1; j <= NF; j++) for (i = 1; i < j; i++) n += $i >= $j; print n + 0 }'";

fn stress(folder: Folder, flags: &str, script: &str) -> (Folder, Run) {
    let folder = folder.with("program.sh", script);
    let done = folder.run(&format!(
        "classic stress inversions --seed 1 --size small --rounds 12 {flags} -- sh program.sh"
    ));
    (folder, done)
}

fn verdict(flags: &str, script: &str) -> String {
    stress(Folder::new(), &format!("--json {flags}"), script).1.json()["verdict"].as_str().unwrap().to_owned()
}

#[test]
fn a_bug_is_shrunk_shown_and_saved_beside_older_ones() {
    let (folder, done) = stress(Folder::new().with("inversions-1.in", "mine"), "--case-time 60", COUNTS_TIES);
    let out = done.exits(1).out;
    assert!(
        out.starts_with("wrong-answer")
            && out.contains("Input:\n  2\n  1 1\n")
            && out.contains("Explanation"),
        "{out}"
    );
    let saved = ["1.in", "2.in", "2.ans", "2.out"].map(|name| folder.read(&format!("inversions-{name}")));
    assert_eq!(saved, ["mine", "2\n1 1\n", "0\n", "1\n"]);
}

#[test]
fn a_mistake_is_named_only_where_the_program_makes_it() {
    let mistake =
        |script| stress(Folder::new(), "--case-time 60 --json", script).1.exits(1).json()["mistake"].clone();
    assert!(mistake(COUNTS_TIES).as_str().unwrap().to_lowercase().contains("equal"));
    assert!(mistake("echo 1").is_null() && mistake("echo -1").is_null());
}

#[test]
fn an_input_that_the_judge_never_gives_is_pointed_out() {
    let needs_vertex_1 = format!(
        "cat > given; tail -n +2 given | grep -qw 1 && '{}' classic solve euler-trail given; true",
        env!("CARGO_BIN_EXE_tilewright")
    );
    let folder = Folder::new().with("mine.sh", &needs_vertex_1);
    let done =
        folder.run("classic stress euler-trail --seed 1 --case-time 60 --size small -- sh mine.sh").exits(1);
    assert!(done.out.contains("No edge touches vertex 1."), "{}", done.out);
}

#[test]
fn every_verdict_is_given() {
    assert_eq!(verdict("--case-time 60", RIGHT), "accepted");
    assert_eq!(verdict("--case-time 60", "kill -SEGV $$"), "runtime-error");
    assert_eq!(verdict("--case-time 0.05", "sleep 60"), "time-limit");
    assert_eq!(verdict("--case-time 60 --case-output 1k", "yes"), "output-limit");
    let hoard = r#"awk 'BEGIN { for (i = 0; i < 9000000; i++) a[i] = i }'; true"#;
    assert_eq!(verdict("--case-time 60 --case-memory 20M", hoard), "memory-limit");
}

#[test]
fn file_io_leaves_the_users_files_alone() {
    let (folder, done) = stress(
        Folder::new().with("inv.in", "mine"),
        "--case-time 60 --file-io inv",
        &format!("{RIGHT} inv.in > inv.out"),
    );
    done.exits(0);
    assert_eq!((folder.read("inv.in"), folder.names().len()), ("mine".into(), 2));
    assert!(
        stress(Folder::new(), "--case-time 60 --file-io inv", "true")
            .1
            .exits(1)
            .out
            .contains("no output file")
    );
}

#[test]
fn writes_stay_in_the_copy_and_file_io_is_offered() {
    let scripts =
        ["echo 0 > inv.out", "cd \"$(dirname \"$0\")\"; echo 0 >> inv.out; echo 0 >> notes", "cat inv.in"];
    for script in scripts {
        let folder = ["inv.in", "inv.out", "notes"]
            .into_iter()
            .fold(Folder::new(), |folder, name| folder.with(name, "1 1"));
        let folder = folder.with("program.sh", script);
        let program = folder.path("program.sh");
        let done =
            folder.run(&format!("classic stress inversions --case-time 60 -- sh {}", program.display()));
        assert!(done.exits(1).out.contains("--file-io inv"), "{script}");
        assert_eq!(["inv.out", "notes"].map(|name| folder.read(name)), ["1 1"; 2]);
    }
}

#[test]
fn file_io_is_not_offered_to_a_program_that_reads_standard_input() {
    for script in ["# cat inv.in\ncat > /dev/null", "cat > debug.out", "cat inv.in -"] {
        let folder = Folder::new().with("program.sh", script);
        let done = folder.run("classic stress inversions --case-time 60 -- sh program.sh");
        assert!(!done.exits(1).out.contains("--file-io"), "{script}");
    }
}

#[test]
fn a_program_finds_its_neighbours_in_a_crowded_folder_and_keeps_what_it_builds() {
    let folder = (0..3_000).fold(Folder::new(), |folder, number| folder.with(&format!("f{number}.sh"), ""));
    std::fs::create_dir_all(folder.path("lib/deep")).unwrap();
    std::fs::File::create(folder.path("huge.iso")).unwrap().set_len(1 << 32).unwrap();
    let folder = folder.with("helper.sh", ". lib/deep/right.sh").with("lib/deep/right.sh", RIGHT);
    // A second build would fail.
    let script = "test -e built || mv helper.sh built\nexec sh built";
    let (folder, done) = stress(folder, "--case-time 60", script);
    done.exits(0);
    assert!(folder.path("helper.sh").exists() && !folder.path("built").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn the_stack_is_as_large_as_the_memory_limit() {
    let script = format!("s=$(ulimit -s); [ $s = $(ulimit -Hs) ] || [ $s -ge 102400 ] || exit 1\n{RIGHT}");
    assert_eq!(verdict("--case-time 60 --case-memory 100M", &script), "accepted");
}

#[test]
fn the_time_is_the_processors_with_that_of_children() {
    let folder = Folder::new()
        .with("nap.sh", &format!("sleep 1\n{RIGHT}"))
        .with("busy.sh", "awk 'BEGIN { for (;;); }'; true");
    let run = |flags: &str| {
        folder.run(&format!("classic stress inversions --size small --rounds 1 --json {flags}")).json()
    };
    assert!(run("--case-time 60 -- sh nap.sh")["slowest_seconds"].as_f64().unwrap() < 1.0);
    assert_eq!(run("--case-time 0.1 --shrink-time 0.001 -- sh busy.sh")["verdict"], "time-limit");
}

#[test]
#[cfg(target_os = "linux")]
fn a_build_is_not_charged_to_the_program() {
    // The stand-in for a compiler takes more memory than the program may, once it has had time to be seen.
    let hoard = r#"BEGIN { system("sleep 1"); for (i = 0; i < 3000000; i++) a[i] = i }"#;
    let script =
        format!("test -e built || {{ ln -s $(which awk) g++; ./g++ '{hoard}'; touch built; }}\n{RIGHT}");
    assert_eq!(verdict("--case-time 60 --case-memory 100M", &script), "accepted");
}

#[test]
fn a_small_domain_is_tried_whole_and_once() {
    let folder = Folder::new();
    let (log, solve) = (folder.path("log"), RIGHT.replace("inversions", "stack-sequences"));
    let folder = folder.with("program.sh", &format!("tee -a {} | {solve}", log.display()));
    let done = folder.run("classic stress stack-sequences --case-time 60 --json -- sh program.sh").exits(0);
    let mut tried: Vec<u32> = folder.read("log").lines().map(|line| line.parse().unwrap()).collect();
    tried.sort();
    assert_eq!((tried, done.json()["rounds"].as_u64()), ((1..=18).collect(), Some(18)));
}

#[test]
fn nothing_outlives_a_run() {
    let folder = Folder::new();
    let script = format!("sleep 600 & echo $! > {}", folder.path("pid").display());
    let (folder, done) = stress(folder, "--case-time 60", &script);
    done.exits(1);
    // An ended process may linger as a zombie until somebody waits for it.
    let is_running = || {
        let state =
            std::process::Command::new("ps").args(["-o", "stat=", "-p", folder.read("pid").trim()]).output();
        state.unwrap().stdout.trim_ascii().first().is_some_and(|&state| state != b'Z')
    };
    assert!(!(0..500).all(|_| is_running() && {
        std::thread::sleep(Duration::from_millis(20));
        true
    }));
}

#[test]
fn a_program_that_cannot_start_is_bad_input() {
    let folder = Folder::new().with("mine.py", "");
    folder.run("classic stress inversions -- mine.py").exits(2).says("name it without `--`");
}

#[test]
fn a_program_finds_its_table_and_what_lies_above_its_folder() {
    let folder = Folder::new().with("table.out", RIGHT);
    std::fs::create_dir(folder.path("own")).unwrap();
    let folder = folder.with("own/program.sh", r#". "$(dirname "$(pwd -P)")/table.out""#);
    let mut command =
        folder.command("classic stress inversions --seed 1 --size small --rounds 3 -- sh program.sh");
    assert!(command.current_dir(folder.path("own")).output().unwrap().status.success());
}
