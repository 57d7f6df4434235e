//! Remove every pair of brackets that an expression can do without.
//!
//! Brackets matter only through two operators: the one that is applied last inside them, and the
//! one that takes them as an operand. One pair must stay if the inner operator is the weaker, or if
//! the two are equally strong and the brackets stand on the right of `-` or `/`, which would
//! otherwise invert only the first part of them.
//!
//! ```text
//! a*(b+c)   stays: + is weaker       a+(b-c)   goes
//! a-(b+c)   stays: right of -        (a-b)-c   goes
//! ```
//!
//! In all other cases the value is the same without them. Since no letter cancels another, dropping
//! one needed pair is never made good by dropping a second. So each pair is decided alone, when the
//! usual parser with two stacks applies the outer operator. This takes O(n) at any depth.

use crate::kit::*;

/// An expression with no needless brackets.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What remains.
    pub expression: String,
    /// Every pair of the input, in the order of opening.
    pub pairs: Vec<Pair>,
}

/// A pair of brackets. All positions are in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pair {
    /// The position of `(`.
    pub open: usize,
    /// The position of `)`.
    pub close: usize,
    /// Whether it is needed.
    pub is_kept: bool,
    /// The position of the operator that is applied last inside it; none round a single letter.
    pub inner: Option<usize>,
    /// The position of the operator that takes it as an operand; none if it is the whole content
    /// of another pair, or the whole expression.
    pub outer: Option<usize>,
}

/// Takes single lower-case letters, binary `+ - * /` and round brackets, with no blanks.
///
/// ```
/// let solution = tilewright_classics::divide_and_conquer::redundant_parens::solve("a-((b+c)+d)")?;
/// assert_eq!(solution.expression, "a-(b+c+d)");
/// assert_eq!((solution.pairs[0].is_kept, solution.pairs[0].outer), (true, Some(1)));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(expression: &str) -> Result<Solution> {
    let mut pairs = parse(expression).map_err(|(at, fault)| Error::input(fault).after(&expression[..at]))?;
    let marks = expression.as_bytes();
    for pair in &mut pairs {
        let (Some(inner), Some(outer)) = (pair.inner, pair.outer) else { continue };
        let is_inverted = outer < inner && matches!(marks[outer], b'-' | b'/');
        pair.is_kept = strength(marks[inner]) < strength(marks[outer]) + u8::from(is_inverted);
    }
    Ok(Solution { expression: without(expression, pairs.iter().filter(|pair| !pair.is_kept)), pairs })
}

fn without<'a>(expression: &str, pairs: impl Iterator<Item = &'a Pair>) -> String {
    let mut marks: Vec<Option<char>> = expression.chars().map(Some).collect();
    pairs.for_each(|pair| (marks[pair.open], marks[pair.close]) = (None, None));
    marks.into_iter().flatten().collect()
}

/// 0 for what is no operator.
fn strength(mark: u8) -> u8 {
    match mark {
        b'+' | b'-' => 1,
        b'*' | b'/' => 2,
        _ => 0,
    }
}

#[derive(Clone, Copy, Default)]
struct Operand {
    last_operator: Option<usize>,
    outermost_pair: Option<usize>,
}

/// Finds the pairs with their operators, or the position of a fault.
fn parse(expression: &str) -> std::result::Result<Vec<Pair>, (usize, &'static str)> {
    let (marks, mut pairs, mut unclosed) = (expression.as_bytes(), Vec::<Pair>::new(), Vec::new());
    // Operators that wait for their right operands, each with its left one. An opening bracket waits here too.
    let mut waiting: Vec<(usize, Operand)> = Vec::new();
    let mut current: Option<Operand> = None;
    for at in 0..=marks.len() {
        let mark = marks.get(at).copied();
        let Some(mut operand) = current.take() else {
            match mark {
                Some(b'a'..=b'z') => current = Some(Operand::default()),
                Some(b'(') => {
                    waiting.push((at, Operand::default()));
                    unclosed.push(pairs.len());
                    pairs.push(Pair { open: at, close: at, is_kept: false, inner: None, outer: None });
                }
                _ => return Err((at, "a lower-case letter or ( must come here")),
            }
            continue;
        };
        let weakest = mark.map_or(0, strength).max(1);
        while let Some((operator, left)) = waiting.pop_if(|top| strength(marks[top.0]) >= weakest) {
            for pair in [left, operand].into_iter().filter_map(|side| side.outermost_pair) {
                pairs[pair].outer = Some(operator);
            }
            operand = Operand { last_operator: Some(operator), outermost_pair: None };
        }
        match mark {
            Some(b')') => {
                let pair = unclosed.pop().ok_or((at, "this ) closes no bracket"))?;
                waiting.pop();
                (pairs[pair].close, pairs[pair].inner) = (at, operand.last_operator);
                current = Some(Operand { outermost_pair: Some(pair), ..operand });
            }
            Some(mark) if strength(mark) == 0 => return Err((at, "an operator or ) must come here")),
            Some(_) => waiting.push((at, operand)),
            None => {}
        }
    }
    match unclosed.last() {
        Some(&pair) => Err((pairs[pair].open, "this ( is never closed")),
        None => Ok(pairs),
    }
}

const LENGTH: Limit = Limit::new("length", 17, 1..=255, 1..=250_000);

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = String;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "redundant-parens",
        judges: &["ZJSHOJ 1642"],
        aliases: &[],
        layout: "expression\n",
        limits: &[LENGTH],
        sample: Example { input: "((a*b)+c)/(d*(e/f))-(g)\n", output: "(a*b+c)/(d*e/f)-g\n" },
        counterexample: Example { input: "a-(b+c)\n", output: "a-b+c\n" },
        english: Text {
            title: "Redundant brackets",
            task: "Remove as many brackets as possible from an expression, without changing its value, and without \
                   moving or changing any letter or operator. Division is exact, and each occurrence of a letter is a \
                   separate variable, so nothing cancels.",
            input: "One line with no blanks: a well-formed expression of single lower-case letters, binary `+ - * /` and \
                    round brackets, nested to any depth. There are no unary signs.",
            output: "The expression that remains.",
            hints: [
                "For a pair of brackets, only the weakest operator inside and the operators beside it matter.",
                "Compare `a+(b-c)`, `a-(b-c)`, `a*(b/c)` and `a/(b*c)`. Work from the innermost pair outwards.",
            ],
            method: "Parse with a stack. An operand keeps one pair only if its last operator is weaker than the one that \
                     takes it, or equally strong and on the right of `-` or `/`. This takes O(length).",
            mistake: "Precedence alone cannot decide. Removing brackets whenever the operators are equally strong \
                      changes the value after `-` or `/`, and keeping them leaves `a+(b+c)` as it is.",
        },
        chinese: Text {
            title: "剔除多余括号",
            task: "从表达式中去掉尽量多的括号，要求不改变它的值，也不移动或改动任何字母和运算符。除法是精确除法；\
                   字母的每次出现都看作不同的变量，因此不会相互抵消。",
            input: "一行不含空格的合法表达式，由单个小写字母、二元运算符 `+ - * /` 和圆括号组成，嵌套深度不限，没有正负号。",
            output: "去掉多余括号后的表达式。",
            hints: [
                "对一对括号来说，只有里面优先级最低的运算符和它两旁的运算符起作用。",
                "比较 `a+(b-c)`、`a-(b-c)`、`a*(b/c)` 和 `a/(b*c)`。从最里层的括号向外处理。",
            ],
            method: "用栈分析表达式。只有当操作数内部最后计算的运算符比外部运算符的优先级低，或者二者同级且它位于 `-` 或 `/` \
                     的右侧时，才保留一对括号。时间复杂度 O(length)。",
            mistake: "只看优先级是不够的。同级时一律去掉括号，会改变 `-` 或 `/` 后面的值；同级时一律保留，又会留下 `a+(b+c)`。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: [
            "Keeping the parentheses around every right operand of equal precedence, even after a plus.",
            "右操作数优先级相同时一律保留括号，即使前面是加号。",
        ],
        example: Example { input: "a+(b+c)\n", output: "a+(b+c)\n" },
    }];

    const GENERATORS: &[Generator<String>] = &[
        ("random", |dice| expression(dice, b"+-*/", |dice, _| dice.one_in(2))),
        ("sums", |dice| expression(dice, b"+-", |dice, _| dice.one_in(2))),
        ("products", |dice| expression(dice, b"*/", |dice, _| dice.one_in(2))),
        ("deep", |dice| expression(dice, b"+-*/", |dice, is_closing| !is_closing && dice.one_in(2))),
        ("doubled", |dice| expression(dice, b"+-*/", |dice, _| !dice.one_in(5))),
        ("only-brackets", |dice| expression(dice, b"+", |_, _| true)),
    ];

    fn read(text: &mut Scanner) -> Result<String> {
        let marks = text.marks("the expression", "abcdefghijklmnopqrstuvwxyz+-*/()", LENGTH)?;
        let expression: String = marks.iter().copied().map(char::from).collect();
        parse(&expression).map_err(|(at, fault)| text.error_at(text.place() + at, fault))?;
        Ok(expression)
    }

    fn write_input(expression: &String, out: &mut Printer) {
        out.line(expression);
    }

    fn solve(expression: &String) -> Result<Solution> {
        solve(expression)
    }

    fn write(_: &String, solution: &Solution, out: &mut Printer) {
        out.line(&solution.expression);
    }

    fn explain(expression: &String, solution: &Solution, witness: &mut Witness) {
        witness
            .say("A pair stays if its inner operator is weaker than its outer one, or as strong and to the");
        witness.say("right of - or /. A pair that lacks either operator goes.");
        let operator = |at: Option<usize>| {
            at.map_or("none".into(), |at| format!("{} at {}", &expression[at..=at], at + 1))
        };
        let rows = solution.pairs.iter().map(|pair| {
            row![pair.open + 1, pair.close + 1, operator(pair.inner), operator(pair.outer), pair.is_kept]
        });
        witness.table("pairs", ["open", "close", "inner_operator", "outer_operator", "is_kept"], rows);
    }

    fn draw(expression: &String, solution: &Solution, canvas: &mut Canvas) {
        let pair_at = |at: usize| solution.pairs.iter().find(|pair| [pair.open, pair.close].contains(&at));
        let tone = |at: usize| {
            pair_at(at).map_or(Tone::Plain, |pair| if pair.is_kept { Tone::Marked } else { Tone::Faint })
        };
        canvas.sequence(
            "Marked parentheses stay, and grey ones go.",
            expression.char_indices().map(|(at, mark)| tone(at).on(mark)),
        );
        canvas.sequence("What is left.", solution.expression.chars().map(|mark| Tone::Plain.on(mark)));
    }
}

/// Writes a character at a time, and always leaves room to finish. `wants_bracket` is told whether it would close.
fn expression(dice: &mut Dice, operators: &[u8], wants_bracket: fn(&mut Dice, bool) -> bool) -> String {
    let length = dice.size(LENGTH);
    let (mut depth, mut has_operand, mut letters) = (0, false, (b'a'..=b'z').cycle());
    let marks = dice.list(length, |dice, at| {
        let has_room = at + depth + usize::from(!has_operand) + 2 <= length;
        let (is_bracket, operator) = (wants_bracket(dice, has_operand), dice.pick(operators));
        let mark = match has_operand {
            false if is_bracket && has_room => b'(',
            false => letters.next()?,
            true if depth > 0 && (is_bracket || !has_room) => b')',
            true if has_room => operator,
            true => return None,
        };
        depth = depth + usize::from(mark == b'(') - usize::from(mark == b')');
        has_operand = mark == b')' || mark.is_ascii_lowercase();
        Some(char::from(mark))
    });
    marks.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use dashu_ratio::RBig;

    use super::*;
    use crate::Size;
    use crate::testing::*;

    /// Splits at the last of the weakest operators. The letters' values are too far apart to cancel.
    fn value(text: &[u8]) -> RBig {
        let depths = text.iter().scan(0, |depth, &mark| {
            *depth += i32::from(mark == b'(') - i32::from(mark == b')');
            Some(*depth)
        });
        let outside: Vec<usize> = depths.enumerate().filter(|step| step.1 == 0).map(|step| step.0).collect();
        let split =
            [b"+-", b"*/"].iter().find_map(|kind| outside.iter().rfind(|&&at| kind.contains(&text[at])));
        match split.map(|&at| (value(&text[..at]), text[at], value(&text[at + 1..]))) {
            Some((left, b'+', right)) => left + right,
            Some((left, b'-', right)) => left - right,
            Some((left, b'*', right)) => left * right,
            Some((left, _, right)) => left / right,
            None if text.len() == 1 => RBig::from(7u64.pow(u32::from(text[0] - b'a') + 3) + 1),
            None => value(&text[1..text.len() - 1]),
        }
    }

    #[test]
    fn agrees_with_trying_every_set_of_pairs() {
        for_small_cases(&Judge, |text, Solution { expression, pairs }| {
            assert_eq!(pairs.len(), text.matches('(').count());
            let wanted = value(text.as_bytes());
            let mut same: Vec<String> = (0..1 << pairs.len())
                .map(|set| {
                    without(text, (0..pairs.len()).filter(|at| set >> at & 1 == 1).map(|at| &pairs[at]))
                })
                .filter(|shorter| value(shorter.as_bytes()) == wanted)
                .collect();
            same.retain(|shorter| shorter.len() <= expression.len());
            same.dedup();
            assert_eq!(same, [expression.as_str()]);
        });
    }

    #[test]
    fn faults_are_found_where_they_are() {
        let column = |text| solve(text).unwrap_err().place().unwrap().1;
        assert_eq!(
            ["", "-a", "a+", "ab", "a)", "a*(b", "()", "a(b)", "aé"].map(column),
            [1, 1, 3, 2, 2, 3, 2, 2, 2]
        );
    }

    fn by_precedence(text: &str, keeps: fn(&u8, &u8) -> bool) -> String {
        let strength = |at: usize| strength(text.as_bytes()[at]);
        let is_kept =
            |pair: &Pair| pair.inner.zip(pair.outer).is_some_and(|(a, b)| keeps(&strength(a), &strength(b)));
        without(text, parse(text).unwrap().iter().filter(|pair| !is_kept(pair)))
    }

    #[test]
    fn either_fixed_rule_for_ties_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |text| by_precedence(text, u8::lt));
        assert_named(&Judge, Some(0), Size::Judge, |text| by_precedence(text, u8::le));
        assert_eq!(["a+(b+c)", "a*(b/c)"].map(|text| solve(text).unwrap().expression), ["a+b+c", "a*b/c"]);
    }
}
