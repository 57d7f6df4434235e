//! The proofs that take one sentence.

use super::phrases::names;
use crate::engines::weights::stock::{Filler, Stock};
use crate::lattice::Cell;
use crate::model::{Puzzle, area};
use crate::words::{Message, message};

pub(in crate::engines::weights) fn area(puzzle: &Puzzle) -> Message {
    let (area, stock) = puzzle.open_stock();
    let has_gaps = stock[puzzle.pieces.len()..].iter().any(|(_, supply)| supply.most > 0);
    let fillers = if has_gaps { "all" } else { "pieces" };
    let usable = stock.iter().filter(|(_, supply)| supply.most > 0);
    let unit = usable.fold(0, |gcd, &(size, _)| num_integer::gcd(gcd, size));
    let have = |side: &str, value: u64| {
        let have = message!(proof_bound, side, value);
        message!(proof_area, area, fillers, have)
    };
    match area::range(&stock) {
        (least, Some(most)) if least == most => have("exactly", least),
        (least, _) if least > area as u64 => have("least", least),
        (_, Some(most)) if most < area as u64 => have("most", most),
        _ if area % unit != 0 => message!(proof_area_unit, area, fillers, unit),
        _ => message!(proof_area_missed, area, fillers),
    }
}

/// `so` is what follows from it: `needed`, `short` or `nothing`.
pub(super) fn nowhere(stock: &Stock, misfits: &[&Filler], so: &str) -> Message {
    let (names, given) = (names(stock, misfits, "start"), stock.puzzle.given().len());
    message!(proof_misfits, names, count = misfits.len(), given, so, area = stock.area)
}

pub(in crate::engines::weights) fn misfits(stock: &Stock) -> Message {
    let all = Vec::from_iter(&stock.misfits);
    let needed = Vec::from_iter(stock.misfits.iter().filter(|misfit| misfit.least > 0));
    match (needed.len(), stock.fillers.len()) {
        (_, 0) => nowhere(stock, &all, "nothing"),
        (0, _) => nowhere(stock, &all, "short"),
        _ => nowhere(stock, &needed, "needed"),
    }
}

pub(in crate::engines::weights) fn dead_cell(stock: &Stock, cell: Cell) -> Message {
    let cell = stock.puzzle.grid.spell(cell);
    if stock.left_over.is_empty() {
        message!(proof_dead_cell, cell)
    } else {
        let names = names(stock, &Vec::from_iter(&stock.fillers), "within");
        message!(proof_dead_cell_by_area, area = stock.area, names, cell)
    }
}
