//! Writing out straight lines of cells, four at a time.

use bytemuck::must_cast;
use wide::i32x4;

use super::{Cell, Direction, Plane, Point};

/// Four cells.
type Block = [i32x4; 3];
const BLOCK: usize = 4;

/// Fills a buffer from its front. It must be filled to its end, as more is written than is asked for.
pub(crate) struct CellWriter<'a> {
    cells: &'a mut [Cell],
    plane: Plane,
    /// The cell at the plane's origin.
    origin: Cell,
    /// All bits in the lanes of the plane's second axis.
    ys: Block,
}

impl<'a> CellWriter<'a> {
    /// Every cell gets the third coordinate of `level`.
    #[inline(always)]
    pub fn new(plane: Plane, level: Cell, cells: &'a mut [Cell]) -> Self {
        let ys = must_cast([plane.cell(Point::new(0, -1), Cell::default()); BLOCK]);
        Self { cells, plane, origin: plane.cell(Point::default(), level), ys }
    }

    /// Writes `length` cells from `first` on, as far as there is room.
    #[inline(always)]
    pub fn line(&mut self, first: Point, direction: Direction, length: usize) {
        let cells = std::mem::take(&mut self.cells);
        // Rounding up makes the loop predictable.
        if let Some(room) = cells.get_mut(..length.next_multiple_of(2 * BLOCK)) {
            let bit = |bit: i32| must_cast([0, 1, 2, 3].map(|n| [-i32::from(n & bit != 0); 3]));
            let one = self.spread(direction.step());
            let two = add(one, one);
            let ramp = add(and(one, bit(1)), and(two, bit(2)));
            let mut block = add(add(must_cast([self.origin; BLOCK]), ramp), self.spread(first));
            for slots in room.as_chunks_mut::<BLOCK>().0 {
                *slots = must_cast(block);
                block = add(block, add(two, two));
            }
        } else {
            for (cell, steps) in cells.iter_mut().zip(0..length as i32) {
                *cell = self.plane.cell(first.moved(direction, steps), self.origin);
            }
        }
        self.cells = cells.split_at_mut(length.min(cells.len())).1;
    }

    /// A point four times over, with 0 off the plane.
    #[inline(always)]
    fn spread(&self, Point { x, y }: Point) -> Block {
        let xs = must_cast([Cell::new(-1, 0, 0); BLOCK]);
        add(and([i32x4::splat(x); 3], xs), and([i32x4::splat(y); 3], self.ys))
    }
}

#[inline(always)]
fn add([a, b, c]: Block, other: Block) -> Block {
    [a + other[0], b + other[1], c + other[2]]
}

#[inline(always)]
fn and([a, b, c]: Block, other: Block) -> Block {
    [a & other[0], b & other[1], c & other[2]]
}
