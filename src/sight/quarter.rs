//! The grid as one quarter of a view meets it: columns and rows count away from the viewer.

use super::runs::Run;
use super::screens::{Screens, own_screens};
use super::slopes::{HAIR, RowLine};
use crate::bits::Bits;
use crate::geometry::{Direction, Point};
use crate::grid::Grid;

pub(super) struct Quarter<'a> {
    /// Whether each cell is screened toward the next column, and toward the next row.
    screens: [&'a Bits; 2],
    /// The same for the viewer in its own cell.
    pub own_screens: [bool; 2],
    start: i64,
    row_step: i64,
    site: Point,
    is_west: bool,
    y_sign: i32,
    /// The last column in the grid's bounds.
    pub columns: i64,
    /// The last row in both those and the radius.
    pub rows: i64,
}

impl<'a> Quarter<'a> {
    #[inline(always)]
    pub fn new(
        (grid, screens): (&Grid, &'a Screens),
        site: Point,
        [x_side, y_side]: [Direction; 2],
        radius: u32,
    ) -> Self {
        let (frame, is_west) = (grid.frame(), x_side == Direction::West);
        let (bounds, index, y_step) = (grid.sites(), frame.index(site), frame.offset(y_side));
        let last_row = if y_side == Direction::North { bounds.max.y } else { bounds.min.y };
        Self {
            screens: [x_side, y_side]
                .map(|side| if is_west { screens.reversed(side) } else { screens.side(side) }),
            own_screens: [x_side, y_side].map(|side| own_screens(grid, index).has(side)),
            start: if is_west { frame.len() - 1 - index } else { index } as i64,
            row_step: if is_west { -y_step } else { y_step } as i64,
            site,
            is_west,
            y_sign: y_side.step().y,
            columns: site.x.abs_diff(if is_west { bounds.min.x } else { bounds.max.x }).into(),
            rows: site.y.abs_diff(last_row).min(radius).into(),
        }
    }

    /// The screens from a cell outward, toward the next column and toward the next row.
    #[inline(always)]
    pub fn words(&self, column: i64, row: i64) -> [u64; 2] {
        let at = self.index(column, row);
        [self.screens[0].word(at), self.screens[1].word(at)]
    }

    /// The last slope that passes short of a screen which starts at a cell's far corner. That is
    /// the corner's own, unless the other way round it is screened too, as by the cell's `y_screen`.
    #[inline(always)]
    pub fn edge(&self, column: i64, (row, line): (i64, RowLine), y_screen: bool) -> i64 {
        let is_shut = y_screen | self.screens[0].get(self.index(column, row + 1));
        line.corner(column) - HAIR * i64::from(is_shut)
    }

    /// Some columns of a row as a run, and whether it has any cells. The viewer's row and column
    /// each lie in two quarters, and belong to one.
    #[inline(always)]
    pub fn run(&self, row: i64, first: i64, last: i64) -> (Run, bool) {
        let first = first.max(self.is_west.into());
        let run = Run {
            x: (i64::from(self.site.x) + if self.is_west { -last } else { first }) as u16,
            y: (self.site.y + row as i32 * self.y_sign) as u16,
            length: (last - first + 1) as u32,
        };
        (run, first <= last && (row > 0 || self.y_sign > 0))
    }

    #[inline(always)]
    fn index(&self, column: i64, row: i64) -> usize {
        (self.start + row * self.row_step + column) as usize
    }
}
