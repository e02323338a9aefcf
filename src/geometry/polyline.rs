//! Routes kept as their corners, and the route across open ground.

use super::{Cell, CellWriter, Direction, Plane, Point};
use crate::error::Result;
use crate::memory::TryGrow;

/// Which leg of an L comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AxisOrder {
    /// All of x, then all of the other axis.
    #[default]
    XFirst,
    /// All of z (or y, on the XY plane), then all of x.
    ZFirst,
}

impl AxisOrder {
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::XFirst => Self::ZFirst,
            Self::ZFirst => Self::XFirst,
        }
    }

    /// The first step of the open-ground route.
    pub(crate) fn first_step(self, from: Point, to: Point, diagonals: bool) -> Option<Direction> {
        Direction::toward(from, self.elbow(from, to, diagonals)).or(Direction::toward(from, to))
    }

    /// Where the open-ground route turns. With diagonals, those come first in either order.
    #[inline]
    pub(crate) fn elbow(self, from: Point, to: Point, diagonals: bool) -> Point {
        if diagonals {
            let (x, y) = from.gaps(to);
            let advance = |from: i32, to: i32| {
                (i64::from(from) + to.cmp(&from) as i64 * x.min(y) as i64) as i32
            };
            return Point::new(advance(from.x, to.x), advance(from.y, to.y));
        }
        match self {
            Self::XFirst => Point::new(to.x, from.y),
            Self::ZFirst => Point::new(from.x, to.y),
        }
    }
}

/// A straight stretch of a route.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leg {
    pub from: Point,
    pub direction: Direction,
    pub steps: u32,
}

impl Leg {
    /// The leg between two points on one row, column or diagonal, unless they are the same.
    #[inline]
    pub fn between(from: Point, to: Point) -> Option<Self> {
        let (x, y) = from.gaps(to);
        Some(Self { from, direction: Direction::toward(from, to)?, steps: x.max(y) as u32 })
    }

    /// Whether the point that this leg was made for is on a row, column or diagonal with its start.
    #[inline]
    pub fn ends_at(self, to: Point) -> bool {
        let (x, y) = self.from.gaps(to);
        x == y || !self.direction.is_diagonal()
    }
}

/// A route as its two ends and its turns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Polyline {
    corners: Vec<Point>,
    heading: Option<Direction>,
    steps: usize,
}

impl Polyline {
    pub fn clear(&mut self) {
        self.corners.clear();
        self.heading = None;
        self.steps = 0;
    }

    /// Goes on to `point`, which shares a row, column or diagonal with the end so far.
    #[inline]
    pub fn push(&mut self, point: Point) -> Result<()> {
        let Some(end) = self.corners.last_mut() else {
            return self.corners.try_push(point);
        };
        let Some(leg) = Leg::between(*end, point) else {
            return Ok(());
        };
        self.steps += leg.steps as usize;
        if self.heading.replace(leg.direction) == Some(leg.direction) {
            *end = point;
            return Ok(());
        }
        self.corners.try_push(point)
    }

    /// Becomes the route through `points`.
    pub fn set(&mut self, points: impl IntoIterator<Item = Point>) -> Result<()> {
        self.clear();
        points.into_iter().try_for_each(|point| self.push(point))
    }

    pub fn reverse(&mut self) {
        self.corners.reverse();
        self.heading = self.corners.last_chunk().and_then(|&[a, b]| Direction::toward(a, b));
    }

    pub fn corners(&self) -> &[Point] {
        &self.corners
    }

    pub fn legs(&self) -> impl Iterator<Item = Leg> {
        self.corners.array_windows().filter_map(|&[from, to]| Leg::between(from, to))
    }

    /// The number of cells, both ends included.
    pub fn cell_count(&self) -> usize {
        self.steps + usize::from(!self.corners.is_empty())
    }

    /// Writes every cell after the first, on the level of `level`.
    pub fn write_steps(&self, plane: Plane, level: Cell, cells: &mut [Cell]) {
        let mut writer = CellWriter::new(plane, level, cells);
        for Leg { from, direction, steps } in self.legs() {
            writer.line(from.moved(direction, 1), direction, steps as usize);
        }
    }
}
