//! What a navigator owns: tables that it shares with its like, and landmarks of its own.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Weak};

use super::latest::Latest;
use super::world::World;
use crate::derived::Tables;
use crate::error::{Error, Result};
use crate::memory::{Shared, TryClone, TryGrow, share, unshare};
use crate::query::{Preparation, Readiness};
use crate::search::Context;
use crate::tripwire::Tripwire;

/// Building the tables of a chunk is about as much work as flooding this many cells.
pub(super) const CHUNK_WORK: u64 = 512;

#[derive(Debug)]
pub(super) struct Walker {
    pub world: Weak<World>,
    pub tables: Arc<Latest<Tables>>,
    /// An empty copy of them, to compare without their lock.
    pub kind: Tables,
    /// Held only to follow an edit.
    preparation: Mutex<Option<Shared<Preparation>>>,
    has_preparation: AtomicBool,
    was_asked: AtomicBool,
    /// Held while it prepares. It counts the work that has been put down to the first tables.
    preparing: Mutex<u64>,
}

/// One state of all that a query reads.
#[derive(Debug)]
pub(super) struct Pinned {
    pub tables: Shared<Tables>,
    preparation: Option<Shared<Preparation>>,
}

impl Pinned {
    #[inline]
    pub fn context(&self) -> Context<'_> {
        Context::new(&self.tables, self.preparation.as_ref().and_then(|it| it.landmarks.as_ref()))
    }
}

impl Walker {
    /// `kind` has followed nothing yet.
    pub fn new(world: &Arc<World>, kind: Tables) -> Result<Arc<Self>> {
        let first = Self::inherit(world, &kind)?;
        let mut walkers = world.walkers.lock()?;
        walkers.retain(|walker| walker.strong_count() > 0);
        let tables = tables_like(&walkers, &kind).unwrap_or_else(|| Arc::new(Latest::new(first)));
        let (preparation, has_preparation, was_asked, preparing) = Default::default();
        let world = Arc::downgrade(world);
        let walker = Arc::new(Self {
            world,
            tables,
            kind,
            preparation,
            has_preparation,
            was_asked,
            preparing,
        });
        walkers.try_push(Arc::downgrade(&walker))?;
        Ok(walker)
    }

    /// A grid that was opened from a snapshot shares the pages of its source's tables.
    fn inherit(world: &World, kind: &Tables) -> Result<Tables> {
        let found = world
            .source
            .upgrade()
            .and_then(|source| tables_like(&source.walkers.lock().ok()?, kind));
        let Some(tables) = found.and_then(|tables| Some(tables.lock().ok()?.clone())) else {
            return kind.try_clone();
        };
        let mut tables = Tables::try_clone(&tables)?;
        tables.following.detach();
        Ok(tables)
    }

    #[inline]
    pub fn world(&self) -> Result<Arc<World>> {
        self.world.upgrade().ok_or(Error::GridGone)
    }

    /// The state after every edit that has returned.
    #[inline]
    pub fn pin(&self, world: &World) -> Result<Pinned> {
        let pinned = match self.has_preparation.load(Ordering::Acquire) {
            true => self.pin_prepared(world)?,
            false => Pinned { tables: self.tables.get(world)?, preparation: None },
        };
        Tripwire::Query.cross();
        Ok(pinned)
    }

    /// Has the landmarks follow an edit, so that no two are ever taken as one.
    pub fn mend(&self, world: &World) {
        if self.has_preparation.load(Ordering::Acquire) {
            _ = self.pin_prepared(world);
        }
    }

    #[inline]
    fn pin_prepared(&self, world: &World) -> Result<Pinned> {
        let mut preparation = self.preparation.lock()?;
        let tables = self.tables.get(world)?;
        if let Some(kept) =
            preparation.as_mut().filter(|it| it.revision != tables.following.revision)
        {
            let follow = |kept: &mut Preparation| {
                world.scratch.lend(|it| kept.follow(&tables, &mut it.sweep))
            };
            // Landmarks only speed routes up, so those that cannot be mended are dropped.
            if unshare(kept).and_then(follow).is_err() {
                *preparation = None;
            }
        }
        Ok(Pinned { tables, preparation: preparation.clone() })
    }

    /// Works on a copy, so that edits and queries go on with what there was.
    pub fn prepare(&self, mut budget: u64) -> Result<Readiness> {
        let (world, mut paid) = (self.world()?, self.preparing.lock()?);
        if !self.has_preparation.load(Ordering::Acquire) && budget < u64::MAX {
            // This is charged even if a query has built them, or progress would depend on queries.
            let owed = (world.pin()?.cells().len() as u64 * CHUNK_WORK).saturating_sub(*paid);
            let part = budget.min(owed);
            self.tables
                .advance(&world, ((*paid + part) / CHUNK_WORK - *paid / CHUNK_WORK) as usize)?;
            (*paid, budget) = (*paid + part, budget - part);
            if part < owed {
                self.was_asked.store(true, Ordering::Release);
                return Ok(Readiness::Preparing);
            }
        }
        let Pinned { mut tables, preparation } = self.pin(&world)?;
        let mut next = match preparation {
            Some(kept) if !kept.has_work(&tables) => return Ok(kept.readiness(&tables)),
            Some(kept) => Preparation::try_clone(&kept)?,
            None => Preparation::default(),
        };
        world.scratch.lend(|scratch| {
            next.advance(&tables, &mut scratch.sweep, budget)?;
            // Most of what other threads have edited meanwhile is taken in here, where none waits.
            for _ in 0..3 {
                tables = self.tables.get(&world)?;
                if next.revision != tables.following.revision {
                    next.follow(&tables, &mut scratch.sweep)?;
                }
            }
            Ok(())
        })?;
        let (readiness, next) = (next.readiness(&tables), share(next)?);
        let old = self.preparation.lock()?.replace(next);
        self.has_preparation.store(true, Ordering::Release);
        world.has_landmarks.store(true, Ordering::Release);
        drop(old);
        Ok(readiness)
    }

    pub fn readiness(&self) -> Result<Readiness> {
        let world = self.world()?;
        if !self.has_preparation.load(Ordering::Acquire) {
            return Ok(if self.was_asked.load(Ordering::Acquire) {
                Readiness::Preparing
            } else {
                Readiness::Unprepared
            });
        }
        let Pinned { tables, preparation } = self.pin(&world)?;
        Ok(preparation.map_or(Readiness::Outdated, |it| it.readiness(&tables)))
    }

    /// Gives back its memory, once its grid has gone.
    pub fn clear(&self) {
        self.tables.clear();
        drop(self.preparation.lock().map(|mut preparation| preparation.take()));
    }
}

fn tables_like(walkers: &[Weak<Walker>], kind: &Tables) -> Option<Arc<Latest<Tables>>> {
    let like = walkers.iter().filter_map(Weak::upgrade).find(|walker| walker.kind.is_like(kind));
    like.map(|walker| walker.tables.clone())
}
