//! The C ABI. It only translates: handles, checked pointers and a guard against panics.
//!
//! # Safety
//! Every export has the same contract. A pointer is null, or it is valid for the length passed
//! with it (one item, where there is no length) until the call returns, and no output overlaps
//! another argument. Null and misaligned pointers and all handles are checked.

#![expect(non_camel_case_types, reason = "these are the names that C sees")]
#![expect(clippy::missing_safety_doc, reason = "the module states the one contract of all exports")]

mod attacks;
mod batch;
mod cuts;
mod field;
mod field_build;
mod footprints;
mod geometry;
mod grid;
mod handles;
mod kept;
mod layout;
mod library;
mod navigator;
mod objects;
mod path;
mod path_search;
mod pointers;
mod probe;
mod range;
mod results;
mod rooms;
mod saving;
mod selections;
mod separation;
mod shapes;
mod sight;
mod sliding;
mod smooth;
mod spatial;
mod status;
mod stored;
mod types;
mod wall_runs;
mod walls;
mod way_out;

pub use attacks::*;
pub use batch::*;
pub use cuts::*;
pub use field::*;
pub use field_build::*;
pub use footprints::*;
pub use geometry::*;
pub use grid::*;
pub use handles::*;
pub use layout::*;
pub use library::*;
pub use navigator::*;
pub use objects::*;
pub use path::*;
pub use path_search::*;
pub use probe::*;
pub use range::*;
pub use results::*;
pub use rooms::*;
pub use saving::*;
pub use selections::*;
pub use separation::*;
pub use shapes::*;
pub use sight::*;
pub use sliding::*;
pub use smooth::*;
pub use spatial::*;
pub use status::*;
pub use stored::*;
pub use types::*;
pub use wall_runs::*;
pub use walls::*;
pub use way_out::*;
