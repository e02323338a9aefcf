//! What the index refuses, and that a refusal changes nothing.

use std::ptr::{null, null_mut};

use anyhow::Result;
use gridwright::ffi::*;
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
fn empty_buffers_may_be_null() -> Result<()> {
    let index = with_one_object()?;
    // SAFETY: each buffer is empty.
    unsafe {
        assert_eq!(gw_spatial_set(index.0, null(), null(), 0, 0), GW_OK);
        assert_eq!(gw_spatial_find(index.0, null(), 0, null_mut(), 0, null_mut()), GW_OK);
    }
    Ok(())
}
