//! What a sweep knows of each tile that it has come to, but for its labels, and which are waiting.

use std::ops::ControlFlow;

use super::kernel::Entry;
use super::lanes::Lane;
use super::page::Page;
use super::steps::Ground;
use super::{Bounds, Course, Guide};
use crate::derived::{Line, SIDE, Tile, Words, tile_rect};
use crate::error::Result;
use crate::geometry::{Point, Rect};
use crate::memory::TryGrow;
use crate::search::NO_PASSING;
use crate::search::queue::Queue;
use crate::storage::{Paging, set_bits};

pub(super) const NOT_WAITING: u64 = u64::MAX;
const UNKNOWN: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Head {
    /// The label that a level of 0 would stand for.
    pub ceiling: u64,
    /// While it waits, no route through the cells that have gained has a lower label at its end.
    pub key: u64,
    pub corner: Point,
    /// Its place in `patches`, from 1; 0 if no unit bars a cell of it.
    pub patch: u32,
    /// Its place in `ends`, from 1; 0 if it has none.
    ends: u32,
    pub entry: Entry,
    pub was_visited: bool,
}

#[derive(Debug)]
pub(super) struct Front {
    /// Gives each tile its *slot*: its place in `heads`. Those that the sweep has not come to share
    /// slot 0, whose pages stay empty.
    pub paging: Paging,
    pub heads: Vec<Head>,
    /// The pages of each tile.
    pub depth: usize,
    /// The words of tiles, less the steps into cells that units bar.
    pub patches: Vec<Words>,
    /// A word for each row of a tile, with a bit for each end.
    ends: Vec<Line<u16>>,
    /// Keys and slots.
    queue: Queue<(u64, u32)>,
    pub bounds: Bounds,
    /// Whether `bounds` has left a tile unvisited.
    pub is_bounded: bool,
    /// The label and the point of the cheapest end so far.
    pub best: Option<(u64, Point)>,
    pub guide: Guide,
}

impl Front {
    pub fn new() -> Result<Self> {
        let (paging, heads, patches, ends, bounds, guide) = Default::default();
        let queue = Queue::new()?;
        Ok(Self {
            paging,
            heads,
            depth: 1,
            patches,
            ends,
            queue,
            bounds,
            is_bounded: false,
            best: None,
            guide,
        })
    }

    pub fn reset(&mut self, course: &Course, least_key: u64, bounds: Bounds) -> Result<()> {
        self.heads.clear();
        self.paging.reset()?;
        let directions = course.context.tables.rules.directions();
        self.depth = if course.tariff.turn == 0 { 1 } else { directions.0.count_ones() as usize };
        self.heads.try_push(Head::default())?;
        self.patches.clear();
        self.ends.clear();
        self.guide.clear();
        let least_cost = course.tariff.cost_unit.map_or(course.context.tables.least_cost(), |_| 1);
        self.queue.reset(least_key, course.tariff.straight * u64::from(least_cost));
        (self.bounds, self.is_bounded, self.best) = (bounds, false, None);
        Ok(())
    }

    /// Gives a tile its head and its pages.
    #[inline]
    pub fn touch<L: Lane>(
        &mut self,
        course: &Course,
        pages: &mut Vec<Page<L>>,
        corner: Point,
        ceiling: u64,
    ) -> Result<usize> {
        let patch = self.patch(course, corner)?;
        self.paging.add(corner)?;
        pages.try_reserve(self.depth)?;
        let ends = if course.open_distance.is_some() { UNKNOWN } else { 0 };
        self.heads.try_push(Head {
            ceiling,
            key: NOT_WAITING,
            corner,
            patch,
            ends,
            entry: Entry([course.prior.is_some(); 2]),
            was_visited: false,
        })?;
        (0..self.depth).for_each(|_| pages.push(Page::empty()));
        if let (Some(prior), Some(page)) = (course.prior, pages.last_mut()) {
            prior(
                corner,
                (page as &mut dyn std::any::Any).downcast_mut().expect("it never widens"),
            );
        }
        Ok(self.heads.len() - 1)
    }

    /// A cell that may not be passed is not entered, unless a route may end there.
    fn patch(&mut self, course: &Course, corner: Point) -> Result<u32> {
        let Some(ends) = course.ends.filter(|ends| ends.filter.has_barriers()) else {
            return Ok(0);
        };
        let mut patch = 0;
        for point in ends.filter.barriers_in(tile_rect(corner), NO_PASSING) {
            if !ends.contains(point) {
                if patch == 0 {
                    self.patches.try_push(*course.context.tables.tiles.tile(corner).words)?;
                    patch = self.patches.len();
                }
                let (row, column) = (point.y as usize % SIDE, point.x as usize % SIDE);
                let [rows, columns] = &mut self.patches[patch - 1];
                (rows[row][column], columns[column][row]) = (0, 0);
            }
        }
        Ok(patch as u32)
    }

    /// Of a tile, given its least point and its patch.
    #[inline(always)]
    pub fn ground<'a>(
        &'a self,
        course: &'a Course,
        (tile, corner, patch): (Tile<'a>, Point, u32),
    ) -> Ground<'a> {
        let patch = patch.checked_sub(1);
        Ground {
            words: patch.map_or(tile.words, |patch| &self.patches[patch as usize]),
            summary: tile.summary,
            corner,
            costs: tile.costs,
            tariff: &course.tariff,
            is_reversed: course.is_reversed,
            has_diagonals: course.context.tables.rules.has_diagonals(),
            is_plain: tile.summary.is_plain && patch.is_none(),
        }
    }

    /// Has a tile wait for a visit, as a cell there has gained `label`, on the way to `key` or more.
    #[inline(always)]
    pub fn enqueue(&mut self, slot: usize, label: u64, key: u64) -> Result<()> {
        if label >= self.bounds.label || key >= self.bounds.key {
            self.is_bounded = true;
        } else if key < self.heads[slot].key {
            self.heads[slot].key = key;
            self.queue.push(key, (key, slot as u32))?;
        }
        Ok(())
    }

    /// Takes the next tile that is worth a visit out of the queue. It waits until its key is reset.
    #[inline]
    pub fn dequeue(&mut self) -> Option<usize> {
        loop {
            let (key, slot) = self.queue.pop_below(u64::MAX)?;
            let head = &self.heads[slot as usize];
            if key == head.key && key < self.bounds.key {
                return Some(slot as usize);
            }
        }
    }

    /// Notes the cheapest end of a settled tile.
    #[inline(always)]
    pub fn look_for_ends<L: Lane>(
        &mut self,
        course: &Course,
        slot: usize,
        pages: &[Page<L>],
    ) -> Result<()> {
        if self.heads[slot].ends == UNKNOWN {
            self.heads[slot].ends = self.list_ends(course, self.heads[slot].corner)?;
        }
        let Head { ends, corner, ceiling, .. } = self.heads[slot];
        let Some(ends) = ends.checked_sub(1) else { return Ok(()) };
        for (row, &columns) in self.ends[ends as usize].iter().enumerate() {
            for column in set_bits(columns).map(|column| column as usize) {
                let level =
                    pages.iter().fold(0, |best, page| page.rows[row][column].into().max(best));
                let label = ceiling - level;
                if level > 0 && label < self.bounds.key.min(self.bounds.label) {
                    let point = Point::new(corner.x + column as i32, corner.y + row as i32);
                    (self.best, self.bounds.key) = (Some((label, point)), label);
                } else {
                    self.is_bounded |= level > 0;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn list_ends(&mut self, course: &Course, corner: Point) -> Result<u32> {
        let regions = course.ends.iter().flat_map(|ends| ends.goals.beacons.regions());
        let overlaps = regions.map(|region| region.intersection(tile_rect(corner)));
        match ends_in(course, corner, overlaps.fold(Rect::EMPTY, Rect::union)) {
            Some(rows) => self.ends.try_push(rows).map(|()| self.ends.len() as u32),
            None => Ok(0),
        }
    }
}

/// The ends in a tile that lie in `region`, if there are any.
#[inline]
pub(super) fn ends_in(course: &Course, corner: Point, region: Rect) -> Option<Line<u16>> {
    let (ends, points) = (course.ends?, tile_rect(corner).intersection(region));
    let mut rows = [0; SIDE];
    let note = |point: Point| {
        rows[(point.y - corner.y) as usize] |= 1 << (point.x - corner.x);
        ControlFlow::<()>::Continue(())
    };
    (!points.is_empty() && ends.try_for_each_among(points, note).is_continue() && rows != [0; SIDE])
        .then_some(rows)
}
