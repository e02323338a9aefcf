//! A row of bits that can be read a word at a time from any place.

use std::ops::Range;

use crate::error::Result;
use crate::memory::{resize, zeroed};

/// The bits of a word that are good wherever in a byte it starts.
pub(crate) const LANES: usize = 56;

/// A word with its lowest `count` bits set, up to [`LANES`] of them.
#[inline(always)]
pub(crate) fn lanes(count: usize) -> u64 {
    (1 << count.min(LANES)) - 1
}

#[derive(Debug, Default)]
pub(crate) struct Bits(Vec<u8>);

impl Bits {
    /// `length` zeroes.
    pub fn new(length: usize) -> Result<Self> {
        Ok(Self(zeroed(bytes_for(length))?))
    }

    /// Makes this `length` zeroes.
    pub fn reset(&mut self, length: usize) -> Result<()> {
        self.0.clear();
        resize(&mut self.0, bytes_for(length))
    }

    #[inline(always)]
    pub fn get(&self, at: usize) -> bool {
        self.0[at / 8] >> (at % 8) & 1 != 0
    }

    /// The bits from `at` on. Those past the first [`LANES`] may read as zero.
    #[inline(always)]
    pub fn word(&self, at: usize) -> u64 {
        bytemuck::pod_read_unaligned::<u64>(&self.0[at / 8..at / 8 + 8]).to_le() >> (at % 8)
    }

    /// As [`Self::word`] if `upward`. Otherwise bit `n` is the one `n` places below `at`.
    #[inline(always)]
    pub fn onward(&self, at: usize, upward: bool) -> u64 {
        let below = at.min(LANES - 1);
        if upward { self.word(at) } else { (self.word(at - below) << (63 - below)).reverse_bits() }
    }

    /// How far on from `at` the next set bit is, if that is `reach` or less.
    #[inline(always)]
    pub fn next(&self, at: usize, upward: bool, reach: u32) -> Option<u32> {
        let mut gap = 1;
        while gap <= reach {
            let word =
                self.onward(if upward { at + gap as usize } else { at - gap as usize }, upward);
            if word != 0 {
                return Some(gap + word.trailing_zeros()).filter(|&gap| gap <= reach);
            }
            gap += LANES as u32;
        }
        None
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// Sets the bits of `span`.
    #[inline]
    pub fn set(&mut self, Range { mut start, end }: Range<usize>) {
        while start < end {
            self.write(start, lanes(end - start), u64::MAX);
            start += LANES;
        }
    }

    /// Gives the bits of `mask`, counted from `at`, their values in `word`.
    #[inline]
    pub fn write(&mut self, at: usize, mask: u64, word: u64) {
        let start = at / 8 * 8;
        let new = self.word(start) & !(mask << (at % 8)) | (word & mask) << (at % 8);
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
