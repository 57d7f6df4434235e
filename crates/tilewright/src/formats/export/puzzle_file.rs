//! Writes our own puzzle files.

use super::FileFormat;
use crate::budget::Meter;
use crate::error::{Error, Result};
use crate::formats::encoding::is_no_character;
use crate::lattice::{Bounds, Cell, Grid, Moves};
use crate::limits;
use crate::model::{Piece, Puzzle, Supply};

/// A piece with a larger box is listed, not drawn.
const MOST_DRAWN: usize = 100;
/// No cell is written in fewer bytes.
const BYTES_PER_CELL: usize = 8;

struct Writer {
    format: FileFormat,
    grid: Grid,
}

pub(super) fn write(puzzle: &Puzzle, format: FileFormat, meter: &Meter) -> Result<String> {
    let writer = Writer { format, grid: puzzle.grid };
    let mut fields = vec![("format", "1".to_owned())];
    fields.extend(puzzle.title.as_deref().map(|title| ("title", string(title))));
    fields.push(("grid", string(&puzzle.grid.to_string())));
    fields.extend(writer.board(puzzle)?);
    fields.push(("moves", string(&moves(puzzle, format, meter)?.to_string())));
    fields.extend((puzzle.gaps.most > 0).then(|| ("gaps", supply(puzzle.gaps))));
    fields.extend(puzzle.rules.iter().map(|rule| (rule.key(), rule.value().to_string())));
    fields.push(("pieces", one_to_a_line(puzzle.pieces.iter().map(|piece| writer.piece(piece)))));
    if !puzzle.given().is_empty() {
        let placed = puzzle.given().iter().map(|given| {
            writer.table([
                ("piece", string(&puzzle.pieces[given.piece].name)),
                ("cells", writer.cells(&given.cells)),
            ])
        });
        fields.push(("given", one_to_a_line(placed)));
    }
    let lines: Vec<String> = fields.iter().map(|(key, value)| writer.field(key, value)).collect();
    let text = match format {
        FileFormat::Toml => lines.join("\n") + "\n",
        _ => format!("{{\n  {}\n}}\n", lines.join(",\n").replace('\n', "\n  ")),
    };
    writer.check_size(text.len()).map(|()| text)
}

/// A file states moves for all pieces at once, so one-sided pieces become `rotate`.
fn moves(puzzle: &Puzzle, format: FileFormat, meter: &Meter) -> Result<Moves> {
    for moves in [puzzle.moves, Moves::Rotate] {
        meter.check()?;
        if puzzle.pieces.iter().all(|piece| piece.has_moves(puzzle.grid, moves)) {
            return Ok(moves);
        }
    }
    Err(Error::input(format!("a one-sided family beside pieces that flip cannot be written as {format}")))
}

impl Writer {
    /// What is written must be readable again.
    fn check_size(&self, bytes: usize) -> Result<()> {
        let (limit, advice) = match self.format {
            FileFormat::Toml => (limits::TOML_BYTES, "; JSON may be larger"),
            _ => (limits::FILE_BYTES, ""),
        };
        let refusal =
            || self.format.cannot_hold(format!("more than the limit of {} MB{advice}", limit >> 20));
        if bytes > limit { Err(refusal()) } else { Ok(()) }
    }

    /// A box less some cells if that is shorter than a list. Removed cells keep their labels.
    fn board(&self, puzzle: &Puzzle) -> Result<Vec<(&'static str, String)>> {
        let is_removed = |cell: &Cell| puzzle.board.number(*cell).is_none();
        let mut removed: Vec<Cell> = puzzle.labels.iter().map(|&(_, cell)| cell).filter(is_removed).collect();
        removed.sort_unstable();
        removed.dedup();
        let whole = || puzzle.cells().iter().chain(&removed).copied();
        let bounds = Bounds::around(whole());
        let is_box = self.grid.has_boxes()
            && bounds.low == [0; 3]
            && bounds.volume() <= (2 * puzzle.cells().len()).min(limits::BOARD_CELLS);
        let listed = if is_box { bounds.volume() - puzzle.cells().len() } else { puzzle.cells().len() };
        self.check_size(BYTES_PER_CELL * (listed + puzzle.board.optional_count()))?;
        let board = if is_box {
            removed = bounds.cells().filter(is_removed).collect();
            string(&bounds.sides().map(|side| side.to_string())[..self.grid.dimensions()].join("x"))
        } else {
            self.cells(&Vec::from_iter(whole()))
        };
        let numbers = (0..puzzle.cells().len()).filter(|&number| puzzle.board.is_optional(number));
        let optional: Vec<Cell> = numbers.map(|number| puzzle.cells()[number]).collect();
        let mut fields = vec![("board", board)];
        for (key, cells) in [("remove", removed), ("optional", optional)] {
            fields.extend((!cells.is_empty()).then(|| (key, self.cells(&cells))));
        }
        if !puzzle.labels.is_empty() {
            fields.push((
                "labels",
                self.table(puzzle.labels.iter().map(|(name, cell)| (&**name, self.cell(cell)))),
            ));
        }
        Ok(fields)
    }

    fn piece(&self, piece: &Piece) -> String {
        let cells = piece.cells();
        let drawn = if self.grid == Grid::Square { drawing(&cells) } else { None };
        let shape = drawn.map_or_else(|| self.cells(&cells), |drawing| string(&drawing));
        self.table([("name", string(&piece.name)), ("shape", shape), ("count", supply(piece.supply))])
    }

    fn cell(&self, cell: &Cell) -> String {
        format!("{:?}", &cell[..self.grid.dimensions()])
    }

    fn cells(&self, cells: &[Cell]) -> String {
        format!("[{}]", Vec::from_iter(cells.iter().map(|cell| self.cell(cell))).join(", "))
    }

    fn field(&self, key: &str, value: &str) -> String {
        let is_bare = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        match self.format {
            FileFormat::Toml if is_bare => format!("{key} = {value}"),
            FileFormat::Toml => format!("{} = {value}", string(key)),
            _ => format!("{}: {value}", string(key)),
        }
    }

    fn table<'k>(&self, fields: impl IntoIterator<Item = (&'k str, String)>) -> String {
        let fields: Vec<String> = fields.into_iter().map(|(key, value)| self.field(key, &value)).collect();
        format!("{{ {} }}", fields.join(", "))
    }
}

/// `None` if it is large, or has an empty row or column that a reader might take for spacing.
fn drawing(cells: &[Cell]) -> Option<String> {
    let bounds = Bounds::around(cells.iter().copied());
    let is_unbroken =
        |axis: usize| (0..=bounds.high[axis]).all(|line| cells.iter().any(|cell| cell[axis] == line));
    let mark = |row, column| if cells.contains(&[row, column, 0]) { 'x' } else { '.' };
    let row = |row| String::from_iter((0..=bounds.high[1]).map(|column| mark(row, column)));
    (bounds.volume() <= MOST_DRAWN && is_unbroken(0) && is_unbroken(1))
        .then(|| Vec::from_iter((0..=bounds.high[0]).map(row)).join("/"))
}

fn one_to_a_line(values: impl Iterator<Item = String>) -> String {
    format!("[\n  {}\n]", Vec::from_iter(values).join(",\n  "))
}

fn supply(supply: Supply) -> String {
    if supply.least == supply.most { supply.to_string() } else { string(&supply.to_string()) }
}

/// With only the escapes that TOML and JSON share.
fn string(text: &str) -> String {
    let escaped = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() || is_no_character(letter) => format!("\\u{:04x}", u32::from(letter)),
        _ => letter.to_string(),
    };
    format!("\"{}\"", String::from_iter(text.chars().map(escaped)))
}
