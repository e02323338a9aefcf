//! The answer to a request for a route.

use crate::error::Result;
use crate::geometry::{Cell, Plane, Polyline};

/// How a request for a route ended. None of these is an error.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    /// The route reaches the goal.
    Found,
    /// The route ends as near the goal as it can.
    Partial,
    /// No route exists.
    #[default]
    Unreachable,
    /// A unit cannot stand on the start.
    StartNotOpen,
    /// A unit cannot stand on the goal.
    GoalNotOpen,
    /// The search stopped at a limit.
    LimitReached,
}

/// A route and how its search ended. Reusing one for many queries saves allocation.
#[derive(Clone, Debug, Default)]
pub struct Route {
    pub(crate) outcome: Outcome,
    pub(crate) cost: u64,
    pub(crate) expanded: u64,
    pub(crate) line: Polyline,
    plane: Plane,
    start: Cell,
}

impl Route {
    /// How the search ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The sum of the steps' costs; 0 where there is no route.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// The cells that the search expanded, which is a measure of what it cost.
    pub fn expanded(&self) -> u64 {
        self.expanded
    }

    /// The number of cells; 0 where there is no route.
    pub fn len(&self) -> usize {
        self.line.cell_count()
    }

    /// Whether there are no cells.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Writes the cells, with the start's third coordinate.
    ///
    /// # Panics
    /// If `cells` is shorter than [`Self::len`].
    pub fn write(&self, cells: &mut [Cell]) {
        if let Some((first, rest)) = cells[..self.len()].split_first_mut() {
            *first = self.start;
            self.line.write_steps(self.plane, self.start, rest);
        }
    }

    /// The cells in a new vector.
    pub fn to_vec(&self) -> Vec<Cell> {
        let mut cells = vec![Cell::default(); self.len()];
        self.write(&mut cells);
        cells
    }

    /// Empties the route, for a request that begins at `start`.
    pub(crate) fn reset(&mut self, plane: Plane, start: Cell) {
        (self.plane, self.start, self.expanded) = (plane, start, 0);
        self.fail(Outcome::Unreachable);
    }

    pub(crate) fn fail(&mut self, outcome: Outcome) {
        (self.outcome, self.cost) = (outcome, 0);
        self.line.clear();
    }

    pub(crate) fn succeed(&mut self, outcome: Outcome, cost: u64) -> Result<()> {
        (self.outcome, self.cost) = (outcome, cost);
        Ok(())
    }
}
