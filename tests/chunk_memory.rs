//! Memory follows the registered cells. One test has a program to itself, as it counts every
//! allocation.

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
fn memory_follows_the_cells() -> Result<()> {
    tables_are_built_once_and_only_where_they_are_needed()?;
    what_is_alike_is_shared()?;
    unregistering_gives_memory_back()
}

fn what_is_alike_is_shared() -> Result<()> {
    let (grid, rules) =
        (Grid::from_map(&Map::filled(SIDE, SIDE, 2))?, rules(GW_DIAGONALS_NONE, (10, 14)));
    let mut first = Walker::new(&grid, rules)?;
    first.find((0, 0), (9, 9))?;
    let ((), added) = bytes_per_cell(|| {
        let snapshot = grid.snapshot()?;
        grid.set((2000, 2000), GW_PROPERTY_REGISTERED, 1)?;
        for grid in [&grid, &snapshot.open()?] {
            Walker::new(grid, rules)?.areas(&[(0, 0)])?;
        }
        grid.restore(&snapshot)
    })?;
    assert_eq!(added, 0);
    Ok(())
}

fn unregistering_gives_memory_back() -> Result<()> {
    let grid = Grid::from_map(&Map::filled(20, 20, 1))?;
    let mut walker = Walker::new(&grid, rules(GW_DIAGONALS_ALWAYS, (10, 14)))?;
    let region = Region::new(ALLOCATOR);
    let held = || region.change().bytes_allocated.saturating_sub(region.change().bytes_deallocated);
    let far = (1_000_000, -1_000_000);
    grid.set_box(far, (SIDE, SIDE), GW_PROPERTY_REGISTERED, 1)?;
    grid.set_box(far, (SIDE, SIDE / 2), GW_PROPERTY_COST, 3)?;
    walker.find(far, (far.0 + SIDE - 1, far.1 + SIDE - 1))?;
    grid.room(far)?;
    let loaded = held();
    grid.set_box(far, (SIDE, SIDE), GW_PROPERTY_REGISTERED, 0)?;
    assert!(held() < loaded / 10, "{} of {loaded} bytes are kept", held());
    Ok(())
}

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
