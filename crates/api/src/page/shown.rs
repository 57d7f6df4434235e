//! What the page shows beyond one board, and its picture.

use serde::Deserialize;
use tilewright::{Budget, Picture, PuzzleSpec, Survey, TrominoBoard, message};

use super::within_limit;
use crate::error::{Error, Result, refuse};
use crate::{Answer, Claim, Question, Subject, ask};

const HIGHEST_TROMINO_ORDER: u32 = 7;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shown {
    /// The tilings are numbered from `first`.
    Gallery {
        puzzle: Box<PuzzleSpec>,
        tilings: Vec<Claim>,
        first: usize,
    },
    Survey(SurveyCall),
    /// With so many pieces in place.
    Tromino {
        board: TrominoCall,
        step: u64,
    },
}

#[derive(Deserialize)]
pub struct SurveyCall {
    puzzle: Box<PuzzleSpec>,
    boards: Boards,
    exists: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Boards {
    Holes,
    Dates,
    /// Up to so many rows and columns.
    Table([usize; 2]),
}

#[derive(Deserialize)]
pub struct TrominoCall {
    k: u32,
    hole: [u64; 2],
}

impl Shown {
    pub fn picture(self, budget: &Budget) -> Result<Picture> {
        match self {
            Self::Gallery { puzzle, tilings, first } => {
                let puzzle = within_limit(puzzle.build()?)?;
                let subject = Subject::from(puzzle.clone());
                let read = |answer| match ask(&subject, Question::Check { answer }, budget)?.tiling() {
                    Some(tiling) => Ok(tiling.clone()),
                    None => refuse(message!(api_not_a_tiling)),
                };
                let tilings = tilings.into_iter().map(read).collect::<Result<Vec<_>>>()?;
                Ok(Picture::of_later_tilings(&puzzle, &tilings, first))
            }
            Self::Survey(call) => call.answer(budget)?.picture(&Subject::Nothing).ok_or(Error::UnknownAnswer),
            Self::Tromino { board, step } => Ok(Picture::of_first_trominoes(&board.build()?, step.into())?),
        }
    }
}

impl SurveyCall {
    pub fn answer(&self, budget: &Budget) -> Result<Answer> {
        let survey = match self.boards {
            Boards::Holes => Survey::of_holes(&self.puzzle),
            Boards::Dates => Survey::of_dates(&self.puzzle),
            Boards::Table([rows, columns]) => Survey::of_rectangles(&self.puzzle, 1..=rows, 1..=columns),
        };
        ask(&Subject::Survey(survey?.into()), Question::Survey { exists: self.exists }, budget)
    }
}

impl TrominoCall {
    pub fn build(&self) -> Result<TrominoBoard> {
        if self.k > HIGHEST_TROMINO_ORDER {
            return refuse(message!(page_highest_order, most = HIGHEST_TROMINO_ORDER));
        }
        Ok(TrominoBoard::new(self.k, self.hole)?)
    }
}
