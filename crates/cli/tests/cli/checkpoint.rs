//! `count --checkpoint` under signals, damage and a full disk.

use std::io::{BufRead, BufReader};
use std::process::Child;
use std::time::Duration;

use crate::{ENDINGS, Folder, end_with, run};

const SEARCH: &str = "count 2x5x6 pentominoes --distinct --engine search";
const SWEEP: &str = "count 6x40 tetrominoes:any --distinct --engine sweep";
const DETERMINANT: &str = "count 60x60 dominoes --threads 1";
const LONG_SEARCH: &str = "count 8x10 tetrominoes:any --engine search";
const SAVING: &str = "--checkpoint saved --checkpoint-interval 0.001";

fn saved(folder: &Folder) -> Vec<u8> {
    std::fs::read(folder.path("saved")).unwrap_or_default()
}

fn is_under_way(checkpoint: &[u8]) -> bool {
    String::from_utf8_lossy(checkpoint).contains(r#""running":{"#)
}

/// Starts a command, and waits until it has ended or its checkpoint is as wanted.
fn start(folder: &Folder, arguments: &str, is_ready: impl Fn(&[u8]) -> bool) -> Child {
    let mut child = folder.command(arguments).spawn().unwrap();
    while child.try_wait().unwrap().is_none() && !is_ready(&saved(folder)) {
        std::thread::sleep(Duration::from_micros(200));
    }
    child
}

#[test]
fn twenty_kills_at_random_moments_lose_nothing() {
    let mut random = fastrand::Rng::with_seed(8);
    for count in [SEARCH, SWEEP, DETERMINANT] {
        let (folder, expected, mut kills) = (Folder::new(), run(count).exits(0).out, 0);
        while kills < 20 {
            let before = saved(&folder);
            let mut child = start(&folder, &format!("{count} {SAVING}"), |now| now != before);
            std::thread::sleep(Duration::from_micros(random.u64(..4000)));
            child.kill().unwrap();
            let done = child.wait_with_output().unwrap();
            if !done.status.success() {
                assert!(matches!(done.status.code(), None | Some(1)), "{}", done.status);
                kills += 1;
            } else {
                assert_eq!(String::from_utf8_lossy(&done.stdout), expected);
                std::fs::remove_file(folder.path("saved")).unwrap();
            }
        }
        assert_eq!(folder.run(&format!("{count} --checkpoint saved")).exits(0).out, expected);
        assert_eq!(folder.names(), ["saved"]);
    }
}

#[test]
fn a_search_saves_once_more_on_a_signal() {
    for (signal, ending) in ENDINGS {
        let folder = Folder::new();
        let arguments = format!("{LONG_SEARCH} -v --checkpoint saved --checkpoint-interval 9999");
        let mut child = folder.command(&arguments).spawn().unwrap();
        let mut notes = BufReader::new(child.stderr.take().unwrap()).lines();
        assert!(notes.any(|line| line.unwrap().starts_with("counting")));
        assert!(!is_under_way(&saved(&folder)));
        assert_eq!(end_with(signal, &mut child), ending);
        assert!(is_under_way(&saved(&folder)), "{signal}");
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_last_good_save() {
    let (folder, expected) = (Folder::new(), run(SWEEP).out);
    let mut child = start(&folder, &format!("{SWEEP} {SAVING}"), is_under_way);
    child.kill().and_then(|()| child.wait()).unwrap();
    let good = saved(&folder);
    // With no room for any file, each write fails as on a full disk.
    let done = folder.in_shell(&format!("ulimit -f 0; exec \"$0\" {SWEEP} {SAVING}")).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&done.stdout), expected);
    assert_eq!(String::from_utf8_lossy(&done.stderr).matches("cannot save the checkpoint").count(), 1);
    assert_eq!((saved(&folder), folder.names()), (good, vec!["saved".to_owned()]));
}

#[test]
fn a_damaged_or_foreign_file_is_refused_and_left_untouched() {
    let folder = Folder::new();
    folder.run("count 4x4 dominoes --checkpoint saved").exits(0);
    let good = saved(&folder);
    let flipped = |at: usize| [&good[..at], &[good[at] ^ 1], &good[at + 1..]].concat();
    let refuses = |content: &[u8], arguments: &str, cause: &str| {
        std::fs::write(folder.path("saved"), content).unwrap();
        assert_eq!(folder.run(&format!("count {arguments} --checkpoint saved")).exits(2).says(cause).out, "");
        assert_eq!(saved(&folder), content);
    };
    for at in (0..good.len()).step_by(23) {
        refuses(&flipped(at), "4x4 dominoes", "damaged");
        refuses(&good[..at], "4x4 dominoes", "damaged");
    }
    refuses(&good, "4x6 dominoes", "another puzzle");
    refuses(&good, "4x4 dominoes --fault-free", "another puzzle");
    refuses(&good, "4x4 dominoes --shard 0/2", "belongs to a whole count");
    refuses(&good, "4x4 dominoes -o saved", "same file");
    folder.run("count 4x4 dominoes --checkpoint nowhere/saved").exits(2).says("cannot write");
}
