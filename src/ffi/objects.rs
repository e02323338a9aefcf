//! Reading back the objects that stand on a grid.

use bytemuck::{cast_slice_mut, must_cast, must_cast_slice};

use super::footprints::{GW_PLACEMENT_BLOCKS, gw_placement};
use super::grid::gw_grid;
use super::handles::Handle;
use super::pointers::{out, read, slice, slice_mut};
use super::results::{deliver, deliver_list};
use super::status::{guard, gw_status};
use super::types::{gw_box, gw_cell};
use crate::{Bounds, Cell, Error, Placement, Selection};

/// A placement as C sees it, and its offsets.
fn from_placement<'a>(placement: &Placement<'a>) -> (gw_placement, &'a [Cell]) {
    let &Placement { id, footprint, anchor, yaw, layer, blocks } = placement;
    let (area, listed) = match footprint {
        Selection::Box(area) => (area, &[][..]),
        Selection::Cells(listed) => (Bounds::default(), listed),
    };
    let placement = gw_placement {
        id,
        anchor: must_cast(anchor),
        yaw,
        layer,
        flags: if blocks { GW_PLACEMENT_BLOCKS } else { 0 },
        area: must_cast(area),
        first_offset: 0,
        offset_count: listed.len() as u32,
    };
    (placement, listed)
}

/// Writes 1 to `found` and the id of the object on one layer of a cell, or 0 to both.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_object_at(
    grid: gw_grid,
    cell: *const gw_cell,
    layer: u32,
    id: *mut i32,
    found: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cell, id, found) =
            unsafe { (read("cell", cell)?, out("id", id)?, out("found", found)?) };
        let object = grid.get()?.object_at(cell, layer)?;
        (*id, *found) = (object.unwrap_or(0), object.is_some().into());
        Ok(())
    })
}

/// Writes the ids of the objects on a cell, from the lowest layer up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_objects_at(
    grid: gw_grid,
    cell: *const gw_cell,
    ids: *mut i32,
    capacity: usize,
    length: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cell, ids, length) = unsafe {
            (read("cell", cell)?, slice_mut("ids", ids, capacity)?, out("length", length)?)
        };
        deliver_list(&grid.get()?.objects_at(cell)?, ids, length)
    })
}

/// Writes the id of each object that covers a cell of a box, from least to greatest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_objects_in(
    grid: gw_grid,
    bounds: *const gw_box,
    ids: *mut i32,
    capacity: usize,
    length: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (bounds, ids, length) = unsafe {
            (read("bounds", bounds)?, slice_mut("ids", ids, capacity)?, out("length", length)?)
        };
        deliver_list(&grid.get()?.objects_in(bounds)?, ids, length)
    })
}

/// Writes the id of every object, from least to greatest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_object_ids(
    grid: gw_grid,
    ids: *mut i32,
    capacity: usize,
    length: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (ids, length) = unsafe { (slice_mut("ids", ids, capacity)?, out("length", length)?) };
        deliver_list(&grid.get()?.object_ids()?, ids, length)
    })
}

/// Writes 1 to `found`, with an object's placement and offsets as `gw_grid_place` takes them, or
/// writes 0 to `found` alone. The length that `offsets` needs is the placement's `offset_count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_read_placement(
    grid: gw_grid,
    id: i32,
    placement: *mut gw_placement,
    offsets: *mut gw_cell,
    capacity: usize,
    found: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (placement, offsets, found) = unsafe {
            let offsets = slice_mut("offsets", offsets, capacity)?;
            (out("placement", placement)?, offsets, out("found", found)?)
        };
        let delivered = grid.get()?.read_placement(id, |placed| {
            let listed;
            (*placement, listed) = from_placement(&placed);
            deliver_list(listed, offsets, &mut placement.offset_count)
        })?;
        *found = delivered.is_some().into();
        delivered.unwrap_or(Ok(()))
    })
}

/// Writes every object, in order of id, all from one state of the grid. The first of the `length`
/// words hold `objects` of `gw_placement`, and the rest their offsets, as `gw_grid_place` takes them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_read_placements(
    grid: gw_grid,
    words: *mut i32,
    capacity: usize,
    length: *mut u32,
    objects: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (words, length, objects) = unsafe {
            let words = slice_mut::<_, i32>("words", words, capacity)?;
            (words, out("length", length)?, out("objects", objects)?)
        };
        grid.get()?.read_placements(|placements| {
            let head = placements.len() * size_of::<gw_placement>() / size_of::<i32>();
            let tail = |placement| must_cast_slice::<_, i32>(from_placement(placement).1).len();
            let needed = head + placements.iter().map(tail).sum::<usize>();
            *length = needed.try_into().map_err(|_| Error::OutOfMemory)?;
            *objects = placements.len() as u32;
            deliver(words, needed, |words| {
                let (head, tail) = words.split_at_mut(head);
                write_placements(placements, cast_slice_mut(head), cast_slice_mut(tail));
            })
        })?
    })
}

fn write_placements(placements: &[Placement], written: &mut [gw_placement], offsets: &mut [Cell]) {
    let mut first = 0;
    for (written, (placement, listed)) in
        written.iter_mut().zip(placements.iter().map(from_placement))
    {
        *written = gw_placement { first_offset: first as u32, ..placement };
        offsets[first..][..listed.len()].copy_from_slice(listed);
        first += listed.len();
    }
}

/// Writes the id of the object on one layer of each of `count` cells, or `absent` where there is
/// none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_read_objects(
    grid: gw_grid,
    cells: *const gw_cell,
    count: usize,
    layer: u32,
    absent: i32,
    ids: *mut i32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (cells, ids) =
            unsafe { (slice("cells", cells, count)?, slice_mut("ids", ids, count)?) };
        Ok(grid.get()?.read_objects(cells, layer, |place, id| ids[place] = id.unwrap_or(absent))?)
    })
}
