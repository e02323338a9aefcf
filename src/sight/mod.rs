//! What can be seen, and attacked, from where.

mod attack;
mod bits;
mod faces;
mod line;
mod measure;
mod occluders;
mod point_set;
mod quarter;
mod reach;
mod runs;
mod shadows;
mod slopes;
mod vicinity;
mod view;

pub use attack::AttackCells;
pub use measure::Measure;
pub(crate) use occluders::Occluders;
pub use reach::Reach;
pub(crate) use vicinity::Vicinity;
pub use view::FieldOfView;
