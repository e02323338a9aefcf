//! What building games ask of a grid.

mod cut_cells;
mod cut_trial;
pub(crate) mod footprints;
mod rooms;

pub use cut_cells::CutCells;
pub(crate) use cut_cells::find_cut_cells;
pub(crate) use cut_trial::would_cut;
pub use rooms::Room;
pub(crate) use rooms::Rooms;
