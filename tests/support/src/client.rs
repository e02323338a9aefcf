//! Safe calls of the exported C functions, on the XZ plane.

use std::ffi::CStr;

use anyhow::{Result, bail};
use gridwright::ffi::*;

use crate::Xy;
use crate::map::Map;
use crate::model::Agent;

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

/// The cells at `(x, 0, z)`.
pub fn c_cells(cells: &[Xy]) -> Vec<gw_cell> {
    cells.iter().copied().map(c_cell).collect()
}

/// The edges between pairs of cells.
pub fn c_edges(edges: &[(Xy, Xy)]) -> Vec<gw_edge> {
    edges.iter().map(|&(a, b)| gw_edge { cell: c_cell(a), neighbour: c_cell(b) }).collect()
}

/// Rules with the given diagonals and weights.
pub fn rules(
    diagonals: gw_diagonals,
    (straight_weight, diagonal_weight): (u32, u32),
) -> gw_movement_rules {
    let size = size_of::<gw_movement_rules>() as u32;
    gw_movement_rules { size, diagonals, straight_weight, diagonal_weight, ..Default::default() }
}

/// Options with the given flags.
pub fn path_options(flags: u32) -> gw_path_options {
    gw_path_options {
        size: size_of::<gw_path_options>() as u32,
        flags,
        ..bytemuck::Zeroable::zeroed()
    }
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
        Self::from_map_at((0, 0), map)
    }

    /// A grid that holds `map`, from `corner` on.
    pub fn from_map_at(corner: Xy, map: &Map) -> Result<Self> {
        let grid = Self::new()?;
        let size = (map.width, map.height);
        let values =
            |value: fn(u8) -> i32| map.costs.iter().map(|&cost| value(cost)).collect::<Vec<_>>();
        let state = |cost| if cost == 0 { GW_STATE_BLOCKED } else { GW_STATE_OPEN };
        grid.load(corner, size, GW_PROPERTY_STATE, &values(state))?;
        if map.costs.iter().any(|&cost| cost > 1) {
            grid.load(corner, size, GW_PROPERTY_COST, &values(|cost| cost.max(1).into()))?;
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

    /// Calls `gw_grid_set_walls`.
    pub fn set_walls(&self, edges: &[(Xy, Xy)], wall: gw_wall) -> Result<()> {
        let edges = c_edges(edges);
        // SAFETY: the pointer is to a buffer with its length.
        check(unsafe { gw_grid_set_walls(self.0, edges.as_ptr(), edges.len(), wall) })
    }

    /// Calls `gw_grid_read_walls`.
    pub fn walls(&self, edges: &[(Xy, Xy)]) -> Result<Vec<gw_wall>> {
        let (edges, mut walls) = (c_edges(edges), vec![0; edges.len()]);
        // SAFETY: both buffers have the length given.
        check(unsafe {
            gw_grid_read_walls(self.0, edges.as_ptr(), edges.len(), walls.as_mut_ptr())
        })?;
        Ok(walls)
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

    /// A navigator for `grid` and any agent.
    pub fn for_agent(grid: &Grid, rules: gw_movement_rules, agent: &Agent) -> Result<Self> {
        let rules = gw_movement_rules {
            agent_width: agent.size.0 as u32,
            agent_height: agent.size.1 as u32,
            terrain_costs: agent.terrain_costs.as_ptr(),
            terrain_cost_count: agent.terrain_costs.len(),
            ..rules
        };
        Self::new(grid, rules)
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

    /// Finds a route to the nearest of `goals`, and gives that one's place too.
    pub fn find_nearest(
        &mut self,
        from: Xy,
        goals: &[Xy],
        options: &gw_path_options,
    ) -> Result<(gw_path_result, i64)> {
        self.find_nearest_of(from, &c_cells(goals), options)
    }

    /// As [`Self::find_nearest`], with no time spent on converting the goals.
    pub fn find_nearest_of(
        &mut self,
        from: Xy,
        goals: &[gw_cell],
        options: &gw_path_options,
    ) -> Result<(gw_path_result, i64)> {
        let (from, handle, mut goal) = (c_cell(from), self.handle, 0);
        let result = self.receive(|cells, capacity, result| {
            // SAFETY: the pointers are to locals and to buffers with their lengths.
            unsafe {
                gw_navigator_find_nearest(
                    handle,
                    &from,
                    goals.as_ptr(),
                    goals.len(),
                    options,
                    cells,
                    capacity,
                    result,
                    &mut goal,
                )
            }
        })?;
        Ok((result, goal))
    }

    /// Calls `gw_navigator_prepare`.
    pub fn prepare(&self, budget: u32) -> Result<gw_readiness> {
        let mut readiness = 0;
        // SAFETY: the pointer is to a local.
        check(unsafe { gw_navigator_prepare(self.handle, budget, &mut readiness) })?;
        Ok(readiness)
    }

    /// Calls `gw_navigator_readiness`.
    pub fn readiness(&self) -> Result<gw_readiness> {
        let mut readiness = 0;
        // SAFETY: the pointer is to a local.
        check(unsafe { gw_navigator_readiness(self.handle, &mut readiness) })?;
        Ok(readiness)
    }

    /// Calls `gw_navigator_read_areas`.
    pub fn areas(&self, cells: &[Xy]) -> Result<Vec<u32>> {
        let (cells, mut areas) = (c_cells(cells), vec![0; cells.len()]);
        // SAFETY: both buffers have the length given.
        check(unsafe {
            gw_navigator_read_areas(self.handle, cells.as_ptr(), cells.len(), areas.as_mut_ptr())
        })?;
        Ok(areas)
    }

    /// Calls `gw_navigator_is_reachable`.
    pub fn is_reachable(&self, from: Xy, to: Xy) -> Result<bool> {
        let mut reachable = 0;
        // SAFETY: the pointers are to locals.
        check(unsafe {
            gw_navigator_is_reachable(self.handle, &c_cell(from), &c_cell(to), &mut reachable)
        })?;
        Ok(reachable == 1)
    }

    /// Calls `gw_navigator_find_nearest_open`.
    pub fn nearest_open(&self, at: Xy) -> Result<Option<Xy>> {
        let (mut nearest, mut found) = (gw_cell::default(), 0);
        // SAFETY: the pointers are to locals.
        check(unsafe {
            gw_navigator_find_nearest_open(self.handle, &c_cell(at), &mut nearest, &mut found)
        })?;
        Ok((found == 1).then_some((nearest.x, nearest.z)))
    }

    /// The cells of the last route.
    pub fn cells(&self) -> Vec<Xy> {
        self.buffer[..self.length].iter().map(|cell| (cell.x, cell.z)).collect()
    }

    pub(crate) fn receive(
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
