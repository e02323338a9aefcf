//! Units that follow the directions in small steps.

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;
use support::Xy;
use support::field::{Field, UNIT_CELLS};
use support::scene::{DIAGONALS, Scene, for_each_seed};

use crate::{cells_of, open_scene, random_scene, scene_of};

pub fn cell_at(layout: &gw_cell_layout, [x, z]: [f32; 2]) -> Xy {
    let along = |at: f32, origin: f32, size: f32| ((at - origin) / size).floor() as i32;
    (along(x, layout.origin.x, layout.width), along(z, layout.origin.z, layout.height))
}

/// A position in each cell, often at its centre or hard by an edge.
fn scatter(layout: &gw_cell_layout, cells: &[Xy], rng: &mut Rng) -> Vec<[f32; 2]> {
    let mut along = |cell: i32, origin: f32, size: f32| {
        let within = [0.0, 0.001, 0.5, 0.999, rng.f32(), rng.f32()][rng.usize(0..6)];
        origin + (cell as f32 + within) * size
    };
    let gw_cell_layout { origin, width, height, .. } = *layout;
    cells.iter().map(|&(x, z)| [along(x, origin.x, width), along(z, origin.z, height)]).collect()
}

/// Whether a position is on a corner that a diagonal passes, in a cell that is no way round it.
/// That counts as being halfway along the diagonal.
fn is_in_a_squeeze(scene: &Scene, layout: &gw_cell_layout, [x, z]: [f32; 2]) -> bool {
    let is_step = |a, b| scene.model.step(&scene.rules, a, b).is_some();
    let own = cell_at(layout, [x, z]);
    [[-1e-4, -1e-4], [-1e-4, 1e-4], [1e-4, -1e-4], [1e-4, 1e-4]].into_iter().any(|by| {
        let far = cell_at(layout, [x + by[0], z + by[1]]);
        let (a, b) = ((far.0, own.1), (own.0, far.1));
        a != own && b != own && is_step(a, b) && !(is_step(a, own) && is_step(own, b))
    })
}

/// Checks each edge that a short straight move crosses. It may pass a corner only through the
/// corner itself, or round a side that is open to it.
fn assert_legal(scene: &Scene, layout: &gw_cell_layout, from: [f32; 2], to: [f32; 2]) {
    let (start, end) = (cell_at(layout, from), cell_at(layout, to));
    let is_step = |a, b| a == b || scene.model.step(&scene.rules, a, b).is_some();
    if start.0 == end.0 || start.1 == end.1 {
        return assert!(is_step(start, end), "{from:?} to {to:?}, {:?}", scene.rules);
    }
    let corner = [
        layout.origin.x + start.0.max(end.0) as f32 * layout.width,
        layout.origin.z + start.1.max(end.1) as f32 * layout.height,
    ];
    let [x, z] = [0, 1].map(|axis| (corner[axis] - from[axis]) / (to[axis] - from[axis]));
    let via = if x < z { (end.0, start.1) } else { (start.0, end.1) };
    let is_through_corner = (x - z).abs() < 1e-3 && is_step(start, end);
    assert!(
        is_through_corner || is_step(start, via) && is_step(via, end),
        "{from:?} to {to:?}, {:?}",
        scene.rules
    );
}

/// Moves the units until none has a direction, or `rounds` have passed. Tells whether they stopped.
fn simulate(
    (scene, field, layout): (&Scene, &Field, &gw_cell_layout),
    units: &mut [[f32; 2]],
    rounds: usize,
    rng: &mut Rng,
) -> Result<bool> {
    let mut directions = units.to_vec();
    let stride = layout.width.min(layout.height) * (0.1 + 0.4 * rng.f32());
    for _ in 0..rounds {
        field.steer_flat(layout, units, &mut directions)?;
        if directions.iter().all(|&direction| direction == [0.0; 2]) {
            return Ok(true);
        }
        for (unit, &[x, z]) in units.iter_mut().zip(&directions) {
            assert!([x, z] == [0.0; 2] || (x.hypot(z) - 1.0).abs() < 1e-5);
            let moved = [unit[0] + x * stride, unit[1] + z * stride];
            assert_legal(scene, layout, *unit, moved);
            *unit = moved;
        }
    }
    Ok(false)
}

fn random_layout(rng: &mut Rng) -> gw_cell_layout {
    let origin = gw_position { x: rng.f32() * 9.0 - 6.0, y: 2.0, z: rng.f32() * 9.0 - 6.0 };
    let stretched =
        gw_cell_layout { origin, width: 0.5 + rng.f32(), height: 0.5 + rng.f32(), ..UNIT_CELLS };
    if rng.bool() { UNIT_CELLS } else { stretched }
}

#[test]
fn units_reach_a_goal_and_meet_no_wall_even_once_the_field_is_outdated() {
    for_each_seed(4000, |rng| {
        let field = Field::new()?;
        let (mut scene, layout) = (random_scene(14, rng)?, random_layout(rng));
        let (goals, limit) =
            (scene.pick_some(4, rng), (rng.u8(0..4) == 0).then(|| rng.i64(0..200)));
        field.build(&scene.walker, &goals, limit)?;
        let mut starts = scatter(&layout, &cells_of(&scene), rng);
        starts.retain(|&at| !is_in_a_squeeze(&scene, &layout, at));
        let cells =
            |units: &[[f32; 2]]| units.iter().map(|&at| cell_at(&layout, at)).collect::<Vec<_>>();

        let mut units = starts.clone();
        assert!(simulate((&scene, &field, &layout), &mut units, 5000, rng)?, "{:?}", scene.rules);
        let expected: Vec<_> =
            field.costs(&cells(&starts))?.iter().map(|&cost| cost.min(0)).collect();
        assert_eq!(field.costs(&cells(&units))?, expected);

        scene.edit(rng)?;
        starts.retain(|&at| !is_in_a_squeeze(&scene, &layout, at));
        simulate((&scene, &field, &layout), &mut starts, 30, rng).map(drop)
    });
}

#[test]
fn on_open_ground_units_head_straight_for_a_lone_goal() -> Result<()> {
    for diagonals in DIAGONALS {
        let (scene, field) = (open_scene(21, diagonals)?, Field::new()?);
        field.build(&scene.walker, &[(10, 10)], None)?;
        let mut cells = cells_of(&scene);
        cells.retain(|&(x, z)| scene.model.is_open((x, z)) && x != 10 && z != 10);
        let units = scatter(&UNIT_CELLS, &cells, &mut Rng::with_seed(1));
        let mut directions = units.clone();
        field.steer_flat(&UNIT_CELLS, &units, &mut directions)?;
        for (unit, direction) in units.iter().zip(directions) {
            let [x, z] = unit.map(|at| 10.5 - at);
            assert!((x * direction[0] + z * direction[1]) / x.hypot(z) > 0.9999, "{unit:?}");
        }
    }
    Ok(())
}

#[test]
fn a_position_with_no_way_to_go_gets_zero() -> Result<()> {
    let (mut scene, field) = (scene_of(".....#.", GW_DIAGONALS_NONE)?, Field::new()?);
    field.build(&scene.walker, &[(0, 0)], Some(30))?;
    scene.set_walls([((2, 0), (3, 0))], GW_WALL_SOLID)?;
    let at = |x, y, z| gw_position { x, y, z };
    let mut positions = vec![at(1.5, 7.0, 0.5)];
    positions.extend([0.5, 3.5, 4.5, 5.5, 6.5, 7.0, -0.01, 1e30, -1e30].map(|x| at(x, 0.0, 0.5)));
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        positions.extend([at(bad, 0.0, 0.5), at(1.5, bad, 0.5), at(1.5, 0.0, bad)]);
    }
    let mut directions = positions.clone();
    field.steer(&UNIT_CELLS, &positions, &mut directions)?;
    assert_eq!(directions[0], at(-1.0, 0.0, 0.0));
    assert_eq!(directions[1..], vec![gw_position::default(); positions.len() - 1]);

    let upright = gw_cell_layout { plane: GW_PLANE_XY, ..UNIT_CELLS };
    let error = field.steer(&upright, &positions, &mut directions).unwrap_err();
    assert!(error.to_string().contains("different planes"), "{error}");
    Ok(())
}
