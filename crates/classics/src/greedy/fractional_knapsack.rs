//! Fill a bag with divisible goods, dearest first.
//!
//! Suppose that a load holds some of a cheaper item while a dearer one, by value for each unit of
//! weight, is not used up. Swapping equal weights of the two loses nothing. So some best load takes
//! whole items in falling order of that ratio, and splits at most the one that no longer fits.
//!
//! Ratios are compared by cross-multiplying, which is exact. Sorting takes O(n log n).

use dashu_ratio::RBig;

use crate::kit::*;
use crate::shared::decimal::rounded;

/// The best load.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Its value, as a numerator and a denominator in lowest terms.
    pub value: (Natural, Natural),
    /// For each item, the weight that is taken.
    pub taken: Vec<u64>,
    /// The one item of which only a part is taken.
    pub split: Option<usize>,
}

/// Each item is a weight, which must not be 0, and a value.
///
/// ```
/// let solution = tilewright_classics::greedy::fractional_knapsack::solve(&[(4, 2), (2, 5)], 3)?;
/// assert_eq!(solution.value, (11.into(), 2.into()));
/// assert_eq!((solution.taken, solution.split), (vec![1, 2], Some(0)));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(items: &[(u64, u64)], capacity: u64) -> Result<Solution> {
    ensure!(items.iter().all(|item| item.0 > 0), "an item has no weight");
    let cross = |a: usize, b: usize| u128::from(items[a].1) * u128::from(items[b].0);
    let mut order: Vec<usize> = (0..items.len()).collect();
    order.sort_by(|&a, &b| cross(b, a).cmp(&cross(a, b)));
    let (mut room, mut whole, mut part) = (capacity, 0u128, RBig::ZERO);
    let (mut taken, mut split) = (vec![0; items.len()], None);
    for item in order {
        let (weight, value) = items[item];
        taken[item] = weight.min(room);
        if weight <= room {
            whole += u128::from(value);
        } else if room > 0 {
            (part, split) =
                (RBig::from_parts((u128::from(value) * u128::from(room)).into(), weight.into()), Some(item));
        }
        room -= taken[item];
    }
    let (numerator, denominator) = (part + RBig::from(whole)).into_parts();
    Ok(Solution { value: (Natural(numerator.into_parts().1), Natural(denominator)), taken, split })
}

impl Solution {
    fn exact(&self) -> RBig {
        RBig::from_parts(self.value.0.0.clone().into(), self.value.1.0.clone())
    }
}

const COUNT: Limit = Limit::new("N", 4, 1..=100, 1..=100_000);
const CAPACITY: Limit = Limit::new("T", 15, 1..=1_000, 0..=10i64.pow(18));
const WEIGHT: Limit = Limit::new("wᵢ", 8, 1..=100, 1..=10i64.pow(15));
const VALUE: Limit = Limit::new("vᵢ", 9, 1..=100, 1..=10i64.pow(15));

pub(crate) struct Input {
    items: Vec<(u64, u64)>,
    capacity: u64,
}

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Input;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "fractional-knapsack",
        judges: &["Luogu P2240"],
        aliases: &["部分背包问题"],
        layout: "N T\nw₁ v₁\n…\nwₙ vₙ\n",
        limits: &[COUNT, CAPACITY, WEIGHT, VALUE],
        sample: Example { input: "3 7\n4 10\n3 4\n2 9\n", output: "20.33\n" },
        counterexample: Example { input: "1 5\n2 3\n", output: "7.50\n" },
        english: Text {
            title: "Fractional knapsack",
            task: "A bag holds a weight of T. Item i weighs wᵢ and is worth vᵢ, and any fraction of it may be taken for \
                   that fraction of its value. Carry as much value as possible.",
            input: "`N T`, then N lines `wᵢ vᵢ`. All are integers.",
            output: "The value, with exactly two decimals. It may be off by 0.005.",
            hints: [
                "If the bag held only a tiny weight, what would you put in it?",
                "Compare items by what a unit of their weight is worth.",
            ],
            method: "Take items by falling value for each unit of weight, until the bag is full or the items run out. \
                     Compare ratios by cross-multiplying. This takes O(N log N).",
            mistake: "Filling the rest of the bag from the last item reached goes wrong when the bag is larger than all \
                      the items together.",
        },
        chinese: Text {
            title: "背包问题",
            task: "背包的承重为 T。第 i 件物品重 wᵢ、价值 vᵢ，可以只取任意一部分，并得到相应比例的价值。求能带走的最大价值。",
            input: "第一行 `N T`，接下来 N 行，每行 `wᵢ vᵢ`。均为整数。",
            output: "最大价值，恰好保留两位小数。与精确值相差不超过 0.005 即算正确。",
            hints: ["如果背包只能装一点点，你会装什么？", "按单位重量的价值比较各件物品。"],
            method: "按单位重量的价值从高到低取物品，直到背包装满或物品取完。用交叉相乘比较比值。时间复杂度 O(N log N)。",
            mistake: "总是用最后取到的物品填满剩余容量；当背包比所有物品加起来还大时就会出错。",
        },
    };

    const GENERATORS: &[Generator<Input>] = &[
        ("random", |dice| Input { items: items(dice, Dice::value), capacity: dice.value(CAPACITY) as u64 }),
        ("roomy-bag", |dice| Input {
            items: items(dice, |dice, _| dice.between(1, 9)),
            capacity: dice.extreme(CAPACITY, 50) as u64,
        }),
        ("close-ratios", |dice| {
            let items = items(dice, |dice, limit| dice.extreme(limit, 4));
            let half = items.iter().map(|item| u128::from(item.0)).sum::<u128>() / 2;
            Input { items, capacity: half.clamp(1, dice.whole_range(CAPACITY).1 as u128) as u64 }
        }),
    ];

    const CHECKER: Option<Checker<Input, Solution>> =
        Some(|_, solution, output| near(output, "the value", &solution.exact(), 2, 5_000_001));

    fn read(text: &mut Scanner) -> Result<Input> {
        let (count, capacity) = (text.integer(COUNT)?, text.integer(CAPACITY)?);
        let items = text.list(count, |text| Ok((text.integer(WEIGHT)?, text.integer(VALUE)?)))?;
        Ok(Input { items, capacity })
    }

    fn write_input(input: &Input, out: &mut Printer) {
        out.row([input.items.len() as u64, input.capacity]);
        input.items.iter().for_each(|&(weight, value)| out.row([weight, value]));
    }

    fn solve(input: &Input) -> Result<Solution> {
        solve(&input.items, input.capacity)
    }

    fn write(_: &Input, solution: &Solution, out: &mut Printer) {
        out.line(rounded(&solution.exact(), 2));
    }

    fn explain(input: &Input, solution: &Solution, witness: &mut Witness) {
        witness.say("Nothing that is left behind is worth more for its weight than anything taken.");
        let rows = input.items.iter().zip(&solution.taken).enumerate();
        witness.table(
            "items",
            ["item", "weight", "value", "taken"],
            rows.map(|(at, (item, &taken))| row![at + 1, item.0, item.1, taken]),
        );
        witness.fact("split_item", solution.split.map(|item| item + 1));
        witness.fact("exact_value", solution.exact().to_string());
    }

    fn draw(input: &Input, solution: &Solution, canvas: &mut Canvas) {
        let bars =
            input.items.iter().zip(&solution.taken).zip(1..).map(|((&(weight, value), &taken), item)| {
                (
                    item,
                    value as f64 / weight as f64,
                    Tone::marked_if(taken > 0).on(format!("{taken}/{weight}")),
                )
            });
        canvas.bars(
            "What a unit of each item is worth, and how much of it is taken. The tallest go first.",
            bars,
        );
    }
}

fn items(dice: &mut Dice, draw: fn(&mut Dice, Limit) -> i64) -> Vec<(u64, u64)> {
    let count = dice.size(COUNT);
    dice.list(count, |dice, _| (draw(dice, WEIGHT) as u64, draw(dice, VALUE) as u64))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    fn worth((weight, value): (u64, u64), taken: u64) -> RBig {
        RBig::from_parts((u128::from(value) * u128::from(taken)).into(), weight.into())
    }

    /// A corner of the feasible region is a set of whole items and a part of one more.
    #[test]
    fn agrees_with_trying_every_corner() {
        for_small_cases(&Judge, |Input { items, capacity }, solution| {
            let mut best = RBig::ZERO;
            for (set, extra) in
                (0..1 << items.len()).flat_map(|set| (0..items.len()).map(move |extra| (set, extra)))
            {
                let whole = (0..items.len())
                    .filter(|&item| set >> item & 1 == 1 && item != extra)
                    .map(|item| items[item]);
                if let Some(room) = capacity.checked_sub(whole.clone().map(|item| item.0).sum()) {
                    best = best.max(
                        RBig::from(whole.map(|item| item.1).sum::<u64>())
                            + worth(items[extra], room.min(items[extra].0)),
                    );
                }
            }
            assert_eq!(solution.exact(), best);
            let load = items.iter().zip(&solution.taken);
            assert_eq!(load.clone().fold(RBig::ZERO, |sum, (&item, &taken)| sum + worth(item, taken)), best);
            assert!(
                solution.taken.iter().sum::<u64>() <= *capacity
                    && load.clone().all(|(item, &taken)| taken <= item.0)
            );
            assert_eq!(solution.split, load.clone().position(|(item, &taken)| 0 < taken && taken < item.0));
        });
    }

    #[test]
    fn an_exact_half_may_round_either_way() {
        let accepts = |output| verdict(&Judge, "1 1 8 1", output) == Verdict::Accepted;
        assert_eq!(
            ["0.13", "0.12", "0.125", "0.14", "1.25e-1"].map(accepts),
            [true, true, false, false, false]
        );
    }

    #[test]
    fn overfilling_from_the_last_item_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |input| {
            let solution = Judge::solve(input).unwrap();
            let cheapest = input.items.iter().min_by_key(|&&item| worth(item, 1)).unwrap();
            rounded(
                &(solution.exact() + worth(*cheapest, input.capacity - solution.taken.iter().sum::<u64>())),
                2,
            )
        });
    }
}
