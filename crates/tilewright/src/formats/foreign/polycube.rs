//! Definition files of Matthew Busche's Polycube. Between `D:` and `~D`, pieces are listed by their
//! coordinates (`C:`) or drawn (`L` to `~L`).

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Names, no_such_problem, origin_of, title};
use crate::error::{Error, Result};
use crate::formats::figure::{Figure, Role};
use crate::formats::given::Placed;
use crate::formats::reading::{Reading, Request};
use crate::formats::source::Source;
use crate::formats::words::unknown;
use crate::lattice::{Bounds, Cell, Moves};
use crate::model::check_stock;
use crate::spec::{Supply, WrittenCell};
use crate::words::{Message, message, quoted};

/// One puzzle of the file. Every `&str` is a slice of the source, and so tells where it stands.
struct Definition<'a> {
    source: &'a Source,
    /// Rows, columns and layers, which Polycube calls y, x and z.
    sides: [i32; 3],
    is_one_sided: bool,
    pieces: Vec<Piece<'a>>,
    numbers: FxHashMap<&'a str, usize>,
    cell_count: usize,
}

struct Piece<'a> {
    name: &'a str,
    is_stationary: bool,
    cells: Vec<Cell>,
}

/// Without their comments. Blank ones are kept, since each is a row of a drawing.
pub(in crate::formats) fn lines(source: &Source) -> impl Iterator<Item = &str> {
    let all = source.text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    all.map(|line| line.split_once('#').map_or(line, |(before, _)| before).trim())
}

fn directive(line: &str) -> &str {
    line.split_once(':').map_or(line, |(before, _)| before).trim()
}

pub(in crate::formats) fn is_one(source: &Source) -> bool {
    lines(source)
        .find(|line| !line.is_empty())
        .is_some_and(|line| directive(line) == "D" && line.contains('='))
}

/// `wanted` counts from 1.
pub(super) fn read(source: &Source, wanted: usize) -> Result<Reading<'_>> {
    let (mut lines, mut count, mut chosen) = (lines(source), 0, None);
    while let Some(first) = lines.find(|line| !line.is_empty()) {
        let mut definition = Definition::new(source, first)?;
        loop {
            let line = lines.next().ok_or_else(|| definition.error(first, message!(polycube_puzzle_open)))?;
            match directive(line) {
                _ if line.is_empty() => {}
                "C" => definition.add_listed(line)?,
                "L" => definition.add_drawn(line, &mut lines)?,
                "~D" => break,
                other => {
                    return Err(definition.error(line, message!(polycube_directive, word = quoted(other))));
                }
            }
        }
        count += 1;
        if count == wanted {
            chosen = Some(definition);
        }
    }
    let mut reading = chosen.ok_or_else(|| no_such_problem(source, wanted, count))?.reading()?;
    reading.spec.title = title(None, wanted, count);
    Ok(reading)
}

/// The values of a directive's `:key=value` settings. A key alone has an empty value.
fn settings<'a, const N: usize>(
    source: &Source,
    line: &'a str,
    keys: [&str; N],
) -> Result<[Option<&'a str>; N]> {
    let mut values = [None; N];
    for setting in line.split(':').skip(1) {
        let (key, value) = setting.split_once('=').unwrap_or((setting, &setting[setting.len()..]));
        let (key, origin) = (key.trim(), origin_of(source, setting));
        let slot = keys.iter().position(|&own| own == key);
        if values[slot.ok_or_else(|| origin.blame(unknown(message!(a_setting), key, &keys)))?]
            .replace(value.trim())
            .is_some()
        {
            return Err(origin.error(message!(polycube_setting_twice, key = quoted(key))));
        }
    }
    Ok(values)
}

impl<'a> Definition<'a> {
    fn new(source: &'a Source, line: &'a str) -> Result<Self> {
        let origin = origin_of(source, line);
        if directive(line) != "D" {
            return Err(origin.error(message!(polycube_after_end)));
        }
        let [x, y, z, one_side] = settings(source, line, ["xDim", "yDim", "zDim", "oneSide"])?;
        let side = |text: Option<&str>| {
            let side = text.and_then(|text| text.parse::<usize>().ok()).filter(|&side| side > 0);
            side.ok_or_else(|| origin.error(message!(polycube_sides)))
        };
        let sides = [side(y)?, side(x)?, side(z)?];
        let volume = sides.into_iter().fold(1, usize::saturating_mul);
        Role::Board.check_size(volume).map_err(|error| origin.blame(error))?;
        let is_one_sided = match one_side {
            None | Some("0") => false,
            Some("" | "1") if sides[2] == 1 => true,
            _ => return Err(origin.error(message!(polycube_one_side))),
        };
        let (sides, pieces, numbers) = (sides.map(|side| side as i32), Vec::new(), FxHashMap::default());
        Ok(Self { source, sides, is_one_sided, pieces, numbers, cell_count: 0 })
    }

    fn error(&self, at: &str, message: Message) -> Error {
        origin_of(self.source, at).error(message)
    }

    fn add_piece(&mut self, name: &'a str, is_stationary: bool) -> Result<usize> {
        check_stock(self.pieces.len() + 1, 0).map_err(|error| origin_of(self.source, name).blame(error))?;
        if self.numbers.insert(name, self.pieces.len()).is_some() {
            return Err(self.error(name, message!(polycube_piece_twice, name = quoted(name))));
        }
        self.pieces.push(Piece { name, is_stationary, cells: Vec::new() });
        Ok(self.pieces.len() - 1)
    }

    /// Polycube's y runs upwards, so its last y is our first row.
    fn add_cell(&mut self, piece: usize, at: &str, point: [i64; 3]) -> Result<()> {
        let origin = origin_of(self.source, at);
        let [x, y, z] = WrittenCell::new(&point).map_err(|error| origin.blame(error))?.cell;
        if self.is_one_sided && z != 0 {
            return Err(origin.error(message!(polycube_off_layer)));
        }
        let cells = &mut self.pieces[piece].cells;
        cells.push([self.sides[0] - 1 - y, x, z]);
        self.cell_count += 1;
        let fits = Role::Piece.check_size(cells.len()).and(check_stock(0, self.cell_count));
        fits.map_err(|error| origin.blame(error))
    }

    fn add_listed(&mut self, line: &'a str) -> Result<()> {
        let [name, kind, layout] = settings(self.source, line, ["name", "type", "layout"])?;
        let (Some(name), Some(layout), None | Some("M" | "S")) =
            (name.filter(|name| !name.is_empty()), layout, kind)
        else {
            return Err(self.error(line, message!(polycube_piece)));
        };
        let (piece, mut seen) = (self.add_piece(name, kind == Some("S"))?, FxHashSet::default());
        for text in layout.split(',').map(str::trim) {
            let numbers: Option<Vec<i64>> =
                text.split_whitespace().take(4).map(|word| word.parse().ok()).collect();
            let point: Option<[i64; 3]> = numbers.and_then(|numbers| numbers.try_into().ok());
            let point = point.ok_or_else(|| self.error(text, message!(polycube_cell)))?;
            if !seen.insert(point) {
                return Err(self.error(text, message!(polycube_cell_twice)));
            }
            self.add_cell(piece, text, point)?;
        }
        Ok(())
    }

    /// Each line is a row, with commas between its layers and blanks between its cells.
    fn add_drawn(&mut self, line: &'a str, lines: &mut impl Iterator<Item = &'a str>) -> Result<()> {
        let ([stationary], first) = (settings(self.source, line, ["stationary"])?, self.pieces.len());
        for name in stationary.into_iter().flat_map(str::split_whitespace) {
            self.add_piece(name, true)?;
        }
        for y in (i64::MIN..i64::from(self.sides[0])).rev() {
            let row = lines.next().ok_or_else(|| self.error(line, message!(polycube_layout_open)))?;
            if row.split_whitespace().next() == Some("~L") {
                break;
            }
            for (z, layer) in (0..).zip(row.split(',')) {
                for (x, name) in (0..).zip(layer.split_whitespace()).filter(|&(_, name)| name != ".") {
                    let known = self.numbers.get(name).copied().filter(|&piece| piece >= first);
                    let piece = known.map_or_else(|| self.add_piece(name, false), Ok)?;
                    self.add_cell(piece, name, [x, y, z])?;
                }
            }
        }
        match self.pieces[first..].iter().find(|piece| piece.cells.is_empty()) {
            Some(Piece { name, .. }) => {
                Err(self.error(name, message!(polycube_piece_not_drawn, name = quoted(name))))
            }
            None => Ok(()),
        }
    }

    /// Stationary pieces are given. A puzzle whose pieces all lie flat in a box of one layer is on the square grid.
    fn reading(self) -> Result<Reading<'a>> {
        let stands_up = |piece: &Piece| piece.cells.iter().any(|cell| cell[2] != piece.cells[0][2]);
        let is_solid = self.sides[2] > 1 || self.pieces.iter().any(stands_up);
        let figure = |cells| Figure { cells, is_solid, ..Figure::default() };
        let bounds = Bounds { low: [0; 3], high: self.sides.map(|side| side - 1) };
        let mut reading = Reading::of_board(figure(bounds.cells().collect()));
        reading.spec.moves = self.is_one_sided.then_some(Moves::Rotate);
        let mut names = Names::default();
        for Piece { name, is_stationary, mut cells } in self.pieces {
            let origin = origin_of(self.source, name);
            cells.sort_unstable();
            if is_stationary {
                if !cells.iter().all(|&cell| bounds.contains(cell)) {
                    return Err(origin.error(message!(polycube_piece_outside, name = quoted(name))));
                }
                reading.add_given(Placed::new(cells.clone(), 2 + usize::from(is_solid), origin));
            }
            let request = Request { supply: Some(Supply::exactly(1)), origin };
            reading
                .add_figure(names.unique(name), figure(cells), request)
                .map_err(|error| origin.blame(error))?;
        }
        Ok(reading)
    }
}
