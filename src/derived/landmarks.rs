//! Distances from and to a few far-apart cells, which bound the cost of any route from below.
//!
//! After Goldberg and Harrelson, "Computing the Shortest Path: A* Search Meets Graph Theory"
//! (SODA 2005). Each flood is a *plane* of *nearness*: `u16::MAX` at the landmark, and 0 from the
//! greatest distance that fits, so that zeroed memory means "not reached". All that the bound needs
//! is that no step that the flood could take leads to more nearness than is stored. Closing cells
//! and raising costs cannot break that; they only make the bound less tight.

use bytemuck::{Pod, Zeroable};

use super::{Line, Quantization};
use crate::error::Result;
use crate::geometry::Point;
use crate::memory::TryClone;
use crate::storage::{ChunkId, Chunks, Layer, Offset};

pub(crate) const LANDMARKS: usize = 16;

/// How near a cell is to each landmark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(32))]
pub(crate) struct Nearness(pub [u16; LANDMARKS]);

impl Nearness {
    /// Lane by lane; the compiler turns this into vector code on every target.
    #[inline(always)]
    pub fn zip(self, other: Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        Self(std::array::from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }

    #[inline(always)]
    pub fn greatest(self) -> u16 {
        self.0.into_iter().fold(0, u16::max)
    }
}

/// For each side of a tile, its cells' nearness from each landmark, and then to each.
pub(crate) type Rims = [[[Line<u16>; LANDMARKS]; 2]; 4];

/// Those of a chunk's four tiles, with no line across two of the cache's.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct RimPage(pub [Rims; 4]);

/// What the rims of a tile that no flood has come to read as.
static UNREACHED: Rims = [[[[0; super::SIDE]; LANDMARKS]; 2]; 4];

/// Of the two stores, it uses one. A chunk gets its page when a flood first comes to it. The pages
/// are boxed, as they are too large to pass over the stack.
#[derive(Debug)]
pub(crate) struct Landmarks {
    pub quantization: Quantization,
    /// For jumps, which may stop anywhere. The quantization is then flat, so one plane serves both ways.
    pub cells: Chunks<Box<Layer<Nearness>>>,
    /// For sweeps, which ask only at the rims of tiles.
    pub rims: Chunks<Box<RimPage>>,
    /// A bit for each plane that is valid.
    pub active: u32,
}

impl Landmarks {
    /// With no plane active.
    pub fn new(quantization: Quantization) -> Self {
        Self { quantization, cells: Chunks::default(), rims: Chunks::default(), active: 0 }
    }

    /// How many planes it has. Those from [`LANDMARKS`] on lead to their landmarks.
    pub fn planes(&self) -> usize {
        if self.quantization.is_flat() { LANDMARKS } else { 2 * LANDMARKS }
    }

    #[inline]
    pub fn is_active(&self, plane: usize) -> bool {
        self.active >> plane & 1 != 0
    }

    /// All bits in the lane of each active plane of cells, and none in the others.
    #[inline]
    pub fn active_mask(&self) -> Nearness {
        Nearness(std::array::from_fn(|plane| u16::MAX * u16::from(self.is_active(plane))))
    }

    #[inline(always)]
    pub fn at(&self, point: Point) -> Nearness {
        self.cells.at(point).map_or(Nearness::default(), |page| page[Offset::of(point)])
    }

    /// Those of the tile that holds a point.
    #[inline(always)]
    pub fn rims_at(&self, point: Point) -> &Rims {
        self.rims.at(point).map_or(&UNREACHED, |page| &page.0[super::quarter_of(point)])
    }

    pub fn forget(&mut self, id: ChunkId) -> Result<()> {
        self.cells.replace(id, None)?;
        self.rims.replace(id, None).map(drop)
    }
}

impl TryClone for Landmarks {
    fn try_clone(&self) -> Result<Self> {
        Ok(Self { cells: self.cells.try_clone()?, rims: self.rims.try_clone()?, ..*self })
    }
}
