//! The sizes of a file to print.

use clap::Args;
use tilewright::{Meshes, Puzzle, message};
use tilewright_api::{Claim, Question};

use crate::outcome::Result;
use crate::output::Format;
use crate::wording::worded;

#[derive(Args)]
#[command(next_help_heading = "Meshes, with -o FILE.stl or FILE.3mf")]
pub struct MeshOptions {
    /// The side of a cell: 15, 15mm, 2cm or 0.75in [default: 15mm]
    #[arg(long, value_name = "LENGTH", value_parser = millimetres)]
    cell_size: Option<f64>,
    /// The gap between two pieces that touch [default: 0.3mm]
    #[arg(long, value_name = "LENGTH", value_parser = gap, allow_negative_numbers = true)]
    clearance: Option<f64>,
}

impl MeshOptions {
    pub fn check(&self, puzzle: &Puzzle) -> Result<()> {
        Ok(Meshes::check(puzzle, self.cell_size, self.clearance)?)
    }

    /// `None` if the output is no mesh. Otherwise it makes the question, of a tiling or of pieces alone.
    pub fn question(&self, format: Format) -> Result<Option<impl Fn(Option<Claim>) -> Question>> {
        let Self { cell_size, clearance } = *self;
        match (format, cell_size.map(|_| "--cell-size").or(clearance.map(|_| "--clearance"))) {
            (Format::Mesh(format), _) => {
                Ok(Some(move |tiling| Question::Mesh { format, tiling, cell_size, clearance }))
            }
            (_, Some(flag)) => Err(message!(mesh_flag_without_mesh, flag).into()),
            (_, None) => Ok(None),
        }
    }
}

fn gap(text: &str) -> std::result::Result<f64, String> {
    let units = [("mm", 1.0), ("cm", 10.0), ("in", 25.4), ("", 1.0)];
    let length = |(unit, size): (&str, f64)| {
        Some(text.to_lowercase().strip_suffix(unit)?.trim().parse::<f64>().ok()? * size)
    };
    let length = units.into_iter().find_map(length).map(|length| (length * 1000.0).round() / 1000.0);
    length.filter(|&length| length >= 0.0).ok_or_else(|| worded(&message!(expected_length)))
}

pub fn millimetres(text: &str) -> std::result::Result<f64, String> {
    gap(text).ok().filter(|&length| length > 0.0).ok_or_else(|| worded(&message!(expected_length)))
}
