//! The angle of a step, for turning the piece that stands on it.

use glam::{DQuat, DVec3, Quat};
use once_cell::sync::Lazy;

use super::{Cell, Plane};

/// The rotation for each whole degree from -180 to 180 about +z, rounded once from `f64`.
static ABOUT_Z: Lazy<[Quat; 361]> = Lazy::new(|| {
    std::array::from_fn(|slot| DQuat::from_rotation_z((slot as f64 - 180.0).to_radians()).as_quat())
});

impl Plane {
    /// The signed angle from +x to the step, in whole degrees from -180 to 180.
    ///
    /// On XZ it turns about +y, so +z is -90. On XY it turns about +z, so +y is 90. A step that
    /// leaves the plane gives its full 3D angle, and no step gives 0.
    pub fn yaw(self, from: Cell, to: Cell) -> i32 {
        let vector = |cell: Cell| DVec3::new(cell.x.into(), cell.y.into(), cell.z.into());
        let step = vector(to) - vector(from);
        let aside = step.y * step.y + step.z * step.z;
        // Nearly every step is a multiple of 45 degrees, which needs no trigonometry.
        let angle = if aside == 0.0 {
            if step.x < 0.0 { 180 } else { 0 }
        } else if step.x == 0.0 {
            90
        } else if step.x * step.x == aside {
            if step.x < 0.0 { 135 } else { 45 }
        } else {
            (step.x / step.length()).acos().to_degrees().round_ties_even() as i32
        };
        let clockwise = match self {
            Self::Xz => step.z > 0.0,
            Self::Xy => step.y < 0.0,
        };
        if clockwise { -angle } else { angle }
    }

    /// The rotation by [`Self::yaw`] about the axis off this plane.
    pub fn rotation(self, from: Cell, to: Cell) -> Quat {
        let turn = ABOUT_Z[(self.yaw(from, to) + 180) as usize];
        match self {
            Self::Xz => Quat::from_xyzw(0.0, turn.z, 0.0, turn.w),
            Self::Xy => turn,
        }
    }
}
