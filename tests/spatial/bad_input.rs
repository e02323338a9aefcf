//! What the index refuses, and that a refusal changes nothing.

use std::ptr::{null, null_mut};

use anyhow::Result;
use gridwright::ffi::*;
use support::client::Grid;
use support::spatial::{Index, at, circle};

use crate::{assert_refused, nearest};

const NOT_FINITE: [f32; 3] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY];

fn with_one_object() -> Result<Index> {
    let index = Index::new(GW_PLANE_XY, 1.0)?;
    index.set(&[1], &[at([0.0; 2])], 0).map(|()| index)
}

#[test]
fn a_bad_cell_size_or_plane_is_refused() {
    for size in [0.0, -1.0].into_iter().chain(NOT_FINITE) {
        assert_refused(Index::new(GW_PLANE_XY, size), "the cell size is");
    }
    assert_refused(Index::new(2, 1.0), "the plane is 2");
}

#[test]
fn one_bad_position_refuses_the_whole_edit() -> Result<()> {
    let index = with_one_object()?;
    for bad in NOT_FINITE {
        for [x, y, z] in [[bad, 0.0, 0.0], [0.0, bad, 0.0], [0.0, 0.0, bad]] {
            let positions = [at([9.0; 2]), at([0.0; 2]), gw_position { x, y, z }];
            assert_refused(index.set(&[1, 2, 3], &positions, 0), "position 2 is");
        }
    }
    assert_eq!((index.count()?, index.find_one(circle(at([0.0; 2]), 1.0))?), (1, vec![1]));
    Ok(())
}

#[test]
fn one_bad_query_refuses_the_batch_and_writes_nothing() -> Result<()> {
    let (index, good) = (with_one_object()?, nearest([0.0; 2], 1));
    let mut cases = vec![(gw_spatial_query { region: 4, ..good }, "the region is 4")];
    for region in [GW_REGION_CIRCLE, GW_REGION_TOUCHED_CELLS, GW_REGION_NEAREST] {
        cases.extend(
            [-1.0, f32::NAN]
                .map(|radius| (gw_spatial_query { region, radius, ..good }, "0 or more")),
        );
    }
    for point in NOT_FINITE.map(|bad| at([0.0, bad])) {
        cases.push((gw_spatial_query { point, ..good }, "position 1 is"));
        cases.push((
            gw_spatial_query { region: GW_REGION_BOX, corner: point, ..good },
            "position 1 is",
        ));
    }
    for (bad, reason) in cases {
        let (mut ids, mut ends) = ([-7; 2], [7; 2]);
        // SAFETY: each buffer holds two.
        let status = unsafe {
            gw_spatial_find(
                index.0,
                [good, bad].as_ptr(),
                2,
                ids.as_mut_ptr(),
                2,
                ends.as_mut_ptr(),
            )
        };
        assert_eq!((status, ids, ends), (GW_ERROR_INVALID_ARGUMENT, [-7; 2], [7; 2]));
        assert_refused(support::client::check(status), reason);
    }
    Ok(())
}

#[test]
fn a_short_buffer_gets_the_length_and_is_left_alone() -> Result<()> {
    let index = with_one_object()?;
    index.set(&[2, 3], &[at([1.0; 2]); 2], 0)?;
    for capacity in 0..3 {
        let (mut ids, mut end) = ([0; 3], 0);
        // SAFETY: the buffer is longer than the capacity given.
        let status = unsafe {
            gw_spatial_find(index.0, &nearest([0.0; 2], 9), 1, ids.as_mut_ptr(), capacity, &mut end)
        };
        assert_eq!((status, end, ids), (GW_ERROR_BUFFER_TOO_SMALL, 3, [0; 3]));
        // SAFETY: the size is the buffer's.
        let status = unsafe { gw_result_take(ids.as_mut_ptr().cast(), size_of_val(&ids)) };
        assert_eq!((status, ids), (GW_OK, [1, 2, 3]));
    }
    Ok(())
}

#[test]
fn null_pointers_are_refused_unless_the_buffer_is_empty() -> Result<()> {
    let (index, query) = (with_one_object()?, nearest([0.0; 2], 1));
    // SAFETY: each pointer is null or to one item.
    unsafe {
        let statuses = [
            gw_spatial_create(GW_PLANE_XY, 1.0, null_mut()),
            gw_spatial_set(index.0, null(), &query.point, 1, 0),
            gw_spatial_set(index.0, &2, null(), 1, 0),
            gw_spatial_remove(index.0, null(), 1, &mut 0),
            gw_spatial_remove(index.0, &1, 1, null_mut()),
            gw_spatial_count(index.0, null_mut()),
            gw_spatial_contains(index.0, 1, null_mut()),
            gw_spatial_find(index.0, null(), 1, &mut 0, 1, &mut 0),
            gw_spatial_find(index.0, &query, 1, null_mut(), 1, &mut 0),
            gw_spatial_find(index.0, &query, 1, &mut 0, 1, null_mut()),
        ];
        assert_eq!(statuses, [GW_ERROR_NULL_POINTER; 10]);
        assert_eq!(gw_spatial_set(index.0, null(), null(), 0, 0), GW_OK);
        assert_eq!(gw_spatial_find(index.0, null(), 0, null_mut(), 0, null_mut()), GW_OK);
    }
    assert_eq!(index.count()?, 1);
    Ok(())
}

#[test]
fn null_destroyed_and_foreign_handles_are_refused() -> Result<()> {
    let (destroyed, grid) = (with_one_object()?.0, Grid::new()?);
    for id in [0, destroyed.id, grid.0.id] {
        let index = Index(gw_spatial { id });
        assert_refused(index.set(&[], &[], 0), "spatial index handle");
        assert_refused(index.remove(&[]), "spatial index handle");
        assert_refused(index.count(), "spatial index handle");
        assert_refused(index.contains(1), "spatial index handle");
        assert_refused(index.find_one(nearest([0.0; 2], 1)), "spatial index handle");
        assert_eq!(
            [gw_spatial_clear(index.0), gw_spatial_destroy(index.0)],
            [GW_ERROR_INVALID_HANDLE; 2]
        );
    }
    Ok(())
}
