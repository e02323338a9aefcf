//! Separation in eight lanes, chosen at run time. `wide` fixes its width when it is compiled, and
//! the plugins must run on any x86-64 processor.

use std::arch::x86_64::*;

use bytemuck::{Pod, Zeroable, must_cast};
use glam::Vec2;
use wide::f32x4;

use super::Crowd;
use super::rule::Rule;
use super::vector::{Vector, operations};
use crate::error::Result;

/// Runs [`Crowd::push_all`], if this processor can.
pub(super) fn push_all(crowd: &mut Crowd, rule: Rule) -> Option<Result<()>> {
    #[target_feature(enable = "avx2")]
    fn run(crowd: &mut Crowd, rule: Rule) -> Result<()> {
        crowd.push_all::<Eight>(rule)
    }
    // SAFETY: the processor has the one feature that `run` asks for.
    is_x86_feature_detected!("avx2").then(|| unsafe { run(crowd, rule) })
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Eight(__m256);

macro_rules! avx2 {
    ($instruction:expr) => {
        // SAFETY: `Eight` is private, and is named only where AVX2 has been detected.
        unsafe { $instruction }
    };
}

impl Vector for Eight {
    const WAYS: usize = 2;

    #[inline(always)]
    fn repeat(members: f32x4) -> Self {
        Self(avx2!(_mm256_set_m128(must_cast(members), must_cast(members))))
    }

    #[inline(always)]
    fn spread(candidates: &[Vec2]) -> [Self; 2] {
        let both = Self::repeat(must_cast([candidates[0], candidates[1]])).0;
        let (x, y) = (must_cast([0, 0, 0, 0, 2, 2, 2, 2]), must_cast([1, 1, 1, 1, 3, 3, 3, 3]));
        avx2!([Self(_mm256_permutevar_ps(both, x)), Self(_mm256_permutevar_ps(both, y))])
    }

    #[inline(always)]
    fn any(self) -> bool {
        avx2!(_mm256_movemask_ps(self.0)) != 0
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        Self(avx2!(_mm256_sqrt_ps(self.0)))
    }

    operations! { |a, b|
        add => Self(avx2!(_mm256_add_ps(a.0, b.0))),
        sub => Self(avx2!(_mm256_sub_ps(a.0, b.0))),
        mul => Self(avx2!(_mm256_mul_ps(a.0, b.0))),
        div => Self(avx2!(_mm256_div_ps(a.0, b.0))),
        min => Self(avx2!(_mm256_min_ps(a.0, b.0))),
        max => Self(avx2!(_mm256_max_ps(a.0, b.0))),
        at_most => Self(avx2!(_mm256_cmp_ps::<_CMP_LE_OQ>(a.0, b.0))),
        and => Self(avx2!(_mm256_and_ps(a.0, b.0))),
        xor => Self(avx2!(_mm256_xor_ps(a.0, b.0))),
        add_bits => must_cast(avx2!(_mm256_add_epi32(must_cast(a), must_cast(b)))),
    }
}
