//! The units that landmarks measure in: small, so that distances fit 16 bits, and symmetric, so
//! that one distance bounds routes in both directions.
//!
//! A step pays for the cell entered, so its reverse may cost something else. Moving half a straight
//! weight of each cell's cost from the step that enters it to the step that leaves it evens out
//! straight steps exactly and diagonals nearly, and changes a whole route only at its two ends.

use crate::geometry::Direction;
use crate::grid::Grid;
use crate::rules::MovementRules;

/// The fractional bits of `Gauge::worth`.
const FRACTION: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gauge {
    straight: u32,
    diagonal: u32,
    /// Cell costs are multiplied by this over 2⁴⁰, rounding down, which divides them by a unit.
    per_cost: u64,
    /// The most true cost that one unit is sure to stand for.
    worth: u64,
}

impl Gauge {
    pub fn new(rules: MovementRules, grid: &Grid) -> Self {
        let (straight, diagonal) =
            (u64::from(rules.weights.straight()), u64::from(rules.weights.diagonal()));
        let diagonal = if rules.has_diagonals() { diagonal } else { straight };
        // Evening out costs takes half a straight weight, so then that must be whole.
        let parity = if grid.least_cost() == grid.greatest_cost() { 1 } else { 2 };
        let candidates = (parity..=12)
            .step_by(parity as usize)
            .map(|small| (small, (2 * diagonal * small + straight) / (2 * straight)));
        // How far the two ratios differ, in millionths.
        let error = |&(small, large): &(u64, u64)| {
            (large * straight).abs_diff(diagonal * small) * 1_000_000 / (diagonal * small)
        };
        let (small, large) = candidates.min_by_key(error).expect("there are candidates");
        // Up to this, `per_cost` divides every cost exactly.
        let unit = u64::from(grid.common_cost().max(grid.least_cost() / 8)).min(1 << 16);
        let worth =
            (((straight * unit) << FRACTION) / small).min(((diagonal * unit) << FRACTION) / large);
        Self {
            straight: small as u32,
            diagonal: large as u32,
            per_cost: (1_u64 << 40).div_ceil(unit),
            worth,
        }
    }

    /// Whether every step on the grid spans a unit or more, which a flood needs to be quick.
    pub fn resolves(self, grid: &Grid) -> bool {
        self.reduced(grid.least_cost()) > 0
    }

    /// The units between two neighbours, given their costs, in either direction.
    #[inline(always)]
    pub fn span(self, direction: Direction, cost: u32, other_cost: u32) -> u32 {
        let weight = if direction.is_diagonal() { self.diagonal } else { self.straight };
        let (low, high) = (self.reduced(cost.min(other_cost)), self.reduced(cost.max(other_cost)));
        weight * low + self.straight / 2 * (high - low)
    }

    /// A lower bound on a route's true cost, from the units between its ends and their costs.
    #[inline(always)]
    pub fn bound(self, gap: u16, start_cost: u32, end_cost: u32) -> u64 {
        let moved = |cost| self.straight / 2 * self.reduced(cost);
        let units = (u32::from(gap) + moved(end_cost)).saturating_sub(moved(start_cost));
        ((u128::from(units) * u128::from(self.worth)) >> FRACTION) as u64
    }

    #[inline(always)]
    fn reduced(self, cost: u32) -> u32 {
        ((u64::from(cost) * self.per_cost) >> 40) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Cell, Plane, Point};
    use crate::grid::{Property, Spot, Values};

    #[test]
    fn the_dearest_costs_are_never_rounded_up() -> crate::error::Result<()> {
        let mut source = Grid::new(Plane::Xz);
        source.edit((&Cell::default()).into(), Property::Registered, Values::Same(1))?;
        for cost in (16_000_000..65_535 * 255).step_by(9973) {
            let mut grid = Grid::new(Plane::Xz);
            grid.make_room_as(&source, true)?;
            let spot = Spot { cost, ..source.spot(source.frame().index(Point::new(1, 1))) };
            grid.write_spots(Point::new(1, 1), &[spot])?;
            let gauge = Gauge::new(MovementRules::default(), &grid);
            let span = gauge.span(Direction::East, cost - 1, cost - 1) as u16;
            assert!(gauge.bound(span, cost - 1, cost - 1) <= 10 * u64::from(cost - 1), "{cost}");
        }
        Ok(())
    }
}
