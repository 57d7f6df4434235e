//! The looks of a picture. A scene is composed in colour, and the other styles repaint it.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::str::FromStr;

use rustc_hash::FxHashMap;

use super::colour::Colour;
use super::scene::{Numbering, Panel, Region, Role, Scene};
use super::seams::Seams;
use crate::error::{Error, Result};
use crate::lattice::{Cell, Grid};
use crate::words::{message, quoted};

/// For pieces, best first. None is white, as uncovered cells and holes are.
const GREYS: [u8; 6] = [0xe0, 0xa0, 0x68, 0xc0, 0x84, 0x48];
/// Up to so many fills with a meaning are spread evenly from light to dark. More keep their lightness.
const MOST_SPREAD: usize = 12;

/// The look of a picture or a worksheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Style {
    /// For a screen or a colour printer.
    #[default]
    Colour,
    /// In greys, for a black-and-white printer or a journal.
    Print,
    /// Lines only, to colour in.
    Outline,
}

impl FromStr for Style {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.to_lowercase().as_str() {
            "colour" | "color" => Ok(Self::Colour),
            "print" => Ok(Self::Print),
            "outline" => Ok(Self::Outline),
            _ => Err(Error::input(message!(picture_unknown_style, typed = quoted(text)))),
        }
    }
}

impl Scene {
    /// With the fills of its style.
    pub(super) fn repainted(&self) -> Cow<'_, Self> {
        if self.style == Style::Colour {
            return Cow::Borrowed(self);
        }
        let has_meaning = |panel: &Panel, region: &Region| match region.role {
            Role::Shaded => region.fill != Colour::UNCOVERED,
            Role::Piece | Role::Given => panel.is_mosaic || self.has_coded_pieces,
            Role::Uncovered | Role::Hole => false,
        };
        let meant =
            self.panels.iter().flat_map(|panel| panel.regions.iter().filter(|it| has_meaning(panel, it)));
        let greys = greys_in_order(meant.map(|region| region.fill));
        let mut scene = self.clone();
        for (panel, before) in scene.panels.iter_mut().zip(&self.panels) {
            let mut painted = FxHashMap::default();
            let has_colours = before.markings.values().any(|it| it.own.or(it.under).is_some());
            for region in &mut panel.regions {
                region.fill = match region.role {
                    _ if self.style == Style::Outline => Colour::PAPER,
                    Role::Hole => Colour::PAPER,
                    _ if region.fill == Colour::UNCOVERED => Colour::PAPER,
                    _ if has_meaning(before, region) => greys[&region.fill],
                    _ => {
                        let grey = unlike_neighbours(self.grid, &before.seams, &region.cells, &mut painted);
                        if has_colours { grey.paled() } else { grey }
                    }
                };
            }
            let swatches = panel.markings.values_mut().flat_map(|it| it.own.iter_mut().chain(&mut it.under));
            // Any other colour than black and white has its letter.
            for swatch in swatches.filter(|swatch| self.style == Style::Outline || swatch.square().is_none())
            {
                swatch.fill = if self.style == Style::Print {
                    Colour::grey(swatch.fill.lightness())
                } else {
                    Colour::PAPER
                };
            }
        }
        Cow::Owned(scene)
    }

    /// The same for a figure, where white cells make it necessary to cross out the holes of a board.
    pub(super) fn on_paper(&self) -> Cow<'_, Self> {
        let mut scene = self.repainted();
        if let Cow::Owned(scene) = &mut scene {
            let is_white = |region: &Region| region.fill == Colour::PAPER && region.role != Role::Hole;
            for panel in &mut scene.panels {
                if panel.numbering != Numbering::Nowhere && panel.regions.iter().any(is_white) {
                    panel.cross_out_enclosed(self.grid);
                }
            }
        }
        scene
    }
}

/// A grey for each of the colours, the darker for the darker.
fn greys_in_order(colours: impl Iterator<Item = Colour>) -> FxHashMap<Colour, Colour> {
    let ranked = BTreeSet::from_iter(colours.map(|colour| (colour.lightness(), colour)));
    let grey = |rank: usize, lightness: u8| match ranked.len() {
        count @ 2..=MOST_SPREAD => Colour::grey(0x50 + (0xa4 * rank / (count - 1)) as u8),
        _ => Colour::grey(lightness),
    };
    ranked.iter().enumerate().map(|(rank, &(lightness, colour))| (colour, grey(rank, lightness))).collect()
}

fn unlike_neighbours(grid: Grid, seams: &Seams, cells: &[Cell], painted: &mut FxHashMap<Cell, u8>) -> Colour {
    let mut is_taken = [false; 256];
    let around = cells.iter().flat_map(|&cell| grid.neighbours(cell));
    around
        .filter_map(|cell| painted.get(&seams.home(cell)))
        .for_each(|&grey| is_taken[usize::from(grey)] = true);
    let others = (1..=0xc0_u32).map(|n| 0x30 + (n * 73 % 0xc0) as u8);
    let grey = GREYS.into_iter().chain(others).find(|&grey| !is_taken[usize::from(grey)]).unwrap_or(GREYS[0]);
    painted.extend(cells.iter().map(|&cell| (cell, grey)));
    Colour::grey(grey)
}
