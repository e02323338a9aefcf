//! The program that `cargo xtask verify` builds against the crate's git URL.

use std::alloc::System;

use gridwright::{Bounds, Cell, MovementRules, NavGrid, Navigator, PathOptions, Plane, Route};

/// This would not compile if the crate chose an allocator for its users.
#[global_allocator]
static ALLOCATOR: System = System;

fn main() -> gridwright::Result<()> {
    let grid = NavGrid::new(Plane::Xz);
    grid.register(Bounds::new(Cell::new(0, 0, 0), Cell::new(3, 1, 3)))?;
    let mut route = Route::default();
    let (start, goal) = (Cell::new(0, 0, 0), Cell::new(2, 0, 2));
    let walker = Navigator::new(&grid, MovementRules::default())?;
    walker.find_path(start, goal, &PathOptions::default(), &mut route)?;
    println!("{} cells cost {}", route.len(), route.cost());
    Ok(())
}
