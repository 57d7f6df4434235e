//! Find the cheapest trip between two cities, by Dijkstra's method on their airports.
//!
//! Of three corners of a rectangle, one has the right angle: its vectors to the other two have a dot
//! product of 0. The fourth corner lies opposite it.
//!
//! ```text
//! q ----- ?
//! |       |      ? = q + r − p
//! p ----- r
//! ```
//!
//! Any two airports are joined, by train or by air. No leg has a negative cost, so the cheapest
//! airport that is not yet settled cannot be reached more cheaply through another: settle it, and
//! offer its legs to the rest. All four airports of the first city start at 0. In a complete graph
//! a plain array beats a heap: O(S²) time, and O(S) memory.
//!
//! The route is chosen in floating point. Its cost is then added up to 40 decimals for printing,
//! since a sum of square roots can lie closer to a rounding boundary than a float can tell.

use dashu_int::UBig;
use dashu_ratio::RBig;

use crate::kit::*;
use crate::shared::decimal::rounded;

/// An x and a y.
pub type Point = (i32, i32);
/// Three corners of a rectangle in any order, and the price of the train for each unit of distance.
pub type City = ([Point; 3], u32);

/// The cheapest trip.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// What all the legs cost.
    pub cost: f64,
    /// For each city, the corner that was not given.
    pub fourth_corners: Vec<Point>,
    /// In travelling order.
    pub legs: Vec<Leg>,
}

/// A ride by train if both ends are in one city, and otherwise a flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Leg {
    /// A city, and the airport in it where the leg begins.
    pub from: (usize, Point),
    /// The same, where it ends.
    pub to: (usize, Point),
    /// For each unit of distance.
    pub price: u32,
}

impl Leg {
    /// In a straight line.
    pub fn length(&self) -> f64 {
        self.squared_length().sqrt()
    }

    /// The length times the price.
    pub fn cost(&self) -> f64 {
        self.length() * f64::from(self.price)
    }

    fn squared_length(&self) -> f64 {
        let ((_, from), (_, to)) = (self.from, self.to);
        let (x, y) = (f64::from(from.0) - f64::from(to.0), f64::from(from.1) - f64::from(to.1));
        x * x + y * y
    }
}

/// For up to 1,000 cities. Coordinates and prices are from 1 to 10,000.
///
/// ```
/// let cities = [([(1, 1), (1, 2), (2, 1)], 5), ([(5, 6), (5, 7), (6, 6)], 5)];
/// let solution = tilewright_classics::graphs::car_route::solve(&cities, 2, 0, 1)?;
/// assert_eq!((solution.cost, solution.fourth_corners), (10.0, vec![(2, 2), (6, 7)]));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(cities: &[City], air_price: u32, from: usize, to: usize) -> Result<Solution> {
    CITIES.check(cities.len())?;
    PRICE.check(air_price)?;
    ensure!(from.max(to) < cities.len(), "there is no city {}", from.max(to));
    let mut fourth_corners = Vec::new();
    for &(corners, price) in cities {
        PRICE.check(price)?;
        corners.iter().try_for_each(|&(x, y)| COORDINATE.check(x).and(COORDINATE.check(y)))?;
        fourth_corners.push(fourth_corner(corners).ok_or_else(|| Error::input(NO_RECTANGLE))?);
    }
    Ok(cheapest(cities, fourth_corners, air_price, from, to))
}

const NO_RECTANGLE: &str = "these are not three corners of a rectangle";

fn fourth_corner([a, b, c]: [Point; 3]) -> Option<Point> {
    let is_right = |&(p, q, r): &(Point, Point, Point)| {
        p != q && p != r && (q.0 - p.0) * (r.0 - p.0) + (q.1 - p.1) * (r.1 - p.1) == 0
    };
    let (p, q, r) = [(a, b, c), (b, c, a), (c, a, b)].into_iter().find(is_right)?;
    Some((q.0 + r.0 - p.0, q.1 + r.1 - p.1))
}

/// An airport, with the best way to it so far.
struct Stop {
    airport: (usize, Point),
    cost: f64,
    /// Among the settled stops.
    previous: Option<usize>,
}

fn cheapest(
    cities: &[City],
    fourth_corners: Vec<Point>,
    air_price: u32,
    start: usize,
    goal: usize,
) -> Solution {
    let leg = |from: &Stop, to: &Stop| {
        let (from, to) = (from.airport, to.airport);
        Leg { from, to, price: if from.0 == to.0 { cities[from.0].1 } else { air_price } }
    };
    let (mut waiting, mut settled, mut nearest) = (Vec::new(), Vec::new(), 4 * start);
    for (city, &([a, b, c], _)) in cities.iter().enumerate() {
        let cost = if city == start { 0.0 } else { f64::INFINITY };
        let stop = |corner| Stop { airport: (city, corner), cost, previous: None };
        waiting.extend([a, b, c, fourth_corners[city]].map(stop));
    }
    while waiting[nearest].airport.0 != goal {
        let (here, mut least) = (waiting.swap_remove(nearest), f64::INFINITY);
        for (at, stop) in waiting.iter_mut().enumerate() {
            let cost = here.cost + leg(&here, stop).cost();
            if cost < stop.cost {
                (stop.cost, stop.previous) = (cost, Some(settled.len()));
            }
            if stop.cost < least {
                (least, nearest) = (stop.cost, at);
            }
        }
        settled.push(here);
    }
    let (mut legs, mut stop) = (Vec::new(), &waiting[nearest]);
    while let Some(previous) = stop.previous {
        legs.push(leg(&settled[previous], stop));
        stop = &settled[previous];
    }
    legs.reverse();
    Solution { cost: waiting[nearest].cost, fourth_corners, legs }
}

impl Solution {
    fn precise_cost(&self) -> RBig {
        let unit = UBig::from(10u8).pow(40);
        let units = |leg: &Leg| ((&unit * leg.price).sqr() * leg.squared_length() as u64).nth_root(2);
        RBig::from_parts(self.legs.iter().map(units).sum::<UBig>().into(), unit)
    }
}

const CASES: Limit = Limit::new("n", 2, 1..=10, 1..=10);
const CITIES: Limit = Limit::new("S", 4, 1..=100, 1..=1_000);
const COORDINATE: Limit = Limit::new("x, y", 15, 1..=500, 1..=10_000);
const PRICE: Limit = Limit::new("t, Tᵢ", 9, 1..=100, 1..=10_000);

pub(crate) struct Trip {
    cities: Vec<City>,
    air_price: u32,
    from: usize,
    to: usize,
}

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Vec<Trip>;
    type Answer = Vec<Solution>;

    const ABOUT: About = About {
        slug: "car-route",
        judges: &["Luogu P1027"],
        aliases: &[],
        layout: "n\nS t A B\nx1 y1 x2 y2 x3 y3 T₁\n…\n",
        limits: &[CASES, CITIES, COORDINATE, PRICE],
        sample: Example {
            input: "1\n3 10 1 3\n1 1 2 1 1 2 5\n3 2 3 3 9 2 1\n10 4 11 4 10 5 5\n",
            output: "30.2\n",
        },
        counterexample: Example { input: "1\n2 1 1 2\n1 1 1 3 3 1 1\n3 4 3 5 4 4 1\n", output: "2.2\n" },
        english: Text {
            title: "Car's route",
            task: "Each of S cities has four airports at the corners of a rectangle, which may be tilted. Between \
                   airports of city i one takes the train, at Tᵢ for each unit of distance. Between cities one flies, \
                   at t for each unit. Find the cheapest trip from any airport of city A to any airport of city B.",
            input: "The number of cases n. Each case is `S t A B`, then S lines `x1 y1 x2 y2 x3 y3 Tᵢ` with three \
                    different corners of a city, in any order. All are positive integers.",
            output: "For each case, a line with the cost to exactly one decimal; `0.0` when A = B. It may be off by 0.05.",
            hints: [
                "Of three corners of a rectangle, one has the right angle. How do you find which?",
                "The airports are the vertices of a complete graph, and a trip may start at any of four.",
            ],
            method: "Find the corner with the right angle by a dot product of 0. The fourth corner is the sum of the \
                     other two minus that one. Then run Dijkstra's method from all four airports of A at once. With \
                     a plain array this takes O(S²).",
            mistake: "Taking the middle point in coordinate order for the corner with the right angle puts the \
                      fourth airport in the wrong place.",
        },
        chinese: Text {
            title: "Car的旅行路线",
            task: "有 S 座城市，每座城市的四个机场位于一个矩形的四个顶点，矩形可能是倾斜的。城市 i 的机场之间只能乘火车，\
                   单位里程价格为 Tᵢ；不同城市之间乘飞机，单位里程价格为 t。求从城市 A 的任一机场到城市 B 的任一机场的最小花费。",
            input: "先是数据组数 n。每组先是 `S t A B`，接下来 S 行，每行 `x1 y1 x2 y2 x3 y3 Tᵢ`，\
                    以任意顺序给出一座城市的三个不同顶点。均为正整数。",
            output: "每组一行，输出最小花费，恰好保留一位小数；A = B 时输出 `0.0`。与精确值相差不超过 0.05 即算正确。",
            hints: [
                "长方形的三个顶点中，有一个是直角顶点。怎样找出它？",
                "机场是一个完全图的顶点，而旅行可以从四个机场中的任何一个出发。",
            ],
            method: "用点积为 0 找出直角顶点，另两点之和减去它就是第四个顶点。然后以 A 的四个机场同时为起点运行 Dijkstra 算法。\
                     用普通数组实现，时间复杂度 O(S²)。",
            mistake: "把按坐标排序后居中的点当作直角顶点，会算错第四个机场的位置。",
        },
    };

    const GENERATORS: &[Generator<Vec<Trip>>] = &[
        ("tilted", |dice| trips(dice, |_, _| ())),
        ("cheap-trains", |dice| {
            trips(dice, |dice, trip| {
                trip.air_price = dice.extreme(PRICE, 5) as u32;
                trip.cities.iter_mut().for_each(|city| city.1 = 1);
            })
        }),
        ("same-city", |dice| trips(dice, |_, trip| trip.to = trip.from)),
        // Nearly every airport is settled before the goal.
        ("far-goal", |dice| {
            trips(dice, |dice, trip| {
                let (far, last) = (dice.range(COORDINATE).1 as i32, trip.cities.len() - 1);
                (trip.air_price, trip.from, trip.to) = (1, 0, last);
                trip.cities[0].0 = [(1, 1), (1, 2), (2, 1)];
                trip.cities[last].0 = [(far, far), (far - 1, far), (far, far - 1)];
            })
        }),
    ];

    const CHECKER: Option<Checker<Vec<Trip>, Vec<Solution>>> = Some(|_, solutions, output| {
        solutions.iter().zip(1..).try_for_each(|(solution, case)| {
            near(output, &format!("the cost in case {case}"), &solution.precise_cost(), 1, 50_001_000)
        })
    });

    fn read(text: &mut Scanner) -> Result<Vec<Trip>> {
        let cases = text.integer(CASES)?;
        text.list(cases, |text| {
            let (count, air_price) = (text.integer(CITIES)?, text.integer(PRICE)?);
            let (from, to) = (text.index("A", count)?, text.index("B", count)?);
            let cities = text.list(count, |text| {
                let mut corner =
                    || Ok::<Point, Error>((text.integer(COORDINATE)?, text.integer(COORDINATE)?));
                let corners = [corner()?, corner()?, corner()?];
                text.require(fourth_corner(corners).is_some(), NO_RECTANGLE)?;
                Ok((corners, text.integer(PRICE)?))
            })?;
            Ok(Trip { cities, air_price, from, to })
        })
    }

    fn write_input(trips: &Vec<Trip>, out: &mut Printer) {
        out.line(trips.len());
        for trip in trips {
            out.row([trip.cities.len(), trip.air_price as usize, trip.from + 1, trip.to + 1]);
            for &([a, b, c], price) in &trip.cities {
                out.row([a.0, a.1, b.0, b.1, c.0, c.1, price as i32]);
            }
        }
    }

    fn solve(trips: &Vec<Trip>) -> Result<Vec<Solution>> {
        trips.iter().map(|trip| solve(&trip.cities, trip.air_price, trip.from, trip.to)).collect()
    }

    fn write(_: &Vec<Trip>, solutions: &Vec<Solution>, out: &mut Printer) {
        solutions.iter().for_each(|solution| out.line(rounded(&solution.precise_cost(), 1)));
    }

    fn explain(_: &Vec<Trip>, solutions: &Vec<Solution>, witness: &mut Witness) {
        witness.say("A leg costs its length times its price, and the legs of a case add up to its answer.");
        let cases = || solutions.iter().zip(1usize..);
        let corners = cases().flat_map(|(solution, case)| {
            solution.fourth_corners.iter().zip(1usize..).map(move |(&(x, y), city)| row![case, city, x, y])
        });
        witness.table("fourth_corners", ["case", "city", "x", "y"], corners);
        let legs = cases().flat_map(|(solution, case)| solution.legs.iter().map(move |leg| (case, leg)));
        let rows = legs.map(|(case, leg)| {
            let mode = if leg.from.0 == leg.to.0 { "train" } else { "air" };
            let [from, to] = [leg.from.1, leg.to.1].map(|(x, y)| vec![x, y]);
            let [length, cost] = [leg.length(), leg.cost()].map(|real| format!("{real:.4}"));
            row![case, mode, leg.from.0 + 1, from, leg.to.0 + 1, to, length, leg.price, cost]
        });
        let columns = ["case", "mode", "from_city", "from", "to_city", "to", "length", "price", "cost"];
        witness.table("legs", columns, rows);
    }

    fn draw(trips: &Vec<Trip>, solutions: &Vec<Solution>, canvas: &mut Canvas) {
        let place = |(x, y): Point| (f64::from(x), f64::from(y));
        for ((trip, solution), number) in canvas.cases(trips.iter().zip(solutions)) {
            let legs = solution.legs.iter().map(|leg| {
                let tone = if leg.from.0 == leg.to.0 { Tone::Group(0) } else { Tone::Marked };
                (Part::Line(place(leg.from.1), place(leg.to.1)), tone.on(""))
            });
            let airports = trip.cities.iter().zip(&solution.fourth_corners).enumerate().flat_map(
                |(at, (&([a, b, c], _), &d))| {
                    [a, b, c, d].map(|corner| (Part::Dot(place(corner)), Tone::Group(at).on(at + 1)))
                },
            );
            let caption = format!(
                "Case {number}, from city {} to {}: flights are orange and trains blue.",
                trip.from + 1,
                trip.to + 1
            );
            canvas.plane(caption, legs.chain(airports));
        }
    }
}

fn trips(dice: &mut Dice, set_trap: fn(&mut Dice, &mut Trip)) -> Vec<Trip> {
    // The cities alone scale the work, so the cases keep to their whole range.
    let cases = dice.size(Limit::new("n", CASES.small, 1..=10, 1..=100)).min(10);
    dice.list(cases, |dice, _| {
        let count = dice.side(CITIES);
        let cities = dice.list(count, |dice, _| (rectangle(dice), dice.value(PRICE) as u32));
        let (from, air_price) = (dice.below(count), dice.value(PRICE) as u32);
        let mut trip = Trip { cities, air_price, from, to: (from + 1 + dice.below(count - 1)) % count };
        set_trap(dice, &mut trip);
        trip
    })
}

/// Its sides are multiples of (a, b) and (−b, a).
fn rectangle(dice: &mut Dice) -> [Point; 3] {
    let most = dice.range(COORDINATE).1;
    let span = (most / 8).max(6);
    let (a, b) = (dice.between(1, span.isqrt()), dice.between(0, span.isqrt()));
    let (along, across) = (dice.between(1, span / (a + b)), dice.between(1, span / (a + b)));
    let x = dice.between(1 + across * b, most - along * a);
    let y = dice.between(1, most - along * b - across * a);
    let mut corners = [(0, 0), (along, 0), (0, across), (along, across)]
        .map(|(p, q)| ((x + p * a - q * b) as i32, (y + p * b + q * a) as i32));
    dice.shuffle(&mut corners);
    [corners[0], corners[1], corners[2]]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    fn distance(a: Point, b: Point) -> f64 {
        f64::from(a.0 - b.0).hypot(f64::from(a.1 - b.1))
    }

    /// The two corners that lie farthest apart are the ends of a diagonal.
    fn completed([a, b, c]: [Point; 3]) -> [Point; 4] {
        let turns = [(a, b, c), (b, c, a), (c, a, b)].into_iter();
        let (p, q, r) = turns.max_by(|s, t| distance(s.1, s.2).total_cmp(&distance(t.1, t.2))).unwrap();
        [a, b, c, (q.0 + r.0 - p.0, q.1 + r.1 - p.1)]
    }

    fn check(trip: &Trip, solution: &Solution) {
        let corners: Vec<[Point; 4]> = trip.cities.iter().map(|city| completed(city.0)).collect();
        assert!(corners.iter().map(|corners| &corners[3]).eq(&solution.fourth_corners));
        let price = |a: usize, b: usize| if a == b { trip.cities[a].1 } else { trip.air_price };
        let n = 4 * corners.len();
        let direct = |a: usize, b: usize| {
            distance(corners[a / 4][a % 4], corners[b / 4][b % 4]) * f64::from(price(a / 4, b / 4))
        };
        let mut costs: Vec<f64> = (0..n * n).map(|pair| direct(pair / n, pair % n)).collect();
        for (via, a, b) in (0..n * n * n).map(|at| (at / n / n, at / n % n, at % n)) {
            costs[a * n + b] = costs[a * n + b].min(costs[a * n + via] + costs[via * n + b]);
        }
        let ends = (0..16).map(|at| costs[(4 * trip.from + at / 4) * n + 4 * trip.to + at % 4]);
        let best = ends.fold(f64::INFINITY, f64::min);
        for cost in [
            solution.cost,
            solution.legs.iter().map(Leg::cost).sum(),
            solution.precise_cost().to_f64().value(),
        ] {
            assert!((cost - best).abs() < 1e-7);
        }
        let mut city = trip.from;
        for leg in &solution.legs {
            assert!([leg.from, leg.to].iter().all(|(city, corner)| corners[*city].contains(corner)));
            assert_eq!((leg.from.0, leg.price), (city, price(city, leg.to.0)));
            city = leg.to.0;
        }
        assert!(city == trip.to && solution.legs.windows(2).all(|pair| pair[0].to == pair[1].from));
    }

    #[test]
    fn agrees_with_floyd_and_warshall() {
        for_small_cases(&Judge, |trips, solutions| {
            trips.iter().zip(solutions).for_each(|(trip, solution)| check(trip, solution));
        });
    }

    #[test]
    fn a_cost_just_below_a_half_rounds_down_but_may_round_up() {
        // 999 √(9990² + 1) = 9980010.05 − 1.25e-10.
        let input = "1 2 999 1 2  1 1 1 2 2 1 1  9992 3 9992 4 9993 3 1";
        assert_eq!(Judge.answer(input, Rules::Ours, &mut []).unwrap(), "9980010.0\n");
        let accepts = |output| verdict(&Judge, input, output) == Verdict::Accepted;
        assert_eq!(["9980010.1", "9980010.2", "9980009.9", ""].map(accepts), [true, false, false, false]);
    }

    #[test]
    fn only_rectangles_are_cities() {
        for corners in [[(1, 1), (2, 2), (3, 3)], [(1, 1), (1, 1), (2, 2)], [(1, 1), (1, 2), (i32::MAX, 1)]] {
            assert!(solve(&[(corners, 1)], 1, 0, 0).is_err());
        }
    }

    #[test]
    fn taking_the_middle_point_is_caught() {
        let opposite_the_middle = |&(mut corners, _): &City| {
            corners.sort_unstable();
            let [q, p, r] = corners;
            (q.0 + r.0 - p.0, q.1 + r.1 - p.1)
        };
        assert_common_mistake(&Judge, Size::Judge, |trips| {
            let wrong = trips.iter().map(|trip| {
                let corners = trip.cities.iter().map(opposite_the_middle).collect();
                cheapest(&trip.cities, corners, trip.air_price, trip.from, trip.to)
            });
            Printer::print(|out| Judge::write(trips, &wrong.collect(), out))
        });
    }
}
