//! Results whose length is known only afterwards, and what happens when the buffer is too short.

use std::cell::RefCell;

use bytemuck::{Pod, Zeroable};
use libc::c_void;

use super::kept::with_kept;
use super::pointers::slice_mut;
use super::status::{Fault, Outcome, guard, gw_status};
use crate::memory::zeroed;
use crate::{Cell, Error, Route};

/// How a request for a route ended. None of these is an error.
pub type gw_outcome = u32;

/// The route reaches the goal.
pub const GW_OUTCOME_FOUND: gw_outcome = 0;
/// The route ends as near the goal as it can.
pub const GW_OUTCOME_PARTIAL: gw_outcome = 1;
/// No route exists.
pub const GW_OUTCOME_UNREACHABLE: gw_outcome = 2;
/// A unit cannot stand on the start.
pub const GW_OUTCOME_START_NOT_OPEN: gw_outcome = 3;
/// A unit cannot stand on the goal, or it is occupied.
pub const GW_OUTCOME_GOAL_NOT_OPEN: gw_outcome = 4;
/// The search stopped at a limit.
pub const GW_OUTCOME_LIMIT_REACHED: gw_outcome = 5;

/// All about a route but its cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_path_result {
    /// The sum of the steps' costs; 0 where there is no route.
    pub cost: i64,
    /// The cells that the search expanded, which is a measure of what it cost.
    pub expanded: i64,
    /// How the request ended.
    pub outcome: gw_outcome,
    /// The number of cells in the route, whether or not they fitted; 0 where there is no route.
    pub length: u32,
}

impl From<&Route> for gw_path_result {
    fn from(route: &Route) -> Self {
        Self {
            cost: route.cost() as i64,
            expanded: route.expanded() as i64,
            outcome: route.outcome() as gw_outcome,
            length: route.len() as u32,
        }
    }
}

thread_local! {
    /// The last result that did not fit. Every item type is aligned to 8 bytes or fewer.
    static HELD: RefCell<(Vec<u64>, usize)> = const { RefCell::new((Vec::new(), 0)) };
    static ROUTE: RefCell<Route> = RefCell::default();
}

/// Has `write` fill the first `needed` items of `buffer`, or the held result if they do not fit.
#[inline]
pub(super) fn deliver<T: Pod>(
    buffer: &mut [T],
    needed: usize,
    write: impl FnOnce(&mut [T]),
) -> Outcome {
    if let Some(items) = buffer.get_mut(..needed) {
        write(items);
        return Ok(());
    }
    let size = needed.checked_mul(size_of::<T>()).ok_or(Error::OutOfMemory)?;
    let mut words = zeroed::<u64>(size.div_ceil(size_of::<u64>()))?;
    write(bytemuck::cast_slice_mut(&mut bytemuck::cast_slice_mut::<u64, u8>(&mut words)[..size]));
    HELD.set((words, size));
    Err(Fault::Short { capacity: buffer.len(), needed })
}

/// Delivers a list and its length.
pub(super) fn deliver_list<T: Pod>(list: &[T], buffer: &mut [T], length: &mut u32) -> Outcome {
    *length = list.len() as u32;
    deliver(buffer, list.len(), |buffer| buffer.copy_from_slice(list))
}

/// Has `find` fill this thread's route, and delivers it.
#[inline]
pub(super) fn find_route(
    cells: &mut [Cell],
    result: &mut gw_path_result,
    find: impl FnOnce(&mut Route) -> crate::Result<()>,
) -> Outcome {
    with_kept(&ROUTE, |route| {
        find(route)?;
        deliver_route(route, cells, result)
    })
}

pub(super) fn deliver_route(
    route: &Route,
    cells: &mut [Cell],
    result: &mut gw_path_result,
) -> Outcome {
    *result = route.into();
    deliver(cells, route.len(), |cells| route.write(cells))
}

/// Takes the result of this thread's last call that gave `GW_ERROR_BUFFER_TOO_SMALL`, so that
/// its search need not run again. `size` is in bytes: the needed length times the item's size, or
/// more. The result can be taken once; one that is never taken is freed by the next.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_result_take(buffer: *mut c_void, size: usize) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let buffer = unsafe { slice_mut::<u8, u8>("buffer", buffer.cast(), size) }?;
        let (words, needed) = HELD.take();
        if needed == 0 {
            return Err(Error::Invalid("no result is waiting on this thread").into());
        }
        let bytes = &bytemuck::cast_slice(&words)[..needed];
        deliver(buffer, needed, |buffer| buffer.copy_from_slice(bytes))
    })
}
