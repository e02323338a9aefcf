//! Sweeps at the edges of their lanes: the dearest costs, winding tiles, and each processor.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::process::Command;

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;
use gridwright::force_widenings;
use support::Xy;
use support::client::{path_options, rules};
use support::field::Field;
use support::generate;
use support::map::Map;
use support::scene::{DIAGONALS, Scene, for_each_seed};

const EIGHT_WAY: gw_diagonals = GW_DIAGONALS_NO_CORNER_CUTTING;

/// With the cost of each open cell put through `cost`.
fn scene(map: &Map, rules: gw_movement_rules, mut cost: impl FnMut(i32) -> i32) -> Result<Scene> {
    let mut scene = Scene::of(map, rules)?;
    for at in map.cells().filter(|&at| map.cost(at) > 0) {
        scene.set(at, (1, 1), GW_PROPERTY_COST, cost(map.cost(at).into()))?;
    }
    Ok(scene)
}

/// One corridor that winds from the corner to the middle of a tile.
fn spiral() -> Map {
    let (mut map, mut at, mut way) = (Map::filled(16, 16, 0), (0, 0), (1, 0));
    map.set(at, 1);
    for length in [15, 15, 15, 13, 13, 11, 11, 9, 9, 7, 7, 5, 5, 3, 3, 1] {
        for _ in 0..length {
            at = (at.0 + way.0, at.1 + way.1);
            map.set(at, 1);
        }
        way = (-way.1, way.0);
    }
    map
}

#[test]
fn spirals_are_exact_on_both_sides_of_each_lanes_limit() {
    for_each_seed(240, |rng| {
        let mut map = Map::filled(48, 32, 1);
        for corner in [(0, 0), (16, 16), (rng.i32(16..33), rng.i32(0..2))] {
            map.paste(corner, &spiral());
        }
        let weights = [(1, 1), (10, 14), (408, 577), (40_001, 65_535)][rng.usize(0..4)];
        let seams = [1, 45, 90, 254, 255, 256, 409, 1170, 8191, 8192, 32_768, 65_535];
        let (dearest, spread) = (seams[rng.usize(..seams.len())], [1, 2, 65_535][rng.usize(0..3)]);
        let rules = rules(DIAGONALS[rng.usize(0..4)], weights);
        let mut scene = scene(&map, rules, |_| dearest - rng.i32(0..spread.min(dearest)))?;
        for _ in 0..2 {
            let goals = scene.pick_some(8, rng);
            scene.assert_cheapest((8, 8), goals.into_iter().chain([(24, 24), (0, 0)]))?;
            scene.assert_field(&Field::new()?, rng)?;
            scene.walker.prepare(0)?;
        }
        Ok(())
    });
}

#[test]
fn landmarks_are_exact_where_all_costs_share_a_factor() {
    for_each_seed(60, |rng| {
        let map = generate::WEIGHTED[rng.usize(0..3)].1(64, rng);
        let factor = [2, 3, 10, 28, 29, 7001][rng.usize(0..6)];
        let mut scene = scene(&map, rules(DIAGONALS[rng.usize(0..4)], (10, 14)), |it| it * factor)?;
        scene.walker.prepare(0)?;
        let goals: Vec<_> = (0..40).map(|_| scene.pick(rng)).collect();
        scene.assert_cheapest(scene.pick(rng), goals)
    });
}

/// Routes over weighted maps, with and without turns. `factor` multiplies every price.
fn routes(factor: i32) -> Result<Vec<Vec<Xy>>> {
    let (rng, mut routes) = (&mut Rng::with_seed(1), Vec::new());
    for (diagonals, weights) in
        [(GW_DIAGONALS_NONE, (10, 14)), (EIGHT_WAY, (10, 14)), (EIGHT_WAY, (408, 577))]
    {
        let map = generate::speckles(70, rng);
        let mut scene = scene(&map, rules(diagonals, weights), |cost| cost * factor)?;
        for turn_cost in [0, 10 * factor].repeat(20) {
            let options = gw_path_options { turn_cost: turn_cost as _, ..path_options(0) };
            scene.walker.find_with(scene.pick(rng), scene.pick(rng), &options)?;
            routes.push(scene.walker.cells());
        }
    }
    Ok(routes)
}

#[test]
fn wider_lanes_give_the_same_cells() -> Result<()> {
    for factor in [1, 20] {
        let in_lanes = |widenings| {
            force_widenings(widenings);
            routes(factor)
        };
        let [wide, middle, narrow] = [in_lanes(2)?, in_lanes(1)?, in_lanes(0)?];
        assert!(narrow.iter().map(Vec::len).sum::<usize>() > 2000);
        assert!(narrow == middle && narrow == wide, "with costs times {factor}");
    }
    Ok(())
}

#[test]
fn a_processor_without_avx2_gives_the_same_cells() -> Result<()> {
    const SWITCH: &str = "GRIDWRIGHT_NO_AVX2";
    let mut hasher = DefaultHasher::new();
    [routes(1)?, routes(7000)?].hash(&mut hasher);
    let digest = format!("routes {:x}", hasher.finish());
    println!("{digest}");
    // The level is read once, so the other one needs a process of its own.
    if std::env::var_os(SWITCH).is_none() {
        let mut again = Command::new(std::env::current_exe()?);
        let other =
            again.args(["--nocapture", "without_avx2", "spirals"]).env(SWITCH, "1").output()?;
        let log = String::from_utf8(other.stdout)?;
        assert!(other.status.success() && log.contains(&digest), "{log}");
    }
    Ok(())
}

#[test]
fn a_small_limit_gives_a_useful_partial_route() -> Result<()> {
    let map = generate::speckles(200, &mut Rng::with_seed(1));
    let (mut scene, mut before) = (Scene::of(&map, rules(EIGHT_WAY, (10, 14)))?, 0);
    for max_expanded in [1, 10, 200] {
        let options = gw_path_options { max_expanded, ..path_options(GW_PATH_ALLOW_PARTIAL) };
        let found = scene.walker.find_with((15, 15), (199, 199), &options)?;
        assert!(found.outcome == GW_OUTCOME_PARTIAL && found.expanded <= max_expanded.into());
        let end = scene.walker.cells()[found.length as usize - 1];
        scene.assert_walkable(&found, (15, 15), Some(end));
        assert!(end.0 + end.1 > before.max(30), "{end:?} with a limit of {max_expanded}");
        before = end.0 + end.1;
    }
    Ok(())
}

#[test]
fn a_cheap_cell_far_away_adds_no_work() -> Result<()> {
    let (mut map, rng) = (Map::filled(250, 250, 3), &mut Rng::with_seed(1));
    map.costs.iter_mut().for_each(|cost| *cost *= u8::from(rng.u8(0..50) > 0));
    let (from, to) = ((60, 100), (190, 150));
    [from, to, (0, 249), (1, 249)].into_iter().for_each(|at| map.set(at, 3));
    let mut scene = Scene::of(&map, rules(EIGHT_WAY, (10, 14)))?;
    let before = scene.walker.find(from, to)?;
    scene.set((0, 249), (1, 1), GW_PROPERTY_COST, 1)?;
    assert_eq!(scene.walker.find(from, to)?, before);
    Ok(())
}

#[test]
fn landmarks_guide_many_goals_and_ends_near_a_goal() -> Result<()> {
    let map = generate::speckles(256, &mut Rng::with_seed(1));
    let mut scene = Scene::of(&map, rules(EIGHT_WAY, (10, 14)))?;
    let cluster: Vec<_> = (0..30).map(|n| (220 + n % 6 * 3, 220 + n / 6 * 3)).collect();
    let mut answers = Vec::new();
    for _ in 0..2 {
        for (goals, within) in [(&cluster[..], 0), (&cluster[..1], 6)] {
            let options = gw_path_options { within, ..path_options(0) };
            answers.push(scene.walker.find_nearest((20, 30), goals, &options)?.0);
        }
        scene.walker.prepare(0)?;
    }
    for (before, after) in answers.iter().zip(&answers[2..]) {
        assert!(before.cost == after.cost && 2 * after.expanded < before.expanded, "{answers:?}");
    }
    Ok(())
}

#[test]
fn preparing_redoes_only_what_edits_have_spoilt() -> Result<()> {
    let (side, rng) = (160, &mut Rng::with_seed(1));
    let mut scene = Scene::of(&generate::speckles(side, rng), rules(EIGHT_WAY, (10, 14)))?;
    let ticks = |scene: &Scene| -> Result<u32> {
        let mut ticks = 1;
        while scene.walker.prepare(10_000)? != GW_READINESS_PREPARED {
            ticks += 1;
        }
        Ok(ticks)
    };
    let from_nothing = ticks(&scene)?;
    for (property, value) in [(GW_PROPERTY_BLOCKED, 1), (GW_PROPERTY_COST, 1)] {
        scene.set(scene.pick(rng), (2, 1), property, value)?;
        assert!(10 * ticks(&scene)? < from_nothing, "{from_nothing}");
    }
    // A wall across most of the map leaves the old distances true as bounds, but of little use.
    scene.set((0, 80), (150, 1), GW_PROPERTY_BLOCKED, 1)?;
    let slack = scene.expanded(2)?;
    ticks(&scene)?;
    assert!(4 * scene.expanded(2)? < 3 * slack);
    Ok(())
}
