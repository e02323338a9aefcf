//! Safe calls of the object index's C functions.

use anyhow::{Result, ensure};
use gridwright::ffi::*;

use crate::client::check;

/// The position at `(x, y, 0)`.
pub fn at([x, y]: [f32; 2]) -> gw_position {
    gw_position { x, y, z: 0.0 }
}

/// A query for a circle, on every layer.
pub fn circle(point: gw_position, radius: f32) -> gw_spatial_query {
    gw_spatial_query {
        region: GW_REGION_CIRCLE,
        layer_mask: !0,
        point,
        radius,
        ..Default::default()
    }
}

/// The ids that a batch of queries found, one query after another.
#[derive(Debug, Default)]
pub struct Answers {
    /// May run on past the last end.
    pub ids: Vec<i32>,
    /// Where each query's ids end.
    pub ends: Vec<u32>,
}

impl Answers {
    /// The ids of each query.
    pub fn each(&self) -> impl Iterator<Item = &[i32]> {
        let starts = [&0].into_iter().chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.ids[start as usize..end as usize])
    }
}

/// Owns an object index.
#[derive(Debug)]
pub struct Index(pub gw_spatial);

impl Index {
    /// An empty index.
    pub fn new(plane: gw_plane, cell_size: f32) -> Result<Self> {
        let mut handle = gw_spatial::default();
        // SAFETY: the pointer is to a local.
        check(unsafe { gw_spatial_create(plane, cell_size, &mut handle) })?;
        Ok(Self(handle))
    }

    /// Calls `gw_spatial_set`.
    pub fn set(&self, ids: &[i32], positions: &[gw_position], layers: u32) -> Result<()> {
        ensure!(ids.len() == positions.len(), "each id needs a position");
        // SAFETY: the pointers are to slices of the length given.
        check(unsafe {
            gw_spatial_set(self.0, ids.as_ptr(), positions.as_ptr(), ids.len(), layers)
        })
    }

    /// Calls `gw_spatial_remove`.
    pub fn remove(&self, ids: &[i32]) -> Result<u32> {
        // SAFETY: the pointers are to a slice with its length and to a local.
        number(|removed| unsafe { gw_spatial_remove(self.0, ids.as_ptr(), ids.len(), removed) })
    }

    /// Calls `gw_spatial_count`.
    pub fn count(&self) -> Result<u32> {
        // SAFETY: the pointer is to a local.
        number(|count| unsafe { gw_spatial_count(self.0, count) })
    }

    /// Calls `gw_spatial_contains`.
    pub fn contains(&self, id: i32) -> Result<bool> {
        // SAFETY: the pointer is to a local.
        Ok(number(|found| unsafe { gw_spatial_contains(self.0, id, found) })? == 1)
    }

    /// Calls `gw_spatial_find`, and takes the result if `answers` was too short for it.
    pub fn find(&self, queries: &[gw_spatial_query], answers: &mut Answers) -> Result<()> {
        let (Answers { ids, ends }, count) = (answers, queries.len());
        ends.resize(count, 0);
        // SAFETY: the pointers are to slices of the lengths given.
        let mut status = unsafe {
            gw_spatial_find(
                self.0,
                queries.as_ptr(),
                count,
                ids.as_mut_ptr(),
                ids.len(),
                ends.as_mut_ptr(),
            )
        };
        if status == GW_ERROR_BUFFER_TOO_SMALL {
            ids.resize(ends[count - 1] as usize, 0);
            // SAFETY: the size is the buffer's.
            status = unsafe { gw_result_take(ids.as_mut_ptr().cast(), size_of_val(&ids[..])) };
        }
        check(status)
    }

    /// The ids that one query finds.
    pub fn find_one(&self, query: gw_spatial_query) -> Result<Vec<i32>> {
        let mut answers = Answers::default();
        self.find(&[query], &mut answers)?;
        Ok(answers.ids)
    }
}

impl Drop for Index {
    fn drop(&mut self) {
        gw_spatial_destroy(self.0);
    }
}

fn number(call: impl FnOnce(&mut u32) -> gw_status) -> Result<u32> {
    let mut number = 0;
    check(call(&mut number)).map(|()| number)
}
