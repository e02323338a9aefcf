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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Point;

    /// The area of each rectangle, once `cells` have changed.
    fn areas(changes: &mut Changes, cells: impl IntoIterator<Item = (i32, i32)>) -> Vec<u64> {
        changes.clear();
        cells.into_iter().for_each(|(x, y)| changes.add(Rect::at(Point::new(x, y))));
        changes.rects().map(Rect::area).collect()
    }

    #[test]
    fn near_cells_share_a_rectangle_and_far_ones_do_not_until_they_are_many() {
        let changes = &mut Changes::default();
        assert_eq!(areas(changes, [(0, 0), (900, 900), (901, 900), (903, 900)]), [1, 4]);
        assert_eq!(areas(changes, [(0, 0), (99, 99)].repeat(500)), [100 * 100]);
        assert_eq!(areas(changes, []), [0; 0]);
    }
}
