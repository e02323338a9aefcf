//! A grid's plane, and points on it.

use super::{Cell, Direction};

/// The two axes that a grid lies on. The third is ignored on input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Plane {
    /// The ground of a 3D game.
    #[default]
    Xz,
    /// The screen of a 2D game.
    Xy,
}

impl Plane {
    #[inline]
    pub(crate) fn point(self, cell: Cell) -> Point {
        match self {
            Self::Xz => Point::new(cell.x, cell.z),
            Self::Xy => Point::new(cell.x, cell.y),
        }
    }

    /// The cell at `point` that shares its third coordinate with `level`.
    #[inline]
    pub(crate) fn cell(self, point: Point, level: Cell) -> Cell {
        match self {
            Self::Xz => Cell::new(point.x, level.y, point.y),
            Self::Xy => Cell::new(point.x, point.y, level.z),
        }
    }
}

/// A position on a plane. Inside the library the second axis is always called y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The point `steps` away. Past an end of `i32` it wraps, to where no legal step leads.
    #[inline]
    pub fn moved(self, direction: Direction, steps: i32) -> Self {
        let step = direction.step();
        self.plus(step.x * steps, step.y * steps)
    }

    /// It wraps as [`Self::moved`] does.
    #[inline(always)]
    pub fn plus(self, x: i32, y: i32) -> Self {
        Self::new(self.x.wrapping_add(x), self.y.wrapping_add(y))
    }

    /// A key that sorts points row by row.
    #[inline]
    pub fn by_rows(self) -> (i32, i32) {
        (self.y, self.x)
    }

    /// The next point, unless it lies past the end of `i32`.
    pub fn neighbour(self, direction: Direction) -> Option<Self> {
        let step = direction.step();
        Some(Self::new(self.x.checked_add(step.x)?, self.y.checked_add(step.y)?))
    }

    /// How far apart two points are along each axis.
    #[inline]
    pub fn gaps(self, other: Self) -> (u64, u64) {
        (self.x.abs_diff(other.x).into(), self.y.abs_diff(other.y).into())
    }
}
