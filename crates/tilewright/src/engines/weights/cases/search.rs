//! Looks for the tree with the fewest dead ends.

use rustc_hash::FxHashMap;

use super::Tree;
use super::position::{Game, Position};
use crate::budget::{Flow, Halt, WorkClock};
use crate::sorting::Arrange;

/// No case ever has more pieces on the board, which bounds the recursion.
const DEEPEST: usize = 52;
/// No fork has more ways, those that are alike included.
const WIDEST: u32 = 16;

/// A tree, and its number of dead ends, not counting those under a way that is like an earlier one.
type Sized = (Tree, usize);

struct Search<'a, 'c> {
    game: &'a Game<'a>,
    /// How many needs are tried at a fork.
    width: usize,
    /// No case has more pieces on the board.
    deepest: usize,
    /// The number of ways to meet each need on the empty board.
    first_ways: Vec<u32>,
    /// By the pieces laid: the smallest tree, or else a size that is known to be too small.
    known: FxHashMap<Vec<u32>, Result<Sized, usize>>,
    clock: &'a mut WorkClock<'c>,
}

/// `None` if every tree that it tries has more dead ends than `most`, or far more steps than `hardest`.
pub(super) fn smallest<'a>(
    game: &'a Game<'a>,
    width: usize,
    most: usize,
    hardest: usize,
    clock: &'a mut WorkClock,
) -> Flow<Option<Sized>> {
    // Some of the forced moves will be trimmed away.
    let (start, deepest) = (game.start(clock)?, DEEPEST.min(3 * hardest));
    Search { game, width, deepest, first_ways: start.ways.clone(), known: FxHashMap::default(), clock }
        .refute(start, 0, most)
}

impl Search<'_, '_> {
    fn refute_after(&mut self, position: &Position, way: u32, most: usize) -> Flow<Option<Sized>> {
        let mut key = [&position.laid[..], &[way]].concat();
        key.sort_unstable();
        self.clock.spend(200)?;
        let too_few = match self.known.get(&key) {
            Some(Ok(found)) => return Ok((found.1 <= most).then(|| found.clone())),
            Some(&Err(too_few)) if too_few >= most => return Ok(None),
            Some(&Err(too_few)) => too_few,
            None => 0,
        };
        let next = position.after(way, self.clock)?;
        let found = self.refute(next, too_few, most)?;
        self.known.insert(key, found.clone().ok_or(most));
        Ok(found)
    }

    fn refute(&mut self, mut position: Position, too_few: usize, most: usize) -> Flow<Option<Sized>> {
        // Forced moves are made in rounds, so that the nearest dead end is the one that is met.
        let (before, mut round) = (position.laid.len(), Vec::new());
        let end = loop {
            if position.dead_end(self.clock)?.is_some() {
                break Some((Tree::default(), 1));
            }
            if position.needs().next().is_none() {
                // It is a tiling.
                return Err(Halt::Enough);
            }
            if position.laid.len() >= self.deepest {
                break None;
            }
            round.retain(|&way| position.is_open(way));
            if round.is_empty() {
                round = position.forced();
            }
            if round.is_empty() {
                break self.fork(&position, too_few, most)?;
            }
            position = position.after(round[0], self.clock)?;
        };
        let forced = position.laid[before..].iter().rev();
        Ok(end.map(|(tree, size)| (forced.fold(tree, |tree, &way| Tree(vec![(way, tree)])), size)))
    }

    fn fork(&mut self, position: &Position, too_few: usize, most: usize) -> Flow<Option<Sized>> {
        let forks = self.forks(position, most)?;
        for size in too_few + 1..=most {
            'forks: for (ways, likenesses) in &forks {
                let Some(mut spare) = size.checked_sub(likenesses.iter().filter(|it| it.is_none()).count())
                else {
                    continue;
                };
                let mut cases: Vec<(u32, Tree)> = Vec::new();
                for (&way, likeness) in ways.iter().zip(likenesses) {
                    let tree = if let Some((earlier, symmetry)) = *likeness {
                        self.image(&cases[earlier].1, symmetry)
                    } else {
                        let Some((tree, own)) = self.refute_after(position, way, spare + 1)? else {
                            continue 'forks;
                        };
                        spare -= own - 1;
                        tree
                    };
                    cases.push((way, tree));
                }
                return Ok(Some((Tree(cases), size - spare)));
            }
        }
        Ok(None)
    }

    /// The ways of the needs with the fewest, and which of them are alike. Needs near the laid pieces come first.
    #[expect(clippy::type_complexity)]
    fn forks(
        &mut self,
        position: &Position,
        most: usize,
    ) -> Flow<Vec<(Vec<u32>, Vec<Option<(usize, usize)>>)>> {
        let symmetries = position.symmetries();
        let widest = if symmetries.is_empty() { WIDEST.min(most as u32) } else { WIDEST };
        let mut needs = Vec::from_iter(position.needs().filter(|&need| position.ways[need] <= widest));
        needs.arrange_by_key(|&need| (position.ways[need], position.ways[need] == self.first_ways[need]));
        self.clock.spend(40 * needs.len() as u64)?;
        let mut forks: Vec<(Vec<u32>, _)> = Vec::new();
        for need in needs {
            let ways = position.ways_to(need, self.clock)?;
            self.clock.spend((symmetries.len() * ways.len() * (ways.len() + forks.len())) as u64)?;
            let is_tried = |other: &[u32]| {
                let maps = |symmetry| other.iter().all(|&way| ways.contains(&self.game.image(symmetry, way)));
                maps(0) || symmetries.iter().copied().any(maps)
            };
            if !forks.iter().any(|(other, _)| is_tried(other)) {
                let likenesses = position.likenesses(&ways);
                forks.push((ways, likenesses));
            }
            if forks.len() == self.width {
                break;
            }
        }
        Ok(forks)
    }

    fn image(&self, tree: &Tree, symmetry: usize) -> Tree {
        Tree(
            tree.0
                .iter()
                .map(|(way, then)| (self.game.image(symmetry, *way), self.image(then, symmetry)))
                .collect(),
        )
    }
}

impl Tree {
    pub(super) fn ways(&self) -> Vec<u32> {
        self.0.iter().map(|&(way, _)| way).collect()
    }

    /// Without the steps that nothing later relies on.
    pub(super) fn trimmed(self, position: &Position, clock: &mut WorkClock) -> Flow<Self> {
        let mut cases = Vec::new();
        if position.dead_end(clock)?.is_none() {
            for (way, then) in self.0 {
                let then = then.trimmed(&position.after(way, clock)?, clock)?;
                if then.refutes(position, clock)? {
                    return Ok(then);
                }
                cases.push((way, then));
            }
        }
        Ok(Self(cases))
    }

    fn refutes(&self, position: &Position, clock: &mut WorkClock) -> Flow<bool> {
        if position.need_with(&self.ways()).is_none() {
            return Ok(position.dead_end(clock)?.is_some());
        }
        for (way, then) in &self.0 {
            if !then.refutes(&position.after(*way, clock)?, clock)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
