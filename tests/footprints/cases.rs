//! Cases with right answers, and refusals.

use anyhow::Result;
use gridwright::{
    Cell, CellState, Edge, Misfit, NavGrid, Placement, Plane, Property, Selection, WallKind,
};
use support::{Xy, bounds, cell};

fn sofa(id: i32, anchor: Xy) -> Placement<'static> {
    let footprint = bounds((0, 0), (2, 1)).into();
    Placement { id, footprint, anchor: cell(anchor), yaw: 0, layer: 0, blocks: true }
}

fn room_with_sofa() -> Result<NavGrid> {
    let grid = NavGrid::new(Plane::Xz);
    grid.register(bounds((0, 0), (4, 4)))?;
    grid.place(&[sofa(7, (0, 0))])?;
    Ok(grid)
}

#[test]
fn a_footprint_points_along_its_yaw_on_both_planes() -> Result<()> {
    let footprint = Selection::Cells(&[Cell::new(1, 0, 0)]);
    for plane in [Plane::Xz, Plane::Xy] {
        for yaw in [-90, 0, 90, 180] {
            let anchor = Cell::new(3, 4, 5);
            let cells = Placement { footprint, yaw, anchor, ..sofa(1, (0, 0)) }.cells(plane)?;
            assert_eq!(plane.yaw(anchor, cells[0]), yaw);
        }
    }
    Ok(())
}

#[test]
fn a_cell_opens_when_the_last_thing_that_blocks_it_goes() -> Result<()> {
    let grid = room_with_sofa()?;
    grid.place(&[Placement { layer: 1, ..sofa(8, (0, 0)) }])?;
    grid.set_blocked(&cell((1, 0)), true)?;
    for (id, first) in [(7, CellState::Blocked), (8, CellState::Open)] {
        grid.remove_objects(&[id])?;
        assert_eq!(
            (grid.state(cell((0, 0)))?, grid.state(cell((1, 0)))?),
            (first, CellState::Blocked)
        );
    }
    Ok(())
}

#[test]
fn a_bad_placement_is_refused_with_its_whole_batch() -> Result<()> {
    let (grid, good, bad) = (room_with_sofa()?, sofa(1, (0, 2)), sofa(2, (0, 3)));
    let shaped = |footprint| Placement { footprint, ..bad };
    for (bad, cause) in [
        (Placement { yaw: 45, ..bad }, "yaw of 45"),
        (Placement { layer: 16, ..bad }, "layer is 16"),
        (Placement { id: 1, ..bad }, "id 1 is already in use"),
        (Placement { id: 7, ..bad }, "id 7 is already in use"),
        (shaped(Selection::Cells(&[])), "no cells"),
        (shaped(bounds((0, 0), (0, 3)).into()), "no cells"),
        (shaped(bounds((0, 0), (-1, 3)).into()), "box is -1"),
        (shaped(bounds((0, 0), (i32::MAX, i32::MAX)).into()), "area of a footprint"),
        (sofa(2, (3, 3)), "(4, 0, 3) is outside"),
        (sofa(2, (1, 0)), "taken by object 7"),
        (sofa(2, (1, 2)), "overlap object 1"),
    ] {
        let error = grid.place(&[good, bad]).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!((grid.object_ids()?, grid.summary()?.blocked), (vec![7], 2));
    }
    Ok(())
}

#[test]
fn a_footprint_does_not_wrap_round_the_coordinates() -> Result<()> {
    let (grid, last) = (NavGrid::new(Plane::Xz), (i32::MAX, 0));
    grid.register(&cell(last))?;
    assert_eq!(grid.check_placements(&[sofa(1, last)])?, [Some(Misfit::Outside(cell(last)))]);
    assert!(sofa(1, last).cells(Plane::Xz).is_err());
    Ok(())
}

#[test]
fn edits_that_would_split_or_undermine_an_object_change_nothing() -> Result<()> {
    let grid = room_with_sofa()?;
    let edges = [(0, 1), (1, 0)].map(|to| Edge { cell: cell((0, 0)), neighbour: cell(to) });
    let all = bounds((0, 0), (4, 4));
    for refused in [
        grid.set_walls(&edges, WallKind::Door),
        grid.unregister(all),
        grid.load(all, Property::State, &[0; 16]),
    ] {
        assert!(refused.unwrap_err().to_string().contains("object 7"));
    }
    grid.read_walls(&edges, |_, kind| assert_eq!(kind, WallKind::None))?;
    assert_eq!((grid.summary()?.open, grid.summary()?.blocked), (14, 2));
    Ok(())
}
