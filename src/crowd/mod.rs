//! Moving many units at once: flow fields, and the directions and steps that follow them.

mod aim;
mod field;
mod level;
mod sliding;
mod squeeze;
mod steering;

pub(crate) use field::Field;
pub(crate) use sliding::move_agents;
pub(crate) use steering::Steering;
