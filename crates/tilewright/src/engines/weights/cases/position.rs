//! Some pieces on the board: what can still be laid, what must still be done, and whether that is hopeless.

use dashu_int::ops::BitTest;
use rustc_hash::FxHashMap;

use crate::budget::{Flow, WorkClock};
use crate::cover::{BoardCover, Cover};
use crate::engines::Problem;
use crate::engines::union_find::UnionFind;
use crate::error::Result;
use crate::model::{Supply, area};
use crate::symmetry::Action;

/// A wrapped board has a symmetry for each slide, so only a small one is searched for them.
const MOST_CELLS_WITH_SLIDES: usize = 100;

/// A cell of the cover, or with the number of cells added, an item.
pub(super) type Need = usize;

pub(super) struct Game<'a> {
    pub(super) board: &'a BoardCover<'a>,
    /// The cover's, but for the pieces and gaps, whose supplies are as the reader knows them.
    supplies: Vec<Supply>,
    /// Of each piece, of a gap and of an optional cell.
    sizes: Vec<usize>,
    /// For each placement, the first with the same cells and items.
    firsts: Vec<u32>,
    action: Option<&'a Action<'a>>,
}

#[derive(Clone)]
pub(super) struct Position<'a> {
    game: &'a Game<'a>,
    /// In the order of laying.
    pub(super) laid: Vec<u32>,
    /// The placements that can still be laid, in ascending order.
    open: Vec<u32>,
    /// For each need, how often the laid placements meet it.
    met: Vec<u32>,
    /// For each need, how many open placements would.
    pub(super) ways: Vec<u32>,
}

pub(super) enum DeadEnd {
    NoWay(Need),
    /// No placement leads out of these cells, and no choice of pieces has their area.
    Pocket(Vec<u32>),
}

impl<'a> Game<'a> {
    /// `None` if the cover leaves out a piece that only the area rules out, since the reader would miss its cases.
    pub(super) fn new(problem: &'a Problem<'_>) -> Result<Option<Self>> {
        let board = problem.own_board()?;
        let (cover, (area, stock)) = (&board.cover, board.puzzle.open_stock());
        let mut supplies = cover.supplies.clone();
        for (own, &(size, stated)) in supplies.iter_mut().zip(&stock) {
            if own.most == 0 && stated.most > 0 && size <= area {
                return Ok(None);
            }
            *own = stated;
        }
        let mut seen = FxHashMap::default();
        let firsts = cover
            .placements()
            .map(|at| *seen.entry((cover.cells(at), cover.uses(at))).or_insert(at))
            .collect();
        let has_slides = board.puzzle.rules.iter().any(|rule| !rule.only_takes_away());
        let action = if has_slides && area > MOST_CELLS_WITH_SLIDES { None } else { problem.action()? };
        Ok(Some(Self {
            board,
            supplies,
            sizes: stock.iter().map(|&(size, _)| size).collect(),
            firsts,
            action,
        }))
    }

    pub(super) fn cover(&self) -> &'a Cover {
        &self.board.cover
    }

    pub(super) fn start(&'a self, clock: &mut WorkClock) -> Flow<Position<'a>> {
        let open = Vec::from_iter(self.cover().placements().filter(|&at| self.firsts[at as usize] == at));
        self.position(Vec::new(), vec![0; self.cover().cell_count + self.supplies.len()], &open, clock)
    }

    fn position(
        &'a self,
        laid: Vec<u32>,
        met: Vec<u32>,
        were_open: &[u32],
        clock: &mut WorkClock,
    ) -> Flow<Position<'a>> {
        let (mut ways, mut open, mut work) = (vec![0; met.len()], Vec::new(), 200 + 2 * met.len());
        let (cover, used) = (self.cover(), &met[self.cover().cell_count..]);
        for &placement in were_open {
            let (cells, uses) = (cover.cells(placement), cover.uses(placement));
            work += 6 + 2 * (cells.len() + uses.len());
            if cells.iter().all(|&cell| met[cell as usize] == 0)
                && uses
                    .iter()
                    .all(|it| used[it.item as usize] + it.times <= self.supplies[it.item as usize].most)
            {
                self.needs_met(placement).for_each(|(need, _)| ways[need] += 1);
                open.push(placement);
            }
        }
        clock.spend(work as u64)?;
        Ok(Position { game: self, laid, open, met, ways })
    }

    /// The needs that a placement meets, and how often.
    fn needs_met(&self, placement: u32) -> impl Iterator<Item = (Need, u32)> {
        let cover = self.cover();
        let items = cover.uses(placement).iter().map(|it| (cover.cell_count + it.item as usize, it.times));
        cover.cells(placement).iter().map(|&cell| (cell as usize, 1)).chain(items)
    }

    fn meets(&self, placement: u32, need: Need) -> bool {
        self.needs_met(placement).any(|(own, _)| own == need)
    }

    pub(super) fn image(&self, symmetry: usize, placement: u32) -> u32 {
        self.action
            .map_or(placement, |action| self.firsts[action.placements[symmetry][placement as usize] as usize])
    }
}

impl<'a> Position<'a> {
    pub(super) fn after(&self, placement: u32, clock: &mut WorkClock) -> Flow<Self> {
        let mut met = self.met.clone();
        self.game.needs_met(placement).for_each(|(need, times)| met[need] += times);
        self.game.position([&self.laid[..], &[placement]].concat(), met, &self.open, clock)
    }

    pub(super) fn is_open(&self, placement: u32) -> bool {
        self.open.binary_search(&placement).is_ok()
    }

    pub(super) fn times_met(&self, need: Need) -> u32 {
        self.met[need]
    }

    fn is_unmet(&self, need: Need) -> bool {
        let item = need.checked_sub(self.game.cover().cell_count);
        self.met[need] < item.map_or(1, |item| self.game.supplies[item].least)
    }

    pub(super) fn needs(&self) -> impl Iterator<Item = Need> {
        (0..self.met.len()).filter(|&need| self.is_unmet(need))
    }

    /// The open placements that meet a need, in ascending order.
    pub(super) fn ways_to(&self, need: Need, clock: &mut WorkClock) -> Flow<Vec<u32>> {
        clock.spend(6 * self.open.len() as u64)?;
        Ok(self.open.iter().copied().filter(|&placement| self.game.meets(placement, need)).collect())
    }

    /// The placements that are the only way to meet some need.
    pub(super) fn forced(&self) -> Vec<u32> {
        if self.needs().all(|need| self.ways[need] != 1) {
            return Vec::new();
        }
        self.open.iter().copied().filter(|&placement| self.need_with(&[placement]).is_some()).collect()
    }

    /// A need that has exactly these ways, which must differ.
    pub(super) fn need_with(&self, ways: &[u32]) -> Option<Need> {
        self.game.needs_met(*ways.first()?).map(|(need, _)| need).find(|&need| {
            self.ways[need] as usize == ways.len()
                && self.is_unmet(need)
                && ways.iter().all(|&way| self.is_open(way) && self.game.meets(way, need))
        })
    }

    pub(super) fn dead_end(&self, clock: &mut WorkClock) -> Flow<Option<DeadEnd>> {
        if let Some(need) = self.needs().find(|&need| self.ways[need] == 0) {
            return Ok(Some(DeadEnd::NoWay(need)));
        }
        let (game, count) = (self.game, self.game.cover().cell_count);
        let (mut parts, mut areas, mut work) = (UnionFind::new(count), vec![0; count], 500 + 4 * count);
        for cells in self.open.iter().map(|&placement| game.cover().cells(placement)) {
            cells[1..].iter().for_each(|&cell| parts.join(cells[0], cell));
            work += 3 * cells.len();
        }
        clock.spend(work as u64)?;
        let free = || (0..count as u32).filter(|&cell| self.met[cell as usize] == 0);
        free().for_each(|cell| areas[parts.root(cell) as usize] += 1);
        let left = |(filler, &size): (usize, &usize)| {
            (size, Supply { least: 0, most: game.supplies[filler].most - self.met[count + filler] })
        };
        let totals = area::spare_totals(&Vec::from_iter(game.sizes.iter().enumerate().map(left)), count);
        let pocket = (0..count).filter(|&first| !totals.bit(areas[first])).min_by_key(|&first| areas[first]);
        Ok(pocket.map(|first| {
            DeadEnd::Pocket(free().filter(|&cell| parts.root(cell) as usize == first).collect())
        }))
    }

    /// The symmetries that keep the laid pieces, but for the identity.
    pub(super) fn symmetries(&self) -> Vec<usize> {
        let keeps = |&symmetry: &usize| {
            self.laid.iter().all(|&at| self.laid.contains(&self.game.image(symmetry, at)))
        };
        (1..self.game.action.map_or(0, Action::order)).filter(keeps).collect()
    }

    /// For each of some ways: the first earlier one that is the same but for a symmetry, and that symmetry.
    pub(super) fn likenesses(&self, ways: &[u32]) -> Vec<Option<(usize, usize)>> {
        let symmetries = self.symmetries();
        let like = |later: usize| {
            let mut pairs =
                (0..later).flat_map(|earlier| symmetries.iter().map(move |&symmetry| (earlier, symmetry)));
            pairs.find(|&(earlier, symmetry)| self.game.image(symmetry, ways[earlier]) == ways[later])
        };
        (0..ways.len()).map(like).collect()
    }
}
