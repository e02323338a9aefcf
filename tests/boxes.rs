//! A box that is thick off the plane is refused.

#![expect(unsafe_code, reason = "these tests call the C ABI")]

use gridwright::ffi::*;
use support::client::{Grid, check};
use support::footprints::rectangle;
use support::scene::for_each_seed;

#[test]
fn a_box_is_taken_exactly_if_it_is_one_cell_thick_at_most() {
    for_each_seed(300, |rng| {
        let (plane, name) = [(GW_PLANE_XZ, "XZ plane"), (GW_PLANE_XY, "XY plane")][rng.usize(..2)];
        let thickness = [0, 1, -1, 2, -2, 20, i32::MAX, i32::MIN][rng.usize(..8)];
        let (x, depth) = (rng.i32(1..20), rng.i32(1..20));
        let (y, z) = if plane == GW_PLANE_XZ { (thickness, depth) } else { (depth, thickness) };
        let area = gw_box { position: gw_cell::default(), size: gw_cell { x, y, z } };
        let (mut grid, mut summary) = (Grid(gw_grid::default()), gw_grid_summary::default());
        // SAFETY: the pointers are to locals.
        let registered = unsafe {
            check(gw_grid_create(plane, &mut grid.0))?;
            let registered = check(gw_grid_set_box(grid.0, &area, GW_PROPERTY_REGISTERED, 1));
            check(gw_grid_summarize(grid.0, &mut summary))?;
            registered
        };
        let placed = grid.place(&[gw_placement { area, ..rectangle(1, (0, 0), (1, 1)) }], &[]);
        let is_thin = (-1..=1).contains(&thickness);
        assert_eq!(summary.open as i32, if is_thin { x * depth } else { 0 });
        for result in [registered, placed] {
            assert_eq!(
                result.err().map(|it| it.to_string().contains(name)),
                (!is_thin).then_some(true)
            );
        }
        Ok(())
    });
}
