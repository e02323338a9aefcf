//! The grid as one quarter of a view meets it: columns and rows count away from the viewer.

use super::Vicinity;
use super::runs::Run;
use super::slopes::{HAIR, RowLine};
use crate::geometry::{Direction, Moves, Point};

pub(super) struct Quarter<'a, const WEST: bool> {
    vicinity: &'a Vicinity<'a>,
    /// Whether the viewer's own cell is occluded toward the next column, and toward the next row.
    pub own_occluders: [bool; 2],
    point: Point,
    y_side: Direction,
    y_sign: i32,
    /// The last column in the window.
    pub columns: i64,
    /// The last row in both that and the radius.
    pub rows: i64,
}

impl<'a, const WEST: bool> Quarter<'a, WEST> {
    const X_SIDE: Direction = if WEST { Direction::West } else { Direction::East };

    #[inline(always)]
    pub fn new(
        vicinity: &'a Vicinity,
        (point, own): (Point, Moves),
        y_side: Direction,
        radius: u32,
    ) -> Self {
        let window = vicinity.window;
        let last_row = if y_side == Direction::North { window.max.y } else { window.min.y };
        let columns = point.x.abs_diff(if WEST { window.min.x } else { window.max.x });
        let (rows, y_sign) = (point.y.abs_diff(last_row).min(radius), y_side.step().y);
        let own_occluders = [own.has(Self::X_SIDE), own.has(y_side)];
        Self {
            vicinity,
            own_occluders,
            point,
            y_side,
            y_sign,
            columns: columns.into(),
            rows: rows.into(),
        }
    }

    /// The occluders from a cell outward, toward the next column and toward the next row.
    #[inline(always)]
    pub fn words(&self, column: i64, row: i64) -> [u64; 2] {
        let point =
            self.point.plus(column as i32 * Self::X_SIDE.step().x, row as i32 * self.y_sign);
        let words = self.vicinity.at(point);
        let read = |side| if WEST { words.side_westward(side) } else { words.side(side) };
        [read(Self::X_SIDE), read(self.y_side)]
    }

    /// The last slope that passes short of an occluder which starts at a cell's far corner. That is
    /// the corner's own, unless the other way round it is occluded too, as by the cell's `y_occluder`.
    #[inline(always)]
    pub fn edge(&self, column: i64, (row, line): (i64, RowLine), y_occluder: bool) -> i64 {
        let is_shut = y_occluder | (self.words(column, row + 1)[0] & 1 != 0);
        line.corner(column) - HAIR * i64::from(is_shut)
    }

    /// Some columns of a row as a run, and whether it has any cells. The viewer's row and column
    /// each lie in two quarters, and belong to one.
    #[inline(always)]
    pub fn run(&self, row: i64, first: i64, last: i64) -> (Run, bool) {
        let first = first.max(WEST.into());
        let run = Run {
            x: (i64::from(self.point.x) + if WEST { -last } else { first }) as i32,
            y: self.point.y + row as i32 * self.y_sign,
            length: (last - first + 1) as u32,
        };
        (run, first <= last && (row > 0 || self.y_sign > 0))
    }
}
