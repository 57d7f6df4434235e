//! The hex and triangle grids: published counts, named boards and text forms.

use tilewright::{Budget, Cell, Grid, Puzzle, PuzzleBuilder, Solution};

use crate::counting_budgets;

fn on(grid: Grid, board: &str, pieces: &str) -> PuzzleBuilder {
    PuzzleBuilder::new().grid(grid).board(board).pieces(pieces)
}

fn cells(grid: Grid, board: &str) -> Vec<Cell> {
    on(grid, board, "1x1").build().unwrap().cells().to_vec()
}

fn tilings(builder: PuzzleBuilder) -> String {
    builder.build().unwrap().count(&Budget::default()).unwrap().tilings().to_string()
}

#[test]
fn lozenges_have_their_published_counts() {
    // OEIS A008793 and A066931.
    for (side, all, distinct) in [(1, 2, 1), (3, 980, 113), (4, 232_848, 20_174)] {
        let puzzle = Puzzle::parse(&format!("hexagon:{side}"), "lozenges").unwrap();
        for budget in counting_budgets() {
            let count = puzzle.count_distinct(&budget).unwrap();
            assert_eq!(
                (count.tilings(), count.distinct()),
                (&all.into(), Some(&distinct.into())),
                "{budget:?}"
            );
        }
    }
    let large = Puzzle::parse("hexagon:6", "lozenges").unwrap().count_distinct(&Budget::default()).unwrap();
    assert_eq!(*large.distinct().unwrap(), 123_222_909_271);
    // MacMahon's product for the plane partitions in a 2x3x4 box.
    assert_eq!(tilings(on(Grid::Triangle, "hexagon:2x3x4", "lozenges")), "490");
}

#[test]
fn triangles_of_hexagons_have_their_published_counts() {
    // OEIS A334875.
    for (side, count) in [(2, "1"), (8, "0"), (9, "2"), (11, "8"), (21, "185328")] {
        assert_eq!(tilings(on(Grid::Hex, &format!("triangle:{side}"), "xx/x.")), count);
    }
}

#[test]
fn a_series_counts_the_rhombi() {
    for (grid, pieces) in
        [(Grid::Hex, "dihexes"), (Grid::Hex, "trihexes:any"), (Grid::Triangle, "triamonds:any lozenges:any")]
    {
        let series = on(grid, "3", pieces).build_series().unwrap();
        let answer = series.with_terms(7).answer(&Budget::default()).unwrap();
        for (length, term) in answer.terms().iter().enumerate().skip(1) {
            assert_eq!(
                term.to_string(),
                tilings(on(grid, &format!("3x{length}"), pieces)),
                "{pieces}, {length}"
            );
        }
    }
}

#[test]
fn drawings_are_the_named_boards() {
    for (grid, name, drawings) in [
        (
            Grid::Hex,
            "hexagon:2",
            &[" x x/x x x/ x x", ".xx/xxx/xx.", "A title\r\n\r\n   # #\r\n  # # #\r\n   # #\r\n"][..],
        ),
        (Grid::Hex, "rhombus:2x3", &["2x3", "xxx/xxx", "x x x/ x x x", "⬛⬛⬛/ ⬛⬛⬛"]),
        (Grid::Hex, "triangle:2", &["x x/ x"]),
        (Grid::Triangle, "hexagon:1", &["^v^/v^v", "△▽△\n▽△▽"]),
        (Grid::Triangle, "rhombus:2x1", &["2x1", "v^/ v^"]),
        (Grid::Triangle, "triangle:2", &["v^v/ v"]),
        (Grid::Square, "aztec:2", &[".xx./xxxx/xxxx/.xx."]),
    ] {
        drawings.iter().for_each(|drawing| assert_eq!(cells(grid, drawing), cells(grid, name), "{drawing}"));
    }
}

#[test]
fn lettered_pictures_give_pieces() {
    for (grid, board, pieces, picture, count) in [
        (Grid::Hex, "hexagon:2", "dihexes:any monohex:1", " A A/. B ./ . .", "1"),
        (Grid::Triangle, "hexagon:1", "lozenges", "AA./...", "1"),
        // Of 20 tilings, those without this lozenge have a forced side, which leaves the 6 of a 2x2x1 hexagon.
        (Grid::Triangle, "hexagon:2", "lozenges", " AA.../......./......./ .....", "14"),
    ] {
        assert_eq!(
            tilings(on(grid, board, pieces).read_given("given", picture.as_bytes()).unwrap()),
            count,
            "{picture}"
        );
    }
}

#[test]
fn no_slide_turns_a_triangle_over() {
    let fixed = |pieces| on(Grid::Triangle, "v^", pieces).moves(tilewright::Moves::Fixed);
    assert_eq!([tilings(fixed("v:any")), tilings(fixed("v:any, ^:any"))], ["0", "1"]);
}

#[test]
fn large_boards_are_solved() {
    for (board, pieces) in
        [("hexagon:60", "lozenges"), ("rhombus:40x40", "tetrahexes:any"), ("hexagon:12", "hexiamonds:any")]
    {
        let solution = Puzzle::parse(board, pieces).unwrap().solve(&Budget::default()).unwrap();
        assert!(matches!(solution, Solution::Solved(_)), "{board} {pieces}");
    }
}

#[test]
fn bad_input_is_refused_by_name() {
    let file = |text: &str| PuzzleBuilder::new().read("puzzle.toml", text.as_bytes()).unwrap();
    for (builder, cause) in [
        (PuzzleBuilder::new().board("hexagon:3").pieces("xx"), "`grid` set to hex"),
        (on(Grid::Hex, "hexagon:0", "dihexes"), "needs a size"),
        (on(Grid::Hex, "hexagon:99999999999999999999", "dihexes"), "too large"),
        (on(Grid::Hex, "aztec:3", "dihexes"), "needs the square grid"),
        (on(Grid::Hex, "2x2x2", "dihexes"), "three sides"),
        (on(Grid::Hex, "4x4", "lozenges"), "needs the triangle grid"),
        (on(Grid::Square, "4x4", "trihex-1"), "needs the hex grid"),
        (on(Grid::Hex, "4x4", "dihexes").fault_free(true), "fault lines are known only"),
        (on(Grid::Hex, "x x x/x x x", "dihexes"), "out of step"),
        (on(Grid::Hex, "x o/ x x", "dihexes"), "`cell`"),
        (on(Grid::Triangle, "xx/xx", "lozenges"), "is no triangle"),
        (on(Grid::Triangle, "v^/v^", "lozenges"), "points the wrong way"),
        (on(Grid::Triangle, "2x2", "lozenges").remove("0,0"), "no cell of the triangle grid"),
        (file("board = [[0, 0, 2]]\npieces = 'lozenges'"), "0,0,2 is no cell"),
        (file("grid = 'triangle'\nboard = '2x2'\npieces = [[[0, 0], [0, 1]]]"), "0,0 is no cell"),
    ] {
        let error = builder.build().unwrap_err().to_string();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn mangled_drawings_cause_no_panic() {
    let (mut random, mut read) = (fastrand::Rng::with_seed(0), 0);
    let signs = Vec::from_iter("xx  ^^vv..//?\n\r\t⬛\u{fe0f}:,".chars());
    for grid in [Grid::Hex, Grid::Triangle].repeat(2000) {
        let [board, piece] =
            [0; 2].map(|_| String::from_iter((0..random.u32(1..8)).map(|_| *random.choice(&signs).unwrap())));
        let given = on(grid, "3x3", &piece).read_given("given", board.as_bytes()).and_then(|it| it.build());
        read += usize::from(on(grid, &board, "1x1").build().is_ok()) + usize::from(given.is_ok());
    }
    assert!(read > 100, "only {read} were read");
}
