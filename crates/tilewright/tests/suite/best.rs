//! Best tilings, against a brute force and published values.

use tilewright::Measure::{Pieces, Value};
use tilewright::Objective::{Maximize, Minimize};
use tilewright::{BestTiling, Budget, Objective, Optimum, Puzzle};

use crate::rules::generator::cases;
use crate::rules::oracle::{Case, Piece, Tiling, UNLIMITED};

fn best(puzzle: &Puzzle, objective: Objective, budget: &Budget) -> Option<BestTiling> {
    let Optimum::Found(best) = puzzle.best(objective, budget).unwrap() else { return None };
    assert!(best.is_optimal() && best.stopped_by().is_none(), "{puzzle}");
    Some(best)
}

#[test]
fn every_engine_finds_the_best_tiling_under_every_rule() {
    for (case, tilings) in cases(180) {
        let puzzle = case.puzzle();
        for measure in [Pieces, Value] {
            let of =
                |tiling: &Tiling| if measure == Pieces { tiling.len() as i64 } else { case.value(tiling) };
            let all = tilings.iter().map(of);
            for (objective, expected) in
                [(Minimize(measure), all.clone().min()), (Maximize(measure), all.max())]
            {
                for engine in ["search", "sweep"] {
                    let found = best(&puzzle, objective, &Budget::default().with_engine(engine));
                    assert_eq!(found.as_ref().map(BestTiling::bound), expected, "{objective:?} by {engine}");
                    let tiling = found.map(|found| case.read(found.tiling()));
                    assert_eq!(tiling.filter(|tiling| tilings.contains(tiling)).as_ref().map(of), expected);
                }
            }
        }
    }
}

#[test]
fn a_packing_under_rules_is_the_fullest() {
    for (case, _) in cases(90) {
        let optional = |piece: &Piece| Piece { supply: (0, piece.supply.1), ..piece.clone() };
        let case = Case { gaps: (0, UNLIMITED), pieces: case.pieces.iter().map(optional).collect(), ..case };
        let Some(packings) = case.tilings() else { continue };
        let most = packings.iter().map(|tiling| tiling.iter().map(|laid| laid.1.len()).sum()).max();
        let packing = case.puzzle().pack(&Budget::default()).ok();
        assert_eq!(packing.map(|packing| [packing.covered(), packing.bound()]), most.map(|most| [most; 2]));
    }
}
