//! From the goals that a request names to the cells where its route may end.

use super::PathOptions;
use crate::error::Result;
use crate::geometry::{Cell, Direction, Metric, Point, Rect};
use crate::search::{Beacons, GOAL, Marks, OCCUPIED, Terrain};

pub(super) struct Goals<'a> {
    pub terrain: &'a Terrain<'a>,
    pub cells: &'a [Cell],
    pub options: &'a PathOptions<'a>,
}

/// The ends that [`Goals::mark`] found.
#[derive(Default)]
pub(super) struct Ends {
    pub any_open: bool,
    /// The sites of those that are connected to the start. Only those are marked.
    pub connected: Rect,
    pub beacons: Beacons,
}

impl Goals<'_> {
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.cells.iter().map(|&cell| self.terrain.grid.plane().point(cell))
    }

    /// The open-ground distance to the nearest goal, and which that is; the first, on a tie.
    pub fn nearest_to(&self, point: Point) -> Option<(u64, usize)> {
        let ruler = self.terrain.tables.rules.ruler();
        self.points().map(|goal| ruler.between(goal, point)).zip(0..).min()
    }

    /// The first goal for which a route may end at `point`.
    pub fn met_at(&self, point: Point) -> Option<usize> {
        let metric = if self.has_diagonals() { Metric::Chebyshev } else { Metric::Manhattan };
        self.points().position(|goal| {
            metric.across(goal.gaps(point)) <= self.options.within.into()
                && !self.is_walled_off(point, goal)
        })
    }

    /// Marks the ends that are open, not occupied, and connected to the site `start`.
    pub fn mark(&self, start: Point, marks: &mut Marks) -> Result<Ends> {
        let mut ends = Ends::default();
        let may_be_occupied = self.options.allow_occupied_goal && self.options.within == 0;
        for goal in self.points() {
            let mut around = Rect::EMPTY;
            for site in self
                .ring(goal)
                .filter(|&point| !self.is_walled_off(point, goal))
                .filter_map(|point| self.terrain.open_site(point))
            {
                if may_be_occupied || !marks.has(site, OCCUPIED) {
                    ends.any_open = true;
                    if self.terrain.connects(start, site) {
                        marks.add(self.terrain.frame, site, GOAL)?;
                        around = around.union(Rect::at(site));
                    }
                }
            }
            if !around.is_empty() {
                ends.connected = ends.connected.union(around);
                ends.beacons.add(around);
            }
        }
        Ok(ends)
    }

    /// The points in the grid's rows that are exactly `within` steps from `goal`. A route from
    /// further away comes to one of these first.
    fn ring(&self, goal: Point) -> impl Iterator<Item = Point> {
        let Rect { min, max } = self.terrain.frame.rect();
        let (radius, diagonals) = (i64::from(self.options.within), self.has_diagonals());
        let clipped = |centre: i32, reach: i64, least: i32, most: i32| {
            (i64::from(centre) - reach).max(least.into())
                ..=(i64::from(centre) + reach).min(most.into())
        };
        clipped(goal.y, radius, min.y, max.y).flat_map(move |y| {
            let rise = (y - i64::from(goal.y)).abs();
            let reach = if diagonals { radius } else { radius - rise };
            let whole_row = (rise == radius).then(|| clipped(goal.x, reach, min.x, max.x));
            let two_ends =
                (rise < radius).then_some([i64::from(goal.x) - reach, i64::from(goal.x) + reach]);
            let columns = whole_row.into_iter().flatten().chain(two_ends.into_iter().flatten());
            columns.filter_map(move |x| Some(Point::new(x.try_into().ok()?, y as i32)))
        })
    }

    /// A cell across a wall is not beside the goal. Greater distances ignore walls.
    fn is_walled_off(&self, point: Point, goal: Point) -> bool {
        let way = || self.terrain.open_site(point).zip(Direction::toward(point, goal));
        self.options.within == 1
            && way().is_some_and(|(site, way)| self.terrain.is_walled(site, way))
    }

    fn has_diagonals(&self) -> bool {
        self.terrain.tables.rules.has_diagonals()
    }
}
