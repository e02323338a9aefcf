//! Shadowcasting that is exact for lines between centres, and so symmetric.
//!
//! Each quarter of the view is swept by *beams*: closed ranges of slope, in columns for each row.
//! A beam moves out a row at a time, finds the screens in its part of the row with one read of
//! their bits, and is split by them. The centres that it covers in a row are one run of cells.

use super::Measure;
use super::bits::{Bits, LANES, lanes};
use super::runs::Run;
use super::screens::{Screens, own_screens};
use crate::error::Result;
use crate::geometry::{Direction, Point};
use crate::grid::{Grid, MAX_CELLS, MAX_SIDE};
use crate::memory::{TryGrow, resize};

/// Slopes are in fixed point, rounded down, and yet compare exactly. Their denominators are below
/// 2^16, so two that differ do so by at least 8 units.
const POINT: u32 = 35;
const ONE: i64 = 1 << POINT;
/// Enough to pass a slope and its rounding, and too little to reach another.
const HAIR: i64 = 2;
// The greatest product is of the first beam's slope and the last row, each counted in halves.
const _: () = assert!(MAX_SIDE <= 1 << 15 && 4 * MAX_CELLS as u64 <= 1 << (63 - POINT));

#[derive(Clone, Copy, Debug)]
struct Beam {
    row: i64,
    low: i64,
    high: i64,
}

/// Finds what is in view, and keeps its memory for the next time.
#[derive(Debug, Default)]
pub(super) struct Caster {
    /// Longer than `found`, so that a run can be written before it is known to have any cells.
    runs: Vec<Run>,
    found: usize,
    waiting: Vec<Beam>,
    shape: (Measure, u32),
    /// The half width of `shape` in each row that a beam has reached.
    widths: Vec<i64>,
}

impl Caster {
    /// The runs that `site` sees within a radius. No two overlap, and all lie in the grid's
    /// bounds, but they may hold unregistered cells.
    pub fn cast(
        &mut self,
        (grid, screens): (&Grid, &Screens),
        site: Point,
        shape: (Measure, u32),
    ) -> Result<&[Run]> {
        if shape != self.shape {
            self.shape = shape;
            self.widths.clear();
        }
        self.found = 0;
        self.waiting.clear();
        for y_side in [Direction::North, Direction::South] {
            self.sweep(&Quarter::<false>::new(grid, screens, site, y_side, shape.1))?;
            self.sweep(&Quarter::<true>::new(grid, screens, site, y_side, shape.1))?;
        }
        Ok(&self.runs[..self.found])
    }

    fn sweep<const WEST: bool>(&mut self, quarter: &Quarter<WEST>) -> Result<()> {
        self.leave_first_row(quarter)?;
        while let Some(beam) = self.waiting.pop() {
            self.follow(quarter, beam)?;
        }
        Ok(())
    }

    /// The viewer's own row, where slopes have no upper end and centres have no slope.
    fn leave_first_row<const WEST: bool>(&mut self, quarter: &Quarter<WEST>) -> Result<()> {
        let (line, mut last) = (quarter.line(0), self.width(0)?.min(quarter.columns));
        let (mut low, mut high) = (0, (2 * last + 1) * ONE);
        let mut next = Some(0);
        while let Some(column) = next {
            let [x_screen, y_screen] = quarter.screens(line, column);
            if y_screen {
                let edge = if column == 0 { -1 } else { quarter.edge(line, column - 1, 0) };
                self.put_off(Beam { row: 1, low, high: edge })?;
                low = corner(column, 0);
            }
            if x_screen {
                (last, high) = (column, quarter.edge(line, column, 0));
                break;
            }
            next = quarter.next_screen(line, column + 1, last);
        }
        self.put_off(Beam { row: 1, low, high })?;
        // The viewer's row and column each lie in two quarters, and are reported by one.
        self.report(quarter, 0, 0, if quarter.y_step > 0 { last } else { -1 })
    }

    /// Takes a beam outward until it ends. Parts that split off are left waiting.
    #[inline(always)]
    fn follow<const WEST: bool>(&mut self, quarter: &Quarter<WEST>, beam: Beam) -> Result<()> {
        let Beam { mut row, mut low, high } = beam;
        while row <= quarter.rows {
            let (line, width) = (quarter.line(row), self.width(row)?.min(quarter.columns));
            let mut from = column_at(low + 1, 2 * row - 1);
            if from > width {
                break;
            }
            let last = column_at(high + 1, 2 * row + 1).min(width);
            let last_centre = (((high + 1) * row) >> POINT).min(width);
            let first_centre = |low: i64| (low * row + ONE - 1) >> POINT;
            let mut run_start = first_centre(low);

            while let Some(column) = quarter.next_screen(line, from, last) {
                let [x_screen, y_screen] = quarter.screens(line, column);
                // With no gap before it, a screen's edge matters to no beam.
                let before = column - i64::from(y_screen);
                if (2 * before + 1) * ONE >= low * (2 * row + 1) {
                    let edge = quarter.edge(line, before, row).min(high);
                    self.put_off(Beam { row: row + 1, low, high: edge })?;
                }
                low = low.max(corner(column, row - i64::from(x_screen)));
                from = column + 1;
                if low > high {
                    return self.report(quarter, row, run_start, column.min(last_centre));
                }
                // Far to the side, a screen also hides cells of its own row.
                if first_centre(low) > from.max(run_start) {
                    self.report(quarter, row, run_start, column.min(last_centre))?;
                    run_start = first_centre(low);
                }
            }
            self.report(quarter, row, run_start, last_centre)?;
            row += 1;
        }
        Ok(())
    }

    #[inline(always)]
    fn put_off(&mut self, beam: Beam) -> Result<()> {
        if beam.low <= beam.high { self.waiting.try_push(beam) } else { Ok(()) }
    }

    /// Records the columns from `first` to `last`, if there are any.
    #[inline(always)]
    fn report<const WEST: bool>(
        &mut self,
        quarter: &Quarter<WEST>,
        row: i64,
        first: i64,
        last: i64,
    ) -> Result<()> {
        if self.found >= self.runs.len() {
            self.make_room()?;
        }
        let (centre, first) = (quarter.site, if WEST { first.max(1) } else { first });
        self.runs[self.found] = Run {
            x: (i64::from(centre.x) + if WEST { -last } else { first }) as u16,
            y: (i64::from(centre.y) + row * quarter.y_step.signum()) as u16,
            length: (last - first + 1) as u32,
        };
        self.found += usize::from(first <= last);
        Ok(())
    }

    #[cold]
    fn make_room(&mut self) -> Result<()> {
        resize(&mut self.runs, 2 * self.found + 64)
    }

    #[inline(always)]
    fn width(&mut self, row: i64) -> Result<i64> {
        self.widths.get(row as usize).copied().map_or_else(|| self.add_width(row), Ok)
    }

    /// Beams skip no row, so the one that is missing is the next.
    #[cold]
    fn add_width(&mut self, row: i64) -> Result<i64> {
        let width = self.shape.0.half_width(self.shape.1, row as u32);
        self.widths.try_push(width).map(|()| width)
    }
}

/// The slope through the far corner of a cell.
#[inline(always)]
fn corner(column: i64, row: i64) -> i64 {
    (((2 * column + 1) * ONE) as u64 / (2 * row + 1) as u64) as i64
}

/// The column that a slope is in, so many half rows out.
#[inline(always)]
fn column_at(slope: i64, half_rows: i64) -> i64 {
    ((slope as u64 * half_rows as u64 + ONE as u64) >> (POINT + 1)) as i64
}

/// The grid as one quarter of a view meets it: columns and rows count away from the viewer.
struct Quarter<'a, const WEST: bool> {
    x_screens: &'a Bits,
    y_screens: &'a Bits,
    own_screens: [bool; 2],
    site: Point,
    start: usize,
    y_step: i64,
    /// The last column in the grid's bounds, and the last row in both those and the radius.
    columns: i64,
    rows: i64,
}

impl<'a, const WEST: bool> Quarter<'a, WEST> {
    #[inline]
    fn new(grid: &Grid, screens: &'a Screens, site: Point, y_side: Direction, radius: u32) -> Self {
        let (frame, x_side) = (grid.frame(), if WEST { Direction::West } else { Direction::East });
        let (bounds, start) = (grid.sites(), frame.index(site));
        let last_row = if y_side == Direction::North { bounds.max.y } else { bounds.min.y };
        Self {
            x_screens: screens.side(x_side),
            y_screens: screens.side(y_side),
            own_screens: [x_side, y_side].map(|side| own_screens(grid, start).has(side)),
            site,
            start,
            y_step: frame.offset(y_side) as i64,
            columns: site.x.abs_diff(if WEST { bounds.min.x } else { bounds.max.x }).into(),
            rows: site.y.abs_diff(last_row).min(radius).into(),
        }
    }

    /// The index of a row's first cell.
    #[inline(always)]
    fn line(&self, row: i64) -> i64 {
        self.start as i64 + row * self.y_step
    }

    #[inline(always)]
    fn index(line: i64, column: i64) -> usize {
        (if WEST { line - column } else { line + column }) as usize
    }

    /// Whether a cell is screened toward the next column, and toward the next row.
    #[inline(always)]
    fn screens(&self, line: i64, column: i64) -> [bool; 2] {
        match Self::index(line, column) {
            index if index == self.start => self.own_screens,
            index => [self.x_screens.get(index), self.y_screens.get(index)],
        }
    }

    /// The last slope that passes short of a screen which starts at a cell's far corner. That is
    /// the corner's own, unless the other way round it is screened too.
    #[inline(always)]
    fn edge(&self, line: i64, column: i64, row: i64) -> i64 {
        let is_shut = self.screens(line, column)[1]
            | self.x_screens.get(Self::index(line + self.y_step, column));
        corner(column, row) - HAIR * i64::from(is_shut)
    }

    /// The first column from `from` to `last` with a screen.
    #[inline(always)]
    fn next_screen(&self, line: i64, mut from: i64, last: i64) -> Option<i64> {
        loop {
            let count = (last - from + 1).min(LANES as i64);
            let at = Self::index(line, if WEST { from + count - 1 } else { from });
            let word = (self.x_screens.word(at) | self.y_screens.word(at)) & lanes(count as usize);
            if word != 0 {
                let (lowest, highest) = (i64::from(word.trailing_zeros()), i64::from(word.ilog2()));
                return Some(from + if WEST { count - 1 - highest } else { lowest });
            }
            from += LANES as i64;
            if from > last {
                return None;
            }
        }
    }
}
