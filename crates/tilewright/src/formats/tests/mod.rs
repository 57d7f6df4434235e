mod assemblies;
mod boards;
mod encodings;
mod files;
mod foreign;
mod mangled;
mod matrices;
mod piece_files;
mod pieces;
mod printed;
mod specs;
mod spots;
mod typed;

use crate::{Error, ErrorKind, Puzzle, PuzzleBuilder};

fn builder(board: &str, pieces: &str) -> PuzzleBuilder {
    PuzzleBuilder::new().board(board).pieces(pieces)
}

fn file(name: &str, text: &str) -> PuzzleBuilder {
    PuzzleBuilder::new().read(name, text.as_bytes()).unwrap()
}

/// Each piece as `name:supply`.
fn stock(builder: PuzzleBuilder) -> String {
    let puzzle = builder.build().unwrap();
    puzzle.pieces.iter().map(|piece| format!("{}:{}", piece.name, piece.supply)).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_refused(result: Result<Puzzle, Error>, says: &str) {
    let error = result.map(|puzzle| puzzle.to_string()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Input);
    assert!(error.to_string().contains(says), "{error:?} does not say {says:?}");
}
