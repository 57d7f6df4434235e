//! What is particular to Windows: paths, the console, double clicks, and the jobs of `classic stress`.

#![expect(unsafe_code, reason = "the standard library cannot read a console or press its keys")]

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::windows::io::{AsRawHandle, FromRawHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::ptr::null;
use std::time::Duration;

use windows_sys::Win32::Foundation::{GENERIC_READ, GENERIC_WRITE};
use windows_sys::Win32::System::Console::*;
use windows_sys::Win32::System::Threading::{CREATE_NEW_CONSOLE, CREATE_NEW_PROCESS_GROUP};

use crate::{Folder, end_with};

/// So that a key can be pressed for it alone. Windows can then send it only Ctrl-Break, and Wine only Ctrl-C.
pub fn set_apart(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

pub fn send(_key: &str, child: &Child) {
    // SAFETY: it takes only numbers.
    let press = |key| unsafe { GenerateConsoleCtrlEvent(key, child.id()) } != 0;
    assert!(press(CTRL_BREAK_EVENT) || press(CTRL_C_EVENT));
}

/// `cargo test` builds it, unless it is told which tests to build.
fn pupil() -> PathBuf {
    Path::new(env!("CARGO_BIN_EXE_tilewright")).with_file_name("examples").join("pupil.exe")
}

fn stress(folder: &Folder, flags: &str, words: &[&str]) -> Command {
    let mut command = folder.command(&format!(
        "classic stress inversions --seed 1 --size small --rounds 3 --shrink-time 0.001 --json {flags} --"
    ));
    fs::create_dir_all(folder.path("temporary")).unwrap();
    command.arg(pupil()).args(words).env("TMP", folder.path("temporary"));
    command
}

fn verdict(command: &mut Command) -> serde_json::Value {
    serde_json::from_slice::<serde_json::Value>(&command.output().unwrap().stdout).unwrap()["verdict"].take()
}

#[test]
fn paths_may_have_drives_backslashes_blanks_and_chinese() {
    let folder = Folder::new().with("棋 盘.txt", "xxx\r\nxxx\r\n").with("p.txt", "xx");
    let [board, piece, answer] = ["棋 盘.txt", "p.txt", "答 案.txt"].map(|name| folder.path(name));
    for piece in [piece.display().to_string(), format!("{}:3", piece.display()), r".\p.txt:any".into()] {
        for board in [board.clone(), board.canonicalize().unwrap()] {
            let mut command = folder.command("count -q");
            assert!(command.arg(board).arg(&piece).arg("-o").arg(&answer).status().unwrap().success());
            assert_eq!(folder.read("答 案.txt"), "3 tilings\n");
        }
    }
    folder.run("count 2x2 p.txt -o P.TXT").exits(2).says("same file");
    folder.run("count 2x2 I2 --checkpoint new -o NEW").exits(2).says("same file");
    assert_eq!(folder.run("count 2x2 I2 -o NUL").exits(0).out, "");
    assert_eq!(folder.names().len(), 3);
}

#[test]
fn merge_takes_a_pattern() {
    let folder = Folder::new();
    (0..3).for_each(|at| _ = folder.run(&format!("count 4x4 I2 --shard {at}/3 -o s-{at}.json")).exits(0));
    assert_eq!(folder.run("merge s-*.json").exits(0).out, "36 tilings\n");
    folder.run("merge t-*.json").exits(2).says("t-*.json");
}

#[test]
fn the_console_gets_chinese_in_any_code_page_and_is_told_to_read_colours() {
    let (mut mode, mut letters, mut length) = (0, [0; 4000], 0);
    // SAFETY: the handle is new and checked, and each pointer is to a live value of the stated length.
    unsafe {
        let handle = CreateConsoleScreenBuffer(
            GENERIC_READ | GENERIC_WRITE,
            3,
            null(),
            CONSOLE_TEXTMODE_BUFFER,
            null(),
        );
        assert_ne!(handle as isize, -1, "the tests need a console");
        let screen = File::from_raw_handle(handle);
        SetConsoleMode(screen.as_raw_handle(), ENABLE_PROCESSED_OUTPUT | ENABLE_WRAP_AT_EOL_OUTPUT);
        let folder = Folder::new();
        let mut command = folder.command("why 1x3 I2 --lang zh");
        command.env_remove("NO_COLOR").env_remove("TERM").stdout(screen.try_clone().unwrap());
        assert!(command.status().unwrap().success());
        GetConsoleMode(handle, &mut mode);
        ReadConsoleOutputCharacterW(handle, letters.as_mut_ptr(), 4000, COORD { X: 0, Y: 0 }, &mut length);
    }
    let shown = String::from_utf16_lossy(&letters[..length as usize]);
    assert!(shown.contains('格') && shown.contains('─'), "{shown}");
    assert_ne!(mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING, 0);
}

#[test]
fn a_double_click_opens_the_studio_and_a_shell_gets_help() {
    let folder = Folder::new();
    folder.run("").exits(2).says("Usage");
    let mut child = folder.command("").creation_flags(CREATE_NEW_CONSOLE).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(line.unwrap().unwrap().contains("http://127.0.0.1:"));
}

#[test]
fn every_verdict_is_given_and_no_folder_stays() {
    for (flags, word, expected) in [
        ("--case-time 60", "right", "accepted"),
        ("--case-time 60", "crash", "runtime-error"),
        ("--case-time 0.3", "spin", "time-limit"),
        ("--case-time 0.3", "sleep", "time-limit"),
        ("--case-time 60 --case-memory 100M", "hoard", "memory-limit"),
        ("--case-time 60 --case-output 1k", "flood", "output-limit"),
    ] {
        let folder = Folder::new();
        assert_eq!(verdict(&mut stress(&folder, flags, &[word])), expected, "{word}");
        assert_eq!(fs::read_dir(folder.path("temporary")).unwrap().count(), 0, "{word}");
    }
}

#[test]
fn what_is_built_has_a_large_stack() {
    let folder = Folder::new().with("deep.c", "");
    fs::copy(pupil(), folder.path("gcc.exe")).unwrap();
    for (memory, is_enough) in [("512M", true), ("30M", false)] {
        let words = "classic stress inversions deep.c --size small --rounds 1 --shrink-time 0.001 --json";
        let mut command = folder.command(&format!("{words} --case-time 60 --case-memory {memory}"));
        let found = verdict(command.env("PATH", folder.path("")));
        assert_eq!(found == "accepted", is_enough, "{found}");
    }
}

#[test]
fn nothing_outlives_a_run_or_ctrl_c() {
    for word in ["leave", "hold"] {
        let folder = Folder::new();
        let lock = folder.path("lock");
        let mut child = stress(&folder, "--case-time 600", &[word, lock.to_str().unwrap()]).spawn().unwrap();
        while !folder.path("lock.held").exists() {
            std::thread::sleep(Duration::from_millis(10));
        }
        match word {
            "leave" => assert!(child.wait().unwrap().success()),
            _ => assert_eq!(end_with("BREAK", &mut child).0, Some(130)),
        }
        File::open(lock).unwrap().try_lock().expect(word);
        assert_eq!(fs::read_dir(folder.path("temporary")).unwrap().count(), 0, "{word}");
    }
}
