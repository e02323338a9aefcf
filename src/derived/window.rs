//! The values of a chunk's cells and of the ring around them, so that a row's neighbours are rows too.

use std::ops::Range;

use bytemuck::Zeroable;

use crate::geometry::{Direction, Moves, Point};
use crate::simd::each;
use crate::storage::{CHUNK, Row};

pub(super) const SPAN: usize = CHUNK + 2;

/// Its first row and its first column are those of the ring.
#[derive(Debug, Zeroable)]
pub(super) struct Window<T>(pub [[T; SPAN]; SPAN]);

impl<T: Copy + Default> Default for Window<T> {
    fn default() -> Self {
        Self([[T::default(); SPAN]; SPAN])
    }
}

impl<T: Copy> Window<T> {
    /// Fills in all that lies in or beside some `rows` of the chunk in the middle of `around`.
    #[inline(always)]
    pub fn gather<C: Copy>(
        &mut self,
        around: &[[C; 3]; 3],
        rows: &Range<usize>,
        read: impl Fn(C, usize) -> Row<T>,
    ) {
        for (line, values) in self.0.iter_mut().enumerate().take(rows.end + 2).skip(rows.start) {
            let ([west, own, east], row) =
                (around[line.div_ceil(CHUNK)], (line + CHUNK - 1) % CHUNK);
            values[1..=CHUNK].copy_from_slice(&read(own, row));
            (values[0], values[CHUNK + 1]) = (read(west, row)[CHUNK - 1], read(east, row)[0]);
        }
    }

    /// For each cell of a row of the chunk, the value at an offset of one step at most.
    #[inline(always)]
    pub fn row(&self, row: usize, offset: Point) -> &Row<T> {
        let line = &self.0[(row % CHUNK + 1).wrapping_add_signed(offset.y as isize)];
        line[(offset.x + 1) as usize..].first_chunk().expect("it has a ring")
    }

    /// For each cell of a row, those of its `neighbours` whose value is not its own.
    #[inline(always)]
    pub fn unlike(&self, row: usize, neighbours: &Row<Moves>) -> Row<Moves>
    where
        T: PartialEq,
    {
        let (own, mut unlike) = (self.row(row, Point::default()), [Moves::NONE; CHUNK]);
        for way in Direction::ALL {
            let next = self.row(row, way.step());
            unlike = each(|x| unlike[x] | Moves::of(way).when(next[x] != own[x]));
        }
        each(|x| unlike[x] & neighbours[x])
    }
}
