//! Attack cells, attack positions and threats against trying every stop, through the C exports.

use anyhow::Result;
use fastrand::Rng;
use gridwright::ffi::*;
use support::Xy;
use support::client::{Grid, Walker, c_cell, rules};
use support::map::Map;
use support::range::Range;
use support::scene::{Edits, Scene, for_each_seed};
use support::sight::{MEASURES, distance, sorted};
use support::units::Units;

fn random_reach(rng: &mut Rng) -> gw_reach {
    let greatest = [rng.i32(0..4), rng.i32(0..13), rng.i32(13..20), i32::MAX][rng.usize(..4)];
    let least = [0, 1, rng.i32(0..15)][rng.usize(..3)].min(greatest);
    gw_reach {
        least,
        greatest,
        measure: MEASURES[rng.usize(..3)],
        flags: (rng.u8(..4) == 0).into(),
    }
}

fn hits(scene: &Scene, reach: gw_reach, stop: Xy, target: Xy) -> bool {
    let (model, covered) = (&scene.model, || scene.model.agent.covers(stop));
    let nearest = covered().map(|own| distance(reach.measure, own, target)).min().unwrap();
    (reach.least..=reach.greatest).contains(&nearest)
        && covered().chain([target]).all(|at| model.tiles.contains_key(&at))
        && (reach.flags == GW_REACH_IGNORE_SIGHT || covered().any(|own| model.sees(own, target)))
}

#[test]
fn attacks_are_what_some_stop_hits() {
    for_each_seed(400, |rng| {
        let size = [(9, 9), (22, 18), (90, 4)][rng.usize(..3)];
        let edits = if rng.bool() { Edits::Agents } else { Edits::CostsAndZones };
        let mut scene = Scene::random(size, edits, rng)?;
        let Some(start) = scene.pick_open(rng) else { return Ok(()) };
        let (mut range, units) = (Range::new()?, Units::random(&scene, rng));
        let flags = GW_RANGE_BUDGET_IN_STEPS | rng.u32(..4) << 1;
        let steps = rng.i64(0..if size.0 > 60 { 90 } else { 7 });
        let outcome = range.find_among(&scene.walker, start, steps, flags, &units)?.outcome;
        let mut stops = vec![(start, 0); usize::from(outcome == GW_OUTCOME_FOUND)];
        for stop in range.cells() {
            stops.push((stop, range.cost(stop)?));
        }
        // A range is a snapshot, and sight is of the grid as it is now.
        if rng.u8(..4) == 0 {
            scene.edit(rng)?;
        }
        for at in scene.pick_some(30, rng) {
            scene.set(at, (1, 1), [GW_PROPERTY_LOW, GW_PROPERTY_OPAQUE][rng.usize(..2)], 1)?;
        }

        let reach = random_reach(rng);
        let cheapest = |target| {
            let hitting = stops.iter().filter(|stop| hits(&scene, reach, stop.0, target));
            hitting.min_by_key(|stop| stop.1).copied()
        };
        let mut expected: Vec<_> = scene.model.tiles.keys().copied().collect();
        expected.retain(|&target| stops.iter().any(|stop| hits(&scene, reach, stop.0, target)));
        expected.sort_unstable_by_key(|&(x, y)| (y, x));
        let mut room = vec![gw_cell::default(); expected.len()];
        let found = scene.walker.attack_cells(&range, reach, &mut room)?;
        assert!(found.iter().map(|cell| (cell.x, cell.z)).eq(expected), "{reach:?}");
        for target in scene.pick_some(20, rng) {
            assert_eq!(scene.walker.attack_position(&range, reach, target)?, cheapest(target));
        }
        Ok(())
    });
}

#[test]
fn threats_add_up_each_units_attack_cells() {
    for_each_seed(150, |rng| {
        let mut scene = Scene::random((20, 16), Edits::Agents, rng)?;
        let other = Walker::new(&scene.grid, rules(GW_DIAGONALS_ALWAYS, (2, 3)))?;
        scene.edit(rng)?;
        let (units, flags) = (Units::random(&scene, rng), rng.u32(..8));
        let squad: Vec<_> = (scene.pick_some(8, rng).into_iter())
            .map(|start| {
                let walker = if rng.bool() { &other } else { &scene.walker };
                let (budget, weight, reach) = (rng.i64(0..40), rng.i32(-2..9), random_reach(rng));
                (
                    walker,
                    start,
                    gw_attacker {
                        navigator: walker.handle,
                        budget,
                        start: c_cell(start),
                        weight,
                        reach,
                    },
                )
            })
            .collect();
        let (corner, size) =
            (scene.place((rng.i32(-4..8), rng.i32(-4..8))), (rng.i32(0..30), rng.i32(0..25)));
        let attackers: Vec<_> = squad.iter().map(|unit| unit.2).collect();
        let threats = scene.grid.threats(&attackers, &units.in_range(flags), (corner, size))?;

        let (mut range, mut room) = (Range::new()?, vec![gw_cell::default(); 4000]);
        let mut expected = vec![0; threats.len()];
        for (walker, start, attacker) in squad {
            range.find_among(walker, start, attacker.budget, flags, &units)?;
            let cells = sorted(walker.attack_cells(&range, attacker.reach, &mut room)?);
            for (sum, (x, y)) in expected.iter_mut().zip(Map::filled(size.0, size.1, 0).cells()) {
                *sum += cells
                    .binary_search(&(corner.0 + x, corner.1 + y))
                    .map_or(0, |_| attacker.weight);
            }
        }
        assert_eq!(threats, expected);
        Ok(())
    });
}

#[test]
fn extreme_cells_reaches_and_weights_do_not_wrap() -> Result<()> {
    for (corner, far) in [(i32::MIN, i32::MAX), (i32::MAX - 2, i32::MIN)] {
        let (grid, start) = (Grid::new()?, (corner, corner));
        grid.set_box(start, (3, 3), GW_PROPERTY_REGISTERED, 1)?;
        let (walker, mut range) = (Walker::new(&grid, rules(0, (10, 14)))?, Range::new()?);
        range.find(&walker, start, i64::MAX, 0, &[])?;
        for (least, flags, threat) in
            [(1, 0, i32::MAX), (1, 1, i32::MAX), (i32::MAX, 0, 0), (i32::MAX, 1, 0)]
        {
            let reach =
                gw_reach { least, greatest: i32::MAX, measure: GW_MEASURE_EUCLIDEAN, flags };
            let unit = gw_attacker {
                navigator: walker.handle,
                budget: i64::MAX,
                start: c_cell(start),
                weight: i32::MAX,
                reach,
            };
            assert_eq!(
                grid.threats(&[unit; 2], &Units::default().in_range(0), (start, (3, 3)))?,
                [threat; 9]
            );
            assert_eq!(walker.attack_position(&range, reach, (far, far))?, None);
        }
    }
    Ok(())
}
