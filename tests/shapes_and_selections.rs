//! Piece shapes, drags and flood fills, against brute force.

use anyhow::Result;
use gridwright::ffi::*;
use pathfinding::prelude::dijkstra_all;
use support::Xy;
use support::drags::{select, shapes_among};
use support::map::Map;
use support::model::Model;
use support::scene::{Edits, Scene, for_each_seed};

/// In the order of the `GW_CONNECTS_` bits.
const SIDES: [Xy; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn around((x, y): Xy) -> [Xy; 4] {
    SIDES.map(|(dx, dy)| (x + dx, y + dy))
}

fn flat(cells: &[gw_cell]) -> Vec<Xy> {
    cells.iter().map(|cell| (cell.x, cell.z)).collect()
}

/// Turns the documented prefab as Unity would, and checks that it points where it should.
fn assert_shape(shape: gw_piece_shape, connected: [bool; 4]) {
    assert_eq!([1, 2, 4, 8].map(|bit| shape.connections & bit != 0), connected);
    let arms: [&[usize]; 6] = [&[], &[0], &[0, 2], &[0, 1], &[0, 1, 2], &[0, 1, 2, 3]];
    let (sin, cos) = f64::from(shape.yaw).to_radians().sin_cos();
    let (sin, cos) = (sin.round() as i32, cos.round() as i32);
    let arms = arms[shape.kind as usize].iter().map(|&arm| SIDES[arm]);
    let turned: Vec<_> = arms.map(|(x, z)| (x * cos + z * sin, z * cos - x * sin)).collect();
    assert_eq!(SIDES.map(|side| turned.contains(&side)), connected, "{shape:?}");
}

fn is_joined(model: &Model, joining: gw_joining, a: Xy, b: Xy) -> bool {
    let has = |flag| joining & flag != 0;
    let wall = model.wall(a, b);
    model.tiles.get(&a).zip(model.tiles.get(&b)).is_some_and(|(a, b)| {
        (a.blocked == b.blocked || has(GW_JOINING_ANY_STATE))
            && (a.cost == b.cost || !has(GW_JOINING_SAME_COST))
            && (a.zone == b.zone || !has(GW_JOINING_SAME_ZONE))
            && (wall == GW_WALL_NONE
                || has(GW_JOINING_ACROSS_WALLS)
                || wall == GW_WALL_DOOR && has(GW_JOINING_ACROSS_DOORS))
    })
}

#[test]
fn every_pattern_of_neighbours_turns_its_prefab_onto_them() -> Result<()> {
    for pattern in 0..16 {
        let connected = [1, 2, 4, 8].map(|bit| pattern & bit != 0);
        let mut road = vec![(5, -5), (6, -4), (i32::MAX, i32::MIN)];
        road.extend(
            around(road[0]).into_iter().zip(connected).filter_map(|(at, is)| is.then_some(at)),
        );
        assert_shape(shapes_among(&road)?[0], connected);
    }
    Ok(())
}

#[test]
fn shapes_match_brute_force_under_random_edits() {
    let places: Vec<_> = Map::filled(16, 13, 0).cells().map(|(x, y)| (x - 2, y - 2)).collect();
    for_each_seed(100, |rng| {
        let mut scene = Scene::random((12, 9), Edits::CostsAndZones, rng)?;
        for _ in 0..5 {
            scene.edit(rng)?;
            let (model, joining) = (&scene.model, rng.u32(0..32));
            for (&(x, y), shape) in places.iter().zip(scene.grid.wall_shapes(&places)?) {
                let [ne, nw, sw, se] = [(x, y), (x - 1, y), (x - 1, y - 1), (x, y - 1)];
                let edges = [(se, ne), (ne, nw), (nw, sw), (sw, se)];
                assert_shape(shape, edges.map(|(a, b)| model.wall(a, b) != GW_WALL_NONE));
            }
            for (&at, shape) in places.iter().zip(scene.grid.cell_shapes(&places, joining)?) {
                assert_shape(shape, around(at).map(|next| is_joined(model, joining, at, next)));
            }
        }
        Ok(())
    });
}

#[test]
fn flood_fills_match_brute_force_under_random_edits() {
    let mut room = vec![gw_cell::default(); 4000];
    for_each_seed(200, |rng| {
        let mut scene = Scene::random((12, 9), Edits::CostsAndZones, rng)?;
        for _ in 0..6 {
            scene.edit(rng)?;
            let (start, joining, step) = (scene.pick(rng), rng.u32(0..32), rng.i32(1..4));
            let model = &scene.model;
            let mut moves = dijkstra_all(&start, |&at| {
                let joined =
                    around(at).into_iter().filter(move |&to| is_joined(model, joining, at, to));
                joined.map(|to| (to, 1))
            });
            moves.extend(model.tiles.contains_key(&start).then_some((start, (start, 0))));
            moves.retain(|at, _| (at.0 - start.0) % step == 0 && (at.1 - start.1) % step == 0);
            let filled = flat(scene.grid.flood_fill(start, joining, step as u32, &mut room)?);
            let order: Vec<_> = filled.iter().map(|at| moves.remove(at).unwrap().1).collect();
            assert!(order.is_sorted() && moves.is_empty(), "{filled:?} lacks {moves:?}");
            let goal = scene.pick(rng);
            scene.assert_cheapest(start, [goal])?;
        }
        Ok(())
    });
}

fn stepping(from: i32, to: i32, step: usize) -> Vec<i32> {
    if from <= to {
        (from..=to).step_by(step).collect()
    } else {
        (to..=from).rev().step_by(step).collect()
    }
}

#[test]
fn every_small_drag_matches_brute_force() -> Result<()> {
    let (from, mut room) = ((2, -1), [gw_cell::default(); 99]);
    for (to, step) in Map::filled(15, 15, 0)
        .cells()
        .flat_map(|(x, y)| (1..5).map(move |step| ((x - 5, y - 8), step)))
    {
        let mut dragged = |drag| select(drag, [from, to], step as u32, &mut room).map(flat);
        let (xs, ys) = (stepping(from.0, to.0, step), stepping(from.1, to.1, step));
        let filled: Vec<_> = ys.iter().flat_map(|&y| xs.iter().map(move |&x| (x, y))).collect();
        assert_eq!(dragged(GW_DRAG_RECTANGLE)?, filled);

        let far = filled[filled.len() - 1];
        let mut outline = Vec::new();
        let out = xs.iter().map(|&x| (x, from.1)).chain(ys.iter().map(|&y| (far.0, y)));
        let back =
            xs.iter().rev().map(|&x| (x, far.1)).chain(ys.iter().rev().map(|&y| (from.0, y)));
        for at in out.chain(back) {
            if !outline.contains(&at) {
                outline.push(at);
            }
        }
        assert_eq!(dragged(GW_DRAG_OUTLINE)?, outline);

        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let length = dx.abs().max(dy.abs());
        let part =
            |gap: i32, n: i32| (f64::from(gap * n) / f64::from(length.max(1))).round() as i32;
        let line = (0..=length).step_by(step).map(|n| (from.0 + part(dx, n), from.1 + part(dy, n)));
        assert_eq!(dragged(GW_DRAG_LINE)?, line.collect::<Vec<_>>());
    }
    Ok(())
}

#[test]
fn a_drag_across_all_coordinates_does_not_wrap() -> Result<()> {
    let (ends, mut room) = ([(i32::MIN, i32::MAX), (i32::MAX, i32::MIN)], [gw_cell::default(); 9]);
    for (drag, length) in [(GW_DRAG_RECTANGLE, 9), (GW_DRAG_OUTLINE, 8), (GW_DRAG_LINE, 3)] {
        let cells = flat(select(drag, ends, i32::MAX as u32, &mut room)?);
        assert!(
            cells.len() == length && cells.contains(&(i32::MAX - 1, i32::MIN + 1)),
            "{cells:?}"
        );
    }
    Ok(())
}
