//! Boxes, lines and words, written as SVG.

use std::fmt::Write;

use quick_xml::escape::escape;

pub(super) type Point = (f64, f64);

/// The width of a letter. Any character beyond ASCII is given two.
const LETTER: f64 = 8.0;

/// How much a part matters to the answer. Each tone differs in lightness or in line too, for print.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Faint,
    /// A gap in a grid.
    Absent,
    Marked,
    /// One of several groups.
    Group(usize),
}

impl Tone {
    pub(crate) fn marked_if(is_marked: bool) -> Self {
        if is_marked { Self::Marked } else { Self::Plain }
    }

    fn fill(self) -> &'static str {
        const GROUPS: [&str; 8] =
            ["#9ecae9", "#f6c177", "#a8dba8", "#e8a9c9", "#c9b8ea", "#f3ec9a", "#8fd6d0", "#d9bfa9"];
        match self {
            Self::Plain | Self::Absent => "#ffffff",
            Self::Faint => "#e4e4e4",
            Self::Marked => "#f6c177",
            Self::Group(group) => GROUPS[group % GROUPS.len()],
        }
    }

    fn stroke(self) -> &'static str {
        match self {
            Self::Plain => r##"stroke="#555" stroke-width="1.2""##,
            Self::Faint | Self::Absent => r##"stroke="#aaa" stroke-dasharray="4 3""##,
            Self::Marked => r##"stroke="#c2570c" stroke-width="2.6""##,
            Self::Group(_) => r##"stroke="#1f6fb2" stroke-width="2""##,
        }
    }
}

pub(super) fn width_of(text: &str) -> f64 {
    text.chars().map(|mark| if mark.is_ascii() { LETTER } else { 2.0 * LETTER }).sum()
}

/// Grows to hold what is drawn.
#[derive(Default)]
pub(super) struct Ink {
    body: String,
    pub(super) extent: Point,
}

impl Ink {
    fn add(&mut self, reach: Point, element: std::fmt::Arguments) {
        self.extent = (self.extent.0.max(reach.0), self.extent.1.max(reach.1));
        let _ = writeln!(self.body, "{element}");
    }

    pub(super) fn rectangle(&mut self, (x, y): Point, (width, height): Point, tone: Tone, opacity: f64) {
        let (place, fill) =
            (format!(r#"x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}""#), tone.fill());
        let element =
            format_args!(r##"<rect {place} fill="{fill}" fill-opacity="{opacity}" stroke="#555"/>"##);
        self.add((x + width, y + height), element);
    }

    pub(super) fn disc(&mut self, (x, y): Point, radius: f64, tone: Tone) {
        let (fill, width) = (tone.fill(), if tone == Tone::Marked { 2.5 } else { 1.0 });
        let place = format!(r#"cx="{x:.1}" cy="{y:.1}" r="{radius:.1}""#);
        let element =
            format_args!(r##"<circle {place} fill="{fill}" stroke="#333" stroke-width="{width}"/>"##);
        self.add((x + radius, y + radius), element);
    }

    /// Bends towards `via`.
    pub(super) fn line(&mut self, [from, via, to]: [Point; 3], tone: Tone, is_arrow: bool) {
        let [start, middle, end] = [from, via, to].map(|(x, y)| format!("{x:.1} {y:.1}"));
        let (stroke, head) = (tone.stroke(), if is_arrow { r#" marker-end="url(#head)""# } else { "" });
        let element = format_args!(r#"<path d="M{start}Q{middle} {end}" fill="none" {stroke}{head}/>"#);
        self.add((from.0.max(via.0).max(to.0), from.1.max(via.1).max(to.1)), element);
    }

    /// Centred on the point.
    pub(super) fn words(&mut self, (x, y): Point, text: &str) {
        if !text.is_empty() {
            let shown = text.replace(
                |mark: char| mark.is_control() || matches!(mark, '\u{fffe}' | '\u{ffff}'),
                "\u{fffd}",
            );
            let element = format_args!(r#"<text x="{x:.1}" y="{:.1}">{}</text>"#, y + 4.5, escape(&shown));
            self.add((x + width_of(text) / 2.0, y + 9.0), element);
        }
    }

    /// Words that can be read over lines.
    pub(super) fn tag(&mut self, at: Point, text: &str) {
        if !text.is_empty() {
            self.body +=
                r##"<g stroke="#fff" stroke-width="4" stroke-linejoin="round" paint-order="stroke">"##;
            self.words(at, text);
            self.body += "</g>";
        }
    }

    pub(super) fn put_below(&mut self, part: &Self, gap: f64) {
        let top = self.extent.1 + gap;
        let element = format_args!("<g transform=\"translate(0 {top:.1})\">\n{}</g>", part.body);
        self.add((part.extent.0, top + part.extent.1), element);
    }

    pub(super) fn document(&self, title: &str) -> String {
        let (width, height, title, body) =
            (self.extent.0.ceil() + 32.0, self.extent.1.ceil() + 16.0, escape(title), &self.body);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="-16 0 {width} {height}" font-family="monospace" font-size="13" text-anchor="middle">
<title>{title}</title>
<marker id="head" viewBox="0 0 10 10" refX="9" refY="5" markerUnits="userSpaceOnUse" markerWidth="10" markerHeight="10" orient="auto"><path d="M0 0 10 5 0 10z" fill="#333"/></marker>
<rect x="-16" width="{width}" height="{height}" fill="#fff"/>
{body}</svg>
"##
        )
    }
}
