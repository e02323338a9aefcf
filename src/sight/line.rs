//! Line of sight: the exact walk from one centre to another.

use std::hint::select_unpredictable;

use super::screens::{Screens, own_screens};
use crate::geometry::{Direction, Point};
use crate::grid::Grid;

impl Screens {
    /// Whether two points see each other.
    pub fn sees(&self, grid: &Grid, from: Point, to: Point) -> bool {
        let (Some(from), Some(to)) = (self.site(grid, from), self.site(grid, to)) else {
            return false;
        };
        let (start, offset) = (grid.frame().index(from), Point::new(to.x - from.x, to.y - from.y));
        let own = own_screens(grid, start);
        self.trace(grid, (start, offset), 1, |side| own.has(side).into()) != 0
    }

    /// Follows parallel lines at once, from the cell at `start + n` for each bit n of `lines`,
    /// and keeps those that arrive. `first` gives the screens of the cells that they start in.
    #[inline]
    pub(super) fn trace(
        &self,
        grid: &Grid,
        (start, offset): (usize, Point),
        mut lines: u64,
        first: impl Fn(Direction) -> u64,
    ) -> u64 {
        let x_side = if offset.x < 0 { Direction::West } else { Direction::East };
        let y_side = if offset.y < 0 { Direction::South } else { Direction::North };
        let [x_step, y_step] = [x_side, y_side].map(|side| grid.frame().offset(side));
        let (x_screens, y_screens) = (self.side(x_side), self.side(y_side));
        let (columns, rows) = (offset.x.abs(), offset.y.abs());
        let end = start.wrapping_add_signed(x_step * columns as isize + y_step * rows as isize);

        // Above 0 if the line meets the next column before the next row, and 0 at a corner.
        let mut lead = columns - rows;
        let (mut at, mut x_screen, mut y_screen) = (start, first(x_side), first(y_side));
        while at != end && lines != 0 {
            let (by_x, by_y) = (at.wrapping_add_signed(x_step), at.wrapping_add_signed(y_step));
            if lead == 0 {
                lines &= !((x_screen | y_screens.word(by_x)) & (y_screen | x_screens.word(by_y)));
                (at, lead) = (by_x.wrapping_add_signed(y_step), 2 * (columns - rows));
            } else {
                lines &= !select_unpredictable(lead > 0, x_screen, y_screen);
                at = select_unpredictable(lead > 0, by_x, by_y);
                lead += select_unpredictable(lead > 0, -2 * rows, 2 * columns);
            }
            (x_screen, y_screen) = (x_screens.word(at), y_screens.word(at));
        }
        lines
    }
}
