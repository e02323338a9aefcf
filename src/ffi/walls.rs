//! Walls on the edges between cells.

use bytemuck::{Pod, Zeroable};

use super::grid::gw_grid;
use super::handles::Handle;
use super::pointers::{choice, out, read, slice, slice_mut};
use super::results::deliver;
use super::status::{Outcome, guard, gw_status};
use super::types::{gw_box, gw_cell};
use crate::WallKind;

/// The edge between two cells that are side by side, in either order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_edge {
    /// The cell on one side.
    pub cell: gw_cell,
    /// The cell on the other.
    pub neighbour: gw_cell,
}

/// What stands on an edge.
pub type gw_wall = u32;

/// Nothing.
pub const GW_WALL_NONE: gw_wall = 0;
/// Stops walking and sight.
pub const GW_WALL_SOLID: gw_wall = 1;
/// Stops only sight.
pub const GW_WALL_DOOR: gw_wall = 2;
/// Stops only walking.
pub const GW_WALL_WINDOW: gw_wall = 3;

/// A wall, and where it stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_placed_wall {
    /// Its edge, with the lesser cell first.
    pub edge: gw_edge,
    /// What it is.
    pub wall: gw_wall,
}

pub(super) fn to_wall(wall: gw_wall) -> Outcome<WallKind> {
    choice(
        "the kind of wall",
        wall,
        &[WallKind::None, WallKind::Solid, WallKind::Door, WallKind::Window],
    )
}

/// Puts `wall` on each of `count` edges. A wall needs a registered cell on at least one side, and
/// goes when both of its cells have been unregistered. `GW_WALL_NONE` may be put anywhere.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_set_walls(
    grid: gw_grid,
    edges: *const gw_edge,
    count: usize,
    wall: gw_wall,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let edges = unsafe { slice("edges", edges, count) }?;
        Ok(grid.get()?.set_walls(edges, to_wall(wall)?)?)
    })
}

/// Writes what stands on each of `count` edges.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_read_walls(
    grid: gw_grid,
    edges: *const gw_edge,
    count: usize,
    walls: *mut gw_wall,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (edges, walls) = unsafe {
            (slice("edges", edges, count)?, slice_mut::<_, gw_wall>("walls", walls, count)?)
        };
        Ok(grid.get()?.read_walls(edges, |place, kind| walls[place] = kind as gw_wall)?)
    })
}

/// Writes each wall on a side of a cell of a box, row by row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_walls_in(
    grid: gw_grid,
    bounds: *const gw_box,
    walls: *mut gw_placed_wall,
    capacity: usize,
    length: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (bounds, walls, length) = unsafe {
            (read("bounds", bounds)?, slice_mut("walls", walls, capacity)?, out("length", length)?)
        };
        let found = grid.get()?.walls_in(bounds)?;
        *length = found.len() as u32;
        deliver(walls, found.len(), |walls| {
            for (slot, &(edge, kind)) in walls.iter_mut().zip(&found) {
                *slot = gw_placed_wall { edge: bytemuck::must_cast(edge), wall: kind as gw_wall };
            }
        })
    })
}
