//! Find the three real roots of a cubic by bisection.
//!
//! The zeros of f′ split the line into three parts, each with one root, and the zero of f″ lies in
//! the middle part. So the signs at a point tell how many roots lie to its right: as many as there
//! are changes of sign in f, f′, f″, f‴. This is Descartes' rule, which is exact when all the roots
//! are real.
//!
//! ```text
//! x³ − x at     −2       −½        ½        2
//! signs       − + − +  + − − +  − − + +  + + + +
//! roots right    3        2        1        0
//! ```
//!
//! Bisecting on that count finds each root in O(log range) steps. Rounding to two decimals changes
//! only at multiples of 0.005, so signs taken exactly at those multiples settle it.

use dashu_int::IBig;
use dashu_ratio::RBig;

use crate::kit::*;
use crate::shared::decimal::{exact, rounded};

/// One root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Root {
    /// Its value in hundredths, rounded half away from zero.
    pub hundredths: i64,
    /// In thousandths: two points 0.005 apart at which f has opposite signs. For an exact root, both are it.
    pub between: (i64, i64),
}

/// The roots of ax³ + bx² + cx + d in rising order, given `[a, b, c, d]` in any common unit.
/// There must be three real ones, at least 1 apart and within ±100,000.
///
/// ```
/// let roots = tilewright_classics::divide_and_conquer::cubic_roots::solve([1, 0, -2, 0])?;
/// assert_eq!(roots.map(|root| root.hundredths), [-141, 0, 141]);
/// assert_eq!(roots.map(|root| root.between), [(-1415, -1410), (0, 0), (1410, 1415)]);
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(coefficients: [i128; 4]) -> Result<[Root; 3]> {
    let cubic = Cubic::new(coefficients);
    cubic.validate(Rules::Ours)?;
    Ok([0, 1, 2].map(|rank| {
        let above = cubic.ceiling(rank, 200) as i64;
        let is_exact = cubic.signs(above.into(), 200)[0] == 0;
        let below = above - i64::from(!is_exact);
        // The root itself, or a point beside it that rounds alike.
        let in_400ths = below + above;
        Root { hundredths: in_400ths.signum() * ((in_400ths.abs() + 2) / 4), between: (5 * below, 5 * above) }
    }))
}

struct Cubic([IBig; 4]);

fn sign<T: Ord + Default>(value: T) -> i8 {
    value.cmp(&T::default()) as i8
}

impl Cubic {
    fn new(coefficients: [i128; 4]) -> Self {
        Self(coefficients.map(IBig::from))
    }

    /// Of f and its three derivatives, at `numerator / denominator`.
    fn signs(&self, numerator: i128, denominator: i128) -> [i8; 4] {
        let ([a, b, c, d], x, unit) = (&self.0, &IBig::from(numerator), &IBig::from(denominator));
        let (ax, b, c, d) = (&(a * x), &(b * unit), &(c * unit.pow(2)), d * unit.pow(3));
        [((ax + b) * x + c) * x + d, (ax * 3 + b * 2) * x + c, ax * 3 + b, a.clone()].map(sign::<IBig>)
    }

    fn roots_above(&self, numerator: i128, denominator: i128) -> usize {
        let signs = self.signs(numerator, denominator).into_iter().filter(|&sign| sign != 0);
        signs.clone().zip(signs.skip(1)).filter(|(a, b)| a != b).count()
    }

    /// The root with `rank` others below it, times `scale` and rounded up.
    fn ceiling(&self, rank: usize, scale: i128) -> i128 {
        let reach = i128::from(ROOT.range(Rules::Ours).1) * scale;
        let (mut below, mut above) = (-reach - 1, reach);
        while below + 1 < above {
            let middle = below.midpoint(above);
            *if self.roots_above(middle, scale) + rank >= 3 { &mut below } else { &mut above } = middle;
        }
        above
    }

    fn validate(&self, rules: Rules) -> Result<()> {
        let [a, b, c, d] = &self.0;
        ensure!(*a != IBig::ZERO, "a must not be 0");
        // With z = 3ax + b, the cubic becomes z³ + pz + q. The squares of the gaps between its roots are the
        // roots of y(y + 3p)² + 4p³ + 27q², and a gap of 1 in x is y = 9a².
        let p: IBig = a * c * 9 - b.pow(2) * 3;
        let q: IBig = b.pow(3) * 2 - a * b * c * 9 + a.pow(2) * d * 27;
        let (constant, y): (IBig, IBig) = (p.pow(3) * 4 + q.pow(2) * 27, a.pow(2) * 9);
        ensure!(constant < IBig::ZERO, "the cubic must have three different real roots");
        // That cubic in y rises up to y = −p, and its least root comes before that.
        let shifted: IBig = &y + &p * 3;
        ensure!(y <= -p && y * shifted.pow(2) + constant <= IBig::ZERO, "the roots must be at least 1 apart");
        let (least, most) = ROOT.range(rules);
        let from_least = self.roots_above(least.into(), 1) + usize::from(self.signs(least.into(), 1)[0] == 0);
        let is_within = from_least == 3 && self.roots_above(most.into(), 1) == 0;
        ensure!(is_within, "the roots must be from {least} to {most}");
        Ok(())
    }
}

const LEADING: Limit = Limit::new("a", 3, -10..=10, -1_000..=1_000);
const ROOT: Limit = Limit::new("x", 6, -100..=100, -100_000..=100_000);
const PLACES: u32 = 9;
const UNIT: i128 = 10i128.pow(PLACES);

pub(crate) struct Judge;

impl Classic for Judge {
    /// In billionths.
    type Input = [i128; 4];
    type Answer = [Root; 3];

    const ABOUT: About = About {
        slug: "cubic-roots",
        judges: &["Luogu P1024"],
        aliases: &["一元三次方程求解"],
        layout: "a b c d\n",
        limits: &[LEADING, ROOT],
        sample: Example { input: "2 -7 -4 14\n", output: "-1.41 1.41 3.50\n" },
        counterexample: Example { input: "1 0 -1 0\n", output: "-1.00 -1.00 0.00 0.00 1.00 1.00\n" },
        english: Text {
            title: "Roots of a cubic",
            task: "Solve ax³ + bx² + cx + d = 0, given that it has three real roots x, any two at least 1 apart.",
            input: "`a b c d`: decimals with at most nine places. a is not 0, and may be negative.",
            output: "The roots in rising order, with exactly two decimals. Each may be off by 0.005.",
            hints: [
                "If f has different signs at two points, what lies between them?",
                "Find three intervals with one root each. Then halve each interval again and again.",
            ],
            method: "The two zeros of the derivative split the line into three parts, with one root in each. Bisect each \
                     part, in O(log range). Exact signs at multiples of 0.005 settle the rounding.",
            mistake: "Scanning in small steps for f(x)·f(x + step) ≤ 0 finds a root twice if it lies exactly at the end \
                      of a step. Make the steps half-open.",
        },
        chinese: Text {
            title: "一元三次方程",
            task: "解方程 ax³ + bx² + cx + d = 0。已知它有三个实根 x，且任意两根至少相差 1。",
            input: "`a b c d`，均为至多九位小数的实数。a 不为 0，可以是负数。",
            output: "从小到大输出三个根，恰好保留两位小数。与各根相差不超过 0.005 即算正确。",
            hints: [
                "如果 f 在两点处异号，这两点之间有什么？",
                "找出各含一个根的三个区间，再把每个区间反复对半分。",
            ],
            method: "导数的两个零点把数轴分成三段，每段恰有一个根，分别二分即可，步数与范围的对数成正比。\
                     在 0.005 的整数倍处精确计算符号，就能确定如何舍入。",
            mistake: "按小步长扫描并判断 f(x)·f(x + 步长) ≤ 0，恰好落在分点上的根会被找到两次。应当使用半开区间。",
        },
    };

    const GENERATORS: &[Generator<[i128; 4]>] = &[
        ("whole-roots", |dice| {
            let cubic = with_roots(1, spaced(dice, 1_000, 1_000));
            let unit = if dice.is_judge() { UNIT / 10 } else { dice.pick(&[UNIT, 1]) };
            let factor = leading(dice) * unit;
            cubic.map(|coefficient| coefficient / UNIT * factor)
        }),
        ("irrational", |dice| {
            // Half a unit from roots that are 2 apart, |f| exceeds |a|. So this shift moves none that far.
            let mut cubic = with_roots(leading(dice), spaced(dice, 100, 2_000));
            cubic[3] += cubic[0] / 10 * i128::from(dice.between(-10, 10));
            cubic
        }),
        ("one-apart", |dice| {
            let middle = 10 * dice.between(-100 * (dice.range(ROOT).1 - 1), 100 * (dice.range(ROOT).1 - 1));
            with_roots(leading(dice), [middle - 1_000, middle, middle + 1_000])
        }),
        ("near-halves", |dice| with_roots(leading(dice), spaced(dice, 1, 1_000))),
        ("ends-and-zero", |dice| {
            let (least, most) = dice.whole_range(ROOT);
            with_roots(leading(dice), [1_000 * least, dice.between(-5, 5), 1_000 * most])
        }),
    ];

    const CHECKER: Option<Checker<[i128; 4], [Root; 3]>> = Some(|&coefficients, _, output| {
        const SCALE: u128 = 10u128.pow(30);
        let cubic = Cubic::new(coefficients);
        let root = |rank: usize| RBig::from_parts(cubic.ceiling(rank, SCALE as i128).into(), SCALE.into());
        let names = ["the first root", "the second root", "the third root"];
        names
            .into_iter()
            .enumerate()
            .try_for_each(|(rank, name)| near(output, name, &root(rank), 2, 5_000_001))
    });

    fn read(text: &mut Scanner) -> Result<[i128; 4]> {
        let a = text.decimal(LEADING, PLACES)?;
        text.require(a != 0, "a must not be 0")?;
        let mut next = |name| text.decimal(Limit::between(name, -10i64.pow(18), 10i64.pow(18)), PLACES);
        let coefficients = [a, next("b")?, next("c")?, next("d")?];
        let rules = if text.is_judge() { Rules::Judge } else { Rules::Ours };
        Cubic::new(coefficients).validate(rules).map_err(|error| text.error(error.to_string()))?;
        Ok(coefficients)
    }

    fn write_input(coefficients: &[i128; 4], out: &mut Printer) {
        out.row(coefficients.map(|coefficient| exact(coefficient, PLACES)));
    }

    fn solve(coefficients: &[i128; 4]) -> Result<[Root; 3]> {
        solve(*coefficients)
    }

    fn write(_: &[i128; 4], roots: &[Root; 3], out: &mut Printer) {
        out.row(roots.map(|root| two_decimals(root.hundredths)));
    }

    fn explain(coefficients: &[i128; 4], roots: &[Root; 3], witness: &mut Witness) {
        witness.say("f changes its sign between the two points of a row, or is exactly 0 there.");
        let cubic = Cubic::new(*coefficients);
        let (point, sign) =
            (|x: i64| exact(x.into(), 3), |x: i64| i32::from(cubic.signs(x.into(), 1_000)[0]));
        let rows = roots.map(|Root { hundredths, between: (from, to) }| {
            row![two_decimals(hundredths), point(from), sign(from), point(to), sign(to)]
        });
        witness.table("roots", ["root", "from", "sign_at_from", "to", "sign_at_to"], rows);
    }

    fn draw(_: &[i128; 4], roots: &[Root; 3], canvas: &mut Canvas) {
        let xs = roots.map(|root| root.hundredths as f64);
        // The cubic is a multiple of this product, which is scaled to a pleasing height.
        let (width, value) = (xs[2] - xs[0], |x: f64| xs.iter().map(|root| x - root).product::<f64>());
        let curve = Vec::from_iter(
            (-6..=66)
                .map(|step| xs[0] + width * f64::from(step) / 60.0)
                .map(|x| (x, value(x) / width.powi(2).max(1.0) * 2.0)),
        );
        let dots = roots.map(|root| {
            (Part::Dot((root.hundredths as f64, 0.0)), Tone::Marked.on(two_decimals(root.hundredths)))
        });
        let axis = (Part::Line((curve[0].0, 0.0), (curve[curve.len() - 1].0, 0.0)), Tone::Faint.on(""));
        let lines = curve.windows(2).map(|ends| (Part::Line(ends[0], ends[1]), Tone::Plain.on("")));
        canvas.plane(
            "The graph of f(x) / a, not to scale. It changes sign at each root.",
            dots.into_iter().chain([axis]).chain(lines),
        );
    }
}

fn two_decimals(hundredths: i64) -> String {
    rounded(&RBig::from_parts(hundredths.into(), 100u8.into()), 2)
}

/// From roots in thousandths.
fn with_roots(a: i128, roots: [i64; 3]) -> [i128; 4] {
    let [p, q, r] = roots.map(i128::from);
    [UNIT, -(p + q + r) * 1_000_000, (p * q + q * r + r * p) * 1_000, -p * q * r]
        .map(|coefficient| a * coefficient)
}

fn leading(dice: &mut Dice) -> i128 {
    i128::from(dice.value(LEADING.at_least(1)) * dice.pick(&[1, -1]))
}

/// In thousandths: multiples of `step` that are at least `gap` apart, and at least 1 inside the range.
fn spaced(dice: &mut Dice, step: i64, gap: i64) -> [i64; 3] {
    let reach = (1_000 * (dice.range(ROOT).1 - 1) - gap) / step;
    let mut roots = [(); 3].map(|()| step * dice.between(-reach, reach));
    roots.sort_unstable();
    [roots[0] - gap, roots[1], roots[2] + gap]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    fn sign_at([a, b, c, d]: [i128; 4], thousandths: i64) -> i128 {
        let x = i128::from(thousandths);
        (((a * x + b * 1_000) * x + c * 1_000_000) * x + d * UNIT).signum()
    }

    /// Viète's trigonometric formula.
    fn by_formula(coefficients: [i128; 4]) -> [f64; 3] {
        let [_, b, c, d] = coefficients.map(|coefficient| coefficient as f64 / coefficients[0] as f64);
        let (p, q) = (c - b * b / 3.0, 2.0 * b * b * b / 27.0 - b * c / 3.0 + d);
        let radius = 2.0 * (-p / 3.0).sqrt();
        let angle = (3.0 * q / (p * radius)).acos();
        [2.0, 1.0, 0.0].map(|turns| radius * ((angle - turns * std::f64::consts::TAU) / 3.0).cos() - b / 3.0)
    }

    #[test]
    fn agrees_with_the_formula() {
        for_small_cases(&Judge, |&cubic, roots| {
            for (&Root { hundredths, between: (from, to) }, real) in roots.iter().zip(by_formula(cubic)) {
                assert!((hundredths as f64 / 100.0 - real).abs() < 0.005 + 1e-8);
                assert!((10 * hundredths - from).abs() <= 5 && (10 * hundredths - to).abs() <= 5);
                assert_eq!(sign_at(cubic, from), -sign_at(cubic, to));
            }
        });
    }

    #[test]
    fn the_conditions_on_the_roots_are_checked_exactly() {
        let is_valid = |roots| solve(with_roots(-3, roots)).is_ok();
        let gaps = [0, 1, 500, 999, 1_000, 1_001, 1_999, 50_000];
        for (left, right) in gaps.into_iter().flat_map(|left| gaps.map(|right| (left, right))) {
            assert_eq!(is_valid([7 - left, 7, 7 + right]), left.min(right) >= 1_000);
        }
        assert!(is_valid([-100_000_000, 0, 100_000_000]));
        assert!(!is_valid([-100_000_001, 0, 1_000]) && !is_valid([-1_000, 0, 100_000_001]));
        assert!([[1, 0, 1, 0], [0, 1, 0, -4], [i128::MIN; 4]].into_iter().all(|cubic| solve(cubic).is_err()));
    }

    #[test]
    fn halves_round_away_from_zero_but_either_way_is_accepted() {
        let cubic = with_roots(1, [-2_005, -4, 1_005]);
        assert_eq!(solve(cubic).unwrap().map(|root| root.hundredths), [-201, 0, 101]);
        let input = Printer::print(|out| Judge::write_input(&cubic, out));
        let outputs = ["-2.01 0.00 1.01", "-2.00 -0.00 1.00", "-2.01 -0.01 1.01", "1.01 0.00 -2.01"];
        let accepts = |output| verdict(&Judge, &input, output) == Verdict::Accepted;
        assert_eq!(outputs.map(accepts), [true, true, false, false]);
    }

    #[test]
    fn scanning_closed_steps_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |&cubic| {
            let found = (-100_000..=100_000).filter(|&x| sign_at(cubic, x) * sign_at(cubic, x + 1) <= 0);
            Printer::print(|out| {
                out.row(found.map(|x| rounded(&RBig::from_parts(x.into(), 1_000u16.into()), 2)))
            })
        });
    }
}
