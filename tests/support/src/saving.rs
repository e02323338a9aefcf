//! Safe calls of the exports for snapshots and saves.

use anyhow::Result;
use gridwright::ffi::*;

use crate::Xy;
use crate::client::{Grid, c_cell, check};

/// Owns a snapshot.
#[derive(Debug)]
pub struct Snapshot(gw_snapshot);

impl Snapshot {
    /// Calls `gw_grid_create_from_snapshot`.
    pub fn open(&self) -> Result<Grid> {
        let mut grid = gw_grid::default();
        // SAFETY: the pointer is to a local.
        check(unsafe { gw_grid_create_from_snapshot(self.0, &mut grid) })?;
        Ok(Grid(grid))
    }
}

impl Drop for Snapshot {
    fn drop(&mut self) {
        gw_snapshot_destroy(self.0);
    }
}

impl Grid {
    /// Calls `gw_snapshot_create`.
    pub fn snapshot(&self) -> Result<Snapshot> {
        let mut snapshot = gw_snapshot::default();
        // SAFETY: the pointer is to a local.
        check(unsafe { gw_snapshot_create(self.0, &mut snapshot) })?;
        Ok(Snapshot(snapshot))
    }

    /// Calls `gw_grid_restore`.
    pub fn restore(&self, snapshot: &Snapshot) -> Result<()> {
        check(gw_grid_restore(self.0, snapshot.0))
    }

    /// Calls `gw_grid_save_box` with no room, and takes the result.
    pub fn save(&self, corner: Xy, size: Xy) -> Result<Vec<u8>> {
        let (bounds, mut length) = (gw_box { position: c_cell(corner), size: c_cell(size) }, 0);
        // SAFETY: the pointers are to locals, and the buffer is empty.
        match unsafe { gw_grid_save_box(self.0, &bounds, std::ptr::null_mut(), 0, &mut length) } {
            GW_ERROR_BUFFER_TOO_SMALL => {}
            status => check(status)?,
        }
        let mut bytes = vec![0_u8; length as usize];
        // SAFETY: the size is the buffer's.
        check(unsafe { gw_result_take(bytes.as_mut_ptr().cast(), bytes.len()) })?;
        Ok(bytes)
    }

    /// Calls `gw_grid_create_from_save`.
    pub fn from_save(bytes: &[u8]) -> Result<Self> {
        let mut grid = gw_grid::default();
        // SAFETY: the pointers are to a slice with its length, and to a local.
        check(unsafe { gw_grid_create_from_save(bytes.as_ptr(), bytes.len(), &mut grid) })?;
        Ok(Self(grid))
    }

    /// Calls `gw_grid_paste`.
    pub fn paste(&self, bytes: &[u8]) -> Result<()> {
        // SAFETY: the pointer is to a slice with its length.
        check(unsafe { gw_grid_paste(self.0, bytes.as_ptr(), bytes.len()) })
    }
}
