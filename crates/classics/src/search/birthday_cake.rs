//! Stack M cylinders of a given total volume, each narrower and lower than the one below, so that
//! the least area shows.
//!
//! Leave out π. From above one sees just the bottom layer's disc, R₁², and each layer adds a side of
//! 2RH. Choose the layers from the bottom up, and drop a partial cake when its remaining m layers,
//! of volume V and radius at most ρ, cannot work:
//!
//! ```text
//!     [1]         too much:   even the smallest layers, 1³ + … + m³, exceed V
//!    [ 2 ]        too little: even the largest layers fall short of V
//!   [  3  ]       too costly: area + the least side for V is no better than the best cake
//! ```
//!
//! A layer's side is 2/R of its volume, so the least side is at least 2V/ρ. More exactly, the sides
//! add up to 2V/ρ + 2ΣHR(ρ − R)/ρ. The j-th layer from the top has H ≥ j and j ≤ R ≤ ρ − (m − j), and
//! R(ρ − R) is least at one end of that range, which bounds the second sum too.
//!
//! Trying the layers with the lowest bound first finds a good cake early. The search is exponential,
//! but little of it survives the bounds.

use crate::kit::*;

/// One cylinder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layer {
    /// Its radius.
    pub radius: usize,
    /// Its height.
    pub height: usize,
}

/// A cake with the least visible area.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cake {
    /// The visible area, divided by π.
    pub area: usize,
    /// From the bottom up.
    pub layers: Vec<Layer>,
}

/// The best cake of 1 to 25 layers whose volume is π times 1 to 100,000, or `None` if there is none.
///
/// ```
/// let cake = tilewright_classics::search::birthday_cake::solve(9, 2)?.unwrap();
/// assert_eq!((cake.area, cake.layers[0].radius, cake.layers[0].height), (14, 2, 2));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(volume: usize, layers: usize) -> Result<Option<Cake>> {
    VOLUME.check(volume)?;
    LAYERS.check(layers)?;
    // The plate is wider and higher than any layer.
    let plate = Layer { radius: volume + 1, height: volume + 1 };
    let mut stack = vec![Partial { top: plate, layers_left: layers, volume_left: volume, area: 0, bound: 0 }];
    let (mut best, mut least, mut path) = (None, usize::MAX, Vec::new());
    while let Some(partial) = stack.pop() {
        if partial.bound >= least {
            continue;
        }
        path.truncate(layers - partial.layers_left);
        path.push(partial.top);
        if partial.layers_left == 0 {
            (best, least) = (Some(Cake { area: partial.area, layers: path[1..].to_vec() }), partial.area);
            continue;
        }
        let first_new = stack.len();
        partial.extend(least, &mut stack);
        stack[first_new..].sort_by_key(|partial| std::cmp::Reverse(partial.bound));
    }
    Ok(best)
}

struct Partial {
    top: Layer,
    layers_left: usize,
    volume_left: usize,
    area: usize,
    /// No cake that begins like this has less area.
    bound: usize,
}

impl Partial {
    /// Pushes each way to add one layer that might end with less area than `least`.
    fn extend(&self, least: usize, stack: &mut Vec<Self>) {
        let above = self.layers_left - 1;
        let Some(room) = self.volume_left.checked_sub(least_volume(above)) else { return };
        let least_sides = above * (above + 1) * (2 * above + 1) / 3;
        for radius in (above + 1..self.top.radius.min((room / (above + 1)).isqrt() + 1)).rev() {
            if self.area + 2 * self.volume_left / radius >= least {
                break;
            }
            let (disc, widest) = (radius * radius, radius - 1);
            let waste: usize =
                (1..=above).map(|j| j * (j * (widest - j)).min((above - j) * (widest - (above - j)))).sum();
            // With this layer and the largest above it, the volume is height · discs − steps.
            let (discs, steps) = (0..=above)
                .map(|up| ((radius - up).pow(2), up))
                .fold((0, 0), |sums, (disc, up)| (sums.0 + disc, sums.1 + disc * up));
            let lowest = (self.volume_left + steps).div_ceil(discs).max(above + 1);
            for height in lowest..self.top.height.min(room / disc + 1) {
                let volume_left = self.volume_left - disc * height;
                let area = self.area + 2 * radius * height + if self.area == 0 { disc } else { 0 };
                let bound = area + least_sides.max(2 * (volume_left + waste).div_ceil(widest.max(1)));
                if bound < least {
                    stack.push(Self {
                        top: Layer { radius, height },
                        layers_left: above,
                        volume_left,
                        area,
                        bound,
                    });
                }
            }
        }
    }
}

/// 1³ + … + layers³.
fn least_volume(layers: usize) -> usize {
    (layers * (layers + 1) / 2).pow(2)
}

const VOLUME: Limit = Limit::new("N", 200, 1..=20_000, 1..=100_000);
const LAYERS: Limit = Limit::new("M", 4, 1..=15, 1..=25);

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = (usize, usize);
    type Answer = Option<Cake>;

    const ABOUT: About = About {
        slug: "birthday-cake",
        judges: &["Luogu P1731"],
        aliases: &[],
        layout: "N\nM\n",
        limits: &[VOLUME, LAYERS],
        sample: Example { input: "13\n2\n", output: "18\n" },
        counterexample: Example { input: "10\n2\n", output: "16\n" },
        english: Text {
            title: "Birthday cake",
            task: "Stack M cylinders whose radii R and heights H are positive integers, both strictly decreasing upward, with \
                   ΣR²H = N. Find the least S = R₁² + 2ΣRH, where R₁ is the bottom radius: the visible area divided by π.",
            input: "N, then M.",
            output: "The least S, or `0` if there is no such cake.",
            hints: [
                "No formula is known, so search. Which layer leaves the fewest choices for the others?",
                "The side area of a layer is twice its volume over its radius. That bounds the area that is still \
                 to come.",
            ],
            method: "Search from the bottom layer up. Prune when the remaining volume V is too small or too large for the \
                     remaining layers, and when the area so far plus 2V/R cannot beat the best, R being the current radius. \
                     The search is exponential, but well pruned.",
            mistake: "Letting a layer be as wide or as high as the one below. With both strictly decreasing, M layers need a \
                      volume of at least 1³ + … + M³, and even a larger volume can be impossible.",
        },
        chinese: Text {
            title: "生日蛋糕",
            task: "叠放 M 个圆柱，半径 R 和高 H 都是正整数且自下而上严格递减，满足 ΣR²H = N。求 S = R₁² + 2ΣRH 的最小值，\
                   其中 R₁ 是底层半径，S 即外表面积（不含底面）除以 π。",
            input: "先是 N，然后是 M。",
            output: "S 的最小值；无解时输出 `0`。",
            hints: [
                "没有现成的公式，只能搜索。先定哪一层，其余各层的选择最少？",
                "一层的侧面积等于体积的两倍除以半径。由此可以估计剩余面积的下界。",
            ],
            method: "自下而上逐层搜索。剩余体积 V 对剩余层数过小或过大时剪枝；已有面积加 2V/R（R 为当前半径）不优于当前最优解时也剪枝。\
                     复杂度是指数级的，但剪枝很有效。",
            mistake: "允许某层与下一层半径相同或高度相同。两者都严格递减时，M 层的体积至少是 1³ + … + M³，而且体积更大也可能无解。",
        },
    };

    const GENERATORS: &[Generator<(usize, usize)>] = &[
        ("random", |dice| (dice.value(VOLUME) as usize, dice.value(LAYERS) as usize)),
        ("many-choices", |dice| {
            let volume = dice.size(VOLUME);
            let most = (1..).take_while(|&layers| 3 * least_volume(layers) <= volume).count() as i64;
            (volume - dice.below(volume / 50 + 1), dice.between((most / 2).max(1), most) as usize)
        }),
        ("barely-enough", |dice| {
            let volume = dice.size(VOLUME);
            let layers = (1..).take_while(|&layers| least_volume(layers) <= volume).count();
            let layers = layers.min(dice.whole_range(LAYERS).1 as usize);
            (
                (least_volume(layers) + dice.below(4 * layers * layers)).saturating_sub(1).clamp(1, volume),
                layers,
            )
        }),
        ("one-layer", |dice| {
            let volume = dice.size(VOLUME);
            (volume - dice.below(volume / 10 + 1), 1)
        }),
    ];

    fn read(text: &mut Scanner) -> Result<(usize, usize)> {
        Ok((text.integer(VOLUME)?, text.integer(LAYERS)?))
    }

    fn write_input(&(volume, layers): &(usize, usize), out: &mut Printer) {
        out.line(volume);
        out.line(layers);
    }

    fn solve(&(volume, layers): &(usize, usize)) -> Result<Option<Cake>> {
        solve(volume, layers)
    }

    fn write(_: &(usize, usize), cake: &Option<Cake>, out: &mut Printer) {
        out.line(cake.as_ref().map_or(0, |cake| cake.area));
    }

    fn explain(&(volume, layers): &(usize, usize), cake: &Option<Cake>, witness: &mut Witness) {
        let Some(cake) = cake else {
            witness.say(match volume < least_volume(layers) {
                true => "Even the smallest cake, whose radii and heights are 1, 2, 3 and so on from the top, is too large.",
                false => "There is enough volume for the smallest cake, but no choice of layers uses it up exactly.",
            });
            return witness.fact("least_volume", least_volume(layers));
        };
        witness.say(format!(
            "From the bottom up. The volumes add up to {volume}, and the top and the sides to {}.",
            cake.area
        ));
        witness.fact("top", cake.layers[0].radius.pow(2));
        let rows = cake.layers.iter().map(|&Layer { radius, height }| {
            row![radius, height, radius * radius * height, 2 * radius * height]
        });
        witness.table("layers", ["radius", "height", "volume", "side"], rows);
    }

    fn draw(&(volume, layers): &(usize, usize), cake: &Option<Cake>, canvas: &mut Canvas) {
        let smallest = Vec::from_iter((1..=layers).rev().map(|size| Layer { radius: size, height: size }));
        let (caption, layers) = match cake {
            Some(cake) => (format!("The cake from the side. Its area is {}.", cake.area), &cake.layers),
            None => (
                format!("No cake has the volume {volume}. This smallest one has {}.", least_volume(layers)),
                &smallest,
            ),
        };
        let mut top = 0.0;
        let boxes = layers.iter().enumerate().map(|(at, &Layer { radius, height })| {
            let bottom = top;
            top += height as f64;
            (
                Part::Box((-(radius as f64), bottom), (radius as f64, top)),
                Tone::Group(at).on(format!("r={radius} h={height}")),
            )
        });
        canvas.plane(caption, boxes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    /// Each layer is at least `step` narrower and lower than the one below.
    fn every_cake(volume: usize, layers: usize, below: Option<(usize, usize)>, step: usize) -> Option<usize> {
        if layers == 0 {
            return (volume == 0).then_some(0);
        }
        let (widest, highest) = below.map_or((volume, volume), |(r, h)| (r - step, h - step));
        let sizes = (1..=widest).flat_map(|r| (1..=highest.min(volume / (r * r))).map(move |h| (r, h)));
        let area = |(r, h)| {
            let above = every_cake(volume - r * r * h, layers - 1, Some((r, h)), step)?;
            Some(above + 2 * r * h + below.map_or(r * r, |_| 0))
        };
        sizes.filter_map(area).min()
    }

    fn verify(&(volume, layers): &(usize, usize), cake: &Option<Cake>) {
        assert_eq!(cake.as_ref().map(|cake| cake.area), every_cake(volume, layers, None, 1));
        let Some(Cake { area, layers: stack }) = cake else { return };
        assert!(
            stack.len() == layers && stack.is_sorted_by(|a, b| a.radius > b.radius && a.height > b.height)
        );
        assert_eq!(stack.iter().map(|layer| layer.radius.pow(2) * layer.height).sum::<usize>(), volume);
        assert_eq!(
            stack.iter().fold(stack[0].radius.pow(2), |sum, layer| sum + 2 * layer.radius * layer.height),
            *area
        );
    }

    #[test]
    fn agrees_with_trying_every_cake() {
        for_small_cases(&Judge, verify);
        for (volume, layers) in
            (300..1_300).step_by(97).flat_map(|volume| (3..=7).map(move |layers| (volume, layers)))
        {
            verify(&(volume, layers), &solve(volume, layers).unwrap());
        }
    }

    #[test]
    fn equal_layers_are_caught() {
        assert_common_mistake(&Judge, Size::Judge, |&(volume, layers)| {
            every_cake(volume, layers, None, 0).unwrap_or(0).to_string()
        });
    }
}
