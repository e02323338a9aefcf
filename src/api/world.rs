//! A grid, and all that follows it.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError, RwLock, Weak};

use super::FlowField;
use super::latest::Latest;
use super::walker::Walker;
use crate::building::Rooms;
use crate::error::{Error, Result};
use crate::grid::{Grid, Heeds};
use crate::memory::{Shared, unshare};
use crate::search::{Pool, ScratchPool};
use crate::sight::Occluders;
use crate::tripwire::Tripwire;

/// A read of more cells than this lets go of the lock first.
const BRIEF: u64 = 64;

#[derive(Debug)]
pub(super) struct World {
    /// Held only for an edit or a brief read. All else works on a state that it has pinned.
    content: RwLock<Content>,
    /// The grid's, so that a query can tell with no lock that its tables are up to date.
    revisions: [AtomicU64; 2],
    pub walkers: Mutex<Vec<Weak<Walker>>>,
    /// Whether a navigator has ever been prepared.
    pub has_landmarks: AtomicBool,
    pub rooms: Latest<Rooms>,
    pub occluders: Latest<Occluders>,
    /// The world whose snapshot this began as, and whose tables it may begin from.
    pub source: Weak<World>,
    pub scratch: ScratchPool,
    /// Apart, as the costs of wall runs would widen the labels of routes for good.
    pub run_scratch: ScratchPool,
    /// The memory of fields that have been replaced.
    pub fields: Pool<FlowField>,
}

#[derive(Debug)]
struct Content {
    grid: Shared<Grid>,
    /// The most chunks that it has had since memory was last given back.
    most_chunks: usize,
}

impl World {
    pub fn new(grid: Shared<Grid>, source: Weak<Self>) -> Arc<Self> {
        let (walkers, has_landmarks, scratch, run_scratch, fields) = Default::default();
        Arc::new(Self {
            revisions: [Heeds::Walking, Heeds::All].map(|heeds| grid.revision(heeds).into()),
            content: RwLock::new(Content { most_chunks: grid.cells().len(), grid }),
            walkers,
            has_landmarks,
            rooms: Latest::new(Rooms::default()),
            occluders: Latest::new(Occluders::default()),
            source,
            scratch,
            run_scratch,
            fields,
        })
    }

    /// The grid as it is now. Later edits do not change it.
    #[inline]
    pub fn pin(&self) -> Result<Shared<Grid>> {
        Ok(self.content.read()?.grid.clone())
    }

    /// Reads about so many `cells` of one state of the grid.
    #[inline]
    pub fn read<T>(&self, cells: u64, read: impl FnOnce(&Grid) -> Result<T>) -> Result<T> {
        let content = self.content.read()?;
        if cells <= BRIEF {
            return read(&content.grid);
        }
        let grid = content.grid.clone();
        drop(content);
        read(&grid)
    }

    #[inline]
    pub fn revision(&self, heeds: Heeds) -> Result<u64> {
        if self.content.is_poisoned() {
            return Err(Error::Damaged);
        }
        Ok(self.revisions[heeds as usize].load(Ordering::Acquire))
    }

    #[inline]
    pub fn edit<T>(&self, edit: impl FnOnce(&mut Grid) -> Result<T>) -> Result<T> {
        let mut content = self.content.write()?;
        let Content { grid, most_chunks } = &mut *content;
        let grid = unshare(grid)?;
        let result = edit(grid);
        Tripwire::Edit.cross();
        for heeds in [Heeds::Walking, Heeds::All] {
            self.revisions[heeds as usize].store(grid.revision(heeds), Ordering::Release);
        }
        let chunks = grid.cells().len();
        // A few chunks may come and go without it.
        let has_shrunk = chunks + (*most_chunks / 4).max(16) <= *most_chunks;
        *most_chunks = if has_shrunk { chunks } else { chunks.max(*most_chunks) };
        drop(content);
        if self.has_landmarks.load(Ordering::Acquire) {
            self.for_each_walker(|walker| walker.mend(self));
        }
        if has_shrunk {
            self.trim();
        }
        result
    }

    /// Gives back what was kept for chunks that have gone, without waiting for the next query.
    #[cold]
    fn trim(&self) {
        self.for_each_walker(|walker| walker.tables.trim(self));
        self.rooms.trim(self);
        self.occluders.trim(self);
        self.scratch.clear();
        self.run_scratch.clear();
        self.fields.clear();
    }

    fn for_each_walker(&self, visit: impl Fn(&Walker)) {
        let walkers = self.walkers.lock().unwrap_or_else(PoisonError::into_inner);
        walkers.iter().filter_map(Weak::upgrade).for_each(|walker| visit(&walker));
    }
}

impl Drop for World {
    fn drop(&mut self) {
        self.for_each_walker(Walker::clear);
    }
}
