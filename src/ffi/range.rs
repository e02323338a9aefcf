//! Movement ranges.

use std::sync::RwLock;

use bytemuck::{Pod, Zeroable};

use super::handles::{Handle, handle};
use super::navigator::gw_navigator;
use super::path::{GW_PATH_CORNERS_ONLY, GW_PATH_OMIT_START, GW_PATH_Z_FIRST, to_order};
use super::pointers::{self, flags, out, read, slice, slice_mut, units};
use super::results::{
    GW_OUTCOME_FOUND, GW_OUTCOME_START_NOT_OPEN, deliver, find_route, gw_outcome, gw_path_result,
};
use super::status::{Outcome, guard, gw_status};
use super::types::gw_cell;
use crate::error::check_range;
use crate::{Budget, Error, MovementRange, RangeOptions, RouteForm};

/// The cells that a unit can reach, with the cost of each and the route to it. It is a snapshot:
/// later edits do not change it, and it may outlive its grid. Any number of threads may read one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_range {
    /// Opaque; 0 is null.
    pub id: u64,
}

handle!(gw_range, RwLock<MovementRange>, "range");

/// The budget is a number of steps, at most 30,000, and not a cost. Each cell gets the cheapest
/// of the routes with the fewest steps.
pub const GW_RANGE_BUDGET_IN_STEPS: u32 = 1;
/// Offer only cells whose rounded straight-line distance is at most the budget, in straight
/// steps. Routes may still leave that disc.
pub const GW_RANGE_DISC: u32 = 2;
/// Do not offer the start.
pub const GW_RANGE_OMIT_START: u32 = 4;
/// Let the unit step off a start that is not open, as a route can. That start is not on offer.
pub const GW_RANGE_ALLOW_ANY_START: u32 = 8;

/// The choices of one request for a range.
#[derive(Clone, Copy, Debug, Zeroable)]
#[repr(C)]
pub struct gw_range_options {
    /// `sizeof(gw_range_options)`.
    pub size: u32,
    /// `GW_RANGE_` flags.
    pub flags: u32,
    /// Cells that cannot be entered. They never bar the start, and are not corners.
    pub occupied: *const gw_cell,
    /// The number of occupied cells.
    pub occupied_count: usize,
    /// Cells that can be passed but not stopped on. They never bar the start.
    pub allies: *const gw_cell,
    /// The number of allies' cells.
    pub ally_count: usize,
    /// Cells that end the move of a unit that enters them. The start can always be left.
    pub controlled: *const gw_cell,
    /// The number of controlled cells.
    pub controlled_count: usize,
}

/// How a request for a range ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_range_result {
    /// Found, or start not open, which leaves the range empty.
    pub outcome: gw_outcome,
    /// The number of cells on offer.
    pub length: u32,
}

/// The options, and whether budgets are in steps.
pub(super) unsafe fn range_options<'a>(
    options: *const gw_range_options,
) -> Outcome<(RangeOptions<'a>, bool)> {
    // SAFETY: the caller's contract.
    let options = unsafe { pointers::options("options", options) }?;
    // SAFETY: the caller's contract.
    let [occupied, allies, controlled] = unsafe { units!(options) };
    let known =
        [GW_RANGE_BUDGET_IN_STEPS, GW_RANGE_DISC, GW_RANGE_OMIT_START, GW_RANGE_ALLOW_ANY_START];
    let [steps, disc, omit_start, any_start] =
        flags("the range options' flags", options.flags, known)?;
    Ok((RangeOptions { disc, omit_start, any_start, occupied, allies, controlled }, steps))
}

pub(super) fn to_budget(budget: i64, in_steps: bool) -> Outcome<Budget> {
    check_range(
        "the budget",
        budget,
        0,
        if in_steps { Budget::MAX_STEPS.into() } else { i64::MAX },
    )?;
    Ok(if in_steps { Budget::Steps(budget as u32) } else { Budget::Cost(budget as u64) })
}

/// Creates an empty range, to be filled any number of times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_range_create(range: *mut gw_range) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let range = unsafe { out("range", range) }?;
        *range = gw_range::create(RwLock::default())?;
        Ok(())
    })
}

/// Destroys a range.
#[unsafe(no_mangle)]
pub extern "C" fn gw_range_destroy(range: gw_range) -> gw_status {
    guard(|| range.destroy())
}

/// Fills `range` with every cell that a route from `start` reaches for `budget` or less.
/// `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_find_range(
    navigator: gw_navigator,
    start: *const gw_cell,
    budget: i64,
    options: *const gw_range_options,
    range: gw_range,
    result: *mut gw_range_result,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (start, (options, in_steps), result) =
            unsafe { (read("start", start)?, range_options(options)?, out("result", result)?) };
        let budget = to_budget(budget, in_steps)?;

        let (navigator, range) = (navigator.get()?, range.get()?);
        let mut range = range.write().map_err(Error::from)?;
        let is_open = navigator.find_range(start, budget, &options, &mut range)?;
        let outcome = if is_open { GW_OUTCOME_FOUND } else { GW_OUTCOME_START_NOT_OPEN };
        *result = gw_range_result { outcome, length: range.len() as u32 };
        Ok(())
    })
}

/// Writes the number of cells on offer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_range_length(range: gw_range, length: *mut u32) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let length = unsafe { out("length", length) }?;
        *length = range.get()?.read().map_err(Error::from)?.len() as u32;
        Ok(())
    })
}

/// Writes the cells on offer, from the start outward, and their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_range_cells(
    range: gw_range,
    cells: *mut gw_cell,
    capacity: usize,
    length: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, length) =
            unsafe { (slice_mut("cells", cells, capacity)?, out("length", length)?) };
        let range = range.get()?;
        let range = range.read().map_err(Error::from)?;
        *length = range.len() as u32;
        deliver(cells, range.len(), |cells| range.write(cells))
    })
}

/// Writes the cost of the route to each of `count` cells; -1 for one that is not on offer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_range_read_costs(
    range: gw_range,
    cells: *const gw_cell,
    count: usize,
    costs: *mut i64,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, costs) =
            unsafe { (slice("cells", cells, count)?, slice_mut::<_, i64>("costs", costs, count)?) };
        let range = range.get()?;
        let range = range.read().map_err(Error::from)?;
        for (cost, &cell) in costs.iter_mut().zip(cells) {
            *cost = range.cost_to(cell).map_or(-1, |cost| cost as i64);
        }
        Ok(())
    })
}

/// Writes the route to `goal`, with no search; one that is not on offer is unreachable.
/// `path_flags` may have `GW_PATH_Z_FIRST`, `GW_PATH_OMIT_START` and `GW_PATH_CORNERS_ONLY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_range_path(
    range: gw_range,
    goal: *const gw_cell,
    path_flags: u32,
    cells: *mut gw_cell,
    capacity: usize,
    result: *mut gw_path_result,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (goal, cells, result) = unsafe {
            (read("goal", goal)?, slice_mut("cells", cells, capacity)?, out("result", result)?)
        };
        let known = [GW_PATH_Z_FIRST, GW_PATH_OMIT_START, GW_PATH_CORNERS_ONLY];
        let [z_first, omit_start, corners_only] = flags("the path flags", path_flags, known)?;
        let (range, form) = (range.get()?, RouteForm { omit_start, corners_only });
        find_route(cells, result, |route| {
            range.read()?.route_to(goal, to_order(z_first), form, route)
        })
    })
}
