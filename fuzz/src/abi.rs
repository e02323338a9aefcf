//! Any sequence of calls: none may crash or panic, and one that fails may change no grid.

use gridwright::ffi::*;
use support::client::{Grid, Walker, check, rules};

use crate::arguments::Arguments;
pub use generated::EXPORTS;

#[allow(
    clippy::all,
    clippy::undocumented_unsafe_blocks,
    missing_docs,
    unused,
    reason = "generated"
)]
mod generated {
    use gridwright::ffi::*;

    use crate::arguments::{Arguments, gw_box, gw_cell};

    include!(concat!(env!("OUT_DIR"), "/exports.rs"));
}

/// How large sensible arguments are.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    /// The side of the first grid.
    pub side: i32,
    /// The most items in a buffer.
    pub length: i64,
    /// In how many calls out of four memory runs out.
    pub scarcity: i64,
}

/// Small enough for many thousands of calls a second.
pub const SMALL: Scale = Scale { side: 12, length: 40, scarcity: 1 };

/// An export that changes a grid has one of these in its name.
const EDITS: [&str; 7] = ["_set", "_load", "place", "_remove", "_paste", "_restore", "_unregister"];

/// Makes the calls that `bytes` stand for, and tells `report` the name and the status of each.
pub fn run(bytes: &[u8], scale: Scale, mut report: impl FnMut(&'static str, gw_status)) {
    let mut arguments = Arguments::new(bytes, scale);
    let corner = (arguments.corner, arguments.corner);
    let grid = Grid::new().unwrap();
    grid.set_box(corner, (scale.side, scale.side), GW_PROPERTY_STATE, GW_STATE_OPEN).unwrap();
    let walker = Walker::new(&grid, rules(GW_DIAGONALS_PAST_ONE_CORNER, (10, 14))).unwrap();
    arguments.keep("gw_grid", grid.0.id);
    arguments.keep("gw_navigator", walker.handle.id);

    while let Some(export) = arguments.begin(EXPORTS.len()) {
        let (name, call) = EXPORTS[export];
        let edits = EDITS.iter().any(|verb| name.contains(verb));
        // The compressor's fixed buffers are large, and miniz_oxide cannot be refused them.
        if ["gw_grid_save", "gw_grid_save_box"].contains(&name) {
            arguments.grant_all();
        }
        let before = edits.then(|| content(grid.0, corner, scale.side));
        let status = call(&mut arguments);
        assert!((GW_OK..GW_ERROR_INTERNAL).contains(&status), "{name}: {:?}", check(status));
        if edits && ![GW_OK, GW_ERROR_BUFFER_TOO_SMALL].contains(&status) {
            assert!(before == Some(content(grid.0, corner, scale.side)), "{name} failed halfway");
        }
        // Rayon cannot be refused the tables for its threads, which are large for many of them.
        if name == "gw_threads_set_count" {
            gw_threads_set_count(2);
        }
        report(name, status);
    }
    for &(kind, destroy) in generated::DESTROYERS {
        arguments.handles.iter().filter(|made| made.0 == kind).for_each(|made| _ = destroy(made.1));
    }
    gw_threads_set_count(1);
    assert_eq!(gw_live_handles(), 0);
}

/// All that can be read of a square of the grid; nothing, once it is destroyed.
fn content(grid: gw_grid, (x, z): (i32, i32), side: i32) -> Option<impl PartialEq + use<>> {
    let (mut summary, mut objects) = (gw_grid_summary::default(), 0);
    let bounds =
        gw_box { position: gw_cell { x, y: 0, z }, size: gw_cell { x: side, y: 1, z: side } };
    let area = (side * side) as usize;
    let mut values = vec![0; area * (GW_PROPERTY_TERRAIN as usize + 1)];
    let edges: Vec<_> = (0..area as i32)
        .map(|n| gw_cell { x: x + n % side, y: 0, z: z + n / side })
        .flat_map(|cell| {
            [gw_cell { x: cell.x ^ 1, ..cell }, gw_cell { z: cell.z ^ 1, ..cell }]
                .map(|neighbour| gw_edge { cell, neighbour })
        })
        .collect();
    let mut walls = vec![0; edges.len()];
    // SAFETY: the pointers are to locals and to buffers with their lengths.
    unsafe {
        check(gw_grid_summarize(grid, &mut summary)).ok()?;
        gw_grid_object_ids(grid, std::ptr::null_mut(), 0, &mut objects);
        check(gw_grid_read_walls(grid, edges.as_ptr(), edges.len(), walls.as_mut_ptr())).unwrap();
        for (property, values) in (0..).zip(values.chunks_mut(area)) {
            check(gw_grid_read_box(grid, &bounds, property, values.as_mut_ptr(), area)).unwrap();
        }
    }
    Some((summary, objects, values, walls))
}
