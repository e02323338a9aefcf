//! Navigators follow a restore or a paste, and a query keeps the state that it began on.

use std::sync::{Arc, RwLock};

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;
use gridwright::{FieldBuild, FieldOptions, FlowField, MovementRules, Navigator};
use support::cell;
use support::client::rules;
use support::generate;
use support::scene::{Edits, Scene, for_each_seed};

use crate::content::{any_corner, edit, pick, random_grid};

fn assert_answers(scene: &mut Scene, rng: &mut Rng) -> Result<()> {
    let (from, goals) = (scene.pick_open(rng).unwrap_or_default(), scene.pick_some(12, rng));
    scene.assert_cheapest(from, goals)?;
    scene.assert_areas(rng)?;
    scene.assert_rooms()?;
    scene.assert_view(rng)
}

#[test]
fn every_table_follows_a_restore_a_paste_and_a_grid_opened_from_a_snapshot() {
    for_each_seed(90, |rng| {
        let mut scene = Scene::random((40, 36), Edits::Agents, rng)?;
        let mut history = Vec::new();
        for _ in 0..8 {
            let saved = scene.grid.save((-5000, -5000), (10_000, 10_000))?;
            history.push((scene.grid.snapshot()?, saved, scene.model.clone()));
            if rng.bool() {
                scene.walker.prepare([0, 900][rng.usize(..2)])?;
            }
            scene.edit(rng)?;
            if rng.bool() {
                assert_answers(&mut scene, rng)?;
            }
            let (snapshot, saved, model) = &history[rng.usize(..history.len())];
            match rng.u8(..4) {
                0 => scene.grid.restore(snapshot)?,
                1 => scene.grid.paste(saved)?,
                2 => {
                    // The source lives on until the new navigator has begun from its tables.
                    let _source = std::mem::replace(&mut scene.grid, snapshot.open()?);
                    scene.use_rules(scene.rules)?;
                }
                _ => continue,
            }
            scene.model = model.clone();
            assert_answers(&mut scene, rng)?;
        }
        Ok(())
    });
}

#[test]
fn growing_a_grid_keeps_its_landmarks() -> Result<()> {
    let map = generate::rooms(96, &mut Rng::with_seed(1));
    let mut scene = Scene::of(&map, rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14)))?;
    scene.walker.prepare(0)?;
    let prepared = scene.expanded(2)?;
    for at in [(-3, 5), (2000, 2000), (i32::MIN, i32::MAX)] {
        scene.set(at, (1, 1), GW_PROPERTY_REGISTERED, 1)?;
    }
    assert_eq!((scene.walker.readiness()?, scene.expanded(2)?), (GW_READINESS_PREPARED, prepared));
    Ok(())
}

#[test]
fn a_field_in_slices_is_that_of_its_first_slice_and_the_old_one_stays_until_then() {
    for_each_seed(20, |rng| {
        let corner = any_corner(rng);
        let grid = random_grid(corner, rng)?;
        let walker = Arc::new(Navigator::new(&grid, MovementRules::default())?);
        let [old_goals, goals] = [(); 2].map(|()| [(); 3].map(|()| cell(pick(corner, rng))));
        let cells: Vec<_> = (0..200).map(|_| cell(pick(corner, rng))).collect();
        let costs = |it: &FlowField| Vec::from_iter(cells.iter().map(|&at| it.cost_from(at)));
        let [mut old, mut expected] = [(); 2].map(|()| FlowField::default());
        walker.build_flow_field(&old_goals, None, &mut old)?;
        let open_goals = walker.build_flow_field(&goals, None, &mut expected)?;
        let (before, field) = (costs(&old), RwLock::new(old));
        let mut build = FieldBuild::new(walker.clone(), &goals, &FieldOptions::default())?;
        while build.advance(300, &field)?.inspect(|&it| assert_eq!(it, open_goals)).is_none() {
            assert_eq!(costs(&field.read().unwrap()), before);
            edit(&grid, corner, rng)?;
            while !walker.catch_up(1)? {}
        }
        assert_eq!(costs(&field.read().unwrap()), costs(&expected));
        Ok(())
    });
}
