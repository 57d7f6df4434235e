//! The JSON that the commands and the studio have in common.

use serde_json::{Value, json};
use tilewright::{CatalogEntry, CensusBy, CensusRow, Number, Puzzle};

/// JSON that the library has written.
pub fn embedded(text: &str) -> Value {
    serde_json::from_str(text).expect("the library writes valid JSON")
}

/// Adds the counts to an object.
pub fn with_counts(mut object: Value, tilings: &Number, distinct: Option<&Number>) -> Value {
    object["tilings"] = tilings.to_string().into();
    if let Some(distinct) = distinct {
        object["distinct"] = distinct.to_string().into();
    }
    object
}

pub fn census(puzzle: &Puzzle, by: CensusBy, rows: &[CensusRow]) -> Value {
    let row = |row: &CensusRow| {
        let key =
            if by == CensusBy::Pieces { named_mix(puzzle, row.key()).collect() } else { json!(row.key()[0]) };
        with_counts(json!({"key": key}), row.tilings(), row.distinct())
    };
    json!({"status": "counted", "rows": Value::from_iter(rows.iter().map(row))})
}

/// The name of each piece, with its number of copies.
pub fn named_mix<'a>(puzzle: &'a Puzzle, mix: &'a [u32]) -> impl Iterator<Item = (&'a str, u32)> {
    puzzle.pieces().iter().map(|piece| piece.name()).zip(mix.iter().copied())
}

pub fn catalog_entry(entry: &CatalogEntry) -> Value {
    json!({
        "name": entry.name(),
        "title": entry.title(),
        "count": entry.count(),
        "source": entry.source(),
        "file": entry.file(),
    })
}
