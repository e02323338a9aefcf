//! A line of bits, read a word at a time in either direction.

use crate::error::Result;
use crate::memory::zeroed;

const WORD: usize = u64::BITS as usize;

/// It has a spare word at each end, so that no read needs a test.
#[derive(Debug, Default)]
pub(super) struct Bits(Vec<u64>);

impl Bits {
    pub fn new(length: usize) -> Result<Self> {
        Ok(Self(zeroed(length / WORD + 3)?))
    }

    #[inline]
    pub fn set(&mut self, place: usize, is_set: bool) {
        let word = &mut self.0[place / WORD + 1];
        *word = *word & !(1 << (place % WORD)) | u64::from(is_set) << (place % WORD);
    }

    #[inline(always)]
    pub fn get(&self, place: usize) -> bool {
        self.0[place / WORD + 1] >> (place % WORD) & 1 != 0
    }

    /// Bit `n` is the one `n` places on from `place`: upward, or else downward.
    #[inline(always)]
    pub fn onward(&self, place: usize, upward: bool) -> u64 {
        let least = if upward { place + WORD } else { place + 1 };
        let [low, high] = [0, 1].map(|next| u128::from(self.0[least / WORD + next]));
        let word = ((high << WORD | low) >> (least % WORD)) as u64;
        if upward { word } else { word.reverse_bits() }
    }

    /// How far on from `place` the next set bit is, if that is `reach` or less.
    #[inline(always)]
    pub fn next(&self, place: usize, upward: bool, reach: u32) -> Option<u32> {
        let found = (1..=reach).step_by(WORD).find_map(|gap| {
            let from = if upward { place + gap as usize } else { place - gap as usize };
            let word = self.onward(from, upward);
            (word != 0).then(|| gap + word.trailing_zeros())
        });
        found.filter(|&gap| gap <= reach)
    }
}
