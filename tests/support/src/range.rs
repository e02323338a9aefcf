//! Safe calls of the exported C functions for movement ranges.

use anyhow::Result;
use gridwright::ffi::*;

use crate::Xy;
use crate::client::{Walker, c_cell, c_cells, check};
use crate::units::Units;

/// Owns a range.
#[derive(Debug)]
pub struct Range {
    pub(crate) handle: gw_range,
    buffer: Vec<gw_cell>,
}

impl Range {
    /// An empty range.
    pub fn new() -> Result<Self> {
        let mut handle = gw_range::default();
        // SAFETY: the pointer is to a local.
        check(unsafe { gw_range_create(&mut handle) })?;
        Ok(Self { handle, buffer: Vec::new() })
    }

    /// Fills the range, and reads its cells.
    pub fn find(
        &mut self,
        walker: &Walker,
        from: Xy,
        budget: i64,
        flags: u32,
        occupied: &[Xy],
    ) -> Result<gw_range_result> {
        let units = Units { occupied: c_cells(occupied), ..Units::default() };
        self.find_among(walker, from, budget, flags, &units)
    }

    /// As [`Self::find`], with allies and zones of control too.
    pub fn find_among(
        &mut self,
        walker: &Walker,
        from: Xy,
        budget: i64,
        flags: u32,
        units: &Units,
    ) -> Result<gw_range_result> {
        let options = units.in_range(flags);
        let mut result = gw_range_result::default();
        // SAFETY: the pointers are to locals.
        check(unsafe {
            gw_navigator_find_range(
                walker.handle,
                &c_cell(from),
                budget,
                &options,
                self.handle,
                &mut result,
            )
        })?;
        self.buffer.resize(result.length as usize, gw_cell::default());
        // SAFETY: the pointers are to a buffer with its length and to a local.
        check(unsafe {
            gw_range_cells(
                self.handle,
                self.buffer.as_mut_ptr(),
                self.buffer.len(),
                &mut result.length,
            )
        })?;
        Ok(result)
    }

    /// The cells on offer.
    pub fn cells(&self) -> Vec<Xy> {
        self.buffer.iter().map(|cell| (cell.x, cell.z)).collect()
    }

    /// Calls `gw_range_read_costs` for one cell.
    pub fn cost(&self, at: Xy) -> Result<i64> {
        let mut cost = 0;
        // SAFETY: the pointers are to one item each.
        check(unsafe { gw_range_read_costs(self.handle, &c_cell(at), 1, &mut cost) })?;
        Ok(cost)
    }

    /// Reads a route into the buffer of `walker`.
    pub fn route(&self, walker: &mut Walker, to: Xy, flags: u32) -> Result<gw_path_result> {
        walker.receive(|cells, capacity, result| {
            // SAFETY: the pointers are to locals and to a buffer with its length.
            unsafe { gw_range_path(self.handle, &c_cell(to), flags, cells, capacity, result) }
        })
    }
}

impl Drop for Range {
    fn drop(&mut self) {
        gw_range_destroy(self.handle);
    }
}
