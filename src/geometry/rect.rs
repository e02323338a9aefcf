//! Rectangles of cells.

use bytemuck::{Pod, Zeroable};

use super::{Cell, Direction, Plane, Point};
use crate::error::{Error, Result, check_range};

/// A box of cells, laid out as Unity's `BoundsInt`. Off the plane, its position is ignored and
/// it may be one cell thick at most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Bounds {
    /// The least corner.
    pub position: Cell,
    /// The number of cells along each axis.
    pub size: Cell,
}

impl Bounds {
    /// The box of `size` cells whose least corner is `position`.
    pub const fn new(position: Cell, size: Cell) -> Self {
        Self { position, size }
    }

    /// The cells of this box on `plane`. A thick box is refused, and so is a negative size or one
    /// that passes `i32`.
    pub(crate) fn rect(self, plane: Plane) -> Result<Rect> {
        let (name, axis, thickness) = match plane {
            Plane::Xz => ("XZ", 'y', self.size.y),
            Plane::Xy => ("XY", 'z', self.size.z),
        };
        if thickness.unsigned_abs() > 1 {
            return Err(Error::ThickBox { plane: name, axis, thickness });
        }
        let (min, size) = (plane.point(self.position), plane.point(self.size));
        for (start, length) in [(min.x, size.x), (min.y, size.y)] {
            let room = i64::from(i32::MAX) - i64::from(start.max(1)) + 1;
            check_range("the size of the box", length, 0, room)?;
        }
        if size.x == 0 || size.y == 0 {
            return Ok(Rect::EMPTY);
        }
        Ok(Rect { min, max: Point::new(min.x + (size.x - 1), min.y + (size.y - 1)) })
    }
}

/// The points from `min` to `max`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Default for Rect {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Rect {
    /// The only empty rectangle. Inside out, so that a union with it changes nothing.
    pub const EMPTY: Self =
        Self { min: Point::new(i32::MAX, i32::MAX), max: Point::new(i32::MIN, i32::MIN) };

    /// The whole plane.
    pub const ALL: Self = Self { min: Self::EMPTY.max, max: Self::EMPTY.min };

    pub const fn at(point: Point) -> Self {
        Self { min: point, max: point }
    }

    pub fn is_empty(self) -> bool {
        self.min.x > self.max.x
    }

    pub fn width(self) -> u64 {
        (i64::from(self.max.x) - i64::from(self.min.x) + 1).max(0) as u64
    }

    pub fn height(self) -> u64 {
        (i64::from(self.max.y) - i64::from(self.min.y) + 1).max(0) as u64
    }

    pub fn area(self) -> u64 {
        self.width().saturating_mul(self.height())
    }

    #[inline]
    pub fn contains(self, point: Point) -> bool {
        (self.min.x..=self.max.x).contains(&point.x) && (self.min.y..=self.max.y).contains(&point.y)
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self {
            min: Point::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Point::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    pub fn intersection(self, other: Self) -> Self {
        let min = Point::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y));
        let max = Point::new(self.max.x.min(other.max.x), self.max.y.min(other.max.y));
        if min.x > max.x || min.y > max.y { Self::EMPTY } else { Self { min, max } }
    }

    /// This rectangle with `margin` more points on every side, as far as `i32` reaches.
    pub fn grown(self, margin: i32) -> Self {
        if self.is_empty() {
            return self;
        }
        Self {
            min: Point::new(self.min.x.saturating_sub(margin), self.min.y.saturating_sub(margin)),
            max: Point::new(self.max.x.saturating_add(margin), self.max.y.saturating_add(margin)),
        }
    }

    /// As [`Self::grown`], by a margin of any size. It must not be empty.
    #[inline]
    pub fn grown_by(self, margin: u32) -> Self {
        let Self { min, max } = self;
        Self {
            min: Point::new(
                min.x.saturating_sub_unsigned(margin),
                min.y.saturating_sub_unsigned(margin),
            ),
            max: Point::new(
                max.x.saturating_add_unsigned(margin),
                max.y.saturating_add_unsigned(margin),
            ),
        }
    }

    /// Its outermost row or column on one side.
    #[inline]
    pub fn edge(mut self, side: Direction) -> Self {
        match side {
            Direction::East => self.min.x = self.max.x,
            Direction::North => self.min.y = self.max.y,
            Direction::West => self.max.x = self.min.x,
            _ => self.max.y = self.min.y,
        }
        self
    }

    /// How far `point` lies outside, along each axis.
    #[inline]
    pub fn gaps(self, point: Point) -> (u64, u64) {
        point.gaps(self.nearest(point))
    }

    /// The point in this rectangle that is nearest `point`.
    #[inline]
    pub fn nearest(self, point: Point) -> Point {
        Point::new(point.x.min(self.max.x).max(self.min.x), point.y.min(self.max.y).max(self.min.y))
    }

    /// The two halves of the longer side. There must be more than one point.
    pub fn halves(self) -> [Self; 2] {
        let (mut low, mut high) = (self, self);
        if self.width() >= self.height() {
            high.min.x += (self.width() / 2) as i32;
            low.max.x = high.min.x - 1;
        } else {
            high.min.y += (self.height() / 2) as i32;
            low.max.y = high.min.y - 1;
        }
        [low, high]
    }

    /// Every point, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.min.y..=self.max.y)
            .flat_map(move |y| (self.min.x..=self.max.x).map(move |x| Point::new(x, y)))
    }

    /// Where one of [`Self::points`] comes among them.
    #[inline]
    pub fn place_of(self, point: Point) -> usize {
        let (column, row) = point.gaps(self.min);
        (row * self.width() + column) as usize
    }

    /// This rectangle as a box one cell thick. A side that passes `i32` is cut short.
    pub fn bounds(self, plane: Plane) -> Bounds {
        if self.is_empty() {
            return Bounds::default();
        }
        let size = [self.width(), self.height()].map(|side| side.try_into().unwrap_or(i32::MAX));
        let size = Point::new(size[0], size[1]);
        Bounds::new(plane.cell(self.min, Cell::default()), plane.cell(size, Cell::new(1, 1, 1)))
    }
}
