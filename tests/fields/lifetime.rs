//! What outdates a field, and what it then still does.

use std::sync::{Arc, RwLock};

use anyhow::Result;
use gridwright::ffi::*;
use gridwright::{FieldBuild, FieldOptions, FlowField, MovementRules, NavGrid, Navigator, Plane};
use support::field::{Field, UNIT_CELLS};
use support::scene::Scene;
use support::{bounds, cell};

use crate::scene_of;

#[test]
fn only_an_edit_that_changes_something_outdates_a_field() -> Result<()> {
    let (mut scene, field) = (scene_of("....", GW_DIAGONALS_NONE)?, Field::new()?);
    assert!(field.is_outdated()?);
    let edits: [fn(&mut Scene) -> Result<()>; 5] = [
        |scene| scene.set((1, 0), (1, 1), GW_PROPERTY_COST, 3),
        |scene| scene.set((1, 0), (1, 1), GW_PROPERTY_ZONE, 2),
        |scene| scene.set((2, 0), (1, 1), GW_PROPERTY_BLOCKED, 1),
        |scene| scene.set_walls([((0, 0), (1, 0))], GW_WALL_SOLID),
        |scene| scene.set((-50, -50), (1, 1), GW_PROPERTY_REGISTERED, 1),
    ];
    field.build(&scene.walker, &[(0, 0)], None)?;
    for edit in edits {
        let before = field.costs(&[(1, 0), (3, 0)])?;
        edit(&mut scene)?;
        assert!(field.is_outdated()?);
        assert_eq!(field.costs(&[(1, 0), (3, 0)])?, before);

        field.build(&scene.walker, &[(0, 0)], None)?;
        edit(&mut scene)?;
        scene.walker.prepare(0)?;
        assert!(!field.is_outdated()?);
    }
    Ok(())
}

#[test]
fn a_field_outlives_its_grid_and_its_navigator_but_steers_no_more() -> Result<()> {
    for drops_grid in [false, true] {
        let (Scene { grid, walker, .. }, field) =
            (scene_of("...", GW_DIAGONALS_NONE)?, Field::new()?);
        field.build(&walker, &[(0, 0)], None)?;
        if drops_grid {
            drop(grid)
        } else {
            drop(walker)
        }
        assert!(field.is_outdated()?);
        assert_eq!((field.costs(&[(2, 0)])?, field.follow((2, 0))?.len()), (vec![20], 3));
        let mut directions = [[1.0; 2]];
        field.steer_flat(&UNIT_CELLS, &[[2.5, 0.5]], &mut directions)?;
        assert_eq!(directions, [[0.0; 2]]);
    }
    Ok(())
}

#[test]
fn with_no_open_goal_the_field_is_empty() -> Result<()> {
    let (scene, field) = (scene_of("..#", GW_DIAGONALS_NONE)?, Field::new()?);
    let nothing = support::client::Grid::new()?;
    let nowhere = support::client::Walker::new(&nothing, scene.rules)?;
    for (walker, goals) in
        [(&scene.walker, &[][..]), (&scene.walker, &[(2, 0), (9, 9)]), (&nowhere, &[(0, 0)])]
    {
        field.build(&scene.walker, &[(0, 0)], None)?;
        assert_eq!(field.build(walker, goals, None)?, 0);
        assert_eq!(field.costs(&[(0, 0), (1, 0), (2, 0)])?, [-1; 3]);
    }
    Ok(())
}

#[test]
fn of_two_builds_the_one_asked_for_last_is_kept() -> Result<()> {
    let grid = NavGrid::new(Plane::Xz);
    grid.register(bounds((0, 0), (9, 1)))?;
    let walker = Arc::new(Navigator::new(&grid, MovementRules::default())?);
    let ask = |x| FieldBuild::new(walker.clone(), &[cell((x, 0))], &FieldOptions::default());
    let (field, mut first, mut second) = (RwLock::new(FlowField::default()), ask(1)?, ask(2)?);
    let finish = |build: &mut FieldBuild| -> Result<_> {
        assert_eq!(build.advance(u32::MAX, &field)?, Some(1));
        Ok(field.read().expect("nothing has panicked").cost_from(cell((0, 0))))
    };
    assert_eq!([finish(&mut second)?, finish(&mut first)?], [Some(20); 2]);
    // To advance a finished build is to ask again.
    assert_eq!([finish(&mut first)?, finish(&mut second)?], [Some(10), Some(20)]);
    Ok(())
}
