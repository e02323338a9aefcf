//! Line of sight: the exact walk from one centre to another.

use std::hint::select_unpredictable;

use super::occluders::{FURTHEST, Occluders, Reader};
use crate::geometry::{Direction, Metric, Point};

impl Occluders {
    /// Whether two points see each other.
    pub fn sees(&self, from: Point, to: Point) -> bool {
        let reader = self.reader(from);
        let words = reader.at(from);
        if words.registered() & 1 == 0
            || !self.is_registered(to)
            || Metric::Chebyshev.across(from.gaps(to)) > FURTHEST.into()
        {
            return false;
        }
        let (own, offset) = (self.own(from, words), Point::new(to.x - from.x, to.y - from.y));
        trace(&reader, (from, offset), 1, |side| own.has(side).into()) != 0
    }
}

/// Follows parallel lines at once, from the cell `n` east of `start` for each bit n of `lines`,
/// and keeps those that arrive. `first` gives the occluders of the cells that they start in.
#[inline]
pub(super) fn trace(
    reader: &Reader,
    (start, offset): (Point, Point),
    mut lines: u64,
    first: impl Fn(Direction) -> u64,
) -> u64 {
    let x_side = if offset.x < 0 { Direction::West } else { Direction::East };
    let y_side = if offset.y < 0 { Direction::South } else { Direction::North };
    let (x_step, y_step) = (x_side.step().x, y_side.step().y);
    let (columns, rows, end) = (offset.x.abs(), offset.y.abs(), start.plus(offset.x, offset.y));

    // Above 0 if the line meets the next column before the next row, and 0 at a corner.
    let mut lead = columns - rows;
    let (mut at, mut x_occluder, mut y_occluder) = (start, first(x_side), first(y_side));
    while at != end && lines != 0 {
        if lead == 0 {
            let (by_x, by_y) = (reader.at(at.plus(x_step, 0)), reader.at(at.plus(0, y_step)));
            lines &= !((x_occluder | by_x.side(y_side)) & (y_occluder | by_y.side(x_side)));
            (at, lead) = (at.plus(x_step, y_step), 2 * (columns - rows));
        } else {
            lines &= !select_unpredictable(lead > 0, x_occluder, y_occluder);
            at = at.plus(
                select_unpredictable(lead > 0, x_step, 0),
                select_unpredictable(lead > 0, 0, y_step),
            );
            lead += select_unpredictable(lead > 0, -2 * rows, 2 * columns);
        }
        let words = reader.at(at);
        (x_occluder, y_occluder) = (words.side(x_side), words.side(y_side));
    }
    lines
}
