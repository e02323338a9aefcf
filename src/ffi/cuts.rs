//! Where building would cut starts off from a goal.

use bytemuck::{Pod, Zeroable};

use super::handles::Handle;
use super::navigator::gw_navigator;
use super::pointers::{out, read, slice, slice_mut};
use super::results::deliver;
use super::status::{guard, gw_status};
use super::types::gw_cell;
use super::walls::gw_edge;

/// All about cut cells but the cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_cut_result {
    /// The number of cut cells, whether or not they fitted.
    pub length: u64,
    /// How many starts have no route as it is. They add no cells.
    pub stranded: u64,
}

/// Writes each cell that, blocked alone, would take the last route to `goal` from one of the
/// starts. That includes all that the agent covers on the goal and on those starts. The cells run
/// row by row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_find_cut_cells(
    navigator: gw_navigator,
    starts: *const gw_cell,
    start_count: usize,
    goal: *const gw_cell,
    cells: *mut gw_cell,
    capacity: usize,
    result: *mut gw_cut_result,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (starts, goal, cells, result) = unsafe {
            (
                slice("starts", starts, start_count)?,
                read("goal", goal)?,
                slice_mut("cells", cells, capacity)?,
                out("result", result)?,
            )
        };
        let found = navigator.get()?.find_cut_cells(starts, goal)?;
        *result =
            gw_cut_result { length: found.cells.len() as u64, stranded: found.stranded as u64 };
        deliver(cells, found.cells.len(), |cells| cells.copy_from_slice(&found.cells))
    })
}

/// Writes 1 if a start that has a route to `goal` would have none, were all of `cells` blocked and
/// all of `edges` walled, and otherwise 0. The grid is not touched, and what lies outside it is
/// ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_would_cut(
    navigator: gw_navigator,
    starts: *const gw_cell,
    start_count: usize,
    goal: *const gw_cell,
    cells: *const gw_cell,
    cell_count: usize,
    edges: *const gw_edge,
    edge_count: usize,
    cuts: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (starts, goal, cells, edges, cuts) = unsafe {
            (
                slice("starts", starts, start_count)?,
                read("goal", goal)?,
                slice("cells", cells, cell_count)?,
                slice("edges", edges, edge_count)?,
                out("cuts", cuts)?,
            )
        };
        *cuts = navigator.get()?.would_cut(starts, goal, cells, edges)?.into();
        Ok(())
    })
}
