//! Slopes from a viewer's centre, in columns for each row.
//!
//! They are in fixed point, rounded down, and yet compare exactly: their denominators are below
//! 2^16, so two that differ do so by at least 8 units.

use crate::grid::{MAX_CELLS, MAX_SIDE};

const POINT: u32 = 35;
/// The slope of a diagonal.
pub(super) const ONE: i64 = 1 << POINT;
/// Enough to pass a slope and its rounding, and too little to reach another.
pub(super) const HAIR: i64 = 2;
// A column times a row, each counted in halves, leaves room for the point.
const _: () = assert!(MAX_SIDE <= 1 << 15 && 4 * MAX_CELLS as u64 <= 1 << (63 - POINT));

/// The line between two rows, as the reciprocal of its distance.
#[derive(Clone, Copy, Debug)]
pub(super) struct RowLine(u64);

impl RowLine {
    /// The line on the far side of a row.
    pub fn past(row: i64) -> Self {
        Self((1_u64 << 63).div_ceil(2 * row as u64 + 1))
    }

    /// The slope through the far corner of a column. The reciprocal's excess is too small to
    /// reach the next unit, so this is the true quotient.
    #[inline(always)]
    pub fn corner(self, column: i64) -> i64 {
        let halves = ((2 * column + 1) as u64) << (POINT + 1);
        ((u128::from(halves) * u128::from(self.0)) >> 64) as i64
    }
}

/// The column that a slope is in, so many half rows out.
#[inline(always)]
pub(super) fn column_at(slope: i64, half_rows: i64) -> i64 {
    (((slope + 1) as u64 * half_rows as u64 + ONE as u64) >> (POINT + 1)) as i64
}

/// The first column of a row whose centre has this slope or more.
#[inline(always)]
pub(super) fn first_centre(slope: i64, row: i64) -> i64 {
    (slope * row + ONE - 1) >> POINT
}

/// The last column of a row whose centre has this slope or less.
#[inline(always)]
pub(super) fn last_centre(slope: i64, row: i64) -> i64 {
    ((slope + 1) * row) >> POINT
}
