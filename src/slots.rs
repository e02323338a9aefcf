//! A slot map whose growth can fail, and whose keys are never given out twice.

use std::ops::{Deref, DerefMut};

use slotmap::{DefaultKey, Key, SlotMap};

use crate::error::Result;

/// A bare `SlotMap` lets a slot's generation wrap, and a stale key then names a new value. Here a
/// slot is retired once it has served generation `LAST`, which only tests lower.
#[derive(Debug)]
pub(crate) struct Slots<T, const LAST: u32 = { u32::MAX }> {
    map: SlotMap<DefaultKey, T>,
    retired: usize,
}

impl<T, const LAST: u32> Slots<T, LAST> {
    pub fn insert(&mut self, value: T) -> Result<DefaultKey> {
        // The map takes retired slots for free ones.
        self.map.try_reserve(self.retired + 1)?;
        Ok(self.map.insert(value))
    }

    pub fn remove(&mut self, key: DefaultKey) -> Option<T> {
        if key.data().as_ffi() >> 32 < LAST.into() {
            return self.map.remove(key);
        }
        self.map.detach(key).inspect(|_| self.retired += 1)
    }
}

impl<T, const LAST: u32> Default for Slots<T, LAST> {
    fn default() -> Self {
        Self { map: SlotMap::new(), retired: 0 }
    }
}

impl<T, const LAST: u32> Deref for Slots<T, LAST> {
    type Target = SlotMap<DefaultKey, T>;

    fn deref(&self) -> &Self::Target {
        &self.map
    }
}

impl<T, const LAST: u32> DerefMut for Slots<T, LAST> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.map
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The slot and the generation of one short-lived value.
    fn come_and_go<const LAST: u32>(slots: &mut Slots<(), LAST>) -> (u32, u32) {
        let key = slots.insert(()).unwrap();
        assert_eq!([slots.remove(key), slots.remove(key)], [Some(()), None]);
        (key.data().as_ffi() as u32, (key.data().as_ffi() >> 32) as u32)
    }

    #[test]
    fn a_slot_is_retired_after_its_last_generation() {
        let mut slots = Slots::<(), 5>::default();
        let keys = [(); 7].map(|()| come_and_go(&mut slots));
        assert_eq!(keys, [(1, 1), (1, 3), (1, 5), (2, 1), (2, 3), (2, 5), (3, 1)]);
        assert_eq!((slots.len(), slots.retired), (0, 2));
    }

    #[test]
    #[ignore = "it goes through all 2^31 generations; run it with --release"]
    fn the_last_generation_is_the_one_before_the_wrap() {
        let mut slots = Slots::<()>::default();
        assert!((1..=u32::MAX).step_by(2).all(|life| come_and_go(&mut slots) == (1, life)));
        assert_eq!(come_and_go(&mut slots), (2, 1));
    }
}
