//! Moving agents that are not tied to cells.

use super::handles::Handle;
use super::layout::{gw_cell_layout, gw_position, to_layout};
use super::navigator::gw_navigator;
use super::pointers::{slice, slice_mut};
use super::status::{guard, gw_status};

/// Adds a step to each of `count` world positions, along the plane, but stops it short of any edge
/// that the navigator cannot cross, so that it slides along that. A position on a cell that is not
/// open stays where it is. A position or a step that is not finite is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_move_agents(
    navigator: gw_navigator,
    layout: *const gw_cell_layout,
    positions: *mut gw_position,
    steps: *const gw_position,
    count: usize,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (layout, positions, steps) = unsafe {
            (
                to_layout(layout)?,
                slice_mut("positions", positions, count)?,
                slice("steps", steps, count)?,
            )
        };
        Ok(navigator.get()?.move_agents(&layout, positions, steps)?)
    })
}
