//! Flow fields.

use anyhow::Result;
use fastrand::Rng;
use pathfinding::prelude::dijkstra_all;

use crate::field::Field;
use crate::scene::Scene;

impl Scene {
    /// Checks the cost and the next cell of every cell, in a field to random goals.
    pub fn assert_field(&self, field: &Field, rng: &mut Rng) -> Result<()> {
        let (goals, cells, Self { model, rules, .. }) =
            (self.pick_some(5, rng), self.cells(), self);
        let limit = rng.bool().then(|| rng.i64(0..30) * i64::from(rules.straight_weight));
        // A start that is no cell stands one free step from every goal.
        let costs = dijkstra_all(&None, |&at| -> Vec<_> {
            let Some(at) = at else {
                return goals
                    .iter()
                    .filter(|&&goal| model.is_open(goal))
                    .map(|&goal| (Some(goal), 0))
                    .collect();
            };
            let back = |(from, _)| Some((Some(from), model.step(rules, from, at)?));
            model.steps(rules, at).into_iter().filter_map(back).collect()
        });
        let cost = |at| {
            costs
                .get(&Some(at))
                .map(|found| found.1)
                .filter(|&cost| limit.is_none_or(|limit| cost <= limit))
        };
        field.build(&self.walker, &goals, limit)?;
        for ((&at, found), next) in
            cells.iter().zip(field.costs(&cells)?).zip(field.next_cells(&cells)?)
        {
            assert_eq!(found, cost(at).unwrap_or(-1), "{at:?} to {goals:?}, {rules:?}");
            let step = cost(next).map(|rest| found - rest);
            assert!(if found > 0 {
                step.is_some() && model.step(rules, at, next) == step
            } else {
                next == at
            });
        }
        Ok(())
    }
}
