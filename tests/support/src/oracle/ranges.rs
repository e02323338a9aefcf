//! Movement ranges.

use std::collections::HashMap;

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;
use pathfinding::prelude::dijkstra_all;

use super::Request;
use crate::range::Range;
use crate::scene::Scene;
use crate::units::Units;

impl Scene {
    /// Checks the cells, costs and routes of a range with random options.
    pub fn assert_range(&mut self, range: &mut Range, rng: &mut Rng) -> Result<()> {
        let (from, units, flags) = (self.pick(rng), Units::random(self, rng), rng.u32(0..16));
        let (radius, straight) = (rng.i64(0..12), i64::from(self.rules.straight_weight));
        // A toll above any route's cost ranks routes by their steps first.
        let (toll, budget) = match flags & GW_RANGE_BUDGET_IN_STEPS {
            0 => (0, radius * straight + rng.i64(0..straight)),
            _ => (1 << 45, radius),
        };
        let any_start = flags & GW_RANGE_ALLOW_ANY_START != 0;
        let agent = self.model.agent.clone();
        let walker = Request {
            from,
            agent,
            units,
            flags: u32::from(any_start) * GW_PATH_ALLOW_ANY_START,
            ..Request::default()
        };
        let Request { agent, units, .. } = &walker;
        let reached = dijkstra_all(&from, |&at| {
            let steps = walker.steps(self, at).into_iter().map(|(to, cost)| (to, cost + toll));
            steps.filter(move |_| units.let_pass(agent, from, at))
        });
        let mut expected: HashMap<_, _> =
            reached.into_iter().map(|(at, (_, label))| (at, label)).chain([(from, 0)]).collect();
        expected.retain(|&at, label| {
            let distance = f64::from(at.0 - from.0).hypot((at.1 - from.1).into()).round() as i64;
            self.model.is_open(at)
                && units.let_stop(agent, from, at)
                && label.checked_div(toll).unwrap_or(*label) <= budget
                && (flags & GW_RANGE_DISC == 0 || distance <= radius)
                && (flags & GW_RANGE_OMIT_START == 0 || at != from)
        });

        let result = range.find_among(&self.walker, from, budget, flags, units)?;
        let outcome = if any_start || self.model.is_open(from) {
            GW_OUTCOME_FOUND
        } else {
            GW_OUTCOME_START_NOT_OPEN
        };
        assert_eq!(result, gw_range_result { outcome, length: expected.len() as u32 });
        for to in [range.cells(), self.pick_some(10, rng), vec![(i32::MIN, i32::MAX)]].concat() {
            let cost = expected.get(&to).map(|label| label.checked_rem(toll).unwrap_or(*label));
            assert_eq!(range.cost(to)?, cost.unwrap_or(-1));
            let route = range.route(&mut self.walker, to, 0)?;
            assert_eq!(route.cost, cost.unwrap_or(0));
            assert_eq!(walker.assert_legal(self, &route), cost.map(|_| (to, 0)));
        }
        Ok(())
    }
}
