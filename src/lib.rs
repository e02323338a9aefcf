//! Routes and grid queries for games, with a C ABI in [`ffi`].
//!
//! ```
//! use gridwright::{Bounds, Cell, MovementRules, NavGrid, Navigator, PathOptions, Plane, Route};
//!
//! let grid = NavGrid::new(Plane::Xz);
//! grid.register(Bounds::new(Cell::new(-10, 0, -10), Cell::new(21, 1, 21)))?;
//! grid.set_blocked(&Cell::new(1, 0, 0), true)?;
//!
//! let walker = Navigator::new(&grid, MovementRules::default())?;
//! let mut route = Route::default();
//! walker.find_path(Cell::new(0, 0, 0), Cell::new(2, 0, 0), &PathOptions::default(), &mut route)?;
//! assert_eq!((route.cost(), route.len()), (40, 5));
//! # Ok::<(), gridwright::Error>(())
//! ```

mod agent;
mod api;
mod building;
mod cell;
mod crowd;
mod derived;
mod error;
#[expect(unsafe_code, reason = "the C ABI reads and writes through its callers' pointers")]
pub mod ffi;
mod geometry;
mod grid;
mod memory;
mod query;
mod rules;
mod save;
mod search;
mod sight;
mod simd;
mod slots;
mod spatial;
mod storage;
mod tripwire;

pub use agent::Agent;
pub use api::{
    Attacker, FieldOptions, FlowField, MAX_THREADS, NavGrid, Navigator, PathSearch, RouteBatch,
    set_thread_count, stop_threads,
};
pub use api::{FieldBuild, GridSnapshot};
pub use building::{CutCells, Room};
pub use building::{DragShape, Joining, PieceShape, ShapeKind};
pub use building::{Obstacle, WallPiece, WallRun, WallRunOutcome, WallRunStyle};
pub use cell::{MAX_CHUNKS, MAX_OVERHANG};
#[cfg(feature = "force-engine")]
pub use derived::{Engine, force_engine};
pub use error::{Error, Misfit, Result, SaveFault};
pub use geometry::{AxisOrder, Bounds, Cell, Metric, Plane, StepWeights};
pub use grid::{
    CellState, Edge, GridSummary, MAX_CELLS, MAX_COST, MAX_SIDE, Property, Selection, WallKind,
};
pub use grid::{OBJECT_LAYERS, Placement, TERRAIN_KINDS};
pub use query::Waypoints;
pub use query::{
    Budget, MovementRange, Outcome, PathCheck, PathOptions, PathTrim, Probe, ProbeOptions,
    Question, RangeOptions, Readiness, Route, RouteForm,
};
pub use rules::{Diagonals, MovementRules};
#[cfg(feature = "force-engine")]
pub use search::force_widenings;
pub use sight::{AttackCells, FieldOfView, Measure, Reach};
pub use spatial::{CellLayout, Matches, Region, SpatialIndex, SpatialQuery};
pub use spatial::{MAX_NEIGHBOURS, Separation};
