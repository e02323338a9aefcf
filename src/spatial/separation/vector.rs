//! The few vector operations that separation needs, at the width that the processor has.

use bytemuck::{Pod, must_cast};
use glam::Vec2;
use wide::{f32x4, i32x4};

/// A lane for each member of a group, once for each of a few candidates. A comparison gives all
/// ones or all zeroes in each lane.
pub(super) trait Vector: Pod {
    /// How many candidates it covers.
    const WAYS: usize;

    fn repeat(members: f32x4) -> Self;
    /// The x and the y of the first `WAYS` candidates.
    fn spread(candidates: &[Vec2]) -> [Self; 2];
    fn any(self) -> bool;
    fn sqrt(self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn div(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn at_most(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// Adds the lanes' bits as integers, and wraps.
    fn add_bits(self, other: Self) -> Self;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        Self::repeat(f32x4::splat(value))
    }

    /// Each member's integers, added up.
    #[inline(always)]
    fn total(self) -> i32x4 {
        bytemuck::cast_slice::<_, i32x4>(&[self]).iter().fold(i32x4::ZERO, |sum, &way| sum + way)
    }
}

/// Defines each named operation of two vectors as an expression in `$a` and `$b`.
macro_rules! operations {
    (|$a:ident, $b:ident| $($name:ident => $body:expr,)*) => {$(
        #[inline(always)]
        fn $name(self, $b: Self) -> Self {
            let $a = self;
            $body
        }
    )*};
}
#[cfg(target_arch = "x86_64")]
pub(super) use operations;

impl Vector for f32x4 {
    const WAYS: usize = 1;

    #[inline(always)]
    fn repeat(members: f32x4) -> Self {
        members
    }

    #[inline(always)]
    fn spread(candidates: &[Vec2]) -> [Self; 2] {
        candidates[0].to_array().map(f32x4::splat)
    }

    #[inline(always)]
    fn any(self) -> bool {
        f32x4::any(self)
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        f32x4::sqrt(self)
    }

    operations! { |a, b|
        add => a + b,
        sub => a - b,
        mul => a * b,
        div => a / b,
        min => a.fast_min(b),
        max => a.fast_max(b),
        at_most => a.simd_le(b),
        and => a & b,
        xor => a ^ b,
        add_bits => must_cast(must_cast::<_, i32x4>(a) + must_cast::<_, i32x4>(b)),
    }
}
