//! How many open cells have each cost.

use super::cost_counts::CostCounts;
use crate::error::Result;

/// Costs below this are counted in an array.
const SMALL: usize = 256;

#[derive(Debug)]
pub(super) struct Census {
    small: [u32; SMALL],
    /// A bit for each count in `small` that is above 0.
    present: [u128; SMALL / 128],
    large: CostCounts,
}

impl Census {
    pub fn new() -> Self {
        Self { small: [0; SMALL], present: [0; SMALL / 128], large: CostCounts::default() }
    }

    /// Makes room to count cells of these costs.
    pub fn admit(&mut self, costs: impl Iterator<Item = u32> + Clone) -> Result<()> {
        if costs.clone().fold(0, |bits, cost| bits | cost) < SMALL as u32 {
            return Ok(());
        }
        self.large.admit(costs.filter(|&cost| cost >= SMALL as u32))
    }

    #[inline]
    pub fn add(&mut self, cost: u32, change: i32) {
        let Some(count) = self.small.get_mut(cost as usize) else {
            return self.large.add(cost, change);
        };
        let old = std::mem::replace(count, count.wrapping_add_signed(change));
        if (old == 0) != (*count == 0) {
            self.present[cost as usize / 128] ^= 1 << (cost % 128);
        }
    }

    #[inline]
    pub fn least(&self) -> Option<u32> {
        match self.present {
            [0, 0] => self.large.least(),
            [0, high] => Some(128 + high.trailing_zeros()),
            [low, _] => Some(low.trailing_zeros()),
        }
    }

    #[inline]
    pub fn greatest(&self) -> Option<u32> {
        self.large.greatest().or_else(|| match self.present {
            [low, 0] => low.checked_ilog2(),
            [_, high] => Some(128 + high.ilog2()),
        })
    }

    /// The costs that some open cell has, in no fixed order.
    pub fn costs(&self) -> impl Iterator<Item = u32> {
        let small = (0..SMALL as u32).filter(|&cost| self.small[cost as usize] > 0);
        small.chain(self.large.costs())
    }
}
