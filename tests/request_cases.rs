//! Mixes of options with known answers. In a picture, `o` is an occupied cell.

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;
use support::Xy;
use support::client::{c_cells, path_options, rules};
use support::field::Field;
use support::map::Map;
use support::model::Agent;
use support::oracle::Request;
use support::scene::{DIAGONALS, Scene};
use support::units::Units;

fn scene(picture: &str, diagonals: gw_diagonals) -> Result<Scene> {
    Scene::of(&Map::from_picture(&picture.replace('o', "."))?, rules(diagonals, (10, 14)))
}

fn open_scene((width, height): Xy, diagonals: gw_diagonals) -> Result<Scene> {
    Scene::of(&Map::filled(width, height, 1), rules(diagonals, (10, 14)))
}

fn request(from: Xy, to: Xy, occupied: &[Xy], flags: u32) -> Request {
    let units = Units { occupied: c_cells(occupied), ..Units::default() };
    Request { from, goals: vec![to], units, flags, ..Request::default() }
}

fn answer(request: &Request, scene: &mut Scene) -> Result<(gw_outcome, i64)> {
    request.run(scene, 0).map(|(result, _)| (result.outcome, result.cost))
}

/// The cells whose distance from `centre` along the longer axis is `radius`.
fn ring(centre: Xy, radius: i32) -> Vec<Xy> {
    let square = Map::filled(2 * radius + 1, 2 * radius + 1, 0).cells();
    let rim = square.filter(|(x, y)| x % (2 * radius) == 0 || y % (2 * radius) == 0);
    rim.map(|(x, y)| (centre.0 + x - radius, centre.1 + y - radius)).collect()
}

#[test]
fn ends_that_are_blocked_occupied_or_far_off() -> Result<()> {
    let (ends, far) = ([(0, 0), (2, 0)], i32::MAX);
    for (request, expected) in [
        (request((0, 0), (0, 0), &[], 0), (GW_OUTCOME_FOUND, 0)),
        (request((0, 0), (3, 0), &[], GW_PATH_ALLOW_PARTIAL), (GW_OUTCOME_PARTIAL, 20)),
        (request((0, 0), (far, i32::MIN), &[], GW_PATH_ALLOW_PARTIAL), (GW_OUTCOME_PARTIAL, 20)),
        (request((0, 0), (2, 0), &ends, GW_PATH_ALLOW_OCCUPIED_GOAL), (GW_OUTCOME_FOUND, 20)),
        (request((0, 0), (2, 0), &ends, 0), (GW_OUTCOME_GOAL_NOT_OPEN, 0)),
        (
            Request { within: far as u32 - 1, ..request((0, 0), (far, 0), &[], 0) },
            (GW_OUTCOME_FOUND, 10),
        ),
    ] {
        assert_eq!(
            answer(&request, &mut scene("S..#", GW_DIAGONALS_NONE)?)?,
            expected,
            "{request:?}"
        );
    }
    Ok(())
}

#[test]
fn no_step_is_pruned_for_a_bypass_that_a_unit_bars() -> Result<()> {
    for diagonals in [GW_DIAGONALS_PAST_ONE_CORNER, GW_DIAGONALS_ALWAYS] {
        let (mut scene, mut request) =
            (scene(".../o#2/...", diagonals)?, request((1, 2), (1, 0), &[(0, 1)], 0));
        assert_eq!(answer(&request, &mut scene)?, (GW_OUTCOME_FOUND, 42));
        std::mem::swap(&mut request.units.occupied, &mut request.units.controlled);
        assert_eq!(answer(&request, &mut scene)?, (GW_OUTCOME_FOUND, 42));
    }
    Ok(())
}

#[test]
fn a_goal_is_not_beside_a_cell_through_a_shut_corner() -> Result<()> {
    let request = Request { within: 1, ..request((0, 0), (1, 1), &[], 0) };
    for diagonals in DIAGONALS {
        let outcome = if diagonals == GW_DIAGONALS_ALWAYS {
            GW_OUTCOME_FOUND
        } else {
            GW_OUTCOME_UNREACHABLE
        };
        assert_eq!(answer(&request, &mut scene(".#/#.", diagonals)?)?, (outcome, 0));
    }
    Ok(())
}

#[test]
fn a_unit_that_is_sealed_in_stays_so_when_its_own_cell_is_blocked() -> Result<()> {
    let mut zoned = scene("../..", GW_DIAGONALS_ALWAYS)?;
    zoned.set((0, 0), (1, 1), GW_PROPERTY_ZONE, 2)?;
    for mut scene in [scene(".#/#.", GW_DIAGONALS_PAST_ONE_CORNER)?, zoned] {
        scene.set((0, 0), (1, 1), GW_PROPERTY_BLOCKED, 1)?;
        for flags in [0, GW_PATH_GREEDY, GW_PATH_FEWEST_TURNS] {
            let request = request((0, 0), (1, 1), &[], GW_PATH_ALLOW_ANY_START | flags);
            assert_eq!(answer(&request, &mut scene)?, (GW_OUTCOME_UNREACHABLE, 0));
        }
    }
    Ok(())
}

#[test]
fn a_large_agent_gets_to_an_occupied_goal_from_either_side() -> Result<()> {
    let mut scene = open_scene((12, 2), GW_DIAGONALS_NONE)?;
    scene.use_agent(Agent { size: (2, 2), ..Agent::default() })?;
    for from in [(0, 0), (10, 0)] {
        let request = request(from, (5, 0), &[(5, 0), (6, 1)], GW_PATH_ALLOW_OCCUPIED_GOAL);
        assert_eq!(answer(&request, &mut scene)?, (GW_OUTCOME_FOUND, 50));
    }
    Ok(())
}

#[test]
fn a_partial_route_brings_the_body_near_and_not_the_anchor() -> Result<()> {
    let mut scene = open_scene((15, 15), GW_DIAGONALS_NONE)?;
    scene.set((5, 5), (5, 5), GW_PROPERTY_BLOCKED, 1)?;
    scene.use_agent(Agent { size: (3, 3), ..Agent::default() })?;
    let request = Request { within: 1, ..request((0, 6), (7, 7), &[], GW_PATH_ALLOW_PARTIAL) };
    assert_eq!(answer(&request, &mut scene)?, (GW_OUTCOME_PARTIAL, 20));
    Ok(())
}

#[test]
fn a_route_without_its_start_is_checked_from_the_unit_or_refused() -> Result<()> {
    let mut scene = open_scene((9, 3), GW_DIAGONALS_NONE)?;
    let options = path_options(GW_PATH_OMIT_START | GW_PATH_CORNERS_ONLY);
    scene.walker.find_with((0, 0), (8, 0), &options)?;
    let route = scene.walker.cells();
    scene.set((4, 0), (1, 3), GW_PROPERTY_BLOCKED, 1)?;
    assert_eq!(scene.walker.check_path_from(Some((0, 0)), &route, &options)?.first_failure, 0);
    assert_eq!(scene.walker.check_path_from(Some((5, 0)), &route, &options)?.cost, 30);
    let refusal = scene.walker.check_path(&route, &options).unwrap_err();
    assert!(refusal.to_string().contains("pass the unit's cell"), "{refusal}");

    scene.use_agent(Agent { size: (2, 2), ..Agent::default() })?;
    let among_itself =
        request((0, 0), (2, 0), &[(0, 0), (1, 0), (0, 1), (1, 1)], GW_PATH_OMIT_START);
    among_itself.run(&mut scene, 0)?;
    let (route, options, kept) =
        (c_cells(&scene.walker.cells()), among_itself.options(0), &mut Vec::new());
    scene.walker.smooth_from(Some((0, 0)), &route, &options, kept)?;
    assert_eq!(*kept, c_cells(&[(2, 0)]));
    let refusal = scene.walker.smooth(&route, &options, kept).unwrap_err();
    assert!(refusal.to_string().contains("pass the unit's cell"), "{refusal}");
    Ok(())
}

#[test]
fn every_call_prices_turns_alike() -> Result<()> {
    let mut scene = open_scene((6, 6), GW_DIAGONALS_NONE)?;
    let options = gw_path_options { turn_cost: 5, ..path_options(0) };
    let found = scene.walker.find_with((0, 0), (5, 5), &options)?.cost;
    let (walker, route) = (&scene.walker, scene.walker.cells());
    let stored =
        [walker.check_path(&route, &options)?.cost, walker.trim_path(&route, 999, &options)?.cost];
    assert_eq!((found, stored), (105, [105; 2]));
    Ok(())
}

#[test]
fn a_field_keeps_to_its_row_where_diagonals_cost_no_more() -> Result<()> {
    let scene = Scene::of(&Map::filled(9, 9, 1), rules(GW_DIAGONALS_ALWAYS, (10, 10)))?;
    let field = Field::new()?;
    field.build(&scene.walker, &[(8, 4)], None)?;
    assert_eq!(field.follow((0, 4))?, (0..9).map(|x| (x, 4)).collect::<Vec<_>>());
    for from in Map::filled(9, 9, 0).cells() {
        let rows = from.1.min(4)..=from.1.max(4);
        assert!(
            field.follow(from)?.iter().all(|at| at.0 >= from.0 && rows.contains(&at.1)),
            "{from:?}"
        );
    }
    Ok(())
}

#[test]
fn a_unit_that_others_box_in_has_no_route_under_any_limit() -> Result<()> {
    let mut scene = open_scene((60, 60), GW_DIAGONALS_NO_CORNER_CUTTING)?;
    for radius in [1, 2, 9] {
        for max_cost in [0, 5, 10, 100, 10_000].map(Some) {
            let request =
                Request { max_cost, ..request((20, 20), (50, 50), &ring((20, 20), radius), 0) };
            assert_eq!(answer(&request, &mut scene)?, (GW_OUTCOME_UNREACHABLE, 0), "{request:?}");
        }
    }
    Ok(())
}

#[test]
fn units_on_or_around_a_goal_do_not_make_a_search_cover_the_map() -> Result<()> {
    let (mut map, rng) = (Map::filled(512, 512, 1), &mut Rng::with_seed(1));
    map.costs.fill_with(|| rng.u8(1..4));
    let goal = (261, 256);
    for map in [Map::filled(512, 512, 1), map] {
        let mut scene = Scene::of(&map, rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14)))?;
        for occupied in [vec![goal], ring(goal, 1), [ring(goal, 1), ring(goal, 3)].concat()] {
            let (result, _) =
                request((256, 256), goal, &occupied, GW_PATH_ALLOW_PARTIAL).run(&mut scene, 0)?;
            assert!(result.outcome == GW_OUTCOME_PARTIAL && result.expanded < 3000, "{result:?}");
        }
    }
    Ok(())
}

#[test]
fn a_goal_that_others_surround_has_no_route_under_any_limit() -> Result<()> {
    let (mut scene, goal) = (open_scene((64, 64), GW_DIAGONALS_NONE)?, (50, 50));
    let request = request((0, 0), goal, &ring(goal, 1), 0);
    for (max_cost, max_expanded) in [(100, 0), (1100, 0), (9000, 1), (9000, 10), (9000, 0)] {
        let options = request.options(max_expanded);
        let options = gw_path_options { flags: GW_PATH_LIMIT_COST, max_cost, ..options };
        assert_eq!(scene.walker.find_with((0, 0), goal, &options)?.outcome, GW_OUTCOME_UNREACHABLE);
    }
    Ok(())
}

#[test]
fn a_greedy_route_heeds_the_order_of_the_axes() -> Result<()> {
    let mut scene = open_scene((3, 3), GW_DIAGONALS_NONE)?;
    for (order, elbow) in [(0, (2, 0)), (GW_PATH_Z_FIRST, (0, 2))] {
        scene.walker.find_with((0, 0), (2, 2), &path_options(GW_PATH_GREEDY | order))?;
        assert_eq!(scene.walker.cells()[2], elbow);
    }
    Ok(())
}

#[test]
fn jumps_keep_working_beside_rough_ground() -> Result<()> {
    let (mut map, mut rng) = (Map::filled(400, 200, 1), Rng::with_seed(1));
    (10..190).for_each(|y| map.set((100, y), 0));
    let mut expanded = Vec::new();
    for _ in 0..2 {
        let mut scene = Scene::of(&map, rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14)))?;
        expanded.push(scene.walker.find((60, 100), (140, 100))?.expanded);
        map.cells().filter(|at| at.0 > 250).for_each(|at| map.set(at, rng.u8(1..10)));
    }
    assert!(expanded[0] < 100 && expanded[1] == expanded[0], "{expanded:?}");
    Ok(())
}
