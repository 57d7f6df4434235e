//! Shows many solutions: one after another as they come, or together on a contact sheet.

use std::ops::ControlFlow;

use tilewright::{Picture, message};
use tilewright_api::{Answer, Found, Question, Subject, serve};

use crate::context::Context;
use crate::outcome::Result;
use crate::output::{Format, options_in_words};
use crate::wording::worded;

/// A contact sheet is built in memory, so it has limits.
const SHEET_TILINGS: usize = 10_000;
const SHEET_CELLS: usize = 1_000_000;

/// Returns how many were shown. `limit_flag` asks for fewer.
pub fn show(context: &Context, subject: &Subject, question: Question, limit_flag: &str) -> Result<u64> {
    let output = &context.output;
    match subject {
        Subject::Puzzle(puzzle) if output.format().is_image() => {
            let room = (SHEET_CELLS / puzzle.cells().len()).clamp(1, SHEET_TILINGS);
            let full = || Err(message!(list_sheet_is_full, room, flag = limit_flag).into());
            if matches!(question, Question::Sample { number, .. } if number > room as u64) {
                return full().map(|()| 0);
            }
            let mut tilings = Vec::new();
            let shown = each(context, subject, question, &mut |_, found| match found {
                Found::Tiling(tiling) if tilings.len() < room => {
                    tilings.push(tiling);
                    Ok(())
                }
                _ => full(),
            })?;
            output.picture(Picture::of_tilings(puzzle, &tilings)).map(|()| shown)
        }
        _ => {
            let mut print = |number, found| {
                let gap = if number > 1 { "\n" } else { "" };
                match found {
                    found if output.format() == Format::Json => output.line(Found::to_json(&found)),
                    Found::Options(options) => {
                        let heading = worded(&message!(answer_solution_number, number));
                        output.line(format_args!("{gap}{heading}\n{}", options_in_words(&options)))
                    }
                    found => {
                        output
                            .line(format_args!("{gap}{}", worded(&message!(answer_tiling_number, number))))?;
                        output.answer(subject, &Answer::Solved(found))
                    }
                }
            };
            output.streaming(&context.budget, || each(context, subject, question, &mut print))?
        }
    }
}

/// Hands over each solution, numbered from 1, and returns how many there were.
fn each(
    context: &Context,
    subject: &Subject,
    question: Question,
    take: &mut dyn FnMut(u64, Found) -> Result<()>,
) -> Result<u64> {
    let (mut shown, mut taken) = (0, Ok(()));
    let searched = context.work(|budget| {
        serve(subject, question, budget, &mut |found| {
            shown += 1;
            taken = take(shown, found);
            if taken.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    });
    taken?;
    searched?;
    Ok(shown)
}
