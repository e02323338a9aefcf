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
        scene.assert_range(&mut range, rng)
    });
    Ok(())
}

#[test]
fn the_disc_has_the_tiles_that_tactics_games_expect() -> Result<()> {
    let scene = Scene::of(&Map::filled(9, 9, 1), rules(GW_DIAGONALS_ALWAYS, (10, 14)))?;
    let (mut range, flags) =
        (Range::new()?, GW_RANGE_BUDGET_IN_STEPS | GW_RANGE_DISC | GW_RANGE_OMIT_START);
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
    for (budget, flags) in
        [(-1, 0), (-1, GW_RANGE_BUDGET_IN_STEPS), (30_001, GW_RANGE_BUDGET_IN_STEPS)]
    {
        let error = range.find(&scene.walker, (4, 4), budget, flags, &[]).unwrap_err();
        assert!(error.to_string().contains(&format!("the budget is {budget}")), "{error}");
        assert_eq!(range.cost((8, 8))?, 160);
    }
    Ok(())
}
