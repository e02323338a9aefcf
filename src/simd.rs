//! The vector instructions that kernels run on.

use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use fearless_simd::{Level, u16x8, u16x16};
use once_cell::sync::Lazy;

/// The processor's own, unless the environment asks for what a processor without AVX2 would run.
pub(crate) static LEVEL: Lazy<Level> = Lazy::new(|| match std::env::var_os("GRIDWRIGHT_NO_AVX2") {
    Some(_) => Level::baseline(),
    None => Level::new(),
});

/// Evaluates `$body` with `$simd` as the token of `$level`. All that it calls with the token must
/// be `#[inline(always)]`.
///
/// On x86-64 it is compiled for AVX2 and for the baseline only, as each further level would add
/// the size of every kernel to the plugins.
macro_rules! vectorized {
    ($level:expr, $simd:ident => $body:expr) => {{
        #[cfg(target_arch = "x86_64")]
        let result = {
            use fearless_simd::Simd as _;
            match ($level.as_avx2(), $level.as_sse2()) {
                (Some($simd), _) => $simd.vectorize(#[inline(always)] || $body),
                (_, Some($simd)) => $simd.vectorize(#[inline(always)] || $body),
                (None, None) => unreachable!("every x86-64 processor has SSE2"),
            }
        };
        #[cfg(not(target_arch = "x86_64"))]
        let result = fearless_simd::dispatch!($level, $simd => $body);
        result
    }};
}
pub(crate) use vectorized;

/// `from_fn`, which is not always inlined, and then does not become vector code.
#[inline(always)]
pub(crate) fn each<T: Copy + Zeroable, const N: usize>(value: impl Fn(usize) -> T) -> [T; N] {
    let mut values = [T::zeroed(); N];
    for (lane, slot) in values.iter_mut().enumerate() {
        *slot = value(lane);
    }
    values
}

/// Three perfect shuffles transpose eight lines of eight, and a vector holds two such blocks.
#[inline(always)]
pub(crate) fn transpose<S: Simd>(simd: S, from: &[[u16; 16]; 16], to: &mut [[u16; 16]; 16]) {
    macro_rules! transpose_half {
        ($half:literal: $($line:literal)*) => {
            let half = |line: usize| u16x8::load_array(simd, from[line].as_chunks().0[$half]);
            let lines = shuffled(shuffled(shuffled([$(half($line).combine(half($line + 8))),*])));
            $(to[8 * $half + $line] = lines[$line].to_array();)*
        };
    }
    transpose_half!(0: 0 1 2 3 4 5 6 7);
    transpose_half!(1: 0 1 2 3 4 5 6 7);
}

/// Interleaves each of the first four lines with the fourth after it, in each half apart.
#[inline(always)]
fn shuffled<S: Simd>([a, b, c, d, e, f, g, h]: [u16x16<S>; 8]) -> [u16x16<S>; 8] {
    #[inline(always)]
    fn zip<S: Simd>(one: u16x16<S>, other: u16x16<S>) -> [u16x16<S>; 2] {
        let (one, other) = (one.split(), other.split());
        let (low, high) = (one.0.interleave(other.0), one.1.interleave(other.1));
        [low.0.combine(high.0), low.1.combine(high.1)]
    }
    let [[a, b], [c, d], [e, f], [g, h]] = [zip(a, e), zip(b, f), zip(c, g), zip(d, h)];
    [a, b, c, d, e, f, g, h]
}
