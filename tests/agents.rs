//! Large agents and terrain costs, against brute force under random edits.

use anyhow::Result;
use gridwright::ffi::*;
use gridwright::{MovementRules, NavGrid, Navigator, Plane};
use support::client::{Walker, path_options, rules};
use support::map::Map;
use support::model::Agent;
use support::scene::{Edits, Scene, for_each_seed};

fn four_way(picture: &str, agent: Agent) -> Result<Scene> {
    let mut scene = Scene::of(&Map::from_picture(picture)?, rules(GW_DIAGONALS_NONE, (10, 14)))?;
    scene.use_agent(agent)?;
    Ok(scene)
}

fn sized(width: i32, height: i32) -> Agent {
    Agent { size: (width, height), ..Agent::default() }
}

#[test]
fn routes_and_areas_agree_with_brute_force_prepared_or_not() {
    let mut routes = 0;
    for_each_seed(700, |rng| {
        let mut scene = Scene::random((rng.i32(1..50), rng.i32(1..30)), Edits::Agents, rng)?;
        for _ in 0..8 {
            if rng.u8(0..3) == 0 {
                scene.walker.prepare(rng.u32(0..2) * 2000)?;
            }
            scene.edit(rng)?;
            let from = scene.pick_open(rng).unwrap_or_default();
            let goals = scene.pick_some(20, rng);
            scene.assert_cheapest(from, goals.iter().copied())?;
            let (reached, start) =
                (scene.model.flood(&scene.rules, from), scene.walker.areas(&[from])?[0]);
            for (goal, area) in goals.iter().zip(scene.walker.areas(&goals)?) {
                assert_eq!(area > 0, scene.model.is_open(*goal));
                assert!(area == 0 || (area == start) == reached.contains_key(goal));
                routes += i32::from(area > 0 && area == start);
            }
        }
        Ok(())
    });
    assert!(routes > 5000, "{routes}");
}

#[test]
fn a_view_that_is_built_in_bands_has_no_seams() {
    for_each_seed(4, |rng| {
        let mut scene = Scene::random((700, 60), Edits::Agents, rng)?;
        scene.use_agent(sized(rng.i32(1..8), rng.i32(2..8)))?;
        let cells: Vec<_> = scene.cells();
        let areas = scene.walker.areas(&cells)?;
        assert!(cells.iter().zip(areas).all(|(&at, area)| scene.model.is_open(at) == (area > 0)));
        Ok(())
    });
}

#[test]
fn a_step_in_from_outside_the_grid_meets_the_walls_along_its_rim() {
    for_each_seed(400, |rng| {
        let side = rng.i32(3..7);
        let map = Map::filled(side, side, 1);
        let mut scene = Scene::of(&map, rules(GW_DIAGONALS_ALWAYS, (10, 14)))?;
        scene.use_agent(sized(rng.i32(1..4), rng.i32(1..4)))?;
        let around = || Map::filled(side + 2, side + 2, 0).cells().map(|(x, y)| (x - 1, y - 1));
        let edges = around().flat_map(|(x, y)| [((x, y), (x + 1, y)), ((x, y), (x, y + 1))]);
        scene.set_walls(edges.filter(|_| rng.u8(0..6) == 0), GW_WALL_SOLID)?;
        for from in around().filter(|at| !scene.model.tiles.contains_key(at)) {
            let is_beside = |to: &(i32, i32)| (to.0 - from.0).abs().max((to.1 - from.1).abs()) == 1;
            for to in map.cells().filter(is_beside).filter(|&to| scene.model.is_open(to)) {
                let found =
                    scene.walker.find_with(from, to, &path_options(GW_PATH_ALLOW_ANY_START))?;
                let is_clear = scene.model.lets_through(&scene.model.agent, from, to);
                assert_eq!(found.length == 2, is_clear, "{from:?} to {to:?}");
            }
        }
        Ok(())
    });
}

#[test]
fn a_low_corridor_passes_a_wide_agent_and_not_a_tall_one() -> Result<()> {
    let corridor = "..##../......";
    assert_eq!(four_way(corridor, sized(2, 1))?.walker.find((0, 0), (4, 0))?.cost, 60);
    let tall = four_way(corridor, sized(1, 2))?.walker.find((0, 0), (4, 0))?;
    assert_eq!(tall.outcome, GW_OUTCOME_UNREACHABLE);
    Ok(())
}

#[test]
fn an_agent_that_is_larger_than_the_grid_can_stand_nowhere() -> Result<()> {
    for agent in [sized(4, 1), sized(1, 3), sized(32_768, 32_768)] {
        let mut scene = four_way(".../...", agent)?;
        assert_eq!(scene.walker.find((0, 0), (0, 0))?.outcome, GW_OUTCOME_START_NOT_OPEN);
        assert_eq!(scene.walker.nearest_open((0, 0))?, None);
    }
    Ok(())
}

#[test]
fn one_grid_serves_a_boat_a_horse_and_a_flier() -> Result<()> {
    let mut scene = four_way("...../.....", Agent::default())?;
    scene.set((1, 0), (3, 1), GW_PROPERTY_TERRAIN, 1)?;
    for (terrain_costs, from, to, cost) in [
        (vec![0, 2], (1, 0), (3, 0), 40),
        (vec![1, 0], (0, 0), (4, 0), 60),
        (vec![], (0, 0), (4, 0), 40),
        (vec![2; 256], (0, 0), (4, 0), 80),
        (vec![0; 256], (0, 0), (4, 0), 0),
    ] {
        scene.use_agent(Agent { terrain_costs, ..Agent::default() })?;
        assert_eq!(scene.walker.find(from, to)?.cost, cost);
    }
    Ok(())
}

#[test]
fn the_dearest_cell_on_the_dearest_terrain_does_not_wrap() -> Result<()> {
    let mut scene = four_way("....", Agent { terrain_costs: vec![255], ..Agent::default() })?;
    scene.set((0, 0), (4, 1), GW_PROPERTY_COST, 65_535)?;
    assert_eq!(scene.walker.find((0, 0), (3, 0))?.cost, 3 * 10 * 65_535 * 255);
    Ok(())
}

#[test]
fn a_bad_agent_is_refused_with_its_cause() -> Result<()> {
    let scene = four_way("...", Agent::default())?;
    let costs = |terrain_costs| Agent { terrain_costs, ..Agent::default() };
    for (weights, agent, cause) in [
        ((10, 14), sized(32_769, 1), "width is 32769"),
        ((10, 14), sized(1, -1), "height is 4294967295"),
        ((10, 14), costs(vec![1, -1]), "is -1; it must be from 0 to 255"),
        ((10, 14), costs(vec![256]), "is 256"),
        ((408, 577), costs(vec![114]), "is 114; it must be from 0 to 113"),
        ((10, 14), costs(vec![1; 257]), "number of terrain costs is 257"),
    ] {
        let error = Walker::for_agent(&scene.grid, rules(0, weights), &agent).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert!(scene.grid.set((0, 0), GW_PROPERTY_TERRAIN, 256).is_err());
    Ok(())
}

/// In C, a side of 0 means the default.
#[test]
fn an_agent_of_no_cells_is_refused_in_rust() {
    for (width, height, cause) in [(0, 1, "width is 0"), (1, 0, "height is 0")] {
        let agent = gridwright::Agent { width, height, terrain_costs: &[] };
        let made = Navigator::for_agent(&NavGrid::new(Plane::Xz), MovementRules::default(), agent);
        assert!(made.is_err_and(|error| error.to_string().contains(cause)));
    }
}
