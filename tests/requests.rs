//! The options of a request for a route, in every mix, against brute force.

use std::collections::HashMap;

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;
use support::Xy;
use support::client::{c_cell, c_cells, path_options, rules};
use support::map::Map;
use support::model::Agent;
use support::oracle::Request;
use support::scene::{Edits, Scene, for_each_seed};
use support::units::Units;

fn for_each_request(seeds: u64, mut test: impl FnMut(&mut Scene, Request, &mut Rng) -> Result<()>) {
    for_each_seed(seeds, |rng| {
        let edits = [Edits::Plain, Edits::CostsAndZones, Edits::Agents][rng.usize(0..3)];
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
    for_each_request(1500, |scene, request, rng| {
        let result = request.assert_best(scene, rng)?;
        *seen.entry(result.outcome).or_insert(0) += 1;
        Ok(())
    });
    assert!(seen.len() == 5 && seen.values().all(|&count| count > 100), "{seen:?}");
}

#[test]
fn a_partial_route_to_many_goals_ends_as_brute_force_says() {
    let mut partial = 0;
    for_each_request(150, |scene, mut request, rng| {
        let (x, y) = (rng.i32(-60..60), rng.i32(-30..30));
        request.goals =
            (0..rng.usize(9..90)).map(|_| (x + rng.i32(0..40), y + rng.i32(0..9))).collect();
        request.flags |= GW_PATH_ALLOW_PARTIAL;
        let best = request.assert_best(scene, rng)?;
        // A limit that is never met still makes the search watch for the nearest cell.
        let (watched, _) = request.run(scene, u32::MAX)?;
        assert_eq!((watched.outcome, watched.cost), (best.outcome, best.cost), "{request:?}");
        partial += usize::from(best.outcome == GW_OUTCOME_PARTIAL);
        Ok(())
    });
    assert!(partial > 500, "{partial}");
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
                let check = scene.walker.check_path(expected, &path_options(0))?;
                assert_eq!(check, gw_path_check { first_failure: -1, cost: result.cost });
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
        let options = request.units.in_path(path_options(0));
        let walk = |cells: &[Xy]| request.walk(scene, cells);
        let unreached = (0..stored.len()).find(|&place| walk(&stored[..=place]).is_none());
        let may_stop = |&at: &Xy| request.units.let_stop(&request.agent, request.from, at);
        let failure =
            unreached.or(stored.last().filter(|at| !may_stop(at)).map(|_| stored.len() - 1));
        let check = scene.walker.check_path(&stored, &options)?;
        assert_eq!(check.first_failure, failure.map_or(-1, |place| place as i64));
        assert_eq!(Some(check.cost), walk(&stored[..failure.unwrap_or(stored.len())]));
        failed += i32::from(failure.is_some());
        Ok(())
    });
    assert!(failed > 100);
}

#[test]
fn a_trimmed_route_ends_at_the_last_stop_that_the_budget_pays_for() {
    let mut shortened = 0;
    for_each_request(300, |scene, request, rng| {
        let goal = scene.pick(rng);
        let budget = rng.i64(0..=scene.walker.find(request.from, goal)?.cost + 20);
        let all = scene.walker.cells();
        scene.walker.find_with(request.from, goal, &path_options(GW_PATH_CORNERS_ONLY))?;
        let corners = scene.walker.cells();
        if rng.bool() {
            scene.edit(rng)?;
        }
        let turn_cost = rng.i64(0..2) * 7;
        let options = request.units.in_path(gw_path_options { turn_cost, ..path_options(0) });
        let cost = |length: usize| {
            let turns = all[1..length.max(2) - 1].iter().filter(|at| corners.contains(at)).count();
            let cost = request.walk(scene, &all[..length])? + turn_cost * turns as i64;
            let may_stop = request.units.let_stop(&request.agent, request.from, all[length - 1]);
            (may_stop && cost <= budget).then_some((length, cost))
        };
        let (length, cost) = (1..=all.len()).rev().find_map(cost).unwrap_or_default();
        for stored in [&all, &corners] {
            let trim = scene.walker.trim_path(stored, budget, &options)?;
            let kept = stored.iter().copied().take((trim.length as usize).saturating_sub(1));
            let kept = kept.chain((trim.length > 0).then_some((trim.end.x, trim.end.z)));
            let is_stored =
                |&(place, at): &(usize, &Xy)| stored.contains(at) || place + 1 == length;
            assert!(kept.eq(all[..length].iter().enumerate().filter(is_stored).map(|(_, &at)| at)));
            assert_eq!(trim.cost, cost);
        }
        shortened += i32::from(1 < length && length < all.len());
        Ok(())
    });
    assert!(shortened > 100);
}

#[test]
fn a_route_that_steps_off_its_start_heeds_the_other_units() {
    let mut found = 0;
    for_each_request(400, |scene, mut request, rng| {
        let Some(from) = (0..20).map(|_| scene.pick(rng)).find(|&at| !scene.model.is_open(at))
        else {
            return Ok(());
        };
        (request.from, request.max_cost) = (from, None);
        request.flags |= GW_PATH_ALLOW_ANY_START;
        request.units.allies.extend(c_cells(&[(from.0 + 1, from.1), (from.0, from.1 - 1)]));
        request.units.controlled.push(c_cell((from.0 - 1, from.1)));
        request.run(scene, 0)?;
        if let Some((&end, way)) = scene.walker.cells().split_last() {
            assert!(
                way.iter().all(|&at| request.is_free(at)) && request.may_end_on(end),
                "{request:?}"
            );
            assert!(scene.model.lets_through(&request.agent, from, scene.walker.cells()[1]));
            found += 1;
        }
        Ok(())
    });
    assert!(found > 100);
}

#[test]
fn known_cases_have_their_known_answers() -> Result<()> {
    let request = |goal, occupied: &[Xy], flags| Request {
        from: (0, 0),
        goals: vec![goal],
        agent: Agent::default(),
        units: Units { occupied: c_cells(occupied), ..Units::default() },
        within: 0,
        max_cost: None,
        flags,
    };
    let both_ends = [(0, 0), (2, 0)];
    for (request, outcome, cost) in [
        (request((0, 0), &[], 0), GW_OUTCOME_FOUND, 0),
        (request((3, 0), &[], GW_PATH_ALLOW_PARTIAL), GW_OUTCOME_PARTIAL, 20),
        (request((i32::MAX, i32::MIN), &[], GW_PATH_ALLOW_PARTIAL), GW_OUTCOME_PARTIAL, 20),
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
