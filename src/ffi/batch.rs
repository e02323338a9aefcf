//! Many routes in one call, and the threads that find them.

use std::cell::RefCell;

use bytemuck::{Pod, Zeroable};

use super::handles::Handle;
use super::kept::with_kept;
use super::navigator::gw_navigator;
use super::path::{gw_path_options, path_options, to_place};
use super::pointers::{out, slice, slice_mut};
use super::results::{deliver, gw_path_result};
use super::status::{Outcome, guard, gw_status};
use super::types::gw_cell;
use crate::{Cell, RouteBatch};

/// The two ends of one route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_path_request {
    /// Where it starts.
    pub start: gw_cell,
    /// Where it ends.
    pub goal: gw_cell,
}

thread_local! {
    static BATCH: RefCell<RouteBatch> = RefCell::default();
}

/// Finds `count` routes across the cores, each as `gw_navigator_find_path` would, all on one state
/// of the grid. It writes `count` results, the routes' cells one route after another in the order
/// of the requests, and the number of those cells. `options`, which may be null, apply to all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_find_paths(
    navigator: gw_navigator,
    requests: *const gw_path_request,
    count: usize,
    options: *const gw_path_options,
    results: *mut gw_path_result,
    cells: *mut gw_cell,
    capacity: usize,
    length: *mut u64,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (requests, options, length) = unsafe {
            (slice("requests", requests, count)?, path_options(options)?, out("length", length)?)
        };
        // SAFETY: the caller's contract.
        let (results, cells) = unsafe {
            (
                slice_mut::<_, gw_path_result>("results", results, count)?,
                slice_mut("cells", cells, capacity)?,
            )
        };
        with_kept(&BATCH, |batch| {
            navigator.get()?.find_paths(requests, &options, batch)?;
            deliver_batch(batch, results, cells, length)
        })
    })
}

/// As `gw_navigator_find_paths`, from each of `count` starts to whichever of `goal_count` goals is
/// cheapest for it. `reached` gets `count` places in `goals`, as `gw_navigator_find_nearest` gives.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_find_nearest_paths(
    navigator: gw_navigator,
    starts: *const gw_cell,
    count: usize,
    goals: *const gw_cell,
    goal_count: usize,
    options: *const gw_path_options,
    results: *mut gw_path_result,
    reached: *mut i64,
    cells: *mut gw_cell,
    capacity: usize,
    length: *mut u64,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (starts, goals, options) = unsafe {
            (
                slice("starts", starts, count)?,
                slice("goals", goals, goal_count)?,
                path_options(options)?,
            )
        };
        // SAFETY: the caller's contract.
        let (results, reached, cells, length) = unsafe {
            (
                slice_mut("results", results, count)?,
                slice_mut::<_, i64>("reached", reached, count)?,
                slice_mut("cells", cells, capacity)?,
                out("length", length)?,
            )
        };
        with_kept(&BATCH, |batch| {
            navigator.get()?.find_nearest_paths(starts, goals, &options, batch)?;
            reached
                .iter_mut()
                .zip(batch.routes())
                .for_each(|(goal, route)| *goal = to_place(route.goal()));
            deliver_batch(batch, results, cells, length)
        })
    })
}

fn deliver_batch(
    batch: &RouteBatch,
    results: &mut [gw_path_result],
    cells: &mut [Cell],
    length: &mut u64,
) -> Outcome {
    results.iter_mut().zip(batch.routes()).for_each(|(result, route)| *result = route.into());
    *length = batch.cell_count() as u64;
    deliver(cells, *length as usize, |cells| batch.write(cells))
}

/// Sets how many threads a batch uses, for the whole process: 0 (the default) for one on each
/// core, 1 for only the caller's, and at most 256. Results do not depend on it. WebGL always
/// uses the caller's.
#[unsafe(no_mangle)]
pub extern "C" fn gw_threads_set_count(count: u32) -> gw_status {
    guard(|| Ok(crate::set_thread_count(count)?))
}

/// Waits for the batches in flight and ends their threads, as is needed before a domain reload or
/// before unloading the library. The next batch starts them again.
#[unsafe(no_mangle)]
pub extern "C" fn gw_threads_stop() -> gw_status {
    guard(|| {
        crate::stop_threads();
        Ok(())
    })
}
