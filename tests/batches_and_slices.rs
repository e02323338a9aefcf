//! However a route is asked for, it is the one that a single call gives.

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;
use support::client::{c_cells, check, path_options, rules};
use support::concurrent::{Batch, Sliced};
use support::generate;
use support::scene::{Edits, Scene, for_each_seed};

#[test]
fn a_batch_equals_single_calls_on_any_number_of_threads() -> Result<()> {
    let rng = &mut Rng::with_seed(1);
    let mut scene = Scene::of(&generate::rooms(200, rng), rules(GW_DIAGONALS_ALWAYS, (10, 14)))?;
    let options = path_options(GW_PATH_OMIT_START);
    for count in [0, 1, 7, 900] {
        let ends: Vec<_> = (0..count).map(|_| (scene.pick(rng), scene.pick(rng))).collect();
        let (mut results, mut cells) = (Vec::new(), Vec::new());
        for &(from, to) in &ends {
            results.push(scene.walker.find_with(from, to, &options)?);
            cells.extend(c_cells(&scene.walker.cells()));
        }
        for threads in [1, 2, 5, 0] {
            check(gw_threads_set_count(threads))?;
            let mut batch = Batch::new(ends.iter().copied());
            for _ in 0..2 {
                batch.run(&scene.walker, &options)?;
                assert!(batch.results == results && batch.cells == cells, "{count} on {threads}");
                check(gw_threads_stop())?;
            }
        }
    }
    assert_eq!(gw_threads_set_count(257), GW_ERROR_INVALID_ARGUMENT);
    Ok(())
}

#[test]
fn slices_keep_their_budget_and_end_in_a_walkable_route_of_the_grid_that_they_began_on() {
    let (mut restarted, mut sliced) = (0, 0);
    for_each_seed(1500, |rng| {
        let mut scene = Scene::random((30, 24), Edits::CostsAndZones, rng)?;
        let (from, to, occupied) =
            (scene.pick(rng), scene.pick(rng), c_cells(&scene.pick_some(30, rng)));
        let options = gw_path_options {
            occupied: occupied.as_ptr(),
            occupied_count: occupied.len() * rng.usize(0..2),
            max_expanded: [0, 0, 25][rng.usize(0..3)],
            within: [0, 0, 2][rng.usize(0..3)],
            ..path_options(rng.u32(..) & GW_PATH_ALLOW_PARTIAL)
        };
        let (search, budget) = (Sliced::new(&scene.walker, from, to, &options)?, rng.u32(1..6));
        let (mut spent, mut restarts, mut expected) = (0, 0, None);
        for slice in 0.. {
            if expected.is_none() {
                expected =
                    Some((scene.walker.find_with(from, to, &options)?, scene.walker.cells()));
            }
            let (result, progress) = search.advance(&mut scene.walker, budget)?;
            assert!(result.expanded <= spent + i64::from(budget));
            if progress.done == 1 {
                let cells = scene.walker.cells();
                assert!(scene.model.walk(&scene.rules, &cells).is_some());
                assert_eq!(Some((result, cells)), expected);
                (restarted, sliced) =
                    (restarted + progress.restarts, sliced + u32::from(slice > 0));
                break;
            }
            assert_eq!((result.outcome, result.length), (GW_OUTCOME_LIMIT_REACHED, 0));
            spent = result.expanded;
            if std::mem::replace(&mut restarts, progress.restarts) < restarts {
                let (_, stale) = expected.take().expect("it had begun");
                assert!(
                    scene.model.walk(&scene.rules, &stale).is_none() || !scene.model.is_open(from)
                );
            }
            match rng.u8(0..8) {
                0 if slice < 20 => scene.edit(rng)?,
                1 if slice < 20 => _ = scene.walker.prepare(2000)?,
                _ => _ = scene.walker.find(scene.pick(rng), scene.pick(rng))?,
            }
        }
        Ok(())
    });
    assert!(restarted > 50 && sliced > 300, "{restarted} restarts, {sliced} in slices");
}
