//! The vector instructions that kernels run on.

use fearless_simd::Level;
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
