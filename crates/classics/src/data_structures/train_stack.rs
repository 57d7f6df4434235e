//! Decide whether cars that enter a dead-end siding in one order can leave in another.
//!
//! The siding is a stack, and there is never a choice. If the car on top is the next one wanted, it
//! must leave now, or it would be buried. Otherwise the next car must come in. So simulate that, and
//! the order is possible just if the siding ends up empty.
//!
//! ```text
//! arrive 1 2 3, leave 3 1 2:    | 3 |  ->  3 leaves,  | 2 |  and 1 is buried
//!                               | 2 |                 | 1 |
//!                               | 1 |
//! ```
//!
//! Every failure looks like this one. Let i be the buried car that is wanted, j the car on it, and
//! k the last car that left. Since i was not yet wanted when j came, k left after that, so it came
//! after j. Each car is pushed once and popped at most once: O(n).

use crate::kit::*;

/// One movement of a car.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// The next car enters the siding.
    Push,
    /// The car that entered last leaves.
    Pop,
}

/// Whether the order is possible, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solution {
    /// These moves give it.
    Possible(Vec<Move>),
    /// These cars arrive as i, j, k, and would have to leave as k, i, j.
    Impossible([u32; 3]),
}

/// Both orders must be permutations of 0 to n − 1, for an n of up to 5,000,000.
///
/// ```
/// use tilewright_classics::data_structures::train_stack::{Move::*, Solution, solve};
///
/// assert_eq!(solve(&[0, 1], &[1, 0])?, Solution::Possible(vec![Push, Push, Pop, Pop]));
/// assert_eq!(solve(&[0, 1, 2], &[2, 0, 1])?, Solution::Impossible([0, 1, 2]));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(arrivals: &[u32], departures: &[u32]) -> Result<Solution> {
    CARS.check(arrivals.len().max(1))?;
    for order in [arrivals, departures] {
        let mut is_unseen = vec![true; arrivals.len()];
        let is_new = |&car: &u32| is_unseen.get_mut(car as usize).is_some_and(std::mem::take);
        ensure!(
            order.len() == arrivals.len() && order.iter().all(is_new),
            "each order must hold every car from 0 to n − 1 once"
        );
    }
    Ok(solution(arrivals, departures))
}

fn solution(arrivals: &[u32], departures: &[u32]) -> Solution {
    let mut moves = Vec::new();
    let obstacle = shunt(arrivals, departures, &mut Vec::new(), |step| moves.push(step));
    obstacle.map_or(Solution::Possible(moves), Solution::Impossible)
}

/// The three cars that stand in the way, if any do.
fn shunt(
    arrivals: &[u32],
    departures: &[u32],
    siding: &mut Vec<u32>,
    mut record: impl FnMut(Move),
) -> Option<[u32; 3]> {
    let mut gone = 0;
    siding.clear();
    for &car in arrivals {
        siding.push(car);
        record(Move::Push);
        while siding.pop_if(|top| *top == departures[gone]).is_some() {
            gone += 1;
            record(Move::Pop);
        }
    }
    let buried = siding.iter().position(|&car| car == departures[gone])?;
    Some([siding[buried], siding[buried + 1], departures[gone - 1]])
}

const QUERIES: Limit = Limit::new("q", 3, 1..=5, 1..=5_000_000);
const CARS: Limit = Limit::new("n", 6, 1..=100_000, 1..=5_000_000);
const ALL_CARS: Limit = Limit::new("Σn", 18, 1..=500_000, 1..=5_000_000);

/// Flat, since there may be millions of short ones.
#[derive(Default)]
pub(crate) struct Queries {
    lengths: Vec<u32>,
    /// For each query, its arrivals and then its departures.
    cars: Vec<u32>,
}

impl Queries {
    fn iter(&self) -> impl Iterator<Item = (&[u32], &[u32])> {
        let mut rest = &self.cars[..];
        self.lengths
            .iter()
            .filter_map(move |&length| Some(rest.split_off(..2 * length as usize)?.split_at(length as usize)))
    }
}

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Queries;
    type Answer = Vec<bool>;

    const ABOUT: About = About {
        slug: "train-stack",
        judges: &["Luogu P4387"],
        aliases: &["验证栈序列"],
        layout: "q\nn\na₁ a₂ … aₙ\nb₁ b₂ … bₙ\n…\n",
        limits: &[QUERIES, CARS, ALL_CARS],
        sample: Example { input: "2\n4\n2 4 1 3\n4 3 1 2\n4\n2 4 1 3\n1 2 3 4\n", output: "Yes\nNo\n" },
        counterexample: Example { input: "2\n3\n1 2 3\n2 3 1\n3\n1 2 3\n3 1 2\n", output: "No\nYes\n" },
        english: Text {
            title: "Train stack",
            task: "Cars enter a dead-end siding, which is a stack, in a given order. Decide whether they can leave in a second \
                   given order.",
            input: "q, then q queries. Each is n, the order of arrival and the order of departure. Both orders are \
                    permutations of 1 to n.",
            output: "`Yes` or `No` for each query, on a line of its own.",
            hints: [
                "If the car on top is the next one wanted, can it ever help to let another car in first?",
                "So every move is forced. Play them all, and see whether you get stuck.",
            ],
            method: "Push each car in turn, and pop for as long as the top car is the next one wanted. The order is possible \
                     just if the stack ends up empty. This takes O(n).",
            mistake: "Testing for a binary tree with the arrivals as its inorder and the departures as its preorder. That is \
                      backwards: the arrivals are the preorder.",
        },
        chinese: Text {
            title: "火车栈",
            task: "车厢按给定顺序驶入一条尽头式的岔道（即一个栈）。判断它们能否按另一给定顺序驶出。",
            input: "先是 q，然后是 q 组询问。每组依次是 n、入栈顺序和出栈顺序，两个顺序都是 1 到 n 的排列。",
            output: "每组询问输出一行 `Yes` 或 `No`。",
            hints: [
                "如果栈顶正是下一节要出站的车厢，先让别的车厢进站会有好处吗？",
                "所以每一步都是确定的。照着做下去，看会不会卡住。",
            ],
            method: "依次入栈；只要栈顶是下一个该出栈的车厢就出栈。最后栈为空当且仅当该顺序可行。时间复杂度 O(n)。",
            mistake: "把入栈顺序当作中序遍历、出栈顺序当作先序遍历，去判断能否构成二叉树。这恰好弄反了：入栈顺序才是先序遍历。",
        },
    };

    const GENERATORS: &[Generator<Queries>] = &[
        ("possible", |dice| queries(dice, shunted)),
        ("one-exchange", |dice| {
            queries(dice, |dice, arrivals| {
                let mut departures = shunted(dice, arrivals);
                departures.swap(dice.below(arrivals.len()), dice.below(arrivals.len()));
                departures
            })
        }),
        ("deep-stack", |dice| {
            queries(dice, |dice, arrivals| {
                let mut departures: Vec<usize> = arrivals.iter().rev().copied().collect();
                dice.shuffle(&mut departures[arrivals.len().saturating_sub(2)..]);
                departures
            })
        }),
        ("many-queries", |dice| {
            let count = dice.size(QUERIES.at_most(1_250_000));
            of_length(
                dice,
                count,
                |dice| 1 + dice.below(4),
                |dice, arrivals| dice.permutation(arrivals.len()),
            )
        }),
    ];

    fn read(text: &mut Scanner) -> Result<Queries> {
        let (mut queries, mut is_seen) = (Queries::default(), Vec::new());
        for _ in 0..text.integer::<usize>(QUERIES)? {
            let length: usize = text.integer(CARS)?;
            ALL_CARS.check(queries.cars.len() / 2 + length).map_err(|error| text.error(error.to_string()))?;
            queries.lengths.push(length as u32);
            for _ in 0..2 {
                is_seen.clear();
                is_seen.resize(length.div_ceil(64), 0u64);
                for _ in 0..length {
                    let car = text.index("a car", length)?;
                    text.require(
                        is_seen[car / 64] >> (car % 64) & 1 == 0,
                        "this car is in the order already",
                    )?;
                    is_seen[car / 64] |= 1 << (car % 64);
                    queries.cars.push(car as u32);
                }
            }
        }
        Ok(queries)
    }

    fn write_input(queries: &Queries, out: &mut Printer) {
        out.line(queries.lengths.len());
        for (arrivals, departures) in queries.iter() {
            out.line(arrivals.len());
            [arrivals, departures].iter().for_each(|order| out.row(order.iter().map(|car| car + 1)));
        }
    }

    fn solve(queries: &Queries) -> Result<Vec<bool>> {
        let mut siding = Vec::new();
        Ok(queries
            .iter()
            .map(|(arrivals, departures)| shunt(arrivals, departures, &mut siding, drop).is_none())
            .collect())
    }

    fn write(_: &Queries, answers: &Vec<bool>, out: &mut Printer) {
        answers.iter().for_each(|&is_possible| out.line(if is_possible { "Yes" } else { "No" }));
    }

    fn explain(queries: &Queries, _: &Vec<bool>, witness: &mut Witness) {
        witness.say("In the moves, + lets the next car in and - lets the top car out. Blocking cars arrive as i, j, k and must \
                     leave as k, i, j: but once k has left, j is on top of i.");
        let rows = queries.iter().map(|(arrivals, departures)| match solution(arrivals, departures) {
            Solution::Possible(moves) => {
                let moves: String =
                    moves.iter().map(|&step| if step == Move::Push { '+' } else { '-' }).collect();
                row![true, moves, None::<u32>]
            }
            Solution::Impossible(cars) => row![false, None::<u32>, cars.map(|car| car + 1).to_vec()],
        });
        witness.table("queries", ["possible", "moves", "blocking_cars"], rows);
    }

    fn draw(queries: &Queries, _: &Vec<bool>, canvas: &mut Canvas) {
        for ((arrivals, departures), number) in canvas.cases(queries.iter()) {
            match solution(arrivals, departures) {
                Solution::Possible(moves) => {
                    let (mut coming, mut going, mut height) = (arrivals.iter(), departures.iter(), 0.0);
                    let bars = moves.iter().map(|&step| {
                        let (sign, car, change) = if step == Move::Push {
                            ('+', coming.next(), 1.0)
                        } else {
                            ('-', going.next(), -1.0)
                        };
                        height += change;
                        (
                            format!("{sign}{}", car.map_or(0, |car| car + 1)),
                            height,
                            Tone::marked_if(step == Move::Pop).on(height),
                        )
                    });
                    canvas.bars(format!("Query {number}: the cars on the stack after each move."), bars);
                }
                Solution::Impossible(cars) => {
                    let rows = [("in", arrivals), ("out", departures)].map(|(name, order)| {
                        (name, order.iter().map(|car| Tone::marked_if(cars.contains(car)).on(car + 1)))
                    });
                    canvas.grid(
                        format!("Query {number}: no stack lets the marked cars leave in this order."),
                        rows,
                    );
                }
            }
        }
    }
}

type Depart = fn(&mut Dice, &[usize]) -> Vec<usize>;

fn queries(dice: &mut Dice, depart: Depart) -> Queries {
    let count = if dice.is_judge() { dice.size(QUERIES) } else { 1 + dice.below(2) };
    of_length(dice, count, |dice| dice.size(CARS).min(dice.whole_range(ALL_CARS).1 as usize / count), depart)
}

fn of_length(dice: &mut Dice, count: usize, length: impl Fn(&mut Dice) -> usize, depart: Depart) -> Queries {
    let mut queries = Queries::default();
    dice.list(count, |dice, _| {
        let length = length(dice);
        let arrivals = dice.permutation(length);
        queries.lengths.push(length as u32);
        queries.cars.extend(arrivals.iter().chain(&depart(dice, &arrivals)).map(|&car| car as u32));
    });
    queries
}

fn shunted(dice: &mut Dice, arrivals: &[usize]) -> Vec<usize> {
    let (mut siding, mut departures) = (Vec::new(), Vec::new());
    dice.list(arrivals.len(), |dice, at| {
        siding.push(arrivals[at]);
        departures.extend((0..dice.below(3)).filter_map(|_| siding.pop()));
    });
    departures.extend(siding.iter().rev());
    departures
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    fn is_tree(preorder: &[u32], inorder: &[u32]) -> bool {
        let Some((root, rest)) = preorder.split_first() else { return true };
        let at = inorder.iter().position(|car| car == root);
        at.is_some_and(|at| is_tree(&rest[..at], &inorder[..at]) && is_tree(&rest[at..], &inorder[at + 1..]))
    }

    #[test]
    fn agrees_with_building_a_tree() {
        for_small_cases(&Judge, |queries, answers| {
            assert!(
                queries
                    .iter()
                    .map(|(arrivals, departures)| is_tree(arrivals, departures))
                    .eq(answers.iter().copied())
            );
            for (arrivals, departures) in queries.iter() {
                match solve(arrivals, departures).unwrap() {
                    Solution::Possible(moves) => {
                        let (mut waiting, mut siding, mut gone) =
                            (arrivals.iter(), Vec::<u32>::new(), Vec::new());
                        for step in moves {
                            match step {
                                Move::Push => siding.push(*waiting.next().unwrap()),
                                Move::Pop => gone.push(siding.pop().unwrap()),
                            }
                        }
                        assert_eq!(gone, departures);
                    }
                    Solution::Impossible(cars @ [i, j, k]) => {
                        let among = |order: &[u32]| {
                            Vec::from_iter(order.iter().copied().filter(|car| cars.contains(car)))
                        };
                        assert_eq!([among(arrivals), among(departures)], [[i, j, k], [k, i, j]]);
                    }
                }
            }
        });
    }

    #[test]
    fn only_permutations_are_taken() {
        for departures in [&[0][..], &[0, 0], &[0, 2], &[0, 1, 2]] {
            assert!(solve(&[0, 1], departures).is_err());
        }
        assert_eq!(solved::<Judge>("1\n2\n1 2\n2 2", Rules::Ours).err().unwrap().place(), Some((4, 3)));
    }

    #[test]
    fn the_backward_tree_test_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |queries| {
            let answers =
                queries.iter().map(|(arrivals, departures)| is_tree(departures, arrivals)).collect();
            Printer::print(|out| Judge::write(queries, &answers, out))
        });
    }
}
