//! The cheapest known cost of each node, forgotten in constant time.

use crate::error::Result;
use crate::memory::zeroed;

/// Above any cost, and far enough below `u64::MAX` that stamp plus cost cannot wrap.
const COST_CEILING: u64 = 1 << 62;

/// Costs stored with a stamp added. Each search's stamp is above all that earlier searches
/// stored, so subtracting it turns their leftovers into huge costs: one comparison then tells
/// both "not seen yet" and "seen at a higher cost".
#[derive(Debug, Default)]
pub(crate) struct Labels {
    stamped: Vec<u64>,
    stamp: u64,
    /// At least the greatest cost that this search has set.
    greatest: u64,
}

impl Labels {
    /// Forgets every cost, and makes room for `nodes`.
    pub fn reset(&mut self, nodes: usize) -> Result<()> {
        self.stamp += std::mem::take(&mut self.greatest) + 1;
        if self.stamped.len() < nodes || self.stamp >= COST_CEILING {
            let nodes = nodes.max(self.stamped.len());
            (self.stamped, self.stamp) = (Vec::new(), 1);
            self.stamped = zeroed(nodes)?;
        }
        Ok(())
    }

    /// Makes room for `nodes` in the middle of a search.
    pub fn grow(&mut self, nodes: usize) -> Result<()> {
        if let Some(more) = nodes.checked_sub(self.stamped.len()) {
            self.stamped.try_reserve(more)?;
            self.stamped.resize(nodes, 0);
        }
        Ok(())
    }

    /// The node's cost, or more than any cost if it has none.
    #[inline]
    pub fn get(&self, index: usize) -> u64 {
        self.stamped[index].wrapping_sub(self.stamp)
    }

    #[inline]
    pub fn cost(&self, index: usize) -> Option<u64> {
        Some(self.get(index)).filter(|&cost| cost < COST_CEILING)
    }

    #[inline]
    pub fn set(&mut self, index: usize, cost: u64) {
        self.stamped[index] = self.stamp + cost;
        self.greatest |= cost;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn costs_are_forgotten_across_the_stamps_wrap() {
        let mut labels = Labels::default();
        for round in 0..100 {
            labels.reset(4).unwrap();
            assert!((0..4).all(|index| labels.cost(index).is_none()));
            labels.set(round % 4, COST_CEILING / 7);
            assert_eq!(labels.cost(round % 4), Some(COST_CEILING / 7));
        }
    }
}
