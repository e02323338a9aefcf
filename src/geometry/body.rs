//! The cells that an agent covers.

use super::{Point, Rect};

/// A rectangle of cells, anchored at its least corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Body {
    pub width: i32,
    pub height: i32,
}

impl Body {
    pub const ONE_CELL: Self = Self { width: 1, height: 1 };

    /// What it covers from `anchor`, as far as `i32` reaches.
    #[inline]
    pub fn at(self, anchor: Point) -> Rect {
        let (x, y) = (self.width - 1, self.height - 1);
        Rect {
            min: anchor,
            max: Point::new(anchor.x.saturating_add(x), anchor.y.saturating_add(y)),
        }
    }

    /// The anchors from which it covers some of `cells`, which is not empty.
    #[inline]
    pub fn anchors_over(self, Rect { min, max }: Rect) -> Rect {
        let (x, y) = (self.width - 1, self.height - 1);
        Rect { min: Point::new(min.x.saturating_sub(x), min.y.saturating_sub(y)), max }
    }
}
