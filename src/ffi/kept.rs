//! Memory that each thread keeps from call to call.

use std::cell::RefCell;
use std::thread::LocalKey;

/// Lends `work` this thread's value. A panic resets it, as it serves every grid, and half-written
/// scratch could spoil their answers.
#[inline]
pub(super) fn with_kept<T: Default, R>(
    kept: &'static LocalKey<RefCell<T>>,
    work: impl FnOnce(&mut T) -> R,
) -> R {
    kept.with_borrow_mut(|value| {
        let reset = ResetOnDrop(value);
        let result = work(reset.0);
        std::mem::forget(reset);
        result
    })
}

struct ResetOnDrop<'a, T: Default>(&'a mut T);

impl<T: Default> Drop for ResetOnDrop<'_, T> {
    fn drop(&mut self) {
        *self.0 = T::default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_panic_resets_the_value() {
        thread_local!(static KEPT: RefCell<u32> = const { RefCell::new(0) });
        with_kept(&KEPT, |value| *value = 7);
        assert_eq!(with_kept(&KEPT, |value| *value), 7);
        assert!(std::panic::catch_unwind(|| with_kept(&KEPT, |_| panic!("halfway"))).is_err());
        assert_eq!(with_kept(&KEPT, |value| *value), 0);
    }
}
