//! PDF pictures and worksheets, read back from their bytes.

use std::io::Read;

use crate::draw::colour::Colour;
use crate::draw::page::{Mark, Page};
use crate::draw::pdf::{Fonts, document};
use crate::draw::typesetter::Typesetter;
use crate::{Budget, Designer, Paper, Picture, Puzzle, PuzzleBuilder, Solution, Worksheet};

/// The drawing commands of each page.
fn pages(pdf: &[u8]) -> Vec<String> {
    let starts = (0..pdf.len()).filter(|&at| pdf[at..].starts_with(b">>\nstream\n"));
    let inflated = |at: usize| {
        let mut bytes = Vec::new();
        flate2::read::ZlibDecoder::new(&pdf[at + 10..]).read_to_end(&mut bytes).ok()?;
        String::from_utf8(bytes).ok().filter(|text| text.starts_with("1 0 0 -1 0 "))
    };
    starts.filter_map(inflated).collect()
}

/// For each figure of a page, its millimetres to the unit, across and down.
fn scales(page: &str) -> Vec<[f64; 2]> {
    let scale = |line: &str| {
        let numbers: Vec<f64> =
            line.strip_suffix(" cm")?.split(' ').map(|word| word.parse().unwrap()).collect();
        Some([numbers[0], numbers[3]].map(|points| points * 25.4 / 72.0))
    };
    page.lines().skip(1).filter_map(scale).collect()
}

fn sheet(board: &str, pieces: &str) -> Worksheet {
    let puzzle = Puzzle::parse(board, pieces).unwrap();
    let Ok(Solution::Solved(tiling)) = puzzle.solve(&Budget::default()) else {
        panic!("{board} has a tiling")
    };
    Worksheet::new().with_puzzle(&puzzle, &tiling)
}

#[test]
fn cells_are_true_to_size_on_every_flat_grid() {
    let row = 0.75f64.sqrt();
    for (board, pieces, units, millimetres) in [
        ("3x4", "dominoes", [20.0, 20.0], [17.0, 17.0]),
        ("hexagon:2", "monohex", [24.0, 21.0], [17.0, 17.0 * row]),
        ("hexagon:2", "lozenges", [30.0, 26.0], [17.0, 17.0 * row]),
    ] {
        let pages = pages(&sheet(board, pieces).with_cell_size(17.0).to_pdf().unwrap());
        let scales = scales(&pages[0]);
        assert!(scales.len() > 6, "{pieces}");
        for (scale, axis) in scales.into_iter().flat_map(|scale| [(scale, 0), (scale, 1)]) {
            assert!((scale[axis] * units[axis] - millimetres[axis]).abs() < 1e-3, "{pieces}: {scale:?}");
        }
    }
}

#[test]
fn each_puzzle_has_its_loose_pieces_and_the_answers_come_apart() {
    let puzzle = Puzzle::parse("5x8", "tetrominoes:2").unwrap();
    let designs = Designer::new(1).with_count(3).choose_given(&puzzle, &Budget::default()).unwrap();
    let pages = pages(&designs.iter().fold(Worksheet::new(), Worksheet::with_design).to_pdf().unwrap());
    let figures = designs.iter().map(|design| 1 + 10 - design.puzzle().given().len()).chain([3]);
    assert_eq!(Vec::from_iter(pages.iter().map(|page| scales(page).len())), Vec::from_iter(figures));
}

#[test]
fn the_paper_turns_for_a_wide_board_and_a_larger_one_is_refused() {
    let media = |sheet: Worksheet| String::from_utf8_lossy(&sheet.to_pdf().unwrap()).into_owned();
    assert!(media(sheet("2x4", "dominoes").with_paper(Paper::Letter)).contains("/MediaBox [0 0 612 792]"));
    assert!(
        media(sheet("2x10", "dominoes").with_paper(Paper::Letter).with_cell_size(24.0))
            .contains("[0 0 792 612]")
    );
    let refusal = sheet("2x10", "dominoes").with_cell_size(30.0).to_pdf().unwrap_err().to_string();
    assert!(refusal.contains("26 mm"), "{refusal}");
    assert!(sheet("2x2", "dominoes").with_cell_size(f64::NAN).to_pdf().is_err());
}

#[test]
fn a_title_stays_text() {
    let drawn = |title: &str| {
        let file = serde_json::json!({"title": title, "board": "2x2", "pieces": ["I2"]}).to_string();
        let puzzle = PuzzleBuilder::new().read("a.json", file.as_bytes()).unwrap().build().unwrap();
        Picture::of_board(&puzzle).to_pdf().unwrap()
    };
    let commands = |pdf: &[u8]| pages(pdf)[0].lines().count();
    assert_eq!(commands(&drawn(") Tj ET\n0 0 9 9 re f \\")), commands(&drawn("plain")));
}

#[test]
fn no_letter_is_lost_or_spelled_out() {
    let set = |text: &str, typesetter| {
        let words = Mark::Words { text: text.into(), start: [0.0, 20.0], size: 10.0, colour: Colour::INK };
        document(None, &[Page { size: [99.0; 2], marks: vec![words] }], Fonts::new(typesetter)?)
    };
    let refusal = set("A 퍼즐", Typesetter::without_system_fonts()).unwrap_err().to_string();
    assert!(refusal.contains("`퍼` (U+D37C); install"), "{refusal}");
    assert!(set("\u{50000}", Typesetter::default()).is_err());

    let pdf = set("Ğ 拼图，謎題", Typesetter::without_system_fonts()).unwrap();
    assert!(pages(&pdf)[0].contains("\nf\n") && pages(&pdf)[0].contains("/ActualText"));
}

#[test]
fn the_built_in_fonts_have_the_letters_of_every_language() {
    let typesetter = Typesetter::without_system_fonts();
    let texts = crate::signatures::FILES.into_iter().flatten();
    let letters = std::collections::BTreeSet::from_iter(texts.flat_map(str::chars));
    for letter in letters.into_iter().filter(|letter| !letter.is_ascii()) {
        assert!(typesetter.set(&letter.to_string()).is_ok(), "{letter}");
    }
}
