//! What the game has said about its cells. It holds nothing that is derived.

mod cells;
mod chunk;
mod edit;
mod object_store;
mod objects;
mod paste;
mod placement;
mod property;
mod read;
mod selection;
#[cfg(test)]
mod tests;
mod walls;
mod write;

pub(crate) use cells::{CellRef, Cells, Follower, Following, Heeds};
pub(crate) use chunk::{Chunk, Costs};
use object_store::ObjectStore;
use once_cell::sync::OnceCell;
pub(crate) use placement::check_layer;
pub use placement::{OBJECT_LAYERS, Placement};
pub use property::{CellState, MAX_COST, Property, TERRAIN_KINDS};
pub use selection::Selection;
pub(crate) use selection::{Points, Values};
pub(crate) use walls::ChunkWalls;
pub use walls::WallKind;

pub use crate::cell::{Edge, MAX_CELLS, MAX_SIDE};
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Plane, Rect};
use crate::memory::TryClone;

/// How much a grid holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GridSummary {
    /// The least box around the registered cells; all zero if there are none. A side that would
    /// pass `i32::MAX` is cut to that.
    pub bounds: Bounds,
    /// The number of open cells.
    pub open: u32,
    /// The number of blocked cells.
    pub blocked: u32,
}

/// A copy shares all that neither has written since.
#[derive(Debug)]
pub(crate) struct Grid {
    plane: Plane,
    cells: Cells,
    objects: ObjectStore,
    counts: Counts,
    /// The least rectangle around the registered cells, unless one on its edge has gone since.
    rect: OnceCell<Rect>,
    /// For each kind of [`Heeds`], how many edits have changed something.
    revisions: [u64; 2],
}

/// Numbers of cells, or what an edit adds to them.
#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    registered: i32,
    open: i32,
}

impl std::ops::AddAssign for Counts {
    #[inline]
    fn add_assign(&mut self, change: Self) {
        self.registered += change.registered;
        self.open += change.open;
    }
}

impl Grid {
    pub fn new(plane: Plane) -> Self {
        let (cells, objects, counts, revisions) = Default::default();
        Self { plane, cells, objects, counts, rect: Rect::EMPTY.into(), revisions }
    }

    pub fn plane(&self) -> Plane {
        self.plane
    }

    #[inline]
    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    #[inline]
    pub fn revision(&self, heeds: Heeds) -> u64 {
        self.revisions[heeds as usize]
    }

    /// The least rectangle around the registered cells.
    pub fn rect(&self) -> Rect {
        *self.rect.get_or_init(|| self.cells.registered_rect(Rect::ALL))
    }

    pub fn registered_count(&self) -> u32 {
        self.counts.registered as u32
    }

    /// Whether any cell of [`Self::rect`] is unregistered.
    pub fn has_holes(&self) -> bool {
        self.rect().area() != self.counts.registered as u64
    }

    pub fn summary(&self) -> GridSummary {
        let Counts { registered, open } = self.counts;
        let (open, blocked) = (open as u32, (registered - open) as u32);
        GridSummary { bounds: self.rect().bounds(self.plane), open, blocked }
    }

    /// Takes the content of `other`, in a time that follows what differs.
    pub fn restore(&mut self, other: &Self) -> Result<()> {
        if other.plane != self.plane {
            return Err(Error::Invalid("the snapshot and the grid lie on different planes"));
        }
        let (regions, mut revisions) =
            (self.cells.differences(&other.cells, None)?, self.revisions);
        for heeds in [Heeds::Walking, Heeds::All] {
            let mut ids = regions.iter().flat_map(|&(region, places)| region.chunks(places));
            let differs = |id| self.cells.chunk(id).difference(other.cells.chunk(id), heeds).any();
            revisions[heeds as usize] += u64::from(ids.any(differs));
        }
        let objects = other.objects.try_clone()?;
        self.cells.assign(&other.cells)?;
        let cells = std::mem::take(&mut self.cells);
        *self = Self { cells, objects, rect: other.rect.clone(), revisions, ..*other };
        Ok(())
    }

    /// Keeps the result of several edits only if all succeed.
    fn atomically<T>(&mut self, edits: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mut trial = self.try_clone()?;
        edits(&mut trial).inspect(|_| *self = trial)
    }

    /// Records a change that those who heed `heeds` must follow.
    #[inline]
    fn note_change(&mut self, heeds: Heeds) {
        self.revisions[Heeds::All as usize] += 1;
        self.revisions[Heeds::Walking as usize] += u64::from(heeds == Heeds::Walking);
    }
}

impl TryClone for Grid {
    fn try_clone(&self) -> Result<Self> {
        let (cells, objects) = (self.cells.try_clone()?, self.objects.try_clone()?);
        Ok(Self { cells, objects, rect: self.rect.clone(), ..*self })
    }
}
