//! Reads boards and windows, from arguments or from lines of input.

use std::io::BufRead;
use std::num::IntErrorKind;

use tilewright::TrominoBoard;

use crate::outcome::{Failure, Result};

const LONGEST_LINE: usize = 4096;
const TIMES: [char; 4] = ['x', 'X', '×', '*'];

/// `K ROW COL`, or a size such as `8x8` in place of K.
pub fn board(text: &str) -> Result<TrominoBoard> {
    let text = &*tilewright::plain_signs(text);
    let joined = text.split(TIMES).map(str::trim).collect::<Vec<_>>().join("x");
    let is_size = text.split(TIMES).next().is_some_and(|side| side.trim().parse::<u64>().is_ok());
    let &[size, row, column] = &fields(if is_size { &joined } else { text })[..] else {
        return Err(Failure::input(format!("expected K ROW COL, as in `3 2 5`, but found `{text}`")));
    };
    let order = order(size).map_err(Failure::input)?;
    let [row, column] = [("ROW", row), ("COL", column)].map(|(name, text)| number(name, text));
    Ok(TrominoBoard::new(order, [row.map_err(Failure::input)?, column.map_err(Failure::input)?])?)
}

pub fn window(text: &str) -> std::result::Result<[u64; 4], String> {
    let &[row, column, height, width] = &fields(text)[..] else {
        return Err("expected four numbers, R,C,HEIGHT,WIDTH".to_owned());
    };
    Ok([number("R", row)?, number("C", column)?, number("HEIGHT", height)?, number("WIDTH", width)?])
}

fn fields(text: &str) -> Vec<&str> {
    text.split(|letter: char| letter == ',' || letter.is_whitespace())
        .filter(|field| !field.is_empty())
        .collect()
}

fn order(text: &str) -> std::result::Result<u32, String> {
    let Some((rows, columns)) = text.split_once('x').filter(|_| text.starts_with(char::is_numeric)) else {
        return u32::try_from(number("K", text)?).map_err(|_| format!("K is too large: {text}"));
    };
    let [rows, columns] = [number("a side", rows)?, number("a side", columns)?];
    if rows == columns && rows.is_power_of_two() {
        return Ok(rows.ilog2());
    }
    Err(format!(
        "divide and conquer needs a square whose side is a power of two, not {text}; \
         for other boards, try `tilewright solve {text} L3 --remove ROW,COL`"
    ))
}

fn number(name: &str, text: &str) -> std::result::Result<u64, String> {
    text.parse().map_err(|error: std::num::ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => format!("{name} is too large: {text}"),
        _ => format!("{name} must be a whole number, 0 or more, not `{text}`"),
    })
}

/// Trimmed lines with any line ending, each as soon as it has come.
pub fn lines(input: impl BufRead) -> impl Iterator<Item = Result<String>> {
    let (mut bytes, mut follows_return) = (input.bytes(), false);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        loop {
            let byte = match bytes.next() {
                Some(Ok(byte)) => byte,
                Some(Err(cause)) => return Some(Err(Failure::input(format!("cannot be read: {cause}")))),
                None => return (!line.is_empty()).then(|| decode(&line)),
            };
            match (byte, std::mem::replace(&mut follows_return, byte == b'\r')) {
                (b'\n', true) => {}
                (b'\n' | b'\r', _) => return Some(decode(&line)),
                _ if line.len() < LONGEST_LINE => line.push(byte),
                _ => return Some(Err(Failure::input(format!("it is longer than {LONGEST_LINE} bytes")))),
            }
        }
    })
}

fn decode(line: &[u8]) -> Result<String> {
    let text = str::from_utf8(line).ok().filter(|text| !text.contains('\0'));
    let text =
        text.ok_or_else(|| Failure::input("this is not UTF-8 text; if it is UTF-16, save it as UTF-8"))?;
    // A byte-order mark, and the Ctrl-Z that ends old Windows files.
    Ok(text.trim_matches(|letter: char| letter.is_whitespace() || "\u{feff}\x1a".contains(letter)).to_owned())
}
