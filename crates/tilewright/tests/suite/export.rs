//! A puzzle that is written in some format and read again has as many tilings.

use tilewright::{AnyPuzzle, Budget, Error, ErrorKind, FileFormat, Moves, Puzzle, PuzzleBuilder};

use crate::generator::{Scale, cases};
use crate::properties::mixed_cases;

fn export(puzzle: &Puzzle, format: FileFormat) -> Result<String, Error> {
    puzzle.export(format, &Budget::default())
}

/// With no ending to tell the format.
fn read(text: &str) -> Puzzle {
    let built = PuzzleBuilder::new().read("file", text.as_bytes()).unwrap().build();
    built.unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// How many assignments satisfy a DIMACS formula, by unit propagation and branching.
pub fn models(formula: &str) -> u64 {
    fn count(mut clauses: Vec<Vec<i32>>, mut free: u32, mut literal: i32) -> u64 {
        while literal != 0 {
            clauses.retain(|clause| !clause.contains(&literal));
            clauses.iter_mut().for_each(|clause| clause.retain(|&other| other != -literal));
            free -= 1;
            if clauses.iter().any(Vec::is_empty) {
                return 0;
            }
            literal = clauses.iter().find(|clause| clause.len() == 1).map_or(0, |unit| unit[0]);
        }
        let Some(next) = clauses.iter().flatten().map(|literal| literal.abs()).min() else {
            return 1 << free;
        };
        count(clauses.clone(), free, next) + count(clauses, free, -next)
    }
    let mut lines = formula.lines().filter(|line| !line.starts_with('c'));
    let variables = lines.next().unwrap().split(' ').nth(2).unwrap().parse().unwrap();
    let clause =
        |line: &str| line.split(' ').map(|word| word.parse().unwrap()).filter(|&word| word != 0).collect();
    count(lines.map(clause).collect(), variables, 0)
}

#[test]
fn puzzle_files_keep_everything() {
    for oracle in mixed_cases() {
        let puzzle = oracle.spec.puzzle();
        for format in [FileFormat::Toml, FileFormat::Json] {
            let text = export(&puzzle, format).unwrap();
            let again = read(&text);
            let count = again.count_distinct(&Budget::default()).unwrap();
            assert_eq!(*count.tilings(), oracle.tilings.len() as u64, "{text}");
            assert_eq!(*count.distinct().unwrap(), oracle.distinct(tilewright::Symmetries::All).len() as u64);
            assert_eq!((again.cells(), again.to_string()), (puzzle.cells(), puzzle.to_string()));
            assert_eq!(export(&again, format).unwrap(), text);
        }
    }
}

#[test]
fn dlx_keeps_the_count() {
    for oracle in mixed_cases() {
        let text = export(&oracle.spec.puzzle(), FileFormat::Dlx).unwrap();
        let read = PuzzleBuilder::new().read("p.dlx", text.as_bytes()).unwrap().build_any().unwrap();
        let AnyPuzzle::ExactCover(problem) = read else { panic!("{text}") };
        assert_eq!(problem.count(&Budget::default()).unwrap(), oracle.tilings.len() as u64, "{text}");
    }
}

#[test]
fn a_formula_has_one_model_for_each_tiling() {
    for oracle in cases(Scale::Small, 120).filter(|oracle| oracle.tilings.len() < 100) {
        let formula = export(&oracle.spec.puzzle(), FileFormat::Cnf).unwrap();
        assert_eq!(models(&formula), oracle.tilings.len() as u64);
    }
    // Counted in binary: 18 single cells and 2 dominoes in a row, in any order.
    assert_eq!(
        models(&export(&Puzzle::parse("1x22", "I1:17..19 I2:0..3").unwrap(), FileFormat::Cnf).unwrap()),
        190
    );
}

#[test]
fn burrtools_keeps_the_count_or_names_the_rule_that_it_lacks() {
    let mut written = 0;
    for oracle in mixed_cases() {
        let spec = &oracle.spec;
        match export(&spec.puzzle(), FileFormat::BurrTools) {
            Ok(text) => {
                let count = read(&text).count(&Budget::default()).unwrap();
                assert_eq!(*count.tilings(), oracle.tilings.len() as u64, "{text}");
                written += 1;
            }
            Err(error) => {
                let causes = [
                    ("grid", crate::space::is_staggered(spec.grid)),
                    ("fault-free", spec.fault_free),
                    (
                        "moves",
                        spec.moves
                            != if spec.grid == tilewright::Grid::Cube { Moves::Rotate } else { Moves::Free },
                    ),
                    ("gaps", spec.gaps != (0..=0)),
                    ("given pieces", spec.given.concat().len() == spec.board.len()),
                ];
                assert!(
                    causes.iter().any(|&(word, holds)| holds && error.to_string().contains(word)),
                    "{error}"
                );
            }
        }
    }
    assert!(written > 80, "only {written} were written");
}

#[test]
fn a_burrtools_problem_lists_no_shape_without_copies() {
    let builder = PuzzleBuilder::new().board("2x3").pieces("I2:1 I1:4 I5:any");
    let puzzle = builder.read_given("given", &b"A\nA"[..]).unwrap().build().unwrap();
    let text = export(&puzzle, FileFormat::BurrTools).unwrap();
    let listed = Vec::from_iter(text.lines().map(str::trim).filter(|line| line.starts_with("<shape ")));
    assert_eq!(listed, ["<shape id=\"1\" count=\"4\"/>"]);
}

#[test]
fn one_sided_families_are_written_as_rotating() {
    let puzzle = Puzzle::parse("4x4", "one-sided-tetrominoes:0..1 I2:any").unwrap();
    let count = |puzzle: &Puzzle| puzzle.count_distinct(&Budget::default()).unwrap();
    assert_eq!(count(&read(&export(&puzzle, FileFormat::Toml).unwrap())), count(&puzzle));
    let mixed = Puzzle::parse("4x4", "one-sided-tetrominoes:any P5:any").unwrap();
    assert_eq!(count(&read(&export(&mixed, FileFormat::Json).unwrap())), count(&mixed));
}

#[test]
fn titles_labels_and_names_stay_text() {
    let name = "a\"'<b>&amp; |:#\\\n\r\u{1b}\u{7f}\u{9b}\u{ffff}口]]>";
    let file = serde_json::json!({
        "title": name, "board": "1x3", "labels": {name: [0, 2]}, "remove": [name],
        "pieces": [{"name": name, "shape": "xx", "count": 1}],
    });
    let puzzle = read(&file.to_string());
    let [toml, json, xml, dlx] = [FileFormat::Toml, FileFormat::Json, FileFormat::BurrTools, FileFormat::Dlx]
        .map(|format| export(&puzzle, format).unwrap());
    assert!(
        [&toml, &json, &xml, &dlx].iter().all(|text| !text.contains(['\r', '\u{1b}', '\u{7f}', '\u{9b}']))
    );
    let back: serde_json::Value =
        serde_json::from_str(&export(&read(&toml), FileFormat::Json).unwrap()).unwrap();
    assert!(back["title"] == name && back["pieces"][0]["name"] == name && back["labels"] == file["labels"]);
    let document = roxmltree::Document::parse(&xml).unwrap();
    let names: Vec<&str> = document.descendants().filter_map(|node| node.attribute("name")).collect();
    assert!(
        names.len() == 3 && names[0].starts_with("a\"'<b>&amp; |:#") && names[0] == names[2],
        "{names:?}"
    );
    assert_eq!(read(&xml).pieces()[0].name(), names[0]);
    assert_eq!(
        Vec::from_iter(dlx.lines().filter(|line| !line.starts_with('|'))),
        ["0,0 0,1 #p1", "#p1 0,0 0,1"]
    );
}

#[test]
fn writing_keeps_to_the_budget() {
    let (puzzle, cancelled) = (Puzzle::parse("60x60", "pentominoes:any").unwrap(), Budget::default());
    cancelled.cancel();
    for format in [FileFormat::Dlx, FileFormat::Cnf] {
        let error = |budget: &Budget| puzzle.export(format, budget).unwrap_err().kind();
        assert_eq!(error(&Budget::default().with_memory_limit(12 << 20)), ErrorKind::MemoryLimit);
        assert_eq!(error(&cancelled), ErrorKind::Cancelled);
    }
}
