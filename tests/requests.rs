//! Every option, rule, agent and edit drawn at random together, against brute force.

use std::collections::HashMap;

use gridwright::ffi::*;
use support::field::Field;
use support::oracle::Request;
use support::range::Range;
use support::scene::{Edits, Scene, for_each_seed};

#[test]
fn every_mix_of_options_agrees_with_brute_force() {
    let mut seen = HashMap::new();
    for_each_seed(2000, |rng| {
        let edits = [Edits::Plain, Edits::CostsAndZones, Edits::Agents][rng.usize(0..3)];
        let size =
            [(rng.i32(1..45), rng.i32(1..20)), (rng.i32(3..9), rng.i32(3..9))][rng.usize(0..2)];
        let mut scene = Scene::random(size, edits, rng)?;
        let (mut range, field) = (Range::new()?, Field::new()?);
        for _ in 0..10 {
            let from = scene.pick_open(rng).filter(|_| rng.u8(0..6) > 0).unwrap_or(scene.pick(rng));
            let request = Request::random(&scene, from, rng);
            let result = request.assert_best(&mut scene, rng)?;
            let route = scene.walker.cells();
            let mut count = |case| *seen.entry(case).or_insert(0) += 1;
            count(OUTCOMES[result.outcome as usize]);
            if request.assert_same_every_way(&mut scene, rng)? {
                count("in several slices");
            }
            for _ in 0..if size.0 * size.1 < 70 { 8 } else { 0 } {
                Request::random(&scene, scene.pick(rng), rng).assert_every_goal(&mut scene)?;
            }
            match rng.u8(0..8) {
                0 => scene.assert_range(&mut range, rng)?,
                1 => scene.assert_field(&field, rng)?,
                2 => _ = scene.walker.prepare(rng.u32(0..3) * 700)?,
                _ => {}
            }
            if route.len() > 1 && request.goals.len() == 1 && result.outcome == GW_OUTCOME_FOUND {
                let check = scene.walker.check_path(&route, &request.options(0))?;
                assert_eq!(check, gw_path_check { first_failure: -1, cost: result.cost });
            }
            if rng.bool() {
                scene.edit(rng)?;
            }
            if route.len() > 1 {
                let is_walkable = request.assert_stored(&scene, &route, rng)?;
                count(if is_walkable { "still walkable" } else { "no longer walkable" });
            }
        }
        Ok(())
    });
    let routes = seen["found"] + seen["partial"];
    assert!(seen.len() == 9 && seen.values().all(|&count| count > 200), "{seen:?}");
    assert!(2 * routes > OUTCOMES.iter().map(|name| seen[name]).sum(), "{seen:?}");
}

/// Landmarks, floors and the keys of tiles only come into play over many tiles.
#[test]
fn so_does_every_mix_on_a_large_prepared_map_that_is_being_edited() {
    let mut searched = 0;
    for_each_seed(150, |rng| {
        let edits = [Edits::Plain, Edits::CostsAndZones, Edits::Agents][rng.usize(0..3)];
        let mut scene = Scene::random((rng.i32(40..100), rng.i32(30..70)), edits, rng)?;
        scene.walker.prepare(0)?;
        for _ in 0..12 {
            let from = scene.pick_open(rng).unwrap_or_default();
            let result = Request::random(&scene, from, rng).assert_best(&mut scene, rng)?;
            searched += i32::from(result.expanded > 0);
            let goals = scene.pick_some(20, rng);
            scene.assert_cheapest(from, goals)?;
            for _ in 0..rng.u8(0..12) {
                let changes =
                    [(GW_PROPERTY_BLOCKED, 0), (GW_PROPERTY_BLOCKED, 1), (GW_PROPERTY_COST, 1)];
                let (property, value) = changes[rng.usize(0..3)];
                scene.set(scene.pick(rng), (rng.i32(1..4), rng.i32(1..4)), property, value)?;
            }
            if rng.bool() {
                scene.walker.prepare(rng.u32(0..3) * 3000)?;
            }
        }
        Ok(())
    });
    assert!(searched > 450, "{searched}");
}

const OUTCOMES: [&str; 6] =
    ["found", "partial", "unreachable", "start not open", "goal not open", "limit reached"];
