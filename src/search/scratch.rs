//! Working memory: one set for each query in flight, kept for the next.

use std::sync::{Mutex, PoisonError};

use super::{Goals, Pocket, Request, Search, Sweep};
use crate::error::Result;
use crate::memory::TryGrow;

#[derive(Debug)]
pub(crate) struct Scratch {
    pub search: Search,
    pub sweep: Sweep,
    pub request: Request,
    /// What a partial route heads for in place of its goals.
    pub stand_ins: Goals,
    pub pocket: Pocket,
}

impl Scratch {
    fn new() -> Result<Box<Self>> {
        let (request, stand_ins, pocket) = Default::default();
        Ok(Box::new(Self {
            search: Search::new()?,
            sweep: Sweep::new()?,
            request,
            stand_ins,
            pocket,
        }))
    }
}

/// The idle working memory of one grid. It is freed with the grid, which a thread-local would not be.
#[derive(Debug)]
pub(crate) struct Pool<T>(Mutex<Vec<T>>);

/// A scratch is too large to move for each query.
pub(crate) type ScratchPool = Pool<Box<Scratch>>;

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Pool<T> {
    #[inline]
    pub fn pop(&self) -> Option<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).pop()
    }

    /// Keeps `item` for later, unless `most` are idle already or there is no room.
    #[inline]
    pub fn give_back(&self, item: T, most: usize) {
        let mut idle = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if idle.len() < most {
            _ = idle.try_push(item);
        }
    }

    pub fn clear(&self) {
        while self.pop().is_some() {}
    }
}

impl ScratchPool {
    #[inline]
    pub fn take(&self) -> Result<Box<Scratch>> {
        self.pop().map_or_else(Scratch::new, Ok)
    }

    #[inline]
    pub fn lend<T>(&self, work: impl FnOnce(&mut Scratch) -> Result<T>) -> Result<T> {
        let mut scratch = self.take()?;
        let result = work(&mut scratch);
        self.give_back(scratch, usize::MAX);
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_more_are_kept_than_asked() {
        let pool = ScratchPool::default();
        let taken: Vec<_> = (0..10).map(|_| pool.take().unwrap()).collect();
        taken.into_iter().for_each(|scratch| pool.give_back(scratch, 4));
        assert_eq!(pool.0.lock().unwrap().len(), 4);
    }
}
