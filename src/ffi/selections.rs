//! The cells that a drag or a flood fill selects.

use super::grid::gw_grid;
use super::handles::Handle;
use super::pointers::{choice, out, read, slice_mut};
use super::results::deliver;
use super::shapes::{gw_joining, to_joining};
use super::status::{guard, gw_status};
use super::types::{gw_cell, gw_plane, to_plane};
use crate::{Cell, DragShape};

/// What a drag between two cells selects.
pub type gw_drag = u32;

/// The filled rectangle, row by row from the start, x fastest.
pub const GW_DRAG_RECTANGLE: gw_drag = 0;
/// The outermost cells of that rectangle, once round from the start, along x first.
pub const GW_DRAG_OUTLINE: gw_drag = 1;
/// The cell nearest the straight line at each place along its longer axis. A tie goes toward the
/// end.
pub const GW_DRAG_LINE: gw_drag = 2;

/// Writes the cells of a drag, and their number. They are `step` (1 or more) apart and counted
/// from `from`, so a step may skip the far end. More than `GW_MAX_CELLS` are refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_select(
    plane: gw_plane,
    drag: gw_drag,
    from: *const gw_cell,
    to: *const gw_cell,
    step: u32,
    cells: *mut gw_cell,
    capacity: usize,
    length: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (from, to) = unsafe { (read("from", from)?, read("to", to)?) };
        // SAFETY: the caller's contract.
        let (cells, length) =
            unsafe { (slice_mut::<_, Cell>("cells", cells, capacity)?, out("length", length)?) };
        let shapes = [DragShape::Rectangle, DragShape::Outline, DragShape::Line];
        let shape = choice("the shape of drag", drag, &shapes)?;
        let selected = to_plane(plane)?.select(shape, from, to, step)?;
        *length = selected.len() as u32;
        deliver(cells, selected.len(), |cells| {
            cells.iter_mut().zip(selected).for_each(|(slot, cell)| *slot = cell);
        })
    })
}

/// Writes the cells that are joined to `start`, fewest moves away first, and their number. Only
/// those a multiple of `step` (1 or more) from it along both axes are kept. An unregistered start
/// gives none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_flood_fill(
    grid: gw_grid,
    start: *const gw_cell,
    joining: gw_joining,
    step: u32,
    cells: *mut gw_cell,
    capacity: usize,
    length: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (start, cells, length) = unsafe {
            (read("start", start)?, slice_mut("cells", cells, capacity)?, out("length", length)?)
        };
        let mut filled = Vec::new();
        grid.get()?.flood_fill(start, to_joining(joining)?, step, &mut filled)?;
        *length = filled.len() as u32;
        deliver(cells, filled.len(), |cells| cells.copy_from_slice(&filled))
    })
}
