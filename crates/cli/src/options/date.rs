//! `--date`.

use chrono::{Datelike, Local};

/// The date for the library, which has no clock: `today` goes by the local time zone.
pub fn spelt_out(date: &str) -> String {
    if !tilewright::plain_signs(date).eq_ignore_ascii_case("today") {
        return date.to_owned();
    }
    let now = Local::now();
    format!("{}-{}-{}", now.year(), now.month(), now.day())
}
