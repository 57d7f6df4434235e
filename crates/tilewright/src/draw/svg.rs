//! Writes a figure as SVG.

use std::fmt::{self, Write};

use super::colour::Colour;
use super::figure::{Figure, Form, Pen, Stroke};

/// Light and dark stripes together show on any colour.
const HATCHING: &str = r##"<defs><pattern id="given" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M1 0h1v5H1z" fill="#fff" opacity=".5"/><path d="M2 0h.5v5H2z" opacity=".45"/></pattern></defs>"##;

/// The figure on white paper.
pub(super) fn document(figure: &Figure) -> String {
    let [width, height] = figure.size;
    let title = figure.title.as_ref().map(|title| format!("<title>{}</title>\n", Escaped(title)));
    let paper = format!(r#"<rect width="{width}" height="{height}" fill="{}"/>"#, Colour::PAPER);
    let preamble = title.unwrap_or_default() + &paper;
    let [shown_width, shown_height] = figure.size.map(|side| (side as f64 * figure.zoom).round());
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{shown_width}\" height=\"{shown_height}\" \
         viewBox=\"0 0 {width} {height}\" stroke-linejoin=\"round\" text-anchor=\"middle\" \
         font-family=\"DejaVu Sans,Verdana,sans-serif\">\n{preamble}\n"
    );
    for group in figure.items.chunk_by(|a, b| a.pen == b.pen) {
        if group[0].pen == Pen::Hatching {
            svg += HATCHING;
        }
        _ = writeln!(svg, "<g {}>", attributes(group[0].pen, figure.outline_width));
        for item in group {
            let fill = item.fill.filter(|&fill| fill != Colour::INK || matches!(item.form, Form::Path(_)));
            let fill = fill.map(|fill| format!(r#" fill="{fill}""#)).unwrap_or_default();
            _ = match &item.form {
                Form::Path(path) => writeln!(svg, r#"<path{fill} d="{path}"/>"#),
                Form::Words(text, [x, y]) => {
                    writeln!(svg, r#"<text x="{x}" y="{y}"{fill}>{}</text>"#, Escaped(text))
                }
            };
        }
        svg += "</g>\n";
    }
    svg + "</svg>\n"
}

fn attributes(pen: Pen, outline: f64) -> String {
    let (fill, stroke) = pen.look(outline as f32);
    let unfilled = if pen == Pen::Hatching { "url(#given)" } else { "none" };
    let fill = fill.map_or(unfilled.to_owned(), |fill| fill.to_string());
    let mut text = format!(r#"class="{}" fill="{fill}""#, pen.name());
    text.extend(pen.size().map(|size| format!(r#" font-size="{size}""#)));
    text.extend((!pen.is_centred()).then_some(r#" text-anchor="start""#));
    if let Some(Stroke { colour, width, opacity, dashes }) = stroke {
        _ = write!(text, r#" stroke="{colour}" stroke-width="{width}""#);
        text.extend((opacity < 1.0).then(|| format!(r#" stroke-opacity="{opacity}""#)));
        if let [dash, gap] = dashes {
            _ = write!(text, r#" stroke-dasharray="{dash} {gap}""#);
        }
    }
    text
}

/// Printable text, as the content of an element.
struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            _ => f.write_char(c),
        })
    }
}
