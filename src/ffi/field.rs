//! Flow fields.

use std::sync::RwLock;

use bytemuck::{Pod, Zeroable};

use super::handles::{Handle, handle};
use super::layout::{gw_cell_layout, gw_position, to_layout};
use super::navigator::gw_navigator;
use super::pointers::{self, flags, out, slice, slice_mut, units};
use super::status::{Outcome, guard, gw_status};
use super::types::gw_cell;
use crate::error::check_range;
use crate::{Cell, Error, FieldOptions, FlowField};

/// The way to the nearest goal from every cell. Its costs and next cells are a snapshot: later
/// edits do not change them, and it may outlive its grid. Any number of threads may read one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_field {
    /// Opaque; 0 is null.
    pub id: u64,
}

handle!(gw_field, RwLock<FlowField>, "field");

/// Leave out the cells whose routes cost more than `max_cost`.
pub const GW_FIELD_LIMIT_COST: u32 = 1;
/// Let routes end on a goal that is occupied, or an ally's.
pub const GW_FIELD_ALLOW_OCCUPIED_GOAL: u32 = 2;

/// The choices of one request for a flow field.
#[derive(Clone, Copy, Debug, Zeroable)]
#[repr(C)]
pub struct gw_field_options {
    /// `sizeof(gw_field_options)`.
    pub size: u32,
    /// `GW_FIELD_` flags.
    pub flags: u32,
    /// With `GW_FIELD_LIMIT_COST`, the most that a route may cost; otherwise 0.
    pub max_cost: i64,
    /// Cells that no route enters. Each is still in the field, so that a unit on one can leave it.
    pub occupied: *const gw_cell,
    /// The number of occupied cells.
    pub occupied_count: usize,
    /// Cells that routes pass but do not end on.
    pub allies: *const gw_cell,
    /// The number of allies' cells.
    pub ally_count: usize,
    /// Cells that a route enters only to end there. Each is still in the field.
    pub controlled: *const gw_cell,
    /// The number of controlled cells.
    pub controlled_count: usize,
    /// As in `gw_path_options`, from 0 to `UINT32_MAX`.
    pub within: i64,
}

pub(super) unsafe fn field_options<'a>(
    options: *const gw_field_options,
) -> Outcome<FieldOptions<'a>> {
    // SAFETY: the caller's contract.
    let options = unsafe { pointers::options("options", options) }?;
    let known = [GW_FIELD_LIMIT_COST, GW_FIELD_ALLOW_OCCUPIED_GOAL];
    let [is_limited, allow_occupied_goal] =
        flags("the field options' flags", options.flags, known)?;
    check_range("the greatest cost", options.max_cost, 0, i64::MAX)?;
    check_range("the distance from a goal", options.within, 0, u32::MAX)?;
    if options.max_cost > 0 && !is_limited {
        return Err(Error::Invalid("max_cost is set without GW_FIELD_LIMIT_COST").into());
    }
    // SAFETY: the caller's contract.
    let [occupied, allies, controlled] = unsafe { units!(options) };
    let (max_cost, within) = (is_limited.then_some(options.max_cost as u64), options.within as u32);
    Ok(FieldOptions { max_cost, within, occupied, allies, controlled, allow_occupied_goal })
}

/// Creates an empty flow field, to be built any number of times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_field_create(field: *mut gw_field) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let field = unsafe { out("field", field) }?;
        *field = gw_field::create(RwLock::default())?;
        Ok(())
    })
}

/// Destroys a flow field.
#[unsafe(no_mangle)]
pub extern "C" fn gw_field_destroy(field: gw_field) -> gw_status {
    guard(|| field.destroy())
}

/// Fills `field` with the way to the nearest of `count` goals. Goals that are not open are left
/// out, and `open_goals` gets the number of the others; with none, the field is empty. With
/// `within`, it gets the number of cells where routes end. `options` may be null. Other threads read
/// the field as it was until the build is done.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_navigator_build_field(
    navigator: gw_navigator,
    goals: *const gw_cell,
    count: usize,
    options: *const gw_field_options,
    field: gw_field,
    open_goals: *mut u64,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (goals, options, open_goals) = unsafe {
            (slice("goals", goals, count)?, field_options(options)?, out("open_goals", open_goals)?)
        };
        let (navigator, field) = (navigator.get()?, field.get()?);
        *open_goals = navigator.rebuild_flow_field(goals, &options, &field)? as u64;
        Ok(())
    })
}

/// Writes 1 if an edit has changed the grid since the field was built, if its grid or its
/// navigator is gone, or if it was never built; otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_field_is_outdated(field: gw_field, outdated: *mut u32) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let outdated = unsafe { out("outdated", outdated) }?;
        *outdated = reading(field, FlowField::is_outdated)?.into();
        Ok(())
    })
}

/// Writes the cost of the route from each of `count` cells; -1 for one that is not in the field.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_field_read_costs(
    field: gw_field,
    cells: *const gw_cell,
    count: usize,
    costs: *mut i64,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, costs) =
            unsafe { (slice("cells", cells, count)?, slice_mut("costs", costs, count)?) };
        read_each(field, cells, costs, |field, cell| {
            field.cost_from(cell).map_or(-1, |cost| cost as i64)
        })
    })
}

/// Writes the next cell on a cheapest route from each of `count` cells. A goal, and a cell that is
/// not in the field, gets itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_field_read_next_cells(
    field: gw_field,
    cells: *const gw_cell,
    count: usize,
    next: *mut gw_cell,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, next) =
            unsafe { (slice("cells", cells, count)?, slice_mut("next", next, count)?) };
        read_each(field, cells, next, |field, cell| field.next_cell(cell).unwrap_or(cell))
    })
}

/// Writes a unit vector on the plane for each of `count` world positions. Following them by at
/// most half a cell at a time leads to a goal, and never into a wall.
///
/// The direction is zero on a goal, outside the field, for a position that is not finite, where an
/// edit has since barred the way, and once the grid or the navigator is gone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_field_steer(
    field: gw_field,
    layout: *const gw_cell_layout,
    positions: *const gw_position,
    count: usize,
    directions: *mut gw_position,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (layout, positions, directions) = unsafe {
            (
                to_layout(layout)?,
                slice("positions", positions, count)?,
                slice_mut("directions", directions, count)?,
            )
        };
        reading(field, |field| field.steer(&layout, positions, directions))
    })
}

fn reading<T>(field: gw_field, read: impl FnOnce(&FlowField) -> crate::Result<T>) -> Outcome<T> {
    Ok(read(&*field.get()?.read().map_err(Error::from)?)?)
}

fn read_each<T>(
    field: gw_field,
    cells: &[Cell],
    values: &mut [T],
    value: impl Fn(&FlowField, Cell) -> T,
) -> Outcome {
    reading(field, |field| {
        values.iter_mut().zip(cells).for_each(|(slot, &cell)| *slot = value(field, cell));
        Ok(())
    })
}
