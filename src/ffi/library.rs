//! Facts about the loaded library as a whole.

use libc::c_char;

#[cfg(feature = "count-bytes")]
#[global_allocator]
static ALLOCATOR: counting::Counting = counting::Counting::new();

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
    return ALLOCATOR.live_bytes() as i64;
    #[cfg(not(feature = "count-bytes"))]
    -1
}

#[cfg(any(test, feature = "count-bytes"))]
mod counting {
    use std::alloc::{GlobalAlloc, Layout, System};
    use std::sync::atomic::AtomicUsize;
    use std::sync::atomic::Ordering::Relaxed;

    /// The system's allocator, with a count of what is held. `stats_alloc` counts refusals too.
    pub(super) struct Counting(AtomicUsize);

    impl Counting {
        pub(super) const fn new() -> Self {
            Self(AtomicUsize::new(0))
        }

        pub(super) fn live_bytes(&self) -> usize {
            self.0.load(Relaxed)
        }

        fn count(&self, block: *mut u8, old_size: usize, new_size: usize) -> *mut u8 {
            if !block.is_null() {
                self.0.fetch_add(new_size.wrapping_sub(old_size), Relaxed);
            }
            block
        }
    }

    // SAFETY: each call goes to `System` as it is, and so does its result.
    unsafe impl GlobalAlloc for Counting {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            // SAFETY: the caller keeps the same contract.
            self.count(unsafe { System.alloc(layout) }, 0, layout.size())
        }

        unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
            // SAFETY: the caller keeps the same contract.
            self.count(unsafe { System.alloc_zeroed(layout) }, 0, layout.size())
        }

        unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
            // SAFETY: the caller keeps the same contract.
            self.count(unsafe { System.realloc(block, layout, size) }, layout.size(), size)
        }

        unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
            self.0.fetch_sub(layout.size(), Relaxed);
            // SAFETY: the caller keeps the same contract.
            unsafe { System.dealloc(block, layout) }
        }
    }

    #[test]
    fn only_what_is_held_is_counted() {
        use std::hint::black_box;

        let heap = Counting::new();
        let bytes = |size| Layout::array::<u8>(size).unwrap();
        let too_many = isize::MAX as usize;
        // SAFETY: no size is 0, and each block goes back with the layout that it has.
        unsafe {
            let (block, zeroes) = (heap.alloc(bytes(100)), heap.alloc_zeroed(bytes(7)));
            assert!(black_box(heap.alloc(bytes(too_many))).is_null());
            assert!(black_box(heap.alloc_zeroed(bytes(too_many))).is_null());
            assert!(black_box(heap.realloc(block, bytes(100), too_many)).is_null());
            assert_eq!(heap.live_bytes(), 107);
            let block = heap.realloc(block, bytes(100), 40);
            assert_eq!(heap.live_bytes(), 47);
            heap.dealloc(block, bytes(40));
            heap.dealloc(zeroes, bytes(7));
        }
        assert_eq!(heap.live_bytes(), 0);
    }
}
