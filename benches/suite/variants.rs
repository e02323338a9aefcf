//! The same routes asked for in other ways, beside the plain way.

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridwright::ffi::*;
use support::client::{Grid, Walker, c_cells, check, path_options, rules};
use support::concurrent::{Batch, Sliced};
use support::generate;
use support::range::Range;

use crate::Arguments;
use crate::routes::{Case, cases};
use crate::timing::{each, geometric_mean, heading, row};

const NAMES: [&str; 10] = [
    "With one dear cell on the map",
    "Among 20 occupied cells",
    "Among 20 allies",
    "Found, and then trimmed to half its cost",
    "To beside the goal",
    "To the nearest of 4 goals",
    "Partial, with the goal blocked",
    "In slices of 100 cells",
    "As a batch on one thread",
    "As a batch on two threads",
];

pub fn run(arguments: &Arguments) -> Result<()> {
    let cases = cases(arguments, "uniform", &generate::UNIFORM)?;
    let rng = &mut Rng::with_seed(arguments.seed);
    let ratios = cases.iter().map(|case| ratios(case, rng)).collect::<Result<Vec<_>>>()?;
    heading(
        "Other ways to ask, 8-way, as geometric means over the maps",
        &["Request", "Time ÷ the plain request's"],
    );
    for (place, name) in NAMES.iter().enumerate() {
        row(name, &[geometric_mean(ratios.iter().map(|ratios| ratios[place]))]);
    }
    ranges()?;
    crate::cliffs::run(rng)
}

fn ratios(case: &Case, rng: &mut Rng) -> Result<[f64; NAMES.len()]> {
    let grid = Grid::from_map(&case.map)?;
    let walker = &mut Walker::new(&grid, rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14)))?;
    let solve = |query: &support::map::Query| {
        Ok((query.from, query.to, walker.find(query.from, query.to)?.cost))
    };
    let plain = case.queries.iter().map(solve).collect::<Result<Vec<_>>>()?;
    let others: Vec<_> =
        generate::queries(&case.map, 20, rng, |_| true).iter().map(|query| query.to).collect();
    let occupied = c_cells(&others);
    // Each variant's cost is compared with the plain one's in the way that must hold.
    let mut time = |holds: fn(&i64, &i64) -> bool,
                    find: &dyn Fn(&mut Walker, _, _) -> Result<gw_path_result>| {
        each(&plain, |&(from, to, cost)| {
            let found = find(walker, from, to)?;
            ensure!(
                found.length == 0 || holds(&found.cost, &cost),
                "wrong cost from {from:?} to {to:?}"
            );
            Ok(())
        })
    };
    let with = |options: gw_path_options| {
        move |walker: &mut Walker, from, to| walker.find_with(from, to, &options)
    };
    let usual = time(i64::eq, &Walker::find)?;
    let crowded = time(
        i64::ge,
        &with(gw_path_options {
            occupied: occupied.as_ptr(),
            occupied_count: occupied.len(),
            ..path_options(0)
        }),
    )?;
    let (allies, ally_count) = (occupied.as_ptr(), occupied.len());
    let allied = time(i64::eq, &with(gw_path_options { allies, ally_count, ..path_options(0) }))?;
    let cut = time(i64::le, &|walker, from, to| {
        let route = walker.find(from, to)?;
        let cost = walker.trim_path(&walker.cells(), route.cost / 2, &path_options(0))?.cost;
        Ok(gw_path_result { cost, ..route })
    })?;
    let beside = time(i64::le, &with(gw_path_options { within: 1, ..path_options(0) }))?;
    let nearest = time(i64::le, &|walker, from, to| {
        Ok(walker.find_nearest(from, &[to, others[0], others[1], others[2]], &path_options(0))?.0)
    })?;
    let sliced = time(i64::eq, &|walker, from, to| {
        let search = Sliced::new(walker, from, to, &path_options(0))?;
        loop {
            if let (result, gw_search_progress { done: 1, .. }) = search.advance(walker, 100)? {
                return Ok(result);
            }
        }
    })?;
    let partial = time(|cost, plain| *cost <= plain + 14, &|walker, from, to| {
        grid.set(to, GW_PROPERTY_BLOCKED, 1)?;
        let result = walker.find_with(from, to, &path_options(GW_PATH_ALLOW_PARTIAL));
        grid.set(to, GW_PROPERTY_BLOCKED, 0).and(result)
    })?;
    grid.set(others[0], GW_PROPERTY_COST, 9)?;
    let dear = time(i64::ge, &Walker::find)?;
    grid.set(others[0], GW_PROPERTY_COST, 1)?;

    let mut batch = Batch::new(plain.iter().map(|&(from, to, _)| (from, to)));
    let mut on = |threads| {
        check(gw_threads_set_count(threads))?;
        let whole = each(&[(); 4], |()| batch.run(walker, &path_options(0)))?;
        ensure!(
            batch.results.iter().zip(&plain).all(|(result, query)| result.cost == query.2),
            "wrong batch"
        );
        anyhow::Ok(whole / plain.len() as f64)
    };
    Ok([dear, crowded, allied, cut, beside, nearest, partial, sliced, on(1)?, on(2)?]
        .map(|time| time / usual))
}

fn ranges() -> Result<()> {
    heading(
        "A 4-way range on open ground, with its cells",
        &["Steps", "64×64, µs", "2048×2048, µs"],
    );
    for steps in [8, 30] {
        let time = |side| {
            let (grid, mut range) = (crate::scale::open_grid(side)?, Range::new()?);
            let walker = Walker::new(&grid, rules(GW_DIAGONALS_NONE, (10, 14)))?;
            each(&[(); 200], |()| {
                let found = range.find(
                    &walker,
                    (side / 2, side / 2),
                    steps,
                    GW_RANGE_BUDGET_IN_STEPS,
                    &[],
                )?;
                ensure!(i64::from(found.length) == 2 * steps * (steps + 1) + 1, "wrong range");
                Ok(())
            })
        };
        row(&steps.to_string(), &[time(64)?, time(2048)?]);
    }
    Ok(())
}
