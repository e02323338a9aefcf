//! Routes that pay for turns, against the `pathfinding` crate over cells and headings.

use anyhow::Result;
use gridwright::ffi::*;
use pathfinding::prelude::dijkstra_all;
use support::Xy;
use support::client::{c_cells, path_options, rules};
use support::map::Map;
use support::model::open_distance;
use support::scene::{Edits, Scene, for_each_seed};

fn turns(cells: &[Xy]) -> i64 {
    let bends = |[a, b, c]: &&[Xy; 3]| (b.0 - a.0, b.1 - a.1) != (c.0 - b.0, c.1 - b.1);
    cells.array_windows().filter(bends).count() as i64
}

/// Each cell that can be reached, with the cost and the turns of each best way into it.
fn brute_force(scene: &Scene, from: Xy, turn_cost: i64, occupied: &[Xy]) -> Vec<(Xy, i64, i64)> {
    const PER_COST: i128 = 1 << 20;
    let reached = dijkstra_all(&(from, None), |&(at, heading): &(Xy, Option<Xy>)| {
        let free = scene
            .model
            .steps(&scene.rules, at)
            .into_iter()
            .filter(|(to, _)| !occupied.contains(to));
        free.map(move |(to, cost)| {
            let step = (to.0 - at.0, to.1 - at.1);
            let turn = i64::from(heading.is_some_and(|heading| heading != step));
            ((to, Some(step)), i128::from(cost + turn * turn_cost) * PER_COST + i128::from(turn))
        })
    });
    let ways = reached
        .into_iter()
        .map(|((at, _), (_, sum))| (at, (sum / PER_COST) as i64, (sum % PER_COST) as i64));
    ways.chain([(from, 0, 0)]).collect()
}

#[test]
fn routes_with_turn_costs_are_cheapest_in_every_mix_of_options() {
    for_each_seed(700, |rng| {
        let edits = if rng.bool() { Edits::Plain } else { Edits::CostsAndZones };
        let mut scene = Scene::random((rng.i32(1..16), rng.i32(1..16)), edits, rng)?;
        if rng.bool() {
            scene.walker.prepare(0)?;
            scene.edit(rng)?;
        }
        let Some(from) = scene.pick_open(rng) else { return Ok(()) };
        let turn_cost = [0, 1, 5, 40, i32::MAX.into()][rng.usize(0..5)];
        let fewest = turn_cost == 0 || rng.bool();
        let occupied = scene.pick_some([1, 12][rng.usize(0..2)], rng);
        let (ways, cells) = (brute_force(&scene, from, turn_cost, &occupied), c_cells(&occupied));
        for to in scene.pick_some(12, rng) {
            let (partial, limit) = (
                rng.bool(),
                rng.bool().then(|| rng.i64(0..15) * i64::from(scene.rules.straight_weight)),
            );
            let flags = (GW_PATH_FEWEST_TURNS * u32::from(fewest))
                | (GW_PATH_ALLOW_PARTIAL * u32::from(partial));
            let options = gw_path_options {
                turn_cost,
                max_cost: limit.unwrap_or(0),
                occupied: cells.as_ptr(),
                occupied_count: cells.len(),
                ..path_options(flags | limit.map_or(0, |_| GW_PATH_LIMIT_COST))
            };
            let result = scene.walker.find_with(from, to, &options)?;
            let (route, distance) =
                (scene.walker.cells(), |at| open_distance(&scene.rules, at, to));
            let allowed = ways.iter().filter(|&&(at, cost, _)| {
                (partial || at == to) && limit.is_none_or(|limit| cost <= limit)
            });
            let best = allowed
                .map(|&(at, cost, turns)| (distance(at), cost, turns * i64::from(fewest)))
                .min();
            let found = route
                .last()
                .map(|&end| (distance(end), result.cost, turns(&route) * i64::from(fewest)));
            assert_eq!(found, best, "{from:?} to {to:?}, {options:?}");
            assert_eq!(
                scene.model.walk(&scene.rules, &route),
                Some(result.cost - turns(&route) * turn_cost)
            );
        }
        Ok(())
    });
}

#[test]
fn an_open_square_is_crossed_by_the_l_with_one_turn() -> Result<()> {
    let mut scene = Scene::of(&Map::filled(6, 6, 1), rules(GW_DIAGONALS_NONE, (10, 14)))?;
    let result = scene.walker.find_with(
        (0, 0),
        (5, 5),
        &gw_path_options { turn_cost: 5, ..path_options(0) },
    )?;
    assert_eq!((result.cost, scene.walker.cells()[5]), (105, (5, 0)));
    Ok(())
}

#[test]
fn a_run_prefers_existing_road_when_road_is_cheaper() -> Result<()> {
    for (ground, row) in [(1, 0), (3, 2)] {
        let mut map = Map::filled(12, 3, ground);
        (0..12).for_each(|x| map.set((x, 2), 1));
        let mut scene = Scene::of(&map, rules(GW_DIAGONALS_NONE, (10, 14)))?;
        scene.walker.find_with(
            (0, 0),
            (11, 0),
            &gw_path_options { turn_cost: 15, ..path_options(0) },
        )?;
        let route = scene.walker.cells();
        assert!((0..12).all(|x| route.contains(&(x, row))), "{route:?}");
    }
    Ok(())
}

#[test]
fn senseless_turn_options_are_refused() -> Result<()> {
    let mut scene = Scene::of(&Map::filled(2, 2, 1), rules(GW_DIAGONALS_NONE, (10, 14)))?;
    for (turn_cost, flags, cause) in [
        (-1, 0, "the turn cost is -1"),
        (1 << 31, 0, "the turn cost"),
        (1, GW_PATH_GREEDY, "greedy"),
    ] {
        let options = gw_path_options { turn_cost, ..path_options(flags) };
        let error = scene.walker.find_with((0, 0), (1, 1), &options).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    Ok(())
}
