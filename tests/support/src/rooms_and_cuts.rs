//! Safe calls of the exports for rooms, cut cells and ways out.

use std::ptr::null_mut;

use anyhow::Result;
use gridwright::ffi::*;

use crate::Xy;
use crate::client::{Grid, Walker, c_cell, c_cells, c_edges, check};

impl Grid {
    /// Whether a cell is marked low.
    pub fn is_low(&self, at: Xy) -> Result<bool> {
        let mut low = 0;
        // SAFETY: the pointers are to locals.
        check(unsafe { gw_grid_read_cells(self.0, &c_cell(at), 1, GW_PROPERTY_LOW, &mut low) })?;
        Ok(low == 1)
    }

    /// Calls `gw_grid_read_rooms`.
    pub fn rooms(&self, cells: &[Xy]) -> Result<Vec<u32>> {
        let (cells, mut rooms) = (c_cells(cells), vec![0; cells.len()]);
        // SAFETY: both buffers have the length given.
        check(unsafe {
            gw_grid_read_rooms(self.0, cells.as_ptr(), cells.len(), rooms.as_mut_ptr())
        })?;
        Ok(rooms)
    }

    /// Calls `gw_grid_describe_room`.
    pub fn room(&self, at: Xy) -> Result<gw_room> {
        let mut room = gw_room::default();
        // SAFETY: the pointers are to locals.
        check(unsafe { gw_grid_describe_room(self.0, &c_cell(at), &mut room) })?;
        Ok(room)
    }

    /// Calls `gw_grid_room_cells`.
    pub fn room_cells(&self, at: Xy) -> Result<Vec<Xy>> {
        let mut length = 0;
        // SAFETY: the pointers are to locals, and an empty buffer may be null.
        let status = unsafe { gw_grid_room_cells(self.0, &c_cell(at), null_mut(), 0, &mut length) };
        take_cells(status, length as usize)
    }
}

impl Walker {
    /// Calls `gw_navigator_find_way_out`.
    pub fn way_out(&self, at: Xy) -> Result<Option<Xy>> {
        let (mut open, mut found) = (gw_cell::default(), 0);
        // SAFETY: the pointers are to locals.
        check(unsafe {
            gw_navigator_find_way_out(self.handle, &c_cell(at), &mut open, &mut found)
        })?;
        Ok((found == 1).then_some((open.x, open.z)))
    }

    /// Calls `gw_navigator_find_cut_cells`, and gives the cells and the number of stranded starts.
    pub fn cut_cells(&self, starts: &[Xy], goal: Xy) -> Result<(Vec<Xy>, usize)> {
        let (starts, goal, mut result) = (c_cells(starts), c_cell(goal), gw_cut_result::default());
        // SAFETY: the pointers are to locals and to a buffer with its length.
        let status = unsafe {
            gw_navigator_find_cut_cells(
                self.handle,
                starts.as_ptr(),
                starts.len(),
                &goal,
                null_mut(),
                0,
                &mut result,
            )
        };
        Ok((take_cells(status, result.length as usize)?, result.stranded as usize))
    }

    /// Calls `gw_navigator_would_cut`.
    pub fn would_cut(
        &self,
        starts: &[Xy],
        goal: Xy,
        cells: &[Xy],
        edges: &[(Xy, Xy)],
    ) -> Result<bool> {
        let (starts, cells, edges, mut cuts) = (c_cells(starts), c_cells(cells), c_edges(edges), 0);
        // SAFETY: the pointers are to locals and to buffers with their lengths.
        check(unsafe {
            gw_navigator_would_cut(
                self.handle,
                starts.as_ptr(),
                starts.len(),
                &c_cell(goal),
                cells.as_ptr(),
                cells.len(),
                edges.as_ptr(),
                edges.len(),
                &mut cuts,
            )
        })?;
        Ok(cuts == 1)
    }
}

/// The cells of a call that was given no buffer.
fn take_cells(mut status: gw_status, length: usize) -> Result<Vec<Xy>> {
    let mut cells = vec![gw_cell::default(); length];
    if status == GW_ERROR_BUFFER_TOO_SMALL {
        // SAFETY: the size is the buffer's.
        status = unsafe { gw_result_take(cells.as_mut_ptr().cast(), size_of_val(&cells[..])) };
    }
    check(status).map(|()| cells.iter().map(|cell| (cell.x, cell.z)).collect())
}
