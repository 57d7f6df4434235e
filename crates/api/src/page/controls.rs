//! The library's settings, named as the page's controls are.

use std::sync::LazyLock;

use tilewright::Wording;

/// How the studio words the library's messages.
pub static CONTROLS: LazyLock<Wording> = LazyLock::new(|| Wording::new(control));

fn control(setting: &str, value: Option<&str>) -> String {
    let value = value.map(|value| match (setting, value) {
        ("moves", "free") => "Turn and flip",
        ("moves", "rotate") => "Turn only",
        ("moves", "fixed") => "Slide only",
        ("grid", "square") => "Squares",
        ("grid", "hex") => "Hexagons",
        ("grid", "triangle") => "Triangles",
        ("grid", "cube") => "Cubes",
        _ => value,
    });
    let label = match setting {
        "moves" => "Moves of every piece",
        "grid" => "Grid",
        "gaps" => "Cells left empty",
        "fault_free" => "No straight cut across the board",
        "distinct" => "Count turned and mirrored tilings as one",
        "encoding" => "Encoding of the file",
        "remove" | "date" => {
            return value.map_or("a click in Draw".into(), |cell| format!("a click on {cell}"));
        }
        _ => {
            let value = value.map(|value| format!(": {value}")).unwrap_or_default();
            return format!("the command line's setting “{}{value}”", setting.replace('_', " "));
        }
    };
    value.map_or_else(|| format!("“{label}”"), |value| format!("“{label}: {value}”"))
}
