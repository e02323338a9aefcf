//! An edit is repaired in place. It has a program to itself, as it counts every allocation.

use std::alloc::System;

use anyhow::Result;
use gridwright::ffi::*;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use support::client::{Grid, Walker, rules};
use support::map::Map;
use support::model::Agent;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const SIDE: i32 = 384;

/// Rounded down, so that only a table with an entry for each cell counts.
fn bytes_per_cell<T>(work: impl FnOnce() -> Result<T>) -> Result<(T, usize)> {
    let region = Region::new(ALLOCATOR);
    Ok((work()?, region.change().bytes_allocated / (SIDE * SIDE) as usize))
}

#[test]
fn tables_are_built_once_and_only_where_they_are_needed() -> Result<()> {
    let grid = Grid::from_map(&Map::filled(SIDE, SIDE, 1))?;
    for (size, most) in [((1, 1), 17), ((2, 2), 17)] {
        let agent = Agent { size, ..Agent::default() };
        let ask = |walker: &Walker| walker.areas(&[(0, 0)]).and(grid.room((0, 0)));
        grid.room((0, 0))?;
        let (walker, built) = bytes_per_cell(|| {
            let walker = Walker::for_agent(&grid, rules(GW_DIAGONALS_ALWAYS, (10, 14)), &agent)?;
            ask(&walker).map(|_| walker)
        })?;
        assert!(built <= most, "{built} bytes a cell for {agent:?}");
        for blocked in [1, 0] {
            let (_, repaired) = bytes_per_cell(|| {
                grid.set((5, 5), GW_PROPERTY_BLOCKED, blocked)?;
                grid.set((SIDE - 5, SIDE - 5), GW_PROPERTY_BLOCKED, blocked)?;
                ask(&walker)
            })?;
            assert_eq!(repaired, 0, "{agent:?}");
        }
    }
    Ok(())
}
