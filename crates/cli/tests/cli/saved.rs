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
