//! Short seeded runs of each target.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use fastrand::Rng;
use gridwright::ffi::*;
use gridwright::{
    Agent, Bounds, Budget, Cell, Error, MovementRange, MovementRules, NavGrid, Navigator,
    PathOptions, Plane, Property, RangeOptions, Readiness, Route,
};
use support::footprints::rectangle;

use crate::abi::{self, EXPORTS, SMALL, Scale};
use crate::scarcity::{has_refused, limited};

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
    let make = || {
        let grid = NavGrid::new(Plane::Xz);
        grid.register(area)?;
        grid.load(area, Property::Blocked, &chessboard)?;
        let walker = Navigator::new(&grid, MovementRules::default())?;
        Ok((grid, walker))
    };
    let work = |(grid, walker): &(NavGrid, Navigator)| {
        grid.load(area, Property::Cost, &costs).and_then(|()| walker.prepare(None))
    };
    refuse_each(make, work, |scene, result| {
        assert!(matches!(result, Ok(Readiness::Prepared) | Err(Error::OutOfMemory)));
        assert_eq!(work(scene)?, Readiness::Prepared);
        Ok(())
    })
}

/// Refuses each large allocation of `work` in turn, on a scene made afresh, until none is left.
fn refuse_each<Scene, T>(
    make: impl Fn() -> gridwright::Result<Scene>,
    work: impl Fn(&Scene) -> T,
    mut check: impl FnMut(&Scene, T) -> gridwright::Result<()>,
) -> anyhow::Result<()> {
    for grants in 0.. {
        let scene = make()?;
        let (result, has_refused) = limited(grants, || (work(&scene), has_refused()));
        check(&scene, result)?;
        if !has_refused {
            assert!(grants > 0, "it needed no memory");
            break;
        }
    }
    Ok(())
}

#[test]
fn landmarks_that_cannot_be_mended_are_dropped_and_routes_stay_cheapest() -> anyhow::Result<()> {
    // The porch lies in a new chunk, for which the landmarks need memory.
    let (area, porch) = (support::bounds((0, 0), (64, 64)), support::bounds((64, 0), (2, 2)));
    let make = || {
        let grid = NavGrid::new(Plane::Xz);
        grid.register(area)?;
        let agent = Agent { width: 2, ..Agent::default() };
        let walker = Navigator::for_agent(&grid, MovementRules::default(), agent)?;
        walker.prepare(None)?;
        Ok((grid, walker))
    };
    let work = |(grid, _): &(NavGrid, _)| (grid.register(porch), has_refused());
    let mut drops = 0;
    refuse_each(make, work, |(_, walker), (edit, has_refused)| {
        let (mut route, is_dropped) =
            (Route::default(), walker.readiness()? == Readiness::Outdated);
        // A refusal in the repair of the tables spares them, as the next call takes that up again.
        assert!(!is_dropped || has_refused && edit.is_ok());
        drops += u32::from(is_dropped);
        walker.find_path(Cell::default(), porch.position, &PathOptions::default(), &mut route)?;
        assert_eq!(route.cost(), if edit.is_ok() { 640 } else { 0 });
        Ok(())
    })?;
    assert!(drops > 0, "no refusal fell in the mending");
    Ok(())
}

#[test]
fn a_thousand_areas_are_joined_after_any_refusal() -> anyhow::Result<()> {
    let area = support::bounds((0, 0), (96, 96));
    let dominoes: Vec<_> = (0..96 * 96).map(|n| i32::from(n % 3 == 2 || n / 96 % 2 == 1)).collect();
    let [first, second, third] = [0, 1, 3].map(|x| Cell::new(x, 0, 0));
    let make = || {
        let grid = NavGrid::new(Plane::Xz);
        grid.register(area)?;
        let walker = Navigator::new(&grid, MovementRules::default())?;
        grid.load(area, Property::Blocked, &dominoes)?;
        Ok((grid, walker))
    };
    let work = |(_, walker): &(_, Navigator)| walker.is_reachable(first, second);
    refuse_each(make, work, |(_, walker), found| {
        assert!(matches!(found, Ok(true) | Err(Error::OutOfMemory)));
        assert!(walker.is_reachable(first, second)? && !walker.is_reachable(first, third)?);
        Ok(())
    })
}

#[test]
fn a_range_is_found_again_after_any_refusal() -> anyhow::Result<()> {
    let make = || {
        let grid = NavGrid::new(Plane::Xz);
        grid.register(support::bounds((0, 0), (64, 64)))?;
        let walker = Navigator::new(&grid, MovementRules::default())?;
        Ok((grid, walker, RefCell::default()))
    };
    let count = |(_, walker, range): &(_, Navigator, RefCell<MovementRange>), steps| {
        let (range, options) = (&mut *range.borrow_mut(), RangeOptions::default());
        walker.find_range(Cell::default(), Budget::Steps(steps), &options, range)?;
        Ok(range.len())
    };
    let work = |scene: &_| count(scene, 126);
    refuse_each(make, work, |scene, found| {
        assert!(matches!(found, Ok(4096) | Err(Error::OutOfMemory)));
        // The small one comes first, as it grows nothing that the refusal left short.
        assert_eq!((count(scene, 2)?, count(scene, 126)?), (6, 4096));
        Ok(())
    })
}

#[test]
fn a_batch_of_placements_that_cannot_be_read_says_so() {
    replay(1, 0, |_| {
        let grid = support::client::Grid::new()?;
        let batch: Vec<_> = (0..200).map(|id| rectangle(id, (id, 0), (1, 1))).collect();
        let refusal = limited(0, || grid.place(&batch, &[])).unwrap_err();
        assert_eq!(refusal.to_string(), Error::OutOfMemory.to_string());
        Ok(())
    });
}

#[test]
fn answers_agree_with_brute_force_under_any_edits() {
    replay(120, 100, crate::answers::run);
}

#[test]
fn a_damaged_save_opens_whole_or_changes_nothing() {
    let mut seen = BTreeSet::new();
    replay(1200, 60, |bytes| {
        crate::saves::run(bytes, |outcome| {
            seen.insert(outcome.map_or_else(ToString::to_string, |()| "opened".into()));
        })
    });
    let depths = [
        "opened",
        "not a Gridwright save",
        "newer",
        "checksum",
        "larger than it can be",
        "does not unpack",
        "a cell that it does not hold",
        "do not add up",
        "no cell beside it",
        "does not fit",
        "not enough memory",
    ];
    let missed = depths.iter().filter(|&words| !seen.iter().any(|it| it.contains(words)));
    assert_eq!(missed.collect::<Vec<_>>(), [&""; 0], "no damage got this far");
}
