//! The units that landmarks measure in: small, so that distances fit 16 bits, and never more than
//! the true cost.

use super::Tables;

/// The fractional bits of a [`Worth`].
const FRACTION: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Quantization {
    /// The units of a step into a cell of the least cost. Without diagonals, both are the same.
    pub straight: u64,
    pub diagonal: u64,
    /// A cell counts its cost over this, and 1 at least.
    pub cost_unit: u32,
    /// The most true cost that one unit is sure to stand for, for each unit of a cell's cost.
    worth: Worth,
}

impl Quantization {
    /// With `is_flat`, every cell counts as 1, so that a step and its reverse count the same.
    pub fn new(tables: &Tables, is_flat: bool) -> Self {
        let (straight, diagonal) = tables.rules.weights_in_use();
        let candidates =
            (1..=12).map(|small| (small, (2 * diagonal * small + straight) / (2 * straight)));
        // How far the two ratios differ, in millionths.
        let error = |&(small, large): &(u64, u64)| {
            (large * straight).abs_diff(diagonal * small) * 1_000_000 / (diagonal * small)
        };
        let (small, large) = candidates.min_by_key(error).expect("there are candidates");
        let worth = ((straight << FRACTION) / small).min((diagonal << FRACTION) / large);
        let cost_unit =
            if is_flat { u32::MAX } else { tables.common_cost().max(tables.least_cost() / 8) };
        Self { straight: small, diagonal: large, cost_unit, worth: Worth(worth.into()) }
    }

    pub fn is_flat(self) -> bool {
        self.cost_unit == u32::MAX
    }

    /// Whether landmarks in this quantization may be kept where `wanted` would be chosen. A somewhat finer
    /// one may, so that an odd cost that comes and goes does not have them made over and over.
    pub fn serves_as(self, wanted: Self) -> bool {
        self.is_flat() == wanted.is_flat() && (1..16).contains(&(wanted.cost_unit / self.cost_unit))
    }

    /// Whether no cell of the grid counts for more than it costs.
    #[inline]
    pub fn resolves(self, tables: &Tables) -> bool {
        self.is_flat() || self.cost_unit <= tables.least_cost()
    }

    /// What a unit stands for under `tables`, where a cost of 1 is the fraction `rate`.
    pub fn worth(self, tables: &Tables, rate: (u64, u64)) -> Worth {
        let cost = self.cost_unit.min(tables.least_cost());
        Worth(self.worth.0 * u128::from(cost) * u128::from(rate.0) / u128::from(rate.1))
    }
}

/// What one of a quantization's units stands for, rounded down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Worth(u128);

impl Worth {
    #[inline(always)]
    pub fn of(self, units: u16) -> u64 {
        ((u128::from(units) * self.0) >> FRACTION).min(1 << 62) as u64
    }

    /// A shift that takes a cost to no more units than it stands for.
    #[inline(always)]
    pub fn shift(self) -> u32 {
        self.0.next_power_of_two().ilog2().saturating_sub(FRACTION)
    }
}
