//! Turn one six-digit code into another with the fewest presses of six keys.
//!
//! A plain search has 6,000,000 states: a code and a cursor. But Up and Down commute with the other
//! four keys, as long as the digit is under the cursor at some time. So search over those four alone,
//! and keep only where each digit came from, where the cursor is, and which places are touched:
//! they hold a digit that has been under the cursor.
//!
//! ```text
//!  [a] b c d e f     Swap1     [f] b c d e a      a has been under the cursor,
//!   *                 -->       *          *      so place 6 is touched as well
//! ```
//!
//! There are 5,605 such states, whatever the codes. Each costs its presses, plus the difference
//! between every digit and the target's digit in its place; an untouched digit must match already.
//! The cheapest state gives the answer.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use crate::kit::*;

type Code = [u8; 6];

/// A key. Neither the cursor nor a digit wraps round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// Moves the cursor left.
    Left,
    /// Moves the cursor right.
    Right,
    /// Adds 1 to the digit under the cursor.
    Up,
    /// Takes 1 from it.
    Down,
    /// Exchanges it with the first digit.
    Swap0,
    /// Exchanges it with the last digit.
    Swap1,
}

/// A key, and what the screen shows after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Press {
    /// The key.
    pub key: Key,
    /// The digits.
    pub code: [u8; 6],
    /// The place of the cursor.
    pub cursor: usize,
}

/// The fewest presses that turn one code into another. The cursor starts on the first digit.
///
/// ```
/// use tilewright_classics::search::clever_typist::{Key, solve};
///
/// let presses = solve([0; 6], [0, 0, 0, 0, 0, 1])?;
/// assert!(presses.iter().map(|press| press.key).eq([Key::Up, Key::Swap1]));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(start: [u8; 6], target: [u8; 6]) -> Result<Vec<Press>> {
    static TABLE: LazyLock<Vec<Reached>> = LazyLock::new(|| explore(State::after));
    start.iter().chain(&target).try_for_each(|&digit| DIGIT.check(digit))?;
    let costs = TABLE.iter().filter_map(|reached| Some((reached.cost(start, target)?, reached)));
    let (_, best) = costs.min_by_key(|&(cost, _)| cost).expect("some state touches every place");
    // The digits are known by the places that they came from.
    let (mut digits, mut wanted) = (start, start);
    (0..6).for_each(|place| wanted[best.state.origins[place]] = target[place]);
    let (mut state, mut keys, mut presses) = (State::START, best.keys.iter(), Vec::new());
    loop {
        let under = state.origins[state.cursor];
        let key = if digits[under] < wanted[under] {
            digits[under] += 1;
            Key::Up
        } else if digits[under] > wanted[under] {
            digits[under] -= 1;
            Key::Down
        } else {
            let Some(&key) = keys.next() else { return Ok(presses) };
            state = state.after(key);
            key
        };
        presses.push(Press { key, code: state.origins.map(|origin| digits[origin]), cursor: state.cursor });
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    origins: [usize; 6],
    cursor: usize,
    is_touched: [bool; 6],
}

impl State {
    const START: Self = Self {
        origins: [0, 1, 2, 3, 4, 5],
        cursor: 0,
        is_touched: [true, false, false, false, false, false],
    };

    fn after(mut self, key: Key) -> Self {
        match key {
            Key::Left => self.cursor = self.cursor.saturating_sub(1),
            Key::Right => self.cursor = (self.cursor + 1).min(5),
            Key::Swap0 => self.origins.swap(self.cursor, 0),
            Key::Swap1 => self.origins.swap(self.cursor, 5),
            Key::Up | Key::Down => {}
        }
        self.is_touched[self.cursor] = true;
        self.is_touched[5] |= key == Key::Swap1;
        self
    }
}

struct Reached {
    state: State,
    keys: Vec<Key>,
}

impl Reached {
    fn cost(&self, start: Code, target: Code) -> Option<usize> {
        (0..6).try_fold(self.keys.len(), |cost, place| {
            let difference = start[self.state.origins[place]].abs_diff(target[place]);
            (difference == 0 || self.state.is_touched[place]).then_some(cost + usize::from(difference))
        })
    }
}

fn explore(after: fn(State, Key) -> State) -> Vec<Reached> {
    let mut table = vec![Reached { state: State::START, keys: Vec::new() }];
    let (mut seen, mut next) = (FxHashSet::from_iter([State::START]), 0);
    while next < table.len() {
        for key in [Key::Left, Key::Right, Key::Swap0, Key::Swap1] {
            let state = after(table[next].state, key);
            if seen.insert(state) {
                table.push(Reached { state, keys: [&table[next].keys[..], &[key]].concat() });
            }
        }
        next += 1;
    }
    table
}

fn word(code: Code) -> String {
    code.map(|digit| digit.to_string()).concat()
}

const DIGIT: Limit = Limit::new("aᵢ, bᵢ", 2, 0..=9, 0..=9);

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = [Code; 2];
    type Answer = Vec<Press>;

    const ABOUT: About = About {
        slug: "clever-typist",
        judges: &["Luogu P1949"],
        aliases: &[],
        layout: "a b\n",
        limits: &[DIGIT],
        sample: Example { input: "120009 920003\n", output: "3\n" },
        counterexample: Example { input: "000000 000001\n", output: "6\n" },
        english: Text {
            title: "The clever typist",
            task: "Turn one six-digit code into another with the fewest key presses. The cursor starts on place 1 and may end \
                   anywhere. Left and Right move it, Up and Down change the digit under it by 1, and Swap0 and Swap1 exchange \
                   that digit with the one in place 1 or place 6. Neither the cursor nor a digit wraps round.",
            input: "Two words of six digits: the start a and the target b. They may begin with 0.",
            output: "The number of presses, which is 0 for equal codes.",
            hints: [
                "The code and the cursor make a state, and every key costs 1.",
                "Up and Down can be pressed whenever the cursor is on a digit. Need they be part of the search?",
            ],
            method: "Search only the moves and swaps, over the arrangement, the cursor and the places touched: 5,605 states in \
                     place of 6,000,000. To each add the differences of the digits; an untouched digit must match already.",
            mistake: "Letting only the places that the cursor has visited change. Swap1 carries a digit from under the cursor \
                      to place 6, so it must mark that place too.",
        },
        chinese: Text {
            title: "聪明的打字员",
            task: "用最少的按键把一个六位密码变成另一个。光标起初在第 1 位，最后位置不限。Left、Right 移动光标，Up、Down 把光标处的数字加 1、减 1，\
                   Swap0、Swap1 把它与第 1 位、第 6 位交换。光标和数字都不会循环。",
            input: "两个六位数字串：初始密码 a 和目标密码 b，可以有前导 0。",
            output: "最少按键次数；两个密码相同时为 0。",
            hints: [
                "密码和光标合起来是一个状态，每次按键的代价都是 1。",
                "只要光标经过某个数字，就可以对它按 Up 和 Down。它们需要参与搜索吗？",
            ],
            method: "只搜索移动和交换，状态是排列、光标位置和已触及的位置，共 5,605 个，而不是 6,000,000 个。再加上各位数字之差；未触及的数字必须本来就相同。",
            mistake: "只允许修改光标到过的位置。Swap1 会把光标处的数字送到第 6 位，所以也要把第 6 位标记为已触及。",
        },
    };

    const GENERATORS: &[Generator<[Code; 2]>] = &[
        ("random", |dice| [random(dice), random(dice)]),
        ("rearranged", |dice| {
            let mut codes = [random(dice); 2];
            dice.shuffle(&mut codes[1]);
            codes
        }),
        ("one-digit", |dice| {
            let mut codes = [random(dice); 2];
            codes[1][5 - dice.below(6)] = dice.value(DIGIT) as u8;
            codes
        }),
        ("far-apart", |dice| {
            let (most, start) = (dice.range(DIGIT).1 as u8, random(dice).map(|digit| digit % 2));
            [start, start.map(|digit| most - digit)]
        }),
    ];

    fn read(text: &mut Scanner) -> Result<[Code; 2]> {
        let mut code = |name| {
            let digits = text.marks(name, "0123456789", Limit::between("its length", 6, 6))?;
            Ok::<Code, Error>(std::array::from_fn(|place| digits[place] - b'0'))
        };
        Ok([code("the start")?, code("the target")?])
    }

    fn write_input(codes: &[Code; 2], out: &mut Printer) {
        out.row(codes.map(word));
    }

    fn solve(&[start, target]: &[Code; 2]) -> Result<Vec<Press>> {
        solve(start, target)
    }

    fn write(_: &[Code; 2], presses: &Vec<Press>, out: &mut Printer) {
        out.line(presses.len());
    }

    fn explain(codes: &[Code; 2], presses: &Vec<Press>, witness: &mut Witness) {
        witness.say(format!(
            "Begin with {} and the cursor on place 1. Each row shows the screen after its key.",
            word(codes[0])
        ));
        let rows =
            presses.iter().map(|press| row![format!("{:?}", press.key), word(press.code), press.cursor + 1]);
        witness.table("presses", ["key", "code", "cursor"], rows);
    }

    fn draw(codes: &[Code; 2], presses: &Vec<Press>, canvas: &mut Canvas) {
        let screens = std::iter::once(("start".into(), codes[0], 0))
            .chain(presses.iter().map(|press| (format!("{:?}", press.key), press.code, press.cursor)));
        let rows = screens.map(|(key, code, cursor)| {
            (key, (0..code.len()).map(move |at| Tone::marked_if(at == cursor).on(code[at])))
        });
        canvas.grid("The screen after each key. The cursor is marked.", rows);
    }
}

fn random(dice: &mut Dice) -> Code {
    std::array::from_fn(|_| dice.value(DIGIT) as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    fn pressed((mut code, cursor): (Code, usize), key: Key, base: u8) -> (Code, usize) {
        match key {
            Key::Left => return (code, cursor.max(1) - 1),
            Key::Right => return (code, cursor.min(4) + 1),
            Key::Up => code[cursor] = (code[cursor] + 1).min(base - 1),
            Key::Down => code[cursor] = code[cursor].max(1) - 1,
            Key::Swap0 => code.swap(0, cursor),
            Key::Swap1 => code.swap(5, cursor),
        }
        (code, cursor)
    }

    /// Over codes and cursors. No digit gains by passing the largest that the codes have.
    fn plain_search([start, target]: [Code; 2]) -> usize {
        let base = start.into_iter().chain(target).max().unwrap() + 1;
        let (mut level, mut seen, mut presses) =
            (vec![(start, 0)], vec![false; 6 * usize::from(base).pow(6)], 0);
        while level.iter().all(|screen| screen.0 != target) {
            let keys = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Swap0, Key::Swap1];
            let next = level.iter().flat_map(|&screen| keys.map(|key| pressed(screen, key, base)));
            let index = |(code, cursor): (Code, usize)| {
                code.iter().fold(cursor, |at, &digit| at * usize::from(base) + usize::from(digit))
            };
            level = next.filter(|&screen| !std::mem::replace(&mut seen[index(screen)], true)).collect();
            presses += 1;
        }
        presses
    }

    #[test]
    fn agrees_with_the_plain_search() {
        for_small_cases(&Judge, |&codes, presses| {
            assert_eq!(presses.len(), plain_search(codes));
            let end = presses.iter().fold((codes[0], 0), |screen, press| {
                assert_eq!(pressed(screen, press.key, 10), (press.code, press.cursor));
                (press.code, press.cursor)
            });
            assert_eq!(end.0, codes[1]);
        });
        let codes = [[0, 0, 0, 1, 5, 9], [0, 0, 0, 5, 1, 9]];
        assert_eq!(solve(codes[0], codes[1]).unwrap().len(), plain_search(codes));
    }

    #[test]
    fn not_marking_the_last_place_is_caught() {
        let table = explore(|state, key| {
            let mut next = state.after(key);
            next.is_touched[5] = state.is_touched[5] || next.cursor == 5;
            next
        });
        assert_eq!((explore(State::after).len(), table.len()), (5_605, 8_486));
        assert_common_mistake(&Judge, Size::Judge, |&[start, target]| {
            table.iter().filter_map(|reached| reached.cost(start, target)).min().unwrap().to_string()
        });
    }
}
