//! Series of real strips, against other counts and published recurrences.

use dashu_int::IBig;
use fastrand::Rng;

use super::assert_is_shortest;
use super::oracle::Oracle;
use crate::{Budget, ErrorKind, Moves, PuzzleBuilder, Series};

fn value(section: &str, pieces: &str, index: &str, modulus: Option<&str>) -> Result<String, ErrorKind> {
    let series = Series::parse(section, pieces).unwrap();
    let series =
        series.with_value_at(index.parse().unwrap(), modulus.map(|modulus| modulus.parse().unwrap()));
    let answer = series.answer(&Budget::default()).map_err(|error| error.kind())?;
    Ok(answer.value().unwrap().to_string())
}

/// From the On-Line Encyclopedia of Integer Sequences, oeis.org.
#[test]
fn recurrences_match_the_oeis() {
    let published: [(&str, &str, &str, usize, &[i64]); 7] = [
        ("A028468", "6", "dominoes", 1, &[1, 20, 10, -38, -10, 20, -1, -1]),
        ("A046984", "4", "L3", 3, &[10, -22, -4]),
        ("A084478", "5", "L3", 3, &[2, 103, 280, 380]),
        ("A351323", "6", "L3", 1, &[2, 8, 2, -43, -42, 36, 102, 0, -44, -8, -8]),
        ("A232757", "3", "tetrominoes", 4, &[60, -755, 3991, -10223, 12960, -8422, 2809, -470, 36, -1]),
        ("A233139", "4", "T4 S4", 1, &[2, 0, 1, 2]),
        ("A247121", "5", "P5 U5", 1, &[0, 2, 0, 8, 0, 20]),
    ];
    for (number, section, pieces, step, expected) in published {
        let series = Series::parse(section, pieces).unwrap().with_step(step).with_recurrence();
        let answer = series.answer(&Budget::default()).unwrap();
        let found = answer.recurrence().unwrap();
        assert_eq!(format!("{:?}", found.coefficients()), format!("{expected:?}"), "{number}");
        assert!(found.is_proved(), "{number}");
    }
}

fn random_rules(rng: &mut Rng) -> (&'static str, PuzzleBuilder) {
    let section = rng.choice(["1", "2", "2", "3", "3", "1x2", "2x1"]).unwrap();
    let shapes = ["I1", "I2", "I2", "I3", "L3", "L3", "O4", "T4", "L4", "S4", "x.x", "x./.x", "U5", "P5"];
    let mut builder =
        PuzzleBuilder::new().moves(rng.choice([Moves::Free, Moves::Rotate, Moves::Fixed]).unwrap());
    builder = builder.pieces(&format!("{}:any", rng.choice(&shapes[..6]).unwrap()));
    for _ in 0..rng.usize(0..3) {
        let supply = rng.choice(["any", "any", "1", "1+", "0..1"]).unwrap();
        builder = builder.pieces(&format!("{}:{supply}", rng.choice(shapes).unwrap()));
    }
    (section, builder.gaps(rng.choice(["0", "0", "0", "1", "0..1", "any"]).unwrap()))
}

#[test]
fn random_strips_agree_with_search_and_with_a_plain_profile_count() {
    let budget = Budget::default().with_threads(1);
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let (section, builder) = random_rules(&mut rng);
        let step = rng.choice([1, 1, 2, 3]).unwrap();
        let series = builder.clone().board(section).build_series().unwrap().with_step(step);
        let case = format!("seed {seed}\n{series}\n");
        let answer = series.clone().with_terms(12).with_recurrence().answer(&budget).unwrap();
        let found = answer.recurrence().unwrap();
        assert!(found.is_proved(), "{case}");

        for n in (1..).take_while(|n| n * step * series.section.cells().len() <= 12).take(11) {
            let puzzle = builder.clone().board(&format!("{section}x{}", n * step)).build().unwrap();
            let count = puzzle.count(&budget.clone().with_engine("search")).unwrap();
            assert_eq!(&answer.terms()[n], count.tilings(), "{case}term {n}");
        }

        let mut oracle = Oracle::new(&series.section, series.axis);
        let by_length = std::iter::repeat_with(|| IBig::from(oracle.next_term()));
        let terms: Vec<IBig> = by_length.step_by(step).take(2 * found.holds_from() + 40).collect();
        assert!(answer.terms().iter().map(|term| &term.0).eq(&terms[..12]), "{case}");
        if found.holds_from() <= 60 {
            assert_is_shortest(found, &terms, &case);
        }
        let last = terms.len() - 1;
        let far = series.with_value_at((last as u64).into(), None).answer(&budget).unwrap();
        assert_eq!(far.value().unwrap().0, terms[last], "{case}");
    }
}

#[test]
fn far_terms_match_closed_forms() {
    let googol = format!("1{:0100}", 0);
    // Fibonacci numbers repeat modulo 1000 every 1500 terms, a googol is 1000 modulo 1500, and F(1001) ends in 501.
    assert_eq!(value("2", "dominoes", &googol, Some("1000")).unwrap(), "501");
    // The one monomino lies at any even place among 2k + 1.
    assert_eq!(value("1", "I2 I1:1", "1000000000000000001", None).unwrap(), "500000000000000001");
    assert_eq!(value("3", "dominoes", "1000000000000000001", None).unwrap(), "0");
    assert_eq!(value("2", "dominoes:3", &googol, None).unwrap(), "0");
    // 2 · 3^(n−1) for the board 4 x 4n.
    assert_eq!(value("4", "T4", "40000", None).unwrap(), (IBig::from(3).pow(9999) * 2u8).to_string());
    assert_eq!(value("2", "dominoes", "5000000", None), Err(ErrorKind::Input));
    assert_eq!(value("2", "dominoes", &googol, None), Err(ErrorKind::Input));
    assert_eq!(value("2", "dominoes", "5", Some("0")), Err(ErrorKind::Input));
}
