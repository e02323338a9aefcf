//! The options of a request for a route, in every mix, against brute force.

use std::collections::HashMap;

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;
use support::Xy;
use support::client::{c_cells, path_options, rules};
use support::map::Map;
use support::model::open_distance;
use support::scene::{Edits, Scene, for_each_seed};

#[derive(Debug)]
struct Request {
    from: Xy,
    goals: Vec<Xy>,
    occupied: Vec<Xy>,
    within: u32,
    max_cost: Option<i64>,
    flags: u32,
}

impl Request {
    fn random(scene: &Scene, from: Xy, rng: &mut Rng) -> Self {
        let goals = if rng.bool() { vec![scene.pick(rng)] } else { scene.pick_some(14, rng) };
        let mut occupied = scene.pick_some([1, 4, 40][rng.usize(0..3)], rng);
        occupied.extend(goals.first().filter(|_| rng.u8(0..4) == 0));
        let max_cost =
            (rng.u8(0..3) == 0).then(|| rng.i64(0..20) * i64::from(scene.rules.straight_weight));
        let flags = rng.u32(..) & (GW_PATH_PARTIAL | GW_PATH_ALLOW_OCCUPIED_GOAL | GW_PATH_X_LAST);
        Self { from, goals, occupied, within: [0, 0, 1, 4][rng.usize(0..4)], max_cost, flags }
    }

    fn run(&self, scene: &mut Scene, max_expanded: u32) -> Result<(gw_path_result, i64)> {
        let occupied = c_cells(&self.occupied);
        let options = gw_path_options {
            max_cost: self.max_cost.unwrap_or(0),
            max_expanded,
            within: self.within,
            occupied: occupied.as_ptr(),
            occupied_count: occupied.len(),
            ..path_options(self.flags | self.max_cost.map_or(0, |_| GW_PATH_LIMIT_COST))
        };
        scene.walker.find_nearest(self.from, &self.goals, &options)
    }

    fn is_free(&self, at: Xy) -> bool {
        at == self.from || !self.occupied.contains(&at)
    }

    fn may_end_on(&self, at: Xy) -> bool {
        let allowed = self.flags & GW_PATH_ALLOW_OCCUPIED_GOAL != 0 && self.within == 0;
        self.is_free(at) || allowed && self.goals.contains(&at)
    }

    fn meets(&self, scene: &Scene, at: Xy, goal: Xy) -> bool {
        open_distance(&rules(scene.rules.diagonals, (1, 1)), at, goal) <= self.within.into()
            && (self.within != 1 || scene.model.is_unwalled(at, goal))
    }

    fn shortfall(&self, scene: &Scene, at: Xy) -> Option<i64> {
        self.goals.iter().map(|&goal| open_distance(&scene.rules, at, goal)).min()
    }

    /// The outcomes that are right, the cost, and for a partial route its distance from the goals.
    fn brute_force(&self, scene: &Scene) -> (Vec<gw_outcome>, i64, Option<i64>) {
        let price = |from, to, cost| (self.is_free(from) && self.may_end_on(to)).then_some(cost);
        let mut costs = scene.model.flood_with(&scene.rules, self.from, price);
        costs.retain(|_, cost| self.max_cost.is_none_or(|limit| *cost <= limit));
        let ends = costs
            .iter()
            .filter(|(at, _)| self.goals.iter().any(|&goal| self.meets(scene, **at, goal)));
        let nearest =
            costs.iter().filter_map(|(&at, &cost)| Some((self.shortfall(scene, at)?, cost))).min();
        let is_open = |&goal: &Xy| scene.model.is_open(goal) && self.may_end_on(goal);
        match (ends.map(|(_, &cost)| cost).min(), nearest) {
            (Some(cost), _) => (vec![GW_OUTCOME_FOUND], cost, None),
            (_, Some((distance, cost))) if self.flags & GW_PATH_PARTIAL != 0 => {
                (vec![GW_OUTCOME_PARTIAL], cost, Some(distance))
            }
            _ if self.within == 0 && !self.goals.iter().any(is_open) => {
                (vec![GW_OUTCOME_GOAL_NOT_OPEN], 0, None)
            }
            _ => {
                let connected = scene.model.flood(&scene.rules, self.from);
                let is_end = |&at: &Xy| self.goals.iter().any(|&goal| self.meets(scene, at, goal));
                let outcomes = match (self.max_cost, self.occupied.is_empty()) {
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

    fn assert_legal(&self, scene: &Scene, result: &gw_path_result) -> Option<Xy> {
        let cells = scene.walker.cells();
        scene.assert_walkable(result, self.from, cells.last().copied());
        let (&end, way) = cells.split_last()?;
        assert!(way.iter().all(|&at| self.is_free(at)) && self.may_end_on(end), "{self:?}");
        assert!(self.max_cost.is_none_or(|limit| result.cost <= limit));
        Some(end)
    }
}

fn for_each_request(seeds: u64, mut test: impl FnMut(&mut Scene, Request, &mut Rng) -> Result<()>) {
    for_each_seed(seeds, |rng| {
        let edits = if rng.bool() { Edits::Plain } else { Edits::CostsAndZones };
        let mut scene = Scene::random((rng.i32(1..45), rng.i32(1..20)), edits, rng)?;
        for _ in 0..12 {
            scene.edit(rng)?;
            if let Some(from) = scene.pick_open(rng) {
                let request = Request::random(&scene, from, rng);
                test(&mut scene, request, rng)?;
            }
        }
        Ok(())
    });
}

#[test]
fn every_mix_of_options_agrees_with_brute_force() {
    let mut seen = HashMap::new();
    for_each_request(900, |scene, request, rng| {
        // A limit that is never met takes the search that watches for partial routes.
        let (result, goal) = request.run(scene, if rng.bool() { 0 } else { u32::MAX })?;
        let (outcomes, cost, shortfall) = request.brute_force(scene);
        assert!(outcomes.contains(&result.outcome), "{request:?}: {result:?}, not {outcomes:?}");
        assert_eq!(result.cost, cost, "{request:?}");
        match (result.outcome, request.assert_legal(scene, &result)) {
            (GW_OUTCOME_FOUND, Some(end)) => {
                assert!(request.meets(scene, end, request.goals[goal as usize]))
            }
            (GW_OUTCOME_PARTIAL, Some(end)) => {
                assert_eq!(
                    Some(open_distance(&scene.rules, end, request.goals[goal as usize])),
                    shortfall
                );
            }
            (outcome, end) => assert!(outcome > GW_OUTCOME_PARTIAL && (end, goal) == (None, -1)),
        }
        *seen.entry(result.outcome).or_insert(0) += 1;
        Ok(())
    });
    assert!(seen.len() == 5 && seen.values().all(|&count| count > 100), "{seen:?}");
}

#[test]
fn a_limit_on_cells_stops_the_search_and_never_spoils_a_route() {
    let mut stopped = 0;
    for_each_request(300, |scene, request, rng| {
        let limit = rng.u32(1..12);
        let (result, _) = request.run(scene, limit)?;
        request.assert_legal(scene, &result);
        assert!(result.expanded <= limit.into());
        let (outcomes, cost, _) = request.brute_force(scene);
        if result.outcome == GW_OUTCOME_FOUND || result.expanded < limit.into() {
            assert!(outcomes.contains(&result.outcome) && result.cost == cost, "{request:?}");
        } else {
            stopped += 1;
        }
        Ok(())
    });
    assert!(stopped > 100);
}

#[test]
fn a_route_can_leave_out_its_start_and_keep_only_its_corners() {
    for_each_request(100, |scene, request, _| {
        request.run(scene, 0)?;
        let all = scene.walker.cells();
        let step = |place: usize| {
            Some((all.get(place + 1)?.0 - all[place].0, all[place + 1].1 - all[place].1))
        };
        let is_corner = |&place: &usize| place == 0 || step(place - 1) != step(place);
        let corners: Vec<_> = (0..all.len()).filter(is_corner).map(|place| all[place]).collect();
        let mut request = request;
        for (form, expected) in [(0, &all), (GW_PATH_CORNERS_ONLY, &corners)] {
            for omit in [0, GW_PATH_OMIT_START] {
                request.flags =
                    request.flags & !(GW_PATH_CORNERS_ONLY | GW_PATH_OMIT_START) | form | omit;
                let (result, _) = request.run(scene, 0)?;
                assert!(scene.walker.cells().iter().eq(expected.iter().skip((omit > 0).into())));
                let check = scene.walker.check_route(expected, &path_options(0))?;
                assert_eq!(check, gw_route_check { first_failure: -1, cost: result.cost });
            }
        }
        Ok(())
    });
}

#[test]
fn a_stored_route_fails_where_it_first_cannot_be_walked() {
    let mut failed = 0;
    for_each_request(200, |scene, request, rng| {
        scene.walker.find(request.from, scene.pick(rng))?;
        let stored = scene.walker.cells();
        scene.edit(rng)?;
        let occupied = c_cells(&request.occupied);
        let options = gw_path_options {
            occupied: occupied.as_ptr(),
            occupied_count: occupied.len(),
            ..path_options(0)
        };
        let walk = |cells: &[Xy]| {
            let is_clear = cells.iter().all(|&at| scene.model.is_open(at) && request.is_free(at));
            scene.model.walk(&scene.rules, cells).filter(|_| is_clear)
        };
        let failure = (0..stored.len()).find(|&place| walk(&stored[..=place]).is_none());
        let check = scene.walker.check_route(&stored, &options)?;
        assert_eq!(check.first_failure, failure.map_or(-1, |place| place as i64));
        assert_eq!(Some(check.cost), walk(&stored[..failure.unwrap_or(stored.len())]));
        failed += i32::from(failure.is_some());
        Ok(())
    });
    assert!(failed > 100);
}

#[test]
fn known_cases_have_their_known_answers() -> Result<()> {
    let request = |goal, occupied: &[Xy], flags| Request {
        from: (0, 0),
        goals: vec![goal],
        occupied: occupied.to_vec(),
        within: 0,
        max_cost: None,
        flags,
    };
    let both_ends = [(0, 0), (2, 0)];
    for (request, outcome, cost) in [
        (request((0, 0), &[], 0), GW_OUTCOME_FOUND, 0),
        (request((3, 0), &[], GW_PATH_PARTIAL), GW_OUTCOME_PARTIAL, 20),
        (request((i32::MAX, i32::MIN), &[], GW_PATH_PARTIAL), GW_OUTCOME_PARTIAL, 20),
        (request((2, 0), &both_ends, GW_PATH_ALLOW_OCCUPIED_GOAL), GW_OUTCOME_FOUND, 20),
        (request((2, 0), &both_ends, 0), GW_OUTCOME_GOAL_NOT_OPEN, 0),
        (
            Request { within: i32::MAX as u32 - 1, ..request((i32::MAX, 0), &[], 0) },
            GW_OUTCOME_FOUND,
            10,
        ),
    ] {
        let mut scene = Scene::of(&Map::from_picture("S..#")?, rules(GW_DIAGONALS_NONE, (10, 14)))?;
        let (result, _) = request.run(&mut scene, 0)?;
        assert_eq!((result.outcome, result.cost), (outcome, cost), "{request:?}");
    }
    Ok(())
}

#[test]
fn jumps_keep_working_beside_rough_ground() -> Result<()> {
    let (mut map, mut rng) = (Map::filled(400, 200, 1), Rng::with_seed(1));
    (10..190).for_each(|y| map.set((100, y), 0));
    let mut expanded = Vec::new();
    for _ in 0..2 {
        let mut scene = Scene::of(&map, rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14)))?;
        expanded.push(scene.walker.find((60, 100), (140, 100))?.expanded);
        map.cells().filter(|at| at.0 > 250).for_each(|at| map.set(at, rng.u8(1..10)));
    }
    assert!(expanded[0] < 100 && expanded[1] == expanded[0], "{expanded:?}");
    Ok(())
}
