//! Pieces that are in place from the start.

use std::ops::Deref;

use rustc_hash::FxHashSet;

use super::{Identifier, Piece, Placement, Puzzle, Tiling, by_name};
use crate::error::{Error, Result};
use crate::spec::GivenSpec;
use crate::words::{message, printable};

#[derive(Clone, Debug)]
pub(crate) struct Given {
    pub(crate) piece: usize,
    placed: Placement,
    /// Whether it must keep its name, where its piece has several.
    pub(super) is_named: bool,
}

impl Deref for Given {
    type Target = Placement;

    fn deref(&self) -> &Placement {
        &self.placed
    }
}

impl Puzzle {
    /// Sets the given pieces, each known by its shape.
    pub(super) fn give(&mut self, stated: &[GivenSpec]) -> Result<()> {
        let (identifier, mut covered) = (Identifier::new(self), FxHashSet::default());
        let mut used = vec![0; self.pieces.len()];
        let mut check = |stated: &GivenSpec| {
            let refuse = |message| Err(Error::input(message));
            let mut cells = stated.cells.cells.clone();
            cells.sort_unstable();
            let Some(&first) = cells.first() else { return refuse(message!(given_without_cells)) };
            let spell = |cell| self.grid.spell(cell);
            for &cell in &cells {
                if self.board.number(cell).is_none() {
                    return refuse(message!(given_off_board, at = spell(first), cell = spell(cell)));
                }
                if !covered.insert(cell) {
                    return refuse(message!(given_overlaps, at = spell(first), cell = spell(cell)));
                }
            }
            let Some((piece, mut placed)) = identifier.one(stated, false)? else {
                return refuse(message!(
                    given_is_no_piece,
                    at = spell(first),
                    moves = self.moves.to_string()
                ));
            };
            used[piece] += 1;
            let Piece { name, supply, .. } = &self.pieces[piece];
            if used[piece] > supply.most {
                let (name, supply) = (printable(name), supply.to_string());
                return refuse(message!(given_past_supply, at = spell(first), name, supply));
            }
            let own_name = stated.piece.as_ref().and_then(|name| self.pieces[piece].own_name(name));
            placed.piece = own_name.unwrap_or(name).clone();
            Ok(Given {
                piece,
                placed,
                is_named: own_name.is_some() && !self.pieces[piece].entries.is_empty(),
            })
        };
        let numbered = stated.iter().enumerate();
        let given = numbered.map(|(at, stated)| check(stated).map_err(|error| error.in_spec("given", at)));
        self.given = given.collect::<Result<_>>()?;
        let alone = Tiling::new(self.grid, self.given_placements().collect());
        let mut lasting = self.rules.iter().filter(|rule| rule.is_broken_for_good());
        match lasting.find_map(|rule| rule.flaw(self, &alone)) {
            Some(flaw) => Err(Error::input(message!(given_break_rule, flaw)).in_spec("given", 0)),
            None => Ok(()),
        }
    }

    /// The puzzle with these pieces given, and no others. They must be part of one of its tilings.
    pub(crate) fn with_given<'a>(&self, given: impl IntoIterator<Item = &'a Placement>) -> Result<Self> {
        let numbers = by_name(&self.pieces);
        let given = given.into_iter().map(|placed| {
            let piece = *numbers.get(placed.piece()).ok_or_else(|| Error::internal("no such piece"))?;
            Ok(Given { piece, placed: placed.clone(), is_named: true })
        });
        Ok(Self { given: given.collect::<Result<_>>()?, ..self.clone() })
    }

    pub(crate) fn given(&self) -> &[Given] {
        &self.given
    }

    pub(crate) fn given_placements(&self) -> impl Iterator<Item = Placement> {
        self.given.iter().map(|given| given.placed.clone())
    }
}
