//! Count the ways to answer questions when each islander is half right, by two-colouring a graph.
//!
//! Exactly one of the claims "a has answer x" and "b has answer y" is true. If x = y, the true answers
//! to a and b must differ; otherwise they must agree. So an islander is an edge between two questions,
//! and one answer fixes all the others in its component. A search spreads it, and checks every edge.
//!
//! ```text
//! 1 -differ- 2
//!  \         |       an odd number of "differ" round a cycle:
//!  agree   agree     no answers fit
//!     `- 3 -´
//! ```
//!
//! If nothing clashes, each of the t components can be flipped as a whole, which gives 2^t ways.
//! A question that nobody mentions is a component too. The search takes O(n + m).

use dashu_int::UBig;

use crate::kit::*;
use crate::shared::edges::check_ends;
use crate::shared::graph::Graph;

/// Two claims, each a question and an answer to it.
pub type Islander = [(usize, bool); 2];

/// The ways to answer all the questions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How many there are.
    pub count: Natural,
    /// One of them: each question's component and answer. Empty if there is none.
    pub answers: Vec<(usize, bool)>,
    /// If there is none, the positions of the islanders round a cycle that contradicts itself.
    pub contradiction: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Decision {
    component: usize,
    answer: bool,
    /// The earlier question and the islander that force it.
    reason: Option<(usize, usize)>,
}

/// For 1 to 10^5 questions and up to 10^6 islanders.
///
/// ```
/// use tilewright_classics::graphs::liar_island::solve;
///
/// assert_eq!(solve(3, &[[(0, true), (1, true)]])?.count, 4);
/// assert_eq!(solve(3, &[[(2, true), (2, true)]])?.contradiction, [0]);
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(questions: usize, islanders: &[Islander]) -> Result<Solution> {
    QUESTIONS.check(questions)?;
    ISLANDERS.check(islanders.len())?;
    let edges = islanders.iter().map(|[a, b]| (a.0, b.0));
    check_ends(questions, edges.clone())?;
    let (graph, differs) =
        (Graph::undirected(questions, edges), Vec::from_iter(islanders.iter().map(must_differ)));
    let (mut decisions, mut component) = (vec![None; questions], 0);
    for first in 0..questions {
        if decisions[first].is_some() {
            continue;
        }
        decisions[first] = Some(Decision { component, answer: false, reason: None });
        // Breadth first, which keeps a contradiction short.
        let mut waiting = std::collections::VecDeque::from([(first, false)]);
        while let Some((question, given)) = waiting.pop_front() {
            for step in graph.from(question) {
                let (answer, reason) = (given ^ differs[step.edge()], Some((question, step.edge())));
                match decisions[step.to()] {
                    None => {
                        decisions[step.to()] = Some(Decision { component, answer, reason });
                        waiting.push_back((step.to(), answer));
                    }
                    Some(decision) if decision.answer == answer => {}
                    Some(_) => {
                        let contradiction = cycle(&decisions, [question, step.to()], step.edge());
                        return Ok(Solution { count: 0.into(), answers: Vec::new(), contradiction });
                    }
                }
            }
        }
        component += 1;
    }
    let answers = decisions.iter().flatten().map(|decision| (decision.component, decision.answer)).collect();
    Ok(Solution { count: Natural(UBig::ONE << component), answers, contradiction: Vec::new() })
}

fn must_differ([a, b]: &Islander) -> bool {
    a.1 == b.1
}

/// The islander between two questions, and the reasons for both from where they part.
fn cycle(decisions: &[Option<Decision>], ends: [usize; 2], islander: usize) -> Vec<usize> {
    let reason = |question: usize| decisions[question]?.reason;
    let [mut down, mut up] = ends.map(|end| {
        Vec::from_iter(std::iter::successors(reason(end), |step| reason(step.0)).map(|step| step.1))
    });
    while !down.is_empty() && down.last() == up.last() {
        down.pop();
        up.pop();
    }
    down.into_iter().rev().chain([islander]).chain(up).collect()
}

const ISLANDERS: Limit = Limit::new("n", 7, 0..=10_000, 0..=1_000_000);
const QUESTIONS: Limit = Limit::new("m", 6, 1..=1_000, 1..=100_000);

pub(crate) struct Input {
    questions: usize,
    islanders: Vec<Islander>,
}

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Input;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "liar-island",
        judges: &[],
        aliases: &[],
        layout: "n m\na x b y\n…\n",
        limits: &[ISLANDERS, QUESTIONS],
        sample: Example { input: "3 5\n1 0 2 0\n2 1 4 0\n3 1 3 0\n", output: "8\n" },
        counterexample: Example { input: "2 2\n1 1 2 1\n1 1 2 0\n", output: "2\n" },
        english: Text {
            title: "Liars' island",
            task: "There are m yes-or-no questions. Each of n islanders claims an answer to two of them, and exactly one \
                   of the two claims is true. Count the ways to answer all m questions that fit every islander.",
            input: "`n m`, then n lines `a x b y`: the claims that question a has answer x and question b has answer y, \
                    with x and y each 0 or 1. a may equal b, and a pair may recur.",
            output: "The exact count, which can pass 64 bits, or `NO ANSWER` if it is 0.",
            hints: [
                "Take one islander. Once the answer to a is known, what is known of b?",
                "In a connected group of questions, one answer fixes all the rest, unless they clash.",
            ],
            method: "If x = y the true answers to a and b differ, and otherwise they agree. Two-colour the graph of these \
                     rules. A clash means no answer. Otherwise t components give 2^t, counting the questions that nobody \
                     mentions. This takes O(n + m), and the time to print the number.",
            mistake: "Keeping one rule for each pair of questions, as a matrix does, lets a later islander overwrite an \
                      earlier one whom they contradict.",
        },
        chinese: Text {
            title: "说谎岛",
            task: "有 m 个是非题。n 位岛民每人对其中两题各给出一个答案，且这两句话恰有一句是真的。\
                   求与所有岛民的话都相符的、全部 m 题答案的方案数。",
            input: "第一行 `n m`，接下来 n 行，每行 `a x b y`，表示该岛民声称问题 a 的答案是 x、问题 b 的答案是 y，\
                    x 和 y 为 0 或 1。a 可能等于 b，同一对问题也可能多次出现。",
            output: "精确的方案数，可能超出 64 位整数；若为 0，输出 `NO ANSWER`。",
            hints: [
                "看一个岛民。问题 a 的答案确定之后，问题 b 的答案怎样？",
                "在一组连通的问题中，只要不矛盾，一个答案就决定了其余的全部。",
            ],
            method: "若 x = y，则 a 与 b 的真实答案相反，否则相同。按这些关系建图并做二染色，出现矛盾即无解。\
                     否则设有 t 个连通分量（没人提到的问题也各算一个），答案为 2^t。时间复杂度 O(n + m)，另加输出大整数的时间。",
            mistake: "用邻接矩阵给每对问题只存一个关系，后来的岛民会覆盖先前与之矛盾的关系。",
        },
    };

    const GENERATORS: &[Generator<Input>] = &[
        ("consistent", |dice| {
            truthful(dice, |dice, _, questions| [dice.below(questions), dice.below(questions)])
        }),
        ("overflow", |dice| {
            truthful(dice, |dice, _, questions| [0; 2].map(|_| dice.below(questions.div_ceil(3))))
        }),
        ("repeated-pair", |dice| {
            let mut input =
                truthful(dice, |dice, _, questions| [dice.below(questions), dice.below(questions)]);
            if let [first, .., last] = &mut input.islanders[..] {
                *last = [first[1], (first[0].0, !first[0].1)];
            }
            input
        }),
        ("chain", |dice| truthful(dice, |_, at, questions| [at % questions, (at + 1) % questions])),
        ("one-wrong-in-a-ring", |dice| {
            let mut input = truthful(dice, |_, at, questions| [at % questions, (at + 1) % questions]);
            input.islanders.truncate(input.questions);
            input.islanders.iter_mut().take(1).for_each(|islander| islander[0].1 ^= true);
            dice.shuffle(&mut input.islanders);
            input
        }),
    ];

    fn read(text: &mut Scanner) -> Result<Input> {
        let (count, questions) = (text.integer(ISLANDERS)?, text.integer(QUESTIONS)?);
        let claim = |text: &mut Scanner| -> Result<_> {
            Ok((
                text.index("a question", questions)?,
                text.integer::<u8>(Limit::between("an answer", 0, 1))? == 1,
            ))
        };
        Ok(Input { questions, islanders: text.list(count, |text| Ok([claim(text)?, claim(text)?]))? })
    }

    fn write_input(input: &Input, out: &mut Printer) {
        out.row([input.islanders.len(), input.questions]);
        input.islanders.iter().for_each(|&[(a, x), (b, y)]| out.row([a + 1, x.into(), b + 1, y.into()]));
    }

    fn solve(input: &Input) -> Result<Solution> {
        solve(input.questions, &input.islanders)
    }

    fn write(_: &Input, solution: &Solution, out: &mut Printer) {
        if solution.count == 0 { out.line("NO ANSWER") } else { out.line(&solution.count) }
    }

    fn explain(input: &Input, solution: &Solution, witness: &mut Witness) {
        if solution.count == 0 {
            witness.say("Round this cycle the answer changes an odd number of times, so it cannot come back the same.");
            let rows = solution.contradiction.iter().map(|&at| {
                let islander @ [a, b] = input.islanders[at];
                row![at + 1, a.0 + 1, b.0 + 1, if must_differ(&islander) { "differ" } else { "agree" }]
            });
            return witness.table("contradiction", ["islander", "a", "b", "answers_must"], rows);
        }
        witness.say(
            "These answers make one claim of each islander true. Any component can be flipped as a whole.",
        );
        witness.fact("components", solution.answers.iter().map(|answer| answer.0 + 1).max());
        let rows = solution.answers.iter().zip(1usize..);
        let rows =
            rows.map(|(&(component, answer), question)| row![question, component + 1, u8::from(answer)]);
        witness.table("answers", ["question", "component", "answer"], rows);
    }

    fn draw(input: &Input, solution: &Solution, canvas: &mut Canvas) {
        let edges = input.islanders.iter().enumerate().map(|(at, islander @ [a, b])| {
            (
                a.0,
                b.0,
                Tone::marked_if(solution.contradiction.contains(&at)).on(if must_differ(islander) {
                    "≠"
                } else {
                    "="
                }),
            )
        });
        let questions =
            (0..input.questions).map(|at| match solution.answers.get(at).filter(|_| solution.count != 0) {
                Some(&(component, answer)) => {
                    Tone::Group(component).on(format!("{}:{}", at + 1, u8::from(answer)))
                }
                None => Tone::Plain.on(at + 1),
            });
        let caption = if solution.count == 0 {
            "The marked cycle asks for an odd number of changes."
        } else {
            "Each question with its answer. A whole component may be flipped."
        };
        canvas.graph(caption, false, questions, edges);
    }
}

/// Islanders who all fit one hidden set of answers. `pair` picks the questions of each.
fn truthful(dice: &mut Dice, pair: fn(&mut Dice, usize, usize) -> [usize; 2]) -> Input {
    let questions = dice.size(QUESTIONS);
    let truth = dice.list(questions, |dice, _| dice.one_in(2));
    let count = dice.size(ISLANDERS);
    let islanders = dice.list(count, |dice, at| {
        let ([a, b], lies_first) = (pair(dice, at, questions), dice.one_in(2));
        [(a, truth[a] ^ lies_first), (b, truth[b] ^ !lies_first)]
    });
    Input { questions, islanders }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::Size;
    use crate::testing::*;

    fn fits(islanders: &[Islander], answer: impl Fn(usize) -> bool) -> bool {
        islanders.iter().all(|&[(a, x), (b, y)]| (answer(a) == x) != (answer(b) == y))
    }

    fn output(questions: usize, islanders: Vec<Islander>) -> String {
        let input = Input { questions, islanders };
        Printer::print(|out| Judge::write(&input, &Judge::solve(&input).unwrap(), out))
    }

    #[test]
    fn agrees_with_trying_every_set_of_answers() {
        for_small_cases(&Judge, |Input { questions, islanders }, solution| {
            let count = (0..1 << questions).filter(|set| fits(islanders, |at| set >> at & 1 == 1)).count();
            assert_eq!(solution.count, count as u64);
            assert_eq!(solution.contradiction.is_empty(), count > 0);
            if count > 0 {
                let answers = &solution.answers;
                assert!(
                    (0..=*questions)
                        .all(|flipped| fits(islanders, |at| answers[at].1 ^ (answers[at].0 == flipped)))
                );
                assert_eq!(1 << BTreeSet::from_iter(answers.iter().map(|answer| answer.0)).len(), count);
            } else {
                let cycle: Vec<Islander> = solution.contradiction.iter().map(|&at| islanders[at]).collect();
                let step =
                    |here: usize, [a, b]: &Islander| [a.0, b.0].contains(&here).then(|| a.0 + b.0 - here);
                assert!(cycle[0].iter().any(|start| cycle.iter().try_fold(start.0, step) == Some(start.0)));
                assert_eq!(cycle.iter().filter(|[a, b]| a.1 == b.1).count() % 2, 1);
            }
        });
    }

    #[test]
    fn overwriting_a_pair_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |input| {
            let pairs = input.islanders.iter().map(|&[a, b]| ((a.0.min(b.0), a.0.max(b.0)), [a, b]));
            output(input.questions, BTreeMap::from_iter(pairs).into_values().collect())
        });
    }

    #[test]
    fn a_64_bit_count_is_caught() {
        assert_eq!(output(64, Vec::new()), "18446744073709551616\n");
        assert_caught(&Judge, Size::Judge, |input| {
            let right = output(input.questions, input.islanders.clone());
            let has_wrapped = right.trim().parse::<Natural>().is_ok_and(|count| count > u64::MAX.into());
            if has_wrapped { "0".into() } else { right }
        });
    }
}
