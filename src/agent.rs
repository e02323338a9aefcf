//! The definition of where an agent can stand, and of what it pays there.

use crate::error::{Result, check_range};
use crate::geometry::{Body, Direction, Moves, Point};
use crate::grid::{CellRef, Cells, MAX_SIDE, TERRAIN_KINDS};
use crate::rules::MovementRules;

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
    /// Whether the agent meets every grid as it is.
    pub fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    /// One cell, as it is for this agent.
    #[inline(always)]
    pub fn cell(&self, CellRef { chunk, at, .. }: CellRef) -> CellData {
        let factor = u32::from(self.factors[usize::from(chunk.terrains.get(at))]);
        let is_open = (chunk.open(at.row()) >> at.column() & 1 != 0) & (factor > 0);
        if self.open_cells_only {
            return CellData { is_open, walls: Moves::NONE, cost: factor, zone: 1 };
        }
        let ([[west, _], [south, _]], zone) = (&chunk.walls().0, chunk.zones.get(at));
        let walls = Moves::of(Direction::West).when(west.get(at))
            | Moves::of(Direction::South).when(south.get(at));
        CellData { is_open: is_open & (zone > 0), walls, cost: chunk.costs.get(at) * factor, zone }
    }

    /// Whether a wall stops the agent from leaving `anchor` by a side, as one does that stops any
    /// part of it.
    pub fn is_walled(&self, cells: &Cells, anchor: Point, side: Direction) -> bool {
        let stops = |point| cells.wall(cells.cell(point), side).stops_walking();
        !self.open_cells_only && self.body.at(anchor).points().any(stops)
    }
}

/// All that movement reads about a cell, or about a rectangle of them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CellData {
    pub is_open: bool,
    /// Whether a wall stops walking to the west, and to the south.
    pub walls: Moves,
    /// These two mean something only where it is open.
    pub cost: u32,
    pub zone: i32,
}

impl CellData {
    /// Two runs of cells as one. `next` begins and ends further along `side`, and may overlap.
    ///
    /// A wall stops the whole if it stops any part, so a step and its reverse meet the same walls.
    #[inline]
    pub fn joined(self, next: Self, side: Direction) -> Self {
        let fits = next.is_open & (next.zone == self.zone) & !next.walls.has(side.opposite());
        let (walls, cost) = (self.walls | next.walls, self.cost.max(next.cost));
        Self { is_open: self.is_open & fits, walls, cost, zone: self.zone }
    }
}
