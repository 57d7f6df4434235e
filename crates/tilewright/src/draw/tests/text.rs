use super::*;

#[track_caller]
fn assert_text(picture: Picture, lines: &[&str]) {
    let text = picture.to_text();
    assert_eq!(text, lines.join("\n") + "\n", "\n{text}");
}

#[test]
fn pieces_holes_and_uncovered_cells_differ() {
    let (puzzle, tiling) = lettered("OOO./O OI/OOOI");
    assert_text(
        Picture::of_tiling(&puzzle, &tiling),
        &[
            "    0   1   2   3",
            "  ┌───────────┬───┐",
            "0 │ O   O   O │ · │",
            "  │   ┌───┐   ├───┤",
            "1 │ O │   │ O │ I │",
            "  │   └───┘   │   │",
            "2 │ O   O   O │ I │",
            "  └───────────┴───┘",
        ],
    );
}

#[test]
fn a_board_shows_its_title_given_pieces_labels_and_optional_cells() {
    let (mut puzzle, tiling) = lettered("II...");
    puzzle.title = Some("Dates".to_owned());
    puzzle.board = Board::new(Grid::Square, puzzle.cells().to_vec(), &[[0, 4, 0]]).unwrap();
    puzzle.labels = vec![("Jan".to_owned(), [0, 2, 0])];
    puzzle = puzzle.with_given([&tiling.placements[0]]).unwrap();
    assert_text(
        Picture::of_board(&puzzle),
        &[
            "Dates",
            "    0   1   2   3   4",
            "  ┌───────┬───────────┐",
            "0 │[I] [I]│Jan  ·   ? │",
            "  └───────┴───────────┘",
            "[ ] given   ? may stay empty",
        ],
    );
}

#[test]
fn copies_of_a_piece_keep_their_letters_across_layers() {
    let (puzzle, tiling) = lettered("Ii|Ii");
    assert_text(
        Picture::of_tiling(&puzzle, &tiling),
        &[
            "layer 0      layer 1",
            "    0   1        0   1",
            "  ┌───┬───┐    ┌───┬───┐",
            "0 │ A │ B │  0 │ A │ B │",
            "  └───┴───┘    └───┴───┘",
        ],
    );
}

#[test]
fn long_empty_stretches_collapse_and_coordinates_stay_as_typed() {
    let (puzzle, _) = tiled(Grid::Square, vec![], &[[-100_000_000, -1, 0], [100_000_000, 1, 0]]);
    assert_text(
        Picture::of_board(&puzzle),
        &[
            "            -1   0   1",
            "           ┌───┐",
            "-100000000 │ · │",
            "           └───┘",
            "         …",
            "                   ┌───┐",
            " 100000000         │ · │",
            "                   └───┘",
        ],
    );
}

#[test]
fn sheets_are_numbered_and_may_be_empty() {
    let (puzzle, tiling) = lettered("II");
    assert_text(Picture::of_tilings(&puzzle, &[]), &["no tilings to show"]);
    assert_text(
        Picture::of_tilings(&puzzle, &[tiling.clone(), tiling]),
        &[
            "1              2",
            "    0   1          0   1",
            "  ┌───────┐      ┌───────┐",
            "0 │ I   I │    0 │ I   I │",
            "  └───────┘      └───────┘",
        ],
    );
}

#[test]
fn a_spare_letter_is_explained_and_never_the_name_of_another_piece() {
    let placed = ["A", "arch"].into_iter().zip(0..).map(|(name, n)| (name.to_owned(), vec![[0, n, 0]]));
    let (puzzle, tiling) = tiled(Grid::Square, placed.collect(), &[]);
    assert_text(
        Picture::of_tiling(&puzzle, &tiling),
        &["    0   1", "  ┌───┬───┐", "0 │ A │ B │", "  └───┴───┘", "B = arch"],
    );
}

#[test]
fn colour_adds_only_escape_codes_and_ends_with_each_line() {
    for seed in 0..100 {
        let (puzzle, tiling) = random_tiling(seed);
        let picture = Picture::of_tiling(&puzzle, &tiling);
        let ansi = picture.to_ansi();
        let mut parts = ansi.split('\x1b');
        let mut plain = parts.next().unwrap().to_owned();
        plain.extend(parts.map(|part| part.split_once('m').unwrap().1));
        assert_eq!(plain, picture.to_text(), "seed {seed}");
        assert_ne!(plain, ansi, "seed {seed}");
        let mut last_codes = ansi.lines().filter_map(|line| line.rsplit_once('\x1b'));
        assert!(last_codes.all(|(_, code)| code.starts_with("[0m")), "seed {seed}");
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let (puzzle, tiling) = named("\x1b[2J\r\u{9b}\u{202e}\x07");
    for picture in every_picture(&puzzle, &tiling) {
        let text = picture.to_text();
        assert!(text.contains("[U+001B][2J[U+000D][U+009B][U+202E][U+0007]"), "{text}");
        assert!(!text.contains(|c: char| c != '\n' && c.is_control()), "{text}");
    }
}

#[test]
fn a_long_diagonal_is_listed() {
    let (puzzle, tiling) = diagonal(Grid::Square, 5000, 1);
    let text = Picture::of_tiling(&puzzle, &tiling).to_text();
    assert_eq!(text.lines().count(), 5001);
    assert!(text.ends_with("I: 4999,4999\n"));
}

#[test]
fn a_picture_is_worded_for_its_front_end() {
    let mut picture = Picture::of_board(&Puzzle::parse("1x2", "I2").unwrap());
    picture.scene.sentences.push(crate::words::message!(staggered_only_gaps));
    assert!(picture.to_text().contains("`cell` set to MARK"));
    let picture = picture.with_wording(&crate::Wording::new(|name, _| format!("[{name}]")));
    assert!(picture.to_text().contains("[cell]") && picture.to_svg().contains("[cell]"));
}

#[test]
fn a_calendar_shows_its_date_however_it_was_given() {
    let calendar = || crate::PuzzleBuilder::new().board("calendar");
    for builder in [calendar().date("12-25"), calendar().remove("dec 25")] {
        let puzzle = builder.build().unwrap();
        let Ok(crate::Solution::Solved(tiling)) = puzzle.solve(&crate::Budget::default()) else { panic!() };
        let picture = Picture::of_tiling(&puzzle, &tiling);
        let (text, svg) = (picture.to_text(), picture.to_svg());
        assert!(text.contains("│Dec│") && text.contains("│25 │") && !text.contains("│ 2 "), "{text}");
        assert!(svg.contains(">Dec<") && svg.contains(">25<") && !svg.contains(">Nov<"), "{svg}");
    }
}

#[test]
fn holes_are_crossed_out_and_so_are_small_notches() {
    let crosses = |drawing| {
        let mut picture = Picture::of_board(&lettered(drawing).0);
        picture.scene.panels[0].cross_out_holes(Grid::Square);
        picture.to_text().matches("│ × │").count()
    };
    assert_eq!([crosses(" .../. ../..../...."), crosses("  ../  ../....")], [2, 0]);
}
