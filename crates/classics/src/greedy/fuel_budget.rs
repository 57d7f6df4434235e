//! Buy the fuel for a trip as cheaply as possible.
//!
//! A full tank covers a range R. The fuel for any point of the road must come from a station at
//! most R behind it, so it costs at least the lowest price among those. Paying exactly that is
//! possible: what the tank then holds is always meant for the next R of road, so it fits.
//!
//! ```text
//! price 3       5       2           R = 12 columns
//!       |-------|-------|------>
//! burns 333333333333555522222222
//! ```
//!
//! That is a minimum over a sliding window. Keep the stations in range in a queue of rising prices:
//! a new station pushes the dearer ones off the back, and the front leaves when it falls out of
//! range. This takes O(n) after sorting. It is the same plan as buying just enough to reach the
//! nearest cheaper station, and otherwise filling up and deciding again at the next one.
//!
//! All arithmetic is in integers, because a gap may equal R exactly.

use std::collections::VecDeque;

use dashu_ratio::RBig;

use crate::kit::*;
use crate::shared::decimal::{exact, rounded};

/// Every quantity of a trip is a whole number of ten-thousandths, so this stands for 1.
pub const UNIT: u64 = 10u64.pow(PLACES);
const PLACES: u32 = 4;

/// The cheapest plan, or why there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solution {
    /// The destination can be reached.
    #[non_exhaustive]
    Plan {
        /// In whole units of money, as a numerator and a denominator in lowest terms.
        cost: (Natural, Natural),
        /// The stops at which fuel is bought, in order.
        purchases: Vec<Purchase>,
    },
    /// The first stretch with no station that a full tank does not cover.
    #[non_exhaustive]
    Gap {
        /// The place where it begins.
        from: u64,
        /// The place where it ends.
        to: u64,
    },
}

/// Fuel is measured by the road that it covers, in units of 1 / [`UNIT`]², which keeps it whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Purchase {
    /// Its index among the stations.
    pub station: usize,
    /// The fuel in the tank on arrival.
    pub on_arrival: u64,
    /// The fuel that is bought.
    pub bought: u64,
}

/// Drives from 0 to `distance`, with an empty tank of `capacity` litres and `mileage` for each litre.
/// Each station is a place and a price, and one must stand at 0. No quantity may pass 10^9 × [`UNIT`].
///
/// ```
/// use tilewright_classics::greedy::fuel_budget::{Solution, UNIT, solve};
///
/// let stations = [(0, 3 * UNIT), (UNIT, UNIT)];
/// let Solution::Plan { cost, .. } = solve(3 * UNIT, 2 * UNIT, UNIT, &stations)? else { panic!() };
/// assert_eq!(cost, (5.into(), 1.into()));
/// assert!(matches!(solve(4 * UNIT, 2 * UNIT, UNIT, &stations)?, Solution::Gap { from: UNIT, .. }));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(distance: u64, capacity: u64, mileage: u64, stations: &[(u64, u64)]) -> Result<Solution> {
    let largest =
        stations.iter().map(|station| station.1).fold(distance.max(capacity).max(mileage), u64::max);
    Limit::between("a quantity", 0, QUANTITY.range(Rules::Ours).1 * UNIT as i64).check(largest)?;
    ensure!(stations.iter().all(|station| station.0 <= distance), "a station lies beyond the destination");
    ensure!(stations.iter().any(|station| station.0 == 0), "no station stands at the start");
    let range = capacity.saturating_mul(mileage).min(distance * UNIT);
    let mut road: Vec<Stop> = stations
        .iter()
        .enumerate()
        .map(|(station, &(place, price))| Stop { place: place * UNIT, price, station, bought: 0 })
        .collect();
    road.sort_unstable_by_key(|stop| (stop.place, stop.station));
    let mut in_range: VecDeque<usize> = VecDeque::new();
    for at in 0..road.len() {
        while in_range.back().is_some_and(|&last| road[last].price >= road[at].price) {
            in_range.pop_back();
        }
        in_range.push_back(at);
        let (mut reached, next) =
            (road[at].place, road.get(at + 1).map_or(distance * UNIT, |stop| stop.place));
        while reached < next {
            let Some(&cheapest) = in_range.front() else {
                return Ok(Solution::Gap { from: road[at].place / UNIT, to: next / UNIT });
            };
            let end = next.min(road[cheapest].place + range);
            road[cheapest].bought += end - reached;
            reached = end;
            if reached < next {
                in_range.pop_front();
            }
        }
    }
    Ok(plan(&road, mileage))
}

struct Stop {
    place: u64,
    price: u64,
    station: usize,
    bought: u64,
}

fn plan(road: &[Stop], mileage: u64) -> Solution {
    let (mut purchases, mut covered, mut paid) = (Vec::new(), 0, 0);
    for &Stop { place, price, station, bought } in road.iter().filter(|stop| stop.bought > 0) {
        purchases.push(Purchase { station, on_arrival: covered - place, bought });
        covered += bought;
        paid += u128::from(bought) * u128::from(price);
    }
    let (numerator, denominator) = money(paid, mileage).into_parts();
    Solution::Plan { cost: (Natural(numerator.into_parts().1), Natural(denominator)), purchases }
}

/// From fuel times price. With no mileage nothing is ever bought.
fn money(paid: u128, mileage: u64) -> RBig {
    RBig::from_parts(paid.into(), (u128::from(mileage.max(1)) * u128::from(UNIT * UNIT)).into())
}

impl Solution {
    fn cost(&self) -> Option<RBig> {
        let Self::Plan { cost, .. } = self else { return None };
        Some(RBig::from_parts(cost.0.0.clone().into(), cost.1.0.clone()))
    }
}

const COUNT: Limit = Limit::new("N", 4, 0..=6, 0..=1_000_000);
const QUANTITY: Limit = Limit::new("S, C, L, Dᵢ, Pᵢ", 9, 0..=500, 0..=1_000_000_000);
const NO_SOLUTION: &str = "No Solution";

pub(crate) struct Input {
    distance: u64,
    capacity: u64,
    mileage: u64,
    /// The first is the one at the start.
    stations: Vec<(u64, u64)>,
}

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Input;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "fuel-budget",
        judges: &["Luogu P1016"],
        aliases: &[],
        layout: "S C L P₀ N\nD₁ P₁\n…\nDₙ Pₙ\n",
        limits: &[COUNT, QUANTITY],
        sample: Example { input: "300 12.5 12 3 2\n100 5\n200 2.5\n", output: "79.17\n" },
        counterexample: Example { input: "3 2 1 1 2\n1 1\n2 2\n", output: "4.00\n" },
        english: Text {
            title: "Fuel budget",
            task: "Drive a distance S. The tank holds C litres and starts empty, and a litre covers a distance L. A litre \
                   costs P₀ at the start, and Pᵢ at a station Dᵢ from the start. Any amount may be bought. Spend as \
                   little as possible.",
            input: "`S C L P₀ N`, then N lines `Dᵢ Pᵢ` with Dᵢ ≤ S. All but N are decimals, with at most two places \
                    (ours: four). Stations may come in any order, share a place, or stand at 0 or S.",
            output: "The cost with exactly two decimals, or `No Solution`. The cost may be off by 0.005. \
                     S = 0 costs `0.00`, even if C or L is 0.",
            hints: [
                "For each stretch of the road, which station should its fuel come from?",
                "At a station, ask whether a cheaper one lies within a full tank's range. The two cases buy \
                 different amounts.",
            ],
            method: "Treat the destination as a free station. Buy just enough to reach the nearest cheaper station in \
                     range; if there is none, fill up and decide again at the next station. A queue of rising prices \
                     does this in O(N) after sorting. Use integers: in floating point, 2.1 − 1.4 exceeds 0.7.",
            mistake: "Filling up and then driving to the farthest station in range passes better ones on the way.",
        },
        chinese: Text {
            title: "旅行家的预算",
            task: "驾车行驶距离 S。油箱容量为 C 升，出发时是空的，每升油能行驶距离 L。起点的油价为每升 P₀，\
                   距起点 Dᵢ 的加油站油价为 Pᵢ，加油量不限于整数。求最少的花费。",
            input: "第一行 `S C L P₀ N`，接下来 N 行，每行 `Dᵢ Pᵢ`，Dᵢ ≤ S。除 N 外都是小数，至多两位（我们允许四位）。\
                    加油站可以无序、位置相同，也可以位于 0 或 S。",
            output: "最少花费，恰好保留两位小数；无法到达则输出 `No Solution`。与精确值相差不超过 0.005 即算正确。\
                     S = 0 时花费为 `0.00`，即使 C 或 L 为 0。",
            hints: [
                "每一段路上用的油，应该在哪个加油站买？",
                "在每个加油站，看加满油能到达的范围内有没有更便宜的站。两种情形买的油量不同。",
            ],
            method: "把终点看作免费的加油站。若续航范围内有更便宜的站，只加到恰好能开到其中最近的一个；否则加满，\
                     到下一站再作决定。排序后用单调队列可在 O(N) 内完成。请用整数运算：浮点数下 2.1 − 1.4 大于 0.7。",
            mistake: "加满后直接开到续航范围内最远的加油站，会错过途中更合算的站。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[
        Mistake {
            words: ["Filling the tank when the destination is in reach.", "终点已在范围内时仍把油箱加满。"],
            example: Example { input: "0 1 1 1 0\n", output: "1.00\n" },
        },
        Mistake {
            words: [
                "Heading for the cheapest station in reach, and not the first cheaper one.",
                "驶向范围内最便宜的加油站，而不是第一个更便宜的。",
            ],
            example: Example { input: "2 2 1 2 1\n1 1\n", output: "4.00\n" },
        },
        Mistake {
            words: [
                "Measuring gaps in floating point, so that one of exactly the range seems too long.",
                "用浮点数计算间距，恰好等于续航的间距被当成过长。",
            ],
            example: Example {
                input: "0.4 0.1 1 0.1 3\n0.1 0.1\n0.2 0.1\n0.3 0.1\n",
                output: "No Solution\n",
            },
        },
    ];

    const GENERATORS: &[Generator<Input>] = &[
        ("random", |dice| trip(dice, some_steps)),
        ("exact-range", |dice| trip(dice, |_, range| range)),
        ("no-solution", |dice| trip(dice, |dice, range| range + i64::from(dice.one_in(3)))),
        ("rising-prices", |dice| {
            let mut input = trip(dice, some_steps);
            let mut prices: Vec<u64> = input.stations.iter().map(|station| station.1).collect();
            prices.sort_unstable();
            input.stations.sort_unstable();
            input.stations.iter_mut().zip(prices).for_each(|(station, price)| station.1 = price);
            input
        }),
        ("zeros-and-extremes", |dice| {
            let (count, most) = (dice.size(COUNT), dice.range(QUANTITY).1 as u64 * UNIT);
            let draw = |dice: &mut Dice| dice.pick(&[0, UNIT, most, most - UNIT / 100]);
            let (distance, capacity, mileage) = (draw(dice), draw(dice), draw(dice));
            let mut stations = vec![(0, draw(dice))];
            stations.extend(dice.list(count, |dice, _| (draw(dice).min(distance), draw(dice))));
            Input { distance, capacity, mileage, stations }
        }),
    ];

    const CHECKER: Option<Checker<Input, Solution>> = Some(|_, solution, output| {
        let Some(cost) = solution.cost() else {
            let words = [output.word("the answer")?, output.word("the answer").unwrap_or_default()];
            insist!(
                output,
                words.join(" ") == NO_SOLUTION,
                ["the answer is {NO_SOLUTION}", "答案是 {NO_SOLUTION}"]
            );
            return Ok(());
        };
        insist!(
            output,
            output.peek() != "No",
            ["the trip can be made for {}", "花费 {} 就能到达"],
            rounded(&cost, 2)
        );
        near(output, "the cost", &cost, 2, 5_000_001)
    });

    fn read(text: &mut Scanner) -> Result<Input> {
        let places = if text.is_judge() { 2 } else { PLACES };
        let quantity = |text: &mut Scanner, name: &'static str| -> Result<u64> {
            let mut limit = QUANTITY;
            limit.name = name;
            Ok(text.decimal(limit, places)? as u64 * 10u64.pow(PLACES - places))
        };
        let (distance, capacity, mileage) =
            (quantity(text, "S")?, quantity(text, "C")?, quantity(text, "L")?);
        let mut stations = vec![(0, quantity(text, "P₀")?)];
        for _ in 0..text.integer::<usize>(COUNT)? {
            let place = quantity(text, "Dᵢ")?;
            text.require(place <= distance, "Dᵢ must be at most S")?;
            stations.push((place, quantity(text, "Pᵢ")?));
        }
        Ok(Input { distance, capacity, mileage, stations })
    }

    fn write_input(Input { distance, capacity, mileage, stations }: &Input, out: &mut Printer) {
        out.row(
            [*distance, *capacity, *mileage, stations[0].1, (stations.len() as u64 - 1) * UNIT].map(decimal),
        );
        stations[1..].iter().for_each(|&(place, price)| out.row([place, price].map(decimal)));
    }

    fn solve(input: &Input) -> Result<Solution> {
        solve(input.distance, input.capacity, input.mileage, &input.stations)
    }

    fn write(_: &Input, solution: &Solution, out: &mut Printer) {
        out.line(solution.cost().map_or(NO_SOLUTION.into(), |cost| rounded(&cost, 2)));
    }

    fn explain(input: &Input, solution: &Solution, witness: &mut Witness) {
        witness.fact("range", exact(i128::from(input.capacity) * i128::from(input.mileage), 2 * PLACES));
        match solution {
            Solution::Gap { from, to } => {
                witness.say(
                    "No station stands inside this gap, and it is longer than the range of a full tank.",
                );
                witness.fact("gap", vec![decimal(*from), decimal(*to)]);
            }
            Solution::Plan { purchases, .. } => {
                witness.say("Every stretch burns fuel from the cheapest station within range behind it.");
                witness.say("Station 0 is the start. Litres and costs are rounded.");
                let cost = |fuel: u64, price: u64| {
                    rounded(&money(u128::from(fuel) * u128::from(price), input.mileage), 4)
                };
                let rows = purchases.iter().map(|&Purchase { station, on_arrival, bought }| {
                    let (place, price) = input.stations[station];
                    let (had, litres) = (cost(on_arrival, UNIT), cost(bought, UNIT));
                    row![station, decimal(place), decimal(price), had, litres, cost(bought, price)]
                });
                let columns = ["station", "place", "price", "litres_on_arrival", "litres_bought", "cost"];
                witness.table("purchases", columns, rows);
                witness.fact("exact_cost", solution.cost().map(|cost| cost.to_string()));
            }
        }
    }

    fn rarity(input: &Input) -> Option<[&'static str; 2]> {
        (!input.stations.is_sorted_by_key(|station| station.0))
            .then_some(["The stations are not in order of distance.", "加油站没有按距离排序。"])
    }

    fn draw(input: &Input, solution: &Solution, canvas: &mut Canvas) {
        let (real, range) = (
            |units: u64| units as f64 / UNIT as f64,
            input.capacity as f64 * input.mileage as f64 / (UNIT as f64).powi(2),
        );
        let road = ("road".to_owned(), [0.0, real(input.distance)], Tone::Faint.on(""));
        match solution {
            Solution::Gap { from, to } => {
                let tank = ("a full tank".into(), [real(*from), real(*from) + range], Tone::Plain.on(""));
                let gap = ("no station".into(), [real(*from), real(*to)], Tone::Marked.on(""));
                canvas.intervals("A full tank does not cross the gap.", [road, gap, tank]);
            }
            Solution::Plan { purchases, .. } => {
                let stretches = purchases.iter().map(|&Purchase { station, on_arrival, bought }| {
                    let (place, price) = input.stations[station];
                    let ends =
                        [on_arrival, on_arrival + bought].map(|fuel| real(place) + real(fuel) / UNIT as f64);
                    (
                        format!("bought at {}", decimal(place)),
                        ends,
                        Tone::Marked.on(format!("price {}", decimal(price))),
                    )
                });
                canvas.intervals(
                    "The stretch of road that each purchase is burnt on.",
                    std::iter::once(road).chain(stretches),
                );
            }
        }
    }
}

fn decimal(quantity: u64) -> String {
    exact(quantity.into(), PLACES)
}

fn some_steps(dice: &mut Dice, range: i64) -> i64 {
    let share = dice.between(1, 3);
    dice.between(0, (range + share - 1) / share)
}

/// Lengths are multiples of one step. `gap` draws the steps between two stations, given those in the range.
fn trip(dice: &mut Dice, gap: fn(&mut Dice, i64) -> i64) -> Input {
    let (count, most) = (dice.size(COUNT), dice.range(QUANTITY).1 as u64 * UNIT);
    let finest = if dice.is_judge() { 2 } else { PLACES.into() };
    let step = UNIT / 10u64.pow(dice.between(0, finest) as u32);
    let longest = most.min(dice.whole_range(QUANTITY).1 as u64 * UNIT / (count as u64 + 1) - UNIT);
    let mileage = dice.between(1, 3);
    let capacity = dice.between(1, (longest / step) as i64 / mileage);
    let mut distance = 0;
    let mut stations = dice.list(count + 1, |dice, _| {
        let place = distance;
        distance += gap(dice, capacity * mileage) as u64 * step;
        (place, dice.between(1, (most / step) as i64) as u64 * step)
    });
    dice.shuffle(&mut stations[1..]);
    Input { distance, capacity: capacity as u64 * step, mileage: mileage as u64 * UNIT, stations }
}

#[cfg(test)]
mod tests;
