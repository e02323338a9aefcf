//! A grid holds what it was told, wherever its cells lie.

use anyhow::Result;
use gridwright::ffi::*;
use gridwright::{
    Cell, CellState, Error, MovementRules, NavGrid, Navigator, Outcome, PathOptions, Plane,
    Property, Route,
};
use support::model::Model;
use support::scene::for_each_seed;
use support::{Xy, bounds, cell};

#[test]
fn cells_bounds_and_counts_follow_random_edits() {
    for_each_seed(100, |rng| {
        let (grid, mut model) = (NavGrid::new(Plane::Xz), Model::default());
        for _ in 0..40 {
            let mut pick = || (rng.i32(-30..30), rng.i32(-30..30));
            let named: Vec<Xy> =
                (0..3).map(|_| pick()).chain(model.tiles.keys().min().copied()).collect();
            let values: Vec<_> = named.iter().map(|_| rng.i32(0..3)).collect();
            let cells: Vec<_> =
                named.iter().map(|&at| Cell { y: rng.i32(..), ..cell(at) }).collect();
            grid.load(&cells[..], Property::State, &values)?;
            named
                .iter()
                .zip(values)
                .for_each(|(&at, value)| model.set(at, GW_PROPERTY_STATE, value));

            let mut read = vec![-1; 60 * 60];
            grid.read(bounds((-30, -30), (60, 60)), Property::State, &mut read)?;
            for (place, state) in (0..).zip(read) {
                let tile = model.tiles.get(&(place % 60 - 30, place / 60 - 30));
                assert_eq!(state, tile.map_or(0, |tile| 1 + i32::from(tile.blocked)));
            }
            let summary = grid.summary()?;
            let blocked = model.tiles.values().filter(|tile| tile.blocked).count() as u32;
            assert_eq!(
                (summary.open + blocked, summary.blocked),
                (model.tiles.len() as u32, blocked)
            );
            let (xs, zs): (Vec<_>, Vec<_>) = model.tiles.keys().copied().unzip();
            let span = |axis: &[i32]| {
                axis.iter().min().zip(axis.iter().max()).map_or((0, 0), |(a, b)| (*a, b - a + 1))
            };
            let (position, size) = (summary.bounds.position, summary.bounds.size);
            assert_eq!([(position.x, size.x), (position.z, size.z)], [span(&xs), span(&zs)]);
        }
        Ok(())
    });
}

#[test]
fn registering_again_changes_nothing_and_unregistering_forgets() -> Result<()> {
    let (grid, at) = (NavGrid::new(Plane::Xz), cell((3, 4)));
    let read = |property| {
        let mut value = [0];
        grid.read(&at, property, &mut value).map(|()| value[0])
    };
    let all = || {
        [Property::Blocked, Property::Cost, Property::Zone].map(|property| read(property).unwrap())
    };
    grid.register(&at)?;
    grid.set_blocked(&at, true)?;
    grid.set(&at, Property::Cost, 7)?;
    grid.set(&at, Property::Zone, -2)?;
    grid.register(bounds((-50, -50), (100, 100)))?;
    assert_eq!(all(), [1, 7, -2]);
    grid.unregister(&at)?;
    assert_eq!(all(), [0, 0, 0]);
    grid.register(&at)?;
    assert_eq!(all(), [0, 1, 1]);
    Ok(())
}

#[test]
fn an_edit_that_names_an_unregistered_cell_changes_nothing() -> Result<()> {
    let (grid, cells) = (NavGrid::new(Plane::Xz), [cell((0, 0)), cell((1, 0))]);
    grid.register(&cells[0])?;
    assert_eq!(grid.set_blocked(&cells[..], true), Err(Error::Unregistered(cells[1])));
    assert_eq!(grid.state(cells[0])?, CellState::Open);
    Ok(())
}

#[test]
fn a_window_can_slide_further_than_a_grid_may_span() -> Result<()> {
    let grid = NavGrid::new(Plane::Xz);
    let walker = Navigator::new(&grid, MovementRules::default())?;
    let mut route = Route::default();
    for left in (0..100_000).step_by(50) {
        grid.register(bounds((left, 0), (100, 2)))?;
        grid.unregister(bounds((left - 50, 0), (50, 2)))?;
        walker.find_path(
            cell((left, 0)),
            cell((left + 99, 1)),
            &PathOptions::default(),
            &mut route,
        )?;
        assert_eq!(route.cost(), 1000);
    }
    Ok(())
}

#[test]
fn routes_on_either_plane_carry_the_starts_third_coordinate() -> Result<()> {
    for (plane, start, elbow, goal) in [
        (Plane::Xz, Cell::new(0, 7, 0), Cell::new(1, 7, 0), Cell::new(1, 7, 1)),
        (Plane::Xy, Cell::new(0, 0, 7), Cell::new(1, 0, 7), Cell::new(1, 1, 7)),
    ] {
        let (grid, mut route) = (NavGrid::new(plane), Route::default());
        grid.register(&[start, elbow, goal][..])?;
        let walker = Navigator::new(&grid, MovementRules::default())?;
        walker.find_path(start, Cell::new(1, 1, 1), &PathOptions::default(), &mut route)?;
        assert_eq!(route.to_vec(), [start, elbow, goal]);
        assert!(walker.neighbours(elbow)?.eq([start, goal]));
    }
    Ok(())
}

#[test]
fn a_query_sees_an_edit_wholly_or_not_at_all() -> Result<()> {
    let grid = NavGrid::new(Plane::Xz);
    grid.register(bounds((0, 0), (9, 9)))?;
    let wall_with_gap = |gap| (0..9).map(|z| i32::from(z != gap)).collect::<Vec<_>>();
    let move_gap = |gap| grid.load(bounds((4, 0), (1, 9)), Property::Blocked, &wall_with_gap(gap));
    move_gap(0)?;
    let walker = Navigator::new(&grid, MovementRules::default())?;
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                let mut route = Route::default();
                for _ in 0..5000 {
                    walker
                        .find_path(cell((0, 4)), cell((8, 4)), &PathOptions::default(), &mut route)
                        .unwrap();
                    assert_eq!((route.outcome(), route.cost()), (Outcome::Found, 160));
                }
            });
        }
        (0..5000).try_for_each(|round| move_gap(round % 2 * 8))
    })?;
    Ok(())
}

#[test]
fn batches_and_edits_can_share_the_callers_own_thread_pool() -> Result<()> {
    use rayon::prelude::*;
    let grid = NavGrid::new(Plane::Xz);
    grid.register(bounds((0, 0), (30, 30)))?;
    let walker = Navigator::new(&grid, MovementRules::default())?;
    (0..400).into_par_iter().try_for_each(|round| {
        let mut batch = gridwright::RouteBatch::default();
        grid.set_blocked(&cell((5, 0)), round % 2 == 0)?;
        walker.find_paths(
            &[[cell((0, 0)), cell((29, 29))]; 50],
            &PathOptions::default(),
            &mut batch,
        )?;
        assert!(batch.routes().iter().all(|route| route.cost() == 580));
        Ok(())
    })
}
