//! Checks a tiling, in time linear in its size.

use rustc_hash::FxHashSet;

use crate::model::{Puzzle, Tiling, by_name, by_orientation};
use crate::words::{Message, message};

/// The first thing that keeps `tiling` from being a tiling of `puzzle`.
pub(crate) fn first_flaw(puzzle: &Puzzle, tiling: &Tiling) -> Option<Message> {
    check(puzzle, tiling).err()
}

fn check(puzzle: &Puzzle, tiling: &Tiling) -> Result<(), Message> {
    let covered = check_pieces(puzzle, tiling)?;
    check_gaps(puzzle, &covered)?;
    if !puzzle.given().is_empty() {
        let pieces = by_name(&puzzle.pieces);
        let placed = FxHashSet::from_iter(
            tiling.placements.iter().map(|own| (&own.cells, &own.pose, pieces[own.piece()])),
        );
        if let Some(given) =
            puzzle.given().iter().find(|own| !placed.contains(&(&own.cells, &own.pose, own.piece)))
        {
            return Err(message!(flaw_given_missing, cell = puzzle.grid.spell(given.cells[0])));
        }
    }
    puzzle.broken_rule(tiling).map_or(Ok(()), Err)
}

/// Returns which cells are covered.
fn check_pieces(puzzle: &Puzzle, tiling: &Tiling) -> Result<Vec<bool>, Message> {
    let spell = |cell| puzzle.grid.spell(cell);
    let (owners, named) = (by_orientation(&puzzle.pieces), by_name(&puzzle.pieces));
    let mut covered = vec![false; puzzle.cells().len()];
    let mut used = vec![0; puzzle.pieces.len()];
    for placement in &tiling.placements {
        let first = *placement.cells.first().ok_or_else(|| message!(flaw_no_cells))?;
        for &cell in &placement.cells {
            let number =
                puzzle.board.number(cell).ok_or_else(|| message!(flaw_off_board, cell = spell(cell)))?;
            if std::mem::replace(&mut covered[number], true) {
                return Err(message!(flaw_covered_twice, cell = spell(cell)));
            }
        }
        let (shape, homes) =
            (placement.shape(puzzle.grid), placement.on_plane().iter().map(|&cell| puzzle.home(cell)));
        let Some(&owner) = owners.get(&shape).filter(|_| homes.eq(placement.cells.iter().copied())) else {
            return Err(message!(flaw_no_such_shape, cell = spell(first), moves = puzzle.moves.to_string()));
        };
        let has_shape = |&piece: &usize| piece == owner || puzzle.pieces[piece].orientations.contains(&shape);
        let is_owner = *puzzle.pieces[owner].name == *placement.piece;
        let called = if is_owner { Some(owner) } else { named.get(placement.piece()).copied() };
        let Some(piece) = called.filter(has_shape) else {
            let (called, name) = (placement.piece(), puzzle.pieces[owner].name());
            return Err(message!(flaw_wrong_name, cell = spell(first), called, name));
        };
        used[piece] += 1;
    }
    match puzzle.pieces.iter().zip(used).find(|(piece, used)| !piece.supply.allows(*used)) {
        Some((piece, used)) => {
            Err(message!(flaw_supply, used, name = piece.name(), supply = piece.supply.to_string()))
        }
        None => Ok(covered),
    }
}

fn check_gaps(puzzle: &Puzzle, covered: &[bool]) -> Result<(), Message> {
    let mut empty =
        (0..covered.len()).filter(|&number| !covered[number] && !puzzle.board.is_optional(number));
    match (empty.clone().count(), empty.next()) {
        (count, _) if puzzle.gaps.allows(count) => Ok(()),
        (_, Some(number)) if puzzle.gaps.most == 0 => {
            Err(message!(flaw_not_covered, cell = puzzle.grid.spell(puzzle.cells()[number])))
        }
        (count, _) => Err(message!(flaw_gaps, count, gaps = puzzle.gaps.to_string())),
    }
}
