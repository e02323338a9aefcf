//! Cut cells and trials of a plan, against building it in the model and flooding.

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;
use support::Xy;
use support::client::rules;
use support::map::Map;
use support::model::{Agent, Model};
use support::scene::{DIAGONALS, Edits, Scene, for_each_seed};

/// How many starts have no route.
fn stranded(model: &Model, rules: &gw_movement_rules, starts: &[Xy], goal: Xy) -> usize {
    let reached = model.flood(rules, goal);
    starts.iter().filter(|&start| !model.is_open(goal) || !reached.contains_key(start)).count()
}

fn stranded_after(
    scene: &Scene,
    (starts, goal): (&[Xy], Xy),
    cells: &[Xy],
    edges: &[(Xy, Xy)],
) -> usize {
    let mut model = scene.model.clone();
    cells.iter().for_each(|&at| model.set(at, GW_PROPERTY_BLOCKED, 1));
    model.walls.extend(edges.iter().map(|&(a, b)| ((a.min(b), a.max(b)), GW_WALL_SOLID)));
    stranded(&model, &scene.rules, starts, goal)
}

fn assert_cut_cells(scene: &Scene, starts: &[Xy], goal: Xy) -> Result<()> {
    let before = stranded(&scene.model, &scene.rules, starts, goal);
    let cuts = |&at: &Xy| stranded_after(scene, (starts, goal), &[at], &[]) > before;
    let mut expected: Vec<_> = scene.model.tiles.keys().copied().filter(cuts).collect();
    expected.sort_unstable_by_key(|&(x, y)| (y, x));
    assert_eq!(scene.walker.cut_cells(starts, goal)?, (expected, before), "{starts:?} to {goal:?}");
    Ok(())
}

fn pick_ends(scene: &Scene, rng: &mut Rng) -> (Vec<Xy>, Xy) {
    let mut starts = scene.pick_some(3, rng);
    starts.extend(scene.pick_open(rng));
    (starts, scene.pick_open(rng).filter(|_| rng.u8(0..9) > 0).unwrap_or((0, 0)))
}

#[test]
fn cut_cells_are_exact_under_random_edits() {
    for_each_seed(300, |rng| {
        let mut scene = Scene::random((9, 6), Edits::CostsAndZones, rng)?;
        for _ in 0..3 {
            let (starts, goal) = pick_ends(&scene, rng);
            assert_cut_cells(&scene, &starts, goal)?;
            scene.edit(rng)?;
        }
        Ok(())
    });
}

#[test]
fn cut_cells_are_exact_on_every_4x3_map() -> Result<()> {
    let mut map = Map::filled(4, 3, 1);
    for pattern in 0..1 << 10 {
        (0..10).for_each(|bit| map.costs[bit + 1] = (pattern >> bit & 1) as u8);
        for diagonals in DIAGONALS {
            assert_cut_cells(&Scene::of(&map, rules(diagonals, (10, 14)))?, &[(0, 0)], (3, 2))?;
        }
    }
    Ok(())
}

#[test]
fn a_trial_agrees_with_building_and_builds_nothing() {
    let mut answers = [0; 2];
    for_each_seed(400, |rng| {
        let mut scene = Scene::random((7, 5), Edits::CostsAndZones, rng)?;
        for round in 0..12 {
            let ((starts, goal), cells) = (pick_ends(&scene, rng), scene.pick_some(5, rng));
            let steps = [(1, 0), (-1, 0), (0, 1), (0, -1)];
            let edges: Vec<_> = (scene.pick_some(40, rng).into_iter())
                .map(|(x, y)| (x, y, steps[rng.usize(0..4)]))
                .map(|(x, y, step)| ((x, y), (x + step.0, y + step.1)))
                .collect();
            let expected = stranded_after(&scene, (&starts, goal), &cells, &edges)
                > stranded(&scene.model, &scene.rules, &starts, goal);
            assert_eq!(scene.walker.would_cut(&starts, goal, &cells, &edges)?, expected);
            answers[usize::from(expected)] += 1;
            scene.assert_cheapest(goal, starts)?;
            if round % 4 == 3 {
                scene.edit(rng)?;
            }
        }
        Ok(())
    });
    assert!(answers.iter().all(|&count| count > 500), "{answers:?}");
}

#[test]
fn a_trial_of_cells_far_apart_agrees_with_building() {
    let mut answers = [0; 2];
    for_each_seed(150, |rng| {
        let mut map = Map::filled(40, 12, 1);
        map.costs.iter_mut().for_each(|cost| *cost = (rng.u8(0..10) > 2).into());
        let scene = Scene::of(&map, rules(DIAGONALS[rng.usize(0..4)], (10, 14)))?;
        for _ in 0..8 {
            let ((starts, goal), cells) = (pick_ends(&scene, rng), scene.pick_some(60, rng));
            let expected = stranded_after(&scene, (&starts, goal), &cells, &[])
                > stranded(&scene.model, &scene.rules, &starts, goal);
            assert_eq!(scene.walker.would_cut(&starts, goal, &cells, &[])?, expected);
            answers[usize::from(expected)] += 1;
        }
        Ok(())
    });
    assert!(answers.iter().all(|&count| count > 200), "{answers:?}");
}

/// A scene for a large agent, with enough in the way for cuts and not so much that it cannot move.
fn scene_for_a_large_agent(rng: &mut Rng) -> Result<Scene> {
    let mut scene = Scene::of(&Map::filled(12, 9, 1), rules(DIAGONALS[rng.usize(..4)], (10, 14)))?;
    if rng.u8(0..3) == 0 {
        scene = Scene::random((12, 9), Edits::Agents, rng)?;
    }
    for (x, y) in scene.pick_some(14, rng) {
        match rng.u8(0..4) {
            0 => scene.set_walls([((x, y), (x + 1, y))], rng.u32(1..4))?,
            1 => scene.set_walls([((x, y), (x, y + 1))], rng.u32(1..4))?,
            _ => scene.set((x, y), (1, 1), GW_PROPERTY_STATE, rng.i32(0..2) * 2)?,
        }
    }
    let size = [(2, 1), (1, 2), (2, 2), (2, 2), (3, 2), (3, 3), (1, 4)][rng.usize(..7)];
    scene.use_agent(Agent { size, ..scene.model.agent.clone() }).map(|()| scene)
}

#[test]
fn a_large_agents_cut_cells_and_trials_agree_with_building() {
    let (mut routed, mut answers) = (0, [0; 2]);
    for_each_seed(300, |rng| {
        let scene = scene_for_a_large_agent(rng)?;
        let (starts, goal) = pick_ends(&scene, rng);
        assert_cut_cells(&scene, &starts, goal)?;
        let before = stranded(&scene.model, &scene.rules, &starts, goal);
        routed += usize::from(before < starts.len());
        for _ in 0..20 {
            let cells = scene.pick_some(3, rng);
            let edges: Vec<_> = (scene.pick_some(6, rng).into_iter())
                .map(|(x, y)| ((x, y), [(x - 1, y), (x, y + 1)][rng.usize(..2)]))
                .collect();
            let expected = stranded_after(&scene, (&starts, goal), &cells, &edges) > before;
            assert_eq!(scene.walker.would_cut(&starts, goal, &cells, &edges)?, expected);
            answers[usize::from(expected)] += usize::from(before < starts.len());
        }
        Ok(())
    });
    assert!(routed > 150 && answers.iter().all(|&count| count > 800), "{routed} {answers:?}");
}

#[test]
fn every_cell_of_a_long_corridor_as_wide_as_the_agent_is_a_cut() -> Result<()> {
    let mut map = Map::filled(299, 299, 1);
    for y in (2..299).step_by(3) {
        (0..297).for_each(|x| map.set((x + y / 3 % 2 * 2, y), 0));
    }
    let mut scene = Scene::of(&map, rules(GW_DIAGONALS_NONE, (10, 14)))?;
    scene.use_agent(Agent { size: (2, 2), ..Agent::default() })?;
    assert_eq!(scene.walker.cut_cells(&[(0, 0)], (0, 297))?.0.len(), 200 * 299 + 99 * 2);
    Ok(())
}

#[test]
fn a_long_corridor_needs_no_deep_stack() -> Result<()> {
    let mut map = Map::filled(601, 601, 1);
    for y in (1..601).step_by(2) {
        (0..600).for_each(|x| map.set((x + y / 2 % 2, y), 0));
    }
    let scene = Scene::of(&map, rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14)))?;
    assert_eq!(scene.walker.cut_cells(&[(0, 0)], (600, 600))?.0.len(), 301 * 601 + 300);
    Ok(())
}

#[test]
fn a_bad_edge_is_refused_even_with_no_start() -> Result<()> {
    let scene = Scene::of(&Map::filled(2, 2, 1), rules(GW_DIAGONALS_NONE, (10, 14)))?;
    for starts in [&[(0, 0)][..], &[]] {
        let error = scene.walker.would_cut(starts, (1, 1), &[], &[((0, 0), (1, 1))]).unwrap_err();
        assert!(error.to_string().contains("not side by side"), "{error}");
    }
    Ok(())
}
