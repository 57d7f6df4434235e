//! Which form the answer takes.

use std::path::Path;

use tilewright::message;
use tilewright_api::MeshFormat;

use crate::outcome::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
    Csv,
    Svg,
    Png,
    Pdf,
    Tikz,
    Mesh(MeshFormat),
}

impl Format {
    pub fn choose(path: Option<&Path>, json: bool) -> Result<Self> {
        Self::for_rows(path, json)?.without_csv()
    }

    /// For an answer that is pieces.
    pub fn for_pieces(path: Option<&Path>, json: bool) -> Result<Self> {
        Self::any(path, json)?.without_csv()
    }

    fn without_csv(self) -> Result<Self> {
        if self == Self::Csv { Err(message!(csv_needs_rows).into()) } else { Ok(self) }
    }

    /// For an answer that is rows.
    pub fn for_rows(path: Option<&Path>, json: bool) -> Result<Self> {
        match Self::any(path, json)? {
            Self::Mesh(_) => Err(message!(mesh_needs_pieces).into()),
            format => Ok(format),
        }
    }

    fn any(path: Option<&Path>, json: bool) -> Result<Self> {
        let ending = path.and_then(Path::extension).map(|ending| ending.to_string_lossy().to_lowercase());
        let format = match ending.as_deref() {
            None | Some("txt" | "text") if !json => Self::Text,
            None | Some("txt" | "text" | "json" | "jsonl") => Self::Json,
            Some("csv") if json => return Err(message!(json_or_csv).into()),
            Some("csv") => Self::Csv,
            Some("stl" | "3mf") if json => return Err(message!(mesh_with_json).into()),
            Some("stl") => Self::Mesh(MeshFormat::Stl),
            Some("3mf") => Self::Mesh(MeshFormat::ThreeMf),
            Some("svg") => Self::Svg,
            Some("png") => Self::Png,
            Some("pdf") => Self::Pdf,
            Some("tex" | "tikz") => Self::Tikz,
            Some(ending) => return Err(message!(ending_names_no_format, ending).into()),
        };
        if json && format.is_image() {
            return Err(message!(json_or_picture).into());
        }
        Ok(format)
    }

    /// For text that is saved as `1.in` or `1.out` as often as not.
    pub fn plain(path: Option<&Path>, json: bool) -> Result<Self> {
        match Self::choose(path, false) {
            Ok(format) if format.is_image() => Err(message!(not_a_picture, what = "answer").into()),
            Ok(Self::Json) => Ok(Self::Json),
            _ => Ok(if json { Self::Json } else { Self::Text }),
        }
    }

    pub fn is_image(self) -> bool {
        matches!(self, Self::Svg | Self::Png | Self::Pdf | Self::Tikz | Self::Mesh(_))
    }
}
