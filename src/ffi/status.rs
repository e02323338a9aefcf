//! Statuses, the message behind the last failure, and the guard that every export runs in.

use std::any::Any;
use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use libc::c_char;

use crate::Error;

/// What every call returns: `GW_OK`, or a failure that `gw_last_error` explains.
pub type gw_status = i32;

/// The call did its work.
pub const GW_OK: gw_status = 0;
/// A pointer that is needed was null.
pub const GW_ERROR_NULL_POINTER: gw_status = 1;
/// A value was out of range, unknown, or at odds with another.
pub const GW_ERROR_INVALID_ARGUMENT: gw_status = 2;
/// A handle was null, destroyed, forged or of another kind, or its grid has been destroyed.
pub const GW_ERROR_INVALID_HANDLE: gw_status = 3;
/// The buffer is too short. The needed length was written, and `gw_result_take` has the result.
pub const GW_ERROR_BUFFER_TOO_SMALL: gw_status = 4;
/// The grid would pass `GW_MAX_CELLS` or `GW_MAX_CHUNKS`, or a view or an attack `GW_MAX_CELLS`.
pub const GW_ERROR_TOO_LARGE: gw_status = 5;
/// An allocation failed.
pub const GW_ERROR_OUT_OF_MEMORY: gw_status = 6;
/// A fault in the library was caught. Other grids keep working; please report the message.
pub const GW_ERROR_INTERNAL: gw_status = 7;

/// The version of the interface that this header describes.
pub const GW_ABI_VERSION: u32 = 1;

/// A failure on its way to the caller.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error(transparent)]
    Refused(#[from] Error),
    #[error("`{0}` is null; it must point to memory")]
    Null(&'static str),
    #[error("`{0}` is misaligned or impossibly long")]
    BadBuffer(&'static str),
    #[error("the {0} handle is null, destroyed or not a {0}; pass a live one")]
    Handle(&'static str),
    #[error("the buffer holds {capacity} and {needed} are needed; gw_result_take has the result")]
    Short { capacity: usize, needed: usize },
    #[error("{name} has the unknown bits {bits:#x}; only those in gridwright.h may be set")]
    Flags { name: &'static str, bits: u32 },
    #[error("`{name}` gives its size as {size}; set it to the struct's sizeof, {known} here")]
    StructSize { name: &'static str, size: usize, known: usize },
    #[error("internal error: {0}")]
    Panic(String),
}

pub(super) type Outcome<T = ()> = Result<T, Fault>;

impl Fault {
    fn status(&self) -> gw_status {
        match self {
            Self::Null(_) => GW_ERROR_NULL_POINTER,
            Self::Handle(_) | Self::Refused(Error::GridGone) => GW_ERROR_INVALID_HANDLE,
            Self::Short { .. } => GW_ERROR_BUFFER_TOO_SMALL,
            Self::Refused(Error::GridTooLarge | Error::ReachTooLong { .. }) => GW_ERROR_TOO_LARGE,
            Self::Refused(Error::OutOfMemory) => GW_ERROR_OUT_OF_MEMORY,
            Self::Panic(_) | Self::Refused(Error::Damaged) => GW_ERROR_INTERNAL,
            Self::Refused(_)
            | Self::BadBuffer(_)
            | Self::Flags { .. }
            | Self::StructSize { .. } => GW_ERROR_INVALID_ARGUMENT,
        }
    }

    fn from_panic(payload: Box<dyn Any + Send>) -> Self {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or(payload.downcast_ref::<&str>().copied());
        Self::Panic(text.unwrap_or("a panic with no message").to_owned())
    }
}

thread_local! {
    /// Ends in a zero byte. A fixed array, so that running out of memory can still be reported.
    static MESSAGE: RefCell<[u8; 512]> = const { RefCell::new([0; 512]) };
}

/// Runs the body of an export, and turns its failure or panic into a status and a message.
#[inline]
pub(super) fn guard(body: impl FnOnce() -> Outcome) -> gw_status {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => GW_OK,
        Ok(Err(fault)) => report(&fault),
        Err(payload) => report(&Fault::from_panic(payload)),
    }
}

#[cold]
fn report(fault: &Fault) -> gw_status {
    use std::io::Write;
    MESSAGE.with_borrow_mut(|message| {
        message.fill(0);
        // A message that does not fit is cut short.
        _ = write!(&mut message[..511], "{fault}");
    });
    fault.status()
}

/// The message of this thread's last failed call, in UTF-8. It is never null, and it stays as it
/// is until the thread's next failed call.
#[unsafe(no_mangle)]
pub extern "C" fn gw_last_error() -> *const c_char {
    MESSAGE.with(|message| message.as_ptr().cast_const().cast())
}

/// The `GW_ABI_VERSION` that the library was built with.
#[unsafe(no_mangle)]
pub extern "C" fn gw_abi_version() -> u32 {
    GW_ABI_VERSION
}
