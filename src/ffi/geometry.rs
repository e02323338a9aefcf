//! Angles and distances, which need no grid.

use bytemuck::{Pod, Zeroable};

use super::pointers::{choice, out, read, slice, slice_mut};
use super::results::deliver;
use super::status::{Outcome, guard, gw_status};
use super::types::{gw_cell, gw_plane, to_plane, to_weights};
use crate::{Cell, Metric, Plane};

/// A rotation, laid out as Unity's `Quaternion`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_quaternion {
    /// The x of the axis, times the sine of half the angle.
    pub x: f32,
    /// The y of the axis, likewise.
    pub y: f32,
    /// The z of the axis, likewise.
    pub z: f32,
    /// The cosine of half the angle.
    pub w: f32,
}

/// A way to measure between two cells, ignoring all that is in the way.
pub type gw_metric = u32;

/// Steps without diagonals.
pub const GW_METRIC_MANHATTAN: gw_metric = 0;
/// Steps with diagonals.
pub const GW_METRIC_CHEBYSHEV: gw_metric = 1;
/// The cost of the steps with diagonals.
pub const GW_METRIC_OCTILE: gw_metric = 2;
/// The square of the straight-line distance, which stops at `INT64_MAX`.
pub const GW_METRIC_SQUARED: gw_metric = 3;

fn for_each_step<T: Pod>(
    plane: gw_plane,
    points: &[Cell],
    results: &mut [T],
    measure: impl Fn(Plane, Cell, Cell) -> T,
) -> Outcome {
    let plane = to_plane(plane)?;
    deliver(results, points.len().saturating_sub(1), |results| {
        for (result, &[from, to]) in results.iter_mut().zip(points.array_windows()) {
            *result = measure(plane, from, to);
        }
    })
}

/// Writes the yaw of each step between `count` points, so `count - 1` of them (none for none).
///
/// A yaw is the signed angle from +x to the step, in whole degrees from -180 to 180. On XZ it
/// turns about +y, so +z is -90. On XY it turns about +z, so +y is 90. A step that leaves the
/// plane gives its full 3D angle, and no step gives 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_yaws(
    plane: gw_plane,
    points: *const gw_cell,
    count: usize,
    yaws: *mut i32,
    capacity: usize,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (points, yaws) =
            unsafe { (slice("points", points, count)?, slice_mut("yaws", yaws, capacity)?) };
        for_each_step(plane, points, yaws, Plane::yaw)
    })
}

/// As `gw_yaws`, with each yaw as a rotation about the axis off the plane.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_rotations(
    plane: gw_plane,
    points: *const gw_cell,
    count: usize,
    rotations: *mut gw_quaternion,
    capacity: usize,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (points, rotations) = unsafe {
            (slice("points", points, count)?, slice_mut("rotations", rotations, capacity)?)
        };
        for_each_step(plane, points, rotations, |plane, from, to| {
            plane.rotation(from, to).to_array()
        })
    })
}

/// Writes the distance between two cells. Only `GW_METRIC_OCTILE` uses the weights, which are
/// as in `gw_movement_rules`: 0 and 0 stand for 10 and 14.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_distance(
    plane: gw_plane,
    metric: gw_metric,
    straight_weight: u32,
    diagonal_weight: u32,
    from: *const gw_cell,
    to: *const gw_cell,
    distance: *mut i64,
) -> gw_status {
    guard(|| {
        // SAFETY: the caller's contract.
        let (from, to, distance) =
            unsafe { (read("from", from)?, read("to", to)?, out("distance", distance)?) };
        let octile = Metric::Octile(to_weights(straight_weight, diagonal_weight)?);
        let metrics = [Metric::Manhattan, Metric::Chebyshev, octile, Metric::Squared];
        *distance =
            choice("the metric", metric, &metrics)?.distance(to_plane(plane)?, from, to) as i64;
        Ok(())
    })
}
