//! Questions about routes that a game has stored.

use bytemuck::{Pod, Zeroable};

use super::handles::Handle;
use super::navigator::gw_navigator;
use super::path::{gw_path_options, path_options};
use super::pointers::{out, slice};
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
    /// The number of its cells; 0 if the route is empty or may not begin at its start.
    pub length: u32,
}

/// Checks whether a stored route of `count` cells can still be walked. Its cells may be a
/// straight run apart, as corners are. Of `options`, which may be null, it heeds the other
/// units, `GW_PATH_ALLOW_OCCUPIED_GOAL`, `GW_PATH_ALLOW_ANY_START`, and `GW_PATH_OMIT_START` (the
/// first cell must be free).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_check_path(
    navigator: gw_navigator,
    cells: *const gw_cell,
    count: usize,
    options: *const gw_path_options,
    check: *mut gw_path_check,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, options, check) = unsafe {
            (slice("cells", cells, count)?, path_options(options)?, out("check", check)?)
        };
        let found = navigator.get()?.check_path(cells, &options)?;
        let first_failure = found.first_failure.map_or(-1, |place| place as i64);
        *check = gw_path_check { first_failure, cost: found.cost as i64 };
        Ok(())
    })
}

/// Finds how far along a stored route of `count` cells `budget` takes a unit: to the last cell
/// that it can walk to and stop on. The route includes its start, and its cells may be a straight
/// run apart. Of `options`, which may be null, it heeds the other units, the turn cost,
/// `GW_PATH_ALLOW_OCCUPIED_GOAL` and `GW_PATH_ALLOW_ANY_START`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_trim_path(
    navigator: gw_navigator,
    cells: *const gw_cell,
    count: usize,
    budget: i64,
    options: *const gw_path_options,
    trim: *mut gw_path_trim,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, options, trim) =
            unsafe { (slice("cells", cells, count)?, path_options(options)?, out("trim", trim)?) };
        check_range("the budget", budget, 0, i64::MAX)?;
        let found = navigator.get()?.trim_path(cells, budget as u64, &options)?;
        let (cost, length) = (found.cost as i64, found.length as u32);
        *trim = gw_path_trim { cost, end: bytemuck::must_cast(found.end), length };
        Ok(())
    })
}
