//! Objects that stand on a grid's cells.

use bytemuck::{Pod, Zeroable, must_cast};

use super::grid::gw_grid;
use super::handles::Handle;
use super::pointers::{flags, out, read, slice, slice_mut};
use super::results::deliver_list;
use super::status::{Outcome, guard, gw_status};
use super::types::{gw_box, gw_cell, gw_plane, to_plane};
use crate::{Cell, Error, Misfit, Placement, Selection};

/// How many independent layers of objects a grid has.
pub const GW_OBJECT_LAYERS: u32 = 16;
const _: () = assert!(GW_OBJECT_LAYERS == crate::OBJECT_LAYERS);

/// The object's cells are blocked while it stands.
pub const GW_PLACEMENT_BLOCKS: u32 = 1;

/// An object, and where it stands. Its footprint is its cells at yaw 0, as offsets from the anchor:
/// either a box, or a stretch of the `offsets` that are passed beside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_placement {
    /// Any number that no other object of the grid has.
    pub id: i32,
    /// The cell that it turns about.
    pub anchor: gw_cell,
    /// A multiple of 90 degrees, in the sense of `gw_yaws`.
    pub yaw: i32,
    /// Below `GW_OBJECT_LAYERS`. Objects on different layers may share cells.
    pub layer: u32,
    /// `GW_PLACEMENT_` bits.
    pub flags: u32,
    /// The footprint, where `offset_count` is 0.
    pub area: gw_box,
    /// Where the footprint starts in `offsets`. Placements may share a stretch.
    pub first_offset: u32,
    /// How many of `offsets` make up the footprint. One that is listed twice counts once.
    pub offset_count: u32,
}

/// Whether an object fits. Of several reasons why not, the one with the least number is given.
pub type gw_fit = u32;

/// It can be placed.
pub const GW_FIT_FITS: gw_fit = 0;
/// It would cover a cell that is not registered.
pub const GW_FIT_OUTSIDE: gw_fit = 1;
/// It would share a cell with an object on the same layer.
pub const GW_FIT_TAKEN: gw_fit = 2;
/// A wall, door or window stands between two of its cells.
pub const GW_FIT_CROSSES_WALL: gw_fit = 3;
/// It would share a cell with an object on the same layer that is earlier in the batch and fits.
pub const GW_FIT_OVERLAPS: gw_fit = 4;

/// What stands in the way of one placement; all zero if nothing does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_placement_check {
    /// Whether it fits.
    pub fit: gw_fit,
    /// The id of the object in the way, for `GW_FIT_TAKEN` and `GW_FIT_OVERLAPS`.
    pub other: i32,
    /// A cell at fault.
    pub cell: gw_cell,
}

fn to_placement<'a>(placement: &gw_placement, offsets: &'a [Cell]) -> Outcome<Placement<'a>> {
    let &gw_placement { id, anchor, yaw, layer, area, first_offset, offset_count, .. } = placement;
    let [blocks] = flags("a placement's flags", placement.flags, [GW_PLACEMENT_BLOCKS])?;
    let footprint = if offset_count == 0 {
        Selection::Box(must_cast(area))
    } else {
        let rest = offsets.get(first_offset as usize..);
        let stretch = rest.and_then(|rest| rest.get(..offset_count as usize));
        stretch.ok_or(Error::Invalid("a footprint runs past the end of `offsets`"))?.into()
    };
    Ok(Placement { id, footprint, anchor: must_cast(anchor), yaw, layer, blocks })
}

unsafe fn read_batch<'a>(
    placements: *const gw_placement,
    count: usize,
    offsets: *const gw_cell,
    offset_count: usize,
) -> Outcome<Vec<Placement<'a>>> {
    // SAFETY: the caller's contract.
    let (placements, offsets) = unsafe {
        (slice("placements", placements, count)?, slice("offsets", offsets, offset_count)?)
    };
    let mut batch = Vec::new();
    batch.try_reserve_exact(count).map_err(Error::from)?;
    for placement in placements {
        batch.push(to_placement(placement, offsets)?);
    }
    Ok(batch)
}

fn write_checks(found: &[Option<Misfit>], checks: &mut [gw_placement_check], misfits: &mut u32) {
    for (check, misfit) in checks.iter_mut().zip(found) {
        let (fit, cell, other) = match *misfit {
            None => (GW_FIT_FITS, Cell::default(), 0),
            Some(Misfit::Outside(cell)) => (GW_FIT_OUTSIDE, cell, 0),
            Some(Misfit::Taken(cell, id)) => (GW_FIT_TAKEN, cell, id),
            Some(Misfit::CrossesWall(cell)) => (GW_FIT_CROSSES_WALL, cell, 0),
            Some(Misfit::Overlaps(cell, id)) => (GW_FIT_OVERLAPS, cell, id),
        };
        *check = gw_placement_check { fit, other, cell: must_cast(cell) };
    }
    *misfits = found.iter().flatten().count() as u32;
}

/// Writes a check for each of `count` placements, and the number that do not fit. Those that fit
/// can be placed together. A bad layer or yaw, an empty footprint and an id in use are errors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_check_placements(
    grid: gw_grid,
    placements: *const gw_placement,
    count: usize,
    offsets: *const gw_cell,
    offset_count: usize,
    checks: *mut gw_placement_check,
    misfits: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (batch, checks, misfits) = unsafe {
            let batch = read_batch(placements, count, offsets, offset_count)?;
            (batch, slice_mut("checks", checks, count)?, out("misfits", misfits)?)
        };
        write_checks(&grid.get()?.check_placements(&batch)?, checks, misfits);
        Ok(())
    })
}

/// As `gw_grid_check_placements`, and places the whole batch if `misfits` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_try_place(
    grid: gw_grid,
    placements: *const gw_placement,
    count: usize,
    offsets: *const gw_cell,
    offset_count: usize,
    checks: *mut gw_placement_check,
    misfits: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (batch, checks, misfits) = unsafe {
            let batch = read_batch(placements, count, offsets, offset_count)?;
            (batch, slice_mut("checks", checks, count)?, out("misfits", misfits)?)
        };
        write_checks(&grid.get()?.try_place(&batch)?, checks, misfits);
        Ok(())
    })
}

/// Places `count` objects, or fails for the first that does not fit and places none. While an
/// object stands, no wall can be put across it and its cells cannot be unregistered.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_place(
    grid: gw_grid,
    placements: *const gw_placement,
    count: usize,
    offsets: *const gw_cell,
    offset_count: usize,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let batch = unsafe { read_batch(placements, count, offsets, offset_count) }?;
        Ok(grid.get()?.place(&batch)?)
    })
}

/// Removes the objects with any of `count` ids, and writes how many there were. A cell that no
/// other object blocks returns to its own state, which `GW_PROPERTY_BLOCKED` reads at any time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_remove_objects(
    grid: gw_grid,
    ids: *const i32,
    count: usize,
    removed: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (ids, removed) = unsafe { (slice("ids", ids, count)?, out("removed", removed)?) };
        *removed = grid.get()?.remove_objects(ids)? as u32;
        Ok(())
    })
}

/// Writes the cells that a placement would cover, in its footprint's order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_placement_cells(
    plane: gw_plane,
    placement: *const gw_placement,
    offsets: *const gw_cell,
    offset_count: usize,
    cells: *mut gw_cell,
    capacity: usize,
    length: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (placement, cells, length) = unsafe {
            let offsets = slice("offsets", offsets, offset_count)?;
            let placement = to_placement(&read("placement", placement)?, offsets)?;
            (placement, slice_mut("cells", cells, capacity)?, out("length", length)?)
        };
        deliver_list(&placement.cells(to_plane(plane)?)?, cells, length)
    })
}
