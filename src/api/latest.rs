//! A table that whoever needs it brings up to date.

use std::sync::{Mutex, MutexGuard};

use super::world::World;
use crate::error::Result;
use crate::grid::{Follower, Grid};
use crate::memory::{Shared, unshare};
use crate::tripwire::Tripwire;

/// Its lock is held only for a repair, which any query that waits for it would need too. A query
/// then keeps the state that it was given, and a later repair copies the pages that it writes.
#[derive(Debug)]
pub(super) struct Latest<T>(Mutex<Shared<T>>);

impl<T: Follower> Latest<T> {
    pub fn new(table: T) -> Self {
        Self(Mutex::new(Shared::new(table)))
    }

    /// The table after every edit that has returned.
    #[inline]
    pub fn get(&self, world: &World) -> Result<Shared<T>> {
        let mut table = self.lock()?;
        if table.following().revision != Some(world.revision(T::HEEDS)?) {
            follow(&mut table, world.pin()?, usize::MAX)?;
        }
        Ok(table.clone())
    }

    /// Takes in up to `most` of the chunks that have changed, and tells whether that was all.
    pub fn advance(&self, world: &World, most: usize) -> Result<bool> {
        follow(&mut *self.lock()?, world.pin()?, most)
    }

    /// Gives back the pages of chunks that have gone, unless a repair is about to.
    pub fn trim(&self, world: &World) {
        if let (Ok(mut table), Ok(grid)) = (self.0.try_lock(), world.pin()) {
            _ = follow(&mut table, grid, 0);
        }
    }

    /// Gives back all its memory.
    pub fn clear(&self) {
        if let Ok(mut table) = self.lock() {
            *table = Shared::new(table.emptied());
        }
    }

    pub fn lock(&self) -> Result<MutexGuard<'_, Shared<T>>> {
        Ok(self.0.lock()?)
    }
}

/// As [`Latest::advance`], for a state of the grid that is no older than the table's.
#[cold]
pub(super) fn follow<T: Follower>(
    table: &mut Shared<T>,
    grid: Shared<Grid>,
    most: usize,
) -> Result<bool> {
    if table.following().revision == Some(grid.revision(T::HEEDS)) {
        return Ok(true);
    }
    Tripwire::Repair.cross();
    let table = unshare(table)?;
    let changed = table.following_mut().follow(&grid, T::HEEDS, most);
    table.take_stock(&grid);
    // An edit would have to copy what it writes for as long as this is held.
    drop(grid);
    // A repair that fails halfway cannot be taken up again.
    changed.and_then(|changed| table.repair(&changed)).inspect_err(|_| *table = table.emptied())?;
    Ok(table.following().revision.is_some())
}
