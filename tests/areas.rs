//! Connected areas and nearest open cells, against brute force under random edits.

use anyhow::Result;
use gridwright::ffi::*;
use support::client::rules;
use support::map::Map;
use support::model::open_distance;
use support::scene::{Edits, Scene, for_each_seed};

#[test]
fn areas_are_exact_after_every_edit() {
    for_each_seed(80, |rng| {
        let mut scene =
            Scene::random((rng.i32(20..100), rng.i32(20..70)), Edits::CostsAndZones, rng)?;
        for _ in 0..5 {
            scene.edit(rng)?;
            scene.assert_areas(rng)?;
        }
        Ok(())
    });
}

#[test]
fn a_goal_that_is_walled_in_costs_no_search() -> Result<()> {
    let mut scene = Scene::of(&Map::filled(512, 512, 1), rules(GW_DIAGONALS_ALWAYS, (10, 14)))?;
    scene.set((400, 400), (9, 9), GW_PROPERTY_BLOCKED, 1)?;
    scene.set((401, 401), (7, 7), GW_PROPERTY_BLOCKED, 0)?;
    let result = scene.walker.find((0, 0), (404, 404))?;
    assert_eq!((result.outcome, result.expanded), (GW_OUTCOME_UNREACHABLE, 0));
    Ok(())
}

#[test]
fn the_nearest_open_cell_is_the_nearest() {
    for_each_seed(150, |rng| {
        let mut scene = Scene::random((rng.i32(1..80), rng.i32(1..50)), Edits::CostsAndZones, rng)?;
        scene.set(scene.pick(rng), (70, 40), GW_PROPERTY_BLOCKED, 1)?;
        for centre in [scene.pick_some(12, rng), vec![(i32::MIN, rng.i32(..))]].concat() {
            let open = scene.model.tiles.keys().copied().filter(|&at| scene.model.is_open(at));
            let expected =
                open.min_by_key(|&at| (open_distance(&scene.rules, centre, at), at.1, at.0));
            assert_eq!(scene.walker.nearest_open(centre)?, expected);
        }
        Ok(())
    });
}

/// Areas are labelled in tiles, so some of these cells lie on each side and corner of one.
#[test]
fn a_cell_joins_two_lone_cells_wherever_it_lies() -> Result<()> {
    let map = Map::filled(40, 40, 0);
    for (across, up) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
        let scene = Scene::of(&map, rules(GW_DIAGONALS_ALWAYS, (10, 14)))?;
        for (x, y) in Map::filled(33, 33, 0).cells().map(|(x, y)| (x + 1, y + 1)) {
            let (from, middle, to) = ((x - across, y - up), (x, y), (x + across, y + up));
            for at in [from, to, middle] {
                scene.grid.set(at, GW_PROPERTY_BLOCKED, 0)?;
                assert_eq!(scene.walker.is_reachable(from, to)?, at == middle, "{middle:?}");
            }
            scene.grid.set_box((x - 1, y - 1), (3, 3), GW_PROPERTY_BLOCKED, 1)?;
        }
    }
    Ok(())
}

/// Where walls are dense, a diagonal is often the only step that joins two stretches of a row.
#[test]
fn areas_are_exact_among_dense_walls() {
    for_each_seed(200, |rng| {
        let map = Map::filled(rng.i32(2..9), rng.i32(2..9), 1);
        let mut scene = Scene::of(&map, rules(GW_DIAGONALS_ALWAYS, (10, 14)))?;
        for at in scene.pick_some(12, rng) {
            scene.set(at, (1, 1), GW_PROPERTY_ZONE, rng.i32(0..3))?;
        }
        let edges = map.cells().flat_map(|(x, y)| [((x, y), (x + 1, y)), ((x, y), (x, y + 1))]);
        scene.set_walls(edges.filter(|_| rng.u8(0..5) < 2), GW_WALL_SOLID)?;
        scene.assert_areas(rng)
    });
}
