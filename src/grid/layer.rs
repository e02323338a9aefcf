//! One value for each cell, stored only once a cell differs from the default.

use super::Frame;
use crate::error::Result;
use crate::geometry::Rect;
use crate::memory::filled;

#[derive(Debug)]
pub(crate) struct Layer<T> {
    values: Vec<T>,
    default: T,
}

impl<T: Copy + PartialEq> Layer<T> {
    pub const fn new(default: T) -> Self {
        Self { values: Vec::new(), default }
    }

    #[inline]
    pub fn get(&self, index: usize) -> T {
        self.values.get(index).copied().unwrap_or(self.default)
    }

    /// Sets a value. One other than the default needs [`Self::allocate`] first.
    #[inline]
    pub fn set(&mut self, index: usize, value: T) {
        if self.is_allocated() || value != self.default {
            self.values[index] = value;
        }
    }

    pub fn reset(&mut self, index: usize) {
        self.set(index, self.default);
    }

    pub fn is_allocated(&self) -> bool {
        !self.values.is_empty()
    }

    pub fn allocate(&mut self, frame: Frame) -> Result<()> {
        if !self.is_allocated() {
            self.values = filled(frame.len(), self.default)?;
        }
        Ok(())
    }

    /// All the values; empty until the layer is allocated.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// A copy over the frame `to` of the values in and beside `kept`, which lies in both frames.
    pub fn reframed(&self, from: Frame, to: Frame, kept: Rect) -> Result<Self> {
        let mut copy = Self::new(self.default);
        if self.is_allocated() {
            copy.allocate(to)?;
            for (old, new) in
                from.spans(from.sites(kept).grown(1)).zip(to.spans(to.sites(kept).grown(1)))
            {
                copy.values[new].copy_from_slice(&self.values[old]);
            }
        }
        Ok(copy)
    }
}
