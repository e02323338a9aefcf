//! Safe calls of the exported C functions for batches and for searches in slices.

use anyhow::Result;
use gridwright::ffi::*;

use crate::Xy;
use crate::client::{Walker, c_cell, c_cells, check};

/// Requests, and buffers for their answers.
#[derive(Debug, Default)]
pub struct Batch {
    requests: Vec<gw_path_request>,
    /// One result for each request.
    pub results: Vec<gw_path_result>,
    /// The routes, one after another.
    pub cells: Vec<gw_cell>,
}

impl Batch {
    /// A batch of starts and goals.
    pub fn new(ends: impl IntoIterator<Item = (Xy, Xy)>) -> Self {
        let request = |(from, to)| gw_path_request { start: c_cell(from), goal: c_cell(to) };
        let requests: Vec<_> = ends.into_iter().map(request).collect();
        Self {
            results: vec![gw_path_result::default(); requests.len()],
            requests,
            cells: Vec::new(),
        }
    }

    /// Calls `gw_navigator_find_paths`.
    pub fn run(&mut self, walker: &Walker, options: &gw_path_options) -> Result<()> {
        let Self { requests, results, cells } = self;
        let mut length = 0;
        // SAFETY: each buffer has the length given for it.
        let status = unsafe {
            gw_navigator_find_paths(
                walker.handle,
                requests.as_ptr(),
                requests.len(),
                options,
                results.as_mut_ptr(),
                cells.as_mut_ptr(),
                cells.len(),
                &mut length,
            )
        };
        self.receive(status, length)
    }

    /// Calls `gw_navigator_find_nearest_paths`, and gives the goal that each route reached.
    pub fn run_nearest(
        &mut self,
        walker: &Walker,
        starts: &[Xy],
        goals: &[Xy],
        options: &gw_path_options,
    ) -> Result<Vec<i64>> {
        let (starts, goals, mut length) = (c_cells(starts), c_cells(goals), 0);
        let mut reached = vec![0; starts.len()];
        self.results.resize(starts.len(), gw_path_result::default());
        // SAFETY: each buffer has the length given for it.
        let status = unsafe {
            gw_navigator_find_nearest_paths(
                walker.handle,
                starts.as_ptr(),
                starts.len(),
                goals.as_ptr(),
                goals.len(),
                options,
                self.results.as_mut_ptr(),
                reached.as_mut_ptr(),
                self.cells.as_mut_ptr(),
                self.cells.len(),
                &mut length,
            )
        };
        self.receive(status, length).map(|()| reached)
    }

    fn receive(&mut self, mut status: gw_status, length: u64) -> Result<()> {
        let cells = &mut self.cells;
        cells.resize(length as usize, gw_cell::default());
        if status == GW_ERROR_BUFFER_TOO_SMALL {
            // SAFETY: the size is the buffer's.
            status = unsafe { gw_result_take(cells.as_mut_ptr().cast(), size_of_val(&cells[..])) };
        }
        check(status)
    }
}

/// Owns a search that runs in slices.
#[derive(Debug)]
pub struct Sliced(gw_search);

impl Sliced {
    /// A search that has not begun.
    pub fn new(walker: &Walker, from: Xy, to: Xy, options: &gw_path_options) -> Result<Self> {
        let mut handle = gw_search::default();
        // SAFETY: the pointers are to locals.
        check(unsafe {
            gw_search_create(walker.handle, &c_cell(from), &c_cell(to), options, &mut handle)
        })?;
        Ok(Self(handle))
    }

    /// The same, to the nearest of `goals`.
    pub fn to_nearest(
        walker: &Walker,
        from: Xy,
        goals: &[Xy],
        options: &gw_path_options,
    ) -> Result<Self> {
        let (from, goals, mut handle) = (c_cell(from), c_cells(goals), gw_search::default());
        // SAFETY: the pointers are to locals and to a buffer with its length.
        check(unsafe {
            gw_search_create_nearest(
                walker.handle,
                &from,
                goals.as_ptr(),
                goals.len(),
                options,
                &mut handle,
            )
        })?;
        Ok(Self(handle))
    }

    /// Calls `gw_search_goal`.
    pub fn goal(&self) -> Result<i64> {
        let mut goal = 0;
        // SAFETY: the pointer is to a local.
        check(unsafe { gw_search_goal(self.0, &mut goal) })?;
        Ok(goal)
    }

    /// Runs one slice, with the buffer of `walker`.
    pub fn advance(
        &self,
        walker: &mut Walker,
        budget: u32,
    ) -> Result<(gw_path_result, gw_search_progress)> {
        let mut progress = gw_search_progress::default();
        let result = walker.receive(|cells, capacity, result| {
            // SAFETY: the pointers are to locals and to a buffer with its length.
            unsafe { gw_search_advance(self.0, budget, cells, capacity, result, &mut progress) }
        })?;
        Ok((result, progress))
    }
}

impl Drop for Sliced {
    fn drop(&mut self) {
        gw_search_destroy(self.0);
    }
}
