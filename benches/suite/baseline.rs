//! What a careful user of the `pathfinding` crate would write: flat integer nodes, successors
//! that allocate nothing, weights of 10 and 14, and the octile or Manhattan estimate.

use std::collections::HashMap;

use pathfinding::prelude::{astar, dijkstra_all};
use support::Xy;
use support::map::Map;

pub struct Baseline {
    /// With a blocked border, so that no step needs a bounds test.
    costs: Vec<u8>,
    stride: i32,
    least_cost: u32,
    diagonals: bool,
}

impl Baseline {
    /// Diagonals, if there are any, cut no corner.
    pub fn new(map: &Map, diagonals: bool) -> Self {
        let padded = Map::filled(map.width + 2, map.height + 2, 0);
        let costs = padded.cells().map(|(x, y)| map.cost((x - 1, y - 1))).collect();
        let least_cost = map.costs.iter().copied().filter(|&cost| cost > 0).min().unwrap_or(1);
        Self { costs, stride: padded.width, least_cost: least_cost.into(), diagonals }
    }

    pub fn route_cost(&self, from: Xy, to: Xy) -> Option<i64> {
        let (goal, estimate) = (self.node(to), |&node: &i32| self.estimate(node, to));
        let found =
            astar(&self.node(from), |&node| self.steps(node), estimate, |&node| node == goal);
        found.map(|(_, cost)| cost.into())
    }

    /// Searches nodes that are a cell and the step that entered it, which is 0 at the start.
    pub fn cost_with_turns(&self, from: Xy, to: Xy, turn_cost: u32) -> Option<i64> {
        let successors = |&(node, heading): &(i32, i32)| {
            self.steps(node).map(move |(next, cost)| {
                let turns = heading != 0 && heading != next - node;
                ((next, next - node), cost + turn_cost * u32::from(turns))
            })
        };
        let (goal, estimate) = (self.node(to), |&(node, _): &(i32, i32)| self.estimate(node, to));
        let found = astar(&(self.node(from), 0), successors, estimate, |&(node, _)| node == goal);
        found.map(|(_, cost)| cost.into())
    }

    /// A *full flood*: Dijkstra cell by cell with a ring of buckets. It gives the cost to `to`.
    pub fn flood_cost(&self, from: Xy, to: Xy) -> Option<i64> {
        const BUCKETS: usize = 128;
        let (mut costs, mut ring) = (vec![u32::MAX; self.costs.len()], vec![Vec::new(); BUCKETS]);
        let (mut cost, mut waiting) = (0, 1);
        costs[self.node(from) as usize] = 0;
        ring[0].push(self.node(from));
        while waiting > 0 {
            let Some(node) = ring[cost as usize % BUCKETS].pop() else {
                cost += 1;
                continue;
            };
            waiting -= 1;
            if costs[node as usize] == cost {
                for (next, step) in self.steps(node) {
                    if cost + step < costs[next as usize] {
                        costs[next as usize] = cost + step;
                        ring[(cost + step) as usize % BUCKETS].push(next);
                        waiting += 1;
                    }
                }
            }
        }
        Some(costs[self.node(to) as usize]).filter(|&cost| cost < u32::MAX).map(i64::from)
    }

    /// For each node but the goal's, the next one and the cost to `goal`.
    pub fn field(&self, goal: Xy) -> HashMap<i32, (i32, u32)> {
        // Units walk against the search, so they pay for the node that it comes from.
        dijkstra_all(&self.node(goal), |&node| self.priced_steps(node, move |_| node))
    }

    fn estimate(&self, node: i32, to: Xy) -> u32 {
        let (x, y) =
            ((node % self.stride).abs_diff(to.0 + 1), (node / self.stride).abs_diff(to.1 + 1));
        self.least_cost * (10 * x.max(y) + if self.diagonals { 4 } else { 10 } * x.min(y))
    }

    pub fn node(&self, (x, y): Xy) -> i32 {
        (y + 1) * self.stride + x + 1
    }

    fn steps(&self, node: i32) -> impl Iterator<Item = (i32, u32)> {
        self.priced_steps(node, |next| next)
    }

    /// `paid` gives the node whose cost a step to a neighbour pays.
    fn priced_steps(
        &self,
        node: i32,
        paid: impl Fn(i32) -> i32,
    ) -> impl Iterator<Item = (i32, u32)> {
        const STEPS: [Xy; 8] =
            [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];
        let cost = |node: i32| u32::from(self.costs[node as usize]);
        STEPS[..if self.diagonals { 8 } else { 4 }].iter().filter_map(move |&(x, y)| {
            let next = node + y * self.stride + x;
            let weight = if x == 0 || y == 0 { 10 } else { 14 };
            let is_legal =
                cost(next) > 0 && (weight == 10 || cost(node + x) > 0 && cost(next - x) > 0);
            is_legal.then(|| (next, weight * cost(paid(next))))
        })
    }
}
