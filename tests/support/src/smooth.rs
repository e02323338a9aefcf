//! A safe call of smoothing.

use anyhow::Result;
use gridwright::ffi::*;

use crate::client::{Walker, check};

impl Walker {
    /// Calls `gw_navigator_smooth_path`.
    pub fn smooth(
        &self,
        route: &[gw_cell],
        options: &gw_path_options,
        waypoints: &mut Vec<gw_cell>,
    ) -> Result<()> {
        let (count, mut length) = (route.len(), 0);
        waypoints.resize(count, gw_cell::default());
        // SAFETY: the pointers are to slices of the length given, and to locals.
        check(unsafe {
            let (route, waypoints) = (route.as_ptr(), waypoints.as_mut_ptr());
            gw_navigator_smooth_path(
                self.handle,
                route,
                count,
                options,
                waypoints,
                count,
                &mut length,
            )
        })?;
        waypoints.truncate(length as usize);
        Ok(())
    }
}
