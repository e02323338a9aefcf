//! Cells, directions, rectangles, distances, open-ground routes and angles.

mod body;
mod direction;
mod distance;
mod plane;
mod polyline;
mod rect;
mod writer;
mod yaw;

pub(crate) use body::Body;
pub(crate) use direction::{Direction, Moves};
pub use distance::{Metric, StepWeights};
pub(crate) use distance::{OpenDistance, common_divisor};
pub use plane::Plane;
pub(crate) use plane::Point;
pub use polyline::AxisOrder;
pub(crate) use polyline::{Leg, Polyline};
pub use rect::Bounds;
pub(crate) use rect::Rect;
pub(crate) use writer::CellWriter;

pub use crate::cell::Cell;
