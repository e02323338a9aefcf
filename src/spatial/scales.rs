//! The objects in bins that suit most of them, and again in finer ones if some form a tight crowd.

use super::bins::Bins;
use super::lattice::Lattice;
use super::objects::Object;
use super::shapes::Window;
use crate::error::Result;

/// A bin with more objects than this holds a crowd.
const CROWD: usize = 128;
/// A second sort pays only for bins that are this many times finer.
const LEAST_GAIN: f32 = 3.0;

#[derive(Debug, Default)]
pub(super) struct Scales {
    coarse: Bins,
    /// Current only while there is a crowd.
    fine: Bins,
}

impl Scales {
    /// Those that are there whatever the objects.
    pub fn coarse(&self) -> &Bins {
        &self.coarse
    }

    pub fn sort(&mut self, objects: &[Object], cell_size: f32) -> Result<()> {
        self.fine.outdate();
        let lattice = Lattice::fitted(objects, objects.len(), cell_size);
        self.coarse.sort(objects, lattice)?;
        if lattice.row_height() > LEAST_GAIN * cell_size
            && let Some(crowd) = self.coarse.fullest_over(CROWD)
            && let fine = Lattice::fitted(crowd, objects.len(), cell_size)
            && lattice.row_height() > LEAST_GAIN * fine.row_height()
        {
            self.fine.sort(objects, fine)?;
        }
        Ok(())
    }

    /// As [`Bins::set`].
    #[inline]
    pub fn set(&mut self, first: usize, objects: &[Object]) {
        self.coarse.set(first, objects);
        self.fine.set(first, objects);
    }

    /// As [`Bins::remove`].
    pub fn remove(&mut self, slot: usize) {
        self.coarse.remove(slot);
        self.fine.remove(slot);
    }

    /// The bins in which `window` is cheaper to scan. The scattered objects fill the fine ones
    /// evenly, about one to a bin.
    #[inline]
    pub fn best_for(&self, window: impl FnOnce() -> Window) -> &Bins {
        if self.fine.is_current()
            && let window = window()
            && self.fine.lattice().bins_under(window) + CROWD / 4 < self.coarse.count_under(window)
        {
            return &self.fine;
        }
        &self.coarse
    }
}
