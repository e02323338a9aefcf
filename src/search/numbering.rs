//! Numbers for the chunks that searches come to, so that their labels take memory for those alone.

use crate::error::Result;
use crate::storage::{ChunkId, Directory, RegionId};

/// Chunks count from 1, as they are added. Each region has a *table* of its chunks' numbers.
#[derive(Debug, Default)]
pub(crate) struct Numbering {
    regions: Directory,
    tables: Vec<[u32; RegionId::CHUNKS]>,
    count: u32,
}

impl Numbering {
    pub fn len(&self) -> usize {
        self.count as usize
    }

    pub fn clear(&mut self) {
        self.regions.clear();
        self.tables.clear();
        self.count = 0;
    }

    /// The table of a region, which is added if it has none.
    #[inline]
    pub fn table(&mut self, id: RegionId) -> Result<usize> {
        if let Some(table) = self.regions.find(id.key()).checked_sub(1) {
            return Ok(table);
        }
        self.tables.try_reserve(1)?;
        self.regions.insert(id.key())?;
        self.tables.push([0; RegionId::CHUNKS]);
        Ok(self.tables.len() - 1)
    }

    /// The number of a chunk, given its region's table; 0 if it has none.
    #[inline(always)]
    pub fn get(&self, table: usize, id: ChunkId) -> u32 {
        self.tables[table][id.place()]
    }

    /// The number of a chunk that has one.
    #[inline]
    pub fn of(&self, id: ChunkId) -> u32 {
        self.get(self.regions.find(id.region().key()) - 1, id)
    }

    /// Gives the next number to a chunk that has none.
    pub fn add(&mut self, table: usize, id: ChunkId) -> u32 {
        self.count += 1;
        self.tables[table][id.place()] = self.count;
        self.count
    }
}
