//! Where a unit that has been built over can get out.

use super::handles::Handle;
use super::navigator::gw_navigator;
use super::pointers::{out, read};
use super::status::{guard, gw_status};
use super::types::gw_cell;

/// Writes the nearest open cell that a unit on `cell` can get to through blocked cells and barred
/// terrain, without crossing a wall or leaving its zone, and 1 to `found`. An open cell gives
/// itself, and a tie the least row and then the least column. If there is none, it writes only 0
/// to `found`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_find_way_out(
    navigator: gw_navigator,
    cell: *const gw_cell,
    nearest: *mut gw_cell,
    found: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cell, nearest, found) =
            unsafe { (read("cell", cell)?, out("nearest", nearest)?, out("found", found)?) };
        let open = navigator.get()?.find_way_out(cell)?;
        (*nearest, *found) = (open.map_or(*nearest, bytemuck::must_cast), open.is_some().into());
        Ok(())
    })
}
