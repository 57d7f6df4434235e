//! Find how many frogs can cross a river with n stones and m leaves, keeping their pile in order.
//!
//! With no stones, m frogs wait on the leaves, one jumps across, and the m land on it: m + 1 in all.
//! Each stone doubles that, as in the Tower of Hanoi. Using only the other stones,
//!
//! ```text
//! 1. the upper half goes from the left bank to the new stone,
//! 2. the lower half goes from the left bank to the right bank,
//! 3. the upper half goes from the new stone to the right bank.
//! ```
//!
//! No more can cross. When the largest frog jumps to the right bank, all the others are in the
//! river. And when the bottom frog of any of their piles landed, those that were to sit on it were
//! waiting on leaves, or on stones whose bottom frogs came later. So the last pile to be started has
//! at most m + 1 frogs, the one before it twice that, and so on.
//!
//! The answer (m + 1) · 2^n is one shift. The plan above has (2m + 1) · 3^n jumps.

use dashu_int::UBig;

use crate::kit::*;

const MOST_JUMPS: usize = 100_000;

/// Where a frog can sit. Stones and leaves count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Place {
    /// Where all start.
    LeftBank,
    /// Where all end.
    RightBank,
    /// It holds a pile.
    Stone(usize),
    /// It holds one frog.
    Leaf(usize),
}

/// One frog's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Jump {
    /// The smallest is 0.
    pub frog: usize,
    /// Where it is on top before.
    pub from: Place,
    /// Where it is on top after.
    pub to: Place,
}

/// The largest crossing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How many frogs cross.
    pub frogs: Natural,
    stones: usize,
    leaves: usize,
}

/// There may be up to 20,000 stones and 10^6 leaves.
///
/// ```
/// let solution = tilewright_classics::mathematics::frog_crossing::solve(1, 1)?;
/// assert_eq!(solution.frogs, 4);
/// assert_eq!(solution.jumps().unwrap().len(), 9);
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(stones: usize, leaves: usize) -> Result<Solution> {
    STONES.check(stones)?;
    LEAVES.check(leaves)?;
    Ok(Solution { frogs: Natural(UBig::from(leaves + 1) << stones), stones, leaves })
}

impl Solution {
    /// A way for them to cross. `None` if it has more than 100,000 jumps.
    pub fn jumps(&self) -> Option<Vec<Jump>> {
        let count = usize::try_from(self.jump_count()).ok().filter(|&count| count <= MOST_JUMPS)?;
        let (leaves, mut jumps) = (self.leaves, Vec::with_capacity(count));
        // Each pile still to be moved is the jump of its top frog, with the stones that it may use.
        let mut piles = vec![(Jump { frog: 0, from: Place::LeftBank, to: Place::RightBank }, self.stones)];
        while let Some((top, stones)) = piles.pop() {
            if let Some(last) = stones.checked_sub(1) {
                let (stone, lower) = (Place::Stone(last), top.frog + ((leaves + 1) << last));
                let halves =
                    [Jump { to: stone, ..top }, Jump { frog: lower, ..top }, Jump { from: stone, ..top }];
                piles.extend(halves.into_iter().rev().map(|half| (half, last)));
            } else {
                let waiting = (0..leaves).map(|leaf| (top.frog + leaf, Place::Leaf(leaf)));
                jumps.extend(waiting.clone().map(|(frog, to)| Jump { frog, to, ..top }));
                jumps.push(Jump { frog: top.frog + leaves, ..top });
                jumps.extend(waiting.rev().map(|(frog, from)| Jump { frog, from, ..top }));
            }
        }
        Some(jumps)
    }

    fn jump_count(&self) -> UBig {
        UBig::from(3u8).pow(self.stones) * (2 * self.leaves + 1)
    }
}

impl Place {
    fn name(self) -> String {
        match self {
            Self::LeftBank => "left bank".into(),
            Self::RightBank => "right bank".into(),
            Self::Stone(stone) => format!("stone {}", stone + 1),
            Self::Leaf(leaf) => format!("leaf {}", leaf + 1),
        }
    }
}

const STONES: Limit = Limit::new("n", 2, 0..=20, 0..=20_000);
const LEAVES: Limit = Limit::new("m", 2, 0..=1_000, 0..=1_000_000);

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = [usize; 2];
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "frog-crossing",
        judges: &["Luogu P1244"],
        aliases: &[],
        layout: "n m\n",
        limits: &[STONES, LEAVES],
        sample: Example { input: "1 2\n", output: "6\n" },
        counterexample: Example { input: "2 0\n", output: "3\n" },
        english: Text {
            title: "Frog crossing",
            task: "Frogs of different sizes are piled on the left bank, the smallest on top, and must end in the same \
                   pile on the right bank. The river has n stones and m leaves. Only a top frog jumps. A leaf holds one \
                   frog; a stone or the right bank holds a pile in which each frog sits on the next larger one. No frog \
                   returns to the left bank or leaves the right one. Find how many frogs can cross.",
            input: "`n m`, the stones first.",
            output: "The greatest number of frogs, exactly.",
            hints: [
                "Start with no stones. How many frogs can cross?",
                "A stone can hold as many frogs as could cross without it.",
            ],
            method: "With no stones, m + 1 frogs cross. Each stone doubles that: the upper half waits on it while the \
                     lower half crosses. The answer is (m + 1) · 2^n.",
            mistake: "Exchanging stones and leaves gives (n + 1) · 2^m. It is the stones that double the count.",
        },
        chinese: Text {
            title: "青蛙过河",
            task: "大小各不相同的青蛙叠在左岸，小的在上，它们要按同样的顺序叠到右岸。河中有 n 个石墩和 m 片荷叶。只有最上面的青蛙\
                   能跳。每片荷叶只能站一只青蛙；石墩和右岸上可以叠放，但每只青蛙只能落在恰好比它大一号的青蛙背上。\
                   青蛙不能跳回左岸，也不能离开右岸。求最多能有多少只青蛙过河。",
            input: "两个整数 `n m`，石墩数在前。",
            output: "最多能过河的青蛙数（精确值）。",
            hints: [
                "先考虑没有石墩的情形。能过去几只青蛙？",
                "没有某个石墩时能过去多少只青蛙，这个石墩上就能停多少只。",
            ],
            method: "没有石墩时能过 m + 1 只。每多一个石墩，数量就翻倍：上面一半先停在这个石墩上，等下面一半过河后再跟上。\
                     答案是 (m + 1) · 2^n。",
            mistake: "把石墩和荷叶弄反，算成 (n + 1) · 2^m。使数量翻倍的是石墩。",
        },
    };

    const GENERATORS: &[Generator<[usize; 2]>] = &[
        ("random", |dice| [dice.size_or_less(STONES), dice.size_or_less(LEAVES)]),
        ("no-stones", |dice| [0, dice.size(LEAVES)]),
        ("no-leaves", |dice| [dice.size(STONES), 0]),
        ("longest-count", |dice| [dice.size(STONES), dice.size(LEAVES)]),
    ];

    fn read(text: &mut Scanner) -> Result<[usize; 2]> {
        Ok([text.integer(STONES)?, text.integer(LEAVES)?])
    }

    fn write_input(input: &[usize; 2], out: &mut Printer) {
        out.row(input);
    }

    fn solve(&[stones, leaves]: &[usize; 2]) -> Result<Solution> {
        solve(stones, leaves)
    }

    fn write(_: &[usize; 2], solution: &Solution, out: &mut Printer) {
        out.line(&solution.frogs);
    }

    fn explain(&[stones, leaves]: &[usize; 2], solution: &Solution, witness: &mut Witness) {
        witness.say("The leaves alone let one more frog cross than they hold, and each stone doubles that.");
        witness.fact("frogs_without_stones", leaves + 1);
        witness.fact("doublings", stones);
        witness.fact("jump_count", Natural(solution.jump_count()));
        if let Some(jumps) = solution.jumps() {
            witness.say("Frog 1 is the smallest. Each lands on an empty place, or on the next larger frog.");
            let rows = jumps.iter().map(|jump| row![jump.frog + 1, jump.from.name(), jump.to.name()]);
            witness.table("jumps", ["frog", "from", "to"], rows);
        }
    }

    fn draw(&[stones, leaves]: &[usize; 2], _: &Solution, canvas: &mut Canvas) {
        let frogs = |stones: usize| (leaves + 1) as f64 * 2f64.powi(stones as i32);
        let bars = (0..=stones).map(|used| {
            (used, frogs(used), Tone::marked_if(used == stones).on(format!("{}·2^{used}", leaves + 1)))
        });
        canvas.bars("The frogs that can cross, by the number of stones. Each stone doubles them.", bars);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::Size;
    use crate::testing::*;

    /// `places` says where each frog is. The smallest in a place is on top.
    fn may_jump(places: &[Place], frog: usize, to: Place) -> bool {
        let top = |place: Place| places.iter().position(|&other| other == place);
        let can_land = top(to).is_none_or(|below| below == frog + 1 && !matches!(to, Place::Leaf(_)));
        top(places[frog]) == Some(frog)
            && places[frog] != Place::RightBank
            && to != Place::LeftBank
            && can_land
    }

    fn can_cross(frogs: usize, stones: usize, leaves: usize) -> bool {
        let targets =
            (0..stones).map(Place::Stone).chain((0..leaves).map(Place::Leaf)).chain([Place::RightBank]);
        let (mut seen, mut waiting) = (HashSet::new(), vec![vec![Place::LeftBank; frogs]]);
        while let Some(places) = waiting.pop() {
            for (frog, to) in targets.clone().flat_map(|to| (0..frogs).map(move |frog| (frog, to))) {
                if may_jump(&places, frog, to) {
                    let next = [&places[..frog], &[to], &places[frog + 1..]].concat();
                    waiting.extend(seen.insert(next.clone()).then_some(next));
                }
            }
        }
        seen.contains(&vec![Place::RightBank; frogs])
    }

    #[test]
    fn agrees_with_searching_every_crossing() {
        let most = |stones, leaves| (1..).take_while(|&frogs| can_cross(frogs, stones, leaves)).count();
        let most = [0, 1, 2].map(|stones| [0, 1, 2].map(|leaves| most(stones, leaves)));
        for_small_cases(&Judge, |&[stones, leaves], solution| {
            assert_eq!(solution.frogs, most[stones][leaves] as u64);
            let (jumps, mut places) =
                (solution.jumps().unwrap(), vec![Place::LeftBank; most[stones][leaves]]);
            assert_eq!(solution.jump_count(), jumps.len().into());
            for Jump { frog, from, to } in jumps {
                assert!(places[frog] == from && may_jump(&places, frog, to));
                assert!(!matches!(to, Place::Stone(stone) if stone >= stones));
                assert!(!matches!(to, Place::Leaf(leaf) if leaf >= leaves));
                places[frog] = to;
            }
            assert!(places.iter().all(|&place| place == Place::RightBank));
        });
        assert_eq!(solve(20_000, 1_000_000).unwrap().jumps(), None);
    }

    #[test]
    fn exchanging_stones_and_leaves_is_caught() {
        let exchanged = |&[stones, leaves]: &[usize; 2]| (UBig::from(stones + 1) << leaves).to_string();
        assert_eq!(exchanged(&[0, 2]), "4");
        assert_common_mistake(&Judge, Size::Judge, exchanged);
    }
}
