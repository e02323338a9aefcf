//! Bytes allocated for each cell.

use std::alloc::System;

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridwright::ffi::*;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use support::client::{Grid, Walker, rules};
use support::generate;

use crate::Arguments;
use crate::timing::{heading, row};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// The bytes that have been allocated in a region and not freed.
pub fn held(region: &Region<System>) -> f64 {
    let change = region.change();
    change.bytes_allocated as f64 - change.bytes_deallocated as f64
}

pub fn run(arguments: &Arguments) -> Result<()> {
    heading("Memory on 1024×1024", &["Part", "Bytes a cell"]);
    let mut rng = Rng::with_seed(arguments.seed);
    let map = generate::town(1024, &mut rng);
    let queries = generate::queries(&map, 100, &mut rng, |_| true);
    let mut region = Region::new(ALLOCATOR);
    let mut report = |name| {
        row(name, &[held(&region) / map.costs.len() as f64]);
        region.reset();
    };

    let grid = Grid::from_map(&map)?;
    let mut walker = Walker::new(&grid, rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14)))?;
    report("A town: a grid and one navigator");
    let expanded: Result<i64> =
        queries.iter().map(|query| Ok(walker.find(query.from, query.to)?.expanded)).sum();
    ensure!(expanded? > 0, "no query needed a search");
    report("Each searching thread");
    walker.prepare(0)?;
    report("Preparing");

    let grid = Grid::from_map(&generate::speckles(1024, &mut rng))?;
    let mut walker = Walker::new(&grid, rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14)))?;
    report("With a random cost in each cell: a grid and one navigator");
    queries.iter().try_for_each(|query| walker.find(query.from, query.to).map(drop))?;
    report("Each searching thread");
    walker.prepare(0)?;
    report("Preparing");
    Ok(())
}
