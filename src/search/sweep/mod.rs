//! A* over tiles of 16 by 16 cells, each of which is settled by sweeps in vector lanes. It is Block
//! A* (Yap, Burch, Holte and Schaeffer, AAAI 2011), with sweeps in place of a table of distances.
//!
//! The queue holds tiles, under the least key of the cells that have gained since their last visit,
//! so a tile may be visited again. No step is taken to be reversible.

mod front;
mod guide;
mod kernel;
mod labels;
mod lanes;
mod page;
mod rim;
mod steps;
mod tariff;
mod turns;
mod visit;

use fearless_simd::Level;
use front::{Front, NOT_WAITING};
use guide::Guide;
use kernel::Entry;
pub(crate) use lanes::{Lane, Vector};
pub(crate) use page::Page;
#[cfg(feature = "force-engine")]
pub use page::force_widenings;
use page::{Pages, Width, with_pages};
pub(crate) use steps::Around;
pub(crate) use tariff::Tariff;

use super::{Context, Ends, Halt, NO_PASSING, Node, Start};
use crate::derived::SIDE;
use crate::error::Result;
use crate::geometry::{Direction, OpenDistance, Point};
use crate::simd::{LEVEL, vectorized};
use crate::storage::{NodeId, Paging};

/// What a visit counts for, in cells expanded: about as many as take the same time. The first few
/// count for less, so that the least limit still gets a route out of its own tile.
const VISIT: u64 = 16;

/// What is swept, and for what.
#[derive(Clone, Copy)]
pub(crate) struct Course<'a> {
    pub context: &'a Context<'a>,
    pub tariff: Tariff,
    /// Whether a label is the cost from a cell to the seeds, and not from them to it.
    pub is_reversed: bool,
    /// With the filter that bars cells.
    pub ends: Option<Ends<'a>>,
    /// If set, it looks for the cheapest end, and this measures the least that the way there adds.
    pub open_distance: Option<OpenDistance>,
    /// If set, it fills the page of a tile, given its least point, with the levels to begin from.
    /// Lanes then stay narrow under one ceiling, and labels that pass it are lost.
    pub prior: Option<Prior<'a>>,
}

type Prior<'a> = &'a dyn Fn(Point, &mut Page<u16>);

impl<'a> Course<'a> {
    /// Everywhere, with nothing barred.
    pub fn flood(context: &'a Context, tariff: Tariff) -> Self {
        Self { context, tariff, is_reversed: false, ends: None, open_distance: None, prior: None }
    }

    /// Whether every step into a tile, or into one beside it, fits lanes of `L`.
    #[inline(always)]
    fn holds_steps<L: Lane>(&self, around: &Around, corner: Point) -> bool {
        let fits = |cost: u32| {
            u64::from(cost) * self.tariff.diagonal + self.tariff.turn <= visit::margin::<L>()
        };
        let holds = |point| fits(around.tile(point).summary.dearest);
        self.prior.is_some()
            || fits(self.context.tables.greatest_cost())
            || holds(corner)
                && Direction::ALL.into_iter().all(|way| holds(corner.moved(way, SIDE as i32)))
    }
}

/// The least that is too much.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    /// For a label. Every lower one is exact once the sweep has ended, unless it found an end.
    pub label: u64,
    /// For a label and its estimate together.
    pub key: u64,
}

impl Default for Bounds {
    fn default() -> Self {
        Self { label: u64::MAX, key: u64::MAX }
    }
}

/// The whole state of a sweep. Its memory follows the tiles that it comes to, and is reused.
#[derive(Debug)]
pub(crate) struct Sweep {
    /// The work so far, in cells.
    pub expanded: u64,
    visits: u64,
    front: Front,
    /// The tile that has left the queue, and is still to be visited.
    next: Option<usize>,
    level: Level,
    width: Width,
    narrow: Pages<u16>,
    middle: Pages<u32>,
    wide: Pages<u64>,
}

impl Sweep {
    pub fn new() -> Result<Self> {
        let (width, mut narrow, middle, wide): (_, Pages<u16>, _, _) = Default::default();
        narrow.reset(1)?;
        Ok(Self {
            expanded: 0,
            visits: 0,
            front: Front::new()?,
            next: None,
            level: *LEVEL,
            width,
            narrow,
            middle,
            wide,
        })
    }

    /// Starts afresh, with no seeds. No key should be below `least_key`.
    pub fn reset(&mut self, course: &Course, least_key: u64, bounds: Bounds) -> Result<()> {
        (self.expanded, self.visits, self.next, self.width) = (0, 0, None, Width::Bits16);
        self.front.reset(course, least_key, bounds)?;
        self.narrow.reset(self.front.depth)
    }

    /// Makes room for so many tiles, so that no later slice of work has to move all before it.
    pub fn reserve(&mut self, tiles: usize) -> Result<()> {
        self.front.paging.reserve(tiles)?;
        self.front.heads.try_reserve(tiles)?;
        Ok(self.narrow.pages.try_reserve(tiles)?)
    }

    /// Starts afresh from where a unit stands.
    pub fn start(&mut self, course: &Course, start: Start, bounds: Bounds) -> Result<()> {
        self.reset(course, course.estimate(start.point), bounds)?;
        #[cfg(feature = "force-engine")]
        (0..page::WIDENINGS.get()).try_for_each(|_| self.widen())?;
        let is_barred = |point| {
            course.ends.is_some_and(|it| it.filter.has(point, NO_PASSING) && !it.contains(point))
        };
        start
            .footholds()
            .filter(|&(point, _)| !is_barred(point))
            .try_for_each(|(point, step)| self.seed(course, point, step))
    }

    /// Adds an open point to start from: at no cost, or by a step from a start that is not open.
    pub fn seed(&mut self, course: &Course, point: Point, step: Option<Direction>) -> Result<()> {
        let cost = course.context.cost(point);
        let label = step.map_or(0, |way| course.tariff.weight(way) * u64::from(cost));
        while !with_pages!(self, |pages: &mut| self.front.seed(course, pages, point, (label, step))?)
        {
            self.widen()?;
        }
        Ok(())
    }

    /// Has the tile of `point` visited under `key`, from the levels that the course's prior gives it.
    pub fn revisit(&mut self, course: &Course, point: Point, key: u64) -> Result<()> {
        let slot = self.front.slot_at(course, &mut self.narrow.pages, point)?;
        self.front.enqueue(slot, key, key)
    }

    /// Sweeps until it knows the answer, or has done the work of `budget` cells since the start. The
    /// last visit may take it a little past that.
    pub fn run(&mut self, course: &Course, budget: u64) -> Result<Halt> {
        while self.has_next() {
            if self.expanded >= budget {
                return Ok(Halt::Paused);
            }
            self.visit_next(course)?;
        }
        let end = self.front.best.map(|(label, point)| Node::new(point, NodeId::default(), label));
        Ok(end.map_or(Halt::Exhausted, Halt::Found))
    }

    /// As [`Self::run`], until it has made `most` visits. It gives their number.
    pub fn run_for(&mut self, course: &Course, most: u64) -> Result<u64> {
        while self.visits < most && self.has_next() {
            self.visit_next(course)?;
        }
        Ok(self.visits)
    }

    /// Settles a page of the tile whose least point is `corner`, apart from any search. Labels that
    /// pass its ceiling are lost.
    pub fn settle_alone(&mut self, course: &Course, corner: Point, page: &mut Page<u16>) {
        let ground =
            self.front.ground(course, (course.context.tables.tiles.tile(corner), corner, 0));
        kernel::settle(
            self.level,
            &mut self.narrow.workspace[0],
            &ground,
            std::slice::from_mut(page),
            Entry::ROWS,
        );
    }

    #[inline]
    fn has_next(&mut self) -> bool {
        self.next = self.next.or_else(|| self.front.dequeue());
        self.next.is_some()
    }

    #[inline]
    fn visit_next(&mut self, course: &Course) -> Result<()> {
        let Some(slot) = self.next.take() else { return Ok(()) };
        self.front.heads[slot].key = NOT_WAITING;
        self.visits += 1;
        self.expanded += self.visits.min(VISIT);
        self.consult_landmarks(course)?;
        while !with_pages!(self, |pages: &mut| visit(self.level, &mut self.front, course, pages, slot)?)
        {
            self.widen()?;
        }
        Ok(())
    }

    /// Whether the bounds have left cells unvisited.
    pub fn is_bounded(&self) -> bool {
        self.front.is_bounded
    }

    #[cold]
    fn widen(&mut self) -> Result<()> {
        let Self { front, narrow, middle, wide, .. } = self;
        self.width = match self.width {
            Width::Bits16 => middle.widen_from(narrow, front).map(|()| Width::Bits32)?,
            Width::Bits32 => wide.widen_from(middle, front).map(|()| Width::Bits64)?,
            Width::Bits64 => unreachable!("no label needs more than 61 bits"),
        };
        Ok(())
    }
}

#[inline(never)]
fn visit<L: Lane>(
    level: Level,
    front: &mut Front,
    course: &Course,
    pages: &mut Pages<L>,
    slot: usize,
) -> visit::Fits {
    // Wide lanes are rare, and gain little here for the code that they would add.
    let narrow_only = if size_of::<L>() == 2 { level } else { Level::baseline() };
    vectorized!(narrow_only, simd => front.visit(simd, (course, level), pages, slot))
}

impl Front {
    /// The slot of the tile of `point`. One that is new has the first ceiling.
    fn slot_at<L: Lane>(
        &mut self,
        course: &Course,
        pages: &mut Vec<Page<L>>,
        point: Point,
    ) -> Result<usize> {
        match self.paging.find(point).page() {
            0 => self.touch(course, pages, Paging::corner_of(point), L::TOP),
            slot => Ok(slot),
        }
    }

    fn seed<L: Lane>(
        &mut self,
        course: &Course,
        store: &mut Pages<L>,
        point: Point,
        (label, step): (u64, Option<Direction>),
    ) -> visit::Fits {
        if label + course.tariff.turn > visit::margin::<L>() {
            return Ok(false);
        }
        let slot = self.slot_at(course, &mut store.pages, point)?;
        let (row, column) = (point.y as usize % SIDE, point.x as usize % SIDE);
        for (page, heading) in
            store.pages[slot * self.depth..][..self.depth].iter_mut().zip(Direction::ALL)
        {
            let turn = if step.is_none_or(|way| way == heading) { 0 } else { course.tariff.turn };
            page.rows[row][column] = L::cut(L::TOP - label - turn);
        }
        self.heads[slot].entry.0[0] = true;
        self.enqueue(slot, label, label + course.estimate(point)).map(|()| true)
    }
}
