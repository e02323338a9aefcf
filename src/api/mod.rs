//! The objects that users hold, and the locking that lets threads share them.

mod nav_grid;
mod navigator;
mod world;

pub use nav_grid::NavGrid;
pub use navigator::Navigator;
