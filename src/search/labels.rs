//! The cheapest known cost of each node, forgotten in constant time.

use std::hint::select_unpredictable;

use super::numbering::Numbering;
use crate::error::Result;
use crate::memory::resize;
use crate::storage::{ChunkId, NodeId};

/// Costs stored with a stamp added. Each search's stamp is above all that earlier searches
/// stored, so subtracting it turns their leftovers into huge costs: one comparison then tells
/// both "not seen yet" and "seen at a higher cost".
///
/// A label takes one word where the search's costs allow, as more of them then stay in the cache,
/// and two otherwise. Costs and stamps each stay below a quarter of a label's range.
#[derive(Debug, Default)]
pub(crate) struct Labels {
    /// For problems that label whole chunks. Each keeps its number from one search to the next.
    pub chunks: Numbering,
    words: Vec<u32>,
    is_wide: bool,
    stamp: u64,
    /// At least the greatest cost that this search has set.
    greatest: u64,
}

impl Labels {
    /// Forgets every cost, for a search whose costs are `most_cost` at most.
    #[inline]
    pub fn reset(&mut self, most_cost: u64) {
        self.stamp += std::mem::take(&mut self.greatest) + 1;
        // Once wide they stay so, or searches of both kinds in turn would clear them every time.
        let must_widen = !self.is_wide && most_cost >= self.ceiling();
        self.is_wide |= must_widen;
        if must_widen || self.stamp >= self.ceiling() {
            self.words.clear();
            self.chunks.clear();
            self.stamp = 1;
        }
    }

    /// Makes room for `nodes`.
    #[inline]
    pub fn grow(&mut self, nodes: usize) -> Result<()> {
        let words = nodes << u8::from(self.is_wide);
        if words > self.words.len() { resize(&mut self.words, words) } else { Ok(()) }
    }

    /// Numbers a chunk that is new, and gives it labels, where each has `nodes`.
    #[cold]
    pub fn add_chunk(&mut self, table: usize, id: ChunkId, nodes: usize) -> Result<u32> {
        self.grow((self.chunks.len() + 1) * nodes).map(|()| self.chunks.add(table, id))
    }

    /// The node's cost, or more than any cost if it has none.
    #[inline(always)]
    pub fn get(&self, node: NodeId) -> u64 {
        if self.is_wide {
            bytemuck::must_cast::<_, u64>(self.words.as_chunks::<2>().0[node.index()])
                .wrapping_sub(self.stamp)
        } else {
            self.words[node.index()].wrapping_sub(self.stamp as u32).into()
        }
    }

    #[inline]
    pub fn cost(&self, node: NodeId) -> Option<u64> {
        Some(self.get(node)).filter(|&cost| cost < self.ceiling())
    }

    #[inline]
    pub fn set(&mut self, node: NodeId, cost: u64) {
        self.store(node, cost);
        self.note(cost);
    }

    /// Without a branch, sets a cost that is `wanted` and lower, and tells whether it was. The
    /// caller must then [`Self::note`] it before the next reset.
    #[inline(always)]
    pub fn lower(&mut self, node: NodeId, cost: u64, wanted: bool) -> bool {
        let old = self.get(node);
        let is_lower = wanted & (cost < old);
        self.store(node, select_unpredictable(is_lower, cost, old));
        is_lower
    }

    #[inline(always)]
    pub fn note(&mut self, cost: u64) {
        self.greatest |= cost;
    }

    #[inline(always)]
    fn store(&mut self, node: NodeId, cost: u64) {
        let stamped = cost.wrapping_add(self.stamp);
        if self.is_wide {
            self.words.as_chunks_mut::<2>().0[node.index()] = bytemuck::must_cast(stamped);
        } else {
            self.words[node.index()] = stamped as u32;
        }
    }

    #[inline(always)]
    fn ceiling(&self) -> u64 {
        if self.is_wide { 1 << 62 } else { 1 << 30 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn costs_are_forgotten_across_the_stamps_wrap_at_either_width() {
        let mut labels = Labels::default();
        for cost in [(1 << 30) / 7, (1 << 30) - 1, 1 << 30, (1 << 62) / 7, 5] {
            for round in 0..100 {
                labels.reset(cost);
                labels.grow(4).unwrap();
                assert!((0..4).all(|node| labels.cost(NodeId(node)).is_none()));
                labels.set(NodeId(round % 4), cost);
                assert_eq!(labels.cost(NodeId(round % 4)), Some(cost));
            }
        }
    }
}
