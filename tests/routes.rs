//! Routes against the `pathfinding` crate over a separately written step rule.

use std::collections::HashMap;

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;
use support::Xy;
use support::client::{Grid, Walker, path_options, rules};
use support::map::Map;
use support::scene::{DIAGONALS, Edits, Scene, for_each_seed};

fn check_under_edits(size: Xy, edits: Edits, rng: &mut Rng) -> Result<()> {
    let mut scene = Scene::random(size, edits, rng)?;
    for _ in 0..6 {
        scene.edit(rng)?;
        let goals: Vec<_> = (0..25).map(|_| scene.pick(rng)).collect();
        let from = scene.pick(rng);
        scene.assert_cheapest(from, goals)?;
    }
    Ok(())
}

#[test]
fn routes_are_cheapest_under_random_edits() {
    for edits in [Edits::Plain, Edits::CostsAndZones] {
        for_each_seed(500, |rng| check_under_edits((rng.i32(1..28), rng.i32(1..28)), edits, rng));
    }
}

#[test]
fn routes_are_cheapest_at_widths_around_powers_of_two() {
    for width in [30, 31, 32, 33, 34, 62, 63, 64, 65, 66, 254, 255, 256, 257, 600] {
        for_each_seed(12, |rng| {
            let size = (width, 2200 / width);
            check_under_edits(if rng.bool() { size } else { (size.1, size.0) }, Edits::Plain, rng)
        });
    }
}

#[test]
fn routes_are_cheapest_on_every_4x4_map() -> Result<()> {
    let cells: Vec<_> = Map::filled(4, 4, 0).cells().collect();
    for diagonals in DIAGONALS {
        let mut scene = Scene::of(&Map::filled(4, 4, 1), rules(diagonals, (10, 14)))?;
        for number in 0..1_u32 << 16 {
            // In Gray code order, each map is one edit from the last.
            if number > 0 {
                let bit = number.trailing_zeros();
                let blocked = (number ^ number >> 1) >> bit & 1;
                scene.set(cells[bit as usize], (1, 1), GW_PROPERTY_BLOCKED, blocked as i32)?;
            }
            // Turned and mirrored, these three starts stand for all sixteen.
            for from in [(0, 0), (1, 0), (1, 1)] {
                if scene.model.is_open(from) {
                    scene.assert_cheapest(from, cells.iter().copied())?;
                }
            }
        }
    }
    Ok(())
}

fn solve(picture: &str, diagonals: gw_diagonals, flags: u32) -> Result<gw_path_result> {
    let map = Map::from_picture(picture)?;
    let tiles = || map.cells().zip(picture.chars().filter(|&tile| tile != '/'));
    let find = |letter| tiles().find(|&(_, tile)| tile == letter).expect("a start and a goal").0;
    let grid = Grid::from_map(&map)?;
    Walker::new(&grid, rules(diagonals, (10, 14)))?.find_with(
        find('S'),
        find('G'),
        &path_options(flags),
    )
}

#[test]
fn known_cases_have_their_known_costs() -> Result<()> {
    let trap = ".....G/...#.#/.#..../....../....S.";
    for (picture, diagonals, flags, cost) in [
        (trap, GW_DIAGONALS_NONE, 0, Some(50)),
        (trap, GW_DIAGONALS_NONE, GW_PATH_GREEDY, Some(70)),
        ("...#/G#../...S", GW_DIAGONALS_ALWAYS, 0, Some(34)),
        ("S#/.G", GW_DIAGONALS_NO_CORNER_CUTTING, 0, Some(20)),
        ("S#/.G", GW_DIAGONALS_PAST_ONE_CORNER, 0, Some(14)),
        ("S#/#G", GW_DIAGONALS_ALWAYS, 0, Some(14)),
        ("S#/#G", GW_DIAGONALS_PAST_ONE_CORNER, 0, None),
        (".../S9G/...", GW_DIAGONALS_NONE, 0, Some(40)),
    ] {
        let result = solve(picture, diagonals, flags)?;
        assert_eq!((result.outcome == GW_OUTCOME_FOUND).then_some(result.cost), cost, "{picture}");
    }
    Ok(())
}

fn l_route(from: Xy, to: Xy, z_first: bool) -> Vec<Xy> {
    let next = |&(x, y): &Xy| {
        let along_x = x != to.0 && (!z_first || y == to.1);
        let step = if along_x { ((to.0 - x).signum(), 0) } else { (0, (to.1 - y).signum()) };
        ((x, y) != to).then_some((x + step.0, y + step.1))
    };
    std::iter::successors(Some(from), next).collect()
}

#[test]
fn a_4_way_route_is_the_l_whenever_that_is_legal_and_cheapest() {
    let mut seen = 0;
    for_each_seed(300, |rng| {
        let mut scene = Scene::random((9, 9), Edits::CostsAndZones, rng)?;
        scene.use_rules(rules(GW_DIAGONALS_NONE, (10, 14)))?;
        for _ in 0..40 {
            let (from, to, z_first) = (scene.pick(rng), scene.pick(rng), rng.bool());
            let result = scene.walker.find_with(
                from,
                to,
                &path_options(GW_PATH_Z_FIRST * u32::from(z_first)),
            )?;
            let l = l_route(from, to, z_first);
            if result.length > 0 && scene.model.walk(&scene.rules, &l) == Some(result.cost) {
                assert_eq!(scene.walker.cells(), l);
                seen += 1;
            }
        }
        Ok(())
    });
    assert!(seen > 1000, "only {seen} routes could be an L");
}

#[test]
fn moving_the_grid_keeps_the_cost_and_by_whole_chunks_the_cells() {
    for_each_seed(40, |rng| {
        let (map, diagonals) = (support::generate::noise(64, rng), rng.u32(0..4));
        let states: Vec<_> = map.costs.iter().map(|&cost| i32::from(cost)).collect();
        let mut routes = Vec::new();
        for (x, y) in
            [(0, 0), (224, -32), (i32::MIN, i32::MAX - 63), (i32::MAX - 63, i32::MIN), (-17, 5)]
        {
            let grid = Grid::new()?;
            grid.load((x, y), (64, 64), GW_PROPERTY_STATE, &states)?;
            grid.set((x, y), GW_PROPERTY_REGISTERED, 1)?;
            grid.set((x + 63, y + 63), GW_PROPERTY_REGISTERED, 1)?;
            let mut walker = Walker::new(&grid, rules(diagonals, (10, 14)))?;
            let cost = walker.find((x, y), (x + 63, y + 63))?.cost;
            routes.push((
                cost,
                walker.cells().iter().map(|at| (at.0 - x, at.1 - y)).collect::<Vec<_>>(),
            ));
        }
        assert!(routes[..4].iter().all(|route| *route == routes[0]) && routes[4].0 == routes[0].0);
        Ok(())
    });
}

#[test]
fn a_detour_does_not_look_like_a_staircase() -> Result<()> {
    for cost in [1, 2] {
        let mut map = Map::filled(60, 60, cost);
        [(30, 0), (0, 30), (30, 30)].into_iter().for_each(|at| map.set(at, 0));
        map.set((0, 59), 1);
        let mut scene = Scene::of(&map, rules(GW_DIAGONALS_NONE, (10, 14)))?;
        scene.walker.find((0, 0), (59, 58))?;
        let turns = |[a, b, c]: &&[Xy; 3]| (b.0 - a.0, b.1 - a.1) != (c.0 - b.0, c.1 - b.1);
        assert!(scene.walker.cells().array_windows().filter(turns).count() <= 3);
    }
    Ok(())
}

/// The search of the `GridSelectionHelper` script, with its list sorted again at each step.
fn scripted_route(scene: &Scene, from: Xy, to: Xy) -> Vec<Xy> {
    let (mut open, mut parents) = (vec![from], HashMap::from([(from, None)]));
    while !open.is_empty() {
        open.sort_by_key(|at| (at.0 - to.0).abs() + (at.1 - to.1).abs());
        let at = open.remove(0);
        if at == to {
            let back: Vec<_> = std::iter::successors(Some(at), |at| parents[at]).collect();
            return back.into_iter().rev().collect();
        }
        for next in [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| (at.0 + x, at.1 + y)) {
            if scene.model.is_open(next) && !parents.contains_key(&next) {
                parents.insert(next, Some(at));
                open.push(next);
            }
        }
    }
    Vec::new()
}

#[test]
fn greedy_routes_are_the_scripts_cell_for_cell() {
    for_each_seed(200, |rng| {
        let mut scene = Scene::random((18, 14), Edits::Plain, rng)?;
        scene.use_rules(rules(GW_DIAGONALS_NONE, (10, 14)))?;
        for _ in 0..20 {
            let (from, to) = (scene.pick(rng), scene.pick(rng));
            scene.walker.find_with(
                from,
                to,
                &path_options(GW_PATH_GREEDY | GW_PATH_ALLOW_ANY_START),
            )?;
            let expected =
                if scene.model.is_open(to) { scripted_route(&scene, from, to) } else { Vec::new() };
            assert_eq!(scene.walker.cells(), expected);
        }
        Ok(())
    });
}

#[test]
fn any_start_steps_off_a_closed_cell_by_the_cheapest_way() {
    for_each_seed(200, |rng| {
        let mut scene = Scene::random((10, 10), Edits::Plain, rng)?;
        scene.use_rules(rules(
            [GW_DIAGONALS_NONE, GW_DIAGONALS_ALWAYS][rng.usize(0..2)],
            (10, 14),
        ))?;
        let (from, to) = (scene.pick(rng), scene.pick(rng));
        let result = scene.walker.find_with(from, to, &path_options(GW_PATH_ALLOW_ANY_START))?;
        let goal_is_open = scene.model.is_open(to);
        scene.model.set(from, GW_PROPERTY_STATE, GW_STATE_OPEN);
        let expected = scene.model.cheapest(&scene.rules, from, to).filter(|_| goal_is_open);
        assert_eq!((result.outcome == GW_OUTCOME_FOUND).then_some(result.cost), expected);
        scene.assert_walkable(&result, from, expected.map(|_| to));
        Ok(())
    });
}

#[test]
fn the_dearest_costs_do_not_wrap() -> Result<()> {
    let grid = Grid::new()?;
    grid.set_box((0, 0), (32_768, 2), GW_PROPERTY_REGISTERED, 1)?;
    grid.set_box((1, 0), (32_768, 2), GW_PROPERTY_COST, 65_535)?;
    let mut walker = Walker::new(&grid, rules(GW_DIAGONALS_NONE, (65_535, 65_535)))?;
    assert_eq!(walker.find((0, 0), (32_767, 0))?.cost, 32_767 * 65_535 * 65_535);
    Ok(())
}

#[test]
fn a_limit_never_lets_a_dearer_first_step_pass_as_found() {
    for_each_seed(600, |rng| {
        let mut scene = Scene::random((6, 6), Edits::Plain, rng)?;
        let (from, to, options) =
            (scene.pick(rng), scene.pick(rng), path_options(GW_PATH_ALLOW_ANY_START));
        let cheapest = scene.walker.find_with(from, to, &options)?.cost;
        for max_expanded in 1..8 {
            let result =
                scene.walker.find_with(from, to, &gw_path_options { max_expanded, ..options })?;
            assert!(result.outcome != GW_OUTCOME_FOUND || result.cost == cheapest);
        }
        Ok(())
    });
}
