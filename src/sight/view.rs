//! The field of view as cells.

use super::faces::Faces;
use super::runs::CellRuns;
use super::screens::FURTHEST;
use super::shadows::Caster;
use super::{Measure, Screens};
use crate::error::Result;
use crate::geometry::{Cell, Rect};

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
        screens: &Screens,
        viewer: Cell,
        shape: (Measure, u32),
    ) -> Result<()> {
        let site = screens.following.plane.point(viewer);
        self.cells.reset(screens.following.plane, viewer);
        if !screens.is_registered(site) {
            return Ok(());
        }
        let window = screens.window(Rect::at(site).grown_by(shape.1.min(FURTHEST)))?;
        self.caster.cast((screens, window), site, shape)?;
        if self.caster.is_screened {
            self.faces.complete((screens, window), &mut self.caster, site, &mut self.cells)
        } else {
            self.cells.add_registered(screens, self.caster.runs())
        }
    }
}
