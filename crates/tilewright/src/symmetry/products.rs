//! Which symmetry two others make, one after the other.

use rustc_hash::FxHashMap;

use super::Symmetry;
use crate::lattice::{Cell, add, subtract};
use crate::model::Puzzle;

/// Where a symmetry takes four cells that tell it from every other.
pub(super) type Signature = [Cell; 4];

/// The signature of the identity.
pub(super) fn probes(puzzle: &Puzzle) -> Signature {
    let (grid, board) = (puzzle.grid, puzzle.cells());
    if let Some(wrap) = puzzle.wrap {
        // Two motions may move every cell of a narrow board alike, and yet not the pieces that cross its seam.
        return [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, i32::from(wrap.frame.sides()[2] > 1)]]
            .map(|step| add(board[0], step));
    }
    // A cell off the first, one off their line, and one off their plane.
    let from_first =
        |cell: Cell| subtract(grid.straightened(cell), grid.straightened(board[0])).map(i128::from);
    let cross = |a: [i128; 3], b: [i128; 3]| [1, 2, 0].map(|i| a[i] * b[(i + 1) % 3] - a[(i + 1) % 3] * b[i]);
    let find = |is_off: &dyn Fn([i128; 3]) -> bool| {
        board.iter().copied().rfind(|&cell| is_off(from_first(cell))).unwrap_or(board[0])
    };
    let second = find(&|step| step != [0; 3]);
    let third = find(&|step| cross(from_first(second), step) != [0; 3]);
    let normal = cross(from_first(second), from_first(third));
    let is_flat = board.iter().all(|cell| cell[2] == board[0][2]);
    let fourth =
        if is_flat { board[0] } else { find(&|step| (0..3).map(|i| normal[i] * step[i]).sum::<i128>() != 0) };
    [board[0], second, third, fourth]
}

impl Symmetry {
    /// The signature of the symmetry that does `before` and then this one.
    pub(super) fn after(self, before: Signature) -> Signature {
        let moved = before.map(|cell| self.motion.apply(cell));
        self.wrap.map_or(moved, |wrap| moved.map(wrap.homeward(moved[0])))
    }
}

/// Symmetries go by their places in the group, which starts with the identity.
pub(super) struct Products {
    members: Vec<(Symmetry, Signature)>,
    numbers: FxHashMap<Signature, usize>,
}

impl Products {
    /// Goes by the whole board, since different symmetries may move the open cells alike.
    pub(super) fn new(group: &[Symmetry], puzzle: &Puzzle) -> Self {
        let probes = probes(puzzle);
        let members = Vec::from_iter(group.iter().map(|&symmetry| (symmetry, symmetry.after(probes))));
        Self { numbers: members.iter().map(|member| member.1).zip(0..).collect(), members }
    }

    pub(super) fn of(&self, first: usize, second: usize) -> usize {
        self.numbers[&self.members[second].0.after(self.members[first].1)]
    }

    fn inverse(&self, symmetry: usize) -> usize {
        let mut powers = std::iter::successors(Some(0), |&power| Some(self.of(power, symmetry)));
        powers.find(|&power| self.of(power, symmetry) == 0).unwrap_or(0)
    }

    /// Where conjugation by each generator of a subgroup takes each symmetry. Again and again, these do as much as
    /// conjugating by all its members.
    pub(super) fn conjugations(&self, belongs: &mut dyn FnMut(usize) -> bool) -> Vec<Vec<u32>> {
        let generators = self.span(belongs).into_iter().filter(|(_, factors)| factors.is_none());
        let conjugate = |(by, _)| {
            let undo = self.inverse(by);
            (0..self.members.len()).map(|symmetry| self.of(self.of(undo, symmetry), by) as u32).collect()
        };
        generators.map(conjugate).collect()
    }

    /// Goes through a subgroup, of which only a few members need a test. Each member but the identity comes with two
    /// earlier ones that make it, unless it has passed the test.
    pub(super) fn span(&self, belongs: &mut dyn FnMut(usize) -> bool) -> Vec<(usize, Option<[usize; 2]>)> {
        let (mut is_known, mut found) = (vec![false; self.members.len()], Vec::new());
        is_known[0] = true;
        let mut generators = Vec::new();
        for symmetry in 1..self.members.len() {
            if is_known[symmetry] || !belongs(symmetry) {
                continue;
            }
            is_known[symmetry] = true;
            found.push((symmetry, None));
            generators.push(symmetry);
            let mut next = 0;
            while let Some(&(first, _)) = found.get(next) {
                for &second in &generators {
                    let product = self.of(first, second);
                    if !std::mem::replace(&mut is_known[product], true) {
                        found.push((product, Some([first, second])));
                    }
                }
                next += 1;
            }
        }
        found
    }
}
