//! Checks a tiling, in time linear in its size.

use rustc_hash::FxHashSet;

use crate::lattice::Shape;
use crate::model::{Placement, Puzzle, Tiling, by_orientation};

/// The first thing that keeps `tiling` from being a tiling of `puzzle`, in words.
pub(crate) fn first_flaw(puzzle: &Puzzle, tiling: &Tiling) -> Option<String> {
    check(puzzle, tiling).err()
}

fn check(puzzle: &Puzzle, tiling: &Tiling) -> Result<(), String> {
    let covered = check_pieces(puzzle, tiling)?;
    check_gaps(puzzle, &covered)?;
    if !puzzle.given().is_empty() {
        let placed: FxHashSet<_> = tiling.placements.iter().map(Placement::cells).collect();
        if let Some(given) = puzzle.given().iter().find(|given| !placed.contains(given.cells.as_slice())) {
            return Err(format!("the given piece at {} is missing", puzzle.grid.spell(given.cells[0])));
        }
    }
    puzzle.broken_rule(tiling).map_or(Ok(()), |flaw| Err(flaw.to_string()))
}

/// Returns which cells are covered.
fn check_pieces(puzzle: &Puzzle, tiling: &Tiling) -> Result<Vec<bool>, String> {
    let spell = |cell| puzzle.grid.spell(cell);
    let owners = by_orientation(&puzzle.pieces);
    let mut covered = vec![false; puzzle.cells().len()];
    let mut used = vec![0; puzzle.pieces.len()];
    for placement in &tiling.placements {
        let first = *placement.cells.first().ok_or("a piece has no cells")?;
        for &cell in &placement.cells {
            let number = puzzle
                .board
                .number(cell)
                .ok_or_else(|| format!("cell {} is not on the board", spell(cell)))?;
            if std::mem::replace(&mut covered[number], true) {
                return Err(format!("cell {} is covered twice", spell(cell)));
            }
        }
        let Some(&piece) = owners.get(&Shape::new(puzzle.grid, placement.cells.iter().copied())) else {
            return Err(format!(
                "the shape at {} is none of the pieces, with moves `{}`",
                spell(first),
                puzzle.moves
            ));
        };
        let name = &puzzle.pieces[piece].name;
        if *name != placement.piece {
            return Err(format!(
                "the piece at {} is called {} but has the shape of {name}",
                spell(first),
                placement.piece
            ));
        }
        used[piece] += 1;
    }
    match puzzle.pieces.iter().zip(used).find(|(piece, used)| !piece.supply.allows(*used)) {
        Some((piece, used)) => {
            Err(format!("the tiling has {used} of {}, but its supply is {}", piece.name, piece.supply))
        }
        None => Ok(covered),
    }
}

fn check_gaps(puzzle: &Puzzle, covered: &[bool]) -> Result<(), String> {
    let mut empty =
        (0..covered.len()).filter(|&number| !covered[number] && !puzzle.board.is_optional(number));
    match (empty.clone().count(), empty.next()) {
        (count, _) if puzzle.gaps.allows(count) => Ok(()),
        (_, Some(number)) if puzzle.gaps.most == 0 => {
            Err(format!("cell {} is not covered", puzzle.grid.spell(puzzle.cells()[number])))
        }
        (count, _) => Err(format!("the number of empty cells is {count}, but gaps is {}", puzzle.gaps)),
    }
}
