//! Safe calls of the exported C functions for attacks and threats.

use anyhow::Result;
use gridwright::ffi::*;

use crate::Xy;
use crate::client::{Grid, Walker, c_cell, check};
use crate::range::Range;

impl Walker {
    /// Calls `gw_navigator_find_attack_cells`, and gives the part of `room` that it filled.
    pub fn attack_cells<'a>(
        &self,
        range: &Range,
        reach: gw_reach,
        room: &'a mut [gw_cell],
    ) -> Result<&'a [gw_cell]> {
        let mut length = 0;
        // SAFETY: the pointers are to locals and to a buffer with its length.
        check(unsafe {
            gw_navigator_find_attack_cells(
                self.handle,
                range.handle,
                &reach,
                room.as_mut_ptr(),
                room.len(),
                &mut length,
            )
        })?;
        Ok(&room[..length as usize])
    }

    /// Calls `gw_navigator_find_attack_position`.
    pub fn attack_position(
        &self,
        range: &Range,
        reach: gw_reach,
        target: Xy,
    ) -> Result<Option<(Xy, i64)>> {
        let (mut at, mut cost) = (gw_cell::default(), 0);
        // SAFETY: the pointers are to locals.
        check(unsafe {
            gw_navigator_find_attack_position(
                self.handle,
                range.handle,
                &reach,
                &c_cell(target),
                &mut at,
                &mut cost,
            )
        })?;
        Ok((cost >= 0).then_some(((at.x, at.z), cost)))
    }
}

impl Grid {
    /// Calls `gw_grid_count_threats`.
    pub fn threats(
        &self,
        attackers: &[gw_attacker],
        options: &gw_range_options,
        (corner, size): (Xy, Xy),
    ) -> Result<Vec<i32>> {
        let area = gw_box { position: c_cell(corner), size: c_cell(size) };
        let mut threats = vec![-1; (size.0 * size.1) as usize];
        // SAFETY: the pointers are to locals and to buffers with their lengths.
        check(unsafe {
            gw_grid_count_threats(
                self.0,
                attackers.as_ptr(),
                attackers.len(),
                options,
                &area,
                threats.as_mut_ptr(),
                threats.len(),
            )
        })?;
        Ok(threats)
    }
}
