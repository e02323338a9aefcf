//! Questions about a grid, and their results. The choice of algorithm is made here.

mod path;
mod probe;
mod route;

pub use path::PathOptions;
pub(crate) use path::find_path;
pub use probe::{Probe, ProbeOptions, Question};
pub use route::{Outcome, Route};
