//! Facts about the loaded library as a whole.

use libc::c_char;

#[cfg(feature = "count-bytes")]
#[global_allocator]
static ALLOCATOR: &stats_alloc::StatsAlloc<std::alloc::System> = &stats_alloc::INSTRUMENTED_SYSTEM;

/// The SHA-256 of the source that the library was built from, as 64 hex digits. It is never null.
#[unsafe(no_mangle)]
pub extern "C" fn gw_source_hash() -> *const c_char {
    concat!(include_str!(concat!(env!("OUT_DIR"), "/source-hash")), "\0").as_ptr().cast()
}

/// The bytes that the library has allocated and not freed, which includes the scratch that each
/// thread keeps; approximate while other threads are in a call. It is -1 in a build without the
/// `count-bytes` feature, which the Unity plugins have.
#[unsafe(no_mangle)]
pub extern "C" fn gw_live_bytes() -> i64 {
    #[cfg(feature = "count-bytes")]
    {
        let totals = ALLOCATOR.stats();
        // The totals wrap on 32-bit targets, and are not read at one instant.
        (totals.bytes_allocated.wrapping_sub(totals.bytes_deallocated) as isize).max(0) as i64
    }
    #[cfg(not(feature = "count-bytes"))]
    -1
}
