//! What a search on a grid is looking for.

use super::{Node, Terrain, Visit};
use crate::geometry::{Direction, Point, Ruler};

/// A goal, with the estimate that leads to it. All points are sites.
pub(crate) trait Target {
    /// See [`super::Problem::estimate`].
    fn estimate(&self, node: Node) -> u64;

    fn visit(&mut self, node: Node) -> Visit;

    /// Whether a jump must stop at `site`, which the tables know nothing about.
    fn stops_at(&self, site: Point) -> bool;

    /// The steps to the first such site on a straight ray of `reach` steps.
    fn stop_on_ray(&self, from: Point, direction: Direction, reach: u32) -> Option<u32>;
}

/// A single cell.
pub(crate) struct OneGoal {
    site: Point,
    ruler: Ruler,
}

impl OneGoal {
    pub fn new(terrain: &Terrain, site: Point) -> Self {
        Self { site, ruler: terrain.tables.rules.ruler().scaled(terrain.grid.least_cost()) }
    }
}

impl Target for OneGoal {
    #[inline(always)]
    fn estimate(&self, node: Node) -> u64 {
        self.ruler.between(node.site(), self.site)
    }

    #[inline(always)]
    fn visit(&mut self, node: Node) -> Visit {
        if node.site() == self.site { Visit::Goal } else { Visit::Expand }
    }

    #[inline(always)]
    fn stops_at(&self, site: Point) -> bool {
        site == self.site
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
