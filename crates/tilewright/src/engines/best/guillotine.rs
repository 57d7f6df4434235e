//! A good tiling by rectangles: the best that comes from cutting the box straight across, and its parts in turn.
//! This is the table of Gilmore and Gomory (1966). It ignores supplies, and drops a tiling that breaks one.

use super::rectangles::{Laid, Rectangles};
use super::{NO_TILING, Record};
use crate::budget::Meter;
use crate::engines::{Engine, Goal, Jobs, Problem, Profile, Progress, Stage, Turn, job};
use crate::error::Result;
use crate::model::Supply;
use crate::verify;
use crate::words::message;

pub(crate) struct Guillotine;

#[derive(Clone, Copy)]
enum Filling {
    Gaps,
    Rectangle(u32),
    /// The axis, and the length of the first part along it.
    Cut(u8, u16),
}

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
    let whole = [rectangles.width, rectangles.height];
    let at =
        |[width, height]: [u16; 2]| usize::from(height) * (usize::from(whole[0]) + 1) + usize::from(width);
    let parts = |sides: [u16; 2], axis: u8, length: u16| match axis {
        0 => [[length, sides[1]], [sides[0] - length, sides[1]]],
        _ => [[sides[0], length], [sides[0], sides[1] - length]],
    };
    let _memory = meter.reserve(16 * at(whole), || message!(memory_table_of_boxes))?;
    let empty = if rectangles.puzzle.gaps.most == Supply::UNLIMITED { 0 } else { NO_TILING };
    let mut table = vec![(empty, Filling::Gaps); at(whole) + 1];
    for (rectangle, number) in rectangles.all.iter().zip(0..) {
        let (entry, cost) =
            (&mut table[at([rectangle.width, rectangle.height])], record.costs.pieces[rectangle.piece]);
        if cost < entry.0 {
            *entry = (cost, Filling::Rectangle(number));
        }
    }
    for height in 1..=whole[1] {
        meter.check()?;
        for (sides, axis) in (1..=whole[0]).flat_map(|width| [0, 1].map(|axis| ([width, height], axis))) {
            for length in 1..=sides[usize::from(axis)] / 2 {
                let [one, other] = parts(sides, axis, length).map(|part| table[at(part)].0);
                if one.max(other) < NO_TILING && one + other < table[at(sides)].0 {
                    table[at(sides)] = (one + other, Filling::Cut(axis, length));
                }
            }
        }
    }
    if table[at(whole)].0 >= record.cost() {
        return Ok(None);
    }
    let (mut laid, mut boxes) = (Vec::new(), vec![([0, 0], whole)]);
    while let Some((corner, sides)) = boxes.pop() {
        match table[at(sides)].1 {
            Filling::Gaps => {}
            Filling::Rectangle(number) => laid.push((number as usize, corner)),
            Filling::Cut(axis, length) => {
                let mut later = corner;
                later[usize::from(axis)] += length;
                boxes.extend([corner, later].into_iter().zip(parts(sides, axis, length)));
            }
        }
    }
    Ok(Some(laid))
}
