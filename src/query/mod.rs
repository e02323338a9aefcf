//! Questions about a grid, and their results.

mod aim;
mod attempt;
mod cells;
mod compile;
mod options;
mod path;
mod prepare;
mod probe;
mod range;
mod route;
mod slice;
mod smooth;
mod stored;

pub(crate) use cells::{area, nearest_open, neighbours};
pub use options::{PathOptions, RouteForm};
pub(crate) use path::find_path;
pub(crate) use prepare::Preparation;
pub use prepare::Readiness;
pub use probe::{Probe, ProbeOptions, Question};
pub use range::{Budget, MovementRange, RangeOptions};
pub use route::{Outcome, Route};
pub(crate) use slice::Slice;
pub use smooth::Waypoints;
pub use stored::{PathCheck, PathTrim};
pub(crate) use stored::{Stored, can_walk, check_path, trim_path};
