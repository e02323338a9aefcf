//! Results kept as runs of cells, and written out in bulk.

use wide::i32x4;

use super::Screens;
use crate::bits::Bits;
use crate::error::Result;
use crate::geometry::{Cell, Plane, Point, Rect};
use crate::grid::Grid;
use crate::memory::TryGrow;

/// Cells side by side in a row, from the site `x`, `y` toward +x.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Run {
    pub x: u16,
    pub y: u16,
    pub length: u32,
}

impl Run {
    /// Its first column and its last.
    pub fn columns(self) -> (i64, i64) {
        (self.x.into(), i64::from(self.x) + i64::from(self.length - 1))
    }

    pub fn rect(self) -> Rect {
        let min = Point::new(self.x.into(), self.y.into());
        Rect { min, max: Point::new(min.x + (self.length - 1) as i32, min.y) }
    }

    pub fn sites(self) -> impl Iterator<Item = Point> {
        (0..self.length as i32).map(move |n| Point::new(i32::from(self.x) + n, self.y.into()))
    }

    /// The parts of this run whose bits are set, where its first cell has the bit `start`.
    pub fn parts(self, bits: &Bits, start: usize) -> impl Iterator<Item = Self> {
        bits.runs(start..start + self.length as usize).map(move |part| Self {
            x: self.x + (part.start - start) as u16,
            y: self.y,
            length: part.len() as u32,
        })
    }
}

/// Cells kept as runs.
#[derive(Debug, Default)]
pub(super) struct CellRuns {
    runs: Vec<Run>,
    count: usize,
    plane: Plane,
    /// The cell at the site (1, 1), on the level that results carry.
    corner: Cell,
}

impl CellRuns {
    pub fn reset(&mut self, grid: &Grid, level: Cell) {
        self.runs.clear();
        (self.count, self.plane) = (0, grid.plane());
        self.corner = self.plane.cell(grid.frame().rect().min, level);
    }

    /// Adds the registered cells of runs that lie in the grid's bounds.
    pub fn add_registered(
        &mut self,
        (grid, screens): (&Grid, &Screens),
        runs: &[Run],
    ) -> Result<()> {
        let kept = self.runs.len();
        if grid.has_holes() {
            for run in runs {
                let start = grid.frame().index(Point::new(run.x.into(), run.y.into()));
                run.parts(&screens.registered, start)
                    .try_for_each(|part| self.runs.try_push(part))?;
            }
        } else {
            self.runs.try_reserve(runs.len())?;
            self.runs.extend_from_slice(runs);
        }
        self.count += self.runs[kept..].iter().map(|run| run.length).sum::<u32>() as usize;
        Ok(())
    }

    /// Adds a run of registered cells.
    #[inline]
    pub fn push(&mut self, run: Run) -> Result<()> {
        self.runs.try_push(run).map(|()| self.count += run.length as usize)
    }

    /// Adds the registered cell `n` sites east of `first` for each bit n of `word`, whose top is 0.
    #[inline]
    pub fn push_word(&mut self, first: Point, mut word: u64) -> Result<()> {
        while word != 0 {
            // The carry clears the lowest run, and stops just past it.
            let (start, carried) = (word.trailing_zeros(), word + (word & word.wrapping_neg()));
            let length = carried.trailing_zeros() - start;
            self.push(Run { x: (first.x as u32 + start) as u16, y: first.y as u16, length })?;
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

    pub fn write(&self, mut cells: &mut [Cell]) {
        const BLOCK: usize = 4;
        cells = cells.split_at_mut(self.count.min(cells.len())).0;
        // Four cells are three vectors, in which these lanes hold x.
        let xs = [[-1, 0, 0, -1], [0, 0, -1, 0], [0, -1, 0, 0]].map(i32x4::from_array);
        let ramp = [[0, 0, 0, 1], [0, 0, 2, 0], [0, 3, 0, 0]].map(i32x4::from_array);
        let vectors = |cell: Cell| bytemuck::must_cast::<_, [i32x4; 3]>([cell; BLOCK]);
        let corner = vectors(self.corner);
        let ys = vectors(self.plane.cell(Point::new(0, -1), Cell::default()));

        for run in &self.runs {
            let length = run.length as usize;
            // Rounding up makes the loop predictable. The next run overwrites the excess.
            if let Some(room) = cells.get_mut(..length.next_multiple_of(2 * BLOCK)) {
                let [x, y] = [run.x, run.y].map(|site| i32x4::splat(i32::from(site) - 1));
                let mut block: [i32x4; 3] =
                    std::array::from_fn(|n| corner[n] + ramp[n] + (x & xs[n]) + (y & ys[n]));
                for slots in room.as_chunks_mut::<BLOCK>().0 {
                    *slots = bytemuck::must_cast(block);
                    block = std::array::from_fn(|n| block[n] + (i32x4::splat(4) & xs[n]));
                }
            } else {
                cells.iter_mut().zip(self.cells_of(run)).for_each(|(slot, cell)| *slot = cell);
            }
            cells = cells.split_at_mut(length.min(cells.len())).1;
        }
    }

    /// The runs as rectangles of points.
    pub fn strips(&self) -> impl Iterator<Item = Rect> {
        self.runs.iter().map(|run| self.strip(run))
    }

    fn strip(&self, run: &Run) -> Rect {
        let corner = self.plane.point(self.corner);
        let min = Point::new(corner.x + (i32::from(run.x) - 1), corner.y + (i32::from(run.y) - 1));
        Rect { min, max: Point::new(min.x + (run.length - 1) as i32, min.y) }
    }

    fn cells_of(&self, run: &Run) -> impl Iterator<Item = Cell> {
        let Point { x, y } = self.strip(run).min;
        (0..run.length as i32).map(move |n| self.plane.cell(Point::new(x + n, y), self.corner))
    }
}
