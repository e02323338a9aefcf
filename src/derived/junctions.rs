//! For each direction of a walk, one bit for each cell where the walk has something to do.
//!
//! A word holds cells that follow each other in that direction, so a walk skips all the others
//! without touching their tables. Unlike a distance, a bit depends on its own cell alone, so it
//! adds no reach to a repair.

use bytemuck::must_cast;
use wide::u32x4;

use crate::geometry::Direction;
use crate::storage::{CHUNK, Offset, Row};

/// For each line, a word for the four diagonals, or else for north and south in the same places. A
/// diagonal that leaves the chunk by one side comes back in by the other.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Junctions(Row<[u32; 4]>);

impl Junctions {
    pub(super) const NONE: Self = Self([[0; 4]; CHUNK]);

    /// `in_row` gives a bit for each junction of a row, for the walk at a place in `walks`.
    #[inline(always)]
    pub(super) fn new<const N: usize>(
        walks: [Direction; N],
        in_row: impl Fn(usize, usize) -> u32,
    ) -> Self {
        let mut rows = Self::NONE.0;
        for (number, walk) in walks.into_iter().enumerate() {
            for row in 0..CHUNK {
                let (first, bit) = locate(Offset::new(0, row), walk);
                rows[bit][walk as usize % 4] = in_row(number, row).rotate_left(first as u32);
            }
        }
        // The bits are transposed, as ever smaller blocks change places across the diagonal.
        let mut words: Row<u32x4> = must_cast(rows);
        for side in [16, 8, 4, 2, 1] {
            let low = u32x4::splat(u32::MAX / ((1 << side) + 1));
            for pair in 0..CHUNK / 2 {
                let one = pair + (pair & !(side - 1));
                let moved = (words[one] >> side as u32 ^ words[one + side]) & low;
                words[one] ^= moved << side as u32;
                words[one + side] ^= moved;
            }
        }
        Self(must_cast(words))
    }

    #[inline(always)]
    pub(super) fn set(&mut self, at: Offset, walk: Direction, is_junction: bool) {
        let (line, bit) = locate(at, walk);
        let word = &mut self.0[line][walk as usize % 4];
        *word = *word & !(1 << bit) | u32::from(is_junction) << bit;
    }

    /// Bit `n` tells whether the cell `n` steps from `at` is a junction, as far as the chunk goes.
    #[inline(always)]
    pub fn ahead(&self, at: Offset, walk: Direction) -> u32 {
        let (line, bit) = locate(at, walk);
        self.0[line][walk as usize % 4] >> bit
    }
}

#[inline(always)]
fn locate(at: Offset, walk: Direction) -> (usize, usize) {
    let step = walk.step();
    let line = at.column().wrapping_add_signed(-(step.x * step.y) as isize * at.row() as isize);
    (line % CHUNK, if step.y > 0 { at.row() } else { CHUNK - 1 - at.row() })
}
