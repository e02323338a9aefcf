//! Questions about routes that a game has stored.

use std::ptr::null;

use bytemuck::{Pod, Zeroable};

use super::handles::Handle;
use super::navigator::gw_navigator;
use super::path::{gw_path_options, path_options, to_place};
use super::pointers::{optional, out, slice};
use super::status::{guard, gw_status};
use super::types::gw_cell;
use crate::error::check_range;

/// What walking a stored route would meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_path_check {
    /// The place in the route of the first cell that cannot be reached; -1 if all can.
    pub first_failure: i64,
    /// The cost of the route up to the cell before that, or of all of it.
    pub cost: i64,
}

/// The part of a stored route that a budget pays for: its first `length - 1` cells, and `end`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_path_trim {
    /// What that part costs.
    pub cost: i64,
    /// Its last cell, which lies between two of the stored ones where they are a run apart.
    pub end: gw_cell,
    /// The number of its cells; 0 if the unit gets to none of the route.
    pub length: u32,
}

/// `gw_navigator_check_path_from`, with a null `here`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_check_path(
    navigator: gw_navigator,
    cells: *const gw_cell,
    count: usize,
    options: *const gw_path_options,
    check: *mut gw_path_check,
) -> gw_status {
    // SAFETY: the caller's contract.
    unsafe { gw_navigator_check_path_from(navigator, null(), cells, count, options, check) }
}

/// Checks whether a unit on `here` can still walk a stored route of `count` cells, which may be a
/// straight run apart, as corners are. If it stands on the route, what it has passed is left out.
/// `options`, which may be null, are those that the route was found with, and its last cell counts
/// as the goal.
///
/// A null `here` is the first cell. With `GW_PATH_OMIT_START` that must be free, and the step onto it
/// is not checked; `GW_PATH_CORNERS_ONLY`, and a large agent among other units, are then refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_check_path_from(
    navigator: gw_navigator,
    here: *const gw_cell,
    cells: *const gw_cell,
    count: usize,
    options: *const gw_path_options,
    check: *mut gw_path_check,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let here = unsafe { optional("here", here) }?;
        // SAFETY: the caller's contract.
        let (cells, options, check) = unsafe {
            (slice("cells", cells, count)?, path_options(options)?, out("check", check)?)
        };
        let found = navigator.get()?.check_path_from(here, cells, &options)?;
        let first_failure = to_place(found.first_failure);
        *check = gw_path_check { first_failure, cost: found.cost as i64 };
        Ok(())
    })
}

/// `gw_navigator_trim_path_from`, with a null `here`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_trim_path(
    navigator: gw_navigator,
    cells: *const gw_cell,
    count: usize,
    budget: i64,
    options: *const gw_path_options,
    trim: *mut gw_path_trim,
) -> gw_status {
    // SAFETY: the caller's contract.
    unsafe { gw_navigator_trim_path_from(navigator, null(), cells, count, budget, options, trim) }
}

/// Finds how far along a stored route `budget` takes a unit: to the last cell that it can walk to
/// and stop on. It reads the rest as `gw_navigator_check_path_from` does, but with
/// `GW_PATH_OMIT_START` it needs `here`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_trim_path_from(
    navigator: gw_navigator,
    here: *const gw_cell,
    cells: *const gw_cell,
    count: usize,
    budget: i64,
    options: *const gw_path_options,
    trim: *mut gw_path_trim,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let here = unsafe { optional("here", here) }?;
        // SAFETY: the caller's contract.
        let (cells, options, trim) =
            unsafe { (slice("cells", cells, count)?, path_options(options)?, out("trim", trim)?) };
        check_range("the budget", budget, 0, i64::MAX)?;
        let found = navigator.get()?.trim_path_from(here, cells, budget as u64, &options)?;
        let (cost, length) = (found.cost as i64, found.length as u32);
        *trim = gw_path_trim { cost, end: bytemuck::must_cast(found.end), length };
        Ok(())
    })
}
