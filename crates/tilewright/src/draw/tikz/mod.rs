//! Writes a figure as TikZ, in one file that LaTeX can compile or `\input`.

mod text;

use std::fmt::Write;

use super::colour::Colour;
use super::figure::{self, Figure, Form, Item, Pen, STRIPE_PITCH, STRIPES, Stretch, Stroke};
use super::words;
use crate::lattice::{CELL, Point};

/// In points: the text of a page of LaTeX's `article`. A larger figure is scaled down to it.
const PAGE: [f64; 2] = [345.0, 550.0];
const LINE_COLUMNS: usize = 100;

pub(super) fn document(figure: &Figure) -> String {
    let fit = |axis: usize| PAGE[axis] / figure.size[axis] as f64;
    let regions = figure.items.iter().filter(|item| matches!(item.pen, Pen::Uncovered | Pen::Piece));
    let origin = extent(regions)[0];
    let mut writer = Writer { origin, points: fit(0).min(fit(1)).min(1.0), colours: Vec::new() };

    let (mut styles, mut body) = (String::new(), String::new());
    for group in figure.items.chunk_by(|a, b| a.pen.name() == b.pen.name()) {
        let style = writer.style(group[0].pen, figure.outline_width);
        _ = write!(styles, ",\n    {}/.style={{{style}}}", group[0].pen.name());
        group.iter().for_each(|item| body += &writer.item(item));
    }
    let define = |(number, colour): (usize, &Colour)| {
        format!("  \\definecolor{{c{number}}}{{HTML}}{{{}}}\n", colour.to_string()[1..].to_uppercase())
    };
    let colours: String = writer.colours.iter().enumerate().map(define).collect();
    let all_text = figure.items.iter().filter_map(|item| match &item.form {
        Form::Words(text, _) => Some(text.as_str()),
        Form::Path(_) => None,
    });
    let (advice, packages) = text::needs(&all_text.collect::<String>());
    let cell = decimal(CELL as f64 * writer.points);
    format!(
        "% Made by Tilewright. Compile this file, or \\input it in a document that has \\usepackage{{tikz}}.\n\
         {advice}\
         \\expandafter\\ifx\\csname @nodocument\\endcsname\\relax\\else % true only before \\begin{{document}}\n  \
         \\documentclass[tikz,border=2mm]{{standalone}}{packages}\n  \
         \\begin{{document}}\\def\\tilewrightend{{\\end{{document}}}}\n\
         \\fi\n\
         \\begin{{tikzpicture}}[scale=1, transform shape, x={cell}pt, y=-{cell}pt, line join=round, even odd rule{styles}]\n\
         {colours}{body}\
         \\end{{tikzpicture}}%\n\
         \\csname tilewrightend\\endcsname\n"
    )
}

struct Writer {
    /// Coordinates count the sides of a square from here, so that they are its columns and rows.
    origin: Point,
    /// To the unit of the figure.
    points: f64,
    /// Those that have been named so far.
    colours: Vec<Colour>,
}

impl Writer {
    fn colour(&mut self, colour: Colour) -> String {
        let number = self.colours.iter().position(|&named| named == colour).unwrap_or(self.colours.len());
        if number == self.colours.len() {
            self.colours.push(colour);
        }
        format!("c{number}")
    }

    fn style(&mut self, pen: Pen, outline: f64) -> String {
        if pen.size().is_some() {
            let (ink, scale) = (self.colour(Colour::INK), decimal(self.points / 10.0));
            let font = r"\sffamily\fontsize{10}{10}\selectfont";
            let anchor = if pen.is_centred() { "base" } else { "base west" };
            return format!("anchor={anchor}, inner sep=0, text={ink}, font={font}, scale=#1*{scale}");
        }
        let (fill, stroke) = pen.look(outline as f32);
        let fill = fill.map(|fill| format!("fill={}", self.colour(fill)));
        Vec::from_iter(fill.into_iter().chain(stroke.map(|stroke| self.stroke(stroke)))).join(", ")
    }

    fn stroke(&mut self, Stroke { colour, width, opacity, dashes }: Stroke) -> String {
        let colour = self.colour(colour);
        let length = |units: f32| decimal(f64::from(units) * self.points);
        let mut options = format!("draw={colour}, line width={}pt", length(width));
        options.extend((opacity < 1.0).then(|| format!(", draw opacity={opacity}")));
        if let &[dash, gap] = dashes {
            _ = write!(options, ", dash pattern=on {}pt off {}pt", length(dash), length(gap));
        }
        options
    }

    fn item(&mut self, item: &Item) -> String {
        let name = item.pen.name();
        match &item.form {
            Form::Words(text, at) => {
                let ink = item.fill.filter(|&ink| ink != Colour::INK);
                let ink = ink.map(|ink| format!(", text={}", self.colour(ink))).unwrap_or_default();
                let (size, at) = (item.pen.size().unwrap_or(0.0), self.point(*at));
                format!("  \\node[{name}={size}{ink}] at {at} {{{}}};\n", text::escaped(text))
            }
            Form::Path(path) => {
                let steps = Vec::from_iter(figure::stretches(path).flat_map(|stretch| self.steps(stretch)));
                let path = words::fill(steps.iter().map(String::as_str), " ", LINE_COLUMNS).join("\n    ");
                let fill = item.fill.map(|fill| format!(", fill={}", self.colour(fill))).unwrap_or_default();
                let stripes = (item.pen == Pen::Hatching).then(|| self.stripes(&path, extent([item])));
                format!("{}  \\path[{name}{fill}] {path};\n", stripes.unwrap_or_default())
            }
        }
    }

    fn stripes(&mut self, path: &str, [[left, top], [right, bottom]]: [Point; 2]) -> String {
        let mut scope = format!("  \\begin{{scope}} \\clip {path};\n");
        let last = ((right - left + bottom - top) as f32 / STRIPE_PITCH).ceil();
        let (pitch, height) = (in_cells(STRIPE_PITCH as i64), in_cells(bottom - top));
        for (stroke, shift) in STRIPES {
            let (stroke, start) = (self.stroke(stroke), self.point([left + shift as i64, top]));
            let stripe = format!("{start} ++(\\n*{pitch},0) -- ++(-{height},{height})");
            _ = writeln!(scope, "    \\foreach \\n in {{0,...,{last}}} \\path[{stroke}] {stripe};");
        }
        scope + "  \\end{scope}\n"
    }

    fn steps(&self, stretch: Stretch) -> Vec<String> {
        let (points, is_closed) = match stretch {
            Stretch::Line { points, is_closed } => (points, is_closed),
            Stretch::Circle { centre, radius } => {
                return vec![format!("{} circle[radius={}]", self.point(centre), in_cells(radius))];
            }
        };
        let corner = |[a, b, c]: [Point; 3]| match [b == [c[0], a[1]], b == [a[0], c[1]]] {
            [true, _] => Some("-|"),
            [_, true] => Some("|-"),
            _ => None,
        };
        if let [a, b, c, d] = points[..]
            && is_closed
            && corner([a, b, c]).and(corner([a, d, c])).is_some()
        {
            return vec![format!("{} rectangle {}", self.point(a), self.point(c))];
        }
        let (mut steps, mut rest) = (vec![self.point(points[0])], &points[..]);
        while rest.len() > 1 {
            let turn = rest.first_chunk().copied().and_then(corner);
            rest = &rest[1 + usize::from(turn.is_some())..];
            steps.push(format!("{} {}", turn.unwrap_or("--"), self.point(rest[0])));
        }
        steps.extend(is_closed.then(|| "-- cycle".to_owned()));
        steps
    }

    fn point(&self, [x, y]: Point) -> String {
        format!("({},{})", in_cells(x - self.origin[0]), in_cells(y - self.origin[1]))
    }
}

fn in_cells(units: i64) -> String {
    decimal(units as f64 / CELL as f64)
}

fn decimal(number: f64) -> String {
    ((number * 1e4).round() / 1e4).to_string()
}

/// The top left and the bottom right of the items' lines.
fn extent<'a>(items: impl IntoIterator<Item = &'a Item>) -> [Point; 2] {
    let mut extent = None;
    for item in items {
        let Form::Path(path) = &item.form else { continue };
        for stretch in figure::stretches(path) {
            let Stretch::Line { points, .. } = stretch else { continue };
            for [x, y] in points {
                let [[left, top], [right, bottom]] = extent.unwrap_or([[x, y]; 2]);
                extent = Some([[x.min(left), y.min(top)], [x.max(right), y.max(bottom)]]);
            }
        }
    }
    extent.unwrap_or_default()
}
