//! Puzzles as the page holds them: JSON puzzle files with every cell listed.

use serde_json::{Value, json};
use tilewright::{Budget, Cell, FileFormat, Grid, Puzzle, PuzzleBuilder};

use crate::json::embedded;
use crate::options::ONE_CELL_PIECES;
use crate::outcome::{Failure, Result};

const MOST_CELLS: usize = 10_000;

pub fn within_limit(puzzle: Puzzle) -> Result<Puzzle> {
    match puzzle.cells().len() {
        ..=MOST_CELLS => Ok(puzzle),
        cells => Err(Failure::input(format!(
            "the board has {cells} cells, and the studio takes at most {MOST_CELLS}; use the command line"
        ))),
    }
}

pub fn cells(grid: Grid, cells: &[Cell]) -> Vec<Value> {
    cells.iter().map(|cell| json!(cell[..grid.dimensions()])).collect()
}

/// The puzzle, or the board alone if that is all that there is.
pub fn opened(builder: &PuzzleBuilder, budget: &Budget) -> Result<Value> {
    let failure = match builder.build() {
        Ok(puzzle) => return of_puzzle(&within_limit(puzzle)?, budget),
        Err(failure) => failure,
    };
    // A calendar's pieces match its area only once a date is taken off, which the page lets its user do.
    if let Ok(puzzle) = builder.clone().gaps("any").build() {
        // The page could not show gaps that the file states, which the failure would then mention.
        if builder.clone().gaps("0").build().err().is_none_or(|own| own.to_string() != failure.to_string()) {
            return Err(failure.into());
        }
        let mut model = of_puzzle(&within_limit(puzzle)?, budget)?;
        model["gaps"] = "0".into();
        return Ok(model);
    }
    let with_piece = |piece| builder.clone().pieces(piece).build().ok();
    let bare = ONE_CELL_PIECES.into_iter().find_map(with_piece);
    let bare = bare.filter(|puzzle| puzzle.pieces().len() == 1).ok_or(failure)?;
    let mut model = of_puzzle(&within_limit(bare)?, budget)?;
    model["pieces"] = json!([]);
    Ok(model)
}

pub fn of_puzzle(puzzle: &Puzzle, budget: &Budget) -> Result<Value> {
    let mut model = embedded(&puzzle.export(FileFormat::Json, budget)?);
    let mut board = cells(puzzle.grid(), puzzle.cells());
    let mut removed: Vec<Value> = Vec::new();
    for cell in model["labels"].as_object().into_iter().flat_map(|labels| labels.values()) {
        if !board.contains(cell) {
            board.push(cell.clone());
            removed.push(cell.clone());
        }
    }
    (model["board"], model["remove"]) = (board.into(), removed.into());
    let defaults = [
        ("optional", json!([])),
        ("labels", json!({})),
        ("given", json!([])),
        ("gaps", json!(0)),
        ("fault_free", json!(false)),
    ];
    for (key, default) in defaults {
        if model[key].is_null() {
            model[key] = default;
        }
    }
    as_text(&mut model["gaps"]);
    for (number, piece) in puzzle.pieces().iter().enumerate() {
        model["pieces"][number]["shape"] = cells(puzzle.grid(), &piece.cells()).into();
        as_text(&mut model["pieces"][number]["count"]);
    }
    Ok(model)
}

fn as_text(supply: &mut Value) {
    if supply.is_number() {
        *supply = supply.to_string().into();
    }
}
