//! Smoothing stored routes.

use std::cell::RefCell;
use std::ptr::null;

use super::handles::Handle;
use super::kept::with_kept;
use super::navigator::gw_navigator;
use super::path::{gw_path_options, path_options};
use super::pointers::{optional, out, slice, slice_mut};
use super::results::deliver;
use super::status::{guard, gw_status};
use super::types::gw_cell;
use crate::Waypoints;

thread_local! {
    static WAYPOINTS: RefCell<Waypoints> = RefCell::default();
}

/// `gw_navigator_smooth_path_from`, with a null `here`.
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
    // SAFETY: the caller's contract.
    unsafe {
        gw_navigator_smooth_path_from(
            navigator,
            null(),
            cells,
            count,
            options,
            waypoints,
            capacity,
            length,
        )
    }
}

/// Writes those of a stored route's `count` cells between which an agent can walk in straight
/// lines at no greater cost, and their number. They end with its last cell, and begin with `here`
/// unless the options leave the start out, or with its first cell if `here` is null. So there are at
/// most `count` and `here`. It refuses a route that fails `gw_navigator_check_path_from`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_smooth_path_from(
    navigator: gw_navigator,
    here: *const gw_cell,
    cells: *const gw_cell,
    count: usize,
    options: *const gw_path_options,
    waypoints: *mut gw_cell,
    capacity: usize,
    length: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let here = unsafe { optional("here", here) }?;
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
            navigator.get()?.smooth_path_from(here, cells, &options, kept)?;
            let kept = kept.cells();
            *length = kept.len() as u32;
            deliver(waypoints, kept.len(), |waypoints| waypoints.copy_from_slice(kept))
        })
    })
}
