//! Fills a box with at most so many rectangles, from the top, always in the narrowest valley of the skyline.
//!
//! Level stretches of the skyline cut what is left into bands, and each band needs a piece of its own. A piece that
//! neither fills its valley nor ends level with some stretch makes a new band, so few pieces can have a free size.

use super::rectangles::{Laid, Rectangles};
use crate::cover::Lists;

/// A skyline has no more stretches than this, with one to end it.
const STRETCHES: usize = 64;
pub(super) const MOST_PIECES: u32 = STRETCHES as u32 - 2;
/// Every lane goes through the first pieces, until there are about so many skylines. Those are dealt out in turn.
const DEALT: usize = 300_000;
const WORK_PER_SKYLINE: u64 = 25;

/// What does not change during a search.
pub(super) struct Tables<'p> {
    pub(super) rectangles: Rectangles<'p>,
    of_height: Lists,
    /// For each width, how many rectangles are no wider, and the tallest of those. For each height, the widest.
    within_width: Vec<u32>,
    tallest: Vec<u16>,
    widest: Vec<u16>,
    largest: u32,
}

impl<'p> Tables<'p> {
    pub(super) fn new(rectangles: Rectangles<'p>) -> Self {
        let Rectangles { all, width, height, .. } = &rectangles;
        let narrow = |width| &all[..all.partition_point(|it| it.width <= width)];
        let low = |height| all.iter().filter(move |it| it.height <= height);
        Self {
            of_height: Lists::grouped(
                usize::from(*height) + 1,
                all.iter().map(|it| it.height.into()).zip(0..),
            ),
            within_width: (0..=*width).map(|width| narrow(width).len() as u32).collect(),
            tallest: (0..=*width)
                .map(|width| narrow(width).iter().map(|it| it.height).max().unwrap_or(0))
                .collect(),
            widest: (0..=*height).map(|height| low(height).map(|it| it.width).max().unwrap_or(0)).collect(),
            largest: all.iter().map(|it| u32::from(it.width) * u32::from(it.height)).max().unwrap_or(0),
            rectangles,
        }
    }
}

/// A level stretch, and how far it is from the bottom.
#[derive(Clone, Copy, Default)]
struct Stretch {
    left: u16,
    depth: u16,
}

#[derive(Clone)]
struct Skyline {
    /// After the last comes one of depth 0 at the right side.
    stretches: [Stretch; STRETCHES],
    length: usize,
    area: u32,
    valley: usize,
    /// Where its untried rectangles begin in the list of them, and the one that is being tried.
    untried: usize,
    trying: usize,
}

/// A band whose right end has not been reached.
#[derive(Clone, Copy, Default)]
struct Band {
    start: Stretch,
    /// How far the pieces that have been counted for its top can reach.
    reach: u16,
}

impl Skyline {
    /// Becomes another skyline, with a rectangle at the left of its valley.
    #[inline]
    fn follow(&mut self, before: &Self, width: u16, height: u16) {
        let (Stretch { left, depth }, right) =
            (before.stretches[before.valley], before.stretches[before.valley + 1].left);
        self.stretches[..before.valley].copy_from_slice(&before.stretches[..before.valley]);
        self.length = before.valley;
        self.push(Stretch { left, depth: depth - height });
        if left + width < right {
            self.push(Stretch { left: left + width, depth });
        }
        before.stretches[before.valley + 1..before.length].iter().for_each(|&stretch| self.push(stretch));
        self.stretches[self.length] = before.stretches[before.length];
        self.area = before.area - u32::from(width) * u32::from(height);
    }

    #[inline]
    fn push(&mut self, stretch: Stretch) {
        if self.length == 0 || self.stretches[self.length - 1].depth != stretch.depth {
            self.stretches[self.length] = stretch;
            self.length += 1;
        }
    }

    /// The number of bands, unless more than `most` pieces are needed.
    ///
    /// Each stretch needs pieces whose tops lie on it, and shares them only with the stretches of its band. A band that
    /// is taller than any piece that fits in it needs more, whose tops lie inside it.
    #[inline]
    fn bands(&self, tables: &Tables, most: u32, open: &mut [Band; STRETCHES]) -> Option<u32> {
        let (mut top, mut bands, mut pieces) = (0, 0, 0);
        for (number, &Stretch { left, depth }) in self.stretches[..=self.length].iter().enumerate() {
            let mut from = left;
            while open[top].start.depth > depth {
                let start = open[top].start;
                (top, from, bands) = (top - 1, start.left, bands + 1);
                let height = start.depth - open[top].start.depth.max(depth);
                let tallest = tables.tallest[usize::from(left - from)];
                if height > tallest {
                    pieces += u32::from((height - 1).checked_div(tallest)?);
                }
            }
            if depth > 0 {
                if open[top].start.depth < depth {
                    top += 1;
                    open[top] = Band { start: Stretch { left: from, depth }, reach: 0 };
                }
                let (mut reach, right) = (open[top].reach.max(left), self.stretches[number + 1].left);
                while reach < right && pieces <= most {
                    (reach, pieces) = (reach + tables.widest[usize::from(depth)], pieces + 1);
                }
                open[top].reach = reach;
            }
        }
        (pieces <= most).then_some(bands)
    }

    /// Chooses the valley, and lists the rectangles that may stand in it, the best last.
    fn branch(&mut self, tables: &Tables, may_add_band: bool, untried: &mut Vec<u32>) {
        let (stretches, mut before, mut width) = (&self.stretches[..=self.length], 0, u16::MAX);
        for (number, pair) in stretches.windows(2).enumerate() {
            if pair[0].depth > pair[1].depth.max(before) && pair[1].left - pair[0].left < width {
                (self.valley, width) = (number, pair[1].left - pair[0].left);
            }
            before = pair[0].depth;
        }
        let (depth, all) = (stretches[self.valley].depth, &tables.rectangles.all);
        let [narrower, fitting] = [width - 1, width].map(|width| tables.within_width[usize::from(width)]);
        self.untried = untried.len();
        for (number, level) in stretches.iter().enumerate().filter(|_| !may_add_band) {
            if level.depth < depth && stretches[..number].iter().all(|other| other.depth != level.depth) {
                let level_with_it = tables.of_height.get(usize::from(depth - level.depth));
                untried.extend(level_with_it.iter().take_while(|&&rectangle| rectangle < narrower));
            }
        }
        let first = if may_add_band { 0 } else { narrower };
        untried.extend((first..fitting).filter(|&rectangle| all[rectangle as usize].height <= depth));
    }
}

/// One of several depth-first searches that share a tree. It can stop and go on.
pub(super) struct Lane {
    /// Its number, and how many lanes there are.
    share: [u64; 2],
    dealt_after: usize,
    dealt: u64,
    most: u32,
    /// The skyline before each piece that is laid, and room for the rest.
    path: Vec<Skyline>,
    laid: usize,
    untried: Vec<u32>,
    used: Vec<u32>,
}

impl Lane {
    pub(super) fn new(tables: &Tables, most: u32, share: [u64; 2]) -> Self {
        let Rectangles { puzzle, width, height, .. } = tables.rectangles;
        let (mut stretches, area) = ([Stretch::default(); STRETCHES], u32::from(width) * u32::from(height));
        (stretches[0].depth, stretches[1].left) = (height, width);
        let (mut empty, mut untried) =
            (Skyline { stretches, length: 1, area, valley: 0, untried: 0, trying: 0 }, Vec::new());
        empty.branch(tables, true, &mut untried);
        let (path, used) = (vec![empty; most as usize + 1], vec![0; puzzle.pieces.len()]);
        let dealt_after = DEALT.ilog(untried.len().max(4)).max(2) as usize;
        Self { share, dealt_after, dealt: 0, most, path, laid: 0, untried, used }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.laid == 0 && self.untried.is_empty()
    }

    /// Searches for about so much work. Returns a tiling if it finds one.
    pub(super) fn resume(&mut self, tables: &Tables, work: u64) -> Option<Vec<Laid>> {
        let Rectangles { puzzle, all, width, height } = &tables.rectangles;
        let mut open = [Band::default(); STRETCHES];
        for _ in 0..work.div_ceil(WORK_PER_SKYLINE) {
            while self.untried.len() == self.path[self.laid].untried {
                self.laid = self.laid.checked_sub(1)?;
                self.used[all[self.path[self.laid].trying].piece] -= 1;
            }
            let number = self.untried.pop()? as usize;
            self.path[self.laid].trying = number;
            let (in_first_corner, rectangle) = (self.path[0].trying, &all[number]);
            let [before, after] = self.path.get_disjoint_mut([self.laid, self.laid + 1]).ok()?;
            let Stretch { left, depth } = before.stretches[before.valley];
            let is_in_corner = (left == 0 || left + rectangle.width == *width)
                && (depth == *height || depth == rectangle.height);
            // Any tiling can be mirrored so that the last rectangle of those in its corners is in the first corner.
            if is_in_corner && number > in_first_corner
                || self.used[rectangle.piece] == puzzle.pieces[rectangle.piece].supply.most
            {
                continue;
            }
            after.follow(before, rectangle.width, rectangle.height);
            let spare = self.most - 1 - self.laid as u32;
            let bands =
                after.bands(tables, spare, &mut open).filter(|_| after.area <= spare * tables.largest);
            let Some(bands) = bands else { continue };
            if bands == 0 {
                let uses = |piece: usize| self.used[piece] + u32::from(piece == rectangle.piece);
                if puzzle.pieces.iter().enumerate().all(|(number, piece)| uses(number) >= piece.supply.least)
                {
                    let corner = |Stretch { left, depth }| [left, height - depth];
                    let laid = self.path[..=self.laid].iter();
                    return Some(
                        laid.map(|skyline| (skyline.trying, corner(skyline.stretches[skyline.valley])))
                            .collect(),
                    );
                }
                continue;
            }
            if self.laid + 1 == self.dealt_after {
                self.dealt += 1;
                if self.dealt % self.share[1] != self.share[0] {
                    continue;
                }
            }
            // After a piece that adds a band, one fewer is spare.
            after.branch(tables, bands + 2 <= spare, &mut self.untried);
            self.used[rectangle.piece] += 1;
            self.laid += 1;
        }
        None
    }
}
