//! Line of sight and field of view.

use std::cell::RefCell;

use super::grid::gw_grid;
use super::handles::Handle;
use super::kept::with_kept;
use super::pointers::{choice, out, read, slice, slice_mut};
use super::results::deliver;
use super::status::{Outcome, guard, gw_status};
use super::types::gw_cell;
use crate::error::check_range;
use crate::{FieldOfView, Measure};

/// How to count the cells between two cells.
pub type gw_measure = u32;

/// The straight-line distance, rounded: a radius gives a disc.
pub const GW_MEASURE_EUCLIDEAN: gw_measure = 0;
/// Steps without diagonals: a diamond.
pub const GW_MEASURE_MANHATTAN: gw_measure = 1;
/// Steps with diagonals: a square.
pub const GW_MEASURE_CHEBYSHEV: gw_measure = 2;

thread_local! {
    static VIEW: RefCell<FieldOfView> = RefCell::default();
}

pub(super) fn to_measure(measure: gw_measure) -> Outcome<Measure> {
    choice("the measure", measure, &[Measure::Euclidean, Measure::Manhattan, Measure::Chebyshev])
}

/// Writes, for each of `count` targets, 1 if it is seen and otherwise 0. `viewer_count` is 1, or
/// `count` for a viewer for each target. Sight is the same both ways. It crosses unregistered
/// cells, but they neither see nor are seen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_read_lines_of_sight(
    grid: gw_grid,
    viewers: *const gw_cell,
    viewer_count: usize,
    targets: *const gw_cell,
    count: usize,
    seen: *mut u8,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (viewers, targets, seen) = unsafe {
            (
                slice("viewers", viewers, viewer_count)?,
                slice("targets", targets, count)?,
                slice_mut("seen", seen, count)?,
            )
        };
        Ok(grid.get()?.lines_of_sight(viewers, targets, seen)?)
    })
}

/// Writes the cells in view within `radius`, each once and the viewer's first, and their number.
/// They are those to which `viewer` has line of sight, and those that stop sight and show a face to
/// a clear one of them, with the corners between such faces. The radius is 0 or more, with no upper
/// limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_field_of_view(
    grid: gw_grid,
    viewer: *const gw_cell,
    radius: i32,
    measure: gw_measure,
    cells: *mut gw_cell,
    capacity: usize,
    length: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (viewer, cells, length) = unsafe {
            (read("viewer", viewer)?, slice_mut("cells", cells, capacity)?, out("length", length)?)
        };
        check_range("the radius", radius, 0, i32::MAX)?;
        let (grid, measure) = (grid.get()?, to_measure(measure)?);
        with_kept(&VIEW, |view| {
            grid.find_field_of_view(viewer, radius as u32, measure, view)?;
            *length = view.len() as u32;
            deliver(cells, view.len(), |cells| view.write(cells))
        })
    })
}
