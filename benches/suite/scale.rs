//! Work that should cost the same on a small grid and on a large one.

use anyhow::{Result, ensure};
use gridwright::ffi::*;
use support::client::{Grid, Walker, rules};

use crate::Arguments;
use crate::timing::{each, heading, once, row};

const SIDES: [i32; 2] = [64, 4096];

pub fn run(_: &Arguments) -> Result<()> {
    heading("Small and large grids", &["Work", "64×64, µs", "4096×4096, µs", "Large ÷ small"]);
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
    let (small, large) = (time(SIDES[0])?, time(SIDES[1])?);
    row(name, &[small, large, large / small]);
    Ok(())
}
