//! Lower bounds on the cost from a site to the goal.

use super::{Beacons, Place, Terrain};
use crate::derived::{Landmarks, Nearness};
use crate::geometry::{Point, Ruler};
use crate::grid::{Frame, Layer};

pub(crate) trait Heuristic {
    /// See [`super::Problem::estimate`].
    fn estimate(&self, place: Place) -> u64;
}

/// The open-ground distance to one site.
impl Heuristic for (Point, Ruler) {
    #[inline(always)]
    fn estimate(&self, place: Place) -> u64 {
        self.1.between(place.site(), self.0)
    }
}

/// The open-ground distance to the nearest beacon.
impl Heuristic for (&Beacons, Ruler) {
    #[inline(always)]
    fn estimate(&self, place: Place) -> u64 {
        self.0.distance(self.1, place.site())
    }
}

/// Another heuristic for one site, which landmarks sharpen.
pub(crate) struct Guided<'a, H> {
    plain: H,
    landmarks: &'a Landmarks,
    frame: Frame,
    costs: &'a Layer<u32>,
    goal: Nearness,
    goal_cost: u32,
}

impl<'a, H> Guided<'a, H> {
    pub fn new(terrain: &Terrain<'a>, landmarks: &'a Landmarks, plain: H, goal: Point) -> Self {
        let (frame, costs) = (terrain.frame, terrain.grid.costs());
        let (goal, goal_cost) =
            (landmarks.cells()[frame.index(goal)], costs.get(frame.index(goal)));
        Self { plain, landmarks, frame, costs, goal, goal_cost }
    }
}

impl<H: Heuristic> Heuristic for Guided<'_, H> {
    #[inline(always)]
    fn estimate(&self, place: Place) -> u64 {
        let index = place.index(&self.frame);
        let gap = self.landmarks.gap(index, self.goal);
        let bound = self.landmarks.gauge.bound(gap, self.costs.get(index), self.goal_cost);
        bound.max(self.plain.estimate(place))
    }
}
