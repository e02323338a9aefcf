//! What can be seen from where.

mod bits;
mod line;
mod measure;
mod screens;
mod shadows;
mod view;

pub use measure::Measure;
pub(crate) use screens::Screens;
pub use view::FieldOfView;
