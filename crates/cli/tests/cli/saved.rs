//! Files in each released format must open for ever. Add new ones beside them, and never make these again.

use crate::Folder;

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
fn checkpoints_resume() {
    let folder = all();
    for (name, puzzle, answer) in [
        ("scan-1", "6x10 pentominoes --distinct", "9356 tilings, 2339 distinct\n"),
        ("fewest-1", "3x4x5 pentominoes --distinct", "31520 tilings, 3940 distinct\n"),
        ("sweep-1", "6x6 tetrominoes:any --distinct", "178939 tilings, 22516 distinct\n"),
        ("halves-1", "5x18 one-sided-pentominoes", "2746512 tilings\n"),
        ("skyline-1", "6x6 1x1:any 2x2:any 3x3:any 4x4:any 5x5:any 6x6:any", "10668 tilings\n"),
    ] {
        let run = folder.run(&format!("count {puzzle} --checkpoint {name}.checkpoint -v"));
        assert_eq!(run.exits(0).says("as saved").out, answer);
    }
    let run = folder.run("count aztec:60 dominoes --checkpoint primes-1.checkpoint -v");
    assert_eq!(run.exits(0).says("resuming").out, folder.run("count aztec:60 dominoes").exits(0).out);
}

/// The count is Kai Liang's (arXiv:2503.17698).
#[test]
fn a_shard_of_a_sweep_resumes_between_primes_and_merges() {
    let folder = all();
    let shard =
        "count 20x20 I1:any I2:any --shard 1/3 --checkpoint swept-primes-1.checkpoint -o rest.json -v";
    folder.run(shard).exits(0).says("resuming");
    assert_eq!(
        folder.run("merge swept-shards-2.jsonl rest.json --json").exits(0).json()["tilings"],
        "19478600557353110233522483460151519831499212942923222279949450828627169865552544664189208324046148975664925677335"
    );
}

#[test]
fn shards_merge() {
    let folder = all();
    assert_eq!(folder.run("merge shards-1.jsonl").exits(0).out, "9356 tilings, 2339 distinct\n");
    assert_eq!(
        folder.run("merge shards-2.jsonl").exits(0).out,
        folder.run("count aztec:80 dominoes").exits(0).out
    );
}

#[test]
fn puzzles_keep_their_counts() {
    let folder = all();
    for (name, answer) in [
        ("every-key-1.toml", "335 tilings, 335 distinct\n"),
        ("every-key-1.json", "335 tilings, 335 distinct\n"),
        ("design-1.toml", "1 tiling, 1 distinct\n"),
        ("cube-1.toml", "7224 tilings, 452 distinct\n"),
        ("hex-1.toml", "21 tilings, 3 distinct\n"),
        ("triangle-1.json", "20 tilings, 6 distinct\n"),
        ("every-key-2.toml", "224 tilings, 224 distinct\n"),
        ("every-key-2.json", "224 tilings, 224 distinct\n"),
        ("kings-2.toml", "544 tilings, 86 distinct\n"),
        ("prism-2.toml", "108 tilings, 12 distinct\n"),
    ] {
        assert_eq!(folder.run(&format!("count {name} --distinct")).exits(0).out, answer, "{name}");
    }
}

#[test]
fn puzzles_keep_every_key() {
    let folder = all();
    for stem in ["every-key-1", "every-key-2"] {
        let saved: serde_json::Value = serde_json::from_str(&folder.read(&format!("{stem}.json"))).unwrap();
        for name in [format!("{stem}.toml"), format!("{stem}.json")] {
            assert_eq!(folder.run(&format!("convert {name} --to json")).exits(0).json(), saved, "{name}");
        }
    }
}

#[test]
fn tilings_proofs_and_plans_are_valid() {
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
        ("tiling-2.json", "every-key-2.toml", "every-key-2.toml --gaps 0"),
        ("lines-2.json", "6x6 dominoes --fault-free", "6x6 dominoes"),
        ("cases-2.json", "8x8 Z4", "8x8 L4"),
        ("plan-2.json", "six-piece-burr", "six-piece-burr --max-holes 0"),
    ] {
        let check = |puzzle| folder.run(&format!("check {puzzle} --answer {name} --json"));
        assert_eq!(check(puzzle).exits(0).json()["status"], "valid", "{name}");
        assert_eq!(check(other).exits(1).json()["status"], "invalid", "{name}");
    }
}
