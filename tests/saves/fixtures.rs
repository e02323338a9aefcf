//! Saves that were written by earlier versions. Add files for a new format, and never change these.

use anyhow::Result;
use gridwright::{Bounds, Cell, NavGrid, Placement, Plane, Property, Selection, WallKind};
use support::{bounds, cell};

use crate::content::{Content, KINDS, edges_of};

/// Every section of format 1, across the corner of four chunks, and a far island.
fn house() -> Result<NavGrid> {
    let grid = NavGrid::new(Plane::Xz);
    grid.register(bounds((-6, -5), (12, 10)))?;
    grid.register(bounds((2_000_000_000, -2_000_000_000), (2, 2)))?;
    for (row, property, value) in [
        (-4, Property::Blocked, 1),
        (-4, Property::Low, 1),
        (-3, Property::Opaque, 1),
        (-2, Property::Cost, 65_535),
        (-1, Property::Zone, -7),
        (0, Property::Terrain, 200),
    ] {
        grid.set(bounds((-2, row), (5, 1)), property, value)?;
    }
    for (edge, kind) in
        edges_of((5, 4)).into_iter().zip(KINDS).chain([(edges_of((0, 0))[0], WallKind::Solid)])
    {
        grid.set_walls(&[edge], kind)?;
    }
    let (offsets, area) = ([(0, 0), (1, 0), (1, 1)].map(cell), bounds((0, 0), (2, 3)));
    let sofa = Placement {
        id: -1,
        footprint: Selection::Cells(&offsets),
        anchor: cell((-4, 3)),
        yaw: 90,
        layer: 0,
        blocks: true,
    };
    let rug = Placement {
        id: 2,
        footprint: Selection::Box(area),
        anchor: cell((1, 1)),
        yaw: 0,
        layer: 15,
        blocks: false,
    };
    grid.place(&[sofa, rug])?;
    Ok(grid)
}

#[test]
fn a_house_in_format_1_opens_whole() -> Result<()> {
    let bytes = include_bytes!("fixtures/house-1.gwsave");
    let (opened, built) = (NavGrid::from_save(bytes)?, house()?);
    for corner in [(-8, -8), (1_999_999_992, -2_000_000_008)] {
        assert_eq!(Content::of(&opened, corner, (16, 16))?, Content::of(&built, corner, (16, 16))?);
    }
    assert_eq!(opened.summary()?, built.summary()?);
    // This holds while format 1 is the one that is written.
    assert_eq!(built.save()?, bytes);
    Ok(())
}

#[test]
fn a_box_of_a_2d_grid_in_format_1_pastes_over_its_cells() -> Result<()> {
    let (grid, row) =
        (NavGrid::new(Plane::Xy), Bounds::new(Cell::new(29, 7, 0), Cell::new(6, 1, 1)));
    grid.register(row)?;
    grid.paste(include_bytes!("fixtures/box-1.gwsave"))?;
    let mut states = [0; 6];
    grid.read(row, Property::State, &mut states)?;
    assert_eq!(states, [1, 0, 2, 1, 0, 1]);
    Ok(())
}
