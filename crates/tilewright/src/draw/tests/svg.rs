mod rules;
mod styles;
mod tikz;

use std::collections::BTreeSet;

use roxmltree::{Document, Node};

use super::*;
use crate::draw::Style;
use crate::lattice::CELL;

fn paths<'a>(document: &'a Document, class: &'a str) -> Vec<Node<'a, 'a>> {
    let groups = document.descendants().filter(|node| node.attribute("class") == Some(class));
    groups.flat_map(|group| group.children()).filter(|node| node.has_tag_name("path")).collect()
}

fn fills(picture: &Picture) -> Vec<String> {
    let svg = picture.to_svg();
    let document = Document::parse(&svg).unwrap();
    paths(&document, "pieces").iter().map(|path| path.attribute("fill").unwrap().to_owned()).collect()
}

/// The `[y, x]` of the top left of each cell that a path fills, by the non-zero winding rule.
fn filled(path: &str) -> BTreeSet<[i64; 2]> {
    let (mut start, mut at, mut uprights) = ([0; 2], [0; 2], Vec::new());
    let commands = path.matches(char::is_alphabetic).zip(path.split(char::is_alphabetic).skip(1));
    for (command, numbers) in commands {
        let numbers: Vec<i64> = numbers.split_whitespace().map(|number| number.parse().unwrap()).collect();
        let to = match command {
            "M" => {
                start = [numbers[0], numbers[1]];
                at = start;
                continue;
            }
            "h" => [at[0] + numbers[0], at[1]],
            "v" => [at[0], at[1] + numbers[0]],
            "z" => start,
            _ => panic!("unexpected command in {path}"),
        };
        assert!(at[0] == to[0] || at[1] == to[1], "slanted edge in {path}");
        let rows = (at[1].min(to[1])..at[1].max(to[1])).step_by(CELL as usize);
        uprights.extend(rows.map(|y| (y, at[0], (at[1] - to[1]).signum())));
        at = to;
    }
    uprights.sort_unstable();
    let (mut winding, mut cells) = (0, BTreeSet::new());
    for pair in uprights.windows(2) {
        winding += pair[0].2;
        if winding != 0 {
            cells.extend((pair[0].1..pair[1].1).step_by(CELL as usize).map(|x| [pair[0].0, x]));
        }
    }
    cells
}

#[test]
fn each_piece_has_one_path_that_encloses_exactly_its_cells() {
    for seed in 0..300 {
        let (puzzle, tiling) = random_tiling(seed);
        let svg = Picture::of_tiling(&puzzle, &tiling).to_svg();
        let document = Document::parse(&svg).unwrap();
        let drawn =
            |class| paths(&document, class).into_iter().map(|path| filled(path.attribute("d").unwrap()));
        let pieces: Vec<_> = drawn("pieces").collect();
        let everything: BTreeSet<_> = pieces.iter().cloned().chain(drawn("uncovered")).flatten().collect();
        assert_eq!((pieces.len(), everything.len()), (tiling.placements.len(), puzzle.cells().len()));

        // Slide each layer to where the picture shows it.
        let (mut unexplained, mut spots) = (everything, BTreeMap::new());
        for layer in BTreeSet::from_iter(puzzle.cells().iter().map(|cell| cell[2])) {
            let cells: Vec<&Cell> = puzzle.cells().iter().filter(|cell| cell[2] == layer).collect();
            let slid = |first: [i64; 2]| {
                let spot = |cell: &Cell| {
                    [0, 1].map(|axis| first[axis] + i64::from(cell[axis] - cells[0][axis]) * CELL)
                };
                Vec::from_iter(cells.iter().map(|&cell| (*cell, spot(cell))))
            };
            let agrees = |(cell, spot): &(Cell, [i64; 2])| {
                let owner = tiling.placements.iter().position(|placement| placement.cells.contains(cell));
                unexplained.contains(spot) && owner == pieces.iter().position(|piece| piece.contains(spot))
            };
            let found = unexplained.iter().map(|&first| slid(first)).find(|layer| layer.iter().all(agrees));
            for (cell, spot) in found.unwrap_or_else(|| panic!("seed {seed}: layer {layer} is misdrawn")) {
                unexplained.remove(&spot);
                spots.insert(cell, spot);
            }
        }
        for (placement, piece) in tiling.placements.iter().zip(&pieces) {
            assert_eq!(
                &BTreeSet::from_iter(placement.cells.iter().map(|cell| spots[cell])),
                piece,
                "seed {seed}"
            );
        }
    }
}

fn assert_neighbours_differ(puzzle: &Puzzle, tiling: &Tiling, style: Style) {
    let fills = fills(&Picture::of_tiling(puzzle, tiling).with_style(style));
    let numbered = tiling.placements.iter().enumerate();
    let owners: BTreeMap<Cell, usize> =
        numbered.flat_map(|(n, placement)| placement.cells.iter().map(move |&cell| (cell, n))).collect();
    for (&cell, &owner) in &owners {
        for &other in puzzle.grid.neighbours(cell).filter_map(|cell| owners.get(&cell)) {
            assert!(owner == other || fills[owner] != fills[other], "at {cell:?} in {tiling:?}");
        }
    }
}

#[test]
fn neighbours_differ_in_colour() {
    for (puzzle, tiling) in (0..300).map(random_tiling) {
        assert_neighbours_differ(&puzzle, &tiling, Style::Colour);
    }
}

#[test]
fn many_two_cell_pieces_are_coloured_by_the_way_that_they_lie() {
    for (board, pieces, colours) in [("aztec:14", "dominoes", 4), ("hexagon:9", "lozenges", 3)] {
        let puzzle = Puzzle::parse(board, pieces).unwrap();
        let mut ways = BTreeSet::new();
        let visit = |tiling: Tiling| {
            let fills = fills(&Picture::of_tiling(&puzzle, &tiling));
            assert_eq!(BTreeSet::from_iter(&fills).len(), colours);
            for (placement, fill) in tiling.placements.iter().zip(fills) {
                ways.insert((fill, crate::lattice::subtract(placement.cells[1], placement.cells[0])));
            }
            std::ops::ControlFlow::Break(())
        };
        puzzle.sample(1, 1, &crate::Budget::default().with_engine("matching"), visit).unwrap();
        assert_eq!(ways.len(), colours, "{board}");
    }
}

#[test]
fn more_pieces_than_the_palette_has_colours_may_all_touch() {
    let cross = |n: i32| (0..100).flat_map(|along| [[n, along, 0], [along, n, 1]]).collect();
    let (puzzle, tiling) = tiled(Grid::Cube, (0..100).map(|n| ("X".to_owned(), cross(n))).collect(), &[]);
    assert_neighbours_differ(&puzzle, &tiling, Style::Colour);
}

#[test]
fn a_kind_keeps_its_colour_across_a_sheet() {
    let (puzzle, first) = lettered("ABC");
    let kinds = fills(&Picture::of_pieces(Grid::Square, &puzzle.pieces));
    let sheet = fills(&Picture::of_tilings(&puzzle, &[first, lettered("CAB").1]));
    assert_eq!(sheet, [0, 1, 2, 2, 0, 1].map(|kind| kinds[kind].as_str()));
}

#[test]
fn given_pieces_are_hatched() {
    let (mut puzzle, tiling) = lettered("IILL/..L.");
    puzzle = puzzle.with_given([&tiling.placements[1]]).unwrap();
    let svg = Picture::of_tiling(&puzzle, &tiling).to_svg();
    let document = Document::parse(&svg).unwrap();
    let hatched = Vec::from_iter(paths(&document, "given").iter().map(|path| path.attribute("d")));
    assert_eq!(hatched, [paths(&document, "pieces")[1].attribute("d")]);
}

#[test]
fn any_title_label_or_name_stays_text() {
    const BITS: [&str; 14] = [
        "<b>", "</text>", "&", "&amp;", "]]>", "<!--", "\"", "'", "\0", "\x1b", "\u{ffff}", "中", "e\u{301}",
        " ",
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let text: String = (0..rng.usize(1..40)).map(|_| BITS[rng.usize(..BITS.len())]).collect();
        let shown =
            text.replace('\0', "[U+0000]").replace('\x1b', "[U+001B]").replace('\u{ffff}', "[U+FFFF]");
        let (puzzle, tiling) = named(&text);
        for picture in every_picture(&puzzle, &tiling) {
            let svg = picture.to_svg();
            let document = Document::parse(&svg).unwrap();
            let texts = document.descendants().filter(|node| node.has_tag_name("text"));
            let written: String = texts.filter_map(|node| node.text()).collect();
            assert!(written.replace(' ', "").contains(&shown.replace(' ', "")), "{text:?} in {svg}");
        }
    }
}

#[test]
fn size_follows_the_cells_and_not_their_box() {
    for (grid, step) in [(Grid::Square, 1), (Grid::Square, 50_000), (Grid::Cube, 50_000)] {
        let (puzzle, tiling) = diagonal(grid, 2000, step);
        for picture in every_picture(&puzzle, &tiling) {
            assert!(picture.to_svg().len() + picture.to_text().len() < 2000 * 1000);
        }
    }
}

#[test]
fn a_large_board_has_fewer_numbers() {
    let numbers =
        |board| Picture::of_board(&Puzzle::parse(board, "I1").unwrap()).to_svg().matches("<text").count();
    assert_eq!(["8x9", "50x100", "3x100"].map(numbers), [8 + 9, 10 + 20, 1 + 20]);
}

#[test]
fn a_square_is_marked_by_its_side_and_a_large_one_in_large_type() {
    let puzzle = Puzzle::parse("30x32", "30x30:1 2x2:15").unwrap();
    let Ok(crate::Solution::Solved(tiling)) = puzzle.solve(&crate::Budget::default()) else { panic!() };
    let svg = Picture::of_tiling(&puzzle, &tiling).to_svg();
    let document = Document::parse(&svg).unwrap();
    let size = |mark| {
        let text =
            document.descendants().find(|node| node.is_element() && node.text() == Some(mark)).unwrap();
        text.parent().unwrap().attribute("font-size").unwrap().parse::<f64>().unwrap()
    };
    assert!(size("30") > size("2") && size("2") > CELL as f64 && !svg.contains(" = "), "{svg}");
}
