//! Short seeded runs of each target.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use fastrand::Rng;
use gridwright::ffi::*;
use gridwright::{
    Bounds, Cell, Error, MovementRules, NavGrid, Navigator, Plane, Property, Readiness,
};

use crate::abi::{self, EXPORTS, SMALL, Scale};
use crate::scarcity::limited;

/// Runs count live handles and forge them, so they take turns.
fn replay(seeds: u64, length: usize, mut run: impl FnMut(&[u8]) -> anyhow::Result<()>) {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let mut bytes = vec![0; length];
    support::scene::for_each_seed(seeds, |rng: &mut Rng| {
        rng.fill(&mut bytes);
        run(&bytes)
    });
}

fn statuses(seeds: u64, length: usize, scale: Scale) -> BTreeSet<(&'static str, gw_status)> {
    let mut seen = BTreeSet::new();
    replay(seeds, length, |bytes| {
        abi::run(bytes, scale, |name, status| _ = seen.insert((name, status)));
        Ok(())
    });
    seen
}

#[test]
fn every_export_survives_any_arguments_and_accepts_some() {
    let seen = statuses(1500, 6000, SMALL);
    let refused =
        EXPORTS.iter().map(|export| export.0).filter(|&name| !seen.contains(&(name, GW_OK)));
    assert_eq!(refused.collect::<Vec<_>>(), [""; 0], "these were never given sensible arguments");
}

#[test]
fn a_call_that_runs_out_of_memory_says_so_and_changes_nothing() {
    let seen = statuses(150, 400_000, Scale { side: 100, length: 3000, scarcity: 2 });
    let starved = seen.iter().filter(|seen| seen.1 == GW_ERROR_OUT_OF_MEMORY).map(|seen| seen.0);
    let starved: Vec<_> = starved.collect();
    assert!(starved.len() >= 35, "{starved:?}");
}

#[test]
fn a_table_of_handles_that_cannot_grow_says_so() {
    replay(1, 0, |_| {
        let (mut ranges, mut range) = (Vec::new(), gw_range::default());
        let refusal = loop {
            // SAFETY: the pointer is to a local.
            match limited(0, || unsafe { gw_range_create(&mut range) }) {
                GW_OK => ranges.push(range),
                status => break status,
            }
        };
        assert_eq!((refusal, gw_live_handles()), (GW_ERROR_OUT_OF_MEMORY, ranges.len() as u64));
        assert!(ranges.into_iter().all(|range| gw_range_destroy(range) == GW_OK));
        Ok(())
    });
}

#[test]
fn thousands_of_areas_and_of_costs_survive_the_refusal_of_each_allocation() -> anyhow::Result<()> {
    let area = Bounds::new(Cell::new(0, 0, 0), Cell::new(64, 1, 64));
    let chessboard: Vec<_> = (0..64 * 64).map(|n| (n + n / 64) % 2).collect();
    let costs: Vec<_> = (1..=64 * 64).collect();
    for grants in 0.. {
        let grid = NavGrid::new(Plane::Xz);
        grid.register(area)?;
        grid.load(area, Property::Blocked, &chessboard)?;
        let walker = Navigator::new(&grid, MovementRules::default())?;
        let work = || grid.load(area, Property::Cost, &costs).and_then(|()| walker.prepare(None));
        match limited(grants, work) {
            Err(refusal) => {
                assert_eq!((refusal, work()?), (Error::OutOfMemory, Readiness::Prepared))
            }
            Ok(_) => {
                assert!(grants > 5);
                break;
            }
        }
    }
    Ok(())
}

#[test]
fn answers_agree_with_brute_force_under_any_edits() {
    replay(120, 100, crate::answers::run);
}
