//! World positions to cells, and back.

use anyhow::Result;
use gridwright::ffi::*;
use support::client::{c_cell, check};
use support::spatial::at;

use crate::assert_refused;

const ORIGIN: gw_position = gw_position { x: 1.0, y: 7.0, z: -1.0 };
const LAYOUT: gw_cell_layout =
    gw_cell_layout { plane: GW_PLANE_XZ, origin: ORIGIN, width: 2.0, height: 0.5 };

fn cell_at(layout: gw_cell_layout, position: gw_position) -> Result<gw_cell> {
    let mut cell = gw_cell::default();
    // SAFETY: each pointer is to one item.
    check(unsafe { gw_world_to_cells(&layout, &position, 1, &mut cell) }).map(|()| cell)
}

fn centre_of(layout: gw_cell_layout, cell: gw_cell) -> Result<gw_position> {
    let mut centre = gw_position::default();
    // SAFETY: each pointer is to one item.
    check(unsafe { gw_cells_to_world(&layout, &cell, 1, &mut centre) }).map(|()| centre)
}

#[test]
fn cells_round_down_and_own_their_least_edges() -> Result<()> {
    for (x, z, cell) in
        [(1.0, -1.0, (0, 0)), (0.99, -1.01, (-1, -1)), (-1.0, -1.5, (-1, -1)), (3.0, 0.2, (1, 2))]
    {
        assert_eq!(cell_at(LAYOUT, gw_position { x, y: 99.0, z })?, c_cell(cell));
    }
    assert_eq!(centre_of(LAYOUT, c_cell((-1, 2)))?, gw_position { x: 0.0, y: 7.0, z: 0.25 });
    Ok(())
}

#[test]
fn a_centre_lies_in_its_own_cell_on_either_plane() -> Result<()> {
    for step in -2000..2000 {
        for (plane, y, z) in [(GW_PLANE_XZ, 0, -step), (GW_PLANE_XY, -step, 0)] {
            let layout = gw_cell_layout { plane, width: 0.1, height: 3.3, ..LAYOUT };
            let cell = gw_cell { x: step * 97, y, z };
            assert_eq!(cell_at(layout, centre_of(layout, cell)?)?, cell);
        }
    }
    Ok(())
}

#[test]
fn bad_layouts_and_results_out_of_range_are_refused() {
    let (position, cell) = (at([0.0; 2]), c_cell((9, 9)));
    assert_refused(
        cell_at(gw_cell_layout { width: 0.0, ..LAYOUT }, position),
        "the cell size is 0",
    );
    assert_refused(
        centre_of(gw_cell_layout { height: -1.0, ..LAYOUT }, cell),
        "the cell size is -1",
    );
    assert_refused(
        cell_at(gw_cell_layout { origin: at([f32::NAN; 2]), ..LAYOUT }, position),
        "finite",
    );
    assert_refused(cell_at(LAYOUT, at([f32::INFINITY; 2])), "finite");
    assert_refused(centre_of(gw_cell_layout { width: f32::MAX, ..LAYOUT }, cell), "does not fit");
}

#[test]
fn one_position_out_of_range_leaves_every_cell_unwritten() {
    let (positions, mut cells) = ([ORIGIN, at([2f32.powi(32), 0.0])], [c_cell((9, 9)); 2]);
    // SAFETY: each buffer holds two.
    let status = unsafe { gw_world_to_cells(&LAYOUT, positions.as_ptr(), 2, cells.as_mut_ptr()) };
    assert_refused(check(status), "does not fit in 32 bits");
    assert_eq!(cells, [c_cell((9, 9)); 2]);
}
