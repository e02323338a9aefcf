//! Safe calls of the exports that place objects.

use anyhow::Result;
use gridwright::ffi::*;

use crate::Xy;
use crate::client::{Grid, c_cell, check};

/// A blocking rectangle on layer 0, whose least corner at yaw 0 is the anchor.
pub fn rectangle(id: i32, anchor: Xy, size: Xy) -> gw_placement {
    let area = gw_box { position: c_cell((0, 0)), size: c_cell(size) };
    let anchor = c_cell(anchor);
    gw_placement { id, anchor, area, flags: GW_PLACEMENT_BLOCKS, ..gw_placement::default() }
}

impl Grid {
    /// Calls `gw_grid_place`.
    pub fn place(&self, batch: &[gw_placement], offsets: &[gw_cell]) -> Result<()> {
        // SAFETY: the pointers are to slices with their lengths.
        check(unsafe {
            gw_grid_place(self.0, batch.as_ptr(), batch.len(), offsets.as_ptr(), offsets.len())
        })
    }

    /// Calls `gw_grid_check_placements` for rectangles, and gives the number that do not fit.
    pub fn check_placements(
        &self,
        batch: &[gw_placement],
        checks: &mut [gw_placement_check],
    ) -> Result<u32> {
        assert_eq!(batch.len(), checks.len());
        let (first, checks, mut misfits) = (batch.as_ptr(), checks.as_mut_ptr(), 0);
        // SAFETY: both buffers have the length given, and there are no offsets.
        check(unsafe {
            let offsets = std::ptr::null();
            gw_grid_check_placements(self.0, first, batch.len(), offsets, 0, checks, &mut misfits)
        })?;
        Ok(misfits)
    }
}
