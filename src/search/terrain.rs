//! A grid as one navigator sees it: all that a search reads.

use super::Space;
use crate::derived::{Landmarks, SIDE, Tables};
use crate::geometry::{Direction, Metric, Point, Ruler};
use crate::grid::{Frame, Grid};
use crate::rules::is_open;

/// Tiles looked at, on the way to the goal, to judge how cluttered the ground is.
const SAMPLES: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct Terrain<'a> {
    /// The game's grid.
    pub world: &'a Grid,
    /// That grid as the agent meets it, with a cell for each of its anchors.
    pub grid: &'a Grid,
    pub tables: &'a Tables,
    pub frame: Frame,
}

impl<'a> Terrain<'a> {
    pub fn new(world: &'a Grid, tables: &'a Tables) -> Self {
        Self { world, grid: tables.view_of(world), tables, frame: world.frame() }
    }

    /// The site of any point, if a unit can stand there.
    #[inline]
    pub fn open_site(&self, point: Point) -> Option<Point> {
        self.frame
            .locate(point)
            .filter(|&index| is_open(self.grid, index))
            .map(|_| self.frame.site(point))
    }

    /// The landmarks, if any of them can be used.
    #[inline]
    pub fn landmarks(&self) -> Option<&'a Landmarks> {
        self.tables.landmarks.as_ref().filter(|it| it.active != 0 && it.gauge.resolves(self.grid))
    }

    /// Whether jumps beat sweeps between two sites. Rough ground elsewhere does not matter.
    #[inline]
    pub fn suits_jumps(&self, from: Point, to: Point, floor: u32) -> bool {
        let (tiles, limit) = (&self.tables.tiles, self.tables.clutter_limit);
        let summary = |site| tiles.summaries[tiles.tiling.locate(site).0];
        if Metric::Chebyshev.across(from.gaps(to)) < 2 * SIDE as u64 {
            return limit.suits_jumps([summary(from), summary(to)], floor);
        }
        let between = |from: i32, to: i32, sample: usize| {
            from + (to - from) * (2 * sample as i32 + 1) / (2 * SAMPLES as i32)
        };
        let sample = |n| summary(Point::new(between(from.x, to.x, n), between(from.y, to.y, n)));
        limit.suits_jumps::<SAMPLES>(std::array::from_fn(sample), floor)
    }

    /// Whether a unit can stand on a site.
    #[inline]
    pub fn is_open(&self, site: Point) -> bool {
        is_open(self.grid, self.frame.index(site))
    }

    /// Whether a route joins two open sites.
    #[inline]
    pub fn connects(&self, from: Point, to: Point) -> bool {
        let area = |site| self.tables.areas.at(self.frame, site);
        from == to || area(from).is_some_and(|ours| area(to) == Some(ours))
    }

    #[inline(always)]
    pub fn step_cost(&self, direction: Direction, entered: usize) -> u64 {
        self.tables.rules.step_cost(direction, self.grid.cost(entered))
    }

    /// The most that any step costs.
    pub fn dearest_step(&self) -> u64 {
        self.tables.rules.step_cost(Direction::NorthEast, self.grid.greatest_cost())
    }

    /// The size of a search of the whole grid. A route enters no cell twice, and one last walk and
    /// ray go beyond that.
    pub fn space(&self) -> Space {
        let least_step = self.tables.rules.step_cost(Direction::East, self.grid.least_cost());
        let most_steps = u64::from(self.grid.open_count()) + 512;
        Space { nodes: self.frame.len(), least_step, most_cost: most_steps * self.dearest_step() }
    }

    /// Measures the least that any route costs.
    pub fn least_ruler(&self) -> Ruler {
        self.tables.rules.ruler().scaled(self.grid.least_cost())
    }
}
