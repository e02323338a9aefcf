//! The answer to a request for a route.

use super::RouteForm;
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
    /// A unit cannot stand on the goal, or it is occupied.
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
    pub(crate) goal: Option<usize>,
    plane: Plane,
    start: Cell,
    form: RouteForm,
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

    /// Which of the request's goals the route ends at, or nearest to if it is partial.
    pub fn goal(&self) -> Option<usize> {
        self.goal
    }

    /// The number of cells; 0 where there is no route.
    pub fn len(&self) -> usize {
        let all =
            if self.form.corners_only { self.line.corners().len() } else { self.line.cell_count() };
        all.saturating_sub(self.form.omit_start.into())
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
        let mut cells = &mut cells[..self.len()];
        if !self.form.omit_start
            && let Some(first) = cells.split_off_first_mut()
        {
            *first = self.start;
        }
        if self.form.corners_only {
            for (cell, &corner) in cells.iter_mut().zip(self.line.corners().iter().skip(1)) {
                *cell = self.plane.cell(corner, self.start);
            }
        } else {
            self.line.write_steps(self.plane, self.start, cells);
        }
    }

    /// The cells in a new vector.
    pub fn to_vec(&self) -> Vec<Cell> {
        let mut cells = vec![Cell::default(); self.len()];
        self.write(&mut cells);
        cells
    }

    /// Empties the route, for a request that begins at `start`.
    pub(crate) fn reset(&mut self, plane: Plane, start: Cell, form: RouteForm) {
        (self.plane, self.start, self.form) = (plane, start, form);
        (self.expanded, self.goal) = (0, None);
        self.fail(Outcome::Unreachable);
    }

    pub(crate) fn fail(&mut self, outcome: Outcome) {
        (self.outcome, self.cost) = (outcome, 0);
        self.line.clear();
    }

    pub(crate) fn succeed(&mut self, outcome: Outcome, cost: u64) {
        (self.outcome, self.cost) = (outcome, cost);
    }
}
