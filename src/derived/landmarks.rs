//! Distances from and to a few far-apart cells, which bound the cost of any route from below.
//!
//! After Goldberg and Harrelson, "Computing the Shortest Path: A* Search Meets Graph Theory"
//! (SODA 2005). Each flood is a *plane* of *nearness*: `u16::MAX` at the landmark, and 0 from the
//! greatest distance that fits, so that zeroed memory means "not reached". All that the bound needs
//! is that no step that the flood could take leads to more nearness than is stored. Closing cells
//! and raising costs cannot break that; they only make the bound less tight.

use bytemuck::{Pod, Zeroable};

use super::{Gauge, Line, Tiling};
use crate::error::Result;
use crate::grid::Frame;
use crate::memory::zeroed;

pub(crate) const LANDMARKS: usize = 16;

/// How near a cell is to each landmark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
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

#[derive(Debug)]
pub(crate) enum Store {
    /// For jumps, which may stop anywhere. Its gauge is flat, so one plane serves both ways.
    Cells(Vec<Nearness>),
    /// For sweeps, which ask only at the rims of tiles.
    Rims(Vec<Rims>),
}

#[derive(Debug)]
pub(crate) struct Landmarks {
    pub gauge: Gauge,
    pub store: Store,
    /// A bit for each plane that is valid.
    pub active: u32,
}

impl Landmarks {
    /// With no plane active.
    pub fn new(frame: Frame, gauge: Gauge) -> Result<Self> {
        let store = match gauge.is_flat() {
            true => Store::Cells(zeroed(frame.len())?),
            false => Store::Rims(zeroed(Tiling::new(frame).inner_len())?),
        };
        Ok(Self { gauge, store, active: 0 })
    }

    /// How many planes it has. Those from [`LANDMARKS`] on lead to their landmarks.
    pub fn planes(&self) -> usize {
        if self.gauge.is_flat() { LANDMARKS } else { 2 * LANDMARKS }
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

    #[inline]
    pub fn cells(&self) -> Option<&[Nearness]> {
        if let Store::Cells(cells) = &self.store { Some(cells) } else { None }
    }

    #[inline]
    pub fn rims(&self) -> Option<&[Rims]> {
        if let Store::Rims(rims) = &self.store { Some(rims) } else { None }
    }
}
