//! Fills pages from the top, with lines of text and rows of figures.

use crate::draw::colour::Colour;
use crate::draw::figure::Figure;
use crate::draw::page::{Mark, POINTS_PER_MILLIMETRE, Page};
use crate::draw::pdf::Fonts;
use crate::draw::words;

pub(super) const MARGIN: f64 = 14.0 * POINTS_PER_MILLIMETRE;

pub(super) struct Flow<'a> {
    fonts: &'a Fonts,
    pub(super) pages: Vec<Page>,
    size: [f64; 2],
    /// Where the room on the last page begins.
    top: f64,
}

impl<'a> Flow<'a> {
    pub(super) fn new(size: [f64; 2], fonts: &'a Fonts) -> Self {
        Self { fonts, pages: vec![Page { size, marks: Vec::new() }], size, top: MARGIN }
    }

    /// The width and height that are left on the last page.
    pub(super) fn room(&self) -> [f64; 2] {
        [self.size[0] - 2.0 * MARGIN, self.size[1] - MARGIN - self.top]
    }

    /// Turns the page unless it is empty or has this much height left.
    pub(super) fn keep_together(&mut self, height: f64) {
        if height > self.room()[1] && self.top > MARGIN {
            self.pages.push(Page { size: self.size, marks: Vec::new() });
            self.top = MARGIN;
        }
    }

    pub(super) fn skip(&mut self, height: f64) {
        self.top += height;
    }

    pub(super) fn paragraph(&mut self, text: &str, size: f64, colour: Colour) {
        let width = self.room()[0];
        let fits =
            |lines: &Vec<String>| lines.iter().all(|line| f64::from(self.fonts.width(line)) * size <= width);
        let most_columns = (2.5 * width / size) as usize;
        let lines = (2..=most_columns).rev().map(|columns| words::wrap(text, columns)).find(fits);
        for text in lines.unwrap_or_default() {
            self.keep_together(1.4 * size);
            self.mark(Mark::Words { text, start: [MARGIN, self.top + size], size, colour });
            self.top += 1.4 * size;
        }
    }

    /// Small print in the last page's top margin, against its right side.
    pub(super) fn header(&mut self, text: &str) {
        let size = 9.0;
        let start = [self.size[0] - MARGIN - f64::from(self.fonts.width(text)) * size, MARGIN - 10.0];
        self.mark(Mark::Words { text: text.to_owned(), start, size, colour: Colour::FAINT_INK });
    }

    /// Sets figures side by side in centred rows. Neighbours share their margins of `overlap` points.
    pub(super) fn rows(&mut self, figures: impl IntoIterator<Item = (Figure, [f64; 2])>, overlap: f64) {
        let (mut row, mut used) = (Vec::new(), 0.0);
        for (figure, scale) in figures {
            let size = [0, 1].map(|axis| figure.size[axis] as f64 * scale[axis] - overlap);
            if used + size[0] > self.room()[0] + overlap && !row.is_empty() {
                self.row(std::mem::take(&mut row), std::mem::take(&mut used), overlap);
            }
            used += size[0];
            row.push((figure, scale, size));
        }
        self.row(row, used, overlap);
    }

    fn row(&mut self, row: Vec<(Figure, [f64; 2], [f64; 2])>, width: f64, overlap: f64) {
        let height = row.iter().map(|(.., size)| size[1]).fold(0.0, f64::max);
        self.keep_together(height - overlap / 2.0);
        let mut left = (self.size[0] - width - overlap) / 2.0;
        for (figure, scale, size) in row {
            self.mark(Mark::Figure { figure, corner: [left, self.top - overlap / 2.0], scale });
            left += size[0];
        }
        self.top += height;
    }

    fn mark(&mut self, mark: Mark) {
        self.pages.last_mut().expect("a flow begins with a page").marks.push(mark);
    }
}
