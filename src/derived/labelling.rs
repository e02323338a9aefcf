//! What labelling connected cells is made of: a row's steps as bits, and sets that merge.

use wide::u8x16;

use crate::geometry::{Direction, Moves};

/// The steps out of up to 32 cells side by side. Each answer has a bit for each cell.
pub(super) struct Row([u8x16; 2]);

impl Row {
    #[inline]
    pub fn new(moves: &[Moves]) -> Self {
        let bytes: &[u8] = bytemuck::must_cast_slice(moves);
        let padded = || std::array::from_fn(|place| bytes.get(place).copied().unwrap_or(0));
        Self(bytemuck::must_cast::<[u8; 32], _>(bytes.try_into().unwrap_or_else(|_| padded())))
    }

    #[inline]
    pub fn any(&self) -> u32 {
        self.among(Moves::ALL)
    }

    #[inline]
    pub fn with(&self, direction: Direction) -> u32 {
        self.among(Moves::of(direction))
    }

    #[inline]
    fn among(&self, wanted: Moves) -> u32 {
        let lacking = |half: u8x16| (half & u8x16::splat(wanted.0)).simd_eq(u8x16::splat(0));
        !(lacking(self.0[0]).to_bitmask() | lacking(self.0[1]).to_bitmask() << 16)
    }
}

/// The places of the bits that are set, from the lowest.
#[inline]
pub(crate) fn set_bits(mut bits: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(place)
    })
}

/// Union-find in which a parent is never greater than its child.
pub(super) fn unite(parents: &mut [u32], a: u32, b: u32) {
    let [a, b] = [a, b].map(|mut member| {
        while parents[member as usize] != member {
            parents[member as usize] = parents[parents[member as usize] as usize];
            member = parents[member as usize];
        }
        member
    });
    parents[a.max(b) as usize] = a.min(b);
}

/// Replaces each parent with its set's number, counted from 0, and gives the number of sets.
pub(super) fn number_sets(parents: &mut [u32]) -> u32 {
    let mut count = 0;
    for member in 0..parents.len() {
        let parent = parents[member] as usize;
        parents[member] = if parent == member { count } else { parents[parent] };
        count += u32::from(parent == member);
    }
    count
}
