//! Count the orders in which n numbers, pushed in turn, can leave a stack.
//!
//! An order fixes its pushes and pops: push until the next number wanted is on top, then pop it. So
//! it is enough to count the strings of n pushes and n pops that never pop an empty stack.
//!
//! ```text
//!    /\
//! /\/  \      + - + + - -   gives   1 3 2
//! ```
//!
//! There are C(2n, n) strings in all. In a bad one, exchange pushes and pops up to and including the
//! first pop that fails. That gives each string of n + 1 pushes and n − 1 pops exactly once, so
//! C(2n, n) − C(2n, n − 1) = C(2n, n) / (n + 1) are good: the Catalan number.
//!
//! The binomial is multiplied out from its O(n / log n) prime factors, in a balanced tree.

use crate::kit::*;
use crate::shared::ballot;
use crate::shared::counting::rows_to_list;

/// The orders in which numbers can leave a stack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How many there are.
    pub count: Natural,
    numbers: usize,
}

/// One order, and how to get it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Order {
    /// The numbers, counted from 0, as they come out.
    pub popped: Vec<usize>,
    /// For each step, whether it is a push rather than a pop.
    pub is_push: Vec<bool>,
}

/// There must be 1 to 20,000 numbers.
///
/// ```
/// let solution = tilewright_classics::mathematics::stack_sequences::solve(3)?;
/// assert_eq!(solution.count, 5);
/// assert!(solution.orders().all(|order| order.popped != [2, 0, 1]));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(numbers: usize) -> Result<Solution> {
    NUMBERS.check(numbers)?;
    Ok(Solution { count: Natural(ballot::count(numbers, numbers)), numbers })
}

impl Solution {
    /// In lexicographic order. They are made on demand.
    pub fn orders(&self) -> impl Iterator<Item = Order> + use<> {
        ballot::walks(self.numbers, self.numbers).map(|is_push| {
            let (mut stack, mut popped) = (Vec::new(), Vec::new());
            for &is_push in &is_push {
                match is_push {
                    true => stack.push(stack.len() + popped.len()),
                    false => popped.extend(stack.pop()),
                }
            }
            Order { popped, is_push }
        })
    }
}

const NUMBERS: Limit = Limit::new("n", 5, 1..=18, 1..=20_000);

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = usize;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "stack-sequences",
        judges: &["Luogu P1044"],
        aliases: &["栈"],
        layout: "n\n",
        limits: &[NUMBERS],
        sample: Example { input: "4\n", output: "14\n" },
        counterexample: Example { input: "17\n", output: "-108964504\n" },
        english: Text {
            title: "Stack sequences",
            task: "The numbers 1 to n are pushed on a stack in that order, and the top may be popped at any moment. \
                   Count the different orders in which all of them can come out.",
            input: "n.",
            output: "The exact count.",
            hints: [
                "Write a run as a string of pushes and pops. Which strings are possible?",
                "When 1 is popped the stack is empty, which splits the run into two smaller ones.",
            ],
            method: "Each order comes from exactly one string of n pushes and n pops that never pops an empty stack. \
                     These are counted by the Catalan number C(2n, n) / (n + 1). Starting from c(0) = 1, \
                     c(i + 1) = c(i) · (4i + 2) / (i + 2) reaches it in O(n) steps.",
            mistake: "C(2n, n) overflows before the answer does: in a signed 32-bit integer, from n = 17. The answer \
                      itself outgrows 63 bits at n = 36, and 64 bits at n = 37.",
        },
        chinese: Text {
            title: "出栈序列统计",
            task: "把 1 到 n 依次入栈，任何时刻都可以弹出栈顶。求全部出栈后可能得到多少种不同的出栈序列。",
            input: "一个整数 n。",
            output: "精确的序列个数。",
            hints: [
                "把操作过程写成由入栈和出栈组成的串。哪些串是可能的？",
                "1 出栈时栈恰好为空，这把整个过程分成两个较小的过程。",
            ],
            method: "每个出栈序列恰好对应一个由 n 次入栈和 n 次出栈组成、且从不对空栈出栈的操作序列，其个数是卡特兰数 \
                     C(2n, n) / (n + 1)。从 c(0) = 1 开始，用 c(i + 1) = c(i) · (4i + 2) / (i + 2) 递推，共 O(n) 步。",
            mistake: "C(2n, n) 比答案更早溢出：用 32 位有符号整数时，从 n = 17 起就会出错。答案本身在 n = 36 时超过 63 位，\
                      在 n = 37 时超过 64 位。",
        },
    };

    const GENERATORS: &[Generator<usize>] = &[
        ("random", |dice| dice.size_or_less(NUMBERS)),
        ("overflow", |dice| dice.size(NUMBERS.at_most(38)).saturating_sub(dice.below(3)).max(1)),
        ("longest-count", |dice| dice.size(NUMBERS)),
    ];

    fn read(text: &mut Scanner) -> Result<usize> {
        text.integer(NUMBERS)
    }

    fn write_input(numbers: &usize, out: &mut Printer) {
        out.line(numbers);
    }

    fn solve(&numbers: &usize) -> Result<Solution> {
        solve(numbers)
    }

    fn write(_: &usize, solution: &Solution, out: &mut Printer) {
        out.line(&solution.count);
    }

    fn explain(&numbers: &usize, solution: &Solution, witness: &mut Witness) {
        witness.say("Push the next number at each +, and pop at each -, to get the order beside it.");
        witness.fact("count", &solution.count);
        let rows = solution.orders().take(rows_to_list(3 * numbers)).map(|order| {
            let steps: String =
                order.is_push.iter().map(|&is_push| if is_push { '+' } else { '-' }).collect();
            row![order.popped.iter().map(|number| number + 1).collect::<Vec<_>>(), steps]
        });
        witness.table("first_orders", ["order", "steps"], rows);
    }

    fn draw(_: &usize, solution: &Solution, canvas: &mut Canvas) {
        let rows = solution.orders().zip(1..).map(|(order, number)| {
            let mut popped = order.popped.into_iter();
            (
                number,
                order.is_push.into_iter().map(move |is_push| {
                    if is_push {
                        Tone::Plain.on('+')
                    } else {
                        Tone::Marked.on(popped.next().map_or(0, |number| number + 1))
                    }
                }),
            )
        });
        canvas.grid("Each order: a plus is a push, and a number is popped.", rows);
    }
}

#[cfg(test)]
mod tests {
    use dashu_int::UBig;

    use super::*;
    use crate::Size;
    use crate::shared::counting::binomial;
    use crate::testing::*;

    /// The only steps that could give an order, if they do.
    fn steps_for(popped: Vec<usize>) -> Option<Order> {
        let (mut stack, mut waiting, mut is_push) = (Vec::new(), 0..popped.len(), Vec::new());
        for wanted in &popped {
            while stack.last() != Some(wanted) {
                stack.push(waiting.next()?);
                is_push.push(true);
            }
            stack.pop();
            is_push.push(false);
        }
        Some(Order { popped, is_push })
    }

    #[test]
    fn agrees_with_trying_every_sequence() {
        let possible = |n: usize| {
            let digits = |code: usize| (0..n as u32).rev().map(|place| code / n.pow(place) % n).collect();
            (0..n.pow(n as u32)).map(digits).filter_map(steps_for).collect::<Vec<_>>()
        };
        let orders: Vec<Vec<Order>> = (1..=5).map(possible).collect();
        for_small_cases(&Judge, |&n, solution| {
            assert_eq!(solution.count, orders[n - 1].len() as u64);
            assert_eq!(solution.orders().collect::<Vec<_>>(), orders[n - 1]);
        });
    }

    #[test]
    fn long_counts_agree_with_the_recurrence() {
        let catalan = (0..3_000usize).fold(UBig::ONE, |count, i| count * (4 * i + 2) / (i + 2));
        assert_eq!(solve(3_000).unwrap().count.0, catalan);
        let bits = |n| solve(n).unwrap().count.to_u128().unwrap().ilog2() + 1;
        assert_eq!([35, 36, 37].map(bits), [62, 64, 66]);
    }

    #[test]
    fn overflow_is_caught() {
        let low_bits = |number: UBig| number & u64::MAX;
        assert_common_mistake(&Judge, Size::Judge, |&n| {
            (low_bits(binomial(2 * n, n)) as i32 / (n as i32 + 1)).to_string()
        });
        assert_caught(&Judge, Size::Max, |&n| low_bits(ballot::count(n, n)).to_string());
    }
}
