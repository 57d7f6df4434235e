//! Seeded damage to good input: it may be read or refused, but never panics.

use super::files::{JSON, TOML};
use super::{builder, file};
use crate::ErrorKind;
use crate::model::by_orientation;

fn mangled(text: &str, random: &mut fastrand::Rng) -> String {
    let spare: Vec<char> = "x.?/ \n\r\t,:'\"[]{}=-+01é口\u{fe0f}\u{1b}".chars().collect();
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..random.usize(..4) {
        let at = random.usize(..letters.len());
        letters.splice(at..at + random.usize(..2), random.choice(&spare).copied().filter(|_| random.bool()));
    }
    letters.into_iter().collect()
}

#[test]
fn damaged_input_gives_a_sound_puzzle_or_a_printable_error() {
    let random = &mut fastrand::Rng::with_seed(7);
    let (mut read, mut refused) = (0, 0);
    for _ in 0..1500 {
        let words = builder(
            &mangled("?xx./x xx/xxxx", random),
            &mangled("one-sided-tetrominoes:0..2 J4:1+,xx/x.:any", random),
        );
        for input in [words, file("p.toml", &mangled(TOML, random)), file("p.json", &mangled(JSON, random))] {
            let text = match input.build() {
                Ok(puzzle) => {
                    let orientations: usize =
                        puzzle.pieces.iter().map(|piece| piece.orientations.len()).sum();
                    assert_eq!(by_orientation(&puzzle.pieces).len(), orientations, "{input:?}");
                    read += 1;
                    puzzle.to_string()
                }
                Err(error) => {
                    assert_eq!(error.kind(), ErrorKind::Input, "{input:?}");
                    refused += 1;
                    error.to_string()
                }
            };
            assert!(!text.contains(['\u{1b}', '\r']), "{text:?}");
        }
    }
    assert!(read > 500 && refused > 500, "{read} read, {refused} refused");
}
