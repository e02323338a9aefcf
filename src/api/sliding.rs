//! A navigator's moving of agents that are not tied to cells.

use glam::Vec3;

use super::Navigator;
use crate::crowd;
use crate::error::Result;
use crate::spatial::CellLayout;

impl Navigator {
    /// Adds a step to each world position, along the plane, but stops it short of any edge that
    /// this navigator cannot cross, so that it slides along that. A position on a cell that is not
    /// open stays where it is.
    pub fn move_agents(
        &self,
        layout: &CellLayout,
        positions: &mut [Vec3],
        steps: &[Vec3],
    ) -> Result<()> {
        self.query(|context, _| crowd::move_agents(context, layout, positions, steps))
    }
}
