//! Flow fields, and their tie to the navigator that built them.

use std::sync::Weak;

use glam::Vec3;
use slotmap::DefaultKey;

use super::Navigator;
use super::world::Shared;
use crate::crowd::{Field, Steering};
use crate::error::{Error, Result};
use crate::geometry::Cell;
use crate::query::PathOptions;
use crate::search::Terrain;
use crate::spatial::CellLayout;

/// The way to the nearest goal from every cell, for any number of units.
///
/// Its costs and next cells are a snapshot: later edits do not change them, and it may outlive its
/// grid. Building into one again reuses its memory.
#[derive(Debug, Default)]
pub struct FlowField {
    field: Field,
    shared: Weak<Shared>,
    navigator: DefaultKey,
    /// The grid's count of edits at the build.
    edits: u64,
}

/// The choices of one request for a flow field. Each means what it does in [`PathOptions`], for a
/// route from any cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FieldOptions<'a> {
    /// Leaves out the cells whose routes cost more.
    pub max_cost: Option<u64>,
    /// Ends routes this many open-ground steps from a goal, which need not be open.
    pub within: u32,
    /// Cells that no route enters. Each is still in the field, so that a unit on one can leave it.
    pub occupied: &'a [Cell],
    /// Cells that routes pass but do not end on.
    pub allies: &'a [Cell],
    /// Cells that a route enters only to end there. Each is still in the field.
    pub controlled: &'a [Cell],
    /// Lets routes end on a goal that is occupied, or an ally's.
    pub allow_occupied_goal: bool,
}

impl Navigator {
    /// Fills `field` with the cells whose route to the nearest goal costs `max_cost` or less.
    ///
    /// Goals that are not open are left out. It gives the number of the others; with none, the
    /// field is empty.
    pub fn build_flow_field(
        &self,
        goals: &[Cell],
        max_cost: Option<u64>,
        field: &mut FlowField,
    ) -> Result<usize> {
        self.build_flow_field_with(goals, &FieldOptions { max_cost, ..Default::default() }, field)
    }

    /// As [`Self::build_flow_field`], with any options. With a distance, it gives the number of
    /// cells where routes end.
    pub fn build_flow_field_with(
        &self,
        goals: &[Cell],
        options: &FieldOptions,
        field: &mut FlowField,
    ) -> Result<usize> {
        let &FieldOptions { max_cost, within, occupied, allies, controlled, allow_occupied_goal } =
            options;
        let options = PathOptions { max_cost, within, allow_occupied_goal, ..Default::default() }
            .among([occupied, allies, controlled]);
        let shared = self.shared.upgrade().ok_or(Error::GridGone)?;
        let world = shared.read_repaired(self.key)?;
        let terrain = Terrain::new(&world.grid, &world.navigators[self.key].tables);
        field.shared = Weak::new();
        let open = shared.scratch.lend(|scratch| {
            scratch.request.compile(&terrain, (None, goals), &options)?;
            field.field.build(&terrain, scratch)
        })?;
        (field.shared, field.navigator, field.edits) = (self.shared.clone(), self.key, world.edits);
        Ok(open)
    }
}

impl FlowField {
    /// The cost of a cheapest route from a cell to a goal, if the cell is in the field.
    #[inline]
    pub fn cost_from(&self, cell: Cell) -> Option<u64> {
        self.field.cost_from(cell)
    }

    /// The next cell on a cheapest route. A goal has none, nor has a cell outside the field.
    #[inline]
    pub fn next_cell(&self, cell: Cell) -> Option<Cell> {
        self.field.next_cell(cell)
    }

    /// Whether an edit has changed the grid since the build, its grid or its navigator is gone, or
    /// it was never built.
    pub fn is_outdated(&self) -> Result<bool> {
        let Some(shared) = self.shared.upgrade() else { return Ok(true) };
        let world = shared.world.read()?;
        Ok(world.edits != self.edits || !world.navigators.contains_key(self.navigator))
    }

    /// Writes a unit vector on the plane for each world position. Following them by at most half
    /// a cell at a time leads to a goal, and never into a wall.
    ///
    /// The direction is zero on a goal, outside the field, for a position that is not finite, where
    /// an edit has since barred the way, and once the grid or the navigator is gone.
    pub fn steer(
        &self,
        layout: &CellLayout,
        positions: &[Vec3],
        directions: &mut [Vec3],
    ) -> Result<()> {
        if directions.len() != positions.len() {
            return Err(Error::Invalid("pass exactly one direction for each position"));
        }
        let shared = self.shared.upgrade();
        let world = shared.as_ref().map(|shared| shared.read_repaired(self.navigator));
        match world.transpose()?.filter(|world| world.navigators.contains_key(self.navigator)) {
            Some(world) if world.grid.plane() != layout.plane() => {
                return Err(Error::Invalid(
                    "the layout and the field's grid lie on different planes",
                ));
            }
            Some(world) => {
                let terrain = Terrain::new(&world.grid, &world.navigators[self.navigator].tables);
                let is_outdated = world.edits != self.edits;
                Steering::new(&self.field, &terrain, layout, is_outdated)
                    .steer(positions, directions);
            }
            None => directions.fill(Vec3::ZERO),
        }
        Ok(())
    }
}
