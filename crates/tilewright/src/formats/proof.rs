//! Proofs as JSON.

use std::fmt::Write;

use super::document::Node;
use super::figure::TypedCell;
use super::words;
use crate::error::Result;
use crate::lattice::{Cell, Grid};
use crate::model::{Claim, Proof, Weights};

impl Proof {
    /// One line: `{"kind":"weights","weights":[[row,column,weight],…],"modulus":null}` or `{"kind":"search"}`.
    pub fn to_json(&self) -> String {
        let Some(Weights { grid, cells, modulus }) = &self.weights else {
            return r#"{"kind":"search"}"#.into();
        };
        let mut json = String::from(r#"{"kind":"weights","weights":["#);
        for (number, (cell, weight)) in cells.iter().enumerate() {
            json += if number == 0 { "[" } else { ",[" };
            cell[..grid.dimensions()].iter().for_each(|coordinate| _ = write!(json, "{coordinate},"));
            _ = write!(json, "{weight}]");
        }
        _ = write!(json, r#"],"modulus":{}}}"#, serde_json::Value::from(*modulus));
        json
    }
}

pub(super) fn claim(node: Node, grid: Grid) -> Result<Claim> {
    let [kind, weights, modulus] = node.record(["kind", "weights", "modulus"])?;
    let kind = kind.ok_or_else(|| node.origin().error("this proof has no `kind`"))?;
    match &*kind.text()? {
        "search" => return Ok(Claim::Search),
        "weights" => {}
        other => {
            return Err(kind.origin().blame(words::unknown("kind of proof", other, &["weights", "search"])));
        }
    }
    let weights = weights.ok_or_else(|| node.origin().error("this proof has no `weights`"))?;
    let entries = weights.as_list().ok_or_else(|| weights.expected("a list of cells with their weights"))?;
    let mut cells = entries.map(|entry| Ok((weighted(entry, grid)?, entry))).collect::<Result<Vec<_>>>()?;
    cells.sort_by_key(|&((cell, _), _)| cell);
    if let Some(pair) = cells.windows(2).find(|pair| pair[0].0.0 == pair[1].0.0) {
        return Err(pair[1].1.origin().error("this cell has a weight already"));
    }
    let positive = |node: Node| {
        let modulus = whole(node).filter(|&modulus| modulus > 0);
        modulus.ok_or_else(|| node.expected("null, or a whole number from 1 to below 2^63"))
    };
    let modulus = modulus.filter(|node| !node.is_null()).map(positive).transpose()?;
    Ok(Claim::Weights(Weights { grid, cells: cells.into_iter().map(|(entry, _)| entry).collect(), modulus }))
}

fn weighted(entry: Node, grid: Grid) -> Result<(Cell, i64)> {
    let dimensions = grid.dimensions();
    let numbers =
        entry.as_short_list().and_then(|items| items.into_iter().map(whole).collect::<Option<Vec<_>>>());
    let numbers = numbers.filter(|numbers| numbers.len() == dimensions + 1).ok_or_else(|| {
        entry.expected(&format!("{dimensions} coordinates and a weight, in whole numbers smaller than 2^63"))
    })?;
    Ok((entry.locate(TypedCell::new(&numbers[..dimensions]))?.cell, numbers[dimensions]))
}

/// Other programs write large numbers as strings.
fn whole(node: Node) -> Option<i64> {
    node.as_integer().or_else(|| node.as_text()?.parse().ok())
}
