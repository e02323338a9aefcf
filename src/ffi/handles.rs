//! The table of live objects. A handle is a slot and its generation, never an address.

use std::any::Any;
use std::sync::{Arc, PoisonError, RwLock};

use once_cell::sync::Lazy;
use slotmap::{DefaultKey, Key, KeyData};

use super::status::{Fault, Outcome};
use crate::slots::Slots;

type Table = Slots<Arc<dyn Any + Send + Sync>>;

/// One table for all kinds, so that no two live objects share an id.
static TABLE: Lazy<RwLock<Table>> = Lazy::new(RwLock::default);

/// A one-field struct that names an object of one kind.
pub(super) trait Handle: Sized {
    type Object: Any + Send + Sync;
    const KIND: &'static str;

    fn from_id(id: u64) -> Self;
    fn id(self) -> u64;

    fn create(object: Self::Object) -> Outcome<Self> {
        // If the table refuses its copy, the object is dropped only once the table is free again.
        let object = Arc::new(object);
        let key = TABLE.write().unwrap_or_else(PoisonError::into_inner).insert(object.clone())?;
        Ok(Self::from_id(key.data().as_ffi()))
    }

    /// The object, kept alive until the call ends even if another thread destroys it.
    #[inline]
    fn get(self) -> Outcome<Arc<Self::Object>> {
        let table = TABLE.read().unwrap_or_else(PoisonError::into_inner);
        let object = key(self.id()).and_then(|key| table.get(key)?.clone().downcast().ok());
        object.ok_or(Fault::Handle(Self::KIND))
    }

    fn destroy(self) -> Outcome {
        let mut table = TABLE.write().unwrap_or_else(PoisonError::into_inner);
        let is_ours = |&key: &_| table.get(key).is_some_and(|object| object.is::<Self::Object>());
        let key = key(self.id()).filter(is_ours).ok_or(Fault::Handle(Self::KIND))?;
        let object = table.remove(key);
        // Dropping a grid frees every chunk, which must not hold up every other call.
        drop(table);
        drop(object);
        Ok(())
    }
}

/// `from_ffi` forces a bit of the generation, so several ids would otherwise name one slot.
#[inline]
fn key(id: u64) -> Option<DefaultKey> {
    let data = KeyData::from_ffi(id);
    (data.as_ffi() == id).then(|| data.into())
}

macro_rules! handle {
    ($handle:ty, $object:ty, $kind:literal) => {
        impl $crate::ffi::handles::Handle for $handle {
            type Object = $object;
            const KIND: &'static str = $kind;

            fn from_id(id: u64) -> Self {
                Self { id }
            }

            fn id(self) -> u64 {
                self.id
            }
        }
    };
}
pub(super) use handle;

/// The number of handles, of all kinds, that have been created and not destroyed.
#[unsafe(no_mangle)]
pub extern "C" fn gw_live_handles() -> u64 {
    TABLE.read().unwrap_or_else(PoisonError::into_inner).len() as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Witness {
        id: u64,
    }

    /// Dropping one would deadlock if the table were still locked.
    struct AsksTheTable;

    impl Drop for AsksTheTable {
        fn drop(&mut self) {
            gw_live_handles();
        }
    }

    handle!(Witness, AsksTheTable, "witness");

    #[test]
    fn an_object_is_dropped_after_the_table_is_unlocked() {
        let (witness, (done, wait)) =
            (Witness::create(AsksTheTable).unwrap(), std::sync::mpsc::channel());
        std::thread::spawn(move || done.send(witness.destroy().is_ok()));
        assert_eq!(wait.recv_timeout(std::time::Duration::from_secs(60)), Ok(true));
    }
}
