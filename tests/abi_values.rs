//! Exports carry each option in and each result out, for features whose other tests call Rust.

#![expect(unsafe_code, reason = "these tests call the C ABI")]

use std::ptr::null;

use anyhow::Result;
use bytemuck::cast_slice;
use gridwright::ffi::*;
use support::client::{Grid, c_cell, c_cells, check, rules};
use support::drags::run_options;
use support::footprints::rectangle;
use support::map::Map;
use support::range::Range;
use support::scene::Scene;

/// An open 6 x 6 grid with object 7 on (0, 0) and (1, 0).
fn furnished() -> Result<Grid> {
    let grid = Grid::from_map(&Map::filled(6, 6, 1))?;
    grid.place(&[rectangle(7, (0, 0), (2, 1))], &[])?;
    Ok(grid)
}

#[test]
fn each_misfit_has_its_reason_its_cell_and_the_object_in_the_way() -> Result<()> {
    let grid = furnished()?;
    grid.set_walls(&[((2, 4), (3, 4))], GW_WALL_DOOR)?;
    let (mut batch, mut expected) = (Vec::new(), Vec::new());
    for (anchor, fit, other, at) in [
        ((2, 2), GW_FIT_FITS, 0, (0, 0)),
        ((5, 1), GW_FIT_OUTSIDE, 0, (6, 1)),
        ((1, 0), GW_FIT_TAKEN, 7, (1, 0)),
        ((2, 4), GW_FIT_CROSSES_WALL, 0, (2, 4)),
        ((3, 2), GW_FIT_OVERLAPS, 20, (3, 2)),
    ] {
        batch.push(rectangle(20 + batch.len() as i32, anchor, (2, 1)));
        expected.push(gw_placement_check { fit, other, cell: c_cell(at) });
    }
    let mut checks = [gw_placement_check::default(); 5];
    assert_eq!(grid.check_placements(&batch, &mut checks)?, 4);
    assert_eq!(checks[..], expected);
    Ok(())
}

#[test]
fn a_placement_reads_back_as_it_was_given() -> Result<()> {
    let (grid, offsets) = (furnished()?, c_cells(&[(0, 0), (1, 1)]));
    let table = gw_placement { yaw: 90, layer: 3, ..rectangle(8, (3, 3), (2, 1)) };
    let rug = gw_placement { id: 9, anchor: c_cell((1, 2)), offset_count: 2, ..Default::default() };
    grid.place(&[table, rug], &offsets)?;
    for (id, expected) in [(8, Some(table)), (9, Some(rug)), (10, None)] {
        let (mut placement, mut room, mut found) =
            (gw_placement::default(), [c_cell((5, 5)); 2], 9);
        // SAFETY: the pointers are to locals and to a buffer with its length.
        check(unsafe {
            gw_grid_read_placement(grid.0, id, &mut placement, room.as_mut_ptr(), 2, &mut found)
        })?;
        assert_eq!((placement, found), (expected.unwrap_or_default(), expected.is_some().into()));
        assert!(offsets.starts_with(&room[..placement.offset_count as usize]));
    }
    Ok(())
}

#[test]
fn all_objects_read_back_with_their_offsets_after_them() -> Result<()> {
    let (grid, offsets) =
        (Grid::from_map(&Map::filled(6, 6, 1))?, c_cells(&[(0, 0), (1, 1), (2, 1)]));
    let rugs = [(1, 0, 2), (2, 2, 1)].map(|(id, first_offset, offset_count)| gw_placement {
        id,
        first_offset,
        offset_count,
        ..Default::default()
    });
    grid.place(&rugs, &offsets)?;
    let (mut words, mut length, mut objects) = ([0; 64], 0, 0);
    // SAFETY: the pointers are to locals and to a buffer with its length.
    check(unsafe {
        gw_grid_read_placements(grid.0, words.as_mut_ptr(), 64, &mut length, &mut objects)
    })?;
    let expected: Vec<i32> = [cast_slice(&rugs), cast_slice(&offsets)].concat();
    assert_eq!((objects, &words[..length as usize]), (2, &expected[..]));
    // SAFETY: as above.
    check(unsafe { gw_grid_object_ids(grid.0, words.as_mut_ptr(), 64, &mut length) })?;
    assert_eq!(words[..length as usize], [1, 2]);
    Ok(())
}

#[test]
fn a_cell_and_a_piece_of_wall_name_the_object_that_they_meet() -> Result<()> {
    let grid = furnished()?;
    for (at, expected) in [((1, 0), (7, 1)), ((2, 0), (0, 0))] {
        let (mut id, mut found) = (9, 9);
        // SAFETY: the pointers are to locals.
        check(unsafe { gw_grid_object_at(grid.0, &c_cell(at), 0, &mut id, &mut found) })?;
        assert_eq!((id, found), expected);
    }
    let (options, mut room) = (run_options(GW_RUN_STYLE_X_FIRST, 0), [Default::default()]);
    let piece = grid.wall_run([(1, 0), (1, 1)], &options, None, &mut room)?.1[0];
    assert_eq!((piece.obstacle, piece.id), (GW_OBSTACLE_OBJECT, 7));
    Ok(())
}

#[test]
fn each_metric_has_its_own_constant() -> Result<()> {
    let (from, to) = (c_cell((1, 1)), c_cell((4, 5)));
    for (metric, expected) in [
        (GW_METRIC_MANHATTAN, 7),
        (GW_METRIC_CHEBYSHEV, 4),
        (GW_METRIC_OCTILE, 52),
        (GW_METRIC_SQUARED, 25),
    ] {
        let mut distance = 0;
        // SAFETY: the pointers are to locals.
        check(unsafe { gw_distance(GW_PLANE_XZ, metric, 0, 0, &from, &to, &mut distance) })?;
        assert_eq!(distance, expected);
    }
    Ok(())
}

#[test]
fn each_option_of_a_probe_changes_the_first_step() -> Result<()> {
    let (start, goal) = (gw_cell::default(), gw_cell { x: 2, y: 2, z: 2 });
    let first_step = |options: *const gw_probe_options| {
        let (mut cells, mut result) = ([start; 5], gw_path_result::default());
        // SAFETY: the pointers are null, or to locals and to a buffer with its length.
        check(unsafe {
            gw_open_ground_path(&start, &goal, options, cells.as_mut_ptr(), 5, &mut result)
        })
        .map(|()| [cells[1].x, cells[1].y, cells[1].z])
    };
    let size = size_of::<gw_probe_options>() as u32;
    for (size, flags, plane, expected) in [
        (size, GW_PROBE_Z_FIRST, GW_PLANE_XZ, [0, 0, 1]),
        (size, GW_PROBE_Z_FIRST, GW_PLANE_XY, [0, 1, 0]),
        (size, GW_PROBE_ALLOW_DIAGONALS, GW_PLANE_XZ, [1, 0, 1]),
        // Fields past the size that a struct gives count as zero.
        (8, GW_PROBE_Z_FIRST, GW_PLANE_XY, [0, 0, 1]),
        (4, GW_PROBE_Z_FIRST, GW_PLANE_XY, [1, 0, 0]),
    ] {
        assert_eq!(first_step(&gw_probe_options { size, flags, plane, cell_limit: 0 })?, expected);
    }
    assert_eq!(first_step(null())?, [1, 0, 0]);
    Ok(())
}

#[test]
fn a_route_out_of_a_range_takes_each_form() -> Result<()> {
    let mut scene = Scene::of(&Map::filled(4, 1, 1), rules(GW_DIAGONALS_NONE, (10, 14)))?;
    let mut range = Range::new()?;
    range.find(&scene.walker, (0, 0), 30, 0, &[])?;
    for (flags, expected) in [
        (GW_PATH_OMIT_START, &[(1, 0), (2, 0), (3, 0)][..]),
        (GW_PATH_CORNERS_ONLY, &[(0, 0), (3, 0)]),
    ] {
        range.route(&mut scene.walker, (3, 0), flags)?;
        assert_eq!(scene.walker.cells(), expected);
    }
    Ok(())
}

#[test]
fn only_a_build_that_counts_bytes_gives_a_number() {
    assert_eq!(gw_live_bytes() == -1, !cfg!(feature = "count-bytes"));
}
