//! Snapshots and saves, and taking boxes out of a grid.

use bytemuck::{Pod, Zeroable};

use super::grid::gw_grid;
use super::handles::{Handle, handle};
use super::pointers::{out, read, slice, slice_mut};
use super::results::deliver_list;
use super::status::{guard, gw_status};
use super::types::gw_box;
use crate::{GridSnapshot, NavGrid};

/// All that a grid held at one moment. It shares what has not been written since, and may outlive
/// its grid. Any number of threads may use one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_snapshot {
    /// Opaque; 0 is null.
    pub id: u64,
}

handle!(gw_snapshot, GridSnapshot, "snapshot");

/// The most cells along one axis of a saved object that is not wholly on the saved cells.
pub const GW_MAX_OVERHANG: u32 = 64;
const _: () = assert!(GW_MAX_OVERHANG == crate::MAX_OVERHANG);

/// Takes a snapshot, in constant time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_snapshot_create(
    grid: gw_grid,
    snapshot: *mut gw_snapshot,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let snapshot = unsafe { out("snapshot", snapshot) }?;
        *snapshot = gw_snapshot::create(grid.get()?.snapshot()?)?;
        Ok(())
    })
}

/// Destroys a snapshot. Grids that were restored or created from it keep their content.
#[unsafe(no_mangle)]
pub extern "C" fn gw_snapshot_destroy(snapshot: gw_snapshot) -> gw_status {
    guard(|| snapshot.destroy())
}

/// Gives a grid the content of a snapshot of any grid on its plane, as one edit that costs what
/// differs. Navigators follow, and the snapshot can be used again.
#[unsafe(no_mangle)]
pub extern "C" fn gw_grid_restore(grid: gw_grid, snapshot: gw_snapshot) -> gw_status {
    guard(|| Ok(grid.get()?.restore(&*snapshot.get()?)?))
}

/// Creates a grid of its own with the content of a snapshot, in constant time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_create_from_snapshot(
    snapshot: gw_snapshot,
    grid: *mut gw_grid,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let grid = unsafe { out("grid", grid) }?;
        *grid = gw_grid::create(NavGrid::from_snapshot(&*snapshot.get()?))?;
        Ok(())
    })
}

/// Writes all of a grid's content, as `gw_grid_save_box` does for the least box around its cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_save(
    grid: gw_grid,
    bytes: *mut u8,
    capacity: usize,
    length: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (bytes, length) =
            unsafe { (slice_mut("bytes", bytes, capacity)?, out("length", length)?) };
        deliver_list(&grid.get()?.save()?, bytes, length)
    })
}

/// Writes the cells of a box, the walls beside them, and the objects whose first cell, row by row,
/// is one of them. Equal content gives equal bytes on every platform.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_save_box(
    grid: gw_grid,
    bounds: *const gw_box,
    bytes: *mut u8,
    capacity: usize,
    length: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (bounds, bytes, length) = unsafe {
            (read("bounds", bounds)?, slice_mut("bytes", bytes, capacity)?, out("length", length)?)
        };
        deliver_list(&grid.get()?.save_box(bounds)?, bytes, length)
    })
}

/// Creates a grid with the content of a save of `count` bytes, on the plane that was saved. A cut,
/// corrupt, foreign or newer save is an invalid argument.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_create_from_save(
    bytes: *const u8,
    count: usize,
    grid: *mut gw_grid,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (bytes, grid) = unsafe { (slice("bytes", bytes, count)?, out("grid", grid)?) };
        *grid = gw_grid::create(NavGrid::from_save(bytes)?)?;
        Ok(())
    })
}

/// Replaces the box that was saved, as one edit. It is refused if an object of the save has an id
/// that stays in use, or if an object meets another or a wall across the edge of the box.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_paste(grid: gw_grid, bytes: *const u8, count: usize) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let bytes = unsafe { slice("bytes", bytes, count) }?;
        Ok(grid.get()?.paste(bytes)?)
    })
}

/// Unregisters a box, and removes the objects that `gw_grid_save_box` would save. Others stay, and
/// cover their cells again when those come back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_unregister_with_objects(
    grid: gw_grid,
    bounds: *const gw_box,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let bounds = unsafe { read("bounds", bounds) }?;
        Ok(grid.get()?.unregister_with_objects(bounds)?)
    })
}
