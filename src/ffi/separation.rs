//! Pushing the objects of an index apart.

use super::handles::Handle;
use super::layout::gw_position;
use super::pointers::{slice, slice_mut};
use super::spatial::gw_spatial;
use super::status::{guard, gw_status};
use crate::Separation;

/// Writes the push that parts each of `count` objects from its neighbours, which need not be among
/// `ids`. A neighbour at a distance `d` under `radius` pushes straight away from itself by
/// `1 - d / radius`. Only the nearest `max_neighbours`, 1 to 1,024, push; those that tie for the
/// last places share them equally. Objects on one spot get different pushes, by their ids. An
/// object on no layer of `layer_mask` neither pushes nor is pushed. An unknown id is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_spatial_separate(
    index: gw_spatial,
    ids: *const i32,
    count: usize,
    radius: f32,
    max_neighbours: u32,
    layer_mask: u32,
    pushes: *mut gw_position,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (ids, pushes) =
            unsafe { (slice("ids", ids, count)?, slice_mut("pushes", pushes, count)?) };
        Ok(index.get()?.separate(ids, Separation { radius, max_neighbours, layer_mask }, pushes)?)
    })
}
