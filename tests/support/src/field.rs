//! Safe calls of the exported C functions for flow fields.

use anyhow::Result;
use gridwright::ffi::*;

use crate::Xy;
use crate::client::{Walker, c_cells, check};
use crate::oracle::Request;

/// Cells one unit wide, from the origin.
pub const UNIT_CELLS: gw_cell_layout = gw_cell_layout {
    plane: GW_PLANE_XZ,
    origin: gw_position { x: 0.0, y: 0.0, z: 0.0 },
    width: 1.0,
    height: 1.0,
};

/// Owns a flow field.
#[derive(Debug)]
pub struct Field(gw_field);

impl Field {
    /// An empty field.
    pub fn new() -> Result<Self> {
        let mut handle = gw_field::default();
        // SAFETY: the pointer is to a local.
        check(unsafe { gw_field_create(&mut handle) })?;
        Ok(Self(handle))
    }

    /// Fills the field, and gives the number of open goals.
    pub fn build(&self, walker: &Walker, goals: &[Xy], max_cost: Option<i64>) -> Result<u64> {
        self.build_for(walker, &Request { goals: goals.to_vec(), max_cost, ..Request::default() })
    }

    /// The same, with those options of `request` that a field has.
    pub fn build_for(&self, walker: &Walker, request: &Request) -> Result<u64> {
        let (goals, path) = (&request.goals, request.options(0));
        let options = gw_field_options {
            size: size_of::<gw_field_options>() as u32,
            flags: u32::from(request.has(GW_PATH_ALLOW_OCCUPIED_GOAL))
                * GW_FIELD_ALLOW_OCCUPIED_GOAL
                + request.max_cost.map_or(0, |_| GW_FIELD_LIMIT_COST),
            max_cost: path.max_cost,
            occupied: path.occupied,
            occupied_count: path.occupied_count,
            allies: path.allies,
            ally_count: path.ally_count,
            controlled: path.controlled,
            controlled_count: path.controlled_count,
            within: path.within.into(),
        };
        let (goals, mut open) = (c_cells(goals), 0);
        // SAFETY: the pointers are to locals and to a buffer with its length.
        check(unsafe {
            gw_navigator_build_field(
                walker.handle,
                goals.as_ptr(),
                goals.len(),
                &options,
                self.0,
                &mut open,
            )
        })?;
        Ok(open)
    }

    /// Calls `gw_field_is_outdated`.
    pub fn is_outdated(&self) -> Result<bool> {
        let mut outdated = 0;
        // SAFETY: the pointer is to a local.
        check(unsafe { gw_field_is_outdated(self.0, &mut outdated) })?;
        Ok(outdated == 1)
    }

    /// Calls `gw_field_read_costs`.
    pub fn costs(&self, cells: &[Xy]) -> Result<Vec<i64>> {
        let (cells, mut costs) = (c_cells(cells), vec![0; cells.len()]);
        // SAFETY: both buffers have the length given.
        check(unsafe {
            gw_field_read_costs(self.0, cells.as_ptr(), cells.len(), costs.as_mut_ptr())
        })?;
        Ok(costs)
    }

    /// Calls `gw_field_read_next_cells`.
    pub fn next_cells(&self, cells: &[Xy]) -> Result<Vec<Xy>> {
        let (cells, mut next) = (c_cells(cells), c_cells(cells));
        // SAFETY: both buffers have the length given.
        check(unsafe {
            gw_field_read_next_cells(self.0, cells.as_ptr(), cells.len(), next.as_mut_ptr())
        })?;
        Ok(next.iter().map(|cell| (cell.x, cell.z)).collect())
    }

    /// The cells that following the field passes, both ends included.
    pub fn follow(&self, from: Xy) -> Result<Vec<Xy>> {
        let mut cells = vec![from];
        loop {
            let at = cells[cells.len() - 1];
            match self.next_cells(&[at])?[0] {
                next if next == at => return Ok(cells),
                next => cells.push(next),
            }
        }
    }

    /// Calls `gw_field_steer`.
    pub fn steer(
        &self,
        layout: &gw_cell_layout,
        positions: &[gw_position],
        directions: &mut [gw_position],
    ) -> Result<()> {
        assert_eq!(positions.len(), directions.len());
        // SAFETY: both buffers have the length given.
        check(unsafe {
            gw_field_steer(
                self.0,
                layout,
                positions.as_ptr(),
                positions.len(),
                directions.as_mut_ptr(),
            )
        })
    }

    /// As [`Self::steer`], for positions and directions along x and z.
    pub fn steer_flat(
        &self,
        layout: &gw_cell_layout,
        positions: &[[f32; 2]],
        directions: &mut [[f32; 2]],
    ) -> Result<()> {
        let positions: Vec<_> =
            positions.iter().map(|&[x, z]| gw_position { x, y: 0.0, z }).collect();
        let mut found = positions.clone();
        self.steer(layout, &positions, &mut found)?;
        directions.iter_mut().zip(found).for_each(|(direction, way)| *direction = [way.x, way.z]);
        Ok(())
    }
}

impl Drop for Field {
    fn drop(&mut self) {
        gw_field_destroy(self.0);
    }
}
