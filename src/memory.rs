//! Allocation that fails with an error. Rust's default is to abort, which would close the editor.

use bytemuck::{Pod, Zeroable};

use crate::error::{Error, Result};

/// `length` zeroes. The system maps their pages only as they are touched.
pub(crate) fn zeroed<T: Zeroable>(length: usize) -> Result<Vec<T>> {
    bytemuck::allocation::try_zeroed_vec(length).map_err(|()| Error::OutOfMemory)
}

/// A zeroed value that is never on the stack, of which WebGL may have only 64 KB.
pub(crate) fn zeroed_box<T: Zeroable>() -> Result<Box<T>> {
    bytemuck::allocation::try_zeroed_box().map_err(|()| Error::OutOfMemory)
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

/// The items in a new vector.
pub(crate) fn collected<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    let mut values = Vec::new();
    items.into_iter().try_for_each(|item| values.try_push(item))?;
    Ok(values)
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

    fn try_extend(&mut self, values: &[T]) -> Result<()>
    where
        T: Copy;
}

impl<T> TryGrow<T> for Vec<T> {
    fn try_extend(&mut self, values: &[T]) -> Result<()>
    where
        T: Copy,
    {
        self.try_reserve(values.len())?;
        self.extend_from_slice(values);
        Ok(())
    }

    #[inline]
    fn try_push(&mut self, value: T) -> Result<()> {
        self.try_reserve(1)?;
        self.push(value);
        Ok(())
    }
}

/// A value that any number of owners share until one of them writes it. Unlike the standard `Arc`
/// it can fail to allocate, and tells that it has one owner without an atomic write.
pub(crate) type Shared<T> = triomphe::Arc<T>;

pub(crate) fn share<T>(value: T) -> Result<Shared<T>> {
    Shared::try_new(value).map_err(|_| Error::OutOfMemory)
}

/// The value to write: a copy, if it has other owners.
#[inline(always)]
pub(crate) fn unshare<T: TryClone>(shared: &mut Shared<T>) -> Result<&mut T> {
    #[cold]
    fn copy<T: TryClone>(shared: &mut Shared<T>) -> Result<()> {
        share(T::try_clone(shared)?).map(|copy| *shared = copy)
    }
    if !shared.is_unique() {
        copy(shared)?;
    }
    Ok(Shared::get_mut(shared).expect("it has one owner"))
}

/// Whether two values are one, or both absent.
#[inline]
pub(crate) fn is_same<T>(one: Option<&Shared<T>>, other: Option<&Shared<T>>) -> bool {
    one.map(Shared::as_ptr) == other.map(Shared::as_ptr)
}

/// `Clone` that reports a failed allocation.
pub(crate) trait TryClone: Sized {
    fn try_clone(&self) -> Result<Self>;
}

/// Only for items whose `clone` allocates nothing.
impl<T: Clone, const N: usize> TryClone for [T; N] {
    fn try_clone(&self) -> Result<Self> {
        Ok(self.clone())
    }
}

impl<T: Pod> TryClone for Box<T> {
    fn try_clone(&self) -> Result<Self> {
        let mut copy: Self = zeroed_box()?;
        bytemuck::bytes_of_mut(&mut *copy).copy_from_slice(bytemuck::bytes_of(&**self));
        Ok(copy)
    }
}

/// Implements [`TryClone`] for types whose `clone` allocates nothing.
macro_rules! clones_in_place {
    ($($type:ty),*) => {$(
        impl $crate::memory::TryClone for $type {
            fn try_clone(&self) -> $crate::error::Result<Self> {
                Ok(self.clone())
            }
        }
    )*};
}
pub(crate) use clones_in_place;
