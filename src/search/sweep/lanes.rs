//! A line of a tile in vector lanes of 16, 32 or 64 bits, so that one kernel serves every width.

use std::array::from_fn;
use std::fmt::Debug;

use bytemuck::Pod;
use fearless_simd::prelude::*;
use fearless_simd::{mask16x16, u16x8, u16x16};

use crate::derived::{Line, SIDE, Square};

/// The number in one lane.
pub(crate) trait Lane: Pod + Ord + Debug + Into<u64> {
    const TOP: u64;
    type Vector<S: Simd>: Vector<S, Self>;

    /// A value that is known to fit.
    fn cut(value: u64) -> Self;
}

pub(crate) trait Vector<S: Simd, L>: Copy {
    fn load(simd: S, line: &Line<L>) -> Self;
    fn line(self) -> Line<L>;
    /// In every lane, a value that is known to fit.
    fn all(simd: S, value: u64) -> Self;
    fn widened(words: u16x16<S>) -> Self;
    /// A lane that does not fit becomes the greatest that does.
    fn narrowed(self, simd: S) -> u16x16<S>;
    fn higher(self, other: Self) -> Self;
    /// Stops at 0.
    fn minus(self, other: Self) -> Self;
    /// Stops at the top.
    fn plus(self, other: Self) -> Self;
    /// Wraps.
    fn times(self, other: Self) -> Self;
    /// With the top in the lanes of `mask`.
    fn topped(self, mask: mask16x16<S>) -> Self;
    /// Each lane moved to the next, and the last to the first.
    fn raised(self) -> Self;
    /// Each lane moved to the one before, and the first to the last.
    fn lowered(self) -> Self;
    fn is_zero(self) -> bool;
    fn highest(self) -> u64;
    fn transpose(simd: S, from: &Square<L>, to: &mut Square<L>);
}

/// Defines each method as one expression, inlined so that it is compiled for the caller's processor.
macro_rules! inlined {
    ($(fn $name:ident($($argument:tt)*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name($($argument)*) -> $result {
            $body
        }
    )*};
}

impl Lane for u16 {
    const TOP: u64 = Self::MAX as u64;
    type Vector<S: Simd> = u16x16<S>;

    inlined! { fn cut(value: u64) -> Self = value as Self; }
}

impl<S: Simd> Vector<S, u16> for u16x16<S> {
    inlined! {
        fn load(simd: S, line: &Line<u16>) -> Self = Self::load_array_ref(simd, line);
        fn line(self) -> Line<u16> = self.to_array();
        fn all(simd: S, value: u64) -> Self = Self::splat(simd, value as u16);
        fn widened(words: Self) -> Self = words;
        fn narrowed(self, _simd: S) -> Self = self;
        fn higher(self, other: Self) -> Self = self.max(other);
        fn minus(self, other: Self) -> Self = self.saturating_sub(other);
        fn plus(self, other: Self) -> Self = self.saturating_add(other);
        fn times(self, other: Self) -> Self = self * other;
        fn topped(self, mask: mask16x16<S>) -> Self = self | mask.to_vector().cast_unsigned();
        fn raised(self) -> Self = self.slide::<15>(self);
        fn lowered(self) -> Self = self.slide::<1>(self);
        fn is_zero(self) -> bool = self.simd_eq(0).all_true();
        fn highest(self) -> u64 = self.reduce_max().into();
    }

    #[inline(always)]
    fn transpose(simd: S, from: &Square<u16>, to: &mut Square<u16>) {
        for half in 0..2 {
            let mut blocks = [[u16x8::splat(simd, 0); 8]; 2];
            for (block, lines) in blocks.iter_mut().zip(from.as_chunks::<8>().0) {
                for (part, line) in block.iter_mut().zip(lines) {
                    *part = u16x8::from_slice(simd, &line[8 * half..][..8]);
                }
                // Three perfect shuffles transpose eight lines of eight.
                for _ in 0..3 {
                    let old = *block;
                    for line in 0..4 {
                        (block[2 * line], block[2 * line + 1]) =
                            old[line].interleave(old[line + 4]);
                    }
                }
            }
            for line in 0..8 {
                to[8 * half + line] = blocks[0][line].combine(blocks[1][line]).to_array();
            }
        }
    }
}

/// Wider lanes are plain arrays, which the compiler turns into vector code where it can.
macro_rules! wide_lanes {
    ($($lane:ty),*) => {$(
        impl Lane for $lane {
            // The widest leave room for ceilings above the first.
            const TOP: u64 = Self::MAX as u64 & i64::MAX as u64;
            type Vector<S: Simd> = Line<Self>;

            inlined! { fn cut(value: u64) -> Self = value as Self; }
        }

        impl<S: Simd> Vector<S, $lane> for Line<$lane> {
            inlined! {
                fn load(_simd: S, line: &Self) -> Self = *line;
                fn line(self) -> Self = self;
                fn all(_simd: S, value: u64) -> Self = [value as $lane; SIDE];
                fn widened(words: u16x16<S>) -> Self = each(|lane| words[lane].into());
                fn narrowed(self, simd: S) -> u16x16<S> =
                    u16x16::load_array(simd, each(|lane| Ord::min(self[lane], 0xFFFF) as u16));
                fn higher(self, other: Self) -> Self = each(|lane| Ord::max(self[lane], other[lane]));
                fn minus(self, other: Self) -> Self = each(|lane| self[lane].saturating_sub(other[lane]));
                fn plus(self, other: Self) -> Self = each(|lane| self[lane].saturating_add(other[lane]));
                fn times(self, other: Self) -> Self = each(|lane| self[lane].wrapping_mul(other[lane]));
                fn topped(self, mask: mask16x16<S>) -> Self = {
                    let mask = mask.to_vector().to_array();
                    each(|lane| self[lane] | mask[lane] as $lane)
                };
                fn raised(self) -> Self = each(|lane| self[(lane + SIDE - 1) % SIDE]);
                fn lowered(self) -> Self = each(|lane| self[(lane + 1) % SIDE]);
                fn is_zero(self) -> bool = self.into_iter().fold(0, |any, lane| any | lane) == 0;
                fn highest(self) -> u64 = self.into_iter().fold(0, Ord::max).into();
                fn transpose(_simd: S, from: &Square<$lane>, to: &mut Square<$lane>) -> () =
                    *to = from_fn(|line| each(|lane| from[lane][line]));
            }
        }
    )*};
}
wide_lanes!(u32, u64);

/// `from_fn`, which is not always inlined, and then does not become vector code.
#[inline(always)]
pub(super) fn each<T: Pod>(value: impl Fn(usize) -> T) -> Line<T> {
    let mut line = [T::zeroed(); SIDE];
    for (lane, slot) in line.iter_mut().enumerate() {
        *slot = value(lane);
    }
    line
}
