//! Questions about a grid, and their results.

mod algorithm;
mod cells;
mod goals;
mod options;
mod path;
mod prepare;
mod probe;
mod range;
mod route;
mod slice;

pub use cells::RouteCheck;
pub(crate) use cells::{area, check_route, nearest_open, neighbours};
pub use options::{PathOptions, RouteForm};
pub(crate) use path::find_path;
pub(crate) use prepare::Preparation;
pub use prepare::Readiness;
pub use probe::{Probe, ProbeOptions, Question};
pub use range::{Budget, MovementRange, RangeOptions};
pub use route::{Outcome, Route};
pub(crate) use slice::Slice;
