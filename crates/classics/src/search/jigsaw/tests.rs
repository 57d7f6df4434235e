use super::*;
use crate::Size;
use crate::testing::*;

const EMPTY: usize = usize::MAX;

fn placed(
    mut board: [[usize; SIDE]; SIDE],
    piece: usize,
    drawing: &Drawing,
    [down, right]: [i32; 2],
) -> Option<[[usize; SIDE]; SIDE]> {
    for [row, column] in solid_cells(drawing) {
        let cell = board.get_mut((row + down) as usize)?.get_mut((column + right) as usize)?;
        (*cell == EMPTY).then(|| *cell = piece)?;
    }
    Some(board)
}

/// Tries each piece in turn at every offset.
fn fits(board: [[usize; SIDE]; SIDE], pieces: &[Drawing]) -> bool {
    let Some((piece, rest)) = pieces.split_first() else { return !board.as_flattened().contains(&EMPTY) };
    (0..49).filter_map(|at| placed(board, 0, piece, [at / 7 - 3, at % 7 - 3])).any(|board| fits(board, rest))
}

/// Puts the corner of a drawing on the first empty cell.
fn fits_by_corners(board: [[usize; SIDE]; SIDE], pieces: &[Drawing]) -> bool {
    let Some(&first) = cells_where(|row, column| board[row][column] == EMPTY).first() else {
        return pieces.is_empty();
    };
    (0..pieces.len()).any(|at| {
        placed(board, 0, &pieces[at], first)
            .is_some_and(|board| fits_by_corners(board, &[&pieces[..at], &pieces[at + 1..]].concat()))
    })
}

#[test]
fn agrees_with_trying_every_offset() {
    for_small_cases(&Judge, |puzzles, solutions| {
        for (pieces, solution) in puzzles.iter().zip(solutions) {
            let area = pieces.as_flattened().as_flattened().iter().filter(|&&is_solid| is_solid).count();
            match solution {
                Solution::Solved(tiling) => {
                    let board = (0..pieces.len()).try_fold([[EMPTY; SIDE]; SIDE], |board, at| {
                        placed(board, at, &pieces[at], tiling.offsets[at])
                    });
                    assert_eq!(board, Some(tiling.board));
                }
                Solution::WrongArea(stated) => assert!(*stated == area && area != AREA),
                Solution::Impossible(_) => assert!(area == AREA && !fits([[EMPTY; SIDE]; SIDE], pieces)),
            }
        }
    });
}

#[test]
fn any_tiling_is_accepted_and_nothing_else() {
    let halves = "2 2 4 1111 1111 2 4 1111 1111 0";
    for right in ["1111 1111 2222 2222", "2222 2222 1111 1111"] {
        assert_eq!(verdict(&Judge, halves, right), Verdict::Accepted);
    }
    for wrong in ["1122 1122 1122 1122", "1111 2222 1111 2222", "1111 1111 1111 1111", REFUSAL] {
        assert!(matches!(verdict(&Judge, halves, wrong), Verdict::WrongAnswer(_)), "{wrong}");
    }
    assert!(matches!(verdict(&Judge, "1 2 4 1111 1111 0", "1111 1111 2222 2222"), Verdict::WrongAnswer(_)));
    assert!(matches!(verdict(&Judge, halves, "1111 1111 2222"), Verdict::WrongFormat(_)));
}

#[test]
fn placing_by_corners_is_caught() {
    assert_common_mistake(&Judge, Size::Judge, |puzzles| {
        let answer = |pieces: &Vec<Drawing>| match fits_by_corners([[EMPTY; SIDE]; SIDE], pieces) {
            true => solve(pieces).unwrap(),
            false => Solution::WrongArea(0),
        };
        Printer::print(|out| Judge::write(puzzles, &puzzles.iter().map(answer).collect(), out))
    });
}

#[test]
fn accepting_a_smaller_square_is_caught() {
    let around =
        std::array::from_fn(|row| std::array::from_fn(|column| if row.max(column) < 3 { EMPTY } else { 0 }));
    assert_named(&Judge, Some(0), Size::Judge, |puzzles| {
        let answer = |pieces: &Vec<Drawing>| match fits(around, pieces) {
            true => Solution::Solved(Tiling { board: around.map(|row| row.map(|_| 0)), offsets: Vec::new() }),
            false => solve(pieces).unwrap(),
        };
        Printer::print(|out| Judge::write(puzzles, &puzzles.iter().map(answer).collect(), out))
    });
}
