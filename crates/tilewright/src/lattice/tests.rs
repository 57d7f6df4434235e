//! Every grid's table must agree with itself, and stored files depend on the order of its turns.

use std::collections::BTreeSet;

use super::*;

fn cells(grid: Grid) -> impl Iterator<Item = Cell> {
    Bounds { low: [-2; 3], high: [2; 3] }.cells().filter(move |&cell| grid.sort_of(cell).is_some())
}

#[test]
fn turns_are_a_group_that_keeps_neighbours() {
    for grid in Grid::ALL {
        let turns = Vec::from_iter(grid.turns(Moves::Free));
        assert_eq!(turns[0], Turn::IDENTITY);
        assert_eq!(grid.turns(Moves::Rotate).count() * 2, turns.len(), "{grid}");
        for (number, &turn) in turns.iter().enumerate() {
            assert!(!turns[..number].contains(&turn), "{grid}");
            assert!(turns.iter().all(|&first| turns.contains(&turn.after(first))), "{grid}");
        }
        for turn in turns.into_iter().chain([grid.mirror()]) {
            for cell in cells(grid) {
                let images = BTreeSet::from_iter(grid.neighbours(cell).map(|next| turn.apply(next)));
                assert_eq!(images, grid.neighbours(turn.apply(cell)).collect(), "{grid}");
            }
        }
    }
}

#[test]
fn neighbours_share_a_side_on_paper() {
    for grid in Grid::ALL.into_iter().filter(|grid| ![Grid::Rhombic, Grid::TetraOcta].contains(grid)) {
        let sides = |cell: Cell| {
            let ([row, column, _], [across, down]) = (grid.on_paper(cell), grid.layout().step);
            let at = |[x, y]: Point| [x + across * i64::from(column), y + down * i64::from(row)];
            let outline = grid.sorts()[grid.sort_of(cell).unwrap()].outline;
            let ends = outline.iter().zip(outline.iter().cycle().skip(1));
            Vec::from_iter(ends.map(|(&(from, step), &(to, _))| (add(cell, step), at(from), at(to))))
        };
        for cell in cells(grid) {
            for (next, from, to) in sides(cell) {
                assert!(grid.neighbours(cell).any(|other| other == next), "{grid}");
                assert!(sides(next).contains(&(cell, to, from)), "{grid}");
            }
            let [row, column, layer] = grid.on_paper(cell);
            assert!(layer != 0 || grid.cell_at(row, column) == Some(cell), "{grid}");
        }
    }
}

#[test]
fn neighbours_share_a_face_and_turns_keep_distances() {
    for grid in Grid::ALL.into_iter().filter(|grid| grid.is_solid() && !grid.has_balls()) {
        let faces = |cell| BTreeSet::from_iter(grid.faces(cell, 0).into_iter().map(BTreeSet::from_iter));
        for cell in cells(grid) {
            let shared = grid.neighbours(cell).flat_map(|next| &faces(next) & &faces(cell));
            assert_eq!(BTreeSet::from_iter(shared), faces(cell), "{grid} {cell:?}");
            assert_eq!(grid.neighbours(cell).count(), faces(cell).len(), "{grid} {cell:?}");
        }
    }
    for grid in Grid::ALL.into_iter().filter(|grid| grid.is_solid()) {
        let middle = |cell| {
            let mut corners = grid.faces(cell, 0).concat();
            corners.extend(grid.ball(cell).map(|middle| middle.map(i64::from)));
            [0, 1, 2].map(|axis| {
                corners.iter().map(|&at| grid.in_space(at)[axis]).sum::<f64>() / corners.len() as f64
            })
        };
        let four = [0, 7, 11, 13].map(|place| cells(grid).nth(place).unwrap());
        let volume = |[a, b, c, d]: [Cell; 4]| {
            let [b, c, d] = [b, c, d].map(|cell| body::between(middle(a), middle(cell)));
            body::dot(body::cross(b, c), d)
        };
        let four =
            cells(grid).map(|last| [four[0], four[1], four[2], last]).find(|&four| volume(four).abs() > 0.01);
        let four = four.unwrap();
        for turn in grid.turns(Moves::Free) {
            let ratio = volume(four.map(|cell| turn.apply(cell))) / volume(four);
            assert!((ratio - if turn.is_rotation() { 1.0 } else { -1.0 }).abs() < 1e-9, "{grid}");
        }
    }
}

#[test]
fn a_step_enters_the_next_band() {
    for grid in Grid::ALL {
        for (direction, lines) in grid.lines().iter().enumerate() {
            let mut next = [0; 3];
            next[lines.crossed_along] = 1;
            assert_eq!(grid.bands([[0; 3], next]).sides()[direction], 2, "{grid}");
        }
    }
}

#[test]
fn scans_keep_the_order_that_checkpoints_hold() {
    let keys = |grid: Grid| {
        ScanOrder::all(grid).map(move |order| order.key([2, 7, i32::from(grid.dimensions() == 3)]))
    };
    let digest = |grid| keys(grid).flatten().fold(0, |sum, part| (sum * 101 + i64::from(part)) % 1_000_003);
    assert_eq!(
        [Grid::Square, Grid::Cube, Grid::Hex, Grid::Triangle].map(digest),
        [589508, 740305, 772800, 627932]
    );
}
