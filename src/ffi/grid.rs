//! Grids: their life, their edits and reading them back.

use bytemuck::{Pod, Zeroable};

use super::handles::{Handle, handle};
use super::pointers::{choice, out, read, slice, slice_mut};
use super::status::{Outcome, guard, gw_status};
use super::types::{gw_box, gw_cell, gw_plane, to_plane};
use crate::{NavGrid, Property, Selection};

/// Cells on a plane. Any number of threads may use one grid: a query works on the state at which
/// it began, so no edit waits for one. It may be destroyed before its navigators, whose calls then
/// fail.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_grid {
    /// Opaque; 0 is null.
    pub id: u64,
}

handle!(gw_grid, NavGrid, "grid");

/// The most cells that an agent, a wall run or sight may span along one axis.
pub const GW_MAX_SIDE: u32 = 32768;
/// The most cells that a grid may have.
pub const GW_MAX_CELLS: u32 = 67108864;
/// The most chunks that a grid's cells may lie in. A chunk is 32 by 32 cells, from multiples of 32.
pub const GW_MAX_CHUNKS: u32 = 131072;
const _: () = assert!(GW_MAX_CHUNKS == crate::MAX_CHUNKS);
const _: () = assert!(GW_MAX_SIDE == crate::MAX_SIDE && GW_MAX_CELLS == crate::MAX_CELLS);

/// One integer for each cell, for editing and reading.
pub type gw_property = u32;

/// A `GW_STATE_` value. Writing it registers and unregisters cells as needed.
pub const GW_PROPERTY_STATE: gw_property = 0;
/// 1 or 0. Registering a cell again changes nothing, and unregistering forgets all about it.
pub const GW_PROPERTY_REGISTERED: gw_property = 1;
/// 1 or 0: the cell's own flag. `GW_PROPERTY_STATE` also reads as blocked under a blocking object.
pub const GW_PROPERTY_BLOCKED: gw_property = 2;
/// What entering the cell multiplies a step's weight by: 1 (the default) to 65,535.
pub const GW_PROPERTY_COST: gw_property = 3;
/// A step stays in one zone. The default is 1, and a zone of 0 or less cannot be entered.
pub const GW_PROPERTY_ZONE: gw_property = 4;
/// 1 or 0 (the default). A blocked cell bounds rooms and stops sight unless it is low.
pub const GW_PROPERTY_LOW: gw_property = 5;
/// 1 or 0 (the default). An opaque cell stops sight even if it is open or low, like smoke.
pub const GW_PROPERTY_OPAQUE: gw_property = 6;
/// A kind of terrain, from 0 (the default) to 255, which each navigator prices for itself.
pub const GW_PROPERTY_TERRAIN: gw_property = 7;

/// Nothing is there.
pub const GW_STATE_UNREGISTERED: i32 = 0;
/// The cell can be walked on.
pub const GW_STATE_OPEN: i32 = 1;
/// Something stands on the cell.
pub const GW_STATE_BLOCKED: i32 = 2;

/// How much a grid holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_grid_summary {
    /// The least box around the registered cells, one cell thick; all zero if there are none. A
    /// side that would pass `INT32_MAX` is cut to that.
    pub bounds: gw_box,
    /// The number of open cells.
    pub open: u32,
    /// The number of blocked cells.
    pub blocked: u32,
}

fn to_property(property: gw_property) -> Outcome<Property> {
    use Property::{Blocked, Cost, Low, Opaque, Registered, State, Terrain, Zone};
    choice(
        "the property",
        property,
        &[State, Registered, Blocked, Cost, Zone, Low, Opaque, Terrain],
    )
}

/// Creates an empty grid, which grows to hold what is registered.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_create(plane: gw_plane, grid: *mut gw_grid) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let grid = unsafe { out("grid", grid) }?;
        *grid = gw_grid::create(NavGrid::new(to_plane(plane)?))?;
        Ok(())
    })
}

/// Destroys a grid. Its memory is freed when the calls in flight have returned.
#[unsafe(no_mangle)]
pub extern "C" fn gw_grid_destroy(grid: gw_grid) -> gw_status {
    guard(|| grid.destroy())
}

/// Gives one value to each of `count` cells: `GW_PROPERTY_REGISTERED` and 1 registers them,
/// `GW_PROPERTY_BLOCKED` and 1 blocks them, and so on. Unless the property registers cells,
/// naming an unregistered one is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_set_cells(
    grid: gw_grid,
    cells: *const gw_cell,
    count: usize,
    property: gw_property,
    value: i32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let cells = Selection::Cells(unsafe { slice("cells", cells, count) }?);
        Ok(grid.get()?.set(cells, to_property(property)?, value)?)
    })
}

/// Gives one value to each cell of a box. Unless the property registers cells, it applies to the
/// registered ones, and the box may be of any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_set_box(
    grid: gw_grid,
    bounds: *const gw_box,
    property: gw_property,
    value: i32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let cells = Selection::Box(unsafe { read("bounds", bounds) }?);
        Ok(grid.get()?.set(cells, to_property(property)?, value)?)
    })
}

/// As `gw_grid_set_cells`, with `count` values, one for each cell. An unregistered cell may be
/// given the 0 that it reads as, which changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_load_cells(
    grid: gw_grid,
    cells: *const gw_cell,
    count: usize,
    property: gw_property,
    values: *const i32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, values) =
            unsafe { (slice("cells", cells, count)?, slice("values", values, count)?) };
        Ok(grid.get()?.load(Selection::Cells(cells), to_property(property)?, values)?)
    })
}

/// As `gw_grid_set_box`, with a value for each cell; `count` must be the number of cells.
/// With `GW_PROPERTY_STATE`, this loads a whole map. An unregistered cell may be given the 0 that
/// it reads as, whatever the property.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_load_box(
    grid: gw_grid,
    bounds: *const gw_box,
    property: gw_property,
    values: *const i32,
    count: usize,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (bounds, values) =
            unsafe { (read("bounds", bounds)?, slice("values", values, count)?) };
        Ok(grid.get()?.load(Selection::Box(bounds), to_property(property)?, values)?)
    })
}

/// Reads `count` values, one for each cell. An unregistered cell reads as 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_read_cells(
    grid: gw_grid,
    cells: *const gw_cell,
    count: usize,
    property: gw_property,
    values: *mut i32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, values) =
            unsafe { (slice("cells", cells, count)?, slice_mut("values", values, count)?) };
        Ok(grid.get()?.read(Selection::Cells(cells), to_property(property)?, values)?)
    })
}

/// Reads a value for each cell of a box; `count` must be the number of cells. An unregistered
/// cell reads as 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_read_box(
    grid: gw_grid,
    bounds: *const gw_box,
    property: gw_property,
    values: *mut i32,
    count: usize,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (bounds, values) =
            unsafe { (read("bounds", bounds)?, slice_mut("values", values, count)?) };
        Ok(grid.get()?.read(Selection::Box(bounds), to_property(property)?, values)?)
    })
}

/// Reads the bounds and the counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_summarize(
    grid: gw_grid,
    summary: *mut gw_grid_summary,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let summary = unsafe { out("summary", summary) }?;
        let crate::GridSummary { bounds, open, blocked } = grid.get()?.summary()?;
        *summary = gw_grid_summary { bounds: bytemuck::must_cast(bounds), open, blocked };
        Ok(())
    })
}

/// Writes the plane that a grid lies on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_plane(grid: gw_grid, plane: *mut gw_plane) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let plane = unsafe { out("plane", plane) }?;
        *plane = grid.get()?.plane()? as gw_plane;
        Ok(())
    })
}
