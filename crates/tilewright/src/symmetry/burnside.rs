//! The terms of Burnside's lemma: the number of classes is the mean number of solutions that a
//! symmetry keeps.

use std::collections::BTreeMap;

use super::products::Products;
use super::{Action, Symmetry};
use crate::cover::{Cover, Use};
use crate::model::Puzzle;

/// [`kept_by_all`] for one symmetry.
pub(crate) fn kept_by(cover: &Cover, action: &Action, symmetry: usize) -> Cover {
    kept_by_all(cover, action, &[symmetry])
}

/// A cover whose solutions match those of `cover` that each of the symmetries keeps. Its cells are the
/// orbits of cells, and its placements are the orbits of placements that do not overlap.
pub(crate) fn kept_by_all(cover: &Cover, action: &Action, symmetries: &[usize]) -> Cover {
    let mut orbit_of = vec![u32::MAX; cover.cell_count];
    let mut orbit_sizes = Vec::new();
    for cell in 0..cover.cell_count as u32 {
        if orbit_of[cell as usize] == u32::MAX {
            let size = orbit(&action.cells, symmetries, cell)
                .into_iter()
                .map(|member| orbit_of[member as usize] = orbit_sizes.len() as u32)
                .count();
            orbit_sizes.push(size);
        }
    }
    let sites = cover.sites.iter().map(|&(site, cell)| (site, orbit_of[cell as usize])).collect();
    let mut kept = Cover::new(cover.grid, sites, cover.supplies.clone());
    kept.local_items.clone_from(&cover.local_items);
    let (mut cells, mut uses) = (Vec::new(), Vec::<Use>::new());
    for placement in cover.placements() {
        let orbit = orbit(&action.placements, symmetries, placement);
        if orbit.iter().any(|&member| member < placement) {
            continue;
        }
        cells.clear();
        cells.extend(cover.cells(placement).iter().map(|&cell| orbit_of[cell as usize]));
        cells.sort_unstable();
        cells.dedup();
        let area: usize = cells.iter().map(|&cell| orbit_sizes[cell as usize]).sum();
        if area == orbit.len() * cover.cells(placement).len() {
            uses.clear();
            uses.extend(orbit.iter().flat_map(|&member| cover.uses(member)));
            Use::gather(&mut uses);
            kept.add(&cells, &uses);
        }
    }
    kept
}

fn orbit(permutations: &[Vec<u32>], symmetries: &[usize], start: u32) -> Vec<u32> {
    let (mut orbit, mut next) = (vec![start], 0);
    while let Some(&member) = orbit.get(next) {
        for &symmetry in symmetries {
            let image = permutations[symmetry][member as usize];
            if !orbit.contains(&image) {
                orbit.push(image);
            }
        }
        next += 1;
    }
    orbit
}

/// One of each set of symmetries in `group` that those in `by` make conjugate, with the size of the set. Conjugates keep
/// equally many solutions. Both lists are ascending, and `group` holds the conjugates of its members.
pub(crate) fn conjugacy_classes(
    puzzle: &Puzzle,
    all: &[Symmetry],
    group: &[usize],
    by: &[usize],
) -> BTreeMap<usize, usize> {
    let conjugations =
        Products::new(all, puzzle).conjugations(&mut |symmetry| by.binary_search(&symmetry).is_ok());
    let (each, mut is_met) = (Vec::from_iter(0..conjugations.len()), vec![false; all.len()]);
    let mut classes = BTreeMap::new();
    for &symmetry in group {
        if !is_met[symmetry] {
            let class = orbit(&conjugations, &each, symmetry as u32);
            class.iter().for_each(|&member| is_met[member as usize] = true);
            classes.insert(symmetry, class.len());
        }
    }
    classes
}
