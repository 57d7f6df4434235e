//! The calls of the studio's page, as lines of JSON. They are private to the page, and not a stable interface.

mod controls;
mod opening;
mod solid;

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use tilewright::{
    Budget, ErrorKind, Message, Picture, Proof, Puzzle, PuzzleSpec, Tiling, TrominoBoard, message,
};

use crate::answer::to_json;
use crate::error::{Error, Result, refuse};
use crate::{Answer, Found, Question, Subject, serve};
use controls::CONTROLS;
use opening::Opening;
use solid::Solid;

const MOST_CELLS: usize = 15_000;
const MOST_TILINGS: usize = 100;
const HIGHEST_TROMINO_ORDER: u32 = 7;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Call {
    Ask { puzzle: Option<Box<PuzzleSpec>>, pieces_of: Option<Box<PuzzleSpec>>, question: Question },
    Open(Opening),
    Solid { puzzle: Box<PuzzleSpec>, apart: bool },
    Tromino { k: u32, row: u64, column: u64 },
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    Progress(Option<f64>),
    Result(Box<Reply>),
    Error { kind: &'static str, message: String },
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reply {
    Answer(Answer),
    /// The page translates the messages.
    Impossible {
        status: &'static str,
        sentences: Vec<String>,
        messages: Vec<Message>,
        proof: Proof,
        /// As SVG, if it shows more than weights, which the page draws itself.
        picture: Option<String>,
    },
    Tilings {
        tilings: Vec<Tiling>,
    },
    Opened {
        puzzle: PuzzleSpec,
        /// Whether it is a solid that the page can show, but not edit.
        is_guest: bool,
    },
    Solid(Solid),
    Trominoes {
        pieces: Vec<Tromino>,
    },
}

#[derive(Serialize)]
struct Tromino {
    cells: [[u64; 2]; 3],
}

/// Serves a call, and returns the last line of its reply: the result or an error.
pub fn reply(call: &[u8], budget: &Budget) -> String {
    let call = serde_json::from_slice(call)
        .or_else(|cause| refuse(message!(page_bad_request, cause = cause.to_string())));
    match call.and_then(|call| answer(call, &budget.clone().with_wording(CONTROLS.clone()))) {
        Ok(reply) => line(&Line::Result(reply.into())),
        Err(error) => failure(&error),
    }
}

/// A line that comes before the last, with the share of the work that is done.
pub fn progress(share: f64) -> String {
    line(&Line::Progress((share > 0.0).then_some(share)))
}

/// The last line, where [`reply`] did not return.
pub fn crash() -> String {
    line(&Line::Error { kind: "bug", message: CONTROLS.say(&message!(page_crash)) })
}

fn failure(error: &Error) -> String {
    let kind = match error.kind() {
        ErrorKind::Input => "input",
        ErrorKind::TimeLimit | ErrorKind::MemoryLimit | ErrorKind::Cancelled => "limit",
        _ => "bug",
    };
    line(&Line::Error { kind, message: CONTROLS.say(&error.message()) })
}

fn line(line: &Line) -> String {
    to_json(line) + "\n"
}

fn answer(call: Call, budget: &Budget) -> Result<Reply> {
    match call {
        Call::Ask { puzzle: Some(spec), question, .. } => {
            ask(&within_limit(spec.build()?)?.into(), question, budget)
        }
        Call::Ask { pieces_of: Some(spec), question, .. } => {
            let (grid, pieces) = spec.build_pieces()?;
            ask(&Subject::Pieces(grid, pieces), question, budget)
        }
        Call::Ask { question, .. } => ask(&Subject::Nothing, question, budget),
        Call::Open(opening) => {
            opening.spec().map(|puzzle| Reply::Opened { is_guest: puzzle.newer_key().is_some(), puzzle })
        }
        Call::Solid { puzzle, apart } => {
            Solid::new(&within_limit(puzzle.build()?)?, apart, budget).map(Reply::Solid)
        }
        Call::Tromino { k: k @ ..=HIGHEST_TROMINO_ORDER, row, column } => {
            let board = TrominoBoard::new(k, [row, column])?;
            let pieces = (1..=board.piece_count()).filter_map(|number| board.piece(number));
            Ok(Reply::Trominoes { pieces: pieces.map(|cells| Tromino { cells }).collect() })
        }
        Call::Tromino { .. } => refuse(message!(page_highest_order, most = HIGHEST_TROMINO_ORDER)),
    }
}

fn ask(subject: &Subject, question: Question, budget: &Budget) -> Result<Reply> {
    let mut tilings = Vec::new();
    let answer = serve(subject, question, budget, &mut |found| match found {
        Found::Tiling(tiling) if tilings.len() < MOST_TILINGS => {
            tilings.push(tiling);
            ControlFlow::Continue(())
        }
        _ => ControlFlow::Break(()),
    })?;
    Ok(match answer {
        Answer::Listed { count } if count == tilings.len() as u64 => Reply::Tilings { tilings },
        Answer::Listed { .. } => return refuse(message!(page_most_tilings, most = MOST_TILINGS)),
        Answer::Designs { designs } if designs.is_empty() => return refuse(message!(api_no_tiling)),
        Answer::Impossible { proof: Some(proof), .. } | Answer::Proved { proof, .. } => {
            let messages = proof.sentence_messages().to_vec();
            let sentences = messages.iter().map(|message| CONTROLS.say(message)).collect();
            let picture = match subject {
                Subject::Puzzle(puzzle) => {
                    Picture::of_proof_steps(puzzle, &proof).map(|picture| picture.to_svg())
                }
                _ => None,
            };
            Reply::Impossible { status: "impossible", sentences, messages, proof, picture }
        }
        Answer::Catalog { mut puzzles } => {
            puzzles.retain(Opening::can_open);
            Reply::Answer(Answer::Catalog { puzzles })
        }
        answer => Reply::Answer(answer),
    })
}

fn within_limit(puzzle: Puzzle) -> Result<Puzzle> {
    check_size(puzzle.cells().len()).map(|()| puzzle)
}

fn check_size(cells: usize) -> Result<()> {
    if cells <= MOST_CELLS { Ok(()) } else { refuse(message!(page_most_cells, cells, most = MOST_CELLS)) }
}
