//! Pictures of witnesses: captioned panels of a few kinds, one below another.

mod charts;
mod ink;
mod networks;

pub(crate) use charts::Part;
pub(crate) use ink::Tone;
use ink::{Ink, width_of};

/// The most rows, columns, bars or vertices of a panel.
pub(crate) const MOST_DRAWN: usize = 40;
const MOST_PANELS: usize = 6;
const MOST_MARKS: usize = 300;
const LONGEST_LABEL: usize = 24;
const CAPTION_LETTERS: usize = 76;

/// The words on a part of a picture, and its tone.
pub(crate) struct Label(String, Tone);

impl Tone {
    pub(crate) fn on(self, text: impl ToString) -> Label {
        let text = text.to_string();
        Label(
            if text.chars().count() > LONGEST_LABEL {
                text.chars().take(LONGEST_LABEL).chain(['…']).collect()
            } else {
                text
            },
            self,
        )
    }
}

#[derive(Default)]
pub(crate) struct Canvas {
    ink: Ink,
    is_partial: bool,
}

impl Canvas {
    pub(crate) fn finish(mut self, title: &str) -> String {
        if self.is_partial {
            self.say("Only a part is drawn.");
        }
        self.ink.document(title)
    }

    pub(crate) fn say(&mut self, sentence: &str) {
        for (at, line) in textwrap::wrap(sentence, CAPTION_LETTERS).iter().enumerate() {
            let mut ink = Ink::default();
            ink.words((width_of(line) / 2.0, 9.0), line);
            self.ink.put_below(&ink, if at == 0 { 16.0 } else { 0.0 });
        }
    }

    fn panel(&mut self, caption: &str, ink: &Ink) {
        self.say(caption);
        self.ink.put_below(ink, 10.0);
    }

    /// The first of some things. If there are more, the picture says so.
    fn first<T>(&mut self, most: usize, things: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut things = things.into_iter();
        let first = things.by_ref().take(most).collect();
        self.is_partial |= things.next().is_some();
        first
    }

    /// The first of some cases, with their numbers, for a panel each.
    pub(crate) fn cases<T>(&mut self, cases: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
        self.first(MOST_PANELS, cases.into_iter().zip(1..))
    }

    /// Rows of cells, each row after its name.
    pub(crate) fn grid<Cells: IntoIterator<Item = Label>>(
        &mut self,
        caption: impl AsRef<str>,
        rows: impl IntoIterator<Item = (impl ToString, Cells)>,
    ) {
        let rows = self.first(MOST_DRAWN, rows).into_iter();
        let rows =
            Vec::from_iter(rows.map(|(name, cells)| (Tone::Plain.on(name).0, self.first(MOST_DRAWN, cells))));
        self.panel(caption.as_ref(), &charts::grid(&rows));
    }

    /// One row of cells.
    pub(crate) fn sequence(&mut self, caption: impl AsRef<str>, cells: impl IntoIterator<Item = Label>) {
        self.grid(caption, [("", cells)]);
    }

    /// A name under each bar, its height, and its label above it.
    pub(crate) fn bars(
        &mut self,
        caption: impl AsRef<str>,
        bars: impl IntoIterator<Item = (impl ToString, f64, Label)>,
    ) {
        let bars = self.first(MOST_DRAWN, bars).into_iter();
        let bars = Vec::from_iter(bars.map(|(name, height, label)| (Tone::Plain.on(name).0, height, label)));
        self.panel(caption.as_ref(), &charts::bars(&bars));
    }

    /// Stretches of one axis. Those with the same name share a lane.
    pub(crate) fn intervals(
        &mut self,
        caption: impl AsRef<str>,
        intervals: impl IntoIterator<Item = (impl ToString, [f64; 2], Label)>,
    ) {
        let intervals = self.first(MOST_DRAWN, intervals).into_iter();
        let intervals = Vec::from_iter(intervals.map(|(lane, ends, label)| (lane.to_string(), ends, label)));
        self.panel(caption.as_ref(), &charts::intervals(&intervals));
    }

    /// To one scale on both axes, with y upwards. Put first what matters most: it is kept, and lies on top.
    pub(crate) fn plane(&mut self, caption: impl AsRef<str>, marks: impl IntoIterator<Item = (Part, Label)>) {
        let marks = self.first(MOST_MARKS, marks);
        self.panel(caption.as_ref(), &charts::plane(&marks));
    }

    /// Vertices round a circle. Each edge has the places of its ends among them.
    pub(crate) fn graph(
        &mut self,
        caption: impl AsRef<str>,
        is_directed: bool,
        vertices: impl IntoIterator<Item = Label>,
        edges: impl IntoIterator<Item = (usize, usize, Label)>,
    ) {
        let vertices = self.first(MOST_DRAWN, vertices);
        let edges =
            self.first(MOST_MARKS, edges.into_iter().filter(|edge| edge.0.max(edge.1) < vertices.len()));
        self.panel(caption.as_ref(), &networks::graph(&vertices, &edges, is_directed));
    }

    /// Each node has the places of its children, which come before it.
    pub(crate) fn tree(
        &mut self,
        caption: impl AsRef<str>,
        nodes: impl IntoIterator<Item = (Label, Vec<usize>)>,
    ) {
        let nodes = self.first(2 * MOST_DRAWN, nodes);
        self.panel(caption.as_ref(), &networks::tree(&nodes));
    }
}
