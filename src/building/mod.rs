//! What building games ask of a grid.

pub(crate) mod footprints;
