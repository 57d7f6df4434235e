//! The limits hold for the whole run.

use crate::{ENDLESS_LIST, Folder, Run, run};

impl Run {
    #[track_caller]
    fn gives_unknown(self, cause: &str) {
        let run = self.exits(3).says(cause);
        assert_eq!(run.json()["status"], "unknown");
        assert!(run.json()["reason"].as_str().unwrap().contains(cause), "{}", run.out);
    }
}

#[test]
fn reading_keeps_the_memory_limit() {
    run("solve 4000x5000 dominoes --memory-limit 10M --json").gives_unknown("memory limit of 10.0 MB");
}

#[test]
fn drawing_keeps_both_limits_and_leaves_the_file() {
    let folder = Folder::new().with("t.png", "old");
    folder.run("tromino 10 0 0 -o t.png --time-limit 0.01").exits(3).says("time limit of 0.01 s");
    folder.run("tromino 10 0 0 -o t.png --memory-limit 5M").exits(3).says("memory limit");
    assert_eq!((folder.names(), folder.read("t.png")), (vec!["t.png".to_owned()], "old".to_owned()));
}

#[test]
fn a_silent_pipe_counts_as_time_and_no_draft_stays() {
    let folder = Folder::new();
    let mut child = folder.command("tromino --time-limit 0.3 -o labels.json").spawn().unwrap();
    let mut open_input = child.stdin.take().unwrap();
    std::io::Write::write_all(&mut open_input, b"2 0 0\n").unwrap();
    let done = child.wait_with_output().unwrap();
    assert_eq!(done.status.code(), Some(3));
    assert!(done.stdout.starts_with(br#"{"status":"unknown""#));
    assert!(folder.names().is_empty());
}

#[test]
fn a_slow_reader_gets_whole_lines() {
    let folder = Folder::new();
    let child = folder.command(&format!("{ENDLESS_LIST} --json --time-limit 0.5")).spawn().unwrap();
    std::thread::sleep(std::time::Duration::from_secs(2));
    let out = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let lines: Vec<serde_json::Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.last().unwrap()["status"], "unknown");
}

#[test]
fn a_small_limit_is_enough_for_a_small_run() {
    assert_eq!(run("count 4x4 T4 --memory-limit 1M").exits(0).out, "2 tilings\n");
    assert!(!run("classic list --memory-limit 1M").exits(0).err.contains("warning"));
}

#[test]
fn a_packing_says_which_limit_ended_it() {
    run("pack 201x201 T4:any --json --memory-limit 2M").gives_unknown("memory limit");
    let best = run("pack 60x60 Z4 --json --memory-limit 370000").exits(0).says("memory limit").json();
    assert_eq!([&best["status"], &best["stopped_by"]], ["best", "memory"]);
    assert!(best["covered"].as_u64() > Some(0));
}

#[cfg(target_os = "linux")]
#[test]
fn ulimit_sets_the_default_and_a_refusal_is_no_abort() {
    let under = |ulimit: &str, arguments: &str| {
        let script = format!(r#"ulimit {ulimit}; exec "$0" {arguments} --json --threads 2"#);
        let done = Folder::new().in_shell(&script).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: done.status.code(), out: text(done.stdout), err: text(done.stderr) }
    };
    for ulimit in ["-v 400000", "-d 400000"] {
        // Three quarters of 390 MB, less what the program holds.
        under(ulimit, "count 30x30 I1:any I2:any --engine sweep").gives_unknown("memory limit of 2");
    }
    under("-v 200000", "solve 4000x5000 dominoes --memory-limit 1T").gives_unknown("refused");
}

#[test]
fn a_list_is_left_to_the_search_where_a_sweep_would_not_fit() {
    let list =
        |memory| run(&format!("list 20x22 dominoes --tatami --memory-limit {memory} --json -v")).exits(0);
    let (swept, searched) = (list("1G").says("engine: sweep"), list("32M"));
    assert!(!searched.err.contains("engine: sweep"), "{}", searched.err);
    assert_eq!((swept.out.lines().count(), &swept.out), (1, &searched.out));
    assert_eq!(run("list 20x41 dominoes --tatami --memory-limit 32M --json").exits(0).out.lines().count(), 3);
}
