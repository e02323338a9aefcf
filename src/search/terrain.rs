//! A grid as one navigator sees it: all that a search reads.

use super::Space;
use crate::derived::{Landmarks, Tables};
use crate::geometry::{Direction, Point, Ruler};
use crate::grid::{Frame, Grid};
use crate::rules::is_open;

/// Tiles looked at, on the way to the goal, to judge how cluttered the ground is.
const SAMPLES: i32 = 8;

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

    /// Whether jumps beat sweeps over so many tiles with so much clutter in all. A jump's time goes
    /// with the places that stop it, and a sweep's with the tiles.
    #[inline]
    pub fn suits_jumps(&self, clutter: u32, tiles: u32) -> bool {
        let rules = self.tables.rules;
        // Pruning needs a diagonal to be cheaper than two straight steps.
        let can_prune =
            !rules.has_diagonals() || rules.weights.diagonal() < 2 * rules.weights.straight();
        can_prune && clutter <= tiles * tune(0, if rules.has_diagonals() { 30 } else { 30 }) as u32
    }

    /// The same for the tiles between two sites, so that rough ground elsewhere does not matter.
    #[inline]
    pub fn suits_jumps_between(&self, from: Point, to: Point) -> bool {
        let tiles = &self.tables.tiles;
        let between =
            |from: i32, to: i32, sample: i32| from + (to - from) * (2 * sample + 1) / (2 * SAMPLES);
        let sites =
            (0..SAMPLES).map(|n| Point::new(between(from.x, to.x, n), between(from.y, to.y, n)));
        let clutter =
            sites.map(|site| u32::from(tiles.summaries[tiles.tiling.locate(site).0].clutter));
        self.suits_jumps(clutter.sum(), SAMPLES as u32)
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

pub(crate) fn tune(n: usize, default: u64) -> u64 {
    static T: once_cell::sync::Lazy<[Option<u64>; 8]> = once_cell::sync::Lazy::new(|| {
        std::array::from_fn(|n| std::env::var(format!("T{n}")).ok().and_then(|v| v.parse().ok()))
    });
    T[n].unwrap_or(default)
}
