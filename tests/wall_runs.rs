//! Wall runs, against a search of the model.

use std::collections::HashMap;

use anyhow::Result;
use gridwright::ffi::*;
use gridwright::{Bounds, Cell, NavGrid, Obstacle, Placement, Plane};
use gridwright::{WallKind, WallRun, WallRunOutcome, WallRunStyle};
use pathfinding::prelude::dijkstra;
use support::client::{Grid, c_cell, c_edges};
use support::drags::run_options;
use support::map::Map;
use support::model::Model;
use support::scene::{Edits, Scene, for_each_seed};
use support::{Xy, bounds, cell};

const YAWS: [(Xy, i32); 4] = [((1, 0), 0), ((0, 1), -90), ((-1, 0), 180), ((0, -1), 90)];

/// The cells half a step to the left and to the right of the middle of a piece.
fn edge((x, y): Xy, (dx, dy): Xy) -> (Xy, Xy) {
    let beside = |left: i32| ((2 * x + dx - left * dy) >> 1, (2 * y + dy + left * dx) >> 1);
    (beside(1), beside(-1))
}

fn obstacle(model: &Model, (a, b): (Xy, Xy), flags: u32) -> gw_obstacle {
    let tiles = [a, b].map(|at| model.tiles.get(&at));
    if tiles.iter().all(Option::is_none) {
        GW_OBSTACLE_OUTSIDE
    } else if flags == 0 && tiles.iter().flatten().all(|tile| tile.blocked) {
        GW_OBSTACLE_BLOCKED
    } else {
        GW_OBSTACLE_NONE
    }
}

/// The pieces and the turns of the best clear run.
fn best_run([from, to]: [Xy; 2], is_clear: &dyn Fn((Xy, Xy)) -> bool) -> Option<(usize, usize)> {
    const PIECE: usize = 10_000;
    let onward = |&(at, heading): &(Xy, Option<Xy>)| {
        let steps = YAWS.into_iter().map(|(step, _)| step);
        steps.filter(move |&step| is_clear(edge(at, step))).map(move |step| {
            let turn = usize::from(heading.is_some_and(|heading| heading != step));
            (((at.0 + step.0, at.1 + step.1), Some(step)), PIECE + turn)
        })
    };
    dijkstra(&(from, None), onward, |&(at, _)| at == to)
        .map(|(_, cost)| (cost / PIECE, cost % PIECE))
}

fn steps_of_l([from, to]: [Xy; 2], z_first: bool) -> Vec<Xy> {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let mut legs = [
        vec![(dx.signum(), 0); dx.unsigned_abs() as usize],
        vec![(0, dy.signum()); dy.unsigned_abs() as usize],
    ];
    legs.rotate_left(z_first.into());
    legs.concat()
}

/// Checks that each piece starts where the last ended and tells the truth, and gives their steps.
fn follow(model: &Model, [mut at, to]: [Xy; 2], flags: u32, pieces: &[gw_wall_piece]) -> Vec<Xy> {
    let mut steps = Vec::new();
    for piece in pieces {
        let (step, yaw) = YAWS.into_iter().find(|&(_, yaw)| yaw == piece.yaw).unwrap();
        let (a, b) = edge(at, step);
        let (existing, obstacle) = (model.wall(a, b), obstacle(model, (a, b), flags));
        let (corner, edge) = (c_cell(at), c_edges(&[(a, b)])[0]);
        assert_eq!(*piece, gw_wall_piece { corner, yaw, edge, existing, obstacle, id: 0 });
        at = (at.0 + step.0, at.1 + step.1);
        steps.push(step);
    }
    assert_eq!(at, to);
    steps
}

#[test]
fn runs_match_brute_force_under_random_edits() {
    let mut detours = 0;
    for_each_seed(400, |rng| {
        let mut scene = Scene::random((14, 11), Edits::CostsAndZones, rng)?;
        let mut room = vec![gw_wall_piece::default(); 999];
        for _ in 0..5 {
            scene.edit(rng)?;
            for style in [
                GW_RUN_STYLE_X_FIRST,
                GW_RUN_STYLE_Z_FIRST,
                GW_RUN_STYLE_AVOIDING,
                GW_RUN_STYLE_AVOIDING,
            ] {
                let (ends, flags) =
                    ([scene.pick(rng), scene.pick(rng)], u32::from(rng.u8(0..4) == 0));
                let options = run_options(style, flags);
                let (outcome, pieces) = scene.grid.wall_run(ends, &options, None, &mut room)?;
                let best =
                    best_run(ends, &|edge| obstacle(&scene.model, edge, flags) == GW_OBSTACLE_NONE);
                if style == GW_RUN_STYLE_AVOIDING && best.is_none() {
                    assert_eq!((outcome, pieces.len()), (GW_RUN_OUTCOME_NO_PATH, 0));
                    continue;
                }
                let steps = follow(&scene.model, ends, flags, pieces);
                let is_clear = pieces.iter().all(|piece| piece.obstacle == GW_OBSTACLE_NONE);
                assert_eq!(
                    outcome,
                    if is_clear { GW_RUN_OUTCOME_CLEAR } else { GW_RUN_OUTCOME_OBSTRUCTED }
                );
                if style == GW_RUN_STYLE_AVOIDING {
                    let turns = steps.windows(2).filter(|pair| pair[0] != pair[1]).count();
                    assert_eq!((outcome, Some((steps.len(), turns))), (GW_RUN_OUTCOME_CLEAR, best));
                    detours += usize::from(turns > 1);
                } else {
                    assert_eq!(steps, steps_of_l(ends, style == GW_RUN_STYLE_Z_FIRST));
                }
            }
        }
        Ok(())
    });
    assert!(detours > 200, "only {detours} runs had to avoid anything");
}

#[test]
fn a_run_is_set_wholly_or_not_at_all() {
    for_each_seed(200, |rng| {
        let mut scene = Scene::random((10, 8), Edits::CostsAndZones, rng)?;
        let corners = Map::filled(16, 14, 0).cells().map(|(x, y)| scene.place((x - 3, y - 3)));
        let edges: Vec<_> = corners.flat_map(|at| [edge(at, (1, 0)), edge(at, (0, 1))]).collect();
        let [mut room, mut other_room] = [0; 2].map(|_| vec![gw_wall_piece::default(); 999]);
        for _ in 0..8 {
            scene.edit(rng)?;
            let (ends, wall) = ([scene.pick(rng), scene.pick(rng)], rng.u32(0..4));
            let options = run_options(rng.u32(0..3), 0);
            let (mut outcome, pieces) = scene.grid.wall_run(ends, &options, None, &mut room)?;
            if (outcome, wall) == (GW_RUN_OUTCOME_OBSTRUCTED, GW_WALL_NONE) {
                outcome = GW_RUN_OUTCOME_CLEAR;
            }
            if let Some(too_few) = pieces.len().checked_sub(1) {
                assert!(
                    scene
                        .grid
                        .wall_run(ends, &options, Some(wall), &mut other_room[..too_few])
                        .is_err()
                );
            }
            assert_eq!(
                scene.grid.wall_run(ends, &options, Some(wall), &mut other_room)?,
                (outcome, pieces)
            );
            for piece in pieces.iter().filter(|_| outcome == GW_RUN_OUTCOME_CLEAR) {
                let [a, b] = [piece.edge.cell, piece.edge.neighbour].map(|at| (at.x, at.z));
                scene.model.walls.insert((a.min(b), a.max(b)), wall);
            }
            let expected: Vec<_> = edges.iter().map(|&(a, b)| scene.model.wall(a, b)).collect();
            assert_eq!(scene.grid.walls(&edges)?, expected);
            scene.assert_cheapest(ends[0], [ends[1]])?;
        }
        Ok(())
    });
}

#[test]
fn an_avoiding_run_is_the_l_when_that_is_clear() -> Result<()> {
    let grid = Grid::from_map(&Map::filled(6, 6, 1))?;
    let [mut room, mut other_room] = [[gw_wall_piece::default(); 12]; 2];
    for to in Map::filled(7, 7, 0).cells() {
        assert_eq!(
            grid.wall_run([(3, 2), to], &run_options(GW_RUN_STYLE_AVOIDING, 0), None, &mut room)?,
            grid.wall_run(
                [(3, 2), to],
                &run_options(GW_RUN_STYLE_X_FIRST, 0),
                None,
                &mut other_room
            )?
        );
    }
    Ok(())
}

#[test]
fn a_run_on_xy_turns_about_z_and_keeps_the_level_of_its_start() -> Result<()> {
    let (grid, mut pieces) = (NavGrid::new(Plane::Xy), Vec::new());
    grid.register(Bounds::new(Cell::new(0, 0, 0), Cell::new(2, 2, 1)))?;
    let run = WallRun { from: Cell::new(0, 0, 7), to: Cell::new(1, 1, 0), ..WallRun::default() };
    assert_eq!(grid.set_wall_run(&run, WallKind::Door, &mut pieces)?, WallRunOutcome::Clear);
    let laid: Vec<_> = pieces.iter().map(|piece| (piece.corner, piece.yaw)).collect();
    assert_eq!(laid, [(Cell::new(0, 0, 7), 0), (Cell::new(1, 0, 7), 90)]);
    Ok(())
}

#[test]
fn runs_avoid_at_both_ends_of_the_coordinates() -> Result<()> {
    for least in [i32::MIN, i32::MAX - 5] {
        let (grid, mut pieces) = (NavGrid::new(Plane::Xz), Vec::new());
        grid.register(bounds((least, least), (6, 6)))?;
        grid.set_blocked(bounds((least + 2, least), (2, 4)), true)?;
        let [from, to] = [1, 5].map(|x| cell((least + x, least + 1)));
        let run = WallRun { from, to, style: WallRunStyle::Avoiding, through_blocked: false };
        assert_eq!(
            (grid.check_wall_run(&run, &mut pieces)?, pieces.len()),
            (WallRunOutcome::Clear, 10)
        );
    }
    Ok(())
}

#[test]
fn runs_pass_between_placed_objects_and_never_through_one() {
    for_each_seed(200, |rng| {
        let (grid, mut pieces) = (NavGrid::new(Plane::Xz), Vec::new());
        grid.register(bounds((0, 0), (9, 9)))?;
        let mut owners = HashMap::new();
        for id in 0..20 {
            let ((x, y), size) = ((rng.i32(0..9), rng.i32(0..9)), (rng.i32(1..4), rng.i32(1..4)));
            let (footprint, anchor) = (bounds((0, 0), size).into(), cell((x, y)));
            let object = Placement { id, footprint, anchor, yaw: 0, layer: 0, blocks: rng.bool() };
            if grid.place(&[object]).is_ok() {
                owners.extend(
                    Map::filled(size.0, size.1, 0).cells().map(|at| ((x + at.0, y + at.1), id)),
                );
            }
            let gone = rng.i32(0..40);
            grid.remove_objects(&[gone])?;
            owners.retain(|_, id| *id != gone);

            let is_inside = |(x, y): Xy| (0..9).contains(&x) && (0..9).contains(&y);
            let across =
                |(a, b): (Xy, Xy)| owners.get(&a).filter(|&id| owners.get(&b) == Some(id)).copied();
            let ends = [0; 2].map(|_| (rng.i32(0..10), rng.i32(0..10)));
            let mut run = WallRun { from: cell(ends[0]), to: cell(ends[1]), ..WallRun::default() };
            grid.check_wall_run(&run, &mut pieces)?;
            for piece in &pieces {
                let [a, b] = [piece.edge.cell, piece.edge.neighbour].map(|at| (at.x, at.z));
                assert_eq!(piece.obstacle, across((a, b)).map(Obstacle::Object));
            }

            run.style = WallRunStyle::Avoiding;
            let is_placed =
                grid.set_wall_run(&run, WallKind::Solid, &mut pieces)? == WallRunOutcome::Clear;
            let turns = pieces.windows(2).filter(|pair| pair[0].yaw != pair[1].yaw).count();
            let best = best_run(ends, &|(a, b)| {
                (is_inside(a) || is_inside(b)) && across((a, b)).is_none()
            });
            assert_eq!(is_placed.then_some((pieces.len(), turns)), best);
            grid.set_wall_run(&run, WallKind::None, &mut pieces)?;
            assert!(pieces.iter().all(|piece| piece.existing == WallKind::Solid));
        }
        Ok(())
    });
}
