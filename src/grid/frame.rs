//! Where each cell lies in a grid's flat arrays, and how those arrays grow.

use std::ops::Range;

use crate::cell::{MAX_CELLS, MAX_SIDE};
use crate::error::{Error, Result};
use crate::geometry::{Direction, Point, Rect};

/// The part of the plane that has storage: a rectangle, row by row, inside a border one cell wide.
///
/// Nothing is ever registered on the border, so the neighbours of a registered cell can be read
/// without a test. A *site* is a point counted from the border's least corner; both of its
/// coordinates fit `u16`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Frame {
    rect: Rect,
    stride: usize,
    rows: usize,
}

impl Frame {
    /// A frame for `needed`, with spare room on the sides where the grid has been growing.
    ///
    /// Spare room in proportion to the size makes growth cost a constant amount for each cell.
    pub fn grown_for(self, needed: Rect) -> Result<Self> {
        let (width, height) = (needed.width(), needed.height());
        if width.max(height) > MAX_SIDE.into() || needed.area() > MAX_CELLS.into() {
            return Err(Error::GridTooLarge { width, height });
        }
        let mut rect = needed;
        if !self.rect.intersection(needed).is_empty() {
            let old = self.rect;
            (rect.min.x, rect.max.x) = spread((old.min.x, old.max.x), (rect.min.x, rect.max.x));
            (rect.min.y, rect.max.y) = spread((old.min.y, old.max.y), (rect.min.y, rect.max.y));
        }
        Ok(Self { rect, stride: rect.width() as usize + 2, rows: rect.height() as usize + 2 })
    }

    /// The points that have storage.
    pub fn rect(self) -> Rect {
        self.rect
    }

    /// The length of an array over this frame.
    pub fn len(self) -> usize {
        self.stride * self.rows
    }

    /// The sites in a row.
    pub fn stride(self) -> usize {
        self.stride
    }

    pub fn rows(self) -> usize {
        self.rows
    }

    /// The site of a point in the frame.
    #[inline]
    pub fn site(self, point: Point) -> Point {
        Point::new(point.x - self.rect.min.x + 1, point.y - self.rect.min.y + 1)
    }

    /// The point of a site inside the border.
    #[inline]
    pub fn point(self, site: Point) -> Point {
        Point::new(site.x - 1 + self.rect.min.x, site.y - 1 + self.rect.min.y)
    }

    /// The sites of the part of `rect` that is in the frame.
    pub fn sites(self, rect: Rect) -> Rect {
        match self.rect.intersection(rect) {
            Rect::EMPTY => Rect::EMPTY,
            Rect { min, max } => Rect { min: self.site(min), max: self.site(max) },
        }
    }

    /// The points of some sites inside the border.
    #[inline]
    pub fn points(self, Rect { min, max }: Rect) -> Rect {
        Rect { min: self.point(min), max: self.point(max) }
    }

    /// The sites inside the border.
    pub fn all_sites(self) -> Rect {
        self.sites(self.rect)
    }

    /// The site in the frame that is nearest any point.
    pub fn nearest_site(self, point: Point) -> Point {
        self.site(self.rect.nearest(point))
    }

    #[inline]
    pub fn index(self, site: Point) -> usize {
        site.y as usize * self.stride + site.x as usize
    }

    #[inline]
    pub fn site_at(self, index: usize) -> Point {
        let (index, stride) = (index as u32, self.stride as u32);
        Point::new((index % stride) as i32, (index / stride) as i32)
    }

    /// The index of any point, if it is in the frame.
    #[inline]
    pub fn locate(self, point: Point) -> Option<usize> {
        self.rect.contains(point).then(|| self.index(self.site(point)))
    }

    /// What a step adds to an index.
    #[inline]
    pub fn offset(self, direction: Direction) -> isize {
        let step = direction.step();
        step.y as isize * self.stride as isize + step.x as isize
    }

    /// The index one step away.
    #[inline]
    pub fn beside(self, index: usize, direction: Direction) -> usize {
        index.wrapping_add_signed(self.offset(direction))
    }

    /// The indices of a rectangle of sites, a row at a time.
    pub fn spans(self, sites: Rect) -> impl DoubleEndedIterator<Item = Range<usize>> {
        (sites.min.y..=sites.max.y).map(move |y| {
            let start = self.index(Point::new(sites.min.x, y));
            start..start + sites.width() as usize
        })
    }
}

/// The new ends of one axis: an end that moved gets all the spare room, the other keeps its own.
fn spread(old: (i32, i32), needed: (i32, i32)) -> (i32, i32) {
    // With this much on both ends and the border, the longest side still fits `u16`.
    const MOST_SPARE: i32 = 16_000;
    let spare = ((needed.1 - needed.0) / 2 + 4).min(MOST_SPARE);
    let (least, most) = (needed.0.saturating_sub(spare), needed.1.saturating_add(spare));
    (
        if needed.0 < old.0 { least } else { least.max(old.0) },
        if needed.1 > old.1 { most } else { most.min(old.1) },
    )
}
