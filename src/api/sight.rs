//! A grid's questions about sight.

use super::NavGrid;
use crate::error::{Error, Result};
use crate::geometry::{Cell, Rect};
use crate::grid::Selection;
use crate::sight::{FieldOfView, Measure, Vicinity};

impl NavGrid {
    /// Whether two cells see each other, which is the same both ways. Sight crosses unregistered
    /// cells, but they neither see nor are seen. It goes less than [`MAX_SIDE`](crate::grid::MAX_SIDE) along each axis.
    pub fn has_line_of_sight(&self, from: Cell, to: Cell) -> Result<bool> {
        let mut seen = [0];
        self.lines_of_sight(&[from], &[to], &mut seen)?;
        Ok(seen == [1])
    }

    /// Writes 1 for each target that is seen and 0 for the rest. There is either one viewer for
    /// them all, or one for each.
    pub fn lines_of_sight(
        &self,
        viewers: &[Cell],
        targets: &[Cell],
        seen: &mut [u8],
    ) -> Result<()> {
        let occluders = self.world.occluders.get(&self.world)?;
        let plane = occluders.following.plane;
        Selection::Cells(targets).on(plane)?.check_count(seen.len())?;
        if viewers.len() != 1 && viewers.len() != targets.len() {
            return Err(Error::Invalid("pass one viewer, or one for each target"));
        }
        let ends = viewers.iter().chain(targets).map(|&cell| Rect::at(plane.point(cell)));
        let vicinity = Vicinity::new(&occluders, ends.fold(Rect::EMPTY, Rect::union));
        for ((seen, &to), &from) in seen.iter_mut().zip(targets).zip(viewers.iter().cycle()) {
            *seen = vicinity.sees(plane.point(from), plane.point(to)).into();
        }
        Ok(())
    }

    /// Fills `view` with the cells within `radius` to which `viewer` has line of sight, and those
    /// that stop sight and show a face to a clear one of them, with the corners between such faces.
    pub fn find_field_of_view(
        &self,
        viewer: Cell,
        radius: u32,
        measure: Measure,
        view: &mut FieldOfView,
    ) -> Result<()> {
        let occluders = self.world.occluders.get(&self.world)?;
        view.find(&occluders, viewer, (measure, radius))
    }
}
