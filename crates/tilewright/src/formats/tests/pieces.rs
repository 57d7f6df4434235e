use super::{assert_refused, builder, stock};
use crate::{Grid, Moves, Puzzle, PuzzleBuilder};

#[test]
fn supplies_default_add_up_and_replace() {
    for (board, pieces, expected) in [
        ("4x4", "t4", "T4:any"),
        ("4x4", "Dominos", "I2:any"),
        ("4x4", "T4 T4,L4, Z4", "T4:2 L4:1 Z4:1"),
        ("4x5", "tetromino", "I4:1 O4:1 T4:1 L4:1 Z4:1"),
        ("6x6", "tetrominoes:1+ T4:4", "I4:1+ O4:1+ T4:4 L4:1+ Z4:1+"),
        ("6x6", "J4:1 tetrominoes:any J4:0..2", "L4:1..3 I4:any O4:any T4:any Z4:any"),
        ("6x6", "trominoes:1 1x3:2 x./xx:1+", "I3:3 L3:2+"),
        ("6x6", "one-sided-tetrominoes:1 S4:2 Z4:0", "I4:1 O4:1 T4:1 L4:1 J4:1 Z4:0 S4:2"),
        ("6x6", "2 x 3", "2x3:any"),
        ("3x3", "xx/x. xxx/xxx", "L3:1 piece-1:1"),
        ("6x6", "x x/xxx:2", "U5:2"),
        ("6x6", " x/xx", "L3:any"),
        ("6x6", "hexomino-7:1 f5':1", "hexomino-7:1 F5':1"),
        ("3x3x3", "soma", "L3:1 T4:1 L4:1 Z4:1 tetracube-1:1 tetracube-2:1 tetracube-3:1"),
        ("2x2x2", "L4 J4", "L4:2"),
        ("4x4", "Ｔ４：２，L4、Ｚ４", "T4:2 L4:1 Z4:1"),
        ("4x4", "T4：2　２×２：1＋", "T4:2 2x2:1+"),
        ("6x6", "＃＃／＃．：2", "L3:2"),
        ("6x6", "1,1/1,0", "L3:any"),
        ("6x6", "[1 1; 1 0]:2", "L3:2"),
    ] {
        assert_eq!(stock(builder(board, pieces)), expected, "{pieces}");
    }
}

#[test]
fn stated_moves_settle_the_hands() {
    assert_eq!(stock(builder("2x4", "L4 J4").moves(Moves::Free)), "L4:2");
    assert_eq!(stock(builder("2x4", "L4 J4").moves(Moves::Rotate)), "L4:1 J4:1");
    assert_eq!(stock(builder("2x2", "1x2 2x1").moves(Moves::Fixed)), "1x2:1 2x1:1");
    let one_sided = Puzzle::parse("4x4", "L4:2 one-sided-tetrominoes:any").unwrap();
    assert!(one_sided.pieces().iter().all(|piece| piece.orientations.len() <= 4));
}

#[test]
fn families_have_their_published_sizes() {
    // OEIS A000105, A000988 and A000162, and the fixed shapes that they cover: A001168 and A001931.
    for (family, grid, members, orientations) in [
        ("monomino", Grid::Square, 1, 1),
        ("tetrominoes", Grid::Square, 5, 19),
        ("pentominoes", Grid::Square, 12, 63),
        ("heptominoes", Grid::Square, 108, 760),
        ("one-sided-pentominoes", Grid::Square, 18, 63),
        ("one-sided-hexominoes", Grid::Square, 60, 216),
        ("tetracubes", Grid::Cube, 8, 86),
        ("pentacubes", Grid::Cube, 29, 534),
    ] {
        let (own_grid, pieces) = PuzzleBuilder::new().pieces(family).build_pieces().unwrap();
        let fixed: usize = pieces.iter().map(|piece| piece.orientations.len()).sum();
        assert_eq!((own_grid, pieces.len(), fixed), (grid, members, orientations), "{family}");
    }
}

#[test]
fn unclear_pieces_are_refused() {
    for (pieces, says) in [
        ("", "no pieces"),
        ("T", "T4 or T5"),
        ("T0", "unknown piece"),
        ("pentominose", "did you mean `pentominoes`"),
        ("T4 2", "T4:2"),
        ("T4 :2", "no blank"),
        ("T4:", "not a supply"),
        ("T4:-1", "not a supply"),
        ("T4:3..1", "backwards"),
        ("T4:4294967295", "limit"),
        ("T4:1000000000 T4:1", "limit"),
        ("1001x100", "limit"),
        ("decacubes", "limit"),
        ("hexiamonds T4", "needs the square grid"),
        ("tetrominoes", "cover 20 cells, but the board has 64"),
        ("L4:8 J4:8", "`moves` set to rotate"),
        ("one-sided-tetrominoes:any tetrominoes:any", "`moves` set to rotate"),
        ("one-sided-tetrominoes:any xxx/x..", "`moves` set to rotate"),
        ("one-sided-tetrominoes:any 1x1x2", "solid grid"),
        ("x?/xx", "only a board"),
        ("xx xx", "could be gaps"),
    ] {
        assert_refused(Puzzle::parse("8x8", pieces), says);
    }
    assert_refused(builder("3x9", "soma").grid(Grid::Square).build(), "cube grid");
}

#[test]
fn the_summary_is_short() {
    let summary = builder("?xx/xx.", "hexominoes:0..1 I1:any").gaps("2").build().unwrap().to_string();
    let expected = "board:  5 cells within 2x3, 1 of them optional\n\
                    pieces: 0..1 each of 35 shapes, hexomino-1 to hexomino-35; any number of I1\n\
                    rules:  moves free, gaps 2";
    assert_eq!(summary, expected);
}
