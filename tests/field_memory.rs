//! A flow field's use of memory. It has a program to itself, as it counts every allocation.

use std::alloc::System;

use anyhow::Result;
use gridwright::{FlowField, MovementRules, NavGrid, Navigator, Plane, Property};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use support::{bounds, cell};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

#[test]
fn building_again_allocates_nothing() -> Result<()> {
    let grid = NavGrid::new(Plane::Xz);
    grid.register(bounds((0, 0), (200, 200)))?;
    grid.set(bounds((50, 50), (40, 90)), Property::Cost, 900)?;
    let (walker, mut field) =
        (Navigator::new(&grid, MovementRules::default())?, FlowField::default());
    let mut build_both = || {
        walker.build_flow_field(&[cell((3, 4))], None, &mut field)?;
        walker.build_flow_field(&[cell((9, 9)), cell((60, 60))], Some(300), &mut field)
    };
    build_both()?;
    // The test harness allocates now and then on another thread.
    let counts = (0..10).map(|_| {
        let region = Region::new(ALLOCATOR);
        build_both().map(|_| region.change().allocations + region.change().reallocations)
    });
    let counts = counts.collect::<Result<Vec<_>, _>>()?;
    assert!(counts.iter().filter(|&&count| count > 0).count() <= 2, "{counts:?}");
    Ok(())
}
