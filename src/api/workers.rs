//! The threads that batches run on. WebGL has none, so there all work stays on the caller's.

use std::sync::atomic::{AtomicU32, Ordering};

use crate::error::{Result, check_range};

/// The most threads that batches can be given.
pub const MAX_THREADS: u32 = 256;

static THREAD_COUNT: AtomicU32 = AtomicU32::new(0);

/// Sets how many threads a batch uses: 0 (the default) for one on each core, and 1 for only the
/// caller's. Results do not depend on it.
pub fn set_thread_count(count: u32) -> Result<()> {
    check_range("the thread count", count, 0, MAX_THREADS)?;
    if THREAD_COUNT.swap(count, Ordering::Relaxed) != count {
        stop_threads();
    }
    Ok(())
}

/// Waits for the batches in flight, and ends their threads. The next batch starts them again.
pub fn stop_threads() {
    #[cfg(not(target_family = "wasm"))]
    pool::stop();
}

/// Splits `items` into runs, and calls `run` with the place where each begins and its items.
pub(super) fn for_each_run<Item: Send>(
    items: &mut [Item],
    run: impl Fn(usize, &mut [Item]) -> Result<()> + Sync,
) -> Result<()> {
    #[cfg(not(target_family = "wasm"))]
    if let Some(result) = pool::share(items, &run) {
        return result;
    }
    run(0, items)
}

#[cfg(not(target_family = "wasm"))]
mod pool {
    use std::sync::atomic::Ordering;
    use std::sync::{PoisonError, RwLock};
    use std::thread::JoinHandle;

    use once_cell::sync::OnceCell;
    use rayon::prelude::*;

    use crate::error::Result;
    use crate::tripwire::Tripwire;

    struct Pool {
        threads: rayon::ThreadPool,
        handles: Vec<JoinHandle<()>>,
    }

    /// Batches share the lock; stopping takes it alone.
    static POOL: RwLock<OnceCell<Pool>> = RwLock::new(OnceCell::new());

    /// Runs `items` on the pool, unless one thread is enough or no more can be started.
    pub fn share<Item: Send>(
        items: &mut [Item],
        run: impl Fn(usize, &mut [Item]) -> Result<()> + Sync,
    ) -> Option<Result<()>> {
        let pool = POOL.read().unwrap_or_else(PoisonError::into_inner);
        let count = super::THREAD_COUNT.load(Ordering::Relaxed);
        // Waiting on another pool's thread would run its other jobs here, under our caller's locks.
        if count == 1 || items.len() < 2 || rayon::current_thread_index().is_some() {
            return None;
        }
        let threads = &pool.get_or_try_init(|| start(count as usize)).ok()?.threads;
        // Many more runs than threads, as routes differ widely in cost.
        let length = items.len().div_ceil(32 * threads.current_num_threads());
        let runs = items.par_chunks_mut(length).enumerate().with_max_len(1);
        Some(threads.install(|| {
            runs.try_for_each(|(number, items)| {
                Tripwire::Worker.cross();
                run(number * length, items)
            })
        }))
    }

    fn start(count: usize) -> std::result::Result<Pool, rayon::ThreadPoolBuildError> {
        let mut handles = Vec::new();
        let builder = rayon::ThreadPoolBuilder::new().num_threads(count).spawn_handler(|worker| {
            handles.push(
                std::thread::Builder::new().name("gridwright".into()).spawn(|| worker.run())?,
            );
            Ok(())
        });
        Ok(Pool { threads: builder.build()?, handles })
    }

    pub fn stop() {
        // Held to the end, so that a second caller also returns only once the threads are gone.
        let mut pool = POOL.write().unwrap_or_else(PoisonError::into_inner);
        if let Some(Pool { threads, handles }) = pool.take() {
            drop(threads);
            handles.into_iter().for_each(|handle| _ = handle.join());
        }
    }
}
