//! The calls of the studio's page, as lines of JSON. They are private to the page, and not a stable interface.

mod opening;
mod shown;
mod solid;
mod words;

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use tilewright::{
    Budget, ErrorKind, FileFormat, Language, Message, Picture, Proof, Puzzle, PuzzleSpec, Rating, Style,
    Tiling, message,
};

use crate::answer::to_json;
use crate::error::{Error, Result, refuse};
use crate::question::optional;
use crate::{Answer, Found, PictureFormat, Question, Subject, serve};
use opening::Opening;
use shown::{Shown, SurveyCall, TrominoCall};
use solid::Solid;
use words::{Translated, translated, wording};

const MOST_CELLS: usize = 15_000;
const MOST_TILINGS: usize = 100;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Call {
    Ask {
        puzzle: Option<Box<PuzzleSpec>>,
        pieces_of: Option<Box<PuzzleSpec>>,
        question: Question,
        /// Of the words in a file.
        #[serde(default, deserialize_with = "optional")]
        language: Option<Language>,
    },
    Draw {
        shown: Shown,
        format: PictureFormat,
        #[serde(default, deserialize_with = "optional")]
        style: Option<Style>,
        #[serde(default, deserialize_with = "optional")]
        language: Option<Language>,
    },
    Open(Opening),
    Rate {
        puzzle: Box<PuzzleSpec>,
    },
    Solid {
        puzzle: Box<PuzzleSpec>,
        apart: bool,
    },
    Survey(SurveyCall),
    Tromino(TrominoCall),
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    Progress(Option<f64>),
    Result(Box<Reply>),
    Error { kind: &'static str, message: Translated<String> },
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reply {
    Answer(Answer),
    Impossible {
        status: &'static str,
        sentences: Translated<Vec<String>>,
        proof: Proof,
        /// As SVG, if it shows more than weights, which the page draws itself.
        picture: Option<Translated<String>>,
    },
    Tilings {
        tilings: Vec<Tiling>,
    },
    Opened {
        puzzle: PuzzleSpec,
        /// Whether it is a solid that the page can show, but not edit.
        is_guest: bool,
    },
    Rated {
        ways: &'static str,
        difficulty: Option<String>,
    },
    Solid(Solid),
    Census {
        census: Answer,
        csv: Answer,
    },
    Survey {
        survey: Answer,
        /// As SVG.
        picture: Translated<String>,
        csv: Answer,
    },
    Trominoes {
        pieces: Vec<[[u64; 2]; 3]>,
    },
}

/// Serves a call, and returns the last line of its reply: the result or an error.
pub fn reply(call: &[u8], budget: &Budget) -> String {
    let call = serde_json::from_slice(call)
        .or_else(|cause| refuse(message!(page_bad_request, cause = cause.to_string())));
    match call.and_then(|call| answer(call, budget)) {
        Ok(reply) => line(&Line::Result(reply.into())),
        Err(error) => match error.kind() {
            ErrorKind::Input => failure("input", &error.message()),
            // The library's advice is to raise the limit, which the page cannot.
            ErrorKind::MemoryLimit => {
                failure("memory", &message!(page_memory, megabytes = budget.memory_limit() >> 20))
            }
            ErrorKind::TimeLimit | ErrorKind::Cancelled => failure("limit", &error.message()),
            _ => failure("bug", &error.message()),
        },
    }
}

/// A line that comes before the last, with the share of the work that is done.
pub fn progress(share: f64) -> String {
    line(&Line::Progress((share > 0.0).then_some(share)))
}

/// The last line, where [`reply`] did not return.
pub fn crash() -> String {
    failure("bug", &message!(page_crash))
}

fn failure(kind: &'static str, message: &Message) -> String {
    line(&Line::Error { kind, message: translated(|wording| wording.say(message)) })
}

fn line(line: &Line) -> String {
    to_json(line) + "\n"
}

fn answer(call: Call, budget: &Budget) -> Result<Reply> {
    let file = |content: Vec<u8>| Answer::File { content };
    Ok(match call {
        // A board alone, or pieces alone, are no puzzle, but they can be kept.
        Call::Ask {
            puzzle: Some(spec),
            question: Question::Convert { format: format @ (FileFormat::Toml | FileFormat::Json) },
            ..
        } if spec.pieces.is_empty() || spec.board.cells.is_empty() => {
            Reply::Answer(file(spec.to_file(format == FileFormat::Toml, budget)?.into()))
        }
        Call::Ask { puzzle, pieces_of, question, language } => {
            let subject = match (puzzle, pieces_of) {
                (Some(spec), _) => within_limit(spec.build()?)?.into(),
                (_, Some(spec)) => spec.build_pieces().map(|(grid, pieces)| Subject::Pieces(grid, pieces))?,
                _ => Subject::Nothing,
            };
            ask(
                &subject,
                question,
                &budget.clone().with_wording(wording(language.unwrap_or_default()).clone()),
            )?
        }
        Call::Draw { shown, format, style, language } => {
            let picture = shown.picture(budget)?.with_style(style.unwrap_or_default());
            Reply::Answer(file(format.render(&picture.with_wording(wording(language.unwrap_or_default())))?))
        }
        Call::Open(opening) => {
            opening.spec().map(|puzzle| Reply::Opened { is_guest: opening::is_guest(&puzzle), puzzle })?
        }
        Call::Rate { puzzle } => match within_limit(puzzle.build()?)?.rating(budget)? {
            Some(Rating::Unique(level)) => {
                Reply::Rated { ways: "one", difficulty: level.map(|it| it.to_string()) }
            }
            Some(Rating::Several) => Reply::Rated { ways: "several", difficulty: None },
            None => Reply::Rated { ways: "none", difficulty: None },
        },
        Call::Solid { puzzle, apart } => {
            Reply::Solid(Solid::new(&within_limit(puzzle.build()?)?, apart, budget)?)
        }
        Call::Survey(call) => {
            let survey = call.answer(budget)?;
            let (picture, csv) =
                survey.picture(&Subject::Nothing).zip(survey.to_csv()).ok_or(Error::UnknownAnswer)?;
            Reply::Survey { survey, picture: in_svg(picture), csv: file(csv) }
        }
        Call::Tromino(call) => {
            let board = call.build()?;
            Reply::Trominoes {
                pieces: (1..=board.piece_count()).filter_map(|number| board.piece(number)).collect(),
            }
        }
    })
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
            let sentences =
                translated(|wording| proof.sentence_messages().iter().map(|it| wording.say(it)).collect());
            let picture = match subject {
                Subject::Puzzle(puzzle) => Picture::of_proof_steps(puzzle, &proof).map(in_svg),
                _ => None,
            };
            Reply::Impossible { status: "impossible", sentences, proof, picture }
        }
        Answer::Census { .. } => {
            let csv = Answer::File { content: answer.to_csv().ok_or(Error::UnknownAnswer)? };
            Reply::Census { census: answer, csv }
        }
        Answer::Catalog { mut puzzles } => {
            puzzles.retain(Opening::can_open);
            Reply::Answer(Answer::Catalog { puzzles })
        }
        answer => Reply::Answer(answer),
    })
}

fn in_svg(picture: Picture) -> Translated<String> {
    translated(|wording| picture.clone().with_wording(wording).to_svg())
}

fn within_limit(puzzle: Puzzle) -> Result<Puzzle> {
    check_size(puzzle.cells().len()).map(|()| puzzle)
}

fn check_size(cells: usize) -> Result<()> {
    if cells <= MOST_CELLS { Ok(()) } else { refuse(message!(page_most_cells, cells, most = MOST_CELLS)) }
}
