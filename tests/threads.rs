//! The threads of batches. It has a program to itself, as it counts the threads of the process.

#![cfg(target_os = "linux")]

use std::fs;

use anyhow::Result;
use gridwright::ffi::*;
use support::client::{check, path_options, rules};
use support::concurrent::Batch;
use support::map::Map;
use support::scene::Scene;

fn threads() -> Result<usize> {
    Ok(fs::read_dir("/proc/self/task")?.count())
}

/// A thread that outlived the library would run code that has been unloaded.
#[test]
fn stopping_ends_the_threads_that_a_batch_started() -> Result<()> {
    let scene = Scene::of(&Map::filled(9, 9, 1), rules(GW_DIAGONALS_NONE, (10, 14)))?;
    let before = threads()?;
    check(gw_threads_set_count(3))?;
    Batch::new([((0, 0), (8, 8)); 500]).run(&scene.walker, &path_options(0))?;
    assert_eq!(threads()?, before + 3);
    check(gw_threads_stop())?;
    // A thread stays listed for a moment after it has been joined.
    for _ in 0..5000 {
        if threads()? > before {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
    }
    assert_eq!(threads()?, before);
    Ok(())
}
