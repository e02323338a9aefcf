//! What a grid's walls and like cells join up into: piece shapes and flood fills.

use super::NavGrid;
use crate::building::{Joining, PieceShape, cell_shape, flood_fill, wall_shapes};
use crate::error::Result;
use crate::geometry::Cell;

impl NavGrid {
    /// Tells `report` the shape that walls of any kind make at each grid corner, with the corner's
    /// place in `corners`. It must not use this grid.
    pub fn wall_shapes(
        &self,
        corners: &[Cell],
        report: impl FnMut(usize, PieceShape),
    ) -> Result<()> {
        self.world.read(corners.len() as u64, |grid| wall_shapes(grid, corners, report))
    }

    /// Tells `report` the shape that each cell makes with the neighbours joined to it, with the
    /// cell's place in `cells`. It must not use this grid.
    pub fn cell_shapes(
        &self,
        cells: &[Cell],
        joining: Joining,
        mut report: impl FnMut(usize, PieceShape),
    ) -> Result<()> {
        self.world.read(cells.len() as u64, |grid| {
            cells
                .iter()
                .zip(0..)
                .for_each(|(&cell, place)| report(place, cell_shape(grid, cell, joining)));
            Ok(())
        })
    }

    /// Replaces the contents of `cells` with all that are joined to `start`, fewest moves away
    /// first, and lie a multiple of `step` from it along both axes. An unregistered start gives none.
    pub fn flood_fill(
        &self,
        start: Cell,
        joining: Joining,
        step: u32,
        cells: &mut Vec<Cell>,
    ) -> Result<()> {
        let (grid, pool) = (&self.world.pin()?, &self.world.scratch);
        pool.lend(|scratch| flood_fill(grid, start, joining, step, &mut scratch.search, cells))
    }
}
