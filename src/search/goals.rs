//! The goals that a request names, and the sites that meet them.
//!
//! Those sites are never listed, as 2,000 goals may each have thousands. A search asks about the
//! sites that it comes to, and only the goals in the rows nearby are looked at.

use std::iter::successors;

use super::{Beacons, Terrain};
use crate::error::Result;
use crate::geometry::{Body, Cell, Direction, Metric, Point, Rect};
use crate::memory::resize;
use crate::rules::{Diagonals, Gaps};

/// Up to this many goals are quicker to scan than to index.
pub(crate) const FEW_GOALS: usize = 8;
/// The rows in a band of the index, as a power of two.
const BAND_SHIFT: u32 = 4;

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
        terrain: &Terrain,
        points: impl ExactSizeIterator<Item = Point>,
        (within, may_share): (u32, bool),
    ) -> Result<()> {
        (self.within, self.may_share) = (within, may_share && within == 0);
        self.beacons.clear(terrain, within);
        self.points.clear();
        self.firsts.clear();
        self.points.try_reserve(points.len())?;
        self.points.extend(points);
        if self.are_few() {
            return Ok(());
        }
        resize(&mut self.firsts, (terrain.frame.rows() >> BAND_SHIFT) + 1)?;
        resize(&mut self.nexts, self.points.len())?;
        for (place, (&point, next)) in self.points.iter().zip(&mut self.nexts).enumerate() {
            *next = std::mem::replace(&mut self.firsts[band(terrain, point)], place as u32 + 1);
        }
        Ok(())
    }

    /// As [`Self::set`], for cells.
    #[inline]
    pub fn set_cells(&mut self, terrain: &Terrain, cells: &[Cell], how: (u32, bool)) -> Result<()> {
        self.set(terrain, cells.iter().map(|&cell| terrain.grid.plane().point(cell)), how)
    }

    /// Puts beacons on all of them.
    pub fn light_all(&mut self, terrain: &Terrain) {
        let body = self.body(terrain);
        self.beacons.clear(terrain, self.within);
        self.points
            .iter()
            .for_each(|&goal| self.beacons.add(terrain, body.anchors_over(Rect::at(goal))));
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
    pub fn body(&self, terrain: &Terrain) -> Body {
        if self.within == 0 { Body::ONE_CELL } else { terrain.tables.body }
    }

    /// The anchors that are no distance from `goal`.
    #[inline]
    pub fn core(&self, terrain: &Terrain, goal: Point) -> Rect {
        self.body(terrain).anchors_over(Rect::at(goal))
    }

    /// The sites around all that meet `goal`.
    #[inline]
    pub fn around(&self, terrain: &Terrain, goal: Point) -> Rect {
        terrain.frame.sites(self.core(terrain, goal).grown_by(self.within))
    }

    /// Gives `visit` each goal, with its place, that an anchor among the points `rect` may meet.
    #[inline]
    pub fn for_each_near(
        &self,
        terrain: &Terrain,
        rect: Rect,
        mut visit: impl FnMut(usize, Point),
    ) {
        let reach = rect.union(self.body(terrain).at(rect.max)).grown_by(self.within);
        let mut offer = |place: usize| {
            if reach.contains(self.points[place]) {
                visit(place, self.points[place]);
            }
        };
        if self.are_few() {
            return (0..self.points.len()).for_each(offer);
        }
        let place = |link: u32| (link as usize).checked_sub(1);
        for &first in &self.firsts[band(terrain, reach.min)..=band(terrain, reach.max)] {
            successors(place(first), |&last| place(self.nexts[last])).for_each(&mut offer);
        }
    }

    /// The first goal that the anchor on `point` meets.
    #[inline]
    pub fn met_at(&self, terrain: &Terrain, point: Point) -> Option<usize> {
        if self.within == 0 && self.are_few() {
            return self.points.iter().position(|&goal| goal == point);
        }
        let mut first = None;
        self.for_each_near(terrain, Rect::at(point), |place, goal| {
            if first.is_none_or(|first| place < first) && self.meets(terrain, point, goal) {
                first = Some(place);
            }
        });
        first
    }

    /// A word for each row of `sites`, which span 32 by 32 at most, with a bit for each that meets
    /// a goal.
    pub fn met_in(&self, terrain: &Terrain, sites: Rect) -> [u32; 32] {
        let (points, mut rows) = (terrain.frame.points(sites), [0; 32]);
        let (mut is_full, full) = (false, u32::MAX.unbounded_shr(32 - sites.width() as u32));
        self.for_each_near(terrain, points, |_, goal| {
            if is_full {
                return;
            }
            let core = self.core(terrain, goal);
            let near = core.grown_by(self.within).intersection(points);
            for y in near.min.y..=near.max.y {
                let rise = core.gaps(Point::new(core.min.x, y)).1 as u32;
                let spent = if terrain.tables.rules.has_diagonals() { 0 } else { rise };
                let Rect { min, max } = core.grown_by(self.within - spent);
                let (first, last) = (min.x.max(points.min.x), max.x.min(points.max.x));
                let row = &mut rows[(y - points.min.y) as usize];
                if self.within == 1 {
                    for x in (first..=last).filter(|&x| is_beside(terrain, Point::new(x, y), goal))
                    {
                        *row |= 1 << (x - points.min.x);
                    }
                } else if first <= last {
                    *row |= u32::MAX >> (31 - (last - first)) << (first - points.min.x);
                }
            }
            is_full = rows[..sites.height() as usize].iter().all(|&row| row == full);
        });
        rows
    }

    /// The open-ground distance from the anchor on `point` to the nearest goal, and which that is;
    /// the first, on a tie.
    pub fn nearest_to(&self, terrain: &Terrain, point: Point) -> Option<(u64, usize)> {
        let (ruler, body) = (terrain.tables.rules.ruler(), self.body(terrain).at(point));
        self.points.iter().map(|&goal| ruler.across(body.gaps(goal))).zip(0..).min()
    }

    #[inline]
    fn meets(&self, terrain: &Terrain, point: Point, goal: Point) -> bool {
        let has_diagonals = terrain.tables.rules.has_diagonals();
        let metric = if has_diagonals { Metric::Chebyshev } else { Metric::Manhattan };
        metric.across(self.core(terrain, goal).gaps(point)) <= self.within.into()
            && (self.within != 1 || is_beside(terrain, point, goal))
    }
}

#[inline]
fn band(terrain: &Terrain, point: Point) -> usize {
    terrain.frame.nearest_site(point).y as usize >> BAND_SHIFT
}

/// Whether an agent a step from `goal` can touch it: not across a wall, nor through a shut corner.
fn is_beside(terrain: &Terrain, anchor: Point, goal: Point) -> bool {
    let Terrain { world, grid, tables, frame } = *terrain;
    let nearest = tables.body.at(anchor).nearest(goal);
    let Some((index, way)) = frame.locate(nearest).zip(Direction::toward(nearest, goal)) else {
        return true;
    };
    let passes = |side| {
        tables.rules.diagonals == Diagonals::Always
            || tables.fit.may_cover(world, frame.beside(index, side))
    };
    let walled = if tables.fit.open_cells_only { grid } else { world };
    Gaps::around(walled, index).lets_through(way, passes)
}
