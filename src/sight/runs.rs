//! Results kept as runs of cells, and written out in bulk.

use super::Occluders;
use super::bits::{LANES, lanes};
use crate::error::Result;
use crate::geometry::{Cell, CellWriter, Direction, Plane, Point, Rect};
use crate::memory::TryGrow;

/// Cells side by side in a row, from the point `x`, `y` toward +x.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Run {
    pub x: i32,
    pub y: i32,
    pub length: u32,
}

impl Run {
    /// Its first column and its last.
    pub fn columns(self) -> (i64, i64) {
        (self.x.into(), i64::from(self.x) + i64::from(self.length - 1))
    }

    pub fn rect(self) -> Rect {
        let min = Point::new(self.x, self.y);
        Rect { min, max: Point::new(min.x + (self.length - 1) as i32, min.y) }
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.length as i32).map(move |n| Point::new(self.x + n, self.y))
    }
}

/// Cells kept as runs.
#[derive(Debug, Default)]
pub(super) struct CellRuns {
    runs: Vec<Run>,
    count: usize,
    plane: Plane,
    /// The cell at the origin, on the level that results carry.
    corner: Cell,
}

impl CellRuns {
    pub fn reset(&mut self, plane: Plane, level: Cell) {
        self.runs.clear();
        (self.count, self.plane) = (0, plane);
        self.corner = self.plane.cell(Point::default(), level);
    }

    /// Adds the registered cells of runs that lie in the grid's bounds.
    pub fn add_registered(&mut self, occluders: &Occluders, runs: &[Run]) -> Result<()> {
        if !occluders.has_holes {
            self.runs.try_reserve(runs.len())?;
            self.runs.extend_from_slice(runs);
            self.count += runs.iter().map(|run| run.length).sum::<u32>() as usize;
            return Ok(());
        }
        for run in runs {
            for done in (0..run.length as usize).step_by(LANES) {
                let first = Point::new(run.x + done as i32, run.y);
                self.push_word(
                    first,
                    occluders.at(first).registered() & lanes(run.length as usize - done),
                )?;
            }
        }
        Ok(())
    }

    /// Adds a run of registered cells.
    #[inline]
    pub fn push(&mut self, run: Run) -> Result<()> {
        self.runs.try_push(run).map(|()| self.count += run.length as usize)
    }

    /// Adds the registered cell `n` points east of `first` for each bit n of `word`, whose top is 0.
    #[inline]
    pub fn push_word(&mut self, first: Point, mut word: u64) -> Result<()> {
        while word != 0 {
            // The carry clears the lowest run, and stops just past it.
            let (start, carried) = (word.trailing_zeros(), word + (word & word.wrapping_neg()));
            let length = carried.trailing_zeros() - start;
            self.push(Run { x: first.x.wrapping_add_unsigned(start), y: first.y, length })?;
            word &= carried;
        }
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.count
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        self.runs.iter().flat_map(|run| self.cells_of(run))
    }

    pub fn write(&self, cells: &mut [Cell]) {
        let cells = cells.split_at_mut(self.count.min(cells.len())).0;
        let mut writer = CellWriter::new(self.plane, self.corner, cells);
        for &Run { x, y, length } in &self.runs {
            writer.line(Point::new(x, y), Direction::East, length as usize);
        }
    }

    /// The runs as rectangles of points.
    pub fn strips(&self) -> impl Iterator<Item = Rect> {
        self.runs.iter().map(|run| run.rect())
    }

    fn cells_of(&self, run: &Run) -> impl Iterator<Item = Cell> {
        run.points().map(|point| self.plane.cell(point, self.corner))
    }
}
