//! Requests for routes, with every option.

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;

use crate::Xy;
use crate::client::{c_cell, path_options, rules};
use crate::model::{Agent, open_distance};
use crate::scene::Scene;
use crate::units::Units;

/// A request for a route.
#[derive(Debug)]
pub struct Request {
    /// The start.
    pub from: Xy,
    /// The goals.
    pub goals: Vec<Xy>,
    /// Who walks.
    pub agent: Agent,
    /// Who is in the way.
    pub units: Units,
    /// How near a goal is near enough.
    pub within: u32,
    /// The limit on cost.
    pub max_cost: Option<i64>,
    /// `GW_PATH_` flags.
    pub flags: u32,
}

impl Request {
    /// One with any mix of options.
    pub fn random(scene: &Scene, from: Xy, rng: &mut Rng) -> Self {
        let goals = if rng.bool() { vec![scene.pick(rng)] } else { scene.pick_some(14, rng) };
        let (agent, mut units) = (scene.model.agent.clone(), Units::random(scene, rng));
        for cells in [&mut units.occupied, &mut units.allies, &mut units.controlled] {
            cells.extend(goals.first().filter(|_| rng.u8(0..8) == 0).copied().map(c_cell));
        }
        let max_cost =
            (rng.u8(0..3) == 0).then(|| rng.i64(0..20) * i64::from(scene.rules.straight_weight));
        let flags =
            rng.u32(..) & (GW_PATH_ALLOW_PARTIAL | GW_PATH_ALLOW_OCCUPIED_GOAL | GW_PATH_Z_FIRST);
        Self { from, goals, agent, units, within: [0, 0, 1, 4][rng.usize(0..4)], max_cost, flags }
    }

    /// Asks the scene's navigator.
    pub fn run(&self, scene: &mut Scene, max_expanded: u32) -> Result<(gw_path_result, i64)> {
        let options = gw_path_options {
            max_cost: self.max_cost.unwrap_or(0),
            max_expanded,
            within: self.within,
            ..path_options(self.flags | self.max_cost.map_or(0, |_| GW_PATH_LIMIT_COST))
        };
        scene.walker.find_nearest(self.from, &self.goals, &self.units.in_path(options))
    }

    /// Whether the route may go on from a cell.
    pub fn is_free(&self, at: Xy) -> bool {
        self.units.let_pass(&self.agent, self.from, at)
    }

    /// Whether the other units let the route end on a cell.
    pub fn may_end_on(&self, at: Xy) -> bool {
        let allowed = self.flags & GW_PATH_ALLOW_OCCUPIED_GOAL != 0 && self.within == 0;
        self.units.let_stop(&self.agent, self.from, at) || allowed && self.goals.contains(&at)
    }

    fn meets(&self, scene: &Scene, at: Xy, goal: Xy) -> bool {
        let reaches_from = self.agent.covers(at).filter(|&cell| self.within > 0 || cell == at);
        let at = reaches_from
            .min_by_key(|&cell| open_distance(&rules(GW_DIAGONALS_NONE, (1, 1)), cell, goal))
            .unwrap();
        open_distance(&rules(scene.rules.diagonals, (1, 1)), at, goal) <= self.within.into()
            && (self.within != 1 || scene.model.is_unwalled(at, goal))
    }

    fn shortfall(&self, scene: &Scene, at: Xy) -> Option<i64> {
        self.goals.iter().map(|&goal| open_distance(&scene.rules, at, goal)).min()
    }

    /// The outcomes that are right, the cost, and for a partial route its distance from the goals.
    pub fn brute_force(&self, scene: &Scene) -> (Vec<gw_outcome>, i64, Option<i64>) {
        let price = |from, _, cost| self.is_free(from).then_some(cost);
        let mut costs = scene.model.flood_with(&scene.rules, self.from, price);
        costs.retain(|&at, cost| {
            self.may_end_on(at) && self.max_cost.is_none_or(|limit| *cost <= limit)
        });
        let ends = costs
            .iter()
            .filter(|(at, _)| self.goals.iter().any(|&goal| self.meets(scene, **at, goal)));
        let nearest =
            costs.iter().filter_map(|(&at, &cost)| Some((self.shortfall(scene, at)?, cost))).min();
        let is_open = |&goal: &Xy| scene.model.is_open(goal) && self.may_end_on(goal);
        match (ends.map(|(_, &cost)| cost).min(), nearest) {
            (Some(cost), _) => (vec![GW_OUTCOME_FOUND], cost, None),
            (_, Some((distance, cost))) if self.flags & GW_PATH_ALLOW_PARTIAL != 0 => {
                (vec![GW_OUTCOME_PARTIAL], cost, Some(distance))
            }
            _ if self.within == 0 && !self.goals.iter().any(is_open) => {
                (vec![GW_OUTCOME_GOAL_NOT_OPEN], 0, None)
            }
            _ => {
                let connected = scene.model.flood(&scene.rules, self.from);
                let is_end = |&at: &Xy| self.goals.iter().any(|&goal| self.meets(scene, at, goal));
                let outcomes = match (self.max_cost, self.units.is_empty()) {
                    (Some(_), true) if connected.keys().any(is_end) => {
                        vec![GW_OUTCOME_LIMIT_REACHED]
                    }
                    (Some(_), false) => vec![GW_OUTCOME_LIMIT_REACHED, GW_OUTCOME_UNREACHABLE],
                    _ => vec![GW_OUTCOME_UNREACHABLE],
                };
                (outcomes, 0, None)
            }
        }
    }

    /// The cost of walking `cells` among the other units, whether or not it may stop there.
    pub fn walk(&self, scene: &Scene, cells: &[Xy]) -> Option<i64> {
        let may_enter = |&at: &Xy| {
            let may_stop = self.units.let_stop(&self.agent, self.from, at);
            scene.model.is_open(at) && (self.is_free(at) || may_stop)
        };
        let is_clear =
            cells.iter().all(may_enter) && cells.iter().rev().skip(1).all(|&at| self.is_free(at));
        scene.model.walk(&scene.rules, cells).filter(|_| is_clear)
    }

    /// Checks that the last route could be walked, and gives its end.
    pub fn assert_legal(&self, scene: &Scene, result: &gw_path_result) -> Option<Xy> {
        let cells = scene.walker.cells();
        scene.assert_walkable(result, self.from, cells.last().copied());
        let (&end, way) = cells.split_last()?;
        assert!(way.iter().all(|&at| self.is_free(at)) && self.may_end_on(end), "{self:?}");
        assert!(self.max_cost.is_none_or(|limit| result.cost <= limit));
        Some(end)
    }

    /// Runs the request, and checks that no answer would be better.
    pub fn assert_best(&self, scene: &mut Scene, rng: &mut Rng) -> Result<gw_path_result> {
        // A limit that is never met takes the search that watches for partial routes.
        let (result, goal) = self.run(scene, if rng.bool() { 0 } else { u32::MAX })?;
        let (outcomes, cost, shortfall) = self.brute_force(scene);
        assert!(outcomes.contains(&result.outcome), "{self:?}: {result:?}, not {outcomes:?}");
        assert_eq!(result.cost, cost, "{self:?}");
        match (result.outcome, self.assert_legal(scene, &result)) {
            (GW_OUTCOME_FOUND, Some(end)) => {
                assert!(self.meets(scene, end, self.goals[goal as usize]))
            }
            (GW_OUTCOME_PARTIAL, Some(end)) => {
                assert_eq!(
                    Some(open_distance(&scene.rules, end, self.goals[goal as usize])),
                    shortfall
                );
            }
            (outcome, end) => assert!(outcome > GW_OUTCOME_PARTIAL && (end, goal) == (None, -1)),
        }
        Ok(result)
    }
}
