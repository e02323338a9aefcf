//! The grid that a game edits.

use std::sync::{Arc, Weak};

use super::world::World;
use crate::error::Result;
use crate::geometry::{Cell, Plane};
use crate::grid::{CellState, Edge, Grid, GridSummary, Property, Selection, Values, WallKind};
use crate::memory::Shared;

/// Cells on a plane, with any coordinates. It starts empty and grows to hold what is registered.
///
/// Any number of threads may use one grid. A query works on the state at which it began, so no edit
/// waits for one. An edit that is refused changes nothing.
#[derive(Debug)]
pub struct NavGrid {
    pub(super) world: Arc<World>,
}

impl NavGrid {
    /// An empty grid.
    pub fn new(plane: Plane) -> Self {
        Self { world: World::new(Shared::new(Grid::new(plane)), Weak::new()) }
    }

    /// Makes cells exist, as open ones. Those that already exist stay as they are.
    pub fn register<'a>(&self, cells: impl Into<Selection<'a>>) -> Result<()> {
        self.set(cells, Property::Registered, 1)
    }

    /// Removes cells, and forgets all about them.
    pub fn unregister<'a>(&self, cells: impl Into<Selection<'a>>) -> Result<()> {
        self.set(cells, Property::Registered, 0)
    }

    /// Blocks or opens cells; see [`Self::set`].
    pub fn set_blocked<'a>(&self, cells: impl Into<Selection<'a>>, blocked: bool) -> Result<()> {
        self.set(cells, Property::Blocked, blocked.into())
    }

    /// Gives one value to all the cells.
    ///
    /// Unless the property registers cells, naming an unregistered one is an error, and a box
    /// applies to the registered cells in it.
    pub fn set<'a>(
        &self,
        cells: impl Into<Selection<'a>>,
        property: Property,
        value: i32,
    ) -> Result<()> {
        self.world.edit(|grid| grid.edit(cells.into(), property, Values::Same(value)))
    }

    /// As [`Self::set`], with a value for each cell. An unregistered cell may be given the 0 that
    /// it reads as, which changes nothing, so whatever was read loads again.
    pub fn load<'a>(
        &self,
        cells: impl Into<Selection<'a>>,
        property: Property,
        values: &[i32],
    ) -> Result<()> {
        self.world.edit(|grid| grid.edit(cells.into(), property, Values::Each(values)))
    }

    /// Reads a value for each cell. An unregistered cell reads as 0.
    pub fn read<'a>(
        &self,
        cells: impl Into<Selection<'a>>,
        property: Property,
        values: &mut [i32],
    ) -> Result<()> {
        self.world.read(values.len() as u64, |grid| grid.read(cells.into(), property, values))
    }

    /// Puts `kind` on every edge. A wall needs a registered cell on at least one side, and goes
    /// when both of its cells have been unregistered. [`WallKind::None`] may be put anywhere.
    pub fn set_walls(&self, edges: &[Edge], kind: WallKind) -> Result<()> {
        self.world.edit(|grid| grid.set_walls(edges, kind))
    }

    /// Tells `report` what stands on each edge, with the edge's place in `edges`. It must not use
    /// this grid.
    pub fn read_walls(
        &self,
        edges: &[Edge],
        mut report: impl FnMut(usize, WallKind),
    ) -> Result<()> {
        self.world.read(edges.len() as u64, |grid| {
            edges.iter().try_for_each(|edge| edge.on(grid.plane()).map(drop))?;
            edges
                .iter()
                .zip(0..)
                .try_for_each(|(&edge, place)| grid.wall(edge).map(|kind| report(place, kind)))
        })
    }

    /// The state of one cell.
    pub fn state(&self, cell: Cell) -> Result<CellState> {
        self.world.read(1, |grid| Ok(grid.cells().cell(grid.plane().point(cell)).state()))
    }

    /// The bounds and the counts.
    pub fn summary(&self) -> Result<GridSummary> {
        Ok(self.world.pin()?.summary())
    }
}
