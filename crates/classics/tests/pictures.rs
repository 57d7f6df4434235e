//! Pictures of witnesses.

use tilewright_classics::{Problem, Size};

fn words(slug: &str, input: &str) -> Vec<String> {
    let picture = Problem::find(slug).unwrap().draw(input.as_bytes()).expect(input);
    assert!(
        picture.len() < 1 << 20 && !picture.contains("NaN") && !picture.contains("inf"),
        "{slug}: {input:.200}"
    );
    let document = roxmltree::Document::parse(&picture).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
}

#[test]
fn every_problem_draws_small_and_large_inputs() {
    for problem in Problem::all() {
        for case in problem.cases(Size::Small, 1, 40).chain(problem.cases(Size::Judge, 1, 3)) {
            assert!(!words(problem.slug(), case.input()).is_empty());
        }
    }
}

#[test]
fn a_tree_has_every_pile() {
    let mut piles = words("merge-fruit", "4\n1 2 3 9\n").split_off(1);
    piles.sort_by_key(|pile| pile.parse::<u32>().unwrap());
    assert_eq!(piles, ["1", "2", "3", "3", "6", "9", "15"]);
}

#[test]
fn a_picture_says_when_it_shows_only_a_part() {
    assert!(words("josephus", &"9".repeat(30_000)).last().unwrap().starts_with("Only a part"));
    for count in [40, 41] {
        let words = words("inversions", &format!("{count} {}", "7 ".repeat(count)));
        assert_eq!(words.last().unwrap().starts_with("Only a part"), count == 41);
    }
}

#[test]
fn users_text_stays_text() {
    assert!(words("string-transform", "<& ]>\n<& ]>\n").ends_with(&["]".into(), ">".into()]));
}
