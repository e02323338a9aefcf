//! Working memory: one set for each query in flight, kept for the next.

use std::sync::{Mutex, PoisonError};

use super::{Marks, Search};
use crate::error::Result;
use crate::memory::TryGrow;

#[derive(Debug)]
pub(crate) struct Scratch {
    pub search: Search,
    pub marks: Marks,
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
        idle.map_or_else(
            || Ok(Box::new(Scratch { search: Search::new()?, marks: Marks::default() })),
            Ok,
        )
    }

    #[inline]
    pub fn give_back(&self, scratch: Box<Scratch>) {
        // With no room to keep it, it is freed.
        _ = self.idle.lock().unwrap_or_else(PoisonError::into_inner).try_push(scratch);
    }

    #[inline]
    pub fn lend<T>(&self, work: impl FnOnce(&mut Scratch) -> Result<T>) -> Result<T> {
        let mut scratch = self.take()?;
        let result = work(&mut scratch);
        self.give_back(scratch);
        result
    }
}
