//! Tilewright's own forms: drawings, words, puzzle files and answers.

use std::io::Write;
use std::sync::LazyLock;

use tilewright::{Answer, Budget, Cell, Count, Grid, Puzzle, PuzzleBuilder, Shard, Verdict};

use super::promises::{SMALL, accepted, is_heavy, sound};

fn from_file(builder: PuzzleBuilder, name: &str, data: &[u8]) -> Option<Puzzle> {
    sound(builder.read(name, data).and_then(|builder| builder.build()))
}

/// Reads the bytes as a board, as a file of pieces and as given pieces, and returns the board.
fn in_every_role(grid: Grid, [board, unit, pieces]: [&str; 3], data: &[u8]) -> Option<Puzzle> {
    let builder = || PuzzleBuilder::new().grid(grid);
    let mut file = tempfile::NamedTempFile::new().expect("a scratch file can be made");
    file.write_all(data).expect("a scratch file can be written");
    accepted(builder().allow_files().pieces(&file.path().to_string_lossy()).build_pieces());
    sound(builder().board(board).pieces(pieces).read_given("given", data).and_then(|given| given.build()));
    from_file(builder().pieces(unit).cell_mark('x'), "board.txt", data);
    from_file(builder().pieces(unit), "board.txt", data)
}

/// Drawings on the square grid. A board must read the same when it is drawn cleanly, or saved by Windows.
pub fn drawing(data: &[u8]) -> bool {
    if is_heavy(data) {
        return false;
    }
    let Some(puzzle) = in_every_role(Grid::Square, ["6x6", "I1:any", "I1:any I2:any trominoes:any"], data)
    else {
        return false;
    };
    let cells_of = |builder: PuzzleBuilder, data: &[u8]| {
        from_file(builder.pieces("I1:any"), "board.txt", data).map(|again| again.cells().to_vec())
    };
    if let Some(clean) = drawn_cleanly(puzzle.cells()) {
        assert_eq!(
            cells_of(PuzzleBuilder::new().cell_mark('x'), clean.as_bytes()).as_deref(),
            Some(puzzle.cells())
        );
    }
    if let Ok(text) = str::from_utf8(data)
        && text.contains('\n')
        && !text.contains(['\0', '\r'])
    {
        let units = format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().collect::<Vec<_>>();
        let saved = Vec::from_iter(units.into_iter().flat_map(u16::to_le_bytes));
        assert_eq!(cells_of(PuzzleBuilder::new(), &saved).as_deref(), Some(puzzle.cells()));
    }
    true
}

fn drawn_cleanly(cells: &[Cell]) -> Option<String> {
    let mut rows: Vec<Vec<u8>> = Vec::new();
    for cell in cells {
        let [row, column] = [0, 1].map(|axis| usize::try_from(cell[axis]).ok().filter(|&at| at < SMALL));
        rows.resize(row? + 1, b".".to_vec());
        rows[row?].resize(column?, b'.');
        rows[row?].push(b'x');
    }
    String::from_utf8(rows.join(&b'\n')).ok()
}

/// Drawings on the hex and triangle grids.
pub fn staggered(data: &[u8]) -> bool {
    let read = |grid, words| in_every_role(grid, words, data);
    !is_heavy(data)
        && read(Grid::Hex, ["hexagon:3", "monohex:any", "monohex:any dihexes:any trihexes:any"]).is_some()
            | read(Grid::Triangle, ["hexagon:2", "moniamond:any", "moniamond:any diamonds:any"]).is_some()
}

/// A line each for the board, the pieces, a cell to remove and the gaps, as on the command line.
pub fn words(data: &[u8]) -> bool {
    if is_heavy(data) {
        return false;
    }
    let text = String::from_utf8_lossy(data);
    let mut lines = text.splitn(4, '\n');
    let [board, pieces] = [(); 2].map(|()| lines.next().unwrap_or_default());
    accepted(PuzzleBuilder::new().board("calendar").date(board).spec());
    accepted(board.parse::<Grid>());
    accepted(board.parse::<tilewright::Moves>());
    accepted(board.parse::<tilewright::Encoding>());
    let mut builder = PuzzleBuilder::new().board(board).pieces(pieces);
    if board.len() < 4 {
        accepted(builder.build_series());
    }
    builder = lines.next().into_iter().fold(builder, PuzzleBuilder::remove);
    sound(lines.fold(builder, PuzzleBuilder::gaps).build()).is_some()
}

/// Puzzle files, in TOML and in JSON.
pub fn puzzle_file(data: &[u8]) -> bool {
    let read = |name| from_file(PuzzleBuilder::new(), name, data).is_some();
    !is_heavy(data) && read("puzzle.toml") | read("puzzle.json")
}

/// Tilings, proofs, plans and shards. No proof may pass for a puzzle that has a tiling.
pub fn answer(data: &[u8]) -> bool {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let words = [["2x3", "I2"], ["2x2x2", "2x2"], ["rhombus:2x2", "dihexes"], ["hexagon:1", "diamonds"]];
        words.map(|[board, pieces]| Puzzle::parse(board, pieces).expect("these are puzzles")).into()
    });
    let is_read = |puzzle: &&Puzzle| {
        let Some(answer) = accepted(Answer::read(puzzle, "answer", data)) else { return false };
        let verdict = accepted(puzzle.check(answer, &Budget::default().with_threads(1)));
        assert!(!matches!(verdict, Some(Verdict::Proof(_))), "{verdict:?}");
        true
    };
    accepted(Shard::read("shards", data).and_then(|shards| Count::merge(&shards)));
    PUZZLES.iter().filter(is_read).count() > 0
}
