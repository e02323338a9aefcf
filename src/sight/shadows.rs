//! Shadowcasting that is exact for lines between centres, and so symmetric.
//!
//! Each quarter of the view is swept by *beams*: closed ranges of slope. A beam moves out a row at
//! a time, finds the occluders in its part of the row with one read of their bits, and is split by
//! them. The centres that it covers in a row are one run of cells.

use std::hint::select_unpredictable;

use super::Measure;
use super::Vicinity;
use super::bits::{LANES, lanes};
use super::quarter::Quarter;
use super::runs::Run;
use super::slopes::{ONE, RowLine, column_at, first_centre, last_centre};
use crate::error::Result;
use crate::geometry::{Direction, Point};
use crate::memory::{TryGrow, resize};

#[derive(Clone, Copy, Debug)]
struct Beam {
    row: i64,
    low: i64,
    high: i64,
}

/// What is the same about a row in every view of one shape.
#[derive(Clone, Copy, Debug)]
struct Row {
    half_width: i64,
    near: RowLine,
    far: RowLine,
}

/// Finds what is in view, and keeps its memory for the next time.
#[derive(Debug, Default)]
pub(super) struct Caster {
    /// Longer than `found`, so that a run can be written before it is known to have any cells.
    runs: Vec<Run>,
    found: usize,
    waiting: Vec<Beam>,
    shape: (Measure, u32),
    /// Each row of `shape` that a beam has reached.
    rows: Vec<Row>,
    /// Whether the last cast met an occluder. If not, all within the radius is in sight.
    pub is_occluded: bool,
}

impl Caster {
    /// The runs that `point` sees within a radius. No two overlap, and all lie in the
    /// window, but they may hold unregistered cells.
    pub fn cast(
        &mut self,
        vicinity: &Vicinity,
        point: Point,
        shape: (Measure, u32),
    ) -> Result<&[Run]> {
        if shape != self.shape {
            self.shape = shape;
            self.rows.clear();
        }
        (self.found, self.is_occluded) = (0, false);
        self.waiting.clear();
        let viewer = (point, vicinity.occluders.own(point, vicinity.at(point)));
        for y_side in [Direction::North, Direction::South] {
            self.sweep(&Quarter::<false>::new(vicinity, viewer, y_side, shape.1))?;
            self.sweep(&Quarter::<true>::new(vicinity, viewer, y_side, shape.1))?;
        }
        Ok(self.runs())
    }

    /// What the last cast found.
    pub fn runs(&self) -> &[Run] {
        &self.runs[..self.found]
    }

    /// How many columns its radius reaches in a row that it reached, or in the next.
    #[inline]
    pub fn half_width(&mut self, row: u32) -> Result<i64> {
        Ok(self.row(row.into())?.half_width)
    }

    fn sweep<const WEST: bool>(&mut self, quarter: &Quarter<WEST>) -> Result<()> {
        let mut next = Some(self.leave_first_row(quarter)?).filter(|beam| beam.low <= beam.high);
        while let Some(mut beam) = next.take().or_else(|| self.waiting.pop()) {
            while beam.row <= quarter.rows && self.cross_row(quarter, &mut beam)? {
                beam.row += 1;
            }
        }
        Ok(())
    }

    /// The viewer's own row, where slopes have no upper end and centres have no slope.
    #[inline(always)]
    fn leave_first_row<const WEST: bool>(&mut self, quarter: &Quarter<WEST>) -> Result<Beam> {
        let Row { half_width, far, .. } = self.row(0)?;
        let mut last = half_width.min(quarter.columns);
        let (mut from, mut low, mut high) = (0, 0, (2 * last + 1) * ONE);
        let [mut x_occluders, mut y_occluders] = quarter.words(0, 0).map(|word| word & !1);
        x_occluders |= u64::from(quarter.own_occluders[0]);
        y_occluders |= u64::from(quarter.own_occluders[1]);
        loop {
            let mut occluders = (x_occluders | y_occluders) & lanes((last - from + 1) as usize);
            while occluders != 0 {
                self.is_occluded = true;
                let lane = occluders.trailing_zeros();
                let (column, y_occluder) = (from + i64::from(lane), y_occluders >> lane & 1 != 0);
                if y_occluder {
                    if column > 0 && far.corner(column - 1) > low {
                        self.put_off(Beam {
                            row: 1,
                            low,
                            high: quarter.edge(column - 1, (0, far), false),
                        })?;
                    }
                    low = far.corner(column);
                }
                if x_occluders >> lane & 1 != 0 {
                    (last, high) = (column, quarter.edge(column, (0, far), y_occluder));
                    break;
                }
                occluders &= occluders - 1;
            }
            from += LANES as i64;
            if from > last {
                self.report(quarter.run(0, 0, last))?;
                return Ok(Beam { row: 1, low, high });
            }
            [x_occluders, y_occluders] = quarter.words(from, 0);
        }
    }

    /// Takes a beam across its row, and tells whether any is left. Other parts are left waiting.
    #[inline(always)]
    fn cross_row<const WEST: bool>(
        &mut self,
        quarter: &Quarter<WEST>,
        beam: &mut Beam,
    ) -> Result<bool> {
        let Beam { row, mut low, high } = *beam;
        let Row { half_width, near, far } = self.row(row)?;
        let width = half_width.min(quarter.columns);
        let (mut from, last) =
            (column_at(low, 2 * row - 1), column_at(high, 2 * row + 1).min(width));
        let (mut run_start, run_end) = (first_centre(low, row), last_centre(high, row).min(width));
        if from > last {
            return Ok(false);
        }
        // The last column passed, if it is occluded toward the next row.
        let mut wall_end = -1;
        while from <= last {
            let [x_occluders, y_occluders] = quarter.words(from, row);
            let mut occluders = (x_occluders | y_occluders) & lanes((last - from + 1) as usize);
            while occluders != 0 {
                self.is_occluded = true;
                // A wall along the row is one occluder, up to where its cells hide one another.
                let lane = occluders.trailing_zeros();
                let (first, wall) = (from + i64::from(lane), (occluders & y_occluders) >> lane);
                let more = (i64::from(wall.trailing_ones()) - 1).min(row - first).max(0);
                let (column, lane) = (first + more, lane + more as u32);
                let before = first - (wall & 1) as i64;
                let past =
                    select_unpredictable(x_occluders >> lane & 1 != 0, near, far).corner(column);
                let edge = match before {
                    ..0 => -1,
                    _ => quarter.edge(before, (row, far), before == wall_end).min(high),
                };
                if past > high {
                    self.report(quarter.run(row, run_start, column.min(run_end)))?;
                    (beam.low, beam.high) = (low, edge);
                    return Ok(low <= edge);
                }
                self.put_off(Beam { row: row + 1, low, high: edge })?;
                low = low.max(past);
                wall_end = if wall & 1 != 0 { column } else { -1 };
                // Far to the side, an occluder also hides cells of its own row.
                if first_centre(low, row) > run_start.max(column + 1) {
                    self.report(quarter.run(row, run_start, column.min(run_end)))?;
                    run_start = first_centre(low, row);
                }
                occluders &= !1 << lane;
            }
            from += LANES as i64;
        }
        beam.low = low;
        self.report(quarter.run(row, run_start, run_end)).map(|()| true)
    }

    #[inline(always)]
    fn put_off(&mut self, beam: Beam) -> Result<()> {
        if beam.low <= beam.high { self.waiting.try_push(beam) } else { Ok(()) }
    }

    #[inline(always)]
    fn report(&mut self, (run, has_cells): (Run, bool)) -> Result<()> {
        if self.found >= self.runs.len() {
            self.make_room()?;
        }
        self.runs[self.found] = run;
        self.found += usize::from(has_cells);
        Ok(())
    }

    #[cold]
    fn make_room(&mut self) -> Result<()> {
        resize(&mut self.runs, 2 * self.found + 64)
    }

    #[inline(always)]
    fn row(&mut self, row: i64) -> Result<Row> {
        if row as usize >= self.rows.len() {
            self.add_row(row)?;
        }
        Ok(self.rows[row as usize])
    }

    /// Beams skip no row, so the one that is missing is the next.
    #[cold]
    fn add_row(&mut self, row: i64) -> Result<()> {
        let [near, far] = [(row - 1).max(0), row].map(RowLine::past);
        self.rows.try_push(Row {
            half_width: self.shape.0.half_width(self.shape.1, row as u32),
            near,
            far,
        })
    }
}
