//! What the game has said: each object's id, position and layers.

use glam::Vec2;
use rustc_hash::FxHashMap;

use crate::error::{Error, Result};

/// The most objects in an index, which leaves places in the bins room to count in 32 bits.
const MAX_OBJECTS: usize = 1 << 30;
const NEW: u32 = u32::MAX;
const DEFAULT_LAYERS: u32 = 1;

#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(16))]
pub(super) struct Object {
    pub position: Vec2,
    pub id: i32,
    pub layers: u32,
}

/// Objects in slots with no gaps between them.
#[derive(Debug, Default)]
pub(super) struct Objects {
    table: Vec<Object>,
    slots: FxHashMap<i32, u32>,
    /// Scratch: the slot of each id in a call, or `NEW`.
    named: Vec<u32>,
}

impl Objects {
    pub fn all(&self) -> &[Object] {
        &self.table
    }

    pub fn contains(&self, id: i32) -> bool {
        self.slots.contains_key(&id)
    }

    /// Adds or moves each object, and tells `changed` its slot. Layers of 0 keep those it has.
    pub fn set(
        &mut self,
        ids: &[i32],
        positions: impl Iterator<Item = Vec2>,
        layers: u32,
        mut changed: impl FnMut(usize, Object),
    ) -> Result<()> {
        self.find_slots_and_reserve(ids)?;
        for ((&id, &slot), position) in ids.iter().zip(&self.named).zip(positions) {
            let slot = match slot {
                NEW => *self.slots.entry(id).or_insert_with(|| {
                    self.table.push(Object { position, id, layers: DEFAULT_LAYERS });
                    self.table.len() as u32 - 1
                }),
                known => known,
            } as usize;
            let object = &mut self.table[slot];
            object.position = position;
            if layers != 0 {
                object.layers = layers;
            }
            changed(slot, *object);
        }
        Ok(())
    }

    fn find_slots_and_reserve(&mut self, ids: &[i32]) -> Result<()> {
        self.named.clear();
        self.named.try_reserve(ids.len())?;
        self.named.resize(ids.len(), NEW);
        let (mut next, mut new) = (0, 0);
        for (named, id) in self.named.iter_mut().zip(ids) {
            // Games name their objects in the same order each frame, which saves the hashing.
            if self.table.get(next).is_none_or(|object| object.id != *id) {
                let Some(&slot) = self.slots.get(id) else {
                    new += 1;
                    continue;
                };
                next = slot as usize;
            }
            *named = next as u32;
            next += 1;
        }
        if self.table.len() + new > MAX_OBJECTS {
            return Err(Error::OutOfMemory);
        }
        self.table.try_reserve(new)?;
        Ok(self.slots.try_reserve(new)?)
    }

    /// Returns the slot that the object had, which the last object now takes.
    pub fn remove(&mut self, id: i32) -> Option<usize> {
        let slot = self.slots.remove(&id)? as usize;
        self.table.swap_remove(slot);
        if let Some(moved) = self.table.get(slot).and_then(|last| self.slots.get_mut(&last.id)) {
            *moved = slot as u32;
        }
        Some(slot)
    }

    /// Gives memory back if most of it is unused, and says whether it did.
    pub fn shrink(&mut self) -> bool {
        let is_oversized = self.table.capacity() > 4 * self.table.len().max(64);
        if is_oversized {
            self.table.shrink_to_fit();
            self.slots.shrink_to_fit();
            self.named = Vec::new();
        }
        is_oversized
    }
}
