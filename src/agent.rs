//! The definition of where an agent can stand, and of what it pays there.

use std::hint::select_unpredictable;

use crate::error::{Result, check_range};
use crate::geometry::{Body, Direction};
use crate::grid::{CellState, Grid, MAX_SIDE, Spot, TERRAIN_KINDS};
use crate::rules::{MovementRules, is_open};

/// The size of one kind of unit, and what each kind of terrain costs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Agent<'a> {
    /// The cells that it covers along x, from its anchor up.
    pub width: u32,
    /// The cells that it covers along the plane's other axis, from its anchor up.
    pub height: u32,
    /// For each kind of terrain, what multiplies a cell's cost: 1 to [`Self::MAX_FACTOR`], or 0
    /// where it cannot go. Kinds past the end have 1.
    pub terrain_costs: &'a [i32],
}

impl Default for Agent<'_> {
    fn default() -> Self {
        Self { width: 1, height: 1, terrain_costs: &[] }
    }
}

impl Agent<'_> {
    /// The greatest factor for a kind of terrain.
    pub const MAX_FACTOR: u8 = u8::MAX;

    pub(crate) fn checked(self, rules: MovementRules) -> Result<Fit> {
        check_range("the agent's width", self.width, 1, MAX_SIDE)?;
        check_range("the agent's height", self.height, 1, MAX_SIDE)?;
        let kinds = self.terrain_costs.len() as i64;
        check_range("the number of terrain costs", kinds, 0, TERRAIN_KINDS as i64)?;
        // This keeps the dearest step, and so the dearest route, what it is without terrain.
        let most = rules.weights.room_to_multiply().min(Self::MAX_FACTOR.into());
        let mut factors = [1; TERRAIN_KINDS];
        for (factor, &cost) in factors.iter_mut().zip(self.terrain_costs) {
            check_range("a terrain's cost, with these step weights,", cost, 0, most)?;
            *factor = cost as u8;
        }
        let body = Body { width: self.width as i32, height: self.height as i32 };
        Ok(Fit { body, factors, open_cells_only: false })
    }
}

/// An agent that has been checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fit {
    pub body: Body,
    factors: [u8; TERRAIN_KINDS],
    /// Whether the grid's walls, costs and zones mean nothing to it.
    pub open_cells_only: bool,
}

impl Default for Fit {
    fn default() -> Self {
        Self { body: Body::ONE_CELL, factors: [1; TERRAIN_KINDS], open_cells_only: false }
    }
}

impl Fit {
    pub fn raises_costs(&self) -> bool {
        self.factors.iter().any(|&factor| factor > 1)
    }

    /// Whether the agent may have a part of its body on one cell.
    pub fn may_cover(&self, grid: &Grid, index: usize) -> bool {
        let is_open = match self.open_cells_only {
            true => grid.states().get(index) == CellState::Open,
            false => is_open(grid, index),
        };
        is_open && self.factors[usize::from(grid.terrain(index))] > 0
    }

    /// One cell, as it is for this agent.
    #[inline]
    pub fn cell(&self, grid: &Grid, index: usize) -> Spot {
        let (spot, factor) = (grid.spot(index), self.factors[usize::from(grid.terrain(index))]);
        let spot =
            if self.open_cells_only { Spot { state: spot.state, ..Spot::default() } } else { spot };
        Spot { cost: spot.cost * u32::from(factor), ..spot }.closed_unless(factor > 0)
    }
}

impl Spot {
    /// Two runs of cells as one. `next` begins and ends further along `side`, and may overlap.
    ///
    /// A wall stops the whole if it stops any part, so a step and its reverse meet the same walls.
    #[inline]
    pub fn joined(self, next: Self, side: Direction) -> Self {
        let fits = (next.state == CellState::Open)
            & (next.zone == self.zone)
            & self.walls.walkable().has(side);
        Self { walls: self.walls.union(next.walls), cost: self.cost.max(next.cost), ..self }
            .closed_unless(fits)
    }

    #[inline]
    fn closed_unless(self, fits: bool) -> Self {
        // Without a branch, as which anchors fit cannot be predicted.
        let (is_open, closed) = (fits & (self.state == CellState::Open), Self::default());
        let state =
            select_unpredictable(self.state.is_registered(), CellState::Blocked, self.state);
        Self {
            state: select_unpredictable(is_open, self.state, state),
            walls: self.walls,
            cost: select_unpredictable(is_open, self.cost, closed.cost),
            zone: select_unpredictable(is_open, self.zone, closed.zone),
        }
    }
}
