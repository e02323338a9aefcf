//! Safe calls of the exported C functions for batches and for searches in slices.

use anyhow::Result;
use gridwright::ffi::*;

use crate::Xy;
use crate::client::{Walker, c_cell, check};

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
        let mut status = unsafe {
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
