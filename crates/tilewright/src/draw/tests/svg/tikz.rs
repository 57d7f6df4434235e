use super::*;

fn titled(title: &str) -> String {
    let (mut puzzle, tiling) = lettered("IIIIIIIIIIIIIIIIIIIIIIII");
    puzzle.title = Some(title.to_owned());
    Picture::of_tiling(&puzzle, &tiling).to_tikz()
}

#[test]
fn coordinates_are_columns_and_rows() {
    let (puzzle, tiling) = lettered("LII/LL.");
    let tikz = Picture::of_tiling(&puzzle, &tiling).to_tikz();
    for path in
        ["] (0,0) -| (1,1) -| (2,2) -- (0,2) -- cycle;", "] (1,0) rectangle (3,1);", "(2.5,1.5) circle"]
    {
        assert!(tikz.contains(path), "{path} in {tikz}");
    }
}

#[test]
fn a_title_stays_text() {
    let tikz = titled(r"}; \input{x} 5% $a_1$ #&^^5c~ --");
    let text = r"{\}; \textbackslash{}input\{x\} 5\% \$a\_1\$ \#\&\textasciicircum{}\textasciicircum{}5c\textasciitilde{} -{}-};";
    assert!(tikz.contains(text), "{tikz}");
}

#[test]
fn the_preamble_has_what_the_letters_need() {
    let packages = |title| ["fontenc", "ctex", "fontspec"].map(|package| titled(title).contains(package));
    assert_eq!(packages("plain"), [false; 3]);
    assert_eq!(packages("Łódź"), [true, false, false]);
    assert_eq!(packages("拼图"), [false, true, false]);
    assert_eq!(packages("Жук"), [false, false, true]);
}

#[test]
fn each_piece_is_one_path_in_short_lines() {
    for (puzzle, tiling) in (0..50).map(random_tiling) {
        let tikz = Picture::of_tiling(&puzzle, &tiling).to_tikz();
        assert_eq!(tikz.matches("\\path[pieces").count(), tiling.placements.len());
        assert!(tikz.lines().all(|line| line.len() < 140 || line.contains("node")), "{tikz}");
    }
}
