//! What a picture shows, whatever its format. Every string in a scene is already printable.

use std::collections::BTreeMap;

use super::colour::Colour;
use crate::lattice::{Cell, Grid};

#[derive(Clone, Debug)]
pub(super) struct Scene {
    pub(super) grid: Grid,
    pub(super) title: Option<String>,
    pub(super) panels: Vec<Panel>,
    /// Remarks to go under the panels.
    pub(super) notes: Vec<String>,
    /// What the marks stand for, such as `A = hook`, where the names do not tell.
    pub(super) key: Vec<String>,
}

/// One board or one piece, with all of its layers.
#[derive(Clone, Debug, Default)]
pub(super) struct Panel {
    pub(super) caption: Option<String>,
    pub(super) numbering: Numbering,
    /// No two share a cell.
    pub(super) regions: Vec<Region>,
    /// Text for single cells. It takes the place of the region's mark.
    pub(super) labels: BTreeMap<Cell, String>,
    /// Uncovered cells that may stay so, in ascending order.
    pub(super) optional: Vec<Cell>,
}

/// Where rows and columns are numbered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Numbering {
    #[default]
    Nowhere,
    /// In other formats too if empty stretches are left out, since the picture would mislead otherwise.
    InText,
    Everywhere,
}

/// Cells that share a colour and an outline.
#[derive(Clone, Debug)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Piece,
    Given,
    Uncovered,
}

impl Scene {
    pub(super) fn regions(&self) -> impl Iterator<Item = &Region> {
        self.panels.iter().flat_map(|panel| &panel.regions)
    }

    /// The notes, then how a format shows given pieces and optional cells, if there are any.
    pub(super) fn notes_with<'a>(&'a self, given: &'a str, optional: &'a str) -> Vec<&'a str> {
        let mut notes: Vec<&str> = self.notes.iter().map(String::as_str).collect();
        notes.extend(self.regions().any(|region| region.role == Role::Given).then_some(given));
        notes.extend(self.panels.iter().any(|panel| !panel.optional.is_empty()).then_some(optional));
        notes
    }
}

impl Panel {
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.regions.iter().flat_map(|region| region.cells.iter().copied())
    }

    pub(super) fn is_optional(&self, cell: Cell) -> bool {
        self.optional.binary_search(&cell).is_ok()
    }
}
