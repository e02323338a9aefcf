//! What a flood keeps for each cell, and one cell's offer to four of its neighbours at once.

use bytemuck::Zeroable;
use wide::{i32x4, i64x4};

use crate::geometry::Direction;

/// The value of a flood's seeds less the distance from them. It only rises, so zeroed memory is a
/// grid that no flood has reached. Levels and spans must leave the top bit of 32 or 64 clear.
pub(crate) trait Level: Copy + Zeroable + Into<u64> {
    /// A value that is known to fit.
    fn cut(value: u64) -> Self;

    /// Offers this level, less the spans `out`, to those of four `neighbours` whose bit is set in
    /// `legal`. `back` has the spans the other way.
    fn offer(self, neighbours: [Self; 4], legal: u8, out: [u64; 4], back: [u64; 4]) -> Offer<Self>;
}

/// What came of an offer to four neighbours.
pub(crate) struct Offer<L> {
    pub levels: [L; 4],
    /// A bit for each that rose.
    pub taken: u8,
    /// A bit for each that lies exactly its span back above the cell, legal or not.
    pub sources: u8,
}

/// `array::map`, which is inlined only in a build with one code unit, and is otherwise far slower.
#[inline(always)]
fn four<T, U>([a, b, c, d]: [T; 4], map: impl Fn(T) -> U) -> [U; 4] {
    [map(a), map(b), map(c), map(d)]
}

/// For each set of four bits, a lane for each.
const fn masks<T: Copy>(clear: T, set: T) -> [[T; 4]; 16] {
    let (mut masks, mut place) = ([[clear; 4]; 16], 0);
    while place < 64 {
        masks[place / 4][place % 4] = if (place / 4) >> (place % 4) & 1 == 1 { set } else { clear };
        place += 1;
    }
    masks
}

macro_rules! level {
    ($($level:ty: $lane:ty, $lanes:ty;)*) => {$(
        impl Level for $level {
            #[inline(always)]
            fn cut(value: u64) -> Self {
                value as Self
            }

            #[inline(always)]
            fn offer(self, neighbours: [Self; 4], legal: u8, out: [u64; 4], back: [u64; 4]) -> Offer<Self> {
                let lanes = |values: [u64; 4]| <$lanes>::from_array(four(values, |value| value as $lane));
                let (here, there) = (<$lanes>::splat(self as $lane), lanes(four(neighbours, u64::from)));
                static MASKS: [[$lane; 4]; 16] = masks(0, -1);
                let is_legal = <$lanes>::from_array(MASKS[usize::from(legal & 15)]);
                let gain = here - there - lanes(out);
                let is_taken = gain.simd_gt(<$lanes>::splat(0)) & is_legal;
                Offer {
                    levels: four((there + (gain & is_taken)).to_array(), |level| level as Self),
                    taken: is_taken.to_bitmask() as u8,
                    sources: (there - here).simd_eq(lanes(back)).to_bitmask() as u8,
                }
            }
        }
    )*};
}
level!(u16: i32, i32x4; u32: i32, i32x4; u64: i64, i64x4;);

/// What a flood measures.
pub(crate) trait Spans {
    /// Whether a span depends only on whether its step is diagonal.
    const ARE_EVEN: bool = false;
    /// Whether to pass over cells that were queued again nearer the seeds. That pays where costs
    /// vary and steps differ, and is right only if no edit can come between two runs.
    const SKIPS_REPEATS: bool = false;

    /// What the level falls by from a cell to its neighbour, given their costs. It is at least 1.
    fn span(&self, direction: Direction, from: u32, to: u32) -> u64;
}

/// The spans of a grid whose open cells all cost the same.
pub(crate) struct EvenSpans([u64; 2]);

impl EvenSpans {
    pub fn new(span: impl Fn(Direction) -> u64) -> Self {
        Self([Direction::East, Direction::NorthEast].map(span))
    }
}

impl Spans for EvenSpans {
    const ARE_EVEN: bool = true;

    #[inline(always)]
    fn span(&self, direction: Direction, _: u32, _: u32) -> u64 {
        self.0[usize::from(direction.is_diagonal())]
    }
}
