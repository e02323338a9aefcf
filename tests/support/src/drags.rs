//! Safe calls of the exports for wall runs, piece shapes and selections, on the XZ plane.

use anyhow::Result;
use gridwright::ffi::*;

use crate::Xy;
use crate::client::{Grid, c_cell, c_cells, check};

/// Options with the given style and flags.
pub fn run_options(style: gw_run_style, flags: u32) -> gw_run_options {
    gw_run_options { size: size_of::<gw_run_options>() as u32, flags, style }
}

/// Calls `gw_select`, and gives the part of `room` that it wrote.
pub fn select(
    drag: gw_drag,
    [from, to]: [Xy; 2],
    step: u32,
    room: &mut [gw_cell],
) -> Result<&[gw_cell]> {
    let (from, to, mut length) = (c_cell(from), c_cell(to), 0);
    // SAFETY: the pointers are to locals and to a slice with its length.
    check(unsafe {
        gw_select(GW_PLANE_XZ, drag, &from, &to, step, room.as_mut_ptr(), room.len(), &mut length)
    })?;
    Ok(&room[..length as usize])
}

fn shapes_of(
    cells: &[Xy],
    call: impl FnOnce(*const gw_cell, usize, *mut gw_piece_shape) -> gw_status,
) -> Result<Vec<gw_piece_shape>> {
    let (cells, mut shapes) = (c_cells(cells), vec![gw_piece_shape::default(); cells.len()]);
    check(call(cells.as_ptr(), cells.len(), shapes.as_mut_ptr()))?;
    Ok(shapes)
}

/// Calls `gw_shapes_among`.
pub fn shapes_among(cells: &[Xy]) -> Result<Vec<gw_piece_shape>> {
    // SAFETY: both buffers have the length given.
    shapes_of(cells, |cells, count, out| unsafe { gw_shapes_among(GW_PLANE_XZ, cells, count, out) })
}

impl Grid {
    /// Calls `gw_grid_set_wall_run`, or with no `wall`, `gw_grid_check_wall_run`.
    pub fn wall_run<'a>(
        &self,
        [from, to]: [Xy; 2],
        options: &gw_run_options,
        wall: Option<gw_wall>,
        room: &'a mut [gw_wall_piece],
    ) -> Result<(gw_run_outcome, &'a [gw_wall_piece])> {
        let (from, to, mut result) = (&c_cell(from), &c_cell(to), gw_run_result::default());
        let (pieces, capacity, out) = (room.as_mut_ptr(), room.len(), &mut result);
        // SAFETY: the pointers are to locals and to a slice with its length.
        check(unsafe {
            match wall {
                None => gw_grid_check_wall_run(self.0, from, to, options, pieces, capacity, out),
                Some(wall) => {
                    gw_grid_set_wall_run(self.0, from, to, options, wall, pieces, capacity, out)
                }
            }
        })?;
        Ok((result.outcome, &room[..result.length as usize]))
    }

    /// Calls `gw_grid_read_wall_shapes`.
    pub fn wall_shapes(&self, corners: &[Xy]) -> Result<Vec<gw_piece_shape>> {
        // SAFETY: both buffers have the length given.
        shapes_of(corners, |at, count, out| unsafe {
            gw_grid_read_wall_shapes(self.0, at, count, out)
        })
    }

    /// Calls `gw_grid_read_cell_shapes`.
    pub fn cell_shapes(&self, cells: &[Xy], joining: gw_joining) -> Result<Vec<gw_piece_shape>> {
        // SAFETY: both buffers have the length given.
        shapes_of(cells, |at, count, out| unsafe {
            gw_grid_read_cell_shapes(self.0, at, count, joining, out)
        })
    }

    /// Calls `gw_grid_flood_fill`, and gives the part of `room` that it wrote.
    pub fn flood_fill<'a>(
        &self,
        start: Xy,
        joining: gw_joining,
        step: u32,
        room: &'a mut [gw_cell],
    ) -> Result<&'a [gw_cell]> {
        let (start, cells, mut length) = (c_cell(start), room.as_mut_ptr(), 0);
        // SAFETY: the pointers are to locals and to a slice with its length.
        check(unsafe {
            gw_grid_flood_fill(self.0, &start, joining, step, cells, room.len(), &mut length)
        })?;
        Ok(&room[..length as usize])
    }
}
