//! Passes each question to the library.

use std::ops::ControlFlow;
use std::sync::Arc;

use tilewright::{
    Budget, CatalogEntry, Count, Designer, ExactCover, Meshes, Objective, Optimum, Picture, Proof, Puzzle,
    Solution, Verdict, Worksheet, message,
};

use crate::answer::{Answer, Found};
use crate::apart::TakenApart;
use crate::details::{Best, Census, Described, NamedShape, Options, Packed, Terms};
use crate::error::{Error, Result, refuse};
use crate::question::{Claim, Effort, MeshFormat, Question, Subject};
use crate::survey::Surveyed;

/// Takes the solutions of a list or a sample as they are found, and may end the work.
pub type Sink<'a> = &'a mut dyn FnMut(Found) -> ControlFlow<()>;

/// Answers a question.
///
/// # Errors
///
/// If the question does not suit its subject, the library refuses it, or the budget runs out.
pub fn serve(subject: &Subject, question: Question, budget: &Budget, sink: Sink) -> Result<Answer> {
    use {Question as Q, Subject as S};
    let say = |limit: &tilewright::Error| budget.wording().say(limit.message());
    let reason = |proof: &Proof| budget.wording().say(proof.reason_message());
    let impossible = |proof| Answer::Impossible { reason: reason(&proof), proof: Some(proof) };
    Ok(match (question, subject) {
        (Q::Solve {}, S::Puzzle(puzzle)) => settled(puzzle.solve(budget)?, impossible)?,
        (Q::Best { measure, maximize }, S::Puzzle(puzzle)) => {
            let objective =
                if maximize { Objective::Maximize(measure) } else { Objective::Minimize(measure) };
            match puzzle.best(objective, budget)? {
                Optimum::Found(best) => Answer::Best(Best { reason: best.stopped_by().map(say), best }),
                Optimum::Impossible(proof) => impossible(proof),
                _ => return Err(Error::UnknownAnswer),
            }
        }
        (Q::Solve {}, S::ExactCover(problem)) => match problem.solve(budget)? {
            Some(chosen) => Answer::Solved(options(problem, chosen)),
            None => {
                let reason = budget.wording().say(&message!(api_no_solution));
                Answer::Impossible { reason, proof: None }
            }
        },
        (Q::SolveApart {}, S::Puzzle(puzzle)) => {
            let found = puzzle.solve_apart(budget)?;
            let reason =
                || budget.wording().say(&message!(api_none_comes_apart, assemblies = found.assemblies()));
            found
                .best()
                .cloned()
                .map_or_else(|| Answer::Impossible { reason: reason(), proof: None }, Answer::Planned)
        }
        (Q::TakeApart {}, S::Puzzle(puzzle)) => {
            let found = puzzle.take_apart(budget)?;
            Answer::TakenApart(TakenApart { reason: found.stopped_by().map(say), found })
        }
        (Q::Why {}, S::Puzzle(puzzle)) => settled(puzzle.why(budget)?, |proof| Answer::Proved {
            reason: reason(&proof),
            sentences: proof
                .sentence_messages()
                .iter()
                .map(|sentence| budget.wording().say(sentence))
                .collect(),
            proof,
        })?,
        (Q::Count { distinct, shard }, S::Puzzle(puzzle)) => match (distinct, shard) {
            (_, Some((index, of))) => Answer::Shard(puzzle.count_shard(index, of, distinct, budget)?),
            (Some(up_to), None) => counted(&puzzle.count_up_to(up_to, budget)?),
            (None, None) => counted(&puzzle.count(budget)?),
        },
        (Q::Count { distinct: None, shard }, S::ExactCover(problem)) => match shard {
            Some((index, of)) => Answer::Shard(problem.count_shard(index, of, budget)?),
            None => Answer::Counted { tilings: problem.count(budget)?, distinct: None },
        },
        (Q::Merge {}, S::Shards(shards)) => counted(&Count::merge(shards)?),
        (Q::List { distinct, offset, limit }, S::Puzzle(puzzle)) => listed(offset, limit, sink, &|give| {
            puzzle.list(distinct, budget, |tiling| give(Found::Tiling(tiling)))
        })?,
        (Q::List { distinct: None, offset, limit }, S::ExactCover(problem)) => {
            listed(offset, limit, sink, &|give| {
                problem.list(budget, |chosen| give(options(problem, chosen)))
            })?
        }
        (Q::Sample { number, seed }, S::Puzzle(puzzle)) => listed(0, None, sink, &|give| {
            puzzle.sample(number, seed, budget, |tiling| give(Found::Tiling(tiling)))
        })?,
        (Q::Census { by, distinct }, S::Puzzle(puzzle)) => {
            let rows = puzzle.census(by, distinct, budget)?;
            Answer::Census {
                rows: Census { puzzle: puzzle.clone(), by, has_distinct: distinct.is_some(), rows },
            }
        }
        (Q::Survey { exists }, S::Survey(survey)) => {
            let answer = if exists { survey.exists(budget) } else { survey.count(budget) }?;
            Answer::Survey(Box::new(Surveyed { reason: answer.stopped_by().map(say), answer }))
        }
        (Q::Check { answer }, S::Puzzle(puzzle)) => check(puzzle, answer, budget)?,
        (Q::Pack {}, S::Puzzle(puzzle)) => {
            Answer::Packed(Packed { grid: puzzle.grid(), packing: puzzle.pack(budget)? })
        }
        (Q::Series { terms, recurrence, at, modulus }, S::Series(series)) => {
            let mut series = tilewright::Series::clone(series).with_terms(terms.unwrap_or(0));
            if let Some(index) = at {
                series = series.with_value_at(index, modulus);
            }
            series = match recurrence {
                None => series,
                Some(Effort::Fixed) => series.with_recurrence(),
                Some(Effort::Unlimited) => series.with_recurrence_at_any_cost(),
            };
            let is_value_alone = terms.is_none() && recurrence.is_none();
            Answer::Series(Terms { series: series.answer(budget)?, is_value_alone })
        }
        (Q::Design { number, seed, difficulty, comes_apart }, _) => {
            let designer = Designer::new(seed).with_count(number).coming_apart(comes_apart);
            let designer = difficulty.into_iter().fold(designer, Designer::with_difficulty);
            let designs = match subject {
                S::Puzzle(puzzle) => designer.choose_given(puzzle, budget)?,
                S::Pieces(grid, pieces) => designer.invent_board(*grid, pieces, budget)?,
                _ => return unsuited(),
            };
            Answer::Designs { designs }
        }
        (Q::Pieces {}, S::Pieces(grid, pieces)) => Answer::Pieces {
            count: pieces.len(),
            pieces: pieces.iter().map(|piece| NamedShape::new(*grid, piece)).collect(),
        },
        (Q::Catalog { name: None }, _) => Answer::Catalog { puzzles: CatalogEntry::all().to_vec() },
        (Q::Catalog { name: Some(name) }, _) => Answer::Entry(CatalogEntry::find(&name)?),
        (Q::Convert { format }, S::Puzzle(puzzle)) => file(puzzle.export(format, budget)?),
        (Q::Convert { format }, S::ExactCover(problem)) => file(problem.export(format, budget)?),
        (Q::Picture { format, tiling, proof, style }, S::Puzzle(puzzle)) => {
            let picture = match tiling {
                Some(tiling) => match check(puzzle, tiling, budget)?.picture(subject) {
                    Some(picture) => picture,
                    None => return refuse(message!(api_not_a_tiling)),
                },
                None if proof => match puzzle.why(budget)? {
                    Solution::Impossible(proof) => Picture::of_proof(puzzle, &proof),
                    _ => return refuse(message!(api_no_proof)),
                },
                None => Picture::of_board(puzzle),
            };
            file(
                format
                    .render(&picture.with_style(style.unwrap_or_default()).with_wording(budget.wording()))?,
            )
        }
        (Q::Mesh { format, tiling, cell_size, clearance }, _) => {
            let meshes = match subject {
                S::Pieces(grid, pieces) => Meshes::of_pieces(*grid, pieces, cell_size, clearance)?,
                S::Puzzle(puzzle) => {
                    let (question, refusal) = match tiling {
                        Some(answer) => (Q::Check { answer }, message!(api_not_a_tiling)),
                        None => (Q::Solve {}, message!(api_no_tiling)),
                    };
                    let answer = ask(subject, question, budget)?;
                    let Some(tiling) = answer.tiling() else { return refuse(refusal) };
                    Meshes::of_tiling(puzzle, tiling, cell_size, clearance)?
                }
                _ => return unsuited(),
            };
            file(if format == MeshFormat::Stl { meshes.to_stl() } else { meshes.to_3mf()? })
        }
        (Q::Worksheet { paper, cell_size, style }, _) if cfg!(feature = "print") => {
            let sheet = Worksheet::new()
                .with_paper(paper.unwrap_or_default())
                .with_style(style.unwrap_or_default())
                .with_wording(budget.wording());
            let sheet = cell_size.into_iter().fold(sheet, Worksheet::with_cell_size);
            let with_puzzle = |sheet: Worksheet, puzzle: &Arc<Puzzle>| match puzzle.solve(budget)? {
                Solution::Solved(tiling) => {
                    Ok(sheet.with_rated_puzzle(puzzle, &tiling, puzzle.rating(budget)?))
                }
                _ => refuse(message!(api_no_tiling)),
            };
            let sheet = match subject {
                S::Designs(designs) => designs.iter().fold(sheet, Worksheet::with_design),
                S::Puzzle(puzzle) => with_puzzle(sheet, puzzle)?,
                S::Puzzles(puzzles) => puzzles.iter().try_fold(sheet, with_puzzle)?,
                _ => return unsuited(),
            };
            file(sheet.to_pdf()?)
        }
        _ => return unsuited(),
    })
}

/// [`serve`] for a question that has no use for a sink.
pub fn ask(subject: &Subject, question: Question, budget: &Budget) -> Result<Answer> {
    serve(subject, question, budget, &mut |_| ControlFlow::Continue(()))
}

fn unsuited() -> Result<Answer> {
    refuse(message!(api_unsuited))
}

fn settled(solution: Solution, impossible: impl FnOnce(Proof) -> Answer) -> Result<Answer> {
    match solution {
        Solution::Solved(tiling) => Ok(Answer::Solved(Found::Tiling(tiling))),
        Solution::Impossible(proof) => Ok(impossible(proof)),
        _ => Err(Error::UnknownAnswer),
    }
}

fn options(problem: &Arc<ExactCover>, chosen: Vec<usize>) -> Found {
    Found::Options(Options { problem: problem.clone(), chosen })
}

fn counted(count: &Count) -> Answer {
    Answer::Counted { tilings: count.tilings().clone(), distinct: count.distinct().cloned() }
}

fn file(content: impl Into<Vec<u8>>) -> Answer {
    Answer::File { content: content.into() }
}

fn listed(
    mut offset: u64,
    limit: Option<u64>,
    sink: Sink,
    search: &dyn Fn(Sink) -> std::result::Result<(), tilewright::Error>,
) -> Result<Answer> {
    let mut count = 0;
    if limit != Some(0) {
        search(&mut |found| {
            if let Some(fewer) = offset.checked_sub(1) {
                offset = fewer;
                return ControlFlow::Continue(());
            }
            count += 1;
            sink(found)?;
            if limit == Some(count) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
    }
    Ok(Answer::Listed { count })
}

fn check(puzzle: &Arc<Puzzle>, claim: Claim, budget: &Budget) -> Result<Answer> {
    let answer = match claim {
        Claim::Text(text) => tilewright::Answer::read(puzzle, "tiling", text.as_bytes())?,
        Claim::Read(answer) => answer,
    };
    match puzzle.check(answer, budget)? {
        Verdict::Tiling(description) => Ok(Answer::Valid(Described { puzzle: puzzle.clone(), description })),
        Verdict::Proof(reason) => Ok(Answer::ValidProof { reason }),
        Verdict::Plan(reason) => Ok(Answer::ValidPlan { reason }),
        Verdict::Invalid(reason) => Ok(Answer::Invalid { reason }),
        Verdict::Unknown(reason) => Ok(Answer::Unknown { reason }),
        _ => Err(Error::UnknownAnswer),
    }
}
