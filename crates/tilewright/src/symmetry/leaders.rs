//! Picks one solution of each class from a search that meets few of the symmetric copies.

use super::Action;
use crate::cover::Cover;

/// The leader of a class has the least placement on the first cell, then on the second, and so on.
pub(crate) struct Leaders<'a> {
    action: &'a Action<'a>,
    cover: &'a Cover,
    /// For each symmetry, the cell that it takes to each cell.
    sources: Vec<Vec<u32>>,
    owners: Vec<u32>,
    rivals: Vec<usize>,
}

impl<'a> Leaders<'a> {
    pub(crate) fn new(action: &'a Action<'a>, cover: &'a Cover) -> Self {
        let inverse = |images: &Vec<u32>| {
            let mut sources = vec![0; images.len()];
            (0..).zip(images).for_each(|(cell, &image)| sources[image as usize] = cell);
            sources
        };
        let sources = action.cells.iter().map(inverse).collect();
        Self { action, cover, sources, owners: vec![0; cover.cell_count], rivals: Vec::new() }
    }

    /// Whether one of these symmetries takes the solution to its leader.
    pub(crate) fn is_among(&mut self, solution: &[u32], copies: &[usize]) -> bool {
        if copies.len() == self.action.order() {
            return true;
        }
        for &placement in solution {
            self.cover.cells(placement).iter().for_each(|&cell| self.owners[cell as usize] = placement);
        }
        self.rivals.clear();
        self.rivals.extend(0..self.action.order());
        for cell in 0..self.owners.len() {
            let on_cell = |&symmetry: &usize| {
                self.action.placements[symmetry][self.owners[self.sources[symmetry][cell] as usize] as usize]
            };
            let least = self.rivals.iter().map(on_cell).min();
            self.rivals.retain(|symmetry| Some(on_cell(symmetry)) == least);
            if self.rivals.len() == 1 {
                break;
            }
        }
        self.rivals.iter().any(|symmetry| copies.contains(symmetry))
    }
}
