//! Safe calls of the exports for stored routes. With no `here`, each takes the export that has none.

use anyhow::Result;
use gridwright::ffi::*;

use crate::Xy;
use crate::client::{Walker, c_cell, c_cells, check};

impl Walker {
    /// Calls `gw_navigator_check_path`.
    pub fn check_path(&self, cells: &[Xy], options: &gw_path_options) -> Result<gw_path_check> {
        self.check_path_from(None, cells, options)
    }

    /// Calls `gw_navigator_check_path_from`.
    pub fn check_path_from(
        &self,
        here: Option<Xy>,
        cells: &[Xy],
        options: &gw_path_options,
    ) -> Result<gw_path_check> {
        let (cells, mut found) = (c_cells(cells), gw_path_check::default());
        let (walker, first, count) = (self.handle, cells.as_ptr(), cells.len());
        // SAFETY: the pointers are to locals and to a buffer with its length.
        check(unsafe {
            match here.map(c_cell) {
                None => gw_navigator_check_path(walker, first, count, options, &mut found),
                Some(here) => {
                    gw_navigator_check_path_from(walker, &here, first, count, options, &mut found)
                }
            }
        })?;
        Ok(found)
    }

    /// Calls `gw_navigator_trim_path`.
    pub fn trim_path(
        &self,
        cells: &[Xy],
        budget: i64,
        options: &gw_path_options,
    ) -> Result<gw_path_trim> {
        self.trim_path_from(None, cells, budget, options)
    }

    /// Calls `gw_navigator_trim_path_from`.
    pub fn trim_path_from(
        &self,
        here: Option<Xy>,
        cells: &[Xy],
        budget: i64,
        options: &gw_path_options,
    ) -> Result<gw_path_trim> {
        let (cells, mut cut) = (c_cells(cells), gw_path_trim::default());
        let (walker, first, count) = (self.handle, cells.as_ptr(), cells.len());
        // SAFETY: the pointers are to locals and to a buffer with its length.
        check(unsafe {
            match here.map(c_cell) {
                None => gw_navigator_trim_path(walker, first, count, budget, options, &mut cut),
                Some(here) => gw_navigator_trim_path_from(
                    walker, &here, first, count, budget, options, &mut cut,
                ),
            }
        })?;
        Ok(cut)
    }

    /// Calls `gw_navigator_smooth_path`.
    pub fn smooth(
        &self,
        route: &[gw_cell],
        options: &gw_path_options,
        waypoints: &mut Vec<gw_cell>,
    ) -> Result<()> {
        self.smooth_from(None, route, options, waypoints)
    }

    /// Calls `gw_navigator_smooth_path_from`.
    pub fn smooth_from(
        &self,
        here: Option<Xy>,
        route: &[gw_cell],
        options: &gw_path_options,
        waypoints: &mut Vec<gw_cell>,
    ) -> Result<()> {
        let (count, room, mut length) = (route.len(), route.len() + usize::from(here.is_some()), 0);
        waypoints.resize(room, gw_cell::default());
        let (walker, first, kept) = (self.handle, route.as_ptr(), waypoints.as_mut_ptr());
        // SAFETY: the pointers are to slices of the lengths given, and to locals.
        check(unsafe {
            match here.map(c_cell) {
                None => {
                    gw_navigator_smooth_path(walker, first, count, options, kept, room, &mut length)
                }
                Some(here) => gw_navigator_smooth_path_from(
                    walker,
                    &here,
                    first,
                    count,
                    options,
                    kept,
                    room,
                    &mut length,
                ),
            }
        })?;
        waypoints.truncate(length as usize);
        Ok(())
    }
}
