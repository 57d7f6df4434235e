use std::io::{BufRead, BufReader, Read};

use crate::{ENDINGS, ENDLESS_LIST, Ending, Folder, end_with};

fn next_line(stream: impl Read) -> String {
    BufReader::new(stream).lines().next().unwrap().unwrap()
}

#[test]
fn list_ends_quietly_when_its_reader_leaves() {
    let folder = Folder::new();
    let mut child = folder.command(&format!("{ENDLESS_LIST} --json --quiet")).spawn().unwrap();
    assert!(next_line(child.stdout.take().unwrap()).starts_with("{\"tiling\""));
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(0), Vec::new()));
}

#[test]
fn every_command_copes_with_closed_pipes() {
    for arguments in ["solve 4x4 T4", "count 4x4 T4", "list 4x4 T4", "pieces soma", "--help"] {
        let (_, closed) = std::io::pipe().unwrap();
        let status =
            Folder::new().command(arguments).stdout(closed.try_clone().unwrap()).stderr(closed).status();
        assert_eq!(status.unwrap().code(), Some(0), "{arguments}");
    }
}

#[test]
fn no_way_of_asking_for_an_end_leaves_a_file() {
    ENDINGS.into_iter().for_each(|(signal, ending)| check_signal(signal, ending));
}

#[cfg(unix)]
#[test]
fn a_hang_up_that_is_ignored_stays_so() {
    let script = format!("trap '' HUP; exec \"$0\" {ENDLESS_LIST} --json");
    let mut child = Folder::new()
        .in_shell(&script)
        .stdout(std::process::Stdio::piped())
        .current_dir("/")
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.next().unwrap().unwrap();
    crate::send("HUP", &child);
    assert_eq!(lines.by_ref().take(300).count(), 300);
    assert_eq!(end_with("INT", &mut child), (Some(130), None));
}

#[cfg(unix)]
#[test]
fn a_limit_on_the_size_of_files_gives_a_message_and_keeps_the_old_file() {
    let folder = Folder::new().with("a.json", "old");
    for arguments in [&format!("{ENDLESS_LIST} -o a.json"), "solve 20x20 I2 -o a.json", "man > page"] {
        let done = folder.in_shell(&format!("ulimit -f 1; exec \"$0\" {arguments}")).output().unwrap();
        assert_eq!(done.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8_lossy(&done.stderr).contains("cannot write"), "{arguments}");
    }
    assert_eq!((folder.names(), folder.read("a.json")), (vec!["a.json".into(), "page".into()], "old".into()));
}

fn check_signal(signal: &str, ending: Ending) {
    let searching = format!("{} -o a.txt", crate::ENDLESS_COUNT);
    let writing = format!("{ENDLESS_LIST} -o a.json");
    let blocked_on_output = ENDLESS_LIST;
    let blocked_on_input = "count - T4 --engine steam -o a.txt";
    for arguments in [&searching, &writing, blocked_on_output, blocked_on_input] {
        let folder = Folder::new();
        let mut child = folder.command(arguments).spawn().unwrap();
        let _held_open = child.stdin.take();
        // The first note comes after the handler is in place.
        next_line(child.stderr.as_mut().unwrap());
        while arguments == writing && folder.names().is_empty() {
            assert!(child.try_wait().unwrap().is_none());
        }
        if arguments == blocked_on_output {
            next_line(child.stdout.as_mut().unwrap());
        }
        assert_eq!(end_with(signal, &mut child), ending, "{arguments}");
        assert_eq!(folder.names(), [""; 0]);
    }
}
