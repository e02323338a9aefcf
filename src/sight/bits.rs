//! A row of bits that can be read a word at a time from any place.

use std::ops::Range;

use crate::error::Result;
use crate::memory::resize;

/// The bits of a word that are good wherever it starts.
pub(super) const LANES: usize = crate::storage::CHUNK;

/// A word with its lowest `count` bits set, up to [`LANES`] of them.
#[inline(always)]
pub(super) fn lanes(count: usize) -> u64 {
    (1 << count.min(LANES)) - 1
}

#[derive(Debug, Default)]
pub(super) struct Bits(Vec<u8>);

impl Bits {
    /// Makes this `length` zeroes.
    pub fn reset(&mut self, length: usize) -> Result<()> {
        self.0.clear();
        resize(&mut self.0, bytes_for(length))
    }

    /// The bits from `at` on. Those past the first [`LANES`] may read as zero.
    #[inline(always)]
    pub fn word(&self, at: usize) -> u64 {
        bytemuck::pod_read_unaligned::<u64>(&self.0[at / 8..at / 8 + 8]).to_le() >> (at % 8)
    }

    /// Sets the bits of `word`, counted from `at`.
    #[inline]
    pub fn set(&mut self, at: usize, word: u64) {
        let new = self.word(at / 8 * 8) | word << (at % 8);
        self.0[at / 8..at / 8 + 8].copy_from_slice(&new.to_le_bytes());
    }

    /// Each unbroken run of set bits in `span`.
    pub fn runs(&self, span: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let Range { start: mut at, end } = span;
        let skip = move |mut at: usize, skipped: u64| {
            while at < end {
                let same = ((self.word(at) ^ skipped) | 1 << LANES).trailing_zeros() as usize;
                at += same;
                if same < LANES {
                    break;
                }
            }
            at.min(end)
        };
        std::iter::from_fn(move || {
            let start = skip(at, 0);
            at = skip(start, u64::MAX);
            (start < end).then_some(start..at)
        })
    }
}

/// With room to read a word from the last bit.
fn bytes_for(length: usize) -> usize {
    length / 8 + size_of::<u64>()
}
