//! A bit for each coordinate along one axis. Coordinates that differ by a multiple of [`RING`]
//! share one, so it suits marks where one too many only costs a needless look.

use bytemuck::Zeroable;

use crate::storage::low_bits;

pub(super) const RING: usize = 1024;
const WORD: usize = u32::BITS as usize;

#[derive(Clone, Copy, Debug, Default, Zeroable)]
pub(super) struct Ring([u32; RING / WORD]);

impl Ring {
    #[inline(always)]
    pub fn get(&self, at: i32) -> bool {
        self.0[word_of(at)] >> (at as usize % WORD) & 1 != 0
    }

    /// Bit `n` is that of the coordinate `n` higher, for `n` up to 32.
    #[inline(always)]
    pub fn word(&self, at: i32) -> u64 {
        let [low, high] =
            [at, at.wrapping_add(WORD as i32)].map(|at| u64::from(self.0[word_of(at)]));
        (low | high << WORD) >> (at as usize % WORD)
    }

    /// Sets or clears the bits of `mask`, counted from `at`.
    #[inline(always)]
    pub fn write(&mut self, at: i32, mask: u32, is_set: bool) {
        let mask = u64::from(mask) << (at as usize % WORD);
        for (at, mask) in [(at, mask as u32), (at.wrapping_add(WORD as i32), (mask >> WORD) as u32)]
        {
            let word = &mut self.0[word_of(at)];
            *word = if is_set { *word | mask } else { *word & !mask };
        }
    }

    /// How far on from `at` the next set bit is, if that is `reach` or less.
    #[inline(always)]
    pub fn next(&self, at: i32, is_upward: bool, reach: u32) -> Option<u32> {
        let mut gap = 1;
        while gap <= reach {
            let clear = match is_upward {
                true => (self.word(at.wrapping_add_unsigned(gap)) as u32).trailing_zeros(),
                false => (self.word(at.wrapping_sub_unsigned(gap + u32::BITS - 1)) as u32)
                    .leading_zeros(),
            };
            if clear < u32::BITS {
                return Some(gap + clear).filter(|&gap| gap <= reach);
            }
            gap += u32::BITS;
        }
        None
    }
}

/// The same bits upward and again downward, so that a word reads either way.
#[derive(Debug, Default)]
pub(super) struct Lines([Ring; 2]);

impl Lines {
    /// Sets `count` of them from `first` on.
    #[inline]
    pub fn set(&mut self, first: i32, count: u64) {
        let count = count.min(RING as u64) as usize;
        for (ring, first) in self.0.iter_mut().zip([first, (!first).wrapping_sub(count as i32 - 1)])
        {
            for done in (0..count).step_by(WORD) {
                ring.write(first.wrapping_add(done as i32), low_bits(count - done), true);
            }
        }
    }

    #[inline(always)]
    pub fn get(&self, at: i32) -> bool {
        self.0[0].get(at)
    }

    /// Bit `n` is that of the coordinate `n` further on, for `n` up to 32.
    #[inline(always)]
    pub fn onward(&self, at: i32, is_upward: bool) -> u64 {
        if is_upward { self.0[0].word(at) } else { self.0[1].word(!at) }
    }
}

#[inline(always)]
fn word_of(at: i32) -> usize {
    at as usize % RING / WORD
}
