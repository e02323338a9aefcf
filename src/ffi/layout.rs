//! World positions, and their conversion to and from cells.

use bytemuck::{Pod, Zeroable, must_cast};
use glam::Vec2;

use super::pointers::{read, slice, slice_mut};
use super::status::{Outcome, guard, gw_status};
use super::types::{gw_cell, gw_plane, to_plane};
use crate::CellLayout;

/// A position in the world, laid out as Unity's `Vector3`. All three coordinates must be finite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_position {
    /// The first axis of either plane.
    pub x: f32,
    /// The second axis of `GW_PLANE_XY`.
    pub y: f32,
    /// The second axis of `GW_PLANE_XZ`.
    pub z: f32,
}

/// Where rectangular cells lie in the world. A cell includes its least edges and not its greatest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_cell_layout {
    /// The plane of the cells.
    pub plane: gw_plane,
    /// The least corner of cell 0.
    pub origin: gw_position,
    /// A cell's size along x; above 0.
    pub width: f32,
    /// A cell's size along the plane's other axis; above 0.
    pub height: f32,
}

pub(super) unsafe fn to_layout(layout: *const gw_cell_layout) -> Outcome<CellLayout> {
    // SAFETY: the caller's contract.
    let gw_cell_layout { plane, origin, width, height } = unsafe { read("layout", layout) }?;
    Ok(CellLayout::new(to_plane(plane)?, must_cast(origin), Vec2::new(width, height))?)
}

/// Writes the cell that holds each of `count` positions, with 0 off the plane. A position whose
/// cell does not fit in 32 bits is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_world_to_cells(
    layout: *const gw_cell_layout,
    positions: *const gw_position,
    count: usize,
    cells: *mut gw_cell,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        Ok(unsafe {
            to_layout(layout)?.world_to_cells(
                slice("positions", positions, count)?,
                slice_mut("cells", cells, count)?,
            )
        }?)
    })
}

/// Writes the centre of each of `count` cells, level with the layout's origin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_cells_to_world(
    layout: *const gw_cell_layout,
    cells: *const gw_cell,
    count: usize,
    positions: *mut gw_position,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        Ok(unsafe {
            to_layout(layout)?.cells_to_world(
                slice("cells", cells, count)?,
                slice_mut("positions", positions, count)?,
            )
        }?)
    })
}
