//! The occluders in and beside a window. Those of a small one are read with no look-up.

use super::occluders::{CLEAR, Occluders, Page, Words};
use crate::geometry::{Point, Rect};
use crate::storage::{CHUNK, ChunkId, Offset};

/// The chunks along a side of the square that it can have at hand.
const NEAR: usize = 4;

pub(crate) struct Vicinity<'a> {
    pub occluders: &'a Occluders,
    pub window: Rect,
    near: [&'a Page; NEAR * NEAR],
    pub is_small: bool,
}

impl<'a> Vicinity<'a> {
    #[inline(always)]
    pub fn new(occluders: &'a Occluders, window: Rect) -> Self {
        let (first, mut near) = (window.min.plus(-1, -1), [&CLEAR; NEAR * NEAR]);
        let (at, chunks) = (Offset::of(first), |cells: u64| cells.div_ceil(CHUNK as u64) as usize);
        let columns = chunks(at.column() as u64 + window.width() + 2);
        let rows = chunks(at.row() as u64 + window.height() + 2);
        let is_small = columns.max(rows) <= NEAR;
        for y in 0..if is_small { rows } else { 0 } {
            for x in 0..columns {
                let point = first.plus((x * CHUNK) as i32, (y * CHUNK) as i32);
                near[place(point)] = occluders.page_at(point);
            }
        }
        Self { occluders, window, near, is_small }
    }

    /// From a point in or beside the window. Any other gives bits that mean nothing.
    #[inline(always)]
    pub(super) fn at(&self, point: Point) -> Words<'a> {
        if self.is_small { self.near(point) } else { Words::new(self.far(point), point) }
    }

    /// The same, if it is small.
    #[inline(always)]
    pub(super) fn near(&self, point: Point) -> Words<'a> {
        Words::new(self.near[place(point)], point)
    }

    #[inline(never)]
    fn far(&self, point: Point) -> &'a Page {
        self.occluders.page_at(point)
    }
}

#[inline(always)]
fn place(point: Point) -> usize {
    let Point { x, y } = ChunkId::of(point).key();
    y as usize % NEAR * NEAR + x as usize % NEAR
}
