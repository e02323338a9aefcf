//! For each direction of a walk, one bit for each cell where the walk has something to do.
//!
//! A word holds 32 cells that follow each other in that direction, so a walk skips all the others
//! without touching their tables. Unlike a distance, a bit depends on its own cell alone, so it
//! adds no reach to a repair.

use crate::error::Result;
use crate::geometry::{Direction, Point};
use crate::grid::Frame;
use crate::memory::zeroed;

/// The rows that one word spans.
const BAND: usize = u32::BITS as usize;

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Junctions {
    /// Band by band, and within a band by the column where a walk would enter it. Each has a word
    /// for each direction: the four diagonals, or else north and south in the same places.
    words: Vec<[u32; 4]>,
    /// Diagonals enter a band from up to `BAND` columns outside the frame.
    columns: usize,
    last_row: usize,
}

impl Junctions {
    pub fn new(frame: Frame) -> Result<Self> {
        let columns = frame.stride() + 2 * BAND;
        let words = zeroed(columns * (frame.rows() / BAND + 2))?;
        Ok(Self { words, columns, last_row: frame.rows().saturating_sub(1) })
    }

    /// Says of each cell in a row, from the site `first` on, whether it is a junction.
    #[inline(always)]
    pub fn set_row(
        &mut self,
        first: Point,
        direction: Direction,
        flags: impl Iterator<Item = bool>,
    ) {
        let (slot, bit) = self.locate(first, direction);
        for (words, is_junction) in self.words[slot..].iter_mut().zip(flags) {
            let word = &mut words[direction as usize % 4];
            *word = *word & !(1 << bit) | u32::from(is_junction) << bit;
        }
    }

    /// Bit `n` tells whether the cell `n` steps from `site` is a junction, for `n` up to 32.
    #[inline(always)]
    pub fn ahead(&self, site: Point, direction: Direction) -> u64 {
        let (slot, bit) = self.locate(site, direction);
        let next =
            (slot + self.columns).wrapping_add_signed(direction.step().x as isize * BAND as isize);
        let word = |slot: usize| u64::from(self.words[slot][direction as usize % 4]);
        (word(slot) | word(next) << BAND) >> bit
    }

    #[inline(always)]
    fn locate(&self, site: Point, direction: Direction) -> (usize, usize) {
        let step = direction.step();
        let row = if step.y > 0 { site.y as usize } else { self.last_row - site.y as usize };
        let column =
            (site.x as usize + BAND).wrapping_add_signed(-step.x as isize * (row % BAND) as isize);
        (row / BAND * self.columns + column, row % BAND)
    }
}
