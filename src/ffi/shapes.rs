//! Which prefab a road cell or a wall corner needs, and how to turn it.

use bytemuck::{Pod, Zeroable};

use super::grid::gw_grid;
use super::handles::Handle;
use super::pointers::{flags, slice, slice_mut};
use super::status::{Outcome, guard, gw_status};
use super::types::{gw_cell, gw_plane, to_plane};
use crate::{Joining, PieceShape};

/// `GW_JOINING_` flags, which say when two cells that are side by side are joined. With none: when
/// both are open or both are blocked, and no wall of any kind stands between them.
pub type gw_joining = u32;

/// They must also have the same cost.
pub const GW_JOINING_SAME_COST: gw_joining = 1;
/// They must also have the same zone.
pub const GW_JOINING_SAME_ZONE: gw_joining = 2;
/// One may be open and the other blocked.
pub const GW_JOINING_ANY_STATE: gw_joining = 4;
/// A door does not part them.
pub const GW_JOINING_ACROSS_DOORS: gw_joining = 8;
/// No wall of any kind parts them.
pub const GW_JOINING_ACROSS_WALLS: gw_joining = 16;

pub(super) fn to_joining(joining: gw_joining) -> Outcome<Joining> {
    let known = [
        GW_JOINING_SAME_COST,
        GW_JOINING_SAME_ZONE,
        GW_JOINING_ANY_STATE,
        GW_JOINING_ACROSS_DOORS,
        GW_JOINING_ACROSS_WALLS,
    ];
    let [same_cost, same_zone, any_state, across_doors, across_walls] =
        flags("`joining`", joining, known)?;
    Ok(Joining { same_cost, same_zone, any_state, across_doors, across_walls })
}

/// A connection toward +x.
pub const GW_CONNECTS_EAST: u32 = 1;
/// A connection toward +z, or +y on the XY plane.
pub const GW_CONNECTS_NORTH: u32 = 2;
/// A connection toward -x.
pub const GW_CONNECTS_WEST: u32 = 4;
/// A connection toward -z, or -y on the XY plane.
pub const GW_CONNECTS_SOUTH: u32 = 8;
/// Toward +x and +z (or +y). Only the steps of a navigator have this bit and the next three.
pub const GW_CONNECTS_NORTH_EAST: u32 = 16;
/// Toward -x and +z (or +y).
pub const GW_CONNECTS_NORTH_WEST: u32 = 32;
/// Toward -x and -z (or -y).
pub const GW_CONNECTS_SOUTH_WEST: u32 = 64;
/// Toward +x and -z (or -y).
pub const GW_CONNECTS_SOUTH_EAST: u32 = 128;

/// A pattern of connections, each described at a yaw of 0.
pub type gw_shape_kind = u32;

/// None.
pub const GW_SHAPE_KIND_ISOLATED: gw_shape_kind = 0;
/// East.
pub const GW_SHAPE_KIND_END: gw_shape_kind = 1;
/// East and west.
pub const GW_SHAPE_KIND_STRAIGHT: gw_shape_kind = 2;
/// East and north.
pub const GW_SHAPE_KIND_CORNER: gw_shape_kind = 3;
/// East, north and west.
pub const GW_SHAPE_KIND_TEE: gw_shape_kind = 4;
/// All four.
pub const GW_SHAPE_KIND_CROSS: gw_shape_kind = 5;

/// How a road cell or a wall corner connects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_piece_shape {
    /// `GW_CONNECTS_` flags.
    pub connections: u32,
    /// Their pattern.
    pub kind: gw_shape_kind,
    /// What turns the pattern onto the connections, as `gw_yaws` gives it.
    pub yaw: i32,
}

fn writing_to(shapes: &mut [gw_piece_shape]) -> impl FnMut(usize, PieceShape) {
    |place, PieceShape { connections, kind, yaw }| {
        shapes[place] =
            gw_piece_shape { connections: connections.into(), kind: kind as gw_shape_kind, yaw };
    }
}

/// Writes the shape that walls of any kind make at each of `count` grid corners.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_read_wall_shapes(
    grid: gw_grid,
    corners: *const gw_cell,
    count: usize,
    shapes: *mut gw_piece_shape,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (corners, shapes) =
            unsafe { (slice("corners", corners, count)?, slice_mut("shapes", shapes, count)?) };
        Ok(grid.get()?.wall_shapes(corners, writing_to(shapes))?)
    })
}

/// Writes the shape that each of `count` cells makes with the neighbours joined to it. An
/// unregistered cell is isolated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_read_cell_shapes(
    grid: gw_grid,
    cells: *const gw_cell,
    count: usize,
    joining: gw_joining,
    shapes: *mut gw_piece_shape,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, shapes) =
            unsafe { (slice("cells", cells, count)?, slice_mut("shapes", shapes, count)?) };
        Ok(grid.get()?.cell_shapes(cells, to_joining(joining)?, writing_to(shapes))?)
    })
}

/// Writes the shape that each of `count` cells makes with the others, which needs no grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_shapes_among(
    plane: gw_plane,
    cells: *const gw_cell,
    count: usize,
    shapes: *mut gw_piece_shape,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, shapes) =
            unsafe { (slice("cells", cells, count)?, slice_mut("shapes", shapes, count)?) };
        Ok(to_plane(plane)?.shapes_among(cells, writing_to(shapes))?)
    })
}
