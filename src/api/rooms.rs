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
        let rooms = self.world.rooms.get(&self.world)?;
        Ok(rooms.number_at(cell))
    }

    /// Writes [`Self::room_at`] for each cell.
    pub fn read_rooms(&self, cells: &[Cell], numbers: &mut [u32]) -> Result<()> {
        let rooms = self.world.rooms.get(&self.world)?;
        Selection::Cells(cells).on(rooms.following.plane)?.check_count(numbers.len())?;
        for (number, &cell) in numbers.iter_mut().zip(cells) {
            *number = rooms.number_at(cell);
        }
        Ok(())
    }

    /// All about the room at `cell` but its cells.
    pub fn describe_room(&self, cell: Cell) -> Result<Room> {
        let rooms = self.world.rooms.get(&self.world)?;
        rooms.room_at(cell)
    }

    /// The cells of the room at `cell`, row by row; none where there is no room.
    pub fn room_cells(&self, cell: Cell) -> Result<Vec<Cell>> {
        let rooms = self.world.rooms.get(&self.world)?;
        rooms.cells_at(cell)
    }
}
