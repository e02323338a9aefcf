//! Working memory: one set for each query in flight, kept for the next.

use std::sync::{Mutex, PoisonError};

use super::Search;
use crate::error::Result;
use crate::grid::Frame;
use crate::memory::{TryGrow, zeroed};

#[derive(Debug)]
pub(crate) struct Scratch {
    pub search: Search,
    /// Meaningful only for nodes that have a label.
    parents: Vec<u32>,
}

impl Scratch {
    /// The search, and room for the index of each cell's parent.
    pub fn with_parents(&mut self, frame: Frame) -> Result<(&mut Search, &mut [u32])> {
        if self.parents.len() < frame.len() {
            self.parents = Vec::new();
            self.parents = zeroed(frame.len())?;
        }
        Ok((&mut self.search, &mut self.parents))
    }
}

/// The idle scratch of one grid. It is freed with the grid, which a thread-local would not be.
#[derive(Debug, Default)]
pub(crate) struct ScratchPool {
    #[expect(clippy::vec_box, reason = "a scratch is too large to move for each query")]
    idle: Mutex<Vec<Box<Scratch>>>,
}

impl ScratchPool {
    pub fn lend<T>(&self, work: impl FnOnce(&mut Scratch) -> Result<T>) -> Result<T> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let reused = idle().pop();
        let mut scratch = match reused {
            Some(scratch) => scratch,
            None => Box::new(Scratch { search: Search::new()?, parents: Vec::new() }),
        };
        let result = work(&mut scratch);
        idle().try_push(scratch)?;
        result
    }
}
