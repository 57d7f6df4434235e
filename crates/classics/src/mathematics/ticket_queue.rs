//! Count the queues of m fifties and n hundreds in which a till that starts empty always has change.
//!
//! Each hundred needs an earlier fifty of its own, so no queue works if n > m. Otherwise start from
//! all C(m + n, n) queues. In a bad one, exchange the two notes up to and including the first fan who
//! gets no change:
//!
//! ```text
//!  50 100 100 | 50 50     bad:        m fifties and n hundreds
//! 100  50  50 | 50 50     reflected:  m + 1 and n − 1
//! ```
//!
//! Any queue of the second kind has more fifties than hundreds, so it has a first place where they
//! lead, and can be reflected back. Hence C(m + n, n − 1) queues are bad, and the good ones number
//! C(m + n, n) · (m − n + 1) / (m + 1).
//!
//! The binomial is multiplied out from its prime factors, which are fewer than m + n.

use crate::kit::*;
use crate::shared::ballot;
use crate::shared::counting::{binomial, rows_to_list};

/// The queues in which everyone gets change. A queue is a list of notes, each 50 or 100.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How many there are.
    pub count: Natural,
    fifties: usize,
    hundreds: usize,
}

/// There may be up to 30,000 fans with each note.
///
/// ```
/// let solution = tilewright_classics::mathematics::ticket_queue::solve(2, 2)?;
/// assert_eq!(solution.count, 2);
/// assert!(solution.queues().eq([[50, 100, 50, 100], [50, 50, 100, 100]]));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(fifties: usize, hundreds: usize) -> Result<Solution> {
    FIFTIES.check(fifties)?;
    HUNDREDS.check(hundreds)?;
    Ok(Solution { count: Natural(ballot::count(fifties, hundreds)), fifties, hundreds })
}

impl Solution {
    /// All of them, from the one whose hundreds come earliest. They are made on demand.
    pub fn queues(&self) -> impl Iterator<Item = Vec<u8>> + use<> {
        let notes = |walk: Vec<bool>| walk.into_iter().map(|is_up| if is_up { 50 } else { 100 }).collect();
        ballot::walks(self.fifties, self.hundreds).map(notes)
    }

    /// A queue in which somebody gets no change, and its reflection. `None` if nobody has a hundred.
    pub fn bad_queue(&self) -> Option<(Vec<u8>, Vec<u8>)> {
        let served = self.hundreds.checked_sub(1)?.min(self.fifties).min(1);
        let queue = |first: u8, second: u8| {
            let rest = [vec![50; self.fifties - served], vec![100; self.hundreds - served - 1]];
            [vec![first; served], vec![second; served + 1], rest.concat()].concat()
        };
        Some((queue(50, 100), queue(100, 50)))
    }
}

/// The fifties in the till after each sale.
fn till(queue: &[u8]) -> Vec<i32> {
    let after = |fifties: &mut i32, &note: &u8| {
        *fifties += if note == 50 { 1 } else { -1 };
        Some(*fifties)
    };
    queue.iter().scan(0, after).collect()
}

const FIFTIES: Limit = Limit::new("m", 5, 1..=29, 0..=30_000);
const HUNDREDS: Limit = Limit::new("n", 5, 1..=29, 0..=30_000);

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = [usize; 2];
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "ticket-queue",
        judges: &["CodeVS 3240"],
        aliases: &[],
        layout: "m n\n",
        limits: &[FIFTIES, HUNDREDS],
        sample: Example { input: "4 2\n", output: "9\n" },
        counterexample: Example { input: "1 3\n", output: "-2\n" },
        english: Text {
            title: "Ticket queue",
            task: "A ticket costs 50, and the till starts empty. m fans hold a note of 50, and n hold a note of 100; fans \
                   with the same note are alike. Count the queues in which everyone gets change at once.",
            input: "`m n`, the fifties first.",
            output: "The exact count. It is 0 if n > m, and 1 for `0 0`.",
            hints: [
                "Draw a queue as a path that goes up for a fifty and down for a hundred.",
                "Count the bad paths. What do you get by mirroring one up to its first step below zero?",
            ],
            method: "The fifties must never fall behind the hundreds. In a bad queue, exchange the notes up to and \
                     including the first fan who gets no change. For n ≤ m this pairs the bad queues with all queues of \
                     m + 1 fifties and n − 1 hundreds, which leaves C(m + n, n) − C(m + n, n − 1), found in O(m + n) steps.",
            mistake: "The formula holds only for n ≤ m + 1. With more hundreds it is negative, but the answer is 0.",
        },
        chinese: Text {
            title: "球迷购票",
            task: "每张票 50 元，售票处起初没有零钱。m 个球迷手持 50 元，n 个球迷手持 100 元，持相同面额的球迷不加区分。\
                   求有多少种排队方式，使每个人都能当场找零。",
            input: "两个整数 `m n`，持 50 元的人数在前。",
            output: "精确的方案数。n > m 时为 0，输入 `0 0` 时为 1。",
            hints: [
                "把队列画成折线：持 50 元的向上走，持 100 元的向下走。",
                "去数不合法的折线。把它第一次低于 0 之前的部分翻折过来，会得到什么？",
            ],
            method: "任何前缀中，50 元都不能比 100 元少。对不合法的队列，把从队首到第一个找不开的人（含）的两种面额互换。\
                     当 n ≤ m 时，这使不合法的队列与 m + 1 张 50 元、n − 1 张 100 元的所有队列一一对应，所以答案是 \
                     C(m + n, n) − C(m + n, n − 1)，可用 O(m + n) 步求出。",
            mistake: "这个公式只在 n ≤ m + 1 时成立。100 元更多时它是负数，而答案应为 0。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: ["Exchanging the numbers of fifties and hundreds.", "把五十元和一百元的人数弄反了。"],
        example: Example { input: "2 1\n", output: "0\n" },
    }];

    const GENERATORS: &[Generator<[usize; 2]>] = &[
        ("random", |dice| [dice.size_or_less(FIFTIES), dice.size_or_less(HUNDREDS)]),
        ("overflow", |dice| [dice.size(FIFTIES); 2]),
        ("no-change", |dice| {
            let hundreds = dice.size(HUNDREDS.at_least(2));
            [hundreds - dice.between(1, hundreds.min(4) as i64 - 1) as usize, hundreds]
        }),
        ("few-hundreds", |dice| [dice.size(FIFTIES), dice.size_or_less(HUNDREDS.at_most(2))]),
    ];

    fn read(text: &mut Scanner) -> Result<[usize; 2]> {
        Ok([text.integer(FIFTIES)?, text.integer(HUNDREDS)?])
    }

    fn write_input(input: &[usize; 2], out: &mut Printer) {
        out.row(input);
    }

    fn solve(&[fifties, hundreds]: &[usize; 2]) -> Result<Solution> {
        solve(fifties, hundreds)
    }

    fn write(_: &[usize; 2], solution: &Solution, out: &mut Printer) {
        out.line(&solution.count);
    }

    fn explain(&[fifties, hundreds]: &[usize; 2], solution: &Solution, witness: &mut Witness) {
        witness.fact("count", &solution.count);
        if hundreds > fifties {
            return witness
                .say("Each hundred needs a fifty as change, and there are more hundreds than fifties.");
        }
        witness.say("The fifties in the till, counted after each sale, never fall below 0.");
        let listed = solution.queues().take(rows_to_list(2 * (fifties + hundreds)));
        witness.table(
            "first_queues",
            ["notes", "till"],
            listed.map(|queue| row![queue.clone(), till(&queue)]),
        );
        let all = binomial(fifties + hundreds, hundreds);
        witness.fact("all_queues", Natural(all.clone()));
        witness.fact("bad_queues", Natural(all - &solution.count.0));
        if let Some((bad, reflection)) = solution.bad_queue() {
            witness.say("Exchanging the notes up to the first failure pairs the bad queues with all that have one more fifty.");
            witness.fact("a_bad_queue", bad);
            witness.fact("its_reflection", reflection);
        }
    }

    fn draw(&[fifties, hundreds]: &[usize; 2], solution: &Solution, canvas: &mut Canvas) {
        if hundreds > fifties {
            let bars = [(50, fifties), (100, hundreds)]
                .map(|(note, count)| (note, count as f64, Tone::Marked.on(count)));
            return canvas.bars("There are too few fifties to give change for the hundreds.", bars);
        }
        for (queue, number) in canvas.cases(solution.queues()) {
            let bars = queue
                .iter()
                .zip(till(&queue))
                .map(|(&note, held)| (note, f64::from(held), Tone::marked_if(note == 100).on(held)));
            canvas.bars(format!("Queue {number}: the fifties in the till after each note."), bars);
        }
    }
}

#[cfg(test)]
mod tests {
    use dashu_int::IBig;

    use super::*;
    use crate::Size;
    use crate::testing::*;

    fn first_failure(queue: &[u8]) -> Option<usize> {
        (0..queue.len())
            .find(|&last| 2 * queue[..=last].iter().filter(|&&note| note == 100).count() > last + 1)
    }

    #[test]
    fn agrees_with_trying_every_queue() {
        for_small_cases(&Judge, |&[fifties, hundreds], solution| {
            let fans = fifties + hundreds;
            let codes = (0..1usize << fans).filter(|code| code.count_ones() as usize == fifties);
            let (good, bad): (Vec<Vec<u8>>, Vec<Vec<u8>>) = codes
                .map(|code| (0..fans).rev().map(|fan| [100, 50][code >> fan & 1]).collect::<Vec<u8>>())
                .partition(|queue| first_failure(queue).is_none());
            assert_eq!(solution.count, good.len() as u64);
            assert_eq!(solution.queues().collect::<Vec<_>>(), good);
            assert_eq!(solution.bad_queue().is_none(), bad.is_empty());
            if let Some((mut queue, reflection)) = solution.bad_queue() {
                let failure = first_failure(&queue).unwrap();
                assert!(bad.contains(&queue));
                assert_eq!(till(&queue).iter().position(|&fifties| fifties < 0), Some(failure));
                queue[..=failure].iter_mut().for_each(|note| *note = 150 - *note);
                assert_eq!(queue, reflection);
            }
        });
    }

    fn difference(m: usize, n: usize) -> String {
        (IBig::from(binomial(m + n, n)) - IBig::from(binomial(m + n, m + 1))).to_string()
    }

    #[test]
    fn a_negative_count_or_swapped_notes_are_caught() {
        assert_eq!([difference(0, 2), difference(0, 0)], ["-1", "1"]);
        assert_eq!(difference(900, 700), solve(900, 700).unwrap().count.to_string());
        assert_common_mistake(&Judge, Size::Judge, |&[m, n]| difference(m, n));
        assert_named(&Judge, Some(0), Size::Judge, |&[m, n]| ballot::count(n, m).to_string());
    }
}
