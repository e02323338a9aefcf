//! Checks of a scene's answers against brute force, which the tests and the fuzzer share.

mod areas;
mod fields;
mod forms;
mod ranges;
mod requests;
mod rooms;
mod sight;

pub use requests::Request;
pub use rooms::sides;
pub use sight::assert_sight;
