//! What can be asked of the index.

use glam::Vec3;

use crate::error::{Error, Result};

/// Where to look. Edges count as inside, and lengths may be infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Region {
    /// The objects within `radius` of the query's point, by ascending id.
    Circle {
        /// 0 or more.
        radius: f32,
    },
    /// The objects in the box between the query's point and `corner`, by ascending id.
    Box {
        /// The opposite corner, in any direction.
        corner: Vec3,
    },
    /// The objects in the cells that the square of the point ± `range` touches, by ascending id.
    TouchedCells {
        /// 0 or more.
        range: f32,
    },
    /// The objects nearest the query's point, nearest first, and by ascending id on a tie.
    Nearest {
        /// The most objects to find.
        count: u32,
        /// The greatest distance; 0 or more.
        radius: f32,
    },
}

/// One question for a [`SpatialIndex`](super::SpatialIndex).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpatialQuery {
    /// The centre of the region, or a corner of a box.
    pub point: Vec3,
    /// Where to look.
    pub region: Region,
    /// An object is found only if it is on one of these layers.
    pub layer_mask: u32,
}

impl SpatialQuery {
    /// `item` is the query's place in its batch.
    #[inline]
    pub(super) fn check(&self, item: usize) -> Result<()> {
        let check_point = |point: Vec3| match point.is_finite() {
            true => Ok(()),
            false => Err(Error::NotFinite { item, position: point.to_array() }),
        };
        check_point(self.point)?;
        let (name, value) = match self.region {
            Region::Box { corner } => return check_point(corner),
            Region::Circle { radius } | Region::Nearest { radius, .. } => ("the radius", radius),
            Region::TouchedCells { range } => ("the range", range),
        };
        if value >= 0.0 { Ok(()) } else { Err(Error::BadLength { name, value, rule: "0 or more" }) }
    }
}
