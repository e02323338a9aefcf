//! Requests where a small change could cost a great deal of time, each beside its plain twin.

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridwright::ffi::*;
use support::Xy;
use support::client::{Grid, Walker, c_cells, path_options, rules};
use support::map::Map;
use support::model::open_distance;

use crate::baseline::Baseline;
use crate::scale::open_grid;
use crate::timing::{each, heading, row};

pub fn run(rng: &mut Rng) -> Result<()> {
    heading(
        "Cliffs, 8-way",
        &["Request, against its plain twin", "µs", "Twin, µs", "Time ÷ the twin's"],
    );
    partial_routes()?;
    many_goals(rng)?;
    one_cheap_cell(rng)
}

fn eight_way() -> gw_movement_rules {
    rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14))
}

fn compare(name: &str, time: f64, twin: f64) {
    row(name, &[time, twin, time / twin]);
}

fn partial_routes() -> Result<()> {
    let (from, to) = ((512, 512), (517, 512));
    let around = Map::filled(3, 3, 0).cells().map(|(x, y)| (to.0 + x - 1, to.1 + y - 1));
    let ring = around.filter(|&at| at != to).collect();
    for (name, cells, cost) in [
        ("to an occupied goal, against a blocked one", vec![to], 40),
        ("to a goal ringed by units, against blocked cells", ring, 30),
    ] {
        let grid = open_grid(1024)?;
        let mut walker = Walker::new(&grid, eight_way())?;
        let mut time = |units: &[gw_cell]| {
            let (occupied, occupied_count) = (units.as_ptr(), units.len());
            let options =
                gw_path_options { occupied, occupied_count, ..path_options(GW_PATH_ALLOW_PARTIAL) };
            each(&[(); 20], |()| {
                let found = walker.find_with(from, to, &options)?;
                ensure!(
                    (found.outcome, found.cost) == (GW_OUTCOME_PARTIAL, cost),
                    "wrong route: {found:?}"
                );
                Ok(())
            })
        };
        let occupied = time(&c_cells(&cells))?;
        cells.iter().try_for_each(|&at| grid.set(at, GW_PROPERTY_BLOCKED, 1))?;
        compare(&format!("Partial, five cells on 1024×1024, {name}"), occupied, time(&[])?);
    }
    Ok(())
}

fn many_goals(rng: &mut Rng) -> Result<()> {
    let grid = open_grid(1024)?;
    let mut walker = Walker::new(&grid, eight_way())?;
    let mut scatter = |count, span: std::ops::Range<i32>| -> Vec<Xy> {
        (0..count).map(|_| (rng.i32(span.clone()), rng.i32(span.clone()))).collect()
    };
    for (name, starts, goals) in [
        ("scattered", scatter(20, 0..1024), scatter(2000, 0..1024)),
        ("clustered far away", scatter(20, 0..100), scatter(2000, 900..1000)),
    ] {
        let cells = c_cells(&goals);
        let mut time = |within: i32| {
            let cost = |from: Xy, to: &Xy| {
                let gap = |a: i32, b: i32| ((a - b).abs() - within).max(0);
                open_distance(&eight_way(), (0, 0), (gap(from.0, to.0), gap(from.1, to.1)))
            };
            let least = |&from: &Xy| (from, goals.iter().map(|to| cost(from, to)).min());
            let options = gw_path_options { within: within as _, ..path_options(0) };
            each(&Vec::from_iter(starts.iter().map(least)), |&(from, cost)| {
                let (found, _) = walker.find_nearest_of(from, &cells, &options)?;
                ensure!(
                    found.outcome == GW_OUTCOME_FOUND && Some(found.cost) == cost,
                    "wrong route: {found:?}"
                );
                Ok(())
            })
        };
        let twin = time(0)?;
        for within in [1, 5, 50] {
            compare(
                &format!("The nearest of 2,000 goals, {name}, `Within` {within} against 0"),
                time(within)?,
                twin,
            );
        }
    }
    Ok(())
}

fn one_cheap_cell(rng: &mut Rng) -> Result<()> {
    let (from, to, corner) = ((60, 100), (190, 150), (0, 249));
    // Jumps cross bare ground in a few nodes however weak the estimate is. Rocks make them stop.
    for (name, wall, rocks) in
        [("on open ground", 0, 0.0), ("round a wall", 70, 0.0), ("among 2% rocks", 0, 0.02)]
    {
        let mut map = Map::filled(250, 250, 3);
        for at in map.cells().filter(|at| rng.f32() < rocks && ![from, to, corner].contains(at)) {
            map.set(at, 0);
        }
        map.paste((125, 85), &Map::filled(1, wall, 0));
        let (grid, cost) = (Grid::from_map(&map)?, Baseline::new(&map, true).route_cost(from, to));
        let mut walker = Walker::new(&grid, eight_way())?;
        let mut time = || {
            each(&[(); 100], |()| {
                let found = walker.find(from, to)?;
                ensure!(Some(found.cost) == cost, "wrong route: {found:?}");
                Ok(())
            })
        };
        let before = time()?;
        grid.set(corner, GW_PROPERTY_COST, 1)?;
        let name = format!("130 steps at cost 3 {name}, with a far corner of cost 1, against none");
        compare(&name, time()?, before);
    }
    Ok(())
}
