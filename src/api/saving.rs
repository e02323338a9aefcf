//! Snapshots and saves, and taking boxes out of a grid.

use std::sync::{Arc, Weak};

use super::NavGrid;
use super::world::World;
use crate::error::Result;
use crate::geometry::{Bounds, Plane};
use crate::grid::{Edge, Grid, WallKind};
use crate::memory::{Shared, share};
use crate::save::{Saved, save};

/// All that a grid held at one moment. It shares what has not been written since, and may outlive
/// its grid.
#[derive(Clone, Debug)]
pub struct GridSnapshot {
    grid: Shared<Grid>,
    source: Weak<World>,
}

impl NavGrid {
    /// The plane that it lies on.
    pub fn plane(&self) -> Result<Plane> {
        self.world.read(0, |grid| Ok(grid.plane()))
    }

    /// Its content as it is now, in constant time.
    pub fn snapshot(&self) -> Result<GridSnapshot> {
        Ok(GridSnapshot { grid: self.world.pin()?, source: Arc::downgrade(&self.world) })
    }

    /// Takes the content of a snapshot of any grid on its plane, as one edit that costs what differs.
    pub fn restore(&self, snapshot: &GridSnapshot) -> Result<()> {
        self.world.edit(|grid| grid.restore(&snapshot.grid))
    }

    /// A grid of its own, with the content of a snapshot. Its navigators begin from the tables of
    /// any like them on the snapshot's grid.
    pub fn from_snapshot(snapshot: &GridSnapshot) -> Self {
        Self { world: World::new(snapshot.grid.clone(), snapshot.source.clone()) }
    }

    /// All its content, as [`Self::save_box`] gives it for the least box around its cells.
    pub fn save(&self) -> Result<Vec<u8>> {
        self.world.pin().and_then(|grid| save(&grid, grid.rect()))
    }

    /// The cells of a box, the walls beside them, and the objects whose first cell, row by row, is
    /// one of them. Equal content gives equal bytes.
    pub fn save_box(&self, bounds: Bounds) -> Result<Vec<u8>> {
        self.world.pin().and_then(|grid| save(&grid, bounds.rect(grid.plane())?))
    }

    /// A grid with the content of a save, on its plane.
    pub fn from_save(bytes: &[u8]) -> Result<Self> {
        let saved = Saved::read(bytes)?;
        let mut grid = Grid::new(saved.plane);
        saved.paste(&mut grid)?;
        Ok(Self { world: World::new(share(grid)?, Weak::new()) })
    }

    /// Replaces the box that was saved, as one edit. It is refused if an object of the save has an
    /// id that stays in use, or if an object meets another or a wall across the edge of the box.
    pub fn paste(&self, bytes: &[u8]) -> Result<()> {
        let saved = Saved::read(bytes)?;
        self.world.edit(|grid| saved.paste(grid))
    }

    /// Unregisters a box, and removes the objects that [`Self::save_box`] would save. Others stay,
    /// and cover their cells again when those come back.
    pub fn unregister_with_objects(&self, bounds: Bounds) -> Result<()> {
        self.world.edit(|grid| grid.clear(bounds.rect(grid.plane())?))
    }

    /// Each wall on a side of a cell of a box, row by row, with the lesser cell of its edge first.
    pub fn walls_in(&self, bounds: Bounds) -> Result<Vec<(Edge, WallKind)>> {
        self.world.pin().and_then(|grid| grid.walls_in(bounds.rect(grid.plane())?))
    }

    /// The id of each object that covers a cell of a box, from least to greatest.
    pub fn objects_in(&self, bounds: Bounds) -> Result<Vec<i32>> {
        self.world.pin().and_then(|grid| grid.objects_in(bounds.rect(grid.plane())?))
    }
}
