//! Placing objects on a grid, and asking what is where.

use super::NavGrid;
use crate::building::footprints;
use crate::error::{Error, Misfit, Result};
use crate::geometry::Cell;
use crate::grid::Placement;
use crate::memory::collected;

impl NavGrid {
    /// What is wrong with each placement of a batch. Those that fit can be placed together.
    ///
    /// A bad layer or yaw, an empty footprint and an id that is in use are errors.
    pub fn check_placements(&self, placements: &[Placement]) -> Result<Vec<Option<Misfit>>> {
        footprints::check(&*self.world.pin()?, placements)
    }

    /// As [`Self::check_placements`], and places the whole batch if all of it fits.
    pub fn try_place(&self, placements: &[Placement]) -> Result<Vec<Option<Misfit>>> {
        self.world.edit(|grid| footprints::try_place(grid, placements))
    }

    /// Places the whole batch, or refuses it for the first object that does not fit.
    pub fn place(&self, placements: &[Placement]) -> Result<()> {
        let mut checks = self.try_place(placements)?.into_iter().zip(placements);
        checks.try_for_each(|(misfit, &Placement { id, .. })| {
            misfit.map_or(Ok(()), |misfit| Err(Error::DoesNotFit { id, misfit }))
        })
    }

    /// Removes objects, and tells how many there were. A cell that no other object blocks
    /// returns to its own state.
    pub fn remove_objects(&self, ids: &[i32]) -> Result<usize> {
        self.world.edit(|grid| grid.remove_objects(ids))
    }

    /// The object on one layer of a cell.
    pub fn object_at(&self, cell: Cell, layer: u32) -> Result<Option<i32>> {
        let mut found = None;
        self.read_objects(&[cell], layer, |_, id| found = id).map(|()| found)
    }

    /// The objects on a cell, from the lowest layer up.
    pub fn objects_at(&self, cell: Cell) -> Result<Vec<i32>> {
        self.world.read(1, |grid| collected(grid.objects_at(grid.plane().point(cell))))
    }

    /// The id of every object, from least to greatest.
    pub fn object_ids(&self) -> Result<Vec<i32>> {
        self.world.pin()?.object_ids()
    }

    /// Shows `read` every placement as it was given, in order of id, all from one state of the
    /// grid.
    pub fn read_placements<T>(&self, read: impl FnOnce(&[Placement]) -> T) -> Result<T> {
        let grid = self.world.pin()?;
        Ok(read(&collected(grid.object_ids()?.into_iter().filter_map(|id| grid.placement(id)))?))
    }

    /// Shows `read` an object's placement as it was given, if there is one with this id. It must
    /// not use this grid.
    pub fn read_placement<T>(
        &self,
        id: i32,
        read: impl FnOnce(Placement) -> T,
    ) -> Result<Option<T>> {
        self.world.read(1, |grid| Ok(grid.placement(id).map(read)))
    }
}
