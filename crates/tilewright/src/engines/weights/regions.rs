//! Cells that no piece covers, and parts of the board that are cut off from the rest.

use super::stock::{LOOK_UP, Stock};
use crate::budget::{Flow, WorkClock};
use crate::engines::union_find::UnionFind;
use crate::sorting::Arrange;

/// Parts of different sizes that are tried.
const MOST_PARTS: usize = 16;

/// The number of the first open cell that nothing can cover.
pub(super) fn dead_cell(stock: &Stock, clock: &mut WorkClock) -> Flow<Option<usize>> {
    let board = &stock.puzzle.board;
    let shapes =
        stock.fillers.iter().flat_map(|filler| stock.shapes(filler).map(move |shape| (filler, shape)));
    let mut shapes = Vec::from_iter(shapes);
    let (mut is_unproven, mut under) = (stock.placer.open.clone(), Vec::new());
    if stock.has_seams() {
        for filler in &stock.fillers {
            stock.each_placement(filler, clock, |cells| {
                cells.iter().for_each(|&covered| is_unproven[covered as usize] = false)
            })?;
        }
        return Ok(is_unproven.iter().position(|&is_unproven| is_unproven));
    }
    'cells: for (number, &cell) in board.cells().iter().enumerate() {
        if !is_unproven[number] {
            continue;
        }
        for (rank, &(filler, shape)) in shapes.iter().enumerate() {
            for &offset in shape.cells() {
                let origin = board.number(crate::lattice::subtract(cell, offset));
                let fits = origin.is_some_and(|origin| stock.place(filler, shape, origin, &mut under));
                clock.spend(LOOK_UP * (2 + origin.map_or(0, |_| under.len() as u64)))?;
                if fits {
                    under.iter().for_each(|&covered| is_unproven[covered as usize] = false);
                    // What fits here is likely to fit at the next cell too.
                    shapes.swap(0, rank);
                    continue 'cells;
                }
            }
        }
        return Ok(Some(number));
    }
    Ok(None)
}

/// The parts whose cells touch no others, smallest first and one of each size. None if the board is in one part.
pub(super) fn islands(stock: &Stock, clock: &mut WorkClock) -> Flow<Vec<Vec<u32>>> {
    let board = &stock.puzzle.board;
    if stock.area as usize == board.bounds().volume() || stock.has_seams() {
        return Ok(Vec::new());
    }
    let mut parts = UnionFind::new(stock.placer.open.len());
    for (number, &cell) in board.cells().iter().enumerate().filter(|&(number, _)| stock.placer.open[number]) {
        clock.spend(4 * LOOK_UP)?;
        let earlier = stock.puzzle.grid.neighbours(cell).filter(|&neighbour| neighbour < cell);
        for other in earlier.filter_map(|cell| board.number(cell)).filter(|&other| stock.placer.open[other]) {
            parts.join(number as u32, other as u32);
        }
    }
    Ok(smallest(parts, stock))
}

/// Like [`islands`], for the parts that no placement leads out of.
pub(super) fn enclaves(stock: &Stock, clock: &mut WorkClock) -> Flow<Vec<Vec<u32>>> {
    let mut parts = UnionFind::new(stock.placer.open.len());
    for filler in &stock.fillers {
        stock.each_placement(filler, clock, |cells| {
            cells[1..].iter().for_each(|&cell| parts.join(cells[0], cell))
        })?;
    }
    Ok(smallest(parts, stock))
}

fn smallest(mut parts: UnionFind, stock: &Stock) -> Vec<Vec<u32>> {
    let cells = stock.placer.open.len() as u32;
    let mut sizes = vec![0u32; cells as usize];
    for cell in (0..cells).filter(|&cell| stock.placer.open[cell as usize]) {
        sizes[parts.root(cell) as usize] += 1;
    }
    let mut firsts =
        Vec::from_iter((0..sizes.len()).filter(|&cell| (1..stock.area).contains(&i64::from(sizes[cell]))));
    // A part that one size of piece fills exactly is the least likely to be the trouble.
    let divides = |size: u32| stock.fillers.iter().take(MOST_PARTS).any(|it| i64::from(size) % it.size == 0);
    firsts.arrange_by_key(|&first| (divides(sizes[first]), sizes[first]));
    firsts.dedup_by_key(|first| sizes[*first]);
    let part =
        |&first: &usize| (first as u32..cells).filter(|&cell| parts.root(cell) == first as u32).collect();
    firsts.iter().take(MOST_PARTS).map(part).collect()
}
