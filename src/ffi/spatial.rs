//! The object index.

use std::cell::RefCell;

use bytemuck::{Pod, Zeroable, must_cast};

use super::handles::{Handle, handle};
use super::kept::with_kept;
use super::layout::gw_position;
use super::pointers::{out, slice, slice_mut};
use super::results::deliver;
use super::status::{guard, gw_status};
use super::types::{gw_plane, to_plane};
use crate::error::check_range;
use crate::{Matches, Region, SpatialIndex, SpatialQuery};

/// Points on an unbounded plane, each with an id and layers. Any number of threads may use one
/// index: an edit waits for the queries in flight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_spatial {
    /// Opaque; 0 is null.
    pub id: u64,
}

handle!(gw_spatial, SpatialIndex, "spatial index");

/// Where a query looks. Edges count as inside. Ids come in ascending order, but for the nearest.
pub type gw_region = u32;

/// Within `radius` of `point`.
pub const GW_REGION_CIRCLE: gw_region = 0;
/// In the box between `point` and `corner`.
pub const GW_REGION_BOX: gw_region = 1;
/// In any cell touched by the square that reaches `radius` from `point` along each axis.
pub const GW_REGION_TOUCHED_CELLS: gw_region = 2;
/// The `count` nearest to `point` within `radius`: nearest first, and by ascending id on a tie.
pub const GW_REGION_NEAREST: gw_region = 3;

/// One query of a batch. Fields that its region does not name are ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_spatial_query {
    /// Where to look.
    pub region: gw_region,
    /// An object is found only if it is on one of these layers, so 0 finds nothing.
    pub layer_mask: u32,
    /// The centre, or a corner of a box.
    pub point: gw_position,
    /// The opposite corner of a box, in any direction.
    pub corner: gw_position,
    /// From 0 to infinity.
    pub radius: f32,
    /// The most objects to find.
    pub count: u32,
}

/// The region has been checked.
fn to_query(query: &gw_spatial_query) -> SpatialQuery {
    let &gw_spatial_query { region, layer_mask, point, corner, radius, count } = query;
    let region = match region {
        GW_REGION_CIRCLE => Region::Circle { radius },
        GW_REGION_BOX => Region::Box { corner: must_cast(corner) },
        GW_REGION_TOUCHED_CELLS => Region::TouchedCells { range: radius },
        _ => Region::Nearest { count, radius },
    };
    SpatialQuery { point: must_cast(point), region, layer_mask }
}

thread_local! {
    static MATCHES: RefCell<Matches> = RefCell::default();
}

/// Creates an empty index. `cell_size` is the side of the cells of `GW_REGION_TOUCHED_CELLS`. The
/// index is fastest where it is no more than the usual query's radius.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_spatial_create(
    plane: gw_plane,
    cell_size: f32,
    index: *mut gw_spatial,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let index = unsafe { out("index", index) }?;
        *index = gw_spatial::create(SpatialIndex::new(to_plane(plane)?, cell_size)?)?;
        Ok(())
    })
}

/// Destroys an index.
#[unsafe(no_mangle)]
pub extern "C" fn gw_spatial_destroy(index: gw_spatial) -> gw_status {
    guard(|| index.destroy())
}

/// Adds or moves `count` objects, in order, and puts them on `layers`. Where that is 0, an object
/// keeps its layers, and a new one gets the mask 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_spatial_set(
    index: gw_spatial,
    ids: *const i32,
    positions: *const gw_position,
    count: usize,
    layers: u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (ids, positions) =
            unsafe { (slice("ids", ids, count)?, slice("positions", positions, count)?) };
        Ok(index.get()?.set(ids, positions, layers)?)
    })
}

/// Removes `count` objects, and writes how many there were. An unknown id is passed over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_spatial_remove(
    index: gw_spatial,
    ids: *const i32,
    count: usize,
    removed: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (ids, removed) = unsafe { (slice("ids", ids, count)?, out("removed", removed)?) };
        *removed = index.get()?.remove(ids)? as u32;
        Ok(())
    })
}

/// Removes every object.
#[unsafe(no_mangle)]
pub extern "C" fn gw_spatial_clear(index: gw_spatial) -> gw_status {
    guard(|| Ok(index.get()?.clear()?))
}

/// Writes the number of objects.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_spatial_count(index: gw_spatial, count: *mut u32) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        *unsafe { out("count", count) }? = index.get()?.count()? as u32;
        Ok(())
    })
}

/// Writes 1 if an object has this id, or else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_spatial_contains(
    index: gw_spatial,
    id: i32,
    found: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        *unsafe { out("found", found) }? = index.get()?.contains(id)?.into();
        Ok(())
    })
}

/// Answers `count` queries from one state of the index. Their ids go into `ids` one query after
/// another, and `ends` gets `count` numbers: where each query's ids end. The last of them is the
/// length needed, and they are written even if `ids` is too short.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_spatial_find(
    index: gw_spatial,
    queries: *const gw_spatial_query,
    count: usize,
    ids: *mut i32,
    capacity: usize,
    ends: *mut u32,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (queries, ids, ends): (&[gw_spatial_query], _, _) = unsafe {
            (
                slice("queries", queries, count)?,
                slice_mut("ids", ids, capacity)?,
                slice_mut("ends", ends, count)?,
            )
        };
        for query in queries {
            check_range("the region", query.region, 0, GW_REGION_NEAREST)?;
        }
        with_kept(&MATCHES, |matches| {
            index.get()?.query(queries.iter().map(to_query), matches)?;
            ends.copy_from_slice(matches.ends());
            deliver(ids, matches.ids().len(), |ids| ids.copy_from_slice(matches.ids()))
        })
    })
}
