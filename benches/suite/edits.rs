//! What edits and preparing cost, measured in full floods.

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridwright::ffi::*;
use support::client::{Grid, Walker, rules};
use support::generate;

use crate::Arguments;
use crate::baseline::Baseline;
use crate::routes::{Case, cases};
use crate::timing::{each, heading, once, percentile, row};

const EDITS: usize = 2000;

pub fn run(arguments: &Arguments) -> Result<()> {
    let cases = cases(arguments, "uniform", &generate::UNIFORM)?;
    for (name, diagonals) in
        [("8-way", GW_DIAGONALS_NO_CORNER_CUTTING), ("4-way", GW_DIAGONALS_NONE)]
    {
        heading(
            &format!("Preparing, and a one-cell edit with a 10-step route once prepared, {name}"),
            &[
                "Map",
                "A full flood, µs",
                "Preparing, in floods",
                "Flood ÷ 99th percentile edit",
                "Flood ÷ worst edit",
            ],
        );
        for case in &cases {
            prepared(case, diagonals, &mut Rng::with_seed(arguments.seed))?;
        }
    }
    unreachable(&mut Rng::with_seed(arguments.seed))
}

/// The time of a full flood from the start of the case's last query.
fn flood(case: &Case, diagonals: bool) -> Result<f64> {
    let (baseline, query) =
        (Baseline::new(&case.map, diagonals), case.queries[case.queries.len() - 1]);
    let cost = baseline.route_cost(query.from, query.to);
    each(&[()], |()| {
        ensure!(baseline.flood_cost(query.from, query.to) == cost, "the flood is wrong");
        Ok(())
    })
}

fn prepared(case: &Case, diagonals: gw_diagonals, rng: &mut Rng) -> Result<()> {
    let flood = flood(case, diagonals != GW_DIAGONALS_NONE)?;
    let mut preparing = f64::INFINITY;
    let mut times = vec![f64::INFINITY; EDITS];
    // The same edits three times over, so that the worst is the library's and not the system's.
    for rng in [rng.clone(), rng.clone(), rng.clone()].iter_mut() {
        let (grid, mut map) = (Grid::from_map(&case.map)?, case.map.clone());
        let mut walker = Walker::new(&grid, rules(diagonals, (10, 14)))?;
        preparing = preparing.min(once(|| walker.prepare(0))?.0);
        walker.find(case.queries[0].from, case.queries[0].to)?;
        let query = &case.queries[case.queries.len() - 1];
        walker.find(query.from, query.to)?;
        let route = walker.cells();
        for time in &mut times {
            let (at, place) =
                ((rng.i32(0..map.width), rng.i32(0..map.height)), rng.usize(..route.len()));
            let blocked = map.cost(at) > 0;
            map.set(at, (!blocked).into());
            let (taken, _) = once(|| {
                grid.set(at, GW_PROPERTY_BLOCKED, blocked.into())?;
                walker.find(route[place], route[(place + 10).min(route.len() - 1)])
            })?;
            *time = time.min(taken);
        }
        let cost =
            Baseline::new(&map, diagonals != GW_DIAGONALS_NONE).route_cost(query.from, query.to);
        let is_open = map.cost(query.from) > 0;
        ensure!(
            walker.find(query.from, query.to)?.cost == cost.filter(|_| is_open).unwrap_or(0),
            "wrong after edits"
        );
    }
    let [high, worst] = [0.99, 1.0].map(|part| percentile(&mut times, part));
    row(&case.name, &[flood, preparing / flood, flood / high, flood / worst]);
    Ok(())
}

/// A wall across a town, whose one door opens and shuts.
fn unreachable(rng: &mut Rng) -> Result<()> {
    heading(
        "An unreachable goal on a 1024×1024 town, 8-way",
        &["Work", "µs", "A full flood ÷ this"],
    );
    let mut map = generate::town(1024, rng);
    (0..1024).for_each(|x| map.set((x, 512), 1));
    (0..1024).filter(|&y| y != 512).for_each(|y| map.set((512, y), 0));
    let (from, to) = ((10, 512), (1000, 512));
    let queries = vec![support::map::Query { from, to, length: f64::NAN }];
    let case = Case { name: String::new(), map, queries };
    let (flood, grid) = (flood(&case, true)?, Grid::from_map(&case.map)?);
    let mut walker = Walker::new(&grid, rules(GW_DIAGONALS_NO_CORNER_CUTTING, (10, 14)))?;
    let mut ask = |to, outcome| {
        ensure!(walker.find(from, to)?.outcome == outcome, "wrong outcome");
        Ok(())
    };
    let mut after_edit = f64::INFINITY;
    for _ in 0..20 {
        grid.set((512, 512), GW_PROPERTY_BLOCKED, 0)?;
        ask(to, GW_OUTCOME_FOUND)?;
        let shut = || {
            grid.set((512, 512), GW_PROPERTY_BLOCKED, 1)
                .and_then(|()| ask(to, GW_OUTCOME_UNREACHABLE))
        };
        after_edit = after_edit.min(once(shut)?.0);
    }
    for (name, time) in [
        (
            "A straight 20-step route, for comparison",
            each(&[(); 1000], |()| ask((30, 512), GW_OUTCOME_FOUND))?,
        ),
        ("Unreachable, warm", each(&[(); 1000], |()| ask(to, GW_OUTCOME_UNREACHABLE))?),
        ("The edit that cuts the map in two, and then unreachable", after_edit),
    ] {
        row(name, &[time, flood / time]);
    }
    Ok(())
}
