//! Cases whose answers can be seen at a glance.

use anyhow::Result;
use gridwright::ffi::*;
use support::client::check;
use support::spatial::{Index, at, circle};

use crate::nearest;

#[test]
fn a_moved_object_is_found_only_where_it_is_and_then_nowhere() -> Result<()> {
    let index = Index::new(GW_PLANE_XY, 1.0)?;
    let found =
        || [[0.0; 2], [9.0; 2]].map(|point| index.find_one(circle(at(point), 1.0)).unwrap());
    index.set(&[5], &[at([0.0; 2])], 0)?;
    assert_eq!(found(), [vec![5], vec![]]);
    index.set(&[5], &[gw_position { x: 9.0, y: 9.0, z: -4.0 }], 0)?;
    assert_eq!(found(), [vec![], vec![5]]);
    assert_eq!(index.remove(&[5, 5, 6])?, 1);
    assert_eq!(found(), [[0; 0]; 2]);
    Ok(())
}

#[test]
fn the_ends_of_the_floats_are_measured_without_overflow() -> Result<()> {
    for cell_size in [f32::from_bits(1), 1.0, f32::MAX] {
        let index = Index::new(GW_PLANE_XY, cell_size)?;
        let points = [[f32::MAX; 2], [1e29, 0.0], [1e-30, 0.0], [0.0; 2], [f32::MIN, 0.0]];
        index.set(&[i32::MIN, 1, 2, 3, i32::MAX], &points.map(at), 0)?;
        assert_eq!(index.find_one(circle(at([0.0; 2]), 0.0))?, [3]);
        assert_eq!(index.find_one(circle(at([0.0; 2]), 1e30))?, [1, 2, 3]);
        assert_eq!(index.find_one(circle(at([0.0; 2]), f32::INFINITY))?.len(), 5);
        assert_eq!(index.find_one(nearest([0.0; 2], 9))?, [3, 2, 1, i32::MAX, i32::MIN]);
    }
    Ok(())
}

#[test]
fn a_cleared_index_is_empty_and_usable() -> Result<()> {
    let index = Index::new(GW_PLANE_XY, 1.0)?;
    index.set(&[1], &[at([0.0; 2])], 4)?;
    assert_eq!(index.find_one(nearest([0.0; 2], 9))?, [1]);
    check(gw_spatial_clear(index.0))?;
    assert_eq!((index.count()?, index.find_one(nearest([0.0; 2], 9))?), (0, vec![]));
    index.set(&[2], &[at([0.0; 2])], 0)?;
    assert_eq!(index.find_one(nearest([0.0; 2], 9))?, [2]);
    Ok(())
}

#[test]
fn queries_on_other_threads_see_an_edit_wholly_or_not_at_all() -> Result<()> {
    let index = Index::new(GW_PLANE_XY, 1.0)?;
    let ids: Vec<_> = (0..300).collect();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                for _ in 0..500 {
                    let found = index.find_one(circle(at([0.0; 2]), 1.0)).unwrap();
                    assert!(found.is_empty() || found == ids);
                }
            });
        }
        (0..500).try_for_each(|turn| index.set(&ids, &[at([(turn % 2 * 9) as f32; 2]); 300], 0))
    })
}
