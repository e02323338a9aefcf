//! Bytes that are no save, and saves that do not fit.

use anyhow::Result;
use fastrand::Rng;
use gridwright::{Error, NavGrid, Placement, Plane, SaveFault, Selection};
use support::{bounds, cell};

use crate::content::random_grid;

/// Gives the bytes a checksum that matches.
fn signed(body: &[u8]) -> Vec<u8> {
    [body, &crc32fast::hash(body).to_le_bytes()].concat()
}

#[test]
fn a_cut_corrupt_foreign_or_newer_save_is_named_and_changes_nothing() -> Result<()> {
    let grid = random_grid((0, 0), &mut Rng::with_seed(1))?;
    let bytes = grid.save()?;
    let assert_refused = |bad: &[u8], fault| {
        assert_eq!(NavGrid::from_save(bad).err(), Some(Error::BadSave(fault)));
        assert_eq!(grid.paste(bad), Err(Error::BadSave(fault)));
    };
    for place in 8..bytes.len() {
        assert_refused(&bytes[..place], SaveFault::Checksum);
        let mut flipped = bytes.clone();
        flipped[place] ^= 1 << (place % 8);
        assert_refused(&flipped, SaveFault::Checksum);
    }
    assert_refused(&[], SaveFault::Foreign);
    assert_refused(b"\x89PNG\r\n\x1a\n and so on", SaveFault::Foreign);
    assert_refused(&signed(b"GWRIGHT\x1A\x02\0\0\0"), SaveFault::Newer(2));
    let huge = signed(b"GWRIGHT\x1A\x01\0\0\0HEAD\xFF\xFF\xFF\xFF\x0F\x01\0");
    assert_refused(&huge, SaveFault::Malformed("a section claims to be larger than it can be"));
    assert_eq!(grid.save()?, bytes);
    Ok(())
}

#[test]
fn a_paste_that_does_not_fit_changes_nothing() -> Result<()> {
    let with_object_at = |at| {
        let (grid, footprint) = (NavGrid::new(Plane::Xz), Selection::Box(bounds((0, 0), (1, 1))));
        grid.register(bounds((0, 0), (20, 5)))?;
        grid.place(&[Placement {
            id: 3,
            footprint,
            anchor: cell(at),
            yaw: 0,
            layer: 0,
            blocks: true,
        }])?;
        anyhow::Ok(grid)
    };
    let (left, grid) = (with_object_at((1, 1))?, with_object_at((15, 1))?);
    let before = grid.save()?;
    assert_eq!(grid.paste(&left.save_box(bounds((0, 0), (10, 5)))?), Err(Error::RepeatedId(3)));
    let upright = NavGrid::new(Plane::Xy);
    assert!(grid.paste(&upright.save()?).is_err_and(|it| it.to_string().contains("plane")));
    assert!(grid.restore(&upright.snapshot()?).is_err_and(|it| it.to_string().contains("plane")));
    assert_eq!(grid.save()?, before);
    Ok(())
}
