//! From the goals that a request names to the cells where its route may end.

use super::PathOptions;
use crate::error::Result;
use crate::geometry::{Body, Cell, Direction, Metric, Point, Rect};
use crate::memory::TryGrow;
use crate::rules::Gaps;
use crate::search::{Beacons, GOAL, Marks, NO_PASSING, NO_STOPPING, PointTree, Terrain};

/// Up to this many goals are quicker to scan than to sort.
const FEW: usize = 8;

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

    /// The goals as a tree, unless they are few.
    pub fn tree(&self) -> Result<Option<PointTree>> {
        let ruler = self.terrain.tables.rules.ruler();
        (self.cells.len() > FEW).then(|| PointTree::new(ruler, self.points())).transpose()
    }

    /// The first goal for which a route may end at `point`.
    pub fn met_at(&self, point: Point) -> Option<usize> {
        match self.options.within {
            0 => self.points().position(|goal| goal == point),
            _ => self.points().position(|goal| self.meets(point, goal)),
        }
    }

    /// Whether other units let a route end on a site that meets a goal.
    pub fn may_stop(&self, site: Point, marks: &Marks) -> bool {
        self.options.allow_occupied_goal && self.options.within == 0
            || !marks.has(site, NO_STOPPING)
    }

    /// Marks the ends that are open, free to stop on, and connected to the site `start`.
    pub fn mark(&self, start: Point, marks: &mut Marks) -> Result<Ends> {
        let (mut ends, past_allies) = (Ends::default(), self.past_allies(marks)?);
        let within = self.options.within;
        // A diagonal can take a large agent over its goal from where a wall parts the two.
        let may_skip_ring = within == 1 && self.terrain.tables.body != Body::ONE_CELL;
        for goal in self.points() {
            let mut around = Rect::EMPTY;
            let mut offer = |point| {
                let Some(site) = self.terrain.open_site(point) else { return Ok(()) };
                if !self.may_stop(site, marks) {
                    return Ok(());
                }
                ends.any_open = true;
                if !self.terrain.connects(start, site) {
                    return Ok(());
                }
                around = around.union(Rect::at(site));
                marks.add(self.terrain.frame, site, GOAL)
            };
            if within == 0 {
                offer(goal)?;
            } else {
                let inner = may_skip_ring.then(|| self.ring(goal, 0)).into_iter().flatten();
                let points =
                    self.ring(goal, within).chain(inner).chain(past_allies.iter().copied());
                points.filter(|&point| self.meets(point, goal)).try_for_each(offer)?;
            }
            if !around.is_empty() {
                ends.connected = ends.connected.union(around);
                ends.beacons.add(around);
            }
        }
        Ok(ends)
    }

    fn meets(&self, point: Point, goal: Point) -> bool {
        let metric = if self.has_diagonals() { Metric::Chebyshev } else { Metric::Manhattan };
        metric.across(self.core(goal).gaps(point)) <= self.options.within.into()
            && !self.is_walled_off(point, goal)
    }

    /// The anchors that are no distance from `goal`.
    fn core(&self, goal: Point) -> Rect {
        match self.options.within {
            0 => Rect::at(goal),
            _ => self.terrain.tables.body.anchors_over(Rect::at(goal)),
        }
    }

    /// The points one step from an ally. Only past an ally does a route go inside a goal's ring.
    fn past_allies(&self, marks: &Marks) -> Result<Vec<Point>> {
        let (Terrain { tables, frame, .. }, mut points) = (self.terrain, Vec::new());
        if self.options.within > 0 {
            for ally in marks.with(NO_STOPPING).filter(|&site| !marks.has(site, NO_PASSING)) {
                for direction in tables.moves[frame.index(ally)].iter() {
                    points.try_push(frame.point(ally.moved(direction, 1)))?;
                }
            }
        }
        Ok(points)
    }

    /// The rim of the points in the grid's rows that are within `radius` steps of `goal`. A route
    /// from further away comes to one of these first.
    fn ring(&self, goal: Point, radius: u32) -> impl Iterator<Item = Point> {
        let (core, Rect { min, max }) = (self.core(goal), self.terrain.frame.rect());
        let (radius, diagonals) = (i64::from(radius), self.has_diagonals());
        let widened =
            |least: i32, most: i32, by: i64| [i64::from(least) - by, i64::from(most) + by];
        let clipped = |[from, to]: [i64; 2], least: i32, most: i32| {
            from.max(least.into())..=to.min(most.into())
        };
        let rows = widened(core.min.y, core.max.y, radius);
        clipped(rows, min.y, max.y).flat_map(move |y| {
            let rise = core.gaps(Point::new(core.min.x, y as i32)).1 as i64;
            let ends =
                widened(core.min.x, core.max.x, if diagonals { radius } else { radius - rise });
            let whole_row = rows.contains(&y).then(|| clipped(ends, min.x, max.x));
            let two_ends = whole_row.is_none().then_some(ends);
            let columns = whole_row.into_iter().flatten().chain(two_ends.into_iter().flatten());
            columns.filter_map(move |x| Some(Point::new(x.try_into().ok()?, y as i32)))
        })
    }

    /// A cell across a wall is not beside the goal. Greater distances ignore walls.
    fn is_walled_off(&self, anchor: Point, goal: Point) -> bool {
        let Terrain { world, tables, frame, .. } = self.terrain;
        let way = || {
            let nearest = tables.body.at(anchor).nearest(goal);
            frame.locate(nearest).zip(Direction::toward(nearest, goal))
        };
        self.options.within == 1
            && way().is_some_and(|(index, way)| !Gaps::around(world, index).unwalled().has(way))
    }

    fn has_diagonals(&self) -> bool {
        self.terrain.tables.rules.has_diagonals()
    }
}
