//! How far a unit strikes from where it stands.

use super::{Measure, Occluders, Vicinity};
use crate::error::{Result, check_range};
use crate::geometry::{Body, Point, Rect};

/// The cells that a unit can attack from one place. For a large agent, distance counts from the
/// nearest cell that it covers, and it sees from all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// The least distance; 0 includes the unit's own cells.
    pub least: i32,
    /// The greatest distance, with no upper limit.
    pub greatest: i32,
    /// How both are counted.
    pub measure: Measure,
    /// Whether a target must be in line of sight.
    pub needs_sight: bool,
}

/// The first and the last of some columns; none if they are the wrong way round.
pub(super) type Columns = (i64, i64);

impl Reach {
    pub(crate) fn check(self) -> Result<()> {
        check_range("the greatest distance", self.greatest, 0, i32::MAX)?;
        check_range("the least distance", self.least, 0, self.greatest)
    }

    /// What is in reach in one row: all of it, or a part on each side of what is too near.
    /// Rows and columns count from the anchor.
    pub(super) fn columns(self, body: Body, row: i64) -> [Columns; 2] {
        const NONE: Columns = (0, -1);
        let gap = (-row).max(row - i64::from(body.height - 1)).max(0) as u32;
        let half_width = |radius: i32| match radius {
            ..0 => -1,
            _ => self.measure.half_width(radius as u32, gap),
        };
        let last = i64::from(body.width - 1);
        match (half_width(self.greatest), half_width(self.least - 1)) {
            (-1, _) => [NONE; 2],
            (far, -1) => [(-far, last + far), NONE],
            (far, near) => [(-far, -near - 1), (last + near + 1, last + far)],
        }
    }

    /// Whether a body at the point `anchor` can attack the point `target`.
    pub(crate) fn hits(
        self,
        occluders: &Occluders,
        body: Body,
        anchor: Point,
        target: Point,
    ) -> bool {
        let (column, row) =
            (i64::from(target.x) - i64::from(anchor.x), i64::from(target.y) - i64::from(anchor.y));
        self.columns(body, row).iter().any(|&(first, last)| (first..=last).contains(&column))
            && occluders.is_registered(target)
            && occluders.has_footing(body, anchor)
            && (!self.needs_sight
                || body.at(anchor).points().any(|eye| {
                    Vicinity::new(occluders, Rect::at(eye).union(Rect::at(target)))
                        .sees(eye, target)
                }))
    }
}
