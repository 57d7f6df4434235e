//! What the page may ask for. Builders are never allowed files here, so no request can name one.

use std::ops::ControlFlow;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use tilewright::{
    Answer, Budget, CatalogEntry, CensusBy, Designer, FileFormat, Picture, Puzzle, PuzzleBuilder, Solution,
    Symmetries, Tiling, TrominoBoard, Verdict, Worksheet,
};

use super::model;
use crate::json::{self, embedded};
use crate::outcome::{Failure, Result};

const MOST_TILINGS: usize = 100;
const HIGHEST_TROMINO_ORDER: u32 = 7;

pub fn find(verb: &str) -> Option<fn(&Request) -> Result<Value>> {
    Some(match verb {
        "catalog" => catalog,
        "open" => open,
        "pieces" => pieces,
        "solve" => |request| solution(request.puzzle()?.solve(&request.budget)?),
        "why" => |request| solution(request.puzzle()?.why(&request.budget)?),
        "count" => count,
        "list" => list,
        "sample" => sample,
        "census" => census,
        "tromino" => tromino,
        "file" => file,
        "picture" => picture,
        "design" => design,
        "worksheet" => worksheet,
        _ => return None,
    })
}

pub struct Request {
    fields: Map<String, Value>,
    budget: Budget,
}

impl Request {
    pub fn read(body: &[u8], budget: Budget) -> Result<Self> {
        let fields = serde_json::from_slice(body)
            .map_err(|cause| Failure::input(format!("the request is no JSON object: {cause}")))?;
        Ok(Self { fields, budget })
    }

    /// A field that is left out reads as `null`.
    fn get<T: DeserializeOwned>(&self, key: &str) -> Result<T> {
        T::deserialize(self.fields.get(key).unwrap_or(&Value::Null))
            .map_err(|cause| Failure::input(format!("the request's `{key}` is wrong: {cause}")))
    }

    fn is_set(&self, key: &str) -> Result<bool> {
        Ok(self.get::<Option<bool>>(key)?.unwrap_or(false))
    }

    fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Result<T> {
        let name: String = self.get(key)?;
        let chosen = choices.iter().find(|(own, _)| *own == name);
        chosen.map(|&(_, choice)| choice).ok_or_else(|| Failure::input(format!("unknown {key} `{name}`")))
    }

    fn puzzle(&self) -> Result<Puzzle> {
        build(&self.get("puzzle")?)
    }

    fn up_to(&self) -> Result<Option<Symmetries>> {
        Ok(self.is_set("distinct")?.then_some(Symmetries::All))
    }

    fn limit(&self) -> Result<usize> {
        let limit = Some(self.get("limit")?).filter(|&limit| limit <= MOST_TILINGS);
        limit.ok_or_else(|| Failure::input(format!("ask for at most {MOST_TILINGS} tilings at a time")))
    }

    fn builder(&self) -> Result<PuzzleBuilder> {
        let grid = self.get::<Option<String>>("grid")?.map(|grid| grid.parse()).transpose()?;
        Ok(grid.into_iter().fold(PuzzleBuilder::new(), PuzzleBuilder::grid))
    }
}

fn build(file: &Map<String, Value>) -> Result<Puzzle> {
    // With a line for each value, an error quotes only the part that is wrong.
    let text = format!("{:#}", json!(file));
    model::within_limit(PuzzleBuilder::new().read("puzzle.json", text.as_bytes())?.build()?)
}

fn download(bytes: impl AsRef<[u8]>) -> Result<Value> {
    Ok(json!({"base64": BASE64_STANDARD.encode(bytes)}))
}

fn catalog(_: &Request) -> Result<Value> {
    Ok(json!({"entries": Value::from_iter(CatalogEntry::all().iter().map(json::catalog_entry))}))
}

fn open(request: &Request) -> Result<Value> {
    let builder = request.builder()?;
    let builder = if let Some(name) = request.get::<Option<String>>("catalog")? {
        builder.board(CatalogEntry::find(&name)?.name())
    } else if let Some(board) = request.get::<Option<String>>("board")? {
        builder.board(&board)
    } else {
        let content = BASE64_STANDARD.decode(request.get::<String>("base64")?);
        let content = content.map_err(|cause| Failure::input(format!("the file came damaged: {cause}")))?;
        let encoding = request.get::<Option<String>>("encoding")?.map(|name| name.parse()).transpose()?;
        builder.encoding(encoding.unwrap_or_default()).read(&request.get::<String>("name")?, &content[..])?
    };
    Ok(json!({"puzzle": model::opened(&builder, &request.budget)?}))
}

fn pieces(request: &Request) -> Result<Value> {
    let (grid, pieces) = request.builder()?.pieces(&request.get::<String>("words")?).build_pieces()?;
    let pieces =
        pieces.iter().map(|piece| json!({"name": piece.name(), "shape": model::cells(grid, &piece.cells())}));
    Ok(json!({"pieces": Value::from_iter(pieces)}))
}

fn solution(solution: Solution) -> Result<Value> {
    match solution {
        Solution::Solved(tiling) => Ok(json!({"status": "solved", "tiling": embedded(&tiling.to_json())})),
        Solution::Impossible(proof) => Ok(
            json!({"status": "impossible", "proof": embedded(&proof.to_json()), "sentences": proof.sentences()}),
        ),
        _ => Err(Failure::unknown_answer()),
    }
}

fn count(request: &Request) -> Result<Value> {
    let (puzzle, budget) = (request.puzzle()?, &request.budget);
    let count =
        if request.is_set("distinct")? { puzzle.count_distinct(budget) } else { puzzle.count(budget) }?;
    Ok(json::with_counts(json!({}), count.tilings(), count.distinct()))
}

fn list(request: &Request) -> Result<Value> {
    let (mut to_skip, limit) = (request.get::<u64>("offset")?, request.limit()?);
    let (mut tilings, mut has_more) = (Vec::new(), false);
    request.puzzle()?.list(request.up_to()?, &request.budget, |tiling| {
        match to_skip.checked_sub(1) {
            Some(fewer) => to_skip = fewer,
            None if tilings.len() < limit => tilings.push(embedded(&tiling.to_json())),
            None => has_more = true,
        }
        if has_more { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    Ok(json!({"tilings": tilings, "more": has_more}))
}

fn sample(request: &Request) -> Result<Value> {
    let mut tilings = Vec::new();
    request.puzzle()?.sample(request.limit()? as u64, request.get("seed")?, &request.budget, |tiling| {
        tilings.push(embedded(&tiling.to_json()));
        ControlFlow::Continue(())
    })?;
    Ok(json!({"tilings": tilings}))
}

fn census(request: &Request) -> Result<Value> {
    let ways = [("pieces", CensusBy::Pieces), ("faults", CensusBy::Faults), ("symmetry", CensusBy::Symmetry)];
    let (puzzle, by) = (request.puzzle()?, request.choice("by", &ways)?);
    Ok(json::census(&puzzle, by, &puzzle.census(by, request.up_to()?, &request.budget)?))
}

fn tromino(request: &Request) -> Result<Value> {
    let order = request.get("k")?;
    if order > HIGHEST_TROMINO_ORDER {
        return Err(Failure::input(format!("the studio goes up to K = {HIGHEST_TROMINO_ORDER}")));
    }
    let board = TrominoBoard::new(order, [request.get("row")?, request.get("column")?])?;
    let piece = |number| {
        let cells = board.piece(number)?;
        Some(json!({"step": board.label(cells[0])?.step(), "cells": cells}))
    };
    Ok(json!({"pieces": Value::from_iter((1..=board.piece_count()).filter_map(piece))}))
}

fn file(request: &Request) -> Result<Value> {
    let formats =
        [("toml", FileFormat::Toml), ("json", FileFormat::Json), ("xmpuzzle", FileFormat::BurrTools)];
    download(request.puzzle()?.export(request.choice("format", &formats)?, &request.budget)?)
}

fn picture(request: &Request) -> Result<Value> {
    type Render = fn(&Picture) -> std::result::Result<Vec<u8>, tilewright::Error>;
    let formats: [(&str, Render); 3] = [
        ("svg", |picture| Ok(picture.to_svg().into_bytes())),
        ("png", Picture::to_png),
        ("pdf", Picture::to_pdf),
    ];
    let (puzzle, render) = (request.puzzle()?, request.choice("format", &formats)?);
    let picture = match request.get::<Option<Value>>("tiling")? {
        Some(tiling) => Picture::of_tiling(&puzzle, &checked(&puzzle, &tiling, &request.budget)?),
        None if request.is_set("proof")? => match puzzle.why(&request.budget)? {
            Solution::Impossible(proof) => Picture::of_proof(&puzzle, &proof),
            _ => return Err(Failure::input("there is no proof, because there is a tiling")),
        },
        None => Picture::of_board(&puzzle),
    };
    download(render(&picture)?)
}

fn checked(puzzle: &Puzzle, tiling: &Value, budget: &Budget) -> Result<Tiling> {
    match puzzle.check(Answer::read(puzzle, "tiling.json", tiling.to_string().as_bytes())?, budget)? {
        Verdict::Tiling(description) => Ok(description.tiling().clone()),
        _ => Err(Failure::input("this is no tiling of the puzzle")),
    }
}

fn design(request: &Request) -> Result<Value> {
    let difficulty = request.get::<Option<String>>("difficulty")?.map(|name| name.parse()).transpose()?;
    let designer =
        difficulty.into_iter().fold(Designer::new(request.get("seed")?), Designer::with_difficulty);
    let mut file: Map<String, Value> = request.get("puzzle")?;
    // The page's given pieces may be those of its last design.
    file.remove("given");
    let designs = if request.is_set("invent")? {
        let cell = if matches!(file.get("grid").and_then(Value::as_str), Some("cube" | "triangle")) {
            json!([0, 0, 0])
        } else {
            json!([0, 0])
        };
        file.retain(|key, _| matches!(&**key, "grid" | "moves" | "pieces"));
        file.insert("board".into(), json!([cell]));
        let stand_in = build(&file)?;
        designer.invent_board(stand_in.grid(), stand_in.pieces(), &request.budget)?
    } else {
        designer.choose_given(&build(&file)?, &request.budget)?
    };
    let design = designs.first().ok_or_else(no_tiling)?;
    let puzzle = model::of_puzzle(design.puzzle(), &request.budget)?;
    Ok(json!({"puzzle": puzzle, "difficulty": design.difficulty().to_string()}))
}

fn worksheet(request: &Request) -> Result<Value> {
    let puzzle = request.puzzle()?;
    let sheet = Worksheet::new().with_paper(request.get::<String>("paper")?.parse()?);
    let sheet = request.get::<Option<f64>>("cell_size")?.into_iter().fold(sheet, Worksheet::with_cell_size);
    let Solution::Solved(tiling) = puzzle.solve(&request.budget)? else { return Err(no_tiling()) };
    download(sheet.with_puzzle(&puzzle, &tiling).to_pdf()?)
}

fn no_tiling() -> Failure {
    Failure::input("this puzzle has no tiling")
}
