//! The objects that users hold, and what lets threads share them.

mod attacks;
mod batch;
mod bulk;
mod cuts;
mod flow_field;
mod footprints;
mod latest;
mod nav_grid;
mod navigator;
mod path_search;
mod rooms;
mod saving;
mod shapes;
mod sight;
mod sliced;
mod sliding;
mod stored;
mod walker;
mod wall_runs;
mod way_out;
mod workers;
mod world;

pub use attacks::Attacker;
pub use batch::RouteBatch;
pub use flow_field::{FieldBuild, FieldOptions, FlowField};
pub use nav_grid::NavGrid;
pub use navigator::Navigator;
pub use path_search::PathSearch;
pub use saving::GridSnapshot;
pub use workers::{MAX_THREADS, set_thread_count, stop_threads};
