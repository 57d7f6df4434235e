//! A plan for taking a tiling apart, as JSON.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::document::Node;
use crate::error::Result;
use crate::limits;
use crate::model::{Move, Plan};
use crate::words::message;

impl Serialize for Plan {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut plan = serializer.serialize_struct("Plan", 3)?;
        plan.serialize_field("tiling", &self.tiling)?;
        plan.serialize_field("levels", &self.levels())?;
        plan.serialize_field("moves", &self.moves)?;
        plan.end()
    }
}

/// The moves of a plan, and the levels that are stated for them.
pub(super) struct Stated {
    pub(super) moves: Vec<Move>,
    pub(super) levels: Vec<Vec<usize>>,
}

/// The table that holds the tiling, in the answer of `take-apart` or in any other.
pub(super) fn holder<'a, 't>(root: Node<'a, 't>) -> Node<'a, 't> {
    root.get("best").filter(|best| !best.is_null()).unwrap_or(root)
}

/// `None` if the answer has no moves. The tiling has so many pieces.
pub(super) fn read(root: Node, pieces: usize) -> Result<Option<Stated>> {
    let Some(moves) = holder(root).get("moves") else { return Ok(None) };
    let mut reach = 0i64;
    let mut read_move = |node: Node| {
        let mut made: Move = node.data()?;
        made.pieces.sort_unstable();
        reach += made.by.iter().map(|&along| i64::from(along).abs()).sum::<i64>();
        let is_repeated = made.pieces.windows(2).any(|pair| pair[0] == pair[1]);
        if is_repeated || made.pieces.last().is_none_or(|&last| last >= pieces) {
            return Err(node.origin().error(message!(move_with_odd_pieces, count = pieces)));
        }
        match reach > i64::from(limits::APART_REACH) {
            true => Err(node.origin().error(message!(moves_too_far, limit = limits::APART_REACH))),
            false => Ok(made),
        }
    };
    let moves = moves.as_list().ok_or_else(|| moves.expected(message!(some_moves)))?;
    let moves = moves.map(&mut read_move).collect::<Result<_>>()?;
    let level = root.get("level").map(|level| level.data().map(|level| vec![level]));
    let levels =
        level.into_iter().chain(holder(root).get("levels").map(Node::data)).collect::<Result<_>>()?;
    Ok(Some(Stated { moves, levels }))
}
