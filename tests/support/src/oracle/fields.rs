//! Flow fields.

use anyhow::Result;
use fastrand::Rng;
use pathfinding::prelude::dijkstra_all;

use super::Request;
use crate::Xy;
use crate::field::Field;
use crate::model::around;
use crate::scene::Scene;

impl Scene {
    /// Checks the cost and the next cell of every cell, in a field with random goals and options.
    pub fn assert_field(&self, field: &Field, rng: &mut Rng) -> Result<()> {
        let (cells, Self { model, rules, .. }) = (self.cells(), self);
        // No cell is the unit's own.
        let request = Request { from: (-999, -999), ..Request::random(self, (0, 0), rng) };
        let (Request { goals, agent, from, max_cost: limit, .. }, units) =
            (&request, request.barring(self));
        let is_end = |&at: &Xy| {
            request.may_end_on(self, at) && goals.iter().any(|&goal| request.meets(self, at, goal))
        };
        let is_entered = |at| is_end(&at) || units.let_pass(agent, *from, at);
        // A start that is no cell stands one free step from every end.
        let costs = dijkstra_all(&None, |&at| -> Vec<_> {
            let Some(at) = at else {
                let open = cells.iter().copied().filter(|&at| model.is_open(at));
                return open.filter(is_end).map(|end| (Some(end), 0)).collect();
            };
            let back = |from| Some((Some(from), model.step(rules, from, at)?));
            around(at).filter(|_| is_entered(at)).filter_map(back).collect()
        });
        let cost = |at| {
            costs
                .get(&Some(at))
                .map(|found| found.1)
                .filter(|&cost| limit.is_none_or(|limit| cost <= limit))
        };
        field.build_for(&self.walker, &request)?;
        for ((&at, found), next) in
            cells.iter().zip(field.costs(&cells)?).zip(field.next_cells(&cells)?)
        {
            assert_eq!(found, cost(at).unwrap_or(-1), "{at:?} for {request:?}, {rules:?}");
            let step = cost(next).map(|rest| found - rest);
            assert!(if found > 0 {
                step.is_some() && is_entered(next) && model.step(rules, at, next) == step
            } else {
                next == at
            });
        }
        Ok(())
    }
}
