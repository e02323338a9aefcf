//! Movement ranges, against brute force under random edits.

use anyhow::Result;
use gridwright::ffi::*;
use support::client::{c_cells, rules};
use support::map::Map;
use support::range::Range;
use support::scene::{Edits, Scene, for_each_seed};
use support::units::Units;

#[test]
fn a_range_has_every_cell_in_reach_with_its_cost_and_route() -> Result<()> {
    let mut range = Range::new()?;
    for_each_seed(2400, |rng| {
        let edits = if rng.bool() { Edits::Agents } else { Edits::CostsAndZones };
        let mut scene = Scene::random((rng.i32(1..24), rng.i32(1..24)), edits, rng)?;
        let agent = &scene.model.agent.clone();
        let (from, units, flags) = (scene.pick(rng), Units::random(&scene, rng), rng.u32(0..8));
        let (radius, straight) = (rng.i64(0..12), i64::from(scene.rules.straight_weight));
        // A toll above any route's cost ranks routes by their steps first.
        let (toll, budget) = match flags & GW_RANGE_STEPS {
            0 => (0, radius * straight + rng.i64(0..straight)),
            _ => (1 << 45, radius),
        };
        let price = |at, _, cost| units.let_pass(agent, from, at).then_some(cost + toll);
        let mut expected = scene.model.flood_with(&scene.rules, from, price);
        expected.retain(|&at, label| {
            let distance = f64::from(at.0 - from.0).hypot((at.1 - from.1).into()).round() as i64;
            scene.model.is_open(at)
                && units.let_stop(agent, from, at)
                && label.checked_div(toll).unwrap_or(*label) <= budget
                && (flags & GW_RANGE_DISC == 0 || distance <= radius)
                && (flags & GW_RANGE_OMIT_START == 0 || at != from)
        });

        let result = range.find_among(&scene.walker, from, budget, flags, &units)?;
        let outcome =
            if scene.model.is_open(from) { GW_OUTCOME_FOUND } else { GW_OUTCOME_START_NOT_OPEN };
        assert_eq!(result, gw_range_result { outcome, length: expected.len() as u32 });
        for to in [range.cells(), scene.pick_some(10, rng), vec![(i32::MIN, i32::MAX)]].concat() {
            let cost = expected.get(&to).map(|label| label.checked_rem(toll).unwrap_or(*label));
            assert_eq!(range.cost(to)?, cost.unwrap_or(-1));
            let route = range.route(&mut scene.walker, to, 0)?;
            assert_eq!(route.cost, cost.unwrap_or(0));
            scene.assert_walkable(&route, from, cost.map(|_| to));
            assert!(
                scene
                    .walker
                    .cells()
                    .iter()
                    .rev()
                    .skip(1)
                    .all(|&at| units.let_pass(agent, from, at))
            );
        }
        Ok(())
    });
    Ok(())
}

#[test]
fn the_disc_has_the_tiles_that_tactics_games_expect() -> Result<()> {
    let scene = Scene::of(&Map::filled(9, 9, 1), rules(GW_DIAGONALS_ALWAYS, (10, 14)))?;
    let (mut range, flags) = (Range::new()?, GW_RANGE_STEPS | GW_RANGE_DISC | GW_RANGE_OMIT_START);
    for (steps, tiles) in [(0, 0), (1, 8), (2, 20), (3, 36)] {
        assert_eq!(range.find(&scene.walker, (4, 4), steps, flags, &[])?.length, tiles);
    }
    Ok(())
}

#[test]
fn allies_are_passed_and_zones_of_control_end_the_move() -> Result<()> {
    let scene = Scene::of(&Map::filled(5, 1, 1), rules(GW_DIAGONALS_NONE, (10, 14)))?;
    let (mut range, none) = (Range::new()?, Units::default);
    for (units, budget, stops) in [
        (Units { allies: c_cells(&[(1, 0)]), ..none() }, 20, &[(2, 0)][..]),
        (Units { occupied: c_cells(&[(1, 0)]), ..none() }, 20, &[]),
        (Units { controlled: c_cells(&[(0, 0), (1, 0), (2, 0)]), ..none() }, 40, &[(1, 0)]),
    ] {
        range.find_among(&scene.walker, (0, 0), budget, GW_RANGE_OMIT_START, &units)?;
        assert_eq!(range.cells(), stops);
    }
    Ok(())
}

#[test]
fn a_bad_budget_is_refused_and_leaves_the_range_as_it_was() -> Result<()> {
    let scene = Scene::of(&Map::filled(9, 9, 1), rules(GW_DIAGONALS_NONE, (10, 14)))?;
    let mut range = Range::new()?;
    assert_eq!(range.find(&scene.walker, (0, 0), i64::MAX, GW_RANGE_DISC, &[])?.length, 81);
    for (budget, flags) in [(-1, 0), (-1, GW_RANGE_STEPS), (30_001, GW_RANGE_STEPS)] {
        let error = range.find(&scene.walker, (4, 4), budget, flags, &[]).unwrap_err();
        assert!(error.to_string().contains(&format!("the budget is {budget}")), "{error}");
        assert_eq!(range.cost((8, 8))?, 160);
    }
    Ok(())
}
