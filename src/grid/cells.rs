//! Reading chunks cell by cell, and following their edits.

use super::chunk::VOID;
use super::{CellState, Chunk, Grid};
use crate::error::Result;
use crate::geometry::{Direction, Plane, Point, Rect};
use crate::memory::{TryClone, TryGrow};
use crate::storage::{Bitmap, ChunkId, Chunks, Directory, Mirror, Offset};

pub(crate) type Cells = Chunks<Chunk>;

/// One cell, whether or not it is registered.
#[derive(Clone, Copy)]
pub(crate) struct CellRef<'a> {
    pub chunk: &'a Chunk,
    pub at: Offset,
    pub point: Point,
}

impl CellRef<'_> {
    #[inline(always)]
    pub fn state(self) -> CellState {
        self.chunk.state(self.at)
    }

    #[inline(always)]
    pub fn is_registered(self) -> bool {
        self.chunk.registered.get(self.at)
    }

    /// The state that the game gave it, whatever stands on it.
    #[inline]
    pub fn own_state(self) -> CellState {
        CellState::from_value(
            i32::from(self.is_registered()) + i32::from(self.chunk.blocked.get(self.at)),
        )
    }

    #[inline]
    pub fn cost(self) -> u32 {
        self.chunk.costs.get(self.at)
    }

    #[inline]
    pub fn zone(self) -> i32 {
        self.chunk.zones.get(self.at)
    }
}

impl Cells {
    /// An empty one where there is none.
    #[inline(always)]
    pub fn chunk(&self, id: ChunkId) -> &Chunk {
        self.get(id).unwrap_or(&VOID)
    }

    /// A chunk and those around it, row by row.
    pub fn chunks_around(&self, id: ChunkId) -> [[&Chunk; 3]; 3] {
        self.around(id).map(|row| row.map(|chunk| chunk.unwrap_or(&VOID)))
    }

    #[inline(always)]
    pub fn cell(&self, point: Point) -> CellRef<'_> {
        CellRef { chunk: self.chunk(ChunkId::of(point)), at: Offset::of(point), point }
    }

    /// The cell one step away, which is not registered past the ends of the plane.
    #[inline(always)]
    pub fn beside<'a>(&'a self, cell: CellRef<'a>, side: Direction) -> CellRef<'a> {
        let point = cell.point.moved(side, 1);
        let chunk = match cell.at.room(side) {
            1 => cell.point.neighbour(side).map_or(&VOID, |next| self.chunk(ChunkId::of(next))),
            _ => cell.chunk,
        };
        CellRef { chunk, at: Offset::of(point), point }
    }

    /// The least rectangle around the registered cells in `rect`.
    pub fn registered_rect(&self, rect: Rect) -> Rect {
        let add = |all: Rect, (id, chunk): (ChunkId, &Chunk)| match all.union(id.rect()) == all {
            true => all,
            false => all.union((chunk.registered & Bitmap::of_rect(id, rect)).rect(id)),
        };
        // Those on the outside come first, as they let the rest be passed over.
        let outline = self.within(rect).fold(Rect::EMPTY, |all, (id, _)| all.union(id.rect()));
        let sides = Direction::SIDES.map(|side| outline.edge(side).intersection(rect));
        sides.into_iter().chain([rect]).flat_map(|part| self.within(part)).fold(Rect::EMPTY, add)
    }
}

/// What a table is derived from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heeds {
    /// All but the opaque mark.
    Walking,
    All,
}

/// A table that depends on a grid's content alone, so its repair can wait for the next query: a
/// thousand edits in a row then cost one repair.
pub(crate) trait Follower: TryClone {
    const HEEDS: Heeds;

    fn following(&self) -> &Following;

    fn following_mut(&mut self) -> &mut Following;

    /// Notes what it needs to know of the grid as a whole.
    fn take_stock(&mut self, _grid: &Grid) {}

    /// Comes into step with the cells that it follows, which have changed in these rectangles.
    fn repair(&mut self, changed: &[Rect]) -> Result<()>;

    /// One that has followed nothing yet.
    fn emptied(&self) -> Self;
}

/// The content that a table describes. Queries read this and never the grid, so they hold up no edit.
#[derive(Debug, Default)]
pub(crate) struct Following {
    mirror: Mirror<Chunk>,
    pub plane: Plane,
    /// That of the grid, if it has all of it.
    pub revision: Option<u64>,
}

impl Following {
    #[inline(always)]
    pub fn cells(&self) -> &Cells {
        &self.mirror.pages
    }

    /// Drops the chunks that the grid has lost and takes up to `most` that have changed. It gives
    /// a rectangle for each, which holds both cells of a wall.
    pub fn follow(&mut self, grid: &Grid, heeds: Heeds, most: usize) -> Result<Vec<Rect>> {
        let mut changed = Vec::new();
        let is_whole = self.mirror.follow(&grid.cells, most, |id, old, new| {
            let [old, new] = [old, new].map(|chunk| chunk.unwrap_or(&VOID));
            let mut rect = old.difference(new, heeds).rect(id);
            if old.walls() != new.walls() {
                rect.min = rect.grown(1).min;
            }
            if rect.is_empty() { Ok(()) } else { changed.try_push(rect) }
        })?;
        (self.plane, self.revision) = (grid.plane, is_whole.then(|| grid.revision(heeds)));
        Ok(changed)
    }

    /// Lets it follow another grid.
    pub fn detach(&mut self) {
        self.mirror.detach();
        self.revision = None;
    }

    /// For each chunk that it has, or that `others` has a page for, the least rectangle that holds
    /// its part of all of `rects`. They run row by row.
    pub fn by_chunk<P>(
        &self,
        others: &Chunks<P>,
        rects: impl Iterator<Item = Rect>,
    ) -> Result<Vec<(ChunkId, Rect)>> {
        let (mut numbers, mut parts) = (Directory::default(), Vec::<(ChunkId, Rect)>::new());
        for rect in rects {
            let ours = self.cells().within(rect).map(|(id, _)| id);
            for id in ours.chain(others.within(rect).map(|(id, _)| id)) {
                let part = id.rect().intersection(rect);
                match numbers.find(id.key()) {
                    0 => numbers.insert(id.key()).and_then(|_| parts.try_push((id, part)))?,
                    number => parts[number - 1].1 = parts[number - 1].1.union(part),
                }
            }
        }
        parts.sort_unstable_by_key(|&(id, _)| id);
        Ok(parts)
    }
}

impl TryClone for Following {
    fn try_clone(&self) -> Result<Self> {
        Ok(Self { mirror: self.mirror.try_clone()?, ..*self })
    }
}
