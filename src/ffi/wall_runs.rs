//! Runs of wall from one grid corner to another.

use bytemuck::{Pod, Zeroable, must_cast};

use super::grid::gw_grid;
use super::handles::Handle;
use super::pointers::{self, choice, flags, out, read, slice_mut};
use super::results::deliver;
use super::status::{Outcome, guard, gw_status};
use super::types::gw_cell;
use super::walls::{gw_edge, gw_wall, to_wall};
use crate::{Obstacle, WallPiece, WallRun, WallRunOutcome, WallRunStyle};

/// The course that a run takes.
pub type gw_run_style = u32;

/// All of x, then all of the other axis.
pub const GW_RUN_STYLE_X_FIRST: gw_run_style = 0;
/// All of z (or y, on the XY plane), then all of x.
pub const GW_RUN_STYLE_Z_FIRST: gw_run_style = 1;
/// The shortest with nothing in its way; of those, one with the fewest turns. It is the run of
/// `GW_RUN_STYLE_X_FIRST` whenever that is clear.
pub const GW_RUN_STYLE_AVOIDING: gw_run_style = 2;

/// Lets pieces stand where neither side is open, so that none meets `GW_OBSTACLE_BLOCKED`.
pub const GW_RUN_THROUGH_BLOCKED: u32 = 1;

/// How a run is laid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_run_options {
    /// The size of this struct.
    pub size: u32,
    /// 0 or `GW_RUN_THROUGH_BLOCKED`.
    pub flags: u32,
    /// Its course.
    pub style: gw_run_style,
}

/// What keeps a piece from being placed. A wall that is already there does not.
pub type gw_obstacle = u32;

/// Nothing.
pub const GW_OBSTACLE_NONE: gw_obstacle = 0;
/// Neither of its cells is registered.
pub const GW_OBSTACLE_OUTSIDE: gw_obstacle = 1;
/// Neither of its cells is open, leaving placed objects aside.
pub const GW_OBSTACLE_BLOCKED: gw_obstacle = 2;
/// One placed object covers both of its cells.
pub const GW_OBSTACLE_OBJECT: gw_obstacle = 3;

/// One edge's worth of a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_wall_piece {
    /// The corner where it starts.
    pub corner: gw_cell,
    /// The direction in which it runs from there, as `gw_yaws` gives it.
    pub yaw: i32,
    /// The edge that it stands on, with the cell on its left first.
    pub edge: gw_edge,
    /// What stood on the edge before the call.
    pub existing: gw_wall,
    /// What is in its way.
    pub obstacle: gw_obstacle,
    /// The object's id for `GW_OBSTACLE_OBJECT`, and otherwise 0.
    pub id: i32,
}

impl From<&WallPiece> for gw_wall_piece {
    fn from(piece: &WallPiece) -> Self {
        let (obstacle, id) = match piece.obstacle {
            None => (GW_OBSTACLE_NONE, 0),
            Some(Obstacle::Outside) => (GW_OBSTACLE_OUTSIDE, 0),
            Some(Obstacle::Blocked) => (GW_OBSTACLE_BLOCKED, 0),
            Some(Obstacle::Object(id)) => (GW_OBSTACLE_OBJECT, id),
        };
        let (corner, edge) = (must_cast(piece.corner), must_cast(piece.edge));
        Self { corner, yaw: piece.yaw, edge, existing: piece.existing as gw_wall, obstacle, id }
    }
}

/// Whether a run can be built. None of these is an error.
pub type gw_run_outcome = u32;

/// Nothing is in the way.
pub const GW_RUN_OUTCOME_CLEAR: gw_run_outcome = 0;
/// Some pieces have an obstacle.
pub const GW_RUN_OUTCOME_OBSTRUCTED: gw_run_outcome = 1;
/// No run avoids what is in the way, so there are no pieces.
pub const GW_RUN_OUTCOME_NO_PATH: gw_run_outcome = 2;

/// All about a run but its pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct gw_run_result {
    /// Whether it can be built.
    pub outcome: gw_run_outcome,
    /// The number of pieces, whether or not they fitted.
    pub length: u32,
}

/// Reads the arguments that both exports share, has `plan` give the pieces, and delivers them.
unsafe fn answer(
    (from, to, options): (*const gw_cell, *const gw_cell, *const gw_run_options),
    (pieces, capacity, result): (*mut gw_wall_piece, usize, *mut gw_run_result),
    plan: impl FnOnce(&WallRun, &mut Vec<WallPiece>) -> Outcome<WallRunOutcome>,
) -> Outcome {
    // SAFETY: the caller's contract.
    let (from, to, options, pieces, result) = unsafe {
        (
            read("from", from)?,
            read("to", to)?,
            pointers::options("options", options)?,
            slice_mut::<_, gw_wall_piece>("pieces", pieces, capacity)?,
            out("result", result)?,
        )
    };
    let styles = [WallRunStyle::XFirst, WallRunStyle::ZFirst, WallRunStyle::Avoiding];
    let style = choice("the style of run", options.style, &styles)?;
    let [through_blocked] = flags("the run's flags", options.flags, [GW_RUN_THROUGH_BLOCKED])?;
    let mut planned = Vec::new();
    let outcome = plan(&WallRun { from, to, style, through_blocked }, &mut planned)?;
    *result = gw_run_result { outcome: outcome as gw_run_outcome, length: planned.len() as u32 };
    deliver(pieces, planned.len(), |pieces| {
        pieces.iter_mut().zip(&planned).for_each(|(slot, piece)| *slot = piece.into());
    })
}

/// Writes the pieces of the run between two grid corners, in order, and changes nothing. Corner
/// (x, z) is the least corner of cell (x, z). The corners may be `GW_MAX_SIDE` apart along each
/// axis, and `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_check_wall_run(
    grid: gw_grid,
    from: *const gw_cell,
    to: *const gw_cell,
    options: *const gw_run_options,
    pieces: *mut gw_wall_piece,
    capacity: usize,
    result: *mut gw_run_result,
) -> gw_status {
    let plan = |run: &_, planned: &mut _| Ok(grid.get()?.check_wall_run(run, planned)?);
    // SAFETY: the caller's contract.
    guard(|| unsafe { answer((from, to, options), (pieces, capacity, result), plan) })
}

/// As `gw_grid_check_wall_run`, and if the run is clear, puts `wall` on every piece.
/// `GW_WALL_NONE` removes the run, which nothing obstructs. Like any failure,
/// `GW_ERROR_BUFFER_TOO_SMALL` leaves the grid as it was: call again with room for the pieces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_grid_set_wall_run(
    grid: gw_grid,
    from: *const gw_cell,
    to: *const gw_cell,
    options: *const gw_run_options,
    wall: gw_wall,
    pieces: *mut gw_wall_piece,
    capacity: usize,
    result: *mut gw_run_result,
) -> gw_status {
    let plan = |run: &_, planned: &mut _| {
        Ok(grid.get()?.set_wall_run_up_to(capacity, run, to_wall(wall)?, planned)?)
    };
    // SAFETY: the caller's contract.
    guard(|| unsafe { answer((from, to, options), (pieces, capacity, result), plan) })
}
