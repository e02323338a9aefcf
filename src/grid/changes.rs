//! Where a grid has changed, as a short list of rectangles.

use crate::geometry::Rect;
use crate::memory::TryGrow;

/// Repairing one more rectangle costs about as much as repairing this many more cells.
const RECT_OVERHEAD: u64 = 64;

/// Rectangles that cover every changed cell, and perhaps a few more.
#[derive(Debug, Default)]
pub(crate) struct Changes {
    earlier: Vec<Rect>,
    latest: Rect,
    around_all: Rect,
    work: u64,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.latest.is_empty()
    }

    pub fn add(&mut self, rect: Rect) {
        // This also passes over an empty rectangle.
        if self.latest.union(rect) == self.latest {
            return;
        }
        self.around_all = self.around_all.union(rect);
        let joined = self.latest.union(rect);
        if joined.area() <= self.latest.area() + rect.area() + RECT_OVERHEAD {
            self.latest = joined;
            return;
        }
        self.work += self.latest.area() + RECT_OVERHEAD;
        if self.work < self.around_all.area() && self.earlier.try_push(self.latest).is_ok() {
            self.latest = rect;
        } else {
            let around_all = self.around_all;
            self.clear();
            (self.latest, self.around_all) = (around_all, around_all);
        }
    }

    pub fn rects(&self) -> impl Iterator<Item = Rect> {
        self.earlier.iter().copied().chain((!self.is_empty()).then_some(self.latest))
    }

    pub fn clear(&mut self) {
        self.earlier.clear();
        (self.latest, self.around_all, self.work) = (Rect::EMPTY, Rect::EMPTY, 0);
    }
}
