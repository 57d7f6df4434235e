//! The proofs that take one sentence.

use super::phrases::{capitalised, counted, names};
use crate::engines::weights::stock::{Filler, Stock};
use crate::lattice::Cell;
use crate::model::{Puzzle, area};

pub(in crate::engines::weights) fn area(puzzle: &Puzzle) -> String {
    let (cells, stock) = puzzle.open_stock();
    let has_gaps = stock[puzzle.pieces.len()..].iter().any(|(_, supply)| supply.most > 0);
    let fillers = if has_gaps { "pieces and gaps" } else { "pieces" };
    let board = format!("The area to be covered is {cells}");
    let usable = stock.iter().filter(|(_, supply)| supply.most > 0);
    let unit = usable.fold(0, |gcd, &(size, _)| num_integer::gcd(gcd, size));
    let have = |area: String| format!("{board}, but the {fillers} have an area of {area}.");
    match area::range(&stock) {
        (least, Some(most)) if least == most => have(least.to_string()),
        (least, _) if least > cells as u64 => have(format!("at least {least}")),
        (_, Some(most)) if most < cells as u64 => have(format!("at most {most}")),
        _ if unit == 2 && cells % 2 == 1 => format!("{board}, but the area of the {fillers} is always even."),
        _ if cells % unit != 0 => {
            format!("{board}, but the area of the {fillers} is always a multiple of {unit}.")
        }
        _ => format!("{board}, and no allowed choice of {fillers} has that area."),
    }
}

pub(super) fn nowhere(stock: &Stock, misfits: &[&Filler]) -> String {
    let place = if stock.puzzle.given().is_empty() { "on the board" } else { "beside the given pieces" };
    format!("{} {} nowhere {place}", names(stock, misfits), if misfits.len() == 1 { "fits" } else { "fit" })
}

pub(in crate::engines::weights) fn misfits(stock: &Stock) -> String {
    let needed = Vec::from_iter(stock.misfits.iter().filter(|misfit| misfit.least > 0));
    let all = || nowhere(stock, &Vec::from_iter(&stock.misfits));
    capitalised(&match (needed.len(), stock.fillers.len()) {
        (_, 0) => format!("{}.", all()),
        (0, _) => format!(
            "{}, and the rest of the supply cannot fill exactly {}.",
            all(),
            counted(stock.area, "cell")
        ),
        _ => format!("{}, but must be used.", nowhere(stock, &needed)),
    })
}

pub(in crate::engines::weights) fn dead_cell(stock: &Stock, cell: Cell) -> String {
    let cell = stock.puzzle.grid.spell(cell);
    if stock.left_over.is_empty() {
        format!("No piece can cover the cell {cell}.")
    } else {
        let used = names(stock, &Vec::from_iter(&stock.fillers));
        format!(
            "An area of {} can only be made up with {used}, which cannot cover the cell {cell}.",
            stock.area
        )
    }
}
