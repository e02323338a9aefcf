//! The units that a sweep counts in: as large as divide every price, so that more fit a narrow lane.

use crate::derived::{PACKED_COST, Quantization};
use crate::error::{Error, Result};
use crate::geometry::{Direction, OpenDistance, common_divisor};
use crate::search::{Context, Price};

/// A label is `scale` times a cost over `unit`, plus the turns if they break ties.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tariff {
    /// What a step adds to a label for each unit of its cell's cost. Without diagonals, both are
    /// the straight one.
    pub straight: u64,
    pub diagonal: u64,
    /// What a turn adds.
    pub turn: u64,
    /// If set, a cell costs its own over this, from 1 to the greatest that a word holds.
    pub cost_unit: Option<u32>,
    /// Whether the words of every tile hold the costs that are paid.
    pub is_all_packed: bool,
    unit: u64,
    scale: u64,
}

impl Tariff {
    /// One whose labels are what routes cost.
    #[inline]
    pub fn new(context: &Context, price: Price) -> Result<Self> {
        let (straight, diagonal) = context.tables.rules.weights_in_use();
        let unit = common_divisor(common_divisor(straight, diagonal), price.turn);
        let most_turns = u64::from(context.tables.open_count()) + 2;
        let scale = if price.counts_turns { most_turns } else { 1 };
        let most_cost = context.space().most_cost + price.turn * most_turns;
        if price.counts_turns && (most_cost / unit).saturating_mul(scale) >= 1 << 61 {
            return Err(Error::Invalid(
                "the grid is too large and dear to count turns too; lower its costs or weights",
            ));
        }
        let [straight, diagonal, turn] =
            [straight, diagonal, price.turn].map(|it| it / unit * scale);
        let turn = turn + u64::from(price.counts_turns);
        Ok(Self { straight, diagonal, turn, unit, scale, ..Self::default() }.on(context))
    }

    /// One whose labels are in the units of landmarks.
    pub fn of_landmarks(context: &Context, quantization: Quantization) -> Self {
        let (straight, diagonal, cost_unit) =
            (quantization.straight, quantization.diagonal, Some(quantization.cost_unit));
        Self { straight, diagonal, cost_unit, unit: 1, scale: 1, ..Self::default() }.on(context)
    }

    fn on(self, context: &Context) -> Self {
        Self { is_all_packed: self.is_packed(context.tables.greatest_cost()), ..self }
    }

    #[inline(always)]
    pub fn weight(&self, direction: Direction) -> u64 {
        if direction.is_diagonal() { self.diagonal } else { self.straight }
    }

    /// Whether words hold the costs that are paid, for cells that cost `dearest` at most.
    #[inline(always)]
    pub fn is_packed(&self, dearest: u32) -> bool {
        self.cost_unit.map_or(dearest < PACKED_COST, |unit| unit == 1 || dearest <= 1)
    }

    /// What one unit of cost is in labels, as a fraction.
    pub fn rate(&self) -> (u64, u64) {
        (self.scale, self.unit)
    }

    /// Measures open ground where every cell costs `cost`.
    pub fn open_distance(&self, has_diagonals: bool, cost: u32) -> OpenDistance {
        OpenDistance::new(self.straight, has_diagonals.then_some(self.diagonal)).scaled(cost)
    }

    #[inline(always)]
    pub fn cost_of(&self, label: u64) -> u64 {
        (if self.scale == 1 { label } else { label / self.scale }) * self.unit
    }

    /// The least label that costs more than `cost`.
    pub fn label_above(&self, cost: u64) -> u64 {
        (cost / self.unit).saturating_add(1).saturating_mul(self.scale)
    }
}
