//! Sorting the ids that a query found, which with an ordinary sort costs more than finding them.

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
        ..=MOST_TO_RANK => sort_some(ids, sorted),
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
    for (id, rank) in lanes.into_iter().zip(ranks::<_, u32, FEW>(&lanes, &lanes)) {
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
        return place_by_rank::<_, u32, 16>(ids, ids, sorted);
    }
    let mut offsets = [0; MOST_TO_RANK];
    for (offset, id) in offsets.iter_mut().zip(found) {
        *offset = (id - first) as i16;
    }
    place_by_rank::<_, u16, SPARE_IDS>(ids, &offsets, sorted);
}

/// Puts each id after the number that have a lesser key.
#[inline]
fn place_by_rank<Key: Copy + Ord, Rank: Count, const LANES: usize>(
    ids: &[i32],
    keys: &[Key],
    sorted: &mut [i32],
) {
    let count = sorted.len();
    for (ids, lanes) in ids[..count].chunks(LANES).zip(keys.as_chunks().0) {
        for (&id, rank) in ids.iter().zip(&ranks::<_, Rank, LANES>(lanes, &keys[..count])) {
            sorted[(*rank).into() as usize] = id;
        }
    }
}

/// A counter as wide as the keys, so that both fill the same lanes.
trait Count: Copy + From<bool> + Into<u32> + std::ops::AddAssign {}
impl Count for u16 {}
impl Count for u32 {}

/// How many of `keys` are less than each lane. Once inlined, it is no longer vectorised.
#[inline(never)]
fn ranks<Key: Copy + Ord, Rank: Count, const LANES: usize>(
    lanes: &[Key; LANES],
    keys: &[Key],
) -> [Rank; LANES] {
    let mut ranks = [Rank::from(false); LANES];
    for &other in keys {
        for (rank, &key) in ranks.iter_mut().zip(lanes) {
            *rank += Rank::from(other < key);
        }
    }
    ranks
}

/// Ids that lie close together are marked in a bitmap and read back.
fn sort_many(ids: &[i32], sorted: &mut [i32], bitmap: &mut Vec<u64>) -> Result<()> {
    let (least, most) =
        ids.iter().fold((i32::MAX, i32::MIN), |(least, most), &id| (least.min(id), most.max(id)));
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
