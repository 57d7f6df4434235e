//! A good tiling by rectangles: the best that comes from cutting the box straight across, and its parts in turn.
//! The [table of cuts](crate::engines::cuts) ignores supplies, so a tiling that breaks one is dropped.

use rustc_hash::FxHashMap;

use super::Record;
use super::rectangles::{Laid, Rectangles};
use crate::budget::Meter;
use crate::engines::cuts::{Cuts, Lengths, UNFILLED};
use crate::engines::{Engine, Goal, Jobs, Problem, Profile, Progress, Stage, Turn, job};
use crate::error::Result;
use crate::lattice::Cell;
use crate::model::Supply;
use crate::verify;
use crate::words::message;

pub(crate) struct Guillotine;

impl Engine for Guillotine {
    fn profile(&self) -> Profile {
        Profile::unnamed(Stage::Board)
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let Goal::Best(record) = goal else { return Ok(Vec::new()) };
        let Some(rectangles) = Rectangles::new(&record.costs) else { return Ok(Vec::new()) };
        let [width, height] = [rectangles.width, rectangles.height].map(u64::from);
        let advance = move |turn: &mut Turn| {
            if turn.work < width * height * (width + height) / 4 {
                return Ok(Progress::Paused);
            }
            let tiling = cut(&rectangles, record, problem.meter)?.map(|laid| rectangles.tiling(&laid));
            if let Some(tiling) =
                tiling.filter(|tiling| verify::first_flaw(rectangles.puzzle, tiling).is_none())
            {
                record.offer(tiling, "cuts");
            }
            Ok(record.progress(false))
        };
        Ok(vec![job(message!(best_method, method = "cuts"), advance)])
    }
}

fn cut(rectangles: &Rectangles, record: &Record, meter: &Meter) -> Result<Option<Vec<Laid>>> {
    let box_of = |width: u16, height: u16| [width, height, 1].map(usize::from);
    let mut cheapest = FxHashMap::default();
    for (number, rectangle) in rectangles.all.iter().enumerate() {
        let own = (record.costs.pieces[rectangle.piece], number);
        let least = cheapest.entry(box_of(rectangle.width, rectangle.height)).or_insert(own);
        *least = own.min(*least);
    }
    let whole = box_of(rectangles.width, rectangles.height);
    let lengths = whole.map(|side| Lengths::new(side, |_| true));
    let _memory = Cuts::reserve(&lengths, meter)?;
    let empty = if rectangles.puzzle.gaps.most == Supply::UNLIMITED { 0 } else { UNFILLED };
    let cuts = Cuts::new(lengths, usize::MAX, empty, meter, &mut |sides, by_cuts| {
        Ok(cheapest.get(&sides).map_or(by_cuts, |&(cost, _)| by_cuts.max(-cost)))
    })?;
    let laid = |([left, top, _], sides): (Cell, _)| (cheapest[&sides].1, [left as u16, top as u16]);
    Ok((cuts.worth(whole) > -record.cost()).then(|| cuts.blocks(whole).into_iter().map(laid).collect()))
}
