//! Requests for routes, with every option.

use std::collections::HashMap;

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;
use pathfinding::prelude::dijkstra_all;

use crate::Xy;
use crate::client::{c_cell, path_options, rules};
use crate::model::{Agent, open_distance};
use crate::scene::Scene;
use crate::units::Units;

/// A request for a route.
#[derive(Clone, Debug, Default)]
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
    /// Paid at each change of direction.
    pub turn_cost: i64,
    /// `GW_PATH_` flags.
    pub flags: u32,
}

/// What brute force says of a request.
#[derive(Debug)]
pub struct Answer {
    /// The outcomes that are right.
    pub outcomes: Vec<gw_outcome>,
    /// The cost, and the turns if the fewest were asked for.
    pub price: (i64, i64),
    /// For a partial route, its distance from the goals.
    pub shortfall: Option<i64>,
}

/// A cost is this many times a turn that only breaks a tie.
const TIE: i128 = 1 << 32;

impl Request {
    /// One with any mix of options, but in full.
    pub fn random(scene: &Scene, from: Xy, rng: &mut Rng) -> Self {
        let goals = match rng.u8(0..8) {
            0..4 => vec![scene.pick(rng)],
            4..7 => scene.pick_some(14, rng),
            _ => {
                let (x, y) = scene.pick(rng);
                (0..rng.usize(9..60)).map(|_| (x + rng.i32(0..20), y + rng.i32(-5..5))).collect()
            }
        };
        let (agent, mut units) = (scene.model.agent.clone(), Units::random(scene, rng));
        for cells in [&mut units.occupied, &mut units.allies, &mut units.controlled] {
            cells.extend(goals.first().filter(|_| rng.u8(0..8) == 0).copied().map(c_cell));
            // A ring of units shuts an end in.
            for &(x, y) in [from].iter().chain(goals.first()).filter(|_| rng.u8(0..24) == 0) {
                let ring = (0..25).filter(|n| n % 5 % 4 == 0 || n / 5 % 4 == 0);
                cells.extend(ring.map(|n| c_cell((x + n % 5 - 2, y + n / 5 - 2))));
            }
        }
        let straight = i64::from(scene.rules.straight_weight);
        let max_cost = (rng.u8(0..3) == 0).then(|| rng.i64(0..20) * straight);
        let turn_cost = [0, 0, 0, 0, 1, straight / 2, 3 * straight][rng.usize(0..7)];
        let flags = rng.u32(..)
            & (GW_PATH_ALLOW_PARTIAL
                | GW_PATH_ALLOW_OCCUPIED_GOAL
                | GW_PATH_Z_FIRST
                | GW_PATH_ALLOW_ANY_START
                | rng.u32(..) & rng.u32(..) & GW_PATH_FEWEST_TURNS);
        let within = [0, 0, 0, 1, 1, 2, 4, 19][rng.usize(0..8)];
        Self { from, goals, agent, units, within, max_cost, turn_cost, flags }
    }

    /// Its options, which it must outlive.
    pub fn options(&self, max_expanded: u32) -> gw_path_options {
        self.units.in_path(gw_path_options {
            max_cost: self.max_cost.unwrap_or(0),
            max_expanded,
            within: self.within,
            turn_cost: self.turn_cost,
            ..path_options(self.flags | self.max_cost.map_or(0, |_| GW_PATH_LIMIT_COST))
        })
    }

    /// Asks the scene's navigator.
    pub fn run(&self, scene: &mut Scene, max_expanded: u32) -> Result<(gw_path_result, i64)> {
        scene.walker.find_nearest(self.from, &self.goals, &self.options(max_expanded))
    }

    /// Whether it has a flag.
    pub fn has(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }

    fn shares(&self, scene: &Scene, goal: Xy) -> bool {
        self.has(GW_PATH_ALLOW_OCCUPIED_GOAL)
            && self.within == 0
            && self.goals.contains(&goal)
            && scene.model.is_open(goal)
    }

    /// The units that bar the way: not those under a goal that may be shared.
    pub(super) fn barring(&self, scene: &Scene) -> Units {
        let shared = self.goals.iter().filter(|&&goal| self.shares(scene, goal));
        let spared: Vec<_> = shared.flat_map(|&goal| self.agent.covers(goal)).map(c_cell).collect();
        let mut units = self.units.clone();
        units.occupied.retain(|cell| !spared.contains(cell));
        units
    }

    /// Whether the route may end on a cell, goals aside.
    pub fn may_end_on(&self, scene: &Scene, at: Xy) -> bool {
        scene.model.is_open(at)
            && (self.units.let_stop(&self.agent, self.from, at) || self.shares(scene, at))
    }

    /// The cell of the agent on `at` that distances to `goal` count from.
    fn reaching_cell(&self, at: Xy, goal: Xy) -> Xy {
        let cells = self.agent.covers(at).filter(|&cell| self.within > 0 || cell == at);
        cells
            .min_by_key(|&cell| open_distance(&rules(GW_DIAGONALS_NONE, (1, 1)), cell, goal))
            .unwrap()
    }

    /// Whether the agent on `at` is as near `goal` as was asked.
    pub fn meets(&self, scene: &Scene, at: Xy, goal: Xy) -> bool {
        let at = self.reaching_cell(at, goal);
        open_distance(&rules(scene.rules.diagonals, (1, 1)), at, goal) <= self.within.into()
            && (self.within != 1 || scene.model.is_beside(&scene.rules, at, goal))
    }

    fn distance(&self, scene: &Scene, at: Xy, goal: Xy) -> i64 {
        open_distance(&scene.rules, self.reaching_cell(at, goal), goal)
    }

    /// The steps out of a cell, other units aside.
    pub fn steps(&self, scene: &Scene, at: Xy) -> Vec<(Xy, i64)> {
        match at == self.from && self.has(GW_PATH_ALLOW_ANY_START) {
            true => scene.model.steps_off(&scene.rules, at),
            false => scene.model.steps(&scene.rules, at),
        }
    }

    /// What turning from one step into the next adds, in parts of [`TIE`].
    fn turn(&self, heading: Xy, step: Xy) -> i128 {
        let price = i128::from(self.turn_cost) * TIE + i128::from(self.has(GW_PATH_FEWEST_TURNS));
        if heading == (0, 0) || heading == step { 0 } else { price }
    }

    /// The cost and the counted turns of the best route to each cell, among some units.
    fn flood(&self, scene: &Scene, units: &Units) -> HashMap<Xy, (i64, i64)> {
        let (mut known, heeds_turns) = (HashMap::new(), self.turn((1, 0), (0, 1)) > 0);
        let states = dijkstra_all(&(self.from, (0, 0)), |&(at, heading)| -> Vec<_> {
            let steps = known.entry(at).or_insert_with(|| {
                let passes = units.let_pass(&self.agent, self.from, at);
                if passes { self.steps(scene, at) } else { Vec::new() }
            });
            let state = |&(to, cost): &(Xy, i64)| {
                let step = if heeds_turns { (to.0 - at.0, to.1 - at.1) } else { (0, 0) };
                ((to, step), i128::from(cost) * TIE + self.turn(heading, step))
            };
            steps.iter().map(state).collect()
        });
        let mut best = HashMap::from([(self.from, (0, 0))]);
        for ((at, _), (_, price)) in states {
            let price = ((price / TIE) as i64, (price % TIE) as i64);
            best.entry(at).and_modify(|old| *old = price.min(*old)).or_insert(price);
        }
        best
    }

    /// Tries every route.
    pub fn brute_force(&self, scene: &Scene) -> Answer {
        let failure = |outcomes| Answer { outcomes, price: (0, 0), shortfall: None };
        if !scene.model.is_open(self.from) && !self.has(GW_PATH_ALLOW_ANY_START) {
            return failure(vec![GW_OUTCOME_START_NOT_OPEN]);
        }
        let is_end = |at| self.goals.iter().any(|&goal| self.meets(scene, at, goal));
        let reached = self.flood(scene, &self.barring(scene));
        let stops: Vec<_> = reached.iter().filter(|it| self.may_end_on(scene, *it.0)).collect();
        let paid = stops.iter().filter(|it| self.max_cost.is_none_or(|limit| it.1.0 <= limit));
        let shortfall = |at| self.goals.iter().map(|&goal| self.distance(scene, at, goal)).min();
        let nearest = paid.clone().filter_map(|it| Some((shortfall(*it.0)?, *it.1))).min();
        if let Some(price) = paid.filter(|it| is_end(*it.0)).map(|it| *it.1).min() {
            return Answer { outcomes: vec![GW_OUTCOME_FOUND], price, shortfall: None };
        }
        let is_partial = self.has(GW_PATH_ALLOW_PARTIAL) && !self.goals.is_empty();
        if let Some((distance, price)) = nearest.filter(|_| is_partial) {
            return Answer { outcomes: vec![GW_OUTCOME_PARTIAL], price, shortfall: Some(distance) };
        }
        let any_open = self.within > 0 || self.goals.iter().any(|&at| self.may_end_on(scene, at));
        let no_route = if any_open { GW_OUTCOME_UNREACHABLE } else { GW_OUTCOME_GOAL_NOT_OPEN };
        failure(if stops.iter().any(|it| is_partial || is_end(*it.0)) {
            vec![GW_OUTCOME_LIMIT_REACHED]
        } else if self.max_cost.is_some() && reached.len() > 1024 {
            // So large a pen is not looked round.
            vec![no_route, GW_OUTCOME_LIMIT_REACHED]
        } else {
            vec![no_route]
        })
    }

    /// The cost and the counted turns of walking `cells` from the first among the other units,
    /// whether or not it may stop on the last.
    pub fn walk(&self, scene: &Scene, cells: &[Xy]) -> Option<(i64, i64)> {
        let (units, mut heading, mut price) = (self.barring(scene), (0, 0), 0);
        let passes = |at| units.let_pass(&self.agent, self.from, at);
        for &[at, to] in cells.array_windows() {
            let (_, cost) = self.steps(scene, at).into_iter().find(|step| step.0 == to)?;
            let step = (to.0 - at.0, to.1 - at.1);
            price +=
                i128::from(cost) * TIE + self.turn(std::mem::replace(&mut heading, step), step);
            (passes(at) && units.let_enter(&self.agent, self.from, to)).then_some(())?;
        }
        Some(((price / TIE) as i64, (price % TIE) as i64))
    }

    /// Checks that the last route could be walked, and gives its end and its counted turns.
    pub fn assert_legal(&self, scene: &Scene, result: &gw_path_result) -> Option<(Xy, i64)> {
        let cells = scene.walker.cells();
        let (cost, turns) =
            self.walk(scene, &cells).unwrap_or_else(|| panic!("{self:?} {cells:?}"));
        assert_eq!(cost, result.cost, "{self:?} {cells:?}");
        let &end = cells.last()?;
        assert!(cells[0] == self.from && self.may_end_on(scene, end), "{self:?} {cells:?}");
        assert!(self.max_cost.is_none_or(|limit| result.cost <= limit));
        Some((end, turns))
    }

    /// Checks the cost of the route to every cell, among these units and at this price. One flood
    /// serves them all, so this tries many more ways round each unit than other checks can.
    pub fn assert_every_goal(&self, scene: &mut Scene) -> Result<()> {
        let flags = self.flags & !(GW_PATH_ALLOW_PARTIAL | GW_PATH_ALLOW_OCCUPIED_GOAL);
        let plain = Self { within: 0, max_cost: None, flags, ..self.clone() };
        let reached = plain.flood(scene, &plain.units);
        for to in scene.cells() {
            let found = scene.walker.find_with(plain.from, to, &plain.options(0))?;
            let cost =
                reached.get(&to).filter(|_| plain.may_end_on(scene, to)).map(|price| price.0);
            assert_eq!((found.length > 0).then_some(found.cost), cost, "to {to:?}, {plain:?}");
        }
        Ok(())
    }

    /// Runs the request, and checks that no answer would be better.
    pub fn assert_best(&self, scene: &mut Scene, rng: &mut Rng) -> Result<gw_path_result> {
        // A limit that is never met takes the search that watches for partial routes.
        let (result, goal) = self.run(scene, if rng.bool() { 0 } else { u32::MAX })?;
        let best = self.brute_force(scene);
        let (end, turns) = self.assert_legal(scene, &result).unzip();
        assert!(
            best.outcomes.contains(&result.outcome)
                && best.price == (result.cost, turns.unwrap_or(0)),
            "{self:?}, {:?}: {result:?}, not {best:?}",
            scene.rules
        );
        let first = |wanted: &dyn Fn(Xy) -> bool| self.goals.iter().position(|&goal| wanted(goal));
        let expected = match (result.outcome, end) {
            (GW_OUTCOME_FOUND, Some(end)) => first(&|goal| self.meets(scene, end, goal)),
            (GW_OUTCOME_PARTIAL, Some(end)) => {
                first(&|goal| Some(self.distance(scene, end, goal)) == best.shortfall)
            }
            _ => None,
        };
        assert_eq!(expected.is_some(), result.outcome <= GW_OUTCOME_PARTIAL, "{self:?}");
        assert_eq!(
            (goal, end.is_some()),
            (expected.map_or(-1, |it| it as i64), expected.is_some())
        );
        Ok(result)
    }
}
