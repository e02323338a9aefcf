//! Costs and next cells.

use anyhow::Result;
use gridwright::ffi::*;
use pathfinding::prelude::dijkstra;
use support::Xy;
use support::client::rules;
use support::field::Field;
use support::map::Map;
use support::scene::{DIAGONALS, Scene, for_each_seed};

use crate::{cells_of, open_scene, random_scene, scene_of};

/// Searches forward from the cell, as the library does not.
fn cheapest(scene: &Scene, from: Xy, goals: &[Xy]) -> Option<i64> {
    let steps = |&at: &Xy| scene.model.steps(&scene.rules, at);
    let found =
        scene.model.is_open(from).then(|| dijkstra(&from, steps, |at| goals.contains(at)))?;
    found.map(|(_, cost)| cost)
}

fn turns(cells: &[Xy]) -> usize {
    cells
        .array_windows()
        .filter(|[a, b, c]| (b.0 - a.0, b.1 - a.1) != (c.0 - b.0, c.1 - b.1))
        .count()
}

#[test]
fn every_cell_has_its_cheapest_cost_and_a_next_cell_that_achieves_it() -> Result<()> {
    let reused = Field::new()?;
    for_each_seed(1000, |rng| {
        let (mut scene, fresh) = (random_scene(16, rng)?, Field::new()?);
        let (goals, cells) = (scene.pick_some(5, rng), cells_of(&scene));
        let full: Vec<_> = cells.iter().map(|&at| cheapest(&scene, at, &goals)).collect();
        let limit = full[rng.usize(..full.len())].filter(|_| rng.bool());
        let limit = limit.map(|limit| (limit - rng.i64(0..2)).max(0));
        let within = |&cost: &i64| limit.is_none_or(|limit| cost <= limit);
        let expected: Vec<_> = full.iter().map(|cost| cost.filter(within).unwrap_or(-1)).collect();
        for field in [&reused, &fresh] {
            let open = goals.iter().filter(|&&goal| scene.model.is_open(goal)).count();
            assert_eq!(field.build(&scene.walker, &goals, limit)?, open as u64);
            assert_eq!(field.costs(&cells)?, expected, "{:?}", scene.rules);
        }
        let next = reused.next_cells(&cells)?;
        assert_eq!(next, fresh.next_cells(&cells)?);
        for (((&at, &next), &cost), rest) in
            cells.iter().zip(&next).zip(&expected).zip(reused.costs(&next)?)
        {
            if cost > 0 {
                assert_eq!(scene.model.step(&scene.rules, at, next), Some(cost - rest));
            } else {
                assert_eq!(next, at);
            }
        }
        if let (&[goal], Some(from), None) = (&goals[..], scene.pick_open(rng), limit) {
            assert_eq!(scene.walker.find(from, goal)?.cost, reused.costs(&[from])?[0].max(0));
        }
        Ok(())
    });
    Ok(())
}

#[test]
fn goals_at_both_ends_of_a_row() -> Result<()> {
    let (scene, field) = (scene_of(".......", GW_DIAGONALS_NONE)?, Field::new()?);
    field.build(&scene.walker, &[(0, 0), (6, 0)], None)?;
    assert_eq!(field.costs(&cells_of(&scene)[..7])?, [0, 10, 20, 30, 20, 10, 0]);
    Ok(())
}

#[test]
fn the_dearest_steps_neither_wrap_nor_stall() -> Result<()> {
    let rules = rules(GW_DIAGONALS_NONE, (65_535, 65_535));
    let (scene, field) = (Scene::of(&Map::filled(30_000, 1, 1), rules)?, Field::new()?);
    scene.grid.set_box((1, 0), (29_999, 1), GW_PROPERTY_COST, 65_535)?;
    field.build(&scene.walker, &[(29_999, 0)], None)?;
    assert_eq!(field.costs(&[(0, 0)])?, [29_999 * 65_535 * 65_535]);
    Ok(())
}

#[test]
fn no_build_shows_through_a_later_one() -> Result<()> {
    // These weights use up 32 bits of levels several times over.
    let rules = rules(GW_DIAGONALS_NONE, (65_535, 65_535));
    let (scene, field) = (Scene::of(&Map::filled(3000, 1, 1), rules)?, Field::new()?);
    let cells = &cells_of(&scene)[..3000];
    for goal in 0..200 {
        let reach = if goal % 3 == 0 { 5 } else { 2500 };
        field.build(&scene.walker, &[(goal, 0)], Some(reach * 65_535))?;
        let gaps = cells.iter().map(|at| i64::from(at.0.abs_diff(goal)));
        let expected = gaps.map(|gap| if gap <= reach { gap * 65_535 } else { -1 });
        assert!(expected.eq(field.costs(cells)?), "goal {goal}");
    }
    Ok(())
}

#[test]
fn open_ground_is_crossed_with_one_turn_and_no_axis_is_favoured() -> Result<()> {
    for diagonals in DIAGONALS {
        let (scene, field) = (open_scene(21, diagonals)?, Field::new()?);
        field.build(&scene.walker, &[(10, 10)], None)?;
        let mut arrivals = [0; 2];
        for from in Map::filled(21, 21, 1).cells().filter(|&at| at != (10, 10)) {
            let cells = field.follow(from)?;
            assert!(turns(&cells) <= 1, "{cells:?}");
            let (x, z) = cells[cells.len() - 2];
            arrivals = [arrivals[0] + i32::from(x == 10), arrivals[1] + i32::from(z == 10)];
        }
        assert_eq!(arrivals[0], arrivals[1]);
    }
    Ok(())
}
