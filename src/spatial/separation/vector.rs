//! How a group and its candidates lie in vectors of four and of eight lanes.

use bytemuck::{Pod, must_cast};
use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x8, i32x4, i32x8};
use glam::Vec2;

/// A lane for each member of a group, once for each of a few candidates.
pub(super) trait Vector<S: Simd>:
    SimdFloat<S, Element = f32, Block = f32x4<S>, Array: Pod, Mask: SimdMask<S, Ints = Self::Ints>>
{
    /// How many candidates it covers.
    const WAYS: usize;
    type Ints: SimdInt<S, Element = i32, ByteVector = Self::ByteVector>;

    /// The x and the y of the first `WAYS` candidates.
    fn spread(simd: S, candidates: &[Vec2]) -> [Self; 2];
    /// Each member's integers, added up.
    fn total(ints: Self::Ints) -> i32x4<S>;
}

impl<S: Simd> Vector<S> for f32x4<S> {
    const WAYS: usize = 1;
    type Ints = i32x4<S>;

    #[inline(always)]
    fn spread(simd: S, candidates: &[Vec2]) -> [Self; 2] {
        [Self::splat(simd, candidates[0].x), Self::splat(simd, candidates[0].y)]
    }

    #[inline(always)]
    fn total(ints: i32x4<S>) -> i32x4<S> {
        ints
    }
}

impl<S: Simd> Vector<S> for f32x8<S> {
    const WAYS: usize = 2;
    type Ints = i32x8<S>;

    #[inline(always)]
    fn spread(simd: S, candidates: &[Vec2]) -> [Self; 2] {
        let both = f32x4::load_array(simd, must_cast([candidates[0], candidates[1]]));
        let both = Self::block_splat(both);
        [
            both.swizzle_dyn_within_blocks(const { copies_of(0) }),
            both.swizzle_dyn_within_blocks(const { copies_of(1) }),
        ]
    }

    #[inline(always)]
    fn total(ints: i32x8<S>) -> i32x4<S> {
        let (low, high) = ints.split();
        low + high
    }
}

/// The bytes that fill each half of a vector with one coordinate of that half's candidate.
const fn copies_of(axis: u8) -> [u8; 32] {
    let (a, b) = (4 * axis, 4 * axis + 8);
    must_cast([[[a, a + 1, a + 2, a + 3]; 4], [[b, b + 1, b + 2, b + 3]; 4]])
}
