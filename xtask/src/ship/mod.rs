//! Builds the plugins and makes the Unity package out of them.

pub mod archives;
mod compiler;
pub mod metas;
pub mod platform;
pub mod plugins;
mod signing;

/// The Unity package in the repository.
pub const PACKAGE: &str = "unity-bindings";
