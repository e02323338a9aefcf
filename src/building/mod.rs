//! What building games ask of a grid.

mod corners;
mod cut_cells;
mod cut_trial;
mod detour;
mod drag;
pub(crate) mod footprints;
mod joining;
mod rooms;
mod shapes;
mod wall_run;
mod way_out;
mod wide_cuts;

pub use cut_cells::CutCells;
pub(crate) use cut_cells::find_cut_cells;
pub(crate) use cut_trial::would_cut;
pub use drag::DragShape;
pub(crate) use drag::flood_fill;
pub use joining::Joining;
pub use rooms::Room;
pub(crate) use rooms::Rooms;
pub use shapes::{PieceShape, ShapeKind};
pub(crate) use shapes::{cell_shape, wall_shapes};
pub(crate) use wall_run::set_pieces;
pub use wall_run::{Obstacle, WallPiece, WallRun, WallRunOutcome, WallRunStyle};
pub(crate) use way_out::find_way_out;
