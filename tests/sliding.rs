//! Moving agents, against the model's legal steps.

use anyhow::Result;
use gridwright::ffi::*;
use support::Xy;
use support::client::{Grid, Walker, rules};
use support::field::UNIT_CELLS;
use support::map::Map;
use support::scene::{Edits, Scene, for_each_seed};

fn at(x: f32, z: f32) -> gw_position {
    gw_position { x, y: 7.0, z }
}

/// The cell that the manual says a move ends in.
fn end_cell(scene: &Scene, mut cell: Xy, goal: Xy) -> Xy {
    let is_legal = |from, to| scene.model.step(&scene.rules, from, to).is_some();
    if is_legal(cell, goal) {
        return goal;
    }
    for (x, y) in [((goal.0 - cell.0).signum(), 0), (0, (goal.1 - cell.1).signum())] {
        while (goal.0 - cell.0) * x + (goal.1 - cell.1) * y > 0
            && is_legal(cell, (cell.0 + x, cell.1 + y))
        {
            cell = (cell.0 + x, cell.1 + y);
        }
    }
    cell
}

#[test]
fn agents_go_as_far_as_legal_steps_take_them() {
    let layout = gw_cell_layout { origin: at(-3.0, 11.0), width: 0.7, height: 2.0, ..UNIT_CELLS };
    let cell_of = |at: gw_position| {
        (((at.x + 3.0) / 0.7).floor() as i32, ((at.z - 11.0) / 2.0).floor() as i32)
    };
    for_each_seed(300, |rng| {
        let edits = [Edits::CostsAndZones, Edits::Agents][rng.usize(..2)];
        let scene = Scene::random((12, 12), edits, rng)?;
        let mut positions = [at(-3.0 + 9.0 * rng.f32(), 11.0 + 25.0 * rng.f32())];
        for _ in 0..100 {
            let ([from], length) = (positions, [0.5, 3.0, 40.0][rng.usize(..3)]);
            let step = at((rng.f32() - 0.5) * length, (rng.f32() - 0.5) * length);
            let target = at(from.x + step.x, from.z + step.z);
            scene.walker.move_agents(&layout, &mut positions, &[step])?;
            let (start, goal) = (cell_of(from), cell_of(target));
            let end = end_cell(&scene, start, goal);
            assert_eq!((cell_of(positions[0]), positions[0].y), (end, 7.0));
            if scene.model.is_open(start) {
                let arrived = (positions[0].x == target.x, positions[0].z == target.z);
                assert_eq!(arrived, (end.0 == goal.0, end.1 == goal.1));
            } else {
                assert_eq!(positions, [from]);
            }
        }
        Ok(())
    });
}

#[test]
fn an_agent_slides_along_a_wall_and_bad_input_moves_none() -> Result<()> {
    let walker = Scene::of(&Map::from_picture("..#./..#.")?, rules(GW_DIAGONALS_NONE, (10, 14)))?;
    let move_by =
        |positions: &mut [_], steps: &[_]| walker.walker.move_agents(&UNIT_CELLS, positions, steps);
    let mut positions = [at(0.5, 0.5); 2];
    move_by(&mut positions, &[at(3.0, 1.0), at(f32::MIN, f32::MAX)])?;
    let moved = [at(2.0 - 1.0 / 64.0, 1.5), at(1.0 / 64.0, 2.0 - 1.0 / 64.0)];
    assert_eq!(positions, moved);

    let error = move_by(&mut positions, &[at(-1.0, 0.0), at(f32::NAN, 0.0)]).unwrap_err();
    assert!(error.to_string().contains("a step must be finite") && positions == moved);
    let error = move_by(&mut [at(f32::INFINITY, 0.0)], &[at(0.0, 0.0)]).unwrap_err();
    assert!(error.to_string().contains("position 0"));
    Ok(())
}

#[test]
fn agents_stay_on_a_grid_at_the_ends_of_the_plane() {
    const END: f32 = -(i32::MIN as f32);
    for_each_seed(40, |rng| {
        let (least, sign) = [(i32::MIN, -1.0), (i32::MAX - 299, 1.0)][rng.usize(..2)];
        let turn = [|a, b| at(a, b), |a, b| at(b, a)][rng.usize(..2)];
        let grid = Grid::new()?;
        grid.set_box((least, least), (300, 300), GW_PROPERTY_REGISTERED, 1)?;
        let walker = Walker::new(&grid, rules(rng.u32(0..4), (10, 14)))?;
        let (inside, outside) = (sign * (END - 128.0), sign * (END + 512.0));
        let mut positions = [at(inside, inside), turn(outside, inside)];
        let far = sign * [512.0, 1e9, f32::MAX][rng.usize(..3)];
        walker.move_agents(&UNIT_CELLS, &mut positions, &[turn(far, 0.0); 2])?;
        assert!([positions[0].x, positions[0].z].iter().all(|at| (-END..END).contains(at)));
        assert_eq!(positions[1], turn(outside, inside));
        Ok(())
    });
}

#[test]
fn a_step_onto_the_point_of_a_squeeze_passes_it_only_where_that_is_legal() -> Result<()> {
    for (diagonals, end) in [(GW_DIAGONALS_ALWAYS, (0, 1)), (GW_DIAGONALS_PAST_ONE_CORNER, (1, 0))]
    {
        let scene = Scene::of(&Map::from_picture("#./.#")?, rules(diagonals, (10, 14)))?;
        let mut positions = [at(1.25, 0.75)];
        scene.walker.move_agents(&UNIT_CELLS, &mut positions, &[at(-0.25, 0.25)])?;
        assert_eq!((positions[0].x as i32, positions[0].z as i32), end);
    }
    Ok(())
}
