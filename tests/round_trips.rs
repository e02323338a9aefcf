//! Whatever was read from a grid loads again.

#![expect(unsafe_code, reason = "these tests call the C ABI")]

use anyhow::Result;
use gridwright::ffi::*;
use support::Xy;
use support::client::{Grid, c_cell, c_cells, check};
use support::drags::run_options;
use support::map::Map;
use support::scene::{Edits, Scene, for_each_seed};

fn read(grid: &Grid, corner: Xy, size: Xy, property: gw_property) -> Result<Vec<i32>> {
    let bounds = gw_box { position: c_cell(corner), size: c_cell(size) };
    let mut values = vec![-1; (size.0 * size.1) as usize];
    // SAFETY: the pointers are to a local and to a buffer with its length.
    check(unsafe {
        gw_grid_read_box(grid.0, &bounds, property, values.as_mut_ptr(), values.len())
    })?;
    Ok(values)
}

fn load_named(grid: &Grid, cells: &[Xy], property: gw_property, values: &[i32]) -> Result<()> {
    let cells = c_cells(&cells[..values.len()]);
    // SAFETY: both buffers have the length given.
    check(unsafe {
        gw_grid_load_cells(grid.0, cells.as_ptr(), cells.len(), property, values.as_ptr())
    })
}

#[test]
fn only_a_hole_takes_a_cost_of_zero_and_by_name_it_takes_no_other() -> Result<()> {
    let (grid, cells) = (Grid::from_map(&Map::filled(3, 1, 5))?, [(0, 0), (1, 0), (2, 0)]);
    grid.set((1, 0), GW_PROPERTY_REGISTERED, 0)?;
    let costs = read(&grid, (0, 0), (3, 1), GW_PROPERTY_COST)?;
    grid.load((0, 0), (3, 1), GW_PROPERTY_COST, &costs)?;
    for (refused, cause) in [
        (grid.load((0, 0), (3, 1), GW_PROPERTY_COST, &[2, 0, 0]), "cost is 0"),
        (grid.load((0, 0), (3, 1), GW_PROPERTY_COST, &[2, 0, -1]), "cost is -1"),
        (load_named(&grid, &cells, GW_PROPERTY_COST, &[0, 0, 2]), "cost is 0"),
        (load_named(&grid, &cells, GW_PROPERTY_COST, &[2, 2, 2]), "not registered"),
        (grid.set((1, 0), GW_PROPERTY_BLOCKED, 0), "not registered"),
    ] {
        assert!(refused.unwrap_err().to_string().contains(cause), "{cause}");
    }
    assert_eq!(read(&grid, (0, 0), (3, 1), GW_PROPERTY_COST)?, [5, 0, 5]);
    Ok(())
}

#[test]
fn every_property_is_copied_by_box_and_by_name() {
    for_each_seed(200, |rng| {
        let mut scene = Scene::random((12, 6), Edits::Agents, rng)?;
        for at in scene.pick_some(20, rng) {
            let property = [GW_PROPERTY_REGISTERED, GW_PROPERTY_LOW, GW_PROPERTY_OPAQUE];
            scene.set(at, (2, 1), property[rng.usize(..3)], rng.i32(0..2))?;
        }
        let (corner, size) =
            (scene.place((rng.i32(-4..3), rng.i32(-4..3))), (rng.i32(1..20), rng.i32(1..12)));
        let cells = Map::filled(size.0, size.1, 0).cells();
        let cells: Vec<_> = cells.map(|(x, y)| (corner.0 + x, corner.1 + y)).collect();
        let (boxed, named) = (Grid::new()?, Grid::new()?);
        for property in GW_PROPERTY_STATE..=GW_PROPERTY_TERRAIN {
            let values = read(&scene.grid, corner, size, property)?;
            boxed.load(corner, size, property, &values)?;
            load_named(&named, &cells, property, &values)?;
        }
        for property in GW_PROPERTY_STATE..=GW_PROPERTY_TERRAIN {
            let value = |at| {
                scene.model.tiles.get(at).map_or(0, |it| {
                    let [blocked, low, opaque] = [it.blocked, it.low, it.opaque].map(i32::from);
                    [1 + blocked, 1, blocked, it.cost, it.zone, low, opaque, it.terrain]
                        [property as usize]
                })
            };
            for copy in [&boxed, &named] {
                assert_eq!(
                    read(copy, corner, size, property)?,
                    Vec::from_iter(cells.iter().map(value))
                );
            }
        }
        Ok(())
    });
}

#[test]
fn a_removed_run_is_undone_from_its_pieces_even_off_the_plot() {
    let (mut outside, mut restored) = (0, 0);
    for_each_seed(400, |rng| {
        let scene = Scene::random((6, 6), Edits::CostsAndZones, rng)?;
        let ends = [(); 2].map(|()| scene.place((rng.i32(-3..10), rng.i32(-3..10))));
        let (options, mut room) = (run_options(rng.u32(0..2), 0), [gw_wall_piece::default(); 30]);
        let (_, pieces) = scene.grid.wall_run(ends, &options, Some(GW_WALL_NONE), &mut room)?;
        for piece in pieces {
            let [a, b] = [piece.edge.cell, piece.edge.neighbour].map(|cell| (cell.x, cell.z));
            scene.grid.set_walls(&[(a, b)], piece.existing)?;
            assert_eq!(scene.grid.walls(&[(a, b)])?, [scene.model.wall(a, b)]);
            outside += usize::from(![a, b].iter().any(|at| scene.model.tiles.contains_key(at)));
            restored += usize::from(piece.existing != GW_WALL_NONE);
        }
        Ok(())
    });
    assert!(outside > 200 && restored > 50, "{outside} {restored}");
}
