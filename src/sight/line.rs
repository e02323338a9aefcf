//! Line of sight: the exact walk from one centre to another.

use std::hint::select_unpredictable;

use super::Vicinity;
use super::occluders::{FURTHEST, Words};
use crate::geometry::{Direction, Metric, Point};

impl Vicinity<'_> {
    /// Whether two points of the window see each other.
    #[inline(always)]
    pub fn sees(&self, from: Point, to: Point) -> bool {
        let words = self.at(from);
        if words.registered() & self.at(to).registered() & 1 == 0
            || Metric::Chebyshev.across(from.gaps(to)) > FURTHEST.into()
        {
            return false;
        }
        let own = |side| match words.opaque() & 1 {
            0 => words.side(side),
            _ => self.occluders.own(from, words).has(side).into(),
        };
        self.trace((from, Point::new(to.x - from.x, to.y - from.y)), 1, own) != 0
    }

    /// Follows parallel lines at once, from the cell `n` east of `start` for each bit n of `lines`,
    /// and keeps those that arrive. `first` gives the occluders of the cells that they start in.
    #[inline(always)]
    pub(super) fn trace(
        &self,
        (start, offset): (Point, Point),
        lines: u64,
        first: impl Fn(Direction) -> u64,
    ) -> u64 {
        let x_side = if offset.x < 0 { Direction::West } else { Direction::East };
        let y_side = if offset.y < 0 { Direction::South } else { Direction::North };
        let (columns, rows, sides) = (offset.x.abs(), offset.y.abs(), [x_side, y_side]);
        let walk = Walk {
            at: start,
            lines,
            lead: columns - rows,
            left: columns + rows,
            columns,
            rows,
            sides,
        };
        if self.is_small {
            return walk.finish(first, |point| self.near(point));
        }
        let cursor = self.occluders.cursor(start);
        walk.finish(first, |point| Words::new(cursor.page(point), point))
    }
}

struct Walk {
    at: Point,
    lines: u64,
    /// Above 0 if the line meets the next column before the next row, and 0 at a corner.
    lead: i32,
    /// The columns and the rows that it has still to cross.
    left: i32,
    columns: i32,
    rows: i32,
    sides: [Direction; 2],
}

impl Walk {
    #[inline(always)]
    fn finish<'a>(
        mut self,
        first: impl Fn(Direction) -> u64,
        read: impl Fn(Point) -> Words<'a>,
    ) -> u64 {
        if self.left > 0 {
            self.step(first, &read);
        }
        while self.left > 0 && self.lines != 0 {
            let words = read(self.at);
            self.step(|side| words.side(side), &read);
        }
        self.lines
    }

    /// Leaves a cell that has the occluders `own`.
    #[inline(always)]
    fn step<'a>(&mut self, own: impl Fn(Direction) -> u64, read: impl Fn(Point) -> Words<'a>) {
        let Self { at, lead, columns, rows, sides: [x_side, y_side], .. } = *self;
        let (by_x, by_y) = (at.plus(x_side.step().x, 0), at.plus(0, y_side.step().y));
        if lead == 0 {
            let ways =
                (own(x_side) | read(by_x).side(y_side), own(y_side) | read(by_y).side(x_side));
            self.lines &= !(ways.0 & ways.1);
            (self.at, self.lead, self.left) =
                (Point::new(by_x.x, by_y.y), 2 * (columns - rows), self.left - 2);
        } else {
            self.lines &= !own(select_unpredictable(lead > 0, x_side, y_side));
            self.at.x = select_unpredictable(lead > 0, by_x.x, at.x);
            self.at.y = select_unpredictable(lead > 0, at.y, by_y.y);
            self.lead += select_unpredictable(lead > 0, -2 * rows, 2 * columns);
            self.left -= 1;
        }
    }
}
