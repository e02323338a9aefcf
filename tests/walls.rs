//! Walls on edges. The tests of routes, ranges, areas and preparing have them in their scenes too.

use anyhow::Result;
use gridwright::ffi::*;
use support::client::{path_options, rules};
use support::map::Map;
use support::scene::{DIAGONALS, Edits, Scene, for_each_seed};

#[test]
fn walls_read_back_from_either_side_under_random_edits() {
    for_each_seed(150, |rng| {
        let mut scene = Scene::random((12, 9), Edits::CostsAndZones, rng)?;
        let cells = Map::filled(30, 26, 0).cells().map(|(x, y)| scene.place((x - 4, y - 4)));
        let edges: Vec<_> =
            cells.flat_map(|(x, y)| [((x, y), (x + 1, y)), ((x, y), (x, y - 1))]).collect();
        for _ in 0..6 {
            scene.edit(rng)?;
            let expected: Vec<_> = edges.iter().map(|&(a, b)| scene.model.wall(a, b)).collect();
            assert_eq!(scene.grid.walls(&edges)?, expected);
            assert_eq!(
                scene.grid.walls(&edges.iter().map(|&(a, b)| (b, a)).collect::<Vec<_>>())?,
                expected
            );
        }
        Ok(())
    });
}

#[test]
fn routes_are_cheapest_among_every_pattern_of_walls_on_3x3() -> Result<()> {
    let cells: Vec<_> = Map::filled(3, 3, 0).cells().collect();
    let edges = cells.iter().flat_map(|&(x, y)| [((x, y), (x + 1, y)), ((x, y), (x, y + 1))]);
    let edges: Vec<_> = edges.filter(|(_, to)| cells.contains(to)).collect();
    for diagonals in DIAGONALS {
        let mut scene = Scene::of(&Map::filled(3, 3, 1), rules(diagonals, (10, 14)))?;
        for pattern in 0..1 << edges.len() {
            for (bit, &edge) in edges.iter().enumerate() {
                scene.set_walls([edge], pattern >> bit & 1)?;
            }
            for from in [(0, 0), (1, 0), (1, 1)] {
                scene.assert_cheapest(from, cells.iter().copied())?;
            }
        }
    }
    Ok(())
}

#[test]
fn only_solid_walls_and_windows_stop_walking() -> Result<()> {
    let mut scene = Scene::of(&Map::filled(2, 2, 1), rules(GW_DIAGONALS_NONE, (10, 14)))?;
    for (wall, cost) in
        [(GW_WALL_SOLID, 30), (GW_WALL_DOOR, 10), (GW_WALL_WINDOW, 30), (GW_WALL_NONE, 10)]
    {
        scene.set_walls([((0, 0), (1, 0))], wall)?;
        for (blocked, flags) in
            [(0, 0), (1, GW_PATH_ALLOW_ANY_START), (1, GW_PATH_ALLOW_ANY_START | GW_PATH_GREEDY)]
        {
            scene.set((0, 0), (1, 1), GW_PROPERTY_BLOCKED, blocked)?;
            assert_eq!(scene.walker.find_with((0, 0), (1, 0), &path_options(flags))?.cost, cost);
        }
    }
    Ok(())
}

#[test]
fn a_bad_edge_is_refused_and_changes_nothing() -> Result<()> {
    let (scene, good) =
        (Scene::of(&Map::filled(2, 2, 1), rules(GW_DIAGONALS_NONE, (10, 14)))?, ((0, 0), (1, 0)));
    for (bad, cause) in [
        (((0, 0), (1, 1)), "not side by side"),
        (((0, 0), (0, 0)), "not side by side"),
        (((i32::MAX, 0), (i32::MIN, 0)), "not side by side"),
        (((5, 5), (5, 6)), "not registered"),
    ] {
        let error = scene.grid.set_walls(&[good, bad], GW_WALL_SOLID).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(scene.grid.walls(&[good])?, [GW_WALL_NONE]);
    }
    Ok(())
}

#[test]
fn jumps_keep_working_among_walls() -> Result<()> {
    let mut scene =
        Scene::of(&Map::filled(200, 200, 1), rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14)))?;
    scene.set_walls((10..190).map(|y| ((100, y), (101, y))), GW_WALL_SOLID)?;
    let result = scene.walker.find((60, 100), (140, 100))?;
    assert!(result.cost > 2000 && result.expanded < 100, "{result:?}");
    Ok(())
}

#[test]
fn loading_a_box_keeps_a_wall_whose_cell_changes_sides() -> anyhow::Result<()> {
    use gridwright::{Bounds, Cell, Edge, NavGrid, Plane, Property, WallKind};

    let edge = Edge { cell: Cell::new(0, 0, 0), neighbour: Cell::new(1, 0, 0) };
    let both = Bounds::new(edge.cell, Cell::new(2, 1, 1));
    let grid = NavGrid::new(Plane::Xz);
    grid.register(&edge.cell)?;
    grid.set_walls(&[edge], WallKind::Solid)?;
    for states in [[0, 1], [1, 0]] {
        grid.load(both, Property::State, &states)?;
        grid.read_walls(&[edge], |_, kind| assert_eq!(kind, WallKind::Solid))?;
    }
    grid.load(both, Property::State, &[0, 0])?;
    grid.register(both)?;
    Ok(grid.read_walls(&[edge], |_, kind| assert_eq!(kind, WallKind::None))?)
}
