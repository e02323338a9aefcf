//! The object index, and the conversion between world positions and cells.
//!
//! Edits go to a flat table of objects. Queries read a copy of it that is sorted into bins, which
//! takes a few edits in place and is sorted afresh after many. No result depends on the bins.

mod bins;
mod index;
mod lattice;
mod layout;
mod matches;
mod objects;
mod order;
mod query;
mod scales;
mod separation;
mod shapes;

use glam::{Vec2, Vec3, Vec3Swizzles};
pub use index::SpatialIndex;
pub use layout::CellLayout;
pub use matches::Matches;
pub use query::{Region, SpatialQuery};
pub use separation::{MAX_NEIGHBOURS, Separation};

use crate::error::{Error, Result};
use crate::geometry::Plane;

#[inline]
pub(crate) fn project(plane: Plane, position: Vec3) -> Vec2 {
    match plane {
        Plane::Xz => position.xz(),
        Plane::Xy => position.xy(),
    }
}

/// The vector along the plane that [`project`] turns into `along`.
#[inline]
pub(crate) fn lift(plane: Plane, along: Vec2) -> Vec3 {
    match plane {
        Plane::Xz => Vec3::new(along.x, 0.0, along.y),
        Plane::Xy => along.extend(0.0),
    }
}

#[inline]
pub(crate) fn check_finite(positions: &[Vec3]) -> Result<()> {
    // With no early exit, the loop runs in vector lanes.
    let coordinates: &[f32] = bytemuck::must_cast_slice(positions);
    let is_finite = |coordinate: &f32| coordinate.abs() <= f32::MAX;
    if coordinates.iter().map(is_finite).fold(true, |all, one| all & one) {
        return Ok(());
    }
    let item = positions.iter().take_while(|position| position.is_finite()).count();
    Err(Error::NotFinite { item, position: positions[item].to_array() })
}

fn check_cell_size(size: f32) -> Result<()> {
    if size > 0.0 && size.is_finite() {
        Ok(())
    } else {
        Err(Error::BadLength { name: "the cell size", value: size, rule: "finite and above 0" })
    }
}
