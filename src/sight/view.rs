//! The field of view as cells.

use super::Vicinity;
use super::faces::Faces;
use super::occluders::FURTHEST;
use super::runs::CellRuns;
use super::shadows::Caster;
use super::{Measure, Occluders};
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
        occluders: &Occluders,
        viewer: Cell,
        shape: (Measure, u32),
    ) -> Result<()> {
        let point = occluders.following.plane.point(viewer);
        self.cells.reset(occluders.following.plane, viewer);
        if !occluders.is_registered(point) {
            return Ok(());
        }
        let window = occluders.window(Rect::at(point).grown_by(shape.1.min(FURTHEST)))?;
        let vicinity = &Vicinity::new(occluders, window);
        self.caster.cast(vicinity, point, shape)?;
        if self.caster.is_occluded {
            self.faces.complete(vicinity, &mut self.caster, point, &mut self.cells)
        } else {
            self.cells.add_registered(occluders, self.caster.runs())
        }
    }
}
