//! Other programs' files.

use tilewright::{AnyPuzzle, Budget, FileFormat, PuzzleBuilder};

use super::promises::{accepted, assert_printable, sound};

/// Larger puzzles are read but not written again.
const FEW: usize = 30;

fn read(name: &str, problem: Option<usize>, data: &[u8]) -> Option<AnyPuzzle> {
    let builder = problem.into_iter().fold(PuzzleBuilder::new(), PuzzleBuilder::problem);
    accepted(builder.read(name, data).and_then(|builder| builder.build_any()))
}

/// What is written of a puzzle must read again.
fn there_and_back(read_first: Option<AnyPuzzle>, format: FileFormat, name: &str) -> bool {
    let budget = Budget::default().with_threads(1).with_memory_limit(1 << 30);
    let written = match read_first {
        Some(AnyPuzzle::Puzzle(puzzle)) => {
            let small = sound(Ok(puzzle)).filter(|puzzle| puzzle.cells().len() <= FEW);
            small.and_then(|puzzle| puzzle.export(format, &budget).ok())
        }
        Some(AnyPuzzle::ExactCover(problem)) => {
            assert_printable(&problem.to_string());
            // Odd names may look like a printed matrix or like another encoding, and are then refused as ambiguous.
            problem.export(format, &budget).ok().filter(|text| text.is_ascii() && !text.contains(['[', '{']))
        }
        _ => return false,
    };
    assert!(written.iter().all(|text| read(name, None, text.as_bytes()).is_some()), "{written:?}");
    true
}

/// BurrTools files, plain or gzipped.
pub fn burrtools(data: &[u8]) -> bool {
    let name = "puzzle.xmpuzzle";
    read(name, Some(2), data);
    there_and_back(read(name, None, data), FileFormat::BurrTools, name)
}

/// Polycube definition files, which are known by their first line.
pub fn polycube(data: &[u8]) -> bool {
    let text = String::from_utf8_lossy(data);
    let sides = text.split("Dim").skip(1).filter_map(|rest| {
        rest.trim_start_matches([' ', '='])
            .split(|sign: char| !sign.is_ascii_digit())
            .next()?
            .parse::<f64>()
            .ok()
    });
    // A large box is allowed, and takes seconds to fill with cells.
    if (5e3..1e8).contains(&sides.product::<f64>()) || !text.contains("D:") {
        return false;
    }
    read("puzzle.txt", Some(2), data);
    there_and_back(read("puzzle.txt", None, data), FileFormat::Json, "puzzle.json")
}

/// Knuth's DLX text.
pub fn dlx(data: &[u8]) -> bool {
    there_and_back(read("problem.dlx", None, data), FileFormat::Dlx, "problem.dlx")
}

/// Rows of 0 and 1.
pub fn matrix(data: &[u8]) -> bool {
    let read =
        PuzzleBuilder::new().matrix(true).read("rows.txt", data).and_then(|builder| builder.build_any());
    there_and_back(accepted(read), FileFormat::Dlx, "problem.dlx")
}
