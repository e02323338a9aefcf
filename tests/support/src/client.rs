//! Safe calls of the exported C functions, on the XZ plane.

use std::ffi::CStr;

use anyhow::{Result, bail};
use gridwright::ffi::*;

use crate::Xy;
use crate::map::Map;

/// Turns a failure into an error with the library's message.
pub fn check(status: gw_status) -> Result<()> {
    if status != GW_OK {
        // SAFETY: the message is never null, and ends in a zero byte.
        bail!("{}", unsafe { CStr::from_ptr(gw_last_error()) }.to_string_lossy());
    }
    Ok(())
}

/// The cell at `(x, 0, z)`.
pub fn c_cell((x, z): Xy) -> gw_cell {
    gw_cell { x, y: 0, z }
}

/// Rules with the given diagonals and weights.
pub fn rules(
    diagonals: gw_diagonals,
    (straight_weight, diagonal_weight): (u32, u32),
) -> gw_movement_rules {
    let size = size_of::<gw_movement_rules>() as u32;
    gw_movement_rules { size, diagonals, straight_weight, diagonal_weight }
}

/// Options with the given flags.
pub fn path_options(flags: u32) -> gw_path_options {
    gw_path_options { size: size_of::<gw_path_options>() as u32, flags, ..Default::default() }
}

/// Owns a grid.
#[derive(Debug)]
pub struct Grid(pub gw_grid);

impl Grid {
    /// An empty grid.
    pub fn new() -> Result<Self> {
        let mut handle = gw_grid::default();
        // SAFETY: the pointer is to a local.
        check(unsafe { gw_grid_create(GW_PLANE_XZ, &mut handle) })?;
        Ok(Self(handle))
    }

    /// A grid that holds `map`.
    pub fn from_map(map: &Map) -> Result<Self> {
        let grid = Self::new()?;
        let size = (map.width, map.height);
        let values =
            |value: fn(u8) -> i32| map.costs.iter().map(|&cost| value(cost)).collect::<Vec<_>>();
        let state = |cost| if cost == 0 { GW_STATE_BLOCKED } else { GW_STATE_OPEN };
        grid.load((0, 0), size, GW_PROPERTY_STATE, &values(state))?;
        if map.costs.iter().any(|&cost| cost > 1) {
            grid.load((0, 0), size, GW_PROPERTY_COST, &values(|cost| cost.max(1).into()))?;
        }
        Ok(grid)
    }

    /// Calls `gw_grid_load_box`.
    pub fn load(&self, corner: Xy, size: Xy, property: gw_property, values: &[i32]) -> Result<()> {
        let bounds = gw_box { position: c_cell(corner), size: c_cell(size) };
        // SAFETY: the pointers are to a local and to a slice with its length.
        check(unsafe { gw_grid_load_box(self.0, &bounds, property, values.as_ptr(), values.len()) })
    }

    /// Calls `gw_grid_set_box`.
    pub fn set_box(&self, corner: Xy, size: Xy, property: gw_property, value: i32) -> Result<()> {
        let bounds = gw_box { position: c_cell(corner), size: c_cell(size) };
        // SAFETY: the pointer is to a local.
        check(unsafe { gw_grid_set_box(self.0, &bounds, property, value) })
    }

    /// Calls `gw_grid_set_cells` for one cell.
    pub fn set(&self, at: Xy, property: gw_property, value: i32) -> Result<()> {
        // SAFETY: the pointer is to one cell.
        check(unsafe { gw_grid_set_cells(self.0, &c_cell(at), 1, property, value) })
    }
}

impl Drop for Grid {
    fn drop(&mut self) {
        gw_grid_destroy(self.0);
    }
}

/// Owns a navigator, and a buffer for its routes.
#[derive(Debug)]
pub struct Walker {
    /// The navigator.
    pub handle: gw_navigator,
    buffer: Vec<gw_cell>,
    length: usize,
}

impl Walker {
    /// A navigator for `grid`.
    pub fn new(grid: &Grid, rules: gw_movement_rules) -> Result<Self> {
        let mut handle = gw_navigator::default();
        // SAFETY: the pointers are to locals.
        check(unsafe { gw_navigator_create(grid.0, &rules, &mut handle) })?;
        Ok(Self { handle, buffer: Vec::new(), length: 0 })
    }

    /// Finds a route with the default options.
    pub fn find(&mut self, from: Xy, to: Xy) -> Result<gw_path_result> {
        self.find_with(from, to, &path_options(0))
    }

    /// Finds a route, whose cells [`Self::cells`] then has.
    pub fn find_with(
        &mut self,
        from: Xy,
        to: Xy,
        options: &gw_path_options,
    ) -> Result<gw_path_result> {
        let (from, to, handle) = (c_cell(from), c_cell(to), self.handle);
        self.receive(|cells, capacity, result| {
            // SAFETY: the pointers are to locals and to a buffer with its length.
            unsafe { gw_navigator_find_path(handle, &from, &to, options, cells, capacity, result) }
        })
    }

    /// The cells of the last route.
    pub fn cells(&self) -> Vec<Xy> {
        self.buffer[..self.length].iter().map(|cell| (cell.x, cell.z)).collect()
    }

    fn receive(
        &mut self,
        call: impl FnOnce(*mut gw_cell, usize, &mut gw_path_result) -> gw_status,
    ) -> Result<gw_path_result> {
        let mut result = gw_path_result::default();
        let mut status = call(self.buffer.as_mut_ptr(), self.buffer.len(), &mut result);
        self.length = result.length as usize;
        if status == GW_ERROR_BUFFER_TOO_SMALL {
            self.buffer.resize(self.length, gw_cell::default());
            // SAFETY: the size is the buffer's.
            status = unsafe {
                gw_result_take(self.buffer.as_mut_ptr().cast(), size_of_val(&self.buffer[..]))
            };
        }
        check(status).map(|()| result)
    }
}

impl Drop for Walker {
    fn drop(&mut self) {
        gw_navigator_destroy(self.handle);
    }
}
