//! A puzzle's formula as a DIMACS file.

use std::io::{self, BufWriter, Write};

use crate::budget::Meter;
use crate::cover::BoardCover;
use crate::engines::sat::Cnf;

pub(crate) fn write_formula(board: &BoardCover, cnf: &Cnf, out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    writeln!(
        out,
        "c Each variable below places a piece, numbered from 1 as in the puzzle, or leaves a cell empty."
    )?;
    writeln!(out, "c The other variables count them: each cell is covered once, and each supply is kept.")?;
    for placement in board.cover.placements() {
        match board.piece(placement) {
            Some(piece) => write!(out, "c {}: piece {} on", placement + 1, piece + 1)?,
            None => write!(out, "c {}: nothing on", placement + 1)?,
        }
        for &cell in board.cover.cells(placement) {
            write!(out, " {}", board.puzzle.grid.spell(board.site(cell)))?;
        }
        writeln!(out)?;
    }
    cnf.write_dimacs(&mut out)?;
    out.flush()
}

/// A writer that fails once the budget has run out.
pub(crate) struct Watched<'a, W>(pub(crate) W, pub(crate) &'a Meter);

impl<W: Write> Write for Watched<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1.check().map_err(io::Error::other)?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
