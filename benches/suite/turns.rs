//! Routes that pay for turns, beside the baseline over cells and headings.

use anyhow::{Context, Result, ensure};
use gridwright::ffi::*;
use support::client::{Grid, Walker, path_options, rules};
use support::generate;

use crate::Arguments;
use crate::baseline::Baseline;
use crate::routes::cases;
use crate::timing::{each, geometric_mean, heading, once, row};

const TURN_COST: u32 = 15;

pub fn run(arguments: &Arguments) -> Result<()> {
    let cases = cases(arguments, "uniform", &generate::UNIFORM)?;
    let options = gw_path_options { turn_cost: TURN_COST.into(), ..path_options(0) };
    let columns = ["Moves", "Unprepared, × baseline", "Prepared, × baseline"];
    heading("Routes with a turn cost of 15, as geometric means over the maps", &columns);
    for (name, diagonals) in
        [("4-way", GW_DIAGONALS_NONE), ("8-way", GW_DIAGONALS_NO_CORNER_CUTTING)]
    {
        let mut ratios = Vec::new();
        for case in &cases {
            let (baseline, grid) = (
                Baseline::new(&case.map, diagonals != GW_DIAGONALS_NONE),
                Grid::from_map(&case.map)?,
            );
            let mut walker = Walker::new(&grid, rules(diagonals, (10, 14)))?;
            // The baseline is too slow for all of them.
            let queries = case.queries.iter().step_by(case.queries.len().div_ceil(12));
            let solve = queries.map(|query| {
                Some((query, baseline.cost_with_turns(query.from, query.to, TURN_COST)?))
            });
            let (slow, answers) = once(|| solve.collect::<Option<Vec<_>>>().context("no route"))?;
            let ratio = |walker: &mut Walker| {
                let ours = each(&answers, |(query, cost)| {
                    ensure!(
                        walker.find_with(query.from, query.to, &options)?.cost == *cost,
                        "wrong cost for {query:?}"
                    );
                    Ok(())
                })?;
                anyhow::Ok(slow / answers.len() as f64 / ours)
            };
            ratios.push([ratio(&mut walker)?, walker.prepare(0).and_then(|_| ratio(&mut walker))?]);
        }
        row(name, &[0, 1].map(|column| geometric_mean(ratios.iter().map(|ratios| ratios[column]))));
    }
    Ok(())
}
