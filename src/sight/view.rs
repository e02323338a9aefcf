//! The field of view as cells.

use super::faces::Faces;
use super::runs::CellRuns;
use super::shadows::Caster;
use super::{Measure, Screens};
use crate::error::Result;
use crate::geometry::Cell;
use crate::grid::Grid;

/// The cells that one cell sees. It is a snapshot, and reusing one saves allocation.
#[derive(Debug, Default)]
pub struct FieldOfView {
    caster: Caster,
    faces: Faces,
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
        self.caster.cast((grid, screens), site, shape)?;
        if self.caster.is_screened {
            self.faces.complete((grid, screens), &mut self.caster, (site, shape.1), &mut self.cells)
        } else {
            self.cells.add_registered((grid, screens), self.caster.runs())
        }
    }
}
