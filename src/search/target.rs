//! What a search on a grid is looking for. All points here are sites.

use super::marks::{GOAL, Marks, NO_PASSING};
use super::{Node, Place, Terrain, Visit};
use crate::derived::{Landmarks, Nearness};
use crate::geometry::{Direction, Metric, Point, Rect, Ruler};
use crate::grid::{Frame, Layer};

/// A goal, with the estimate that leads to it.
pub(crate) trait Target {
    /// See [`super::Problem::estimate`].
    fn estimate(&self, place: Place) -> u64;

    fn visit(&mut self, node: Node) -> Visit;

    /// A site that the search will head for, if it has a goal.
    fn heading(&self) -> Option<Point>;

    /// The goal, if it is known to be the only one.
    fn only_goal(&self) -> Option<Point> {
        None
    }

    /// Whether a jump must stop at `site`, which the tables know nothing about.
    fn stops_at(&self, site: Point) -> bool;

    /// Bit `n` tells whether such a site may lie on the rays from the cell `n` steps along
    /// a walk, or be that cell.
    fn in_line(&self, from: Point, walk: Direction) -> u64;

    /// Whether such a site may share the row or the column of `site`.
    #[inline(always)]
    fn is_in_line(&self, site: Point) -> bool {
        self.in_line(site, Direction::NorthEast) & 1 != 0
    }

    /// The steps to the first such site on a straight ray of `reach` steps.
    fn stop_on_ray(&self, from: Point, direction: Direction, reach: u32) -> Option<u32>;
}

/// A single cell, with nothing occupied: the common request, and the fastest.
pub(crate) struct OneGoal {
    pub site: Point,
    pub ruler: Ruler,
}

impl Target for OneGoal {
    #[inline(always)]
    fn estimate(&self, place: Place) -> u64 {
        self.ruler.between(place.site(), self.site)
    }

    #[inline(always)]
    fn visit(&mut self, node: Node) -> Visit {
        if node.site() == self.site { Visit::Goal } else { Visit::Expand }
    }

    fn heading(&self) -> Option<Point> {
        Some(self.site)
    }

    fn only_goal(&self) -> Option<Point> {
        Some(self.site)
    }

    #[inline(always)]
    fn stops_at(&self, site: Point) -> bool {
        site == self.site
    }

    #[inline(always)]
    fn in_line(&self, from: Point, walk: Direction) -> u64 {
        let bit =
            |gap: i32, step: i32| 1_u64.unbounded_shl((gap * step) as u32) * u64::from(step != 0);
        bit(self.site.x - from.x, walk.step().x) | bit(self.site.y - from.y, walk.step().y)
    }

    #[inline(always)]
    fn stop_on_ray(&self, from: Point, direction: Direction, reach: u32) -> Option<u32> {
        let (step, x, y) = (direction.step(), self.site.x - from.x, self.site.y - from.y);
        if x * step.y != y * step.x {
            return None;
        }
        Some((x * step.x + y * step.y) as u32).filter(|steps| (1..=reach).contains(steps))
    }
}

/// A few rectangles that together hold all of a query's goals.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Beacons {
    rects: [Rect; 8],
    count: usize,
}

impl Beacons {
    /// Gives a goal its own rectangle while there are some left, and then stretches the nearest.
    pub fn add(&mut self, goal: Rect) {
        if let Some(rect) = self.rects.get_mut(self.count) {
            *rect = goal;
            self.count += 1;
            return;
        }
        // Of many goals, most lie in a rectangle already.
        let is_inside = |any, rect: &Rect| any | (rect.nearest(goal.min) == goal.min);
        if goal.min == goal.max && self.rects.iter().fold(false, is_inside) {
            return;
        }
        let gap = |rect: &&mut Rect| Metric::Manhattan.across(rect.gaps(goal.min));
        if let Some(rect) = self.rects.iter_mut().min_by_key(gap) {
            *rect = rect.union(goal);
        }
    }

    #[inline(always)]
    fn distance(&self, ruler: Ruler, from: Point) -> u64 {
        self.rects[..self.count].iter().map(|rect| ruler.across(rect.gaps(from))).min().unwrap_or(0)
    }
}

/// Any cell that is marked as a goal, past none that may not be passed.
pub(crate) struct MarkedGoals<'a> {
    pub marks: &'a Marks,
    pub beacons: Beacons,
    pub ruler: Ruler,
}

impl Target for MarkedGoals<'_> {
    #[inline(always)]
    fn estimate(&self, place: Place) -> u64 {
        self.beacons.distance(self.ruler, place.site())
    }

    #[inline(always)]
    fn visit(&mut self, node: Node) -> Visit {
        if self.marks.has(node.site(), GOAL) {
            Visit::Goal
        } else if self.marks.has(node.site(), NO_PASSING) {
            Visit::Skip
        } else {
            Visit::Expand
        }
    }

    fn heading(&self) -> Option<Point> {
        (self.beacons.count > 0).then_some(self.beacons.rects[0].min)
    }

    #[inline(always)]
    fn stops_at(&self, site: Point) -> bool {
        self.marks.stops_at(site)
    }

    #[inline(always)]
    fn in_line(&self, from: Point, walk: Direction) -> u64 {
        self.marks.in_line(from, walk)
    }

    #[inline(always)]
    fn stop_on_ray(&self, from: Point, direction: Direction, reach: u32) -> Option<u32> {
        self.marks.first_on_ray(from, direction, reach)
    }
}

/// Another target with one goal, whose estimate landmarks sharpen.
pub(crate) struct Guided<'a, T> {
    target: T,
    landmarks: &'a Landmarks,
    frame: Frame,
    costs: &'a Layer<u32>,
    goal: Nearness,
    goal_cost: u32,
}

impl<'a, T> Guided<'a, T> {
    pub fn new(terrain: &Terrain<'a>, landmarks: &'a Landmarks, target: T, goal: Point) -> Self {
        let (index, costs) = (terrain.frame.index(goal), terrain.grid.costs());
        Self {
            target,
            landmarks,
            frame: terrain.frame,
            costs,
            goal: landmarks.cells()[index],
            goal_cost: costs.get(index),
        }
    }
}

impl<T: Target> Target for Guided<'_, T> {
    #[inline(always)]
    fn estimate(&self, place: Place) -> u64 {
        let index = place.index(&self.frame);
        let gap = self.landmarks.gap(index, self.goal);
        let bound = self.landmarks.gauge.bound(gap, self.costs.get(index), self.goal_cost);
        bound.max(self.target.estimate(place))
    }

    #[inline(always)]
    fn visit(&mut self, node: Node) -> Visit {
        self.target.visit(node)
    }

    fn heading(&self) -> Option<Point> {
        self.target.heading()
    }

    fn only_goal(&self) -> Option<Point> {
        self.target.only_goal()
    }

    #[inline(always)]
    fn stops_at(&self, site: Point) -> bool {
        self.target.stops_at(site)
    }

    #[inline(always)]
    fn in_line(&self, from: Point, walk: Direction) -> u64 {
        self.target.in_line(from, walk)
    }

    #[inline(always)]
    fn stop_on_ray(&self, from: Point, direction: Direction, reach: u32) -> Option<u32> {
        self.target.stop_on_ray(from, direction, reach)
    }
}

/// Another target, with a say about each node that it visits.
pub(crate) struct Watched<T, F> {
    pub target: T,
    pub watch: F,
}

impl<T: Target, F: FnMut(Node, Visit) -> Visit> Target for Watched<T, F> {
    #[inline(always)]
    fn estimate(&self, place: Place) -> u64 {
        self.target.estimate(place)
    }

    #[inline(always)]
    fn visit(&mut self, node: Node) -> Visit {
        let visit = self.target.visit(node);
        (self.watch)(node, visit)
    }

    fn heading(&self) -> Option<Point> {
        self.target.heading()
    }

    fn stops_at(&self, site: Point) -> bool {
        self.target.stops_at(site)
    }

    #[inline(always)]
    fn in_line(&self, from: Point, walk: Direction) -> u64 {
        self.target.in_line(from, walk)
    }

    fn stop_on_ray(&self, from: Point, direction: Direction, reach: u32) -> Option<u32> {
        self.target.stop_on_ray(from, direction, reach)
    }
}
