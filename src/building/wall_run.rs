//! Runs of wall from one grid corner to another: their pieces, and what is in the way of each.

use super::corners::{Corner, yaw_toward};
use super::detour::find_detour;
use crate::error::{Result, check_range};
use crate::geometry::{AxisOrder, Cell, Direction, Plane, Polyline};
use crate::grid::{CellState, Edge, Grid, MAX_SIDE, WallKind};
use crate::memory::TryGrow;
use crate::search::ScratchPool;

/// The course that a run takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WallRunStyle {
    /// All of x, then all of the other axis.
    #[default]
    XFirst,
    /// All of z (or y, on the XY plane), then all of x.
    ZFirst,
    /// The shortest with nothing in its way; of those, one with the fewest turns. It is the run
    /// of [`Self::XFirst`] whenever that is clear.
    Avoiding,
}

/// A run of wall between two grid corners. Corner (x, z) is the least corner of cell (x, z).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WallRun {
    /// The corner where it starts.
    pub from: Cell,
    /// The corner where it ends, at most [`MAX_SIDE`] away along each axis.
    pub to: Cell,
    /// Its course.
    pub style: WallRunStyle,
    /// Lets pieces stand where neither side is open, so that none meets [`Obstacle::Blocked`].
    pub through_blocked: bool,
}

/// What keeps a piece from being placed. A wall that is already there does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Neither of its cells is registered.
    Outside,
    /// Neither of its cells is open, leaving placed objects aside.
    Blocked,
    /// The placed object with this id covers both of its cells.
    Object(i32),
}

/// One edge's worth of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WallPiece {
    /// The corner where it starts.
    pub corner: Cell,
    /// The direction in which it runs from there, as [`crate::geometry::Plane::yaw`] gives it.
    pub yaw: i32,
    /// The edge that it stands on, with the cell on its left first.
    pub edge: Edge,
    /// What stood on the edge before the call.
    pub existing: WallKind,
    /// What is in its way.
    pub obstacle: Option<Obstacle>,
}

/// Whether a run can be built. None of these is an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WallRunOutcome {
    /// Nothing is in the way.
    Clear,
    /// Some pieces have an obstacle.
    Obstructed,
    /// No run avoids what is in the way, so there are no pieces.
    NoPath,
}

impl WallRun {
    /// Has `take` try one course after another, until it has an outcome that stands. `detour` makes
    /// the next, as [`Self::detour`] does.
    pub(crate) fn plan(
        &self,
        plane: Plane,
        mut take: impl FnMut(&Polyline) -> Result<WallRunOutcome>,
        detour: impl Fn(&mut Polyline) -> Result<bool>,
    ) -> Result<WallRunOutcome> {
        let [start, end] = self.ends(plane)?.map(Corner::point);
        let (width, depth) = start.gaps(end);
        check_range("the run's span along an axis", width.max(depth) as i64, 0, MAX_SIDE)?;

        let order = match self.style {
            WallRunStyle::XFirst | WallRunStyle::Avoiding => AxisOrder::XFirst,
            WallRunStyle::ZFirst => AxisOrder::ZFirst,
        };
        let mut course = Polyline::default();
        course.set([start, order.elbow(start, end, false), end])?;
        loop {
            let outcome = take(&course)?;
            if outcome == WallRunOutcome::Clear || self.style != WallRunStyle::Avoiding {
                return Ok(outcome);
            } else if !detour(&mut course)? {
                return take(&Polyline::default()).map(|_| WallRunOutcome::NoPath);
            }
        }
    }

    /// Makes `course` the best with nothing in its way, and tells whether there is one.
    pub(crate) fn detour(
        &self,
        grid: &Grid,
        scratch: &ScratchPool,
        course: &mut Polyline,
    ) -> Result<bool> {
        let (plane, ends) = (grid.plane(), self.ends(grid.plane())?);
        let is_clear = |corner: Corner, side: Direction| {
            self.obstacle(grid, corner.edge(side, plane, self.from)).is_none()
        };
        scratch
            .lend(|it| find_detour(grid.registered_count(), ends, is_clear, &mut it.search, course))
    }

    /// Replaces the contents of `pieces` with those of a course, in order.
    pub(crate) fn lay(
        &self,
        grid: &Grid,
        course: &Polyline,
        pieces: &mut Vec<WallPiece>,
    ) -> Result<WallRunOutcome> {
        let plane = grid.plane();
        pieces.clear();
        pieces.try_reserve(course.cell_count())?;
        for leg in course.legs() {
            let yaw = yaw_toward(leg.direction, plane);
            for step in 0..leg.steps {
                let point = leg.from.moved(leg.direction, step as i32);
                let edge = Corner::new(point)?.edge(leg.direction, plane, self.from);
                let (existing, obstacle) = (grid.wall(edge)?, self.obstacle(grid, edge));
                let corner = plane.cell(point, self.from);
                pieces.push(WallPiece { corner, yaw, edge, existing, obstacle });
            }
        }
        let is_clear = pieces.iter().all(|piece| piece.obstacle.is_none());
        Ok(if is_clear { WallRunOutcome::Clear } else { WallRunOutcome::Obstructed })
    }

    fn ends(&self, plane: Plane) -> Result<[Corner; 2]> {
        Ok([Corner::new(plane.point(self.from))?, Corner::new(plane.point(self.to))?])
    }

    #[inline]
    fn obstacle(&self, grid: &Grid, edge: Edge) -> Option<Obstacle> {
        // A wall may pass between two objects, even if they block their cells.
        let states = [edge.cell, edge.neighbour]
            .map(|cell| grid.cells().cell(grid.plane().point(cell)).own_state());
        if states == [CellState::Unregistered; 2] {
            return Some(Obstacle::Outside);
        }
        let is_buried = !self.through_blocked && !states.contains(&CellState::Open);
        grid.object_across(edge).map(Obstacle::Object).or(is_buried.then_some(Obstacle::Blocked))
    }
}

/// Puts `kind` on freshly planned pieces.
pub(crate) fn set_pieces(grid: &mut Grid, pieces: &[WallPiece], kind: WallKind) -> Result<()> {
    let mut edges = Vec::new();
    for piece in pieces.iter().filter(|piece| piece.existing != kind) {
        edges.try_push(piece.edge)?;
    }
    grid.set_walls(&edges, kind)
}
