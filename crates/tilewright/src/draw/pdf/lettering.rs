//! A line of text as outlines, which look the same in every reader and on every printer.

use pdf_writer::Content;
use resvg::tiny_skia::{Path, PathSegment, Point};
use resvg::usvg::{Node, Options};

use crate::draw::svg::Escaped;
use crate::draw::typesetter::{Typesetter, texts};
use crate::error::Result;

/// The size that the outlines are made at.
const SIZE: f32 = 1000.0;

pub(super) struct Lettering {
    paths: Vec<Path>,
    /// At a size of 1.
    pub(super) width: f32,
}

impl Lettering {
    pub(super) fn new(text: &str, typesetter: &Typesetter) -> Result<Self> {
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><text xml:space="preserve" font-size="{SIZE}">{}</text></svg>"#,
            Escaped(text)
        );
        let mut lettering = Self { paths: Vec::new(), width: 0.0 };
        for line in texts(typesetter.set(&svg, &Options::default())?.root()) {
            lettering.width = line.bounding_box().right() / SIZE;
            for node in line.flattened().children() {
                if let Node::Path(path) = node {
                    lettering.paths.push(path.data().clone());
                }
            }
        }
        Ok(lettering)
    }

    /// Where y runs down, from the left end of the baseline.
    pub(super) fn draw(&self, [x, y]: [f32; 2], size: f32, content: &mut Content) {
        content.save_state().transform([size / SIZE, 0.0, 0.0, size / SIZE, x, y]);
        for path in &self.paths {
            trace(path, content);
            content.fill_nonzero();
        }
        content.restore_state();
    }
}

fn trace(path: &Path, content: &mut Content) {
    let mut pen = Point::zero();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(end) => content.move_to(end.x, end.y),
            PathSegment::LineTo(end) => content.line_to(end.x, end.y),
            PathSegment::QuadTo(pull, end) => {
                // PDF has only cubic curves, and this one is the same curve.
                let [a, b] =
                    [pen, end].map(|tip| [(tip.x + 2.0 * pull.x) / 3.0, (tip.y + 2.0 * pull.y) / 3.0]);
                content.cubic_to(a[0], a[1], b[0], b[1], end.x, end.y)
            }
            PathSegment::CubicTo(a, b, end) => content.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y),
            PathSegment::Close => content.close_path(),
        };
        if let PathSegment::MoveTo(end)
        | PathSegment::LineTo(end)
        | PathSegment::QuadTo(_, end)
        | PathSegment::CubicTo(_, _, end) = segment
        {
            pen = end;
        }
    }
}
