//! Routes in a town whose houses have their walls on edges.

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridwright::ffi::*;
use pathfinding::prelude::astar;
use support::Xy;
use support::client::rules;
use support::generate;
use support::map::{Map, Query};
use support::model::open_distance;
use support::scene::Scene;

use crate::Arguments;
use crate::rooms_and_cuts::houses;
use crate::timing::{each, heading, once, row};

const SIDE: i32 = 512;
const STEPS: [Xy; 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

pub fn run(arguments: &Arguments) -> Result<()> {
    let columns =
        ["Moves", "Baseline, µs", "Unprepared, µs", "× baseline", "Prepared, µs", "× baseline"];
    heading("Routes in a 512×512 town of 1,024 houses with walls on edges", &columns);
    for (name, diagonals) in
        [("4-way", GW_DIAGONALS_NONE), ("8-way", GW_DIAGONALS_NO_CORNER_CUTTING)]
    {
        let (rng, map) = (&mut Rng::with_seed(arguments.seed), Map::filled(SIDE, SIDE, 1));
        let mut scene = Scene::of(&map, rules(diagonals, (10, 14)))?;
        let walls = houses(SIDE, rng);
        scene.set_walls(walls.iter().copied(), GW_WALL_SOLID)?;
        scene.set_walls(walls.into_iter().filter(|_| rng.u8(0..20) == 0), GW_WALL_DOOR)?;
        let has_route =
            |query: &Query| scene.walker.is_reachable(query.from, query.to).is_ok_and(|has| has);
        let queries = generate::queries(&map, arguments.queries, rng, has_route);

        let legal = |at: Xy| {
            STEPS.map(|(x, y)| scene.model.step(&scene.rules, at, (at.0 + x, at.1 + y)).is_some())
        };
        let legal: Vec<_> = map.cells().map(legal).collect();
        let (slow, answers) = once(|| {
            Ok(queries
                .iter()
                .map(|query| (query, baseline(&legal, &scene.rules, query)))
                .collect::<Vec<_>>())
        })?;
        let slow = slow / answers.len() as f64;
        let time = |scene: &mut Scene| {
            each(&answers, |(query, cost)| {
                ensure!(
                    Some(scene.walker.find(query.from, query.to)?.cost) == *cost,
                    "wrong cost for {query:?}"
                );
                Ok(())
            })
        };
        let unprepared = time(&mut scene)?;
        scene.walker.prepare(0)?;
        let prepared = time(&mut scene)?;
        row(name, &[slow, unprepared, slow / unprepared, prepared, slow / prepared]);
    }
    Ok(())
}

/// The usual baseline, given each cell's legal steps for free.
fn baseline(legal: &[[bool; 8]], rules: &gw_movement_rules, query: &Query) -> Option<i64> {
    let node = |(x, y): Xy| y * SIDE + x;
    let successors = |&at: &i32| {
        let steps = STEPS.into_iter().zip(legal[at as usize]).filter(|&(_, is_legal)| is_legal);
        steps.map(move |(step, _)| {
            (at + node(step), if step.0 == 0 || step.1 == 0 { 10_u32 } else { 14 })
        })
    };
    let estimate = |&at: &i32| open_distance(rules, (at % SIDE, at / SIDE), query.to) as u32;
    astar(&node(query.from), successors, estimate, |&at| at == node(query.to))
        .map(|(_, cost)| cost.into())
}
