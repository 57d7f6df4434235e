//! Count the binary words in which no block comes three times in a row.
//!
//! Every beginning of such a word is one too, so grow the words letter by letter. A new cube must
//! end at the new letter. For each block length p, keep a streak: how many letters in a row, up to
//! the last, equal the letter p places before them. A cube is a streak of 2p.
//!
//! ```text
//! 1 1 0 1 0 1 0      p = 2: the last four letters each repeat the one
//!       ^ ^ ^ ^      two places back, so 10 10 10 is a cube
//! ```
//!
//! The streaks are the bytes of one 128-bit number, so a few operations update and test them all.
//! Exchanging 0 and 1 pairs the words, so count those that begin with 0 and double; only the empty
//! word is its own partner. There are about 1.46ⁿ words, and each takes O(1).

use crate::kit::*;

/// The cube-free words of one length.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How many there are.
    pub count: u64,
    /// The count for every length from 0 up to that one.
    pub count_by_length: Vec<u64>,
    /// The first five in dictionary order, or all if there are fewer.
    pub first: Vec<String>,
}

/// Counts the words of a length from 0 to 44.
///
/// ```
/// let solution = tilewright_classics::search::cube_free::solve(3)?;
/// assert_eq!((solution.count, &solution.first[0][..]), (6, "001"));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(length: usize) -> Result<Solution> {
    LENGTH.check(length)?;
    let mut count_by_length = vec![0; length + 1];
    count_by_length[0] = 1;
    if length > 0 {
        words(Word::default().with(0), length).for_each(|word| count_by_length[word.length] += 2);
    }
    let spell = |word: Word| {
        (0..length).rev().map(|at| if word.letters >> at & 1 == 0 { '0' } else { '1' }).collect()
    };
    let first =
        words(Word::default(), length).filter(|word| word.length == length).take(5).map(spell).collect();
    Ok(Solution { count: count_by_length[length], count_by_length, first })
}

const EACH_BYTE: u128 = u128::MAX / 255;
/// Byte p − 1 holds 128 − 2p, so that adding a streak of 2p sets its top bit.
const HEADROOM: u128 =
    u128::from_le_bytes([126, 124, 122, 120, 118, 116, 114, 112, 110, 108, 106, 104, 102, 100, 98, 96]);

#[derive(Clone, Copy, Default)]
struct Word {
    /// For either letter, byte p − 1 is all ones if the p-th letter from the end is that letter.
    is_letter: [u128; 2],
    streaks: u128,
    letters: u64,
    length: usize,
}

impl Word {
    #[inline]
    fn with(self, letter: usize) -> Self {
        let mut is_letter = [self.is_letter[0] << 8, self.is_letter[1] << 8];
        is_letter[letter] |= 255;
        let streaks = (self.streaks + EACH_BYTE) & self.is_letter[letter];
        Self { is_letter, streaks, letters: self.letters << 1 | letter as u64, length: self.length + 1 }
    }

    #[inline]
    fn ends_in_a_cube(self) -> bool {
        (self.streaks + HEADROOM) & (128 * EACH_BYTE) != 0
    }
}

/// A word and its cube-free continuations up to a length, in dictionary order.
fn words(start: Word, longest: usize) -> impl Iterator<Item = Word> {
    let (mut stack, mut height) = (vec![start; longest + 2], 1usize);
    std::iter::from_fn(move || {
        height = height.checked_sub(1)?;
        let word = stack[height];
        let mut push = |longer: Word| {
            // Arithmetic in place of a branch, which would be unpredictable.
            stack[height] = longer;
            height += usize::from(!longer.ends_in_a_cube() & (longer.length <= longest));
        };
        push(word.with(1));
        push(word.with(0));
        Some(word)
    })
}

const LENGTH: Limit = Limit::new("n", 12, 0..=30, 0..=44);

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = usize;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "cube-free",
        judges: &["Codevs 1065"],
        aliases: &[],
        layout: "n\n",
        limits: &[LENGTH],
        sample: Example { input: "4\n", output: "10\n" },
        counterexample: Example { input: "6\n", output: "26\n" },
        english: Text {
            title: "Cube-free words",
            task: "Count the words of n letters, each 0 or 1, in which no block comes three times in a row. Neither `000` nor \
                   `010101` may appear, for example.",
            input: "n.",
            output: "The number of words. Our rule: `1` for n = 0, the empty word.",
            hints: [
                "If a word is bad, so is every word that starts with it.",
                "When you add a letter to a good word, where must a new triple block end?",
            ],
            method: "Grow the word depth-first, and test only the blocks that end at the new letter, with bit operations. Fix \
                     the first letter and double the count. The search meets about 1.46^n words.",
            mistake: "Forbidding only `000` and `111`, which first goes wrong at n = 6. Also, the count for n = 0 must not be doubled.",
        },
        chinese: Text {
            title: "01序列",
            task: "统计长度为 n、且没有任何非空子串连续出现三次的 01 串。例如 `000` 和 `010101` 都不允许出现。",
            input: "一个整数 n。",
            output: "这样的串的个数。本项目约定：n = 0 时输出 `1`，即空串。",
            hints: [
                "如果一个串不合法，以它开头的串都不合法。",
                "在合法的串后面添一位，新出现的三连重复一定在哪里结束？",
            ],
            method: "深度优先地逐位加长，用位运算只检查以新字符结尾的子串。固定第一位，再把结果乘 2。约访问 1.46^n 个串。",
            mistake: "只禁止 `000` 和 `111`，从 n = 6 起就会出错。另外，n = 0 时不能乘 2。",
        },
    };

    const GENERATORS: &[Generator<usize>] = &[
        ("long-blocks", |dice| dice.size(LENGTH.at_least(6))),
        ("any-length", |dice| dice.value(LENGTH.at_least(1)) as usize),
        ("shortest", |dice| dice.between(dice.is_judge().into(), 3) as usize),
    ];

    fn read(text: &mut Scanner) -> Result<usize> {
        text.integer(LENGTH)
    }

    fn write_input(length: &usize, out: &mut Printer) {
        out.line(length);
    }

    fn solve(length: &usize) -> Result<Solution> {
        solve(*length)
    }

    fn write(_: &usize, solution: &Solution, out: &mut Printer) {
        out.line(solution.count);
    }

    fn explain(_: &usize, solution: &Solution, witness: &mut Witness) {
        witness.say("Each word is a word of the length before, and one more letter. Compare your counts from the top.");
        let rows =
            solution.count_by_length.iter().enumerate().map(|(length, &count)| row![length, count as usize]);
        witness.table("counts", ["length", "words"], rows);
        witness.fact("first_words", solution.first.clone());
    }

    fn draw(_: &usize, solution: &Solution, canvas: &mut Canvas) {
        let bars = solution
            .count_by_length
            .iter()
            .enumerate()
            .map(|(length, &count)| (length, count as f64, Tone::Plain.on(count)));
        canvas.bars("The words of each length.", bars);
        let rows = solution
            .first
            .iter()
            .map(|word| ("", word.chars().map(|letter| Tone::Group(letter as usize % 2).on(letter))));
        canvas.grid("The first words. No block comes three times running.", rows);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    fn every_word(length: usize, longest_block: usize) -> Vec<String> {
        let all = (1 << length..2 << length).map(|bits: u32| format!("{bits:b}")[1..].to_owned());
        let has_cube = |word: &str, block: usize| {
            word.as_bytes().windows(3 * block).any(|part| part == part[..block].repeat(3))
        };
        all.filter(|word| !(1..=longest_block).any(|block| has_cube(word, block))).collect()
    }

    #[test]
    fn agrees_with_testing_every_word() {
        let known: Vec<_> = (0..=12).map(|length| every_word(length, length)).collect();
        for_small_cases(&Judge, |&length, solution| {
            assert_eq!(solution.count, known[length].len() as u64);
            assert!(
                solution
                    .count_by_length
                    .iter()
                    .copied()
                    .eq(known[..=length].iter().map(|words| words.len() as u64))
            );
            assert!(solution.first.iter().eq(known[length].iter().take(5)));
        });
    }

    #[test]
    fn agrees_with_the_known_count_at_40() {
        assert_eq!(solve(40).unwrap().count, 9_992_596);
    }

    #[test]
    fn single_letters_only_and_doubling_the_empty_word_are_caught() {
        assert_common_mistake(&Judge, Size::Judge, |&length| every_word(length, 1).len().to_string());
        assert_caught(&Judge, Size::Max, |&length| solve(length).unwrap().count.max(2).to_string());
    }
}
