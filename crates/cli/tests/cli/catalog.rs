//! The built-in puzzles, and the calendar's dates.

use crate::{Folder, run};

#[test]
fn a_printed_file_is_the_same_puzzle() {
    let file = run("catalog meteor").exits(0).out;
    let folder = Folder::new().with("mine.toml", &file);
    assert_eq!(folder.run("solve mine.toml").exits(0).out, run("solve METEOR").exits(0).out);
    assert!(run("catalog --json").json()["puzzles"].as_array().unwrap().len() >= 25);
    run("catalog meteo").exits(2).says("did you mean `meteor`");
}

#[test]
fn a_file_is_not_hidden_by_a_built_in_name() {
    let folder = Folder::new().with("soma", "board = '2x2'\npieces = 'I2'").with("scott", "my own notes");
    folder.run("count soma").exits(2).says("./soma");
    assert_eq!(folder.run("count ./soma --json").json()["tilings"], "2");
    folder.run("solve scott").exits(0);
}

#[test]
fn a_date_takes_off_two_labels() {
    // github.com/ibmibmibm/a-puzzle-a-day
    for (date, count) in [("01-25", "216"), ("2-29", "64"), ("2026-12-31", "77")] {
        assert_eq!(run(&format!("count calendar --date {date} --json")).json()["tilings"], count);
    }
    for date in ["25-12", "02-30", "2027-02-29"] {
        run(&format!("count calendar --date {date}")).exits(2).says("no such day");
    }
    run("count 6x6 dominoes --date today").exits(2).says("no labels");
}

#[test]
fn today_takes_off_a_weekday_too() {
    let weekdays = ["Sun", "Mon", "Tues", "Wed", "Thur", "Fri", "Sat"].into_iter().zip(0..);
    let labels = String::from_iter(weekdays.map(|(name, column)| format!("{name} = [7, {column}]\n")));
    let calendar = run("catalog calendar").out;
    let labels = labels + calendar.split_once("[labels]").unwrap().1;
    let folder = Folder::new().with("week.toml", &format!("board = '8x7'\n[labels]\n{labels}"));
    folder.run("count week.toml I1 --date today").exits(0).says("53 cells");
    folder.run("count week.toml I1 --date 12-25").exits(2).says("needs its year");
}

#[test]
fn a_split_size_may_be_full_width() {
    assert_eq!(run("count ２ ｘ ３ dominoes --json").json()["tilings"], "3");
}

/// These two zones are 26 hours apart, so they never have the same date.
#[cfg(unix)]
#[test]
fn today_is_the_local_date() {
    let [east, west] = ["AAA-14", "BBB12"].map(|zone| {
        let done =
            Folder::new().command("solve calendar --date today").current_dir(".").env("TZ", zone).output();
        done.unwrap().stdout
    });
    assert!(!east.is_empty() && !west.is_empty() && east != west);
}
