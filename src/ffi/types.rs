//! The values that many calls share.

use bytemuck::{Pod, Zeroable};

use super::pointers::choice;
use super::status::Outcome;
use crate::{Plane, StepWeights};

/// A cell, laid out as Unity's `Vector3Int`. The coordinate off the plane is ignored on input,
/// and results carry the start's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_cell {
    /// The first axis of either plane.
    pub x: i32,
    /// The second axis of `GW_PLANE_XY`.
    pub y: i32,
    /// The second axis of `GW_PLANE_XZ`.
    pub z: i32,
}

/// A box of cells, laid out as Unity's `BoundsInt`. Off the plane, its position is ignored and it
/// may be one cell thick at most. Its cells run row by row from `position`, x fastest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_box {
    /// The least corner.
    pub position: gw_cell,
    /// The number of cells along each axis; 0 or more.
    pub size: gw_cell,
}

/// The two axes that cells lie on.
pub type gw_plane = u32;

/// The ground of a 3D game.
pub const GW_PLANE_XZ: gw_plane = 0;
/// The screen of a 2D game.
pub const GW_PLANE_XY: gw_plane = 1;

pub(super) fn to_plane(plane: gw_plane) -> Outcome<Plane> {
    choice("the plane", plane, &[Plane::Xz, Plane::Xy])
}

/// The weights given, where 0 stands for the default of that one.
pub(super) fn to_weights(straight: u32, diagonal: u32) -> Outcome<StepWeights> {
    let straight = if straight == 0 { StepWeights::default().straight() } else { straight };
    let weights = match diagonal {
        0 => StepWeights::from_straight(straight),
        _ => StepWeights::new(straight, diagonal),
    };
    Ok(weights?)
}
