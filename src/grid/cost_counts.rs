//! How many open cells have each cost that is too large for an array.

use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use crate::error::Result;

/// A tree would allocate in the middle of an edit. Here each cost is admitted beforehand and for
/// good, so counting never allocates.
#[derive(Debug, Default)]
pub(super) struct CostCounts {
    by_cost: FxHashMap<u32, Count>,
    /// The costs in use, cheapest on top and dearest on top. One that falls out of use stays
    /// until it comes to the top.
    heaps: [BinaryHeap<u32>; 2],
}

#[derive(Debug, Default)]
struct Count {
    cells: u32,
    is_in_heap: [bool; 2],
}

/// What turns a cost into its key in each heap, and back.
const FLIPS: [u32; 2] = [!0, 0];

impl CostCounts {
    /// Makes room to count cells of these costs.
    pub fn admit(&mut self, costs: impl Iterator<Item = u32>) -> Result<()> {
        let mut last = 0;
        for cost in costs.filter(|&cost| cost != std::mem::replace(&mut last, cost)) {
            if !self.by_cost.contains_key(&cost) {
                for heap in &mut self.heaps {
                    heap.try_reserve(self.by_cost.len() + 1 - heap.len())?;
                }
                self.by_cost.try_reserve(1)?;
                self.by_cost.insert(cost, Count::default());
            }
        }
        Ok(())
    }

    /// Counts `change` cells in, or out if it is negative.
    pub fn add(&mut self, cost: u32, change: i32) {
        let count = self.count(cost);
        count.cells = count.cells.wrapping_add_signed(change);
        if count.cells == 0 {
            (0..2).for_each(|side| self.drop_unused_tops(side));
        } else if count.is_in_heap != [true; 2] {
            let was_in_heap = std::mem::replace(&mut count.is_in_heap, [true; 2]);
            for side in (0..2).filter(|&side| !was_in_heap[side]) {
                self.heaps[side].push(cost ^ FLIPS[side]);
            }
        }
    }

    #[inline]
    pub fn least(&self) -> Option<u32> {
        self.top(0)
    }

    #[inline]
    pub fn greatest(&self) -> Option<u32> {
        self.top(1)
    }

    /// The costs in use, in no fixed order.
    pub fn costs(&self) -> impl Iterator<Item = u32> {
        self.by_cost.iter().filter(|(_, count)| count.cells > 0).map(|(&cost, _)| cost)
    }

    #[inline]
    fn top(&self, side: usize) -> Option<u32> {
        self.heaps[side].peek().map(|key| key ^ FLIPS[side])
    }

    fn count(&mut self, cost: u32) -> &mut Count {
        self.by_cost.get_mut(&cost).expect("a cost is admitted before it is written")
    }

    fn drop_unused_tops(&mut self, side: usize) {
        while let Some(count @ Count { cells: 0, .. }) = self.top(side).map(|top| self.count(top)) {
            count.is_in_heap[side] = false;
            self.heaps[side].pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_a_list_of_the_cells_and_grows_only_when_admitting() {
        let (mut rng, mut counts, mut cells) =
            (fastrand::Rng::with_seed(1), CostCounts::default(), Vec::new());
        counts.admit(1..20).unwrap();
        let room = counts.heaps.each_ref().map(BinaryHeap::capacity);
        for _ in 0..5000 {
            if rng.usize(..8) < cells.len() {
                counts.add(cells.swap_remove(rng.usize(..cells.len())), -1);
            } else {
                let cost = rng.u32(2..20);
                counts.add(cost, 1);
                cells.push(cost);
            }
            let (mut expected, mut costs) = (cells.clone(), Vec::from_iter(counts.costs()));
            expected.sort_unstable();
            expected.dedup();
            costs.sort_unstable();
            assert_eq!(counts.least(), expected.first().copied());
            assert_eq!(counts.greatest(), expected.last().copied());
            assert_eq!(costs, expected);
        }
        assert_eq!(counts.heaps.each_ref().map(BinaryHeap::capacity), room);
    }
}
