//! Routes that are searched for a slice at a time.

use std::sync::Mutex;

use bytemuck::{Pod, Zeroable};

use super::handles::{Handle, handle};
use super::navigator::gw_navigator;
use super::path::{gw_path_options, path_options, to_place};
use super::pointers::{out, read, slice, slice_mut};
use super::results::{find_route, gw_path_result};
use super::status::{guard, gw_status};
use super::types::gw_cell;
use crate::error::check_range;
use crate::{Error, PathSearch};

/// A request for a route that is answered over several calls. It holds no lock between them, and
/// works on the state of the grid at the first. If its route can no longer be walked when it
/// finishes, it searches again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_search {
    /// Opaque; 0 is null.
    pub id: u64,
}

handle!(gw_search, Mutex<PathSearch>, "search");

/// Where a search stands after a slice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_search_progress {
    /// 1 if this slice finished it, and otherwise 0.
    pub done: u32,
    /// How often it has searched again, as an edit had barred the route that it found.
    pub restarts: u32,
}

/// Creates a search that has not begun. It copies `options`, which may be null, and may not have
/// `GW_PATH_GREEDY`. It keeps the navigator's tables until it is destroyed, but not the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_search_create(
    navigator: gw_navigator,
    start: *const gw_cell,
    goal: *const gw_cell,
    options: *const gw_path_options,
    search: *mut gw_search,
) -> gw_status {
    // SAFETY: the caller's contract.
    unsafe { create(navigator, start, ("goal", goal, 1), options, search) }
}

/// As `gw_search_create`, to whichever of `goal_count` goals is cheapest. It copies them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_search_create_nearest(
    navigator: gw_navigator,
    start: *const gw_cell,
    goals: *const gw_cell,
    goal_count: usize,
    options: *const gw_path_options,
    search: *mut gw_search,
) -> gw_status {
    // SAFETY: the caller's contract.
    unsafe { create(navigator, start, ("goals", goals, goal_count), options, search) }
}

unsafe fn create(
    navigator: gw_navigator,
    start: *const gw_cell,
    (name, goals, goal_count): (&'static str, *const gw_cell, usize),
    options: *const gw_path_options,
    search: *mut gw_search,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (start, goals, options, search) = unsafe {
            (
                read("start", start)?,
                slice(name, goals, goal_count)?,
                path_options(options)?,
                out("search", search)?,
            )
        };
        let created = PathSearch::to_nearest(navigator.get()?, start, goals, &options)?;
        *search = gw_search::create(Mutex::new(created))?;
        Ok(())
    })
}

/// Writes the place among the goals that `gw_navigator_find_nearest` would give for the route of
/// the last slice; -1 if that had none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_search_goal(search: gw_search, goal: *mut i64) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let goal = unsafe { out("goal", goal) }?;
        *goal = to_place(search.get()?.lock().map_err(Error::from)?.goal());
        Ok(())
    })
}

/// Destroys a search, finished or not.
#[unsafe(no_mangle)]
pub extern "C" fn gw_search_destroy(search: gw_search) -> gw_status {
    guard(|| search.destroy())
}

/// Expands at most `budget` cells, which must be 1 or more. The slice that finishes writes the
/// route; the others report a limit reached, with no cells. Advancing a finished search asks the
/// same question again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_search_advance(
    search: gw_search,
    budget: u32,
    cells: *mut gw_cell,
    capacity: usize,
    result: *mut gw_path_result,
    progress: *mut gw_search_progress,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, result, progress) = unsafe {
            (
                slice_mut("cells", cells, capacity)?,
                out("result", result)?,
                out("progress", progress)?,
            )
        };
        check_range("the budget", budget, 1, u32::MAX)?;
        let search = search.get()?;
        let mut search = search.lock().map_err(Error::from)?;
        find_route(cells, result, |route| {
            let done = search.advance(budget, route)?.into();
            *progress = gw_search_progress { done, restarts: search.restarts() };
            Ok(())
        })
    })
}
