//! A value for each cell of a chunk.

use std::ops::{Index, IndexMut};

use bytemuck::{Pod, Zeroable};

use super::{Bitmap, CHUNK, Offset, PAGE, bits_of};
use crate::error::Result;
use crate::memory::{Shared, TryClone, is_same, share, unshare};
use crate::simd::each;

/// A value for each cell of one row.
pub(crate) type Row<T> = [T; CHUNK];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Layer<T>(pub [Row<T>; CHUNK]);

impl<T: Copy> Layer<T> {
    pub const fn filled(value: T) -> Self {
        Self([[value; CHUNK]; CHUNK])
    }

    /// The half of a row that holds `column`.
    #[inline(always)]
    pub fn half_row(&self, row: usize, column: usize) -> &[T; PAGE] {
        &self.0[row % CHUNK].as_chunks().0[column / PAGE % 2]
    }
}

impl<T: Copy> TryClone for Layer<T> {
    fn try_clone(&self) -> Result<Self> {
        Ok(*self)
    }
}

impl<T> Index<Offset> for Layer<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, at: Offset) -> &T {
        &self.0.as_flattened()[at.index()]
    }
}

impl<T> IndexMut<Offset> for Layer<T> {
    #[inline(always)]
    fn index_mut(&mut self, at: Offset) -> &mut T {
        &mut self.0.as_flattened_mut()[at.index()]
    }
}

/// A layer that takes no memory until a cell differs from `DEFAULT`, and is shared until written.
#[derive(Clone, Debug)]
pub(crate) struct Optional<T, const DEFAULT: u8>(Option<Shared<Layer<T>>>);

impl<T: Copy + PartialEq + From<u8>, const DEFAULT: u8> Optional<T, DEFAULT> {
    pub const NONE: Self = Self(None);

    #[inline(always)]
    pub fn get(&self, at: Offset) -> T {
        self.stored().map_or(DEFAULT.into(), |layer| layer[at])
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> Row<T> {
        self.stored().map_or([DEFAULT.into(); CHUNK], |layer| layer.0[row % CHUNK])
    }

    #[inline(always)]
    pub fn stored(&self) -> Option<&Layer<T>> {
        self.0.as_deref()
    }

    /// The layer to write, if there is one or it `is_needed`.
    #[inline]
    pub fn write(&mut self, is_needed: bool) -> Result<Option<&mut Layer<T>>> {
        if is_needed && self.0.is_none() {
            self.0 = Some(share(Layer::filled(DEFAULT.into()))?);
        }
        self.0.as_mut().map(unshare).transpose()
    }

    /// The cells whose values differ.
    pub fn difference(&self, other: &Self) -> Bitmap {
        if is_same(self.0.as_ref(), other.0.as_ref()) {
            return Bitmap::EMPTY;
        }
        Bitmap::from_rows(|row| {
            let (ours, theirs) = (self.row(row), other.row(row));
            bits_of(each(|column| ours[column] != theirs[column]))
        })
    }
}
