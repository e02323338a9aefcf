//! Snapshots and saves, and queries that go on while the grid changes.

mod content;
mod fixtures;
mod races;
mod refusals;
mod snapshots;
mod streaming;
