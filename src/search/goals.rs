//! The goals that a request names, and the points that meet them.
//!
//! Those points are never listed, as 2,000 goals may each have thousands. A search asks about the
//! points that it comes to, and only the goals in the rows nearby are looked at.

use std::iter::successors;

use super::{Beacons, Context};
use crate::derived::Tables;
use crate::error::Result;
use crate::geometry::{Body, Direction, Metric, Point, Rect};
use crate::memory::resize;
use crate::rules::{Diagonals, Gaps};

/// Up to this many goals are quicker to scan than to index.
pub(crate) const FEW_GOALS: usize = 8;
/// The rows in a band of the index, as a power of two.
const BAND_SHIFT: u32 = 4;
/// Bands that lie this many apart share a list.
const BANDS: usize = 256;

#[derive(Debug, Default)]
pub(crate) struct Goals {
    points: Vec<Point>,
    /// For each band of rows the place of its first goal, and for each goal that of the next in its
    /// band. Places count from 1, and 0 ends a list.
    firsts: Vec<u32>,
    nexts: Vec<u32>,
    /// The open-ground steps from a goal that meet it.
    pub within: u32,
    /// Whether a route may end on a goal where another unit stands.
    pub may_share: bool,
    /// Around the goals that the search heads for.
    pub beacons: Beacons,
}

impl Goals {
    /// Replaces the goals, with no beacons on them.
    #[inline]
    pub fn set(
        &mut self,
        (context, start): (&Context, Option<Point>),
        points: impl ExactSizeIterator<Item = Point>,
        (within, may_share): (u32, bool),
    ) -> Result<()> {
        (self.within, self.may_share) = (within, may_share && within == 0);
        self.beacons.clear(context, start, within);
        self.points.clear();
        self.firsts.clear();
        self.points.try_reserve(points.len())?;
        self.points.extend(points);
        if self.are_few() {
            return Ok(());
        }
        resize(&mut self.firsts, BANDS)?;
        resize(&mut self.nexts, self.points.len())?;
        for (place, (&point, next)) in self.points.iter().zip(&mut self.nexts).enumerate() {
            *next =
                std::mem::replace(&mut self.firsts[band(point) as usize % BANDS], place as u32 + 1);
        }
        Ok(())
    }

    /// Puts beacons on all of them.
    pub fn light_all(&mut self, context: &Context) {
        let body = self.body(context);
        self.beacons.clear(context, None, self.within);
        self.points.iter().for_each(|&goal| self.beacons.add(body.anchors_over(Rect::at(goal))));
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    #[inline]
    pub fn are_few(&self) -> bool {
        self.points.len() <= FEW_GOALS
    }

    /// The cells of the agent that distances count from.
    #[inline]
    pub fn body(&self, context: &Context) -> Body {
        if self.within == 0 { Body::ONE_CELL } else { context.tables.fit.body }
    }

    /// The anchors that are no distance from `goal`.
    #[inline]
    pub fn core(&self, context: &Context, goal: Point) -> Rect {
        self.body(context).anchors_over(Rect::at(goal))
    }

    /// The points around all that meet `goal`.
    #[inline]
    pub fn around(&self, context: &Context, goal: Point) -> Rect {
        self.core(context, goal).grown_by(self.within)
    }

    /// Gives `visit` each goal, with its place, that an anchor among the points `rect` may meet.
    #[inline]
    pub fn for_each_near(
        &self,
        context: &Context,
        rect: Rect,
        mut visit: impl FnMut(usize, Point),
    ) {
        let reach = rect.union(self.body(context).at(rect.max)).grown_by(self.within);
        let mut offer = |place: usize| {
            if reach.contains(self.points[place]) {
                visit(place, self.points[place]);
            }
        };
        if self.are_few() {
            return (0..self.points.len()).for_each(offer);
        }
        let place = |link: u32| (link as usize).checked_sub(1);
        for band in (band(reach.min)..=band(reach.max)).take(BANDS) {
            let first = self.firsts[band as usize % BANDS];
            successors(place(first), |&last| place(self.nexts[last])).for_each(&mut offer);
        }
    }

    /// The first goal that the anchor on `point` meets.
    #[inline]
    pub fn met_at(&self, context: &Context, point: Point) -> Option<usize> {
        if self.within == 0 && self.are_few() {
            return self.points.iter().position(|&goal| goal == point);
        }
        let mut first = None;
        self.for_each_near(context, Rect::at(point), |place, goal| {
            if first.is_none_or(|first| place < first) && self.meets(context, point, goal) {
                first = Some(place);
            }
        });
        first
    }

    /// A word for each row of `points`, which span 32 by 32 at most, with a bit for each that meets
    /// a goal.
    pub fn met_in(&self, context: &Context, points: Rect) -> [u32; 32] {
        let (points, mut rows) = (points, [0; 32]);
        let (mut is_full, full) = (false, u32::MAX.unbounded_shr(32 - points.width() as u32));
        self.for_each_near(context, points, |_, goal| {
            if is_full {
                return;
            }
            let core = self.core(context, goal);
            let near = core.grown_by(self.within).intersection(points);
            for y in near.min.y..=near.max.y {
                let rise = core.gaps(Point::new(core.min.x, y)).1 as u32;
                let spent = if context.tables.rules.has_diagonals() { 0 } else { rise };
                let Rect { min, max } = core.grown_by(self.within - spent);
                let (first, last) = (min.x.max(points.min.x), max.x.min(points.max.x));
                let row = &mut rows[(y - points.min.y) as usize];
                if self.within == 1 {
                    for x in (first..=last).filter(|&x| is_beside(context, Point::new(x, y), goal))
                    {
                        *row |= 1 << (x - points.min.x);
                    }
                } else if first <= last {
                    *row |= u32::MAX >> (31 - (last - first)) << (first - points.min.x);
                }
            }
            is_full = rows[..points.height() as usize].iter().all(|&row| row == full);
        });
        rows
    }

    /// The open-ground distance from the anchor on `point` to the nearest goal, and which that is;
    /// the first, on a tie.
    pub fn nearest_to(&self, context: &Context, point: Point) -> Option<(u64, usize)> {
        let (open_distance, body) =
            (context.tables.rules.open_distance(), self.body(context).at(point));
        self.points.iter().map(|&goal| open_distance.across(body.gaps(goal))).zip(0..).min()
    }

    #[inline]
    fn meets(&self, context: &Context, point: Point, goal: Point) -> bool {
        let has_diagonals = context.tables.rules.has_diagonals();
        let metric = if has_diagonals { Metric::Chebyshev } else { Metric::Manhattan };
        metric.across(self.core(context, goal).gaps(point)) <= self.within.into()
            && (self.within != 1 || is_beside(context, point, goal))
    }
}

#[inline]
fn band(point: Point) -> i32 {
    point.y >> BAND_SHIFT
}

/// Whether an agent a step from `goal` can touch it: not across a wall, nor through a shut corner.
fn is_beside(context: &Context, anchor: Point, goal: Point) -> bool {
    let (Tables { rules, fit, .. }, cells) = (context.tables, context.cells());
    let nearest = cells.cell(fit.body.at(anchor).nearest(goal));
    let Some(way) = Direction::toward(nearest.point, goal) else { return true };
    let passes = |side| {
        rules.diagonals == Diagonals::Always || fit.cell(cells.beside(nearest, side)).is_open
    };
    let is_walled =
        |point, side| !fit.open_cells_only && cells.wall(cells.cell(point), side).stops_walking();
    Gaps::around(nearest.point, is_walled).lets_through(way, passes)
}
