//! Checks of a scene's answers against brute force, which the tests and the fuzzer share.

mod areas;
mod ranges;
mod requests;
mod rooms;

pub use requests::Request;
pub use rooms::sides;
