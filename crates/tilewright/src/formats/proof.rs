//! Proofs as JSON.

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::json;

use super::document::{Items, Node};
use super::json::{List, one_line};
use super::words::unknown;
use crate::error::Result;
use crate::lattice::{Cell, Grid};
use crate::model::proof::{Crossings, Evidence, Need, Step, Way};
use crate::model::{Claim, Proof, Weights};
use crate::sorting::Arrange;
use crate::spec::WrittenCell;
use crate::words::{Message, message};

impl Proof {
    /// One line: `{"kind":"weights","weights":[[row,column,weight],…],"modulus":null}` or `{"kind":"search"}`.
    /// Either has the key `lines` or `cases` too, if the sentences tell such an argument.
    pub fn to_json(&self) -> String {
        one_line(self)
    }
}

/// What [`Proof::to_json`] writes: the part that can be checked, without the sentences.
impl Serialize for Proof {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let Evidence { grid, weights, lines, cases } = &*self.evidence;
        let (mut object, dimensions) = (serializer.serialize_map(None)?, grid.dimensions());
        object.serialize_entry("kind", if weights.is_some() { "weights" } else { "search" })?;
        if let Some(weights) = weights {
            let entry = |&(cell, weight): &(Cell, i64)| {
                List(cell.into_iter().take(dimensions).map(i64::from).chain([weight]))
            };
            object.serialize_entry("weights", &List(weights.cells.iter().map(entry)))?;
            object.serialize_entry("modulus", &weights.modulus)?;
        }
        if let Some(lines) = lines {
            let entry = |Crossings { direction, weights, modulus, least }: &Crossings| json!({"after": grid.band_name(*direction), "least": least, "modulus": modulus, "weights": weights});
            object.serialize_entry("lines", &List(lines.iter().map(entry)))?;
        }
        if let Some(cases) = cases {
            let way = |Way { piece, cells }: &Way| json!({"cells": Vec::from_iter(cells.iter().map(|cell| &cell[..dimensions])), "piece": piece});
            let step = |Step { need, ways }: &Step| {
                let ways = Vec::from_iter(ways.iter().map(way));
                match need {
                    Need::Cell(cell) => json!({"cell": cell[..dimensions], "ways": ways}),
                    Need::Piece(name) => json!({"piece": name, "ways": ways}),
                    Need::Rule(key) => json!({"rule": key, "ways": ways}),
                    Need::Pocket(cell) => json!({"pocket": cell[..dimensions], "ways": ways}),
                }
            };
            object.serialize_entry("cases", &List(cases.iter().map(step)))?;
        }
        object.end()
    }
}

pub(super) fn claim(node: Node, grid: Grid) -> Result<Claim> {
    let [kind, weights, modulus, lines, cases] =
        node.record(["kind", "weights", "modulus", "lines", "cases"])?;
    let kind = needed(node, kind, "kind")?;
    let weights = match &*kind.text()? {
        "search" => None,
        "weights" => Some(read_weights(needed(node, weights, "weights")?, modulus, grid)?),
        other => return kind.locate(Err(unknown(message!(saved_proof_kind), other, &["weights", "search"]))),
    };
    let lines = lines.map(|lines| read_lines(lines, grid)).transpose()?;
    let steps = |cases| list(cases, message!(saved_proof_steps))?.map(|step| read_step(step, grid)).collect();
    Ok(Claim::Proof(Evidence { grid, weights, lines, cases: cases.map(steps).transpose()? }))
}

fn needed<'a, 't>(parent: Node, value: Option<Node<'a, 't>>, key: &str) -> Result<Node<'a, 't>> {
    value.ok_or_else(|| parent.origin().error(message!(saved_proof_lacks, key)))
}

fn list<'a, 't>(node: Node<'a, 't>, what: Message) -> Result<Items<'a, 't>> {
    node.as_list().ok_or_else(|| node.expected(what))
}

fn read_step(node: Node, grid: Grid) -> Result<Step> {
    let cell = |node: Node| match node.cell()? {
        written if written.dimensions == grid.dimensions() => Ok(written.cell),
        _ => Err(node.expected(message!(saved_proof_cell, dimensions = grid.dimensions()))),
    };
    let way = |node: Node| {
        let [piece, cells] = node.record(["piece", "cells"])?;
        let cells =
            list(needed(node, cells, "cells")?, message!(some_cells))?.map(cell).collect::<Result<_>>()?;
        Ok(Way { piece: piece.filter(|piece| !piece.is_null()).map(Node::text).transpose()?, cells })
    };
    let [ways, needs @ ..] = node.record(["ways", "cell", "piece", "rule", "pocket"])?;
    let need = match needs {
        [Some(at), None, None, None] => Need::Cell(cell(at)?),
        [None, Some(name), None, None] => Need::Piece(name.text()?),
        [None, None, Some(key), None] => Need::Rule(key.text()?),
        [None, None, None, Some(at)] => Need::Pocket(cell(at)?),
        _ => return Err(node.expected(message!(saved_proof_step))),
    };
    let ways = list(needed(node, ways, "ways")?, message!(saved_proof_ways))?;
    Ok(Step { need, ways: ways.map(way).collect::<Result<_>>()? })
}

fn read_lines(node: Node, grid: Grid) -> Result<Vec<Crossings>> {
    let names = Vec::from_iter((0..).map_while(|direction| grid.band_name(direction)));
    let mut all: Vec<Crossings> = Vec::new();
    for node in list(node, message!(saved_proof_lines))? {
        let [after, weights, modulus, least] = node.record(["after", "weights", "modulus", "least"])?;
        let (after, modulus) = (needed(node, after, "after")?, needed(node, modulus, "modulus")?);
        let name = after.text()?;
        let direction = names.iter().position(|&own| own == name);
        let direction =
            after.locate(direction.ok_or_else(|| unknown(message!(saved_proof_band), &name, &names)))?;
        let mut crossings = Crossings {
            direction,
            weights: needed(node, weights, "weights")?.data()?,
            modulus: modulus.data::<std::num::NonZeroU16>()?.get(),
            least: needed(node, least, "least")?.data()?,
        };
        crossings.least.sort_unstable();
        if crossings.least.windows(2).any(|pair| pair[0].0 == pair[1].0)
            || all.iter().any(|other| other.direction == direction)
        {
            return Err(node.origin().error(message!(saved_proof_line_twice)));
        }
        all.push(crossings);
    }
    Ok(all)
}

fn read_weights(weights: Node, modulus: Option<Node>, grid: Grid) -> Result<Weights> {
    let entries = list(weights, message!(saved_proof_weights))?;
    let mut cells = entries.map(|entry| Ok((weighted(entry, grid)?, entry))).collect::<Result<Vec<_>>>()?;
    cells.arrange_by_key(|&((cell, _), _)| cell);
    if let Some(pair) = cells.windows(2).find(|pair| pair[0].0.0 == pair[1].0.0) {
        return Err(pair[1].1.origin().error(message!(saved_proof_cell_twice)));
    }
    let positive = |node: Node| {
        let modulus = whole(node).filter(|&modulus| modulus > 0);
        modulus.ok_or_else(|| node.expected(message!(saved_proof_modulus)))
    };
    let modulus = modulus.filter(|node| !node.is_null()).map(positive).transpose()?;
    Ok(Weights { cells: cells.into_iter().map(|(entry, _)| entry).collect(), modulus })
}

fn weighted(entry: Node, grid: Grid) -> Result<(Cell, i64)> {
    let dimensions = grid.dimensions();
    let numbers =
        entry.as_short_list().and_then(|items| items.into_iter().map(whole).collect::<Option<Vec<_>>>());
    let numbers = numbers
        .filter(|numbers| numbers.len() == dimensions + 1)
        .ok_or_else(|| entry.expected(message!(saved_proof_entry, dimensions)))?;
    Ok((entry.locate(WrittenCell::new(&numbers[..dimensions]))?.cell, numbers[dimensions]))
}

/// Other programs write large numbers as strings.
fn whole(node: Node) -> Option<i64> {
    node.as_integer().or_else(|| node.as_text()?.parse().ok())
}
