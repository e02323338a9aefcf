//! Positions in storage. Each has a type of its own, so none can be taken for a point of the world.

use std::ops::Range;

use super::set_bits;
use crate::geometry::{Direction, Point, Rect};

const CHUNK_SHIFT: u32 = 5;
/// The cells along a side of a chunk.
pub(crate) const CHUNK: usize = 1 << CHUNK_SHIFT;
pub(crate) const CHUNK_CELLS: usize = CHUNK * CHUNK;
const REGION_SHIFT: u32 = 3;
/// The chunks along a side of a region.
const REGION: usize = 1 << REGION_SHIFT;

/// Names a square of 32 by 32 cells, whose least corner lies on multiples of 32. They sort row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ChunkId {
    y: i32,
    x: i32,
}

impl ChunkId {
    #[inline(always)]
    pub fn of(point: Point) -> Self {
        Self { x: point.x >> CHUNK_SHIFT, y: point.y >> CHUNK_SHIFT }
    }

    /// Those that hold some of `rect`, row by row.
    pub fn over(rect: Rect) -> impl Iterator<Item = Self> {
        let keys = Rect { min: Self::of(rect.min).key(), max: Self::of(rect.max).key() };
        keys.points().map(Self::from_key)
    }

    /// How many hold some of `rect`.
    pub fn count_over(rect: Rect) -> u64 {
        Rect { min: Self::of(rect.min).key(), max: Self::of(rect.max).key() }.area()
    }

    /// Its column and row among the chunks.
    #[inline(always)]
    pub fn key(self) -> Point {
        Point::new(self.x, self.y)
    }

    #[inline(always)]
    pub fn from_key(Point { x, y }: Point) -> Self {
        Self { x, y }
    }

    /// The one `x` columns and `y` rows away. Past the ends of the plane it names none that exists.
    #[inline(always)]
    pub fn plus(self, x: i32, y: i32) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    #[inline(always)]
    pub fn beside(self, direction: Direction) -> Self {
        self.plus(direction.step().x, direction.step().y)
    }

    /// Its least point.
    #[inline(always)]
    pub fn corner(self) -> Point {
        Point::new(self.x << CHUNK_SHIFT, self.y << CHUNK_SHIFT)
    }

    #[inline(always)]
    pub fn point(self, at: Offset) -> Point {
        self.corner().plus(at.column() as i32, at.row() as i32)
    }

    #[inline]
    pub fn rect(self) -> Rect {
        Rect { min: self.corner(), max: self.point(Offset::new(CHUNK - 1, CHUNK - 1)) }
    }

    #[inline(always)]
    pub fn region(self) -> RegionId {
        RegionId { x: self.x >> REGION_SHIFT, y: self.y >> REGION_SHIFT }
    }

    /// Its place in its region, row by row.
    #[inline(always)]
    pub fn place(self) -> usize {
        self.y as usize % REGION * REGION + self.x as usize % REGION
    }
}

/// Names a square of 8 by 8 chunks. They sort row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RegionId {
    y: i32,
    x: i32,
}

impl RegionId {
    pub const CHUNKS: usize = REGION * REGION;

    /// Its column and row among the regions.
    #[inline(always)]
    pub fn key(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub const fn from_key(Point { x, y }: Point) -> Self {
        Self { x, y }
    }

    /// The chunk at a [`ChunkId::place`].
    #[inline]
    pub fn chunk(self, place: usize) -> ChunkId {
        let first = ChunkId { x: self.x << REGION_SHIFT, y: self.y << REGION_SHIFT };
        first.plus((place % REGION) as i32, (place / REGION) as i32)
    }

    /// The chunk at each place that has a bit.
    #[inline]
    pub fn chunks(self, places: u64) -> impl Iterator<Item = ChunkId> {
        set_bits(places).map(move |place| self.chunk(place as usize))
    }

    pub fn rect(self) -> Rect {
        self.chunk(0).rect().union(self.chunk(Self::CHUNKS - 1).rect())
    }

    /// A bit at the place of each of its chunks that holds some of `rect`, which it must overlap.
    #[inline]
    pub(super) fn places_over(self, rect: Rect) -> u64 {
        let part = self.rect().intersection(rect);
        let [first, last] = [part.min, part.max].map(|point| ChunkId::of(point).place());
        let row = (2 << (last % REGION)) - (1 << (first % REGION));
        (row * (u64::MAX / 0xFF)) & u64::MAX << first & u64::MAX >> (63 - last)
    }
}

/// Where a cell lies in its chunk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Offset(u32);

impl Offset {
    #[inline(always)]
    pub fn new(column: usize, row: usize) -> Self {
        Self((row % CHUNK * CHUNK + column % CHUNK) as u32)
    }

    #[inline(always)]
    pub fn of(point: Point) -> Self {
        Self::new(point.x as usize, point.y as usize)
    }

    /// The columns and the rows that a part of one chunk takes up.
    #[inline]
    pub fn spans(part: Rect) -> [Range<usize>; 2] {
        let (min, max) = (Self::of(part.min), Self::of(part.max));
        [min.column()..max.column() + 1, min.row()..max.row() + 1]
    }

    /// Its place row by row.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize % CHUNK_CELLS
    }

    #[inline(always)]
    pub fn column(self) -> usize {
        self.0 as usize % CHUNK
    }

    #[inline(always)]
    pub fn row(self) -> usize {
        self.0 as usize / CHUNK % CHUNK
    }

    /// How many steps in `direction` take it out of the chunk.
    #[inline(always)]
    pub fn room(self, direction: Direction) -> u32 {
        let along = |at: usize, step: i32| match step {
            0 => CHUNK,
            1 => CHUNK - at,
            _ => at + 1,
        };
        along(self.column(), direction.step().x).min(along(self.row(), direction.step().y)) as u32
    }

    /// The one `steps` away, which must be fewer than [`Self::room`].
    #[inline(always)]
    pub fn moved(self, direction: Direction, steps: u32) -> Self {
        let step = direction.step();
        Self(self.0.wrapping_add_signed((step.y * CHUNK as i32 + step.x) * steps as i32))
    }
}
