//! What can be seen, and attacked, from where.

mod attack;
mod bits;
mod faces;
mod line;
mod measure;
mod quarter;
mod reach;
mod runs;
mod screens;
mod shadows;
mod site_set;
mod slopes;
mod view;

pub use attack::AttackCells;
pub use measure::Measure;
pub use reach::Reach;
pub(crate) use screens::Screens;
pub use view::FieldOfView;
