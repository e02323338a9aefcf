//! What the game has said: each object's id, position and layers.

use std::ops::Range;

use glam::{Vec2, Vec3};
use rustc_hash::FxHashMap;

use super::project;
use crate::error::{Error, Result};
use crate::geometry::Plane;
use crate::memory::TryGrow;

/// The most objects in an index, which leaves places in the bins room to count in 32 bits.
const MAX_OBJECTS: usize = 1 << 30;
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
    runs: Runs,
}

/// The slots that a call names, in runs. An empty run stands for one unknown id.
#[derive(Debug, Default)]
pub(super) struct Runs {
    /// Those past `count` are left from earlier calls, as guesses for later ones.
    slots: Vec<Range<u32>>,
    count: usize,
}

impl Runs {
    pub fn all(&self) -> &[Range<u32>] {
        &self.slots[..self.count]
    }

    /// The place in the call of the first unknown id.
    pub fn first_unknown(&self) -> Option<usize> {
        let known = self.all().iter().position(Range::is_empty)?;
        Some(self.slots[..known].iter().map(Range::len).sum())
    }
}

impl Objects {
    pub fn all(&self) -> &[Object] {
        &self.table
    }

    pub fn contains(&self, id: i32) -> bool {
        self.slots.contains_key(&id)
    }

    /// Adds or moves each object, and shows `changed` each run of them with its first slot.
    /// Layers of 0 keep those that an object has.
    pub fn set(
        &mut self,
        ids: &[i32],
        positions: &[Vec3],
        plane: Plane,
        layers: u32,
        mut changed: impl FnMut(usize, &[Object]),
    ) -> Result<()> {
        self.find_runs_and_reserve(ids)?;
        let mut done = 0;
        for run in self.runs.all() {
            let first = match run.is_empty() {
                false => run.start,
                true => *self.slots.entry(ids[done]).or_insert_with(|| {
                    self.table.push(Object {
                        id: ids[done],
                        layers: DEFAULT_LAYERS,
                        position: Vec2::ZERO,
                    });
                    self.table.len() as u32 - 1
                }),
            } as usize;
            let objects = &mut self.table[first..][..run.len().max(1)];
            for (object, &position) in objects.iter_mut().zip(&positions[done..]) {
                object.position = project(plane, position);
            }
            if layers != 0 {
                objects.iter_mut().for_each(|object| object.layers = layers);
            }
            changed(first, objects);
            done += objects.len();
        }
        Ok(())
    }

    /// Finds the slots of `ids`. Games name their objects in the same order each frame, so a run
    /// is looked for where it began last time, and few ids need to be hashed.
    pub fn find_runs(&self, mut ids: &[i32], found: &mut Runs) -> Result<()> {
        found.count = 0;
        while let Some(id) = ids.first() {
            if found.count == found.slots.len() {
                found.slots.try_push(0..0)?;
            }
            let run = &mut found.slots[found.count];
            let is_there =
                self.table.get(run.start as usize).is_some_and(|object| object.id == *id);
            let first = if is_there { Some(run.start) } else { self.slots.get(id).copied() };
            *run = first.map_or(0..0, |slot| {
                let pairs = self.table[slot as usize..].iter().zip(ids);
                slot..slot + pairs.take_while(|(object, id)| object.id == **id).count() as u32
            });
            ids = &ids[run.len().max(1)..];
            found.count += 1;
        }
        Ok(())
    }

    fn find_runs_and_reserve(&mut self, ids: &[i32]) -> Result<()> {
        let mut runs = std::mem::take(&mut self.runs);
        self.find_runs(ids, &mut runs)?;
        let new = runs.all().iter().filter(|run| run.is_empty()).count();
        self.runs = runs;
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
            self.runs = Runs::default();
        }
        is_oversized
    }
}
