//! Questions about a grid, and their results.

mod aim;
mod algorithm;
mod cells;
mod field;
mod goals;
mod options;
mod path;
mod prepare;
mod probe;
mod range;
mod route;
mod slice;
mod sliding;
mod smooth;
mod steering;
mod stored;

pub(crate) use cells::{area, nearest_open, neighbours};
pub(crate) use field::Field;
pub use options::{PathOptions, RouteForm};
pub(crate) use path::find_path;
pub(crate) use prepare::Preparation;
pub use prepare::Readiness;
pub use probe::{Probe, ProbeOptions, Question};
pub use range::{Budget, MovementRange, RangeOptions};
pub use route::{Outcome, Route};
pub(crate) use slice::Slice;
pub(crate) use sliding::move_agents;
pub use smooth::Waypoints;
pub(crate) use steering::Steering;
pub use stored::{PathCheck, PathTrim};
pub(crate) use stored::{check_path, trim_path};
