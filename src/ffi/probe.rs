//! Routes for callers that have no grid, only a way to test one cell at a time.

use std::sync::Mutex;

use bytemuck::{Pod, Zeroable, must_cast};

use super::handles::{Handle, handle};
use super::path::to_order;
use super::pointers::{self, flags, out, read, slice_mut};
use super::results::{deliver_route, find_route, gw_path_result};
use super::status::{Outcome, guard, gw_status};
use super::types::{gw_cell, gw_plane, to_plane};
use crate::{Error, Probe, ProbeOptions, Question};

/// Finds a shortest route by asking about cells as it needs them, with no callback. It asks
/// about no cell twice, and only about the goal and neighbours of cells that are open. The start
/// counts as open, unless it is the goal. One probe serves one request at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_probe {
    /// Opaque; 0 is null.
    pub id: u64,
}

handle!(gw_probe, Mutex<Probe>, "probe");

/// Without diagonals, prefer to take z first (y, on the XY plane) and not x.
pub const GW_PROBE_Z_FIRST: u32 = 1;
/// Add diagonal steps, which pass any corner and cost 14 to a straight step's 10.
pub const GW_PROBE_ALLOW_DIAGONALS: u32 = 2;

/// How a probe moves and when it gives up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_probe_options {
    /// `sizeof(gw_probe_options)`.
    pub size: u32,
    /// `GW_PROBE_` flags.
    pub flags: u32,
    /// The plane of the route.
    pub plane: gw_plane,
    /// The outcome is `GW_OUTCOME_LIMIT_REACHED` once the search has met this many cells. At most
    /// `GW_MAX_CELLS`; 0 stands for 2,097,152.
    pub cell_limit: u32,
}

impl gw_probe_options {
    fn checked(self) -> Outcome<ProbeOptions> {
        let known = [GW_PROBE_Z_FIRST, GW_PROBE_ALLOW_DIAGONALS];
        let [z_first, diagonals] = flags("the probe options' flags", self.flags, known)?;
        let cell_limit = match self.cell_limit {
            0 => ProbeOptions::default().cell_limit,
            limit => limit,
        };
        let (plane, order) = (to_plane(self.plane)?, to_order(z_first));
        Ok(ProbeOptions { plane, diagonals, order, cell_limit })
    }
}

/// A straight run of cells to test in order, stopping at the first that is not open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_question {
    /// The first cell.
    pub first: gw_cell,
    /// What each next cell adds.
    pub step: gw_cell,
    /// The number of cells. 0 means that the search is over, and `gw_probe_path` has the result.
    pub count: u32,
}

fn to_question(question: Option<Question>) -> gw_question {
    question.map_or_else(gw_question::default, |Question { first, step, count }| gw_question {
        first: must_cast(first),
        step: must_cast(step),
        count,
    })
}

/// Writes the route that there would be if every cell were open: the L, or with diagonals, those
/// first. Testing its cells settles most requests with no probe. `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_open_ground_path(
    start: *const gw_cell,
    goal: *const gw_cell,
    options: *const gw_probe_options,
    cells: *mut gw_cell,
    capacity: usize,
    result: *mut gw_path_result,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let ((start, goal, options), cells, result) = unsafe {
            (
                request(start, goal, options)?,
                slice_mut("cells", cells, capacity)?,
                out("result", result)?,
            )
        };
        find_route(cells, result, |route| options.open_ground_route(start, goal, route))
    })
}

unsafe fn request(
    start: *const gw_cell,
    goal: *const gw_cell,
    options: *const gw_probe_options,
) -> Outcome<(crate::Cell, crate::Cell, ProbeOptions)> {
    // SAFETY: the caller's contract.
    unsafe {
        Ok((
            read("start", start)?,
            read("goal", goal)?,
            pointers::options("options", options)?.checked()?,
        ))
    }
}

/// Creates an idle probe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_probe_create(probe: *mut gw_probe) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let probe = unsafe { out("probe", probe) }?;
        *probe = gw_probe::create(Mutex::new(Probe::new()?))?;
        Ok(())
    })
}

/// Destroys a probe.
#[unsafe(no_mangle)]
pub extern "C" fn gw_probe_destroy(probe: gw_probe) -> gw_status {
    guard(|| probe.destroy())
}

/// Begins a request and writes its first question, dropping any unfinished one. `options` may be
/// null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_probe_start(
    probe: gw_probe,
    start: *const gw_cell,
    goal: *const gw_cell,
    options: *const gw_probe_options,
    question: *mut gw_question,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let ((start, goal, options), question) =
            unsafe { (request(start, goal, options)?, out("question", question)?) };
        *question =
            to_question(probe.get()?.lock().map_err(Error::from)?.start(start, goal, options)?);
        Ok(())
    })
}

/// Takes the number of the last question's cells that were open before one was not, and writes
/// the next question.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_probe_answer(
    probe: gw_probe,
    open: u32,
    question: *mut gw_question,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let question = unsafe { out("question", question) }?;
        *question = to_question(probe.get()?.lock().map_err(Error::from)?.answer(open)?);
        Ok(())
    })
}

/// Writes the result of a request that has no more questions: found, unreachable (which includes
/// a goal that is not open) or limit reached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_probe_path(
    probe: gw_probe,
    cells: *mut gw_cell,
    capacity: usize,
    result: *mut gw_path_result,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, result) =
            unsafe { (slice_mut("cells", cells, capacity)?, out("result", result)?) };
        deliver_route(probe.get()?.lock().map_err(Error::from)?.route(), cells, result)
    })
}
