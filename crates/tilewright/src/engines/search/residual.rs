//! What is left of a cover once some placements are made and others ruled out.

use crate::cover::Cover;
use crate::model::Supply;

/// The solutions of a cover that hold every `placed` placement and no `banned` one.
#[derive(Clone, Default)]
pub(crate) struct Branch {
    pub(crate) placed: Vec<u32>,
    pub(crate) banned: Vec<u32>,
    /// Each solution of the branch stands for its images under these numbered symmetries.
    pub(crate) copies: Vec<usize>,
}

impl Branch {
    pub(crate) fn whole() -> Self {
        Self { copies: vec![0], ..Self::default() }
    }
}

#[derive(Clone)]
pub(crate) struct Residual<'a> {
    pub(crate) cover: &'a Cover,
    pub(crate) is_open: Vec<bool>,
    pub(crate) supplies: Vec<Supply>,
    /// Those that still fit, ascending.
    pub(crate) placements: Vec<u32>,
}

impl<'a> Residual<'a> {
    pub(crate) fn whole(cover: &'a Cover) -> Self {
        let (is_open, supplies) = (vec![true; cover.cell_count], cover.supplies.clone());
        Self { cover, is_open, supplies, placements: cover.placements().collect() }
    }

    /// The branch's placements must fit together.
    pub(crate) fn within(&self, branch: &Branch) -> Self {
        let (cover, mut is_open, mut supplies) = (self.cover, self.is_open.clone(), self.supplies.clone());
        for &placement in &branch.placed {
            cover.cells(placement).iter().for_each(|&cell| is_open[cell as usize] = false);
            for used in cover.uses(placement) {
                let supply = &mut supplies[used.item as usize];
                *supply = supply.after(used.times).expect("a branch keeps to the supplies");
            }
        }
        let mut is_banned = vec![false; cover.placements().len()];
        branch.banned.iter().for_each(|&placement| is_banned[placement as usize] = true);
        let fits = |&placement: &u32| {
            !is_banned[placement as usize]
                && cover.cells(placement).iter().all(|&cell| is_open[cell as usize])
                && cover.uses(placement).iter().all(|used| used.times <= supplies[used.item as usize].most)
        };
        let placements = self.placements.iter().copied().filter(fits).collect();
        Self { cover, is_open, supplies, placements }
    }

    pub(crate) fn open_cells(&self) -> impl Iterator<Item = u32> {
        (0..self.cover.cell_count as u32).filter(|&cell| self.is_open[cell as usize])
    }

    /// The `(column, placement)` pairs, where cells are the first columns and items follow.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (u32, u32)> + Clone {
        self.placements
            .iter()
            .flat_map(|&placement| self.columns(placement).map(move |column| (column, placement)))
    }

    /// A placement's cells, then its items whose supply still matters.
    #[inline(always)]
    pub(crate) fn columns(&self, placement: u32) -> impl Iterator<Item = u32> + Clone {
        let items = self.cover.uses(placement).iter().map(|used| used.item);
        let bounded = items.filter(|&item| self.supplies[item as usize] != Supply::ANY);
        self.cover
            .cells(placement)
            .iter()
            .copied()
            .chain(bounded.map(|item| self.cover.cell_count as u32 + item))
    }

    pub(crate) fn column_count(&self) -> usize {
        self.cover.cell_count + self.supplies.len()
    }

    /// How often a column has yet to be used.
    pub(crate) fn demand(&self, column: u32) -> Supply {
        match self.is_open.get(column as usize) {
            Some(&open) => Supply::exactly(open.into()),
            None => self.supplies[column as usize - self.cover.cell_count],
        }
    }
}
