//! A grid's questions about rooms.

use super::NavGrid;
use crate::building::Room;
use crate::error::Result;
use crate::geometry::Cell;
use crate::grid::Selection;

impl NavGrid {
    /// A number above 0 that two cells share exactly when they are in one room, and 0 for a cell
    /// that is tall or unregistered. Any edit may change the numbers.
    pub fn room_at(&self, cell: Cell) -> Result<u32> {
        let world = self.shared.read_rooms()?;
        Ok(world.rooms.number_at(world.grid.plane().point(cell)))
    }

    /// Writes [`Self::room_at`] for each cell.
    pub fn read_rooms(&self, cells: &[Cell], numbers: &mut [u32]) -> Result<()> {
        let world = self.shared.read_rooms()?;
        let plane = world.grid.plane();
        Selection::Cells(cells).on(plane)?.check_count(numbers.len())?;
        for (number, &cell) in numbers.iter_mut().zip(cells) {
            *number = world.rooms.number_at(plane.point(cell));
        }
        Ok(())
    }

    /// All about the room at `cell` but its cells.
    pub fn describe_room(&self, cell: Cell) -> Result<Room> {
        let world = self.shared.read_rooms()?;
        world.rooms.room_at(&world.grid, cell)
    }

    /// The cells of the room at `cell`, row by row; none where there is no room.
    pub fn room_cells(&self, cell: Cell) -> Result<Vec<Cell>> {
        let world = self.shared.read_rooms()?;
        world.rooms.cells_at(&world.grid, cell)
    }
}
