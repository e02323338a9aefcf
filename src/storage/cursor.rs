//! Reading many cells that lie together.

use std::cell::Cell;

use super::{ChunkId, Chunks};
use crate::geometry::Point;

/// Remembers the page that it last read.
pub(crate) struct Cursor<'a, P> {
    pages: &'a Chunks<P>,
    /// Stands for those that are missing.
    empty: &'a P,
    last: Cell<(ChunkId, &'a P)>,
}

impl<'a, P> Cursor<'a, P> {
    #[inline(always)]
    pub fn new(pages: &'a Chunks<P>, empty: &'a P, first: Point) -> Self {
        Self {
            pages,
            empty,
            last: Cell::new((ChunkId::of(first), pages.at(first).unwrap_or(empty))),
        }
    }

    #[inline(always)]
    pub fn page(&self, point: Point) -> &'a P {
        if self.last.get().0 != ChunkId::of(point) {
            self.last.set((ChunkId::of(point), self.pages.at(point).unwrap_or(self.empty)));
        }
        self.last.get().1
    }
}
