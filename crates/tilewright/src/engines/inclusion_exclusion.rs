//! Fault-free counts of a full box with unlimited pieces, from plain counts of smaller boxes.
//!
//! The tilings in which no piece crosses some chosen lines are the tilings of the blocks between
//! those lines, multiplied. Inclusion and exclusion adds these up over all choices, with a minus
//! for each line. Across the short sides only the blocks' widths matter, not their order, so the
//! sum runs over partitions. Along the longest side it is the inversion of a power series.

use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Engine, Goal, Job, Jobs, Outcome, Problem, Profile, Progress, Stage};
use crate::budget::Meter;
use crate::error::{Error, Result};
use crate::lattice::{Bounds, Cell, Moves, Turn, subtract};
use crate::model::{Board, Piece, Puzzle, Rule, Supply, fault_free};
use crate::sorting::Arrange;
use crate::words::{Message, message};

/// Every shorter box is counted too, which stops being a short cut on a very long board.
const LONGEST_SIDE: usize = 1000;

pub(super) struct InclusionExclusion;

struct Blocks<'p> {
    puzzle: &'p Puzzle,
    pieces: Vec<Piece>,
    meter: &'p Meter,
}

impl Engine for InclusionExclusion {
    fn profile(&self) -> Profile {
        Profile::unnamed(Stage::Board)
    }

    fn meets(&self, rule: &dyn Rule) -> bool {
        rule.key() == fault_free::KEY
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        // A search gains nothing from it, and can be shared out.
        let meter = problem.meter;
        let is_wanted =
            matches!(goal, Goal::Count | Goal::Shard { .. }) && meter.preferred_engine() != Some("search");
        let blocks =
            |puzzle| Some(Box::new(Blocks { puzzle, pieces: unlimited_pieces(puzzle)?, meter }) as _);
        Ok(Vec::from_iter(problem.puzzle().filter(|_| is_wanted).and_then(blocks)))
    }
}

impl Job for Blocks<'_> {
    fn describe(&self) -> Message {
        message!(job_inclusion_exclusion)
    }

    /// Its own work is next to nothing, and each block is planned by itself.
    fn estimate(&self) -> Option<f64> {
        Some(0.0)
    }

    fn advance(&mut self, turn: &mut super::Turn) -> Result<Progress> {
        let count_plain =
            |block: &Puzzle| (turn.count_part)(block, &format!("box {:?}", block.board.bounds().sides()));
        Ok(Progress::Done(Outcome::Count(count(self, &count_plain)?)))
    }
}

/// `count_plain` is asked only about boxes whose area the pieces can match, the largest first.
fn count(blocks: &Blocks, count_plain: &dyn Fn(&Puzzle) -> Result<UBig>) -> Result<UBig> {
    let &Blocks { puzzle, ref pieces, meter } = blocks;
    let turns = turns_keeping(puzzle, pieces);
    let (mut known, mut memory) = (FxHashMap::<Cell, IBig>::default(), Vec::new());
    let mut tilings_of = |sides: Cell| -> Result<IBig> {
        let sides = turns.iter().map(|turn| turn.apply(sides).map(i32::abs)).fold(sides, Cell::min);
        if let Some(count) = known.get(&sides) {
            return Ok(count.clone());
        }
        meter.check()?;
        let cells = Bounds { low: [0; 3], high: subtract(sides, [1; 3]) }.cells().collect();
        let block =
            Puzzle::new(puzzle.grid, Board::new(puzzle.grid, cells, &[])?, pieces.clone(), puzzle.moves);
        let count = if block.area_can_match() { count_plain(&block)? } else { UBig::ZERO };
        memory.push(meter.reserve(256 + count.bit_len(), || message!(memory_counts_of_smaller_boards))?);
        Ok(known.entry(sides).or_insert(count.into()).clone())
    };

    let sides = puzzle.board.bounds().sides();
    if tilings_of(sides.map(|side| side as i32))?.is_zero() {
        return Ok(UBig::ZERO);
    }
    let mut axes = [0, 1, 2];
    axes.arrange_by_key(|&axis| sides[axis]);
    let [_, width, length] = axes.map(|axis| sides[axis]);
    let mut table = Vec::new();
    for block in (Bounds { low: [1; 3], high: axes.map(|axis| sides[axis] as i32) }).cells() {
        let mut sides = [0; 3];
        (0..3).for_each(|rank| sides[axes[rank]] = block[rank]);
        table.push(tilings_of(sides)?);
    }
    let total = sum_over_cuts(&table, width * length, meter, &|slabs| {
        sum_over_cuts(slabs, length, meter, &|strips| uncut(strips, meter))
    })?;
    UBig::try_from(total).map_err(|_| Error::internal("a fault-free count came out negative"))
}

/// The pieces that may be used, if the puzzle is of the right kind.
fn unlimited_pieces(puzzle: &Puzzle) -> Option<Vec<Piece>> {
    let (bounds, area) = (puzzle.board.bounds(), puzzle.cells().len());
    let is_plain_box = puzzle.has_rule(fault_free::KEY)
        && puzzle.grid.has_boxes()
        && bounds.volume() == area
        && bounds.sides().iter().all(|&side| side <= LONGEST_SIDE)
        && puzzle.given().is_empty()
        && puzzle.gaps.most == 0
        && puzzle.board.optional_count() == 0;
    let usable = || puzzle.pieces.iter().filter(|piece| piece.supply.most > 0);
    let is_alone = usable().count() == 1;
    let never_binds =
        |piece: &Piece| piece.supply.allows(area / piece.size()) && (is_alone || piece.supply.least == 0);
    (is_plain_box && usable().all(never_binds))
        .then(|| usable().map(|piece| Piece { supply: Supply::ANY, ..piece.clone() }).collect())
}

/// Boxes that differ by one of these turns have equally many tilings.
fn turns_keeping(puzzle: &Puzzle, pieces: &[Piece]) -> Vec<Turn> {
    let shapes: FxHashSet<_> = pieces.iter().flat_map(|piece| &piece.orientations).collect();
    let keeps = |&turn: &Turn| shapes.iter().all(|shape| shapes.contains(&shape.turned(turn)));
    puzzle.grid.turns(Moves::Free).filter(keeps).collect()
}

/// Cuts a side in every way, and adds up `term` of the product of the parts' rows, with a minus for
/// each cut. The table has a row of `row_length` counts for each width, from 1 to the whole side.
fn sum_over_cuts(
    table: &[IBig],
    row_length: usize,
    meter: &Meter,
    term: &dyn Fn(&[IBig]) -> Result<IBig>,
) -> Result<IBig> {
    /// The first parts of a partition, in descending order.
    struct Start {
        rest: usize,
        parts: usize,
        last: usize,
        copies_of_last: usize,
        /// In how many orders the parts can lie, with the sign.
        weight: IBig,
        product: Vec<IBig>,
    }
    let (side, product) = (table.len() / row_length, vec![IBig::ONE; row_length]);
    let mut pending =
        vec![Start { rest: side, parts: 0, last: side, copies_of_last: 0, weight: IBig::NEG_ONE, product }];
    let mut total = IBig::ZERO;
    while let Some(start) = pending.pop() {
        meter.check()?;
        if start.rest == 0 {
            total += &start.weight * term(&start.product)?;
        }
        for (part, row) in (1..=start.rest.min(start.last)).zip(table.chunks(row_length)) {
            // Blocks that can be tiled would join up to the full size, which is last in the row.
            if row[row_length - 1].is_zero() {
                continue;
            }
            let copies_of_last = if part == start.last { start.copies_of_last + 1 } else { 1 };
            pending.push(Start {
                rest: start.rest - part,
                parts: start.parts + 1,
                last: part,
                copies_of_last,
                weight: -(&start.weight * (start.parts + 1) / copies_of_last),
                product: start.product.iter().zip(row).map(|(a, b)| a * b).collect(),
            });
        }
    }
    Ok(total)
}

/// From the counts for lengths 1 to n, the count for length n with no fault across it. Any other
/// tiling is a shorter one of that kind, followed by anything.
fn uncut(counts: &[IBig], meter: &Meter) -> Result<IBig> {
    let mut uncut: Vec<IBig> = Vec::with_capacity(counts.len());
    for (shorter, all) in counts.iter().enumerate() {
        if shorter % 64 == 63 {
            meter.check()?;
        }
        let pairs = uncut.iter().zip(counts[..shorter].iter().rev());
        let cut: IBig = pairs.filter(|(a, b)| !a.is_zero() && !b.is_zero()).map(|(a, b)| a * b).sum();
        uncut.push(all - cut);
    }
    Ok(uncut.pop().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Budget;
    use crate::lattice::{Grid, Shape};

    fn by_short_cut(puzzle: &Puzzle) -> Option<String> {
        let plain =
            |block: &Puzzle| Ok(block.count(&Budget::default())?.tilings().0.clone().try_into().unwrap());
        let blocks =
            Blocks { puzzle, pieces: unlimited_pieces(puzzle)?, meter: &Meter::start(&Budget::default()) };
        Some(count(&blocks, &plain).unwrap().to_string())
    }

    fn fault_free(board: &str, pieces: &str) -> Puzzle {
        let mut puzzle = Puzzle::parse(board, pieces).unwrap();
        puzzle.set_rule(fault_free::KEY, &true.into()).unwrap();
        puzzle
    }

    #[test]
    fn published_counts() {
        // OEIS A124997 and A084478.
        for (board, pieces, tilings) in [
            ("6x6", "domino:18", "0"),
            ("16x16", "domino", "138311081613064367684548901556"),
            ("5x9", "L3", "384"),
        ] {
            assert_eq!(by_short_cut(&fault_free(board, pieces)).as_deref(), Some(tilings), "{board}");
        }
    }

    #[test]
    fn supplies_that_bind_and_holes_are_declined() {
        assert_eq!(by_short_cut(&fault_free("4x4", "tetrominoes:0..2")), None);
        assert_eq!(by_short_cut(&fault_free("4x4", "domino:1+ L3:any")), None);
        assert_eq!(by_short_cut(&fault_free("xxx/x.x/xxx", "domino")), None);
    }

    /// The pieces are often disconnected, and often may not turn.
    #[test]
    fn random_pieces_agree_with_search() {
        let (mut rng, mut tileable) = (fastrand::Rng::with_seed(3), 0);
        for round in 0..150 {
            let (grid, most) =
                if round % 3 == 0 { (Grid::Cube, [3, 2, 3]) } else { (Grid::Square, [4, 5, 1]) };
            let moves = [Moves::Fixed, Moves::Rotate, Moves::Free][rng.usize(0..3)];
            let mut pieces: Vec<Piece> = Vec::new();
            for size in [1, 2, 3, 3].into_iter().skip(rng.usize(0..2)) {
                let shape = Shape::new(grid, (0..size).map(|_| most.map(|side| rng.i32(0..side.min(3)))));
                if pieces.iter().all(|piece| !piece.orientations.contains(&shape)) {
                    let (name, orientations) =
                        (pieces.len().to_string().into(), shape.orientations(grid, moves));
                    pieces.push(Piece::new(name, shape, orientations, moves, Supply::ANY));
                }
            }
            let high = most.map(|side| rng.i32((side - 2).max(0)..side));
            let board = Board::new(grid, Bounds { low: [0; 3], high }.cells().collect(), &[]).unwrap();
            let mut puzzle = Puzzle::new(grid, board, pieces, moves);
            puzzle.set_rule(fault_free::KEY, &true.into()).unwrap();
            let expected = puzzle.count(&Budget::default().with_engine("search")).unwrap();
            tileable += usize::from(*expected.tilings() != 0);
            assert_eq!(by_short_cut(&puzzle), Some(expected.tilings().to_string()), "{puzzle:?}");
        }
        assert!(tileable > 40, "{tileable}");
    }
}
