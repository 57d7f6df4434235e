//! Says what the solver of a worksheet's puzzle is to do.

use super::Exercise;
use crate::draw::words::printable;
use crate::lattice::Moves;
use crate::model::{Piece, Puzzle};
use crate::questions::Rating;
use crate::words::{Argument, Message, message};

pub(super) fn instructions(Exercise { puzzle, rating, .. }: &Exercise) -> Message {
    let has_gaps = puzzle.gaps.most > 0 || puzzle.board.optional_count() > 0;
    let sentences = [
        Some(if has_gaps { message!(worksheet_fit) } else { message!(worksheet_cover) }),
        Some(rule_of_moves(puzzle).unwrap_or_else(|| message!(worksheet_own_moves))),
        puzzle.grid.is_solid().then(|| message!(worksheet_layers)),
        (!puzzle.given().is_empty()).then(|| message!(worksheet_given)),
        rule_of_rings(puzzle),
        free_labels(puzzle),
        puzzle.has_values().then(|| message!(worksheet_values)),
        puzzle
            .pieces
            .iter()
            .any(|piece| piece.shape.has_colours() && piece.moves == Moves::Free && !puzzle.grid.is_solid())
            .then(|| message!(worksheet_both_sides)),
    ];
    let rules = puzzle.rules.iter().map(|rule| rule.instruction());
    let rating = match rating {
        Some(Rating::Unique(difficulty)) => {
            let difficulty = difficulty.map(|it| message!(worksheet_difficulty, difficulty = it.to_string()));
            [Some(message!(worksheet_one_way)), difficulty]
        }
        several => [several.map(|_| message!(worksheet_several_ways)), None],
    };
    let all = sentences.into_iter().flatten().chain(rules).chain(rating.into_iter().flatten());
    Message::joined(all, |first, then| message!(worksheet_sentences, first, then))
        .expect("there is a first sentence")
}

/// What a piece to cut out must say about itself, if anything.
pub(super) fn remarks(puzzle: &Puzzle, piece: &Piece, name: &str) -> Vec<Argument> {
    let has_names = piece.entries.len() > 1 || puzzle.rules.iter().any(|rule| rule.key() == "tell_apart");
    let own_moves = [piece.moves, Moves::Rotate, Moves::Fixed]
        .into_iter()
        .find(|&moves| piece.has_moves(puzzle.grid, moves));
    let parts = [
        has_names.then(|| message!(verbatim, text = printable(name))),
        (piece.value() != 0).then(|| message!(worksheet_piece_value, value = piece.value().to_string())),
        own_moves
            .filter(|_| rule_of_moves(puzzle).is_none())
            .map(|moves| message!(worksheet_piece_moves, moves = moves.to_string())),
    ];
    parts.into_iter().flatten().map(Into::into).collect()
}

/// `None` if no one rule holds for all the pieces.
fn rule_of_moves(puzzle: &Puzzle) -> Option<Message> {
    let mut rules = match puzzle.grid.is_solid() {
        true => vec![
            (Moves::Rotate, message!(worksheet_turn_solids)),
            (Moves::Free, message!(worksheet_mirror_solids)),
        ],
        false => vec![(Moves::Free, message!(worksheet_flip)), (Moves::Rotate, message!(worksheet_turn))],
    };
    let place = if puzzle.moves == Moves::Fixed { 0 } else { rules.len() };
    rules.insert(place, (Moves::Fixed, message!(worksheet_slide)));
    let usable = puzzle.pieces.iter().filter(|piece| piece.supply.most > 0);
    let holds = |moves| usable.clone().all(|piece| piece.has_moves(puzzle.grid, moves));
    rules.into_iter().find(|&(moves, _)| holds(moves)).map(|(_, rule)| rule)
}

/// The labels of removed cells, such as a calendar's date.
fn free_labels(puzzle: &Puzzle) -> Option<Message> {
    let removed = puzzle.labels.iter().filter(|(_, cell)| puzzle.board.number(*cell).is_none());
    let labels = Vec::from_iter(removed.map(|(label, _)| printable(label)));
    (!labels.is_empty()).then(|| message!(worksheet_free_labels, labels = labels.join(", ")))
}

/// Without rings, the pieces to cut out settle how many cells stay empty. With them, it must be said.
fn rule_of_rings(puzzle: &Puzzle) -> Option<Message> {
    let (least, most) = (puzzle.gaps.least, puzzle.gaps.most);
    let range = match (least, most as usize >= puzzle.cells().len()) {
        _ if most == 0 => "none",
        _ if least == most => "exact",
        (0, true) => "any",
        (_, true) => "open",
        (_, false) => "between",
    };
    (puzzle.board.optional_count() > 0).then(|| message!(worksheet_rings, range, least, most))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PuzzleBuilder;
    use crate::draw::compose;

    #[test]
    fn with_rings_the_number_of_other_empty_cells_is_stated() {
        for (gaps, words) in [
            ("0", "none"),
            ("1", "exactly 1"),
            ("0..2", "from 0 to 2"),
            ("2+", "at least 2"),
            ("any", "any number"),
        ] {
            let puzzle = PuzzleBuilder::new().board("?xx/xxx").pieces("I2:any").gaps(gaps).build().unwrap();
            assert!(
                rule_of_rings(&puzzle).unwrap().to_string().ends_with(&format!("leave {words} empty.")),
                "{gaps}"
            );
        }
    }

    #[test]
    fn pieces_with_different_moves_say_their_own() {
        let file =
            "board = '2x4'\npieces = ['L4:1', { shape = 'xxx/x..', moves = 'fixed', value = 2, count = 1 }]";
        let puzzle = PuzzleBuilder::new().read("a.toml", file.as_bytes()).unwrap().build().unwrap();
        let scene = compose::board(&puzzle);
        let said = |piece| {
            Vec::from_iter(remarks(&puzzle, piece, "L").into_iter().map(|it| scene.say(it))).join("; ")
        };
        assert_eq!(
            Vec::from_iter(puzzle.pieces.iter().map(said)),
            ["L; turn or flip", "L; worth 2; do not turn"]
        );
    }

    #[test]
    fn the_rule_for_flipping_is_the_one_that_was_counted() {
        for (pieces, moves, words) in [
            ("L4:2", Moves::Free, "turned and flipped"),
            ("L4:2", Moves::Rotate, "not flipped"),
            ("one-sided-tetrominoes:any", Moves::Free, "not flipped"),
            ("one-sided-tetrominoes:any", Moves::Fixed, "do not turn"),
        ] {
            let puzzle = PuzzleBuilder::new().board("2x4").pieces(pieces).moves(moves).build().unwrap();
            assert!(rule_of_moves(&puzzle).unwrap().to_string().contains(words), "{pieces}");
        }
    }
}
