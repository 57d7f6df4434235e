//! Solid grids: typing them, counting on them, and meshes to print.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use serde_json::json;
use tilewright::{Budget, Cell, Grid, Meshes, Puzzle, PuzzleBuilder, Solution};

use crate::generator::seeds;
use crate::{budgets, counting_budgets};

fn on(grid: Grid, board: &str, pieces: &str) -> Puzzle {
    PuzzleBuilder::new().grid(grid).board(board).pieces(pieces).build().unwrap()
}

fn file(text: &str) -> Puzzle {
    PuzzleBuilder::new().read("p.toml", text.as_bytes()).unwrap().build().unwrap()
}

fn tilings(puzzle: &Puzzle, budget: &Budget) -> u128 {
    puzzle.count(budget).unwrap().tilings().to_u128().unwrap()
}

#[test]
fn layers_may_stand_in_a_line_side_by_side_or_stacked() {
    let cells: [Cell; 5] = [[0, 0, 0], [0, 0, 1], [0, 1, 0], [1, 0, 0], [1, 1, 1]];
    for drawing in ["xx/x.|x./.x", "xx | x.\nx. | .x", "xx\nx.\n|\nx.\n.x", "xx\r\nx.\r\n\r\nx.\r\n.x\r\n"] {
        assert_eq!(
            BTreeSet::from_iter(on(Grid::Cube, drawing, "I1").cells()),
            BTreeSet::from_iter(&cells),
            "{drawing}"
        );
    }
    let screw = Puzzle::parse("2x2x2", "xx/x.|.x/..:2").unwrap();
    assert_eq!((screw.grid(), tilings(&screw, &Budget::default())), (Grid::Cube, 6));
}

/// The ways to pair off the cells, where `touch` says which may be a pair.
fn matchings(cells: &[Cell], touch: fn(Cell, Cell) -> bool) -> u128 {
    let Some((&first, rest)) = cells.split_first() else { return 1 };
    let without = |partner: &Cell| Vec::from_iter(rest.iter().copied().filter(|cell| cell != partner));
    rest.iter().filter(|&&cell| touch(first, cell)).map(|partner| matchings(&without(partner), touch)).sum()
}

#[test]
fn pairs_of_balls_and_prisms_are_counted_as_their_geometry_says() {
    let balls_touch: fn(Cell, Cell) -> bool = |one, other| {
        let [rows, columns, layers] = [0, 1, 2].map(|axis| one[axis] - other[axis]);
        (2 * rows - layers).pow(2) + (2 * columns - layers).pow(2) + 2 * layers.pow(2) == 4
    };
    let prisms_touch: fn(Cell, Cell) -> bool = |one, other| {
        let by = [0, 1, 2].map(|axis| other[axis] - one[axis]);
        let across = if one[1] % 2 == 0 { [-1, 1, 0] } else { [1, -1, 0] };
        [[0, 0, 1], [0, 0, -1], [0, 1, 0], [0, -1, 0], across].contains(&by)
    };
    for (puzzle, touch) in [
        (on(Grid::Sphere, "pyramid:3", "xx:any"), balls_touch),
        (on(Grid::Sphere, "tetrahedron:3", "xx:any"), balls_touch),
        (on(Grid::Prism, "hexagon:1x3", "v^:any v|v:any"), prisms_touch),
    ] {
        let expected = matchings(puzzle.cells(), touch);
        assert!(expected > 1);
        for budget in counting_budgets() {
            assert_eq!(tilings(&puzzle, &budget), expected, "{:?} {budget:?}", puzzle.grid());
        }
        for budget in budgets() {
            assert!(matches!(puzzle.solve(&budget), Ok(Solution::Solved(_))), "{budget:?}");
        }
    }
}

#[test]
fn large_pieces_are_counted_alike_by_the_search_and_the_sweep() {
    // These lie as dominoes do in 2x2x4, since every side of the box is a multiple of theirs.
    assert_eq!(tilings(&on(Grid::Cube, "8x8x16", "4x4x8:8"), &Budget::default()), 121);
    for seed in seeds(20) {
        let mut random = Rng::with_seed(seed);
        let mut bar = |supply: &str| {
            let mut marks = *b"xxx/xxx|xxx/xxx";
            for _ in 0..random.usize(..4) {
                marks[4 * random.usize(..4) + random.usize(..3)] = b'.';
            }
            format!("{}:{supply}", str::from_utf8(&marks).unwrap())
        };
        let pieces = [bar("1"), bar("0..2"), bar("any")].join(" ");
        let puzzle = PuzzleBuilder::new().board("3x3x4").pieces(&pieces).gaps("any").build().unwrap();
        let [searched, swept] =
            ["search", "sweep"].map(|name| tilings(&puzzle, &Budget::default().with_engine(name)));
        assert!(searched == swept && swept > 0, "{pieces}: {searched} {swept}");
    }
}

#[test]
fn holes_and_colours_limit_the_tilings() {
    let strip =
        |rest: &str| file(&format!("board = '1x4'\noptional = '0,0..3'\npieces = ['I2:any']\n{rest}"));
    let coloured = |rest: &str| {
        file(&format!(
            "board = 'xx'\ncolours = 'ab'\npieces = [{{ shape = 'xx', colours = 'ac', count = 1 }}]\n{rest}"
        ))
    };
    for budget in counting_budgets() {
        let by_holes = [0, 1, 2, 4].map(|most| tilings(&strip(&format!("max_holes = {most}")), &budget));
        assert_eq!(by_holes, [1, 1, 4, 5]);
        let by_table = ["", "lies_on = { a = 'a', c = 'b' }", "lies_on = { a = 'ab', c = 'ab' }"];
        assert_eq!(by_table.map(|table| tilings(&coloured(table), &budget)), [0, 1, 2]);
    }
}

/// Checks that each edge has two faces, which run along it in opposite ways. Returns the volume inside.
fn closed_volume(meshes: &Meshes) -> f64 {
    let (stl, mut edges, mut volume) = (meshes.to_stl(), HashMap::new(), 0.0);
    for face in stl[84..].chunks(50) {
        let number = |place: usize| u32::from_le_bytes(face[4 * place..][..4].try_into().unwrap());
        let corners = [1, 2, 3].map(|corner| [0, 1, 2].map(|axis| number(3 * corner + axis)));
        (0..3).for_each(|side| *edges.entry([corners[side], corners[(side + 1) % 3]]).or_insert(0) += 1);
        let [a, b, c] = corners.map(|corner| corner.map(|bits| f64::from(f32::from_bits(bits))));
        volume += (0..3)
            .map(|i| a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3]))
            .sum::<f64>();
    }
    for (&[from, to], &faces) in &edges {
        assert!(from != to && faces == 1 && edges.get(&[to, from]) == Some(&1));
    }
    volume / 6.0
}

#[test]
fn meshes_are_closed_on_every_grid() {
    for (grid, board, pieces) in [
        (Grid::Cube, "2x2x2", "x./.x|.x/x.:2"),
        (Grid::Cube, "3x3x3", "soma"),
        (Grid::Square, "x.x/xxx/xx.", "x./.x:1 I1:any"),
        (Grid::Hex, "hexagon:2", "dihexes:3 monohex:1"),
        (Grid::Triangle, "hexagon:2", "lozenges"),
        (Grid::Prism, "hexagon:1x2", "v^|v.:any"),
        (Grid::Sphere, "pyramid:3", "xx:any"),
        (Grid::Rhombic, "box:1x1x2", "box:1x1x1:2"),
        (Grid::TetraOcta, "box:2x2x2", "box:1x2x2:any"),
    ] {
        let puzzle = on(grid, board, pieces);
        let Ok(Solution::Solved(tiling)) = puzzle.solve(&Budget::default()) else { panic!("{grid:?}") };
        assert!(closed_volume(&Meshes::of_tiling(&puzzle, &tiling, None, None).unwrap()) > 0.0, "{grid:?}");
    }
}

#[test]
fn meshes_of_scattered_cells_are_closed() {
    for (grid, board) in [
        (Grid::Cube, "3x3x3"),
        (Grid::Prism, "hexagon:1x3"),
        (Grid::Rhombic, "box:1x1x2"),
        (Grid::TetraOcta, "box:2x2x2"),
    ] {
        let whole = on(grid, board, &format!("{board}:1"));
        for seed in seeds(30) {
            let mut random = Rng::with_seed(seed);
            let cells =
                json!({"cells": Vec::from_iter(whole.cells().iter().filter(|_| random.u32(..4) > 0))});
            let text = json!({"board": cells, "pieces": [{"shape": cells}]}).to_string();
            let puzzle =
                PuzzleBuilder::new().grid(grid).read("p.json", text.as_bytes()).unwrap().build().unwrap();
            assert!(
                closed_volume(&Meshes::of_pieces(grid, puzzle.pieces(), None, None).unwrap()) > 0.0,
                "{text}"
            );
        }
    }
}

#[test]
fn clearance_takes_half_of_itself_from_each_face() {
    let bar = on(Grid::Cube, "1x2x3", "1x2x3");
    let volume = closed_volume(&Meshes::of_pieces(Grid::Cube, bar.pieces(), Some(10.0), Some(0.5)).unwrap());
    assert!((volume - 9.5 * 19.5 * 29.5).abs() < 0.01, "{volume}");
    assert!(Meshes::of_pieces(Grid::Cube, bar.pieces(), Some(10.0), Some(2.0)).is_err());
    assert!(Meshes::of_pieces(Grid::Cube, bar.pieces(), Some(f64::NAN), None).is_err());
}
