//! For each direction of a walk, one bit for each cell where the walk has something to do.
//!
//! A word holds cells that follow each other in that direction, so a walk skips all the others
//! without touching their tables. Unlike a distance, a bit depends on its own cell alone, so it
//! adds no reach to a repair.

use crate::geometry::Direction;
use crate::storage::{Bitmap, CHUNK, Offset, Row};

/// For the four diagonals, or else north and south in the same places, a word for each line. A
/// diagonal that leaves the chunk by one side comes back in by the other.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Junctions([Row<u32>; 4]);

impl Junctions {
    pub(super) const NONE: Self = Self([[0; CHUNK]; 4]);

    /// Makes `cells` the junctions of a walk.
    #[inline(always)]
    pub(super) fn set_all(&mut self, walk: Direction, cells: &Bitmap) {
        let lines = Bitmap::from_rows(|bit| {
            let row = if walk.step().y > 0 { bit } else { CHUNK - 1 - bit };
            cells[row].rotate_left(locate(Offset::new(0, row), walk).0 as u32)
        });
        self.0[walk as usize % 4] = lines.transposed().0;
    }

    #[inline(always)]
    pub(super) fn set(&mut self, at: Offset, walk: Direction, is_junction: bool) {
        let (line, bit) = locate(at, walk);
        let word = &mut self.0[walk as usize % 4][line];
        *word = *word & !(1 << bit) | u32::from(is_junction) << bit;
    }

    /// Bit `n` tells whether the cell `n` steps from `at` is a junction, as far as the chunk goes.
    #[inline(always)]
    pub fn ahead(&self, at: Offset, walk: Direction) -> u32 {
        let (line, bit) = locate(at, walk);
        self.0[walk as usize % 4][line] >> bit
    }
}

#[inline(always)]
fn locate(at: Offset, walk: Direction) -> (usize, usize) {
    let step = walk.step();
    let line = at.column().wrapping_add_signed(-(step.x * step.y) as isize * at.row() as isize);
    (line % CHUNK, if step.y > 0 { at.row() } else { CHUNK - 1 - at.row() })
}
