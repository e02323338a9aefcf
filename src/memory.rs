//! Allocation that fails with an error. Rust's default is to abort, which would close the editor.

use bytemuck::Zeroable;

use crate::error::{Error, Result};

/// `length` zeroes. The system maps their pages only as they are touched.
pub(crate) fn zeroed<T: Zeroable>(length: usize) -> Result<Vec<T>> {
    bytemuck::allocation::try_zeroed_vec(length).map_err(|()| Error::OutOfMemory)
}

/// `length` copies of `value`.
pub(crate) fn filled<T: Clone>(length: usize, value: T) -> Result<Vec<T>> {
    let mut values = Vec::new();
    values.try_reserve_exact(length)?;
    values.resize(length, value);
    Ok(values)
}

/// An array of `value`. On the heap, writes to it cannot be taken for writes to its owner's fields,
/// which can then stay in registers.
pub(crate) fn boxed<T: Clone, const N: usize>(value: T) -> Result<Box<[T; N]>> {
    filled(N, value)?.try_into().map_err(|_| Error::OutOfMemory)
}

/// A copy of `values`.
pub(crate) fn copied<T: Clone>(values: &[T]) -> Result<Vec<T>> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(values.len())?;
    copy.extend_from_slice(values);
    Ok(copy)
}

/// Cuts `values` to `length`, or pads them to it with defaults.
pub(crate) fn resize<T: Clone + Default>(values: &mut Vec<T>, length: usize) -> Result<()> {
    values.try_reserve(length.saturating_sub(values.len()))?;
    values.resize(length, T::default());
    Ok(())
}

/// Growth of a `Vec` that reports a failed allocation.
pub(crate) trait TryGrow<T> {
    fn try_push(&mut self, value: T) -> Result<()>;
}

impl<T> TryGrow<T> for Vec<T> {
    #[inline]
    fn try_push(&mut self, value: T) -> Result<()> {
        self.try_reserve(1)?;
        self.push(value);
        Ok(())
    }
}
