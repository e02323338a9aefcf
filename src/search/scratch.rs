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

/// The idle scratch of one grid. It is freed with the grid, which a thread-local would not be.
#[derive(Debug, Default)]
pub(crate) struct ScratchPool {
    #[expect(clippy::vec_box, reason = "a scratch is too large to move for each query")]
    idle: Mutex<Vec<Box<Scratch>>>,
}

impl ScratchPool {
    #[inline]
    pub fn take(&self) -> Result<Box<Scratch>> {
        let idle = self.idle.lock().unwrap_or_else(PoisonError::into_inner).pop();
        idle.map_or_else(Scratch::new, Ok)
    }

    /// Keeps `scratch` for later, unless `most` are idle already or there is no room.
    #[inline]
    pub fn give_back(&self, scratch: Box<Scratch>, most: usize) {
        let mut idle = self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        if idle.len() < most {
            _ = idle.try_push(scratch);
        }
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
        assert_eq!(pool.idle.lock().unwrap().len(), 4);
    }
}
