use crate::{ENDLESS_COUNT, Folder, run};

#[test]
fn bad_arguments_exit_2_and_name_the_cause() {
    let folder = Folder::new()
        .with("p.toml", "board = '4x4'\npeices = ['T4']")
        .with("empty.txt", "")
        .with("two.txt", "xx\n\nxo");
    for (arguments, cause) in [
        ("", "Usage"),
        ("cuont 4x4 T4", "count"),
        ("count", "BOARD"),
        ("count 4x4", "no pieces"),
        ("count 0x4 T4", "at least 1"),
        ("count 4000000000x4000000000 T4", "limit"),
        ("count missing.txt T4", "a file that exists"),
        ("count empty.txt T4", "empty.txt: the drawing is empty"),
        ("count - T4", "standard input: the drawing is empty"),
        ("count p.toml", "p.toml, line 2, column 1: unknown key `peices`"),
        ("count 4x4 two.txt", "two.txt: line 3, column 2"),
        ("count 4x4 ./a", "unknown piece"),
        ("count 4x4 T", "T4 or T5"),
        ("count 6x10 pentominose", "pentominoes"),
        ("count 8x8 tetrominoes", ":any"),
        ("count 4x4 T4:many", "not a supply"),
        ("count 4x4 T4 --remove -1,0", "-1,0 is not on the board"),
        ("count 4x4 T4 --gaps -1", "not a supply"),
        ("count 4x4 T4 --moves rotat", "rotate"),
        ("count 4x4 T4 --grid hex", "needs the square grid"),
        ("count 4x4 T4 --cell xy", "one visible character"),
        ("count 4x4 T4 --given missing.txt", "cannot read missing.txt"),
        ("count - T4 --given -", "both"),
        ("count 4x4 T4 --distinct=mirrors", "rotations"),
        ("count 4x4 T4 --threads 0", "--threads"),
        ("count 4x4 T4 --time-limit -1", "seconds"),
        ("count 4x4 T4 --time-limit nan", "seconds"),
        ("count 4x4 T4 --memory-limit lots", "500M"),
        ("list 4x4 T4 --limit few", "--limit"),
        ("pieces decacubes", "limit"),
    ] {
        assert_eq!(folder.run(arguments).exits(2).says(cause).out, "", "{arguments}");
    }
    assert_eq!(run("solve 4x4 T4 --json -o a.svg").exits(2).says("leave one out").json()["status"], "error");
}

#[test]
fn a_bad_output_path_is_refused_before_the_work() {
    for (path, cause) in [
        ("a.pdf", "not a picture"),
        ("a.jpg", ".jpg"),
        ("a.svg", "not a picture"),
        ("nowhere/a.txt", "cannot write"),
        ("new/", "cannot write"),
        (".", "cannot write"),
    ] {
        run(&format!("{ENDLESS_COUNT} --time-limit 5 -o {path}")).exits(2).says(cause);
    }
}

#[test]
fn an_answer_too_large_for_its_file_is_refused_before_the_work() {
    let endless = ENDLESS_COUNT.trim_start_matches("count ");
    for (arguments, cause) in [
        (&*format!("sample {endless} -n 10001 -o a.svg"), "a sheet holds"),
        ("solve 11x11x200 F5 -o a.stl", "limit for a mesh"),
        ("solve 10x10 decominoes:any --cell-size 201 -o a.3mf", "200"),
    ] {
        run(&format!("{arguments} --time-limit 60")).exits(2).says(cause);
    }
}

#[test]
fn names_cannot_steer_the_terminal() {
    let puzzle = r#"{"title": "\u001b[2J", "board": "2x3", "pieces": [{"name": "\u001b[2J", "shape": "xx", "count": 3}]}"#;
    let folder = Folder::new().with("p.json", puzzle);
    for arguments in
        ["solve p.json", "solve p.json --remove 0,0", "list p.json --json", "solve p.json \u{1b}[2J"]
    {
        let run = folder.run(arguments);
        assert!(run.err.contains("[2J") && !(run.out + &run.err).contains('\u{1b}'), "{arguments}");
    }
}

#[test]
fn an_encoding_holds_for_every_file() {
    let folder = Folder::new();
    for (name, bytes) in [
        ("b.txt", &b"\xd7\xd7\n\xd7\xd7"[..]),
        ("p.txt", b"\xd7\xd7"),
        ("g.txt", b"\xe9\xe9"),
        ("a.txt", b"\xe9\xe9\nBB"),
    ] {
        std::fs::write(folder.path(name), bytes).unwrap();
    }
    let check = "check b.txt p.txt --given g.txt --answer a.txt";
    folder.run(check).exits(2).says("--encoding");
    assert!(folder.run(&format!("{check} --encoding cp1252")).exits(0).out.starts_with("Valid"));
}

#[test]
fn a_piped_question_mark_is_refused_only_on_windows() {
    for (input, arguments) in [("x?", "count - I1 --quiet"), ("A?", "count 1x2 I1 --given - --quiet")] {
        let run = Folder::new().pipe(input, arguments);
        if cfg!(windows) {
            run.exits(2).says("Windows pipe");
        } else {
            assert_eq!(run.exits(0).err, "");
        }
    }
}

#[test]
fn a_matrix_is_offered_its_flag() {
    let folder = Folder::new().with("m.txt", "3\n1 1 0\n0 0 1\n1 1 1\n");
    folder.run("count m.txt").exits(2).says("--matrix");
    assert_eq!(folder.run("count m.txt --matrix --json").json()["tilings"], "2");
    assert_eq!(folder.pipe("110\n001", "solve - --matrix").exits(0).out, "0 1\n2\n");
    folder.run("count m.txt dominoes --matrix").exits(2).says("no board for pieces");
    folder.run("count 4x4 --matrix").exits(2).says("file");
}

#[test]
fn a_given_hexagon_is_blamed_on_its_line() {
    let run = Folder::new().pipe(" . .\nA A A", "count hexagon:2 dihexes:any --given -");
    run.exits(2).says("standard input, line 2, column 1: the given piece");
}

#[test]
fn flags_take_full_width_numbers_and_files_keep_them() {
    let folder = Folder::new().with("２", "xxxx\nxxxx");
    let wide =
        folder.run("sample ２ I2 --seed ２ -n３ --threads=１ --time-limit ３０．５ --memory-limit １Ｇ");
    assert_eq!(wide.exits(0).out, run("sample 2x4 I2 --seed 2 -n3").out);
    assert_eq!(run("tromino ２ １ １").exits(0).out, run("tromino 2 1 1").out);
    run("count 4x4 T4 --threads ０").exits(2).says("--threads");
}
