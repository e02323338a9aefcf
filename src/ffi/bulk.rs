//! The bulk forms of questions about one cell.

use super::grid::gw_grid;
use super::handles::Handle;
use super::navigator::gw_navigator;
use super::pointers::{out, slice, slice_mut};
use super::rooms::gw_room;
use super::status::{guard, gw_status};
use super::types::gw_cell;

/// Toward +x and +z (or +y). This and the next three follow the `GW_CONNECTS_` bits of the sides.
pub const GW_CONNECTS_NORTH_EAST: u32 = 16;
/// Toward -x and +z (or +y).
pub const GW_CONNECTS_NORTH_WEST: u32 = 32;
/// Toward -x and -z (or -y).
pub const GW_CONNECTS_SOUTH_WEST: u32 = 64;
/// Toward +x and -z (or -y).
pub const GW_CONNECTS_SOUTH_EAST: u32 = 128;

/// Writes the legal steps out of each of `count` cells, as `GW_CONNECTS_` bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_read_steps(
    navigator: gw_navigator,
    cells: *const gw_cell,
    count: usize,
    steps: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, steps) =
            unsafe { (slice("cells", cells, count)?, slice_mut("steps", steps, count)?) };
        Ok(navigator.get()?.read_steps(cells, steps)?)
    })
}

/// Moves each of `count` cells to the one that `gw_navigator_find_nearest_open` gives, and writes 1
/// to `found`. If there is a cell to move and none is open, it writes only 0 to `found`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_move_to_nearest_open(
    navigator: gw_navigator,
    cells: *mut gw_cell,
    count: usize,
    found: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, found) = unsafe { (slice_mut("cells", cells, count)?, out("found", found)?) };
        *found = navigator.get()?.move_to_nearest_open(cells)?.into();
        Ok(())
    })
}

/// Writes the id of the object on one layer of each of `count` cells, or `absent` where there is
/// none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_read_objects(
    grid: gw_grid,
    cells: *const gw_cell,
    count: usize,
    layer: u32,
    absent: i32,
    ids: *mut i32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, ids) =
            unsafe { (slice("cells", cells, count)?, slice_mut("ids", ids, count)?) };
        Ok(grid.get()?.read_objects(cells, layer, |place, id| ids[place] = id.unwrap_or(absent))?)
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
