//! The subgroups of a puzzle's symmetries.

use std::collections::{BTreeMap, BTreeSet};

use super::Symmetry;
use super::products::Products;
use crate::lattice::Cell;

/// Bit `i` says whether symmetry `i` belongs. No grid has more than 48 symmetries.
pub(crate) type Subgroup = u64;

pub(crate) fn members(subgroup: Subgroup) -> impl Iterator<Item = usize> + Clone {
    (0..Subgroup::BITS as usize).filter(move |&symmetry| subgroup >> symmetry & 1 == 1)
}

/// Every subgroup of the symmetries of a board, conjugates together, the larger ones first.
pub(crate) fn subgroup_classes(group: &[Symmetry], board: &[Cell]) -> Vec<Vec<Subgroup>> {
    let products = Products::new(group, board);
    let row = |first| Vec::from_iter((0..group.len()).map(|second| products.of(first, second)));
    let products = Vec::from_iter((0..group.len()).map(row));
    let mut found = BTreeSet::from([1]);
    let mut unextended = vec![1];
    while let Some(subgroup) = unextended.pop() {
        let larger = (0..group.len()).map(|symmetry| generated(&products, subgroup | 1 << symmetry));
        unextended.extend(larger.filter(|&larger| found.insert(larger)));
    }
    let conjugate = |subgroup: Subgroup, by: usize| -> Subgroup {
        let undo = products[by].iter().position(|&product| product == 0).expect("symmetries form a group");
        members(subgroup).map(|member| 1 << products[products[undo][member]][by]).sum()
    };
    let mut classes: BTreeMap<_, Vec<Subgroup>> = BTreeMap::new();
    for subgroup in found {
        let least = (0..group.len()).map(|by| conjugate(subgroup, by)).min();
        classes.entry((subgroup.count_zeros(), least)).or_default().push(subgroup);
    }
    classes.into_values().collect()
}

fn generated(products: &[Vec<usize>], generators: Subgroup) -> Subgroup {
    let generators: Vec<usize> = members(generators).collect();
    let (mut subgroup, mut unmultiplied) = (1, vec![0]);
    while let Some(member) = unmultiplied.pop() {
        for product in generators.iter().map(|&generator| products[member][generator]) {
            if subgroup >> product & 1 == 0 {
                subgroup |= 1 << product;
                unmultiplied.push(product);
            }
        }
    }
    subgroup
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::symmetry::symmetries;
    use crate::{Puzzle, Symmetries};

    #[test]
    fn the_square_and_the_cube_have_their_known_subgroups() {
        for (board, subgroups, conjugacy_classes) in [("2x2", 10, 8), ("2x2x2", 98, 33)] {
            let puzzle = Puzzle::parse(board, "I1").unwrap();
            let classes = subgroup_classes(&symmetries(&puzzle, Symmetries::All), puzzle.cells());
            assert_eq!((classes.concat().len(), classes.len()), (subgroups, conjugacy_classes));
        }
    }
}
