//! The objects that users hold, and the locking that lets threads share them.

mod attacks;
mod batch;
mod bulk;
mod cuts;
mod flow_field;
mod footprints;
mod nav_grid;
mod navigator;
mod path_search;
mod rooms;
mod shapes;
mod sight;
mod sliding;
mod stored;
mod wall_runs;
mod way_out;
mod workers;
mod world;

pub use attacks::Attacker;
pub use batch::RouteBatch;
pub use flow_field::{FieldOptions, FlowField};
pub use nav_grid::NavGrid;
pub use navigator::Navigator;
pub use path_search::PathSearch;
pub use workers::{MAX_THREADS, set_thread_count, stop_threads};
