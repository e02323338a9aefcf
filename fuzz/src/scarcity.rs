//! An allocator that refuses on request.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// No library call is given more at once, which also keeps each run short.
const LARGEST: usize = 4 << 20;
/// Anything of a fixed size is smaller. Rust has no way to refuse those.
const PROPORTIONAL: usize = 4096;

thread_local! {
    /// During a call, how many more large requests are granted.
    static GRANTS: Cell<Option<u32>> = const { Cell::new(None) };
}

/// Runs `call` and refuses the large request that comes after `grants` of them.
pub fn limited<T>(grants: u32, call: impl FnOnce() -> T) -> T {
    GRANTS.set(Some(grants));
    let result = call();
    GRANTS.set(None);
    result
}

/// Within [`limited`], whether the refusal has happened.
#[cfg(test)]
pub fn has_refused() -> bool {
    GRANTS.get().is_none()
}

fn is_granted(size: usize) -> bool {
    match GRANTS.get() {
        Some(grants) if size >= PROPORTIONAL && !std::thread::panicking() => {
            // One refusal is enough, and an abort needs memory to say where it happened.
            GRANTS.set(grants.checked_sub(1).filter(|_| size <= LARGEST));
            GRANTS.get().is_some()
        }
        _ => true,
    }
}

struct Scarce;

#[global_allocator]
static ALLOCATOR: Scarce = Scarce;

// SAFETY: it only forwards to the system's allocator, or reports failure.
unsafe impl GlobalAlloc for Scarce {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if !is_granted(layout.size()) {
            return std::ptr::null_mut();
        }
        // SAFETY: the caller's contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}
