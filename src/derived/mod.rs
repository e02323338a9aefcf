//! Tables that one kind of unit derives from a grid, and their repair after edits.

mod clutter;
mod components;
mod jumps;
mod junctions;
mod landmarks;
mod parts;
mod pruning;
mod quantization;
mod steps;
mod tables;
#[cfg(test)]
mod tests;
mod tiles;
mod view;
mod window;

pub(crate) use clutter::ClutterLimit;
pub use clutter::Engine;
#[cfg(feature = "force-engine")]
pub use clutter::force_engine;
pub(crate) use components::Components;
pub(crate) use jumps::{Jump, Rays};
pub(crate) use junctions::Junctions;
pub(crate) use landmarks::{LANDMARKS, Landmarks, Nearness, Rims};
pub(crate) use parts::Joins;
pub(crate) use pruning::forced_after_diagonal;
pub(crate) use quantization::{Quantization, Worth};
pub(crate) use steps::{NO_STEPS, StepPage};
pub(crate) use tables::Tables;
pub(crate) use tiles::{
    Edit, Line, PACKED_COST, SIDE, Square, Summary, Tile, TilePage, Words, corners_in, quarter_of,
    tile_rect,
};
