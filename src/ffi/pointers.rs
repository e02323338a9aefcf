//! Every read and write through a caller's pointer, each checked as far as it can be.
//!
//! The functions here are unsafe under the contract of [`crate::ffi`].

use bytemuck::{Pod, Zeroable};

use super::status::{Fault, Outcome};
use crate::error::check_range;

fn check<T>(name: &'static str, pointer: *const T, length: usize) -> Outcome {
    if pointer.is_null() {
        Err(Fault::Null(name))
    } else if !pointer.is_aligned() || length > isize::MAX as usize / size_of::<T>() {
        Err(Fault::BadBuffer(name))
    } else {
        Ok(())
    }
}

/// An input buffer, as the library's type of the same layout. An empty one may be null.
pub(super) unsafe fn slice<'a, C: Pod, T: Pod>(
    name: &'static str,
    pointer: *const C,
    length: usize,
) -> Outcome<&'a [T]> {
    if length == 0 {
        return Ok(&[]);
    }
    check(name, pointer, length)?;
    // SAFETY: checked above as far as possible; the caller vouches for the rest.
    Ok(bytemuck::must_cast_slice(unsafe { std::slice::from_raw_parts(pointer, length) }))
}

/// An output buffer, as the library's type of the same layout. An empty one may be null.
pub(super) unsafe fn slice_mut<'a, C: Pod, T: Pod>(
    name: &'static str,
    pointer: *mut C,
    length: usize,
) -> Outcome<&'a mut [T]> {
    if length == 0 {
        return Ok(&mut []);
    }
    check(name, pointer, length)?;
    // SAFETY: checked above as far as possible; the caller vouches for the rest.
    Ok(bytemuck::must_cast_slice_mut(unsafe { std::slice::from_raw_parts_mut(pointer, length) }))
}

/// One input, as the library's type of the same layout.
pub(super) unsafe fn read<C: Pod, T: Pod>(name: &'static str, pointer: *const C) -> Outcome<T> {
    // SAFETY: the caller's contract.
    Ok(unsafe { slice(name, pointer, 1) }?[0])
}

/// One input that may be null.
pub(super) unsafe fn optional<C: Pod, T: Pod>(
    name: &'static str,
    pointer: *const C,
) -> Outcome<Option<T>> {
    // SAFETY: the caller's contract.
    (!pointer.is_null()).then(|| unsafe { read(name, pointer) }).transpose()
}

/// One output.
pub(super) unsafe fn out<'a, C: Pod>(name: &'static str, pointer: *mut C) -> Outcome<&'a mut C> {
    // SAFETY: the caller's contract.
    Ok(&mut unsafe { slice_mut(name, pointer, 1) }?[0])
}

/// An option struct, which begins with its own size. Null, and fields past that size, are zero.
/// Its fields are numbers and pointers, for which any bytes are valid.
pub(super) unsafe fn options<T: Zeroable>(name: &'static str, pointer: *const T) -> Outcome<T> {
    let mut options = T::zeroed();
    if pointer.is_null() {
        return Ok(options);
    }
    // SAFETY: the struct begins with its size as a `u32`.
    let size = unsafe { read::<u32, u32>(name, pointer.cast()) }? as usize;
    let known = size_of::<T>();
    if size < size_of::<u32>() || size > known || !size.is_multiple_of(size_of::<u32>()) {
        return Err(Fault::StructSize { name, size, known });
    }
    // SAFETY: the caller vouches for the size that the struct gives, and `options` is no smaller.
    unsafe { pointer.cast::<u8>().copy_to_nonoverlapping((&raw mut options).cast(), size) };
    Ok(options)
}

/// The choice that a C constant stands for, where the constants count from 0.
pub(super) fn choice<T: Copy>(name: &'static str, value: u32, choices: &[T]) -> Outcome<T> {
    check_range(name, value, 0, choices.len() as u32 - 1)?;
    Ok(choices[value as usize])
}

/// Whether each of `known` is set in `flags`, in which nothing else may be.
pub(super) fn flags<const N: usize>(
    name: &'static str,
    flags: u32,
    known: [u32; N],
) -> Outcome<[bool; N]> {
    match known.iter().fold(flags, |rest, flag| rest & !flag) {
        0 => Ok(known.map(|flag| flags & flag != 0)),
        bits => Err(Fault::Flags { name, bits }),
    }
}

/// The three lists of other units that an option struct points to.
macro_rules! units {
    ($options:ident) => {
        [
            super::pointers::slice("occupied", $options.occupied, $options.occupied_count)?,
            super::pointers::slice("allies", $options.allies, $options.ally_count)?,
            super::pointers::slice("controlled", $options.controlled, $options.controlled_count)?,
        ]
    };
}
pub(super) use units;
