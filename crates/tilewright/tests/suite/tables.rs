//! Holes, tables, series and censuses under the rules, row by row against plain counts and lists.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::time::Duration;

use fastrand::Rng;
use serde_json::{Value, json};
use tilewright::{
    Budget, CensusBy, ErrorKind, Number, Picture, PuzzleBuilder, PuzzleSpec, Survey, SurveyKey, Symmetries,
};

use crate::generator::seeds;

/// A puzzle file with no board: some pieces, and up to two rules.
fn random_file(random: &mut Rng) -> Value {
    let mut shapes = vec!["x", "xx", "xxx", "xx/x.", "xx/xx", "xxx/x.."];
    random.shuffle(&mut shapes);
    let supplies = ["any", "any", "any", "1+", "0..2", "1"];
    let pieces = shapes[..random.usize(1..=3)].iter();
    let pieces =
        Vec::from_iter(pieces.map(|shape| json!({"shape": shape, "count": random.choice(supplies)})));
    let mut file = json!({"pieces": pieces, "moves": random.choice(["free", "free", "rotate", "fixed"])});
    if random.u32(..4) == 0 {
        file["gaps"] = random.choice(["1", "0..2", "any"]).into();
    }
    for _ in 0..random.u32(..3) {
        match random.u32(..6) {
            0 | 1 => file["wrap"] = random.choice(["cylinder", "cylinder", "torus", "mobius"]).into(),
            2 => file["tatami"] = true.into(),
            3 => {
                (file["no_touch"], file["corners"]) =
                    (random.choice(["all", "same"]).into(), random.bool().into());
                file["gaps"] = "any".into();
            }
            4 => (file["maximal"], file["gaps"]) = (true.into(), "any".into()),
            _ => file["fault_free"] = true.into(),
        }
    }
    file
}

fn with(file: &Value, key: &str, value: impl Into<Value>) -> Value {
    let mut file = file.clone();
    file[key] = value.into();
    file
}

fn spec(file: &Value) -> PuzzleSpec {
    serde_json::from_value(file.clone()).unwrap()
}

fn is_sound(file: &Value) -> bool {
    spec(&with(file, "board", "3x3")).build().is_ok()
}

fn plain_count(file: &Value) -> Number {
    spec(file).build().unwrap().count(&Budget::default().with_engine("sweep")).unwrap().tilings().clone()
}

/// Both questions, on some engines, against the plain count of each row's own file.
fn check(survey: &Survey, file_of: &dyn Fn(SurveyKey) -> Value) {
    let exists = survey.exists(&Budget::default()).unwrap();
    let counts = ["", "sweep"].map(|engine| survey.count(&Budget::default().with_engine(engine)).unwrap());
    for (at, row) in exists.rows().iter().enumerate() {
        let file = file_of(row.key());
        let count = plain_count(&file);
        assert_eq!((row.is_tileable(), row.tilings()), (Some(count != 0), None), "{file}");
        counts.iter().for_each(|answer| assert_eq!(answer.rows()[at].tilings(), Some(&count), "{file}"));
    }
}

#[test]
fn each_hole_has_the_count_of_the_board_without_that_cell() {
    for seed in seeds(40) {
        let random = &mut Rng::with_seed(seed);
        let mut file = with(&random_file(random), "board", random.choice(["2x4", "3x3", "3x4", "1x5"]));
        match random.u32(..4) {
            0 => file["optional"] = json!([[0, 1], [0, 2]]),
            1 => file["remove"] = json!([[0, 1]]),
            _ => {}
        }
        let less = |key| {
            let SurveyKey::Hole([row, column, _]) = key else { panic!("{key:?}") };
            let before = file["remove"].as_array().into_iter().flatten().cloned();
            with(&file, "remove", Vec::from_iter(before.chain([json!([row, column])])))
        };
        if is_sound(&file) {
            check(&Survey::of_holes(&spec(&file)).unwrap(), &less);
        }
    }
}

#[test]
fn each_row_of_a_table_has_the_count_of_its_rectangle() {
    let others = [("hex", "trihexes"), ("triangle", "lozenges"), ("cube", "L3")];
    let others = others.map(|(grid, pieces)| json!({"grid": grid, "pieces": [format!("{pieces}:any")]}));
    let random = seeds(30).map(|seed| random_file(&mut Rng::with_seed(seed))).filter(is_sound);
    for (file, [rows, columns]) in
        random.chain(others).zip([[1..=3, 1..=5], [2..=6, 1..=2]].into_iter().cycle())
    {
        let on_board = |key| {
            let SurveyKey::Rectangle { rows, columns } = key else { panic!("{key:?}") };
            with(&file, "board", format!("{rows}x{columns}"))
        };
        check(&Survey::of_rectangles(&spec(&file), rows, columns).unwrap(), &on_board);
    }
}

#[test]
fn a_series_keeps_its_rules_or_refuses_them() {
    let mut kept = 0;
    for seed in seeds(40) {
        let random = &mut Rng::with_seed(seed);
        let (file, width) = (random_file(random), random.usize(1..=3));
        let series = match PuzzleBuilder::from_spec(spec(&file)).board(&width.to_string()).build_series() {
            Ok(series) => series,
            Err(error) => {
                let is_local = file.get("fault_free").or(file.get("maximal")).is_none()
                    && file.get("wrap").is_none_or(|wrap| wrap == "cylinder");
                assert!(error.kind() == ErrorKind::Input && !is_local, "{error}: {file}");
                continue;
            }
        };
        // The last lengths are past those that are counted one by one.
        let answer = series.with_terms(34).answer(&Budget::default()).unwrap();
        for length in [1, 5, 16, 33] {
            let sides = if file.get("wrap").is_some() { [length, width] } else { [width, length] };
            let file = with(&file, "board", format!("{}x{}", sides[0], sides[1]));
            assert_eq!(answer.terms()[length], plain_count(&file), "{file}");
        }
        kept += 1;
    }
    assert!(kept > 15, "only {kept} series were kept");
}

/// Tatami tilings of 2xn are Narayana's cows, OEIS A000930. Kings on 2xn are the Jacobsthal numbers, A001045.
#[test]
fn strips_under_rules_have_their_published_recurrences() {
    let kings = json!({"pieces": "I1", "no_touch": "all", "corners": true, "gaps": "any"});
    for (file, coefficients) in [(json!({"pieces": "I2", "tatami": true}), &[1, 0, 1][..]), (kings, &[1, 2])]
    {
        let series = PuzzleBuilder::from_spec(spec(&file)).board("2").build_series().unwrap();
        let answer = series.with_recurrence().answer(&Budget::default()).unwrap();
        assert!(answer.recurrence().unwrap().is_proved());
        assert_eq!(answer.recurrence().unwrap().coefficients(), coefficients);
    }
}

#[test]
fn censuses_under_rules_sort_the_listed_tilings() {
    let budget = Budget::default();
    for seed in seeds(60) {
        let random = &mut Rng::with_seed(seed);
        let file = with(&random_file(random), "board", random.choice(["2x3", "2x4", "3x3"]));
        let Ok(puzzle) = spec(&file).build() else { continue };
        for by in [CensusBy::Total, CensusBy::Pieces, CensusBy::Faults] {
            let sorted = |up_to| {
                let mut rows = BTreeMap::<Vec<u32>, u64>::new();
                let add = |tiling: tilewright::Tiling| {
                    let verdict = puzzle.check(tiling.into(), &budget).unwrap();
                    let tilewright::Verdict::Tiling(facts) = verdict else { panic!("{file}") };
                    let key = match by {
                        CensusBy::Total => vec![facts.mix().iter().sum()],
                        CensusBy::Pieces => facts.mix().to_vec(),
                        _ => vec![facts.faults() as u32],
                    };
                    *rows.entry(key).or_default() += 1;
                    ControlFlow::Continue(())
                };
                puzzle.list(up_to, &budget, add).unwrap();
                Vec::from_iter(rows.into_iter().map(|(key, count)| (key, Number::from(count))))
            };
            let rows = puzzle.census(by, Some(Symmetries::All), &budget).unwrap();
            let found = rows.iter().map(|row| (row.key().to_vec(), row.tilings().clone()));
            assert_eq!(Vec::from_iter(found), sorted(None), "{by:?} {file}");
            if by != CensusBy::Pieces {
                let found = rows.iter().map(|row| (row.key().to_vec(), row.distinct().unwrap().clone()));
                assert_eq!(Vec::from_iter(found), sorted(Some(Symmetries::All)), "{by:?} {file}");
            }
        }
    }
}

/// The counts are those of github.com/ibmibmibm/a-puzzle-a-day.
#[test]
fn the_calendar_names_its_hardest_date() {
    let survey = Survey::of_dates(&PuzzleBuilder::new().board("calendar").spec().unwrap()).unwrap();
    let answer = survey.count(&Budget::default()).unwrap();
    assert_eq!((answer.rows().len(), answer.rows()[24].tilings()), (366, Some(&216.into())));
    assert!(Picture::of_survey(&answer).to_text().contains("The hardest is Oct 6, with 7 tilings."));
}

#[test]
fn weekdays_come_with_each_date_unless_one_is_removed() {
    let names = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec Mon Tue Wed Thu Fri Sat Sun".split(' ');
    let labels = names.map(String::from).chain((1..=31).map(|day| day.to_string())).zip(0..);
    let labels = Value::from_iter(labels.map(|(label, at)| (label, json!([at / 2, at % 2]))));
    let file = json!({"board": "25x2", "labels": labels, "pieces": ["I2:any", "I1:1"]});
    let answer = Survey::of_dates(&spec(&file)).unwrap().count(&Budget::default()).unwrap();
    assert_eq!(answer.rows().len(), 7 * 366);
    for row in answer.rows().iter().step_by(97) {
        let SurveyKey::Date { month, day, weekday: Some(weekday) } = row.key() else { panic!("{row:?}") };
        let month = file["labels"]
            .as_object()
            .unwrap()
            .iter()
            .find(|(_, at)| **at == json!([(month - 1) / 2, (month - 1) % 2]));
        let removed = json!([month.unwrap().0, day.to_string(), &weekday[..3]]);
        assert_eq!(row.tilings(), Some(&plain_count(&with(&file, "remove", removed))), "{row:?}");
    }
    let mondays = Survey::of_dates(&spec(&with(&file, "remove", json!(["Mon"])))).unwrap();
    let mondays = mondays.count(&Budget::default()).unwrap();
    assert!(
        mondays.rows().iter().map(|row| row.tilings()).eq(answer
            .rows()
            .iter()
            .step_by(7)
            .map(|row| row.tilings()))
    );
}

#[test]
fn a_limit_leaves_rows_unknown_and_never_zero() {
    let survey = Survey::of_rectangles(&spec(&json!({"pieces": "I2"})), 2..=2, 1..=4).unwrap();
    let answer = survey.count(&Budget::default().with_time_limit(Duration::ZERO)).unwrap();
    assert_eq!(answer.stopped_by().unwrap().kind(), ErrorKind::TimeLimit);
    assert!(answer.rows().iter().all(|row| row.is_tileable().is_none() && row.tilings().is_none()));
}
