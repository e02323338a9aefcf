//! Work that should cost the same on a small grid and on a large one.

use anyhow::{Result, ensure};
use gridwright::ffi::*;
use support::client::{Grid, Walker, rules};
use support::scene::DIAGONALS;

use crate::Arguments;
use crate::timing::{each, heading, once, row};

const SIDES: [i32; 4] = [64, 256, 2048, 4096];
const KINDS: u32 = 20;

pub fn run(_: &Arguments) -> Result<()> {
    heading(
        "Small and large grids",
        &["Work", "64², µs", "256², µs", "2048², µs", "4096², µs", "Slowest ÷ 256²"],
    );
    for (name, diagonals, wall, cost) in [
        ("A 10-step route, open ground", GW_DIAGONALS_NONE, 0, 100),
        ("A 10-step route round a wall, 4-way", GW_DIAGONALS_NONE, 3, 100),
        ("A 10-step route round a wall, 8-way", GW_DIAGONALS_NO_CORNER_CUTTING, 3, 116),
    ] {
        compare(name, |side| {
            let (grid, middle) = (open_grid(side)?, side / 2);
            grid.set_box((middle + 3, middle - 1), (1, wall), GW_PROPERTY_BLOCKED, 1)?;
            let mut walker = Walker::new(&grid, rules(diagonals, (10, 14)))?;
            let goal = (middle + if wall > 0 && cost == 100 { 6 } else { 10 }, middle);
            each(&[(); 10_000], |()| {
                let found = walker.find((middle, middle), goal)?;
                ensure!((found.cost, found.length) == (cost, 11), "wrong route: {found:?}");
                Ok(())
            })
        })?;
    }
    compare(
        "A cell registered past the edge, and a 10-step route, with 20 kinds of navigator",
        |side| {
            let grid = open_grid(side)?;
            let kind = |n| Walker::new(&grid, rules(DIAGONALS[n as usize % 4], (10 + n, 14 + n)));
            let mut walkers = (0..KINDS).map(kind).collect::<Result<Vec<_>>>()?;
            let mut end = side;
            each(&[(); 200], |()| {
                grid.set((end, 5), GW_PROPERTY_REGISTERED, 1)?;
                for walker in &mut walkers {
                    ensure!(walker.find((end - 10, 5), (end, 5))?.length == 11, "wrong route");
                }
                end += 1;
                Ok(())
            })
        },
    )?;
    compare("Snapshot, an edit, Restore and a 10-step route", |side| {
        let grid = open_grid(side)?;
        let mut walker = Walker::new(&grid, rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14)))?;
        each(&[(); 2000], |()| {
            let snapshot = grid.snapshot()?;
            grid.set((25, 20), GW_PROPERTY_BLOCKED, 1)?;
            grid.restore(&snapshot)?;
            ensure!(walker.find((20, 20), (30, 20))?.cost == 100, "wrong route");
            Ok(())
        })
    })?;
    compare("Registering cell by cell, for each cell", |side| {
        let grid = Grid::new()?;
        let _walker = Walker::new(&grid, rules(GW_DIAGONALS_NONE, (10, 14)))?;
        let mut cells = (0..side).flat_map(|y| (0..side).map(move |x| (-x, -y)));
        let (time, ()) = once(|| cells.try_for_each(|at| grid.set(at, GW_PROPERTY_REGISTERED, 1)))?;
        Ok(time / f64::from(side * side))
    })
}

pub fn open_grid(side: i32) -> Result<Grid> {
    let grid = Grid::new()?;
    grid.set_box((0, 0), (side, side), GW_PROPERTY_REGISTERED, 1)?;
    Ok(grid)
}

fn compare(name: &str, time: impl Fn(i32) -> Result<f64>) -> Result<()> {
    let mut times = SIDES.into_iter().map(time).collect::<Result<Vec<_>>>()?;
    times.push(times.iter().copied().fold(0.0, f64::max) / times[1]);
    row(name, &times);
    Ok(())
}
