//! Movement ranges.

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;

use crate::range::Range;
use crate::scene::Scene;
use crate::units::Units;

impl Scene {
    /// Checks the cells, costs and routes of a range with random options.
    pub fn assert_range(&mut self, range: &mut Range, rng: &mut Rng) -> Result<()> {
        let agent = &self.model.agent.clone();
        let (from, units, flags) = (self.pick(rng), Units::random(self, rng), rng.u32(0..8));
        let (radius, straight) = (rng.i64(0..12), i64::from(self.rules.straight_weight));
        // A toll above any route's cost ranks routes by their steps first.
        let (toll, budget) = match flags & GW_RANGE_BUDGET_IN_STEPS {
            0 => (0, radius * straight + rng.i64(0..straight)),
            _ => (1 << 45, radius),
        };
        let price = |at, _, cost| units.let_pass(agent, from, at).then_some(cost + toll);
        let mut expected = self.model.flood_with(&self.rules, from, price);
        expected.retain(|&at, label| {
            let distance = f64::from(at.0 - from.0).hypot((at.1 - from.1).into()).round() as i64;
            self.model.is_open(at)
                && units.let_stop(agent, from, at)
                && label.checked_div(toll).unwrap_or(*label) <= budget
                && (flags & GW_RANGE_DISC == 0 || distance <= radius)
                && (flags & GW_RANGE_OMIT_START == 0 || at != from)
        });

        let result = range.find_among(&self.walker, from, budget, flags, &units)?;
        let outcome =
            if self.model.is_open(from) { GW_OUTCOME_FOUND } else { GW_OUTCOME_START_NOT_OPEN };
        assert_eq!(result, gw_range_result { outcome, length: expected.len() as u32 });
        for to in [range.cells(), self.pick_some(10, rng), vec![(i32::MIN, i32::MAX)]].concat() {
            let cost = expected.get(&to).map(|label| label.checked_rem(toll).unwrap_or(*label));
            assert_eq!(range.cost(to)?, cost.unwrap_or(-1));
            let route = range.route(&mut self.walker, to, 0)?;
            assert_eq!(route.cost, cost.unwrap_or(0));
            self.assert_walkable(&route, from, cost.map(|_| to));
            assert!(
                self.walker.cells().iter().rev().skip(1).all(|&at| units.let_pass(agent, from, at))
            );
        }
        Ok(())
    }
}
