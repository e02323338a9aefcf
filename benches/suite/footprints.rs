//! What checking a drag costs, among few objects and among many.

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridwright::ffi::*;
use support::client::Grid;
use support::footprints::rectangle;

use crate::Arguments;
use crate::timing::{each, heading, row};

/// Plots of 2 x 2 cells along each side of the grid.
const PLOTS: i32 = 512;
const PIECES: i32 = 40;
const DRAGS: usize = 2000;

pub fn run(arguments: &Arguments) -> Result<()> {
    heading(
        "Checking a drag of 40 pieces of 2 x 1, on 1024 x 1024",
        &["Drag", "Among 100 objects, µs", "Among 100,000, µs", "Ratio"],
    );
    let rng = &mut Rng::with_seed(arguments.seed);
    let (few, many) = (furnished(100, rng)?, furnished(100_000, rng)?);
    for (name, row_in_plot) in [("Between the objects", 1), ("Through the objects", 0)] {
        let drags: Vec<_> = (0..DRAGS).map(|_| drag(row_in_plot, rng)).collect();
        let (among_few, among_many) = (time(&few, &drags)?, time(&many, &drags)?);
        row(name, &[among_few, among_many, among_many / among_few]);
    }
    Ok(())
}

/// A grid with an object in the first row of `count` plots, and which plots those are.
fn furnished(count: usize, rng: &mut Rng) -> Result<(Grid, Vec<bool>)> {
    let grid = Grid::new()?;
    grid.set_box((0, 0), (2 * PLOTS, 2 * PLOTS), GW_PROPERTY_REGISTERED, 1)?;
    let mut is_taken: Vec<_> = (0..(PLOTS * PLOTS) as usize).map(|plot| plot < count).collect();
    rng.shuffle(&mut is_taken);
    let plots = (0..PLOTS * PLOTS).filter(|&plot| is_taken[plot as usize]);
    let objects = plots.map(|id| rectangle(id, (id % PLOTS * 2, id / PLOTS * 2), (2, 1)));
    grid.place(&objects.collect::<Vec<_>>(), &[])?;
    Ok((grid, is_taken))
}

fn drag(row_in_plot: i32, rng: &mut Rng) -> Vec<gw_placement> {
    let (x, z) = (rng.i32(0..PLOTS - PIECES), 2 * rng.i32(0..PLOTS) + row_in_plot);
    (0..PIECES).map(|piece| rectangle(-1 - piece, (2 * (x + piece), z), (2, 1))).collect()
}

fn time((grid, is_taken): &(Grid, Vec<bool>), drags: &[Vec<gw_placement>]) -> Result<f64> {
    let mut checks = [gw_placement_check::default(); PIECES as usize];
    for drag in drags {
        grid.check_placements(drag, &mut checks)?;
        for (gw_placement { anchor, .. }, check) in drag.iter().zip(&checks) {
            let plot = anchor.z / 2 * PLOTS + anchor.x / 2;
            let fits = anchor.z % 2 == 1 || !is_taken[plot as usize];
            let expected = if fits { (GW_FIT_FITS, 0) } else { (GW_FIT_TAKEN, plot) };
            ensure!((check.fit, check.other) == expected, "a check is wrong");
        }
    }
    each(drags, |drag| grid.check_placements(drag, &mut checks).map(drop))
}
