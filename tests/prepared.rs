//! Preparing never changes what a route costs, and edits switch it off only when they must.

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;
use support::client::rules;
use support::generate;
use support::map::Map;
use support::model::Agent;
use support::scene::{DIAGONALS, Edits, Scene, for_each_seed};

#[test]
fn routes_stay_cheapest_under_edits_and_preparing_in_any_order() {
    let mut seen = [0; 4];
    for_each_seed(700, |rng| {
        let edits = if rng.bool() { Edits::Plain } else { Edits::CostsAndZones };
        let mut scene = Scene::random((rng.i32(1..50), rng.i32(1..30)), edits, rng)?;
        // A margin, so that edits just outside do not move the grid's storage.
        scene.set(scene.place((-2, -2)), (100, 1), GW_PROPERTY_STATE, GW_STATE_BLOCKED)?;
        scene.set(scene.place((-2, -2)), (1, 70), GW_PROPERTY_STATE, GW_STATE_BLOCKED)?;
        let unit = [1, 1, 10, 7001][rng.usize(0..4)];
        for at in scene.model.tiles.keys().copied().filter(|_| unit > 1).collect::<Vec<_>>() {
            let cost =
                scene.model.tiles[&at].cost.min(9) * unit + i32::from(unit > 10) * rng.i32(0..9);
            scene.set(at, (1, 1), GW_PROPERTY_COST, cost)?;
        }
        let budget = [0, 0, 300, 3000][rng.usize(0..4)];
        for round in 0..10 {
            if round == 0 || budget > 0 || rng.u8(0..6) == 0 {
                scene.walker.prepare(budget)?;
            }
            scene.edit(rng)?;
            seen[scene.walker.readiness()? as usize] += 1;
            let (from, goals) = (scene.pick(rng), scene.pick_some(16, rng));
            scene.assert_cheapest(from, goals)?;
        }
        Ok(())
    });
    assert!(seen[1..].iter().all(|&count| count > 200), "{seen:?}");
}

#[test]
fn preparing_saves_most_of_the_search_for_every_kind_of_movement() -> Result<()> {
    for diagonals in DIAGONALS {
        for generate in [generate::rooms, generate::roads, generate::speckles] {
            for weights in [(10, 14), (408, 577)] {
                let mut scene =
                    Scene::of(&generate(192, &mut Rng::with_seed(1)), rules(diagonals, weights))?;
                let before = scene.expanded(2)?;
                while scene.walker.prepare(5000)? != GW_READINESS_PREPARED {}
                let after = scene.expanded(2)?;
                assert!(after * 2 < before, "{:?}: {after} of {before}", scene.rules);
            }
        }
    }
    Ok(())
}

#[test]
fn building_and_demolishing_keeps_it_and_a_shortcut_outdates_it() -> Result<()> {
    let mut map = Map::filled(200, 200, 1);
    (1..200).for_each(|y| map.set((100, y), 0));
    let mut scene = Scene::of(&map, rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14)))?;
    assert_eq!(scene.walker.readiness()?, GW_READINESS_UNPREPARED);
    assert_eq!(scene.walker.prepare(1)?, GW_READINESS_PREPARING);
    assert_eq!(scene.walker.prepare(0)?, GW_READINESS_PREPARED);
    let before = scene.expanded(1)?;
    for (property, built, demolished) in [(GW_PROPERTY_BLOCKED, 1, 0), (GW_PROPERTY_COST, 9, 1)] {
        scene.set((0, 90), (100, 20), property, built)?;
        scene.set((0, 90), (100, 20), property, demolished)?;
    }
    assert_eq!(scene.walker.readiness()?, GW_READINESS_PREPARED);
    assert_eq!(scene.expanded(1)?, before);

    scene.set((100, 199), (1, 1), GW_PROPERTY_BLOCKED, 0)?;
    assert_eq!(scene.walker.readiness()?, GW_READINESS_OUTDATED);
    scene.assert_cheapest((90, 150), [(110, 150), (199, 0)])?;
    assert_eq!(scene.walker.prepare(0)?, GW_READINESS_PREPARED);
    Ok(())
}

#[test]
fn a_new_niche_is_mended_for_an_agent_of_any_size() -> Result<()> {
    for size in [(1, 1), (2, 2)] {
        let mut scene = Scene::of(&Map::filled(60, 60, 1), rules(GW_DIAGONALS_ALWAYS, (10, 14)))?;
        scene.use_agent(Agent { size, ..Agent::default() })?;
        scene.set((0, 0), (60, 9), GW_PROPERTY_BLOCKED, 1)?;
        scene.walker.prepare(0)?;
        scene.set((30, 6), (2, 3), GW_PROPERTY_BLOCKED, 0)?;
        scene.assert_cheapest((30, 6), [(0, 9), (58, 31)])?;
        assert_eq!(scene.walker.readiness()?, GW_READINESS_PREPARED, "{size:?}");
    }
    Ok(())
}

#[test]
fn the_same_edits_and_preparing_give_the_same_cells_whatever_was_asked_between() {
    for_each_seed(150, |rng| {
        let (seed, edits) = (rng.u64(..), [Edits::CostsAndZones, Edits::Agents][rng.usize(0..2)]);
        let mut histories = Vec::new();
        for is_busy in [false, true] {
            let script = &mut Rng::with_seed(seed);
            let mut scene = Scene::random((40, 30), edits, script)?;
            for _ in 0..8 {
                scene.walker.prepare([0, 1, 2000][script.usize(0..3)])?;
                for _ in 0..2 {
                    scene.edit(script)?;
                    if is_busy {
                        scene.walker.find(scene.pick(rng), scene.pick(rng))?;
                    }
                }
            }
            let answer = |_| {
                Ok((
                    scene.walker.find(scene.pick(script), scene.pick(script))?,
                    scene.walker.cells(),
                ))
            };
            histories.push((0..20).map(answer).collect::<Result<Vec<_>>>()?);
        }
        assert_eq!(histories[0], histories[1]);
        Ok(())
    });
}

#[test]
fn costs_that_fall_while_it_is_preparing_do_not_make_that_endless() -> Result<()> {
    let (map, rng) = (Map::filled(128, 128, 100), &mut Rng::with_seed(1));
    let mut scene = Scene::of(&map, rules(GW_DIAGONALS_ALWAYS, (10, 14)))?;
    scene.walker.prepare(1)?;
    for at in map.cells() {
        scene.set(at, (1, 1), GW_PROPERTY_COST, [1, 100, 300][rng.usize(0..3)])?;
    }
    assert_eq!(scene.walker.prepare(100 * 128 * 128)?, GW_READINESS_PREPARED);
    scene.assert_cheapest((0, 0), [(127, 127), (60, 100)])
}

#[test]
fn an_odd_cost_has_it_made_afresh_once_even_where_no_step_leads() -> Result<()> {
    let mut map = generate::speckles(96, &mut Rng::with_seed(1));
    map.costs.iter_mut().for_each(|cost| *cost *= 2);
    let mut scene = Scene::of(&map, rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14)))?;
    scene.set((40, 40), (3, 3), GW_PROPERTY_BLOCKED, 1)?;
    scene.set((41, 41), (1, 1), GW_PROPERTY_COST, 1)?;
    scene.walker.prepare(0)?;
    for (blocked, budget) in [(0, 0), (1, 1), (0, 1)] {
        scene.set((41, 41), (1, 1), GW_PROPERTY_BLOCKED, blocked)?;
        assert_eq!(scene.walker.prepare(budget)?, GW_READINESS_PREPARED);
    }
    for cost in [5, 4, 5] {
        scene.set((41, 41), (1, 1), GW_PROPERTY_BLOCKED, 1)?;
        scene.set((9, 9), (1, 1), GW_PROPERTY_COST, cost)?;
        assert_eq!(scene.walker.prepare(20_000)?, GW_READINESS_PREPARED);
    }
    scene.assert_cheapest((0, 0), [(95, 95), (9, 60)])
}
