//! Units whose steps end on the very point where a diagonal passes between two cells.

use anyhow::Result;
use gridwright::ffi::*;
use support::Xy;
use support::client::rules;
use support::field::{Field, UNIT_CELLS};
use support::map::Map;
use support::scene::{Edits, Scene, for_each_seed};

use crate::scene_of;
use crate::steering::cell_at;

/// Follows the field until it gives no direction, and gives the cell where that is. `MoveAgents`
/// must take only legal steps.
fn walk(
    (scene, field, layout): (&Scene, &Field, &gw_cell_layout),
    [x, z]: [f32; 2],
    stride: f32,
    uses_move_agents: bool,
) -> Result<Xy> {
    let (mut at, mut way) = ([gw_position { x, y: 0.0, z }], [gw_position::default()]);
    for _ in 0..20_000 {
        let cell = cell_at(layout, [at[0].x, at[0].z]);
        field.steer(layout, &at, &mut way)?;
        if way[0] == gw_position::default() {
            return Ok(cell);
        }
        let step = gw_position { x: way[0].x * stride, y: 0.0, z: way[0].z * stride };
        if uses_move_agents {
            scene.walker.move_agents(layout, &mut at, &[step])?;
            let next = cell_at(layout, [at[0].x, at[0].z]);
            let is_step = |a, b| a == b || scene.model.step(&scene.rules, a, b).is_some();
            let goes_by = |&(via, _): &(Xy, i64)| is_step(via, next);
            assert!(
                is_step(cell, next) || scene.model.steps(&scene.rules, cell).iter().any(goes_by)
            );
        } else {
            at[0] = gw_position { x: at[0].x + step.x, y: 0.0, z: at[0].z + step.z };
        }
    }
    panic!("from {x}, {z} by {stride}, stuck at {at:?} ({uses_move_agents}, {layout:?})");
}

#[test]
fn a_unit_gets_through_at_every_stride_and_offset() -> Result<()> {
    assert_gets_through(scene_of("..#../...##", GW_DIAGONALS_ALWAYS)?)
}

#[test]
fn a_unit_gets_past_an_open_cell_that_a_wall_makes_a_dead_end() -> Result<()> {
    let mut scene = scene_of("..#../....#", GW_DIAGONALS_ALWAYS)?;
    scene.set_walls([((2, 1), (3, 1))], GW_WALL_SOLID)?;
    assert_gets_through(scene)
}

fn assert_gets_through(scene: Scene) -> Result<()> {
    let field = Field::new()?;
    field.build(&scene.walker, &[(2, 1)], None)?;
    for offset in [0.0, 1000.0, -1000.0, 4093.0, 9000.0, -2047.0] {
        let origin = gw_position { x: offset, y: 0.0, z: offset };
        let layout = gw_cell_layout { origin, ..UNIT_CELLS };
        for (stride, slides) in
            (5..=300).flat_map(|n| [(n as f32 / 600.0, true), (n as f32 / 600.0, false)])
        {
            let end =
                walk((&scene, &field, &layout), [offset + 4.5, offset + 0.5], stride, slides)?;
            assert_eq!(end, (2, 1), "by {stride} at {offset}");
        }
    }
    Ok(())
}

#[test]
fn units_arrive_on_maps_full_of_squeezes() {
    let (mut walked, mut skipped) = (0, 0);
    for_each_seed(3000, |rng| {
        let mut map = Map::filled(8, 8, 1);
        map.costs.fill_with(|| (rng.u8(0..10) > 3).into());
        let mut scene = match rng.u8(0..3) {
            0 => Scene::random((8, 8), Edits::CostsAndZones, rng)?,
            _ => Scene::of(&map, rules(GW_DIAGONALS_ALWAYS, (10, 14)))?,
        };
        scene.use_rules(gw_movement_rules { diagonals: GW_DIAGONALS_ALWAYS, ..scene.rules })?;
        for (x, y) in scene.pick_some(12, rng) {
            scene.set_walls([((x, y), [(x + 1, y), (x, y + 1)][rng.usize(..2)])], GW_WALL_SOLID)?;
        }
        let mut offset = || [0.0, -4.0, 0.3, 1000.0, -1021.7, 5000.0][rng.usize(..6)];
        let origin = gw_position { x: offset(), y: 0.0, z: offset() };
        let (width, height) = [(1.0, 1.0), (1.0, 1.0), (0.7, 0.7), (2.0, 0.5)][rng.usize(..4)];
        let layout = gw_cell_layout { origin, width, height, ..UNIT_CELLS };
        let (field, goal) = (Field::new()?, scene.pick_open(rng).unwrap_or_default());
        field.build(&scene.walker, &[goal], None)?;
        let joined = scene.model.flood(&scene.rules, goal);
        for _ in 0..12 {
            let Some((x, z)) = scene.pick_open(rng).filter(|at| joined.contains_key(at)) else {
                skipped += 1;
                continue;
            };
            let from = [origin.x + (x as f32 + 0.5) * width, origin.z + (z as f32 + 0.5) * height];
            // A whole number of these leads from a centre exactly to a corner.
            let exact = width.hypot(height) / 2.0 / rng.u8(5..12) as f32;
            let stride = if rng.bool() { exact } else { height * (0.03 + 0.47 * rng.f32()) };
            for slides in [true, false] {
                let end = walk((&scene, &field, &layout), from, stride, slides)?;
                assert_eq!(end, goal, "from {from:?} by {stride}, {slides}");
            }
            walked += 1;
        }
        Ok(())
    });
    assert!(walked > skipped, "{walked} walked and {skipped} were skipped");
}
