//! A grid as one navigator sees it at one moment: all that a search reads.

use super::Space;
use crate::derived::{Landmarks, NO_STEPS, SIDE, StepPage, Tables};
use crate::geometry::{Cell, Direction, Metric, Moves, OpenDistance, Plane, Point};
use crate::grid::Cells;
use crate::rules::Gaps;
use crate::storage::{Cursor, Offset};

/// Tiles looked at, on the way to the goal, to judge how cluttered the ground is.
const SAMPLES: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub tables: &'a Tables,
    /// None unless some of them can be used.
    pub landmarks: Option<&'a Landmarks>,
}

impl<'a> Context<'a> {
    #[inline]
    pub fn new(tables: &'a Tables, landmarks: Option<&'a Landmarks>) -> Self {
        Self {
            tables,
            landmarks: landmarks.filter(|it| it.active != 0 && it.quantization.resolves(tables)),
        }
    }

    #[inline]
    pub fn plane(&self) -> Plane {
        self.tables.following.plane
    }

    #[inline]
    pub fn point(&self, cell: Cell) -> Point {
        self.plane().point(cell)
    }

    /// The game's own, whatever the agent makes of them.
    #[inline]
    pub fn cells(&self) -> &'a Cells {
        self.tables.following.cells()
    }

    /// Whether the agent can stand on a point.
    #[inline]
    pub fn is_open(&self, point: Point) -> bool {
        self.tables.page_at(point).open.get(Offset::of(point))
    }

    /// The legal steps out of a point.
    #[inline(always)]
    pub fn moves(&self, point: Point) -> Moves {
        self.tables.page_at(point).moves[Offset::of(point)]
    }

    /// That of an open point.
    #[inline(always)]
    pub fn cost(&self, point: Point) -> u32 {
        self.tables.page_at(point).costs.get(Offset::of(point))
    }

    #[inline(always)]
    pub fn step_cost(&self, direction: Direction, entered: Point) -> u64 {
        self.tables.rules.step_cost(direction, self.cost(entered))
    }

    /// Where no wall stops the agent, around any anchor.
    pub fn gaps(&self, anchor: Point) -> Gaps {
        Gaps::around(anchor, |at, side| self.tables.fit.is_walled(self.cells(), at, side))
    }

    /// For reading many cells that lie together, beginning near `point`.
    #[inline]
    pub fn cursor(&self, point: Point) -> Cursor<'a, StepPage> {
        Cursor::new(&self.tables.steps, &NO_STEPS, point)
    }

    /// Whether jumps beat sweeps between two points. Rough ground elsewhere does not matter.
    #[inline]
    pub fn suits_jumps(&self, from: Point, to: Point, least_cost: u32) -> bool {
        let (summary, limit) =
            (|point| *self.tables.tiles.tile(point).summary, self.tables.clutter_limit);
        if Metric::Chebyshev.across(from.gaps(to)) < 2 * SIDE as u64 {
            return limit.suits_jumps([summary(from), summary(to)], least_cost);
        }
        let between = |from: i32, to: i32, sample: usize| {
            from + (i64::from(to - from) * (2 * sample as i64 + 1) / (2 * SAMPLES as i64)) as i32
        };
        let sample = |n| summary(Point::new(between(from.x, to.x, n), between(from.y, to.y, n)));
        limit.suits_jumps::<SAMPLES>(std::array::from_fn(sample), least_cost)
    }

    /// The most that any step costs.
    pub fn dearest_step(&self) -> u64 {
        self.tables.rules.step_cost(Direction::NorthEast, self.tables.greatest_cost())
    }

    /// The size of a search of the whole grid. A route enters no cell twice, and one last walk and
    /// ray go beyond that.
    #[inline]
    pub fn space(&self) -> Space {
        let least_step = self.tables.rules.step_cost(Direction::East, self.tables.least_cost());
        let most_steps = u64::from(self.tables.open_count()) + 512;
        Space {
            chunks: self.tables.steps.len(),
            least_step,
            most_cost: most_steps * self.dearest_step(),
        }
    }

    /// Measures the least that any route costs.
    pub fn least_distance(&self) -> OpenDistance {
        self.tables.rules.open_distance().scaled(self.tables.least_cost())
    }
}

impl Cursor<'_, StepPage> {
    #[inline(always)]
    pub fn moves(&self, point: Point) -> Moves {
        self.page(point).moves[Offset::of(point)]
    }

    #[inline(always)]
    pub fn cost(&self, point: Point) -> u32 {
        self.page(point).costs.get(Offset::of(point))
    }
}
