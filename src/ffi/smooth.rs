//! Smoothing stored routes.

use std::cell::RefCell;

use super::handles::Handle;
use super::kept::with_kept;
use super::navigator::gw_navigator;
use super::path::{gw_path_options, path_options};
use super::pointers::{out, slice, slice_mut};
use super::results::deliver;
use super::status::{guard, gw_status};
use super::types::gw_cell;
use crate::Waypoints;

thread_local! {
    static WAYPOINTS: RefCell<Waypoints> = RefCell::default();
}

/// Writes those of a stored route's `count` cells between which an agent can walk in straight
/// lines at no greater cost, both ends included, and their number, which is at most `count`. It
/// reads `cells` and `options` as `gw_navigator_check_path` does, and refuses a route that fails
/// that check.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_smooth_path(
    navigator: gw_navigator,
    cells: *const gw_cell,
    count: usize,
    options: *const gw_path_options,
    waypoints: *mut gw_cell,
    capacity: usize,
    length: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, options, waypoints, length) = unsafe {
            (
                slice("cells", cells, count)?,
                path_options(options)?,
                slice_mut("waypoints", waypoints, capacity)?,
                out("length", length)?,
            )
        };
        with_kept(&WAYPOINTS, |kept| {
            navigator.get()?.smooth_path(cells, &options, kept)?;
            let kept = kept.cells();
            *length = kept.len() as u32;
            deliver(waypoints, kept.len(), |waypoints| waypoints.copy_from_slice(kept))
        })
    })
}
