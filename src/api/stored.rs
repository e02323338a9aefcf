//! A navigator's questions about routes that a game has stored.

use super::Navigator;
use crate::error::Result;
use crate::geometry::Cell;
use crate::query::{self, PathCheck, PathOptions, PathTrim, Stored, Waypoints};

impl Navigator {
    /// As [`Self::check_path_from`], for a unit on the route's first cell.
    pub fn check_path(&self, cells: &[Cell], options: &PathOptions) -> Result<PathCheck> {
        self.check_path_from(None, cells, options)
    }

    /// Checks whether a unit on `here` can still walk a stored route, whose cells may be a straight
    /// run apart. If it stands on the route, what it has passed is left out.
    ///
    /// `options` are those that the route was found with, and its last cell counts as the goal.
    /// With no `here` and no start, the first cell must be free and the step onto it is not
    /// checked; corners, and a large agent among other units, are then refused.
    pub fn check_path_from(
        &self,
        here: Option<Cell>,
        cells: &[Cell],
        options: &PathOptions,
    ) -> Result<PathCheck> {
        let stored = Stored { here, cells, options };
        self.search(|context, scratch| query::check_path(context, &mut scratch.request, stored))
    }

    /// As [`Self::trim_path_from`], for a route that includes its start.
    pub fn trim_path(
        &self,
        cells: &[Cell],
        budget: u64,
        options: &PathOptions,
    ) -> Result<PathTrim> {
        self.trim_path_from(None, cells, budget, options)
    }

    /// Finds how far along a stored route `budget` takes a unit: to the last cell that it can walk
    /// to and stop on. It reads the rest as [`Self::check_path_from`] does, but a route with no
    /// start needs `here`.
    pub fn trim_path_from(
        &self,
        here: Option<Cell>,
        cells: &[Cell],
        budget: u64,
        options: &PathOptions,
    ) -> Result<PathTrim> {
        let stored = Stored { here, cells, options };
        self.search(|context, scratch| {
            query::trim_path(context, &mut scratch.request, (stored, budget))
        })
    }

    /// As [`Self::smooth_path_from`], for a unit on the route's first cell.
    pub fn smooth_path(
        &self,
        route: &[Cell],
        options: &PathOptions,
        waypoints: &mut Waypoints,
    ) -> Result<()> {
        self.smooth_path_from(None, route, options, waypoints)
    }

    /// Keeps those cells of a stored route between which an agent can walk in straight lines, at no
    /// greater cost. They begin with `here`, unless the options leave the start out. It refuses a
    /// route that fails [`Self::check_path_from`].
    pub fn smooth_path_from(
        &self,
        here: Option<Cell>,
        route: &[Cell],
        options: &PathOptions,
        waypoints: &mut Waypoints,
    ) -> Result<()> {
        let stored = Stored { here, cells: route, options };
        self.search(|context, scratch| waypoints.smooth(context, &mut scratch.request, stored))
    }
}
