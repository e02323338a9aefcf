//! Sorting the ids that a query found, which with an ordinary sort costs more than finding them.

use bytemuck::{Pod, cast_slice, must_cast, pod_read_unaligned};
use wide::{i16x8, i32x4};

use crate::error::Result;
use crate::memory::resize;

/// How many ids of any value must follow those to sort, so that whole vectors can be read.
pub(super) const SPARE_IDS: usize = 32;
const FEW: usize = 8;
/// Above this many ids, comparing every pair loses to the other ways.
const MOST_TO_RANK: usize = 160;

/// Writes the first `sorted.len()` of `ids`, which all differ, in ascending order.
#[inline]
pub(super) fn sort(ids: &[i32], sorted: &mut [i32], bitmap: &mut Vec<u64>) -> Result<()> {
    match sorted.len() {
        0..=FEW => sort_few(ids, sorted),
        count if count <= MOST_TO_RANK => sort_some(ids, sorted),
        count => sort_many(&ids[..count], sorted, bitmap)?,
    }
    Ok(())
}

/// The same work for any number, so that no loop's end is mispredicted.
#[inline]
fn sort_few(ids: &[i32], sorted: &mut [i32]) {
    let count = sorted.len() as i32;
    let ids = &ids[..FEW];
    let lanes: [i32; FEW] = std::array::from_fn(|lane| {
        std::hint::select_unpredictable((lane as i32) < count, ids[lane], i32::MAX)
    });
    let mut in_order = [0; FEW];
    let ranks: [i32; FEW] = must_cast(ranks::<i32x4, 2>(must_cast(lanes), &lanes));
    for (id, rank) in lanes.into_iter().zip(ranks) {
        in_order[rank as usize % FEW] = id;
    }
    sorted.copy_from_slice(&in_order[..sorted.len()]);
}

/// Ids that lie close together are compared in 16 bits, which doubles the lanes.
fn sort_some(ids: &[i32], sorted: &mut [i32]) {
    let (found, first) = (&ids[..sorted.len()], ids[0]);
    let spread =
        found.iter().fold(0, |bits, id| bits | id.wrapping_sub(first).wrapping_add(1 << 15));
    if spread >> 16 != 0 || first.unsigned_abs() > i32::MAX as u32 - (1 << 15) {
        return place_by_rank::<i32x4>(ids, ids, sorted);
    }
    let mut offsets = [0; MOST_TO_RANK];
    for (offset, id) in offsets.iter_mut().zip(found) {
        *offset = (id - first) as i16;
    }
    place_by_rank::<i16x8>(ids, &offsets, sorted);
}

/// Puts each id after the number that have a lesser key.
#[inline]
fn place_by_rank<Vector: Lanes>(ids: &[i32], keys: &[Vector::Key], sorted: &mut [i32]) {
    let (count, block) = (sorted.len(), size_of::<[Vector; 4]>() / size_of::<Vector::Key>());
    for (ids, lanes) in ids[..count].chunks(block).zip(keys.chunks_exact(block)) {
        let ranks = ranks::<Vector, 4>(pod_read_unaligned(cast_slice(lanes)), &keys[..count]);
        for (&id, &rank) in ids.iter().zip(cast_slice::<_, Vector::Key>(&ranks)) {
            sorted[rank.into() as usize] = id;
        }
    }
}

/// How many of `keys` are less than each lane.
#[inline]
fn ranks<Vector: Lanes, const N: usize>(lanes: [Vector; N], keys: &[Vector::Key]) -> [Vector; N] {
    let count = |ranks: [Vector; N], &key: &Vector::Key| {
        std::array::from_fn(|at| ranks[at] - lanes[at].are_above(key))
    };
    keys.iter().fold([Vector::zeroed(); N], count)
}

trait Lanes: Pod + std::ops::Sub<Output = Self> {
    type Key: Pod + Into<i32>;

    /// -1 in each lane that is above `key`, and 0 in the rest.
    fn are_above(self, key: Self::Key) -> Self;
}

impl Lanes for i16x8 {
    type Key = i16;

    #[inline]
    fn are_above(self, key: i16) -> Self {
        self.simd_gt(Self::splat(key))
    }
}

impl Lanes for i32x4 {
    type Key = i32;

    #[inline]
    fn are_above(self, key: i32) -> Self {
        self.simd_gt(Self::splat(key))
    }
}

/// Ids that lie close together are marked in a bitmap and read back.
fn sort_many(ids: &[i32], sorted: &mut [i32], bitmap: &mut Vec<u64>) -> Result<()> {
    let (least, most) =
        ids.iter().fold((i32::MAX, i32::MIN), |(least, most), &id| (least.min(id), most.max(id)));
    // Ids that are handed out in order leave no gaps when all are found.
    if most.abs_diff(least) as usize == ids.len() - 1 {
        sorted.iter_mut().zip(0..).for_each(|(id, place)| *id = least + place);
        return Ok(());
    }
    let words = most.abs_diff(least) as usize / 64 + 1;
    if words > ids.len() {
        sorted.copy_from_slice(ids);
        sorted.sort_unstable();
        return Ok(());
    }
    bitmap.clear();
    resize(bitmap, words)?;
    for offset in ids.iter().map(|id| id.wrapping_sub(least) as u32) {
        bitmap[offset as usize / 64] |= 1 << (offset % 64);
    }
    let mut next = 0;
    for (mut bits, word) in bitmap.iter().copied().zip(0u32..) {
        while bits != 0 {
            sorted[next] = least.wrapping_add_unsigned(word * 64 + bits.trailing_zeros());
            bits &= bits - 1;
            next += 1;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_length_and_spread_of_ids_is_sorted() {
        let mut rng = fastrand::Rng::with_seed(1);
        for count in 0..2 * MOST_TO_RANK as i32 {
            for first in [0, -70, i32::MIN, i32::MAX, i32::MAX - 9] {
                for step in [1, -1, 60, 400, 32_768, 9_999_991] {
                    let mut ids: Vec<_> =
                        (0..count).map(|at| first.wrapping_add(at.wrapping_mul(step))).collect();
                    rng.shuffle(&mut ids);
                    let (mut expected, mut sorted) = (ids.clone(), vec![0; ids.len()]);
                    expected.sort_unstable();
                    ids.extend([rng.i32(..); SPARE_IDS]);
                    sort(&ids, &mut sorted, &mut Vec::new()).unwrap();
                    assert_eq!(sorted, expected);
                }
            }
        }
    }
}
