//! A navigator's smoothing of stored routes.

use super::Navigator;
use crate::error::Result;
use crate::geometry::Cell;
use crate::query::{PathOptions, Waypoints};

impl Navigator {
    /// Keeps those cells of a stored route between which an agent can walk in straight lines, at no
    /// greater cost. It reads `route` and `options` as [`Self::check_path`] does, and refuses a
    /// route that fails that check.
    pub fn smooth_path(
        &self,
        route: &[Cell],
        options: &PathOptions,
        waypoints: &mut Waypoints,
    ) -> Result<()> {
        self.search(|terrain, scratch| {
            waypoints.smooth(terrain, &mut scratch.marks, route, options)
        })
    }
}
