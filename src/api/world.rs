//! A grid and all that is derived from it, behind one lock.

use std::sync::{RwLock, RwLockReadGuard, RwLockWriteGuard};

use slotmap::DefaultKey;

use crate::building::Rooms;
use crate::derived::Tables;
use crate::error::Result;
use crate::geometry::Plane;
use crate::grid::Grid;
use crate::query::Preparation;
use crate::search::ScratchPool;
use crate::sight::Screens;
use crate::slots::Slots;
use crate::tripwire::Tripwire;

#[derive(Debug)]
pub(super) struct World {
    pub grid: Grid,
    pub navigators: Slots<Derived>,
    pub rooms: Rooms,
    pub screens: Screens,
    /// How many edits have changed something that a unit could meet.
    pub edits: u64,
}

/// What one navigator owns.
#[derive(Debug)]
pub(super) struct Derived {
    pub tables: Tables,
    pub preparation: Preparation,
    /// Rises with all that could change the course of a search.
    pub revision: u64,
}

/// Queries share the lock and edits take it alone, so a query sees an edit wholly or not at all.
#[derive(Debug)]
pub(super) struct Shared {
    pub world: RwLock<World>,
    pub scratch: ScratchPool,
    /// Apart, as the costs of wall runs would widen the labels of routes for good.
    pub run_scratch: ScratchPool,
}

impl Shared {
    pub fn new(plane: Plane) -> Self {
        let world = World {
            grid: Grid::new(plane),
            navigators: Slots::default(),
            rooms: Rooms::default(),
            screens: Screens::default(),
            edits: 0,
        };
        let (scratch, run_scratch) = Default::default();
        Self { world: RwLock::new(world), scratch, run_scratch }
    }

    /// Edits the grid, and tells each navigator where.
    pub fn edit<T>(&self, edit: impl FnOnce(&mut Grid) -> Result<T>) -> Result<T> {
        let World { grid, navigators, rooms, screens, edits } = &mut *self.world.write()?;
        let frame = grid.frame();
        let result = edit(grid);
        Tripwire::Edit.cross();
        screens.follow_edit(grid);
        grid.sight_changes.clear();
        if !grid.changes.is_empty() || grid.frame() != frame {
            for derived in navigators.values_mut() {
                derived.tables.follow_edit(grid);
                derived.preparation.follow_edit(grid, &mut derived.tables);
                derived.revision += 1;
            }
            rooms.follow_edit(grid);
            *edits += 1;
            grid.changes.clear();
        }
        result
    }

    /// Shares the world, with one navigator's tables up to date, unless it has been dropped.
    #[inline]
    pub fn read_repaired(&self, navigator: DefaultKey) -> Result<RwLockReadGuard<'_, World>> {
        self.read_current(
            |World { grid, navigators, .. }| {
                navigators.get(navigator).is_none_or(|it| it.tables.is_current(grid))
            },
            |World { grid, navigators, .. }| {
                navigators.get_mut(navigator).map_or(Ok(()), |it| it.tables.repair(grid))
            },
        )
    }

    /// Shares the world, with its rooms up to date.
    pub fn read_rooms(&self) -> Result<RwLockReadGuard<'_, World>> {
        self.read_current(
            |world| world.rooms.is_current(&world.grid),
            |world| world.rooms.repair(&world.grid),
        )
    }

    /// Shares the world, with what stops sight up to date.
    #[inline]
    pub fn read_screens(&self) -> Result<RwLockReadGuard<'_, World>> {
        self.read_current(
            |world| world.screens.is_current(),
            |world| world.screens.repair(&world.grid),
        )
    }

    /// The same, with some navigators' tables up to date too.
    pub fn read_screens_and(
        &self,
        mut keys: impl Iterator<Item = DefaultKey> + Clone,
    ) -> Result<RwLockReadGuard<'_, World>> {
        let mut checked = keys.clone();
        self.read_current(
            |World { grid, navigators, screens, .. }| {
                screens.is_current() && checked.all(|key| navigators[key].tables.is_current(grid))
            },
            |World { grid, navigators, screens, .. }| {
                screens.repair(grid)?;
                keys.try_for_each(|key| navigators[key].tables.repair(grid))
            },
        )
    }

    #[inline]
    fn read_current(
        &self,
        is_current: impl FnOnce(&World) -> bool,
        repair: impl FnOnce(&mut World) -> Result<()>,
    ) -> Result<RwLockReadGuard<'_, World>> {
        let world = self.world.read()?;
        if is_current(&world) {
            Tripwire::Query.cross();
            return Ok(world);
        }
        drop(world);
        let mut world = self.world.write()?;
        Tripwire::Repair.cross();
        repair(&mut world)?;
        Ok(RwLockWriteGuard::downgrade(world))
    }
}
