use crate::{ENDLESS_LIST, Folder};

#[test]
fn boards_and_pieces_come_from_files_and_standard_input() {
    let folder = Folder::new().with("board", "xxx\r\nxxx\r\n").with("my, pieces.txt", "xx\nx\n\nxxx\n");
    let output = folder.command("count board").arg("my, pieces.txt:any").output().unwrap();
    assert_eq!(output.stdout, b"3 tilings\n");
    let piped = folder.pipe("?xx\n", "count - I2:1");
    // There a `?` may be all that the shell has left of another mark.
    if cfg!(windows) {
        piped.exits(2).says("?");
    } else {
        assert_eq!(piped.exits(0).out, "1 tiling\n");
    }
}

#[test]
fn a_saved_answer_can_be_given_back() {
    let folder = Folder::new().with("start.txt", "AA..\n");
    assert_eq!(folder.run("count 4x4 I2 --given start.txt").exits(0).out, "18 tilings\n");
    assert_eq!(folder.run("solve 4x4 I2 -o answer.json").exits(0).out, "");
    assert_eq!(folder.run("count 4x4 I2 --given answer.json").exits(0).out, "1 tiling\n");
}

#[test]
fn the_ending_picks_the_format() {
    let folder = Folder::new();
    for (name, start) in
        [("a.SVG", &b"<"[..]), ("a.png", b"\x89PNG"), ("a.json", b"{\"tiling\""), ("a.txt", b"Tiling 1")]
    {
        folder.run(&format!("list 2x3 I2 -o {name}")).exits(0);
        assert!(std::fs::read(folder.path(name)).unwrap().starts_with(start), "{name}");
    }
}

#[test]
fn a_run_without_an_answer_leaves_the_file_alone() {
    let folder = Folder::new().with("a.json", "old").with("a.svg", "old");
    folder.run("solve 4x4 T -o a.json").exits(2);
    assert_eq!(
        folder.run(&format!("{ENDLESS_LIST} --time-limit 0.1 -o a.json")).exits(3).json()["status"],
        "unknown"
    );
    assert!(folder.run("solve 3x3 I2 -o a.svg").exits(1).out.starts_with("No tiling"));
    folder.run(&format!("{ENDLESS_LIST} -o a.svg")).exits(2).says("--limit");
    assert_eq!(folder.names(), ["a.json", "a.svg"]);
    assert_eq!([folder.read("a.json"), folder.read("a.svg")], ["old", "old"]);
}

#[cfg(unix)]
#[test]
fn links_and_permissions_survive() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new().with("real", "old");
    fs::set_permissions(folder.path("real"), fs::Permissions::from_mode(0o640)).unwrap();
    for (link, target) in [("link", "real"), ("dangling", "new")] {
        symlink(target, folder.path(link)).unwrap();
        folder.run(&format!("count 2x2 I2 -o {link}")).exits(0);
        assert!(folder.path(link).is_symlink());
        assert_eq!(folder.read(target), "2 tilings\n");
    }
    assert_eq!(fs::metadata(folder.path("real")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(unix)]
#[test]
fn descriptors_are_written_in_place() {
    let folder = Folder::new().with("log", "old\n");
    for path in ["/dev/stdout", "/dev/fd/1"] {
        let log = std::fs::File::options().append(true).open(folder.path("log")).unwrap();
        assert!(
            folder.command(&format!("count 2x2 I2 -q -o {path}")).stdout(log).status().unwrap().success()
        );
    }
    assert_eq!(folder.read("log"), "old\n2 tilings\n2 tilings\n");
}

#[test]
fn no_output_replaces_an_input() {
    let inputs = [
        ("p.json", r#"{"board":"2x3","pieces":["dominoes"]}"#),
        ("b.txt", "xx\nxx\n"),
        ("a.txt", "AA\nBB\n"),
        ("in.txt", "2\n2 1\n"),
    ];
    let folder = inputs.iter().fold(Folder::new(), |folder, (name, content)| folder.with(name, content));
    #[cfg(unix)]
    std::os::unix::fs::symlink("b.txt", folder.path("soft.txt")).unwrap();
    // Windows lets few users make symbolic links.
    #[cfg(windows)]
    std::fs::hard_link(folder.path("b.txt"), folder.path("soft.txt")).unwrap();
    std::fs::hard_link(folder.path("b.txt"), folder.path("hard.txt")).unwrap();
    std::fs::create_dir(folder.path("sub")).unwrap();
    folder.run("count 2x3 I2 --shard 0/1 -o s.json").exits(0);
    for command in [
        "count p.json -o ./p.json",
        "convert p.json -o sub/../p.json",
        "solve b.txt I2 -o soft.txt",
        "solve soft.txt I2 -o hard.txt",
        "solve 4x4 I2,b.txt:any -o b.txt",
        "pieces b.txt -o b.txt",
        "series 2 b.txt -o b.txt",
        "design b.txt I2 -o b.txt",
        "solve 2x2 I2 --given a.txt -o a.txt",
        "check 2x2 I2 --answer a.txt -o a.txt",
        "merge s.json -o s.json",
        "classic solve inversions in.txt -o in.txt",
        "classic check inversions in.txt a.txt --json -o in.txt",
        "classic stress inversions -o in.txt -- sh in.txt",
        "count 2x2 I2 --checkpoint new -o sub/../new",
        "count b.txt I2 --checkpoint b.txt",
    ] {
        folder.run(command).exits(if command.starts_with("classic check") { 3 } else { 2 }).says("same file");
    }
    let piped = std::fs::File::open(folder.path("b.txt")).unwrap();
    assert_eq!(folder.command("solve - I2 -o b.txt").stdin(piped).output().unwrap().status.code(), Some(2));
    inputs.iter().for_each(|(name, content)| assert_eq!(folder.read(name), *content));
    assert_eq!(folder.run("merge s.json").out, "3 tilings\n");
}

#[test]
fn a_file_that_was_not_named_is_kept() {
    let folder = Folder::new().with("set-2.toml", "mine").with("puzzle.cnf", "mine");
    folder.run("design 4x4 I2 -n 2 --seed 1 -o set.toml").exits(2).says("set-2.toml exists");
    folder.run("why 3x3 I2 --lrat .").exits(2).says("puzzle.cnf exists");
    assert_eq!(folder.names(), ["puzzle.cnf", "set-2.toml"]);
    assert_eq!([folder.read("set-2.toml"), folder.read("puzzle.cnf")], ["mine", "mine"]);
}

#[test]
fn errors_are_json_with_their_place() {
    let folder = Folder::new()
        .with("p.toml", "board = \"2x2\"\npieces = [\"I2\"]\nmovse = \"free\"\n")
        .with("b.txt", "xxxx\nxoox\n")
        .with("in.txt", "2\n2 x\n");
    for (command, file, line, column) in [
        ("count p.toml", "p.toml", 3, 1),
        ("count b.txt I2", "b.txt", 2, 2),
        ("classic solve inversions in.txt", "in.txt", 2, 3),
    ] {
        let error = folder.run(&format!("{command} --json")).exits(2).json();
        let place = serde_json::json!([error["status"], error["file"], error["line"], error["column"]]);
        assert_eq!(place, serde_json::json!(["error", file, line, column]));
    }
    for (command, cause) in
        [("count 2x2 Q9", "Q9"), ("count 2x2 I2 --thraeds 1", "--thraeds"), ("count", "BOARD")]
    {
        let error = folder.run(&format!("{command} --json")).exits(2).json();
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
}
