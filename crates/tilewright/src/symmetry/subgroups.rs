//! The subgroups of a puzzle's symmetries.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::Symmetry;
use super::products::Products;
use crate::budget::Meter;
use crate::error::Result;
use crate::model::Puzzle;

/// The places of its members in the whole group, ascending.
pub(crate) type Subgroup = Vec<usize>;

/// Subgroups that are conjugate.
pub(crate) struct SubgroupClass {
    pub(crate) subgroups: Vec<Subgroup>,
    /// A few symmetries that make the first.
    pub(crate) generators: Vec<usize>,
}

/// Every subgroup of the symmetries of a board, the larger ones first. Each is conjugate to one that is made by adding
/// a symmetry to the first of a smaller class.
pub(crate) fn subgroup_classes(
    group: &[Symmetry],
    puzzle: &Puzzle,
    meter: &Meter,
) -> Result<Vec<SubgroupClass>> {
    let products = Products::new(group, puzzle);
    let row = |first| Vec::from_iter((0..group.len()).map(|second| products.of(first, second) as u16));
    let table = Vec::from_iter((0..group.len()).map(row));
    let conjugations = products.conjugations(&mut |_| true);
    let mut found = FxHashSet::from_iter([vec![0]]);
    let mut classes = vec![SubgroupClass { subgroups: vec![vec![0]], generators: Vec::new() }];
    let mut next = 0;
    while let Some(class) = classes.get(next) {
        let (smaller, own) = (class.subgroups[0].clone(), class.generators.clone());
        let mut is_tried = vec![false; group.len()];
        for added in 0..group.len() {
            if is_tried[added] {
                continue;
            }
            meter.check()?;
            // Any other member of its coset would make the same subgroup.
            smaller.iter().for_each(|&member| is_tried[table[added][member] as usize] = true);
            let generators = [&own[..], &[added]].concat();
            let larger = generated(&table, &generators);
            if found.insert(larger.clone()) {
                classes.push(SubgroupClass {
                    subgroups: conjugates(larger, &conjugations, &mut found),
                    generators,
                });
            }
        }
        next += 1;
    }
    classes.sort_unstable_by_key(|class| (Reverse(class.subgroups[0].len()), class.generators.clone()));
    Ok(classes)
}

fn generated(table: &[Vec<u16>], generators: &[usize]) -> Subgroup {
    let (mut belongs, mut unmultiplied) = (vec![false; table.len()], vec![0]);
    while let Some(member) = unmultiplied.pop() {
        if !std::mem::replace(&mut belongs[member], true) {
            unmultiplied.extend(generators.iter().map(|&generator| table[generator][member] as usize));
        }
    }
    (0..table.len()).filter(|&symmetry| belongs[symmetry]).collect()
}

fn conjugates(first: Subgroup, conjugations: &[Vec<u32>], found: &mut FxHashSet<Subgroup>) -> Vec<Subgroup> {
    let (mut all, mut next) = (vec![first], 0);
    while next < all.len() {
        for conjugation in conjugations {
            let mut image = Vec::from_iter(all[next].iter().map(|&member| conjugation[member] as usize));
            image.sort_unstable();
            if found.insert(image.clone()) {
                all.push(image);
            }
        }
        next += 1;
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::symmetry::symmetries;
    use crate::{Budget, Puzzle, Symmetries};

    #[test]
    fn the_square_and_the_cube_have_their_known_subgroups() {
        for (board, subgroups, conjugacy_classes) in [("2x2", 10, 8), ("2x2x2", 98, 33)] {
            let (puzzle, meter) = (Puzzle::parse(board, "I1").unwrap(), Meter::start(&Budget::default()));
            let classes = subgroup_classes(&symmetries(&puzzle, Symmetries::All), &puzzle, &meter).unwrap();
            let all: usize = classes.iter().map(|class| class.subgroups.len()).sum();
            assert_eq!((all, classes.len()), (subgroups, conjugacy_classes));
        }
    }
}
