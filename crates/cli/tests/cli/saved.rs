//! Files in each released format must open for ever. Add new ones beside them, and never make these again.

use crate::Folder;

fn with(name: &str, content: &[u8]) -> Folder {
    let folder = Folder::new();
    std::fs::write(folder.path(name), content).unwrap();
    folder
}

#[test]
fn checkpoints_of_format_1_resume() {
    for (content, puzzle, answer) in [
        (
            &include_bytes!("../saved/scan-1.checkpoint")[..],
            "6x10 pentominoes",
            "9356 tilings, 2339 distinct\n",
        ),
        (
            include_bytes!("../saved/fewest-1.checkpoint"),
            "3x4x5 pentominoes",
            "31520 tilings, 3940 distinct\n",
        ),
        (
            include_bytes!("../saved/sweep-1.checkpoint"),
            "6x6 tetrominoes:any",
            "178939 tilings, 22516 distinct\n",
        ),
    ] {
        let run = with("saved", content).run(&format!("count {puzzle} --distinct --checkpoint saved -v"));
        assert_eq!(run.exits(0).says("as saved").out, answer);
    }
}

#[test]
fn shards_of_format_1_merge() {
    let folder = with("shards", include_bytes!("../saved/shards-1.jsonl"));
    assert_eq!(folder.run("merge shards").exits(0).out, "9356 tilings, 2339 distinct\n");
}

/// A folder with a copy of every saved file.
fn all() -> Folder {
    let folder = Folder::new();
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved")).unwrap() {
        let entry = entry.unwrap();
        std::fs::copy(entry.path(), folder.path(entry.file_name().to_str().unwrap())).unwrap();
    }
    folder
}

#[test]
fn puzzles_of_format_1_keep_their_counts() {
    let folder = all();
    for (name, answer) in [
        ("every-key-1.toml", "335 tilings, 335 distinct\n"),
        ("every-key-1.json", "335 tilings, 335 distinct\n"),
        ("design-1.toml", "1 tiling, 1 distinct\n"),
        ("cube-1.toml", "7224 tilings, 452 distinct\n"),
        ("hex-1.toml", "21 tilings, 3 distinct\n"),
        ("triangle-1.json", "20 tilings, 6 distinct\n"),
    ] {
        assert_eq!(folder.run(&format!("count {name} --distinct")).exits(0).out, answer, "{name}");
    }
}

#[test]
fn puzzles_of_format_1_keep_every_key() {
    let folder = all();
    let saved: serde_json::Value = serde_json::from_str(&folder.read("every-key-1.json")).unwrap();
    for name in ["every-key-1.toml", "every-key-1.json"] {
        assert_eq!(folder.run(&format!("convert {name} --to json")).exits(0).json(), saved, "{name}");
    }
}

#[test]
fn tilings_and_proofs_of_format_1_are_valid() {
    let folder = all();
    for (name, puzzle, other) in [
        ("tiling-1.json", "every-key-1.toml", "every-key-1.toml --gaps 0"),
        ("tiling-1.txt", "every-key-1.toml", "every-key-1.toml --gaps 0"),
        ("cube-tiling-1.json", "cube-1.toml", "cube-1.toml L3:6"),
        ("cube-tiling-1.txt", "cube-1.toml", "cube-1.toml L3:6"),
        ("area-1.json", "7x7 dominoes", "7x8 dominoes"),
        ("colouring-1.json", "mutilated-chessboard", "8x8 dominoes"),
        ("weights-1.json", "4x6 T4", "4x6 L4"),
        ("remainders-1.json", "10x10 T4", "10x10 O4"),
        ("search-1.json", "6x6 I3:11 L3:1", "6x6 I3"),
    ] {
        let check = |puzzle| folder.run(&format!("check {puzzle} --answer {name} --json"));
        assert_eq!(check(puzzle).exits(0).json()["status"], "valid", "{name}");
        assert_eq!(check(other).exits(1).json()["status"], "invalid", "{name}");
    }
}
