//! What a picture shows, whatever its format. Users' text in a scene is already printable.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::colour::Colour;
use super::markings::Marking;
use super::seams::Seams;
use super::sending::{as_texts, from_optional_text, from_texts};
use super::style::Style;
use super::words::{self, printable};
use crate::lattice::{Cell, Grid};
use crate::words::{Argument, Message, Wording, message};

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub(super) struct Scene {
    pub(super) grid: Grid,
    pub(super) title: Option<String>,
    pub(super) panels: Vec<Panel>,
    /// To go under the panels, each on lines of its own.
    #[serde(serialize_with = "as_texts", deserialize_with = "from_texts")]
    pub(super) sentences: Vec<Message>,
    /// Short remarks that follow, several to a line.
    #[serde(serialize_with = "as_texts", deserialize_with = "from_texts")]
    pub(super) notes: Vec<Argument>,
    /// What the marks stand for, such as `A = hook`, where the names do not tell.
    pub(super) key: Vec<String>,
    /// Whether the fills of its pieces stand for something, so that a style must keep them apart.
    pub(super) has_coded_pieces: bool,
    pub(super) sight: Sight,
    pub(super) style: Style,
    #[serde(skip)]
    pub(super) wording: Wording,
}

/// How a figure shows a solid. Text has only its layers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) enum Sight {
    #[default]
    Layers,
    /// In three dimensions.
    View,
    Both,
}

/// One board or one piece, with all of its layers.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub(super) struct Panel {
    #[serde(serialize_with = "as_texts", deserialize_with = "from_optional_text")]
    pub(super) caption: Option<Argument>,
    pub(super) numbering: Numbering,
    /// Whether it has so many pieces that only the pattern of their colours matters.
    pub(super) is_mosaic: bool,
    /// No two share a cell.
    pub(super) regions: Vec<Region>,
    /// Text for single cells. It takes the place of the region's mark.
    pub(super) labels: BTreeMap<Cell, String>,
    /// Those that come from the catalogue, and so change with the wording.
    #[serde(skip)]
    pub(super) worded_labels: Vec<(Cell, Message)>,
    /// Uncovered cells that may stay so, in ascending order.
    pub(super) optional: Vec<Cell>,
    pub(super) markings: FxHashMap<Cell, Marking>,
    pub(super) seams: Seams,
}

/// Where rows and columns are numbered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) enum Numbering {
    #[default]
    Nowhere,
    /// In other formats too if empty stretches are left out, since the picture would mislead otherwise.
    InText,
    /// On a large board, figures number only every fifth, tenth or fiftieth row and column, and so on.
    Everywhere,
}

/// Cells that share a colour and an outline.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub(super) struct Region {
    /// In ascending order.
    pub(super) cells: Vec<Cell>,
    pub(super) role: Role,
    pub(super) fill: Colour,
    /// Text shows it in every cell.
    pub(super) mark: String,
    /// Whether the other formats show the mark too, once on each patch.
    pub(super) lettered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) enum Role {
    Piece,
    Given,
    Uncovered,
    /// Its fill stands for something, such as a weight. A style that cannot show that writes the mark in each cell.
    Shaded,
    /// Not on the board. A cell shows its label, or else is crossed out.
    Hole,
}

impl Scene {
    pub(super) fn new(grid: Grid, panels: Vec<Panel>) -> Self {
        let (sentences, notes, key, has_coded_pieces, sight, style, wording) = Default::default();
        Self { grid, title: None, panels, sentences, notes, key, has_coded_pieces, sight, style, wording }
    }

    pub(super) fn seen(self, sight: Sight) -> Self {
        Self { sight: if self.grid.is_solid() { sight } else { Sight::Layers }, ..self }
    }

    pub(super) fn say(&self, words: impl Into<Argument>) -> String {
        match words.into() {
            Argument::Text(text) => text,
            Argument::Number(number) => number.to_string(),
            Argument::Message(message) => printable(&self.wording.say(&message)),
        }
    }

    /// In lines of at most `width` columns.
    pub(super) fn caption(&self, panel: &Panel, width: usize) -> Vec<String> {
        panel.caption.clone().map_or_else(Vec::new, |caption| words::wrap(&self.say(caption), width))
    }

    pub(super) fn layer_name(&self, number: i32) -> String {
        self.say(message!(picture_layer, number))
    }

    pub(super) fn regions(&self) -> impl Iterator<Item = &Region> {
        self.panels.iter().flat_map(|panel| &panel.regions)
    }

    /// How a `text` or a `figure` shows given pieces, optional cells, holes and rules, as far as there are any.
    pub(super) fn legend(&self, form: &str) -> Vec<String> {
        let any = |has: fn(&Panel) -> bool| self.panels.iter().any(has);
        let marked =
            |has: &dyn Fn(Marking, Role) -> bool| self.panels.iter().any(|panel| panel.has_marking(has));
        let shows = |signs: &[char]| marked(&|marking, role| marking.in_text(role).starts_with(signs));
        let [has_squares, has_letters, has_beneath] = match form {
            "text" => [shows(&['■', '□']), shows(&[':']), shows(&['('])],
            _ => [
                false,
                marked(&|it, role| it.top(role).or(it.under).is_some_and(|swatch| swatch.square().is_none())),
                marked(&|it, role| it.top(role).is_none() && it.under.is_some()),
            ],
        };
        let remarks = [
            any(|panel| panel.with_role(Role::Given).next().is_some()).then(|| message!(picture_given, form)),
            any(|panel| !panel.optional.is_empty()).then(|| message!(picture_optional, form)),
            any(|panel| panel.with_role(Role::Hole).any(|cell| !panel.labels.contains_key(&cell)))
                .then(|| message!(picture_hole, form)),
            any(|panel| panel.seams.wrap.is_some()).then(|| message!(picture_seams)),
            has_squares.then(|| message!(picture_squares)),
            has_letters.then(|| message!(picture_colour_letters, form)),
            has_beneath.then(|| message!(picture_colour_beneath, form)),
            marked(&|marking, _| marking.value != 0).then(|| message!(picture_cell_values)),
        ];
        remarks.into_iter().flatten().map(|remark| self.say(remark)).collect()
    }

    /// The lines of each sentence.
    pub(super) fn paragraphs(&self, width: usize) -> Vec<Vec<String>> {
        self.sentences.iter().map(|sentence| words::wrap(&self.say(sentence.clone()), width)).collect()
    }

    /// The last lines: the notes and `legend`, with `gap` between them.
    pub(super) fn footer(&self, legend: Vec<String>, gap: &str, width: usize) -> Vec<String> {
        let notes = Vec::from_iter(self.notes.iter().map(|note| self.say(note.clone())).chain(legend));
        words::fill(notes.iter().map(String::as_str), gap, width)
    }
}

impl Panel {
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.regions.iter().flat_map(|region| region.cells.iter().copied())
    }

    fn with_role(&self, role: Role) -> impl Iterator<Item = Cell> {
        self.regions.iter().filter(move |region| region.role == role).flat_map(|it| it.cells.iter().copied())
    }

    pub(super) fn is_optional(&self, cell: Cell) -> bool {
        self.optional.binary_search(&cell).is_ok()
    }
}
