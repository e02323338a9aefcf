//! The cells that an edit or a read is about, and the values that go with them.

use crate::error::{Error, Result};
use crate::geometry::{Bounds, Cell, Plane, Point, Rect};

/// Some cells: a list, or a box. A box runs row by row, x fastest.
#[derive(Clone, Copy, Debug)]
pub enum Selection<'a> {
    /// Cells by name.
    Cells(&'a [Cell]),
    /// Every cell of a box.
    Box(Bounds),
}

impl<'a> From<&'a Cell> for Selection<'a> {
    fn from(cell: &'a Cell) -> Self {
        Self::Cells(std::slice::from_ref(cell))
    }
}

impl<'a> From<&'a [Cell]> for Selection<'a> {
    fn from(cells: &'a [Cell]) -> Self {
        Self::Cells(cells)
    }
}

impl From<Bounds> for Selection<'_> {
    fn from(bounds: Bounds) -> Self {
        Self::Box(bounds)
    }
}

impl<'a> Selection<'a> {
    pub(crate) fn on(self, plane: Plane) -> Result<Points<'a>> {
        Ok(match self {
            Self::Cells(cells) => Points::Listed(cells, plane),
            Self::Box(bounds) => Points::Rect(bounds.rect(plane)?),
        })
    }
}

/// A selection that has been checked and laid on a plane.
#[derive(Clone, Copy)]
pub(crate) enum Points<'a> {
    Listed(&'a [Cell], Plane),
    Rect(Rect),
}

impl Points<'_> {
    #[inline]
    pub fn len(self) -> u64 {
        match self {
            Self::Listed(cells, _) => cells.len() as u64,
            Self::Rect(rect) => rect.area(),
        }
    }

    /// Refuses a buffer that does not have one value for each point.
    pub fn check_count(self, values: usize) -> Result<()> {
        let cells = self.len();
        if values as u64 == cells { Ok(()) } else { Err(Error::ValueCount { values, cells }) }
    }

    /// In the selection's order.
    pub fn iter(self) -> impl Iterator<Item = Point> {
        let (cells, plane, rect) = match self {
            Self::Listed(cells, plane) => (cells, plane, Rect::EMPTY),
            Self::Rect(rect) => (&[][..], Plane::default(), rect),
        };
        cells.iter().map(move |&cell| plane.point(cell)).chain(rect.points())
    }
}

/// What an edit writes.
#[derive(Clone, Copy)]
pub(crate) enum Values<'a> {
    Same(i32),
    Each(&'a [i32]),
}

impl Values<'_> {
    #[inline]
    pub fn at(self, place: usize) -> i32 {
        match self {
            Self::Same(value) => value,
            Self::Each(values) => values[place],
        }
    }

    pub fn as_slice(&self) -> &[i32] {
        match self {
            Self::Same(value) => std::slice::from_ref(value),
            Self::Each(values) => values,
        }
    }

    /// A load may give an unregistered cell the 0 that it reads as.
    pub(super) fn spares_unregistered(self, place: usize) -> bool {
        matches!(self, Self::Each(values) if values[place] == 0)
    }
}
