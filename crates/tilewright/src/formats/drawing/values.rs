//! The entries of a matrix, as NumPy, pandas, R and MATLAB spell them.

use crate::words::is_number;

/// The whole number that a field such as `1.0`, `1.000e+00` or `True` stands for. A missing value is 0.
pub(super) fn spelled(field: &str) -> Option<u32> {
    if field.len() < 2 {
        return None;
    }
    if field.eq_ignore_ascii_case("true") {
        return Some(1);
    }
    if field.eq_ignore_ascii_case("false") || is_missing(field) {
        return Some(0);
    }
    let number = real(field).filter(|_| !is_number(field))?;
    Some(number as u32).filter(|&whole| f64::from(whole) == number)
}

/// Whether the field is a number, whole or not, or a truth value.
pub(super) fn is_value(field: &str) -> bool {
    is_number(field) || real(field).is_some() || spelled(field).is_some()
}

fn is_missing(field: &str) -> bool {
    matches!(field, "NA" | "NaN" | "nan" | "<NA>")
}

/// `.1` and `1e1` are rows of a drawing.
fn real(field: &str) -> Option<f64> {
    let digits = field.strip_prefix('-').unwrap_or(field);
    let has_bare_exponent = digits.contains(['e', 'E']) && !digits.contains(['+', '-']);
    let is_like_one = digits.starts_with(|sign: char| sign.is_ascii_digit()) && !has_bare_exponent;
    is_like_one.then(|| field.parse().ok()).flatten()
}

/// Whether the rows are values between blanks, some of which are not written as plain digits.
pub(super) fn are_spelled(rows: &[&str]) -> bool {
    let words = || rows.iter().flat_map(|row| row.split_whitespace());
    let has_columns = || rows.iter().any(|row| row.split_whitespace().nth(1).is_some());
    // One column of `1.1` or `11.` is a drawing with gaps.
    words().all(is_value)
        && words().any(|word| !is_number(word))
        && !words().all(is_missing)
        && (has_columns() || words().any(|word| word.contains(char::is_alphabetic)))
}

/// Whether the rows are columns of numbers between blanks, some of which, like `10`, are no run of one label.
pub(super) fn are_labels(rows: &[&str]) -> bool {
    let words = || rows.iter().flat_map(|row| row.split_whitespace());
    let is_number =
        |word: &str| word.parse::<u32>().is_ok() && (word == "0" || !word.starts_with(['0', '+']));
    let mut lengths = rows.iter().map(|row| row.split_whitespace().count());
    words().all(is_number)
        && words().any(|word| word.bytes().any(|digit| digit != word.as_bytes()[0]))
        && lengths.next().is_some_and(|first| first > 1 && lengths.all(|length| length == first))
}
