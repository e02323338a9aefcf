//! A line of a tile in vector lanes of 16, 32 or 64 bits, so that one kernel serves every width.

use std::fmt::Debug;

use bytemuck::Pod;
use fearless_simd::prelude::*;
use fearless_simd::{mask16x16, u16x16, u32x16};

use crate::derived::{Line, SIDE, Square};
use crate::simd::{each, transpose};

/// The number in one lane.
pub(crate) trait Lane: Pod + Ord + Debug + Into<u64> {
    const TOP: u64;
    type Vector<S: Simd>: Vector<S, Self>;

    /// The low bits of a value.
    fn cut(value: u64) -> Self;
}

pub(crate) trait Vector<S: Simd, L>: Copy {
    fn load(simd: S, line: &Line<L>) -> Self;
    fn line(self) -> Line<L>;
    /// In every lane, the low bits of a value.
    fn all(simd: S, value: u64) -> Self;
    fn widened(words: u16x16<S>) -> Self;
    /// A lane that does not fit becomes the greatest that does.
    fn narrowed(self, simd: S) -> u16x16<S>;
    fn higher(self, other: Self) -> Self;
    /// Stops at 0.
    fn minus(self, other: Self) -> Self;
    /// Wraps.
    fn plus(self, other: Self) -> Self;
    /// Wraps.
    fn times(self, other: Self) -> Self;
    /// With the top in the lanes of `mask`.
    fn topped(self, mask: mask16x16<S>) -> Self;
    /// Each lane moved to the next, and the last to the first.
    fn raised(self) -> Self;
    /// Each lane moved to the one before, and the first to the last.
    fn lowered(self) -> Self;
    fn equals(self, other: Self, simd: S) -> mask16x16<S>;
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

/// The methods that are the same for each of the library's vectors.
macro_rules! lanewise {
    ($lane:ty) => {
        inlined! {
            fn load(simd: S, line: &Line<$lane>) -> Self = Self::load_array_ref(simd, line);
            fn line(self) -> Line<$lane> = self.to_array();
            fn all(simd: S, value: u64) -> Self = Self::splat(simd, value as $lane);
            fn higher(self, other: Self) -> Self = self.max(other);
            fn minus(self, other: Self) -> Self = self.saturating_sub(other);
            fn plus(self, other: Self) -> Self = self + other;
            fn times(self, other: Self) -> Self = self * other;
            fn raised(self) -> Self = self.slide::<15>(self);
            fn lowered(self) -> Self = self.slide::<1>(self);
            fn is_zero(self) -> bool = self.simd_eq(0).all_true();
            fn highest(self) -> u64 = self.reduce_max().into();
        }
    };
}

impl Lane for u16 {
    const TOP: u64 = Self::MAX as u64;
    type Vector<S: Simd> = u16x16<S>;

    inlined! { fn cut(value: u64) -> Self = value as Self; }
}

impl<S: Simd> Vector<S, u16> for u16x16<S> {
    lanewise!(u16);

    inlined! {
        fn widened(words: Self) -> Self = words;
        fn narrowed(self, _simd: S) -> Self = self;
        fn topped(self, mask: mask16x16<S>) -> Self = self | mask.to_vector().cast_unsigned();
        fn equals(self, other: Self, _simd: S) -> mask16x16<S> = self.simd_eq(other);
        fn transpose(simd: S, from: &Square<u16>, to: &mut Square<u16>) -> () = transpose(simd, from, to);
    }
}

impl Lane for u32 {
    const TOP: u64 = Self::MAX as u64;
    type Vector<S: Simd> = u32x16<S>;

    inlined! { fn cut(value: u64) -> Self = value as Self; }
}

impl<S: Simd> Vector<S, u32> for u32x16<S> {
    lanewise!(u32);

    inlined! {
        fn widened(words: u16x16<S>) -> Self = { let (low, high) = words.widen(); low.combine(high) };
        fn narrowed(self, _simd: S) -> u16x16<S> = { let (low, high) = self.split(); low.saturating_narrow(high) };
        fn topped(self, mask: mask16x16<S>) -> Self = {
            let (low, high) = mask.to_vector().widen();
            self | low.combine(high).cast_unsigned()
        };
        fn equals(self, other: Self, _simd: S) -> mask16x16<S> = {
            let (one, other) = (self.split(), other.split());
            one.0.simd_eq(other.0).narrow(one.1.simd_eq(other.1))
        };
        fn transpose(_simd: S, from: &Square<u32>, to: &mut Square<u32>) -> () = transpose_each(from, to);
    }
}

impl Lane for u64 {
    /// It leaves room for ceilings above the first.
    const TOP: u64 = i64::MAX as u64;
    type Vector<S: Simd> = Line<Self>;

    inlined! { fn cut(value: u64) -> Self = value; }
}

/// No processor has sixteen such lanes, and only the dearest grids need them.
impl<S: Simd> Vector<S, u64> for Line<u64> {
    inlined! {
        fn load(_simd: S, line: &Self) -> Self = *line;
        fn line(self) -> Self = self;
        fn all(_simd: S, value: u64) -> Self = [value; SIDE];
        fn widened(words: u16x16<S>) -> Self = each(|lane| words[lane].into());
        fn narrowed(self, simd: S) -> u16x16<S> = u16x16::load_array(simd, each(|lane| self[lane].min(0xFFFF) as u16));
        fn higher(self, other: Self) -> Self = zipped(&self, &other, u64::max);
        fn minus(self, other: Self) -> Self = zipped(&self, &other, u64::saturating_sub);
        fn plus(self, other: Self) -> Self = zipped(&self, &other, u64::wrapping_add);
        fn times(self, other: Self) -> Self = zipped(&self, &other, u64::wrapping_mul);
        fn topped(self, mask: mask16x16<S>) -> Self = {
            let mask = mask.to_vector().to_array();
            each(|lane| self[lane] | mask[lane] as u64)
        };
        fn equals(self, other: Self, simd: S) -> mask16x16<S> = Vector::narrowed(zipped(&self, &other, u64::abs_diff), simd).simd_eq(0);
        fn raised(self) -> Self = each(|lane| self[(lane + SIDE - 1) % SIDE]);
        fn lowered(self) -> Self = each(|lane| self[(lane + 1) % SIDE]);
        fn is_zero(self) -> bool = self == [0; SIDE];
        fn highest(self) -> u64 = self.into_iter().fold(0, u64::max);
        fn transpose(_simd: S, from: &Square<u64>, to: &mut Square<u64>) -> () = transpose_each(from, to);
    }
}

/// Not inlined, which would add much to the size of the plugins.
#[inline(never)]
fn zipped(one: &Line<u64>, other: &Line<u64>, combine: impl Fn(u64, u64) -> u64) -> Line<u64> {
    each(|lane| combine(one[lane], other[lane]))
}

#[inline(never)]
fn transpose_each<L: Pod>(from: &Square<L>, to: &mut Square<L>) {
    for (line, values) in to.iter_mut().enumerate() {
        *values = each(|lane| from[lane][line]);
    }
}
