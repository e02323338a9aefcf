//! Panics on request, to test what one leaves behind. Without the `inject-panics` feature, which
//! no plugin has, nothing of this is in the library.

#[cfg(feature = "inject-panics")]
use std::sync::atomic::{AtomicU32, Ordering};

/// Where a panic can be injected. tests/csharp/Stress/Panics.cs has the same numbers.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Tripwire {
    Edit = 1,
    Query = 2,
    Repair = 3,
    #[cfg(not(target_family = "wasm"))]
    Worker = 4,
}

#[cfg(feature = "inject-panics")]
static ARMED: AtomicU32 = AtomicU32::new(0);

impl Tripwire {
    /// Panics, once, if this wire is armed.
    #[inline(always)]
    pub fn cross(self) {
        #[cfg(feature = "inject-panics")]
        if ARMED.compare_exchange(self as u32, 0, Ordering::Relaxed, Ordering::Relaxed).is_ok() {
            panic!("injected at {self:?}");
        }
    }
}

/// It is outside `ffi`, so that the header and the C# imports do not list it.
#[cfg(feature = "inject-panics")]
#[expect(unsafe_code, reason = "the tests find it by name")]
#[unsafe(no_mangle)]
extern "C" fn gw_arm_tripwire(wire: u32) {
    ARMED.store(wire, Ordering::Relaxed);
}
