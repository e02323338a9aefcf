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
    /// Under a cap, the bytes that are left, and the fewest that any request would have left.
    static ROOM: Cell<Option<(isize, isize)>> = const { Cell::new(None) };
}

/// Runs `call` and refuses each large request that would take what it holds past `cap` bytes.
/// Also tells whether it kept within the cap, with small requests and refused ones counted.
pub fn capped<T>(cap: isize, call: impl FnOnce() -> T) -> (T, bool) {
    ROOM.set(Some((cap, cap)));
    let result = call();
    (result, ROOM.take().is_some_and(|(_, least)| least >= 0))
}

fn has_room(size: usize) -> bool {
    let Some((room, least)) = ROOM.get() else { return true };
    let left = room.saturating_sub_unsigned(size);
    let fits = left >= 0 || size < PROPORTIONAL || std::thread::panicking();
    ROOM.set(Some((if fits { left } else { room }, least.min(left))));
    fits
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
        if !is_granted(layout.size()) || !has_room(layout.size()) {
            return std::ptr::null_mut();
        }
        // SAFETY: the caller's contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        ROOM.set(ROOM.get().map(|(room, least)| (room + layout.size() as isize, least)));
        // SAFETY: the caller's contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}
