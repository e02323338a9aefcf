//! Rooms: areas bounded by walls of any kind and by tall blocked cells.

use bytemuck::{Pod, Zeroable};

use super::grid::gw_grid;
use super::handles::Handle;
use super::pointers::{out, read, slice, slice_mut};
use super::results::deliver;
use super::status::{guard, gw_status};
use super::types::{gw_box, gw_cell};
use crate::Room;

/// An area bounded by walls of any kind and by tall blocked cells. All zero where there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_room {
    /// As `gw_grid_read_rooms` gives it.
    pub number: u32,
    /// How many cells it has.
    pub area: u32,
    /// 1 if it meets an unregistered cell with no wall between, and otherwise 0.
    pub outdoors: u32,
    /// The least box around its cells, one cell thick.
    pub bounds: gw_box,
}

impl From<Room> for gw_room {
    fn from(Room { number, area, is_outdoors, bounds }: Room) -> Self {
        Self { number, area, outdoors: is_outdoors.into(), bounds: bytemuck::must_cast(bounds) }
    }
}

/// Writes the room of each of `count` cells: a number above 0 that two cells share exactly when
/// they are in one room, and 0 for a cell that is tall or unregistered. Any edit may change the
/// numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_read_rooms(
    grid: gw_grid,
    cells: *const gw_cell,
    count: usize,
    rooms: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, rooms) =
            unsafe { (slice("cells", cells, count)?, slice_mut("rooms", rooms, count)?) };
        Ok(grid.get()?.read_rooms(cells, rooms)?)
    })
}

/// Writes all about the room at `cell` but its cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_describe_room(
    grid: gw_grid,
    cell: *const gw_cell,
    room: *mut gw_room,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cell, room) = unsafe { (read("cell", cell)?, out("room", room)?) };
        *room = grid.get()?.describe_room(cell)?.into();
        Ok(())
    })
}

/// Writes the cells of the room at `cell`, row by row, and their number: 0 where there is no room.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_room_cells(
    grid: gw_grid,
    cell: *const gw_cell,
    cells: *mut gw_cell,
    capacity: usize,
    length: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cell, cells, length) = unsafe {
            (read("cell", cell)?, slice_mut("cells", cells, capacity)?, out("length", length)?)
        };
        let found = grid.get()?.room_cells(cell)?;
        *length = found.len() as u32;
        deliver(cells, found.len(), |cells| cells.copy_from_slice(&found))
    })
}

/// As `gw_grid_describe_room`, for each of `count` cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_describe_rooms(
    grid: gw_grid,
    cells: *const gw_cell,
    count: usize,
    rooms: *mut gw_room,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, rooms): (_, &mut [gw_room]) =
            unsafe { (slice("cells", cells, count)?, slice_mut("rooms", rooms, count)?) };
        Ok(grid.get()?.describe_rooms(cells, |place, room| rooms[place] = room.into())?)
    })
}
