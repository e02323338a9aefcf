//! Threads that query, prepare and save while another edits. Each must see one whole state.

use std::thread;

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridwright::ffi::*;
use gridwright::{NavGrid, Placement, Plane, WallKind, WallRun, WallRunOutcome, WallRunStyle};
use support::client::{Grid, Walker, rules};
use support::field::Field;
use support::generate;
use support::map::Map;
use support::model::Model;
use support::{bounds, cell};

const SIDE: i32 = 100;
const ENDS: [(i32, i32); 2] = [(0, 0), (SIDE - 1, SIDE - 1)];

#[test]
fn each_answer_is_that_of_a_state_that_the_grid_has_had() -> Result<()> {
    let rules = || rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14));
    let maps = [1, 2, 3].map(|seed| match seed {
        1 => Map::filled(SIDE, SIDE, 1),
        _ => generate::speckles(SIDE, &mut Rng::with_seed(seed)),
    });
    let costs = maps.each_ref().map(|map| {
        Model::from_map(map).flood(&rules(), ENDS[0]).get(&ENDS[1]).copied().expect("a route")
    });
    let mut states = Vec::new();
    for map in &maps {
        let grid = Grid::from_map(map)?;
        states.push((grid.snapshot()?, grid.save((0, 0), (SIDE, SIDE))?));
    }
    let grid = states[0].0.open()?;
    let (prepared, field) = (Walker::new(&grid, rules())?, Field::new()?);
    let route = || {
        let mut walker = Walker::new(&grid, rules())?;
        walker.prepare(30_000)?;
        ensure!(costs.contains(&walker.find(ENDS[0], ENDS[1])?.cost));
        Ok(())
    };
    let flow = || {
        prepared.prepare(5000)?;
        field.build(&prepared, &ENDS[1..], None)?;
        ensure!(costs.contains(&field.costs(&ENDS[..1])?[0]));
        Ok(())
    };
    let save = || {
        let bytes = grid.snapshot()?.open()?.save((0, 0), (SIDE, SIDE))?;
        ensure!(states.iter().any(|state| state.1 == bytes));
        Ok(())
    };
    let readers: [&(dyn Fn() -> Result<()> + Sync); 4] = [&route, &flow, &flow, &save];
    thread::scope(|scope| {
        let threads = readers.map(|read| scope.spawn(move || (0..40).try_for_each(|_| read())));
        let rng = &mut Rng::with_seed(4);
        while !threads.iter().all(|thread| thread.is_finished()) {
            let (snapshot, bytes) = &states[rng.usize(..states.len())];
            if rng.bool() { grid.restore(snapshot) } else { grid.paste(bytes) }?;
            grid.set((5000, 5000), GW_PROPERTY_REGISTERED, rng.i32(0..2))?;
            thread::yield_now();
        }
        threads.into_iter().try_for_each(|thread| thread.join().expect("no panic"))
    })
}

#[test]
fn a_wall_run_is_laid_only_where_it_is_clear_by_then() -> Result<()> {
    let grid = NavGrid::new(Plane::Xz);
    grid.register(bounds((0, 0), (60, 60)))?;
    let empty = grid.snapshot()?;
    let style = WallRunStyle::Avoiding;
    let run = WallRun { from: cell((0, 30)), to: cell((60, 30)), style, through_blocked: false };
    // A wall across an object is refused, so a run that had gone stale would fail.
    let build = || {
        let mut pieces = Vec::new();
        for _ in 0..300 {
            let outcome = grid.set_wall_run(&run, WallKind::Solid, &mut pieces)?;
            ensure!(outcome == WallRunOutcome::Clear && pieces.len() >= 60);
            grid.restore(&empty)?;
        }
        Ok(())
    };
    thread::scope(|scope| {
        let (builder, rng) = (scope.spawn(build), &mut Rng::with_seed(1));
        while !builder.is_finished() {
            let footprint = bounds((0, 0), (2, rng.i32(4..20))).into();
            let anchor = cell((rng.i32(5..55), rng.i32(20..30)));
            let object = Placement { id: 1, footprint, anchor, yaw: 0, layer: 0, blocks: true };
            grid.remove_objects(&[1])?;
            grid.try_place(&[object])?;
            thread::yield_now();
        }
        builder.join().expect("no panic")
    })
}
