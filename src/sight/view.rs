//! The field of view as cells.

use wide::i32x4;

use super::shadows::{Caster, Run};
use super::{Measure, Screens};
use crate::error::Result;
use crate::geometry::{Cell, Plane, Point};
use crate::grid::Grid;
use crate::memory::TryGrow;

/// The cells that one cell sees. It is a snapshot, and reusing one saves allocation.
#[derive(Debug, Default)]
pub struct FieldOfView {
    caster: Caster,
    cells: CellRuns,
}

impl FieldOfView {
    /// The number of cells in view.
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Whether nothing is in view, as from an unregistered cell.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The cells in view, each once, starting with the viewer's.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter()
    }

    /// Writes the cells in the order of [`Self::iter`], as far as `cells` has room.
    pub fn write(&self, cells: &mut [Cell]) {
        self.cells.write(cells);
    }

    pub(crate) fn find(
        &mut self,
        (grid, screens): (&Grid, &Screens),
        viewer: Cell,
        shape: (Measure, u32),
    ) -> Result<()> {
        self.cells.reset(grid, viewer);
        let Some(site) = screens.site(grid, grid.plane().point(viewer)) else { return Ok(()) };
        self.cells.add_registered((grid, screens), self.caster.cast((grid, screens), site, shape)?)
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
            for &Run { x, y, length } in runs {
                let start = grid.frame().index(Point::new(x.into(), y.into()));
                for part in screens.registered.runs(start..start + length as usize) {
                    let x = x + (part.start - start) as u16;
                    self.runs.try_push(Run { x, y, length: part.len() as u32 })?;
                }
            }
        } else {
            self.runs.try_reserve(runs.len())?;
            self.runs.extend_from_slice(runs);
        }
        self.count += self.runs[kept..].iter().map(|run| run.length).sum::<u32>() as usize;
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
            // Whole blocks spare a branch for each cell. The next run overwrites the excess.
            if let Some(room) = cells.get_mut(..length.next_multiple_of(BLOCK)) {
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

    fn cells_of(&self, run: &Run) -> impl Iterator<Item = Cell> {
        let corner = self.plane.point(self.corner);
        let (x, y) = (corner.x + (i32::from(run.x) - 1), corner.y + (i32::from(run.y) - 1));
        (0..run.length as i32).map(move |n| self.plane.cell(Point::new(x + n, y), self.corner))
    }
}
