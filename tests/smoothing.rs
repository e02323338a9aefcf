//! Smoothing, against a square that is slid along each shortcut in small steps.

use std::collections::BTreeSet;

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;
use support::Xy;
use support::client::{c_cells, path_options, rules};
use support::map::Map;
use support::model::open_distance;
use support::scene::{Edits, Scene, for_each_seed};

fn smooth(scene: &Scene, route: &[Xy], occupied: &[Xy], flags: u32) -> Result<Vec<Xy>> {
    let (occupied, mut waypoints) = (c_cells(occupied), Vec::new());
    let options = gw_path_options {
        occupied: occupied.as_ptr(),
        occupied_count: occupied.len(),
        ..path_options(flags)
    };
    scene.walker.smooth(&c_cells(route), &options, &mut waypoints)?;
    Ok(waypoints.iter().map(|cell| (cell.x, cell.z)).collect())
}

/// Whether the manual allows a line between the ends of `stretch`.
fn is_allowed(scene: &Scene, stretch: &[Xy], occupied: &[Xy]) -> bool {
    let (from, to) = (stretch[0], stretch[stretch.len() - 1]);
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    // What the square overlaps changes only at even ticks.
    let ticks = 2 * x.abs().max(1) * y.abs().max(1);
    let mut swept = BTreeSet::new();
    for tick in 0..=ticks {
        let lines = |start: i32, span: i32| {
            let at = start * ticks + span * tick;
            [at.div_euclid(ticks), (at + ticks - 1).div_euclid(ticks)]
        };
        let ([left, right], [low, high]) = (lines(from.0, x), lines(from.1, y));
        let ring = [(left, low), (right, low), (right, high), (left, high), (left, low)];
        let is_joined =
            |&[a, b]: &[Xy; 2]| a == b || scene.model.step(&scene.rules, a, b).is_some();
        if !ring.array_windows().all(is_joined) {
            return false;
        }
        swept.extend(ring.into_iter().filter(|&cell| cell != from));
    }
    let dearest = swept.iter().filter_map(|&cell| scene.model.price_at(cell)).max();
    let price = open_distance(&scene.rules, from, to) * dearest.unwrap_or(0);
    let steps: BTreeSet<_> = stretch.array_windows().map(|[a, b]| (b.0 - a.0, b.1 - a.1)).collect();
    !swept.iter().flat_map(|&at| scene.model.agent.covers(at)).any(|cell| occupied.contains(&cell))
        && (steps.len() == 1 || Some(price) <= scene.model.walk(&scene.rules, stretch))
}

/// A walk that need not be cheapest, and enters no cell twice.
fn wander(scene: &Scene, from: Xy, rng: &mut Rng) -> Vec<Xy> {
    let mut route = vec![from];
    loop {
        let mut steps = scene.model.steps(&scene.rules, route[route.len() - 1]);
        steps.retain(|(to, _)| !route.contains(to));
        let Some((to, _)) = rng.choice(steps) else { return route };
        route.push(to);
    }
}

fn assert_smooths(scene: &mut Scene, rng: &mut Rng) -> Result<()> {
    let (Some(from), Some(to)) = (scene.pick_open(rng), scene.pick_open(rng)) else {
        return Ok(());
    };
    scene.walker.find(from, to)?;
    let route = if rng.bool() { scene.walker.cells() } else { wander(scene, from, rng) };
    let mut occupied = scene.pick_some(6, rng);
    occupied.retain(|cell| {
        !route.iter().any(|&at| scene.model.agent.covers(at).any(|own| own == *cell))
    });

    let waypoints = smooth(scene, &route, &occupied, 0)?;
    assert_eq!((waypoints.first(), waypoints.last()), (route.first(), route.last()));
    let place = |cell: &Xy| route.iter().position(|other| other == cell).unwrap();
    for &[start, end] in Vec::from_iter(waypoints.iter().map(place)).array_windows() {
        let allows = |end: usize| is_allowed(scene, &route[start..=end], &occupied);
        assert!(end == start + 1 || allows(end), "{route:?} gave {waypoints:?}");
        assert!(
            end + 1 == route.len() || !allows(end + 1),
            "{waypoints:?} stops short in {route:?}"
        );
    }
    Ok(())
}

#[test]
fn each_shortcut_is_allowed_and_cannot_go_a_cell_further() {
    for_each_seed(600, |rng| {
        let edits = [Edits::Plain, Edits::CostsAndZones, Edits::Agents][rng.usize(..3)];
        let mut scene = Scene::random((rng.i32(2..24), rng.i32(2..24)), edits, rng)?;
        (0..20).try_for_each(|_| {
            scene.edit(rng)?;
            assert_smooths(&mut scene, rng)
        })
    });
}

fn drawn(picture: &str, diagonals: gw_diagonals) -> Result<Scene> {
    Scene::of(&Map::from_picture(picture)?, rules(diagonals, (10, 14)))
}

#[test]
fn open_ground_needs_only_the_ends() -> Result<()> {
    let mut scene = Scene::of(&Map::filled(3000, 40, 3), rules(GW_DIAGONALS_NONE, (10, 14)))?;
    scene.walker.find((2999, 0), (0, 39))?;
    let ends = [(2999, 0), (0, 39)];
    assert_eq!(smooth(&scene, &scene.walker.cells(), &[], 0)?, ends);
    assert_eq!(smooth(&scene, &[ends[0], (0, 0), (0, 0), ends[1]], &[], 0)?, ends);
    assert_eq!(smooth(&scene, &ends[..1], &[], 0)?, ends[..1]);
    assert_eq!(smooth(&scene, &[], &[], 0)?, []);
    Ok(())
}

#[test]
fn a_step_that_cuts_a_corner_is_kept() -> Result<()> {
    let route = [(0, 0), (1, 1), (2, 2)];
    assert_eq!(smooth(&drawn(".#./#../...", GW_DIAGONALS_ALWAYS)?, &route, &[], 0)?, route);
    Ok(())
}

#[test]
fn occupied_ends_follow_the_options() -> Result<()> {
    let (scene, route) = (drawn("../..", GW_DIAGONALS_NONE)?, [(0, 0), (1, 0), (1, 1)]);
    let ends = [route[0], route[2]];
    assert_eq!(smooth(&scene, &route, &ends, GW_PATH_ALLOW_OCCUPIED_GOAL)?, ends);
    assert!(smooth(&scene, &route, &ends, 0).is_err());
    assert!(smooth(&scene, &route, &ends[..1], GW_PATH_OMIT_START).is_err());
    Ok(())
}

#[test]
fn a_shortcut_passes_allies_and_enters_control_only_at_its_end() -> Result<()> {
    let scene = drawn(".../...", GW_DIAGONALS_NONE)?;
    let (route, units) = (c_cells(&[(0, 0), (2, 0), (2, 1)]), c_cells(&[(2, 1), (1, 1)]));
    for (ally_count, controlled_count, expected) in [(1, 0, 2), (0, 1, 2), (0, 2, 3)] {
        let (allies, controlled) = (units[1..].as_ptr(), units.as_ptr());
        let options =
            gw_path_options { allies, ally_count, controlled, controlled_count, ..path_options(0) };
        let mut waypoints = Vec::new();
        scene.walker.smooth(&route, &options, &mut waypoints)?;
        assert_eq!(waypoints.len(), expected);
    }
    Ok(())
}

#[test]
fn a_route_from_a_closed_start_can_be_checked_trimmed_and_smoothed() {
    let mut found = 0;
    for_each_seed(1500, |rng| {
        let edits = [Edits::CostsAndZones, Edits::Agents][rng.usize(..2)];
        let mut scene = Scene::random((rng.i32(2..12), rng.i32(2..12)), edits, rng)?;
        let (from, to) = (scene.pick(rng), scene.pick(rng));
        let form = [0, GW_PATH_CORNERS_ONLY, GW_PATH_GREEDY][rng.usize(..3)];
        let options = path_options(GW_PATH_ALLOW_ANY_START | form);
        let gw_path_result { outcome, cost, .. } = scene.walker.find_with(from, to, &options)?;
        if outcome != GW_OUTCOME_FOUND || scene.model.is_open(from) {
            return Ok(());
        }
        let (route, walker) = (scene.walker.cells(), &scene.walker);
        assert_eq!(walker.check_path(&route, &options)?, gw_path_check { first_failure: -1, cost });
        assert_eq!(walker.check_path(&route, &path_options(0))?.first_failure, 0);
        for (budget, length) in [(0, 1), (cost, route.len())] {
            let trim = walker.trim_path(&route, budget, &options)?;
            assert_eq!((trim.cost, trim.length as usize), (budget, length));
            let waypoints = smooth(&scene, &route[..length], &[], options.flags)?;
            assert_eq!((waypoints[0], waypoints.last()), (from, route.get(length - 1)));
        }
        found += 1;
        Ok(())
    });
    assert!(found > 100, "{found}");
}

#[test]
fn only_the_first_step_leaves_a_closed_cell_and_no_shortcut_does() -> Result<()> {
    let (scene, flags) = (drawn("#../##.", GW_DIAGONALS_NONE)?, GW_PATH_ALLOW_ANY_START);
    let route = [(0, 0), (1, 0), (2, 0), (2, 1)];
    assert_eq!(smooth(&scene, &route, &[], flags)?, [route[0], route[2], route[3]]);
    assert!(smooth(&scene, &route, &[], flags | GW_PATH_OMIT_START).is_err());
    for route in [[(-1, 0), (2, 0)], [(0, 0), (0, 1)], [(0, 1), (1, 0)], [(i32::MIN, 0), (1, 0)]] {
        assert!(smooth(&scene, &route, &[], flags).is_err(), "{route:?}");
    }
    Ok(())
}

#[test]
fn an_unwalkable_route_is_refused() -> Result<()> {
    let scene = drawn("..#/...", GW_DIAGONALS_NONE)?;
    for last in [(2, 0), (2, 1), (i32::MIN, i32::MAX)] {
        let message = smooth(&scene, &[(0, 0), (1, 0), last], &[], 0).unwrap_err().to_string();
        assert!(message.contains("cannot be walked to its cell 2"), "{message}");
    }
    Ok(())
}
