//! Requests for routes.

use bytemuck::Zeroable;

use super::handles::Handle;
use super::navigator::gw_navigator;
use super::pointers::{self, flags, out, read, slice, slice_mut, units};
use super::results::{find_route, gw_path_result};
use super::status::{Outcome, guard, gw_status};
use super::types::gw_cell;
use crate::error::check_range;
use crate::{AxisOrder, Error, PathOptions, RouteForm};

/// Without diagonals, prefer the L that takes z first (y, on the XY plane) to the one that takes x.
pub const GW_PATH_Z_FIRST: u32 = 1;
/// Take the route of the `GridSelectionHelper` script, which need not be the cheapest. It takes
/// one goal, and no limit, distance, turns, other units or partial route.
pub const GW_PATH_GREEDY: u32 = 2;
/// Let the route step off a start that is not open, by the steps that it would have if it were.
pub const GW_PATH_ALLOW_ANY_START: u32 = 4;
/// Leave out the start, so that a unit that has arrived gets no cells.
pub const GW_PATH_OMIT_START: u32 = 8;
/// Write only the two ends and the cells where the route turns.
pub const GW_PATH_CORNERS_ONLY: u32 = 16;
/// Where no goal can be reached within the limits, end at the reachable cell that is nearest one
/// by open-ground distance; of those, at the cheapest.
pub const GW_PATH_ALLOW_PARTIAL: u32 = 32;
/// Let the route end on a goal that is occupied, or an ally's. The occupied cells that the
/// agent would cover there can be passed all the way.
pub const GW_PATH_ALLOW_OCCUPIED_GOAL: u32 = 64;
/// Apply `max_cost`. It needs a flag because a limit of 0 is a real one.
pub const GW_PATH_LIMIT_COST: u32 = 128;
/// Of the cheapest routes, take one with the fewest turns.
pub const GW_PATH_FEWEST_TURNS: u32 = 256;

/// The choices of one request for a route.
#[derive(Clone, Copy, Debug, Zeroable)]
#[repr(C)]
pub struct gw_path_options {
    /// `sizeof(gw_path_options)`.
    pub size: u32,
    /// `GW_PATH_` flags.
    pub flags: u32,
    /// With `GW_PATH_LIMIT_COST`, give no route that costs more.
    pub max_cost: i64,
    /// Stop after expanding this many cells; 0 is no limit. A partial route that this cuts short
    /// may end on a goal, by a way that was not yet shown to be the cheapest.
    pub max_expanded: u32,
    /// End as soon as the route is this many open-ground steps from a goal, which need not be
    /// open: 1 ends beside it, with no wall in between that stops walking, nor a corner that the
    /// rules shut. A large agent counts from the nearest cell that it covers.
    pub within: u32,
    /// Cells that this route may not enter. They never bar the start, and are not corners.
    pub occupied: *const gw_cell,
    /// The number of occupied cells.
    pub occupied_count: usize,
    /// Paid at each change of direction, from 0 to `INT32_MAX`. The first step pays none.
    pub turn_cost: i64,
    /// Cells that can be passed but not stopped on. They never bar the start.
    pub allies: *const gw_cell,
    /// The number of allies' cells.
    pub ally_count: usize,
    /// Cells that end the move of a unit that enters them. The start can always be left.
    pub controlled: *const gw_cell,
    /// The number of controlled cells.
    pub controlled_count: usize,
}

pub(super) fn to_order(z_first: bool) -> AxisOrder {
    if z_first { AxisOrder::ZFirst } else { AxisOrder::XFirst }
}

/// A place in a list, where -1 stands for none.
pub(super) fn to_place(place: Option<usize>) -> i64 {
    place.map_or(-1, |place| place as i64)
}

pub(super) unsafe fn path_options<'a>(options: *const gw_path_options) -> Outcome<PathOptions<'a>> {
    // SAFETY: the caller's contract.
    let options = unsafe { pointers::options("options", options) }?;
    let known = [
        GW_PATH_Z_FIRST,
        GW_PATH_GREEDY,
        GW_PATH_ALLOW_ANY_START,
        GW_PATH_OMIT_START,
        GW_PATH_CORNERS_ONLY,
        GW_PATH_ALLOW_PARTIAL,
        GW_PATH_ALLOW_OCCUPIED_GOAL,
        GW_PATH_LIMIT_COST,
        GW_PATH_FEWEST_TURNS,
    ];
    let [
        z_first,
        greedy,
        any_start,
        omit_start,
        corners_only,
        partial,
        allow_occupied_goal,
        limit_cost,
        fewest_turns,
    ] = flags("the path options' flags", options.flags, known)?;
    check_range("the limit on cost", options.max_cost, 0, i64::MAX)?;
    check_range("the turn cost", options.turn_cost, 0, i32::MAX)?;
    if options.max_cost > 0 && !limit_cost {
        return Err(
            Error::Invalid("`max_cost` is set without GW_PATH_LIMIT_COST; add that flag").into()
        );
    }
    // SAFETY: the caller's contract.
    let [occupied, allies, controlled] = unsafe { units!(options) };
    Ok(PathOptions {
        order: to_order(z_first),
        form: RouteForm { omit_start, corners_only },
        greedy,
        any_start,
        partial,
        within: options.within,
        max_cost: limit_cost.then_some(options.max_cost as u64),
        max_expanded: (options.max_expanded > 0).then_some(options.max_expanded.into()),
        occupied,
        allies,
        controlled,
        allow_occupied_goal,
        turn_cost: options.turn_cost as u32,
        fewest_turns,
    })
}

/// Finds a cheapest route, and writes its cells, both ends included. `options` may be null.
/// That there is no route is an outcome in `result`, and no error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_find_path(
    navigator: gw_navigator,
    start: *const gw_cell,
    goal: *const gw_cell,
    options: *const gw_path_options,
    cells: *mut gw_cell,
    capacity: usize,
    result: *mut gw_path_result,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (start, goal, options) =
            unsafe { (read("start", start)?, read("goal", goal)?, path_options(options)?) };
        // SAFETY: the caller's contract.
        let (cells, result) =
            unsafe { (slice_mut("cells", cells, capacity)?, out("result", result)?) };
        let navigator = navigator.get()?;
        find_route(cells, result, |route| navigator.find_path(start, goal, &options, route))
    })
}

/// As `gw_navigator_find_path`, to whichever of `goal_count` goals is cheapest, in one search.
/// `goal` gets that one's place in `goals`; the nearest one's for a partial route, and -1 for
/// none. With no open goal, the outcome is goal not open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_find_nearest(
    navigator: gw_navigator,
    start: *const gw_cell,
    goals: *const gw_cell,
    goal_count: usize,
    options: *const gw_path_options,
    cells: *mut gw_cell,
    capacity: usize,
    result: *mut gw_path_result,
    goal: *mut i64,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (start, goals, options) = unsafe {
            (read("start", start)?, slice("goals", goals, goal_count)?, path_options(options)?)
        };
        // SAFETY: the caller's contract.
        let (cells, result, goal) = unsafe {
            (slice_mut("cells", cells, capacity)?, out("result", result)?, out("goal", goal)?)
        };
        let navigator = navigator.get()?;
        find_route(cells, result, |route| {
            navigator.find_nearest(start, goals, &options, route)?;
            *goal = to_place(route.goal());
            Ok(())
        })
    })
}
