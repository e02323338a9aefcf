//! A box of a grid as bytes, and back. docs/saving.md describes the format.

mod container;
mod read;
mod records;
mod write;

pub(crate) use read::Saved;
pub(crate) use write::save;
