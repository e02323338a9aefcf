//! An object's footprint, and the cells that it covers once moved and turned.

use super::{MAX_CELLS, Selection};
use crate::error::{Error, Result, check_range};
use crate::geometry::{Cell, Plane, Point};
use crate::memory::TryGrow;

/// How many independent layers of objects a grid has.
pub const OBJECT_LAYERS: u32 = u16::BITS;

/// An object, and where it stands.
#[derive(Clone, Copy, Debug)]
pub struct Placement<'a> {
    /// Any number that no other object of the grid has.
    pub id: i32,
    /// Its cells at yaw 0, as offsets from the anchor. One that is listed twice counts once.
    pub footprint: Selection<'a>,
    /// The cell that it turns about.
    pub anchor: Cell,
    /// A multiple of 90 degrees, in the sense of [`Plane::yaw`].
    pub yaw: i32,
    /// Below [`OBJECT_LAYERS`]. Objects on different layers may share cells.
    pub layer: u32,
    /// Whether its cells are blocked while it stands.
    pub blocks: bool,
}

impl Placement<'_> {
    /// The cells that it would cover, in the footprint's order and at the anchor's level.
    pub fn cells(&self, plane: Plane) -> Result<Vec<Cell>> {
        let mut cells = Vec::new();
        for point in self.points(plane)? {
            let point = point.ok_or(Error::Invalid("the footprint passes the range of int32"))?;
            cells.try_push(plane.cell(point, self.anchor))?;
        }
        Ok(cells)
    }

    /// The points that it would cover, with `None` for one past the range of `i32`.
    /// It refuses a placement that would make no sense on any grid.
    pub(crate) fn points(&self, plane: Plane) -> Result<impl Iterator<Item = Option<Point>>> {
        check_layer(self.layer)?;
        if self.yaw % 90 != 0 {
            return Err(Error::NotQuarterTurn { id: self.id, yaw: self.yaw });
        }
        let offsets = self.footprint.on(plane)?;
        match offsets.len() {
            0 => return Err(Error::EmptyFootprint(self.id)),
            area => check_range(
                "the area of a footprint",
                area.min(i64::MAX as u64) as i64,
                1,
                MAX_CELLS,
            )?,
        }
        let counter_clockwise = match plane {
            Plane::Xz => -(self.yaw / 90),
            Plane::Xy => self.yaw / 90,
        };
        let (cos, sin) = [(1, 0), (0, 1), (-1, 0), (0, -1)][(counter_clockwise & 3) as usize];
        let anchor = plane.point(self.anchor);
        Ok(offsets.iter().map(move |offset| {
            let (x, y) = (i64::from(offset.x), i64::from(offset.y));
            let moved = |start: i32, by: i64| i32::try_from(i64::from(start) + by).ok();
            let (x, y) = (x * cos - y * sin, x * sin + y * cos);
            Some(Point::new(moved(anchor.x, x)?, moved(anchor.y, y)?))
        }))
    }
}

pub(crate) fn check_layer(layer: u32) -> Result<()> {
    check_range("the layer", layer, 0, OBJECT_LAYERS - 1)
}
