//! Navigators that see only which cells are open, against brute force under random edits.

use anyhow::Result;
use gridwright::ffi::*;
use support::client::{Grid, Walker, path_options, rules};
use support::map::Map;
use support::model::{Model, Tile};
use support::scene::{Edits, Scene, for_each_seed};

fn four_way() -> gw_movement_rules {
    gw_movement_rules { flags: GW_RULES_OPEN_CELLS_ONLY, ..rules(GW_DIAGONALS_NONE, (10, 14)) }
}

#[test]
fn routes_are_those_of_a_grid_with_no_walls_costs_or_zones() {
    let mut changed = 0;
    for_each_seed(300, |rng| {
        let edits = if rng.bool() { Edits::Agents } else { Edits::CostsAndZones };
        let mut scene = Scene::random((rng.i32(1..40), rng.i32(1..30)), edits, rng)?;
        let rules = gw_movement_rules { flags: GW_RULES_OPEN_CELLS_ONLY, ..scene.rules };
        let mut walker = Walker::for_agent(&scene.grid, rules, &scene.model.agent)?;
        for _ in 0..6 {
            if rng.u8(0..4) == 0 {
                walker.prepare(0)?;
            }
            scene.edit(rng)?;
            let mut bare = Model { walls: Default::default(), ..scene.model.clone() };
            bare.tiles.values_mut().for_each(|tile| *tile = Tile { cost: 1, zone: 1, ..*tile });
            let Some(from) = scene.pick_open(rng) else { continue };
            let (costs, walked) = (bare.flood(&rules, from), scene.model.flood(&rules, from));
            for to in scene.pick_some(10, rng) {
                let found = walker.find(from, to)?;
                let cost = (found.outcome == GW_OUTCOME_FOUND).then_some(found.cost);
                assert_eq!(cost.as_ref(), costs.get(&to), "{from:?} to {to:?}");
                assert!(cost.is_none() || bare.walk(&rules, &walker.cells()) == cost);
                changed += i32::from(costs.get(&to) != walked.get(&to));
            }
        }
        Ok(())
    });
    assert!(changed > 1000, "{changed}");
}

#[test]
fn a_blocked_start_is_left_whatever_its_zone() -> Result<()> {
    let grid = Grid::from_map(&Map::from_picture("#..")?)?;
    grid.set((0, 0), GW_PROPERTY_ZONE, 2)?;
    let options = path_options(GW_PATH_ALLOW_ANY_START);
    assert_eq!(Walker::new(&grid, four_way())?.find_with((0, 0), (2, 0), &options)?.cost, 20);
    Ok(())
}

#[test]
fn a_goal_is_touched_across_a_wall() -> Result<()> {
    let grid = Grid::from_map(&Map::from_picture("..#")?)?;
    grid.set_walls(&[((1, 0), (2, 0))], GW_WALL_SOLID)?;
    let options = gw_path_options { within: 1, ..path_options(0) };
    assert_eq!(Walker::new(&grid, four_way())?.find_with((0, 0), (2, 0), &options)?.cost, 10);
    Ok(())
}

#[test]
fn rules_that_end_before_the_flags_have_none() -> Result<()> {
    let grid = Grid::from_map(&Map::from_picture(".5")?)?;
    let size = std::mem::offset_of!(gw_movement_rules, flags) as u32;
    let mut walker = Walker::new(&grid, gw_movement_rules { size, ..four_way() })?;
    assert_eq!(walker.find((0, 0), (1, 0))?.cost, 50);
    Ok(())
}

#[test]
fn unknown_bits_are_refused() -> Result<()> {
    let grid = Grid::new()?;
    for (flags, reserved, message) in
        [(3, 0, "flags has the unknown bits 0x2"), (0, 1, "field has the unknown bits 0x1")]
    {
        let rules = gw_movement_rules { flags, reserved, ..four_way() };
        let error = Walker::new(&grid, rules).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    Ok(())
}
