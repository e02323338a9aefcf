//! The content of one chunk.

use std::hint::select_unpredictable;

use super::{CellState, ChunkWalls, Counts, Heeds, OBJECT_LAYERS, Property};
use crate::memory::{Shared, clones_in_place, is_same};
use crate::storage::{Bitmap, CHUNK, Layer, Offset, Optional};

pub(crate) type Costs = Optional<u32, 1>;

/// A cell that is not registered has the defaults, but may have walls and be under an object.
#[derive(Clone, Debug)]
pub(crate) struct Chunk {
    pub registered: Bitmap,
    /// By the game's own flag.
    pub blocked: Bitmap,
    /// By a blocking object.
    pub obstructed: Bitmap,
    pub low: Bitmap,
    pub opaque: Bitmap,
    pub costs: Costs,
    pub zones: Optional<i32, 1>,
    pub terrains: Optional<u8, 0>,
    pub walls: Option<Shared<ChunkWalls>>,
    pub(super) covers: Option<Shared<Covers>>,
}

pub(super) type Covers = [Option<Shared<Cover>>; OBJECT_LAYERS as usize];

/// The objects of one layer. An array keeps a look-up's cost apart from their number.
#[derive(Clone, Debug)]
pub(super) struct Cover {
    pub taken: Bitmap,
    pub blocking: Bitmap,
    /// Each means something only where a cell is taken.
    pub ids: Layer<i32>,
}

clones_in_place!(Chunk, Cover);

/// Stands for every chunk that a grid does not have.
pub(super) static VOID: Chunk = Chunk::empty();

impl Chunk {
    pub const fn empty() -> Self {
        Self {
            registered: Bitmap::EMPTY,
            blocked: Bitmap::EMPTY,
            obstructed: Bitmap::EMPTY,
            low: Bitmap::EMPTY,
            opaque: Bitmap::EMPTY,
            costs: Optional::NONE,
            zones: Optional::NONE,
            terrains: Optional::NONE,
            walls: None,
            covers: None,
        }
    }

    pub fn with_cells(registered: Bitmap, blocked: Bitmap) -> Self {
        Self { registered, blocked, ..Self::empty() }
    }

    /// Whether it has a layer for a property that has one only where it is needed.
    pub fn stores(&self, property: Property) -> bool {
        match property {
            Property::Cost => self.costs.stored().is_some(),
            Property::Zone => self.zones.stored().is_some(),
            Property::Terrain => self.terrains.stored().is_some(),
            _ => true,
        }
    }

    /// The cells of a row whose state is open.
    #[inline(always)]
    pub fn open(&self, row: usize) -> u32 {
        self.registered[row] & !(self.blocked[row] | self.obstructed[row])
    }

    /// The cells of a row that bound rooms. An object never does, so furniture splits none.
    #[inline]
    pub fn tall(&self, row: usize) -> u32 {
        self.blocked[row] & !self.low[row]
    }

    /// The cells of a row where sight stops. Here a blocking object counts.
    #[inline]
    pub fn stops_sight(&self, row: usize) -> u32 {
        self.registered[row] & !self.open(row) & !self.low[row] | self.opaque[row]
    }

    /// What a walker meets.
    #[inline(always)]
    pub fn state(&self, at: Offset) -> CellState {
        let is_open = self.open(at.row()) >> at.column() & 1 != 0;
        let closed = select_unpredictable(
            self.registered.get(at),
            CellState::Blocked,
            CellState::Unregistered,
        );
        select_unpredictable(is_open, CellState::Open, closed)
    }

    #[inline]
    pub fn walls(&self) -> &ChunkWalls {
        self.walls.as_deref().unwrap_or(&ChunkWalls::NONE)
    }

    #[inline]
    pub fn object(&self, at: Offset, layer: u32) -> Option<i32> {
        let cover = self.covers.as_ref()?[layer as usize].as_ref()?;
        cover.taken.get(at).then(|| cover.ids[at])
    }

    /// The cells that some object covers.
    pub(super) fn covered(&self) -> Bitmap {
        self.covers().fold(Bitmap::EMPTY, |all, cover| all | cover.taken)
    }

    pub(super) fn covers(&self) -> impl Iterator<Item = &Cover> {
        self.covers.iter().flat_map(|layers| layers.iter().flatten().map(|cover| &**cover))
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.registered.any() && self.walls.is_none() && self.covers.is_none()
    }

    pub(super) fn counts(&self) -> Counts {
        let open = (0..CHUNK).map(|row| self.open(row).count_ones() as i32).sum();
        Counts { registered: self.registered.count() as i32, open }
    }

    /// The cells that differ in what is heeded, or in a wall that is stored with them.
    pub fn difference(&self, other: &Self, heeds: Heeds) -> Bitmap {
        let mut cells = (self.registered ^ other.registered)
            | (self.blocked ^ other.blocked)
            | (self.obstructed ^ other.obstructed)
            | (self.low ^ other.low)
            | self.costs.difference(&other.costs)
            | self.zones.difference(&other.zones)
            | self.terrains.difference(&other.terrains);
        if !is_same(self.walls.as_ref(), other.walls.as_ref()) {
            let pairs = self.walls().bitmaps().iter().zip(other.walls().bitmaps());
            cells = pairs.fold(cells, |cells, (&ours, &theirs)| cells | (ours ^ theirs));
        }
        if heeds == Heeds::All { cells | (self.opaque ^ other.opaque) } else { cells }
    }
}
