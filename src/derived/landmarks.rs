//! Distances from a few far-apart cells, which bound the cost of any route from below.
//!
//! After Goldberg and Harrelson, "Computing the Shortest Path: A* Search Meets Graph Theory"
//! (SODA 2005). All that the bound needs is that along each legal step, a lane changes by no more
//! than the step's [`Gauge::span`]. Closing cells and raising costs cannot break that. Other edits
//! are mended by shortening distances, and a lane that would need too much of that is switched off.

use std::collections::VecDeque;

use bytemuck::{Pod, Zeroable};

use super::gauge::Gauge;
use crate::error::Result;
use crate::geometry::Moves;
use crate::grid::{Changes, Frame, Grid};
use crate::memory::zeroed;

pub(crate) const LANES: usize = 16;

/// How near a cell is to each landmark: `u16::MAX` at the landmark, and 0 from the greatest
/// distance that fits, so that zeroed memory means "not reached".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Nearness(pub [u16; LANES]);

impl Nearness {
    /// Lane by lane; the compiler turns this into vector code on every target.
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        Self(std::array::from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }

    #[inline(always)]
    fn greatest(self) -> u16 {
        self.0.into_iter().fold(0, u16::max)
    }
}

#[derive(Debug)]
pub(crate) struct Landmarks {
    pub gauge: Gauge,
    /// Whether an edit has changed the grid since the first lane was begun.
    pub is_edited: bool,
    /// The edits that the lane being built has to catch up with.
    pub missed: Option<Changes>,
    by_cell: Vec<Nearness>,
    /// All ones in each lane that is valid.
    active: Nearness,
}

impl Landmarks {
    /// With no lane active.
    pub fn new(frame: Frame, gauge: Gauge) -> Result<Self> {
        let by_cell = zeroed(frame.len())?;
        Ok(Self { gauge, is_edited: false, missed: None, by_cell, active: Nearness::default() })
    }

    pub fn active_lanes(&self) -> usize {
        self.active.0.iter().filter(|&&mask| mask != 0).count()
    }

    pub fn set_active(&mut self, lane: usize, active: bool) {
        self.active.0[lane] = if active { u16::MAX } else { 0 };
    }

    pub fn cells(&self) -> &[Nearness] {
        &self.by_cell
    }

    pub fn cells_mut(&mut self) -> &mut [Nearness] {
        &mut self.by_cell
    }

    /// The greatest difference between two cells in any active lane.
    #[inline(always)]
    pub fn gap(&self, index: usize, other: Nearness) -> u16 {
        self.by_cell[index]
            .zip(other, u16::abs_diff)
            .zip(self.active, |gap, mask| gap & mask)
            .greatest()
    }

    /// Restores the bound after edits inside `changes`, or switches off the lanes where that would
    /// take too long.
    pub fn mend(&mut self, grid: &Grid, moves: &[Moves], changes: &Changes) -> Result<()> {
        let (frame, mut wave) = (grid.frame(), VecDeque::new());
        for sites in changes.rects().map(|rect| frame.sites(rect.grown(1))) {
            wave.try_reserve(sites.area() as usize)?;
            wave.extend(frame.spans(sites).flatten().map(|index| index as u32));
        }
        let mut allowance = 4 * wave.len() + (grid.open_count() as usize / 128).max(256);
        while let Some(index) = wave.pop_front().map(|index| index as usize) {
            wave.try_reserve(8)?;
            allowance = allowance.saturating_sub(1);
            for direction in moves[index].iter() {
                let next = frame.beside(index, direction);
                let span = self.gauge.span(direction, grid.cost(index), grid.cost(next));
                let span = Nearness([span.min(u16::MAX.into()) as u16; LANES]);
                let least = self.by_cell[index].zip(span, u16::saturating_sub);
                let lack = least
                    .zip(self.by_cell[next], u16::saturating_sub)
                    .zip(self.active, |lack, mask| lack & mask);
                if lack == Nearness::default() {
                    continue;
                }
                if allowance > 0 {
                    self.by_cell[next] = self.by_cell[next].zip(lack, u16::saturating_add);
                    wave.push_back(next as u32);
                } else {
                    self.active =
                        self.active.zip(lack, |mask, lack| if lack > 0 { 0 } else { mask });
                }
            }
        }
        Ok(())
    }
}
