//! Decide whether the brackets of an expression pair up and nest.
//!
//! A closing bracket can only belong to the latest opening bracket that is still open: any other
//! partner would make two pairs cross. So keep the open brackets on a stack.
//!
//! ```text
//! text     {    [     ]    (     )    }
//! stack    {    {[    {    {(    {
//! ```
//!
//! It can fail in three ways: a closing bracket finds the stack empty, or finds another kind on
//! top, or the stack is not empty at the end. With one kind, the stack's height alone is enough.
//! The time is O(n).

use crate::kit::*;

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

/// The pairs, or the first fault. Positions count characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solution {
    /// All is well. These are the pairs, in the order in which they close.
    Balanced(Vec<(usize, usize)>),
    /// This bracket closes when none is open.
    Unopened(usize),
    /// The first of these brackets is closed by the second, which is of another kind.
    Mismatched(usize, usize),
    /// These brackets are still open at the end.
    Unclosed(Vec<usize>),
}

/// Matches `()`, `[]` and `{}`, and ignores every other character, `@` included.
///
/// ```
/// use tilewright_classics::data_structures::brackets::{Solution, solve};
///
/// assert_eq!(solve("f(a[0])"), Solution::Balanced(vec![(3, 5), (1, 6)]));
/// assert_eq!(solve("([)]"), Solution::Mismatched(1, 2));
/// ```
pub fn solve(expression: &str) -> Solution {
    let (mut open, mut pairs) = (Vec::new(), Vec::new());
    for (at, mark) in expression.chars().enumerate() {
        if let Some(kind) = OPENING.iter().position(|&opening| opening == mark) {
            open.push((at, CLOSING[kind]));
        } else if CLOSING.contains(&mark) {
            match open.pop() {
                None => return Solution::Unopened(at),
                Some((opening, wanted)) if wanted != mark => return Solution::Mismatched(opening, at),
                Some((opening, _)) => pairs.push((opening, at)),
            }
        }
    }
    if open.is_empty() {
        Solution::Balanced(pairs)
    } else {
        Solution::Unclosed(open.iter().map(|bracket| bracket.0).collect())
    }
}

const LENGTH: Limit = Limit::new("n", 10, 0..=253, 0..=1_000_000);
const JUDGES_OPENINGS: usize = 19;

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = String;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "brackets",
        judges: &["Luogu P1739"],
        aliases: &["表达式括号匹配"],
        layout: "expression@\n",
        limits: &[LENGTH],
        sample: Example { input: "(a-(b+1))*(c/2)@\n", output: "YES\n" },
        counterexample: Example { input: "(@\n", output: "YES\n" },
        english: Text {
            title: "Brackets",
            task: "Decide whether the brackets of an expression pair up and nest properly. Every other character is ignored, \
                   and the expression need not make sense.",
            input: "One line: n printable ASCII characters, then `@`. All that follows the first `@` is ignored. The judge has \
                    only `()`, with fewer than 20 opening brackets; we also have `[]` and `{}`, to any depth.",
            output: "`YES` or `NO`. An expression without brackets gives `YES`.",
            hints: [
                "When a closing bracket comes, which opening bracket must it match?",
                "Equal numbers of opening and closing brackets are not enough: try `)(`. Keep those that are still \
                 open, in order.",
            ],
            method: "Push each opening bracket, and pop at each closing one. Fail if the stack is empty then, or has another kind \
                     on top, or is not empty at the end. This takes O(n).",
            mistake: "Forgetting to check that the stack is empty at the end.",
        },
        chinese: Text {
            title: "括号表达式",
            task: "判断表达式中的括号是否正确配对、嵌套。其他字符一律忽略，表达式本身不必有意义。",
            input: "一行：n 个可打印的 ASCII 字符，然后是 `@`。第一个 `@` 之后的内容全部忽略。原题只有 `()`，且左括号少于 20 个；\
                    我们还支持 `[]` 和 `{}`，嵌套深度不限。",
            output: "输出 `YES` 或 `NO`。没有括号时输出 `YES`。",
            hints: [
                "遇到一个右括号时，它必须与哪个左括号配对？",
                "左右括号一样多还不够，试试 `)(`。按顺序记下还没有配对的左括号。",
            ],
            method: "遇到左括号就入栈，遇到右括号就出栈。出栈时栈为空或种类不符，或结束时栈不为空，都说明不匹配。时间复杂度 O(n)。",
            mistake: "结束时忘记检查栈是否为空。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: [
            "Comparing the numbers of opening and closing brackets, whatever their order.",
            "只比较左右括号的个数，不管顺序。",
        ],
        example: Example { input: ")(@\n", output: "YES\n" },
    }];

    const GENERATORS: &[Generator<String>] = &[
        ("balanced", |dice| balanced(dice, 3).into_iter().collect()),
        ("deep", |dice| balanced(dice, 1).into_iter().collect()),
        ("left-open", |dice| edited(dice, &CLOSING, |_, marks, at, _| marks[at] = 'x')),
        ("never-opened", |dice| edited(dice, &OPENING, |_, marks, at, _| marks[at] = 'x')),
        ("equal-counts", |dice| edited(dice, &CLOSING, |_, marks, at, _| marks[..=at].rotate_right(1))),
        ("crossed", |dice| edited(dice, &CLOSING, |dice, marks, at, all| marks.swap(at, dice.pick(all)))),
    ];

    fn read(text: &mut Scanner) -> Result<String> {
        let line = text.line("the expression")?;
        let end = line.find('@');
        let (expression, start) = (&line[..end.unwrap_or(line.len())], text.place());
        if let Some((at, mark)) =
            expression.char_indices().find(|&(_, mark)| !matches!(mark, ' '..='~' | '\t'))
        {
            return Err(text.error_at(
                start + at,
                format!("the expression must be printable ASCII, but it has {mark:?}"),
            ));
        }
        end.ok_or_else(|| text.error_at(start + line.len(), "the line ends before `@`"))?;
        LENGTH
            .check(expression.len())
            .map_err(|error| text.error_at(start + expression.len(), error.to_string()))?;
        let suits_the_judge = || {
            expression.matches('(').count() <= JUDGES_OPENINGS && !expression.contains(['[', ']', '{', '}'])
        };
        text.require(!text.is_judge() || suits_the_judge(), "the judge has up to 19 pairs, all round")?;
        while !text.is_at_end() {
            text.line("the rest")?;
        }
        Ok(expression.into())
    }

    fn write_input(expression: &String, out: &mut Printer) {
        out.line(format_args!("{expression}@"));
    }

    fn solve(expression: &String) -> Result<Solution> {
        Ok(solve(expression))
    }

    fn write(_: &String, solution: &Solution, out: &mut Printer) {
        out.line(if matches!(solution, Solution::Balanced(_)) { "YES" } else { "NO" });
    }

    fn explain(_: &String, solution: &Solution, witness: &mut Witness) {
        witness.say("Position 1 is the first character that is not blank.");
        match solution {
            Solution::Balanced(pairs) => {
                witness.say("Every bracket is in one of these pairs, and no two pairs cross.");
                witness.table(
                    "pairs",
                    ["opening", "closing"],
                    pairs.iter().map(|pair| row![pair.0 + 1, pair.1 + 1]),
                );
            }
            Solution::Unopened(closing) => {
                witness.say("No bracket is open when this one closes.");
                witness.fact("closing", closing + 1);
            }
            Solution::Mismatched(opening, closing) => {
                witness.say("All between these two brackets pairs up, but they are of different kinds.");
                witness.fact("opening", opening + 1);
                witness.fact("closing", closing + 1);
            }
            Solution::Unclosed(open) => {
                witness.say("These brackets are never closed.");
                witness.fact("left_open", open.iter().map(|at| at + 1).collect::<Vec<_>>());
            }
        }
    }

    fn draw(text: &String, solution: &Solution, canvas: &mut Canvas) {
        let (caption, marked) = match solution {
            Solution::Balanced(pairs) => {
                let spans = pairs.iter().map(|&(open, close)| {
                    let depth = text[..open].matches(OPENING).count() - text[..open].matches(CLOSING).count();
                    (
                        format!("depth {}", depth + 1),
                        [open as f64 + 1.0, close as f64 + 1.0],
                        Tone::Group(depth).on(format!("{}-{}", open + 1, close + 1)),
                    )
                });
                canvas.sequence("The text is balanced.", text.chars().map(|mark| Tone::Plain.on(mark)));
                return canvas.intervals("Its pairs nest, and never cross.", spans);
            }
            Solution::Unopened(closing) => ("The marked bracket closes nothing.", vec![*closing]),
            Solution::Mismatched(opening, closing) => {
                ("The marked brackets do not match.", vec![*opening, *closing])
            }
            Solution::Unclosed(open) => ("The marked brackets are never closed.", open.clone()),
        };
        canvas.sequence(
            caption,
            text.char_indices().map(|(at, mark)| Tone::marked_if(marked.contains(&at)).on(mark)),
        );
    }
}

/// Each character opens a bracket, closes one or is neither; with fewer `choices`, only the first of these.
fn balanced(dice: &mut Dice, choices: usize) -> Vec<char> {
    let (length, mut open) = (dice.size(LENGTH), Vec::new());
    let (kinds, mut openings_left) = if dice.is_judge() { (1, JUDGES_OPENINGS) } else { (3, length) };
    dice.list(length, |dice, at| {
        let (choice, room) = (dice.below(choices), length - at - open.len());
        if let Some(closing) = open.pop_if(|_| room == 0 || choice == 1) {
            closing
        } else if choice == 0 && room >= 2 && openings_left > 0 {
            let kind = dice.below(kinds);
            open.push(CLOSING[kind]);
            openings_left -= 1;
            OPENING[kind]
        } else {
            dice.pick(&['a', 'b', '1', '+', '-', '*', '/'])
        }
    })
}

/// The edit is told the position of one of the `brackets`, and the positions of all.
fn edited(dice: &mut Dice, brackets: &[char], edit: fn(&mut Dice, &mut [char], usize, &[usize])) -> String {
    let mut marks = balanced(dice, 3);
    let positions: Vec<usize> = (0..marks.len()).filter(|&at| brackets.contains(&marks[at])).collect();
    if !positions.is_empty() {
        let at = dice.pick(&positions);
        edit(dice, &mut marks, at, &positions);
    }
    marks.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    type Bracket = (usize, char);

    /// The brackets that are left when neighbouring pairs are struck out, and those pairs.
    fn strike_out(expression: &str) -> (Vec<Bracket>, Vec<(usize, usize)>) {
        let mut left: Vec<_> = expression.char_indices().filter(|mark| "()[]{}".contains(mark.1)).collect();
        let mut pairs = Vec::new();
        while let Some(at) = left
            .windows(2)
            .position(|two| matches!((two[0].1, two[1].1), ('(', ')') | ('[', ']') | ('{', '}')))
        {
            pairs.push((left.remove(at).0, left.remove(at).0));
        }
        (left, pairs)
    }

    fn word(is_balanced: bool) -> String {
        if is_balanced { "YES" } else { "NO" }.into()
    }

    #[test]
    fn agrees_with_striking_out_pairs() {
        for_small_cases(&Judge, |expression, solution| {
            let (left, pairs) = strike_out(expression);
            let expected = match left.iter().position(|mark| CLOSING.contains(&mark.1)) {
                None if left.is_empty() => Solution::Balanced(pairs),
                None => Solution::Unclosed(left.iter().map(|mark| mark.0).collect()),
                Some(0) => Solution::Unopened(left[0].0),
                Some(at) => Solution::Mismatched(left[at - 1].0, left[at].0),
            };
            assert_eq!(*solution, expected);
        });
    }

    #[test]
    fn the_expression_ends_at_the_first_at_sign() {
        assert_eq!(solved::<Judge>("( )@)@ é\n(\n", Rules::Ours).unwrap().0, "( )");
        for (text, column) in [("()\n@", 3), ("(）@", 2)] {
            assert_eq!(solved::<Judge>(text, Rules::Ours).unwrap_err().place(), Some((1, column)));
        }
    }

    #[test]
    fn skipping_any_of_the_three_checks_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |text| {
            word(matches!(solve(text), Solution::Balanced(_) | Solution::Unclosed(_)))
        });
        assert_named(&Judge, Some(0), Size::Judge, |text| {
            word(text.matches('(').count() == text.matches(')').count())
        });
        assert_caught(&Judge, Size::Max, |text| {
            word(strike_out(&text.replace(OPENING, "(").replace(CLOSING, ")")).0.is_empty())
        });
    }
}
